use serde_json::{Value, json};

use crate::client::Client;
use crate::common::{BLOCKED, SMALL};
use crate::text::{everything, number, position, range};

fn hover(client: &mut Client, at: (usize, usize)) -> String {
    client.ask("textDocument/hover", json!({ "position": position(at) }))["contents"]["value"]
        .as_str()
        .unwrap_or("nothing")
        .replace("\n\n", " / ")
}

/// The tokens of `range` as a picture, with the first letter of each token's type.
fn token_picture(client: &mut Client, range: Value) -> Vec<String> {
    let data =
        client.ask("textDocument/semanticTokens/range", json!({ "range": range }))["data"].take();
    let (mut rows, mut start) = (vec![String::new()], 0);
    for token in data.as_array().unwrap().chunks(5) {
        start = number(&token[1]) + if token[0] == 0 { start } else { 0 };
        rows.extend(vec![String::new(); number(&token[0])]);
        let name = client.offered["semanticTokensProvider"]["legend"]["tokenTypes"]
            [number(&token[3])]
        .as_str()
        .unwrap();
        let row = rows.last_mut().unwrap();
        *row = format!("{row:start$}{}", name[..1].repeat(number(&token[2])));
    }
    rows
}

#[test]
fn hovers_give_distances_detours_and_shortcuts() {
    let mut client = Client::editing(SMALL);
    assert_eq!(
        hover(&mut client, (3, 2)),
        "**Floor, row 4, column 3** / 6 steps from the entrance · 4 steps to the exit / On the shortest path"
    );
    assert!(hover(&mut client, (1, 5)).ends_with("Off the path: a detour of 4 steps"));
    assert_eq!(
        hover(&mut client, (2, 3)),
        "**Wall, row 3, column 4** / Without it the path would be 4 steps shorter"
    );
    assert!(hover(&mut client, (2, 6)).ends_with("no shorter"));
    assert!(hover(&mut client, (2, 0)).ends_with("outer wall"));
    assert!(hover(&mut client, (0, 3)).ends_with(
        "size: 5×9 · steps: 10 · turns: 4 · dead ends: 2 · junctions: 2 · loops: 0 · unique: yes"
    ));
    assert_eq!(hover(&mut client, (0, 9)), "nothing");

    client.open(BLOCKED);
    assert!(hover(&mut client, (1, 2)).ends_with("a path of 4 steps"));
    assert!(
        hover(&mut client, (1, 3)).ends_with("Not reached from the entrance · 1 step to the exit")
    );
}

#[test]
fn a_lattice_is_explained_in_cells() {
    let mut client = Client::editing("+---+---+\n| S | G |\n+   +   +\n|       |\n+---+---+\n");
    assert!(hover(&mut client, (3, 7)).starts_with(
        "**Floor, row 2, column 2** / 2 steps from the entrance · 1 step to the exit"
    ));
    assert_eq!(
        hover(&mut client, (1, 4)),
        "**Wall, right of row 1, column 1** / Without it the path would be 2 steps shorter"
    );
}

#[test]
fn a_title_stays_text_in_a_hover() {
    let mut client = Client::editing(&format!(
        "![Look](https://example.com) `at` <b>this</b> \u{1b}[31m now\n{SMALL}"
    ));
    assert!(
        hover(&mut client, (1, 3))
            .ends_with(" / `` ![Look](https://example.com) `at` <b>this</b> ␛[31m now ``")
    );
}

#[test]
fn tokens_show_the_path_or_the_blockage_on_the_rows_asked_for() {
    let mut client = Client::editing(SMALL);
    assert_eq!(
        token_picture(&mut client, everything()),
        ["wwwewwwww", "wppp  w w", "wpwwwww w", "wppppp  w", "wwwwwewww"]
    );
    assert_eq!(token_picture(&mut client, range((1, 0), (2, 0))), ["", "wppp  w w"]);
    client.open(BLOCKED);
    assert_eq!(token_picture(&mut client, everything()), ["wewww", "wrb w", "wwwew"]);
    assert_eq!(
        client.ask("maze/highlights", json!({ "range": range((1, 0), (1, 0)), "livePath": true }))
            ["stretches"],
        json!([[1, 0, "13401"]])
    );

    client.notify(
        "workspace/didChangeConfiguration",
        json!({ "settings": { "maze": { "livePath": false } } }),
    );
    assert_eq!(token_picture(&mut client, everything()), ["wewww", "w w w", "wwwew"]);
}

#[test]
fn the_outline_lists_the_mazes() {
    let mut client = Client::editing(&format!("# Easy\n{SMALL}\n{BLOCKED}"));
    let symbols = client.ask("textDocument/documentSymbol", json!({}));
    let listed: Vec<_> = symbols
        .as_array()
        .unwrap()
        .iter()
        .map(|symbol| json!([symbol["name"], symbol["detail"]]))
        .collect();
    assert_eq!(
        listed,
        [
            json!(["Easy", "labyrinth 5×9 · 10 steps"]),
            json!(["Maze 2", "labyrinth 3×5 · no route"])
        ]
    );
}

#[test]
fn with_the_live_path_off_a_hover_does_not_give_the_route_away() {
    let options = json!({ "maze": { "livePath": false } });
    let mut client =
        Client::initialized_with(json!({ "capabilities": {}, "initializationOptions": options }));
    client.open(SMALL);
    for (at, expected) in [((1, 5), "row 2, column 6"), ((2, 3), "row 3, column 4")] {
        let hover = client.ask("textDocument/hover", json!({ "position": position(at) }))["contents"]["value"].take();
        let hover = hover.as_str().unwrap().to_lowercase();
        assert!(
            hover.contains(expected) && !hover.contains("step") && !hover.contains("path"),
            "{hover}"
        );
    }
}
