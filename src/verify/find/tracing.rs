//! Recognises a maze of the puzzle in a program's output, by laying the one over the other.
//!
//! The puzzle says where the walls are, so the output needs no legend. Whatever is new on the floor is
//! a mark, in any symbol or colour, and the rows may be spaced or the walls spelled in another way.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Output;
use super::picture::{Picture, Places};
use crate::detect::Spacing;
use crate::model::{Grid, Overlay, Site, SiteSet, tile};
use crate::text::{Span, is_separator};
use crate::verify::puzzle::Question;

/// So many kinds of mark are told apart.
const MOST_KINDS: usize = 12;

/// The cells of a line of the output, without the brackets round it and the blank cells at its end.
pub fn cells(spacing: Spacing, output: &Output, line: Span) -> Vec<Span> {
    let text = &output.text;
    let is_outside = |symbol: char| {
        spacing == Spacing::Words && (is_separator(symbol) || "[]{}".contains(symbol))
    };
    let content = output.trim_end(line).of(text).trim_end_matches(is_outside);
    let start = content.len() - content.trim_start_matches(is_outside).len();
    spacing
        .slots(text, Span::new(start, content.len()).within(line))
        .map(|(cell, _)| cell)
        .collect()
}

/// A maze of the puzzle, with the symbols that its text has.
pub struct Template<'a> {
    text: &'a str,
    pub question: Rc<Question>,
    /// Those that its rows may have in the output.
    spacings: Vec<Spacing>,
    /// How the wall and the floor are spelled. Thin walls have no choice.
    spellings: Option<[String; 2]>,
}

/// A picture that was found.
pub struct Tracing {
    pub picture: Picture,
    /// How many lines of the output it takes.
    pub lines: usize,
    /// The walls and markers that differ from the template's.
    pub differences: usize,
}

impl<'a> Template<'a> {
    /// `None` where the dialect has no line of text for each row of walls.
    pub fn of(text: &'a str, question: Rc<Question>) -> Option<Self> {
        let model = &question.model;
        let spellings = model.layout.wall_and_floor();
        let spacings = if spellings.is_some() {
            vec![Spacing::Packed, Spacing::Doubled, Spacing::Alternate, Spacing::Words]
        } else if question.dialect.rules().is_ruled {
            let wall = model.layout.span(text, model.grid().shape.checked_site(0, 1)?);
            vec![Spacing::Ruled(wall.of(text).chars().count().max(1))]
        } else {
            return None;
        };
        Some(Self { text, question, spacings, spellings })
    }

    /// Looks for the maze's picture at the start of `lines`, and gives the closest match.
    pub fn trace(&self, output: &Output, lines: &[Span]) -> Option<Tracing> {
        let tracings = self.spacings.iter().filter_map(|&spacing| {
            let (rows, taken) = self.rows(spacing, output, lines)?;
            let mask = self.mask(spacing, output, &rows);
            let (mut picture, differences) = match (self.compare(spacing, output, &rows), &mask) {
                (Some(compared), _) => compared,
                (None, Some(_)) => (self.blank_picture(spacing, rows), 1),
                (None, None) => return None,
            };
            picture.mask = mask;
            Some(Tracing { picture, lines: taken, differences })
        });
        // A wrong spacing leaves separators on the floor, where they would pass for a path.
        tracings.min_by_key(|tracing| (tracing.differences, tracing.picture.overlay.path.len()))
    }

    /// The lines that would be the maze's rows, if each has the right number of cells.
    fn rows(&self, spacing: Spacing, whole: &Output, lines: &[Span]) -> Option<(Vec<Span>, usize)> {
        let output = &whole.text;
        let grid = self.question.model.grid();
        let spaces = |line: &Span| line.of(output).chars().position(|symbol| symbol != ' ');
        let indent =
            lines.iter().take(grid.shape.rows.min(9)).filter_map(spaces).min().unwrap_or(0);
        let (mut rows, mut taken) = (Vec::new(), 0);
        while rows.len() < grid.shape.rows {
            let mut line = *lines.get(taken)?;
            taken += 1;
            let last_wall = grid.row(rows.len())[..grid.usual_width]
                .iter()
                .rposition(|&held| held == tile::WALL);
            let widths = last_wall.unwrap_or(0)..=grid.shape.columns;
            let is_blank = line.trimmed(output).is_empty();
            // A program that prints lines with their own line ends doubles them.
            if is_blank
                && last_wall.is_some()
                && !rows.is_empty()
                && !lines[taken - 2].trimmed(output).is_empty()
            {
                continue;
            }
            if rows.is_empty()
                && let Some(end) = end_of_prompt(line.of(output))
            {
                line = Span::new(line.start() + end, line.end());
            }
            let unindented =
                line.of(output).char_indices().nth(indent).map_or(line.len(), |(at, _)| at);
            line = Span::new(line.start() + unindented, line.end());
            if !widths.contains(&cells(spacing, whole, line).len())
                || (is_blank && last_wall.is_some())
            {
                return None;
            }
            rows.push(line);
        }
        Some((rows, taken))
    }

    /// The cells with a 1, if the rows are all 0 and 1 and nearly every 1 stands on floor. It may be the other way round.
    fn mask(&self, spacing: Spacing, output: &Output, rows: &[Span]) -> Option<SiteSet> {
        let grid = self.question.model.grid();
        let mut by_digit = [SiteSet::default(), SiteSet::default()];
        for (row, &line) in rows.iter().enumerate().filter(|_| !grid.has_thin_walls()) {
            let cells = cells(spacing, output, line);
            for (column, site) in grid.shape.row_sites(row).enumerate() {
                match cells.get(column)?.of(&output.text).trim() {
                    "1" | "true" | "True" => by_digit[1].insert(site),
                    "0" | "false" | "False" => by_digit[0].insert(site),
                    _ => return None,
                };
            }
        }
        let is_on_floor = |cells: &SiteSet| {
            4 * cells.iter().filter(|&site| !grid.is_open(site)).count() <= cells.len()
        };
        by_digit.into_iter().rev().find(is_on_floor).filter(|_| !grid.has_thin_walls())
    }

    /// A picture in which nothing is known of the walls.
    fn blank_picture(&self, spacing: Spacing, rows: Vec<Span>) -> Picture {
        let shape = self.question.model.grid().shape;
        Picture {
            grid: Grid::solid(shape.rows, shape.columns, self.question.model.grid().style),
            overlay: Overlay::default(),
            kinds_of_mark: Vec::new(),
            mask: None,
            moved_marker: None,
            first_row: rows[0],
            places: Places::Traced { spacing, rows },
        }
    }

    /// `None` where too much differs for it to be this maze.
    fn compare(
        &self,
        spacing: Spacing,
        output: &Output,
        rows: &[Span],
    ) -> Option<(Picture, usize)> {
        let (model, shape) = (&self.question.model, self.question.model.grid().shape);
        // The symbol and the colour of each cell of a row.
        let cells_of = |row: usize| {
            let look = |cell: Span| (cell.of(&output.text).trim(), output.colour_at(cell.start()));
            let mut looks = Vec::from_iter(cells(spacing, output, rows[row]).into_iter().map(look));
            looks.resize(shape.columns, ("", 0));
            looks
        };
        let symbols_of =
            |row: usize| Vec::from_iter(cells_of(row).into_iter().map(|(symbol, _)| symbol));
        let mut kinds: BTreeMap<(&str, u32), SiteSet> = BTreeMap::new();
        let [wall, floor] = self.spellings_in(symbols_of)?;
        let markers = self.markers();
        let (mut grid, mut overlay, mut moved_marker) =
            (model.grid().clone(), Overlay::default(), None);
        let mut differences = 0;
        for row in 0..shape.rows {
            let differences_above = differences;
            for ((site, own), (theirs, colour)) in
                shape.row_sites(row).zip(self.symbols_of(row)).zip(cells_of(row))
            {
                let was_open = model.grid().is_open(site);
                let is_open = match self.spellings {
                    _ if theirs == own && (was_open || self.is_own_wall(wall)) => was_open,
                    Some(_) => theirs != wall,
                    None => {
                        grid.is_cell(site)
                            || (grid.is_paintable(site) && !theirs.contains(['-', '|']))
                    }
                };
                if is_open != was_open {
                    grid.set(site, if is_open { tile::OPEN } else { tile::WALL });
                    differences += 1;
                }
                if !is_open || (theirs.is_empty() && colour == 0) {
                    continue;
                }
                if theirs == own && model.overlay.symbols.contains(site) {
                    overlay.symbols.insert(site);
                } else if markers.contains(&theirs) {
                    moved_marker.get_or_insert(site);
                    differences += 1;
                } else if (theirs != own && theirs != floor)
                    || colour != 0
                    || (theirs == own && model.overlay.path.contains(site))
                {
                    // A sentence may have as many words as an open row has cells.
                    if is_word(theirs) && !is_word(floor) {
                        return None;
                    }
                    overlay.path.insert(site);
                    // Each kind takes as much memory as the maze, so the rarest share one.
                    let look = if kinds.len() < MOST_KINDS || kinds.contains_key(&(theirs, colour))
                    {
                        (theirs, colour)
                    } else {
                        ("", 0)
                    };
                    kinds.entry(look).or_default().insert(site);
                }
            }
            let most_in_all = (shape.rows * shape.columns / 8).max(1);
            if differences - differences_above > (shape.columns / 3).max(1)
                || differences > most_in_all
            {
                return None;
            }
        }
        let kinds_of_mark =
            if kinds.len() > 1 { kinds.into_values().collect() } else { Vec::new() };
        Some((
            Picture {
                grid,
                overlay,
                kinds_of_mark,
                moved_marker,
                ..self.blank_picture(spacing, rows.to_vec())
            },
            differences,
        ))
    }

    /// How the output spells the wall and the floor, judged by its first rows.
    fn spellings_in<'o>(
        &'o self,
        symbols_of: impl Fn(usize) -> Vec<&'o str>,
    ) -> Option<[&'o str; 2]> {
        const SAMPLED_ROWS: usize = 9;
        let Some([own_wall, own_floor]) = &self.spellings else { return Some(["", ""]) };
        let grid = self.question.model.grid();
        let (mut on_walls, mut on_floor) =
            (BTreeMap::<&str, usize>::new(), BTreeMap::<&str, usize>::new());
        for row in 0..grid.shape.rows.min(SAMPLED_ROWS) {
            for (site, symbol) in grid.shape.row_sites(row).zip(symbols_of(row)) {
                *if grid.is_open(site) { &mut on_floor } else { &mut on_walls }
                    .entry(symbol)
                    .or_default() += 1;
            }
        }
        let commonest = on_walls.iter().max_by_key(|&(_, count)| count).map(|(&symbol, _)| symbol);
        match commonest.filter(|_| !on_walls.contains_key(own_wall.as_str())) {
            None => Some([own_wall, own_floor]),
            Some(wall) if wall.is_empty() || wall == own_floor => None,
            Some(wall)
                if on_floor.contains_key("") || on_floor.contains_key(own_floor.as_str()) =>
            {
                Some([wall, own_floor])
            }
            Some(wall) => Some([wall, "."]),
        }
    }

    fn is_own_wall(&self, wall: &str) -> bool {
        self.spellings.as_ref().is_none_or(|[own, _]| own == wall)
    }

    /// The symbols that mark the puzzle's ends.
    fn markers(&self) -> Vec<&'a str> {
        let (maze, layout) = (self.question.model.maze(), &self.question.model.layout);
        let is_marked = |end: &&Site| self.question.model.overlay.symbols.contains(**end);
        let ends =
            [&maze.starts, &maze.goals].into_iter().filter_map(|ends| ends.iter().find(is_marked));
        ends.map(|&end| layout.span(self.text, end).of(self.text).trim()).collect()
    }

    fn symbols_of(&self, row: usize) -> Vec<&'a str> {
        let (shape, layout) = (self.question.model.grid().shape, &self.question.model.layout);
        let [first, last] =
            [0, shape.columns - 1].map(|column| layout.span(self.text, shape.site(row, column)));
        let slots = layout.slots_touching(self.text, first.cover(last));
        let in_row = slots.filter(|slot| shape.row_range(row).contains(&slot.site.index()));
        let mut symbols = Vec::from_iter(in_row.map(|slot| slot.span.of(self.text).trim()));
        symbols.resize(shape.columns, "");
        symbols
    }
}

fn is_word(symbol: &str) -> bool {
    symbol.chars().filter(|letter| letter.is_alphabetic()).count() > 2
}

/// A prompt gets no line end when its reply is piped in, so the first row may follow on its line.
fn end_of_prompt(line: &str) -> Option<usize> {
    let end = line.rfind([':', '?'])? + 1;
    let is_words = line[..end].chars().filter(|symbol| symbol.is_alphabetic()).count() * 2 > end;
    if is_words { Some(end + usize::from(line[end..].starts_with(' '))) } else { None }
}
