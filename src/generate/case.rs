//! Changes a new maze so that it catches a careless solver out.

use super::dice::Dice;
use crate::model::{Maze, Site, SiteSet, Terrain, Ties, tile};
use crate::options::Dialect;
use crate::solve::{Distances, best_route, reach, travel_costs};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    NoRoute,
    /// Two different answers are equally good.
    Tie,
    /// The target can be reached with no wall demolished.
    NoCost,
}

impl Case {
    pub const ALL: [Self; 3] = [Self::NoRoute, Self::Tie, Self::NoCost];

    pub fn name(self) -> &'static str {
        match self {
            Self::NoRoute => "no-route",
            Self::Tie => "tie",
            Self::NoCost => "no-cost",
        }
    }

    /// The reason why this case makes no sense in a dialect, if it does not.
    pub(super) fn obstacle_in(self, dialect: Dialect) -> Option<&'static str> {
        let rules = dialect.rules();
        match self {
            _ if rules.has_scenarios => Some("its maps have no ends"),
            Self::NoCost if !rules.solution_file => Some("only demolition has walls with a cost"),
            Self::Tie if !(rules.tiles)().is_empty() => Some("ties are not looked for in a level"),
            _ => None,
        }
    }

    /// Changes the maze into this case. It returns false if that is not possible here, and another
    /// maze must then be tried.
    pub(super) fn plant(self, maze: &mut Maze, dice: &mut Dice) -> bool {
        let planted = match (self, maze.has_prices()) {
            (Self::NoRoute, false) => cut_halfway(maze),
            (Self::NoRoute, true) => cut_diagonally(maze),
            (Self::Tie, false) => open_an_equal_way(maze, dice),
            (Self::Tie, true) => price_an_equal_way(maze, dice),
            (Self::NoCost, _) => open_the_route(maze),
        };
        planted.is_some()
    }
}

/// Walls up the sites that are halfway to the goal and lead on to it. Both ends keep room to search.
fn cut_halfway(maze: &mut Maze) -> Option<()> {
    let distances = Distances::new(&maze.grid, &maze.starts);
    let targets = match maze.level().filter(|_| maze.goals.is_empty()) {
        Some(level) => vec![level.items().max_by_key(|&item| distances.to(item))?],
        None => maze.goals.clone(),
    };
    let whole_way = targets.iter().filter_map(|&target| distances.to(target)).min()?;
    // Between thin walls, the sites at an odd distance are the ones that can be shut.
    let halfway = (whole_way / 2) | 1;
    if halfway >= whole_way {
        return None;
    }
    let mut cut =
        Vec::from_iter(maze.grid.shape.sites().filter(|&site| distances.to(site) == Some(halfway)));
    let mut shut = maze.grid.clone();
    cut.iter().for_each(|&site| shut.set(site, tile::WALL));
    let beyond = reach(&shut, &targets);
    cut.retain(|&site| shut.shape.neighbours(site).into_iter().any(|next| beyond.contains(next)));
    if cut.iter().any(|&site| maze.tile_at(site).is_some()) {
        return None;
    }
    cut.into_iter().for_each(|site| maze.grid.set(site, tile::WALL));
    Some(())
}

/// No move and no demolition gets over a diagonal of solid walls.
fn cut_diagonally(maze: &mut Maze) -> Option<()> {
    let shape = maze.grid.shape;
    let diagonal = |site: Site| shape.place(site).row + shape.place(site).column;
    let halfway = diagonal(*maze.goals.first()?) / 2;
    for site in shape.sites().filter(|&site| diagonal(site) == halfway) {
        maze.set_terrain(site, Terrain::Solid);
    }
    Some(())
}

/// Opens a wall through which the way is exactly as long as the best one.
fn open_an_equal_way(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    let route = best_route(maze)?;
    if matches!(route.ties, Ties::At(_)) {
        return Some(());
    }
    let [from_start, to_goal] =
        [&maze.starts, &maze.goals].map(|ends| Distances::new(&maze.grid, ends));
    let moves_through = |wall: Site| {
        let nearest = |distances: &Distances| {
            maze.grid.shape.neighbours(wall).into_iter().filter_map(|next| distances.to(next)).min()
        };
        Some(nearest(&from_start)? + 2 + nearest(&to_goal)?)
    };
    let is_a_partition = |site: Site| {
        let open_sides =
            maze.grid.shape.neighbours(site).into_iter().filter(|&next| maze.grid.is_open(next));
        open_sides.count() == 2 && maze.crossings(site) != [None, None]
    };
    let walls = Vec::from_iter(maze.grid.shape.sites().filter(|&site| {
        !maze.grid.is_open(site)
            && maze.grid.may_breach(site)
            && maze.latent_goals.binary_search(&site).is_err()
            && is_a_partition(site)
            && moves_through(site) == Some(route.sites.len() - 1)
    }));
    maze.grid.set(dice.choose(walls.into_iter())?, tile::OPEN);
    Some(())
}

/// Gives a wall off the best route the price at which a route through it costs the same.
fn price_an_equal_way(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    let route = best_route(maze)?;
    let (best, on_route) = (route.cost?, SiteSet::from(&route.sites[..]));
    let from_start = travel_costs(maze);
    let to_target = travel_costs(&Maze { starts: maze.goals.clone(), ..maze.clone() });
    let price_for = |wall: Site| {
        let crossings = maze.crossings(wall).into_iter().flatten();
        let both_ways = crossings.flat_map(|(one, other)| [(one, other), (other, one)]);
        let others = both_ways
            .filter_map(|(near, far)| from_start[near.index()].checked_add(to_target[far.index()]));
        u32::try_from(best.checked_sub(others.min()?)?).ok().filter(|&price| price > 0)
    };
    let is_spare = |&site: &Site| {
        matches!(maze.terrain(site), Terrain::Breakable(_)) && !on_route.contains(site)
    };
    let walls = maze.grid.shape.sites().filter(is_spare);
    let priced = Vec::from_iter(walls.filter_map(|wall| Some((wall, price_for(wall)?))));
    let (wall, price) = dice.choose(priced.into_iter())?;
    maze.set_terrain(wall, Terrain::Breakable(price));
    Some(())
}

fn open_the_route(maze: &mut Maze) -> Option<()> {
    for site in best_route(maze)?.sites {
        maze.set_terrain(site, Terrain::Open);
    }
    Some(())
}
