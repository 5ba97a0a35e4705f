//! Any other maze with one symbol for each cell. Its symbols are inferred.

mod legend;

use super::cells::ends::EndFinder;
use super::cells::rows::{self, RowCheck};
use super::cells::{self, CellLayout, Family, Legend, Role, RowFormat};
use super::syntax::{Claim, Confidence};
use super::{Block, Body, Dialect, Mazes, Options, Reader, Rules, Syntax};
use crate::finding::{Findings, Severity};
use crate::model::{Maze, Shape, Site, WallStyle};

pub const SYNTAX: Syntax = Syntax {
    dialect: Dialect::Grid,
    name: "grid",
    description: "# walls, from S to E",
    needs_rows: true,
    row_style: None,
    claim,
    cells_needed: cells::cells_needed,
    parse,
    write,
    rules: Rules { every_goal: true, guessable: true, ends_are_marked: true, ..Rules::NONE },
};

fn claim(block: &Block, options: &Options) -> Option<Claim> {
    let reason = match block.family {
        Family::Walls(_) | Family::Bits => "it has a usual symbol for walls",
        _ if options.names_symbols() => "the settings name its symbols",
        _ if is_a_markdown_table(block) => return None,
        _ if block.marked.both() => "it has markers for both ends",
        _ if block.has_two_main_symbols() => "two symbols make up most of its rows",
        _ => return None,
    };
    Confidence::Possible.because(reason)
}

fn is_a_markdown_table(block: &Block) -> bool {
    let is_delimiter = |row: &str| {
        row.starts_with('|')
            && row.contains("--")
            && row.chars().all(|symbol| "|-: ".contains(symbol))
    };
    block.rows.iter().take(2).any(|row| is_delimiter(row.of(block.text)))
        && !block.rows[0].of(block.text).starts_with('+')
}

fn parse<'a>(block: &'a Block, options: &'a Options, reader: &mut dyn Reader) -> Mazes<'a> {
    cells::parse(Dialect::Grid, block, options, |findings| {
        let (legend, markers) = legend::infer(block, options, findings);
        let alphabet =
            "it is read as floor; if it is something else, give --wall, --floor, --start or --goal";
        let symbols = Symbols { legend, markers, severity: Severity::Warning, alphabet };
        read_body(block, options, symbols, reader, findings)
    })
    .alone()
}

/// How a grid's symbols are read. The dialects of levels are grids whose symbols are fixed.
pub(super) struct Symbols {
    pub legend: Legend,
    /// What a fix writes for the start and the goal.
    pub markers: [char; 2],
    /// Of a ragged row or a stray character.
    pub severity: Severity,
    /// Says what a cell may be.
    pub alphabet: &'static str,
}

pub(super) fn read_body(
    block: &Block,
    options: &Options,
    symbols: Symbols,
    reader: &mut dyn Reader,
    findings: &mut Findings,
) -> Body {
    let markers = symbols.markers;
    let (mut body, border) = read_cells(block, options, symbols, reader, findings);
    EndFinder { block, options, border, markers, closed_fix: None }.settle(&mut body, findings);
    body
}

/// The maze with the markers that it has as its ends, and the cells of its border.
pub(super) fn read_cells(
    block: &Block,
    options: &Options,
    symbols: Symbols,
    reader: &mut dyn Reader,
    findings: &mut Findings,
) -> (Body, Vec<Site>) {
    let Symbols { legend, severity, alphabet, .. } = symbols;
    let widths = rows::widths(block, block.spacing);
    let common = rows::common_width(&widths);
    // A long row keeps all its cells, and the other rows are wall beyond their common width.
    let longest = widths.iter().map(|width| width.filled).max().unwrap_or(0);
    let shape = Shape { rows: widths.len(), columns: longest };
    let format = RowFormat {
        legend,
        spacing: block.spacing,
        shape,
        style: WallStyle::Bare,
        floor_up_to: common,
    };
    let (sheet, layout) = (reader.sheet(&block.rows, &format), CellLayout::new(block, &format));

    let (mut starts, mut goals, mut flawed_rows) = (Vec::new(), Vec::new(), Vec::new());
    let (mut goal_symbol, mut has_two_goal_symbols) = (None, false);
    for (row, &width) in widths.iter().enumerate() {
        let mut is_clean = width.fits(common);
        let looked_into = if sheet.has_symbols_in(row) { width.filled.max(common) } else { 0 };
        let sites = shape.row_sites(row).take(looked_into);
        for (site, (_, symbol)) in sites.zip(layout.symbols_of_row(block.text, row)) {
            match format.legend.role(symbol) {
                Role::Start => starts.push(site),
                Role::Goal => {
                    has_two_goal_symbols |= *goal_symbol.get_or_insert(symbol) != symbol;
                    goals.push(site);
                }
                Role::Unknown => is_clean = false,
                _ => {}
            }
        }
        if !is_clean {
            flawed_rows.push(row);
        }
    }

    let mut grid = sheet.grid;
    let mut border = shape.ragged_perimeter(|row| widths[row].filled.max(common));
    // A symbol in a corner between two walls is an ornament of the border, and no opening in it.
    let is_shut_in =
        |site: Site| shape.neighbours(site).into_iter().all(|next| !grid.is_open(next));
    border
        .retain(|&site| !(sheet.overlay.covers(site) && is_shut_in(site) && shape.is_corner(site)));
    let gaps = border.iter().filter(|&&site| grid.is_open(site)).count();
    let is_walled = 4 * gaps <= border.len() || gaps <= 2;
    grid.usual_width = common;
    if is_walled {
        grid.style = WallStyle::Bordered;
    }
    let check = RowCheck {
        text: block.text,
        layout: &layout,
        legend: &format.legend,
        columns: common,
        severity,
        is_walled,
        alphabet,
    };
    for &row in &flawed_rows {
        check.check(row, widths[row], findings);
    }
    let has_an_open_corner = border.iter().any(|&site| grid.is_open(site) && shape.is_corner(site));
    let is_unmarked =
        starts.is_empty() && goals.is_empty() && options.start.is_none() && options.goal.is_none();
    let may_be_inverted = block.family == Family::Bits && options.wall.is_none() && !is_walled;
    let is_unsettled =
        has_two_goal_symbols || may_be_inverted || (is_unmarked && has_an_open_corner);
    let body = Body {
        flawed_rows,
        is_unsettled,
        ..layout.into_body(
            block.text,
            Maze::new(grid, starts, goals),
            sheet.overlay,
            &format.legend,
        )
    };
    (body, border)
}

fn write(maze: &Maze) -> String {
    // Blanks along an open edge could not be told from an indent, or from the end of the maze.
    let grid = &maze.grid;
    let is_open_edge =
        |site: Site| grid.is_open(site) && grid.shape.is_edge(site) && !maze.is_end(site);
    let floor = if grid.shape.sites().any(is_open_edge) { '.' } else { ' ' };
    cells::write_rows(maze, "", |site| match maze.grid.is_open(site) {
        false => '#',
        true if maze.is_start(site) => 'S',
        true if maze.is_goal(site) => 'E',
        true => maze.tile_at(site).unwrap_or(floor),
    })
}
