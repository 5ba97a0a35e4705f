use proptest::prelude::*;
use serde_json::json;

use crate::client::{Client, titles};
use crate::common::{BLOCKED, SMALL, SMALL_SOLVED, for_all, maze, mazes, shared};
use crate::text::{everything, position, range};

const INSERT: &str = "refactor.rewrite.insertPath";
const CLEAR: &str = "refactor.rewrite.clearPath";

#[test]
fn insert_update_and_clear_the_path() {
    let mut client = Client::editing(SMALL);
    let actions = client.actions(range((2, 2), (2, 2)), "");
    assert_eq!((titles(&actions), &actions[0]["kind"]), (vec!["Insert path"], &json!(INSERT)));
    assert!(actions[0].get("edit").is_none(), "the edit waits for resolve");
    client.choose(&actions[0]);
    assert_eq!(client.text, SMALL_SOLVED);

    client.overwrite((2, 3), " ");
    let actions = client.actions(everything(), "refactor");
    assert_eq!(titles(&actions)[..2], ["Update path", "Clear path"]);
    client.choose(&actions[0]);
    assert_eq!(client.text, "***+*****\n*  +  * *\n* *+*** *\n*  +++  *\n*****+***\n");
    let actions = client.actions(everything(), "");
    client.choose(&actions[0]);
    assert_eq!(client.text, SMALL.replace("* ***** *", "* * *** *"));
}

#[test]
fn an_action_for_older_text_is_refused() {
    let edits: [fn(&mut Client); 2] = [
        |client| client.change(range((0, 0), (0, 0)), "\n"),
        |client| {
            client.close();
            client.version -= 1;
            client.open(BLOCKED);
        },
    ];
    for edit in edits {
        let mut client = Client::editing(SMALL);
        let action = client.actions(everything(), INSERT).remove(0);
        edit(&mut client);
        assert_eq!(client.request("codeAction/resolve", action)["error"]["code"], -32801);
    }
}

#[test]
fn the_lens_works_on_the_text_as_it_is_when_clicked() {
    let mut client = Client::editing(SMALL);
    let lens = client.lens(0);
    assert_eq!(lens["title"], "labyrinth 5×9 · 10 steps · Insert path");
    client.change(range((0, 0), (0, 0)), "Title\n");
    client.run_edit_command(&lens);
    assert_eq!(client.text, format!("Title\n{SMALL_SOLVED}"));
    assert_eq!(client.lens(0)["title"], "labyrinth 5×9 · 10 steps · Clear path");
}

#[test]
fn each_maze_has_its_own_lens_hints_and_actions() {
    let mut client = Client::editing(&format!("{BLOCKED}\n{SMALL}"));
    assert_eq!(
        client.ask("textDocument/codeLens", json!({}))[1]["range"]["start"],
        position((4, 0))
    );
    let hints = client.ask("textDocument/inlayHint", json!({ "range": range((2, 0), (8, 0)) }));
    let shown: Vec<_> = hints
        .as_array()
        .unwrap()
        .iter()
        .map(|hint| json!([hint["position"], hint["label"]]))
        .collect();
    let expected = [
        ((2, 5), "exit · no route"),
        ((4, 9), "entrance · insert path"),
        ((8, 9), "exit · 10 steps"),
    ];
    assert_eq!(shown, expected.map(|(at, label)| json!([position(at), label])));
    assert!(client.actions(range((0, 0), (0, 0)), INSERT).is_empty());
    client.apply(&hints[1]["textEdits"]);

    let lens = client.lens(0);
    assert_eq!(lens["title"], "labyrinth 3×5 · no route · Open 1 wall");
    client.run_edit_command(&lens);
    assert_eq!(client.text, format!("* ***\n*   *\n*** *\n\n{SMALL_SOLVED}"));
}

#[test]
fn a_long_path_is_one_edit_and_its_hint_is_resolved() {
    let text = maze("new --size 301x301 --seed 1", "").out;
    let mut client = Client::editing(&text);
    let hint =
        client.ask("textDocument/inlayHint", json!({ "range": range((0, 0), (5, 0)) }))[0].take();
    assert!(hint.get("textEdits").is_none());
    let edits = client.result("inlayHint/resolve", hint.clone())["textEdits"].take();
    assert_eq!(edits.as_array().unwrap().len(), 1);
    client.apply(&edits);
    assert_eq!(client.text, maze("solve", text).out);
    assert_eq!(client.request("inlayHint/resolve", hint)["error"]["code"], -32801);
}

#[test]
fn a_client_that_resolves_hints_gets_the_path_only_when_it_asks() {
    let hints = json!({ "resolveSupport": { "properties": ["textEdits"] } });
    let mut client = Client::with(json!({ "textDocument": { "inlayHint": hints } }));
    client.open(SMALL);
    let hint = client.ask("textDocument/inlayHint", json!({ "range": everything() }))[0].take();
    assert!(hint.get("textEdits").is_none());
    let edits = client.result("inlayHint/resolve", hint)["textEdits"].take();
    client.apply(&edits);
    assert_eq!(client.text, SMALL_SOLVED);
}

#[test]
fn a_guess_is_shown_and_never_drawn() {
    let mut client = Client::editing(&SMALL.replace("*       *", "*        *"));
    assert_eq!(titles(&client.actions(everything(), "")), ["Trim the row by 1 cell"]);
    assert_eq!(client.lens(0), json!({ "title": "labyrinth 5×9 · 1 error to fix", "command": "" }));
    let hints = client.ask("textDocument/inlayHint", json!({ "range": everything() }));
    assert_eq!(
        (hints[0].get("textEdits"), &hints[1]["label"]),
        (None, &json!("exit · perhaps 10 steps"))
    );
    client.result(
        "workspace/executeCommand",
        json!({ "command": "maze.lsp.insertPath", "arguments": [{ "uri": client.uri }] }),
    );
    assert_eq!(
        client.next("window/showMessage")["params"]["message"],
        "Fix the errors in this maze first."
    );
}

#[test]
fn saving_updates_stale_paths_and_adds_none() {
    let mut client =
        Client::editing(&format!("{SMALL}\n{}", SMALL_SOLVED.replace("+++++ ", "++++++")));
    let actions = client.actions(range((0, 0), (0, 0)), "source.updatePath");
    client.choose(&actions[0]);
    assert_eq!(client.text, format!("{SMALL}\n{SMALL_SOLVED}"));
    assert!(client.actions(everything(), "source").is_empty());
}

#[test]
fn the_public_sample_is_solved_byte_for_byte() {
    let Some(sample) = shared("corpus/labyrinth/sample_51.txt") else { return };
    let mut client = Client::new().editing_file(&sample);
    let lens = client.lens(0);
    assert_eq!(lens["title"], "labyrinth 51×51 · 182 steps · Insert path");
    client.run_edit_command(&lens);
    assert_eq!(client.text, std::fs::read_to_string(sample.with_extension("expected")).unwrap());
}

#[test]
fn inserting_and_clearing_gives_back_the_same_bytes_however_a_maze_is_saved() {
    let mut client = Client::new();
    for_all(
        1200,
        (mazes::drawn(), mazes::saving()).prop_map(|(case, saving)| saving.save(&case.rows)),
        |text| {
            client.open(&text);
            let Some(insert) = client.actions(everything(), INSERT).pop() else { return };
            let before = client.lens(0)["title"].to_string();
            client.choose(&insert);
            assert_eq!(
                client.lens(0)["title"].to_string(),
                before.replace("Insert", "Clear"),
                "in\n{}",
                client.text
            );
            assert!(
                text.chars()
                    .zip(client.text.chars())
                    .all(|(old, new)| old == new || "+P.".contains(new))
            );

            let clear = client.actions(everything(), CLEAR).remove(0);
            // With no floor left in sight, nothing says which symbol it was.
            let is_floor_visible =
                text.chars().zip(client.text.chars()).find(|(old, new)| old != new).is_some_and(
                    |(floor, _)| client.text.lines().any(|line| line.trim().contains(floor)),
                );
            client.choose(&clear);
            assert!(client.text == text || !is_floor_visible, "{text:?} became {:?}", client.text);
        },
    );
}

#[test]
fn a_lens_keeps_to_its_maze_when_an_earlier_one_is_deleted() {
    let titled = |number: usize, maze: &str| format!("Maze {number}\n{maze}\n");
    let mut client =
        Client::editing(&String::from_iter((1..=5).map(|number| titled(number, SMALL))));
    let third = client.lens(2);
    client.change(crate::text::range((0, 0), (7, 0)), "");
    client.run_edit_command(&third);
    let expected =
        (2..=5).map(|number| titled(number, if number == 3 { SMALL_SOLVED } else { SMALL }));
    assert_eq!(client.text, String::from_iter(expected));
}
