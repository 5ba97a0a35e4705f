//! Checks that a path can be inserted and cleared again without changing the text. Clearing has to
//! guess which floor symbol the path covered.

use super::{MazeAnalysis, Model};
use crate::dialect;
use crate::options::Options;
use crate::text::{self, Span, apply_edits};

/// A larger maze with one kind of floor always has plenty of it left.
const MOST_CELLS_TRIED: u64 = 40_000;

impl MazeAnalysis {
    /// Whether inserting the route and clearing it gives back the text. True where a path is drawn already.
    pub(super) fn can_take_a_path_back(&self, text: &str, model: &Model) -> bool {
        let Some([_, floor]) = model.layout.palette().filter(|_| model.overlay.path.is_empty())
        else {
            return true;
        };
        let is_safe = matches!(floor, ' ' | '.' | '0' | '1')
            || model.grid().size().cells() > MOST_CELLS_TRIED;
        if is_safe && !model.has_several_floors {
            return true;
        }
        *self.keeps_its_floor.get_or_init(|| self.after_a_round_trip(text, model).unwrap_or(false))
    }

    /// Whether the maze's own text is the same afterwards. `None` where it no longer reads as a maze.
    fn after_a_round_trip(&self, text: &str, model: &Model) -> Option<bool> {
        let edits = model.layout.editor()?.draw_path(self.answer(text)?);
        let own =
            Span::new(text::line_start(text, self.region.span.start()), self.region.span.end());
        // For each edit, where it ends and how much longer the text has become by then.
        let mut growth = Vec::new();
        for edit in &edits {
            let so_far = growth.last().map_or(0, |&(_, grown)| grown);
            growth.push((
                edit.span.end(),
                so_far + edit.text.len() as isize - edit.span.len() as isize,
            ));
        }
        let moved = |offset: usize| {
            let offset = offset.clamp(own.start(), own.end());
            let earlier = &growth[..growth.partition_point(|&(end, _)| end <= offset)];
            (offset - own.start())
                .saturating_add_signed(earlier.last().map_or(0, |&(_, grown)| grown))
        };
        let region = self.region.moved(|span| Span::new(moved(span.start()), moved(span.end())));
        let drawn = apply_edits(text, own, edits);
        let body = dialect::read_again(&drawn, &region, Options::clone(&self.options))?.body?;
        let clearing = body.layout.editor()?.clear_path(&drawn, &body.overlay);
        let cleared = apply_edits(&drawn, Span::new(0, drawn.len()), clearing);
        Some(cleared.lines().map(str::trim_end).eq(own.of(text).lines().map(str::trim_end)))
    }
}
