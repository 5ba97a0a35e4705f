//! Where a maze's sites stand in its text. Every fix, stroke, hover and path goes through a
//! [`Layout`], so no feature asks for the dialect.

use std::collections::BTreeSet;
use std::io::{self, Write};

use super::Rules;
use crate::finding::Paint;
use crate::model::{Grid, Maze, Overlay, Route, Site, SiteSet, Tint, TintSource, runs};
use crate::text::{Edit, Span};

/// A site with its text.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub site: Site,
    pub span: Span,
}

/// A keystroke that is typed over a maze in draw mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keystroke {
    Symbol(char),
    Backspace,
    Delete,
    Enter,
}

/// What one keystroke does at one cursor.
pub struct TypedOver {
    pub edits: Vec<Edit>,
    /// Where the cursor goes, in the text before the edits.
    pub cursor: usize,
}

/// A solved maze, as a layout needs it to show or draw the route.
#[derive(Clone, Copy)]
pub struct Answer<'a> {
    pub text: &'a str,
    pub maze: &'a Maze,
    pub route: &'a Route,
    pub route_set: &'a SiteSet,
    pub overlay: &'a Overlay,
    pub rules: Rules,
    /// The route is then shown in a spare symbol.
    pub is_path_symbol_taken: bool,
}

pub trait Layout: std::fmt::Debug + Send + Sync {
    /// `None` for a site that the text does not mention.
    fn span_of(&self, text: &str, site: Site) -> Option<Span>;

    /// The site at `offset`, or the next in its row where that is a separator.
    fn slot_at(&self, text: &str, offset: usize) -> Option<Slot>;

    /// The sites whose text meets `span`, in the order of the text.
    fn slots_touching<'a>(
        &'a self,
        text: &'a str,
        span: Span,
    ) -> Box<dyn Iterator<Item = Slot> + 'a>;

    /// Calls `visit` in order for the stretches with tints in the lines that meet `visible`. Each
    /// lies within one line, and comes as its offset and a tint for each of its bytes.
    fn visit_tints(
        &self,
        text: &str,
        visible: Span,
        tints: &dyn TintSource,
        visit: &mut dyn FnMut(usize, &[Tint]),
    );

    /// Writes what `maze solve` prints of a maze that has a route.
    fn write_answer(&self, answer: Answer, out: &mut dyn Write) -> io::Result<()>;

    /// Where the path is a list of moves and is not drawn: the text of each move, with the cell that it leads
    /// to from `start`. A move that runs into a wall leads nowhere.
    fn listed_path(
        &self,
        _text: &str,
        _grid: &Grid,
        _start: Site,
    ) -> Option<Vec<(Span, Option<Site>)>> {
        None
    }

    /// How the text writes a wall and floor, where each is a symbol that the settings can name.
    fn wall_and_floor(&self) -> Option<[String; 2]> {
        None
    }

    /// The symbols of its wall and its plain floor, where it has a symbol for each cell.
    fn palette(&self) -> Option<[char; 2]> {
        None
    }

    /// `None` where the text cannot be painted on.
    fn editor(&self) -> Option<&dyn Editor>;

    /// The span of a site that the text is known to mention.
    fn span(&self, text: &str, site: Site) -> Span {
        self.span_of(text, site).unwrap_or_default()
    }

    /// The span of those of `sites` that stand side by side, from the first on.
    fn span_of_first_run(&self, text: &str, sites: &[Site]) -> Span {
        match runs(sites).next() {
            Some(run) => self.span(text, run[0]).cover(self.span(text, run[run.len() - 1])),
            None => Span::default(),
        }
    }
}

/// The edits that change a maze's text. They come in the order of the text, and touch nothing but the
/// maze's own cells or its path line.
pub trait Editor {
    /// Gives sites new values. `changes` are in reading order.
    fn paint(&self, text: &str, changes: &[(Site, Paint)]) -> Vec<Edit>;

    fn has_room_for_a_path(&self) -> bool {
        true
    }

    fn path_symbol(&self) -> char {
        '.'
    }

    /// A symbol that the maze does not hold, and that a path could be drawn with.
    fn spare_symbol(&self, _text: &str) -> char {
        '~'
    }

    /// Replaces any drawn path by the route.
    fn draw_path(&self, answer: Answer) -> Vec<Edit>;

    fn clear_path(&self, text: &str, overlay: &Overlay) -> Vec<Edit>;

    /// `None` where the keystroke should do what it does in any text.
    fn type_over(
        &self,
        text: &str,
        grid: &Grid,
        cursor: usize,
        keystroke: Keystroke,
    ) -> Option<TypedOver>;

    /// Types `symbol` over each of `sites`, which are in reading order, or else opens them.
    fn fill(&self, text: &str, grid: &Grid, sites: &[Site], symbol: Option<char>) -> Vec<Edit> {
        let paint = if symbol.is_none_or(|symbol| matches!(symbol, ' ' | '0')) {
            Paint::Floor
        } else {
            Paint::Wall
        };
        // Where walls have no text of their own, a selected room stands for the walls around it.
        let around =
            |&site: &Site| if grid.is_cell(site) { grid.shape.neighbours(site) } else { [site; 4] };
        let walls = BTreeSet::from_iter(
            sites.iter().flat_map(around).filter(|&site| grid.is_paintable(site)),
        );
        self.paint(text, &Vec::from_iter(walls.into_iter().map(|wall| (wall, paint))))
    }
}
