//! `maze solve --write`: paths go into their file, and demolition answers into a `.sol` beside it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::input::{Content, Source};
use crate::ide::MazeAnalysis;
use crate::system::{Existing, SolutionFile, files};
use crate::text::{Edit, apply_edits_to_bytes};

/// What is to be written for one file, gathered maze by maze.
#[derive(Default)]
pub struct WriteBack {
    edits: Vec<Edit>,
    solution_file: Vec<u8>,
    /// Why some maze's path cannot be written.
    obstacle: Option<&'static str>,
}

impl WriteBack {
    pub fn add(&mut self, maze: &MazeAnalysis, text: &str) {
        self.edits.extend(maze.path_edits(text));
        self.obstacle = self.obstacle.or(maze.path_obstacle(text));
        if maze.dialect.rules().solution_file {
            maze.add_to_solution_file(text, &mut self.solution_file);
        }
    }

    /// Writes the paths or the `.sol`. `solution_files` holds each `.sol` that this run has
    /// written, so that no two problems share one.
    pub fn save(
        self,
        source: &Source,
        content: &Content,
        force: bool,
        solution_files: &mut HashSet<PathBuf>,
    ) -> Result<(), String> {
        let path = source.on_disk().ok_or("--write needs a file, not standard input")?;
        if !self.edits.is_empty() {
            replace(path, &apply_edits_to_bytes(content.bytes, &content.text, &self.edits))?;
        }
        if !self.solution_file.is_empty() {
            let solution = SolutionFile::beside(path);
            let name = solution.path.display();
            let is_taken =
                solution.path.canonicalize().is_ok_and(|path| solution_files.contains(&path));
            match solution.compare(&self.solution_file) {
                Existing::Same => {}
                _ if is_taken => {
                    return Err(format!(
                        "{name} already holds another file's answer; rename {}",
                        path.display()
                    ));
                }
                Existing::Different if !force => {
                    return Err(format!("{name} exists and differs; give --force to replace it"));
                }
                _ => replace(&solution.path, &self.solution_file)?,
            }
            solution_files.extend(solution.path.canonicalize());
        }
        match self.obstacle {
            Some(obstacle) => {
                Err(format!("a path was not written into {}. {obstacle}", path.display()))
            }
            None => Ok(()),
        }
    }
}

fn replace(path: &Path, content: &[u8]) -> Result<(), String> {
    files::replace(path, content)
        .map_err(|error| format!("cannot write {}: {error}", path.display()))
}
