//! One model of a maze and of a route, for every dialect. Nothing here knows about text.

mod direction;
mod grid;
mod ground;
mod groups;
mod kept_lines;
mod level;
mod mask;
mod maze;
mod overlay;
mod place;
mod route;
mod shape;
mod site;
mod site_bytes;
mod site_set;
mod tint;

pub use direction::Direction;
pub use grid::{Grid, WallStyle, tile};
pub use ground::{GROUND_RULES, Ground};
pub use groups::Groups;
pub use kept_lines::KeptLines;
pub use level::{Level, TileKind, TileRules};
pub use mask::Mask;
pub use maze::{Maze, Movement, Terrain};
pub use overlay::Overlay;
pub use place::{Place, Size};
pub use route::{Fork, Route, Ties, Tour};
pub use shape::Shape;
pub use site::{Site, runs, turns};
pub use site_bytes::SiteBytes;
pub use site_set::SiteSet;
pub use tint::{Tint, TintSource};
