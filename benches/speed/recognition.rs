//! What it costs to recognise a text afresh: in unusual symbols, and in a file of many small mazes.

use std::path::Path;
use std::time::Duration;

use crate::keystrokes::URI;
use crate::processes;
use crate::support::{MAZE, Random, Server, generated};
use crate::table::{at_most, heading, ms, percentile, row};
use crate::workloads::{self, Family};

pub fn run() {
    unusual_symbols();
    match std::env::var("MAZE_RELEASE") {
        Ok(release) => many_small_mazes(&release),
        Err(_) => println!("\nSet MAZE_RELEASE to race an older program on many small mazes."),
    }
}

fn unusual_symbols() {
    heading("Keystroke at 1001², median", &["In `# . S E`", "In `w o s e`", "Against that"]);
    let usual = generated("--dialect grid --size 1001x1001 --seed 1").replace(' ', ".");
    let unusual = usual.replace('#', "w").replace('.', "o").replace('S', "s").replace('E', "e");
    let [usual, unusual] =
        median_keystrokes([(MAZE, &usual, ["#", "."]), (MAZE, &unusual, ["w", "o"])], 1001);
    row(&[ms(usual), ms(unusual), at_most(unusual, usual, 2.0)]);
}

fn many_small_mazes(release: &str) {
    heading("A file of 100 labyrinths of 101²", &["Work", "Ours", "Against the older program"]);
    let mazes = (0..100).map(|seed| workloads::labyrinth(Family::Perfect, 101, seed));
    let text = Vec::from_iter(mazes).join("\n");
    let symbols = ["*", " "];
    let [ours, theirs] =
        median_keystrokes([(MAZE, &text, symbols), (release, &text, symbols)], 101);
    row(&["keystroke, median".to_owned(), ms(ours), at_most(ours, theirs, 1.0)]);
    let [ours, theirs] = processes::against(Path::new(release), "solve", &text);
    row(&["`maze solve`".to_owned(), ms(ours), at_most(ours, theirs, 1.0)]);
}

/// Each typist is a program, a text that begins with a maze of this side, and its wall and floor. They
/// take turns to open a wall and to close it again.
fn median_keystrokes(typists: [(&str, &str, [&str; 2]); 2], side: usize) -> [Duration; 2] {
    let mut servers = typists.map(|(program, text, _)| {
        let mut server = Server::start_as(program, "lsp");
        server.open(URI, text);
        server
    });
    let (mut times, mut random) = ([Vec::new(), Vec::new()], Random::new(1));
    while times[0].len() < 1000 {
        let at = (1 + random.below(side - 2), 1 + random.below(side - 2));
        for (index, (_, text, [wall, floor])) in typists.into_iter().enumerate() {
            if text[at.0 * (side + 1) + at.1..].starts_with(wall) {
                times[index]
                    .extend([floor, wall].map(|symbol| servers[index].edit(URI, at, 1, symbol)));
            }
        }
    }
    times.map(|mut times| percentile(&mut times, 50))
}
