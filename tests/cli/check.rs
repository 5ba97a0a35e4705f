use crate::common::{BLOCKED, Folder, SMALL, maze};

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
        format!("* {0}\n*{1}*\n{0} *\n", "*".repeat(150), "?".repeat(150)),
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
