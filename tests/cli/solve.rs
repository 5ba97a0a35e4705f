use serde_json::json;

use crate::common::{BLOCKED, DEMOLITION, Folder, SMALL, SMALL_SOLVED, maze};

#[test]
fn json_has_the_documented_fields_and_leaves_out_the_empty_ones() {
    let folder = Folder::with(&[("a.maze", "1 1\n0 0\n"), ("b.in", DEMOLITION), ("c.txt", "")]);
    let ran = folder.maze("solve --format json a.maze b.in c.txt");
    let lines: Vec<&str> = ran.out.lines().collect();
    assert_eq!(
        lines[0],
        r#"{"file":"a.maze","dialect":"matrix","rows":2,"columns":2,"solved":true,"steps":1,"unique":true,"path":[[1,1],[1,2]],"reading":{"wall":"0","floor":"1","start":"1,1","goal":"1,2"},"alternatives":[["--wall","1","--floor","0","--start","2,1","--goal","2,2"]],"findings":[]}"#
    );
    assert_eq!(
        lines[1],
        r#"{"file":"b.in","dialect":"demolition","rows":3,"columns":5,"solved":true,"cost":4,"walls":[[2,3,4]],"findings":[]}"#
    );
    assert!(lines[2].starts_with(r#"{"file":"c.txt","solved":false,"findings":[{"file":"c.txt","line":1,"column":1,"endLine":1,"endColumn":1,"severity":"error","code":"not-a-maze""#));
    assert_eq!(ran.status, 2);
}

#[test]
fn one_bad_file_stops_no_other_and_the_worst_status_wins() {
    let folder = Folder::with(&[("good.maze", SMALL), ("shut.maze", BLOCKED)]);
    for (files, status) in [
        ("good.maze good.maze", 0),
        ("good.maze shut.maze good.maze", 1),
        ("good.maze missing shut.maze good.maze", 2),
    ] {
        let ran = folder.maze(&format!("solve {files}"));
        assert_eq!((ran.status, ran.out), (status, format!("{SMALL_SOLVED}\n{SMALL_SOLVED}")));
    }
    assert!(folder.maze("solve missing").err.starts_with("error: cannot read missing: "));
}

#[test]
fn stats_count_cells_and_not_characters() {
    let lattice = "+-+-+-+\n|S    |\n+ + + +\n|   |G|\n+-+-+-+\n";
    let found = maze("solve --stats --format json", lattice).json().remove(0);
    assert_eq!(
        json!(["steps", "turns", "deadEnds", "junctions", "loops"].map(|name| &found[name])),
        json!([3, 1, 0, 1, 1])
    );
    assert!(maze("solve --stats", lattice).out.contains(
        "size: 2×3\nsteps: 3\nturns: 1\ndead ends: 0\njunctions: 1\nloops: 1\nunique: yes\ndifficulty: 5 (estimated)"
    ));
}

#[test]
fn more_shortest_paths_than_64_bits_can_count_are_just_not_unique() {
    let room = format!(
        "* {0}*\n{1}*{0} *\n",
        "*".repeat(97),
        format!("*{}*\n", " ".repeat(98)).repeat(98)
    );
    let found = maze("solve --format json", room).json().remove(0);
    assert_eq!((&found["steps"], &found["unique"]), (&json!(196), &json!(false)));
}

#[test]
fn a_long_line_is_clipped_around_the_place() {
    let text = format!("* {0}\n*{1}?{1}*\n{0} *\n", "*".repeat(2001), " ".repeat(1000));
    let ran = maze("solve", text);
    assert!(
        ran.err.contains("--> <stdin>:2:1002\n")
            && ran.err.lines().all(|line| line.chars().count() < 250),
        "{}",
        ran.err
    );
}

#[test]
fn wrong_usage_says_what_is_wrong() {
    for (arguments, reason) in [
        ("solve --start 0,1", "counted from 1"),
        ("solve --wall # --floor #.", "both wall and floor"),
        ("solve --write -", "needs a file"),
        ("solve --dialect cave", "labyrinth"),
    ] {
        let ran = maze(arguments, SMALL);
        assert!(ran.status == 2 && ran.err.contains(reason), "{ran:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
    let folder = Folder::with(&[]);
    let ran = folder.shell("maze new --dialect grid --size 999x999 --seed 1 | maze solve | head -c 1; echo \" ${PIPESTATUS[*]}\"");
    assert_eq!((&ran.out[..], &ran.err[..]), ("# 0 0 0\n", ""));
    let ran = folder.shell("ulimit -f 0; trap '' XFSZ; maze new --seed 1 > full");
    assert!(ran.status == 2 && ran.err.starts_with("error: cannot write the output"), "{ran:?}");
}

#[cfg(unix)]
#[test]
fn nothing_from_a_file_or_its_name_steers_the_terminal() {
    let name = "a\u{1b}[2J\u{9b}\n::error::forged.maze";
    let folder = Folder::with(&[(
        name,
        "Title \u{1b}]0;x\u{7}\n#####\n#S\u{1b}E#\n#\u{9b}\u{202e} #\n#####\n",
    )]);
    for command in [
        "solve",
        "solve --format json",
        "check",
        "check --format json",
        "check --format github",
        "verify *.maze",
        "solve \u{1b}c",
    ] {
        let ran = folder.shell(&format!("maze {command} *.maze"));
        let printed = ran.out + &ran.err;
        assert!(
            !printed.contains(['\u{1b}', '\u{9b}', '\u{7}']) && !printed.contains("\n::error::"),
            "{printed:?}"
        );
    }
    assert!(folder.shell("CLICOLOR_FORCE=1 NO_COLOR= maze check").out.contains("\u{1b}[1m"));
    assert!(!folder.shell("CLICOLOR_FORCE=1 NO_COLOR=1 maze check").out.contains('\u{1b}'));
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(maze(&format!("completions {shell}"), "").out.contains("deny-warnings"));
    }
}

#[cfg(unix)]
#[test]
fn a_read_only_file_is_refused_and_stays_as_it_was() {
    let folder = Folder::with(&[("a.maze", SMALL), ("a.svg", "mine")]);
    folder.shell("chmod a-w a.maze a.svg");
    for command in ["solve --write a.maze", "render a.maze -o a.svg"] {
        let ran = folder.maze(command);
        assert!(ran.status == 2 && ran.err.contains("it is read-only"), "{ran:?}");
    }
    assert_eq!(folder.shell("cat a.maze a.svg").out, format!("{SMALL}mine"));
}

#[cfg(unix)]
#[test]
fn two_problems_never_share_a_solution_file() {
    let folder = Folder::with(&[]);
    folder.shell("for seed in 1 2; do maze new --dialect demolition --seed $seed > p.$seed; done");
    let ran = folder.maze("solve --write --force p.1 ./p.2");
    assert!(ran.status == 2 && ran.err.contains("another file's answer"), "{ran:?}");
    assert_eq!(folder.shell("cat p.sol").out, folder.maze("solve p.1").out);
}

#[test]
fn the_server_takes_the_process_id_that_editors_pass() {
    let with_id = maze("lsp --stdio --clientProcessId=123", "");
    assert_eq!((with_id.status, with_id.err), (maze("lsp", "").status, String::new()));
}
