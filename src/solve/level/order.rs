//! The best order in which to visit a level's stops: its items, and the keys that open a door.
//!
//! The level shrinks to a graph of its stops and doors. Then, for each set of stops that can have been
//! visited, one search of that graph finds the cheapest way to add each further stop.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::{Board, Locks};
use super::search::{Next, Search};
use crate::cancel;
use crate::model::Site;

/// The budget. It counts work and not time, so that the route is the same on every machine.
const MOST_WORK: u64 = 300_000_000;
const MOST_STATES: u64 = 2_000_000;
/// Many doors in one open area would give an edge for each two of them.
const MOST_EDGES: usize = 2_000_000;
/// A cell that is visited counts as this many edges of the graph.
const WORK_OF_A_CELL: u64 = 10;

const NO_WAY: u64 = u64::MAX;

/// A bit for each stop.
type Stops = u64;

struct Edge {
    to: usize,
    length: u64,
    needs: Locks,
}

/// The stops come first among the nodes, and the starts together are the last.
struct Graph {
    stops: Vec<Site>,
    edges: Vec<Vec<Edge>>,
    /// From each node to the nearest goal, with no other node on the way.
    to_goal: Vec<u64>,
}

/// The cheapest way to have visited a set of stops, and to stand at the last of them.
#[derive(Clone, Copy)]
struct State {
    visited: Stops,
    length: u64,
    node: u32,
    /// The index of the state before it.
    previous: u32,
}

/// The stops of a shortest route, or `None` where finding them would pass the budget.
pub fn shortest(board: &Board, search: &mut Search) -> Option<Vec<Site>> {
    let is_stop = |&site: &Site| board.square(site).is_item || board.square(site).opens != 0;
    let stops = Vec::from_iter(board.level.tiles.iter().map(|&(site, _)| site).filter(is_stop));
    if stops.is_empty() {
        return Some(stops);
    }
    if stops.len() > Stops::BITS as usize {
        return None;
    }
    let graph = Graph::new(board, search, stops)?;
    let mut planner = Planner {
        board,
        work: search.work * WORK_OF_A_CELL,
        states: vec![State {
            visited: 0,
            length: 0,
            node: graph.edges.len() as u32 - 1,
            previous: 0,
        }],
        lengths: vec![(NO_WAY, 0); graph.edges.len()],
        heap: BinaryHeap::new(),
        best: None,
        graph,
    };
    planner.run()
}

impl Graph {
    fn new(board: &Board, search: &mut Search, stops: Vec<Site>) -> Option<Self> {
        let mut nodes = stops.clone();
        let mut node_at = vec![None; board.sites()];
        for (node, stop) in stops.iter().enumerate() {
            node_at[stop.index()] = Some(node as u32);
        }
        for site in doors_and_their_sides(board) {
            if node_at[site.index()].is_none() {
                node_at[site.index()] = Some(nodes.len() as u32);
                nodes.push(site);
            }
        }

        let mut graph = Self { stops, edges: Vec::new(), to_goal: Vec::new() };
        let mut edge_count = 0;
        for origin in nodes.iter().copied().map(Some).chain([None]) {
            let sources = if origin.is_some() { origin.as_slice() } else { &board.maze.starts };
            let (mut edges, mut to_goal) = (Vec::new(), NO_WAY);
            let visit = |site: Site, length: u64| {
                if let Some(node) = node_at[site.index()].filter(|_| origin != Some(site)) {
                    edges.push(Edge { to: node as usize, length, needs: board.square(site).lock });
                    return Next::TurnBack;
                }
                if board.maze.is_goal(site) {
                    to_goal = to_goal.min(length);
                }
                Next::GoOn
            };
            search.explore(
                board,
                sources,
                |step| step.needs == board.square(step.to).lock,
                |_| 0,
                visit,
            );
            // A diagonal move past a door is an edge of its own.
            for &site in origin.as_slice() {
                board.for_each_move(site, |step| {
                    if let Some(node) = node_at[step.to.index()]
                        .filter(|_| step.needs != board.square(step.to).lock)
                    {
                        edges.push(Edge {
                            to: node as usize,
                            length: step.length,
                            needs: step.needs,
                        });
                    }
                });
            }
            edge_count += edges.len();
            graph.edges.push(edges);
            graph.to_goal.push(to_goal);
            if search.work * WORK_OF_A_CELL > board.allowance(MOST_WORK) || edge_count > MOST_EDGES
            {
                return None;
            }
        }
        Some(graph)
    }
}

/// The sites at which it matters which doors are open.
fn doors_and_their_sides(board: &Board) -> Vec<Site> {
    let tiles = board.level.tiles.iter().map(|&(site, _)| site);
    let mut sites = Vec::from_iter(tiles.filter(|&site| board.square(site).lock != 0));
    if board.level.has_diagonals {
        let sides = sites.iter().flat_map(|&door| board.maze.grid.shape.neighbours(door));
        sites.extend(Vec::from_iter(sides.filter(|&side| board.square(side).cost > 0)));
    }
    sites
}

struct Planner<'a> {
    board: &'a Board<'a>,
    graph: Graph,
    /// In layers, each with one more stop visited than the last.
    states: Vec<State>,
    /// For each node, the shortest way to it in the present search, and the state that it set out from.
    lengths: Vec<(u64, u32)>,
    heap: BinaryHeap<Reverse<(u64, usize)>>,
    /// The length of the best whole route so far, and its last state.
    best: Option<(u64, u32)>,
    work: u64,
}

impl Planner<'_> {
    fn run(&mut self) -> Option<Vec<Site>> {
        let mut next = 0;
        while next < self.states.len() {
            let layer_end = self.states.len();
            self.states[next..].sort_unstable_by_key(|state| (state.visited, state.node));
            while next < layer_end {
                let visited = self.states[next].visited;
                let count = self.states[next..layer_end]
                    .iter()
                    .take_while(|state| state.visited == visited)
                    .count();
                self.extend(visited, next..next + count);
                next += count;
                cancel::check();
                if self.work > self.board.allowance(MOST_WORK)
                    || self.states.len() as u64 > self.board.allowance(MOST_STATES)
                {
                    return None;
                }
            }
        }
        let (mut order, mut at) = (Vec::new(), self.best?.1);
        while at != 0 {
            let state = self.states[at as usize];
            order.push(self.graph.stops[state.node as usize]);
            at = state.previous;
        }
        order.reverse();
        Some(order)
    }

    /// Searches from all the states that have visited the same stops.
    fn extend(&mut self, visited: Stops, states: std::ops::Range<usize>) {
        let (mut open, mut has_all_items) = (0, true);
        for (stop, &site) in self.graph.stops.iter().enumerate() {
            if visited >> stop & 1 != 0 {
                open |= self.board.square(site).opens;
            } else if self.board.square(site).is_item {
                has_all_items = false;
            }
        }
        let stops = self.graph.stops.len();
        let is_new_stop = |node: usize| node < stops && visited >> node & 1 == 0;

        self.lengths.fill((NO_WAY, 0));
        self.work += self.lengths.len() as u64;
        for index in states {
            let State { node, length, .. } = self.states[index];
            self.lengths[node as usize] = (length, index as u32);
            self.heap.push(Reverse((length, node as usize)));
        }
        while let Some(Reverse((length, node))) = self.heap.pop() {
            let (shortest, origin) = self.lengths[node];
            if length > shortest {
                continue;
            }
            let rest = if self.board.maze.goals.is_empty() { 0 } else { self.graph.to_goal[node] };
            if has_all_items
                && length.saturating_add(rest) < self.best.map_or(NO_WAY, |(best, _)| best)
            {
                self.best = Some((length + rest, origin));
            }
            self.work += WORK_OF_A_CELL + self.graph.edges[node].len() as u64;
            for edge in &self.graph.edges[node] {
                let further = length + edge.length;
                if edge.needs & !open == 0 && further < self.lengths[edge.to].0 {
                    self.lengths[edge.to] = (further, origin);
                    if !is_new_stop(edge.to) {
                        self.heap.push(Reverse((further, edge.to)));
                    }
                }
            }
        }
        for node in (0..stops).filter(|&node| is_new_stop(node)) {
            let (length, previous) = self.lengths[node];
            if length < self.best.map_or(NO_WAY, |(best, _)| best) {
                self.states.push(State {
                    visited: visited | 1 << node,
                    length,
                    node: node as u32,
                    previous,
                });
            }
        }
    }
}
