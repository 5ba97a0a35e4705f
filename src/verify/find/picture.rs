//! A maze as an output shows it, with all that is drawn on its floor.

use super::Output;
use super::tracing;
use crate::detect::Spacing;
use crate::dialect::{Body, Layout};
use crate::model::{Grid, Overlay, Site, SiteSet};
use crate::options::Dialect;
use crate::text::Span;

pub struct Picture {
    pub grid: Grid,
    /// The markers and tiles that it shows, with all its marks as the path.
    pub overlay: Overlay,
    /// The marks by their symbols and colours, where there are several kinds: some may be visited cells.
    pub kinds_of_mark: Vec<SiteSet>,
    /// The cells with a 1, where its rows could as well be a mask of the path.
    pub mask: Option<SiteSet>,
    /// A marker of the start or the goal, where the puzzle does not have it.
    pub moved_marker: Option<Site>,
    pub first_row: Span,
    pub places: Places,
}

/// Where a picture's sites stand in the output.
pub enum Places {
    Traced {
        spacing: Spacing,
        rows: Vec<Span>,
    },
    /// A dialect read it from this part of the output, and found these starts and goals marked.
    Read {
        layout: Box<dyn Layout>,
        part: Span,
        ends: [Vec<Site>; 2],
    },
}

impl Picture {
    pub fn read(body: Body, dialect: Dialect, output: &str, part: Span) -> Self {
        let Body { maze, layout, overlay, .. } = body;
        let sites = Vec::from_iter(maze.grid.shape.row_sites(0));
        let first_row = layout.span_of_first_run(part.of(output), &sites).within(part);
        let has_listed_ends = dialect.rules().has_path_line && !overlay.path.is_empty();
        let mut ends = [maze.starts, maze.goals];
        ends.iter_mut()
            .for_each(|ends| ends.retain(|&end| has_listed_ends || overlay.symbols.contains(end)));
        let places = Places::Read { layout, part, ends };
        Self {
            grid: maze.grid,
            overlay,
            kinds_of_mark: Vec::new(),
            mask: None,
            moved_marker: None,
            first_row,
            places,
        }
    }

    pub fn span(&self, output: &Output, site: Site) -> Span {
        let text = &output.text;
        match &self.places {
            Places::Read { layout, part, .. } => layout.span(part.of(text), site).within(*part),
            Places::Traced { spacing, rows } => {
                let place = self.grid.shape.place(site);
                match tracing::cells(*spacing, output, rows[place.row]).get(place.column) {
                    Some(cell) if cell.trimmed(text).is_empty() => *cell,
                    Some(cell) => cell.trimmed(text),
                    None => Span::empty(rows[place.row].end()),
                }
            }
        }
    }
}
