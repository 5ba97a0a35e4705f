//! The cheapest way through a demolition grid.
//!
//! This is Dijkstra's algorithm over rooms, with no graph: take the cheapest crossing from a heap,
//! and flood the room behind it.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::sync::OnceLock;

use crate::cancel;
use crate::grid::{Cell, CellSet, CostGrid, Demolition, Terrain};

const SOLID: u8 = 0;
const WHITE: u8 = 1;
const GREY: u8 = 2;
const START: u8 = 3;
/// Added to the direction in which a white cell was entered from its neighbour.
const WALKED: u8 = 4;
/// Added to the direction in which a white cell was entered through a grey one.
const CROSSED: u8 = 8;

#[derive(Debug, PartialEq, Eq)]
pub struct Demolished {
    pub cost: u64,
    /// In the order in which they are crossed.
    pub walls: Vec<Cell>,
    /// Every cell from the start to the target, the walls included.
    pub route: Vec<Cell>,
}

/// Everything that is known about one problem. It depends on the problem alone.
#[derive(Debug)]
pub struct CostOutcome {
    pub problem: Demolition,
    pub best: Option<Demolished>,
    /// Each wall to demolish with its place in the order, sorted by cell.
    order: Vec<(Cell, usize)>,
    route_set: OnceLock<CellSet>,
}

impl CostOutcome {
    pub fn of(problem: Demolition) -> Self {
        let best = cheapest(&problem);
        let mut order: Vec<(Cell, usize)> =
            best.iter().flat_map(|best| best.walls.iter().copied().zip(1..)).collect();
        order.sort_unstable();
        Self { problem, best, order, route_set: OnceLock::new() }
    }

    pub fn route_set(&self) -> &CellSet {
        let route = self.best.as_ref().map_or(&[][..], |best| &best.route);
        self.route_set.get_or_init(|| CellSet::new(self.problem.grid.shape, route))
    }

    /// When this wall is demolished, counted from 1.
    pub fn turn_of(&self, wall: Cell) -> Option<usize> {
        let at = self.order.partition_point(|&(cell, _)| cell < wall);
        self.order.get(at).filter(|&&(cell, _)| cell == wall).map(|&(_, turn)| turn)
    }
}

pub fn cheapest(problem: &Demolition) -> Option<Demolished> {
    let grid = &problem.grid;
    let start = problem.start.filter(|&cell| grid.is_white(cell))?;
    let target = problem.target.filter(|&cell| grid.is_white(cell))?;
    let (states, cost) = explore(grid, start, Some(target), |_, _| {})?;

    let (mut route, mut walls) = (vec![target], Vec::new());
    let mut at = target;
    while at != start {
        let state = states[at.index()];
        let mut before = grid.shape.neighbours(at)[usize::from(3 - state % 4)];
        if state >= CROSSED {
            walls.push(before);
            route.push(before);
            before = at.beyond(before);
        }
        route.push(before);
        at = before;
    }
    route.reverse();
    walls.reverse();
    Some(Demolished { cost, walls, route })
}

/// The cheapest cost of reaching each white cell, by cell index, or `u64::MAX`.
pub fn travel_costs(problem: &Demolition) -> Vec<u64> {
    let mut costs = vec![u64::MAX; problem.grid.shape.padded_len()];
    if let Some(start) = problem.start.filter(|&start| problem.grid.is_white(start)) {
        explore(&problem.grid, start, None, |cell, cost| costs[cell.index()] = cost);
    }
    costs
}

/// Visits white cells by rising cost. At `target`, returns how each was entered, and its cost.
fn explore(
    grid: &CostGrid,
    start: Cell,
    target: Option<Cell>,
    mut visit: impl FnMut(Cell, u64),
) -> Option<(Vec<u8>, u64)> {
    let mut states = initial_states(grid);
    let mut heap = BinaryHeap::from([Reverse(Crossing::new(0, start, START))]);
    let mut room = VecDeque::new();
    let mut ways_out: Vec<(Cell, Cell, u8)> = Vec::new();
    let mut visited = 0_u32;
    while let Some(Reverse(crossing)) = heap.pop() {
        let (cost, entry, state) = crossing.unpack();
        if states[entry.index()] != WHITE {
            continue;
        }
        states[entry.index()] = state;
        room.push_back(entry);
        while let Some(cell) = room.pop_front() {
            visit(cell, cost);
            if Some(cell) == target {
                return Some((states, cost));
            }
            visited += 1;
            if visited.is_multiple_of(1 << 14) {
                cancel::check();
            }
            for (direction, next) in (0..).zip(grid.shape.neighbours(cell)) {
                match states[next.index()] {
                    WHITE => {
                        states[next.index()] = WALKED + direction;
                        room.push_back(next);
                    }
                    GREY if states[cell.beyond(next).index()] == WHITE => {
                        ways_out.push((next, cell.beyond(next), CROSSED + direction));
                    }
                    _ => {}
                }
            }
        }
        // Many crossings turn out to lead back into the room, and never need to reach the heap.
        for (wall, behind, state) in ways_out.drain(..) {
            if let (WHITE, Terrain::Grey(price)) = (states[behind.index()], grid.terrain(wall)) {
                heap.push(Reverse(Crossing::new(cost + u64::from(price), behind, state)));
            }
        }
    }
    None
}

fn initial_states(grid: &CostGrid) -> Vec<u8> {
    let mut states = vec![SOLID; grid.shape.padded_len()];
    for row in 0..grid.shape.rows {
        for (state, terrain) in states[grid.shape.row_range(row)].iter_mut().zip(grid.row(row)) {
            *state = match terrain {
                Terrain::White => WHITE,
                Terrain::Grey(_) => GREY,
                Terrain::Black => SOLID,
            };
        }
    }
    states
}

/// A cost, a cell and a state in one number, which compares without a branch.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Crossing(u128);

impl Crossing {
    fn new(cost: u64, behind: Cell, state: u8) -> Self {
        Self(u128::from(cost) << 64 | (behind.index() as u128) << 8 | u128::from(state))
    }

    fn unpack(self) -> (u64, Cell, u8) {
        ((self.0 >> 64) as u64, Cell::from_index((self.0 >> 8) as u32 as usize), self.0 as u8)
    }
}
