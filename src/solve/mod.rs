//! The searches. They see mazes and sites, never text.

mod breach;
mod crossings;
mod demolition;
mod descent;
mod difficulty;
mod distances;
mod drawn_path;
mod flood;
mod incremental;
pub mod level;
mod path_or_tile;
pub mod replay;
mod sectors;
mod shortest;
mod solution;
mod stats;
mod tints;
mod walk;

pub use breach::fewest_walls;
pub use crossings::first_illegal_wall;
pub use demolition::travel_costs;
pub use difficulty::Difficulty;
pub use distances::Distances;
pub use drawn_path::{Followed, Staleness, evident_staleness, follow_drawn_path, staleness};
pub use flood::{nearest_goal, reach};
pub use incremental::Tracker;
pub use path_or_tile::tiles_among_path_symbols;
pub use solution::{Pace, Scope, Solution, best_route, is_undecided};
pub use stats::Stats;
pub use tints::Tints;
#[cfg(test)]
pub use {incremental::Tuning, walk::Outcome};
