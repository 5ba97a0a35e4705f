//! Questions on the command line, and what a check of a folder must not hide.

use crate::common::Folder;

const ZERO_OPEN: &str = "0 0 1\n1 0 1\n0 0 0\n";
const SOLVED: &str = "#####\n#S E#\n#####\n";

#[test]
fn a_question_has_status_2_and_no_answer_in_any_command() {
    let folder = Folder::with(&[("a.txt", ZERO_OPEN)]);
    for command in
        ["solve a.txt", "solve --write a.txt", "convert a.txt --to grid", "render a.txt -o a.svg"]
    {
        let ran = folder.maze(command);
        assert!(ran.status == 2 && ran.out.is_empty(), "{command}: {ran:?}");
        assert!(ran.err.starts_with("error[ambiguous-reading]: Is 0 or 1 the wall?\n"), "{ran:?}");
    }
    assert_eq!((folder.read("a.txt").as_str(), folder.path("a.svg").exists()), (ZERO_OPEN, false));
    let json = folder.maze("solve --format json a.txt").json().remove(0);
    assert_eq!(
        (&json["rows"], &json["solved"], json.get("reading")),
        (&3.into(), &false.into(), None)
    );
    assert_eq!(json["findings"][0]["choices"][0]["flags"], json["alternatives"][0]);
    assert_eq!(json["findings"][0]["choices"][0]["result"], "4 steps");
    assert_eq!(folder.maze("solve --dialect matrix a.txt").out, "Exit not found\n");
}

#[test]
#[cfg(unix)]
fn each_choice_is_a_command_that_can_be_pasted() {
    let folder = Folder::with(&[("-it's $(touch hit).txt", "#######\n#S$~.E#\n#######\n")]);
    let asked = folder.shell("maze solve --collect '$' -- *.txt").err;
    let commands = Vec::from_iter(asked.lines().filter(|line| line.starts_with("    maze solve")));
    let statuses = Vec::from_iter(commands.iter().map(|command| folder.shell(command).status));
    assert!(commands.iter().all(|command| command.contains("--collect '$'")), "{asked}");
    assert_eq!((statuses, folder.path("hit").exists()), (vec![0, 1], false), "{asked}");
}

#[test]
fn a_folder_check_names_each_maze_that_it_could_not_check() {
    let folder = Folder::with(&[("good.txt", SOLVED), ("open.txt", ZERO_OPEN)]);
    let ran = folder.maze("check");
    assert!(
        ran.out.contains("warning[ambiguous-reading]: this maze in open.txt was not checked."),
        "{ran:?}"
    );
    assert!(
        ran.out.ends_with("1 file checked, 1 not checked, 0 passed over: 0 errors, 1 warning\n")
    );
    assert_eq!([ran.status, folder.maze("check --deny-warnings").status], [0, 1]);
    assert_eq!(folder.maze("check open.txt").status, 1);
    folder.write("open.maze", ZERO_OPEN);
    assert_eq!(folder.maze("check").status, 1);
}

#[test]
fn a_folder_check_finds_a_level_below_its_metadata() {
    let metadata = String::from_iter((0..40).map(|line| format!("setting {line}: some value\n")));
    let folder = Folder::with(&[("cave.lvl", &(metadata + &SOLVED.replace(' ', "#")))]);
    let ran = folder.maze("check");
    assert!(ran.status == 1 && ran.out.contains("unreachable-exit"), "{ran:?}");
}

#[test]
fn a_ber_file_holds_nothing_but_its_map() {
    let map = "11111\n1PCE1\n11111\n";
    let spaced = String::from_iter(
        map.chars().map(|cell| if cell == '\n' { "\n".into() } else { format!("{cell} ") }),
    );
    for (text, message) in [
        (format!("Level 1\n{map}"), "a line that is not a row"),
        (format!("{map}by Bo\n"), "a line that is not a row"),
        (spaced, "a separator"),
        (String::from_iter(map.lines().map(|row| format!("  {row}\n"))), "indentation"),
        (map.replacen('\n', "\n\n", 1), "a blank line"),
        (format!("{map}\n"), "a blank line"),
    ] {
        let ran = Folder::with(&[("a.ber", &text)]).maze("check");
        assert!(ran.status == 1 && ran.out.contains(message), "{text}{ran:?}");
    }
    assert_eq!(Folder::with(&[("a.ber", map), ("b.ber", map.trim_end())]).maze("check").status, 0);
}

#[test]
fn a_config_that_names_the_findings_of_earlier_releases_still_opens() {
    let config = "[severity]\nassumed-reading = 'off'\ninverted-walls = 'error'\nambiguous-reading = 'warning'\n";
    assert_eq!(Folder::with(&[("maze.toml", config), ("a.maze", SOLVED)]).maze("check").status, 0);
}

#[test]
fn the_small_cases_of_plain_text_hold() {
    let Some(cases) = crate::common::shared("cases") else { return };
    let table = std::fs::read_to_string(cases.join("CASES.tsv")).unwrap();
    let rows = Vec::from_iter(table.lines().filter(|row| row.starts_with("text/")));
    assert!(!rows.is_empty());
    for row in rows {
        let [file, expected, ..] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let name = file.trim_start_matches("text/");
        let folder = Folder::with(&[(name, &std::fs::read_to_string(cases.join(file)).unwrap())]);
        let ran = folder.maze(&format!("solve --format json {name}"));
        let maze = &ran.json()[0];
        let outcome = match ran.status {
            0 => format!("steps={}", maze["steps"]),
            1 => "no-route".to_owned(),
            _ => if maze.get("dialect").is_some() { "ask" } else { "none" }.to_owned(),
        };
        assert!(expected.split(" or ").any(|allowed| allowed == outcome), "{row}: {outcome}");
    }
}

#[test]
fn a_folder_check_passes_over_lists_comments_and_tables() {
    let table = "╔═══╤═══╤═══╗\n║ A │ C │ D ║\n╟───┼───┼───╢\n║ B │ K │ L ║\n╚═══╧═══╧═══╝\n";
    let folder = Folder::with(&[
        ("fine.maze", crate::common::SMALL),
        ("list.snap", "- 1\n- 2\n- 3\n"),
        ("table.txt", table),
        ("types.json", r#"{"a": ["ppt", "pps", "pot"], "b": ["f", "for", "f77", "f90"]}"#),
        ("preamble", "//-\n// Ours\n//\n// Free\n//\n"),
    ]);
    let checked = folder.maze("check --deny-warnings");
    assert_eq!(checked.status, 0, "{}{}", checked.out, checked.err);
    assert!((checked.out + &checked.err).contains("1 file checked, 4 passed over"));
}
