//! The textbook searches, step by step, for someone to watch. None of our answers rests on them.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use super::level::board::{Board, Jumps, STRAIGHT};
use crate::model::{Level, Maze, Site, SiteSet, TileKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    BreadthFirst,
    DepthFirst,
    Dijkstra,
    AStar,
    WallFollower,
}

impl Strategy {
    pub const ALL: [Self; 5] =
        [Self::BreadthFirst, Self::DepthFirst, Self::Dijkstra, Self::AStar, Self::WallFollower];

    pub fn name(self) -> &'static str {
        match self {
            Self::BreadthFirst => "Breadth-first",
            Self::DepthFirst => "Depth-first",
            Self::Dijkstra => "Dijkstra",
            Self::AStar => "A*",
            Self::WallFollower => "Wall follower",
        }
    }
}

#[derive(Debug, Default)]
pub struct Replay {
    /// The site that each step visits. Only a wall follower visits one twice.
    pub visits: Vec<Site>,
    /// Each site that enters the frontier, with the number of steps taken by then.
    pub finds: Vec<(Site, usize)>,
    /// Empty where the search finds none.
    pub route: Vec<Site>,
}

/// Fails with what to tell the user, where a search from cell to cell would not solve the maze.
pub fn replay(maze: &Maze, strategy: Strategy) -> Result<Replay, &'static str> {
    let no_tiles = Level::default();
    let level = maze.level().unwrap_or(&no_tiles);
    let has_stops = level.tiles.iter().any(|&(_, symbol)| {
        !matches!(level.rules.kind_of(symbol), Some(TileKind::Portal | TileKind::Costly(_)))
    });
    if maze.has_prices() || has_stops {
        return Err(
            "These searches go from a start to a goal, and know no items, keys, ice, one-way tiles or walls to demolish.",
        );
    }
    if !maze.has_both_ends() {
        return Err("A search needs a start and a goal.");
    }
    Ok(match strategy {
        Strategy::WallFollower => follow_wall(maze),
        _ => search(&Board::new(maze, level), strategy),
    })
}

/// The four differ only in which site of the frontier they take next.
fn search(board: &Board, strategy: Strategy) -> Replay {
    let maze = board.maze;
    let (mut replay, mut jumps) = (Replay::default(), Jumps::default());
    let (mut frontier, mut found, mut visited) =
        (BinaryHeap::new(), SiteSet::default(), SiteSet::default());
    let mut came_from = vec![None; board.sites()];
    let mut offers = Vec::from_iter(maze.starts.iter().map(|&start| (start, None, 0)));
    let mut age = 0_u64;
    loop {
        // The newest is taken first, so the first of the moves must come last.
        if strategy == Strategy::DepthFirst {
            offers.reverse();
        }
        for (site, from, length) in offers.drain(..).filter(|&(site, ..)| !visited.contains(site)) {
            age += 1;
            let rank = match strategy {
                Strategy::DepthFirst => (0, u64::MAX - age),
                Strategy::Dijkstra => (length, age),
                Strategy::AStar => (length + board.least_length(site, &maze.goals), u64::MAX - age),
                _ => (0, age),
            };
            frontier.push(Reverse((rank, site, from, length)));
            if found.insert(site) {
                replay.finds.push((site, replay.visits.len()));
            }
        }
        let Some(Reverse((_, site, from, length))) = frontier.pop() else { return replay };
        if !visited.insert(site) {
            continue;
        }
        came_from[site.index()] = from;
        replay.visits.push(site);
        if maze.is_goal(site) {
            replay.route =
                std::iter::successors(Some(site), |site| came_from[site.index()]).collect();
            replay.route.reverse();
            return replay;
        }
        board.for_each_move(site, |step| offers.push((step.to, Some(site), length + step.length)));
        offers.extend(
            jumps.take(board, site).iter().map(|&twin| (twin, Some(site), length + STRAIGHT)),
        );
    }
}

/// Keeps its right hand on the wall, until it is at a goal or where it has been before, facing the same way.
fn follow_wall(maze: &Maze) -> Replay {
    let [up, left, right, down] = maze.grid.shape.offsets();
    let clockwise = [up, right, down, left];
    let is_open =
        |site: Site, facing: usize| maze.grid.is_open(site.offset_by(clockwise[facing % 4]));
    let mut site = maze.starts[0];
    let wall_on_the_right = (0..4).find(|&facing| !is_open(site, facing + 1));
    // In the open, it walks straight on until it meets a wall.
    let (mut facing, mut has_a_wall) =
        (wall_on_the_right.unwrap_or(0), wall_on_the_right.is_some());
    let (mut replay, mut seen) = (Replay::default(), HashSet::new());
    let mut place_on_route = HashMap::new();
    while seen.insert((site, facing, has_a_wall)) {
        replay.visits.push(site);
        // A dead end that it has come back from is no part of the route.
        let kept = *place_on_route.entry(site).or_insert(replay.route.len());
        for dropped in replay.route.drain(kept..).skip(1) {
            place_on_route.remove(&dropped);
        }
        replay.route.push(site);
        if maze.is_goal(site) {
            return replay;
        }
        let turns: &[usize] = if has_a_wall { &[1, 0, 3, 2] } else { &[0, 3, 2, 1] };
        let Some(&turn) = turns.iter().find(|&&turn| is_open(site, facing + turn)) else { break };
        has_a_wall |= turn != 0;
        facing = (facing + turn) % 4;
        site = site.offset_by(clockwise[facing]);
    }
    Replay { route: Vec::new(), ..replay }
}
