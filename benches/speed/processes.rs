//! `maze solve` as a whole process, from its start to its last printed byte.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::peers;
use crate::support::{MAZE, generated};
use crate::table::{at_least, heading, ms, race, row};
use crate::workloads::{self, Family};

/// With this and a file as its arguments, the benchmark is the textbook program.
pub const AS_TEXTBOOK: &str = "--be-the-textbook-program";

/// Reads a labyrinth, and prints it with its path.
pub fn textbook_program(file: &str) {
    let text = std::fs::read_to_string(file).unwrap();
    let path = peers::textbook_path(&text).unwrap();
    let (width, mut bytes) = (text.find('\n').unwrap(), text.into_bytes());
    for cell in path.into_iter().map(|cell| cell as usize - width) {
        bytes[cell + cell / width] = b'+';
    }
    std::io::stdout().write_all(&bytes).unwrap();
}

pub fn run() {
    heading("Whole process at 4001²", &["Labyrinth", "`maze solve`", "Textbook program"]);
    let benchmark = std::env::current_exe().unwrap();
    for (family, target) in [(Family::Perfect, 3.0), (Family::Braided, 4.5), (Family::Open, 7.0)] {
        let text = workloads::labyrinth(family, 4001, 0);
        let [ours, theirs] = against(&benchmark, AS_TEXTBOOK, &text);
        row(&[workloads::name(family, 4001), ms(ours), at_least(theirs, ours, target)]);
    }

    heading("Whole process at 2001²", &["Dialect", "`maze solve`", "The release"]);
    let release = std::env::var_os("MAZE_RELEASE");
    for (dialect, target) in [("lattice", 4.0), ("matrix", 2.5)] {
        let text = generated(&format!("--dialect {dialect} --size 2001x2001 --seed 1"));
        let other = release.as_ref().map_or(Path::new(MAZE), Path::new);
        let [ours, theirs] = against(other, "solve", &text);
        let ratio = if release.is_some() {
            at_least(theirs, ours, target)
        } else {
            "set MAZE_RELEASE".to_owned()
        };
        row(&[dialect.to_owned(), ms(ours), ratio]);
    }
}

/// The best times of `maze solve` and of another program, on a file with this text.
pub fn against(other: &Path, argument: &str, text: &str) -> [Duration; 2] {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let (times, has_succeeded) =
        race([(Path::new(MAZE), "solve"), (other, argument)], |(program, argument)| {
            let mut command = Command::new(program);
            command.arg(argument).arg(file.path()).stdout(Stdio::null()).stderr(Stdio::null());
            command.status().unwrap().success()
        });
    assert!(has_succeeded);
    times
}
