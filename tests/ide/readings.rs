//! Mazes in symbols that no convention knows.

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use super::{analyse, edited, for_all};
use crate::finding::Code;
use crate::generate::{Algorithm, Order, generate};
use crate::ide::{Analysis, drawing};
use crate::model::Size;
use crate::options::{Dialect, Options};

const CHARACTERS: &str =
    "w M o O 0 1 2 3 7 X # * % @ & = ~ $ ? ! : / < q z i f k S E █ ░ é 🌲 🐭 ⬜\u{fe0f}";
const WORDS: &str = "-1 10 25 -7 1. 0. 3 wall path rock in out";

#[derive(Clone, Debug)]
struct Redrawn {
    text: String,
    steps: usize,
    wall: &'static str,
}

/// A generated maze with its wall, floor, start and goal in random symbols, and a random separator.
fn redrawn() -> impl Strategy<Value = Redrawn> {
    let symbols = |all: &'static str| subsequence(Vec::from_iter(all.split(' ')), 4).prop_shuffle();
    let drawing = prop_oneof![
        4 => (symbols(CHARACTERS), select(vec!["", "", " ", ",", ", ", "\t"]), prop::bool::weighted(0.2)),
        1 => (symbols(WORDS), select(vec![" ", ",", ", "]), Just(false)),
    ];
    let maze = (select(&Algorithm::ALL[..4]), 3..9_usize, 3..9_usize, any::<u64>());
    (maze, drawing).prop_map(
        |((algorithm, rows, columns, seed), (mut symbols, separator, has_blank_floor))| {
            let sizes = Some(Size::new(2 * rows + 1, 2 * columns + 1).into());
            let order = Order { sizes, braid: 0.3, ..Order::new(Dialect::Grid, algorithm, seed) };
            let plain = generate(&order, &mut |_| {}).unwrap();
            if has_blank_floor && separator.is_empty() {
                symbols[1] = " ";
            }
            // A usual wall among zeros is a conventional maze, whose walls are not the zeros.
            if symbols[0] == "0" && symbols[1].chars().any(|symbol| "X#*%█".contains(symbol)) {
                symbols.swap(0, 1);
            }
            let row = |row: &str| {
                Vec::from_iter(row.chars().map(|cell| symbols["# SE".find(cell).unwrap()]))
                    .join(separator)
                    + "\n"
            };
            Redrawn {
                text: plain.lines().map(row).collect(),
                steps: steps(&analyse(&plain)).unwrap(),
                wall: symbols[0],
            }
        },
    )
}

fn steps(analysis: &Analysis) -> Option<usize> {
    assert_eq!(analysis.mazes.len(), 1, "in\n{}", analysis.text);
    analysis.mazes[0].trusted()?.solution.steps()
}

#[test]
fn a_maze_in_random_symbols_has_the_same_steps_and_its_reading_is_told_and_can_be_kept() {
    for_all(1500, redrawn(), |maze| {
        let analysis = analyse(&maze.text);
        assert_eq!(steps(&analysis), Some(maze.steps), "in\n{}", maze.text);
        let Some(inferred) = &analysis.mazes[0].inferred else { return };
        assert_eq!(
            Vec::from_iter(analysis.findings().map(|finding| finding.code)),
            [Code::AssumedReading],
            "in\n{}",
            maze.text
        );

        let with_flags = Analysis::new(maze.text.clone(), inferred);
        let with_line = analyse(&edited(
            &maze.text,
            vec![analysis.mazes[0].settings_line_edit(&maze.text, inferred)],
        ));
        for kept in [with_flags, with_line] {
            assert_eq!(
                (steps(&kept), kept.findings().count()),
                (Some(maze.steps), 0),
                "{inferred:?} in\n{}",
                kept.text
            );
        }
    });
}

#[test]
fn each_alternative_gives_the_answer_that_it_shows() {
    let matrices = super::mazes::matrix(3).prop_map(|case| case.text());
    for_all(600, prop_oneof![redrawn().prop_map(|maze| maze.text), matrices], |text| {
        let analysis = analyse(&text);
        assert_eq!(analysis.mazes.len(), 1, "in\n{text}");
        for other in analysis.mazes[0].choices(&text) {
            let mut options = Options::default();
            for flag in other.settings.flags().chunks(2) {
                options.set(&flag[0][2..], &flag[1]).unwrap();
            }
            let read = Analysis::new(text.clone(), &options);
            assert_eq!(options.conflict(), None);
            assert_eq!(read.mazes[0].verdict(), other.result, "{} in\n{text}", other.title());
        }
    });
}

#[test]
fn the_reading_stays_while_walls_are_drawn_and_opened() {
    for_all(400, (redrawn(), proptest::collection::vec(any::<Index>(), 1..6)), |(maze, keys)| {
        let mut text = maze.text.clone();
        let ends = |analysis: &Analysis| {
            assert_eq!(analysis.mazes.len(), 1, "in\n{}", analysis.text);
            analysis.mazes[0]
                .model()
                .map(|model| (model.maze().starts.clone(), model.maze().goals.clone()))
        };
        let first = ends(&analyse(&text));
        for key in keys {
            let analysis = analyse(&text);
            let model = analysis.mazes[0].model().unwrap();
            let site = *key.get(&Vec::from_iter(
                model.grid().shape.sites().filter(|&site| model.grid().may_breach(site)),
            ));
            text = edited(
                &text,
                drawing::stroke(&text, &analysis.mazes[0], vec![site], model.grid().is_open(site))
                    .edits,
            );
            let after = analyse(&text);
            assert_eq!(
                (after.mazes[0].reading(&text).unwrap_or_default().wall.as_deref(), ends(&after)),
                (maze.wall.split('\u{fe0f}').next(), first.clone()),
                "in\n{text}"
            );
        }
    });
}

#[test]
fn prose_tables_and_logs_are_no_mazes() {
    for text in [
        "Dear all,\nthe maze is in the post.\nYours\n",
        "name,age,town\nAda,36,London\nAlan,41,Wilmslow\nGrace,85,Arlington\n",
        "12:00:01 ok\n12:00:02 ok\n12:00:03 ok\n12:00:04 ok\n",
        "deadbeef\n0badf00d\ncafebabe\n8badf00d\n",
        "| a | b |\n|---|---|\n| x | y |\n",
        "3.5 2.1 4.4\n1.2 9.9 0.3\n7.1 2.2 6.5\n",
    ] {
        assert_eq!(
            analyse(text).refusal.map(|finding| finding.code),
            Some(Code::NotAMaze),
            "{text}"
        );
    }
}
