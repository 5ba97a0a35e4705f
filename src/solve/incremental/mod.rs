//! Answers an edit of a large, plain maze without flooding it, and gives the flood's very outcome.
//!
//! The maze is cut into square [`Sectors`], and an edit redoes only those that it touches.
//!
//! - [`Areas`] and [`Sides`] tell what is connected to what, and so whether there is a route.
//! - [`corridors`] find the route where the maze has few loops, however long that route is.
//! - [`bounds`] find it where the maze has many. Its routes are short then.
//!
//! Each keystroke has a budget of work. What does not fit stays due, and the flood answers meanwhile. Work
//! is cancelled only between whole pieces of it, so nothing is ever left half done.

mod bounds;
mod corridors;
mod junctions;

use super::sectors::{Areas, Budget, BySector, Sectors, Sides};
use super::walk::{Outcome, Reached};
use super::{Pace, Scope};
use crate::model::{Maze, Movement, Shape, Site, SiteSet};
use bounds::Bounds;
use corridors::Corridors;

/// The sizes that decide when and how a [`Tracker`] works. Tests make them small.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// A smaller maze is flooded before anyone could notice.
    pub fewest_sites: usize,
    /// By default, one that suits the maze.
    pub sector_side: Option<usize>,
    /// The work that one keystroke may do, as a share of a whole flood's.
    pub budget: f64,
    /// With more junctions than this for each site, corridors are no quicker than a flood.
    pub most_junctions: f64,
}

/// Follows one maze from version to version.
#[derive(Default)]
pub struct Tracker {
    tuning: Tuning,
    kept: Option<Kept>,
}

/// All that is known of the last version, and the work that is due on it.
struct Kept {
    shape: Shape,
    open: SiteSet,
    starts: Vec<Site>,
    goals: Vec<Site>,
    areas: BySector<Areas>,
    router: Router,
}

enum Router {
    Corridors(Corridors),
    Bounds(Bounds),
}

impl Default for Tuning {
    fn default() -> Self {
        Self { fewest_sites: 250_000, sector_side: None, budget: 0.3, most_junctions: 0.025 }
    }
}

impl Tracker {
    #[cfg(test)]
    pub fn with(tuning: Tuning) -> Self {
        Self { tuning, kept: None }
    }

    fn serves(&self, maze: &Maze) -> bool {
        let Shape { rows, columns } = maze.grid.shape;
        let mut ends = maze.starts.iter().chain(&maze.goals);
        maze.movement == Movement::Walk
            && rows * columns >= self.tuning.fewest_sites
            && maze.has_both_ends()
            && ends.all(|&end| maze.grid.is_open(end))
    }

    /// The outcome of a new version of the maze, or `None` if it takes a flood to tell.
    pub fn outcome(&mut self, maze: &Maze, scope: Scope, pace: Pace) -> Option<Outcome> {
        let tuning = self.tuning;
        // A new maze would use up any budget, so its work waits for a pause.
        if !self.serves(maze) || !self.take_in(maze) {
            return None;
        }
        let sites = maze.grid.shape.padded_len();
        let (kept, budget) =
            (self.kept.as_mut()?, &mut Budget((sites as f64 * tuning.budget) as usize));
        kept.update_areas(budget)?;
        let sides = Sides::join(&kept.areas, maze);
        let mut outcome = Outcome::default();
        if maze.goals.iter().any(|&goal| sides.is_near(goal)) {
            kept.update_router(maze, tuning, budget)?;
            outcome.route = Some(match &mut kept.router {
                Router::Corridors(corridors) => corridors.route(maze)?,
                Router::Bounds(bounds) => bounds.route(maze, |goal| sides.is_near(goal), budget)?,
            });
        } else {
            match sides.lone_wall_between(maze, budget) {
                Some(wall) => outcome.walls_in_the_way = vec![wall],
                None if pace == Pace::Quick => outcome.are_walls_due = true,
                None => return None,
            }
        }
        outcome.add_areas(maze, scope, &sides);
        if outcome.route.is_none() {
            outcome.reached = Some(Reached::BySector(sides));
        }
        Some(outcome)
    }

    /// Finishes the work that earlier keystrokes left undone, if the maze that it follows is among
    /// `mazes`.
    pub fn catch_up<'a>(&mut self, mazes: impl IntoIterator<Item = &'a Maze>) {
        let Some(kept) = self.kept.as_mut().filter(|kept| kept.has_work_due()) else { return };
        let is_the_one = |maze: &&Maze| {
            (maze.grid.shape, &maze.starts, &maze.goals) == (kept.shape, &kept.starts, &kept.goals)
                && maze.grid.open_sites().differences(&kept.open).next().is_none()
        };
        if let Some(maze) = mazes.into_iter().find(is_the_one) {
            let budget = &mut Budget(usize::MAX);
            kept.update_areas(budget);
            kept.update_router(maze, self.tuning, budget);
        }
    }

    /// Notes what has changed. Returns false where that is so much that it begins anew.
    fn take_in(&mut self, maze: &Maze) -> bool {
        let (shape, open) = (maze.grid.shape, maze.grid.open_sites());
        if let Some(kept) = self.kept.as_mut().filter(|kept| kept.shape == shape) {
            let most = shape.padded_len() / 8;
            let changed = Vec::from_iter(open.differences(&kept.open).take(most));
            if changed.len() < most {
                kept.open = open;
                kept.note_changes(maze, &changed);
                return true;
            }
        }
        let sectors = Sectors::new(shape, self.tuning.sector_side);
        self.kept = Some(Kept {
            shape,
            open,
            starts: maze.starts.clone(),
            goals: maze.goals.clone(),
            areas: BySector::new(sectors),
            router: Router::Corridors(Corridors::new(sectors)),
        });
        false
    }
}

impl Kept {
    fn note_changes(&mut self, maze: &Maze, changed: &[Site]) {
        changed.iter().for_each(|&site| self.areas.mark_due(site));
        match &mut self.router {
            Router::Corridors(corridors) => {
                changed.iter().for_each(|&site| corridors.note_change(site));
                for (old, new) in [(&self.starts, &maze.starts), (&self.goals, &maze.goals)] {
                    let moved = old.iter().chain(new).filter(|_| old != new);
                    moved.for_each(|&end| corridors.note_change(end));
                }
            }
            Router::Bounds(bounds) if self.starts != maze.starts => *bounds = Bounds::new(maze),
            Router::Bounds(bounds) => bounds.note_changes(&maze.grid, changed),
        }
        self.starts.clone_from(&maze.starts);
        self.goals.clone_from(&maze.goals);
    }

    fn has_work_due(&self) -> bool {
        self.areas.has_work_due()
            || match &self.router {
                Router::Corridors(corridors) => corridors.has_work_due(),
                Router::Bounds(bounds) => bounds.has_work_due(),
            }
    }

    /// Here and below, `None` says that the budget ran out.
    fn update_areas(&mut self, budget: &mut Budget) -> Option<()> {
        while self.areas.redo_one(budget, |sector| Areas::of(sector, &self.open))? {}
        Some(())
    }

    fn update_router(&mut self, maze: &Maze, tuning: Tuning, budget: &mut Budget) -> Option<()> {
        let most_junctions = self.shape.padded_len() as f64 * tuning.most_junctions;
        loop {
            match &mut self.router {
                Router::Bounds(bounds) => return bounds.lower(budget),
                Router::Corridors(corridors) if corridors.junctions() as f64 > most_junctions => {
                    self.router = Router::Bounds(Bounds::new(maze));
                }
                Router::Corridors(corridors) => {
                    if !corridors.redo_one(maze, budget)? {
                        return Some(());
                    }
                }
            }
        }
    }
}
