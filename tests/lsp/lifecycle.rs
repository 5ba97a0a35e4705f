use serde_json::{Value, json};

use crate::client::Client;
use crate::common::SMALL;
use crate::text::{everything, position};

const ABOUT_A_DOCUMENT: [&str; 14] = [
    "textDocument/codeAction",
    "textDocument/codeLens",
    "textDocument/documentSymbol",
    "textDocument/hover",
    "textDocument/inlayHint",
    "textDocument/semanticTokens/full",
    "textDocument/semanticTokens/range",
    "maze/cellAt",
    "maze/highlights",
    "maze/preview",
    "maze/rangeOf",
    "maze/stroke",
    "maze/toggleWalls",
    "maze/typeOver",
];

#[test]
fn exit_ends_the_process_while_its_input_is_open() {
    for (params, status) in [(Some(Value::Null), 0), (Some(json!({})), 0), (None, 1)] {
        let mut client = Client::new();
        if let Some(params) = params {
            assert_eq!(client.result("shutdown", params), Value::Null);
        }
        client.notify("exit", Value::Null);
        assert_eq!(client.exit_status(), status);
    }
}

#[test]
fn the_end_of_the_input_ends_the_process_after_its_answers() {
    let mut client = Client::editing(SMALL);
    let id = client.begin("textDocument/codeLens", client.on_document(json!({})));
    client.stdin = None;
    assert_eq!(client.exit_status(), 1);
    assert!(client.response(id)["result"].is_array());
}

#[cfg(unix)]
#[test]
fn the_process_does_not_outlive_its_editor() {
    use std::process::{Command, Stdio};

    use crate::common::BLOCKED;

    let mut editor = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let mut client =
        Client::initialized_with(json!({ "processId": editor.id(), "capabilities": {} }));
    client.open(BLOCKED);
    assert_eq!(client.codes(), ["unreachable-exit"]);
    editor.wait().unwrap();
    assert_eq!(client.exit_status(), 1);
}

#[test]
fn requests_before_initialize_and_after_shutdown_are_refused() {
    let mut client = Client::spawn();
    let params = client.on_document(json!({}));
    assert_eq!(client.request("textDocument/codeLens", params.clone())["error"]["code"], -32002);
    assert_eq!(client.request("shutdown", Value::Null)["error"]["code"], -32002);
    assert_eq!(client.request("initialize", json!({ "capabilities": 7 }))["error"]["code"], -32602);
    client.result("initialize", json!({ "capabilities": {} }));
    assert_eq!(
        client.request("initialize", json!({ "capabilities": {} }))["error"]["code"],
        -32600
    );
    client.result("shutdown", Value::Null);
    assert_eq!(client.request("textDocument/codeLens", params)["error"]["code"], -32600);
}

#[test]
fn unknown_methods_get_an_error_and_unknown_notifications_nothing() {
    let mut client = Client::new();
    for method in ["maze/unknown", "$/unknown", "textDocument/completion/x"] {
        client.notify(method, json!({}));
        assert_eq!(client.request(method, json!({}))["error"]["code"], -32601);
    }
    client.shut_down();
    assert!(client.unread.is_empty());
}

#[test]
fn wrongly_typed_parameters_and_settings_leave_the_server_working() {
    let mut client = Client::initialized_with(
        json!({ "capabilities": {}, "initializationOptions": { "livePath": "no" } }),
    );
    client.open(SMALL);
    for wrong in [json!(7), json!([]), json!({ "textDocument": 7 }), Value::Null] {
        for method in ABOUT_A_DOCUMENT.into_iter().chain([
            "workspace/executeCommand",
            "codeAction/resolve",
            "maze/new",
            "maze/export",
            "maze/recognize",
        ]) {
            assert_eq!(client.request(method, wrong.clone())["error"]["code"], -32602, "{method}");
        }
        for method in ["textDocument/didOpen", "textDocument/didChange", "textDocument/didClose"] {
            client.notify(method, wrong.clone());
        }
        client.notify("workspace/didChangeConfiguration", json!({ "settings": { "maze": wrong } }));
        assert_eq!(
            client.request("codeAction/resolve", json!({ "title": "", "data": [wrong] }))["error"]
                ["code"],
            -32602
        );
    }
    client.overwrite((2, 1), "*");
    assert_eq!(client.codes(), ["unreachable-exit"]);
}

#[test]
fn a_document_that_is_not_open_has_no_answers() {
    let mut client = Client::new();
    client.send_changes(json!([{ "text": SMALL }]));
    client.close();
    let params = json!({
        "range": everything(), "position": position((0, 0)), "context": { "diagnostics": [] }, "livePath": true, "heatMap": false,
        "maze": 0, "cell": [0, 0], "cells": [], "wall": true, "selections": [], "cursors": [], "key": "enter",
    });
    for method in ABOUT_A_DOCUMENT {
        assert_eq!(client.ask(method, params.clone()), Value::Null, "{method}");
    }
    let command = json!({ "command": "maze.lsp.insertPath", "arguments": [{ "uri": client.uri }] });
    assert_eq!(
        client.request("workspace/executeCommand", command)["error"]["message"],
        "the document is not open"
    );
    client.shut_down();
    assert!(client.unread.is_empty());
}
