//! Whatever one version leaves to the next, each has the very report of a fresh read.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use tower_lsp::lsp_types::{Position, Range};

use super::*;
use crate::config::Configs;
use crate::dialect::Dialect;
use crate::generate;
use crate::report::Report;

/// It replaces so many characters at a line and a column.
type Key = (u32, u32, u32, &'static str);

/// What becomes of a version before the next one arrives.
#[derive(Clone, Copy, Debug)]
enum Fate {
    Analysed,
    Skipped,
    /// A request keeps it, and has it analysed only after the next has come.
    Held,
    AnalysedAndHeld,
    /// It is analysed, and the text is then put back as it was at first.
    Reverted,
    /// It is analysed under these settings, which then stay.
    Configured(&'static str),
}

fn key() -> impl Strategy<Value = Key> {
    let usual = select(vec!["*", " ", "#", "0", "1", "-", "|", "+", ".", "---", "   "]);
    let unusual =
        select(vec!["", "S", "E", "P", "%", "7", ",", "\u{a0}", "😀", "\n", "\r", "\n\n"]);
    let removed = prop_oneof![6 => Just(1), 1 => 0..4_u32];
    (0..45_u32, 0..66_u32, removed, prop_oneof![3 => usual, 1 => unusual])
}

fn fate() -> impl Strategy<Value = Fate> {
    let others = vec![Fate::Skipped, Fate::Held, Fate::AnalysedAndHeld, Fate::Reverted];
    let settings = vec![
        "",
        "",
        "",
        "wall = '1'",
        "wall = '#*'",
        "start = 'E'",
        "goal = '.'",
        "start = '2,2'",
        "dialect = 'grid'",
    ];
    let configured = select(settings).prop_map(Fate::Configured);
    prop_oneof![12 => Just(Fate::Analysed), 6 => select(others), 1 => configured]
}

/// A key past the end of the text or of its line wraps round, so that most land on a cell.
fn change(rope: &Rope, (line, column, removed, text): Key) -> TextDocumentContentChangeEvent {
    let line = line % rope.len_lines() as u32;
    let column = column % rope.line(line as usize).len_chars().max(1) as u32;
    let range = Range::new(Position::new(line, column), Position::new(line, column + removed));
    TextDocumentContentChangeEvent { range: Some(range), range_length: None, text: text.into() }
}

fn in_full(report: &Report) -> String {
    // This is worked out on request, which an outcome that is reused may have had before.
    for drawn in report.mazes.iter().filter_map(|maze| maze.drawn()) {
        drawn.outcome.route_set();
    }
    format!("{report:?}")
}

fn assert_fresh(snapshot: &Snapshot) {
    let analysis = snapshot.analysis(&Configs::default());
    assert_eq!(analysis.settings.mistake, None);
    let fresh = Report::new(snapshot.rope.to_string(), &analysis.settings.options);
    assert_eq!(in_full(&analysis.report), in_full(&fresh));
}

fn seeded() -> Config {
    let rng_seed = RngSeed::Fixed(1);
    Config {
        cases: 40,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_patched_report_equals_a_fresh_one(
        dialects in vec(select(Vec::from_iter(Dialect::all())), 1..3),
        steps in vec((vec(key(), 1..3), fate()), 100..200),
    ) {
        let mazes = (0..).zip(dialects).map(|(seed, dialect)| generate::sample(dialect, seed));
        let (first, folder) = (Vec::from_iter(mazes).join("\n"), tempfile::tempdir().unwrap());
        let uri = Url::from_file_path(folder.path().join("a.maze")).unwrap();
        let (mut documents, mut held) = (Documents::default(), None);
        documents.open(uri.clone(), 0, &first);
        for (keys, fate) in steps {
            let rope = documents.get(&uri).unwrap().rope.clone();
            let changes = Vec::from_iter(keys.into_iter().map(|key| change(&rope, key)));
            documents.change(&uri, 0, &changes, Unit::Char);
            held.take().as_deref().inspect(|older| assert_fresh(older));

            let snapshot = documents.get(&uri).unwrap();
            match fate {
                Fate::Skipped | Fate::Held => {}
                Fate::Configured(settings) => {
                    let config = format!("[[mazes]]\nfiles = ['*']\n{settings}");
                    std::fs::write(folder.path().join("maze.toml"), config).unwrap();
                    assert_fresh(&snapshot);
                }
                _ => assert_fresh(&snapshot),
            }
            held = matches!(fate, Fate::Held | Fate::AnalysedAndHeld).then_some(snapshot);
            if let Fate::Reverted = fate {
                let (range, range_length, text) = (None, None, first.clone());
                let whole = TextDocumentContentChangeEvent { range, range_length, text };
                documents.change(&uri, 0, &[whole], Unit::Char);
            }
        }
    }
}
