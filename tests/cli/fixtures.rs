//! Each file in `tests/fixtures` is a maze, a line `>>> FLAGS`, and all that `maze check` finds in it
//! and `maze solve` prints. A new case is a new file; `UPDATE=1` writes its second half.

use crate::common::{ROOT, maze};

fn outcome(input: &str, flags: &str) -> String {
    let describe = |found: serde_json::Value| {
        let word = |name: &str| found[name].as_str().unwrap();
        let place = format!(
            "{}:{}-{}:{}",
            found["line"], found["column"], found["endLine"], found["endColumn"]
        );
        format!("{place} {} {}: {}\n", word("severity"), word("code"), word("message"))
    };
    let findings: String = maze(&format!("check - --format json {flags}"), input)
        .json()
        .into_iter()
        .map(describe)
        .collect();
    let solved = maze(&format!("solve {flags}"), input);
    format!("{findings}--- solve exits with {}\n{}", solved.status, solved.out)
}

#[test]
fn each_fixture_gives_exactly_what_it_states() {
    let files: Vec<_> = std::fs::read_dir(format!("{ROOT}/tests/fixtures"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(!files.is_empty());
    for file in files {
        let content = std::fs::read_to_string(&file).unwrap();
        let (input, rest) = content.split_once(">>>").unwrap();
        let (flags, expected) = rest.split_once('\n').unwrap();
        let actual = outcome(input, flags);
        if std::env::var_os("UPDATE").is_some() {
            std::fs::write(&file, format!("{input}>>>{flags}\n{actual}")).unwrap();
        } else {
            assert_eq!(actual, expected, "{}", file.display());
        }
    }
}
