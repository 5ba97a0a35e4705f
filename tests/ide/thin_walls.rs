//! Hex and underscore mazes have what a lattice has.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{analyse, edited, for_all, judge, mazes};
use crate::finding::Change;
use crate::ide::{Analysis, Model, drawing, hover};
use crate::options::Dialect;
use crate::solve::Tints;
use crate::text::Span;
use crate::verify::{Judgement, Verdict};

fn model(analysis: &Analysis) -> &Model {
    assert_eq!(analysis.mazes.len(), 1, "in\n{}", analysis.text);
    analysis.mazes[0]
        .trusted()
        .unwrap_or_else(|| panic!("{:?} in\n{}", analysis.mazes[0].findings, analysis.text))
}

/// A random lattice in another dialect, as people save it, with the lattice's steps.
fn converted() -> impl Strategy<Value = (Dialect, String, Option<usize>)> {
    let saving = (
        select(vec!["", "Level 1\n", "# Maze\n\n"]),
        select(vec!["\n", "\r\n"]),
        select(vec!["", "  "]),
    );
    (mazes::lattice(), select(vec![Dialect::Hex, Dialect::Underscore]), saving).prop_map(
        |(case, dialect, (title, line_end, indent))| {
            let text = (dialect.syntax().write)(model(&analyse(&case.text())).maze());
            let rows: String = text.lines().map(|line| format!("{indent}{line}\n")).collect();
            (
                dialect,
                format!("{title}{rows}").replace('\n', line_end),
                case.field.shortest().map(|(steps, _)| steps),
            )
        },
    )
}

#[test]
fn the_path_is_found_inserted_verified_and_cleared() {
    for_all(600, converted(), |(dialect, text, steps)| {
        let analysis = analyse(&text);
        assert_eq!(
            (analysis.mazes[0].dialect, model(&analysis).solution.steps()),
            (dialect, steps),
            "in\n{text}"
        );
        if steps.is_none() {
            let fixed = edited(
                &text,
                analysis.mazes[0].edits(&text, &analysis.mazes[0].findings[0].fixes[0].change),
            );
            return assert_eq!(analyse(&fixed).findings().count(), 0, "in\n{fixed}");
        }
        let mut printed = Vec::new();
        analysis.mazes[0].write_answer(&text, &mut printed).unwrap();
        let solved = analyse(&edited(&text, super::path_edits(&analysis)));
        for answer in [str::from_utf8(&printed).unwrap(), &solved.text] {
            let Judgement { verdict, message, .. } = judge(&analysis, answer);
            assert_eq!(verdict, Verdict::Correct, "{message} in\n{answer}");
        }
        assert_eq!(judge(&analysis, &text).verdict, Verdict::Unreadable);
        assert_eq!(
            (solved.findings().count(), solved.mazes[0].draw_title(&solved.text)),
            (0, None),
            "in\n{}",
            solved.text
        );
        assert_eq!(
            edited(&solved.text, solved.mazes[0].edits(&solved.text, &Change::ClearPath)),
            text
        );
    });
}

#[test]
fn a_stroke_changes_its_one_wall_and_every_character_can_be_hovered_and_tinted() {
    for_all(400, (converted(), any::<Index>()), |((_, text, _), at)| {
        let analysis = analyse(&text);
        let before = model(&analysis);
        let wall = *at.get(&Vec::from_iter(
            before.grid().shape.sites().filter(|&site| before.grid().may_breach(site)),
        ));
        let painted = analyse(&edited(
            &text,
            drawing::stroke(&text, &analysis.mazes[0], vec![wall], before.grid().is_open(wall))
                .edits,
        ));
        let changed =
            before.grid().shape.sites().filter(|&site| {
                before.grid().is_open(site) != model(&painted).grid().is_open(site)
            });
        assert_eq!(Vec::from_iter(changed), [wall], "in\n{}", painted.text);

        let start = before.layout.span(&text, before.maze().starts[0]).start();
        assert!(hover::at(&analysis, start, true).unwrap().lines[0].starts_with("Entrance"));
        let tints = Tints { solution: &before.solution, shows_route: true };
        before.layout.visit_tints(&text, Span::new(0, text.len()), &tints, &mut |offset, tints| {
            assert!(!text[offset..offset + tints.len()].contains(['\r', '\n']));
            (offset..offset + tints.len())
                .for_each(|offset| drop(hover::at(&analysis, offset, true)));
        });
    });
}

#[test]
fn a_hex_path_that_doubles_back_is_no_best_answer() {
    let puzzle = analyse("D53\nD56\n\n0,0\n0,1\n");
    assert_eq!(judge(&puzzle, "D53\nD56\n\n0,0\n0,1\nEESWW\n").verdict, Verdict::Correct);
    assert_eq!(
        judge(&puzzle, "D53\nD56\n\n0,0\n0,1\nEWEESWW\n").message,
        "the path leaves the shortest way here"
    );
}
