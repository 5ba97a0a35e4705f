//! Whether a level can be finished: flood, take the keys that were reached, and flood on.
//!
//! Keys are not used up and every move can be taken back, so all that is reached can be visited in
//! one route. That makes the answer exact at any size. It knows no one-way tiles, ice or spent keys, so in a level
//! with those it proves only that something cannot be reached.

use super::board::{Board, Jumps, Locks, Move};
use super::outlook::Outlook;
use crate::cancel;
use crate::model::{Level, Maze, Site, SiteSet};

#[derive(Debug, Default)]
pub struct Reach {
    /// Of several starts, the one that gets furthest.
    pub start: Site,
    pub sites: SiteSet,
    pub unreached_items: Vec<Site>,
    pub can_finish: bool,
    pub(super) open: Locks,
    /// The locked doors at which the flood stopped.
    pub(super) locked_doors: Vec<Site>,
}

impl Reach {
    pub fn of(maze: &Maze, level: &Level) -> Self {
        Self::on(&Board::new(maze, level))
    }

    pub(super) fn on(board: &Board) -> Self {
        let starts = Vec::from_iter(
            board.maze.starts.iter().copied().filter(|&start| board.square(start).cost > 0),
        );
        match starts[..] {
            [] => Self::default(),
            [only] => Self::from_start(board, only),
            _ => Self::from_start(board, Self::best_start(board, &starts)),
        }
    }

    /// The first from which the level can be finished, or else the first that reaches the most items.
    fn best_start(board: &Board, starts: &[Site]) -> Site {
        let (mut best, mut most_items) = (starts[0], 0);
        let (mut tried, mut reach) = (SiteSet::default(), Self::default());
        for &start in starts {
            // A start that another one leads to reaches no more than that one.
            if tried.contains(start) {
                continue;
            }
            let mut reached = Vec::new();
            reach.spread(board, start, |site| reached.push(site));
            let items = reached.iter().filter(|&&site| board.square(site).is_item).count();
            let has_a_goal =
                board.maze.goals.is_empty() || reached.iter().any(|&site| board.maze.is_goal(site));
            if items == board.item_count && has_a_goal {
                return start;
            }
            if items > most_items {
                (best, most_items) = (start, items);
            }
            // Only what was reached is cleared, since there may be as many starts as rooms.
            for site in reached {
                reach.sites.remove(site);
                tried.insert(site);
            }
            reach.open = 0;
        }
        best
    }

    /// Adds all that `start` leads to. Returns the moves that stay locked.
    fn spread(&mut self, board: &Board, start: Site, mut visit: impl FnMut(Site)) -> Vec<Move> {
        let (mut pending, mut waiting, mut jumps) =
            (vec![start], Vec::<Move>::new(), Jumps::default());
        self.sites.insert(start);
        let mut visited = 0_u32;
        while !pending.is_empty() {
            while let Some(site) = pending.pop() {
                visit(site);
                visited += 1;
                if visited.is_multiple_of(1 << 14) {
                    cancel::check();
                }
                self.open |= board.square(site).opens;
                board.for_each_move(site, |step| {
                    if step.needs & !self.open != 0 {
                        waiting.push(step);
                    } else if self.sites.insert(step.to) {
                        pending.push(step.to);
                    }
                });
                pending.extend(
                    jumps.take(board, site).iter().filter(|&&twin| self.sites.insert(twin)),
                );
            }
            let unlocked = waiting.extract_if(.., |step| step.needs & !self.open == 0);
            pending.extend(unlocked.map(|step| step.to).filter(|&site| self.sites.insert(site)));
        }
        waiting
    }

    fn from_start(board: &Board, start: Site) -> Self {
        let mut reach = Self { start, ..Self::default() };
        let waiting = reach.spread(board, start, |_| ());
        let is_locked = |&site: &Site| board.square(site).lock & !reach.open != 0;
        let is_at_hand = |&door: &Site| {
            board.maze.grid.shape.neighbours(door).iter().any(|&next| reach.sites.contains(next))
        };
        reach.locked_doors =
            waiting.iter().map(|step| step.to).filter(is_locked).filter(is_at_hand).collect();
        reach.unreached_items =
            board.level.items().filter(|&item| !reach.sites.contains(item)).collect();
        let goals = &board.maze.goals;
        reach.can_finish = board.maze.has_both_ends()
            && reach.unreached_items.is_empty()
            && (goals.is_empty() || goals.iter().any(|&goal| reach.sites.contains(goal)));
        reach
    }
}

/// The items that can be reached only by walking over a goal, in a level that can be finished.
pub fn items_behind_the_goal(maze: &Maze, level: &Level) -> Vec<Site> {
    if maze.goals.is_empty() || !maze.has_items() {
        return Vec::new();
    }
    let mut board = Board::new(maze, level);
    board.bar(|site| maze.is_goal(site) && !maze.is_start(site));
    let mut items = if level.has_moves_of_no_return() {
        let outlook = Outlook::on(&board);
        level
            .items()
            .filter(|&item| outlook.is_complete && !outlook.reached.contains(item))
            .collect()
    } else {
        Reach::on(&board).unreached_items
    };
    items.retain(|&item| !maze.is_goal(item));
    items
}
