use serde_json::{Value, json};

use crate::client::Client;
use crate::text::{position, range};

const LATTICE: &str = "+---+---+\n| S   G |\n+   +---+\n|       |\n+---+---+\n";

/// Types in draw mode, with `<` for Backspace and `>` for Delete.
fn draw(text: &str, at: (usize, usize), keys: &str) -> String {
    let (mut client, mut cursor) = (Client::editing(text), position(at));
    for key in keys.chars() {
        let key = match key {
            '<' => json!("backspace"),
            '>' => json!("delete"),
            '\n' => json!("enter"),
            symbol => json!({ "symbol": symbol }),
        };
        let mut typed = client.ask("maze/typeOver", json!({ "cursors": [cursor], "key": key }));
        client.apply(&typed["edits"]);
        cursor = typed["cursors"][0].take();
    }
    client.text.clone()
}

#[test]
fn typing_replaces_cells_and_never_shifts_a_row() {
    assert_eq!(draw("* ***\n*   *\n*** *\n", (1, 2), "*****\n>"), "* ***\n* ***\n ** *\n");
    assert_eq!(draw("* ***\n*   *\n*** *\n", (0, 4), "<<<<<<"), "    *\n*   *\n*** *\n");
    assert_eq!(draw("[[1, 1, 1],\n [1, 1, 1]]", (0, 2), "1,0 0\n00<"), "[[1, 0, 0],\n [0, 1, 1]]");
    assert_eq!(draw(LATTICE, (2, 0), "x-x "), LATTICE.replace("+   +---+", "+---+   +"));
    assert_eq!(draw(LATTICE, (3, 2), "-|G"), LATTICE.replace("|       |", "|   | G |"));
}

#[test]
fn outside_a_finished_row_a_key_is_left_to_the_editor() {
    let mut client = Client::editing("Title\n* ***\n*  \n");
    for at in [(0, 2), (2, 3), (3, 0)] {
        assert_eq!(
            client.ask(
                "maze/typeOver",
                json!({ "cursors": [position(at)], "key": { "symbol": "*" } })
            ),
            Value::Null
        );
    }
}

#[test]
fn toggling_spares_markers_posts_and_separators() {
    for (before, selections, after) in [
        ("#####\n#S.E#\n#...#\n", vec![range((1, 0), (2, 2))], "#####\n#S#E#\n##..#\n"),
        (
            "1, 0, 0\n1, 0, 1\n",
            vec![range((0, 3), (0, 3)), range((1, 2), (1, 2)), range((0, 3), (0, 4))],
            "1, 1, 0\n1, 1, 1\n",
        ),
        (
            LATTICE,
            vec![range((1, 1), (2, 3))],
            "+---+---+\n| S | G |\n+---+---+\n|       |\n+---+---+\n",
        ),
    ] {
        let mut client = Client::editing(before);
        let toggled = client.ask("maze/toggleWalls", json!({ "selections": selections }));
        client.apply(&toggled["edits"]);
        assert_eq!(client.text, after);
    }
}

#[test]
fn a_path_comes_as_edits_or_as_the_reason_why_not() {
    let mut client = Client::editing("* ***\n*   *\n*** *\n");
    let ask = |clear| json!({ "position": { "line": 1, "character": 0 }, "clear": clear });
    let refused = client.ask("maze/pathEdits", ask(true));
    assert_eq!(refused["notice"], "This maze has no path drawn.");
    for (clear, after) in [(false, "*+***\n*+++*\n***+*\n"), (true, "* ***\n*   *\n*** *\n")] {
        let answer = client.ask("maze/pathEdits", ask(clear));
        client.apply(&answer["edits"]);
        assert_eq!(client.text, after);
    }
}

#[test]
fn a_row_that_loses_its_last_wall_stays_a_row() {
    for row in ["    #", "     #  "] {
        let mut client = Client::editing(&format!("######\n#S#  #\n{row}\n#   E#\n######\n"));
        let wall = (2, row.find('#').unwrap());
        let toggled = client.ask("maze/toggleWalls", json!({ "selections": [range(wall, wall)] }));
        client.apply(&toggled["edits"]);
        assert_eq!(client.text, "######\n#S#  #\n      \n#   E#\n######\n");
        assert_eq!(client.lens(0)["title"], "grid 5×6 · 5 steps · Insert path");
    }
}

#[test]
fn a_stroke_changes_only_the_cells_that_can_be_walls() {
    for (before, wall, after) in [
        (LATTICE, true, "+---+---+\n| S | G |\n+---+---+\n|       |\n+---+---+\n"),
        ("#####\n#S  E\n#\n#####\n", true, "#####\n#S# E\n###\n#####\n"),
        ("* ***\n*** *\n*** *\n", false, "* ***\n*   *\n*   *\n"),
        (crate::common::DEMOLITION, true, crate::common::DEMOLITION),
    ] {
        let mut client = Client::editing(before);
        let cells = json!([[2, 2], [1, 1], [1, 2], [2, 1], [1, 2], [99, 99]]);
        let stroke = client.ask("maze/stroke", json!({ "maze": 0, "cells": cells, "wall": wall }));
        client.apply(&stroke["edits"]);
        assert_eq!(client.text, after);
    }
}

#[test]
fn a_key_fills_or_opens_a_whole_selection() {
    let room = "#######\n#S.#..#\n#.#..E#\n#######\n";
    for (key, row) in [(json!({ "symbol": "#" }), "#S#####"), (json!("backspace"), "#S....#")] {
        let mut client = Client::editing(room);
        let typed =
            json!({ "anchors": [position((1, 6))], "cursors": [position((1, 2))], "key": key });
        let typed = client.ask("maze/typeOver", typed);
        client.apply(&typed["edits"]);
        assert_eq!(client.text, room.replace("#S.#..#", row));
    }
}

#[test]
fn an_edge_that_is_opened_whole_stays_in_its_maze() {
    let room = "#######\n#     #\n# S E #\n#     #\n#######\n";
    let top = Vec::from_iter((0..7).map(|column| (0, column)));
    let right = Vec::from_iter((0..5).map(|row| (row, 6)));
    let left = Vec::from_iter((0..5).map(|row| (row, 0)));
    for cells in [top, right, left] {
        let mut client = Client::editing(room);
        for wall in [false, true] {
            let stroke =
                client.ask("maze/stroke", json!({ "maze": 0, "cells": cells, "wall": wall }));
            client.apply(&stroke["edits"]);
            assert_eq!(client.text == room, wall, "{}", client.text);
            assert!(
                client.lens(0)["title"].as_str().unwrap().starts_with("grid 5×7"),
                "{}",
                client.text
            );
        }
    }
}
