//! Searches a level cell by cell and move by move, with what the player holds: for its best route where not
//! every move can be taken back, for a hint, and for the shortest way into a trap.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::board::{Board, Jumps, STRAIGHT};
use super::outlook::{Fate, Outlook};
use super::rules::{self, Holdings, Step};
use super::states::Numbered;
use super::tour;
use crate::cancel;
use crate::model::{Route, Site};

/// A unit is a cell that a move enters, or a thing in the holdings that it changes.
const MOST_WORK: u64 = 8_000_000;
/// Going to the nearest thing copies all that is held at each stop, so its work is the square of the stops.
const MOST_WORK_FOR_STOPS: u64 = 4_000_000;
/// Each is kept to the end, so this bounds the memory.
const WORK_FOR_A_STATE: usize = 8;

#[derive(Clone, Debug)]
pub struct Position {
    pub site: Site,
    pub holdings: Holdings,
}

/// A way from one of the positions that a search began with.
struct Way {
    from: Position,
    steps: Vec<Step>,
}

/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    Win,
    /// A win, or the nearest thing to take or open that leaves one possible.
    Progress,
    Trap,
    Everywhere,
}

impl Position {
    pub fn at_the_start(board: &Board, site: Site) -> Self {
        Self { site, holdings: Holdings::at_the_start(board, site) }
    }

    pub fn after(&self, board: &Board, step: Step) -> Self {
        let changed = self.holdings.on_entering(board, step.last);
        Self { site: step.last, holdings: changed.unwrap_or_else(|| self.holdings.clone()) }
    }

    pub fn has_won(&self, board: &Board) -> bool {
        self.holdings.has_won_at(board, self.site)
    }
}

/// The shortest route or, where that is past the budget, one that always makes the nearest safe progress.
pub fn best_route(board: &Board, outlook: &Outlook) -> Option<Route> {
    if outlook.fate != Fate::CanWin {
        return None;
    }
    let shortest = Search::new(board, Some(outlook), Aim::Win).run(starts(board));
    let is_proven_shortest = shortest.is_some();
    let Way { from, steps } = shortest.or_else(|| by_nearest_progress(board, outlook))?;
    let (mut sites, mut stops, mut holdings) = (Vec::new(), Vec::new(), Holdings::default());
    for site in [from.site].into_iter().chain(steps.into_iter().flat_map(Step::sites)) {
        if let Some(changed) = holdings.on_entering(board, site) {
            holdings = changed;
            stops.extend((board.square(site).lock == 0).then_some(sites.len()));
        }
        sites.push(site);
    }
    Some(tour::route_over(board, sites, stops, is_proven_shortest))
}

pub fn has_a_route(board: &Board, outlook: &Outlook) -> bool {
    by_nearest_progress(board, outlook).is_some()
        || Search::new(board, Some(outlook), Aim::Win).run(starts(board)).is_some()
}

/// Whether the level has more items, keys and doors than a route that goes to the nearest one can
/// handle.
pub fn may_have_too_many_stops(board: &Board) -> bool {
    let squares = board.level.tiles.iter().map(|&(site, _)| board.square(site));
    let things = squares.filter(|square| {
        square.is_item || square.spent_key.is_some() || square.lock | square.opens != 0
    });
    things.count() >= most_stops(board)
}

fn most_stops(board: &Board) -> usize {
    board.allowance(MOST_WORK_FOR_STOPS).isqrt() as usize
}

/// The first move of the best way to win from here. With no outlook, no move can lose the level.
pub fn hint(board: &Board, outlook: Option<&Outlook>, from: &Position) -> Option<Step> {
    let way = [Aim::Win, Aim::Progress]
        .into_iter()
        .find_map(|aim| Search::new(board, outlook, aim).run(vec![from.clone()]))?;
    way.steps.first().copied()
}

pub fn way_into_a_trap(board: &Board, outlook: &Outlook, from: Position) -> Option<Vec<Step>> {
    Some(Search::new(board, Some(outlook), Aim::Trap).run(vec![from])?.steps)
}

/// The cheapest way to each site that is found within the budget, by site index, or `u64::MAX`.
pub fn travel_costs(board: &Board) -> Vec<u64> {
    let (mut search, mut costs) =
        (Search::new(board, None, Aim::Everywhere), vec![u64::MAX; board.sites()]);
    search.run(starts(board));
    for (&(_, site), arrival) in search.states.iter().zip(&search.arrivals) {
        let slid_over = arrival.by.into_iter().flat_map(|(_, step)| step.sites());
        slid_over
            .chain([site])
            .for_each(|site| costs[site.index()] = costs[site.index()].min(arrival.length));
    }
    costs
}

fn starts(board: &Board) -> Vec<Position> {
    let open = board.maze.starts.iter().filter(|&&start| board.square(start).cost > 0);
    open.map(|&start| Position::at_the_start(board, start)).collect()
}

/// Nothing that is taken or opened comes back, so each stop brings it nearer to a win.
fn by_nearest_progress(board: &Board, outlook: &Outlook) -> Option<Way> {
    let progress = |from: Vec<Position>| {
        let way = Search::new(board, Some(outlook), Aim::Progress).run(from)?;
        let end =
            way.steps.last().map_or_else(|| way.from.clone(), |&last| way.from.after(board, last));
        Some((way, end))
    };
    let (mut way, mut at) = progress(starts(board))?;
    for _ in 0..=most_stops(board) {
        if at.has_won(board) {
            return Some(way);
        }
        let (further, end) = progress(vec![at])?;
        way.steps.extend(further.steps);
        at = end;
    }
    None
}

/// The best known way to a state: its length, and the state before it with the move from there.
#[derive(Clone, Copy)]
struct Arrival {
    length: u64,
    by: Option<(u32, Step)>,
}

/// A* over sites with holdings.
struct Search<'a> {
    board: &'a Board<'a>,
    outlook: Option<&'a Outlook>,
    aim: Aim,
    /// Empty unless the aim is a win.
    moves_to_a_goal: Vec<u32>,
    holdings: Numbered<Holdings>,
    /// For each of `holdings`, its number in the outlook.
    in_the_outlook: Vec<Option<usize>>,
    states: Numbered<(u32, Site)>,
    arrivals: Vec<Arrival>,
    /// The least estimate comes first, and of equal ones the longest way.
    frontier: BinaryHeap<(Reverse<u64>, u64, u32)>,
    work: usize,
}

impl<'a> Search<'a> {
    fn new(board: &'a Board<'a>, outlook: Option<&'a Outlook>, aim: Aim) -> Self {
        let moves_to_a_goal = if aim == Aim::Win { moves_to_a_goal(board) } else { Vec::new() };
        let (holdings, in_the_outlook, states, arrivals, frontier, work) = Default::default();
        Self {
            board,
            outlook,
            aim,
            moves_to_a_goal,
            holdings,
            in_the_outlook,
            states,
            arrivals,
            frontier,
            work,
        }
    }

    fn run(&mut self, from: Vec<Position>) -> Option<Way> {
        for Position { site, holdings } in from {
            let held = self.number(holdings);
            self.offer(held, site, Arrival { length: 0, by: None });
        }
        let most_work = self.board.allowance(MOST_WORK) as usize;
        // A search for progress has the same holdings throughout, so the level's size bounds it.
        while let Some((_, length, state)) =
            self.frontier.pop().filter(|_| self.work <= most_work || self.aim == Aim::Progress)
        {
            if state.is_multiple_of(1 << 12) {
                cancel::check();
            }
            let (arrival, (held, site)) =
                (self.arrivals[state as usize], self.states[state as usize]);
            if length > arrival.length {
                continue;
            }
            let has_won = self.holdings[held as usize].has_won_at(self.board, site);
            let has_arrived = match self.aim {
                Aim::Win => has_won,
                Aim::Progress => {
                    has_won
                        || arrival
                            .by
                            .is_some_and(|(before, _)| self.states[before as usize].0 != held)
                }
                Aim::Trap => self.fate(held, site) == Fate::Lost,
                Aim::Everywhere => false,
            };
            if has_arrived {
                return Some(self.way_to(state));
            }
            if !has_won || self.aim == Aim::Everywhere {
                self.try_moves(state);
            }
        }
        None
    }

    fn try_moves(&mut self, state: u32) {
        let (board, (held, site), length) =
            (self.board, self.states[state as usize], self.arrivals[state as usize].length);
        rules::for_each_attempt(board, site, |attempt| {
            let holdings = &self.holdings[held as usize];
            let Ok(step) = rules::take(board, holdings, site, attempt) else { return };
            let held =
                holdings.on_entering(board, step.last).map_or(held, |changed| self.number(changed));
            self.work += step.sites().count();
            self.offer(
                held,
                step.last,
                Arrival { length: length + step.length, by: Some((state, step)) },
            );
        });
    }

    fn offer(&mut self, held: u32, site: Site, arrival: Arrival) {
        let is_of_use = match self.aim {
            Aim::Win => self.fate(held, site) != Fate::Lost,
            Aim::Progress => self.fate(held, site) == Fate::CanWin,
            Aim::Trap | Aim::Everywhere => true,
        };
        if !is_of_use {
            return;
        }
        let (state, is_new) = self.states.insert_full((held, site));
        if is_new {
            self.arrivals.push(arrival);
            self.work += WORK_FOR_A_STATE;
        } else if arrival.length < self.arrivals[state].length {
            self.arrivals[state] = arrival;
        } else {
            return;
        }
        let rest =
            self.moves_to_a_goal.get(site.index()).map_or(0, |&moves| u64::from(moves) * STRAIGHT);
        self.frontier.push((Reverse(arrival.length + rest), arrival.length, state as u32));
    }

    fn number(&mut self, holdings: Holdings) -> u32 {
        self.work += holdings.used.len();
        let (held, is_new) = self.holdings.insert_full(holdings);
        if is_new {
            self.in_the_outlook
                .push(self.outlook.and_then(|outlook| outlook.number_of(&self.holdings[held])));
        }
        held as u32
    }

    fn fate(&self, held: u32, site: Site) -> Fate {
        self.outlook.map_or(Fate::CanWin, |outlook| {
            outlook.fate_at(site, self.in_the_outlook[held as usize])
        })
    }

    fn way_to(&self, mut state: u32) -> Way {
        let mut steps = Vec::new();
        while let Some((before, step)) = self.arrivals[state as usize].by {
            steps.push(step);
            state = before;
        }
        steps.reverse();
        let (held, site) = self.states[state as usize];
        Way { from: Position { site, holdings: self.holdings[held as usize].clone() }, steps }
    }
}

/// For each site, the fewest moves to a goal if only walls were in the way. It is 0 where there is none.
fn moves_to_a_goal(board: &Board) -> Vec<u32> {
    let (mut moves, mut jumps) = (vec![0; board.sites()], Jumps::default());
    let mut pending = VecDeque::from_iter(board.maze.goals.iter().copied());
    while let Some(site) = pending.pop_front() {
        let mut reach = |next: Site| {
            if moves[next.index()] == 0 && !board.maze.is_goal(next) {
                moves[next.index()] = moves[site.index()] + 1;
                pending.push_back(next);
            }
        };
        board.for_each_move(site, |next| reach(next.to));
        jumps.take(board, site).iter().for_each(|&twin| reach(twin));
    }
    moves
}
