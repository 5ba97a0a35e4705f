//! Underscore art: `_` is the floor of a cell and `|` its side.

mod layout;

use super::cells::ends::EndFinder;
use super::cells::{self};
use super::syntax::{Claim, Confidence};
use super::{Block, Body, Dialect, Likeness, Mazes, Options, Reader, Rules, Syntax};
use crate::finding::{Code, Finding, Findings, Severity};
use crate::model::{Grid, Maze, Overlay, Site, Size, WallStyle, tile};
use crate::source::{RowStyle, Strokes, is_space, spread};
use crate::text::{self, Span, describe_char};
use layout::ArtLayout;

pub const SYNTAX: Syntax = Syntax {
    dialect: Dialect::Underscore,
    name: "underscore",
    description: "_ for the floor of a cell and | for its side",
    needs_rows: true,
    row_style: Some(RowStyle::Stroked(Strokes {
        side: '|',
        bottom: '_',
        foreign_rule: "---",
        is_border,
    })),
    claim,
    cells_needed: |block| 2 * cells::cells_needed(block),
    parse,
    write: |maze| layout::write(maze, |_| false, '.'),
    rules: Rules { has_thin_walls: true, ..Rules::NONE },
};

/// The top and the bottom are underscores from side to side, but for one gap.
fn is_border(row: &str) -> bool {
    3 * row.matches('_').count() > row.len() && row.matches("  ").count() <= 1
}

fn claim(block: &Block, options: &Options) -> Option<Claim> {
    let (sides, floors) = (block.count_in_sample('|'), block.count_in_sample('_'));
    let drawn = sides + floors + block.count_in_sample(' ') + block.count_in_sample('.');
    let all: usize = spread(&block.rows).map(|row| row.of(block.text).trim().chars().count()).sum();
    if options.wall.is_some()
        || sides < 2
        || floors < 2
        || 5 * drawn < 4 * all
        || block.count_in_sample('-') > 1
    {
        return None;
    }
    let lines = Lines::around(block)?;
    if !lines.has_top || lines.rows.len() < 2 || lines.width < 4 {
        return None;
    }
    Confidence::Certain.because("it has sides of | under a top of _")
}

/// The lines of the art. A label beside a line, such as `Start`, makes it look like a title, so these
/// may be more than the block's rows.
struct Lines {
    /// From the left wall on.
    rows: Vec<Span>,
    /// The first row is the top wall.
    has_top: bool,
    /// From the left wall to the right one, in characters.
    width: usize,
}

impl Lines {
    fn around(block: &Block) -> Option<Self> {
        let text = block.text;
        let whole = |at: usize| {
            Span::new(
                text::line_start(text, at).max(text::content_start(text)),
                text::line_end(text, at),
            )
        };
        let sides = |row: &Span| {
            Vec::from_iter(
                whole(row.start())
                    .of(text)
                    .chars()
                    .enumerate()
                    .filter(|&(_, symbol)| symbol == '|')
                    .map(|(at, _)| at),
            )
        };
        let median = |mut columns: Vec<usize>, upper: usize| {
            columns.sort_unstable();
            columns.get((columns.len() + upper).checked_sub(1)? / 2).copied()
        };
        let left =
            median(spread(&block.rows).filter_map(|row| sides(row).first().copied()).collect(), 0)?;
        let right =
            median(spread(&block.rows).filter_map(|row| sides(row).last().copied()).collect(), 1)?;
        let from_left = |line: Span| {
            Span::new(
                line.of(text)
                    .char_indices()
                    .nth(left)
                    .map_or(line.end(), |(at, _)| line.start() + at),
                line.end(),
            )
        };
        let is_art = |line: Span, with_sides: bool| {
            let part = || from_left(line).of(text).chars().take(right - left + 1);
            let drawn = part()
                .filter(|&symbol| matches!(symbol, '_' | '|' | '.') || is_space(symbol))
                .count();
            4 * drawn >= 3 * part().count()
                && part().any(|symbol| symbol == '|') == with_sides
                && part().any(|symbol| matches!(symbol, '_' | '|'))
        };
        let line_above = |line: Span| {
            let before = text[..line.start()]
                .strip_suffix('\n')
                .map_or(&text[..line.start()], |before| before);
            if line.start() <= text::content_start(text) {
                None
            } else {
                Some(whole(before.strip_suffix('\r').unwrap_or(before).len()))
            }
        };
        let mut first =
            block.rows.iter().map(|row| whole(row.start())).find(|&line| is_art(line, true))?;
        while let Some(above) = line_above(first)
            && is_art(above, true)
        {
            first = above;
        }
        let top = line_above(first).filter(|&line| is_art(line, false));
        let below = text::lines_from(text, first.start()).take_while(|&line| {
            is_art(line, true) || block.span.end() >= line.end() && line.of(text).contains('|')
        });
        Some(Self {
            rows: top.into_iter().chain(below).map(from_left).collect(),
            has_top: top.is_some(),
            width: right - left,
        })
    }

    /// The width and height of a cell that put the fewest characters out of place.
    fn cell_size(&self, text: &str) -> (usize, usize) {
        let misfits = |width: usize| {
            let misfits_in = |row: &Span| {
                let symbols = Vec::from_iter(row.of(text).chars().take(self.width.min(240)));
                let is_mixed = |cell: &&[char]| {
                    cell[1..].contains(&'|')
                        || (cell[1..].contains(&'_')
                            && cell[1..].iter().any(|&symbol| is_space(symbol)))
                };
                symbols.chunks(width).filter(is_mixed).count()
            };
            self.rows.iter().take(40).map(misfits_in).sum::<usize>()
                + if self.width.is_multiple_of(width) { 0 } else { self.rows.len() }
        };
        let upper_lines = || self.rows.iter().skip(1).step_by(2);
        let are_upper_lines_bare =
            8 * upper_lines().filter(|row| row.of(text).contains('_')).count()
                < upper_lines().count().max(8);
        let height = if self.rows.len() % 2 == 1 && are_upper_lines_bare { 2 } else { 1 };
        let widths = if height == 2 { [3, 4, 2] } else { [2, 3, 4] };
        (widths.into_iter().min_by_key(|&width| misfits(width)).unwrap_or(2), height)
    }
}

fn parse<'a>(block: &'a Block, options: &'a Options, _: &mut dyn Reader) -> Mazes<'a> {
    let Some(lines) = Lines::around(block)
        .filter(|lines| lines.has_top && lines.rows.len() > 1 && lines.width >= 2)
    else {
        return Box::new(std::iter::empty());
    };
    let span = Span::new(
        text::line_start(block.text, lines.rows[0].start()),
        lines.rows[lines.rows.len() - 1].end(),
    );
    let mut parsed = cells::parse(Dialect::Underscore, block, options, |findings| {
        let (width, height) = lines.cell_size(block.text);
        let sites = Grid::sites_for_thin_walls(Size::new(
            (lines.rows.len() - 1) / height,
            (lines.width / width).max(1),
        ));
        let grid = Grid::solid(sites.rows, sites.columns, WallStyle::Thin);
        let layout = ArtLayout {
            shape: grid.shape,
            lines: lines.rows,
            width,
            height,
            path: options.path.unwrap_or('.'),
        };
        let (maze, overlay) = read_sites(block.text, &layout, grid, options, findings);
        let border = maze
            .grid
            .shape
            .perimeter()
            .into_iter()
            .filter(|&site| maze.grid.is_paintable(site))
            .collect();
        let mut body = Body::new(maze, layout, overlay);
        EndFinder { block, options, border, markers: ['S', 'G'], closed_fix: None }
            .settle(&mut body, findings);
        body
    });
    let maze = &mut parsed;
    maze.span = span.cover(block.span);
    maze.title = maze.title.filter(|title| title.end() < span.start());
    let is_maze_sized = maze.body.as_ref().is_some_and(|body| {
        Size::new(3, 3).fits_in(body.maze.grid.size()) && body.maze.has_both_ends()
    });
    maze.likeness = if is_maze_sized && maze.findings.count(Code::StrayCharacter) < 3 {
        Likeness::Plain
    } else {
        Likeness::Faint
    };
    parsed.alone()
}

fn read_sites(
    text: &str,
    layout: &ArtLayout,
    grid: Grid,
    options: &Options,
    findings: &mut Findings,
) -> (Maze, Overlay) {
    let (mut maze, mut overlay) = (Maze::new(grid, Vec::new(), Vec::new()), Overlay::default());
    let shape = maze.grid.shape;
    for site in shape.sites() {
        if maze.grid.is_cell(site) || maze.grid.is_paintable(site) {
            maze.grid.set(site, tile::OPEN);
        }
    }
    let is_marker = |symbol: char, named: Option<char>, usual: &str| {
        named.map_or(usual.contains(symbol), |named| named == symbol)
    };
    for line in 0..layout.lines.len() {
        if let Some(finding) = out_of_line(text, layout, line) {
            findings.push(finding);
            continue;
        }
        for (span, symbol, places) in layout.characters(text, line) {
            let (mut is_stray, room) = (false, places.room);
            match (symbol, places.floor, places.side, room) {
                ('_', Some(wall), ..) | ('|', _, Some(wall), _) => maze.grid.set(wall, tile::WALL),
                // The floor may run on under a post, and a dot or a comma may stand for one.
                ('_' | '.' | ',', _, _, None) => {}
                _ if is_space(symbol) => {}
                (.., Some(room)) if is_marker(symbol, options.start_symbol(), "Ss") => {
                    mark(&mut maze.starts, &mut overlay, room)
                }
                (.., Some(room)) if is_marker(symbol, options.goal_symbol(), "GgEe") => {
                    mark(&mut maze.goals, &mut overlay, room)
                }
                (_, None, _, Some(room)) if symbol == layout.path => {
                    is_stray = !overlay.path.insert(room) && symbol != '.'
                }
                ('.', None, ..) => {}
                // A label may run into the top wall's last corner.
                _ => is_stray = line > 0 || places.floor.is_some(),
            }
            // A marker hides the floor of its cell, and the outer wall has no hole because of one.
            if let (Some(room), Some(floor)) = (room, places.floor)
                && overlay.symbols.contains(room)
                && shape.is_edge(floor)
                && !is_space(symbol)
            {
                maze.grid.set(floor, tile::WALL);
            }
            if is_stray {
                findings.push_with(Code::StrayCharacter, Severity::Error, || {
                    let message = format!("{} has no place here: use _ for a floor, | for a side, and S and G for the ends", describe_char(symbol));
                    Finding::error(Code::StrayCharacter, span, message).with_edit("Replace with a space", span, " ")
                });
            }
        }
    }
    for ends in [&mut maze.starts, &mut maze.goals] {
        ends.sort_unstable();
        ends.dedup();
    }
    (maze, overlay)
}

fn mark(ends: &mut Vec<Site>, overlay: &mut Overlay, room: Site) {
    ends.push(room);
    overlay.symbols.insert(room);
}

/// A character too many or too few moves the right wall, and all the sides after it.
fn out_of_line(text: &str, layout: &ArtLayout, line: usize) -> Option<Finding> {
    let (span, expected) = (layout.lines[line], layout.shape.columns / 2 * layout.width);
    let sides = Vec::from_iter(
        span.of(text).char_indices().enumerate().filter(|(_, (_, symbol))| *symbol == '|'),
    );
    let &(last, _) = sides.last()?;
    let &(_, (at, _)) = sides.iter().find(|(column, _)| column % layout.width != 0)?;
    if last.abs_diff(expected) != 1 {
        return None;
    }
    let message = "the sides of this row are one character out of line with the other rows";
    let (finding, before) =
        (Finding::error(Code::RaggedRow, span, message), span.of(text)[..at].chars().next_back()?);
    let side = span.start() + at;
    Some(if last > expected {
        finding.with_edit("Trim the row", Span::new(side - before.len_utf8(), side), "")
    } else {
        finding.with_edit("Pad the row", Span::empty(side), if before == '_' { "_" } else { " " })
    })
}
