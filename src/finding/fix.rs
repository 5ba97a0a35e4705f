//! What would fix a finding.

use crate::model::Site;
use crate::text::Edit;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub title: String,
    pub change: Change,
}

/// What a fix or an action does. It becomes edits only when it is chosen, as most never are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// A plain edit of the text. It does not depend on how the maze was read, so even an invalid
    /// maze may offer it.
    Text(Edit),
    Paint(Vec<(Site, Paint)>),
    DrawPath,
    ClearPath,
    /// Turns the region of this cell into walls.
    Fill(Site),
    /// Opens the fewest walls between the start and this cell.
    Connect(Site),
    /// Opens one of these walls, the best first, where it connects to the other end.
    OpenEnd(Vec<Site>),
    /// Puts this marker as far from the other end as a route goes.
    PlaceMarker(char),
}

/// A value to give a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Wall,
    Floor,
    Path,
    Symbol(char),
}
