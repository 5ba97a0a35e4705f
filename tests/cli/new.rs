use proptest::prelude::*;
use proptest::sample::select;

use crate::common::{ROOT, for_all, maze};

const DIALECTS: [&str; 5] = ["labyrinth", "matrix", "grid", "lattice", "demolition"];
const ALGORITHMS: [&str; 8] = [
    "backtracker",
    "prim",
    "kruskal",
    "wilson",
    "division",
    "hunt-and-kill",
    "sidewinder",
    "eller",
];

/// These mazes are promised for every later release. Add to the file, and never change it.
#[test]
fn a_seed_keeps_its_maze() {
    let golden = std::fs::read_to_string(format!("{ROOT}/tests/cli/seeds.golden")).unwrap();
    let cases: Vec<_> =
        golden.split("$ maze ").skip(1).map(|case| case.split_once('\n').unwrap()).collect();
    assert!(cases.len() >= DIALECTS.len() + ALGORITHMS.len());
    for (arguments, expected) in cases {
        assert_eq!(maze(arguments, "").out, expected, "{arguments}");
    }
}

#[test]
fn every_algorithm_joins_all_rooms_with_no_loop() {
    for_all(
        200,
        (select(&DIALECTS[..]), select(&ALGORITHMS[..]), 2..16_usize, 2..16_usize, any::<u64>()),
        |(dialect, algorithm, rows, columns, seed)| {
            let fit = |side: usize| match dialect {
                "labyrinth" | "grid" => side | 1,
                "demolition" => side + 1,
                _ => side,
            };
            let (rows, columns) = (fit(rows), fit(columns));
            let text = maze(&format!("new --dialect {dialect} --algorithm {algorithm} --size {rows}x{columns} --seed {seed}"), "").out;
            let [solved] = &maze("solve --stats --format json", &text).json()[..] else {
                panic!("{text}")
            };
            assert!(
                solved["dialect"] == dialect
                    && solved["solved"] == true
                    && solved["rows"] == rows
                    && solved["columns"] == columns,
                "{text}{solved}"
            );
            let is_earned =
                |code: &str| code == "bad-size" && dialect == "matrix" && rows.max(columns) > 10;
            assert!(
                maze_lsp::check(&text, &Default::default())
                    .iter()
                    .all(|finding| is_earned(finding.code)),
                "{text}"
            );
            assert!(dialect == "demolition" || solved["loops"] == 0, "{text}");
            if dialect == "labyrinth" {
                // With no loop, this many open cells can only be all rooms, all joined, and two doors.
                assert_eq!(text.matches(' ').count(), 2 * (rows / 2) * (columns / 2) + 1);
            }
        },
    );
}

#[test]
fn defaults_blank_rooms_and_braids_are_free_of_other_findings() {
    for dialect in DIALECTS {
        for flags in [
            "--seed 1",
            "--blank",
            "--blank --size 4x6",
            "--blank --size 3x3",
            "--braid --seed 1",
            "--count 2 --seed 1",
        ] {
            let text = maze(&format!("new --dialect {dialect} {flags}"), "").out;
            let findings = maze_lsp::check(&text, &Default::default());
            assert!(
                findings
                    .iter()
                    .all(|finding| finding.code == "ambiguous-path" && flags.contains("braid")),
                "{text}{findings:?}"
            );
            assert_eq!(maze("solve --format json", &text).json()[0]["dialect"], dialect, "{text}");
        }
    }
    assert_eq!(
        maze("solve --stats --format json", maze("new --braid 1 --seed 1", "").out).json()[0]["deadEnds"],
        0
    );
}

#[test]
fn the_printed_seed_makes_the_same_maze() {
    let first = maze("new", "");
    let again = maze(&format!("new --seed {}", first.err.strip_prefix("seed: ").unwrap()), "");
    assert_eq!((again.out, &again.err[..]), (first.out, ""));
}

#[test]
fn a_graded_set_is_titled_and_in_range() {
    let set = maze("new --count 6 --min-steps 60 --max-steps 90 --seed 1", "").out;
    let steps: Vec<u64> = maze("solve --format json", &set)
        .json()
        .iter()
        .map(|found| found["steps"].as_u64().unwrap())
        .collect();
    assert!(steps.len() == 6 && steps.is_sorted() && steps[0] >= 60 && steps[5] <= 90, "{steps:?}");
    assert!(set.contains(&format!("\n\nMaze 6 ({} steps)\n", steps[5])));
}

#[test]
fn what_cannot_be_made_gets_the_nearest_that_can() {
    for (flags, reason) in [
        ("--size 10x21", "9×21 and 11×21"),
        ("--size 1x9", "at least 3×3"),
        ("--size 5x5 --min-steps 50 --seed 1", "the nearest has 8 steps"),
        ("--min-steps 9 --max-steps 3", "above --max-steps"),
        ("--size 3x999999 --algorithm wilson", "use kruskal"),
    ] {
        let ran = maze(&format!("new {flags}"), "");
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(reason), "{ran:?}");
    }
}

#[test]
fn a_huge_maze_overflows_no_stack() {
    assert_eq!(maze("solve", maze("new --size 4001x4001 --seed 1", "").out).status, 0);
}

#[test]
fn a_case_is_what_its_name_says() {
    let dialects = vec!["labyrinth", "matrix", "grid", "lattice", "hex", "underscore"];
    for_all(
        60,
        (select(dialects), select(&ALGORITHMS[..]), any::<u64>()),
        |(dialect, algorithm, seed)| {
            let solved = |dialect: &str, case: &str| {
                let made = maze(
                    &format!(
                        "new --dialect {dialect} --algorithm {algorithm} --case {case} --seed {seed}"
                    ),
                    "",
                );
                assert_eq!(made.status, 0, "{made:?}");
                maze("solve --format json", made.out).json().remove(0)
            };
            for dialect in [dialect, "demolition", "so-long", "keys"] {
                let found = solved(dialect, "no-route");
                assert!(found["dialect"] == dialect && found["solved"] == false, "{found}");
            }
            assert_eq!(solved(dialect, "tie")["unique"], false);
            assert_eq!(solved("demolition", "no-cost")["cost"], 0);
        },
    );
}

#[test]
fn a_set_with_no_titles_reads_back_as_its_mazes_in_rising_sizes() {
    for dialect in DIALECTS.into_iter().chain(["hex", "underscore", "so-long", "keys"]) {
        let set = maze(
            &format!("new --dialect {dialect} --size 7x7..11x15 --count 3 --no-titles --seed 1"),
            "",
        )
        .out;
        let found = maze("solve --format json", &set).json();
        let sizes = Vec::from_iter(
            found.iter().map(|found| format!("{}x{}", found["rows"], found["columns"])),
        );
        assert!(sizes == ["7x7", "9x11", "11x15"] && !set.contains("Maze"), "{set}");
    }
}

#[test]
fn a_demolition_set_is_graded_by_cost() {
    let set =
        maze("new --dialect demolition --count 5 --min-cost 20 --max-cost 40 --seed 1", "").out;
    let found = maze("solve --format json", &set).json();
    let costs = Vec::from_iter(found.iter().map(|found| found["cost"].as_u64().unwrap()));
    assert!(costs.len() == 5 && costs.is_sorted() && costs[0] >= 20 && costs[4] <= 40, "{costs:?}");
}

#[test]
fn no_new_set_has_a_stale_title() {
    for dialect in
        "labyrinth matrix demolition lattice grid hex underscore so-long keys moving-ai".split(' ')
    {
        let set = maze(&format!("new --dialect {dialect} --count 3 --seed 5"), "").out;
        let ran = maze("check -", set);
        assert!(ran.status < 2 && !ran.out.contains("stale-title"), "{ran:?}");
    }
}

#[test]
fn a_set_holds_no_maze_twice_or_says_how_many_there_are() {
    let set = maze("new --size 9x9 --count 500 --no-titles --seed 1", "").out;
    let different: std::collections::HashSet<_> = set.trim_end().split("\n\n").collect();
    assert_eq!(different.len(), 500);
    // Two rows of three rooms have 15 spanning trees.
    let ran = maze("new --size 5x7 --algorithm wilson --count 16 --seed 1", "");
    assert!(ran.status == 2 && ran.err.contains("only 15 different mazes of 5×7"), "{ran:?}");
    assert_eq!(maze("new --size 5x7 --algorithm wilson --count 15", "").status, 0);
}

fn difficulty(text: &str) -> (u64, bool) {
    let line = maze("solve --stats --format json", text).out;
    let line: serde_json::Value = serde_json::from_str(&line).unwrap();
    (line["difficulty"].as_u64().unwrap(), line["exactDifficulty"] == true)
}

#[test]
fn difficulty_is_the_mean_length_of_a_blind_walk() {
    // Two steps, or a dead end of four there and back first. What lies behind the goal is never seen.
    assert_eq!(difficulty("############\n#    S E   #\n############\n"), (6, true));
    // Round the ring in 2 steps or in 10.
    assert_eq!(difficulty("#######\n#S E  #\n# ### #\n#     #\n#######\n"), (6, false));
    // Rooms count, and not the gaps between them: one step, or one back and forth first.
    assert_eq!(difficulty("+---+---+---+\n|     S   G |\n+---+---+---+\n"), (2, true));
}

#[test]
fn the_hardest_of_many_is_harder_than_the_first() {
    let total = |flags: &str| -> u64 {
        let made = |seed| maze(&format!("new --size 21x21 --braid --seed {seed} {flags}"), "").out;
        (1..=4).map(|seed| difficulty(&made(seed)).0).sum()
    };
    assert!(total("--hardest-of 12") > total("") * 11 / 10);
    assert_eq!(maze("new --dialect keys --hardest-of 2", "").status, 2);
}
