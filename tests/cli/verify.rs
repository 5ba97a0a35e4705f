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
        (BLOCKED, ""),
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
        (ROOM, ROOM, "does not cover the entrance", "1:2"),
        (ROOM, "", "no path is given", "1:1"),
        (ROOM, "*+***\n*+++*\n***+*\n", "this maze is 3×5", "1:1"),
        (BLOCKED, "*+***\n*+* *\n*** *\n", "no route, yet a path is drawn", "1:2"),
        (BLOCKED, "what?", "neither a maze", "1:1"),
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
        let ran = verify(&puzzle, &maze("solve", &puzzle).out);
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
    assert!(verify(BLOCKED, "").out.contains("the answer was empty"));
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
