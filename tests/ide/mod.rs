//! The engine and the editor features, tested in process. These are the library's unit tests, so they
//! see its private parts.

#[allow(dead_code, reason = "these tests use a part of it")]
#[path = "../common/mazes.rs"]
mod mazes;
#[path = "../common/property.rs"]
mod property;
#[allow(dead_code, reason = "these tests use a part of it")]
#[path = "../common/reference.rs"]
mod reference;

mod boundaries;
mod converting;
mod document;
mod fixes;
mod generating;
mod grading;
mod hosts;
mod incremental;
mod levels;
mod mixed_files;
mod open_fields;
mod pictures;
mod programs;
mod questions;
mod readings;
mod safe_edits;
mod stability;
mod thin_walls;
mod traps;
mod writers;

use crate::generate::{Order, generate};
use crate::ide::Analysis;
use crate::options::{Dialect, Options};
use crate::text::{Edit, Span, apply_edits};
use crate::verify::{Judgement, Output, Puzzle, verify};
use property::for_all;

fn analyse(text: &str) -> Analysis {
    Analysis::new(text.to_owned(), &Options::default())
}

fn analyse_file(name: &str, text: String) -> Analysis {
    let mut options = Options::default();
    options.set_file_name(name);
    Analysis::new(text, &options)
}

fn judge(puzzle: &Analysis, answer: &str) -> Judgement {
    let (text, options) = (&puzzle.text, &puzzle.mazes[0].options);
    let mut puzzle = Puzzle::new(text, options);
    Analysis::each_maze(text, options, |maze| puzzle.add(maze)).unwrap();
    verify(&puzzle, &Output::new(answer))
}

fn edited(text: &str, edits: Vec<Edit>) -> String {
    apply_edits(text, Span::new(0, text.len()), edits)
}

/// A braided maze of the usual size.
fn generated(dialect: Dialect, seed: u64) -> String {
    let order = Order { braid: 0.5, ..Order::new(dialect, "kruskal".parse().unwrap(), seed) };
    generate(&order, &mut |_| {}).unwrap()
}

fn path_edits(analysis: &Analysis) -> Vec<Edit> {
    analysis.mazes.iter().flat_map(|maze| maze.path_edits(&analysis.text)).collect()
}
