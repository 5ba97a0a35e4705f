//! One-way tiles, ice and spent keys, and the ways to name a level's tiles.

use crate::common::{Folder, ROOT, maze};

const CELLAR: &str = "#########\n#S.k.D..#\n#.#######\n#....D.E#\n#########\n";
const CAVE: &str = "17,17,17,17,17,17,17\n17,21,0,0,140,22,17\n17,0,17,17,17,17,17\n17,0,0,139,0,55,17\n17,17,17,17,17,17,17\n";
const CAVE_FLAGS: &str = "--wall 17 --start 21 --goal 22 --door 139=140 --collect 55,56";

fn steps(flags: &str, text: &str) -> Vec<Option<u64>> {
    let ran = maze(&format!("solve --format json {flags}"), text);
    ran.json().iter().map(|line| line["steps"].as_u64()).collect()
}

#[test]
fn a_trap_is_said_at_its_move_with_what_it_puts_out_of_reach() {
    for (flags, text, place, said) in [
        (
            "--door k=D --spent-keys k",
            CELLAR,
            "2:6",
            "spending the key on this door leaves none for the door at row 4, column 6",
        ),
        (
            "--one-way > --collect $",
            "#######\n#$S>.E#\n#######\n",
            "2:4",
            "this one-way tile leaves no way to the item at row 2, column 2",
        ),
    ] {
        let ran = maze(&format!("check {flags} -"), text);
        assert!(
            ran.status == 0
                && ran.out.contains(said)
                && ran.out.contains(&format!("<stdin>:{place}")),
            "{ran:?}"
        );
        assert_eq!(maze(&format!("check --deny-warnings {flags} -"), text).status, 1);
    }
    assert_eq!(maze("check --deny-warnings --door k=D -", CELLAR).status, 0);
}

#[test]
fn many_items_do_not_keep_a_level_from_being_proven() {
    let field = format!("#{}#\n", "$".repeat(20)).repeat(10);
    let text = format!("{0}\n#S.................>E#\n{field}{0}\n", "#".repeat(22));
    assert_eq!(maze("check --deny-warnings --collect $ --one-way > -", &text).status, 0);
}

#[test]
fn past_the_budget_nothing_is_claimed() {
    let rows = [
        "#".repeat(62),
        format!("#S{}#", ".".repeat(59)),
        format!("#{}{}#D#", "k#".repeat(14), "D#".repeat(15)),
        format!("#{}#.#", ".#".repeat(29)),
    ];
    let shaft = format!("{}D#\n", "#".repeat(60)).repeat(14);
    let text = format!(
        "# maze: door=k=D spent-keys=k\n{}\n{shaft}{}E#\n",
        rows.join("\n"),
        "#".repeat(60)
    );
    let folder = Folder::with(&[("a.maze", &text), ("answer.txt", "no path")]);
    let ran = folder.maze("solve --stats a.maze");
    assert!(
        ran.status == 2 && ran.out.contains("steps: not proven") && !ran.err.contains("error"),
        "{ran:?}"
    );
    assert_eq!(folder.maze("check --deny-warnings a.maze").status, 1);
    assert!(folder.maze("verify a.maze answer.txt").out.contains("unreadable"));
}

#[test]
fn each_rule_is_the_same_as_a_flag_in_a_settings_line_and_in_maze_toml() {
    let text = "#########\n#S.r..E.#\n#.#####.#\n#.......#\n#########\n";
    for (setting, toml, expected) in [
        ("one-way=r=left", "one-way = { r = 'left' }", 11),
        ("one-way=r=east", "one-way = { r = 'east' }", 5),
        ("ice=r", "ice = 'r'", 5),
    ] {
        assert_eq!(steps(&format!("--{setting}"), text), [Some(expected)]);
        assert_eq!(steps("", &format!("# maze: {setting}\n{text}")), [Some(expected)]);
        let folder = Folder::with(&[("maze.toml", toml), ("a.maze", text)]);
        assert_eq!(folder.maze("solve --format json a.maze").json()[0]["steps"], expected);
    }
    let folder = Folder::with(&[
        ("maze.toml", "doors = { k = 'D' }\nspent-keys = 'k'\none-way = '<>'"),
        ("a.maze", CELLAR),
    ]);
    assert_eq!(folder.maze("check --deny-warnings a.maze").status, 1);
}

#[test]
fn a_rule_that_cannot_be_meant_is_refused() {
    for (flags, said) in [
        ("--spent-keys k", "opens no door"),
        ("--one-way k", "r=right"),
        ("--one-way k=sideways", "is no direction"),
        ("--ice k --door k=D", "both key and ice"),
        ("--start 21", "each cell here is one character"),
    ] {
        let ran = maze(&format!("solve {flags}"), CELLAR);
        assert!(ran.status == 2 && ran.err.contains(said), "{ran:?}");
    }
}

#[test]
fn tiles_may_be_numbers_or_words() {
    for text in [
        CAVE.to_owned(),
        CAVE.replace('\n', ",\r\n"),
        CAVE.replace(',', " "),
        CAVE.replace(",0", ",-1"),
    ] {
        assert_eq!(steps(CAVE_FLAGS, &text), [Some(16)], "{text}");
    }
    let in_words = |text: &str| {
        let words = [
            ("17", "rock"),
            ("21", "hero"),
            ("22", "stairs"),
            ("139", "key"),
            ("140", "gate"),
            ("55", "coin"),
        ];
        words.iter().fold(text.to_owned(), |text, (number, word)| text.replace(number, word))
    };
    assert_eq!(steps(&in_words(CAVE_FLAGS), &in_words(CAVE)), [Some(16)]);
    // A digit of the wall's number is a cell of its own.
    assert_eq!(steps(&CAVE_FLAGS.replace("55,56", "7"), &CAVE.replace("55", "7")), [Some(16)]);
    let ran = maze(&format!("solve {CAVE_FLAGS}"), CAVE.replace("139", "0"));
    assert!(ran.err.contains("the door '140' at row 2, column 5 is locked"), "{ran:?}");
}

#[test]
fn tiles_carry_over_to_the_next_settings_line_and_nothing_else_does() {
    let room = "######\n#S.D.#\n#...E#\n######\n";
    let locked = "#######\n#S.D.E#\n#######\n";
    let text = format!(
        "# maze: door=k=D moves=8\n{room}\n{room}\n{locked}\n# maze: floor=.D\n{locked}\n{locked}"
    );
    assert_eq!(steps("", &text)[..4], [Some(3), Some(4), None, Some(4)]);
    assert!(maze("check -", &text).out.contains("Is 'D' wall or floor?"));
}

#[test]
fn an_item_behind_the_exit_is_a_warning_in_any_level() {
    for rule in ["", "--one-way >"] {
        let ran = maze(
            &format!("check --collect $ {rule} -"),
            "#######\n#S>E.$#\n#######\n".replace('>', if rule.is_empty() { "." } else { ">" }),
        );
        assert!(ran.status == 0 && ran.out.contains("leads over the exit"), "{ran:?}");
    }
}

#[test]
fn an_answer_is_held_to_the_rules() {
    let level = "# maze: ice=~ one-way=<\n######\n#S<.E#\n#~~~.#\n######\n";
    for (answer, said) in [
        ("(1,1) (2,1) (2,2) (2,3) (2,4) (1,4)", "correct"),
        ("(1,1) (1,2) (1,3) (1,4)", "leaves a one-way tile the wrong way"),
        ("(1,1) (2,1) (2,2) (2,3) (1,3) (1,4)", "turns on ice"),
        ("(1,1) (2,1) (2,4) (1,4)", "unreadable"),
    ] {
        let ran = Folder::with(&[("a.maze", level), ("answer.txt", answer)])
            .maze("verify a.maze answer.txt");
        assert!(ran.out.contains(said), "{ran:?}");
    }
}

#[test]
fn a_level_is_not_mirrored_under_its_arrows() {
    let level = std::fs::read_to_string(format!("{ROOT}/examples/one-way.maze")).unwrap();
    let ran = maze("convert --mirror -", level);
    assert!(ran.status == 2 && ran.err.contains("would point another way"), "{ran:?}");
}
