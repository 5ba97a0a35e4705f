//! A maze gets an answer only on evidence, and otherwise a question whose choices settle it.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{analyse, edited, for_all, mazes, path_edits};
use crate::convert::Plan;
use crate::finding::Code;
use crate::ide::{Analysis, drawing};
use crate::options::Options;
use crate::text::Span;

/// Random cells in a few symbols, with or without a ring, and with a few odd symbols among them.
fn any_grid() -> impl Strategy<Value = String> {
    let symbols = select(vec![
        ['1', '0'],
        ['0', '1'],
        ['#', '.'],
        ['#', ' '],
        ['w', 'o'],
        ['X', '_'],
        ['2', '1'],
    ]);
    let odd = vec((any::<Index>(), select(Vec::from_iter("SEGPAB23?~@".chars()))), 0..4);
    (4..9_usize, 4..9_usize, vec(prop::bool::weighted(0.3), 64), symbols, any::<bool>(), odd)
        .prop_map(|(rows, columns, walls, [wall, floor], has_ring, odd)| {
            let is_edge = |at: usize| {
                (at / columns).is_multiple_of(rows - 1)
                    || (at % columns).is_multiple_of(columns - 1)
            };
            let has_ring = has_ring || floor == ' ';
            let mut cells = Vec::from_iter(
                (0..rows * columns)
                    .map(|at| if walls[at] || (has_ring && is_edge(at)) { wall } else { floor }),
            );
            odd.into_iter().for_each(|(at, symbol)| *at.get_mut(&mut cells) = symbol);
            cells.chunks(columns).map(|row| String::from_iter(row) + "\n").collect()
        })
}

#[test]
fn a_question_comes_alone_allows_no_answer_and_is_settled_by_each_of_its_choices() {
    let mut questions = 0;
    for_all(3000, any_grid(), |text| {
        let analysis = analyse(&text);
        let [maze] = &analysis.mazes[..] else { return };
        let Some(question) = maze.question() else { return };
        questions += 1;
        assert_eq!(maze.findings.len(), 1, "in\n{text}");
        assert!(
            question.message.ends_with('?') && question.message.len() < 40,
            "{}",
            question.message
        );
        assert!(!maze.is_solved() && maze.model().unwrap().solution.route().is_none());
        assert!(path_edits(&analysis).is_empty() && Plan::of(&text, maze).is_err());
        for choice in maze.choices(&text) {
            let mut flags = Options::default();
            choice
                .settings
                .flags()
                .chunks(2)
                .for_each(|flag| flags.set(&flag[0][2..], &flag[1]).unwrap());
            assert_eq!(flags.conflict(), None, "{} in\n{text}", choice.title());
            let saved = edited(&text, vec![maze.settings_line_edit(&text, &choice.settings)]);
            for settled in [Analysis::new(text.clone(), &flags), analyse(&saved)] {
                let verdicts = Vec::from_iter(settled.mazes.iter().map(|maze| maze.verdict()));
                assert_eq!(verdicts, [choice.result.as_str()], "{} in\n{text}", choice.title());
            }
        }
    });
    assert!(questions > 0);
}

#[test]
fn an_unknown_symbol_is_a_question_exactly_where_it_changes_the_answer() {
    let marked = mazes::grid().prop_filter("other symbols", |case| {
        case.text().contains('S') && case.text().starts_with('#')
    });
    for_all(1500, (marked, any::<Index>()), |(case, at)| {
        let text = case.text();
        let floor = Vec::from_iter(text.match_indices(' ').map(|(at, _)| at));
        if floor.len() < 2 {
            return;
        }
        let with = |symbol: &str| {
            let mut text = text.clone();
            text.replace_range(*at.get(&floor)..=*at.get(&floor), symbol);
            analyse(&text).mazes[0].verdict()
        };
        let expected =
            if with(" ") == with("#") { with(" ") } else { "Is '?' wall or floor?".to_owned() };
        assert_eq!(with("?"), expected, "in\n{text}");
    });
}

#[test]
fn a_maze_can_be_drawn_on_where_its_wall_is_known_and_only_there() {
    let toggled = |text: &str, at: usize| {
        edited(text, drawing::toggle_walls(&analyse(text), &[Span::empty(at)]).edits)
    };
    assert_eq!(toggled("#####\n#   #\n#####\n", 8), "#####\n# # #\n#####\n");
    assert_eq!(toggled("0010\n1010\n0000\n", 6), "0010\n1010\n0000\n");
}

#[test]
fn no_severity_turns_a_question_into_an_answer() {
    let options =
        Options { severities: [(Code::AmbiguousReading, None)].into(), ..Options::default() };
    let analysis = Analysis::new("#######\n#S.G.E#\n#######\n".to_owned(), &options);
    assert_eq!(analysis.mazes[0].verdict(), "Is G the goal?");
}

#[test]
fn a_maze_in_cells_of_two_characters_is_the_maze_in_cells_of_one() {
    let plain = mazes::grid().prop_filter("other symbols", |case| {
        case.text().starts_with(['#', '█']) && !case.text().contains('^')
    });
    for_all(800, plain, |case| {
        let doubled = |text: &str| -> String {
            let floor = if case.text().contains('.') { '.' } else { ' ' };
            let twice = |cell: char| match cell {
                '\n' => "\n".to_owned(),
                'A'..='Z' => format!("{cell}{floor}"),
                _ => format!("{cell}{cell}"),
            };
            text.chars().map(twice).collect()
        };
        let solved = |text: &str| {
            (analyse(text).mazes[0].summary(), edited(text, path_edits(&analyse(text))))
        };
        let (summary, with_path) = solved(&case.text());
        assert_eq!(solved(&doubled(&case.text())), (summary, doubled(&with_path)));
    });
}
