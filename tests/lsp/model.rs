//! Long sequences of everything, against a plain model of the editor's text.

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::client::{Client, full_capabilities};
use crate::common::{for_all, maze, mazes};
use crate::text::{self, everything, number, position, range};

type At = (usize, usize);

#[derive(Clone, Debug)]
enum Step {
    Open(String),
    Close,
    Switch(usize),
    Change(At, At, &'static str),
    Overwrite(At, &'static str),
    Ask(At),
    Compare,
}

fn step() -> impl Strategy<Value = Step> {
    let at = || (prop_oneof![9 => 0..16_usize, 1 => 0..60_usize], 0..18_usize);
    let rows = || prop_oneof![3 => mazes::drawn().prop_map(|case| case.rows), 1 => mazes::problem().prop_map(|problem| problem.rows())];
    let file = vec((rows(), mazes::saving()), 1..3)
        .prop_map(|parts| parts.iter().map(|(rows, saving)| saving.save(rows) + "\n").collect());
    let scraps = vec![
        "", "\n", "\r", "\r\n", "😀", "é", "\u{2028}", "* *\n", "\n\n", "1 0", "+--+", "\u{a0}",
    ];
    prop_oneof![
        2 => file.prop_map(Step::Open),
        1 => Just(Step::Close),
        2 => (0..3_usize).prop_map(Step::Switch),
        3 => (at(), at(), select(scraps.clone())).prop_map(|(from, to, text)| Step::Change(from, to, text)),
        5 => (at(), select(scraps)).prop_map(|(at, text)| Step::Change(at, at, text)),
        20 => (at(), select(vec!["*", " ", "#", "+", "0", "1", "7", "|", "-"])).prop_map(|(at, symbol)| Step::Overwrite(at, symbol)),
        6 => at().prop_map(Step::Ask),
        4 => Just(Step::Compare),
    ]
}

fn assert_positions_lie_in(client: &Client, value: &Value) {
    match value {
        Value::Object(fields) if fields.contains_key("character") => {
            assert!(
                text::offset(&client.text, value, client.encoding()).1,
                "{value} is not in {:?}",
                client.text
            );
        }
        Value::Object(fields) => {
            fields.values().for_each(|field| assert_positions_lie_in(client, field))
        }
        Value::Array(items) => items.iter().for_each(|item| assert_positions_lie_in(client, item)),
        _ => {}
    }
}

fn ask_everything(client: &mut Client, at: At) {
    let params = json!({
        "range": everything(), "position": position(at), "livePath": true, "cursors": [position(at)], "key": { "symbol": "*" },
        "selections": [range((0, 0), at)], "context": { "diagnostics": [] },
    });
    let standard = ["hover", "codeLens", "inlayHint", "documentSymbol", "codeAction"]
        .map(|name| format!("textDocument/{name}"));
    let own = ["maze/typeOver", "maze/toggleWalls", "maze/cellAt"].map(String::from);
    let mut answers: Vec<Value> =
        standard.iter().chain(&own).map(|method| client.ask(method, params.clone())).collect();
    for action in answers[4].as_array().unwrap().clone().into_iter().take(4) {
        let resolved = client.result("codeAction/resolve", action);
        text::apply(
            &client.text,
            &resolved["edit"]["documentChanges"][0]["edits"],
            client.encoding(),
        );
    }
    let stretches = client.ask("maze/highlights", params)["stretches"].take();
    let ranges = stretches.as_array().unwrap().iter().map(|stretch| {
        let (line, start) = (number(&stretch[0]), number(&stretch[1]));
        range((line, start), (line, start + stretch[2].as_str().unwrap().len()))
    });
    answers.push(ranges.collect());
    answers.iter().for_each(|answer| assert_positions_lie_in(client, answer));
}

/// The same findings as `maze check`, and the same picture as a server that never saw an edit.
fn compare(client: &mut Client) {
    client.send_changes(json!([]));
    let diagnostics = client.diagnostics();
    assert_positions_lie_in(client, &json!(diagnostics));
    let start = if client.text.starts_with('\u{feff}') { 3 } else { 0 };
    let in_characters = |position: &Value| {
        let offset = text::offset(&client.text, position, client.encoding()).0.max(start);
        let line_start = text::lines(&client.text)[number(&position["line"])].0.max(start);
        (number(&position["line"]) + 1, client.text[line_start..offset].chars().count() + 1)
    };
    let published = diagnostics.iter().map(|found| {
        json!([
            in_characters(&found["range"]["start"]),
            in_characters(&found["range"]["end"]),
            found["code"],
            // The choices of a question follow on lines of their own.
            without_advice(found["message"].as_str().unwrap().lines().next().unwrap())
        ])
    });
    let checked = maze("check --format json -", &client.text)
        .json()
        .into_iter()
        .filter(|_| !client.text[start..].trim().is_empty());
    let checked = checked.map(|found| {
        json!([
            [found["line"], found["column"]],
            [found["endLine"], found["endColumn"]],
            found["code"],
            without_advice(found["message"].as_str().unwrap())
        ])
    });
    assert_eq!(published.collect::<Vec<_>>(), checked.collect::<Vec<_>>(), "in {:?}", client.text);

    let picture = |client: &mut Client| {
        client.ask("maze/highlights", json!({ "range": everything(), "livePath": true }))["stretches"]
            .take()
    };
    let (edited, uri, version) = (
        picture(client),
        std::mem::replace(&mut client.uri, "untitled:fresh".to_owned()),
        client.version,
    );
    client.open(&client.text.clone());
    assert_eq!(edited, picture(client));
    (client.uri, client.version) = (uri, version);
}

#[test]
fn the_server_stays_equal_to_the_model() {
    for_all(
        30,
        (select(vec!["utf-8", "utf-16", "utf-32"]), vec(step(), 150..250)),
        |(encoding, steps)| {
            let mut capabilities = full_capabilities();
            capabilities["general"] = json!({ "positionEncodings": [encoding] });
            let mut client = Client::with(capabilities);
            let (mut others, mut is_open) = (BTreeMap::new(), false);
            for step in steps.into_iter().chain([Step::Compare]) {
                match step {
                    Step::Open(text) => {
                        client.open(&text);
                        is_open = true;
                    }
                    Step::Switch(index) => {
                        others.insert(client.uri.clone(), (client.text.clone(), is_open));
                        client.uri = format!("untitled:{index}");
                        (client.text, is_open) = others.remove(&client.uri).unwrap_or_default();
                    }
                    _ if !is_open => {}
                    Step::Close => {
                        client.close();
                        is_open = false;
                    }
                    Step::Change(from, to, text) => client.change(range(from, to), text),
                    Step::Overwrite(at, symbol) => client.overwrite(at, symbol),
                    Step::Ask(at) => ask_everything(&mut client, at),
                    Step::Compare => compare(&mut client),
                }
            }
            client.shut_down();
        },
    );
}

/// The command line names flags where an editor names settings.
fn without_advice(message: &str) -> &str {
    let verb = if message.contains("in a settings line") { " set " } else { " give --" };
    message.rsplit_once(verb).map_or(message, |(problem, _)| problem)
}
