//! Every action on offer leaves a program as it was, but for its maze and the numbers of the maze's ends.

use std::process::Command;

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use serde_json::{Value, json};

use crate::client::{Client, titles};
use crate::common::{Folder, for_all, maze, run, skip};
use crate::text::{everything, position, range};

struct Language {
    file: &'static str,
    /// What runs it, where the test does.
    interpreter: Option<&'static str>,
    /// Code that looks like a maze, or that would lead a scanner astray.
    neighbours: &'static [&'static str],
    /// `@` stands for the rows, and `«…»` holds what an action may change.
    of_strings: &'static str,
    of_numbers: &'static str,
    brackets: [&'static str; 2],
}

const SLASHES: &[&str] = &[
    "/* it's {1, 0, 1}, {0, 1, 0} */",
    "// \"#####\", \"#S.E#\"",
    "int moves[4][3] = {{0, 1, 1}, {1, 0, 1}, {0, -1, 1}, {-1, 0, 1}};",
    "void show() { print(\"%c\", '*'); print(\"%c\", '\"'); print(\"%c\", '#'); }",
];

const LANGUAGES: [Language; 8] = [
    Language {
        file: "a.py",
        interpreter: Some("python3"),
        neighbours: &[
            "# it's \"#####\"",
            "MOVES = [(0, 1), (1, 0), (0, -1)]",
            "FONT = ['###', '# #', '###']",
            "text = '''*****\n* a *\n*****'''",
            "n = 1 + \\\n  2",
        ],
        of_strings: "maze = [«@»]\nprint(sum(row.count('.') for row in maze))",
        of_numbers: "maze = [«@»]\nstart, end = («1, 0»), («5, 6»)\nprint(sum(row.count(0) for row in maze))",
        brackets: ["[", "]"],
    },
    Language {
        file: "a.js",
        interpreter: Some("node"),
        neighbours: &[
            "const a = `\\` ' \"`;",
            "// it's",
            "const dirs = [[0, 1, 1], [1, 0, 1], [1, 1, 0]];",
            "const b = '#####'.length / 5;",
        ],
        of_strings: "const maze = [«@»];\nconsole.log(maze.join('').split('.').length);",
        of_numbers: "const maze = [«@»], start = {x: «0», y: «1»}, goal = {x: «6», y: «5»};\nconsole.log(maze.flat().filter((cell) => cell === 0).length);",
        brackets: ["[", "]"],
    },
    Language {
        file: "a.c",
        interpreter: None,
        neighbours: SLASHES,
        of_strings: "char *maze[] = {«@»};",
        of_numbers: "int maze[7][7] = {«@»};\nint start[2] = {«1, 0»}, end[2] = {«5, 6»};",
        brackets: ["{", "}"],
    },
    Language {
        file: "a.java",
        interpreter: None,
        neighbours: SLASHES,
        of_strings: "String[] maze = {«@»};",
        of_numbers: "int[][] maze = {«@»};\nint n = solve(maze, «1, 0, 5, 6»);",
        brackets: ["{", "}"],
    },
    Language {
        file: "a.cs",
        interpreter: None,
        neighbours: SLASHES,
        of_strings: "var maze = new[] {«@»};",
        of_numbers: "int[,] maze = {«@»};\nint startRow = «1», startCol = «0», endRow = «5», endCol = «6»;",
        brackets: ["{", "}"],
    },
    Language {
        file: "a.go",
        interpreter: None,
        neighbours: &["var a = `\\`", "// it's"],
        of_strings: "var maze = []string{«@»}",
        of_numbers: "maze := [][]int{«@»}\nstart, end := Point{«1, 0»}, Point{«5, 6»}",
        brackets: ["{", "}"],
    },
    Language {
        file: "a.rs",
        interpreter: None,
        neighbours: &["fn f<'a>(x: &'a str) -> &'a str { \"it's\" }", "const Q: char = '\"';"],
        of_strings: "const MAZE: [&str; 7] = [«@»];",
        of_numbers: "let maze = vec![«@»];\nlet (start, goal) = ((«1, 0»), («5, 6»));",
        brackets: ["vec![", "]"],
    },
    Language {
        file: "a.json",
        interpreter: None,
        neighbours: &[],
        of_strings: "{\"maze\": [«@»], \"size\": 7}",
        of_numbers: "{\"start\": [«1, 0»], \"maze\": [«@»], \"goal\": [«5, 6»]}",
        brackets: ["[", "]"],
    },
];

/// A program with `«` and `»` still in it. Its maze may be blocked.
fn program() -> impl Strategy<Value = (usize, String)> {
    (0..LANGUAGES.len()).prop_flat_map(|index| {
        let language = &LANGUAGES[index];
        let neighbours = subsequence(language.neighbours, 0..=language.neighbours.len());
        let inside = prop::collection::vec(prop::bool::weighted(0.25), 25);
        let layout = (select(vec![", ", ",\n    "]), select(vec!["\n", "\r\n"]), any::<Index>());
        (neighbours, inside, any::<bool>(), layout).prop_map(
            move |(mut lines, inside, is_text, (glue, line_end, at))| {
                let cell = |row: usize, column: usize| match (row, column) {
                    (1, 0) => {
                        if is_text {
                            "S"
                        } else {
                            "0"
                        }
                    }
                    (5, 6) => {
                        if is_text {
                            "E"
                        } else {
                            "0"
                        }
                    }
                    (1..=5, 1..=5) if !inside[5 * row + column - 6] => {
                        if is_text {
                            "."
                        } else {
                            "0"
                        }
                    }
                    _ => {
                        if is_text {
                            "#"
                        } else {
                            "1"
                        }
                    }
                };
                let row = |row: usize| {
                    let cells = Vec::from_iter((0..7).map(|column| cell(row, column)));
                    let [opening, closing] = language.brackets;
                    if is_text {
                        format!("\"{}\"", cells.concat())
                    } else {
                        format!("{opening}{}{closing}", cells.join(", "))
                    }
                };
                let form = if is_text { language.of_strings } else { language.of_numbers };
                let own = form.replace('@', &Vec::from_iter((0..7).map(row)).join(glue));
                lines.insert(at.index(lines.len() + 1), &own);
                (index, (lines.join("\n") + "\n").replace('\n', line_end))
            },
        )
    })
}

/// The parts of `text` that stand where `marked` has `«…»`. Only cells and digits may differ, so each is as long as before.
fn fixed_parts(marked: &str, text: &str) -> Vec<String> {
    let mut rest = text;
    let mut parts = Vec::new();
    for (index, part) in marked.split(['«', '»']).enumerate() {
        let (own, later) = rest.split_at(part.len().min(rest.len()));
        let is_a_cell = |symbol: char| symbol.is_ascii_digit() || "#.SE".contains(symbol);
        parts.push(if index % 2 == 0 { own.to_owned() } else { own.replace(is_a_cell, "?") });
        rest = later;
    }
    parts.push(rest.to_owned());
    parts
}

fn without_settings(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.contains(" maze: ")).collect()
}

#[test]
fn no_action_changes_a_byte_outside_the_maze_and_its_ends() {
    let (mut client, mut applied) = (Client::new(), 0);
    for_all(100, (program(), 1..6_usize), |((language, marked), row)| {
        let text = marked.replace(['«', '»'], "");
        client.uri = format!("file:///nowhere/{}", LANGUAGES[language].file);
        client.open(&text);
        let lenses = client.ask("textDocument/codeLens", json!({}));
        let summary = lenses[0]["command"]["title"].as_str().unwrap_or_default().to_owned();
        assert!(summary.starts_with("grid 7×7") && !summary.contains('?'), "{summary} in\n{text}");
        let first_row = &lenses[0]["range"]["start"];
        let [line, column] =
            ["line", "character"].map(|key| first_row[key].as_u64().unwrap() as usize);
        let cursor = if text.contains(",\n    ") || text.contains(",\r\n    ") {
            (line + row, 8)
        } else {
            (line, column + 3)
        };
        let mut actions = client.actions(everything(), "quickfix");
        actions.extend(client.actions(range(cursor, cursor), "refactor"));
        assert!(!titles(&actions).contains(&"Insert path"), "{text}");
        for action in actions.iter().filter(|action| action["command"].is_null()) {
            client.open(&text);
            let mut offered = client.actions(everything(), "quickfix");
            offered.extend(client.actions(range(cursor, cursor), "refactor"));
            client.choose(offered.iter().find(|other| other["title"] == action["title"]).unwrap());
            let (changed, title) =
                (without_settings(&client.text), action["title"].as_str().unwrap());
            assert_eq!(
                fixed_parts(&marked, &changed),
                fixed_parts(&marked, &text),
                "after {title}"
            );
            if title.starts_with("Turn") || title.starts_with("Mirror") {
                let verdict = |lens: &str| lens.split(" · ").nth(1).unwrap().to_owned();
                assert_eq!(
                    verdict(client.lens(0)["title"].as_str().unwrap()),
                    verdict(&summary),
                    "{title} in\n{text}"
                );
            }
            applied += 1;
        }
        client.close();
    });
    assert!(applied > 300, "{applied}");
}

#[test]
fn a_program_prints_the_same_after_insert_path() {
    for interpreter in LANGUAGES.iter().filter_map(|language| language.interpreter) {
        if Command::new(interpreter).arg("--version").output().is_err() {
            return skip(&format!("{interpreter} is not on PATH"));
        }
    }
    let runnable =
        program().prop_filter("is run", |(language, _)| LANGUAGES[*language].interpreter.is_some());
    for_all(16, runnable, |(language, marked)| {
        let Language { file, interpreter, .. } = LANGUAGES[language];
        let folder = Folder::with(&[(file, &marked.replace(['«', '»'], ""))]);
        let output = || run(Command::new(interpreter.unwrap()).arg(folder.path(file)), "");
        let before = output();
        assert_eq!(before.status, 0, "{before:?}");
        let mut client = Client::new().editing_file(&folder.path(file));
        let argument = json!({ "uri": client.uri, "maze": 0 });
        client.request(
            "workspace/executeCommand",
            json!({ "command": "maze.lsp.insertPath", "arguments": [argument] }),
        );
        folder.write(file, &client.text);
        folder.maze(&format!("solve --write {file}"));
        assert_eq!(output().out, before.out);
    });
}

#[test]
fn no_path_is_written_into_a_data_file_unless_its_symbol_is_named() {
    let text = "<map>\n#######\n#S..#E#\n#.#...#\n#######\n</map>\n";
    for name in ["a.tmx", "a.html", "a.gd", "a.yaml"] {
        let folder = Folder::with(&[(name, text)]);
        assert_eq!(
            (folder.maze(&format!("solve --write {name}")).status, folder.read(name)),
            (2, text.to_owned())
        );
        assert_eq!(folder.maze(&format!("solve --write --path + {name}")).status, 0);
        assert!(folder.read(name).contains("#S++#E#"));
    }
    assert_eq!(maze("solve", text).status, 0);
}

fn save(client: &mut Client, settings: Value, costs: &[&str]) -> Value {
    let choice = json!({ "uri": client.uri, "position": position((0, 0)), "settings": settings, "more": Vec::from_iter(costs.iter().map(|cost| ["cost", cost])) });
    client.request(
        "workspace/executeCommand",
        json!({ "command": "maze.lsp.saveReading", "arguments": [choice] }),
    )
}

#[test]
fn a_saved_reading_hides_the_ends_of_an_earlier_table_and_has_none_outside_the_maze() {
    let config = "[[mazes]]\nfiles = ['*.txt']\nstart = '2,2'\ngoal = '2,3'\n";
    let folder = Folder::with(&[("maze.toml", config), ("a.txt", "# ###\n#   #\n### #\n")]);
    let mut client = Client::new().editing_file(&folder.path("a.txt"));
    let refused = save(&mut client, json!({ "wall": "#", "start": "1,2", "goal": "9,9" }), &[]);
    assert!(refused["error"]["message"].as_str().unwrap().contains("outside"), "{refused}");
    assert_eq!(folder.read("maze.toml"), config);
    save(&mut client, json!({ "wall": "#" }), &[]);
    assert_eq!(folder.maze("solve --format json a.txt").json()[0]["steps"], 4);
}

#[test]
fn costs_are_saved_with_a_reading_and_go_with_it() {
    let folder = Folder::with(&[("a.json", "[[1, 1, 5], [0, 9, 1], [1, 1, 1]]")]);
    let mut client = Client::new().editing_file(&folder.path("a.json"));
    let ends = json!({ "wall": "0", "floor": "1", "start": "1,1", "goal": "3,3" });
    save(&mut client, ends, &["5=5", "9=9"]);
    assert_eq!(folder.maze("solve --format json a.json").json()[0]["length"], 8.0);
    save(&mut client, json!({ "wall": "0", "floor": "159", "start": "1,1", "goal": "3,3" }), &[]);
    assert!(!folder.read("maze.toml").contains("costs"));
}

#[test]
fn only_the_variable_of_an_embedded_maze_gets_a_squiggle() {
    let mut client = Client::new();
    client.uri = "file:///nowhere/a.py".to_owned();
    client.open("import os\nWALL = 1\nmaze = [[0, 1, 0], [0, 1, 0], [0, 1, 0]]\nstart = (0, 0)\nend = (2, 2)\n");
    assert_eq!(client.codes(), [""; 0]);
    client.change(range((4, 7), (4, 11)), "1, 1");
    assert_eq!(client.diagnostics()[0]["range"], range((4, 0), (4, 12)));
}
