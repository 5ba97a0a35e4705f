//! What one move of a player does. The search for a route, the check for traps, the judge of an answer and
//! Play all move through [`take`], which applies the rules of the ground and of keys.

pub mod ground;
mod keys;

use super::board::{Board, Locks, Move, STRAIGHT};
use crate::model::Site;

/// What a player has gained and used up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Holdings {
    /// The doors whose lasting key has been picked up.
    pub open: Locks,
    /// Each spent key in hand, with the doors that it fits, in the order of their symbols.
    pub spent_keys: Vec<(char, Locks)>,
    /// The items and spent keys that are taken and the doors that those have opened, in reading order.
    pub used: Vec<Site>,
    pub items: usize,
}

/// One move, with any slide that follows it. Only its last cell can hold something.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub from: Site,
    pub first: Site,
    pub last: Site,
    pub length: u64,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misstep {
    Outside,
    Wall,
    /// The cell is no move away from the last, or is the first and no start.
    Gap,
    Locked,
    /// The ground, which this names, may not be left that way.
    WrongWay(&'static str),
    /// The ice leads elsewhere.
    Slides,
    /// Every move is legal, and a goal or an item is still to reach.
    Unfinished,
}

impl Holdings {
    pub fn at_the_start(board: &Board, start: Site) -> Self {
        Self::default().on_entering(board, start).unwrap_or_default()
    }

    /// `None` where the cell changes nothing.
    pub fn on_entering(&self, board: &Board, site: Site) -> Option<Self> {
        let is_new_item = board.square(site).is_item && !self.has_used(site);
        let mut changed = keys::on_entering(board, self, site);
        if is_new_item {
            changed.get_or_insert_with(|| self.clone()).collect(site);
        }
        changed
    }

    pub fn collect(&mut self, item: Site) {
        self.items += 1;
        self.mark_as_used(item);
    }

    pub fn has_used(&self, site: Site) -> bool {
        self.used.binary_search(&site).is_ok()
    }

    pub fn has_won_at(&self, board: &Board, site: Site) -> bool {
        self.items == board.item_count && (board.maze.goals.is_empty() || board.maze.is_goal(site))
    }

    fn mark_as_used(&mut self, site: Site) {
        if let Err(at) = self.used.binary_search(&site) {
            self.used.insert(at, site);
        }
    }
}

impl Step {
    /// The sites that it enters, in order.
    pub fn sites(self) -> impl Iterator<Item = Site> {
        let slide =
            move |&(before, at): &(Site, Site)| (at != self.last).then(|| (at, before.beyond(at)));
        std::iter::successors(Some((self.from, self.first)), slide).map(|(_, at)| at)
    }
}

/// Every move that the walls allow from a site, with its jumps, whatever the player holds.
pub fn for_each_attempt(board: &Board, from: Site, mut visit: impl FnMut(Move)) {
    board.for_each_move(from, &mut visit);
    for &twin in board.portals_like(from).iter().filter(|&&twin| twin != from) {
        visit(Move { to: twin, length: STRAIGHT, needs: 0 });
    }
}

/// The move that aims at a neighbour, or at a portal's twin.
pub fn take_towards(
    board: &Board,
    holdings: &Holdings,
    from: Site,
    aim: Site,
) -> Result<Step, Misstep> {
    let mut found = None;
    for_each_attempt(board, from, |attempt| {
        found = Some(attempt).filter(|_| attempt.to == aim).or(found)
    });
    take(
        board,
        holdings,
        from,
        found.ok_or(if board.maze.grid.is_open(aim) { Misstep::Gap } else { Misstep::Wall })?,
    )
}

pub fn take(
    board: &Board,
    holdings: &Holdings,
    from: Site,
    attempt: Move,
) -> Result<Step, Misstep> {
    ground::leave(board, from, attempt.to)?;
    if !keys::may_pass(board, holdings, from, attempt) {
        return Err(Misstep::Locked);
    }
    ground::slide(
        board,
        holdings,
        Step { from, first: attempt.to, last: attempt.to, length: attempt.length },
    )
}
