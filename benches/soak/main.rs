//! 100,000 edits across 50 documents, with opens, closes and requests. Memory must end flat.

#![allow(clippy::print_stdout, reason = "the table is the output")]

#[path = "../support/mod.rs"]
mod support;

use std::process::ExitCode;

use support::{Random, Server, generated};

const EDITS: usize = 100_000;
const DOCUMENTS: usize = 50;
const DIALECTS: [&str; 5] = ["labyrinth", "grid", "matrix", "lattice", "demolition"];
/// Over the last two fifths of the run. Before that, memory is still levelling off.
const MOST_GROWTH: f64 = 1.05;

fn main() -> ExitCode {
    let texts =
        DIALECTS.map(|dialect| generated(&format!("--dialect {dialect} --size 51x51 --seed 1")));
    let (mut server, mut random) = (Server::start(), Random::new(1));
    let mut uris: Vec<String> = (0..DOCUMENTS).map(|index| format!("untitled:{index}")).collect();
    for (uri, text) in uris.iter().zip(texts.iter().cycle()) {
        server.open(uri, text);
    }

    println!("| Edits | Resident memory |\n|---|---|");
    let mut samples = Vec::new();
    for edit in 1..=EDITS {
        // A digit typed into a demolition problem's first line would make it a far larger grid.
        let (index, line) = (random.below(DOCUMENTS), 1 + random.below(50));
        server.edit(
            &uris[index],
            (line, random.below(51)),
            1,
            ["*", " ", "1", "0", "#", "-"][random.below(6)],
        );
        if edit % 10 == 0 {
            server.refresh_view(&uris[index], line);
            let place = serde_json::json!({ "textDocument": { "uri": uris[index] }, "position": { "line": line, "character": 2 } });
            server.request("textDocument/hover", place);
        }
        if edit % 25 == 0 {
            server.close(&uris[index]);
            uris[index] = format!("untitled:{index}-{edit}");
            server.open(&uris[index], &texts[index % texts.len()]);
        }
        if let Some(bytes) = (edit % (EDITS / 5) == 0).then(|| server.resident_memory()).flatten() {
            println!("| {edit} | {:.1} MB |", bytes / 1e6);
            samples.push(bytes);
        }
    }
    let Some(growth) = samples.last().zip(samples.get(2)).map(|(last, first)| last / first) else {
        println!("Memory is measured on Linux only.");
        return ExitCode::FAILURE;
    };
    println!("\nGrowth at the end: {growth:.2}×, of {MOST_GROWTH}× at most");
    if growth <= MOST_GROWTH { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
