//! The cheapest way through a demolition grid.
//!
//! This is Dijkstra's algorithm over rooms, with no graph: take the cheapest crossing from a heap,
//! and flood the room behind it.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::cancel;
use crate::model::{Maze, Route, Site, Ties, tile};

const SOLID: u8 = 0;
const WHITE: u8 = 1;
const GREY: u8 = 2;
const START: u8 = 3;
/// Added to the direction in which a white site was entered from its neighbour.
const WALKED: u8 = 4;
/// Added to the direction in which a white site was entered through a grey one.
const CROSSED: u8 = 8;

pub(super) fn cheapest(maze: &Maze) -> Option<Route> {
    if !maze.has_both_ends() {
        return None;
    }
    let (start, target) = (maze.starts[0], maze.goals[0]);
    let (states, cost) = explore(maze, start, Some(target), |_, _| {})?;

    let mut route = vec![target];
    let mut at = target;
    while at != start {
        let state = states[at.index()];
        let mut before = maze.grid.shape.neighbours(at)[usize::from(3 - state % 4)];
        if state >= CROSSED {
            route.push(before);
            before = at.beyond(before);
        }
        route.push(before);
        at = before;
    }
    route.reverse();
    Some(Route {
        steps: maze.grid.places_along(&route).count() - 1,
        sites: route,
        cost: Some(cost),
        ties: Ties::Unknown,
        tour: None,
    })
}

/// The cheapest cost of reaching each white site, by site index, or `u64::MAX`.
pub fn travel_costs(maze: &Maze) -> Vec<u64> {
    let mut costs = vec![u64::MAX; maze.grid.shape.padded_len()];
    if let Some(start) = maze.starts.first().copied() {
        explore(maze, start, None, |site, cost| costs[site.index()] = cost);
    }
    costs
}

/// Visits white sites by rising cost. At `target`, returns how each was entered, and its cost.
fn explore(
    maze: &Maze,
    start: Site,
    target: Option<Site>,
    mut visit: impl FnMut(Site, u64),
) -> Option<(Vec<u8>, u64)> {
    let mut states = initial_states(maze);
    let mut heap = BinaryHeap::from([Reverse(Crossing::new(0, start, START))]);
    let mut room = VecDeque::new();
    let mut ways_out: Vec<(Site, Site, u8)> = Vec::new();
    let mut visited = 0_u32;
    while let Some(Reverse(crossing)) = heap.pop() {
        let (cost, entry, state) = crossing.unpack();
        if states[entry.index()] != WHITE {
            continue;
        }
        states[entry.index()] = state;
        room.push_back(entry);
        while let Some(site) = room.pop_front() {
            visit(site, cost);
            if Some(site) == target {
                return Some((states, cost));
            }
            visited += 1;
            if visited.is_multiple_of(1 << 14) {
                cancel::check();
            }
            for (direction, next) in (0..).zip(maze.grid.shape.neighbours(site)) {
                match states[next.index()] {
                    WHITE => {
                        states[next.index()] = WALKED + direction;
                        room.push_back(next);
                    }
                    GREY if states[site.beyond(next).index()] == WHITE => {
                        ways_out.push((next, site.beyond(next), CROSSED + direction));
                    }
                    _ => {}
                }
            }
        }
        // Many crossings turn out to lead back into the room, and never need to reach the heap.
        for (wall, behind, state) in ways_out.drain(..) {
            if states[behind.index()] == WHITE {
                heap.push(Reverse(Crossing::new(
                    cost + u64::from(maze.price(wall)),
                    behind,
                    state,
                )));
            }
        }
    }
    None
}

fn initial_states(maze: &Maze) -> Vec<u8> {
    let state = |&held: &u8| match held {
        tile::OPEN => WHITE,
        tile::BREAKABLE => GREY,
        _ => SOLID,
    };
    maze.grid.padded_tiles().iter().map(state).collect()
}

/// A cost, a site and a state in one number, which compares without a branch.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Crossing(u128);

impl Crossing {
    fn new(cost: u64, behind: Site, state: u8) -> Self {
        Self(u128::from(cost) << 64 | (behind.index() as u128) << 8 | u128::from(state))
    }

    fn unpack(self) -> (u64, Site, u8) {
        ((self.0 >> 64) as u64, Site::from_index((self.0 >> 8) as u32 as usize), self.0 as u8)
    }
}
