//! `maze test` and `maze grade`, on real programs.

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::common::{Folder, MAZE, ROOT, shared};

const SET: &str = "maze new --dialect grid --size 9x13 --seed 1 > set.txt; echo >> set.txt
    maze new --dialect grid --size 21x31 --seed 2 --braid 1 >> set.txt; echo >> set.txt
    maze new --dialect grid --size 11x11 --seed 3 --case no-route >> set.txt";

/// A folder with `right.py`, and with `mine.py`, in which each pair of texts is exchanged.
fn with_solver(changes: &[(&str, &str)]) -> Folder {
    let right = fs::read_to_string(format!("{ROOT}/examples/solver.py")).unwrap();
    let mine = changes.iter().fold(right.clone(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    });
    Folder::with(&[("right.py", &right), ("mine.py", &mine)])
}

fn verdicts(lines: &[Value], program: &str) -> Vec<String> {
    let own = lines.iter().filter(|line| line["program"] == program);
    own.map(|line| line["verdict"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_faulty_solver_gets_a_small_maze_on_which_it_fails_again() {
    let diagonal = "for there in (row + 1, column + 1), (row + 1, column)";
    for (change, most_cells, said) in [
        (("popleft", "pop"), 63, "above the best"),
        (("for there in (row + 1, column)", diagonal), 35, "gap in the path"),
        (("no path", "Path found!"), 35, "has no route"),
    ] {
        let folder = with_solver(&[change]);
        let ran = folder.maze("test --dialect grid --seed 1 -o small.txt -- python3 mine.py {}");
        assert!(ran.status == 1 && ran.out.contains(said), "{ran:?}");
        assert!(folder.read("small.txt").replace('\n', "").len() <= most_cells, "{ran:?}");
        let again = folder.shell(ran.out.split("repeat: ").nth(1).unwrap());
        assert!(again.status == 1 && again.out.contains(said), "{again:?}");
        assert_eq!(folder.maze("test --mazes small.txt -- python3 right.py {}").status, 0);
    }
}

#[test]
fn a_right_solver_passes_in_every_dialect() {
    let folder = Folder::with(&[]);
    for dialect in "labyrinth matrix demolition lattice grid hex underscore so-long keys".split(' ')
    {
        let ran = folder.shell(&format!(
            "maze test --dialect {dialect} --seed 1 --cases 18 -- maze solve {{}}"
        ));
        assert_eq!(
            (ran.status, &ran.out[..]),
            (0, "correct: a best answer to 18 mazes\n"),
            "{dialect}"
        );
    }
}

#[test]
fn a_shrunk_maze_is_valid_in_every_dialect() {
    let folder = Folder::with(&[]);
    for dialect in "labyrinth matrix lattice grid hex underscore so-long keys moving-ai".split(' ')
    {
        let ran = folder.shell(&format!(
            "maze new --dialect {dialect} --size 15x15 --seed 2 > large.txt
            maze test --mazes large.txt --dialect {dialect} -o small.txt -- echo no path"
        ));
        assert!(
            ran.status == 1 && ran.out.contains("wrong: there is a path"),
            "{dialect}: {ran:?}"
        );
        let small = folder.read("small.txt");
        assert!(2 * small.len() < folder.read("large.txt").len(), "{small}");
        assert_eq!(
            folder.maze(&format!("check --dialect {dialect} small.txt")).status,
            0,
            "{small}"
        );
    }
}

#[test]
fn new_mazes_have_the_symbols_that_are_given() {
    let folder = with_solver(&[("\"S\"", "\"A\""), ("\"E\"", "\"B\""), ("\"#\"", "\"X\"")]);
    let ran =
        folder.maze("test --wall X --floor . --start A --goal B --cases 12 -- python3 mine.py {}");
    assert_eq!(ran.status, 0, "{ran:?}");
}

#[test]
fn a_first_output_that_cannot_be_read_is_shown_with_the_forms() {
    let ran = Folder::with(&[]).shell(r"maze test -- printf 'hello \033]0;x\a'");
    assert_eq!(ran.status, 1);
    assert!(ran.out.contains("    hello ") && ran.out.contains("moves such as DRRD"), "{ran:?}");
    assert!(!ran.out.contains('\x1b'));
}

#[test]
fn a_command_that_cannot_start_is_no_failure_of_the_solver() {
    let folder = with_solver(&[]);
    let ran = folder.maze("test -- ./missing {}");
    assert!(ran.status == 2 && ran.err.contains("cannot start ./missing"), "{ran:?}");
    let ran = folder
        .shell(&format!("{SET}; maze grade --mazes set.txt missing.py right.py --format json"));
    assert_eq!(ran.status, 2);
    assert_eq!(verdicts(&ran.json(), "right.py"), ["correct"; 3]);
}

fn wait_until(is_so: impl Fn() -> bool) {
    let begun = Instant::now();
    while !is_so() {
        assert!(begun.elapsed() < Duration::from_secs(30));
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// One that has ended may wait to be reaped, with the state Z.
fn has_ended(folder: &Folder) -> bool {
    let state = folder.shell("ps -o stat= -p $(cat child)").out;
    state.trim().is_empty() || state.trim().starts_with('Z')
}

#[test]
fn nothing_is_left_running() {
    for (rest, said) in [("yes", "16 MiB"), ("wait", "timeout"), ("true", "unreadable")] {
        let folder = Folder::with(&[("mine.sh", &format!("sleep 600 & echo $! > child; {rest}"))]);
        let seconds = if rest == "wait" { 0.3 } else { 60.0 };
        let ran = folder.maze(&format!("test --cases 1 --timeout {seconds} -- sh mine.sh"));
        assert!(ran.status == 1 && ran.out.contains(said), "{ran:?}");
        wait_until(|| has_ended(&folder));
    }
}

#[test]
fn an_interrupt_ends_the_solver_and_its_child() {
    let folder = Folder::with(&[("mine.sh", "sleep 600 & echo $! > new; mv new child; wait")]);
    let mut command = Command::new(MAZE);
    command.args("test --timeout 600 -- sh mine.sh".split(' ')).current_dir(folder.path(""));
    let mut maze = command.stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| folder.path("child").exists());
    assert!(!has_ended(&folder));
    folder.shell(&format!("kill -INT {}", maze.id()));
    assert_eq!(maze.wait().unwrap().code(), Some(2));
    wait_until(|| has_ended(&folder));
}

#[test]
fn a_name_is_never_read_by_a_shell_or_a_spreadsheet() {
    let folder = with_solver(&[]);
    folder.write("=$(touch ran); {maze} 'a.py", folder.read("right.py"));
    for run in ["", "--run 'python3 {program} {maze}'"] {
        let ran = folder.shell(&format!("{SET}; maze grade --mazes set.txt --format csv {run} =*"));
        let expected = "program,maze 1,maze 2,maze 3,total\n'=$(touch ran); {maze} 'a.py,correct,correct,correct,3\n";
        assert_eq!((ran.status, &ran.out[..]), (0, expected));
    }
}

#[test]
fn each_run_has_a_fresh_folder() {
    let folder = with_solver(&[("\nprint(", "\nopen('scratch', 'x')\nprint(")]);
    assert_eq!(folder.shell(&format!("{SET}; maze grade --mazes set.txt mine.py")).status, 0);
    assert!(!folder.path("scratch").exists());
}

#[test]
fn a_program_counts_its_cells_in_one_way() {
    let from_one = "return [(r + 1, c + 1) for r, c in paths[here]]";
    let folder = with_solver(&[(
        "return paths[here]",
        &format!("{from_one} if len(rows) > 9 else paths[here]"),
    )]);
    let ran = folder.shell(&format!("{SET}; maze grade --mazes set.txt mine.py --format json"));
    assert_eq!(verdicts(&ran.json(), "mine.py"), ["correct", "wrong", "correct"]);
    let folder = with_solver(&[("return paths[here]", from_one)]);
    assert_eq!(folder.shell(&format!("{SET}; maze grade --mazes set.txt mine.py")).status, 0);
}

#[test]
fn a_class_is_marked_as_its_names_say() {
    let Some(tool) = shared("tools/make-class") else { return };
    let script = format!(
        "{SET}; python3 '{}' .; maze grade --mazes set.txt --timeout 4 --format json *.py",
        tool.display()
    );
    let lines = Folder::with(&[]).shell(&script).json();
    assert_eq!(lines.len(), 17 * 3);
    for program in lines.iter().map(|line| line["program"].as_str().unwrap()) {
        let verdicts = verdicts(&lines, program);
        assert_eq!(
            verdicts == ["correct"; 3],
            program.starts_with("right"),
            "{program}: {verdicts:?}"
        );
    }
    assert_eq!(verdicts(&lines, "wrong_loops_when_blocked.py")[2], "timeout");
    assert_eq!(verdicts(&lines, "wrong_silent_when_blocked.py")[2], "crashed");
}
