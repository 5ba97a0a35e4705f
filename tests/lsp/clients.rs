use serde_json::{Value, json};

use crate::client::Client;
use crate::common::{BLOCKED, DEMOLITION, Folder, SMALL, SMALL_SOLVED, maze, shared};
use crate::text::everything;

const OFFERS: [(&str, &str); 4] = [
    ("workspace/applyEdit", "/workspace/applyEdit"),
    ("workspace/codeLens/refresh", "/workspace/codeLens/refreshSupport"),
    ("workspace/inlayHint/refresh", "/workspace/inlayHint/refreshSupport"),
    ("workspace/semanticTokens/refresh", "/workspace/semanticTokens/refreshSupport"),
];

/// Does everything that could make the server send a request.
fn exercise(mut params: Value) {
    params["processId"] = Value::Null;
    let capabilities = params["capabilities"].clone();
    let folder = Folder::with(&[("a.in", DEMOLITION), ("a.sol", "0\n")]);
    let mut client = Client::initialized_with(params);
    client.open(BLOCKED);
    assert_eq!(client.codes(), ["unreachable-exit"]);
    client.open(SMALL);
    let actions = client.actions(everything(), "");
    if capabilities == json!({}) {
        // It takes only commands, and no command could change its text.
        assert_eq!(actions, [] as [Value; 0]);
    } else {
        client.choose(&actions[0]);
        assert_eq!(client.text, SMALL_SOLVED);
    }

    let mut client = client.editing_file(&folder.path("a.in"));
    let lens = client.lens(0);
    client.result("workspace/executeCommand", lens);
    // Every client takes questions: the capability only describes their buttons.
    client.next("window/showMessageRequest");
    client.notify(
        "workspace/didChangeConfiguration",
        json!({ "settings": { "maze": { "livePath": false } } }),
    );
    client.uri = "untitled:two".to_owned();
    let document = json!({ "uri": client.uri, "languageId": "maze", "version": 1, "text": SMALL });
    client.notify("textDocument/didOpen", json!({ "textDocument": document }));
    let lens = client.lens(0);
    client.request("workspace/executeCommand", lens);
    client.shut_down();

    let mut sent: Vec<&str> = client
        .unread
        .iter()
        .filter(|message| message.get("id").is_some())
        .map(|request| request["method"].as_str().unwrap())
        .collect();
    let mut offered: Vec<&str> = OFFERS
        .into_iter()
        .filter(|(_, path)| capabilities.pointer(path).is_some_and(|offer| *offer != false))
        .map(|(method, _)| method)
        .collect();
    sent.sort_unstable();
    // Watchers are registered as documents open, so at no fixed time.
    if capabilities.pointer("/workspace/didChangeWatchedFiles/dynamicRegistration")
        == Some(&json!(true))
    {
        sent.retain(|&method| method != "client/registerCapability");
    }
    offered.sort_unstable();
    assert_eq!(sent, offered);
    assert_eq!(folder.read("a.sol"), "0\n");
}

#[test]
fn real_editors_can_insert_the_path_and_get_only_requests_that_they_offered_to_take() {
    let Some(folder) = shared("clients") else { return };
    for name in ["vscode", "neovim", "helix", "eglot"] {
        exercise(
            serde_json::from_slice(&std::fs::read(folder.join(format!("{name}.json"))).unwrap())
                .unwrap(),
        );
    }
}

#[test]
fn clients_that_offer_little_or_nothing_get_no_more_than_they_offered() {
    exercise(json!({ "capabilities": {} }));
    exercise(json!({ "capabilities": { "workspace": { "applyEdit": true } } }));
}

#[test]
fn every_valid_way_to_initialize_is_taken() {
    let tokens = json!({ "requests": { "range": {}, "full": {} }, "tokenTypes": [], "tokenModifiers": [], "formats": ["relative"] });
    for params in [
        json!({ "capabilities": { "textDocument": { "semanticTokens": tokens } } }),
        json!({ "capabilities": { "textDocument": { "hover": { "contentFormat": ["asciidoc", "markdown"] } } } }),
        json!({ "capabilities": { "workspace": { "workspaceEdit": { "failureHandling": "new" } } }, "trace": "compact" }),
        json!({ "capabilities": {}, "rootUri": "file://server%40ssl/x" }),
    ] {
        let mut client = Client::initialized_with(params);
        client.uri = "file://server%40ssl/x/a.maze".to_owned();
        client.open(BLOCKED);
        assert_eq!(client.codes(), ["unreachable-exit"]);
    }
}

#[test]
fn an_edit_that_the_editor_did_not_apply_is_reported() {
    let mut client = Client::editing(SMALL);
    let lens = client.lens(0);
    client.result("workspace/executeCommand", lens);
    let request = client.next("workspace/applyEdit");
    client.send(json!({ "id": request["id"], "result": { "applied": false } }));
    assert_eq!(client.next("window/showMessage")["params"]["type"], 2);
}

#[test]
fn tokens_that_are_cut_short_come_with_a_warning() {
    let mut client = Client::editing(&maze("new --size 1601x1601 --blank", "").out);
    client.ask("textDocument/semanticTokens/full", json!({}));
    let message = client.next("window/showMessage")["params"]["message"].take();
    assert!(message.as_str().unwrap().contains("first 2 MiB"));
}

#[test]
fn a_client_that_offers_nothing_gets_nothing_that_needs_an_offer() {
    let mut client = Client::with(json!({}));
    client.open("0 0 1\n1 0 1\n1 0 0\n");
    assert_eq!(
        client.actions(everything(), "").iter().find(|action| !action["command"].is_string()),
        None
    );
    // The protocol's first version had the kinds of symbol up to 18.
    assert!(
        client.ask("textDocument/documentSymbol", json!({}))[0]["kind"].as_u64().unwrap() <= 18
    );
    let choice = json!({ "uri": client.uri, "position": { "line": 0, "character": 0 }, "settings": { "wall": "1" } });
    let answer = client.request(
        "workspace/executeCommand",
        json!({ "command": "maze.lsp.saveReading", "arguments": [choice] }),
    );
    assert!(answer.to_string().contains("takes no edits"), "{answer}");
}

#[test]
fn no_finding_of_any_fixture_tells_an_editors_user_to_give_a_flag() {
    let mut client = Client::new();
    let mut advised = 0;
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures")).unwrap()
    {
        let Ok(text) = std::fs::read_to_string(entry.unwrap().path()) else { continue };
        client.open(&text);
        for finding in client.diagnostics() {
            let message = finding["message"].as_str().unwrap();
            assert!(
                !message.split(" --").skip(1).any(|rest| rest.starts_with(char::is_lowercase)),
                "{message}"
            );
            advised += usize::from(message.contains("in a settings line or in maze.toml"));
        }
    }
    assert!(advised > 0);
}

#[test]
fn advice_names_a_quick_fix_that_is_offered() {
    let room = "#########\n#S  E #$#\n# ### # #\n#       #\n#########\n";
    let unmarked = format!("# maze: start=S goal=E\n{}", room.replace(['E', '$'], " "));
    for (text, title) in [(room, "Replace with floor"), (&unmarked, "Put 'E' on the furthest cell")]
    {
        let mut client = Client::new();
        client.open(text);
        let finding = client.diagnostics()[0].clone();
        let advice = format!("The quick fix is “{title}”");
        assert!(finding["message"].as_str().unwrap().ends_with(&advice), "{finding}");
        let actions = client.actions(finding["range"].clone(), "quickfix");
        assert!(actions.iter().any(|action| action["title"] == title), "{actions:?}");
    }
}

#[test]
fn a_code_links_to_its_section_where_the_client_names_the_page_and_shows_links() {
    let page = "https://example.org/manual/findings.html";
    for (shows_links, page, link) in [
        (true, page, json!(format!("{page}#unreachable-exit"))),
        (false, page, json!(null)),
        (true, "", json!(null)),
    ] {
        let mut client = Client::initialized_with(json!({
            "capabilities": { "textDocument": { "publishDiagnostics": { "codeDescriptionSupport": shows_links } } },
            "initializationOptions": { "findingsPage": page },
        }));
        client.open("* ***\n* * *\n*** *\n");
        assert_eq!(client.diagnostics()[0]["codeDescription"]["href"], link);
    }
}
