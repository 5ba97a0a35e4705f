//! What a shape adds to making a maze, and what reading a picture adds to decoding it.

use std::process::{Command, Stdio};
use std::time::Duration;

use crate::support::{MAZE, generated};
use crate::table::{at_most, best_time, heading, ms, row};

pub fn run() {
    shapes();
    pictures();
}

fn time_of(arguments: &[&str]) -> Duration {
    let run = || Command::new(MAZE).args(arguments).stdout(Stdio::null()).status().unwrap();
    let (time, status) = best_time(run);
    assert!(status.success(), "{arguments:?}");
    time
}

fn shapes() {
    heading("`maze new` at 3001²", &["Algorithm", "Rectangle", "Circle", "Against that"]);
    for algorithm in ["backtracker", "prim", "kruskal", "hunt-and-kill"] {
        let order = format!("new --dialect grid --size 3001 --seed 1 --algorithm {algorithm}");
        let [rectangle, circle] = [order.clone(), format!("{order} --shape circle")]
            .map(|order| time_of(&Vec::from_iter(order.split(' '))));
        row(&[algorithm.to_owned(), ms(rectangle), ms(circle), at_most(circle, rectangle, 2.0)]);
    }
}

/// The import is a whole process, which also solves the maze, converts it and reads the result back.
fn pictures() {
    heading("A PNG of about 4000² pixels", &["Maze", "Decoding", "`maze convert`", "Against that"]);
    let folder = tempfile::tempdir().unwrap();
    let [text, picture] = ["a.maze", "a.png"].map(|name| folder.path().join(name));
    let [text, picture] = [&text, &picture].map(|path| path.to_str().unwrap());
    for (side, flags) in [
        (249, "--cell-size 16"),
        (249, "--cell-size 16 --thin"),
        (999, "--cell-size 4"),
        (3991, "--cell-size 1"),
    ] {
        std::fs::write(text, generated(&format!("--dialect grid --size {side} --seed 1"))).unwrap();
        let render = ["render", text, "--no-path", "-o", picture];
        assert!(Command::new(MAZE).args(render).args(flags.split(' ')).status().unwrap().success());
        let (decoding, _) = best_time(|| image::open(picture).unwrap().into_rgb8());
        let importing = time_of(&["convert", picture, "--to", "grid"]);
        row(&[
            format!("{side}², `{flags}`"),
            ms(decoding),
            ms(importing),
            at_most(importing, decoding, 3.0),
        ]);
    }
}
