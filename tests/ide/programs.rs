//! What a program says of its maze.

use super::{analyse_file, edited};
use crate::finding::{Code, Severity};
use crate::ide::hover;
use crate::options::Options;

/// With 1 as the wall, it takes 5 steps from the top left to the bottom right, and 7 to the top right.
const ROWS: &str = "[0, 1, 0, 0], [0, 1, 0, 1], [0, 0, 0, 0]";

/// `@` stands for the rows in square brackets, and `%` for the same in braces.
fn program(code: &str) -> String {
    let braces = ROWS.replace('[', "{").replace(']', "}");
    code.replace('@', &format!("[{ROWS}]")).replace('%', &format!("{{{braces}}}"))
}

/// Each maze's verdict, or its first error with the text that this points at.
fn outcome(name: &str, code: &str) -> String {
    let analysis = analyse_file(name, program(code));
    let of_maze = |maze: &crate::ide::MazeAnalysis| {
        let error = maze.findings.iter().find(|finding| finding.severity == Severity::Error);
        match error.filter(|error| error.code != Code::UnreachableExit) {
            Some(error) if error.span == maze.region.rows[0] => error.message.clone(),
            Some(error) => format!("{} at {}", error.code.name(), error.span.of(&analysis.text)),
            None => maze.verdict(),
        }
    };
    Vec::from_iter(analysis.mazes.iter().map(of_maze)).join("; ")
}

#[track_caller]
fn check(cases: &[(&str, &str, &str)]) {
    let differences = cases.iter().filter_map(|&(name, code, expected)| {
        let found = outcome(name, code);
        (found != expected).then(|| format!("{code:?}: expected {expected:?}, found {found:?}"))
    });
    let differences = Vec::from_iter(differences);
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

const EITHER: &str = "Is 0 or 1 the wall?";

#[test]
fn variables_fields_and_calls_give_the_ends() {
    check(&[
        ("a.py", "maze = @\nstart = (0, 0)\nend = (2, 3)", "5 steps"),
        ("a.py", "start, goal = (0, 0), (0, 3)\nmaze = @", "7 steps"),
        ("a.py", "maze = @\nsr, sc = 0, 0\ner, ec = 2, 3", "5 steps"),
        ("a.py", "maze = @\nstart = 0, 0\nend = (len(maze) - 1, len(maze[0])-1)", "5 steps"),
        ("a.py", "N = 3\nm = np.array(@)\nsource: Cell = (0, 0)\ntarget = (N - 1, N)", "5 steps"),
        ("a.py", "maze = @\nprint(solve(maze, [0, 0], [0, 3]))", "7 steps"),
        ("a.py", "maze = @\nsolve(maze, goal=(0, 3), start=(2, 0))", "5 steps"),
        ("a.py", "print(solve(@, (0, 0), (2, 3)))\nx = 1\ny = 2", "5 steps"),
        (
            "a.py",
            "class A:\n  def f(self):\n    self.grid = @\n    self.start = (0, 0)\n    self.end = (2, 3)",
            "5 steps",
        ),
        (
            "a.java",
            "int[][] maze = %;\nint startRow = 0, startCol = 0;\nint endCol = 3, endRow = 0;",
            "7 steps",
        ),
        ("a.java", "int[][] m = %;\nsolve(m, new int[] {0, 0}, new Point(2, 3));", "5 steps"),
        (
            "a.c",
            "#define EXIT_X 3\n#define EXIT_Y 0\nint maze[3][4] = %;\nint start[2] = {0, 0};",
            "7 steps",
        ),
        (
            "a.c",
            "int go(int m[][4], int sr, int sc, int er, int ec) { return 0; }\nint main() { int a[3][4] = %; go(a, 0, 0, 2, 3); }",
            "5 steps",
        ),
        (
            "a.cpp",
            "vector<vector<int>> maze %;\nPoint src(0, 0);\npair<int, int> dest = make_pair(2, 3);",
            "5 steps",
        ),
        ("a.go", "maze := [][]int%\nstart, end := Point{0, 0}, Point{2, 3}", "5 steps"),
        (
            "a.rs",
            "const MAZE: [[u8; 4]; 3] = @;\nconst START: (usize, usize) = (0, 0);\nconst GOAL: (usize, usize) = (2, 3);",
            "5 steps",
        ),
        (
            "a.js",
            "const maze = @;\nconst [sx, sy] = [0, 0];\nconst goal = { x: 3, y: 0 };",
            "7 steps",
        ),
        (
            "a.json",
            r#"[{"goal": {"x": 3, "y": 0}, "maze": @, "start": [0, 0]}, {"maze": @, "start": [0, 0], "end": [2, 3]}]"#,
            "7 steps; 5 steps",
        ),
        ("a.txt", "maze = @\nstart = (0, 0)\nend = (2, 3)", "5 steps"),
        ("a.md", "```\nmaze = @\nstart = (0, 0)\nend = (2, 3)\n```", "5 steps"),
        (
            "a.c",
            "int maze[3][4] = %;\nint go(int x, int y) { if (x == R - 1 && y == C - 1) return 1; }\nint main() { go(0, 0); }",
            "5 steps",
        ),
    ]);
}

#[test]
fn each_of_several_mazes_gets_its_own_ends() {
    check(&[
        (
            "a.py",
            "maze = @\nstart = (0, 0)\nend = (2, 3)\nmaze = @\nstart = (0, 0)\nend = (0, 3)",
            "5 steps; 7 steps",
        ),
        (
            "a.py",
            "start = (0, 0)\nend = (2, 3)\nmaze = @\nstart = (0, 0)\nend = (0, 3)\nmaze = @",
            "5 steps; 7 steps",
        ),
        (
            "a.py",
            "maze1 = @\nmaze2 = @\nstart1 = start2 = (0, 0)\nstart1 = (0, 0)\nend2 = (0, 3)\nend1 = (2, 3)",
            "5 steps; 7 steps",
        ),
        (
            "a.py",
            "def a():\n  maze = @\ndef b():\n  maze = @\n  start = (0, 0)\n  end = (2, 3)",
            "Is 0 or 1 the wall?; 5 steps",
        ),
        ("a.py", "maze = @\nvisited = @\nstart = (0, 0)\nend = (2, 3)", "5 steps"),
    ]);
}

#[test]
fn the_column_comes_first_only_on_evidence() {
    check(&[
        ("a.py", "maze = @\nstart = (0, 0)\nend = (3, 0)", "7 steps"),
        ("a.py", "maze = @\nstart = (0, 0)\nend = (0, 2)", "6 steps"),
        (
            "a.py",
            "maze = @\nstart = (0, 0)\nend = (0, 2)\nx, y = start\nprint(maze[y][x])",
            "Is 3,1 the goal?",
        ),
        ("a.js", "let maze = @, startX = 0, startY = 0, endX = 0, endY = 2;", "2 steps"),
        (
            "a.js",
            "let maze = @, startX = 0, startY = 0, endX = 0, endY = 2; f(maze[x][y]);",
            "6 steps",
        ),
    ]);
}

#[test]
fn what_only_a_run_would_show_is_a_question() {
    let gaps = "maze = ['# ###', '#   #', '### #']\n";
    check(&[
        ("a.py", gaps, "4 steps"),
        ("a.py", &format!("{gaps}start = time.time()"), "4 steps"),
        ("a.py", &format!("{gaps}start = pick(maze)"), "ambiguous-reading at start = pick(maze)"),
        (
            "a.py",
            "# 1 = wall\nmaze = @\nstart = (0, 0)\nend = (2, 3)\nend = read_pair()",
            "ambiguous-reading at end = read_pair()",
        ),
        (
            "a.py",
            "# 1 = wall\nmaze = @\nstart = (0, 0)\nend = choose(2, 3)",
            "ambiguous-reading at end = choose(2, 3)",
        ),
        (
            "a.py",
            "maze = @\nsolve(maze, (0, 0), (2, 3))\nsolve(maze, (0, 0), (0, 3))",
            "Is 1,4 the goal?",
        ),
        ("a.py", "maze = ['#####', '#S.E#', '#' * n, '#####']", "ambiguous-reading at '#' * n"),
        (
            "a.py",
            "maze = ['#####', '#S.E#' '#...#', '#####']",
            "ambiguous-reading at '#S.E#' '#...#'",
        ),
        ("a.py", "maze = ['#####', '#S.E#', f'#{a}#', '#####']", "ambiguous-reading at #{a}#"),
        (
            "a.java",
            "String maze = top + \"#S.E#\\n\" + \"#...#\\n\" + \"#####\\n\";",
            "ambiguous-reading at +",
        ),
        (
            "a.py",
            "maze.append(top)\nmaze.append('#S.E#')\nmaze.append('#...#')\nmaze.append('#####')",
            "ambiguous-reading at maze.append",
        ),
        ("a.py", "grid = [[1, 1, 5], [0, 9, 1], [1, 1, 1]]", "Are these numbers costs?"),
    ]);
}

#[test]
fn comments_constants_and_tests_give_the_wall() {
    let marked = "maze = [['S', 1, 0], [0, 1, 0], [0, 0, 'E']]\n";
    let with = |code: &str| format!("{marked}{code}");
    check(&[
        ("a.py", marked, EITHER),
        ("a.py", &with("# 1 = wall, 0 = open"), "4 steps"),
        ("a.py", &with("# Walls are 0, and paths are 1."), "no route"),
        ("a.py", &with("# 0 represents an open cell"), "4 steps"),
        ("a.py", &with("# Test 1: blocked"), EITHER),
        ("a.py", &with("WALL = 1"), "4 steps"),
        ("a.py", &with("walls = 0"), EITHER),
        ("a.py", &with("if 0 <= r < n and maze[r][c] != 1: go()"), "4 steps"),
        ("a.py", &with("if r < 0 or maze[r][c] == 1: return"), "4 steps"),
        ("a.py", &with("if maze[r][c] == 0: continue"), "no route"),
        ("a.py", &with("if maze[r][c] == 0: draw()"), EITHER),
        (
            "a.js",
            "// 1: wall, 2: start, 3: exit\nconst map = [[3, 1, 0], [0, 1, 2], [0, 0, 0]];",
            "5 steps",
        ),
    ]);
}

#[test]
fn an_end_in_a_wall_or_outside_is_said_at_its_variable() {
    check(&[
        ("a.py", "WALL = 1\nmaze = @\nstart = (0, 0)\nend = (1, 1)", "no-exit at end = (1, 1)"),
        ("a.py", "maze = @\nstart = (0, 0)\nend = (7, 7)", "no-exit at end = (7, 7)"),
        ("a.py", "maze = @\nstart = (0, 0)\nend = (1, 1)", "ambiguous-reading at end = (1, 1)"),
    ]);
}

#[test]
fn a_literal_is_read_as_its_language_reads_it() {
    let notebook = r##"{"cells": [{"cell_type": "markdown", "source": ["end = (0, 1)"]},
        {"cell_type": "code", "source": ["maze = [\"\u2588..\",\n", "  \"..\u2588\", \".\u2588\u2588\"]"]},
        {"cell_type": "code", "source": "start = (0, 2)\nend = (2, 0)"}]}"##;
    check(&[
        ("a.py", "level = ['WWWWW', 'WS EW', 'WWWWW']", "2 steps"),
        ("a.py", "maze = [[True, False], [True, True]]\nstart = (0, 0)\nend = (1, 1)", "2 steps"),
        ("a.py", "maze = ['#' * 5, '#S.E#', '#' * 5]", "2 steps"),
        (
            "a.py",
            "maze = [[1] * 4, [0, 0, 0, 0], [1] * 4]\nstart = (1, 0)\nend = (1, 3)",
            "3 steps",
        ),
        ("a.js", "const maze = ['#'.repeat(5), '#S.E#', '#'.repeat(5)];", "2 steps"),
        ("a.c", "char *m[] = {\"\\043####\", \"#S\\x20\" \"E#\"};", ""),
        ("a.c", "char *m[] = {\"\\043####\", \"#S.E#\", \"#####\"};", "2 steps"),
        (
            "a.c",
            "int maze[3][3] = {{0, /* 1, */ 1, 0}, {0, // a door\n 0, 0}, {1, 1, 0}};\nint start[] = {0, 0}, end[] = {0, 2};",
            "4 steps",
        ),
        (
            "a.c",
            "#define WIDTH 3\nint maze[] = {0, 1, 0, 0, 0, 0, 1, 1, 0, 1, 1, 1};\nint start[] = {0, 0}, end[] = {0, 2};",
            "4 steps",
        ),
        (
            "a.c",
            "int maze[] = {0, 1, 0, 0, 0, 0, 1, 1, 0};\nint start[] = {0, 0}, end[] = {0, 2};",
            "",
        ),
        ("a.py", "m = \"\\\n#####\\n\\\n  #S \\n\\\nE   #\\n\\\n#####\"", "4 steps"),
        (
            "a.rs",
            "const A: &'static str = \"it's\";\nconst M: [&[u8]; 3] = [b\"#####\", br\"#S.E#\", b\"#####\"];",
            "2 steps",
        ),
        ("a.js", "f(`\\``);\nconst m = `#####\\n#S.E#\\n#####`;", "2 steps"),
        ("a.ipynb", notebook, "4 steps"),
    ]);
}

#[test]
fn a_table_without_a_sign_is_no_maze() {
    let code = "import sys\nprint(sys.argv, len(sys))\n";
    for table in [
        "weights = @",
        "DIRECTIONS = [[0, 1, 0], [1, 0, 0], [0, 0, 1]]",
        "EIGHT = ['#####', '#   #', '#####', '#   #', '#####']",
        "ZERO = ['#####', '#   #', '#   #', '#   #', '#####']",
        "maze_walls = [(1, 2), (3, 4), (5, 6)]",
        "# #####\n# #S.E#\n# #####",
    ] {
        assert_eq!(outcome("a.py", &format!("{code}{table}\nother = 1\n")), "", "{table}");
    }
}

#[test]
fn weights_have_costs_as_their_first_choice() {
    let analysis = analyse_file("a.py", "grid = [[1, 1, 5], [0, 9, 1], [1, 1, 1]]".to_owned());
    let choice = &analysis.mazes[0].choices(&analysis.text)[0];
    assert_eq!(choice.title(), "wall 0, digits as costs, (1,1) → (3,3): 4 steps");
    assert!(choice.settings.flags().join(" ").ends_with("--cost 5=5 --cost 9=9"));
}

#[test]
fn a_hover_on_the_reading_names_the_line_of_each_piece_of_evidence() {
    let analysis =
        analyse_file("a.py", program("# 1 = wall\nmaze = @\nstart = (0, 0)\n\nend = (2, 3)\n"));
    for word in ["wall", "maze", "end"] {
        let at = analysis.text.find(word).unwrap();
        let lines = hover::on_the_reading(&analysis.text, &analysis.mazes[0], at).unwrap().lines;
        let evidence = [
            "The wall is given on line 1",
            "The start is given on line 3",
            "The goal is given on line 5",
        ];
        assert_eq!(lines[1..], evidence);
    }
}

#[test]
fn a_settings_comment_never_lands_inside_a_line_or_a_string() {
    let mut settings = Options::default();
    settings.set("wall", "0").unwrap();
    for (name, above, code) in [
        ("a.py", "x = 1\n", "maze = \\\n  @\n"),
        ("a.py", "x = 1\n", "a, maze = '''b\nc''', @\n"),
        ("a.c", "int x;\n", "#define MAZE \\\n  %\n"),
        ("a.c", "int x;\n", "/* a\n b */ int maze[3][4] = %;\n"),
        ("a.py", "x = 1\n", "maze = '''\n0100\n0101\n0000\n'''\n"),
    ] {
        let (text, mark) =
            (program(&format!("{above}{code}")), if name == "a.py" { "#" } else { "//" });
        let edit = analyse_file(name, text.clone()).mazes[0].settings_line_edit(&text, &settings);
        let saved = edited(&text, vec![edit]);
        assert_eq!(saved, program(&format!("{above}{mark} maze: wall=0\n{code}")));
        assert_eq!(analyse_file(name, saved).mazes[0].options.wall.as_deref(), Some("0"));
    }
}
