//! The format of the 42 schools' A-Maze-ing: a hexadecimal digit for each cell, whose bits are its
//! walls. The entry, the exit and a path in `NESW` may follow after a blank line.

mod footer;
mod layout;
mod marks;

use super::cells;
use super::cells::ends::Side;
use super::{Body, Mazes, Reader, Rules, Syntax, oversize};
use crate::detect::{Marks, Profile, Spacing, common_width, where_is};
use crate::finding::{Change, Code, Finding, Findings, Paint, Severity};
use crate::model::{Grid, Maze, Place, Site, Size, WallStyle, tile};
use crate::options::{Dialect, Options};
use crate::text::{Span, counted, describe_char};
use footer::Footer;
use layout::HexLayout;

pub const SYNTAX: Syntax = Syntax {
    description: "a digit for each cell's walls, as in the 42 schools' A-Maze-ing",
    marks: Marks::new(marks::has_marks),
    sites_needed: |profile| vec![4 * oversize::cells_to_build(profile)],
    parse,
    write: |maze| layout::write(maze, USUAL_BITS, false),
    rules: Rules { has_thin_walls: true, has_path_line: true, no_tiles: true, ..Rules::NONE },
};

/// The bit of each of a cell's walls, in the order of its neighbours: north, west, east, south.
type Bits = [u8; 4];
const USUAL_BITS: Bits = [1, 8, 2, 4];
const SIDES: [&str; 4] = ["north", "west", "east", "south"];

fn parse<'a>(profile: &'a Profile, options: &'a Options, _: &mut dyn Reader) -> Mazes<'a> {
    let footer = Footer::after(profile.text, profile.span.end());
    let mut parsed = cells::parse(Dialect::Hex, profile, options, |findings| {
        let widths = cells::rows::widths(profile, Spacing::Packed);
        let sites = Grid::sites_for_thin_walls(Size::new(widths.len(), common_width(&widths)));
        let mut grid = Grid::solid(sites.rows, sites.columns, WallStyle::Thin);
        let layout = HexLayout::new(profile, &grid, marks::hex_bits(profile), footer);
        check_rows(profile, grid.size().columns, findings);
        read_walls(profile.text, &layout, &mut grid, findings);
        let mut maze = Maze::new(grid, Vec::new(), Vec::new());
        let possible_ends = settle_ends(profile, &footer, &mut maze, options, findings);
        let start = options
            .start
            .and_then(|end| maze.grid.cell_at(end.place()?))
            .or(maze.starts.first().copied());
        let overlay = layout.overlay(profile.text, &maze.grid, start);
        Body { possible_ends, ..Body::new(maze, layout, overlay) }
    });
    parsed.span = profile.span.cover(Span::empty(footer.end));
    parsed.alone()
}

fn check_rows(profile: &Profile, columns: usize, findings: &mut Findings) {
    for (row, span) in profile.rows.iter().map(|row| row.trimmed(profile.text)).enumerate() {
        let content = span.of(profile.text);
        let cells = content.chars().count();
        let strays = content.char_indices().filter(|(_, symbol)| !symbol.is_ascii_hexdigit());
        let is_pushed = cells == columns + strays.clone().count();
        for (at, symbol) in strays {
            findings.push_with(Code::StrayCharacter, Severity::Error, || {
                let place = Span::new(at, at + symbol.len_utf8()).within(span);
                let finding = Finding::error(
                    Code::StrayCharacter,
                    place,
                    format!("{} is no cell: use a digit from 0 to F", describe_char(symbol)),
                );
                if is_pushed {
                    finding.with_edit("Remove the character", place, "")
                } else {
                    finding.with_edit("Replace with a closed cell", place, "F")
                }
            });
        }
        if cells != columns && !is_pushed {
            findings.push_with(Code::RaggedRow, Severity::Error, || {
                let message = format!(
                    "row {} has {}, and most rows have {columns}",
                    row + 1,
                    counted(cells, "cell")
                );
                let finding = Finding::error(Code::RaggedRow, span, message);
                match content.char_indices().nth(columns) {
                    Some((excess, _)) => finding.with_edit(
                        "Trim the row",
                        Span::new(excess, content.len()).within(span),
                        "",
                    ),
                    None => finding.with_edit(
                        "Pad the row with closed cells",
                        Span::empty(span.end()),
                        "F".repeat(columns - cells),
                    ),
                }
            });
        }
    }
}

/// A wall stands where either of its two cells has it.
fn read_walls(text: &str, layout: &HexLayout, grid: &mut Grid, findings: &mut Findings) {
    let is_sound = !findings.doubt_the_reading();
    let Size { rows, columns } = grid.size();
    for place in (0..rows).flat_map(|row| (0..columns).map(move |column| Place { row, column })) {
        let Some(room) = grid.cell_at(place) else { continue };
        grid.set(room, tile::OPEN);
        let digit = layout.digit(text, place);
        for (side, wall) in grid.shape.neighbours(room).into_iter().enumerate() {
            let is_open = digit & layout.bits[side] == 0;
            let is_border = grid.shape.is_edge(wall);
            // The north and west walls were set by the neighbour, which has been read already.
            let disagrees = side < 2 && !is_border && grid.is_open(wall) != is_open;
            grid.set(wall, if is_open && !disagrees { tile::OPEN } else { tile::WALL });
            if is_sound && disagrees {
                findings.push_with(Code::WallMismatch, Severity::Error, || {
                    mismatch(text, layout, grid, room, side, is_open)
                });
            } else if is_sound && is_border && is_open {
                findings.push_with(Code::OpenBorder, Severity::Warning, || {
                    let message = format!(
                        "the outer wall has a hole to the {} of this cell; close it",
                        SIDES[side]
                    );
                    Finding::warning(Code::OpenBorder, layout.digit_span(place), message)
                        .with_fix("Close the gap", Change::Paint(vec![(wall, Paint::Wall)]))
                });
            }
        }
    }
}

/// Its fixes change the text alone, since the maze is in doubt until one is taken.
fn mismatch(
    text: &str,
    layout: &HexLayout,
    grid: &Grid,
    room: Site,
    side: usize,
    is_open: bool,
) -> Finding {
    let (here, there) =
        (grid.place_of(room), grid.place_of(room.beyond(grid.shape.neighbours(room)[side])));
    let (own, theirs) = (
        layout.with_wall_flipped(text, here, side),
        layout.with_wall_flipped(text, there, 3 - side),
    );
    let (close, open) = if is_open { (own, theirs) } else { (theirs, own) };
    let (has, lacks) = if is_open { ("no wall", "one") } else { ("a wall", "none") };
    let message = format!(
        "this cell has {has} to the {}, and its neighbour there has {lacks}; change one of the two digits",
        SIDES[side]
    );
    Finding::error(Code::WallMismatch, layout.digit_span(here), message)
        .with_related(layout.digit_span(there), "the neighbour")
        .with_fix("Close the wall", Change::Text(close))
        .with_fix("Open the wall", Change::Text(open))
}

/// Takes the entry and the exit from below the rows. Returns the corners, to offer for those that are missing.
fn settle_ends(
    profile: &Profile,
    footer: &Footer,
    maze: &mut Maze,
    options: &Options,
    findings: &mut Findings,
) -> Vec<[Option<Place>; 2]> {
    let size = maze.grid.size();
    let corners = [
        Place { row: 0, column: 0 },
        Place { row: size.rows - 1, column: size.columns.saturating_sub(1) },
    ];
    let (mut offered, mut ends) = ([None; 2], [Vec::new(), Vec::new()]);
    for side in [Side::Start, Side::Goal].into_iter().filter(|side| !side.is_pinned(options)) {
        let Some((place, span)) = footer.ends[side as usize] else {
            offered[side as usize] = Some(corners[side as usize]);
            continue;
        };
        ends[side as usize].extend(maze.grid.cell_at(place));
        if !size.contains(place) {
            let message = format!(
                "the {} is outside this maze of {} and {}; give x,y from 0",
                ["entry", "exit"][side as usize],
                counted(size.columns, "column"),
                counted(size.rows, "row")
            );
            findings.push(Finding::error(side.code(), span, message).unless_invalid());
        }
    }
    [maze.starts, maze.goals] = ends;
    if offered == [None; 2] {
        return Vec::new();
    }
    findings
        .push(Finding::question(profile.rows[0], where_is(offered.map(|corner| corner.is_some()))));
    vec![offered]
}
