//! Mazes in each form of literal and fence, against the same maze bare.

use proptest::prelude::*;

use super::{analyse, analyse_file, edited, for_all, path_edits};
use crate::ide::{Analysis, drawing};
use crate::options::{Dialect, Options};

const PYTHON: &str = "import sys  # it's \"fine\"\nMOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nNAMES = ['north', 'south', 'east']\n\n";
const C: &str =
    "/* don't \"parse\" this: {1, 0}, {0, 1} */\nint f(int a, int b) { return a < b; } // '\n";

/// A file's name, what stands before the rows, how a row is written, what joins two, and what follows.
type Form = (&'static str, &'static str, fn(&str) -> String, &'static str, &'static str);

fn quoted(row: &str) -> String {
    format!("\"{}\"", row.replace('█', "\\u2588"))
}

fn characters(row: &str) -> String {
    format!("{{{}}}", Vec::from_iter(row.chars().map(|cell| format!("'{cell}'"))).join(", "))
}

fn numbers(row: &str) -> String {
    format!("[{}]", Vec::from_iter(row.chars().map(String::from)).join(", "))
}

const FORMS: [Form; 20] = [
    ("a.py", "maze = [\n    ", quoted, ",  # a row\n    ", ",\n]\nprint(maze)\n"),
    ("a.py", "maze = [", |row| format!("list('{row}')"), ", ", "]\n"),
    ("a.py", "maze = \"\"\"\\\n", str::to_owned, "\n", "\"\"\"\n"),
    ("a.py", "def f():\n    return r'''\n        ", str::to_owned, "\n        ", "\n    '''\n"),
    ("a.java", "String m =\n  ", |row| format!("\"{row}\\n\""), " +\n  ", ";\n"),
    ("a.java", "char[][] m = {\n\t", characters, ", /* row */\n\t", "\n};\n"),
    ("a.c", "char m[9][9] = {", quoted, ",\r\n", "};\r\n"),
    ("a.cpp", "auto m = R\"x(\n", str::to_owned, "\n", "\n)x\";\n"),
    ("a.cs", "", |row| format!("rows.Add(\"{row}\");"), "\n", "\n"),
    ("a.js", "const m = `\n  ", str::to_owned, "\n  ", "`;\n"),
    ("a.ts", "const m: string = \"", str::to_owned, "\\n", "\";\n"),
    ("a.rs", "fn f<'a>() -> &'a str { r#\"\n", str::to_owned, "\n", "\"# }\n"),
    ("a.rs", "const M: &str = \"\\\n    ", str::to_owned, "\\n\\\n    ", "\";\n"),
    ("a.go", "var m = [][]rune{", characters, ", ", "}\n"),
    (
        "a.json",
        "{\"name\": \"one\", \"rows\": [",
        quoted,
        ",",
        "], \"tags\": [\"easy\", \"small\"]}",
    ),
    (
        "a.json",
        "{\"maze\": [\n",
        |row| {
            format!(
                "[\n{}\n]",
                Vec::from_iter(row.chars().map(|cell| format!("  {}", quoted(&cell.to_string()))))
                    .join(",\n")
            )
        },
        ",\n",
        "]}",
    ),
    ("a.md", "# Title\n\nSome words.\n\n```\n", str::to_owned, "\n", "\n```\nMore words.\n"),
    ("a.md", "> ~~~maze\n> ", str::to_owned, "\n> ", "\n> ~~~\n"),
    ("a.md", "1. Try\n\n   ```python\n   m = [\n     ", quoted, ",\n     ", "]\n   ```\n"),
    ("unnamed", "maze = [\n  ", quoted, ",\n  ", "\n]\n"),
];

const FORMS_OF_NUMBERS: [Form; 4] = [
    ("a.py", "maze = [", numbers, ", ", "]\n"),
    (
        "a.js",
        "",
        |row| format!("grid[{}] = {};", row.matches('1').count(), numbers(row)),
        "\n",
        "\n",
    ),
    (
        "a.java",
        "int[][] map = {",
        |row| numbers(row).replace('[', "{").replace(']', "}"),
        ", // row\n  ",
        "};\n",
    ),
    ("a.rs", "let level = vec![\n", |row| format!("vec!{}", numbers(row)), ",\n", ",\n];\n"),
];

fn embedded((name, head, row, glue, tail): Form, rows: &[String]) -> Analysis {
    let code = match name.rsplit('.').next() {
        Some("py") => PYTHON,
        Some("md" | "json" | "unnamed") => "",
        _ => C,
    };
    analyse_file(
        name,
        format!(
            "{code}{head}{}{tail}",
            Vec::from_iter(rows.iter().map(|text| row(text))).join(glue)
        ),
    )
}

/// A walled room with scattered walls, from `S` to `E`.
fn room() -> impl Strategy<Value = Vec<String>> {
    let cells = (3..7_usize, 4..9_usize).prop_flat_map(|(rows, columns)| {
        prop::collection::vec(prop::collection::vec(prop::bool::weighted(0.25), columns), rows)
    });
    (cells, prop::sample::select(vec!['#', '█']), prop::sample::select(vec![' ', '.'])).prop_map(
        |(cells, wall, floor)| {
            let mut rows = Vec::from_iter(cells.iter().map(|row| {
                Vec::from_iter(row.iter().map(|&is_wall| if is_wall { wall } else { floor }))
            }));
            let (height, width) = (rows.len(), rows[0].len());
            (rows[0][0], rows[height - 1][width - 1]) = ('S', 'E');
            let border = [wall.to_string().repeat(width + 2)];
            [
                &border[..],
                &Vec::from_iter(
                    rows.iter().map(|row| format!("{wall}{}{wall}", String::from_iter(row))),
                ),
                &border,
            ]
            .concat()
        },
    )
}

fn printed(analysis: &Analysis) -> String {
    let mut out = Vec::new();
    analysis.mazes[0].write_answer(&analysis.text, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

/// Each finding with the text that it points at.
fn findings(analysis: &Analysis) -> Vec<(String, String)> {
    analysis
        .findings()
        .map(|finding| (finding.message.clone(), finding.span.of(&analysis.text).to_owned()))
        .collect()
}

fn rows_of(text: &str) -> Vec<String> {
    text.lines().map(str::to_owned).collect()
}

#[test]
fn an_embedded_maze_has_the_answer_the_findings_and_the_edits_of_the_bare_one() {
    for_all(1500, (room(), prop::sample::select(FORMS.to_vec())), |(rows, form)| {
        let (bare, embedded_maze) = (analyse(&(rows.join("\n") + "\n")), embedded(form, &rows));
        assert_eq!(embedded_maze.mazes.len(), 1, "in\n{}", embedded_maze.text);
        assert_eq!(
            (printed(&embedded_maze), findings(&embedded_maze)),
            (printed(&bare), findings(&bare)),
            "in\n{}",
            embedded_maze.text
        );

        let stroke = |analysis: &Analysis| {
            let shape = analysis.mazes[0].model().unwrap().grid().shape;
            drawing::stroke(
                &analysis.text,
                &analysis.mazes[0],
                vec![shape.site(1, 2), shape.site(2, 2)],
                true,
            )
            .edits
        };
        let named = Options { path: Some('+'), ..Options::clone(&embedded_maze.mazes[0].options) };
        assert!(!embedded_maze.mazes[0].is_in_code() || path_edits(&embedded_maze).is_empty());
        let embedded_maze = Analysis::new(embedded_maze.text.to_string(), &named);
        for edits in [path_edits, stroke] {
            let expected = embedded(form, &rows_of(&edited(&bare.text, edits(&bare))));
            assert_eq!(edited(&embedded_maze.text, edits(&embedded_maze)), *expected.text);
        }
    });
}

#[test]
fn a_list_of_numbers_under_the_matrix_dialect_has_the_bare_answer_and_never_takes_a_path() {
    let matrix = (3..8_usize, 3..8_usize).prop_flat_map(|(rows, columns)| {
        prop::collection::vec(
            prop::string::string_regex(&format!("1[011]{{{}}}", columns - 1)).unwrap(),
            rows,
        )
    });
    for_all(500, (matrix, prop::sample::select(FORMS_OF_NUMBERS.to_vec())), |(rows, form)| {
        let spaced = String::from_iter(
            rows.iter().map(|row| numbers(row).replace(['[', ']', ','], "") + "\n"),
        );
        let as_a_matrix = |analysis: Analysis| {
            let options = Options::clone(&analysis.mazes[0].options).with_dialect(Dialect::Matrix);
            Analysis::new(analysis.text.to_string(), &options)
        };
        let (bare, embedded_maze) =
            (as_a_matrix(analyse(&spaced)), as_a_matrix(embedded(form, &rows)));
        assert_eq!(
            (embedded_maze.mazes.len(), printed(&embedded_maze)),
            (1, printed(&bare)),
            "in\n{}",
            embedded_maze.text
        );
        assert_eq!(path_edits(&embedded_maze), []);
    });
}

#[test]
fn a_reading_is_saved_in_the_hosts_own_kind_of_comment() {
    let mut settings = Options::default();
    settings.set("wall", "1").unwrap();
    for (name, text, expected) in [
        (
            "a.py",
            "if x:\n  m = [\n    [0,0,1],\n    [1,0,1],\n    [1,0,0]]\n",
            "if x:\n  # maze: wall=1\n  m = [",
        ),
        ("a.c", "int m[3][3] = {{0,0,1},\n{1,0,1},\n{1,0,0}};\n", "// maze: wall=1\nint m"),
        ("a.md", "```maze\n001\n101\n100\n```\n", "```maze wall=1\n001"),
        ("a.md", "> ```\n> 001\n> 101\n> 100\n> ```\n", "> ```\n> # maze: wall=1\n> 001"),
    ] {
        let saved = edited(
            text,
            vec![analyse_file(name, text.to_owned()).mazes[0].settings_line_edit(text, &settings)],
        );
        assert!(saved.starts_with(expected), "{saved}");
        assert_eq!(analyse_file(name, saved).mazes[0].options.wall.as_deref(), Some("1"));
    }
}

#[test]
fn no_program_makes_the_scanner_panic() {
    let pieces = Vec::from_iter("\" ' ` \"\"\" r#\" \"# R\"( )\" \\ \\n \\u25 [ ] { } , 1 0 #S.# é \n \r\n // /* ``` > ~~~py : \"start\"".split(' '));
    let names = prop::sample::select(vec!["a.py", "a.c", "a.rs", "a.md", "a.json", "a"]);
    for_all(
        4000,
        (prop::collection::vec(prop::sample::select(pieces), 0..40), names),
        |(pieces, name)| {
            let analysis = analyse_file(name, pieces.concat());
            assert!(analysis.findings().all(|finding| {
                analysis.text.get(finding.span.start()..finding.span.end()).is_some()
            }));
        },
    );
}
