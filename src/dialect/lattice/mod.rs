//! Thin walls between posts: `+---+` art and the micromouse contest format.

mod ragged;
mod row;

use std::collections::BTreeMap;

use super::cells::ends::EndFinder;
use super::cells::openings::room_at;
use super::cells::ruled::{POSTS, Part};
use super::cells::{self, CellLayout, Family, Legend, Palette, Role, RowFormat, Spacing, rows};
use super::syntax::{Claim, Confidence};
use super::{Block, Body, Dialect, Mazes, Options, Reader, Rules, Syntax};
use crate::finding::{Change, Code, Finding, Findings, Paint};
use crate::model::{Grid, Maze, Place, Shape, Size, WallStyle};
use row::RowReader;

pub const SYNTAX: Syntax = Syntax {
    dialect: Dialect::Lattice,
    name: "lattice",
    description: "thin walls between posts, as in micromouse",
    needs_rows: true,
    row_style: None,
    claim,
    cells_needed: cells::cells_needed,
    parse,
    write,
    rules: Rules {
        guessable: true,
        ends_are_marked: true,
        has_thin_walls: true,
        is_ruled: true,
        ..Rules::NONE
    },
};

const SAMPLED_ROWS: usize = 9;

fn claim(block: &Block, _: &Options) -> Option<Claim> {
    let post_rows = block.rows.iter().filter(|row| row.of(block.text).starts_with(POSTS)).count();
    if block.family != Family::Bars
        || 3 * post_rows < block.rows.len()
        || room_width(block).is_none()
    {
        return None;
    }
    if is_a_table(block) {
        return None;
    }
    Confidence::Likely.because("it has rows of evenly spaced posts, with thin walls between them")
}

/// A table has no gap in its rules, and something written in most of its boxes.
fn is_a_table(block: &Block) -> bool {
    let rows = || block.rows.iter().take(SAMPLED_ROWS).map(|row| row.of(block.text).trim());
    let boxes =
        || rows().filter_map(|row| row.strip_prefix('|')).flat_map(|row| row.split_terminator('|'));
    let is_filled = |content: &&str| {
        content.contains(|symbol: char| symbol.is_alphanumeric() && !"SsGgEe".contains(symbol))
    };
    let posts = block.rows[0].of(block.text).matches(POSTS).count();
    let is_ruled_in_full = |row: &str| {
        if row.starts_with(POSTS) { !row.contains(' ') } else { row.matches('|').count() == posts }
    };
    rows().all(is_ruled_in_full) && 2 * boxes().filter(is_filled).count() > boxes().count()
}

/// The commonest distance between two posts.
fn room_width(block: &Block) -> Option<usize> {
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    for row in block.rows.iter().take(SAMPLED_ROWS).map(|row| row.of(block.text).trim_end()) {
        let Some(between_posts) = row.strip_prefix(POSTS).and_then(|row| row.strip_suffix(POSTS))
        else {
            continue;
        };
        for segment in between_posts.split(POSTS).take(32).filter(|segment| !segment.is_empty()) {
            *counts.entry(segment.chars().count()).or_default() += 1;
        }
    }
    counts.into_iter().rev().max_by_key(|&(_, count)| count).map(|(width, _)| width)
}

fn parse<'a>(block: &'a Block, options: &'a Options, reader: &mut dyn Reader) -> Mazes<'a> {
    cells::parse(Dialect::Lattice, block, options, |findings| {
        read_body(block, options, reader, findings)
    })
    .alone()
}

fn legend(block: &Block, options: &Options) -> Legend {
    let path = options.path.unwrap_or('.');
    let mut legend = Legend::empty(Palette { wall: '-', floor: block.commonest_space(), path });
    legend.assign(block.spaces(), Role::Floor);
    legend.assign(options.start_symbol().map_or(vec!['S', 's'], |start| vec![start]), Role::Start);
    legend.assign(
        options.goal_symbol().map_or(vec!['G', 'g', 'E', 'e'], |goal| vec![goal]),
        Role::Goal,
    );
    if !POSTS.contains(&path) && !matches!(path, '-' | '|') {
        legend.assign([path], Role::Path);
    }
    legend.assign(['.'], Role::Tile);
    legend
}

fn read_body(
    block: &Block,
    options: &Options,
    reader: &mut dyn Reader,
    findings: &mut Findings,
) -> Body {
    let room_width = room_width(block).unwrap_or(1);
    let widths = rows::widths(block, Spacing::Packed);
    let post_widths: Vec<_> = widths.iter().copied().step_by(2).collect();
    let rooms_across = (rows::common_width(&post_widths) + room_width / 2) / (room_width + 1);
    let format = RowFormat {
        legend: legend(block, options),
        spacing: Spacing::Ruled(room_width),
        shape: Shape { rows: widths.len(), columns: 2 * rooms_across + 1 },
        style: WallStyle::Thin,
        floor_up_to: 0,
    };
    let (sheet, layout) = (reader.sheet(&block.rows, &format), CellLayout::new(block, &format));
    let reader = RowReader {
        text: block.text,
        layout: &layout,
        legend: &format.legend,
        room_width,
        post: if block.count_in_sample('o') > block.count_in_sample('+') { 'o' } else { '+' },
        may_end_open: !block.marked.any(),
    };
    let mut maze = Maze::new(sheet.grid, Vec::new(), Vec::new());
    let out_of_turn = first_row_out_of_turn(block);
    for (row, &width) in widths.iter().enumerate().take(out_of_turn.unwrap_or(widths.len())) {
        let has_symbols = sheet.rows_with_symbols.binary_search(&row).is_ok();
        let strays = if has_symbols { reader.find_markers(row, &mut maze) } else { 0 };
        reader.check(row, width, strays, findings);
    }
    move_markers_into_rooms(&mut maze);
    if let Some(finding) = check_shape(block, out_of_turn, rooms_across) {
        findings.push(finding.unless_refused());
    }

    let closed_fix =
        contest_ends(&maze.grid).map(|ends| ("Put S at the bottom left and G in the centre", ends));
    let mut border = maze.grid.shape.perimeter();
    border.retain(|&site| maze.grid.is_paintable(site));
    let mut body = layout.into_body(block.text, maze, sheet.overlay, &format.legend);
    EndFinder { block, options, border, markers: ['S', 'G'], closed_fix }
        .settle(&mut body, findings);
    body
}

/// Rows of posts and rows of rooms take turns. One damaged character does not change which is which.
fn first_row_out_of_turn(block: &Block) -> Option<usize> {
    block.rows.iter().enumerate().position(|(index, row)| {
        let count = |symbols: &[char]| {
            row.of(block.text).chars().take(64).filter(|symbol| symbols.contains(symbol)).count()
        };
        let (posts, uprights) = (count(&POSTS), count(&['|']));
        if index % 2 == 0 { posts == 0 && uprights > 1 } else { uprights == 0 && posts > 1 }
    })
}

fn check_shape(block: &Block, out_of_turn: Option<usize>, rooms_across: usize) -> Option<Finding> {
    let last = block.rows.len() - 1;
    let (code, row, message) = match out_of_turn {
        Some(row) if row % 2 == 0 => {
            (Code::RaggedRow, row, "a row of posts is missing above this row of cells")
        }
        Some(row) => (Code::RaggedRow, row, "a row of cells is missing above this row of posts"),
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
    Some(Finding::error(code, block.rows[row], message))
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
