//! Each dialect's writer is the inverse of its reader.

use proptest::prelude::*;
use proptest::sample::select;

use super::{analyse, for_all, mazes};
use crate::dialect::{self};
use crate::generate::{Algorithm, Order, generate};
use crate::model::Size;
use crate::options::{Dialect, Options};
use crate::solve::best_route;

#[test]
fn the_table_is_in_the_order_of_the_enum() {
    assert!(Dialect::all().enumerate().all(|(index, dialect)| dialect as usize == index));
}

#[test]
fn a_maze_that_is_written_and_read_again_is_the_same() {
    let texts = prop_oneof![
        mazes::drawn().prop_map(|case| case.text()),
        mazes::problem().prop_map(|problem| problem.text())
    ];
    for_all(1500, texts, |text| {
        let read = |text: &str| dialect::read(text, &Options::default()).unwrap().remove(0);
        let first = read(&text);
        let (dialect, maze) = (first.dialect, first.body.unwrap().maze);
        let written = (dialect.syntax().write)(&maze);
        let second = read(&written);
        assert_eq!((second.dialect, &second.body.unwrap().maze), (dialect, &maze), "{written}");
    });
}

#[test]
fn a_labyrinth_keeps_its_route_in_the_dialects_that_can_hold_its_ends() {
    for_all(300, mazes::labyrinth(), |case| {
        let read = |text: &str| {
            dialect::read(text, &Options::default()).unwrap().remove(0).body.unwrap().maze
        };
        let maze = read(&case.text());
        assert_eq!(best_route(&read(&(Dialect::Grid.syntax().write)(&maze))), best_route(&maze));
    });
}

#[test]
fn the_smallest_new_mazes_with_thin_walls_are_read_back() {
    let dialects = select(vec![Dialect::Lattice, Dialect::Hex, Dialect::Underscore]);
    let order = (dialects, 2..8_usize, 2..5_usize, select(vec![0.0, 1.0]), any::<u64>());
    for_all(1500, order, |(dialect, rows, columns, braid, seed)| {
        let size = Size::new(rows, columns);
        let order = Order {
            sizes: Some(size.into()),
            braid,
            ..Order::new(dialect, Algorithm::ALL[0], seed)
        };
        let analysis = analyse(&generate(&order, &mut |_| {}).unwrap());
        let read = analysis.mazes.iter().map(|maze| (maze.dialect, maze.size(), maze.is_solved()));
        assert_eq!(Vec::from_iter(read), [(dialect, Some(size), true)], "in\n{}", analysis.text);
    });
}
