//! Ways in to the private readers, for the targets in `tests/fuzz`. No other build has this module.

use crate::dialect::{Dialect, Options};
use crate::finding::Change;
use crate::report::Report;
use crate::text::{Decoded, Span, apply_edits};

/// Reads in `dialect`, or recognises one, and then works out everything that a report can give.
pub fn document(bytes: &[u8], dialect: Option<Dialect>) {
    const MOST_CELLS: u64 = 10_000;
    let (text, options) =
        (Decoded::new(bytes.to_vec()).text, Options { dialect, ..Options::default() });
    // A few digits can ask for a search of seconds, which would starve the fuzzer.
    let sizes = crate::read(&text, &options).into_iter().flatten().filter_map(|maze| maze.size());
    if sizes.map(|(rows, columns)| (rows * columns) as u64).sum::<u64>() > MOST_CELLS {
        return;
    }
    let report = Report::new(text, &options);
    let (text, whole) = (&report.text, Span::new(0, report.text.len()));
    for maze in &report.mazes {
        let fixes =
            maze.findings.iter().take(8).flat_map(|finding| &finding.fixes).map(|fix| &fix.change);
        for change in fixes.chain([&Change::DrawPath, &Change::ClearPath]) {
            apply_edits(text, whole, maze.edits(text, change));
        }
        maze.write_answer(text, &mut std::io::sink()).unwrap();
        maze.hints(text, whole);
        maze.stats();
        maze.visit_tinted_text(text, whole, true, |start, tints| {
            assert!(!text[start..start + tints.len()].contains(['\n', '\r']))
        });
        for (offset, _) in text.char_indices().step_by(7) {
            maze.cell_at(text, offset).map(|(cell, _)| maze.explain(cell));
        }
    }
    for finding in report.findings() {
        finding.span.of(text);
    }
    apply_edits(text, whole, report.toggle_walls(&[whole]));
    if !report.mazes.is_empty() && report.mazes.iter().all(|maze| !maze.is_refused) {
        let _ = crate::verify::verify(&report, &report.text_with_paths(), &options);
    }
}

/// Parses a `maze.toml`.
pub fn config(text: &str) {
    if let Err(finding) = crate::config::Config::parse(text) {
        finding.span.of(text);
    }
}

/// Reads a stream of protocol messages, and the same bytes as one body.
pub fn transport(bytes: &[u8]) {
    let framed = [format!("Content-Length: {}\r\n\r\n", bytes.len()).as_bytes(), bytes].concat();
    assert_eq!(crate::server::filter_stream(framed.as_slice()).count(), 1);
    crate::server::filter_stream(bytes).count();
}
