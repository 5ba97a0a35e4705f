//! Whatever a document keeps from one version, the next has the very analysis of a fresh read.

use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use ropey::Rope;

use super::{for_all, generated};
use crate::cancel::CancellationToken;
use crate::config::Config;
use crate::ide::{Analysis, Document};
use crate::options::{Dialect, Options};
use crate::solve::Tracker;
use crate::text::Splice;

/// It replaces so many characters at a line and a column.
type Keystroke = (usize, usize, usize, &'static str);

/// What becomes of a version before the next one arrives.
#[derive(Clone, Copy, Debug)]
enum Fate {
    Analysed,
    Skipped,
    Cancelled,
    /// A request keeps its analysis while the next is made.
    Held,
    /// It is analysed, and then a request asks for the first version again.
    Reverted,
    /// It is analysed under these settings, which then stay.
    Configured(&'static str),
}

fn key() -> impl Strategy<Value = Keystroke> {
    let usual = select(vec!["*", " ", "#", "0", "1", "-", "|", "+", ".", "---", "   "]);
    let unusual =
        select(vec!["", "S", "E", "P", "%", "7", ",", "\u{a0}", "😀", "\n", "\r", "\n\n"]);
    let removed = prop_oneof![6 => Just(1), 1 => 0..4_usize];
    (0..45_usize, 0..66_usize, removed, prop_oneof![3 => usual, 1 => unusual])
}

fn fate() -> impl Strategy<Value = Fate> {
    let others = vec![Fate::Skipped, Fate::Cancelled, Fate::Held, Fate::Reverted];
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
fn press(rope: &mut Rope, (line, column, removed, text): Keystroke) {
    let line = line % rope.len_lines();
    let at = rope.line_to_char(line) + column % rope.line(line).len_chars().max(1);
    rope.remove(at..(at + removed).min(rope.len_chars()));
    rope.insert(at, text);
}

fn assert_fresh(document: &mut Document, rope: &Rope, options: &Options) -> Analysis {
    let in_full = |analysis: &Analysis| {
        // These are worked out on request, which a solution that is reused may have had before.
        for model in analysis.mazes.iter().filter_map(|maze| maze.model()) {
            model.solution.route_set();
            model.solution.distances_from_starts();
            model.solution.distances_to_goals();
        }
        format!("{analysis:?}")
    };
    let analysis = document.analyse(rope, options);
    assert_eq!(in_full(&analysis), in_full(&Analysis::new(rope.to_string(), options)));
    analysis
}

#[test]
fn an_analysis_after_edits_equals_a_fresh_one() {
    let dialects = vec(select(Vec::from_iter(Dialect::all())), 1..3);
    let steps = vec((vec(key(), 1..3), fate()), 100..200);
    for_all(40, (dialects, steps, super::incremental::tuning()), |(dialects, steps, tuning)| {
        let mazes = (0..).zip(dialects).map(|(seed, dialect)| generated(dialect, seed));
        let first = Rope::from(Vec::from_iter(mazes).join("\n"));
        let (mut document, mut rope, mut options) =
            (Document::with(Tracker::with(tuning)), first.clone(), Options::default());
        let mut held = Vec::new();
        for (keys, fate) in steps {
            keys.into_iter().for_each(|key| press(&mut rope, key));
            match fate {
                Fate::Analysed => {
                    assert_fresh(&mut document, &rope, &options);
                    document.prepare();
                }
                Fate::Skipped => {}
                Fate::Cancelled => {
                    let token = CancellationToken::default();
                    token.cancel();
                    let _ = token.run(|| document.analyse(&rope, &options));
                }
                Fate::Held => held.push(assert_fresh(&mut document, &rope, &options)),
                Fate::Reverted => {
                    assert_fresh(&mut document, &rope, &options);
                    rope = first.clone();
                }
                Fate::Configured(settings) => {
                    options =
                        Config::parse(settings).unwrap().settings_for("a.maze".as_ref()).options;
                    assert_fresh(&mut document, &rope, &options);
                }
            }
        }
    });
}

#[test]
fn a_demolition_problem_after_edits_of_its_numbers_equals_a_fresh_one() {
    // Over a thousand entries, so that the list has checkpoints.
    let cells = (2..=40).flat_map(|row| (1..=30).map(move |column| (row, column)));
    let entries =
        String::from_iter(cells.map(|(row, column)| format!("{row} {column} {}\n", row * column)));
    let first = Rope::from(format!("41 30\n41 30\n1170\n{entries}"));
    let line = prop_oneof![0..5_usize, 1024..1029_usize, 1170..1174_usize, 0..1174_usize];
    let typed = select(vec!["", "7", "7", "12", "0", "-1", "-", " ", "\n", "9 9 9", "x"]);
    let key = (line, 0..4_usize, 0..3_usize, typed);
    for_all(40, vec((key, any::<bool>()), 10..30), |keys| {
        let (mut document, mut rope) = (Document::default(), first.clone());
        for ((line, from_end, removed, text), is_undone) in keys {
            let line = line.min(rope.len_lines() - 2);
            let column = (rope.line(line).len_chars() - 1).saturating_sub(from_end);
            press(&mut rope, (line, column, removed, text));
            assert_fresh(&mut document, &rope, &Options::default());
            if is_undone {
                rope = first.clone();
                assert_fresh(&mut document, &rope, &Options::default());
            }
        }
    });
}

#[test]
fn a_new_cost_changes_the_grid_in_place() {
    let entries = String::from_iter((2..2000).map(|column| format!("1 {column} 5\n")));
    let mut rope = Rope::from(format!("2 2000\n2 2000\n1998\n{entries}"));
    let mut document = Document::default();
    let mut grid_after = |rope: &Rope| {
        let analysis = document.analyse(rope, &Options::default());
        analysis.mazes[0].model().unwrap().grid().padded_tiles().as_ptr()
    };
    let first = grid_after(&rope);
    for line in (10..1000).step_by(97) {
        rope.insert(rope.line_to_char(line) - 1, "7");
        assert_eq!(grid_after(&rope), first, "line {line}");
    }
}

#[test]
fn only_a_maze_that_changed_is_solved_again() {
    let (narrow, wide) = ("* *\n* *\n* *\n", "* **\n*  *\n** *\n");
    let mut document = Document::default();
    let mut solutions = |text: String| {
        let mazes = document.analyse(&Rope::from(text), &Options::default()).mazes;
        Vec::from_iter(mazes.into_iter().map(|maze| maze.into_model().unwrap().solution))
    };
    let before = solutions(format!("{narrow}\n{wide}\n{narrow}"));
    // The path that is drawn in the last one changes no maze.
    let after = solutions(format!("{narrow}\n** *\n*  *\n** *\n\n{wide}\n*+*\n*+*\n*+*\n"));
    let reused = after.iter().map(|new| before.iter().position(|old| Arc::ptr_eq(old, new)));
    assert_eq!(Vec::from_iter(reused), [Some(0), None, Some(1), Some(2)]);
}

#[test]
fn a_splice_turns_one_text_into_the_other_and_is_no_larger_than_the_edit() {
    let old = Rope::from("é😀*\r\n".repeat(900));
    for_all(
        500,
        (0..old.len_chars() - 3, 0..3_usize, select(vec!["", "x", "é", "\n"])),
        |(at, removed, inserted)| {
            let mut new = old.clone();
            new.remove(at..at + removed);
            new.insert(at, inserted);
            let (splice, mut text) = (Splice::between(&old, &new), old.to_string());
            text.replace_range(splice.removed(), &new.to_string()[splice.inserted()]);
            assert_eq!(text, new);
            assert!(splice.inserted().len() <= inserted.len(), "{splice:?}");
        },
    );
}

#[test]
fn a_maze_far_down_a_crowded_file_is_a_summary_until_it_is_looked_at_and_then_the_same() {
    let fixtures =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures")).unwrap();
    let mut paths = Vec::from_iter(fixtures.map(|entry| entry.unwrap().path()));
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "maze"));
    paths.sort();
    let mut text = "* *\n* *\n* *\n\n".repeat(crate::limits::WHOLE_MAZES_IN_AN_EDITOR);
    for fixture in paths.iter().filter_map(|path| std::fs::read_to_string(path).ok()) {
        // Quotes would make a program of the whole text.
        if !fixture.contains(['"', '\'', '[']) {
            text += &format!("The next one\n{fixture}\n\n");
        }
    }
    let options = crate::options::Options::default();
    let kept = crate::ide::Document::default().analyse(&text.as_str().into(), &options);
    let fresh = crate::ide::Analysis::new(text, &options);
    assert!(kept.findings().eq(fresh.findings()));
    let mut summaries = 0;
    for (kept, fresh) in kept.mazes.iter().zip(&fresh.mazes) {
        assert_eq!(kept.size(), fresh.size());
        summaries += usize::from(kept.size().is_some() && kept.model_in_memory().is_none());
        assert_eq!(format!("{:?}", kept.model()), format!("{:?}", fresh.model()));
    }
    assert!(summaries > 100, "{summaries}");
}
