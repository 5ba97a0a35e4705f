//! Underscore art: `_` is the floor of a cell and `|` its side.

mod layout;

use super::cells;
use super::cells::ends::EndFinder;
use super::cells::openings::Border;
use super::{Body, Mazes, Reader, Rules, Syntax, oversize};
use crate::detect::evidence::{self, reaches};
use crate::detect::{Marks, Profile};
use crate::finding::{Code, Finding, Findings, Severity};
use crate::model::{Grid, Maze, Overlay, Site, Size, WallStyle, tile};
use crate::options::{Dialect, Options};
use crate::text::is_space;
use crate::text::{Span, describe_char};
use layout::ArtLayout;

pub const SYNTAX: Syntax = Syntax {
    description: "_ for the floor of a cell and | for its side",
    marks: Marks::new(has_marks),
    sites_needed: |profile| vec![2 * oversize::cells_to_build(profile)],
    parse,
    write: |maze| layout::write(maze, |_| false, '.'),
    rules: Rules { has_thin_walls: true, ..Rules::NONE },
};

/// Sides of `|` under a top of `_`.
fn has_marks(profile: &Profile, options: &Options) -> bool {
    let drawn = profile.count_of(|symbol| "|_.".contains(symbol) || is_space(symbol));
    let top = profile.row(0);
    options.wall.is_none()
        && profile.size.rows >= 2
        && profile.count('|').min(profile.count('_')) >= 2
        && top.matches('_').count() > top.matches('|').count()
        && top.matches('|').count() <= 1
        && profile.count('-') <= 1
        && reaches(drawn, evidence::MAIN_SYMBOLS_PERCENT, profile.count_of(|_| true))
}

/// The lines of the art: its top wall, and then its cells.
struct Lines<'a> {
    rows: &'a [Span],
    /// From the left wall to the right one, in characters.
    width: usize,
}

impl<'a> Lines<'a> {
    fn of(profile: &'a Profile) -> Self {
        let right_wall = |row: &Span| {
            row.of(profile.text).rfind('|').map(|at| row.of(profile.text)[..at].chars().count())
        };
        let mut right_walls = Vec::from_iter(profile.rows.iter().filter_map(right_wall));
        right_walls.sort_unstable();
        Self {
            rows: &profile.rows,
            width: right_walls.get(right_walls.len() / 2).copied().unwrap_or(0),
        }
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
        // A top wall may leave a blank over each side, which shows the width best.
        let top = self.rows[0].of(text).trim_end();
        let has_blanks_at = |width: &usize| {
            top.len() > *width
                && top
                    .chars()
                    .enumerate()
                    .all(|(column, symbol)| is_space(symbol) == column.is_multiple_of(*width))
        };
        let widths = widths.into_iter().find(has_blanks_at).map_or(widths, |width| [width; 3]);
        (widths.into_iter().min_by_key(|&width| misfits(width)).unwrap_or(2), height)
    }
}

fn parse<'a>(profile: &'a Profile, options: &'a Options, _: &mut dyn Reader) -> Mazes<'a> {
    let lines = Lines::of(profile);
    if lines.rows.len() < 2 || lines.width < 2 {
        return Box::new(std::iter::empty());
    }
    cells::parse(Dialect::Underscore, profile, options, |findings| {
        let (width, height) = lines.cell_size(profile.text);
        let sites = Grid::sites_for_thin_walls(Size::new(
            (lines.rows.len() - 1) / height,
            (lines.width / width).max(1),
        ));
        let grid = Grid::solid(sites.rows, sites.columns, WallStyle::Thin);
        let layout = ArtLayout {
            shape: grid.shape,
            lines: lines.rows.to_vec(),
            width,
            height,
            path: options.path.unwrap_or('.'),
        };
        let (maze, overlay) = read_sites(profile.text, &layout, grid, options, findings);
        let border = Border::of_thin_walls(&maze.grid);
        let mut body = Body::new(maze, layout, overlay);
        EndFinder { profile, options, border, markers: ['S', 'G'], closed_fix: None }
            .settle(&mut body, findings);
        body
    })
    .alone()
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
                (.., Some(room)) if options.start_symbol() == Some(symbol) => {
                    mark(&mut maze.starts, &mut overlay, room)
                }
                (.., Some(room)) if options.goal_symbol() == Some(symbol) => {
                    mark(&mut maze.goals, &mut overlay, room)
                }
                (_, None, _, Some(room)) if symbol == layout.path => {
                    is_stray = !overlay.path.insert(room) && symbol != '.'
                }
                ('.', None, ..) => {}
                (.., Some(room)) if options.is_floor(symbol) => drop(overlay.symbols.insert(room)),
                _ => is_stray = true,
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
    let message = "the sides of this row are one character out of line with the other rows; add or remove a character";
    let (finding, before) =
        (Finding::error(Code::RaggedRow, span, message), span.of(text)[..at].chars().next_back()?);
    let side = span.start() + at;
    Some(if last > expected {
        finding.with_edit("Trim the row", Span::new(side - before.len_utf8(), side), "")
    } else {
        finding.with_edit("Pad the row", Span::empty(side), if before == '_' { "_" } else { " " })
    })
}
