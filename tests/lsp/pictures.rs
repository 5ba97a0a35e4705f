use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::client::Client;
use crate::common::{BLOCKED, DEMOLITION, Folder, SMALL, maze};
use crate::text::{position, range};

fn bytes(field: &Value) -> Vec<u8> {
    BASE64_STANDARD.decode(field.as_str().unwrap()).unwrap()
}

#[test]
fn the_preview_shows_the_maze_at_the_cursor() {
    let mut client = Client::editing(&format!("{SMALL}\nShut\n{BLOCKED}"));
    let picture = client.ask(
        "maze/preview",
        json!({ "position": position((6, 0)), "livePath": true, "heatMap": true }),
    );
    assert_eq!((&picture["maze"], &picture["title"]), (&json!(1), &json!("Shut")));
    assert_eq!(bytes(&picture["tints"]), [1, 5, 1, 1, 1, 1, 3, 4, 0, 1, 1, 1, 1, 9, 1]);
    assert_eq!(bytes(&picture["heat"])[..9], [0, 10, 0, 0, 0, 0, 255, 0, 0]);
    assert_eq!(
        client.ask("maze/cellAt", json!({ "position": position((8, 3)) })),
        json!({ "maze": 1, "cell": [1, 3] })
    );
    assert_eq!(
        client.ask("maze/rangeOf", json!({ "maze": 1, "cell": [1, 3] })),
        range((8, 3), (8, 4))
    );
}

#[test]
fn the_preview_is_sent_what_changed() {
    let text = maze("new --size 61x61 --seed 3", "").out;
    let mut client = Client::editing(&text);
    let preview = |client: &mut Client, since: &Value| {
        let params = json!({ "position": position((0, 0)), "livePath": true, "heatMap": false, "since": since });
        client.ask("maze/preview", params)
    };
    let mut whole = preview(&mut client, &Value::Null);
    for turn in 0..40 {
        let (row, column) = (1 + turn * 7 % 59, 1 + turn * 23 % 59);
        let is_wall = text.as_bytes()[row * 62 + column] == b'*';
        client.overwrite((row, column), if is_wall { " " } else { "*" });
        let change = preview(&mut client, &whole["serial"]);
        assert_eq!(change["tints"], Value::Null);
        let mut tints = bytes(&whole["tints"]);
        for repaint in change["repaints"].as_array().unwrap() {
            let (first, mask) = (repaint[1].as_u64().unwrap() as usize, bytes(&repaint[2]));
            for bit in (0..8 * mask.len()).filter(|bit| mask[bit / 8] >> (bit % 8) & 1 == 1) {
                tints[first + bit] = repaint[0].as_u64().unwrap() as u8;
            }
        }
        // That serial is no longer the last, so the answer is whole.
        whole = preview(&mut client, &whole["serial"]);
        assert_eq!(tints, bytes(&whole["tints"]), "turn {turn}");
    }
}

#[test]
fn a_demolition_grid_comes_with_its_costs() {
    let mut client = Client::editing(DEMOLITION);
    let picture = client.ask(
        "maze/preview",
        json!({ "position": position((0, 0)), "livePath": true, "heatMap": false }),
    );
    assert_eq!(
        bytes(&picture["costs"]).into_iter().step_by(4).collect::<Vec<_>>(),
        [0, 0, 7, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0]
    );
    assert_eq!((&picture["paintable"], bytes(&picture["tints"])[7]), (&json!(false), 8));
    assert_eq!(
        client.ask("maze/rangeOf", json!({ "maze": 0, "cell": [1, 2] })),
        range((4, 0), (4, 5))
    );
    assert_eq!(client.ask("maze/rangeOf", json!({ "maze": 0, "cell": [1, 1] })), Value::Null);
}

#[test]
fn new_and_export_give_what_the_command_line_gives() {
    let mut client = Client::new();
    let made = client
        .result("maze/new", json!({ "dialect": "lattice", "algorithm": "prim", "size": "4x6" }));
    let text = made["text"].as_str().unwrap();
    assert_eq!(
        text,
        maze(
            &format!("new --dialect lattice --algorithm prim --size 4x6 --seed {}", made["seed"]),
            ""
        )
        .out
    );

    let folder = Folder::with(&[("a.maze", text)]);
    client.open(text);
    client.ask(
        "maze/export",
        json!({ "output": folder.path("editor.svg"), "path": true, "heatMap": false }),
    );
    folder.maze("render a.maze -o terminal.svg");
    assert_eq!(folder.read("editor.svg"), folder.read("terminal.svg"));
}

#[test]
fn an_export_replaces_numbered_pictures_only_with_consent() {
    let folder = Folder::with(&[("a-2.svg", "mine")]);
    let mut client = Client::editing(&format!("{SMALL}\n{SMALL}"));
    let mut params = client
        .on_document(json!({ "output": folder.path("a.svg"), "path": true, "heatMap": false }));
    let existing =
        client.request("maze/export", params.clone())["error"]["data"]["existing"].take();
    assert_eq!(existing, json!([folder.path("a-2.svg")]));
    assert_eq!((folder.read("a-2.svg").as_str(), folder.path("a-1.svg").exists()), ("mine", false));
    params["replace"] = existing;
    client.result("maze/export", params);
    assert_eq!(folder.read("a-2.svg"), folder.read("a-1.svg"));
}

#[test]
fn an_export_that_partly_fails_says_what_it_wrote() {
    let folder = Folder::with(&[]);
    let mut client = Client::editing(&format!("{DEMOLITION}\n3 3\n3 3\n1\n9 9 9\n"));
    let params = client
        .on_document(json!({ "output": folder.path("a.svg"), "path": true, "heatMap": false }));
    let message = client.request("maze/export", params)["error"]["message"].take();
    assert!(
        message.as_str().unwrap().starts_with("wrote 1 of 2 pictures. Maze 2 failed"),
        "{message}"
    );
}

#[test]
fn an_edit_does_not_cancel_an_export() {
    let folder = Folder::with(&[]);
    let mut client = Client::editing(&maze("new --size 1201x1201 --seed 1", "").out);
    let params = client
        .on_document(json!({ "output": folder.path("a.txt"), "path": true, "heatMap": false }));
    let export = client.begin("maze/export", params);
    let hover = client
        .begin("textDocument/hover", client.on_document(json!({ "position": position((1, 1)) })));
    client.overwrite((2, 2), " ");
    assert_eq!(client.response(export)["result"], json!([folder.path("a.txt")]));
    assert_eq!(client.response(hover).get("error"), None);
}
