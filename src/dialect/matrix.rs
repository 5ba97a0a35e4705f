//! `1` open and `0` wall, from the top-left cell to any open cell of the right column.

use super::cells::ends::Side;
use super::cells::rows::RowCheck;
use super::cells::{self, CellLayout, Legend, Palette, Role, RowFormat};
use super::{Body, Mazes, Reader, Rules, Syntax};
use crate::detect::numbers::pairs;
use crate::detect::{
    Marks, Profile, Ring, ends_fit_the_wall, evidence, has_two_markers, is_of_bits,
};
use crate::finding::{Change, Code, Finding, Findings, Paint, Severity};
use crate::model::{Grid, Maze, Shape, Site, Size, WallStyle};
use crate::options::{Dialect, Options};
use crate::text::counted;

const SMALLEST: Size = Size::new(2, 2);

pub const SYNTAX: Syntax = Syntax {
    description: "1 is open and 0 is a wall",
    marks: Marks::new(has_marks),
    sites_needed: cells::sites_needed,
    parse,
    write,
    rules: Rules {
        largest: Some(Size::new(10, 10)),
        worked_answer: true,
        has_symbols_to_choose: true,
        either_polarity: true,
        needs_size_line: true,
        fixed_ends: Some("the top-left cell and the open cells of the right column"),
        rule_in_summary: Some("top left to right column"),
        no_route: Some("Exit not found"),
        ..Rules::NONE
    },
};

/// Plain 0 and 1 outside a program, with no wall at the top left, no ring of 1 and no other ends.
fn has_marks(profile: &Profile, options: &Options) -> bool {
    let lone_symbols = profile
        .lone
        .iter()
        .filter(|(symbol, _)| !"01Pp".contains(*symbol) && !options.is_tile(*symbol));
    let has_tiles = profile.count_of(|symbol| options.is_tile(symbol)) > 0
        && profile.count_of(|symbol| !"01Pp".contains(symbol) && !options.is_tile(symbol)) == 0;
    let has_own_path =
        profile.count_of(|symbol| !"01".contains(symbol) && Some(symbol) != options.path) == 0;
    let has_given_ends = options.start.is_some() && options.goal.is_some();
    if !(is_of_bits(profile) || has_tiles || has_own_path)
        || ((profile.literal.is_some() || options.is_code_or_data()) && !has_given_ends)
        || !options.agrees_with("0", "1")
        || lone_symbols.count() == 2
        || has_two_markers(profile, 'P')
    {
        return false;
    }
    let [zeros, open] = [profile.count('0'), profile.count_of(|symbol| "1Pp".contains(symbol))];
    // With one digit alone, there is no other way round to read it.
    if options.wall.is_some() || options.floor.is_some() || zeros == 0 || open == 0 {
        return open > 0 || options.wall.is_none();
    }
    let is_open_at_the_top_left = profile.spacing.symbols(profile.row(0)).next() != Some('0');
    let is_large_enough =
        profile.size.rows.min(profile.size.columns) >= evidence::SHORTEST_SIDE_OF_A_RING;
    let has_coordinates = pairs(&profile.numbers, profile.size).len() >= 2;
    is_open_at_the_top_left
        && !(is_large_enough && Ring::of(profile, "1").is_closed)
        && !(has_given_ends && ends_fit_the_wall(profile, "1", options))
        && (has_given_ends || !has_coordinates)
}

const PALETTE: Palette = Palette { wall: '0', floor: '1', path: 'P' };

fn parse<'a>(profile: &'a Profile, options: &'a Options, reader: &mut dyn Reader) -> Mazes<'a> {
    cells::parse(Dialect::Matrix, profile, options, |findings| {
        let body = read_body(profile, options, reader, findings);
        if check_size(profile, body.maze.grid.size(), findings) {
            check_ends(profile.text, &body, options, findings);
        }
        body
    })
    .alone()
}

fn read_body(
    profile: &Profile,
    options: &Options,
    reader: &mut dyn Reader,
    findings: &mut Findings,
) -> Body {
    let widths = &profile.widths;
    let shape = Shape { rows: widths.len(), columns: profile.size.columns };
    let mut legend = Legend::of_palette(PALETTE, options);
    legend.assign(['p'], Role::Path);
    let format = RowFormat {
        legend,
        spacing: profile.spacing,
        shape,
        style: WallStyle::Bare,
        floor_up_to: 0,
        padding_from: usize::MAX,
    };
    let (cell_grid, layout) =
        (reader.cell_grid(&profile.rows, &format), CellLayout::new(profile, &format));
    let check = RowCheck {
        text: profile.text,
        layout: &layout,
        legend: &format.legend,
        columns: shape.columns,
        severity: Severity::Error,
        lacks_only_floor: false,
        is_walled: false,
        alphabet: "use 1 for floor, 0 for a wall or P for the path; for other symbols, give --wall, --start and --goal",
    };
    let is_flawed =
        |&row: &usize| !widths[row].fits(shape.columns) || cell_grid.has_symbols_in(row);
    let flawed_rows: Vec<usize> = (0..shape.rows).filter(is_flawed).collect();
    for &row in &flawed_rows {
        check.check(row, widths[row], findings);
    }
    Body {
        flawed_rows,
        ..layout.into_body(
            profile.text,
            with_ends(cell_grid.grid),
            cell_grid.overlay,
            &format.legend,
        )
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
fn check_size(profile: &Profile, size: Size, findings: &mut Findings) -> bool {
    let is_large_enough = SMALLEST.fits_in(size);
    let is_confirmed = profile.stated_sizes.iter().any(|stated| stated.size == size);
    let resized = |finding: Finding, correct: String| {
        let span = finding.span;
        finding.with_edit(format!("Change the size to {correct}"), span, correct)
    };
    match profile.stated_sizes.as_slice() {
        [.., stated] if !is_confirmed && size.rows == 1 => {
            let (needed, cells) = (stated.size.cells(), counted(size.columns, "cell"));
            let message = format!(
                "the size {} needs {needed} cells, and the line below has {cells}; correct the size or the cells",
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
                stated.span.of(profile.text).bytes().all(|byte| byte.is_ascii_digit());
            let correct = if is_one_number && size.rows == size.columns {
                size.rows.to_string()
            } else {
                format!("{} {}", size.rows, size.columns)
            };
            let message = format!(
                "the size says {}, and the matrix is {size}; correct the size or the rows",
                stated.size
            );
            findings.push(resized(Finding::error(Code::BadSize, stated.span, message), correct));
        }
        _ if !is_large_enough => {
            let span = profile.stated_sizes.last().map_or(profile.rows[0], |stated| stated.span);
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

fn write(maze: &Maze) -> String {
    cells::write_rows(
        maze,
        " ",
        |site| if maze.grid.is_open(site) { PALETTE.floor } else { PALETTE.wall },
    )
}
