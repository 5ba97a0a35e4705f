//! Judges a path that someone drew. Any shortest path is right, not only ours.

use super::flood::Flood;
use super::incremental::Tuning;
use super::{Distances, Solution, best_route};
use crate::model::{Grid, Maze, Movement, Overlay, Site, SiteSet, tile};

/// Where a drawn path stops being a shortest one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Staleness {
    /// It does not begin at a best start. This is its first site.
    WrongStart(Site),
    /// It goes on to this site, which lies on no shortest way.
    WrongTurn(Site),
    /// It ends here, short of the goal.
    Ends(Site),
    /// It is whole, and this site is drawn as well.
    Extra(Site),
    /// It does not lead to this item or goal of a level.
    Misses(Site),
    /// It has more or fewer sites than a shortest one, and this is its first. Where it goes wrong is not known.
    OtherLength(Site),
}

impl Staleness {
    pub fn site(self) -> Site {
        let (Self::WrongStart(site)
        | Self::WrongTurn(site)
        | Self::Ends(site)
        | Self::Extra(site)
        | Self::Misses(site)
        | Self::OtherLength(site)) = self;
        site
    }
}

/// What a drawn path amounts to, whatever the best one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Followed {
    MissesStart,
    BreaksOff(Site),
    Branches(Site),
    Whole { steps: usize },
}

/// Proves by counting alone that the path drawn in a large maze is not a shortest one. `None` means
/// that counting does not tell.
pub fn evident_staleness(solution: &Solution, overlay: &Overlay) -> Option<Staleness> {
    let Maze { grid, movement, .. } = &*solution.maze;
    // Between thin walls a path may leave sites blank, so their number proves nothing.
    let is_large = grid.shape.padded_len() >= Tuning::default().fewest_sites;
    if !is_large || *movement != Movement::Walk || grid.has_thin_walls() {
        return None;
    }
    let (first, best) = (overlay.path.iter().next()?, solution.route()?.sites.len());
    let drawn = overlay.path.len();
    if (drawn..=drawn + overlay.symbols.len()).contains(&best) {
        None
    } else {
        Some(Staleness::OtherLength(first))
    }
}

/// Finds where a drawn path goes wrong. It gives `None` if no path is drawn, the maze has no route,
/// or the path is a shortest one.
pub fn staleness(solution: &Solution, overlay: &Overlay) -> Option<Staleness> {
    let (maze, grid) = (&solution.maze, &solution.maze.grid);
    if let Some(level) = maze.level() {
        return if solution.has_route() {
            super::level::staleness(maze, level, overlay)
        } else {
            None
        };
    }
    let best = &solution.route()?.sites;
    let first_drawn = overlay.path.iter().next()?;
    if is_drawn_exactly(overlay, best) {
        return None;
    }
    let carries = |site: Site| carries_path(grid, overlay, site);
    let flood = Flood::complete(grid, &maze.goals);
    let from_goals = flood.marks();
    let Some(&start) =
        maze.starts.iter().find(|&&start| carries(start) && from_goals.is_near(start))
    else {
        return Some(Staleness::WrongStart(first_drawn));
    };

    let downhill = |&site: &Site| {
        let ways = from_goals.closer_neighbours(site);
        (grid.shape.neighbours(site).into_iter().enumerate())
            .filter(|&(way, next)| ways >> way & 1 != 0 && carries(next))
            .map(|(_, next)| next)
            .min_by_key(|&next| !overlay.path.contains(next))
    };
    let walk: Vec<Site> = std::iter::successors(Some(start), downhill).collect();
    let (end, walked) = (walk[walk.len() - 1], SiteSet::from(&walk[..]));
    if !maze.is_goal(end) {
        let onward = grid
            .shape
            .neighbours(end)
            .into_iter()
            .find(|&next| carries(next) && !walked.contains(next));
        return Some(onward.map_or(Staleness::Ends(end), Staleness::WrongTurn));
    }
    if walk.len() > best.len() {
        return Some(Staleness::WrongStart(start));
    }
    overlay.path.iter().find(|&site| !walked.contains(site)).map(Staleness::Extra)
}

pub fn follow_drawn_path(maze: &Maze, overlay: &Overlay) -> Followed {
    // The same maze with a wall wherever the path does not run.
    let mut trail = maze.clone();
    for site in maze.grid.shape.sites().filter(|&site| !carries_path(&maze.grid, overlay, site)) {
        trail.grid.set(site, tile::WALL);
    }
    trail.starts.retain(|&start| trail.grid.is_open(start));
    let Some(route) = best_route(&trail) else {
        let distances = Distances::new(&trail.grid, &trail.starts);
        let reached = trail.grid.shape.sites().filter(|&site| distances.to(site).is_some());
        let furthest = reached.max_by_key(|&site| distances.to(site));
        return furthest.map_or(Followed::MissesStart, Followed::BreaksOff);
    };
    let on_route = SiteSet::from(&route.sites[..]);
    let is_extra = |site: &Site| overlay.path.contains(*site) && !on_route.contains(*site);
    let beside_route = route.sites.iter().flat_map(|&site| trail.grid.shape.neighbours(site));
    match beside_route.chain(overlay.path.iter()).find(is_extra) {
        Some(extra) => Followed::Branches(extra),
        None => Followed::Whole { steps: route.steps },
    }
}

fn is_drawn_exactly(overlay: &Overlay, route: &[Site]) -> bool {
    route.iter().all(|&site| overlay.covers(site))
        && route.iter().filter(|&&site| overlay.path.contains(site)).count() == overlay.path.len()
}

/// Whether a drawn path can pass this site. It passes under markers unseen, and may leave the gaps
/// between thin-walled rooms blank.
pub(super) fn carries_path(grid: &Grid, overlay: &Overlay, site: Site) -> bool {
    let joins_covered_rooms = || {
        grid.shape.neighbours(site).into_iter().filter(|&room| overlay.covers(room)).count() == 2
    };
    overlay.covers(site) || (grid.is_open(site) && !grid.is_cell(site) && joins_covered_rooms())
}
