//! Other people's files, with their known answers.

use std::fs::read_to_string;
use std::process::Command;

use serde_json::Value;

use crate::common::mazes::Problem;
use crate::common::{MAZE, run, shared};

#[test]
fn every_file_gives_its_answer() {
    let Some(corpus) = shared("corpus") else { return };
    let maze = |arguments: String, input: &str| {
        run(Command::new(MAZE).args(arguments.split_whitespace()).current_dir(&corpus), input)
    };
    let answers = read_to_string(corpus.join("ANSWERS.tsv")).unwrap();
    assert!(answers.lines().count() > 1);
    for row in answers.lines().skip(1) {
        let [file, flags, expected, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let solved = maze(format!("solve --format json {flags} {file}"), "");
        let mazes = solved.json();
        if expected == "refused" {
            assert_eq!(
                (solved.status, &mazes[0]["findings"][0]["code"]),
                (2, &Value::from("not-a-maze")),
                "{file}"
            );
            continue;
        }
        assert_eq!(mazes[0]["dialect"], file.split('/').next().unwrap(), "{file}");
        // A maze with no exit at all has no route, and we ask where its exit is.
        if expected == "no-route" && mazes[0]["findings"][0]["code"] == "ambiguous-reading" {
            assert!(
                mazes[0]["findings"][0]["message"].as_str().unwrap().starts_with("Where "),
                "{file}"
            );
            assert_eq!((solved.status, mazes[0]["reading"].get("goal")), (2, None), "{file}");
            continue;
        }
        assert_eq!(
            solved.status,
            i32::from(mazes.iter().any(|maze| maze["solved"] == false)),
            "{file}"
        );
        if expected != "see .sol" {
            let answer = |maze: &Value| {
                maze.get("steps").map_or("no-route".to_owned(), |steps| format!("steps={steps}"))
            };
            assert_eq!(mazes.iter().map(answer).collect::<Vec<_>>().join("; "), expected, "{file}");
            continue;
        }

        let published = read_to_string(corpus.join(file).with_extension("sol")).unwrap();
        let mut numbers: Vec<i64> =
            published.split_whitespace().map(|word| word.parse().unwrap()).collect();
        assert_eq!(mazes[0]["cost"].as_i64().unwrap_or(-1), numbers[0], "{file}");
        if let Ok(walls) = serde_json::from_value::<Vec<[i64; 3]>>(mazes[0]["walls"].clone()) {
            assert!(
                Problem::parse(&read_to_string(corpus.join(file)).unwrap()).is_route(&walls),
                "{file}"
            );
            assert_eq!(walls.iter().map(|wall| wall[2]).sum::<i64>(), numbers[0], "{file}");
        }
        assert_eq!(maze(format!("verify {file} -"), &published).status, 0, "{file}");
        // Leaves out the last wall, or else turns the verdict round.
        match numbers[..] {
            [verdict] => numbers[0] = -1 - verdict,
            [cost, count, .., last] => {
                numbers = [&[cost - last, count - 1], &numbers[2..numbers.len() - 3]].concat()
            }
            _ => panic!("{file}"),
        }
        let damaged: Vec<String> = numbers.iter().map(i64::to_string).collect();
        assert_eq!(maze(format!("verify {file} -"), &damaged.join(" ")).status, 1, "{file}");
    }
}

#[test]
fn the_sample_is_solved_byte_for_byte_and_again_when_solved() {
    let Some(sample) = shared("corpus/labyrinth/sample_51.txt") else { return };
    let expected = read_to_string(sample.with_extension("expected")).unwrap();
    for input in [&read_to_string(sample).unwrap(), &expected] {
        let solved = crate::common::maze("solve", input);
        assert_eq!((solved.status, &solved.out, &solved.err[..]), (0, &expected, ""));
    }
}
