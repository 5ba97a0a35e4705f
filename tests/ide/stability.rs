//! What must never change how a maze is read, in any of the ten dialects.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{analyse, for_all, mazes};
use crate::convert::{self, Plan, Target};
use crate::generate::{Algorithm, Order, generate};
use crate::ide::{Analysis, MazeAnalysis};
use crate::model::Size;
use crate::options::{Dialect, Options};

/// What `maze new` writes, with sides from `shortest` up.
fn new_maze(
    shortest: usize,
    algorithms: &'static [Algorithm],
) -> impl Strategy<Value = (Dialect, String)> {
    let order = (
        select(Vec::from_iter(Dialect::all())),
        select(algorithms),
        shortest..24,
        shortest..24,
        select(vec![0.0, 0.5]),
        any::<u64>(),
    );
    order.prop_filter_map("no such maze", |(dialect, algorithm, rows, columns, braid, seed)| {
        let order = Order {
            sizes: Some(Size::new(rows, columns).into()),
            braid,
            ..Order::new(dialect, algorithm, seed)
        };
        Some((dialect, generate(&order, &mut |_| {}).ok()?))
    })
}

/// A level is known by its items and doors, so it must have room for several.
fn carved_maze() -> impl Strategy<Value = (Dialect, String)> {
    new_maze(7, &Algorithm::ALL[..4])
}

fn dialects(text: &str) -> Vec<Dialect> {
    analyse(text).mazes.iter().map(|maze| maze.dialect).collect()
}

fn summaries(text: &str) -> Vec<String> {
    analyse(text).mazes.iter().map(MazeAnalysis::summary).collect()
}

#[test]
fn one_typo_keeps_the_dialect() {
    for_all(
        6000,
        (carved_maze(), mazes::typo("*#%X01 +-|o._,;?@7qZ\té")),
        |((dialect, text), typo)| {
            let mut rows = Vec::from_iter(text.lines().map(str::to_owned));
            typo.apply(&mut rows);
            let text = rows.join("\n") + "\n";
            assert_eq!(dialects(&text), [dialect], "in\n{text}");
        },
    );
}

#[test]
fn the_first_character_of_a_new_row_keeps_the_dialect() {
    for_all(
        2000,
        (carved_maze(), any::<Index>(), select(vec!["", "\n"])),
        |((dialect, text), row, line_end)| {
            // The rows of a hex maze end at its blank line.
            let (rows, rest) = text.split_at(text.find("\n\n").map_or(text.len(), |at| at + 1));
            let first =
                row.get(&Vec::from_iter(rows.lines().rev().take(3))).chars().next().unwrap();
            let text =
                format!("{rows}{first}{}{rest}", if rest.is_empty() { line_end } else { "\n" });
            // After a demolition problem, a number begins the next one.
            let mut found = dialects(&text);
            found.dedup_by(|_, _| dialect == Dialect::Demolition);
            assert_eq!(found, [dialect], "in\n{text}");
        },
    );
}

#[test]
fn all_that_new_and_convert_write_is_read_back_with_no_question() {
    let targets = select(Vec::from_iter(Target::all()));
    for_all(3000, (new_maze(2, &Algorithm::ALL), targets), |((dialect, text), target)| {
        let analysis = analyse(&text);
        assert_eq!(dialects(&text), [dialect], "in\n{text}");
        let maze = &analysis.mazes[0];
        assert!(
            !maze.is_invalid && (maze.is_solved() || dialect == Dialect::MovingAi),
            "{} in\n{text}",
            maze.summary()
        );

        let Ok(converted) = convert::as_piece(&Plan::of(&text, maze).unwrap(), Some(target), None)
        else {
            return;
        };
        let mut options = Options::default();
        if let Target::Literal(notation) = target {
            options.set_file_name(notation.file_name());
        }
        let read = Analysis::new(convert::join_pieces(&[converted], Some(target)), &options);
        let outcomes =
            Vec::from_iter(read.mazes.iter().map(|maze| (maze.is_invalid, maze.is_solved())));
        assert_eq!(outcomes, [(false, maze.is_solved())], "in\n{}", read.text);
    });
}

/// `convert` writes nothing that it cannot read back, so the property above would not notice such a maze.
#[test]
fn a_grid_of_any_size_can_be_turned() {
    let grids = (1..5_usize, 1..5_usize, any::<u64>());
    for_all(300, grids, |(rooms_down, rooms_across, seed)| {
        let sizes = Some(Size::new(2 * rooms_down + 1, 2 * rooms_across + 1).into());
        let order = Order { sizes, ..Order::new(Dialect::Grid, Algorithm::ALL[0], seed) };
        let text = generate(&order, &mut |_| {}).unwrap();
        let rows = Vec::from_iter(text.lines().map(str::as_bytes));
        let column = |at: usize| String::from_iter(rows.iter().map(|row| char::from(row[at])));
        let turned = String::from_iter((0..rows[0].len()).map(|at| column(at) + "\n"));
        let steps =
            |text: &str| Vec::from_iter(analyse(text).mazes.iter().map(MazeAnalysis::verdict));
        assert_eq!(steps(&turned), steps(&text), "in\n{turned}");
    });
}

#[test]
fn a_blank_hex_room_keeps_its_last_row() {
    for columns in 2..=12 {
        let sizes = Some(Size::new(7, columns).into());
        let order = Order { sizes, ..Order::new(Dialect::Hex, "blank".parse().unwrap(), 1) };
        let text = generate(&order, &mut |_| {}).unwrap();
        assert_eq!(summaries(&text), [format!("hex 7×{columns} · {} steps", 5 + columns)]);
    }
}

#[test]
fn a_title_is_never_a_row() {
    let texts = prop_oneof![
        new_maze(3, &Algorithm::ALL[..4]).prop_map(|(_, text)| text),
        mazes::matrix(3).prop_map(|case| case.text())
    ];
    let titles = select(vec![
        "v1.0",
        "V2.10",
        "v0.1.1",
        "No. 1",
        "Map 10",
        "#1 easy",
        "(draft)",
        "level_01",
        "2024-01-10",
    ]);
    for_all(3000, (texts, titles), |(text, title)| {
        assert_eq!(summaries(&format!("{title}\n{text}")), summaries(&text), "in\n{title}\n{text}");
    });
}

#[test]
fn a_bare_matrix_is_no_part_of_the_marked_maze_above_it() {
    let marked = mazes::grid().prop_filter("other symbols", |case| case.text().starts_with('1'));
    for_all(500, (marked, proptest::collection::vec(any::<bool>(), 40)), |(case, cells)| {
        let (columns, separator) =
            (case.field.open[0].len(), if case.text().contains(',') { "," } else { "" });
        let row =
            |row: usize| {
                Vec::from_iter((0..columns).map(|column| {
                    if column == 0 || cells[row * columns + column] { "1" } else { "0" }
                }))
                .join(separator)
                    + "\n"
            };
        let matrix = String::from_iter((0..3).map(row));
        let text = format!("{}\n{matrix}", case.text());
        assert_eq!(
            summaries(&text),
            [summaries(&case.text()), summaries(&matrix)].concat(),
            "in\n{text}"
        );
    });
}
