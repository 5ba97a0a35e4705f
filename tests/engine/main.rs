//! Properties of reading and solving, through the public library.

#[path = "../common/mod.rs"]
mod common;

mod recognition;
mod robustness;
mod solving;

use maze_lsp::{Finding, Maze, Options};

fn read(text: &str) -> Vec<Maze> {
    maze_lsp::read(text, &Options::default())
        .unwrap_or_else(|refusal| panic!("{refusal} in\n{text}"))
}

fn check(text: &str) -> Vec<Finding> {
    maze_lsp::check(text, &Options::default())
}

/// Each maze's dialect, with its cost, or else its steps.
fn answers(text: &str) -> Vec<(&'static str, Result<u64, maze_lsp::Unsolved>)> {
    let answer = |maze: &Maze| {
        maze.solve().map(|solution| solution.cost().unwrap_or(solution.steps() as u64))
    };
    read(text).iter().map(|maze| (maze.dialect().name(), answer(maze))).collect()
}
