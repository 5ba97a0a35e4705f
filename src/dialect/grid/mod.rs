//! The dialect `grid`: any maze with one symbol for each cell that no other dialect describes.

mod legend;
mod outline;

use super::cells::ends::EndFinder;
use super::cells::openings::{Border, Opening};
use super::cells::rows::RowCheck;
use super::cells::{self, CellGrid, CellLayout, Legend, Role, RowFormat};
use super::{Body, Mazes, Reader, Rules, Syntax};
use crate::detect::{Marks, Profile, Width};
use crate::finding::{Findings, Severity};
use crate::model::{Maze, Place, Shape, Site, WallStyle};
use crate::options::{Dialect, Options};
use crate::text::is_space;

pub const SYNTAX: Syntax = Syntax {
    description: "# walls, from S to E",
    marks: Marks::new(|_, _| true),
    sites_needed: cells::sites_needed,
    parse,
    write,
    rules: Rules {
        every_goal: true,
        has_symbols_to_choose: true,
        ends_are_marked: true,
        ..Rules::NONE
    },
};

fn parse<'a>(profile: &'a Profile, options: &'a Options, reader: &mut dyn Reader) -> Mazes<'a> {
    cells::parse(Dialect::Grid, profile, options, |findings| {
        let legend = legend::of(profile, options);
        let markers = ['S', if options.start_symbol() == Some('A') { 'B' } else { 'E' }];
        let alphabet =
            "it is read as floor; if it is something else, give --wall, --floor, --start or --goal";
        let symbols = Symbols { legend, markers, severity: Severity::Warning, alphabet };
        let has_several_floors = legend::floors(profile, options).len() > 1;
        Body { has_several_floors, ..read_body(profile, options, symbols, reader, findings) }
    })
    .alone()
}

/// How a grid's symbols are read. The dialects of levels are grids whose symbols are fixed.
pub(super) struct Symbols {
    pub legend: Legend,
    /// What a fix writes for the start and the goal.
    pub markers: [char; 2],
    /// The severity of a ragged row or a stray character.
    pub severity: Severity,
    /// Says what a cell may be.
    pub alphabet: &'static str,
}

pub(super) fn read_body(
    profile: &Profile,
    options: &Options,
    symbols: Symbols,
    reader: &mut dyn Reader,
    findings: &mut Findings,
) -> Body {
    let markers = symbols.markers;
    let (mut body, border) = read_cells(profile, symbols, reader, findings);
    EndFinder { profile, options, border, markers, closed_fix: None }.settle(&mut body, findings);
    body
}

/// Reads the cells. It gives the maze, with its markers as its ends, and its border.
pub(super) fn read_cells(
    profile: &Profile,
    Symbols { legend, severity, alphabet, .. }: Symbols,
    reader: &mut dyn Reader,
    findings: &mut Findings,
) -> (Body, Border) {
    let (widths, usual) = (&profile.widths, profile.size.columns);
    // A long row keeps all its cells, and the other rows are wall beyond their usual width.
    let shape = Shape { rows: widths.len(), columns: profile.extent().columns };
    let has_blank_floor = is_space(legend.palette.floor);
    let floor_up_to = if has_blank_floor { usual } else { 0 };
    let mut format = RowFormat {
        legend,
        spacing: profile.spacing,
        shape,
        style: WallStyle::Bare,
        floor_up_to,
        padding_from: usual,
    };
    let may_be_shaped = severity != Severity::Error && profile.count_of(is_space) > 0;
    let shaped = if may_be_shaped { read_shaped(profile, &mut format) } else { None };
    let (usual, is_shaped) = (format.padding_from, shaped.is_some());
    let (cell_grid, gaps) =
        shaped.unwrap_or_else(|| (reader.cell_grid(&profile.rows, &format), Vec::new()));
    let layout = CellLayout::new(profile, &format);

    let (mut starts, mut goals, mut unknown_cells, mut flawed_rows) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let width_of = |row: usize| {
        if is_shaped { Width { available: usual, ..widths[row] } } else { widths[row] }
    };
    for (row, width) in widths.iter().enumerate() {
        let unknown_above = unknown_cells.len();
        let looked_into = if cell_grid.has_symbols_in(row) { width.filled.max(usual) } else { 0 };
        for (site, (_, symbol)) in
            shape.row_sites(row).take(looked_into).zip(layout.symbols_of_row(profile.text, row))
        {
            match format.legend.role(symbol) {
                Role::Start => starts.push(site),
                Role::Goal => goals.push(site),
                Role::Unknown => unknown_cells.push(site),
                _ => {}
            }
        }
        if !width_of(row).fits(usual) || unknown_cells.len() > unknown_above {
            flawed_rows.push(row);
        }
    }

    let mut grid = cell_grid.grid;
    let mut edge = shape.ragged_perimeter(|row| widths[row].filled.max(usual));
    // A corner between two walls leads nowhere, so it is no opening, whatever stands in it.
    edge.retain(|&site| {
        !shape.is_corner(site)
            || shape.neighbours(site).into_iter().any(|next| grid.is_open(next))
            || !grid.is_open(site)
    });
    let open = edge.iter().filter(|&&site| grid.is_open(site)).count();
    let is_walled = 4 * open <= edge.len() || open <= 2;
    grid.usual_width = usual;
    if is_walled {
        grid.style = WallStyle::Bordered;
    }
    let check = RowCheck {
        text: profile.text,
        layout: &layout,
        legend: &format.legend,
        columns: usual,
        severity,
        lacks_only_floor: has_blank_floor,
        is_walled,
        alphabet,
    };
    for &row in &flawed_rows {
        check.check(row, width_of(row), findings);
    }
    let border = if is_shaped {
        Border { openings: gaps, cells: Vec::new() }
    } else {
        Border::of(&grid, edge)
    };
    let body = layout.into_body(
        profile.text,
        Maze::new(grid, starts, goals),
        cell_grid.overlay,
        &format.legend,
    );
    (Body { flawed_rows, unknown_cells, ..body }, border)
}

/// Reads a maze whose outline is not a rectangle, and gives the gaps in that outline. Its rows then have no
/// usual width, which `format` is told.
fn read_shaped(profile: &Profile, format: &mut RowFormat) -> Option<(CellGrid, Vec<Opening>)> {
    let Shape { rows, columns } = format.shape;
    let is_blank =
        |row: usize, column: usize| profile.symbol_at(Place { row, column }).is_none_or(is_space);
    // A rectangle whose last row is still being typed has a blank corner too.
    let is_full = |row: usize| profile.widths[row].fits(columns);
    let is_unfinished = profile.is_cut_short()
        && is_full(0)
        && is_full(rows.saturating_sub(2))
        && !is_blank(rows - 1, 0);
    let has_blank_corners = outline::has_blank_corners(is_blank, rows, columns);
    if is_unfinished || !(has_blank_corners || outline::has_a_bay(profile, columns)) {
        return None;
    }
    let whole = RowFormat { floor_up_to: columns, padding_from: columns, ..format.clone() };
    let mut cell_grid = CellGrid::read(profile.text, &profile.rows, &whole);
    let CellGrid { grid, overlay, .. } = &mut cell_grid;
    // A bay alone may as well be a wide entrance, unless the outline is closed behind it.
    let outside = match outline::outside_of_closed_outline(grid, overlay) {
        None if has_blank_corners => outline::outside_of_outline_with_gaps(grid, overlay),
        closed => closed?,
    };
    let gaps = outline::shut_the_outside(grid, outside)?;
    *format = whole;
    Some((cell_grid, gaps))
}

fn write(maze: &Maze) -> String {
    // Blanks along an open edge could not be told from an indent, or from the end of the maze.
    let grid = &maze.grid;
    let is_open_edge =
        |site: Site| grid.is_open(site) && grid.shape.is_edge(site) && !maze.is_end(site);
    let floor = if grid.shape.sites().any(is_open_edge) { '.' } else { ' ' };
    cells::write_rows(maze, "", |site| match grid.is_open(site) {
        false if grid.outside.contains(site) => ' ',
        false => '#',
        true if maze.is_start(site) => 'S',
        true if maze.is_goal(site) => 'E',
        true => maze.tile_at(site).unwrap_or(floor),
    })
}
