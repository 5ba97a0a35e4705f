use serde_json::{Value, json};

use crate::client::Client;
use crate::common::{BLOCKED, DEMOLITION, Folder, SMALL};
use crate::text::{everything, range};

fn config_diagnostics(client: &mut Client) -> Value {
    client.wait_for(|message| {
        message["params"]["uri"].as_str().is_some_and(|uri| uri.ends_with("/maze.toml"))
    })["params"]["diagnostics"]
        .take()
}

#[test]
fn a_change_is_picked_up_with_no_word_from_the_client() {
    let folder = Folder::with(&[("levels/a.maze", BLOCKED)]);
    let mut client = Client::with(json!({})).editing_file(&folder.path("levels/a.maze"));
    assert_eq!(client.diagnostics()[0]["severity"], 1);
    let mut configure = |text: &str| {
        folder.write("next", text);
        std::fs::rename(folder.path("next"), folder.path("maze.toml")).unwrap();
        client.diagnostics()
    };
    assert_eq!(configure("severity.unreachable-exit = 'warning'")[0]["severity"], 2);
    assert!(configure("exclude = 'levels'").is_empty());
}

#[test]
fn a_mistake_shows_in_its_own_file_and_silences_nothing() {
    let folder =
        Folder::with(&[("a.maze", BLOCKED), ("maze.toml", "exclude = '*'\ndialect = 'cave'\n")]);
    let mut client = Client::new().editing_file(&folder.path("a.maze"));
    assert_eq!(client.codes(), ["unreachable-exit"]);
    let mistakes = config_diagnostics(&mut client);
    assert_eq!(
        (&mistakes[0]["code"], &mistakes[0]["range"]),
        (&json!("bad-config"), &range((1, 10), (1, 16)))
    );
    assert!(client.actions(everything(), "").is_empty());

    std::fs::remove_file(folder.path("maze.toml")).unwrap();
    assert_eq!(config_diagnostics(&mut client), json!([]));
    assert_eq!(client.actions(everything(), "").len(), 1);
}

#[test]
fn only_what_is_detected_as_a_maze_is_recognised() {
    let mut client = Client::new();
    let banner = "**********************\n* Starting the daemon *\n**********************\n";
    let log = format!("{}{}", "09:00 INFO all is well\n".repeat(20), "#####\n#   #\n#####\n");
    for (name, text, is_maze) in [
        ("a.txt", SMALL, true),
        ("a.txt", BLOCKED, true),
        ("a.txt", "1 0 1\n1 1 1\n", true),
        ("a.lay", "%%%%%\n%P .%\n%%%%%\n", true),
        ("a.in", DEMOLITION, true),
        ("a.in", "3 5\n3 5\n9\n1 3 7\n2 3 4\n", true),
        ("a.in", "5\n1 2 3 4 5\n", false),
        ("a.in", "4 3\n1 2 9\n2 3 7\n3 4 8\n", false),
        ("a.txt", "", false),
        ("a.txt", "Shopping\n* milk\n* eggs\n***\n", false),
        ("a.txt", banner, false),
        ("a.txt", &log, false),
        ("a.txt", "1,0,1\n0,1,1\n1,1,0\n", false),
        ("a.txt", "a,b,c\n1,0,1\n0,1,1\n1,1,0\n", false),
        ("a.txt", "10,20,30\n11,21,31\n12,22,32\n", false),
        ("a.txt", "+---+---+\n| 1 | 2 |\n+---+---+\n| 3 | 4 |\n+---+---+\n", false),
    ] {
        assert_eq!(
            client.result(
                "maze/recognize",
                json!({ "uri": format!("untitled:{name}"), "text": text })
            ),
            is_maze,
            "{text}"
        );
    }
}

#[test]
fn an_excluded_file_has_no_lens_and_no_hints() {
    let folder = Folder::with(&[("a.maze", SMALL), ("maze.toml", "exclude = 'a.maze'")]);
    let mut client = Client::new().editing_file(&folder.path("a.maze"));
    assert_eq!(client.ask("textDocument/codeLens", json!({})), json!([]));
    assert_eq!(client.ask("textDocument/inlayHint", json!({ "range": everything() })), json!([]));
}

#[test]
fn a_client_that_can_watch_is_asked_to_and_its_word_is_taken() {
    let folder = Folder::with(&[("a.maze", BLOCKED)]);
    let watching = json!({ "dynamicRegistration": true, "relativePatternSupport": true });
    let client = Client::with(json!({ "workspace": { "didChangeWatchedFiles": watching } }));
    let mut client = client.editing_file(&folder.path("a.maze"));
    assert_eq!(client.diagnostics()[0]["severity"], 1);
    let request =
        client.wait_for(|message| message["params"]["registrations"][0]["id"] == "workspace");
    assert_eq!(
        request["params"]["registrations"][0]["registerOptions"]["watchers"][0]["globPattern"],
        "**/maze.toml"
    );

    folder.write("maze.toml", "severity.unreachable-exit = 'warning'");
    let changes = json!([{ "uri": client.uri.replace("a.maze", "maze.toml"), "type": 1 }]);
    client.notify("workspace/didChangeWatchedFiles", json!({ "changes": changes }));
    assert_eq!(client.diagnostics()[0]["severity"], 2);
}

#[test]
fn a_change_is_seen_though_the_client_drops_its_watch_and_no_folder_above_is_watched() {
    let folder = Folder::with(&[("levels/a.maze", BLOCKED)]);
    let watching = json!({ "dynamicRegistration": true, "relativePatternSupport": true });
    let client = Client::with(json!({ "workspace": { "didChangeWatchedFiles": watching } }));
    let mut client = client.editing_file(&folder.path("levels/a.maze"));
    assert_eq!(client.diagnostics()[0]["severity"], 1);
    folder.write("maze.toml", "severity.unreachable-exit = 'warning'");
    assert_eq!(client.diagnostics()[0]["severity"], 2);
    assert!(client.unread.iter().all(|message| !message.to_string().contains("baseUri")));
}

#[test]
fn a_broken_config_is_named_in_the_spelling_of_its_document() {
    let folder = Folder::with(&[("maze.toml", "dialect = 7"), ("levels/a.maze", SMALL)]);
    // VS Code escapes the colon of a drive, which the usual spelling does not. Any letter may be escaped.
    let base = tower_lsp::lsp_types::Url::from_directory_path(folder.path("")).unwrap().to_string();
    let base = format!(
        "file:///{}",
        base["file:///".len()..].replace(':', "%3A").replace("maze", "m%61ze")
    );
    let mut client = Client::new();
    client.uri = format!("{base}levels/a.maze");
    client.open(SMALL);
    let published = client.next("textDocument/publishDiagnostics");
    assert!(published.to_string().contains(&format!("{base}maze.toml")), "{published}");
}
