//! A path can be taken back, and a refactoring changes only the maze and what describes it.

use proptest::prelude::*;
use proptest::sample::select;

use super::{analyse, analyse_file, edited, for_all, generated, path_edits};
use crate::convert::{Plan, Refusal, as_piece, refactorings};
use crate::finding::{Change, Code};
use crate::options::{Dialect, Options};

/// The text after Insert path, if that is on offer. Clearing it must give back the same bytes.
fn inserted_and_cleared(text: &str, options: &Options) -> Option<String> {
    let before = crate::ide::Analysis::new(text.to_owned(), options);
    let drawn = Some(edited(text, path_edits(&before))).filter(|drawn| drawn != text)?;
    let after = crate::ide::Analysis::new(drawn.clone(), options);
    let cleared = edited(&drawn, after.mazes[0].edits(&drawn, &Change::ClearPath));
    assert_eq!(cleared, text, "by way of\n{drawn}");
    Some(drawn)
}

#[test]
fn inserting_a_path_and_clearing_it_gives_back_the_bytes_in_every_dialect() {
    let dialects = Vec::from_iter(Dialect::all().filter(|&dialect| dialect != Dialect::Demolition));
    let endings = select(vec![("\n", "\n"), ("\r\n", "\r\n"), ("\n", "")]);
    for_all(300, (select(dialects), any::<u64>(), endings), |(dialect, seed, (between, last))| {
        let text = match dialect {
            Dialect::MovingAi => {
                let grid =
                    generated(Dialect::Grid, seed).replace('#', "@").replace([' ', 'S', 'E'], ".");
                let (rows, columns) = (grid.lines().count(), grid.find('\n').unwrap());
                format!("type octile\nheight {rows}\nwidth {columns}\nmap\n{grid}")
            }
            _ => generated(dialect, seed),
        };
        let text = text.trim_end_matches('\n').replace('\n', between) + last;
        let mut options = Options::default();
        if dialect.rules().is_strict || dialect == Dialect::MovingAi {
            options.set("path", "+").unwrap();
        }
        if dialect == Dialect::MovingAi {
            options.set("start", "2,2").and(options.set("goal", "8,8")).unwrap();
        }
        assert!(inserted_and_cleared(&text, &options).is_some(), "{text}");
    });
}

#[test]
fn a_floor_of_emoji_or_of_several_symbols_comes_back() {
    let floors = vec![
        ["⬜", "⬜"],
        ["⬜\u{fe0f}", "⬜\u{fe0f}"],
        [".", " "],
        [" ", "."],
        [".", "_"],
        [" ", "\u{a0}"],
    ];
    let (mut inserted, mut all) = (0, 0);
    let picks = prop::collection::vec(prop::bool::weighted(0.3), 64);
    for_all(300, (any::<u64>(), select(floors), picks), |(seed, floors, picks)| {
        let mut picks = picks.iter().cycle();
        let wall = if floors[0].is_ascii() { "#" } else { "⬛" };
        let text =
            String::from_iter(generated(Dialect::Grid, seed).chars().map(|symbol| match symbol {
                ' ' => floors[usize::from(*picks.next().unwrap())].to_owned(),
                '#' => wall.to_owned(),
                _ => symbol.to_string(),
            }));
        inserted += usize::from(inserted_and_cleared(&text, &Options::default()).is_some());
        all += 1;
    });
    assert!(100 * inserted >= 95 * all, "only {inserted} of {all} took a path");
}

#[test]
fn a_path_that_would_hide_an_unusual_floor_for_good_is_not_written() {
    let analysis = analyse("⬛⬛⬛⬛⬛\n⬛S⬜⬜⬛\n⬛⬛⬛E⬛\n⬛⬛⬛⬛⬛\n");
    assert!(analysis.mazes[0].path_obstacle(&analysis.text).unwrap().contains("hide"));
}

/// The text after the refactoring with this title, with the cursor on the maze's second cell of its second row.
fn refactored(name: &str, text: &str, title: &str) -> Result<String, Refusal> {
    let (analysis, mut options) = (analyse_file(name, text.to_owned()), Options::default());
    options.set_file_name(name);
    let model = analysis.mazes[0].model().unwrap();
    let cursor = model.layout.span(text, model.grid().shape.site(1, 1)).start();
    let mut offers = refactorings::at(&analysis, cursor, &options, |_| true).into_iter();
    let edit = offers.find(|offer| offer.title == title).unwrap().edit?;
    Ok(edited(text, vec![edit]))
}

const ROOM: &str = "#######\n#S..#E#\n#.#...#\n#######\n";

#[test]
fn a_title_that_is_a_number_is_no_size() {
    let longer = refactored("a.maze", &format!("2024\n{ROOM}"), "Add a row").unwrap();
    assert_eq!(longer, "2024\n#######\n#S..#E#\n#.#.#.#\n#.#...#\n#######\n");
}

#[test]
fn a_note_beside_a_row_is_never_turned() {
    for note in ["  <- here", " x", "   1"] {
        let text = format!("#####\n#S..#\n#.#.#{note}\n#..E#\n#####\n");
        if let Ok(turned) = refactored("a.maze", &text, "Turn clockwise") {
            assert_eq!(turned, format!("#####\n#..S#\n#.#.#{note}\n#E..#\n#####\n"));
        }
    }
}

#[test]
fn the_ends_beside_a_literal_move_with_it_or_the_turn_is_refused() {
    let program =
        "maze = [[0, 1, 0], [0, 1, 0], [0, 0, 0]]\nstart = (0, 0)\ngoal = {'x': 2, 'y': 1}\n";
    let turned =
        "maze = [[0, 0, 0], [0, 1, 1], [0, 0, 0]]\nstart = (0, 2)\ngoal = {'x': 1, 'y': 2}\n";
    assert_eq!(refactored("a.py", program, "Turn clockwise").unwrap(), turned);
    let computed = program.replace("'x': 2", "'x': len(maze) - 1");
    assert!(
        refactored("a.py", &computed, "Turn clockwise").unwrap_err().contains("computes the goal")
    );
}

#[test]
fn a_literal_is_written_with_no_path_and_json_with_no_comment() {
    let solved = "#######\n#S++#E#\n#.#+++#\n#######\n";
    let analysis = analyse(solved);
    for name in ["json", "python", "c"] {
        let plan = Plan::of(solved, &analysis.mazes[0]).unwrap();
        let printed = as_piece(&plan, Some(name.parse().unwrap()), None).unwrap();
        let in_place = refactored("a.maze", solved, &format!("Convert to {name}")).unwrap();
        assert!(!printed.contains('+') && !in_place.contains(['+', '#']), "{printed}{in_place}");
    }
}

#[test]
fn our_own_title_follows_a_refactoring_and_is_reported_after_any_other_edit() {
    let longer = refactored("a.maze", &format!("Maze 1 (6 steps)\n{ROOM}"), "Add a row").unwrap();
    assert!(longer.starts_with("Maze 1 (8 steps)\n"), "{longer}");
    for (title, rows, right) in [
        ("Maze 1 (12 steps)", ROOM, "Maze 1 (6 steps)"),
        ("Maze 2 (6 steps)", &ROOM.replace("S..", "S#."), "Maze 2 (no route)"),
    ] {
        let analysis = analyse(&format!("{title}\n{rows}"));
        let stale = analysis.findings().find(|finding| finding.code == Code::StaleTitle).unwrap();
        let fixed =
            edited(&analysis.text, analysis.mazes[0].edits(&analysis.text, &stale.fixes[0].change));
        assert_eq!(fixed, format!("{right}\n{rows}"));
    }
    assert_eq!(analyse(&format!("The 39 steps (2 steps)\n{ROOM}")).findings().count(), 0);
}

#[test]
fn a_turned_labyrinth_becomes_a_grid() {
    let turned =
        refactored("a.maze", "* ***\n*   *\n*** *\n", "Turn clockwise (the result is a grid)");
    assert_eq!(turned.unwrap(), "###\n# S\n# #\nE #\n###\n");
}
