use serde_json::json;

use crate::common::{BLOCKED, Folder, SMALL};

const CONFIG: &str = r#"
exclude = ["drafts"]
max-size = "4x9"

[severity]
bad-size = "error"

[[mazes]]
files = "levels/*.lvl"
wall = "W"
start = "@"
goal = "$"

[[mazes]]
files = ["big.maze"]
severity = { bad-size = "off" }
"#;

#[test]
fn globs_settle_symbols_sizes_severities_and_exclusions() {
    let level = "WWWWW\nW@ EW\nW  $W\nWWWWW\n";
    let folder = Folder::with(&[
        ("maze.toml", CONFIG),
        ("levels/a.lvl", level),
        ("levels/b.lvl", "ruined"),
        ("drafts/x.maze", BLOCKED),
        ("deep/big.maze", SMALL),
        ("deep/other.maze", SMALL),
    ]);
    let found: Vec<_> = folder
        .maze("check --format json")
        .json()
        .iter()
        .map(|found| {
            json!([
                found["file"].as_str().unwrap().replace('\\', "/"),
                found["severity"],
                found["code"]
            ])
        })
        .collect();
    assert_eq!(
        json!(found),
        json!([
            ["deep/other.maze", "error", "bad-size"],
            ["levels/a.lvl", "warning", "stray-character"],
            ["levels/b.lvl", "error", "not-a-maze"]
        ])
    );
    assert_eq!(folder.maze("solve --format json deep/../levels/a.lvl").json()[0]["steps"], 3);
    assert_eq!(
        folder.maze("solve --format json levels/a.lvl --goal E").json()[0]["steps"],
        2,
        "flags override the file"
    );
    assert_eq!(folder.maze("check drafts/x.maze").status, 1);
    assert_eq!(folder.maze("check drafts/x.maze --force-exclude").status, 0);
}

#[test]
fn a_mistake_is_named_once_with_its_line_and_silences_nothing() {
    for (mistake, line, reason) in [
        ("wal = '#'", 2, "'wal' is no setting"),
        ("[[mazes]]\nfile = '*'", 3, "'file' is no setting"),
        ("ice = { a = 'up' }", 2, "expected a string"),
        ("one-way = 3", 2, "expected arrows"),
        ("start = '_'\nice = '_'", 3, "both start and ice"),
        ("ice = '_'\nstart = '_'", 3, "both start and ice"),
        ("dialect = 'cave'", 2, "'cave' is no dialect"),
        ("max-size = 'huge'", 2, "ROWSxCOLUMNS"),
        ("wall = 1", 2, "expected a string"),
        ("wall = ''", 2, "at least one symbol"),
        ("wall = '#'\nstart = '#'", 3, "both wall and start"),
        ("[severity]\nragged = 'off'", 3, "'ragged' is no finding"),
        ("[severity]\nno-exit = 'loud'", 3, "'loud' is no severity"),
        ("[severity]\nbad-config = 'off'", 3, "always an error"),
        ("[[mazes]]\nwall = '#'", 2, "needs `files`"),
        ("[[mazes]]\nfiles = '[a'", 3, "is no glob"),
        ("[é", 2, ""),
    ] {
        let folder = Folder::with(&[
            ("maze.toml", &format!("exclude = '*'\n{mistake}\n")),
            ("a.maze", BLOCKED),
            ("b.maze", SMALL),
        ]);
        let found = folder.maze("check --format json").json();
        assert_eq!(
            json!(
                found
                    .iter()
                    .map(|found| [&found["file"], &found["code"], &found["line"]])
                    .collect::<Vec<_>>()
            ),
            json!([["maze.toml", "bad-config", line], ["a.maze", "unreachable-exit", 3]])
        );
        assert!(found[0]["message"].as_str().unwrap().contains(reason), "{}", found[0]);
        let solved = folder.maze("solve b.maze");
        assert_eq!((solved.status, &solved.out[..]), (2, ""));
    }
}

#[test]
fn severities_play_no_part_in_recognition() {
    let config = "[severity]\nbad-size = 'warning'\nbad-cell = 'warning'\n";
    let folder = Folder::with(&[("maze.toml", config), ("a.in", "3 3\n1 0 0\n1 1 0\n0 1 1\n")]);
    let answer = &folder.maze("solve --format json a.in").json()[0];
    assert_eq!((&answer["dialect"], &answer["steps"]), (&"matrix".into(), &4.into()));
}

#[cfg(unix)]
#[test]
fn settings_follow_a_file_through_links_and_standard_input() {
    let folder = Folder::with(&[
        ("game/maze.toml", "[[mazes]]\nfiles = 'levels/*'\ngoal = '2,3'\n"),
        ("game/src/main.c", ""),
        ("store/a.maze", "#####\n#S E#\n#####\n"),
    ]);
    folder.shell("ln -s ../store game/levels");
    for command in [
        "cd game/src; maze solve --format json ../levels/a.maze",
        "maze solve --format json --stdin-filename game/levels/new.maze < store/a.maze",
    ] {
        assert_eq!(folder.shell(command).json()[0]["steps"], 1, "{command}");
    }
    let ran = folder.shell("maze solve --write - --stdin-filename game/src/main.c < store/a.maze");
    assert_eq!((ran.status, folder.read("game/src/main.c")), (2, String::new()));
}

#[test]
fn an_excluded_folder_stays_so_with_settings_of_its_own() {
    let folder = Folder::with(&[
        ("maze.toml", "exclude = 'vendor'"),
        ("vendor/maze.toml", "wall = '*'"),
        ("vendor/a.maze", BLOCKED),
        ("b.maze", SMALL),
    ]);
    assert_eq!(folder.maze("check").status, 0);
}

#[test]
fn a_glob_works_with_backslashes_or_is_refused() {
    for (globs, status) in
        [(r"'drafts\*.maze'", 0), (r"'.\drafts\'", 0), (r"['drafts', '!keep.maze']", 1)]
    {
        let config = format!("exclude = {globs}");
        let folder = Folder::with(&[
            ("maze.toml", &config),
            ("drafts/keep.maze", BLOCKED),
            ("b.maze", SMALL),
        ]);
        assert_eq!(folder.maze("check").status, status, "{globs}");
    }
    let folder = Folder::with(&[("maze.toml", "exclude = '!keep.maze'"), ("b.maze", SMALL)]);
    assert!(folder.maze("check").out.contains("bad-config"));
}
