use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::{BLOCKED, DEMOLITION, Folder, MAZE, Ran, for_all, maze, mazes, run};

const ROOM: &str = "* ***\n*   *\n*   *\n*** *\n";
const MATRIX: &str = "1 1 0\n1 1 1\n";

fn verify(puzzle: &str, answer: &str) -> Ran {
    let folder = Folder::with(&[("puzzle", puzzle)]);
    run(std::process::Command::new(MAZE).arg("verify").arg(folder.path("puzzle")).arg("-"), answer)
}

#[test]
fn any_best_answer_is_right() {
    for (puzzle, answer) in [
        (ROOM, "*+***\n*+++*\n*  +*\n***+*\n"),
        (ROOM, "*+***\r\n*+  *\r\n*+++*\r\n***+*"),
        (BLOCKED, BLOCKED),
        (MATRIX, "P 1 0\nP P P\n"),
        (MATRIX, "1 1 0\n1 1 1\n\nShortest path distance: 3 steps (4 cells)\nP P 0\n1 P P\n"),
        ("1 0\n0 1\n", "Exit not found\n"),
        ("+-+-+-+\n|S   G|\n+-+-+-+\n", "+-+-+-+\n|S . G|\n+-+-+-+\n"),
        ("2 3\n2 3\n2\n1 2 5\n2 2 5\n", "5 1 1 2 5"),
        ("2 3\n2 3\n2\n1 2 5\n2 2 5\n", "5\n1\n2 2 5\n"),
        ("2 2\n3 3\n0\n2 2\n2 2\n0\n", "-1\n\n0\n"),
    ] {
        let ran = verify(puzzle, answer);
        assert_eq!(ran.status, 0, "{answer}{ran:?}");
    }
}

#[test]
fn a_wrong_answer_gets_its_first_fault_and_place() {
    for (puzzle, answer, fault, place) in [
        (ROOM, "*+***\n*+++*\n* *+*\n***+*\n", "changed wall", "3:3"),
        (ROOM, "*+***\n*+  *\n*+  *\n*+* *\n", "runs through the puzzle's wall", "4:2"),
        (ROOM, "*+***\n*+  *\n*+ +*\n***+*\n", "gap in the path", "3:2"),
        (ROOM, "*+***\n*+ +*\n*+++*\n***+*\n", "branch in the path", "2:4"),
        (ROOM, ROOM, "shown with no path", "1:1"),
        (ROOM, "", "the output is empty", "1:1"),
        (ROOM, "*+***\n*+++*\n***+*\n", "this maze is 3×5", "1:1"),
        (BLOCKED, "*+***\n*+* *\n*** *\n", "no route, yet a path is drawn", "1:2"),
        (BLOCKED, "what?", "looked for", "1:1"),
        ("1 1 1\n1 0 0\n1 1 1\n", "P 1 1\nP 0 0\nP P P\n", "2 above the best, 2", "1:1"),
        (MATRIX, "Exit not found", "there is a path, of 3 steps", "1:1"),
        (MATRIX, "Shortest path distance: 5\nP P 0\n1 P P\n", "given as 5", "1:1"),
        (DEMOLITION, "7\n1\n1 3 7\n", "3 above the best, 4", "1:1"),
        (DEMOLITION, "5\n1\n2 3 4\n", "wrong sum", "1:1"),
        (DEMOLITION, "3\n1\n2 3 3\n", "costs 4, not 3", "3:5"),
        (DEMOLITION, "4\n1\n3 3 4\n", "is black", "3:1"),
        (DEMOLITION, "0\n", "still out of reach", "1:1"),
        (DEMOLITION, "-1\n", "there is a solution", "1:1"),
        (DEMOLITION, "4\n99999999999\n2 3 4\n", "the answer ends", "3:6"),
        (DEMOLITION, "4\n1\n2 3 4\n0\n", "goes on", "4:1"),
        ("1 5\n1 5\n2\n1 2 3\n1 4 2\n", "5\n2\n1 4 2\n1 2 3\n", "illegal crossing", "3:1"),
    ] {
        let ran = verify(puzzle, answer);
        assert!(
            ran.status == 1
                && ran.out.contains(fault)
                && ran.out.contains(&format!("<stdin>:{place}\n")),
            "{answer}{ran:?}"
        );
    }
    assert_eq!(verify("no maze", ROOM).status, 2);
}

#[test]
fn our_own_answers_are_right() {
    let texts = prop_oneof![
        vec(mazes::drawn().prop_map(|case| case.text()), 1..4),
        vec(mazes::problem().prop_map(|problem| problem.text()), 1..4)
    ];
    for_all(150, texts, |texts| {
        let puzzle = texts.join("Next maze\n");
        let answer = |text: &String| {
            Some(maze("solve", text).out)
                .filter(|out| !out.is_empty())
                .unwrap_or("No path\n".to_owned())
        };
        let ran = verify(&puzzle, &Vec::from_iter(texts.iter().map(answer)).join("\n"));
        assert_eq!(ran.status, 0, "{puzzle}{}", ran.out);
    });
}

#[test]
fn the_answer_is_found_in_what_programs_really_print() {
    for (puzzle, answer) in [
        (ROOM, "\u{1b}[2J*\u{1b}[32mo\u{1b}[0m***\n*\u{1b}[32mooo\u{1b}[0m*\n*  o*\n***o*\n"),
        (ROOM, "File name: *.***\n*...*\n*  .*\n***.*\nPath length: 6 cells\n"),
        (ROOM, "* v * * *\n* > > v *\n*     v *\n* * * v *\n"),
        (ROOM, "[(0, 1), (1, 1), (1, 2), (1, 3), (2, 3), (3, 3)]\n"),
        (ROOM, "SEESS\n"),
        ("* ***\n* ***\n*  **\n** **\n** **\n", "(0,1)\n(1,1)\n(2,1)\n(2,2)\n(3,2)\n(4,2)\n"),
        ("1,0,0,0,1\n0,0,0,0,1\n0,0,0,0,1\n", "1,0,0,0,1\n0,0,0,0,1\n0,0,0,0,1\nNo path\n"),
        (BLOCKED, "-1\n"),
        (BLOCKED, "None\n"),
        (BLOCKED, "Sorry, this maze cannot be solved!\n"),
    ] {
        let ran = verify(puzzle, answer);
        assert_eq!(ran.status, 0, "{answer}{ran:?}");
    }
}

#[test]
fn a_class_gives_a_table_in_which_names_stay_text() {
    let folder = Folder::with(&[
        ("puzzle", ROOM),
        ("=1+1", "DRRDD"),
        ("gap", "*+***\n*+  *\n*+ +*\n***+*\n"),
        ("crash", "Segmentation fault (core dumped)\n"),
    ]);
    let ran = folder.maze("verify puzzle =1+1 gap crash --format json");
    let verdicts = Vec::from_iter(ran.json().iter().map(|row| row["verdict"].clone()));
    assert_eq!(
        (ran.status, verdicts),
        (1, vec!["correct".into(), "wrong".into(), "unreadable".into()])
    );

    let ran = folder.maze("verify puzzle =1+1 --format csv");
    assert!(
        ran.status == 0 && ran.out.starts_with("file,verdict,message\n'=1+1,correct,"),
        "{ran:?}"
    );

    let ran = folder.maze("verify puzzle missing =1+1");
    assert!(ran.status == 2 && ran.out.lines().count() == 2, "{ran:?}");
}

#[test]
fn a_sentence_is_no_row_of_a_maze_without_walls() {
    for side in 2..=8 {
        let matrix = format!("{}\n", vec!["1"; side].join(" ")).repeat(side);
        let folder = Folder::with(&[("open.txt", &matrix)]);
        folder.write("answer.txt", folder.maze("solve open.txt").out);
        let ran = folder.maze("verify open.txt answer.txt");
        assert_eq!(ran.status, 0, "{side}: {ran:?}");
    }
}

#[test]
fn a_puzzle_without_cells_is_refused() {
    let folder = Folder::with(&[("empty.txt", "wahl 1\"\"\n\"\n")]);
    for dialect in ["grid", "so-long", "keys", "matrix"] {
        let ran = folder.maze(&format!("verify --dialect {dialect} empty.txt empty.txt"));
        assert!(ran.status == 2 && ran.err.contains("error[bad-size]"), "{dialect}: {ran:?}");
    }
}

const GRID: &str = "#####\n#S..#\n#.#.#\n#...#\n###E#\n";
const SHUT: &str = "#####\n#S.##\n###.#\n#..E#\n#####\n";
const PATH: &str = "[(1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (4, 3)]";

#[test]
fn each_verdict_is_given_only_on_its_evidence() {
    let mut differences = Vec::new();
    for (puzzle, answer, expected) in [
        (GRID, "Start: (1, 1)\nEnd: (4, 3)\n@\nNodes visited: 9\nTime: 3 ms\n", "correct"),
        (GRID, "Visiting (1,1)\nVisiting (2,1)\nVisiting (1,2)\nPath (5 steps): @\n", "correct"),
        (GRID, "At (1,1)\nAt (2,1)\nAt (1,2)\n@\n", "correct"),
        (GRID, "Caminho encontrado no labirinto: @\n", "correct"),
        (GRID, "Shortest path from (1, 1) to (4, 3): @ Length: 5\n", "correct"),
        (
            GRID,
            "Move right to (1,2)\nMove right to (1,3)\nMove down to (2,3)\nMove down to (3,3)\nMove down to (4,3)\n",
            "correct",
        ),
        (
            GRID,
            "(1,1) -> (1,2)\n(1,2) -> (1,3)\n(1,3) -> (2,3)\n(2,3) -> (3,3)\n(3,3) -> (4,3)\n",
            "correct",
        ),
        (
            GRID,
            "row 2 col 2\nrow 2 col 3\nrow 2 col 4\nrow 3 col 4\nrow 4 col 4\nrow 5 col 4\n",
            "correct",
        ),
        (
            GRID,
            "{\"found\": true, \"path\": [[1, 1], [1, 2], [1, 3], [2, 3], [3, 3], [4, 3]], \"length\": 5}\n",
            "correct",
        ),
        (GRID, "{\n \"path\": [\n  [\n   1,\n   1\n  ]\n ]\n}\n", "unreadable"),
        (GRID, "1. right\n2. right\n3. down\n4. down\n5. down\n", "correct"),
        (GRID, "R2 D3\n", "correct"),
        (GRID, "2 steps right, then 3 steps down\n", "correct"),
        (GRID, "→→↓↓↓\n", "correct"),
        (GRID, "derecha derecha abajo abajo abajo\n", "correct"),
        (GRID, "RRDDD (5 moves)\n", "correct"),
        (GRID, "Maybe DDD. No path that way.\nFinal answer: RRDDD\n", "correct"),
        (GRID, "@\nAnswer: 5\n", "correct"),
        (GRID, "@\nAnswer: no path\n", "wrong"),
        (GRID, "Path (col, row): @\n", "wrong"),
        (GRID, "Path (row, col): (1,1) (2,1) (3,1) (3,2) (3,3) (3,4)\n", "wrong"),
        (GRID, "Path (x, y): (1,1) (2,1) (3,1) (3,2) (3,3) (3,4)\n", "correct"),
        (GRID, "@\nShortest path: 14\n", "wrong"),
        (GRID, "@\nNo path\n", "unreadable"),
        (GRID, "@\n17\n", "unreadable"),
        (GRID, "@\nTraceback (most recent call last):\n", "unreadable"),
        (GRID, "[(1, 1), (1, 2), (1,", "unreadable"),
        (GRID, "[(1, 1), (1, 3), (4, 3)]\n", "unreadable"),
        (GRID, "Distance: 5\n", "unreadable"),
        (GRID, "Distance: 9\n", "wrong"),
        (GRID, "Path found!\n", "unreadable"),
        (GRID, "[]\n", "wrong"),
        (SHUT, "[]\n", "correct"),
        (SHUT, "No hay camino\n", "correct"),
        (SHUT, "Não existe caminho\n", "correct"),
        (SHUT, "Pas de chemin.\n", "correct"),
        (SHUT, "Kein Weg gefunden\n", "correct"),
        (SHUT, "No path from (1, 1) to (3, 3)\nPath length: 0\n", "correct"),
        (SHUT, "Exit found at (3, 3)\nSearch finished. No solution.\n", "correct"),
        (SHUT, "{\"found\": false, \"path\": []}\n", "correct"),
        (SHUT, "#####\n#Sx##\n###.#\n#..E#\n#####\nNo path\n", "correct"),
        (SHUT, "0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n", "correct"),
        (SHUT, "Path found! Maze solved.\n", "wrong"),
        (SHUT, "Path: [(1, 1), (1, 2), (2, 3), (3, 3)]\n", "wrong"),
        (SHUT, "Dead end at (1,2), no way forward\n", "unreadable"),
        (SHUT, "", "unreadable"),
        (SHUT, "No path\nSegmentation fault\n", "unreadable"),
        (SHUT, "#####\n#S.##\n###.#\n", "unreadable"),
    ] {
        let folder = Folder::with(&[("a.maze", puzzle), ("out", &answer.replace('@', PATH))]);
        let row = folder.maze("verify a.maze out --format json").json().remove(0);
        if row["verdict"] != expected {
            differences.push(format!("{answer:?}: {row}"));
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn each_maze_of_a_set_gets_a_verdict() {
    let set = [GRID, SHUT, GRID, GRID].join("\n");
    for (answer, expected) in [
        ("RRDDD\nno path\nRRDD\nDDRRD\n", "correct correct wrong correct"),
        ("@\n[]\n@\nRRDDD\n", "correct correct correct correct"),
        ("@\n@\n@\n", "correct unreadable correct correct"),
        (
            "Steps: 5\nCells in the path: 6\n@\nNo path\nSteps: 9\n@\n",
            "correct correct wrong unreadable",
        ),
        (
            "Maze 1: RRDDD\nMaze 2:\nMaze 3: no path\nMaze 4: RRDDD\n",
            "correct unreadable wrong correct",
        ),
        ("RRDDD\nno path\nValueError: 3\n", "correct correct unreadable unreadable"),
    ] {
        let folder = Folder::with(&[("set", &set), ("out", &answer.replace('@', PATH))]);
        let rows = folder.maze("verify set out --each --format json").json();
        assert_eq!(
            Vec::from_iter(rows.iter().map(|row| row["verdict"].as_str().unwrap())).join(" "),
            expected,
            "{answer}"
        );
        assert_eq!(rows[3]["maze"], 4);
        assert_eq!(folder.maze("verify set out --format json").json().len(), 1);
        assert!(
            folder
                .maze("verify set out --each --format csv")
                .out
                .starts_with("file,maze,verdict,message\nout,1,correct,")
        );
    }
}

#[test]
fn a_verdict_on_costs_states_both() {
    let folder = Folder::with(&[
        ("a.maze", "#####\n#S~E#\n#...#\n#####\n"),
        ("cheap", "DRRU"),
        ("dear", "RR"),
    ]);
    let rows = folder.maze("verify --cost ~=9 a.maze cheap dear --format json").json();
    assert!(rows[0]["message"].as_str().unwrap().contains("a cost of 4, and the best is 4"));
    assert_eq!(rows[1]["message"], "the path has a cost of 10, and the best is 4");
}

#[test]
fn scenarios_have_the_precision_of_their_file_and_may_have_no_route_or_lie_in_water() {
    let folder =
        Folder::with(&[("a.map", "type octile\nheight 2\nwidth 6\nmap\n..WW@.\n..WW@.\n")]);
    for (scenarios, verdict) in [
        ("version 1.0\n0 a.map 6 2 0 0 1 1 1.41", "correct"),
        ("version 1.0\n0 a.map 6 2 0 0 1 1 1.42", "wrong"),
        ("version 1\n0 a.map 6 2 0 0 5 1 0", "correct"),
        ("version 1\n0 a.map 6 2 0 0 1 0 0", "wrong"),
        ("version 1\n0 a.map 6 2 2 0 3 1 1.41421", "correct"),
        ("version 1\n0 a.map 6 2 1 0 2 0 1", "wrong"),
        ("version 0\n0 a.map 0 0 1 1 1.41", "correct"),
        ("0 a.map 0 0 1 1 1.41", "correct"),
    ] {
        folder.write("a.scen", scenarios);
        assert_eq!(
            folder.maze("verify a.map a.scen --format json").json()[0]["verdict"],
            verdict,
            "{scenarios}"
        );
    }
}

#[test]
fn indented_json_and_figures_in_brackets_are_understood() {
    let pairs = ["0,\n    1", "1,\n    1", "2,\n    1"].map(|pair| format!("  [\n    {pair}\n  ]"));
    for (puzzle, answer) in [
        ("* *\n* *\n* *\n", format!("[\n{}\n]\n", pairs.join(",\n"))),
        ("* *\n***\n* *\n", "No solution (explored 61 nodes)\n".to_owned()),
    ] {
        let folder = Folder::with(&[("a.maze", puzzle), ("answer.txt", &answer)]);
        assert_eq!(folder.maze("verify a.maze answer.txt").status, 0, "{answer}");
    }
}

#[test]
fn a_route_as_good_as_an_unproven_one_is_never_wrong() {
    let level = format!("# maze: collect=$\n{0}\n#S{1}E#\n{0}\n", "#".repeat(74), "$".repeat(70));
    let folder = Folder::with(&[("a.maze", &level), ("answer.txt", &"R".repeat(71))]);
    let ran = folder.maze("verify a.maze answer.txt");
    assert!(ran.out.contains("unreadable") && ran.out.contains("too many stops"), "{ran:?}");
}
