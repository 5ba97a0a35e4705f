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
    assert_eq!(bytes(&picture["tints"]), [1, 5, 1, 1, 1, 1, 3, 4, 0, 1, 1, 1, 1, 6, 1]);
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
    assert_eq!((&picture["paintable"], bytes(&picture["tints"])[7]), (&json!(false), 4));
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
