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
