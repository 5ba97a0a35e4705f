//! How hard a maze is for someone who walks it blindly.
//!
//! The walker picks a way at random at each junction, never enters a cell twice, and backs out of dead
//! ends. The difficulty is the number of steps that this takes on average.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::model::{Grid, Maze, Route, Site, SiteSet};

/// An estimate takes as many walks as fit in about this many steps.
const STEPS_TO_SIMULATE: usize = 4_000_000;
const FEWEST_WALKS: usize = 16;
const MOST_WALKS: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    /// The expected steps, rounded to a whole number.
    pub steps: u64,
    /// False where loops or several goals leave no formula, so that `steps` is the mean of simulated walks.
    pub is_exact: bool,
    /// How many wrong turns can be taken along the best route.
    pub wrong_turns: usize,
}

/// What a walker can get to without passing a goal.
#[derive(Default)]
struct Ground {
    cells: usize,
    passages: usize,
    goals: usize,
}

impl Difficulty {
    /// `route` is the best one of a maze with no tiles and no costs.
    pub fn of(maze: &Maze, route: &Route) -> Self {
        let start = route.sites[0];
        let ground = survey(maze, start);
        let is_exact = ground.goals == 1 && ground.passages + 1 == ground.cells;
        // Without loops, each side branch is tried before the right way in half of all walks, and is then
        // walked twice. So on average every passage is walked once.
        let steps =
            if is_exact { ground.passages as u64 } else { mean_walk(maze, start, ground.cells) };
        Self { steps, is_exact, wrong_turns: wrong_turns(&maze.grid, &route.sites) }
    }
}

/// The cells that are one step from `cell`.
pub(super) fn next_cells(grid: &Grid, cell: Site) -> impl Iterator<Item = Site> + Clone {
    grid.shape.offsets().into_iter().filter_map(move |offset| {
        let way = cell.offset_by(offset);
        if !grid.is_open(way) {
            None
        } else if !grid.has_thin_walls() {
            Some(way)
        } else if grid.shape.is_edge(way) {
            None
        } else {
            Some(way.offset_by(offset))
        }
    })
}

fn survey(maze: &Maze, start: Site) -> Ground {
    let (mut seen, mut left) = (SiteSet::from(&[start][..]), SiteSet::default());
    let (mut ground, mut pending) = (Ground::default(), vec![start]);
    while let Some(cell) = pending.pop() {
        ground.cells += 1;
        if maze.is_goal(cell) {
            ground.goals += 1;
            continue;
        }
        left.insert(cell);
        for next in next_cells(&maze.grid, cell).filter(|&next| !left.contains(next)) {
            ground.passages += 1;
            if seen.insert(next) {
                pending.push(next);
            }
        }
    }
    ground
}

/// The walks are seeded, so a maze always gets the same figure.
fn mean_walk(maze: &Maze, start: Site, cells: usize) -> u64 {
    let walks = (STEPS_TO_SIMULATE / cells).clamp(FEWEST_WALKS, MOST_WALKS) as u64;
    let mut random = ChaCha8Rng::from_seed([0; 32]);
    let total: u64 = (0..walks).map(|_| walk(maze, start, &mut random)).sum();
    (total + walks / 2) / walks
}

fn walk(maze: &Maze, start: Site, random: &mut ChaCha8Rng) -> u64 {
    crate::cancel::check();
    let (mut trail, mut visited, mut steps) = (vec![start], SiteSet::from(&[start][..]), 0);
    while let Some(&cell) = trail.last().filter(|&&cell| !maze.is_goal(cell)) {
        let mut ways = next_cells(&maze.grid, cell).filter(|&next| !visited.contains(next));
        let choice = random.next_u32() as usize % ways.clone().count().max(1);
        match ways.nth(choice) {
            Some(next) => {
                visited.insert(next);
                trail.push(next);
            }
            None => {
                trail.pop();
            }
        }
        steps += 1;
    }
    steps
}

fn wrong_turns(grid: &Grid, route: &[Site]) -> usize {
    let on_route = SiteSet::from(route);
    let cells = route[..route.len() - 1].iter().filter(|&&site| grid.is_cell(site));
    cells.flat_map(|&cell| next_cells(grid, cell)).filter(|&next| !on_route.contains(next)).count()
}
