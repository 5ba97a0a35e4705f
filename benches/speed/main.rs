//! Times maze beside its peers, and prints ratios from this one run. Name sections to run only those:
//! `cargo bench --bench speed -- solve demolition`.

#![allow(clippy::print_stdout, reason = "the table is the output")]

#[path = "../support/mod.rs"]
mod support;

mod grading;
mod keystrokes;
mod levels;
mod making;
mod peers;
mod processes;
mod recognition;
mod resources;
mod solving;
mod table;
mod workloads;

const SECTIONS: [(&str, fn()); 13] = [
    ("solve", solving::text_to_path),
    ("process", processes::run),
    ("demolition", solving::demolition),
    ("keystroke", keystrokes::run),
    ("flood", keystrokes::with_a_flood),
    ("recognition", recognition::run),
    ("web", keystrokes::web),
    ("levels", levels::run),
    ("making", making::run),
    ("grade", grading::run),
    ("memory", resources::memory),
    ("scaling", resources::scaling),
    ("limits", resources::limits),
];

fn main() {
    if let [_, flag, file] = &Vec::from_iter(std::env::args())[..]
        && flag == processes::AS_TEXTBOOK
    {
        return processes::textbook_program(file);
    }
    let chosen: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (_, run) in SECTIONS
        .iter()
        .filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|chosen| chosen == name))
    {
        run();
    }
}
