//! Thin walls between posts: `+---+` art and the micromouse contest format.
//!
//! Posts, wall segments and rooms each become one cell of a [`Frame::Thin`] grid. A move between
//! rooms is then always two cells, so the search needs no case for it.

mod content;
mod ragged;
mod row;

use std::collections::BTreeMap;

use super::drawn::ends::EndFinder;
use super::drawn::openings::room_at;
use super::drawn::rows;
use super::drawn::{Drawn, Earlier, Layout, Palette, Reader, Tiling};
use super::split::{Block, Family, Spacing};
use super::symbols::NO_BREAK_SPACE;
use super::{Dice, Options, Rules, Spec, Template};
use crate::finding::{Change, Code, Finding, Findings, Paint};
use crate::grid::{Frame, Grid, Place, Puzzle, Size, tile};
use content::Notation;
use row::RowReader;

pub const SPEC: Spec = Spec {
    name: "lattice",
    reader: Some(Reader { recognises, read }),
    rules: Rules::NONE,
    template: Template {
        smallest: Size::new(2, 2),
        usual: Size::new(10, 16),
        canvas: |size| Size::new(2 * size.rows + 1, 2 * size.columns + 1),
        write,
    },
};

const POSTS: [char; 2] = ['+', 'o'];
const PATH: char = '.';
const SAMPLED_ROWS: usize = 9;

fn recognises(block: &Block, _: &Options) -> bool {
    let post_rows = block.rows.iter().filter(|row| row.of(block.text).starts_with(POSTS)).count();
    block.family == Family::Bars && 3 * post_rows >= block.rows.len() && room_width(block).is_some()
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

fn read(
    block: &Block,
    earlier: Option<Earlier>,
    options: &Options,
    findings: &mut Findings,
) -> Drawn {
    let room_width = room_width(block).unwrap_or(1);
    let widths = rows::widths(block, Spacing::Packed);
    let post_widths: Vec<_> = widths.iter().copied().step_by(2).collect();
    let rooms_across = (rows::common_width(&post_widths) + room_width / 2) / (room_width + 1);
    let out_of_turn = first_row_out_of_turn(block);
    let rows_in_turn = out_of_turn.unwrap_or(block.rows.len());
    let notation = Notation {
        room_width,
        rows_in_turn,
        start: options.start_symbol(),
        goal: options.goal_symbol(),
    };
    let (grid, tiling) = Tiling::of(block, notation, 2 * rooms_across + 1, Frame::Thin, earlier);
    let count = |symbol: char| {
        block
            .rows
            .iter()
            .map(|row| row.of(block.text).trim().matches(symbol).count())
            .sum::<usize>()
    };
    let has_no_break_floor =
        !block.span.of(block.text).is_ascii() && count(NO_BREAK_SPACE) > count(' ');
    let floor = if has_no_break_floor { NO_BREAK_SPACE } else { ' ' };
    let palette = Palette { wall: '-', floor, path: PATH };
    let layout = Layout {
        shape: grid.shape,
        rows: block.rows.clone(),
        spacing: Spacing::Ruled(room_width),
        palette,
    };

    let mut puzzle = Puzzle::new(grid, Vec::new(), Vec::new());
    let reader = RowReader {
        text: block.text,
        layout: &layout,
        notation,
        post: if block.rows[0].of(block.text).starts_with('o') { 'o' } else { '+' },
        may_end_open: !block.marked(options).any(),
    };
    for (row, &width) in widths.iter().enumerate().take(rows_in_turn) {
        let strays = if tiling.is_odd(row) { reader.find_markers(row, &mut puzzle) } else { 0 };
        reader.check(row, width, strays, findings);
    }
    move_markers_into_rooms(&mut puzzle);
    if let Some(finding) =
        check_shape(block, out_of_turn, rooms_across).filter(|_| !findings.refuses())
    {
        findings.push(finding);
    }

    let closed_fix = contest_ends(&puzzle.grid)
        .map(|ends| ("Put S at the bottom left and G in the centre", ends));
    let mut border = puzzle.grid.shape.perimeter();
    border.retain(|&cell| puzzle.grid.is_paintable(cell));
    let mut drawn = Drawn::new(puzzle, layout, tiling);
    EndFinder { text: block.text, options, border, markers: ['S', 'G'], closed_fix }
        .settle(&mut drawn, findings);
    drawn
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
fn move_markers_into_rooms(puzzle: &mut Puzzle) {
    for ends in [&mut puzzle.starts, &mut puzzle.goals] {
        for end in ends.iter_mut() {
            *end = room_at(&puzzle.grid, *end);
        }
        ends.retain(|&end| puzzle.grid.is_open(end));
        ends.sort_unstable();
        ends.dedup();
    }
}

/// Where a micromouse contest has them: the goal is the middle room, or the middle two or four.
fn contest_ends(grid: &Grid) -> Option<Change> {
    let Size { rows, columns } = grid.size();
    let start = grid.cell_of_room(Place { row: rows.checked_sub(1)?, column: 0 })?;
    let middle = |length: usize| (length - 1) / 2..=length / 2;
    let centre =
        middle(rows).flat_map(|row| middle(columns).map(move |column| Place { row, column }));
    let goals = centre.filter_map(|place| grid.cell_of_room(place)).filter(|&goal| goal != start);
    let mut changes: Vec<_> = goals.map(|goal| (goal, Paint::Symbol('G'))).collect();
    changes.push((start, Paint::Symbol('S')));
    changes.sort_by_key(|&(cell, _)| cell);
    (changes.len() > 1).then_some(Change::Paint(changes))
}

fn write(grid: &Grid, _: Size, _: Dice<'_>) -> String {
    let (rows, columns) = (grid.shape.rows, grid.shape.columns);
    let mut text = String::with_capacity(rows * 2 * columns);
    for row in 0..rows {
        for (column, &held) in grid.row(row).iter().enumerate() {
            text.push_str(match (row % 2, column % 2, held == tile::WALL) {
                (0, 0, _) => "+",
                (0, _, true) => "---",
                (_, 0, true) => "|",
                (_, 0, false) => " ",
                _ if (row, column) == (1, 1) => " S ",
                _ if (row + 2, column + 2) == (rows, columns) => " G ",
                _ => "   ",
            });
        }
        text.push('\n');
    }
    text
}
