//! Settling how a maze is read.

use serde_json::{Value, json};

use crate::client::{Client, titles};
use crate::common::Folder;
use crate::text::{everything, position};

const POLARITY: &str = "S00E\n1001\n1111\n";

fn fix(client: &mut Client, opening: &str) -> Value {
    let fixes = client.actions(everything(), "quickfix");
    let found = fixes.iter().find(|fix| fix["title"].as_str().unwrap().starts_with(opening));
    found.unwrap_or_else(|| panic!("{:?}", titles(&fixes))).clone()
}

#[test]
fn a_choice_is_saved_in_maze_toml_whose_comments_stay() {
    let config = "# Ours.\nexclude = ['old'] # not these\n";
    let folder = Folder::with(&[
        ("maze.toml", config),
        ("levels/a [1].txt", POLARITY),
        ("levels/b.txt", POLARITY),
    ]);
    let mut client = Client::new().editing_file(&folder.path("levels/a [1].txt"));
    assert_eq!(client.codes(), ["ambiguous-reading"]);
    assert_eq!(client.lens(0)["title"], "grid 3×4 · Is 0 or 1 the wall?");
    assert_eq!(client.lens(1)["title"], "wall 1, S → E: 3 steps");

    let other = fix(&mut client, "wall 0, S → E: 7 steps");
    client.result("workspace/executeCommand", other["command"].clone());
    assert_eq!(client.codes(), [""; 0]);
    assert_eq!(client.lens(0)["title"], "grid 3×4 · 7 steps · wall 0 · S → E · Insert path");
    assert!(folder.read("maze.toml").starts_with(config));
    assert_eq!(folder.read("levels/a [1].txt"), POLARITY);
    assert_eq!(folder.maze("solve --format json levels/b.txt").status, 2);

    // Changing it again reuses the table.
    let readings = client.ask("maze/readings", json!({ "position": position((0, 0)) }));
    let command =
        json!({ "command": "maze.lsp.saveReading", "arguments": [readings["choices"][0][1]] });
    client.result("workspace/executeCommand", command);
    assert_eq!(client.lens(0)["title"], "grid 3×4 · 3 steps · wall 1 · S → E · Insert path");
    assert_eq!(folder.read("maze.toml").matches("[[mazes]]").count(), 1);
}

#[test]
fn an_unsaved_document_gets_a_settings_line_in_which_any_cell_can_be_named() {
    let mut client = Client::editing(POLARITY);
    let choice = client.lens(1);
    client.run_edit_command(&choice);
    assert_eq!(client.text, format!("# maze: wall=1 floor=0 start=S goal=E\n{POLARITY}"));
    assert_eq!(client.codes(), [""; 0]);

    let choice = json!({ "uri": client.uri, "position": position((1, 0)), "settings": { "goal": "2,3" }, "amends": true });
    client.run_edit_command(&json!({ "command": "maze.lsp.saveReading", "arguments": [choice] }));
    assert_eq!(client.text, format!("# maze: wall=1 floor=0 start=S goal=2,3\n{POLARITY}"));
}

#[test]
fn an_unusual_reading_can_be_kept() {
    let maze = "wwwww\nwioow\nwwwtw\nwwwww\n";
    let mut client = Client::editing(maze);
    assert_eq!(client.codes(), ["assumed-reading"]);
    let keep = fix(&mut client, "Keep this reading");
    client.choose(&keep);
    assert_eq!(client.text, format!("# maze: wall=w floor=o start=i goal=t\n{maze}"));
    assert_eq!(client.codes(), [""; 0]);
}

#[test]
fn a_new_choice_replaces_the_earlier_one_whole() {
    let config = "[[mazes]]\nfiles = ['/a.txt']\nstart = '1,1'\ngoal = '1,2' \n\n[[mazes]]\nfiles = ['*.lvl']\n";
    let folder = Folder::with(&[("maze.toml", config), ("a.txt", "# ###\n#   #\n### #\n")]);
    let mut client = Client::new().editing_file(&folder.path("a.txt"));
    let choice =
        json!({ "uri": client.uri, "position": position((0, 0)), "settings": { "wall": "#" } });
    client.result(
        "workspace/executeCommand",
        json!({ "command": "maze.lsp.saveReading", "arguments": [choice] }),
    );
    assert_eq!(folder.maze("solve --format json a.txt").json()[0]["steps"], 4);
}

#[test]
fn a_choice_is_saved_for_the_other_files_whose_question_it_settles() {
    let folder = Folder::with(&[
        ("a.txt", POLARITY),
        ("fits.txt", "S0E\n101\n111\n"),
        ("other-ends.txt", "000\n101\n111\n"),
        ("settled.txt", "110\n011\n"),
        ("notes.txt", "Nothing here.\n"),
    ]);
    let mut client = Client::new().editing_file(&folder.path("a.txt"));
    let mut choice = client.lens(1);
    let others = ["fits.txt", "other-ends.txt", "settled.txt", "notes.txt"];
    choice["arguments"][0]["alsoFor"] = json!(others.map(|name| client.uri.replace("a.txt", name)));
    client.result("workspace/executeCommand", choice);
    let config = folder.read("maze.toml");
    assert_eq!(others.map(|name| config.contains(name)), [true, false, false, false]);
    assert_eq!(folder.maze("solve a.txt fits.txt").status, 0);
}

#[test]
fn flags_outrank_a_settings_line_which_outranks_maze_toml() {
    let folder = Folder::with(&[
        ("maze.toml", "wall = '1'"),
        ("a.maze", &format!("; maze: wall=0\n{POLARITY}")),
    ]);
    let steps = |flags: &str| {
        folder.maze(&format!("solve --format json a.maze {flags}")).json()[0]["steps"].clone()
    };
    assert_eq!([steps(""), steps("--wall 1")], [7, 3]);
}

#[test]
fn the_server_lists_what_it_can_make() {
    let mut client = Client::new();
    let kinds = client.result("maze/kinds", json!({}));
    assert_eq!(kinds["dialects"].as_array().unwrap().len(), 10);
    for dialect in kinds["dialects"].as_array().unwrap() {
        for algorithm in kinds["algorithms"].as_array().unwrap() {
            let made = client.result(
                "maze/new",
                json!({ "dialect": dialect[0], "algorithm": algorithm[0], "seed": 1 }),
            );
            client.open(made["text"].as_str().unwrap());
            let lens = client.lens(0)["title"].take();
            assert!(
                lens.as_str().unwrap().starts_with(dialect[0].as_str().unwrap()),
                "{lens} for {}",
                client.text
            );
            assert!(
                client.diagnostics().iter().all(|found| found["severity"] != 1),
                "{}",
                client.text
            );
        }
    }
}
