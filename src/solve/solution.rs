//! All the searches of one maze, in the order that lets them share a flood.

use std::sync::{Arc, OnceLock};

use super::flood::Area;
use super::level::{self, Fate, Outlook, Reach};
use super::walk::{self, Outcome, Reached};
use super::{Difficulty, Distances, Stats, Tracker, breach, demolition};
use crate::model::{Level, Maze, Movement, Route, Site, SiteSet};

/// What to find out beyond the route. Each costs a flood of the whole maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scope {
    pub unreached_goals: bool,
    pub sealed_areas: bool,
}

/// Whether to wait for what only a flood of a large maze can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// That it is blocked, or that its drawn path is out of date, is enough for now.
    Quick,
    /// The walls to open and the place where a drawn path goes wrong are found too.
    Thorough,
}

/// Everything that searching tells of one maze. It depends on the maze and the scope alone.
#[derive(Debug)]
pub struct Solution {
    pub maze: Arc<Maze>,
    pub scope: Scope,
    /// What the starts of a level reach.
    pub level_reach: Option<Reach>,
    /// What is known of the level's states. It is present where some moves cannot be taken back,
    /// unless walls and locks alone make the level impossible.
    pub outlook: Option<Outlook>,
    /// The walls in the way, from the start on: those that the route breaks through, or, where there
    /// is no route, the fewest whose opening gives one. Empty where no walls would do.
    pub walls_in_the_way: Vec<Site>,
    /// There is no route, and at a quick pace the walls in the way were not looked for.
    pub are_walls_due: bool,
    /// The sites that the starts reach, if there is no route.
    pub reached: Option<Reached>,
    pub unreached_goals: Vec<Site>,
    pub sealed_areas: Vec<Area>,
    /// Each wall in the way with its turn, counted from 1, in reading order.
    pub(super) turns_of_walls: Vec<(Site, usize)>,
    /// A level's route may take a second to find, so it waits until someone asks for it.
    route: OnceLock<Option<Route>>,
    route_set: OnceLock<SiteSet>,
    from_starts: OnceLock<Distances>,
    from_goals: OnceLock<Distances>,
    stats: OnceLock<Stats>,
}

/// The route of a maze's [`Solution`], without the work of explaining it.
pub fn best_route(maze: &Maze) -> Option<Route> {
    match &maze.movement {
        Movement::Walk => walk::best_route(maze),
        Movement::Demolish { .. } => demolition::cheapest(maze),
        Movement::Level(rules) => level::best_route(maze, rules),
    }
}

/// The same as [`Solution::is_undecided`], for a maze that has no solution yet.
pub fn is_undecided(maze: &Maze) -> bool {
    maze.level().is_some() && Solution::of(maze.clone().into(), Scope::default()).is_undecided()
}

impl Scope {
    /// Whether a maze that has a route must be searched beyond it.
    pub(super) fn looks_past_the_route(self, maze: &Maze) -> bool {
        self.sealed_areas || (self.unreached_goals && maze.goals.len() > 1)
    }
}

impl Solution {
    pub fn of(maze: Arc<Maze>, scope: Scope) -> Self {
        Self::with_walk(maze, scope, |maze| Outcome::of(maze, scope))
    }

    /// Gives the same as [`Solution::of`], and sooner if `tracker` has seen an earlier version of
    /// the maze.
    pub fn tracked(maze: Arc<Maze>, scope: Scope, pace: Pace, tracker: &mut Tracker) -> Self {
        Self::with_walk(maze, scope, |maze| {
            tracker.outcome(maze, scope, pace).unwrap_or_else(|| Outcome::of(maze, scope))
        })
    }

    fn with_walk(maze: Arc<Maze>, scope: Scope, walk: impl FnOnce(&Maze) -> Outcome) -> Self {
        let mut solution = Self {
            maze,
            scope,
            level_reach: None,
            outlook: None,
            route: OnceLock::new(),
            walls_in_the_way: Vec::new(),
            are_walls_due: false,
            reached: None,
            unreached_goals: Vec::new(),
            sealed_areas: Vec::new(),
            turns_of_walls: Vec::new(),
            route_set: OnceLock::new(),
            from_starts: OnceLock::new(),
            from_goals: OnceLock::new(),
            stats: OnceLock::new(),
        };
        match &solution.maze.clone().movement {
            Movement::Walk => solution.take(walk(&solution.maze)),
            Movement::Level(level) => solution.flood_level(level),
            Movement::Demolish { .. } => {
                let sites = solution.route_sites().iter().copied();
                solution.walls_in_the_way =
                    sites.filter(|&site| !solution.maze.grid.is_open(site)).collect();
            }
        }
        solution.turns_of_walls = solution.walls_in_the_way.iter().copied().zip(1..).collect();
        solution.turns_of_walls.sort_unstable();
        solution
    }

    fn take(&mut self, outcome: Outcome) {
        self.route = OnceLock::from(outcome.route);
        self.walls_in_the_way = outcome.walls_in_the_way;
        self.are_walls_due = outcome.are_walls_due;
        self.reached = outcome.reached;
        self.unreached_goals = outcome.unreached_goals;
        self.sealed_areas = outcome.sealed_areas;
    }

    fn flood_level(&mut self, level: &Level) {
        let (maze, reach) = (&*self.maze, Reach::of(&self.maze, level));
        self.outlook =
            (reach.can_finish && level.has_moves_of_no_return()).then(|| Outlook::of(maze, level));
        let exact = self.outlook.as_ref().filter(|outlook| outlook.is_complete);
        let sites = exact.map_or(&reach.sites, |outlook| &outlook.reached);
        self.unreached_goals.extend(maze.goals.iter().filter(|&&goal| !sites.contains(goal)));
        if maze.has_both_ends()
            && exact.map_or(!reach.can_finish, |outlook| outlook.fate == Fate::Lost)
        {
            self.reached = Some(Reached::Set(sites.clone()));
        }
        self.level_reach = Some(reach);
        if maze.has_both_ends()
            && self.outlook.is_none()
            && !maze.goals.is_empty()
            && self.unreached_goals.len() == maze.goals.len()
        {
            self.walls_in_the_way = self.fewest_walls_to(&maze.goals).unwrap_or_default();
        }
    }

    /// The fewest walls that part the starts from these sites, which are in reading order. Doors are no walls.
    pub fn fewest_walls_to(&self, targets: &[Site]) -> Option<Vec<Site>> {
        let Some(level) = self.maze.level() else {
            return breach::fewest_walls(&self.maze.grid, &self.maze.starts, targets);
        };
        let [near, far] = [&self.maze.starts[..], targets]
            .map(|sites| level::with_portals(&self.maze, level, sites));
        breach::fewest_walls(&self.maze.grid, &near, &far)
    }

    pub fn route(&self) -> Option<&Route> {
        let search = || match self.maze.level().zip(self.outlook.as_ref()) {
            Some((level, outlook)) => level::best_route_by(&self.maze, level, outlook),
            None => best_route(&self.maze),
        };
        self.route.get_or_init(search).as_ref()
    }

    /// Whether the maze has a route. This never starts a search.
    pub fn has_route(&self) -> bool {
        match (&self.outlook, &self.level_reach) {
            (Some(outlook), _) => outlook.fate == Fate::CanWin,
            (None, Some(reach)) => reach.can_finish,
            (None, None) => self.route().is_some(),
        }
    }

    /// Whether it is a level with too many states to tell whether it has a route.
    pub fn is_undecided(&self) -> bool {
        self.outlook.as_ref().is_some_and(|outlook| outlook.fate == Fate::NotProven)
    }

    /// The words to show in the place of the steps where there is no route: "no route" or "not
    /// proven".
    pub fn lack_of_route(&self) -> String {
        if self.is_undecided() { "not proven" } else { "no route" }.to_owned()
    }

    /// Whether asking for the route would run a search.
    pub fn is_route_due(&self) -> bool {
        self.route.get().is_none()
    }

    /// Empty where there is no route.
    pub fn route_sites(&self) -> &[Site] {
        self.route().map_or(&[], |route| &route.sites)
    }

    pub fn steps(&self) -> Option<usize> {
        self.route().map(|route| route.steps)
    }

    pub fn cost(&self) -> Option<u64> {
        if self.maze.has_prices() { self.route()?.cost } else { None }
    }

    pub fn route_set(&self) -> &SiteSet {
        self.route_set.get_or_init(|| SiteSet::from(self.route_sites()))
    }

    /// Which of the walls in the way this is, counted from 1.
    pub fn turn_of(&self, wall: Site) -> Option<usize> {
        let at = self.turns_of_walls.binary_search_by_key(&wall, |&(site, _)| site).ok()?;
        Some(self.turns_of_walls[at].1)
    }

    /// Distances take 4 bytes a site, so each is worked out only on request.
    pub fn distances_from_starts(&self) -> &Distances {
        self.from_starts.get_or_init(|| Distances::new(&self.maze.grid, &self.maze.starts))
    }

    pub fn distances_to_goals(&self) -> &Distances {
        self.from_goals.get_or_init(|| Distances::new(&self.maze.grid, &self.maze.goals))
    }

    /// `None` where walls can be broken, or tiles change what a passage is worth.
    pub fn stats(&self) -> Option<&Stats> {
        if self.maze.movement != Movement::Walk {
            return None;
        }
        Some(self.stats.get_or_init(|| Stats::of(&self.maze, self.route_sites())))
    }

    /// `None` where there is no route, or the maze has tiles or costs. It may take many searches' time.
    pub fn difficulty(&self) -> Option<Difficulty> {
        let route = self.route().filter(|_| self.maze.movement == Movement::Walk)?;
        Some(Difficulty::of(&self.maze, route))
    }
}
