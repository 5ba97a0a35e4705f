//! `*` walls, a gap in the top row to enter by and one in the bottom row to leave by.

use super::cells::ends::Side;
use super::cells::rows::{self, RowCheck};
use super::cells::{self, CellLayout, Legend, Palette, Role, RowFormat};
use super::{Body, Mazes, Reader, Rules, Syntax};
use crate::detect::{
    Marks, Profile, Ring, Spacing, Width, common_width, has_two_markers, is_border, spread, stated,
};
use crate::finding::{Change, Code, Finding, Findings, Severity};
use crate::model::{Maze, Shape, Site, Size, WallStyle, tile};
use crate::options::{Dialect, Options};
use crate::text::{counted, is_space};

pub const SYNTAX: Syntax = Syntax {
    description: "* walls, from a gap at the top to a gap at the bottom",
    marks: Marks::new(has_marks),
    sites_needed: cells::sites_needed,
    parse,
    write,
    rules: Rules {
        largest: Some(Size::new(101, 101)),
        promises_one_path: true,
        fixed_ends: Some("a gap in the top row to enter by, and one in the bottom row to leave by"),
        no_tiles: true,
        has_symbols_to_choose: true,
        ..Rules::NONE
    },
};

/// Walls of `*` round floor of spaces, unless markers, words or gaps at the sides give it other ends.
fn has_marks(profile: &Profile, options: &Options) -> bool {
    let stars = profile.count('*');
    let spaces = profile.spaces();
    let others = profile.count_of(|symbol| {
        symbol != '*'
            && symbol != options.path.unwrap_or('+')
            && !options.is_tile(symbol)
            && !spaces.contains(&symbol)
    });
    let has_other_floor = others > 2
        && profile.counts.iter().any(|&(symbol, count)| {
            !"*+".contains(symbol)
                && 2 * count > others
                && count > profile.count_of(is_space)
                && Some(symbol) != options.path
                && !options.is_tile(symbol)
                && !spaces.contains(&symbol)
        });
    if stars <= others
        || has_other_floor
        || !options.agrees_with("*", " ")
        || has_two_markers(profile, '+')
        || stated::has_ends(profile)
    {
        return false;
    }
    let last = profile.size.rows - 1;
    if last < 2 || profile.is_cut_short() {
        return true;
    }
    let has_gap = |row: usize| {
        profile.row(row).chars().take(profile.size.columns).any(|symbol| symbol != '*')
            || profile.widths[row].available < profile.size.columns
    };
    let ring = Ring::of(profile, "*");
    let has_top = is_border(profile.row(0).trim_end().chars().map(|symbol| symbol == '*'));
    let has_sides =
        2 * spread(&profile.rows).filter(|row| row.of(profile.text).starts_with('*')).count()
            > spread(&profile.rows).count();
    let has_other_ends = ring.gaps + ring.markers == 2
        || profile.lone.len() == 2
        || profile.labelled_ends != [None; 2];
    if has_gap(0) && has_gap(last) {
        (has_top || has_sides) && ring.markers < 2
    } else {
        !has_other_ends
    }
}

const PALETTE: Palette = Palette { wall: '*', floor: ' ', path: '+' };
const HOW_TO_FINISH: &str = "close the maze with a row of * that has one gap";

fn parse<'a>(profile: &'a Profile, options: &'a Options, reader: &mut dyn Reader) -> Mazes<'a> {
    cells::parse(Dialect::Labyrinth, profile, options, |findings| {
        let spacing = if profile.literal.is_some() && profile.spacing.has_spellings() {
            profile.spacing
        } else {
            Spacing::Packed
        };
        let widths = rows::widths(profile, spacing);
        let shape = Shape { rows: widths.len(), columns: common_width(&widths) };
        let mut legend =
            Legend::of_palette(Palette { floor: profile.spaces()[0], ..PALETTE }, options);
        legend.assign(profile.spaces(), Role::Floor);
        let format = RowFormat {
            legend,
            spacing,
            shape,
            style: WallStyle::Bordered,
            floor_up_to: 0,
            padding_from: usize::MAX,
        };
        let (cell_grid, layout) =
            (reader.cell_grid(&profile.rows, &format), CellLayout::new(profile, &format));
        let is_flawed =
            |&row: &usize| !widths[row].fits(shape.columns) || cell_grid.has_symbols_in(row);
        let flawed_rows: Vec<usize> = (0..shape.rows).filter(is_flawed).collect();
        check_rows(profile.text, &layout, &format.legend, &flawed_rows, &widths, findings);

        let (grid, last) = (cell_grid.grid, shape.rows - 1);
        let is_cut_short = last == 0 || widths[last].available < shape.columns;
        let starts = grid.open_in_row(0).collect();
        let goals = if is_cut_short { Vec::new() } else { grid.open_in_row(last).collect() };
        let is_unfinished =
            is_cut_short || !is_border(grid.row(last).iter().map(|&held| held == tile::WALL));
        let maze = Maze::new(grid, starts, goals);
        let body = Body {
            is_unfinished,
            flawed_rows,
            ..layout.into_body(profile.text, maze, cell_grid.overlay, &format.legend)
        };
        if last == 0 {
            let message =
                format!("a labyrinth has at least two rows; draw on, and {HOW_TO_FINISH}");
            findings.push(Finding::error(Code::BadSize, profile.rows[0], message));
        } else if !is_cut_short {
            check_ends(profile, &body, options, findings);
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
        lacks_only_floor: false,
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

fn check_ends(profile: &Profile, body: &Body, options: &Options, findings: &mut Findings) {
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
        let finding = Finding::error(code, profile.rows[row], message);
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
