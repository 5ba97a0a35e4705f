use serde_json::{Value, json};

use crate::client::Client;
use crate::common::{BLOCKED, SMALL, SMALL_SOLVED};
use crate::text::range;

/// One problem whose search takes far longer than a round trip.
const SLOW: &str = "5700 5700\n5700 5700\n0\n";

#[test]
fn a_bad_body_gets_an_error_and_the_server_goes_on() {
    let mut client = Client::editing(SMALL);
    let deep = "[".repeat(100_000);
    let bodies: [(&[u8], i32); 8] = [
        (b"{not json", -32700),
        (b"{\"method\":\"\xff\"}", -32700),
        (b"", -32700),
        (deep.as_bytes(), -32700),
        (b"[]", -32600),
        (b"7", -32600),
        (b"{\"method\":7}", -32600),
        (b"{\"id\":{},\"method\":\"shutdown\"}", -32600),
    ];
    for (body, code) in bodies {
        client.send_body(body);
        let answer = client.wait_for(|message| message.get("error").is_some());
        assert_eq!((&answer["id"], &answer["error"]["code"]), (&Value::Null, &json!(code)));
    }
    client.send(json!({ "id": 999, "result": "to no request" }));
    client.send(json!({ "id": [], "error": 7 }));
    client.overwrite((2, 1), "*");
    assert_eq!(client.codes(), ["unreachable-exit"]);
}

#[test]
fn headers_are_read_in_any_case_and_order() {
    let mut client = Client::new();
    let body = json!({ "jsonrpc": "2.0", "id": 50, "method": "shutdown" }).to_string();
    client.write(
        format!("content-type: application/json\r\ncontent-length:{}\r\n\r\n{body}", body.len())
            .as_bytes(),
    );
    assert_eq!(client.response(50).get("result"), Some(&Value::Null));
}

#[test]
fn lost_framing_ends_the_process_with_a_reason() {
    let endless = "x".repeat(9000);
    for (header, reason) in [
        ("Content-Length: 99999999999999999999999\r\n\r\n", "too-large"),
        ("Content-Length: 268435457\r\n\r\n", "too-large"),
        ("Content-Length: -1\r\n\r\n", "Content-Length"),
        ("Content-Type: text\r\n\r\n{}", "Content-Length"),
        (&endless, "Content-Length"),
    ] {
        let mut client = Client::new();
        client.write(header.as_bytes());
        assert_eq!(client.exit_status(), 1);
        assert!(client.unread[0]["error"]["message"].as_str().unwrap().contains(reason));
    }
}

#[test]
fn half_an_emoji_is_one_stray_character() {
    let mut client = Client::editing(SMALL);
    let change = json!({ "range": range((3, 2), (3, 3)), "text": "HALF" });
    let params =
        json!({ "textDocument": { "uri": client.uri, "version": 2 }, "contentChanges": [change] });
    let message = json!({ "jsonrpc": "2.0", "method": "textDocument/didChange", "params": params });
    client.send_body(message.to_string().replace("HALF", "\\ud83d").as_bytes());
    client.version = 2;
    let diagnostics = client.diagnostics();
    assert_eq!((diagnostics.len(), &diagnostics[0]["range"]), (1, &range((3, 2), (3, 3))));
}

#[test]
fn a_position_past_32_bits_means_the_end() {
    let mut client = Client::editing(SMALL);
    client.change(range((0, 0), (1 << 53, 1 << 53)), BLOCKED);
    assert_eq!(client.codes(), ["unreachable-exit"]);
}

#[test]
fn a_uri_comes_back_as_it_was_spelt() {
    for uri in [
        "file:///no where/[é]/../a.maze",
        "untitled:Untitled-1",
        "vscode-vfs://github/a/b%20c.maze",
    ] {
        for capabilities in
            [crate::client::full_capabilities(), json!({ "workspace": { "applyEdit": true } })]
        {
            let mut client = Client::with(capabilities);
            client.uri = uri.to_owned();
            client.open(SMALL);
            assert!(client.codes().is_empty());
            let lens = client.lens(0);
            client.run_edit_command(&lens);
            assert_eq!(client.text, SMALL_SOLVED);
        }
    }
}

#[test]
fn unanswered_and_cancelled_commands_do_not_jam_the_server() {
    let mut client = Client::editing(SMALL);
    let lens = client.lens(0);
    let ids: Vec<u64> =
        (0..300).map(|_| client.begin("workspace/executeCommand", lens.clone())).collect();
    for &id in ids.iter().step_by(2) {
        client.notify("$/cancelRequest", json!({ "id": id }));
    }
    for id in ids {
        assert!(matches!(client.response(id)["error"]["code"].as_i64(), None | Some(-32800)));
    }
    for _ in 0..150 {
        let request = client.next("workspace/applyEdit");
        client.send(json!({ "id": request["id"], "result": { "applied": false } }));
    }
    client.shut_down();
}

#[test]
fn a_long_solve_holds_up_no_cancellation_no_other_document_and_no_later_edit() {
    let mut client = Client::editing(SLOW);
    let id = client.begin("textDocument/codeLens", client.on_document(json!({})));
    client.notify("$/cancelRequest", json!({ "id": id }));
    assert_eq!(client.response(id)["error"]["code"], -32800);

    let slow = std::mem::replace(&mut client.uri, "untitled:other".to_owned());
    let document =
        json!({ "uri": client.uri, "languageId": "maze", "version": 1, "text": BLOCKED });
    client.notify("textDocument/didOpen", json!({ "textDocument": document }));
    assert_eq!(client.codes(), ["unreachable-exit"]);

    client.uri = slow;
    client.send_changes(json!([{ "text": SMALL }]));
    assert!(client.codes().is_empty());
    assert!(client.unread.is_empty(), "the slow version was solved to its end first");
}
