use crate::common::{BLOCKED, Folder, ROOT, SMALL, maze};

#[test]
fn a_folder_is_walked_and_only_mazes_are_checked() {
    let folder = Folder::with(&[
        (".gitignore", "build/\n"),
        ("build/old.maze", BLOCKED),
        ("levels/one.txt", SMALL),
        ("levels/deep/two.MAZE", SMALL),
        ("README.md", "# Levels\n\n* one\n* two\n\n***\n"),
        ("main.c", "/*******\n * Game *\n *******/\nint main() {}\n"),
        ("logo.png", "\0\0\n* *\n* *\n* *\n"),
    ]);
    let ran = folder.maze("check");
    assert_eq!(
        (ran.status, &ran.out[..]),
        (0, "2 files checked, 3 passed over: 0 errors, 0 warnings\n")
    );
    assert_eq!(folder.maze("check README.md").status, 1);
    assert_eq!(folder.maze("check . main.c").status, 1);
    for ruined in ["levels/three.maze", "levels/four.maze.txt"] {
        folder.write(ruined, "all gone");
        assert!(
            folder
                .maze("check")
                .out
                .contains(&format!("--> {ruined}:1:1").replace('/', std::path::MAIN_SEPARATOR_STR))
        );
    }
}

#[test]
fn the_status_tells_errors_from_warnings_and_from_trouble() {
    let folder = Folder::with(&[
        ("open.maze", "* ***\n*    \n*** *\n"),
        ("shut.maze", BLOCKED),
        ("prose/a.txt", "Hello"),
        ("sealed.maze", "* ***\n* * *\n* ***\n"),
    ]);
    for (arguments, status) in [
        ("open.maze", 0),
        ("open.maze --deny-warnings", 1),
        ("sealed.maze --deny-warnings", 0),
        ("shut.maze", 1),
        ("shut.maze missing", 2),
        ("prose", 2),
    ] {
        assert_eq!(folder.maze(&format!("check {arguments}")).status, status, "{arguments}");
    }
}

#[test]
fn the_order_of_the_output_is_that_of_the_names() {
    let folder = Folder::with(&[]);
    let names: Vec<String> = (0..200).map(|index| format!("{index:03}.maze")).collect();
    names.iter().rev().for_each(|name| folder.write(name, BLOCKED));
    let files: Vec<_> = folder
        .maze("check --format json")
        .json()
        .iter()
        .map(|found| found["file"].clone())
        .collect();
    assert_eq!(files, names);
}

#[test]
fn past_a_hundred_of_a_code_the_last_says_how_many_more() {
    let findings = maze(
        "check - --format json",
        format!("* {0}\n*{1}*\n{0} *\n", "*".repeat(150), "?!&$:;".repeat(25)),
    )
    .json();
    let strays: Vec<_> =
        findings.iter().filter(|found| found["code"] == "stray-character").collect();
    assert_eq!(strays.len(), 100);
    assert!(strays[99]["message"].as_str().unwrap().ends_with("(50 more like this)"));
}

#[cfg(unix)]
#[test]
fn a_file_name_cannot_forge_an_annotation() {
    let ran =
        Folder::with(&[("a,line=9%\n::error::b.maze", BLOCKED)]).maze("check --format github");
    assert!(ran.out.starts_with("::error file=a%2Cline=9%25%0A%3A%3Aerror%3A%3Ab.maze,line=3,col=4,endLine=3,endColumn=5,title=unreachable-exit::"));
    assert_eq!(ran.out.lines().count(), 1);
}

#[cfg(unix)]
#[test]
fn links_pipes_and_unreadable_files_stop_nothing() {
    let folder = Folder::with(&[("levels/a.maze", SMALL), ("levels/z.maze", BLOCKED)]);
    let ran = folder.shell("cd levels; ln -s . loop; ln -s self.maze self.maze; mkfifo pipe.maze; ln -s /dev/zero zero.maze; ln -s a.maze b.maze; maze check");
    assert_eq!(
        (ran.status, ran.out.lines().last()),
        (1, Some("3 files checked, 3 passed over: 1 error, 0 warnings"))
    );

    let ran = folder.shell_as_nobody("chmod 0 levels/a.maze", "maze check levels");
    assert!(
        ran.status == 2
            && ran.err.contains("cannot read levels/a.maze")
            && ran.out.contains("z.maze"),
        "{ran:?}"
    );
}

#[test]
fn tables_arrays_and_boxes_in_other_files_are_passed_over() {
    let boxes = "def frame():\n    print(\"\"\"\n+---+---+\n|   |   |\n+---+---+\n|   |   |\n+---+---+\n\"\"\")\n";
    let folder = Folder::with(&[
        ("a.maze", SMALL),
        ("truth.md", "| p | q |\n|---|---|\n| 0 | 1 |\n| 1 | 1 |\n"),
        ("mask.toml", "mask = [\n  [0, 1, 0],\n  [1, 0, 1],\n  [0, 1, 0],\n]\n"),
        ("frame.py", boxes),
    ]);
    let ran = folder.maze("check");
    assert_eq!(
        (ran.status, &ran.out[..]),
        (0, "1 file checked, 3 passed over: 0 errors, 0 warnings\n")
    );
}

#[cfg(unix)]
#[test]
fn the_status_covers_files_that_come_after_the_reader_has_left() {
    let warned = "#####\n#SE?#\n#####\n\n".repeat(2000);
    let folder = Folder::with(&[("a.maze", &warned), ("z.maze", BLOCKED)]);
    assert_eq!(folder.maze("check a.maze").status, 0);
    for command in ["check", "solve --write --stats a.maze z.maze"] {
        let ran = folder.shell(&format!(
            "maze {command} 2> /dev/null | head -c 1 > /dev/null; echo $PIPESTATUS"
        ));
        assert_eq!(ran.out, "1\n", "{command}");
    }
}

#[test]
fn a_gitignore_above_the_repository_hides_nothing() {
    let folder = Folder::with(&[
        (".gitignore", "*.maze\n"),
        ("game/.git/HEAD", ""),
        ("game/.gitignore", "old.maze\n"),
        ("game/old.maze", BLOCKED),
        ("game/level.maze", BLOCKED),
    ]);
    let ran = folder.maze("check game");
    assert!(ran.status == 1 && ran.out.contains("1 file checked"), "{ran:?}");
}

#[test]
fn verbose_names_what_is_passed_over_and_how_to_claim_it() {
    let folder = Folder::with(&[("a.maze", SMALL), ("notes.txt", "Dear all,\n")]);
    assert_eq!(folder.maze("check").err, "");
    let ran = folder.maze("check --verbose");
    assert!(
        ran.err.starts_with("passed over notes.txt: ") && ran.err.contains("`files`"),
        "{ran:?}"
    );
}

#[cfg(unix)]
#[test]
fn an_annotation_names_its_file_from_the_root_of_the_repository() {
    let folder = Folder::with(&[(".git/HEAD", ""), ("game/levels/a.maze", BLOCKED)]);
    let ran = folder.shell("cd game/levels; maze check --format github ../levels");
    assert!(ran.out.starts_with("::error file=game/levels/a.maze,"), "{ran:?}");
}

#[test]
fn the_commit_hook_checks_what_the_settings_claim_and_passes_over_the_rest() {
    let hook = std::fs::read_to_string(format!("{ROOT}/.pre-commit-hooks.yaml")).unwrap();
    assert!(!hook.contains("files:"));
    let command = hook.lines().find_map(|line| line.trim().strip_prefix("entry: maze ")).unwrap();
    let folder = Folder::with(&[
        ("maze.toml", "exclude = 'old.maze'\n[[mazes]]\nfiles = '*.lvl'\n"),
        ("a.lvl", "ruined"),
        ("old.maze", BLOCKED),
        ("README.md", "Hello"),
    ]);
    assert_eq!(folder.maze(&format!("{command} README.md old.maze maze.toml")).status, 0);
    assert_eq!(folder.maze(&format!("{command} README.md a.lvl")).status, 1);
}

#[test]
fn the_wrong_dialect_is_one_finding() {
    let grid = maze("new --dialect grid --seed 1", "").out;
    for dialect in ["labyrinth", "matrix", "lattice", "hex"] {
        let found = maze(&format!("check - --format json --dialect {dialect}"), &grid).json();
        assert_eq!(found.len(), 1, "{dialect}");
        assert!(found[0]["message"].as_str().unwrap().contains("looks like the grid dialect"));
    }
}
