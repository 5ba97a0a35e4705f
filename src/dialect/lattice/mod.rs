//! Thin walls between posts: `+---+` art and the micromouse contest format.

mod marks;
mod ragged;
mod row;

use super::cells::ends::EndFinder;
use super::cells::openings::{Border, room_at};
use super::cells::ruled::{POSTS, Part};
use super::cells::{self, CellLayout, Legend, Palette, Role, RowFormat, rows};
use super::{Body, Mazes, Reader, Rules, Syntax};
use crate::detect::{Marks, Profile, Spacing, common_width};
use crate::finding::{Change, Code, Finding, Findings, Paint};
use crate::model::{Grid, Maze, Place, Shape, Size, WallStyle};
use crate::options::{Dialect, Options};
use row::RowReader;

pub const SYNTAX: Syntax = Syntax {
    description: "thin walls between posts, as in micromouse",
    marks: Marks::new(marks::has_marks),
    sites_needed: cells::sites_needed,
    parse,
    write,
    rules: Rules {
        has_symbols_to_choose: true,
        ends_are_marked: true,
        has_thin_walls: true,
        is_ruled: true,
        ..Rules::NONE
    },
};

fn parse<'a>(profile: &'a Profile, options: &'a Options, reader: &mut dyn Reader) -> Mazes<'a> {
    cells::parse(Dialect::Lattice, profile, options, |findings| {
        read_body(profile, options, reader, findings)
    })
    .alone()
}

fn legend(profile: &Profile, options: &Options) -> Legend {
    let path = options.path.unwrap_or('.');
    let mut legend = Legend::empty(Palette { wall: '-', floor: profile.spaces()[0], path });
    legend.assign(profile.spaces(), Role::Floor);
    legend.assign(options.start_symbol(), Role::Start);
    legend.assign(options.goal_symbol(), Role::Goal);
    if !POSTS.contains(&path) && !matches!(path, '-' | '|') {
        legend.assign([path], Role::Path);
    }
    // Only what stands in a room can be named as wall or floor.
    let in_rooms = |named: &Option<String>| {
        Vec::from_iter(
            named
                .iter()
                .flat_map(|symbols| symbols.chars())
                .filter(|symbol| !"+-|".contains(*symbol)),
        )
    };
    legend.assign(in_rooms(&options.wall), Role::Wall);
    // Art with no posts may have stars for its corners.
    legend.assign(profile.row(0).starts_with('*').then_some('*'), Role::Wall);
    legend.assign(in_rooms(&options.floor), Role::Tile);
    legend.assign(['.'], Role::Tile);
    legend
}

fn read_body(
    profile: &Profile,
    options: &Options,
    reader: &mut dyn Reader,
    findings: &mut Findings,
) -> Body {
    let room_width = marks::room_width(profile).unwrap_or(1);
    let widths = rows::widths(profile, Spacing::Packed);
    let post_widths: Vec<_> = widths.iter().copied().step_by(2).collect();
    let rooms_across = (common_width(&post_widths) + room_width / 2) / (room_width + 1);
    let format = RowFormat {
        legend: legend(profile, options),
        spacing: Spacing::Ruled(room_width),
        shape: Shape { rows: widths.len(), columns: 2 * rooms_across + 1 },
        style: WallStyle::Thin,
        floor_up_to: 0,
        padding_from: usize::MAX,
    };
    let (cell_grid, layout) =
        (reader.cell_grid(&profile.rows, &format), CellLayout::new(profile, &format));
    let reader = RowReader {
        text: profile.text,
        layout: &layout,
        legend: &format.legend,
        room_width,
        post: if profile.count('o') > profile.count('+') { 'o' } else { '+' },
        may_end_open: !options.names_markers(),
    };
    let mut maze = Maze::new(cell_grid.grid, Vec::new(), Vec::new());
    let mut unknown_cells = Vec::new();
    let out_of_turn = first_row_out_of_turn(profile);
    for (row, &width) in widths.iter().enumerate().take(out_of_turn.unwrap_or(widths.len())) {
        let has_symbols = cell_grid.rows_with_symbols.binary_search(&row).is_ok();
        let strays =
            if has_symbols { reader.find_markers(row, &mut maze, &mut unknown_cells) } else { 0 };
        reader.check(row, width, strays, findings);
    }
    move_markers_into_rooms(&mut maze);
    if let Some(finding) = check_shape(profile, out_of_turn, rooms_across) {
        findings.push(finding.unless_invalid());
    }

    let closed_fix =
        contest_ends(&maze.grid).map(|ends| ("Put S at the bottom left and G in the centre", ends));
    let border = Border::of_thin_walls(&maze.grid);
    let mut body = Body {
        unknown_cells,
        ..layout.into_body(profile.text, maze, cell_grid.overlay, &format.legend)
    };
    EndFinder { profile, options, border, markers: ['S', 'G'], closed_fix }
        .settle(&mut body, findings);
    body
}

/// Rows of posts and rows of rooms take turns. One damaged character does not change which is which.
fn first_row_out_of_turn(profile: &Profile) -> Option<usize> {
    let has_posts = profile.count_of(|symbol| POSTS.contains(&symbol)) > 4;
    profile.rows.iter().enumerate().position(|(index, row)| {
        let count = |symbols: &[char]| {
            row.of(profile.text).chars().take(64).filter(|symbol| symbols.contains(symbol)).count()
        };
        let (posts, uprights) = (count(&POSTS), count(&['|']));
        if index % 2 == 0 {
            has_posts && posts == 0 && uprights > 1
        } else {
            uprights == 0 && posts > 1 && count(&['-', '+']) > 0
        }
    })
}

fn check_shape(
    profile: &Profile,
    out_of_turn: Option<usize>,
    rooms_across: usize,
) -> Option<Finding> {
    let last = profile.rows.len() - 1;
    let (code, row, message) = match out_of_turn {
        Some(row) if row % 2 == 0 => {
            (Code::RaggedRow, row, "a row of posts is missing above this row of cells; add one")
        }
        Some(row) => {
            (Code::RaggedRow, row, "a row of cells is missing above this row of posts; add one")
        }
        None if last == 0 || rooms_across == 0 => (
            Code::BadSize,
            last,
            "a lattice has at least one cell; add a row of cells and a row of posts",
        ),
        None if last % 2 == 1 => {
            (Code::RaggedRow, last, "the maze ends in a row of cells; close it with a row of posts")
        }
        None => return None,
    };
    Some(Finding::error(code, profile.rows[row], message))
}

/// A marker in a gap stands for the room beside it.
fn move_markers_into_rooms(maze: &mut Maze) {
    for ends in [&mut maze.starts, &mut maze.goals] {
        for end in ends.iter_mut() {
            *end = room_at(&maze.grid, *end);
        }
        ends.retain(|&end| maze.grid.is_open(end));
        ends.sort_unstable();
        ends.dedup();
    }
}

/// Where a micromouse contest has them: the goal is the middle room, or the middle two or four.
fn contest_ends(grid: &Grid) -> Option<Change> {
    let Size { rows, columns } = grid.size();
    let start = grid.cell_at(Place { row: rows.checked_sub(1)?, column: 0 })?;
    let middle = |length: usize| (length - 1) / 2..=length / 2;
    let centre =
        middle(rows).flat_map(|row| middle(columns).map(move |column| Place { row, column }));
    let goals = centre.filter_map(|place| grid.cell_at(place)).filter(|&goal| goal != start);
    let mut changes: Vec<_> = goals.map(|goal| (goal, Paint::Symbol('G'))).collect();
    changes.push((start, Paint::Symbol('S')));
    changes.sort_by_key(|&(cell, _)| cell);
    if changes.len() > 1 { Some(Change::Paint(changes)) } else { None }
}

fn write(maze: &Maze) -> String {
    let shape = maze.grid.shape;
    let mut text = String::with_capacity(shape.rows * 2 * shape.columns);
    for row in 0..shape.rows {
        for (column, site) in shape.row_sites(row).enumerate() {
            text.push_str(match (Part::at(row, column), maze.grid.is_open(site)) {
                (Part::Post, _) => "+",
                (Part::Partition('-'), false) => "---",
                (Part::Partition('|'), false) => "|",
                (Part::Partition('|'), true) => " ",
                _ if maze.is_start(site) => " S ",
                _ if maze.is_goal(site) => " G ",
                _ => "   ",
            });
        }
        text.push('\n');
    }
    text
}
