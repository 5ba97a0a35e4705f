//! Memory, growth, and the time that extreme input takes.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::keystrokes::URI;
use crate::support::{MAZE, Random, Server, generated, solve_file};
use crate::table::{at_most, heading, judged, ms, row};
use crate::workloads::{self, Family};

fn solve_text(text: &str) -> (Duration, Option<f64>) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    (0..3).map(|_| solve_file(file.path())).min_by_key(|&(time, _)| time).unwrap()
}

fn figure(value: Option<f64>, unit: &str, target: f64) -> String {
    value.map_or("measured on Linux only".to_owned(), |value| {
        judged(format!("{value:.1}{unit}"), value <= target)
    })
}

pub fn memory() {
    const SIDE: usize = 4001;
    heading("Memory", &["Measure", "Figure"]);
    let per_cell = |bytes: Option<f64>, target: f64| {
        figure(bytes.map(|bytes| bytes / (SIDE * SIDE) as f64), " bytes a cell", target)
    };
    let text = workloads::labyrinth(Family::Perfect, SIDE, 0);
    row(&["Peak of `maze solve`, perfect 4001²".to_owned(), per_cell(solve_text(&text).1, 4.0)]);

    let (mut server, mut random) = (Server::start(), Random::new(1));
    server.open(URI, &text);
    for _ in 0..500 {
        let (line, character) = (1 + random.below(SIDE - 2), 1 + random.below(SIDE - 2));
        let old = &text[line * (SIDE + 1) + character..][..1];
        server.edit(URI, (line, character), 1, if old == "*" { " " } else { "*" });
        server.edit(URI, (line, character), 1, old);
    }
    row(&[
        "The server with that document, after 1,000 edits".to_owned(),
        per_cell(server.resident_memory(), 9.0),
    ]);

    let problem = workloads::problem(2048, None).text;
    let name =
        format!("Peak of `maze solve`, 2048×2048 demolition in {} MB", problem.len() / 1_000_000);
    row(&[name, figure(solve_text(&problem).1.map(|bytes| bytes / 1e6), " MB", 100.0)]);
}

pub fn scaling() {
    heading(
        "Ten times the cells, from 633² to 2001², in `maze solve`",
        &["Dialect", "Larger", "Time", "Memory"],
    );
    for dialect in ["labyrinth", "matrix", "grid", "lattice", "demolition"] {
        let [small, large] = [633, 2001].map(|side| {
            solve_text(&generated(&format!(
                "--dialect {dialect} --size {side}x{side} --algorithm kruskal --seed 1"
            )))
        });
        let memory = small.1.zip(large.1).map(|(small, large)| large / small);
        row(&[
            dialect.to_owned(),
            ms(large.0),
            at_most(large.0, small.0, 20.0),
            figure(memory, "×", 12.0),
        ]);
    }
}

pub fn limits() {
    heading("Extreme input, in `maze check`", &["Input", "Time", "Against a tenth of it"]);
    let check = |text: &str| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        let started = Instant::now();
        Command::new(MAZE).arg("check").arg(file.path()).stdout(Stdio::null()).status().unwrap();
        started.elapsed()
    };
    let strays = |count: usize| {
        format!(
            "* {0}\n{1}* {0}\n",
            "*".repeat(998),
            format!("*{}*\n", "?".repeat(998)).repeat(count / 1000)
        )
    };
    type Maker<'a> = &'a dyn Fn(usize) -> String;
    let inputs: [(&str, usize, Maker); 6] = [
        ("One line of 50 MB", 25_000_000, &|count| "* ".repeat(count)),
        ("A million one-character lines", 1_000_000, &|count| "*\n".repeat(count)),
        ("A hundred thousand tiny mazes", 100_000, &|count| "* *\n* *\n* *\n\n".repeat(count)),
        ("As many broken problems on one line", 100_000, &|count| "2 2 9 9 0 ".repeat(count)),
        ("Ten million stray characters", 10_000_000, &strays),
        ("A million blank rows in one maze", 1_000_000, &|count| "#  #\n\n".repeat(count)),
    ];
    for (name, count, make) in inputs {
        let time = check(&make(count));
        row(&[name.to_owned(), ms(time), at_most(time, check(&make(count / 10)), 20.0)]);
    }

    heading("Refusal as `too-large`", &["Input", "Time"]);
    let row_of = |width: usize| "*".repeat(width) + "\n";
    for (name, text) in [
        ("The header `100000 100000`", "100000 100000".to_owned()),
        ("Nine problems of 5000×5000", "5000 5000\n2 2\n0\n".repeat(9)),
        (
            "A row of 14,000 cells above 14,000 short ones",
            format!("#S{}E#\n{}", ".".repeat(13_996), "#.#\n".repeat(14_000)),
        ),
        ("A labyrinth of 15000×15000", row_of(15_000).repeat(15_000)),
        ("A file of 300 MB", row_of(299).repeat(1_000_000)),
    ] {
        let time = check(&text);
        row(&[name.to_owned(), judged(ms(time), time < Duration::from_secs(1))]);
    }
}
