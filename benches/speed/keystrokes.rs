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
        self.type_into(Server::start(), text, side, rounds, seed);
    }

    fn type_into(&mut self, mut server: Server, text: &str, side: usize, rounds: usize, seed: u64) {
        let path: Vec<(usize, usize)> =
            maze_lsp::read(text, &Default::default()).unwrap()[0].solve().unwrap().path().collect();
        let mut random = Random::new(seed);
        let opening = server.open(URI, text);
        // Nobody types the moment that a file opens, and the server uses the pause.
        std::thread::sleep(3 * opening + Duration::from_millis(300));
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
            self.insert.extend([server.edit(URI, at, 0, new), server.edit(URI, at, 1, "")]);
            let (row, column) = path[1 + random.below(path.len() - 2)];
            self.cut.extend(
                ["*", " "].map(|symbol| server.edit(URI, (row - 1, column - 1), 1, symbol)),
            );
        }
    }
}

fn small() {
    let columns =
        ["Document", "Replace a cell", "Against 5×5", "Insert a character", "Against 5×5"];
    heading("Keystroke in a small maze, median", &columns);
    let tiny_text = generated("--size 5x5 --seed 1");
    let mut documents = Vec::from(WALLED.map(|family| {
        let target = if family == Family::Random { f64::MAX } else { 2.0 };
        (workloads::name(family, 101), workloads::labyrinth(family, 101, 0), 101, target)
    }));
    let many = vec![documents[0].1.clone(); 100].join("\n");
    documents.push(("one of 100 such mazes".to_owned(), many, 101, f64::MAX));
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
        ]);
    }
}

fn large() {
    let columns = [
        "Labyrinth",
        "Median",
        "Against textbook",
        "Cuts alone",
        "99th percentile",
        "Insert a character",
        "Four requests, against the key",
    ];
    heading("Keystroke in a large maze", &columns);
    for (side, target) in [(1001, 0.12), (4001, 0.04)] {
        for family in WALLED.into_iter().chain([Family::Open]) {
            large_row(family, side, target);
        }
    }
}

fn large_row(family: Family, side: usize, target: f64) {
    let text = workloads::labyrinth(family, side, 0);
    let (textbook, _) = best_time(|| peers::textbook(&text));
    let mut times = Times::default();
    times.type_in(&text, side, 100, 1);
    let mut keys = [&times.cut[..], &times.replace].concat();
    let median = percentile(&mut keys, 50);
    row(&[
        workloads::name(family, side),
        ms(median),
        at_most(median, textbook, target),
        at_most(percentile(&mut times.cut, 50), textbook, target),
        at_most(percentile(&mut keys, 99), textbook, if side == 4001 { 0.2 } else { 1.0 }),
        at_most(percentile(&mut times.insert, 50), textbook, 0.5),
        at_most(percentile(&mut times.requests, 50), median, 1.0),
    ]);
}

/// `MAZE_WEB_SERVER` names the script that runs the WebAssembly server in its worker.
pub fn web() {
    let Ok(script) = std::env::var("MAZE_WEB_SERVER") else {
        return println!("\nSet MAZE_WEB_SERVER to time the WebAssembly server.");
    };
    heading("Keystroke in the WebAssembly server, median", &["Labyrinth", "Native", "WebAssembly"]);
    for family in WALLED.into_iter().chain([Family::Open]) {
        let text = workloads::labyrinth(family, 1001, 0);
        let (mut native, mut web) = (Times::default(), Times::default());
        for seed in 0..3 {
            native.type_in(&text, 1001, 100, seed);
            web.type_into(Server::start_as("node", &script), &text, 1001, 100, seed);
        }
        let [native, web] =
            [native, web].map(|times| percentile(&mut [times.cut, times.replace].concat(), 50));
        row(&[workloads::name(family, 1001), ms(native), at_most(web, native, 2.0)]);
    }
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

/// The first findings of these keys do not wait for the flood that gives the details.
pub fn with_a_flood() {
    const SIDE: usize = 4001;
    let columns =
        ["Labyrinth", "An ordinary key", "One that leaves two walls", "One under a stale path"];
    heading("Keystroke that takes a flood, to its first findings", &columns);
    for family in [Family::Perfect, Family::Braided] {
        let text = workloads::labyrinth(family, SIDE, 0);
        let path = Vec::from_iter(
            maze_lsp::read(&text, &Default::default()).unwrap()[0].solve().unwrap().path(),
        );
        let with = |symbol: u8, cells: &mut dyn Iterator<Item = (usize, usize)>| {
            let mut bytes = text.clone().into_bytes();
            cells.for_each(|(row, column)| bytes[(row - 1) * (SIDE + 1) + column - 1] = symbol);
            String::from_utf8(bytes).unwrap()
        };
        let walled = with(
            b'*',
            &mut (2000..2003).flat_map(|row| (1..=SIDE).map(move |column| (row, column))),
        );
        let stale = with(b'+', &mut path.iter().copied().take(path.len() / 2));
        let [ordinary, walled, stale] =
            [&text, &walled, &stale].map(|text| median_with_pauses(text, SIDE));
        row(&[
            workloads::name(family, SIDE),
            ms(ordinary),
            at_most(walled, ordinary, 2.0),
            at_most(stale, ordinary, 2.0),
        ]);
    }
}

/// The keys open walls in the top rows, and close them again. Each waits until the server has all the details.
fn median_with_pauses(text: &str, side: usize) -> Duration {
    let (mut server, mut times) = (Server::start(), Vec::new());
    let opening = server.open(URI, text);
    std::thread::sleep(3 * opening + Duration::from_millis(300));
    for column in (2..side - 1)
        .step_by(2)
        .filter(|column| text[2 * (side + 1) + column..].starts_with('*'))
        .take(10)
    {
        for symbol in [" ", "*"] {
            times.push(server.edit(URI, (2, column), 1, symbol));
            server.refresh_view(URI, 0);
        }
    }
    percentile(&mut times, 50)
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
    row(&[ms(key), at_most(key, search, 1.1), at_most(percentile(&mut requests, 50), key, 1.0)]);
}
