//! The solvers that we are measured against. Each goes from text to a whole path.

use std::collections::VecDeque;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use pathfinding::prelude::{astar, bfs, bfs_bidirectional, dijkstra};

use crate::workloads::Problem;

/// Returns the steps of the path.
pub type Solver = fn(&str) -> Option<usize>;

pub const PATHFINDING: [Solver; 3] =
    [pathfinding_bfs, pathfinding_bidirectional, pathfinding_astar];

/// A flat array with a row of walls above and below, so that no move needs a bounds test.
struct Flat {
    open: Vec<bool>,
    width: u32,
    start: u32,
    goal: u32,
}

impl Flat {
    fn read(text: &str) -> Self {
        let width = text.find('\n').unwrap();
        let mut open = Vec::with_capacity(text.len() + 2 * width);
        open.resize(width, false);
        for line in text.lines() {
            open.extend(line.bytes().map(|byte| byte != b'*'));
        }
        let start = open.iter().position(|&is_open| is_open).unwrap() as u32;
        let goal = open.iter().rposition(|&is_open| is_open).unwrap() as u32;
        open.resize(open.len() + width, false);
        Self { open, width: width as u32, start, goal }
    }

    fn neighbours(&self, cell: u32) -> impl Iterator<Item = u32> + use<'_> {
        [cell - self.width, cell - 1, cell + 1, cell + self.width]
            .into_iter()
            .filter(|&next| self.open[next as usize])
    }
}

pub fn textbook(text: &str) -> Option<usize> {
    Some(std::hint::black_box(textbook_path(text)?).len() - 1)
}

/// A queue and 32-bit parents. The cells are indexes into a [`Flat`].
pub fn textbook_path(text: &str) -> Option<Vec<u32>> {
    const UNSEEN: u32 = 0;
    let maze = Flat::read(text);
    let mut parents = vec![UNSEEN; maze.open.len()];
    parents[maze.start as usize] = maze.start;
    let mut queue = VecDeque::from([maze.start]);
    while let Some(cell) = queue.pop_front() {
        if cell == maze.goal {
            let path: Vec<u32> = std::iter::successors(Some(cell), |&at| {
                (at != maze.start).then(|| parents[at as usize])
            })
            .collect();
            return Some(path);
        }
        for next in maze.neighbours(cell) {
            if parents[next as usize] == UNSEEN {
                parents[next as usize] = cell;
                queue.push_back(next);
            }
        }
    }
    None
}

fn pathfinding_bfs(text: &str) -> Option<usize> {
    let maze = Flat::read(text);
    bfs(&maze.start, |&cell| maze.neighbours(cell), |&cell| cell == maze.goal)
        .map(|path| path.len() - 1)
}

fn pathfinding_bidirectional(text: &str) -> Option<usize> {
    let maze = Flat::read(text);
    let neighbours = |&cell: &u32| maze.neighbours(cell);
    bfs_bidirectional(&maze.start, &maze.goal, neighbours, neighbours).map(|path| path.len() - 1)
}

fn pathfinding_astar(text: &str) -> Option<usize> {
    let maze = Flat::read(text);
    let (row, column) = (maze.goal / maze.width, maze.goal % maze.width);
    let distance =
        |&cell: &u32| (cell / maze.width).abs_diff(row) + (cell % maze.width).abs_diff(column);
    astar(
        &maze.start,
        |&cell| maze.neighbours(cell).map(|next| (next, 1)),
        distance,
        |&cell| cell == maze.goal,
    )
    .map(|(path, _)| path.len() - 1)
}

pub fn pathfinding_demolition(problem: &Problem) -> Option<u64> {
    let (side, values) = (problem.side as i32, &problem.values);
    let value = |row: i32, column: i32| {
        ((0..side).contains(&row) && (0..side).contains(&column))
            .then(|| values[(row * side + column) as usize])
    };
    let moves = |&cell: &i32| {
        let (row, column) = (cell / side, cell % side);
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |(down, right)| match value(
            row + down,
            column + right,
        )? {
            0 => Some((cell + down * side + right, 0)),
            cost => (cost > 0 && value(row + 2 * down, column + 2 * right)? == 0)
                .then_some((cell + 2 * (down * side + right), cost as u64)),
        })
    };
    dijkstra(&0, moves, |&cell| cell as usize == problem.target).map(|(_, cost)| cost)
}

/// `None` where Python or scipy is missing. Starting Python is not timed.
pub fn scipy(text: &str) -> Option<(Duration, usize)> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/scipy_peer.py");
    let mut python = Command::new("python3")
        .arg(script)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .ok()?;
    let sent = python.stdin.take()?.write_all(text.as_bytes());
    let output = String::from_utf8(python.wait_with_output().ok()?.stdout).ok()?;
    let (seconds, steps) = output.trim().split_once(' ').filter(|_| sent.is_ok())?;
    Some((Duration::from_secs_f64(seconds.parse().ok()?), steps.parse().ok()?))
}
