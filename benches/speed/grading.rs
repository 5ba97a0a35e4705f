//! What `maze grade` adds to the time that the programs themselves take.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use rayon::prelude::*;

use crate::support::{MAZE, generated};
use crate::table::{heading, judged, ms, race, row};

const PROGRAMS: usize = 30;
const MAZES: usize = 10;

pub fn run() {
    heading("30 Python programs on 10 mazes", &["Started directly", "`maze grade`", "Overhead"]);
    let folder = tempfile::tempdir().unwrap();
    let save = |name: String, text: &str| {
        fs::write(folder.path().join(&name), text).unwrap();
        folder.path().join(name)
    };
    let mazes =
        Vec::from_iter((0..MAZES).map(|seed| {
            generated(&format!("--dialect grid --size 31x41 --braid 0.3 --seed {seed}"))
        }));
    let set = save("set.txt".to_owned(), &mazes.join("\n"));
    let files: Vec<PathBuf> =
        (0..MAZES).map(|index| save(format!("{index}.txt"), &mazes[index])).collect();
    let programs: Vec<PathBuf> = (0..PROGRAMS)
        .map(|index| save(format!("{index}.py"), include_str!("../../examples/solver.py")))
        .collect();
    let succeeds =
        |command: &mut Command| command.stdout(Stdio::null()).status().unwrap().success();
    let ([direct, graded], have_succeeded) = race([false, true], |is_graded| {
        if is_graded {
            return succeeds(
                Command::new(MAZE).args(["grade", "--mazes"]).arg(&set).args(&programs),
            );
        }
        let runs = (0..PROGRAMS * MAZES).into_par_iter().with_max_len(1);
        runs.all(|run| {
            succeeds(Command::new("python3").arg(&programs[run / MAZES]).arg(&files[run % MAZES]))
        })
    });
    assert!(have_succeeded);
    let overhead = 100.0 * (graded.div_duration_f64(direct) - 1.0);
    row(&[ms(direct), ms(graded), judged(format!("{overhead:.1}%"), overhead < 10.0)]);
}
