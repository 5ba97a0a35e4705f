//! Which maze a command is meant for.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};
use tower_lsp::lsp_types::{Position, Url};

use crate::server::state::View;

/// A maze by its index, or else the one nearest to a position, or else the first.
#[derive(Clone, Serialize, Deserialize)]
pub struct Target {
    pub uri: Url,
    #[serde(skip_serializing_if = "Option::is_none")]
    maze: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<Position>,
    /// A lens stays on show for a while after an edit, when its index may be another maze's.
    #[serde(skip_serializing_if = "Option::is_none")]
    seen: Option<Seen>,
}

/// What the document was like when a lens was made.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Seen {
    mazes: usize,
    fingerprint: Option<u32>,
}

impl Target {
    pub fn of_lens(view: &View, maze: usize) -> Self {
        let mazes = view.analysis.mazes.len();
        // A lone maze has no other to be taken for, and may be very large.
        let fingerprint = if mazes > 1 { Some(fingerprint(view, maze)) } else { None };
        Self {
            uri: view.snapshot.uri.clone(),
            maze: Some(maze),
            position: None,
            seen: Some(Seen { mazes, fingerprint }),
        }
    }

    /// The maze's index in the text as it is now, or else what to tell the user.
    pub fn index(&self, view: &View) -> Result<usize, &'static str> {
        let Some(index) = self.maze else {
            let near =
                view.analysis.maze_near(view.positions.offset(self.position.unwrap_or_default()));
            return Ok(near.map_or(0, |(index, _)| index));
        };
        let Some(seen) = self.seen else { return Ok(index) };
        let count = view.analysis.mazes.len();
        let is_alike =
            |&other: &usize| seen.fingerprint.is_some_and(|then| then == fingerprint(view, other));
        if count == seen.mazes && is_alike(&index) {
            return Ok(index);
        }
        match Vec::from_iter((0..count).filter(is_alike))[..] {
            [moved] => Ok(moved),
            // The maze itself was edited.
            [] if count == seen.mazes => Ok(index),
            _ => Err("The mazes of this file have just changed. Click again."),
        }
    }
}

/// Stands for a maze's title and text.
fn fingerprint(view: &View, index: usize) -> u32 {
    let (maze, mut hasher) = (&view.analysis.mazes[index], DefaultHasher::new());
    maze.title.map_or(maze.span, |title| title.cover(maze.span)).of(view.text).hash(&mut hasher);
    hasher.finish() as u32
}
