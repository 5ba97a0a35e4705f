//! Each form of a best answer is correct, and each planted fault is wrong.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::mazes::{self, Case};
use super::reference::Spot;
use super::{analyse, for_all, judge};

const CORRECT: &[&str] = &["correct"];
const WRONG: &[&str] = &["wrong"];
const UNREADABLE: &[&str] = &["unreadable"];
const NOT_CORRECT: &[&str] = &["wrong", "unreadable"];

/// A shortest route by a solver that is not ours, with every site between thin walls.
fn best_route(case: &Case) -> Option<Vec<Spot>> {
    let field = &case.field;
    let neighbours = |&(row, column): &Spot| {
        let around = [
            (row + 1, column),
            (row, column + 1),
            (row.wrapping_sub(1), column),
            (row, column.wrapping_sub(1)),
        ];
        around.into_iter().filter(|&(row, column)| {
            field.open.get(row).and_then(|cells| cells.get(column)) == Some(&true)
        })
    };
    pathfinding::prelude::bfs(&field.starts[0], neighbours, |spot| field.goals.contains(spot))
}

fn cells_of(case: &Case, route: &[Spot]) -> Vec<Spot> {
    let pitch = case.field.pitch;
    route.iter().step_by(pitch).map(|&(row, column)| (row / pitch, column / pitch)).collect()
}

/// The ways in which programs list a route.
#[derive(Clone, Copy, Debug)]
enum Form {
    Pairs { first: usize, is_x_first: bool, pattern: &'static str, between: &'static str },
    Moves { names: [&'static str; 4], between: &'static str },
}

fn form() -> impl Strategy<Value = Form> {
    let patterns = select(vec!["(A, B)", "(A,B)", "[A, B]", "A,B"]);
    let pairs = (0..2_usize, any::<bool>(), patterns, select(vec![" -> ", " ", "\n"]));
    let names =
        select(vec![["U", "D", "L", "R"], ["N", "S", "W", "E"], ["up", "down", "left", "right"]]);
    prop_oneof![
        pairs.prop_map(|(first, is_x_first, pattern, between)| Form::Pairs {
            first,
            is_x_first,
            pattern,
            between
        }),
        (names, select(vec!["", " ", ", ", "\n"])).prop_map(|(names, between)| {
            let between = if names[0] == "up" && between.is_empty() { " " } else { between };
            Form::Moves { names, between }
        }),
    ]
}

impl Form {
    fn write(self, cells: &[Spot]) -> String {
        match self {
            Self::Pairs { first, is_x_first, pattern, between } => {
                let pair = |&(row, column): &Spot| {
                    let (a, b) = if is_x_first { (column, row) } else { (row, column) };
                    pattern
                        .replace('A', &(a + first).to_string())
                        .replace('B', &(b + first).to_string())
                };
                Vec::from_iter(cells.iter().map(pair)).join(between)
            }
            Self::Moves { names, between } => {
                let name = |two: &[Spot]| match (two[0], two[1]) {
                    (from, to) if to.0 < from.0 => names[0],
                    (from, to) if to.0 > from.0 => names[1],
                    (from, to) if to.1 < from.1 => names[2],
                    _ => names[3],
                };
                Vec::from_iter(cells.windows(2).map(name)).join(between)
            }
        }
    }
}

/// What a program prints around its answer.
fn chatter() -> impl Strategy<Value = (&'static str, bool, &'static str)> {
    let before = select(vec!["", "Enter the file name: maze.txt\n", "Solving with BFS...\n\n"]);
    let after = select(vec!["", "Visited 31 nodes in 0.2 ms\n", "\nRun again? (y/n) "]);
    (before, any::<bool>(), after)
}

fn output(case: &Case, (before, echoes, after): (&str, bool, &str), answer: &str) -> String {
    let echo = if echoes { case.text() + "\n" } else { String::new() };
    format!("{before}{echo}{answer}\n{after}")
}

#[track_caller]
fn assert_verdict(case: &Case, answer: &str, expected: &[&str]) {
    let judgement = judge(&analyse(&case.text()), answer);
    let verdict = judgement.verdict.name();
    assert!(
        expected.contains(&verdict),
        "{verdict}: {}\n{}\n{answer}",
        judgement.message,
        case.text()
    );
}

#[test]
fn a_listed_route_is_correct_until_a_fault_is_planted() {
    for_all(
        600,
        (mazes::drawn(), form(), chatter(), any::<Index>()),
        |(case, form, chatter, at)| {
            let check = |answer: String, expected| {
                assert_verdict(&case, &output(&case, chatter, &answer), expected)
            };
            let Some(route) = best_route(&case) else {
                check("No path found.".to_owned(), CORRECT);
                return check("Distance: 7".to_owned(), WRONG);
            };
            let cells = cells_of(&case, &route);
            let (steps, listed) =
                (cells.len() - 1, |cells: &[Spot]| format!("Path: {}", form.write(cells)));
            check(listed(&cells), CORRECT);
            for (distance, expected) in
                [(steps - 1, WRONG), (steps, CORRECT), (steps + 1, CORRECT), (steps + 2, WRONG)]
            {
                check(format!("{}\nDistance: {distance}", listed(&cells)), expected);
            }
            check("No path found.".to_owned(), WRONG);
            check(listed(&cells[..steps]), NOT_CORRECT);
            let at = at.index(steps);
            check(listed(&[&cells[..at + 2], &cells[at..]].concat()), WRONG);
            check("Traceback (most recent call last):\nKeyError: 3".to_owned(), UNREADABLE);
        },
    );
}

#[test]
fn a_route_drawn_in_any_symbol_is_correct_until_a_fault_is_planted() {
    let cases = prop_oneof![mazes::labyrinth(), mazes::grid(), mazes::matrix(5)];
    let symbols = select(vec!['+', 'o', '@', 'x', '2', '•', '~']);
    for_all(600, (cases, symbols, chatter(), any::<Index>()), |(case, symbol, chatter, at)| {
        let Some(route) = best_route(&case) else { return };
        let rows = Vec::from_iter(case.rows.iter().map(|row| Vec::from_iter(row.chars())));
        let pitch = (rows[0].len() - 1) / (case.field.open[0].len() - 1);
        let check = |changes: &[(Spot, char)], expected| {
            let mut rows = rows.clone();
            for &((row, column), symbol) in changes {
                rows[row][column * pitch] = symbol;
            }
            let picture = Vec::from_iter(rows.iter().map(String::from_iter)).join("\n");
            assert_verdict(&case, &output(&case, chatter, &picture), expected);
        };
        let own = |(row, column): Spot| rows[row][column * pitch];
        let inner = &route[1..route.len() - 1];
        let is_marked = own(route[0]) != own(inner[0]);
        let path = Vec::from_iter(
            if is_marked { inner } else { &route }.iter().map(|&spot| (spot, symbol)),
        );
        check(&path, CORRECT);

        let with = |change: (Spot, char)| [&path[..], &[change]].concat();
        let gap = *at.get(inner);
        check(&with((gap, own(gap))), WRONG);
        let spots = (0..rows.len())
            .flat_map(|row| (0..case.field.open[0].len()).map(move |column| (row, column)));
        let walls = Vec::from_iter(spots.filter(|&(row, column)| !case.field.open[row][column]));
        if !walls.is_empty() {
            check(&with((*at.get(&walls), symbol)), WRONG);
        }
        if is_marked {
            let goal = route[route.len() - 1];
            check(&with((inner[inner.len() - 1], own(goal))), WRONG);
        }
    });
}

/// The forms in which a route can be printed, besides [`Form`].
#[derive(Clone, Copy, Debug)]
enum Style {
    Listed(Form),
    WithoutItsStart,
    Runs,
    AmongVisitedCells,
    InColour,
    Mask,
}

impl Style {
    /// `visited` are the cells that a picture also marks.
    fn write(self, case: &Case, cells: &[Spot], visited: &[Spot], label: &str) -> String {
        let picture = |paint: &dyn Fn(Spot, char) -> String| {
            let line = |(row, line): (usize, &String)| {
                String::from_iter(
                    line.chars().enumerate().map(|(column, own)| paint((row, column), own)),
                )
            };
            Vec::from_iter(case.rows.iter().enumerate().map(line)).join("\n")
        };
        let is_free = |own: char| !own.is_alphabetic();
        match self {
            Self::Listed(form) => format!("{label} {}", form.write(cells)),
            Self::WithoutItsStart => format!("{label} {:?}", &cells[1..]),
            Self::Runs => {
                let moves = Form::Moves { names: ["north", "south", "west", "east"], between: " " }
                    .write(cells);
                let moves = Vec::from_iter(moves.split(' '));
                let runs = moves
                    .chunk_by(|a, b| a == b)
                    .map(|run| format!("Go {} {} steps", run[0], run.len()));
                Vec::from_iter(runs).join("\n")
            }
            Self::AmongVisitedCells => picture(&|spot, own| match own {
                _ if is_free(own) && cells.contains(&spot) => "@".to_owned(),
                _ if is_free(own) && visited.contains(&spot) => "~".to_owned(),
                _ => own.to_string(),
            }),
            Self::InColour => picture(&|spot, own| {
                if cells.contains(&spot) {
                    format!("\u{1b}[42m{own}\u{1b}[0m")
                } else {
                    own.to_string()
                }
            }),
            Self::Mask => picture(&|spot, _| format!("{} ", u8::from(cells.contains(&spot)))),
        }
    }
}

#[test]
fn no_mixture_of_forms_makes_a_best_route_wrong_or_a_spoilt_one_correct() {
    let others = vec![
        Style::WithoutItsStart,
        Style::Runs,
        Style::AmongVisitedCells,
        Style::InColour,
        Style::Mask,
    ];
    let styles = prop::collection::vec(
        prop_oneof![1 => form().prop_map(Style::Listed), 3 => select(others)],
        1..3,
    );
    let labels = select(vec![
        ["Path:", "Length:"],
        ["Camino:", "Longitud:"],
        ["Caminho:", "Passos:"],
        ["Chemin :", "Longueur :"],
        ["Weg:", "Länge:"],
    ]);
    let noise = [
        "",
        "Dead end at (2,1), no way forward",
        "Steps taken by search: 999",
        "0.0012",
        "Show it again (yes/no)?",
    ];
    let cases = prop_oneof![mazes::labyrinth(), mazes::grid()]
        .prop_filter("a cell is a character", |case| {
            case.rows[0].chars().count() == case.field.open[0].len()
        });
    for_all(
        800,
        (cases, styles, labels, select(noise.to_vec()), any::<bool>(), any::<Index>()),
        |(case, styles, [label, length], noise, is_tagged, at)| {
            let Some(route) = best_route(&case).filter(|route| route.len() > 3) else { return };
            let spots = (0..case.rows.len())
                .flat_map(|row| (0..case.field.open[0].len()).map(move |column| (row, column)));
            let visited = Vec::from_iter(spots.filter(|&(row, column)| {
                case.field.open[row][column] && !route.contains(&(row, column)) && row % 3 > 0
            }));
            let print = |cells: &[Spot]| {
                let forms = Vec::from_iter(
                    styles.iter().map(|style| style.write(&case, cells, &visited, label)),
                )
                .join("\n\n");
                let answer = format!("{forms}\n{length} {}", route.len() - 1);
                if is_tagged {
                    format!("Perhaps no path exists.\n{noise}\n<answer>\n{answer}\n</answer>\n")
                } else {
                    format!("{noise}\n{answer}\n{noise}\n")
                }
            };
            assert_verdict(&case, &print(&route), CORRECT);
            let mut spoilt = route.clone();
            spoilt.remove(2 + at.index(route.len() - 3));
            assert_verdict(&case, &print(&spoilt), NOT_CORRECT);
        },
    );
}

#[test]
fn a_mask_that_is_printed_twice_is_not_read_across_the_blank_line() {
    let puzzle = "███^█\n███ █\n█ █ █\n█   █\n█  ██\n█E███\n";
    let mask = "0 0 0 1 0\n0 0 0 1 0\n0 0 0 1 0\n0 0 1 1 0\n0 1 1 0 0\n0 1 0 0 0\n";
    let judgement = judge(&analyse(puzzle), &format!("{mask}\n{mask}"));
    assert_eq!(judgement.verdict.name(), "correct", "{}", judgement.message);
}
