use serde_json::json;

use crate::common::{Folder, shared};

const BLOCKED_LIST: &str = "import sys\n\nmaze = [\n    \"#####\",\n    \"#S#E#\",\n    \"#####\",\n]\nprint(maze)\nsys.exit(0)\n";

#[test]
fn an_embedded_maze_fails_a_check_only_when_it_is_labelled_or_named() {
    let folder =
        Folder::with(&[("embedded.py", BLOCKED_LIST), ("fine.maze", crate::common::SMALL)]);
    assert_eq!([folder.maze("check").status, folder.maze("check embedded.py").status], [0, 1]);

    let labelled = BLOCKED_LIST.replace("maze = [", "# maze: wall=#\nmaze = [");
    folder.write("both.py", format!("{labelled}{BLOCKED_LIST}"));
    let found = folder.maze("check --format json").json();
    assert_eq!(
        Vec::from_iter(found.iter().map(|finding| (&finding["line"], &finding["column"]))),
        [(&json!(6), &json!(9))]
    );
}

#[test]
fn a_string_of_bytes_is_no_maze() {
    let rows = [40, 3, 90, 17, 64, 8].map(|length| format!("S{}E", "\\x01\\0".repeat(length)));
    let folder = Folder::with(&[
        ("table.data", &format!("b\"{}\"", rows.join("\\n"))),
        ("fine.maze", crate::common::SMALL),
    ]);
    assert_eq!(folder.maze("check").status, 0);
}

#[test]
fn no_path_is_written_into_a_list_of_numbers() {
    let program =
        "# maze: dialect=matrix\nmaze = [[1, 1, 0],\n        [0, 1, 0],\n        [0, 1, 1]]\n";
    let folder = Folder::with(&[("a.py", program)]);
    let ran = folder.maze("solve --write a.py");
    assert!(ran.status == 2 && ran.err.contains("--path"), "{ran:?}");
    assert!(folder.maze("solve --write --path o a.py").err.contains("list of numbers"));
    assert_eq!(folder.read("a.py"), program);
    assert_eq!(folder.maze("solve --write --path 2 a.py").status, 0);
    assert_eq!(folder.read("a.py"), program.replace('1', "2"));
}

#[test]
fn an_object_gives_the_ends_and_an_embedded_maze_can_be_verified_and_rendered() {
    let object = r#"{"start": [0, 2], "maze": ["...", ".#.", "..."], "goal": [2, 2]}"#;
    let folder = Folder::with(&[("a.json", object)]);
    let answer = folder.maze("solve a.json").out;
    assert_eq!(answer, "..+\n.#+\n..+\n");
    folder.write("answer.txt", answer);
    assert_eq!(folder.maze("verify a.json answer.txt").status, 0);
    assert_eq!(folder.maze("render a.json -o a.svg").status, 0);
}

#[test]
fn the_known_faults_and_the_public_json_files_are_read() {
    let (Some(faults), Some(sample)) = (shared("faults"), shared("wild/sample")) else { return };
    let answer = |file: std::path::PathBuf| {
        let folder = Folder::with(&[]);
        let name = file.file_name().unwrap().to_str().unwrap();
        folder.write(name, std::fs::read(&file).unwrap());
        let answers = folder.maze(&format!("solve --format json {name}")).json();
        assert_eq!(answers.len(), 1, "{name}");
        json!([answers[0]["rows"], answers[0]["columns"], answers[0]["steps"]])
    };
    assert_eq!(answer(faults.join("first-row.c")), json!([3, 3, null]));
    assert_eq!(answer(faults.join("numpy.txt")), json!([3, 3, 4]));
    assert_eq!(answer(faults.join("assigned-rows.txt")), json!([3, 5, 4]));
    assert_eq!(answer(sample.join("Srija2005s/maze.json")), json!([10, 10, 18]));
    // Its only route leads over gold and traps, which nothing says are floor.
    assert_eq!(answer(sample.join("Afish23/maze.json")), json!([15, 15, null]));
}
