//! The part that each site plays in a solution: what an editor paints behind the text, and what a
//! picture shows.

use super::Solution;
use crate::model::{TileKind, TileRules, tile};

/// The numbers are those that the preview receives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Floor = 0,
    Wall = 1,
    Path = 2,
    /// What the entrance reaches, where that is not the exit.
    Reached = 3,
    /// A wall to open.
    Breach = 4,
    Entrance = 5,
    Exit = 6,
    /// A wall that can be demolished.
    Breakable = 7,
    /// A wall that the cheapest route demolishes.
    Demolished = 8,
    /// An exit or an item that no route leads to.
    Unreachable = 9,
    Item = 10,
    Portal = 11,
    Costly = 12,
    /// A key and its door have the same one of these.
    Pair1 = 13,
    Pair2 = 14,
    Pair3 = 15,
    Pair4 = 16,
    Pair5 = 17,
    Pair6 = 18,
}

impl Tint {
    pub const PAIRS: [Self; 6] =
        [Self::Pair1, Self::Pair2, Self::Pair3, Self::Pair4, Self::Pair5, Self::Pair6];

    pub fn of_tile(rules: &TileRules, symbol: char) -> Self {
        match rules.kind_of(symbol) {
            Some(TileKind::Item) => Self::Item,
            Some(TileKind::Portal) => Self::Portal,
            Some(TileKind::Costly(_)) => Self::Costly,
            Some(TileKind::Key | TileKind::Door) => {
                Self::PAIRS[rules.pair_of(symbol).unwrap_or(0) % Self::PAIRS.len()]
            }
            None => Self::Floor,
        }
    }
}

/// The tints of one maze.
#[derive(Clone, Copy)]
pub struct Tints<'a> {
    pub solution: &'a Solution,
    /// Without it, nothing gives the route away.
    pub shows_route: bool,
}

impl Tints<'_> {
    pub fn of_row(self, row: usize) -> Vec<Tint> {
        let (solution, maze) = (self.solution, &self.solution.maze);
        let range = maze.grid.shape.row_range(row);
        let plain = |&held: &u8| match held {
            tile::WALL => Tint::Wall,
            tile::BREAKABLE => Tint::Breakable,
            _ => Tint::Floor,
        };
        let mut tints: Vec<Tint> = maze.grid.row(row).iter().map(plain).collect();
        if self.shows_route {
            match &solution.reached {
                Some(reached) => reached.visit_runs(range.clone(), |run| {
                    tints[run.start - range.start..run.end - range.start].fill(Tint::Reached);
                }),
                None => {
                    for site in solution.route_set().within(range.clone()) {
                        tints[site.index() - range.start] = Tint::Path;
                    }
                }
            }
            let walls = &solution.turns_of_walls;
            let from = walls.partition_point(|(wall, _)| wall.index() < range.start);
            for (wall, _) in walls[from..].iter().take_while(|(wall, _)| wall.index() < range.end) {
                tints[wall.index() - range.start] =
                    if maze.has_prices() { Tint::Demolished } else { Tint::Breach };
            }
        }
        if let Some(level) = maze.level() {
            let from = level.tiles.partition_point(|(site, _)| site.index() < range.start);
            for &(site, symbol) in
                level.tiles[from..].iter().take_while(|(site, _)| site.index() < range.end)
            {
                let tint = &mut tints[site.index() - range.start];
                let is_cut_off =
                    self.shows_route && solution.reached.is_some() && *tint != Tint::Reached;
                *tint = match Tint::of_tile(&level.rules, symbol) {
                    Tint::Costly if *tint == Tint::Path => Tint::Path,
                    Tint::Item if is_cut_off => Tint::Unreachable,
                    own => own,
                };
            }
        }
        let unreached = if self.shows_route && !maze.starts.is_empty() {
            &solution.unreached_goals[..]
        } else {
            &[]
        };
        for (ends, tint) in [
            (&maze.goals[..], Tint::Exit),
            (unreached, Tint::Unreachable),
            (&maze.starts, Tint::Entrance),
        ] {
            let from = ends.partition_point(|end| end.index() < range.start);
            for end in ends[from..].iter().take_while(|end| end.index() < range.end) {
                tints[end.index() - range.start] = tint;
            }
        }
        tints
    }
}
