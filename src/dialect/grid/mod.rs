//! Any other maze with one symbol for each cell. Its symbols are inferred.

mod legend;

use super::drawn::ends::EndFinder;
use super::drawn::rows::{self, RowCheck};
use super::drawn::{Drawn, Earlier, Layout, Reader, Tiler, Tiling};
use super::split::{Block, Family, Spacing};
use super::{Dice, Options, Rules, Spec, Template};
use crate::finding::{Findings, Severity};
use crate::grid::{Frame, Grid, Puzzle, Size, tile};
use legend::{Legend, Role};

pub const SPEC: Spec = Spec {
    name: "grid",
    reader: Some(Reader { recognises, read }),
    rules: Rules { every_goal: true, ..Rules::NONE },
    template: Template {
        smallest: Size::new(3, 3),
        usual: Size::new(21, 51),
        canvas: |size| size,
        write,
    },
};

fn recognises(block: &Block, options: &Options) -> bool {
    match block.family {
        Family::Walls(_) | Family::Bits => true,
        Family::Bars | Family::Open => options.names_symbols() || block.marked(options).both(),
    }
}

fn read(
    block: &Block,
    earlier: Option<Earlier>,
    options: &Options,
    findings: &mut Findings,
) -> Drawn {
    let legend = Legend::infer(block, options, findings);
    let widths = rows::widths(block, block.spacing);
    let common = rows::common_width(&widths);
    // A long row keeps all its cells, and the other rows are wall beyond their common width.
    let longest = widths.iter().map(|width| width.filled).max().unwrap_or(0);
    let tiler = Symbols { legend: legend.clone(), spacing: block.spacing, common_width: common };
    let (grid, tiling) = Tiling::of(block, tiler, longest, Frame::Bare, earlier);
    let mut puzzle = Puzzle::new(grid, Vec::new(), Vec::new());
    puzzle.grid.usual_width = common;
    let shape = puzzle.grid.shape;
    let layout =
        Layout { shape, rows: block.rows.clone(), spacing: block.spacing, palette: legend.palette };

    let mut flawed_rows = Vec::new();
    for (row, &width) in widths.iter().enumerate() {
        let mut is_clean = width.fits(common);
        let looked_into = if tiling.is_odd(row) { width.filled.max(common) } else { 0 };
        let cells = shape.row_cells(row).take(looked_into);
        for (cell, (_, symbol)) in cells.zip(layout.raw_slots(block.text, row)) {
            match legend.role(symbol) {
                Role::Start => puzzle.starts.push(cell),
                Role::Goal => puzzle.goals.push(cell),
                Role::Unknown => is_clean = false,
                _ => {}
            }
        }
        if !is_clean {
            flawed_rows.push(row);
        }
    }

    let border = shape.ragged_perimeter(|row| widths[row].filled.max(common));
    let is_walled = 4 * border.iter().filter(|&&cell| !puzzle.grid.is_open(cell)).count()
        >= 3 * border.len()
        || border.iter().filter(|&&cell| puzzle.grid.is_open(cell)).count() <= 2;
    if is_walled {
        puzzle.grid.frame = Frame::Walled;
    }
    let alphabet =
        "it is read as floor; if it is something else, give --wall, --floor, --start or --goal";
    let check = RowCheck {
        text: block.text,
        layout: &layout,
        columns: common,
        severity: Severity::Warning,
        is_walled,
        alphabet,
    };
    for &row in &flawed_rows {
        check.check(row, widths[row], |symbol| legend.role(symbol) == Role::Unknown, findings);
    }
    let mut drawn = Drawn { flawed_rows, ..Drawn::new(puzzle, layout, tiling) };
    EndFinder { text: block.text, options, border, markers: legend.markers, closed_fix: None }
        .settle(&mut drawn, findings);
    drawn
}

#[derive(PartialEq)]
struct Symbols {
    legend: Legend,
    spacing: Spacing,
    common_width: usize,
}

impl Tiler for Symbols {
    fn tile(&self, _: usize, line: &str, tiles: &mut [u8]) -> bool {
        let tiles = &mut tiles[..self.spacing.width(line).filled.max(self.common_width)];
        tiles.fill(tile::OPEN);
        for (held, symbol) in tiles.iter_mut().zip(self.spacing.symbols(line)) {
            *held = self.legend.role(symbol).tile();
        }
        !tiles.contains(&tile::KEPT)
    }
}

fn write(grid: &Grid, size: Size, _: Dice<'_>) -> String {
    super::drawn::write_rows(size, "", |row, column| match (row, column) {
        (0, 1) => 'S',
        _ if (row + 1, column + 2) == (size.rows, size.columns) => 'E',
        _ if grid.is_open(grid.shape.cell(row, column)) => ' ',
        _ => '#',
    })
}
