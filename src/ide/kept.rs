//! How much of a maze stays in memory. An editor's document with very many mazes keeps only a summary of the
//! later ones, and builds the rest again for those that come into view.

use std::sync::{Arc, OnceLock};

use super::{MazeAnalysis, Model};
use crate::dialect;
use crate::model::{Movement, Size};
use crate::options::Options;

#[derive(Debug)]
pub(super) enum Kept {
    /// The text is too large or too broken to give a model.
    Nothing,
    Whole(Box<Model>),
    Summary(Summary),
}

/// What is asked of every maze in a document, besides its findings.
#[derive(Debug)]
pub(super) struct Summary {
    text: Arc<String>,
    size: Size,
    has_stale_path: bool,
    /// A level's share of its file's search budget, which reading it alone would not give it.
    halvings: u32,
    rebuilt: OnceLock<Box<Kept>>,
}

impl MazeAnalysis {
    /// The maze with its layout and solution, unless its text is too large or too broken to give them.
    pub fn model(&self) -> Option<&Model> {
        if let Kept::Summary(summary) = &self.kept {
            summary.rebuilt.get_or_init(|| Box::new(self.rebuild(summary)));
        }
        self.model_in_memory()
    }

    /// Like [`Self::model`], but it never builds one.
    pub fn model_in_memory(&self) -> Option<&Model> {
        let kept = match &self.kept {
            Kept::Summary(summary) => summary.rebuilt.get()?,
            kept => kept,
        };
        if let Kept::Whole(model) = kept { Some(model) } else { None }
    }

    pub fn into_model(self) -> Option<Model> {
        let kept = match &self.kept {
            Kept::Summary(summary) => self.rebuild(summary),
            _ => self.kept,
        };
        if let Kept::Whole(model) = kept { Some(*model) } else { None }
    }

    pub fn size(&self) -> Option<Size> {
        match &self.kept {
            Kept::Summary(summary) => Some(summary.size),
            _ => Some(self.model()?.grid().size()),
        }
    }

    /// Whether a path is drawn in it that is not a shortest one.
    pub(super) fn has_stale_path(&self) -> bool {
        match &self.kept {
            Kept::Summary(summary) => summary.has_stale_path,
            _ => self.model().is_some_and(|model| model.staleness.is_some()),
        }
    }

    /// Frees the model. A demolition problem keeps it, since it shares its region with others and cannot be read alone.
    pub(super) fn summarised(self, text: &Arc<String>) -> Self {
        let Some(model) = self.model().filter(|_| !self.region.rows.is_empty()) else {
            return self;
        };
        let summary = Summary {
            text: text.clone(),
            size: model.grid().size(),
            has_stale_path: model.staleness.is_some(),
            halvings: model.maze().level().map_or(0, |level| level.halvings),
            rebuilt: OnceLock::new(),
        };
        Self { kept: Kept::Summary(summary), ..self }
    }

    fn rebuild(&self, Summary { text, halvings, .. }: &Summary) -> Kept {
        let Some(mut parsed) =
            dialect::read_again(text, &self.region, Options::clone(&self.options))
        else {
            return Kept::Nothing;
        };
        if let Some(Movement::Level(level)) =
            parsed.body.as_mut().map(|body| &mut body.maze.movement)
        {
            level.halvings = *halvings;
        }
        Self::solved_afresh(text, parsed).kept
    }
}
