use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::common::mazes::{self, Case};
use crate::common::{ROOT, SMALL, for_all};
use crate::{answers, check, read};

const MARKERS: &str = "SAP^EGBF.";

fn rows_of_any_dialect() -> impl Strategy<Value = Vec<String>> {
    prop_oneof![4 => mazes::drawn().prop_map(|case| case.rows), 1 => mazes::problem().prop_map(|problem| problem.rows())]
}

#[test]
fn the_way_a_maze_is_saved_never_changes_its_answer() {
    for_all(4000, (rows_of_any_dialect(), mazes::saving()), |(rows, saving)| {
        let saved = saving.save(&rows);
        assert_eq!(answers(&saved), answers(&rows.join("\n")), "in {saved:?}");
    });
}

#[test]
fn a_size_or_lines_of_numbers_above_change_nothing() {
    for_all(
        1500,
        (mazes::drawn(), select(vec!["", "1 1\n3 3\n", "0 0\n", "7\n"])),
        |(case, more)| {
            let size = format!("{} {}", case.field.open.len(), case.field.open[0].len());
            // Two pairs of numbers may be the ends, unless markers or the dialect say where those are.
            let has_own_ends = case.dialect == "labyrinth"
                || case.text().contains(|symbol| MARKERS.contains(symbol));
            let more = if has_own_ends || more.lines().count() < 2 { more } else { "" };
            let text = format!("{size}\n{more}{}", case.text());
            assert_eq!(answers(&text), answers(&case.text()), "in\n{text}");
        },
    );
}

#[test]
fn mazes_in_one_file_keep_their_own_answers() {
    let untitled = prop_oneof![vec(mazes::labyrinth(), 2..4), vec(mazes::lattice(), 2..4)]
        .prop_map(|cases| (cases, "\n"));
    let titled =
        (vec(mazes::drawn(), 2..4), select(vec!["Level 2\n", "\nMaze B\n\n", "# Next one\n"]));
    for_all(1500, prop_oneof![untitled, titled], |(cases, between)| {
        let texts: Vec<String> = cases.iter().map(Case::text).collect();
        let text = texts.join(between);
        assert_eq!(
            answers(&text),
            texts.iter().flat_map(|text| answers(text)).collect::<Vec<_>>(),
            "in\n{text}"
        );
    });
}

#[test]
fn a_blank_line_inside_a_marked_maze_is_only_a_warning() {
    let marked = prop_oneof![mazes::grid(), mazes::lattice()]
        .prop_filter("no marker", |case| case.text().contains(|symbol| MARKERS.contains(symbol)));
    for_all(1500, (marked, any::<Index>()), |(case, at)| {
        let mut rows = case.rows.clone();
        rows.insert(1 + at.index(rows.len() - 1), String::new());
        let text = rows.join("\n");
        assert_eq!(answers(&text), answers(&case.text()), "in\n{text}");
        assert!(check(&text).iter().any(|finding| finding.code == "blank-row"));
    });
}

#[test]
fn one_typo_neither_changes_the_dialect_nor_turns_a_row_into_a_title() {
    for_all(
        12_000,
        (mazes::drawn(), mazes::typo("*#%X01 +-|o._,;\t7qZé😀`[\"")),
        |(case, typo)| {
            let mut rows = case.rows.clone();
            if typo.apply(&mut rows).is_some_and(|removed| MARKERS.contains(removed)) {
                return;
            }
            let text = rows.join("\n") + "\n";
            assert_eq!(
                read(&text).iter().map(|maze| maze.dialect().name()).collect::<Vec<_>>(),
                [case.dialect],
                "in\n{text}"
            );
            assert_eq!(
                read(&text)[0].size().map(|(rows, _)| rows),
                Some(case.field.open.len() / case.field.pitch),
                "in\n{text}"
            );
        },
    );
}

#[test]
fn a_wrong_count_spoils_only_its_own_problem() {
    for_all(
        1000,
        (vec(mazes::problem(), 2..5), any::<Index>(), select(vec![-2, -1, 1, 2, 5, 1000])),
        |(problems, which, change)| {
            let wrong = which.index(problems.len());
            let mut rows: Vec<Vec<String>> =
                problems.iter().map(|problem| problem.rows()).collect();
            rows[wrong][2] = (rows[wrong][2].parse::<i64>().unwrap() + change).to_string();
            let text = rows.concat().join("\n");
            let mut expected: Vec<_> =
                problems.iter().flat_map(|problem| answers(&problem.text())).collect();
            expected[wrong].1 = Err(maze_lsp::Unsolved::Unreadable);
            assert_eq!(answers(&text), expected, "in\n{text}");

            let faults: Vec<_> = check(&text)
                .into_iter()
                .filter(|finding| finding.code != "unreachable-exit")
                .map(|finding| (finding.code, finding.start.0))
                .collect();
            assert_eq!(faults, [("bad-size", rows[..wrong].concat().len() + 3)], "in\n{text}");
        },
    );
}

#[test]
fn line_breaks_mean_nothing_in_a_demolition_file() {
    for_all(
        500,
        (vec(mazes::problem(), 1..4), vec(select(vec![" ", "\n", "\t", "\r\n\r\n", "  "]), 1..9)),
        |(problems, gaps)| {
            let text: String = problems.iter().map(|problem| problem.text()).collect();
            let reflowed: String = text
                .split_whitespace()
                .zip(gaps.iter().cycle())
                .flat_map(|(word, gap)| [word, gap])
                .collect();
            assert_eq!(answers(&reflowed), answers(&text), "in\n{reflowed}");
        },
    );
}

#[test]
fn a_row_with_a_separator_before_its_width_is_no_size() {
    let row = "1111111111\n";
    let mazes = read(&format!("{row}1000000 10\n{row}{row}"));
    assert_eq!(Vec::from_iter(mazes.iter().map(|maze| maze.size())), [Some((4, 10))]);
}

#[test]
fn typing_a_labyrinth_is_calm() {
    let example = std::fs::read_to_string(format!("{ROOT}/examples/labyrinth.maze")).unwrap();
    for text in [SMALL, &example] {
        let width = text.find('\n').unwrap();
        for typed in (1..text.len()).map(|end| &text[..end]) {
            let last_row = typed.lines().last().unwrap();
            let is_border = last_row.len() == width
                && 2 * last_row.matches('*').count() > width
                && last_row.split('*').filter(|gap| !gap.is_empty()).count() <= 1;
            if is_border && typed.lines().count() > 1 {
                continue;
            }
            let findings = check(typed);
            assert!(findings.len() <= 1, "{findings:?} in\n{typed}");
            for finding in findings {
                assert!(
                    finding.start.0 == typed.lines().count()
                        && finding.message.contains("that has one gap"),
                    "{finding} in\n{typed}"
                );
            }
        }
        assert_eq!(check(text), []);
    }
}
