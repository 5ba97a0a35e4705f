//! `1` open and `0` wall, from the top-left cell to any open cell of the right column.

use super::cells::ends::Side;
use super::cells::rows::{self, RowCheck};
use super::cells::{self, CellLayout, Family, Legend, Palette, Role, RowFormat};
use super::syntax::{Claim, Confidence};
use super::{Block, Body, Dialect, Mazes, Options, Reader, Rules, Syntax};
use crate::finding::{Change, Code, Finding, Findings, Paint, Severity};
use crate::model::{Grid, Maze, Shape, Site, Size, WallStyle};
use crate::text::counted;

const SMALLEST: Size = Size::new(2, 2);

pub const SYNTAX: Syntax = Syntax {
    dialect: Dialect::Matrix,
    name: "matrix",
    description: "1 is open and 0 is a wall",
    needs_rows: true,
    row_style: None,
    claim,
    cells_needed: cells::cells_needed,
    parse,
    write,
    rules: Rules {
        largest: Some(Size::new(10, 10)),
        worked_answer: true,
        guessable: true,
        either_polarity: true,
        needs_size_line: true,
        fixed_ends: Some("the top-left cell and the open cells of the right column"),
        no_route: Some("Exit not found"),
        ..Rules::NONE
    },
};

const PALETTE: Palette = Palette { wall: '0', floor: '1', path: 'P' };
const OTHER_POLARITY: &str = "if 1 is the wall here, give --wall 1 (`wall = \"1\"` in maze.toml)";

fn claim(block: &Block, options: &Options) -> Option<Claim> {
    // A matrix whose every open cell is on the path has no 1 left.
    let is_all_path = block.family == Family::Open && block.rows[0].of(block.text).contains('P');
    let has_other_floor = options.wall.is_some() && block.census.ones + block.census.neutral == 0;
    if !(block.family == Family::Bits || is_all_path)
        || has_other_floor
        || !options.agrees_with("0", "1")
        || block.marked.both()
    {
        return None;
    }
    Confidence::Likely.because("it is made of 0 and 1, and has no markers for its ends")
}

fn parse<'a>(block: &'a Block, options: &'a Options, reader: &mut dyn Reader) -> Mazes<'a> {
    let mut parsed = cells::parse(Dialect::Matrix, block, options, |findings| {
        let body = read_body(block, options, reader, findings);
        if check_size(block, body.maze.grid.size(), findings) {
            check_ends(block.text, &body, options, findings);
        }
        if options.wall.is_none() && options.dialect.is_none() && looks_inverted(&body.maze.grid) {
            let message =
                format!("the border is nearly all 1, which is open in a matrix; {OTHER_POLARITY}");
            findings.push(Finding::warning(Code::InvertedWalls, block.rows[0], message));
        }
        body
    });
    parsed.likeness = parsed.likeness.min(cells::likeness_as_a_table(block));
    parsed.alone()
}

fn read_body(
    block: &Block,
    options: &Options,
    reader: &mut dyn Reader,
    findings: &mut Findings,
) -> Body {
    let widths = rows::widths(block, block.spacing);
    let shape = Shape { rows: widths.len(), columns: rows::common_width(&widths) };
    let mut legend = Legend::of_palette(PALETTE, options);
    legend.assign(['p'], Role::Path);
    let format =
        RowFormat { legend, spacing: block.spacing, shape, style: WallStyle::Bare, floor_up_to: 0 };
    let (sheet, layout) = (reader.sheet(&block.rows, &format), CellLayout::new(block, &format));
    let check = RowCheck {
        text: block.text,
        layout: &layout,
        legend: &format.legend,
        columns: shape.columns,
        severity: Severity::Error,
        is_walled: false,
        alphabet: "use 1 for floor, 0 for a wall or P for the path (other symbols need --wall, --start and --goal)",
    };
    let is_flawed = |&row: &usize| !widths[row].fits(shape.columns) || sheet.has_symbols_in(row);
    let flawed_rows: Vec<usize> = (0..shape.rows).filter(is_flawed).collect();
    for &row in &flawed_rows {
        check.check(row, widths[row], findings);
    }
    Body {
        flawed_rows,
        ..layout.into_body(block.text, with_ends(sheet.grid), sheet.overlay, &format.legend)
    }
}

/// The maze whose ends follow the rule of a matrix.
pub fn with_ends(grid: Grid) -> Maze {
    let shape = grid.shape;
    let right_column =
        (0..shape.rows).filter_map(|row| shape.checked_site(row, shape.columns.checked_sub(1)?));
    let (goals, latent_goals) = right_column.partition(|&site| grid.is_open(site));
    let starts = shape.checked_site(0, 0).into_iter().filter(|&site| grid.is_open(site)).collect();
    Maze { latent_goals, ..Maze::new(grid, starts, goals) }
}

/// Returns whether the matrix is large enough to have ends.
fn check_size(block: &Block, size: Size, findings: &mut Findings) -> bool {
    let is_large_enough = SMALLEST.fits_in(size);
    let is_confirmed = block.stated_sizes.iter().any(|stated| stated.size == size);
    let resized = |finding: Finding, correct: String| {
        let span = finding.span;
        finding.with_edit(format!("Change the size to {correct}"), span, correct)
    };
    match block.stated_sizes.as_slice() {
        [.., stated] if !is_confirmed && size.rows == 1 => {
            let (needed, cells) = (stated.size.cells(), counted(size.columns, "cell"));
            let message = format!(
                "the size {} needs {needed} cells, and the line below has {cells}",
                stated.size
            );
            let finding = Finding::error(Code::BadSize, stated.span, message);
            let side = size.columns.isqrt();
            let is_square = side >= SMALLEST.rows && side * side == size.columns;
            findings.push(if is_square { resized(finding, side.to_string()) } else { finding });
        }
        // Of several lines of numbers, none need be a size.
        [stated] if !is_confirmed && is_large_enough => {
            let is_one_number =
                stated.span.of(block.text).bytes().all(|byte| byte.is_ascii_digit());
            let correct = if is_one_number && size.rows == size.columns {
                size.rows.to_string()
            } else {
                format!("{} {}", size.rows, size.columns)
            };
            let message = format!("the size says {}, and the matrix is {size}", stated.size);
            findings.push(resized(Finding::error(Code::BadSize, stated.span, message), correct));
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

fn check_ends(text: &str, body: &Body, options: &Options, findings: &mut Findings) {
    let Body { maze, layout, flawed_rows, .. } = body;
    if maze.starts.is_empty() && !Side::Start.is_pinned(options) && !flawed_rows.contains(&0) {
        let corner = maze.grid.shape.site(0, 0);
        let message = "the entrance, the top-left cell, is a wall; change it to 1";
        findings.push(
            Finding::error(Code::NoEntrance, layout.span(text, corner), message)
                .with_fix("Open the entrance", Change::Paint(vec![(corner, Paint::Floor)])),
        );
    }
    if maze.goals.is_empty() && !Side::Goal.is_pinned(options) && flawed_rows.is_empty() {
        let doors: Vec<Site> = maze.latent_goals.iter().rev().copied().collect();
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
    let gaps = border.iter().filter(|&&site| !grid.is_open(site)).count();
    let inside = grid.size().cells() as usize - border.len();
    gaps <= (border.len() / 10).max(2)
        && 4 * grid.shape.sites().filter(|&site| !grid.is_open(site)).count() >= inside + 4 * gaps
}

fn write(maze: &Maze) -> String {
    cells::write_rows(
        maze,
        " ",
        |site| if maze.grid.is_open(site) { PALETTE.floor } else { PALETTE.wall },
    )
}
