use crate::common::{DEMOLITION, Folder, SMALL, SMALL_SOLVED, maze};

#[test]
fn a_turn_is_clockwise_and_a_mirror_swaps_left_and_right() {
    let level = "WWWWW\nWS..W\nWWWEW\n";
    assert_eq!(maze("convert - --wall W --mirror", level).out.lines().nth_back(1), Some("W..SW"));
    let turned = maze("convert - --rotate 90", level.replace('W', "#")).out;
    assert_eq!(turned, "###\n#S#\n#.#\nE.#\n###\n");
}

#[test]
fn a_drawn_path_is_kept() {
    let there = maze("convert - --to grid", SMALL_SOLVED).out;
    assert_eq!(maze("convert - --to labyrinth", there).out, SMALL_SOLVED);
}

#[test]
fn what_the_target_cannot_hold_is_named_and_nothing_is_written() {
    let keys = "#########\n#b.A.@.a#\n#########\n";
    for (text, flags, reason) in [
        (keys, "--to labyrinth", "cannot hold the key 'b' at row 2, column 2"),
        (keys, "--to lattice", "cannot hold the key 'b' at row 2, column 2"),
        (DEMOLITION, "--to grid", "a wall with a cost"),
        (SMALL, "--to matrix", "cannot hold these ends"),
        (SMALL, "--rotate 90", "cannot hold these ends"),
        ("######\n#S  E#\n######\n", "--to hex", "both sides must be odd"),
    ] {
        let folder = Folder::with(&[("a.maze", text), ("out", "mine")]);
        let ran = folder.maze(&format!("convert a.maze {flags} --output out"));
        assert!(ran.status == 2 && ran.err.contains(reason), "{ran:?}");
        assert_eq!(folder.read("out"), "mine");
    }
}

#[test]
fn a_file_is_not_replaced_by_its_own_conversion() {
    let text = format!("{SMALL}\nA note that must stay.\n");
    let folder = Folder::with(&[("a.maze", &text)]);
    assert_eq!(folder.maze("convert a.maze --mirror --output ./a.maze").status, 2);
    assert_eq!(folder.read("a.maze"), text);
}
