use serde_json::json;

use crate::client::Client;
use crate::common::{BLOCKED, SMALL};
use crate::text::{number, range};

#[test]
fn follow_each_edit_and_go_with_the_document() {
    let mut client = Client::editing(SMALL);
    assert!(client.codes().is_empty());
    client.overwrite((2, 1), "*");
    let [blocked] = &client.diagnostics()[..] else { panic!("expected one finding") };
    assert_eq!((&blocked["code"], &blocked["severity"]), (&json!("unreachable-exit"), &json!(1)));
    assert_eq!(blocked["range"], range((4, 5), (4, 6)));
    assert_eq!(blocked["relatedInformation"][0]["location"]["range"], range((1, 6), (1, 7)));

    client.send_changes(json!([]));
    assert_eq!(client.codes(), ["unreachable-exit"], "an unchanged version is published too");
    client.close();
    assert_eq!(client.next("textDocument/publishDiagnostics")["params"]["diagnostics"], json!([]));
}

#[test]
fn an_empty_document_has_none() {
    let mut client = Client::new();
    for (text, codes) in [("", &[][..]), ("\u{feff} \n\n", &[]), ("Dear diary", &["not-a-maze"])] {
        client.open(text);
        assert_eq!(client.codes(), codes);
    }
}

#[test]
fn typing_key_by_key_is_calm() {
    let mut client = Client::editing("");
    let (mut line, mut character) = (0, 0);
    for key in SMALL.chars() {
        client.change(range((line, character), (line, character)), &key.to_string());
        (line, character) = if key == '\n' { (line + 1, 0) } else { (line, character + 1) };
        let lines: Vec<usize> = client
            .diagnostics()
            .iter()
            .map(|found| number(&found["range"]["start"]["line"]))
            .collect();
        assert!(
            lines.is_empty() || lines == [client.text.lines().count() - 1],
            "{lines:?} in\n{}",
            client.text
        );
    }
}

#[test]
fn a_burst_keeps_its_order_and_never_publishes_an_old_version_late() {
    let mut client = Client::editing(SMALL);
    let mut lenses = Vec::new();
    for index in 0..1001 {
        client.overwrite((2, 1), if index % 2 == 0 { "*" } else { " " });
        lenses.push(client.begin("textDocument/codeLens", client.on_document(json!({}))));
    }
    for (index, id) in lenses.into_iter().enumerate() {
        let title = client.response(id)["result"][0]["command"]["title"].to_string();
        assert_eq!(
            title.contains("no route"),
            index % 2 == 0,
            "each request sees the edits before it"
        );
    }
    let newest = client.version;
    let last = client.wait_for(|message| message["params"]["version"] == newest);
    assert_eq!(last["params"]["diagnostics"][0]["code"], "unreachable-exit");
    let earlier: Vec<usize> =
        client.unread.drain(..).map(|message| number(&message["params"]["version"])).collect();
    assert!(earlier.is_sorted_by(|a, b| a < b));
    client.shut_down();
    assert!(client.unread.is_empty());
}

#[test]
fn none_outlives_a_quick_close() {
    let mut client = Client::new();
    for _ in 0..200 {
        client.open(BLOCKED);
        client.close();
    }
    // Publishes keep their order, so this one comes after all of those.
    let document =
        json!({ "uri": "untitled:last", "languageId": "maze", "version": 1, "text": SMALL });
    client.notify("textDocument/didOpen", json!({ "textDocument": document }));
    client.wait_for(|message| message["params"]["uri"] == "untitled:last");
    assert_eq!(client.unread.back().unwrap()["params"]["diagnostics"], json!([]));
}

#[test]
fn ranges_count_in_the_encoding_that_the_client_prefers() {
    for (preferred, end_of_mark, end_of_emoji) in
        [("utf-8", 3, 6), ("utf-16", 1, 4), ("utf-32", 1, 3)]
    {
        let mut client = Client::with(
            json!({ "general": { "positionEncodings": ["ebcdic", preferred, "utf-16"] } }),
        );
        assert_eq!(client.encoding(), preferred);
        client.open("\u{feff}*****\r\n*\u{2028}  *\r* 😀 *\n*** *");
        let ranges: Vec<_> =
            client.diagnostics().iter().map(|found| found["range"].clone()).collect();
        assert_eq!(ranges[0], range((0, end_of_mark), (0, end_of_mark + 5)));
        assert_eq!(ranges[2], range((2, 2), (2, end_of_emoji)));
    }
}

#[test]
fn a_text_past_the_budget_is_refused_and_other_documents_are_still_served() {
    let mut client = Client::new();
    for text in ["5000 5000\n2 2\n0\n".repeat(9), "* *\n* *\n* *\n\n".repeat(600_000)] {
        client.open(&text);
        assert_eq!(client.codes(), ["too-large"]);
    }
    client.open(&"14000 14000\n2 2\n2\n5 5 1\n6 6 -1\n".repeat(4));
    assert!(client.codes().is_empty());
    assert!(client.lens(3)["title"].as_str().unwrap().contains("14000×14000 · cost 0"));
    client.uri = "untitled:other".to_owned();
    client.open("* ***\n* * *\n*** *\n");
    assert_eq!(client.codes(), ["unreachable-exit"]);
}

#[test]
fn a_crowded_file_has_lenses_on_its_first_mazes_and_findings_and_hovers_in_all() {
    let mut client =
        Client::editing(&("* *\n* *\n* *\n\n".repeat(12_000) + "* ***\n* * *\n*** *\n"));
    assert_eq!(client.codes(), ["unreachable-exit"]);
    let lenses = client.ask("textDocument/codeLens", serde_json::json!({}));
    assert_eq!(lenses.as_array().unwrap().len(), 10_000);
    let position = serde_json::json!({ "position": { "line": 48_001, "character": 2 } });
    assert!(client.ask("textDocument/hover", position).to_string().contains("a path of 4 steps"));
}
