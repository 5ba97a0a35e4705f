use serde_json::json;

use crate::client::Client;
use crate::common::{DEMOLITION, Folder, maze};
use crate::text::{everything, number, position, range};

#[test]
fn lenses_hints_and_hovers_make_the_numbers_readable() {
    let mut client = Client::editing(&format!("{DEMOLITION}\n2 2\n9 9\n0\n"));
    assert_eq!(client.lens(0)["title"], "demolition 3×5 · cost 4 · 1 wall");
    assert_eq!(client.lens(1)["title"], "demolition 2×2 · no route");
    let hints = client.ask("textDocument/inlayHint", json!({ "range": everything() }));
    assert_eq!(
        hints,
        json!([{ "position": position((4, 5)), "label": "demolish 1 of 1", "paddingLeft": true }])
    );
    let mut hover = |line: usize| {
        client.ask("textDocument/hover", json!({ "position": position((line, 2)) }))["contents"]["value"].take()
    };
    assert_eq!(
        hover(4),
        "**Grey cell, row 2, column 3**\n\nCost 4 · it can be crossed horizontally\n\nWall 1 of 1 on the cheapest route"
    );
    assert_eq!(hover(5), "**Black cell, row 3, column 3**\n\nSolid: it cannot be crossed");
}

#[test]
fn every_wall_of_a_long_list_gets_its_hint_in_any_window() {
    let text = maze("new --dialect demolition --size 151x151 --seed 1", "").out;
    let walls = maze("solve --format json", &text).json()[0]["walls"].take();
    let mut client = Client::editing(&text);
    let lines: Vec<&str> = text.lines().collect();
    let mut hinted = Vec::new();
    for first in (0..lines.len()).step_by(700) {
        for hint in client
            .ask("textDocument/inlayHint", json!({ "range": range((first, 0), (first + 699, 0)) }))
            .as_array()
            .unwrap()
        {
            let turn: usize =
                hint["label"].as_str().unwrap().split(' ').nth(1).unwrap().parse().unwrap();
            hinted.push((
                turn,
                lines[number(&hint["position"]["line"])]
                    .split(' ')
                    .map(|word| word.parse().unwrap())
                    .collect::<Vec<i64>>(),
            ));
        }
    }
    hinted.sort();
    assert_eq!(json!(hinted.into_iter().map(|(_, wall)| wall).collect::<Vec<_>>()), walls);
}

#[test]
fn the_solution_file_is_replaced_only_with_consent() {
    let folder = Folder::with(&[("a.in", DEMOLITION)]);
    let mut client = Client::new().editing_file(&folder.path("a.in"));
    let command = client.actions(everything(), "refactor")[0]["command"].take();
    client.result("workspace/executeCommand", command.clone());
    assert_eq!(client.next("window/showMessage")["params"]["message"], "Wrote a.sol.");
    assert_eq!(folder.read("a.sol"), "4\n1\n2 3 4\n");

    client.overwrite((3, 4), "2");
    for choice in [json!(null), json!({ "title": "Keep" }), json!({ "title": "Replace" })] {
        client.result("workspace/executeCommand", command.clone());
        let question = client.next("window/showMessageRequest");
        assert_eq!(folder.read("a.sol"), "4\n1\n2 3 4\n");
        client.send(json!({ "id": question["id"], "result": choice }));
    }
    client.next("window/showMessage");
    assert_eq!(folder.read("a.sol"), "2\n1\n1 3 2\n");
}

#[test]
fn an_edit_made_while_the_question_is_open_is_in_the_answer() {
    let folder = Folder::with(&[("a.in", DEMOLITION), ("a.sol", "0\n")]);
    // Eglot answers questions, though it names no capability for them.
    let mut client = Client::with(json!({})).editing_file(&folder.path("a.in"));
    let lens = client.lens(0);
    client.result("workspace/executeCommand", lens);
    let question = client.next("window/showMessageRequest");
    client.overwrite((3, 4), "2");
    client.send(json!({ "id": question["id"], "result": { "title": "Replace" } }));
    client.next("window/showMessage");
    assert_eq!(folder.read("a.sol"), "2\n1\n1 3 2\n");
}
