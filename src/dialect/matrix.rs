//! `1` open and `0` wall, from the top-left cell to any open cell of the right column.

use super::drawn::ends::Side;
use super::drawn::rows::{self, RowCheck};
use super::drawn::{Drawn, Earlier, Layout, Palette, Reader, Tiler, Tiling};
use super::split::{Block, Family, Spacing};
use super::{Dice, Options, Rules, Spec, Template};
use crate::finding::{Change, Code, Finding, Findings, Paint, Severity};
use crate::grid::{Cell, Frame, Grid, Puzzle, Size, tile};
use crate::text::counted;

const SMALLEST: Size = Size::new(2, 2);

pub const SPEC: Spec = Spec {
    name: "matrix",
    reader: Some(Reader { recognises, read }),
    rules: Rules {
        largest: Some(Size::new(10, 10)),
        worked_answer: true,
        no_route: Some("Exit not found"),
        ..Rules::NONE
    },
    template: Template {
        smallest: SMALLEST,
        usual: Size::new(10, 10),
        canvas: |size| Size::new(size.rows | 1, size.columns | 1),
        write,
    },
};

const PALETTE: Palette = Palette { wall: '0', floor: '1', path: 'P' };
const OTHER_POLARITY: &str = "if 1 is the wall here, give --wall 1 (`wall = \"1\"` in maze.toml)";

fn recognises(block: &Block, options: &Options) -> bool {
    // A matrix whose every open cell is on the path has no 1 left.
    let is_all_path = block.family == Family::Open && block.rows[0].of(block.text).contains('P');
    let has_other_floor = options.wall.is_some() && block.census.ones + block.census.neutral == 0;
    (block.family == Family::Bits || is_all_path)
        && !has_other_floor
        && options.agrees_with("0", "1")
        && !block.marked(options).both()
}

fn read(
    block: &Block,
    earlier: Option<Earlier>,
    options: &Options,
    findings: &mut Findings,
) -> Drawn {
    let widths = rows::widths(block, block.spacing);
    let columns = rows::common_width(&widths);
    let (grid, tiling) = Tiling::of(block, Bits(block.spacing), columns, Frame::Bare, earlier);
    let shape = grid.shape;
    let layout =
        Layout { shape, rows: block.rows.clone(), spacing: block.spacing, palette: PALETTE };
    let check = RowCheck {
        text: block.text,
        layout: &layout,
        columns,
        severity: Severity::Error,
        is_walled: false,
        alphabet: "use 1 for floor, 0 for a wall or P for the path (other symbols need --wall, --start and --goal)",
    };
    let is_flawed = |&row: &usize| !widths[row].fits(columns) || tiling.is_odd(row);
    let flawed_rows: Vec<usize> = (0..shape.rows).filter(is_flawed).collect();
    for &row in &flawed_rows {
        check.check(row, widths[row], is_stray, findings);
    }

    let right_column =
        (0..shape.rows).filter_map(|row| shape.checked_cell(row, shape.columns.checked_sub(1)?));
    let (goals, latent_goals) = right_column.partition(|&cell| grid.is_open(cell));
    let starts = Vec::from_iter(shape.checked_cell(0, 0).filter(|&cell| grid.is_open(cell)));
    let drawn = Drawn {
        flawed_rows,
        ..Drawn::new(Puzzle { starts, goals, latent_goals, grid }, layout, tiling)
    };
    if check_size(block, drawn.puzzle.grid.size(), findings) {
        check_ends(block.text, &drawn, options, findings);
    }
    if options.wall.is_none() && options.dialect.is_none() && looks_inverted(&drawn.puzzle.grid) {
        let message =
            format!("the border is nearly all 1, which is open in a matrix; {OTHER_POLARITY}");
        findings.push(Finding::warning(Code::InvertedWalls, block.rows[0], message));
    }
    drawn
}

#[derive(PartialEq)]
struct Bits(Spacing);

impl Tiler for Bits {
    fn tile(&self, _: usize, line: &str, tiles: &mut [u8]) -> bool {
        let mut is_plain = true;
        for (held, symbol) in tiles.iter_mut().zip(self.0.symbols(line)) {
            *held = match symbol {
                '0' => tile::WALL,
                'P' | 'p' => tile::DRAWN,
                _ => tile::OPEN,
            };
            is_plain &= !is_stray(symbol);
        }
        is_plain
    }
}

fn is_stray(symbol: char) -> bool {
    !matches!(symbol, '0' | '1' | 'P' | 'p')
}

/// Returns whether the matrix is large enough to have ends.
fn check_size(block: &Block, size: Size, findings: &mut Findings) -> bool {
    let is_confirmed = block.stated_sizes.iter().any(|stated| stated.size == size);
    // Of several lines of numbers, none need be a size.
    let wrong = block
        .stated_sizes
        .last()
        .filter(|_| !is_confirmed && (block.stated_sizes.len() == 1 || size.rows == 1));
    let is_large_enough = SMALLEST.fits_in(size);
    match wrong {
        Some(stated) if size.rows == 1 => {
            let (needed, cells) = (stated.size.cells(), counted(size.columns, "cell"));
            let message = format!(
                "the size {} needs {needed} cells, and the line below has {cells}",
                stated.size
            );
            let finding = Finding::error(Code::BadSize, stated.span, message);
            let side = size.columns.isqrt();
            findings.push(match side >= SMALLEST.rows && side * side == size.columns {
                true => finding.with_edit(
                    format!("Change the size to {side}"),
                    stated.span,
                    side.to_string(),
                ),
                false => finding,
            });
        }
        Some(stated) if is_large_enough => {
            let is_one_number =
                stated.span.of(block.text).bytes().all(|byte| byte.is_ascii_digit());
            let correct = match is_one_number && size.rows == size.columns {
                true => size.rows.to_string(),
                false => format!("{} {}", size.rows, size.columns),
            };
            let message = format!("the size says {}, and the matrix is {size}", stated.size);
            let finding = Finding::error(Code::BadSize, stated.span, message);
            findings.push(finding.with_edit(
                format!("Change the size to {correct}"),
                stated.span,
                correct,
            ));
        }
        _ if !is_large_enough => {
            let span = block.stated_sizes.last().map_or(block.rows[0], |stated| stated.span);
            let message = format!(
                "a matrix is at least {SMALLEST}, and this one is {size}; add rows or columns"
            );
            findings.push(Finding::error(Code::BadSize, span, message));
        }
        _ => {}
    }
    is_large_enough
}

fn check_ends(text: &str, drawn: &Drawn, options: &Options, findings: &mut Findings) {
    let Drawn { puzzle, layout, flawed_rows, .. } = drawn;
    if puzzle.starts.is_empty() && !Side::Start.is_pinned(options) && !flawed_rows.contains(&0) {
        let corner = layout.shape.cell(0, 0);
        let message = "the entrance, the top-left cell, is a wall; change it to 1";
        findings.push(
            Finding::error(Code::NoEntrance, layout.span(text, corner), message)
                .with_fix("Open the entrance", Change::Paint(vec![(corner, Paint::Floor)])),
        );
    }
    if puzzle.goals.is_empty() && !Side::Goal.is_pinned(options) && flawed_rows.is_empty() {
        let doors: Vec<Cell> = puzzle.latent_goals.iter().rev().copied().collect();
        let message =
            "the right column, where the exits are, is all 0; change one of its cells to 1";
        let finding = Finding::error(Code::NoExit, layout.span(text, doors[0]), message);
        findings.push(finding.with_fix("Open an exit", Change::OpenEnd(doors)));
    }
}

/// A border of nearly all 1 around many 0 is how most 0/1 mazes draw their outer wall.
fn looks_inverted(grid: &Grid) -> bool {
    if !Size::new(5, 5).fits_in(grid.size()) {
        return false;
    }
    let border = grid.shape.perimeter();
    let gaps = border.iter().filter(|&&cell| !grid.is_open(cell)).count();
    let inside = grid.size().cells() as usize - border.len();
    gaps <= (border.len() / 10).max(2)
        && 4 * grid.shape.cells().filter(|&cell| !grid.is_open(cell)).count() >= inside + 4 * gaps
}

/// An even size drops the canvas's top or left wall. Both doors are cut through what is left of it.
fn write(grid: &Grid, size: Size, _: Dice<'_>) -> String {
    let (top, left) = (grid.shape.rows - size.rows, grid.shape.columns - size.columns);
    let doors = [(top, left), (1, left), (grid.shape.rows - 2, grid.shape.columns - 1)];
    super::drawn::write_rows(size, " ", |row, column| {
        let (row, column) = (row + top, column + left);
        let is_open = grid.is_open(grid.shape.cell(row, column)) || doors.contains(&(row, column));
        if is_open { PALETTE.floor } else { PALETTE.wall }
    })
}
