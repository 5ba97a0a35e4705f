use proptest::prelude::*;

use crate::common::{for_all, mazes};
use crate::read;

#[test]
fn every_drawn_dialect_agrees_with_an_independent_search() {
    for_all(3000, prop_oneof![4 => mazes::drawn(), 1 => mazes::matrix(2)], |case| {
        let mazes = read(&case.text());
        assert_eq!(
            mazes.iter().map(|maze| maze.dialect().name()).collect::<Vec<_>>(),
            [case.dialect]
        );
        let solution = mazes[0].solve().ok();
        assert_eq!(
            solution.as_ref().map(|found| (found.steps(), found.is_unique().unwrap())),
            case.field.shortest()
        );
        if let Some(found) = solution {
            let path: Vec<_> = found.path().collect();
            assert!(path.len() == found.steps() + 1 && case.field.is_route(&path));
        }
    });
}

#[test]
fn demolition_agrees_with_a_naive_search() {
    for_all(2000, mazes::problem(), |problem| {
        let solution = read(&problem.text())[0].solve().ok();
        assert_eq!(solution.as_ref().and_then(|found| found.cost()), problem.cheapest());
        if let Some(found) = solution {
            let cells = found.path().map(|(row, column)| {
                [row as i64, column as i64, problem.values[row - 1][column - 1]]
            });
            let walls: Vec<_> = cells.filter(|cell| cell[2] != 0).collect();
            assert!(problem.is_route(&walls));
            assert_eq!(Some(walls.iter().map(|wall| wall[2] as u64).sum()), found.cost());
        }
    });
}

#[test]
fn a_wide_frontier_outgrows_the_queue_safely() {
    let (width, wall) = (9000, "*");
    let room = format!("{wall}{}{wall}\n", " ".repeat(width)).repeat(40);
    let solution = read(&format!("{room}{} {wall}\n", wall.repeat(width)))[0].solve().unwrap();
    assert_eq!((solution.steps(), solution.is_unique()), (40, Some(true)));
}

/// Walls round the start at the top left, and round the target near the bottom right, of a field of this side.
fn walls_in_two_corners(side: usize, values: &[i64], margin: usize) -> String {
    let (far, mut cells) = (side - 5 - margin, Vec::new());
    for (at, value) in values.iter().enumerate() {
        let corner = if at < 25 { 0 } else { far };
        let (row, column) = (corner + at % 25 / 5 + 1, corner + at % 5 + 1);
        if *value != 0 && at != 0 && at != 37 {
            cells.push(format!("{row} {column} {value}\n"));
        }
    }
    format!("{side} {side}\n{0} {0}\n{1}\n{2}", far + 3, cells.len(), cells.concat())
}

#[test]
fn a_huge_field_costs_the_same_as_a_small_one_with_its_walls() {
    let value = prop_oneof![4 => Just(0), 1 => Just(-1), 4 => 1..9_i64];
    for_all(200, (proptest::collection::vec(value, 50), 0..4_usize), |(values, margin)| {
        let [small, huge] =
            [20, 14_000].map(|side| read(&walls_in_two_corners(side, &values, margin)).remove(0));
        assert_eq!(huge.size(), Some((14_000, 14_000)));
        assert_eq!(huge.solve().map(|route| route.cost()), small.solve().map(|route| route.cost()));
        if let Ok(route) = huge.solve() {
            let path = Vec::from_iter(route.path());
            let is_a_move = |pair: &[(usize, usize)]| {
                pair[0].0.abs_diff(pair[1].0) + pair[0].1.abs_diff(pair[1].1) == 1
            };
            assert!(path.windows(2).all(is_a_move));
            assert_eq!(
                (path[0], path[route.steps()]),
                ((1, 1), (13_998 - margin, 13_998 - margin))
            );
        }
    });
}
