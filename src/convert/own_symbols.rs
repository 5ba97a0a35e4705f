//! Writes a plan with the symbols, the separators and the header that its source has.

use std::collections::BTreeMap;

use super::Refusal;
use super::plan::{Cell, Motion, Plan};
use crate::model::{Place, Shape, Site, WallStyle};
use crate::text::{self, Edit, Span};

/// A turn replaces each of these symbols by the next in its group, and a mirror swaps each pair.
const TURNED: [&str; 10] =
    ["-|", "/\\", "─│", "═║", "┌┐┘└", "├┬┤┴", "╔╗╝╚", "╠╦╣╩", "╴╵╶╷", "▀▐▄▌"];
const MIRRORED: [&str; 9] = ["/\\", "┌┐", "└┘", "├┤", "╔╗", "╚╝", "╠╣", "╴╶", "▌▐"];

const STALE_NUMBERS: &str = "the numbers above this maze would no longer be true";

/// The parities of a site's row and column where walls are thin, and whether it is open.
type Kind = ([usize; 2], bool);

/// The text of the source's sites.
struct Spellings<'a> {
    plan: &'a Plan<'a>,
    /// By row. A row may lack its last sites.
    spans: Vec<Vec<Span>>,
    /// How most sites of each kind are written.
    usual: BTreeMap<Kind, &'a str>,
}

/// Whether the source's own symbols can be reused. That needs text for each of its sites, row by
/// row.
pub fn can_be_kept(plan: &Plan) -> bool {
    plan.model.layout.wall_and_floor().is_some() || plan.source.dialect.rules().is_ruled
}

/// Whether the lines of the source hold words that are no part of the maze.
pub fn has_notes(plan: &Plan) -> bool {
    let (text, span) = (plan.text, plan.source.span);
    let line_start = text::line_start(text, span.start()).max(text::content_start(text));
    let is_margin = |part: &str| part.chars().all(|symbol| symbol.is_whitespace() || symbol == '>');
    if !is_margin(&text[line_start..span.start()])
        || !is_margin(&text[span.end()..text::line_end(text, span.end())])
    {
        return true;
    }
    let cells = Vec::from_iter(plan.model.layout.slots_touching(text, span).map(|slot| slot.span));
    let (Some(first), Some(last)) = (cells.first(), cells.last()) else { return false };
    let lines = Span::new(text::line_start(text, first.start()), text::line_end(text, last.end()));
    let is_in_a_cell = |at: usize| {
        cells[..cells.partition_point(|cell| cell.start() <= at)]
            .last()
            .is_some_and(|cell| at < cell.end())
    };
    lines
        .of(text)
        .match_indices(char::is_alphabetic)
        .any(|(at, _)| !is_in_a_cell(lines.start() + at))
}

/// Whether a note beside a row was read as cells of it: a symbol with no meaning, left or right of all walls.
fn has_notes_among_its_cells(plan: &Plan) -> bool {
    let (model, grid) = (plan.model, plan.model.grid());
    let is_wall =
        |site: &Site| !grid.is_open(*site) && !model.layout.span(plan.text, *site).is_empty();
    let is_a_note = |site: Site| {
        let Place { row, column } = grid.shape.place(site);
        let is_beyond = |side: &mut dyn Iterator<Item = usize>| {
            !side.map(|column| grid.shape.site(row, column)).any(|site| is_wall(&site))
        };
        let is_walled_in = grid.style == WallStyle::Bare
            || (!is_beyond(&mut (0..column).rev())
                && !is_beyond(&mut (column..grid.shape.columns)));
        (column >= grid.usual_width || !is_walled_in)
            && model.holds_something(plan.text, site)
            && !model.maze().is_end(site)
            && model.maze().tile_at(site).is_none()
    };
    model.overlay.symbols.iter().any(is_a_note)
}

/// Replaces the source's header and cells. `marks_ends` gives a marker to each end that is a bare gap.
pub fn write(plan: &Plan, marks_ends: bool) -> Result<Edit, Refusal> {
    let (spellings, text) = (Spellings::of(plan), plan.text);
    let mut cells = spellings.spans.iter().flatten();
    let (Some(&first), Some(&last)) = (cells.clone().next(), cells.next_back()) else {
        return Err("this maze has no cells".to_owned());
    };
    if has_notes_among_its_cells(plan) {
        return Err("what stands beyond this maze's outer wall would move with it".to_owned());
    }
    let above = Span::new(plan.source.span.start().min(first.start()), first.start());
    let mut new = match plan.source.region.literal {
        Some(_) => above.of(text).to_owned(),
        None => with_size(above.of(text), plan.model.grid().shape, plan.shape())?,
    };
    let is_whole = spellings.spans.iter().all(|row| row.len() == plan.model.grid().shape.columns);
    // Where every cell has a place to go to, all that stands between the cells can stay.
    let usual_joints =
        if is_whole && plan.keeps_size() { None } else { Some(spellings.usual_joints()?) };
    let mut joints = spellings.joints();
    for (row, cells) in plan.rows.iter().enumerate() {
        crate::cancel::check();
        for (column, &cell) in cells.iter().enumerate() {
            if row + column > 0 {
                new += match usual_joints {
                    Some(usual) => usual[usize::from(column == 0)],
                    None => joints.next().map_or("", |(_, joint)| joint),
                };
            }
            spellings.push(cell, Place { row, column }, marks_ends, &mut new);
        }
    }
    Ok(Edit::new(above.cover(last), new))
}

/// A header with the new size in the place of the old.
fn with_size(header: &str, old: Shape, new: Shape) -> Result<String, Refusal> {
    let pieces = header.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let mut pieces =
        Vec::from_iter(pieces.map(|piece| String::from_utf8_lossy(piece).into_owned()));
    let numbers = Vec::from_iter(pieces.iter().filter_map(|piece| piece.parse::<usize>().ok()));
    let replacements = match numbers[..] {
        [] => Vec::new(),
        [_] | [_, _] if old == new => return Ok(header.to_owned()),
        // A number that is not the maze's size, such as a year, is its title.
        [only] if ![old.rows, old.columns, old.rows / 2, old.columns / 2].contains(&only) => {
            Vec::new()
        }
        [only] if only != old.rows && only != old.columns => return Err(STALE_NUMBERS.to_owned()),
        [only] if old.rows != old.columns => {
            vec![if only == old.rows { new.rows } else { new.columns }.to_string()]
        }
        [_] if new.rows == new.columns => vec![new.rows.to_string()],
        [_] => vec![format!("{} {}", new.rows, new.columns)],
        [rows, columns] if (rows, columns) == (old.rows, old.columns) => {
            vec![new.rows.to_string(), new.columns.to_string()]
        }
        [columns, rows] if (rows, columns) == (old.rows, old.columns) => {
            vec![new.columns.to_string(), new.rows.to_string()]
        }
        _ => return Err(STALE_NUMBERS.to_owned()),
    };
    for (piece, replacement) in
        pieces.iter_mut().filter(|piece| piece.parse::<usize>().is_ok()).zip(replacements)
    {
        *piece = replacement;
    }
    Ok(pieces.concat())
}

impl<'a> Spellings<'a> {
    fn of(plan: &'a Plan<'a>) -> Self {
        let (text, model, grid) = (plan.text, plan.model, plan.model.grid());
        let mut spans = vec![Vec::new(); grid.shape.rows];
        let mut counts: BTreeMap<(Kind, &str), usize> = BTreeMap::new();
        for slot in model.layout.slots_touching(text, plan.source.span) {
            let place = grid.shape.place(slot.site);
            spans[place.row].push(slot.span);
            if !model.overlay.covers(slot.site) {
                *counts
                    .entry((kind_of(plan, place, grid.is_open(slot.site)), slot.span.of(text)))
                    .or_default() += 1;
            }
        }
        let mut by_count = Vec::from_iter(counts);
        by_count.sort_by_key(|&(_, count)| count);
        Self { plan, spans, usual: by_count.into_iter().map(|(spelled, _)| spelled).collect() }
    }

    /// What stands before each cell but the first, and whether that cell begins a row.
    fn joints(&self) -> impl Iterator<Item = (bool, &'a str)> + Clone {
        let cells = self.spans.iter().flat_map(|row| row.iter().enumerate());
        let text = self.plan.text;
        cells.clone().zip(cells.skip(1)).map(move |((_, before), (column, cell))| {
            (column == 0, &text[before.end()..cell.start()])
        })
    }

    /// What stands between two cells, and between two rows. All of a kind must differ only in blanks.
    fn usual_joints(&self) -> Result<[&'a str; 2], Refusal> {
        let mut usual = ["", text::line_terminator(self.plan.text)];
        for (wanted, usual) in [false, true].into_iter().zip(&mut usual) {
            let mut joints = self
                .joints()
                .filter(|&(begins_row, _)| begins_row == wanted)
                .map(|(_, joint)| joint);
            *usual = joints.clone().min_by_key(|joint| joint.len()).unwrap_or(usual);
            let is_alike = |joint: &str| joint.split_whitespace().eq(usual.split_whitespace());
            if usual.contains(char::is_alphanumeric) || !joints.all(is_alike) {
                return Err("what stands beside this maze's rows would be lost".to_owned());
            }
        }
        Ok(usual)
    }

    /// Writes `cell`, which goes to `place`.
    fn push(&self, cell: Cell, place: Place, marks_ends: bool, out: &mut String) {
        let (model, grid) = (self.plan.model, self.plan.model.grid());
        let Cell::Kept(site) = cell else {
            return self.push_usual(kind_of(self.plan, place, cell == Cell::Floor), out);
        };
        // A thin wall is written one way across and another way down, so only a room keeps its text.
        let Some(own) = self.own(site).filter(|_| grid.is_cell(site)) else {
            return self.push_usual(kind_of(self.plan, place, grid.is_open(site)), out);
        };
        let is_bare_end = model.maze().is_end(site) && !model.overlay.symbols.contains(site);
        if marks_ends && is_bare_end && !own.contains(char::is_alphanumeric) {
            let goal = if grid.has_thin_walls() { 'G' } else { 'E' };
            let marker = if model.maze().is_start(site) { 'S' } else { goal };
            *out += &format!("{marker:^width$}", width = own.chars().count());
        } else if !grid.is_open(site) && self.has_drawn_walls() {
            out.extend(own.chars().map(|symbol| self.plan.motions.iter().fold(symbol, moved)));
        } else {
            *out += own;
        }
    }

    fn push_usual(&self, (parities, is_open): Kind, out: &mut String) {
        match (self.usual.get(&(parities, is_open)), self.plan.model.layout.wall_and_floor()) {
            (Some(usual), _) => *out += usual,
            (None, Some(spellings)) => *out += &spellings[usize::from(is_open)],
            // A gap in a thin wall, or an empty room, is as wide as the wall of its column.
            (None, None) => {
                let wall = self.spans[0]
                    .get(parities[1])
                    .map_or(1, |wall| wall.of(self.plan.text).chars().count());
                *out += &" ".repeat(wall);
            }
        }
    }

    fn own(&self, site: Site) -> Option<&'a str> {
        let Place { row, column } = self.plan.model.grid().shape.place(site);
        Some(self.spans[row].get(column)?.of(self.plan.text))
    }

    /// Whether the walls' symbols are lines that show which way they run. Such a top wall and such a left
    /// wall differ, and neither is a number with a sign.
    fn has_drawn_walls(&self) -> bool {
        let shape = self.plan.model.grid().shape;
        let [top, left] = [(0, shape.columns / 2), (shape.rows / 2, 0)]
            .map(|(row, column)| self.own(shape.site(row, column)));
        top != left && [top, left].iter().flatten().all(|wall| !wall.contains(char::is_numeric))
    }
}

fn kind_of(plan: &Plan, place: Place, is_open: bool) -> Kind {
    let parities =
        if plan.model.grid().has_thin_walls() { [place.row % 2, place.column % 2] } else { [0, 0] };
    (parities, is_open)
}

fn moved(symbol: char, motion: &Motion) -> char {
    let groups: &[&str] = if *motion == Motion::Turn { &TURNED } else { &MIRRORED };
    let group = groups.iter().find(|group| group.contains(symbol));
    group
        .and_then(|group| group.chars().cycle().skip_while(|&other| other != symbol).nth(1))
        .unwrap_or(symbol)
}
