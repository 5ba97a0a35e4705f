//! From a key to its published diagnostics, through the real binary's pipes.

use std::time::Duration;

use crate::support::{Random, Server, generated};
use crate::table::{at_most, best_time, heading, ms, percentile, row};
use crate::workloads::{self, Family, WALLED};
use crate::{peers, solving};

pub const URI: &str = "file:///nowhere/levels/benchmark.maze";

/// The times of each kind of key.
#[derive(Default)]
struct Times {
    replace: Vec<Duration>,
    insert: Vec<Duration>,
    cut: Vec<Duration>,
    /// The lens, the hints, the highlights and the actions.
    requests: Vec<Duration>,
    requests_in_turn: Vec<Duration>,
}

pub fn run() {
    small();
    large();
    other_dialects();
    demolition();
}

impl Times {
    /// Each edit is undone by the next, and both are timed. `text` begins with the edited maze.
    fn type_in(&mut self, text: &str, side: usize, rounds: usize, seed: u64) {
        let path: Vec<(usize, usize)> =
            maze_lsp::read(text, &Default::default()).unwrap()[0].solve().unwrap().path().collect();
        let (mut server, mut random) = (Server::start(), Random::new(seed));
        server.open(URI, text);
        for _ in 0..rounds {
            let at = (1 + random.below(side - 2), 1 + random.below(side - 2));
            let (old, new) = if text.as_bytes()[at.0 * (side + 1) + at.1] == b'*' {
                ("*", " ")
            } else {
                (" ", "*")
            };
            self.replace.push(server.edit(URI, at, 1, new));
            self.requests.push(server.refresh_view(URI, at.0));
            self.replace.push(server.edit(URI, at, 1, old));
            self.requests_in_turn.push(server.refresh_view_in_turn(URI, at.0));
            self.insert.extend([server.edit(URI, at, 0, new), server.edit(URI, at, 1, "")]);
            let (row, column) = path[1 + random.below(path.len() - 2)];
            self.cut.extend(
                ["*", " "].map(|symbol| server.edit(URI, (row - 1, column - 1), 1, symbol)),
            );
        }
    }
}

fn small() {
    let columns = [
        "Document",
        "Replace a cell",
        "Against 5×5",
        "Insert a character",
        "Against 5×5",
        "Four requests, against the key",
        "The same, in turn",
    ];
    heading("Keystroke in a small maze, median", &columns);
    let tiny_text = generated("--size 5x5 --seed 1");
    let mut documents = Vec::from(WALLED.map(|family| {
        (workloads::name(family, 101), workloads::labyrinth(family, 101, 0), 101, 2.0)
    }));
    let many = vec![documents[0].1.clone(); 100].join("\n");
    documents.push(("one of 100 such mazes".to_owned(), many, 101, f64::MAX));
    // The control: with next to nothing to do, it shows what the round trips alone cost.
    documents.insert(0, ("5×5".to_owned(), tiny_text.clone(), 5, f64::MAX));
    for (name, text, side, target) in documents {
        let (mut tiny, mut times) = (Times::default(), Times::default());
        // In turns, so that a slow spell of the machine hits both.
        for seed in 0..10 {
            tiny.type_in(&tiny_text, 5, 50, seed);
            times.type_in(&text, side, 50, seed);
        }
        let [replace, insert] =
            [&mut times.replace, &mut times.insert].map(|times| percentile(times, 50));
        row(&[
            name,
            ms(replace),
            at_most(replace, percentile(&mut tiny.replace, 50), target),
            ms(insert),
            at_most(insert, percentile(&mut tiny.insert, 50), target),
            at_most(percentile(&mut times.requests, 50), replace, 1.0),
            at_most(percentile(&mut times.requests_in_turn, 50), replace, 1.0),
        ]);
    }
}

fn large() {
    let columns = [
        "Labyrinth",
        "Replace, median",
        "Against textbook",
        "Insert, against textbook",
        "99th percentile with cuts",
        "Four requests, against the key",
    ];
    heading("Keystroke in a large maze", &columns);
    for (side, rounds) in [(1001, 100), (4001, 25)] {
        for family in WALLED {
            large_row(family, side, rounds);
        }
    }
}

fn large_row(family: Family, side: usize, rounds: usize) {
    let text = workloads::labyrinth(family, side, 0);
    let (textbook, _) = best_time(|| peers::textbook(&text));
    let mut times = Times::default();
    times.type_in(&text, side, rounds, 1);
    let replace = percentile(&mut times.replace, 50);
    let requests = percentile(&mut times.requests, 50);
    row(&[
        workloads::name(family, side),
        ms(replace),
        at_most(replace, textbook, 0.5),
        at_most(percentile(&mut times.insert, 50), textbook, 0.5),
        at_most(percentile(&mut [times.cut, times.replace].concat(), 99), textbook, 1.0),
        at_most(requests, replace, 1.0),
    ]);
}

/// These have no target. Their text costs more to read than a labyrinth's, which patching saves.
fn other_dialects() {
    heading(
        "Keystroke that opens or closes a wall in the other drawn dialects",
        &["Maze", "Median", "Against our search", "Against opening the file"],
    );
    for (dialect, side, wall, floor) in
        [("matrix", 1001, "0", "1"), ("grid", 1001, "#", " "), ("lattice", 500, "|", " ")]
    {
        let text = generated(&format!("--dialect {dialect} --size {side}x{side} --seed 1"));
        let (search, _) = solving::our_search(&text);
        let lines: Vec<&str> = text.lines().collect();
        let (mut server, mut random) = (Server::start(), Random::new(1));
        let (opening, _) = best_time(|| server.open(URI, &text));
        let mut keys = Vec::new();
        while keys.len() < 200 {
            let line = 1 + random.below(lines.len() - 2);
            let at = (line, 1 + random.below(lines[line].len() - 2));
            if lines[line][at.1..].starts_with(wall) {
                keys.extend([floor, wall].map(|symbol| server.edit(URI, at, 1, symbol)));
            }
        }
        let key = percentile(&mut keys, 50);
        let [to_search, to_opening] = [search, opening].map(|time| at_most(key, time, f64::MAX));
        row(&[format!("{dialect} {side}²"), ms(key), to_search, to_opening]);
    }
}

fn demolition() {
    heading(
        "Keystroke that changes a cost in a 2048×2048 demolition file",
        &["Median", "Against our search", "Four requests, against the key"],
    );
    let problem = workloads::problem(2048, None);
    let (search, _) = solving::our_search(&problem.text);
    let lines: Vec<&str> = problem.text.lines().collect();
    let (mut server, mut random) = (Server::start(), Random::new(1));
    server.open(URI, &problem.text);
    let (mut keys, mut requests) = (Vec::new(), Vec::new());
    for _ in 0..21 {
        let line = 3 + random.below(lines.len() - 3);
        keys.push(server.edit(URI, (line, lines[line].len()), 0, "7"));
        requests.push(server.refresh_view(URI, line));
    }
    let key = percentile(&mut keys, 50);
    row(&[ms(key), at_most(key, search, 2.0), at_most(percentile(&mut requests, 50), key, 1.0)]);
}
