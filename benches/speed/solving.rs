//! The library's entry point, recognition included, against the peers.

use std::time::Duration;

use maze_lsp::Options;

use crate::peers::{self, Solver};
use crate::table::{at_least, at_most, best_time, heading, ms, race, row};
use crate::workloads::{self, Family, WALLED};

/// Repeating one small maze would train the branch predictor.
const SMALL_MAZES: u64 = 200;

pub fn ours(text: &str) -> Option<usize> {
    let solution = maze_lsp::read(text, &Options::default()).ok()?[0].solve().ok()?;
    solution.is_unique().map(|_| solution.steps())
}

pub fn text_to_path() {
    heading(
        "Text to path",
        &["Labyrinth", "Ours", "Best of `pathfinding`", "scipy", "Textbook search"],
    );
    for side in [101, 1001, 4001] {
        for family in WALLED.into_iter().chain([Family::Open]) {
            let texts: Vec<String> = (0..if side == 101 { SMALL_MAZES } else { 1 })
                .map(|seed| workloads::labyrinth(family, side, seed))
                .collect();
            let [bfs, bidirectional, astar] = peers::PATHFINDING;
            let ([our_time, textbook, pathfinding @ ..], steps) =
                race([ours, peers::textbook, bfs, bidirectional, astar], |solver: Solver| {
                    texts.iter().map(|text| solver(text)).collect::<Vec<_>>()
                });
            let scipy = (side > 101).then(|| peers::scipy(&texts[0])).flatten();
            assert!(scipy.is_none_or(|(_, theirs)| Some(theirs) == steps[0]), "scipy disagrees");
            let targets = match (family, side) {
                (Family::Open, _) => [1.0, 0.0, 1.0],
                (_, 101) => [6.0, 0.0, 0.0],
                _ => [20.0, 7.0, 4.0],
            };
            row(&[
                workloads::name(family, side),
                ms(our_time / texts.len() as u32),
                at_least(pathfinding.into_iter().min().unwrap(), our_time, targets[0]),
                scipy
                    .map_or("not run".to_owned(), |(time, _)| at_least(time, our_time, targets[1])),
                at_least(textbook, our_time, targets[2]),
            ]);
        }
    }
    open_room();
}

fn open_room() {
    heading(
        "Text to path in an open room",
        &["Room", "Reading the text", "Text to path, against that"],
    );
    let only_read: Solver = |text| maze_lsp::read(text, &Options::default()).ok().map(|_| 0);
    for side in [101, 1001, 4001] {
        let text = workloads::labyrinth(Family::Open, side, 0);
        let ([reading, both], _) =
            race([only_read, ours], |solver: Solver| solver(&text).is_some());
        row(&[format!("{side}²"), ms(reading), at_most(both, reading, 2.0)]);
    }
}

pub fn demolition() {
    heading("Demolition at 2001², from a read grid", &["Layout", "Ours", "`pathfinding`"]);
    for (name, room, target) in [
        ("half walls at random", None, 5.0),
        ("rooms of 8×8", Some(8), 5.0),
        ("rooms of one cell", Some(1), 1.8),
    ] {
        let problem = workloads::problem(2001, room);
        let (our_time, cost) = our_search(&problem.text);
        let (their_time, their_cost) = best_time(|| peers::pathfinding_demolition(&problem));
        assert_eq!(their_cost, cost, "the solvers disagree");
        row(&[name.to_owned(), ms(our_time), at_least(their_time, our_time, target)]);
    }
}

pub fn our_search(text: &str) -> (Duration, Option<u64>) {
    let mazes = maze_lsp::read(text, &Options::default()).unwrap();
    best_time(|| mazes[0].solve().ok()?.cost())
}
