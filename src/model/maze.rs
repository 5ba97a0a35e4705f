//! A maze: its tiles, its ends, and the rule for moving.

use super::{Grid, Level, Site, Size, TileKind, WallStyle, tile};

/// All that a search depends on. Equal mazes have equal routes, however they were written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    /// The starts, in reading order. An end is always open, except in a faulty demolition problem.
    pub starts: Vec<Site>,
    /// The goals, in reading order. A level with items may have none, and then ends at its last
    /// item.
    pub goals: Vec<Site>,
    /// Walls that become goals when they are opened, in reading order.
    pub latent_goals: Vec<Site>,
    pub grid: Grid,
    pub movement: Movement,
}

/// How one moves through a maze, and so which route is the best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Movement {
    /// A move goes to an open neighbour. The best route has the fewest moves.
    Walk,
    /// Walking is free, and a breakable wall can be crossed straight through at its price. The best
    /// route is the cheapest. There is a price for each site, which is 0 for all but those walls.
    Demolish { prices: Vec<u32> },
    /// Walking, with a level's tiles or diagonal moves. The best route is the shortest that finishes it.
    Level(Box<Level>),
}

/// What stands on a site, with the price of getting through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Open,
    Breakable(u32),
    Solid,
}

impl Maze {
    /// A maze to walk through.
    pub fn new(grid: Grid, starts: Vec<Site>, goals: Vec<Site>) -> Self {
        Self { starts, goals, latent_goals: Vec::new(), grid, movement: Movement::Walk }
    }

    /// An open field with no ends, on which breakable walls can be set.
    pub fn for_demolition(size: Size) -> Self {
        let mut grid = Grid::solid(size.rows, size.columns, WallStyle::Bare);
        for row in 0..size.rows {
            grid.row_mut(row).fill(tile::OPEN);
        }
        let movement = Movement::Demolish { prices: vec![0; grid.shape.padded_len()] };
        Self { movement, ..Self::new(grid, Vec::new(), Vec::new()) }
    }

    pub fn has_both_ends(&self) -> bool {
        let has = |ends: &[Site]| ends.first().is_some_and(|&end| self.grid.is_open(end));
        has(&self.starts) && (has(&self.goals) || self.has_items())
    }

    pub fn level(&self) -> Option<&Level> {
        match &self.movement {
            Movement::Level(level) => Some(level),
            _ => None,
        }
    }

    pub fn has_items(&self) -> bool {
        self.level().is_some_and(|level| level.items().next().is_some())
    }

    /// The symbol of a level's tile.
    pub fn tile_at(&self, site: Site) -> Option<char> {
        self.level()?.symbol_at(site)
    }

    /// Whether a route that goes from one site to the other does so through a portal.
    pub fn is_jump(&self, from: Site, to: Site) -> bool {
        let is_portal =
            self.level().is_some_and(|level| level.kind_at(from) == Some(TileKind::Portal));
        is_portal && self.tile_at(from) == self.tile_at(to)
    }

    pub fn is_diagonal_move(&self, from: Site, to: Site) -> bool {
        !self.grid.shape.neighbours(from).contains(&to) && !self.is_jump(from, to)
    }

    pub fn is_start(&self, site: Site) -> bool {
        self.starts.binary_search(&site).is_ok()
    }

    pub fn is_goal(&self, site: Site) -> bool {
        self.goals.binary_search(&site).is_ok()
    }

    pub fn is_end(&self, site: Site) -> bool {
        self.is_start(site) || self.is_goal(site)
    }

    /// Whether walls have prices, so that routes are compared by cost and not by length.
    pub fn has_prices(&self) -> bool {
        matches!(self.movement, Movement::Demolish { .. })
    }

    /// What it costs to break through a site: 0 for one that is open or solid.
    pub fn price(&self, site: Site) -> u32 {
        match &self.movement {
            Movement::Walk | Movement::Level(_) => 0,
            Movement::Demolish { prices } => prices[site.index()],
        }
    }

    pub fn terrain(&self, site: Site) -> Terrain {
        match self.grid.tile(site) {
            tile::OPEN => Terrain::Open,
            tile::BREAKABLE => Terrain::Breakable(self.price(site)),
            _ => Terrain::Solid,
        }
    }

    /// Sets what stands on a site. In a maze with no prices, a breakable wall becomes a solid one.
    #[inline]
    pub fn set_terrain(&mut self, site: Site, terrain: Terrain) {
        let tile = match (terrain, &mut self.movement) {
            (Terrain::Open, _) => tile::OPEN,
            (Terrain::Breakable(price), Movement::Demolish { prices }) => {
                prices[site.index()] = price;
                tile::BREAKABLE
            }
            _ => tile::WALL,
        };
        self.grid.set(site, tile);
    }

    /// The open sites on opposite sides of `wall`: above and below, then left and right.
    pub fn crossings(&self, wall: Site) -> [Option<(Site, Site)>; 2] {
        let [up, left, right, down] = self.grid.shape.neighbours(wall);
        [(up, down), (left, right)].map(|(one, other)| {
            if self.grid.is_open(one) && self.grid.is_open(other) {
                Some((one, other))
            } else {
                None
            }
        })
    }
}
