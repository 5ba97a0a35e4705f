use serde_json::json;

use crate::common::{Folder, maze, shared};

const LOCKED: &str = "#########\n#S D k E#\n#########\n";
const MAP: &str = "type octile\nheight 2\nwidth 3\nmap\n...\n.T.\n";

#[test]
fn flags_and_maze_toml_give_the_same_level() {
    let config =
        "collect = '$'\ndoors = { k = 'D' }\nportals = 'T'\ncosts = { ',' = 3 }\nmoves = 8\n";
    let level = "#########\n#Sk.,,.T#\n#..D,,..#\n#########\n#T.$.D.E#\n#########\n";
    let from_file = Folder::with(&[("maze.toml", config), ("a.maze", level)])
        .maze("solve --format json a.maze")
        .json();
    let from_flags =
        maze("solve --format json --collect $ --door k=D --portal T --cost ,=3 --moves 8", level)
            .json();
    for answer in [&from_file[0], &from_flags[0]] {
        assert_eq!(
            [&answer["steps"], &answer["length"], &answer["optimal"], &answer["stops"]],
            [&json!(13), &json!(17.0), &json!(true), &json!([1, 9])]
        );
    }
}

#[test]
fn a_bad_rule_gets_a_clear_message() {
    for (flags, message) in [
        ("--door k=D --portal D", "'D' is given as both door and portal"),
        ("--collect S --start S", "'S' is given as both start and item"),
        ("--collect #", "'#' is the wall, and is given as a tile too"),
        ("--cost k=0", "'0' is no cost"),
        ("--cost k=2 --cost k=3", "'k' is given two costs"),
        ("--door kD", "as in k=D"),
    ] {
        let ran = maze(&format!("solve {flags}"), LOCKED);
        assert!(ran.status == 2 && ran.err.contains(message), "{ran:?}");
    }
    let ran = Folder::with(&[("maze.toml", "portals = 'D'\n"), ("a.maze", LOCKED)])
        .maze("solve --door k=D a.maze");
    assert!(ran.status == 2 && ran.err.contains("both door and portal"), "{ran:?}");
    let ran = maze("solve --moves 8", "+-+-+\n|S G|\n+-+-+\n");
    assert!(ran.status == 2 && ran.err.contains("whole cells"), "{ran:?}");
}

#[test]
fn no_path_is_written_into_a_so_long_map_unasked() {
    let map = "1111111\n1P0C0E1\n1111111\n";
    let folder = Folder::with(&[("a.ber", map), ("answer.txt", &map.replace('0', "+"))]);
    assert_eq!(folder.maze("solve a.ber").out, folder.read("answer.txt"));
    assert_eq!(folder.maze("verify a.ber answer.txt").status, 0);
    assert_eq!(
        (folder.maze("solve --write a.ber").status, folder.read("a.ber").as_str()),
        (2, map)
    );
    assert_eq!(maze("solve", map.replacen("111", "110", 1)).status, 1);
}

#[test]
fn a_drawn_path_that_is_longer_or_misses_an_item_is_wrong() {
    let level = "#######\n#S.$.E#\n#.....#\n#..$..#\n#######\n";
    let folder = Folder::with(&[("a.maze", level), ("maze.toml", "collect = '$'")]);
    for (rows, message) in [
        ("#S+$+E#\n#..+..#\n#..$..#", "correct"),
        ("#S+$+E#\n#.....#\n#..$..#", "does not finish the level, at row 4, column 4"),
        ("#S+$.E#\n#+...+#\n#++$++#", "has a length of 12, and the best is 8"),
    ] {
        folder.write("answer.txt", format!("#######\n{rows}\n#######\n"));
        let ran = folder.maze("verify a.maze answer.txt");
        assert!(ran.out.contains(message), "{ran:?}");
    }
}

#[test]
fn scenarios_are_judged_one_by_one() {
    let folder = Folder::with(&[("a.map", MAP)]);
    for (scenario, status, message) in [
        ("0\tmy map\t3\t2\t0\t1\t2\t1\t4", 0, "1 scenario"),
        ("0\ta\t3\t2\t0\t1\t2\t1\t2.82843", 1, "the best is 4.0"),
        ("0\ta\t3\t2\t1\t1\t2\t1\t1", 1, "the start at x 1, y 1 is a wall"),
        ("0\ta\t9\t2\t0\t1\t2\t1\t4", 1, "for a map of 2×9"),
        ("0 a 3 2", 1, "a scenario is"),
        ("", 1, "no scenario"),
    ] {
        folder.write("a.scen", format!("version 1\n{scenario}\n"));
        let ran = folder.maze("verify a.map a.scen");
        assert!(ran.status == status && ran.out.contains(message), "{ran:?}");
    }
}

#[test]
fn letters_that_do_not_pair_up_offer_the_keys_dialect() {
    let answer = maze("solve --format json", "#######\n#@..a.#\n#.b...#\n#######\n").json();
    assert_eq!(answer[0]["alternatives"][0], json!(["--dialect", "keys"]));
}

#[test]
fn a_tile_stays_text_in_a_picture() {
    let folder = Folder::with(&[("a.maze", "#######\n#S.<.E#\n#######\n")]);
    folder.maze("render --collect < a.maze -o a.svg");
    assert!(folder.read("a.svg").contains(">&lt;</text>"));
}

#[test]
fn public_levels_get_their_authors_answers() {
    let Some(wild) = shared("wild") else { return };
    let mut judged = 0;
    for row in std::fs::read_to_string(wild.join("ANSWERS.tsv")).unwrap().lines() {
        let [name, expected, flags, ..] = Vec::from_iter(row.split('\t'))[..] else { continue };
        let file = wild.join(name).display().to_string();
        let run = |arguments: &[&str]| {
            crate::common::run(
                std::process::Command::new(crate::common::MAZE)
                    .args(arguments)
                    .args(flags.split_whitespace()),
                "",
            )
        };
        match (name.split('/').next().unwrap(), expected) {
            ("moving-ai", "scenarios") => {
                assert_eq!(run(&["verify", &file, &format!("{file}.scen")]).status, 0)
            }
            ("so-long", "invalid") => assert_eq!(run(&["check", &file]).status, 1, "{name}"),
            ("so-long" | "keys", _) => {
                assert_eq!(
                    format!(
                        "steps={}",
                        run(&["solve", "--format", "json", &file]).json()[0]["steps"]
                    ),
                    expected
                );
                assert_eq!(run(&["check", &file]).status, 0, "{name}");
            }
            _ => continue,
        }
        judged += 1;
    }
    assert!(judged >= 14);
}
