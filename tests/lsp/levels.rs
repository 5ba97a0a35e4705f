use serde_json::json;

use crate::client::Client;
use crate::text::{everything, position, range};

const LEVEL: &str =
    "# maze: collect=$ door=k=D portal=T\n#########\n#S.k.D.T#\n#########\n#T.$...E#\n#########\n";

#[test]
fn hovers_hints_and_definitions_explain_the_tiles() {
    let mut client = Client::editing(LEVEL);
    let hover = client.ask("textDocument/hover", json!({ "position": position((2, 3)) }));
    assert_eq!(
        hover["contents"]["value"],
        "**Key, row 2, column 4**\n\nIt opens the door at row 2, column 6\n\nStop 1 of 2, after 2 steps"
    );
    let hints = client.ask("textDocument/inlayHint", json!({ "range": everything() }));
    let labels = Vec::from_iter(
        hints.as_array().unwrap().iter().map(|hint| hint["label"].as_str().unwrap()),
    );
    assert_eq!(labels, ["entrance · insert path", "stop 1 k", "exit · 13 steps", "stop 2 $"]);
    for (from, (line, column)) in [((2, 5), (2, 3)), ((2, 7), (4, 1))] {
        let found = client.ask("textDocument/definition", json!({ "position": position(from) }));
        assert_eq!(
            found,
            json!([{ "uri": client.uri, "range": range((line, column), (line, column + 1)) }])
        );
    }
}

#[test]
fn a_brush_replaces_tiles_and_spares_ends() {
    for (brush, row) in [
        (json!({ "tile": "$" }), "#S$$.D.T#"),
        (json!("floor"), "#S...D.T#"),
        (json!({ "tile": "?" }), "#S.k.D.T#"),
    ] {
        let mut client = Client::editing(LEVEL);
        let stroke = client.ask(
            "maze/stroke",
            json!({ "maze": 0, "cells": [[1, 1], [1, 2], [1, 3]], "wall": true, "brush": brush }),
        );
        client.apply(&stroke["edits"]);
        assert_eq!(client.text, LEVEL.replace("#S.k.D.T#", row));
    }
}

#[test]
fn an_end_moves_to_plain_floor_only() {
    for (to, row) in [([1, 4], "#..kSD.T#"), ([1, 3], "#S.k.D.T#"), ([0, 0], "#S.k.D.T#")] {
        let mut client = Client::editing(LEVEL);
        let moved = client.ask("maze/moveEnd", json!({ "maze": 0, "from": [1, 1], "to": to }));
        client.apply(&moved["edits"]);
        assert_eq!(client.text, LEVEL.replace("#S.k.D.T#", row));
        assert_eq!(moved["notice"].is_string(), client.text == LEVEL);
    }
}
