//! A maze or a level as someone plays it, move by move.

use super::board::Board;
use super::outlook::Fate;
use super::playthrough::{self, Position};
use super::rules::{self, Step};
use crate::model::{Level, Place, Site, TileKind};
use crate::solve::Solution;

pub struct Game<'a> {
    solution: &'a Solution,
    board: Board<'a>,
    start: Position,
    /// Each move with where it leads.
    history: Vec<(Step, Position)>,
}

impl<'a> Game<'a> {
    /// Starts a game. For a plain maze, `level` is an empty one. Of several starts, it takes the
    /// one where the best route begins.
    pub fn new(solution: &'a Solution, level: &'a Level) -> Option<Self> {
        let maze = &*solution.maze;
        if maze.has_prices() || !maze.has_both_ends() {
            return None;
        }
        let board = Board::new(maze, level);
        let start = Position::at_the_start(
            &board,
            *solution.route_sites().first().unwrap_or(&maze.starts[0]),
        );
        Some(Self { solution, board, start, history: Vec::new() })
    }

    /// Makes a move, unless the rules forbid it. With thin walls, the player goes on through the
    /// gap into the next room.
    pub fn go(&mut self, down: isize, across: isize) {
        let shape = self.board.maze.grid.shape;
        let Place { row, column } = shape.place(self.site());
        let place = row.checked_add_signed(down).zip(column.checked_add_signed(across));
        if let Some((row, column)) =
            place.filter(|&(row, column)| row < shape.rows && column < shape.columns)
        {
            self.go_to(shape.site(row, column));
        }
    }

    /// Moves to a neighbouring site, or to another portal of the kind that the player stands on.
    pub fn go_to(&mut self, aim: Site) {
        let (at, grid) = (self.position(), &self.board.maze.grid);
        let Ok(mut step) = rules::take_towards(&self.board, &at.holdings, at.site, aim) else {
            return;
        };
        if !grid.is_cell(aim) {
            step.last = at.site.beyond(aim);
        }
        if !self.has_won() && grid.is_open(step.last) {
            self.history.push((step, at.after(&self.board, step)));
        }
    }

    /// Jumps from a portal to the next of its kind, in reading order.
    pub fn jump(&mut self) {
        let twins = self.board.portals_like(self.site());
        if let Some(&twin) = twins.iter().find(|&&twin| twin > self.site()).or(twins.first()) {
            self.go_to(twin);
        }
    }

    pub fn undo(&mut self) {
        self.history.pop();
    }

    pub fn site(&self) -> Site {
        self.position().site
    }

    /// Every site that was walked, from the start on.
    pub fn trail(&self) -> impl Iterator<Item = Site> {
        [self.start.site].into_iter().chain(self.history.iter().flat_map(|(step, _)| step.sites()))
    }

    pub fn steps(&self) -> usize {
        self.board.maze.grid.steps_in(self.trail().count() - 1)
    }

    /// The items and keys that are taken, and the doors that are open.
    pub fn cleared(&self) -> impl Iterator<Item = Site> {
        let holdings = &self.position().holdings;
        self.board.level.tiles.iter().map(|&(site, _)| site).filter(|&site| {
            let square = self.board.square(site);
            let is_a_lasting_key =
                square.spent_key.is_none() && !square.is_item && square.opens != 0;
            holdings.has_used(site)
                || square.lock & holdings.open != 0
                || (is_a_lasting_key && square.opens & !holdings.open == 0)
        })
    }

    /// The keys in hand. A lasting key is listed once, and a spent key as often as it is held.
    pub fn keys(&self) -> Vec<char> {
        let level = self.board.level;
        let is_lasting = |key: &char| {
            level.rules.kind_of(*key) == Some(TileKind::Key)
                && !level.rules.spent_keys.contains(key)
        };
        let lasting = std::collections::BTreeSet::from_iter(
            self.trail().filter_map(|site| level.symbol_at(site)).filter(is_lasting),
        );
        lasting
            .into_iter()
            .chain(self.position().holdings.spent_keys.iter().map(|&(key, _)| key))
            .collect()
    }

    pub fn items_left(&self) -> usize {
        self.board.item_count - self.position().holdings.items
    }

    pub fn is_on_a_portal(&self) -> bool {
        self.board.portals_like(self.site()).len() > 1
    }

    pub fn has_won(&self) -> bool {
        self.position().has_won(&self.board)
    }

    pub fn fate(&self) -> Fate {
        match &self.solution.outlook {
            Some(outlook) => {
                outlook.fate_at(self.site(), outlook.number_of(&self.position().holdings))
            }
            None if self.solution.has_route() => Fate::CanWin,
            None => Fate::Lost,
        }
    }

    /// The site to aim the next move at.
    pub fn hint(&self) -> Option<Site> {
        let from = Some(self.position()).filter(|_| self.fate() != Fate::Lost)?;
        Some(playthrough::hint(&self.board, self.solution.outlook.as_ref(), from)?.first)
    }

    /// The moves that lead from the start into the nearest trap, as the sites to aim at.
    pub fn way_into_a_trap(&self) -> Option<Vec<Site>> {
        let steps = playthrough::way_into_a_trap(
            &self.board,
            self.solution.outlook.as_ref()?,
            self.start.clone(),
        )?;
        Some(steps.iter().map(|step| step.first).collect())
    }

    fn position(&self) -> &Position {
        self.history.last().map_or(&self.start, |(_, position)| position)
    }
}
