//! Works out the tints of a solved maze.

use super::Solution;
use crate::model::{Site, Tint, TintSource, tile};

/// The tints of one maze.
#[derive(Clone, Copy)]
pub struct Tints<'a> {
    pub solution: &'a Solution,
    /// Whether to colour the route. Without it, no tint gives the route away.
    pub shows_route: bool,
}

impl TintSource for Tints<'_> {
    fn is_demolished(&self, site: Site) -> bool {
        self.shows_route && self.solution.turn_of(site).is_some()
    }

    fn of_row(&self, row: usize) -> Vec<Tint> {
        let (solution, maze) = (self.solution, &self.solution.maze);
        let range = maze.grid.shape.row_range(row);
        let plain = |&held: &u8| match held {
            tile::WALL => Tint::Wall,
            tile::BREAKABLE => Tint::Breakable,
            _ => Tint::Floor,
        };
        let mut tints: Vec<Tint> = maze.grid.row(row).iter().map(plain).collect();
        for site in maze.grid.outside.within(range.clone()) {
            tints[site.index() - range.start] = Tint::Floor;
        }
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
                    Tint::Costly | Tint::Ice if *tint == Tint::Path => Tint::Path,
                    Tint::Item if is_cut_off => Tint::Unreachable,
                    own => own,
                };
            }
        }
        for outlook in solution.outlook.iter().filter(|_| self.shows_route) {
            for site in outlook.traps.sites.within(range.clone()) {
                tints[site.index() - range.start] = Tint::Trap;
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
