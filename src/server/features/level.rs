//! The part of a preview that only a level has. A cell is an index in reading order.

use serde::Serialize;

use crate::ide::{MazeAnalysis, level};
use crate::model::{Site, TileKind, Tint};
use crate::render::Scene;

/// Past this, tiles keep their colour and lose their symbol, and the route loses its line.
const MOST_CELLS: usize = 200_000;

#[derive(Serialize)]
pub struct LevelPicture {
    /// Each with its symbol. The palette says how that is shown.
    tiles: Vec<(usize, char)>,
    route: Vec<usize>,
    /// The steps after which the route picks something up.
    stops: Vec<usize>,
    /// The steps that go through a portal.
    jumps: Vec<usize>,
    palette: Vec<Entry>,
    #[serde(rename = "hasTrap")]
    has_trap: bool,
}

#[derive(Serialize)]
struct Entry {
    symbol: char,
    label: String,
    name: String,
    tint: u8,
}

impl LevelPicture {
    /// `None` for a maze that has no tiles, and no setting that names any.
    pub fn of(maze: &MazeAnalysis, scene: &Scene) -> Option<Self> {
        let rules = maze.tile_rules();
        if scene.maze.has_prices()
            || scene.maze.grid.has_thin_walls()
            || (rules.is_empty() && scene.maze.level().is_none())
        {
            return None;
        }
        let cell = |site: Site| scene.shape.rank(site);
        let tiles = scene.maze.level().map_or(&[][..], |level| &level.tiles);
        let route = if scene.route.len() <= MOST_CELLS { scene.route } else { &[] };
        let entry = |symbol: char| {
            let name = match rules.kind_of(symbol)? {
                TileKind::Costly(cost) => format!("Costs {cost}"),
                kind => level::name_of(kind),
            };
            Some(Entry {
                symbol,
                label: rules.label(symbol),
                name,
                tint: Tint::of_tile(&rules, symbol) as u8,
            })
        };
        let mut symbols = Vec::from_iter(rules.symbols());
        symbols.sort_by_key(|&symbol| {
            (rules.pair_of(symbol), rules.kind_of(symbol) == Some(TileKind::Door))
        });
        Some(Self {
            tiles: tiles
                .iter()
                .take(MOST_CELLS)
                .map(|&(site, symbol)| (cell(site), symbol))
                .collect(),
            route: route.iter().map(|&site| cell(site)).collect(),
            stops: if route.is_empty() { Vec::new() } else { scene.stops.to_vec() },
            jumps: (1..route.len())
                .filter(|&step| scene.maze.is_jump(route[step - 1], route[step]))
                .collect(),
            has_trap: maze
                .trusted()
                .and_then(|model| model.solution.outlook.as_ref())
                .is_some_and(|outlook| !outlook.traps.moves.is_empty()),
            palette: symbols.into_iter().filter_map(entry).collect(),
        })
    }
}
