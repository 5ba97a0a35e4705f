//! Nothing here is timed: the benchmark shows the times. Anything quadratic would never end.

#[cfg(target_os = "linux")]
use crate::common::Folder;
use crate::common::maze;

#[test]
#[cfg(target_os = "linux")]
fn input_past_a_limit_is_refused_under_a_memory_cap() {
    let folder = Folder::with(&[
        ("size.in", "100000 100000"),
        ("total.in", &"5000 5000\n2 2\n0\n".repeat(9)),
        ("count.in", "2 2\n2 2\n9000000000000000000\n"),
    ]);
    folder.write("padded.maze", format!("{}#\n{}", "#.".repeat(15_000), "#.#\n".repeat(30_000)));
    let padded_level =
        format!("# maze: collect=$\n#S{}$E#\n{}", ".".repeat(13_995), "#.#\n".repeat(14_000));
    folder.write("plain.maze", padded_level.split_once('\n').unwrap().1.replace('$', "."));
    folder.write("level.maze", padded_level);
    folder.write("lines.maze", "*\n\n".repeat(4_000_000));
    std::fs::File::create(folder.path("huge.maze")).unwrap().set_len(300 << 20).unwrap();
    for (command, code) in [
        ("maze solve size.in", "too-large"),
        ("maze solve total.in", "too-large"),
        ("maze solve padded.maze", "too-large"),
        ("maze solve plain.maze", "too-large"),
        ("maze solve level.maze", "too-large"),
        ("maze solve lines.maze", "too-large"),
        ("maze solve huge.maze", "too-large"),
        ("yes '* *' | maze solve", "too-large"),
        ("maze solve count.in", "bad-size"),
        ("maze new --size 100001x100001", "too-large"),
        ("maze new --count 999999999999", "too-large"),
    ] {
        let ran = folder.shell(&format!("ulimit -v 1048576; {command}"));
        assert!(ran.status == 2 && ran.err.contains(code), "{command}: {ran:?}");
    }
}

#[test]
fn extreme_shapes_below_the_limits_are_answered() {
    let strays = format!(
        "* {0}\n{1}* {0}\n",
        "*".repeat(998),
        format!("*{}*\n", "?!&$:=~".repeat(143).split_at(998).0).repeat(1000)
    );
    for (text, status, mazes) in [
        ("* ".repeat(25_000_000), 2, 1),
        ("*\n".repeat(1_000_000), 1, 1),
        ("* *\n* *\n* *\n\n".repeat(100_000), 0, 100_000),
        ("#S#\n#E#\n\n".repeat(100_000), 0, 100_000),
        ("2 2 9 9 0 ".repeat(100_000), 1, 100_000),
        ("[1,0],".repeat(200_000), 1, 1),
        ("#  #\n\n".repeat(200_000), 0, 1),
        (strays, 2, 1),
    ] {
        let ran = maze("solve --format json", &text);
        assert_eq!((ran.status, ran.out.lines().count()), (status, mazes), "{}", &text[..20]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn solving_and_checking_hold_one_maze_at_a_time() {
    // Each of these problems takes 45 MB, and all the small mazes together would take 300 MB.
    let folder = Folder::with(&[
        ("large.in", &"3000 3000\n1 2\n0\n".repeat(20)),
        ("many.maze", &"* ***\n*   *\n*** *\n\n".repeat(200_000)),
    ]);
    for command in ["solve large.in", "solve many.maze", "check large.in many.maze"] {
        let ran = folder
            .shell(&format!("ulimit -d 300000; RAYON_NUM_THREADS=1 maze {command} > /dev/null"));
        assert_eq!(ran.status, 0, "{command}: {ran:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn drawing_and_converting_do_not_hold_all_mazes() {
    // Each cap is too low for all the mazes of its file together.
    let folder = Folder::with(&[
        ("large.in", &"3000 3000\n1 2\n0\n".repeat(20)),
        ("many.maze", &"* ***\n*   *\n*** *\n\n".repeat(60_000)),
    ]);
    let drawn = folder.shell("ulimit -d 300000; maze render large.in --output large.svg");
    assert!(drawn.status == 0 && folder.path("large-20.svg").exists(), "{drawn:?}");
    let converted = folder.shell("ulimit -d 50000; maze convert many.maze --to grid");
    assert_eq!((converted.status, converted.out.matches("Maze ").count()), (0, 60_000));
}

#[test]
#[cfg(target_os = "linux")]
fn a_set_too_large_to_hold_is_judged_one_maze_at_a_time() {
    let right = "*+***\n*+++*\n***+*\n\n";
    let folder = Folder::with(&[
        ("large.in", &"3000 3000\n1 2\n0\n".repeat(20)),
        ("right.sol", &"0\n\n".repeat(20)),
        ("wrong.sol", &("0\n\n".repeat(18) + "-1\n\n0\n")),
        ("many.maze", &"* ***\n*   *\n*** *\n\n".repeat(60_000)),
        ("right.out", &right.repeat(60_000)),
        ("wrong.out", &(right.repeat(59_999) + "no path\n")),
    ]);
    for (command, faulty) in [
        ("ulimit -d 300000; maze verify large.in right.sol wrong.sol", 19),
        ("ulimit -d 70000; maze verify many.maze right.out wrong.out", 60_000),
    ] {
        let ran = folder.shell(command);
        let rows = Vec::from_iter(ran.out.lines());
        assert!(ran.status == 1 && rows[0].contains("correct"), "{ran:?}");
        assert!(rows[1].contains(&format!("maze {faulty}: there is a")), "{ran:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_set_too_large_for_a_pdf_is_refused() {
    let folder = Folder::with(&[
        ("large.in", &"3000 3000\n1 2\n0\n".repeat(20)),
        ("many.maze", &"* ***\n*   *\n*** *\n\n".repeat(10_001)),
    ]);
    for file in ["large.in", "many.maze"] {
        let ran = folder.shell(&format!("ulimit -d 300000; maze render {file} --output set.pdf"));
        assert_eq!((ran.status, ran.err.matches("a PDF holds at most").count()), (2, 1), "{ran:?}");
        assert!(!folder.path("set.pdf").exists());
    }
}

#[test]
fn a_range_of_steps_that_cannot_be_met_is_given_up_soon() {
    let ran = maze("new --size 5x4001 --algorithm wilson --min-steps 999999 --seed 1", "");
    assert!(ran.status == 2 && ran.err.contains("in 3 tries"), "{ran:?}");
}

#[test]
fn a_level_of_very_many_portals_and_items_gets_a_legal_route() {
    let repeats = 100_000;
    let level = format!(
        "# maze: collect=$ portal=T\n{0}\n#S{1}E#\n{0}\n",
        "#".repeat(4 * repeats + 4),
        "T#T$".repeat(repeats)
    );
    let solved = maze("solve --format json", &level).json().remove(0);
    let row = level.lines().nth(2).unwrap().as_bytes();
    let columns = Vec::from_iter(
        solved["path"]
            .as_array()
            .unwrap()
            .iter()
            .map(|cell| cell[1].as_u64().unwrap() as usize - 1),
    );
    let is_a_move = |pair: &[usize]| {
        row[pair[1]] != b'#'
            && (pair[0].abs_diff(pair[1]) == 1 || [row[pair[0]], row[pair[1]]] == *b"TT")
    };
    assert!(columns.windows(2).all(is_a_move));
    let items: std::collections::HashSet<_> =
        columns.iter().filter(|&&column| row[column] == b'$').collect();
    assert_eq!(
        (row[columns[0]], items.len(), row[columns[columns.len() - 1]]),
        (b'S', repeats, b'E')
    );
}

#[test]
#[cfg(target_os = "linux")]
fn huge_problems_with_few_walls_take_little_memory() {
    let problem = "14142 14142\n14142 14142\n2\n14141 14142 7\n14142 14141 9\n";
    let answer = "7\n1\n14141 14142 7\n";
    let folder = Folder::with(&[
        ("five.in", &problem.repeat(5)),
        ("right.sol", &answer.repeat(5)),
        ("white.sol", &(answer.repeat(4) + "7\n1\n7000 7001 7\n")),
    ]);
    let run = |command: &str| folder.shell(&format!("ulimit -d 50000; maze {command}"));
    assert_eq!(run("solve five.in").out, [answer; 5].join("\n"));
    assert_eq!(run("verify five.in right.sol").status, 0);
    let wrong = run("verify five.in white.sol");
    assert!((wrong.out + &wrong.err).contains("cell (7000, 7001) is white"));
    for command in [
        "render five.in --output a.svg",
        "render five.in --output a.pdf",
        "convert five.in --mirror",
    ] {
        let ran = run(command);
        assert!(ran.status == 2 && ran.err.contains("too-large"), "{command}: {ran:?}");
    }
}

#[test]
fn the_levels_of_a_file_share_a_budget_and_the_first_keep_all_of_it() {
    let rows = "#$.$.$.$.$#\n#.........#\n".repeat(3);
    let level = format!("# maze: collect=$\n###########\n#S.......E#\n{rows}###########\n\n");
    let answers = maze("solve --format json", level.repeat(600)).json();
    assert!(answers.iter().all(|answer| answer["solved"] == true));
    assert_eq!([0, 7, 599].map(|index| answers[index]["optimal"] == true), [true, true, false]);
}

#[test]
fn a_level_with_ice_has_a_route_for_many_items_and_is_not_proven_for_too_many() {
    for (items, status) in [(1_500, 0), (50_000, 2)] {
        let (wall, floor) = ("#".repeat(items + 5), ".".repeat(items + 3));
        let level = format!(
            "{wall}\n#S{}~E#\n#{floor}#\n#{}...#\n{wall}\n",
            ".".repeat(items),
            "$".repeat(items)
        );
        let ran = maze("solve --collect $ --ice ~", &level);
        assert_eq!((ran.status, ran.err.contains("not proven")), (status, true), "{}", ran.err);
    }
}

#[test]
fn a_level_of_very_many_rooms_with_starts_or_of_very_many_keys_is_answered() {
    let level = |middle: &str| {
        let wall = "#".repeat(middle.len());
        format!("{wall}\n{middle}\n{wall}\n")
    };
    let rooms = level(&format!("#{}E#", "S$#".repeat(200_000)));
    assert_eq!(maze("solve --wall # --start S --goal E --collect $", &rooms).status, 1);
    let (wall, floor) = ("#".repeat(40_004), ".".repeat(40_000));
    let keys = format!("{wall}\n#S{floor}E#\n#.{}.#\n{wall}\n", "k#".repeat(20_000));
    assert_eq!(
        maze("solve --door k=K --spent-keys k --format json", &keys).json()[0]["steps"],
        40_001
    );
}

#[test]
fn long_runs_of_labels_words_or_open_brackets_are_read() {
    let labelled = format!("#######\n#S...E#\n{}#######\n", "#.....#<\n".repeat(300_000));
    assert_eq!(maze("solve --format json", &labelled).json()[0]["steps"], 4);
    let [wall, floor] = ["rock ", "ro "].map(|cell| cell.repeat(12_000));
    let words = format!("{wall}rock rock\nrock {floor}rock\n{wall}rock rock\n");
    assert_eq!(maze("solve --format json --dialect grid", &words).json()[0]["columns"], 12_002);
    let unclosed = r#"{"a": "#.repeat(300_000);
    assert!(maze("solve --stdin-filename a.json", &unclosed).err.contains("not-a-maze"));
}
