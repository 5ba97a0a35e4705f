//! The algorithms. They see grids and cells, never text.

mod breach;
mod crossings;
mod demolition;
mod distances;
mod drawn_path;
mod flood;
mod outcome;
mod shortest;
mod stats;

pub use breach::fewest_walls;
pub use crossings::first_illegal_wall;
pub use demolition::{CostOutcome, cheapest, travel_costs};
pub use distances::Distances;
pub use drawn_path::{Followed, Staleness, follow_drawn_path};
pub use flood::{nearest_goal, reach};
pub use outcome::{Outcome, Scope};
pub use shortest::{Fork, Route, shortest};
pub use stats::Stats;
