//! Solves the mazes in a file with the library: `cargo run --example solve -- examples/grid.maze`.

use std::error::Error;
use std::io::{Write, stdout};

use maze_lsp::Options;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a file of mazes")?;
    let (text, options) = (std::fs::read_to_string(&path)?, Options::default());
    for finding in maze_lsp::check(&text, &options) {
        writeln!(stdout(), "{path}:{finding}")?;
    }
    for maze in maze_lsp::read(&text, &options)? {
        writeln!(stdout(), "{}: {} steps", maze.dialect(), maze.solve()?.steps())?;
    }
    Ok(())
}
