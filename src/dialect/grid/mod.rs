//! Any other maze with one symbol for each cell. Its symbols are inferred.

mod legend;

use super::drawn::ends::EndFinder;
use super::drawn::rows::{self, RowCheck};
use super::drawn::{Drawn, Layout, Reader};
use super::split::{Block, Family};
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

fn read(block: &Block, options: &Options, findings: &mut Findings) -> Drawn {
    let legend = Legend::infer(block, options, findings);
    let widths = rows::widths(block, block.spacing);
    let common = rows::common_width(&widths);
    // A long row keeps all its cells, and the other rows are wall beyond their common width.
    let longest = widths.iter().map(|width| width.filled).max().unwrap_or(0);
    let mut puzzle =
        Puzzle::new(Grid::solid(widths.len(), longest, Frame::Bare), Vec::new(), Vec::new());
    puzzle.grid.usual_width = common;
    let shape = puzzle.grid.shape;
    let layout =
        Layout { shape, rows: block.rows.clone(), spacing: block.spacing, palette: legend.palette };

    let mut flawed_rows = Vec::new();
    for (row, &width) in widths.iter().enumerate() {
        let mut is_clean = width.fits(common);
        let tiles = &mut puzzle.grid.row_mut(row)[..width.filled.max(common)];
        tiles.fill(tile::OPEN);
        for ((held, cell), (_, symbol)) in
            tiles.iter_mut().zip(shape.row_cells(row)).zip(layout.raw_slots(block.text, row))
        {
            let role = legend.role(symbol);
            *held = role.tile();
            match role {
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
    let mut drawn = Drawn { flawed_rows, ..Drawn::new(puzzle, layout) };
    EndFinder { text: block.text, options, border, markers: legend.markers, closed_fix: None }
        .settle(&mut drawn, findings);
    drawn
}

fn write(grid: &Grid, size: Size, _: Dice<'_>) -> String {
    super::drawn::write_rows(size, "", |row, column| match (row, column) {
        (0, 1) => 'S',
        _ if (row + 1, column + 2) == (size.rows, size.columns) => 'E',
        _ if grid.is_open(grid.shape.cell(row, column)) => ' ',
        _ => '#',
    })
}
