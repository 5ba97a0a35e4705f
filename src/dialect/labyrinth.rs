//! `*` walls, a gap in the top row to enter by and one in the bottom row to leave by.

use super::drawn::ends::Side;
use super::drawn::rows::{self, RowCheck};
use super::drawn::{Drawn, Earlier, Layout, Palette, Reader, Tiler, Tiling};
use super::split::{Block, Family, Spacing, Width, is_border};
use super::symbols::{NO_BREAK_SPACE, is_space};
use super::{Dice, Options, Rules, Spec, Template};
use crate::finding::{Change, Code, Finding, Findings, Severity};
use crate::grid::{Cell, Frame, Grid, Puzzle, Size, tile};
use crate::text::counted;

pub const SPEC: Spec = Spec {
    name: "labyrinth",
    reader: Some(Reader { recognises, read }),
    rules: Rules { largest: Some(Size::new(101, 101)), one_way: true, ..Rules::NONE },
    template: Template {
        smallest: Size::new(3, 3),
        usual: Size::new(21, 51),
        canvas: |size| size,
        write,
    },
};

const PALETTE: Palette = Palette { wall: '*', floor: ' ', path: '+' };
const HOW_TO_FINISH: &str = "close the maze with a row of * that has one gap";

fn recognises(block: &Block, options: &Options) -> bool {
    let other_floor = block.census.floor + block.census.zeros;
    let has_other_floor = other_floor > 2
        && (other_floor > block.census.separators || block.spacing != Spacing::Packed);
    let has_star_walls = block.family == Family::Walls('*') || options.wall.as_deref() == Some("*");
    has_star_walls
        && !has_other_floor
        && options.agrees_with("*", " ")
        && !block.marked(options).both()
}

fn read(
    block: &Block,
    earlier: Option<Earlier>,
    options: &Options,
    findings: &mut Findings,
) -> Drawn {
    let widths = rows::widths(block, Spacing::Packed);
    let columns = rows::common_width(&widths);
    let (grid, tiling) = Tiling::of(block, Stars, columns, Frame::Walled, earlier);
    let cells = |row: usize| block.rows[row].of(block.text).chars().take(columns);
    let is_flawed = |&row: &usize| {
        !widths[row].fits(columns) || (tiling.is_odd(row) && cells(row).any(is_stray))
    };
    let flawed_rows = (0..widths.len()).filter(is_flawed).collect();

    let odd_cells = tiling.odd_rows.iter().flat_map(|&row| cells(row));
    let no_break_spaces = odd_cells.filter(|&symbol| symbol == NO_BREAK_SPACE).count();
    let mut palette = PALETTE;
    if no_break_spaces > 0
        && 2 * no_break_spaces > memchr::memchr_iter(tile::OPEN, grid.padded_tiles()).count()
    {
        palette.floor = NO_BREAK_SPACE;
    }
    let layout =
        Layout { shape: grid.shape, rows: block.rows.clone(), spacing: Spacing::Packed, palette };
    let last = grid.shape.rows - 1;
    let is_cut_short = widths[last].available < grid.shape.columns;
    let starts = grid.open_in_row(0).collect();
    let goals: Vec<Cell> = grid.open_in_row(last).filter(|_| last > 0 && !is_cut_short).collect();
    let is_closed = is_border(grid.row(last).iter().map(|&held| held == tile::WALL));
    let is_unfinished = last == 0 || is_cut_short || !is_closed;
    let drawn = Drawn {
        is_unfinished,
        flawed_rows,
        ..Drawn::new(Puzzle::new(grid, starts, goals), layout, tiling)
    };

    check_rows(block.text, &drawn, &widths, findings);
    if last == 0 {
        let message = format!("a labyrinth has at least two rows; draw on, and {HOW_TO_FINISH}");
        findings.push(Finding::error(Code::BadSize, block.rows[0], message));
    } else if !is_cut_short {
        check_ends(&drawn, options, findings);
    }
    drawn
}

#[derive(PartialEq)]
struct Stars;

impl Tiler for Stars {
    fn tile(&self, _: usize, line: &str, tiles: &mut [u8]) -> bool {
        let is_plain = read_bytes(line, tiles);
        if !is_plain {
            read_chars(line, tiles);
        }
        is_plain
    }
}

/// Written so that the compiler vectorises it: `*` and `+` differ in their lowest bit alone.
/// False on any other byte.
fn read_bytes(line: &str, tiles: &mut [u8]) -> bool {
    let mut is_clean = true;
    for (held, &byte) in tiles.iter_mut().zip(line.as_bytes()) {
        let if_open = if byte == b'+' { tile::DRAWN } else { tile::OPEN };
        *held = if byte == b'*' { tile::WALL } else { if_open };
        is_clean &= (byte == b' ') | (byte | 1 == b'+');
    }
    is_clean
}

/// A stray character is read as floor.
fn read_chars(line: &str, tiles: &mut [u8]) {
    tiles.fill(tile::WALL);
    for (held, symbol) in tiles.iter_mut().zip(line.chars()) {
        *held = match symbol {
            '*' => tile::WALL,
            '+' => tile::DRAWN,
            _ => tile::OPEN,
        };
    }
}

fn is_stray(symbol: char) -> bool {
    !is_space(symbol) && !matches!(symbol, '*' | '+')
}

fn check_rows(text: &str, drawn: &Drawn, widths: &[Width], findings: &mut Findings) {
    let columns = drawn.layout.shape.columns;
    let alphabet = "use * for a wall, a space for floor or + for the path";
    let check = RowCheck {
        text,
        layout: &drawn.layout,
        columns,
        severity: Severity::Error,
        is_walled: true,
        alphabet,
    };
    for &row in &drawn.flawed_rows {
        let width = widths[row];
        let is_being_typed = row + 1 == widths.len() && width.available < columns;
        if is_being_typed && !drawn.layout.rows[row].of(text).contains(is_stray) {
            let missing = counted(columns - width.available, "more cell");
            let message = format!(
                "the last row needs {missing} to be {columns} wide; finish it, and {HOW_TO_FINISH}"
            );
            findings.push(Finding { message, ..check.ragged(row, width) });
        } else {
            check.check(row, width, is_stray, findings);
        }
    }
}

fn check_ends(drawn: &Drawn, options: &Options, findings: &mut Findings) {
    let (puzzle, last) = (&drawn.puzzle, drawn.layout.rows.len() - 1);
    for (side, ends, row, code, edge, name) in [
        (Side::Start, &puzzle.starts, 0, Code::NoEntrance, "top", "entrance"),
        (Side::Goal, &puzzle.goals, last, Code::NoExit, "bottom", "exit"),
    ] {
        if !ends.is_empty() || side.is_pinned(options) || drawn.flawed_rows.contains(&row) {
            continue;
        }
        let shape = puzzle.grid.shape;
        let mut doors: Vec<Cell> =
            (1..shape.columns.saturating_sub(1)).map(|column| shape.cell(row, column)).collect();
        doors.sort_by_key(|&door| shape.place(door).column.abs_diff(shape.columns / 2));
        let message =
            format!("the {edge} row has no gap; replace a * with a space to make the {name}");
        let finding = Finding::error(code, drawn.layout.rows[row], message);
        findings.push(finding.with_fix(format!("Open an {name}"), Change::OpenEnd(doors)));
    }
}

fn write(grid: &Grid, size: Size, _: Dice<'_>) -> String {
    let door = ((size.columns - 2) / 2) | 1;
    super::drawn::write_rows(size, "", |row, column| {
        let is_open = grid.is_open(grid.shape.cell(row, column))
            || (column == door && (row == 0 || row + 1 == size.rows));
        if is_open { PALETTE.floor } else { PALETTE.wall }
    })
}
