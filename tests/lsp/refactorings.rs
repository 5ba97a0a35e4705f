use serde_json::json;

use crate::client::{Client, full_capabilities, titles};
use crate::common::SMALL;
use crate::text::range;

const ROOM: &str = "My room\r\n#####\r\n#S  #\r\n# # #\r\n#  E#\r\n#####\r\n\r\nA note\r\n";

#[test]
fn each_refactoring_is_one_edit_of_the_maze_at_the_cursor() {
    for (title, rows) in [
        ("Move the start here", "#####,#  S#,# # #,#  E#,#####"),
        ("Move the goal here", "#####,#S E#,# # #,#   #,#####"),
        ("Add a row", "#####,#S  #,# # #,# # #,#  E#,#####"),
        ("Turn clockwise", "#####,#  S#,# # #,#E  #,#####"),
        ("Convert to lattice", "+---+---+,| S     |,+   +   +,|     G |,+---+---+"),
    ] {
        let mut client = Client::editing(ROOM);
        let actions = client.actions(range((2, 3), (2, 3)), "refactor");
        let action = actions.iter().find(|action| action["title"] == title).unwrap();
        assert_eq!(action["edit"]["documentChanges"][0]["edits"].as_array().unwrap().len(), 1);
        client.choose(action);
        assert_eq!(
            client.text,
            format!("My room\r\n{}\r\n\r\nA note\r\n", rows.replace(',', "\r\n"))
        );
    }
}

#[test]
fn a_refusal_has_its_reason_where_the_client_can_show_one() {
    let mut capabilities = full_capabilities();
    capabilities["textDocument"]["codeAction"]["disabledSupport"] = json!(true);
    let mut client = Client::with(capabilities);
    client.open(ROOM);
    let actions = client.actions(range((2, 3), (2, 3)), "refactor.rewrite.resize");
    let removal = actions.iter().find(|action| action["title"] == "Remove this row").unwrap();
    assert!(removal["disabled"]["reason"].as_str().unwrap().ends_with("stands in it"), "{removal}");

    let actions = Client::editing(SMALL).actions(range((1, 1), (1, 1)), "refactor.rewrite.turn");
    assert_eq!(titles(&actions)[0], "Turn clockwise (the result is a grid)");
    assert_eq!(titles(&actions)[3], "Mirror left to right");
}

#[test]
fn a_move_of_the_cursor_tries_out_no_refactoring() {
    let mut client = Client::editing(ROOM);
    let context = json!({ "diagnostics": [], "triggerKind": 2 });
    let params = json!({ "range": range((2, 3), (2, 3)), "context": context });
    let actions = client.ask("textDocument/codeAction", params);
    assert_eq!(titles(actions.as_array().unwrap()), ["Insert path"]);
}
