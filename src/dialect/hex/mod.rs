//! The format of the 42 schools' A-Maze-ing: a hexadecimal digit for each cell, whose bits are its
//! walls. The entry, the exit and a path in `NESW` may follow after a blank line.

mod footer;
mod layout;

use super::cells::{self};
use super::syntax::{Claim, Confidence};
use super::{Block, Body, Dialect, Likeness, Mazes, Options, Reader, Rules, Syntax};
use crate::finding::{Change, Code, Finding, Findings, Paint, Severity};
use crate::model::{Grid, Maze, Place, Site, Size, WallStyle, tile};
use crate::source::{CellCodes, RowStyle, spread};
use crate::text::{Span, counted, describe_char};
use footer::Footer;
use layout::HexLayout;

pub const SYNTAX: Syntax = Syntax {
    dialect: Dialect::Hex,
    name: "hex",
    description: "a digit for each cell's walls, as in the 42 schools' A-Maze-ing",
    needs_rows: true,
    row_style: Some(RowStyle::Coded(CellCodes { symbols: "0123456789ABCDEFabcdef", solid: 'F' })),
    claim,
    cells_needed: |block| 4 * cells::cells_needed(block),
    parse,
    write: |maze| layout::write(maze, USUAL_BITS, false),
    rules: Rules { has_thin_walls: true, has_path_line: true, no_tiles: true, ..Rules::NONE },
};

/// The bit of each of a cell's walls, in the order of its neighbours: north, west, east, south.
type Bits = [u8; 4];
const USUAL_BITS: Bits = [1, 8, 2, 4];
const REVERSED_BITS: Bits = [8, 1, 4, 2];
const SIDES: [&str; 4] = ["north", "west", "east", "south"];

fn claim(block: &Block, options: &Options) -> Option<Claim> {
    let digits = |row: &Span| {
        row.of(block.text).trim().bytes().take(64).filter(u8::is_ascii_hexdigit).count()
    };
    let is_digits =
        |row: &Span| digits(row) >= 2 && digits(row) + 1 >= row.of(block.text).trim().len().min(64);
    if options.names_symbols() || block.rows.len() < 2 || !spread(&block.rows).all(is_digits) {
        return None;
    }
    let (agreeing, all) = agreement(block, bits_of(block));
    // Ends below it say much, and a small maze has few walls to agree about.
    let has_ends = Footer::after(block.text, block.span.end()).ends[1].is_some();
    let has_other_digits = spread(&block.rows).any(|row| {
        row.of(block.text).contains(|digit| matches!(digit, '8'..='9' | 'A'..='F' | 'a'..='f'))
    });
    // The east wall of the last cell makes its digit more than 1, unlike a grid of bits with `E` for its exit.
    let open_sides = spread(&block.rows)
        .filter(|row| row.of(block.text).trim_end().ends_with(['0', '1']))
        .count();
    let has_east_side = 2 * open_sides < spread(&block.rows).count();
    if !has_other_digits || !has_east_side || 20 * agreeing < if has_ends { 14 } else { 17 } * all {
        return None;
    }
    Confidence::Certain
        .because("its digits agree about the walls between them, and close its border")
}

/// Some programs reverse the bits. The order is the one in which neighbours agree.
fn bits_of(block: &Block) -> Bits {
    if agreement(block, REVERSED_BITS).0 > agreement(block, USUAL_BITS).0 {
        REVERSED_BITS
    } else {
        USUAL_BITS
    }
}

/// In the top left of the block: how many walls neighbours agree about or the border has, and of how many.
fn agreement(block: &Block, [north, west, east, south]: Bits) -> (usize, usize) {
    const SAMPLED: usize = 24;
    let value = |symbol: char| symbol.to_digit(16).unwrap_or(0) as u8;
    let rows: Vec<Vec<u8>> = block
        .rows
        .iter()
        .take(SAMPLED)
        .map(|row| row.of(block.text).trim().chars().take(SAMPLED).map(value).collect())
        .collect();
    let (mut agreeing, mut all) = (0, 0);
    for (row, cells) in rows.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            let above = row.checked_sub(1).and_then(|above| rows[above].get(column));
            let left = column.checked_sub(1).map(|left| &cells[left]);
            for (own, neighbour, theirs) in [(north, above, south), (west, left, east)] {
                // The border counts for more, or a field of zeros would pass.
                let weight = if neighbour.is_some() { 1 } else { rows.len().div_ceil(4) };
                agreeing += weight
                    * usize::from(
                        (cell & own != 0) == neighbour.is_none_or(|other| other & theirs != 0),
                    );
                all += weight;
            }
        }
    }
    (agreeing, all)
}

fn parse<'a>(block: &'a Block, options: &'a Options, _: &mut dyn Reader) -> Mazes<'a> {
    let footer = Footer::after(block.text, block.span.end());
    let mut parsed = cells::parse(Dialect::Hex, block, options, |findings| {
        let widths = cells::rows::widths(block, cells::Spacing::Packed);
        let sites =
            Grid::sites_for_thin_walls(Size::new(widths.len(), cells::rows::common_width(&widths)));
        let mut grid = Grid::solid(sites.rows, sites.columns, WallStyle::Thin);
        let layout = HexLayout::new(block, &grid, bits_of(block), footer);
        check_rows(block, grid.size().columns, findings);
        read_walls(block.text, &layout, &mut grid, findings);
        let mut maze = Maze::new(grid, Vec::new(), Vec::new());
        settle_ends(block, &footer, &mut maze, options, findings);
        let start = options
            .start
            .and_then(|end| maze.grid.cell_at(end.place()?))
            .or(maze.starts.first().copied());
        let overlay = layout.overlay(block.text, &maze.grid, start);
        Body::new(maze, layout, overlay)
    });
    parsed.span = block.span.cover(Span::empty(footer.end));
    // A dump of bytes that are all set reads as closed cells.
    let is_varied = block.count_symbols(cells::Spacing::Packed).len() > 3;
    parsed.likeness =
        if is_varied && block.rows.len() > 2 { Likeness::Plain } else { Likeness::Faint };
    parsed.alone()
}

fn check_rows(block: &Block, columns: usize, findings: &mut Findings) {
    for (row, span) in block.rows.iter().map(|row| row.trimmed(block.text)).enumerate() {
        let content = span.of(block.text);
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
    let message =
        format!("this cell has {has} to the {}, and its neighbour there has {lacks}", SIDES[side]);
    Finding::error(Code::WallMismatch, layout.digit_span(here), message)
        .with_related(layout.digit_span(there), "the neighbour")
        .with_fix("Close the wall", Change::Text(close))
        .with_fix("Open the wall", Change::Text(open))
}

fn settle_ends(
    block: &Block,
    footer: &Footer,
    maze: &mut Maze,
    options: &Options,
    findings: &mut Findings,
) {
    let size = maze.grid.size();
    let corners = [
        Place { row: 0, column: 0 },
        Place { row: size.rows - 1, column: size.columns.saturating_sub(1) },
    ];
    let (mut assumed, mut ends) = (Vec::new(), [Vec::new(), Vec::new()]);
    for (at, (name, code, given)) in
        [("entry", Code::NoEntrance, options.start), ("exit", Code::NoExit, options.goal)]
            .into_iter()
            .enumerate()
    {
        if given.is_some_and(|end| end.place().is_some()) {
            continue;
        }
        let (place, span) = footer.ends[at].unwrap_or((corners[at], block.rows[0]));
        if footer.ends[at].is_none() {
            assumed.push(format!("the {name} is {},{}", place.column, place.row));
        }
        match maze.grid.cell_at(place) {
            Some(site) => ends[at].push(site),
            None => {
                let message = format!(
                    "the {name} is outside this maze of {} and {}; give x,y from 0",
                    counted(size.columns, "column"),
                    counted(size.rows, "row")
                );
                findings.push(Finding::error(code, span, message).unless_refused());
            }
        }
    }
    [maze.starts, maze.goals] = ends;
    if !assumed.is_empty() {
        let message = format!(
            "this reading is a guess: {}; give the entry and the exit as x,y after a blank line, or give --start and --goal",
            assumed.join(", and ")
        );
        findings.push(Finding::warning(Code::AssumedReading, block.rows[0], message));
    }
}
