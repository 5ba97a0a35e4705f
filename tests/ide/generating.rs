//! New mazes.

use std::collections::{BTreeSet, HashMap, HashSet};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{analyse, edited, for_all};
use crate::convert::refactorings::{self, Group};
use crate::generate::{Algorithm, Figure, Order, Outline, generate};
use crate::model::{Mask, Place, Size};
use crate::options::{Dialect, Options};

#[test]
fn wilson_is_unbiased() {
    // Two rows of three rooms can be joined in 15 ways.
    let mut counts: HashMap<String, usize> = HashMap::new();
    for seed in 0..15_000 {
        let order = Order {
            sizes: "5x7".parse().ok(),
            ..Order::new(Dialect::Labyrinth, Algorithm::WILSON, seed)
        };
        *counts.entry(generate(&order, &mut |_| {}).unwrap()).or_default() += 1;
    }
    assert_eq!(counts.len(), 15);
    assert!(counts.values().all(|count| (880..1120).contains(count)), "{:?}", counts.values());
}

const SHAPED: [&str; 5] = ["backtracker", "prim", "kruskal", "wilson", "hunt-and-kill"];

/// The largest piece of some random rectangles, with some others cut out of them.
fn masks() -> impl Strategy<Value = Mask> {
    let rectangle = || (0..14_usize, 0..18_usize, 1..10_usize, 1..12_usize);
    (vec(rectangle(), 1..6), vec(rectangle(), 0..3)).prop_filter_map(
        "it is empty",
        |(added, cut)| {
            let covers =
                |rectangles: &[(usize, usize, usize, usize)], shrink: usize, place: Place| {
                    rectangles.iter().any(|&(top, left, height, width)| {
                        (top..top + height.div_ceil(shrink)).contains(&place.row)
                            && (left..left + width.div_ceil(shrink)).contains(&place.column)
                    })
                };
            let all = Mask::from_fn(Size::new(24, 30), |place| {
                covers(&added, 1, place) && !covers(&cut, 2, place)
            });
            let largest = all.pieces().into_iter().max_by_key(|piece| piece.cells.len())?;
            Some(Mask::from_fn(all.size, |place| {
                largest.cells.contains(&(all.index(place) as u32))
            }))
        },
    )
}

pub fn in_outline(outline: Outline, size: Option<&str>, algorithm: &str, seed: u64) -> String {
    let order = Order {
        outline: Some(outline),
        sizes: size.map(|size| size.parse().unwrap()),
        ..Order::new(Dialect::Grid, algorithm.parse().unwrap(), seed)
    };
    generate(&order, &mut |_| {}).unwrap()
}

/// The cells that `S` reaches, by a search that knows only the text.
fn reached_in(text: &str) -> HashSet<(usize, usize)> {
    let rows = Vec::from_iter(text.lines().map(|row| row.trim_end().as_bytes()));
    let start = (0..rows.len())
        .find_map(|row| Some((row, rows[row].iter().position(|&cell| cell == b'S')?)));
    let is_a_door = |row: usize, column: usize| rows[row][column].is_ascii_uppercase();
    let has_walls_beside = |row: usize, column: usize| {
        let line = rows.get(row).copied().unwrap_or_default();
        line.iter().take(column).any(|&cell| cell != b' ') && line.len() > column + 1
    };
    let (mut reached, mut pending) = (HashSet::new(), vec![start.unwrap()]);
    while let Some((row, column)) = pending.pop() {
        if !reached.insert((row, column)) {
            continue;
        }
        for next in [
            (row.wrapping_sub(1), column),
            (row + 1, column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
        ] {
            let is_open = rows
                .get(next.0)
                .and_then(|line| line.get(next.1))
                .is_some_and(|&cell| cell != b'#');
            if is_open && (!is_a_door(row, column) || has_walls_beside(next.0, next.1)) {
                pending.push(next);
            }
        }
    }
    reached
}

/// One maze with one route, which has no finding, and whose outline is seen.
fn assert_reads_back(text: &str) {
    let analysis = analyse(text);
    assert_eq!(analysis.mazes.len(), 1, "\n{text}");
    let maze = &analysis.mazes[0];
    assert!(maze.findings.is_empty(), "{:?}\n{text}", maze.findings);
    let model = maze.trusted().unwrap();
    assert_eq!(model.solution.route().unwrap().is_unique(), Some(true), "\n{text}");
    assert_eq!(model.grid().shape.rows, text.trim().lines().count(), "\n{text}");
    assert!(model.grid().has_outer_wall(), "\n{text}");
}

#[test]
fn a_maze_in_a_mask_has_all_its_rooms_and_no_other_and_reads_back() {
    for_all(300, (masks(), select(&SHAPED), any::<u64>()), |(mask, algorithm, seed)| {
        let text = in_outline(Outline::Drawn(mask.clone()), None, algorithm, seed);
        let reached = reached_in(&text);
        let rooms = Mask::from_fn(mask.size, |place| {
            reached.contains(&(2 * place.row + 1, 2 * place.column + 1))
        });
        assert_eq!(rooms.is_inside, mask.is_inside, "\n{text}");
        // A tree has a passage less than it has rooms, and the maze has two doors.
        assert_eq!(reached.len(), 2 * mask.pieces()[0].cells.len() + 1, "\n{text}");
        assert_reads_back(&text);
    });
}

#[test]
fn shapes_and_words_read_back_at_any_size() {
    for_all(
        120,
        (select(&Figure::ALL), 2..30, 2..30, select(&SHAPED), any::<u64>()),
        |(figure, rows, columns, algorithm, seed)| {
            let size = format!("{}x{}", 2 * rows + 1, 2 * columns + 1);
            assert_reads_back(&in_outline(Outline::Figure(figure), Some(&size), algorithm, seed));
        },
    );
    for_all(
        40,
        (
            vec(
                select(Vec::from_iter(('A'..='Z').chain('a'..='z').chain("0489 !ЖΩé".chars()))),
                0..6,
            ),
            any::<u64>(),
        ),
        |(letters, seed)| {
            let word = String::from_iter(letters) + "S";
            assert_reads_back(&in_outline(
                Outline::of_word(&word).unwrap(),
                None,
                "backtracker",
                seed,
            ));
        },
    );
}

#[test]
fn filling_an_outline_keeps_its_walls_and_markers_and_connects_them() {
    for_all(100, (masks(), any::<u64>(), any::<Index>()), |(mask, seed, marker)| {
        let mut outline = in_outline(Outline::Drawn(mask), None, "blank", seed).replace('E', "#");
        let inside = Vec::from_iter(reached_in(&outline).into_iter().collect::<BTreeSet<_>>());
        let offset_of = |&(row, column): &(usize, usize)| {
            outline.split_inclusive('\n').take(row).map(str::len).sum::<usize>() + column
        };
        let (goal, cursor) = (offset_of(marker.get(&inside)), offset_of(&inside[inside.len() / 2]));
        if inside.len() < 12 || outline[goal..].starts_with('S') {
            return;
        }
        outline.replace_range(goal..=goal, "E");
        let before = analyse(&outline);
        let has_loops = before.mazes[0].trusted().unwrap().solution.stats().unwrap().loops > 0;
        let mut offers =
            refactorings::at(&before, cursor, &Options::default(), |group| group == Group::Fill);
        assert_eq!(offers.len(), usize::from(has_loops), "\n{outline}");
        let Some(offer) = offers.pop() else { return };
        let filled = edited(&outline, vec![offer.edit.unwrap()]);
        assert!(
            outline
                .bytes()
                .zip(filled.bytes())
                .all(|(old, new)| old == new || (old, new) == (b' ', b'#'))
        );
        let (reached, rows) =
            (reached_in(&filled), Vec::from_iter(filled.lines().map(str::as_bytes)));
        assert!(
            inside.iter().all(|cell| reached.contains(cell) || rows[cell.0][cell.1] == b'#'),
            "\n{filled}"
        );
        assert!(
            analyse(&filled).mazes[0].is_solved() && reached.len() < inside.len(),
            "\n{filled}"
        );
    });
}
