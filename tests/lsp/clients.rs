use serde_json::{Value, json};

use crate::client::Client;
use crate::common::{BLOCKED, DEMOLITION, Folder, SMALL, SMALL_SOLVED, shared};
use crate::text::everything;

const OFFERS: [(&str, &str); 5] = [
    ("workspace/applyEdit", "/workspace/applyEdit"),
    ("workspace/codeLens/refresh", "/workspace/codeLens/refreshSupport"),
    ("workspace/inlayHint/refresh", "/workspace/inlayHint/refreshSupport"),
    ("workspace/semanticTokens/refresh", "/workspace/semanticTokens/refreshSupport"),
    ("window/showMessageRequest", "/window/showMessage"),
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
    let action = client.actions(everything(), "").remove(0);
    client.choose(&action);
    assert_eq!(client.text, SMALL_SOLVED);

    let mut client = client.editing_file(&folder.path("a.in"));
    let lens = client.lens(0);
    client.result("workspace/executeCommand", lens);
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
fn so_can_clients_that_offer_little_or_nothing() {
    exercise(json!({ "capabilities": {} }));
    exercise(json!({ "capabilities": { "workspace": { "applyEdit": true } } }));
}
