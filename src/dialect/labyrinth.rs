//! `*` walls, a gap in the top row to enter by and one in the bottom row to leave by.

use super::cells::ends::Side;
use super::cells::rows::{self, RowCheck};
use super::cells::{self, CellLayout, Family, Legend, Palette, Role, RowFormat, Spacing, Width};
use super::syntax::{Claim, Confidence};
use super::{Block, Body, Dialect, Mazes, Options, Reader, Rules, Syntax};
use crate::finding::{Change, Code, Finding, Findings, Severity};
use crate::model::{Maze, Shape, Site, Size, WallStyle, tile};
use crate::source::is_border;
use crate::text::counted;

pub const SYNTAX: Syntax = Syntax {
    dialect: Dialect::Labyrinth,
    name: "labyrinth",
    description: "* walls, from a gap at the top to a gap at the bottom",
    needs_rows: true,
    row_style: None,
    claim,
    cells_needed: cells::cells_needed,
    parse,
    write,
    rules: Rules {
        largest: Some(Size::new(101, 101)),
        one_way: true,
        fixed_ends: Some("a gap in the top row to enter by, and one in the bottom row to leave by"),
        no_tiles: true,
        guessable: true,
        ..Rules::NONE
    },
};

const PALETTE: Palette = Palette { wall: '*', floor: ' ', path: '+' };
const HOW_TO_FINISH: &str = "close the maze with a row of * that has one gap";

fn claim(block: &Block, options: &Options) -> Option<Claim> {
    let other_floor = block.census.floor + block.census.zeros;
    let has_other_floor = other_floor > 2
        && (other_floor > block.census.separators || block.spacing != Spacing::Packed);
    let has_star_walls = block.family == Family::Walls('*') || options.wall.as_deref() == Some("*");
    if !has_star_walls || has_other_floor || !options.agrees_with("*", " ") || block.marked.both() {
        return None;
    }
    Confidence::Likely.because("it has walls of * and floor of spaces, and no markers for its ends")
}

fn parse<'a>(block: &'a Block, options: &'a Options, reader: &mut dyn Reader) -> Mazes<'a> {
    cells::parse(Dialect::Labyrinth, block, options, |findings| {
        let spacing = if block.literal.is_some() && block.spacing.has_spellings() {
            block.spacing
        } else {
            Spacing::Packed
        };
        let widths = rows::widths(block, spacing);
        let shape = Shape { rows: widths.len(), columns: rows::common_width(&widths) };
        let mut legend =
            Legend::of_palette(Palette { floor: block.commonest_space(), ..PALETTE }, options);
        legend.assign(block.spaces(), Role::Floor);
        let format =
            RowFormat { legend, spacing, shape, style: WallStyle::Bordered, floor_up_to: 0 };
        let (sheet, layout) = (reader.sheet(&block.rows, &format), CellLayout::new(block, &format));
        let is_flawed =
            |&row: &usize| !widths[row].fits(shape.columns) || sheet.has_symbols_in(row);
        let flawed_rows: Vec<usize> = (0..shape.rows).filter(is_flawed).collect();
        check_rows(block.text, &layout, &format.legend, &flawed_rows, &widths, findings);

        let (grid, last) = (sheet.grid, shape.rows - 1);
        let is_cut_short = last == 0 || widths[last].available < shape.columns;
        let starts = grid.open_in_row(0).collect();
        let goals = if is_cut_short { Vec::new() } else { grid.open_in_row(last).collect() };
        let is_unfinished =
            is_cut_short || !is_border(grid.row(last).iter().map(|&held| held == tile::WALL));
        let maze = Maze::new(grid, starts, goals);
        let body = Body {
            is_unfinished,
            flawed_rows,
            ..layout.into_body(block.text, maze, sheet.overlay, &format.legend)
        };
        if last == 0 {
            let message =
                format!("a labyrinth has at least two rows; draw on, and {HOW_TO_FINISH}");
            findings.push(Finding::error(Code::BadSize, block.rows[0], message));
        } else if !is_cut_short {
            check_ends(block, &body, options, findings);
        }
        body
    })
    .alone()
}

fn check_rows(
    text: &str,
    layout: &CellLayout,
    legend: &Legend,
    flawed_rows: &[usize],
    widths: &[Width],
    findings: &mut Findings,
) {
    let columns = layout.shape.columns;
    let alphabet = "use * for a wall, a space for floor or + for the path";
    let check = RowCheck {
        text,
        layout,
        legend,
        columns,
        severity: Severity::Error,
        is_walled: true,
        alphabet,
    };
    for &row in flawed_rows {
        let width = widths[row];
        let is_being_typed = row + 1 == widths.len() && width.available < columns;
        if is_being_typed && !layout.rows[row].of(text).contains(|symbol| legend.is_unknown(symbol))
        {
            let missing = counted(columns - width.available, "more cell");
            let message = format!(
                "the last row needs {missing} to be {columns} wide; finish it, and {HOW_TO_FINISH}"
            );
            findings.push(Finding { message, ..check.ragged(row, width) });
        } else {
            check.check(row, width, findings);
        }
    }
}

fn check_ends(block: &Block, body: &Body, options: &Options, findings: &mut Findings) {
    let (maze, shape) = (&body.maze, body.maze.grid.shape);
    for (side, ends, row, code, edge, name) in [
        (Side::Start, &maze.starts, 0, Code::NoEntrance, "top", "entrance"),
        (Side::Goal, &maze.goals, shape.rows - 1, Code::NoExit, "bottom", "exit"),
    ] {
        if !ends.is_empty() || side.is_pinned(options) || body.flawed_rows.contains(&row) {
            continue;
        }
        let mut doors: Vec<Site> =
            (1..shape.columns.saturating_sub(1)).map(|column| shape.site(row, column)).collect();
        doors.sort_by_key(|&door| shape.place(door).column.abs_diff(shape.columns / 2));
        let message =
            format!("the {edge} row has no gap; replace a * with a space to make the {name}");
        let finding = Finding::error(code, block.rows[row], message);
        findings.push(finding.with_fix(format!("Open an {name}"), Change::OpenEnd(doors)));
    }
}

fn write(maze: &Maze) -> String {
    cells::write_rows(
        maze,
        "",
        |site| if maze.grid.is_open(site) { PALETTE.floor } else { PALETTE.wall },
    )
}
