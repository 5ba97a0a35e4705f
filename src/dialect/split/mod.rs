//! Finds the drawn mazes in a text, as people save them: among titles, sizes, notes, fences, blank
//! lines and indentation. A dialect sees only the resulting [`Block`]s.

mod block;
mod census;
mod damage;
mod gaps;
mod line;
mod numbers;
mod spacing;

pub use block::{Block, title};
pub use census::Family;
pub use gaps::is_border;
pub use spacing::{Slots, Spacing, Width};

use super::Options;
use crate::text::Span;
use line::{Kind, Line};

/// A text with more prose than this is a maze only if it has a sturdy block.
const PROSE_AROUND_A_SKETCH: usize = 3;

pub fn blocks<'t>(text: &'t str, options: &Options) -> Vec<Block<'t>> {
    let mut lines = line::classify_all(text, options);
    numbers::mark(text, &mut lines, options);
    damage::absorb_damaged_rows(text, &mut lines);

    let mut blocks = Vec::new();
    let mut heading: &[Line] = &[];
    for run in lines.chunk_by(|a, b| (a.kind == Kind::Row) == (b.kind == Kind::Row)) {
        if run[0].kind != Kind::Row {
            heading = run;
            continue;
        }
        for rows in gaps::split(text, run, options) {
            blocks.push(Block::new(text, std::mem::take(&mut heading), rows, options));
        }
    }
    let prose =
        lines.iter().filter(|line| matches!(line.kind, Kind::Prose | Kind::Doubtful)).count();
    let last_line = lines.last().map_or(Span::default(), |line| line.span);
    if options.dialect.is_none() || blocks.iter().any(|block| block.is_sturdy) {
        drop_decoration(&mut blocks, prose, last_line);
    }
    let rows: usize = blocks.iter().map(|block| block.rows.len()).sum();
    for block in &mut blocks {
        block.outweighs_prose = 2 * rows >= prose;
    }
    blocks
}

/// Banners, rules and stray symbols look like one or two rows. So does a maze that is being typed.
fn drop_decoration(blocks: &mut Vec<Block>, prose: usize, last_line: Span) {
    let mut sturdy: Vec<Family> = Vec::new();
    for block in blocks.iter().filter(|block| block.is_sturdy) {
        if !sturdy.contains(&block.family) {
            sturdy.push(block.family);
        }
    }
    blocks.retain(|block| {
        let is_being_typed = block.span.touches(last_line);
        block.is_sturdy
            || match sturdy.as_slice() {
                [] => prose <= PROSE_AROUND_A_SKETCH && block.is_mostly_maze,
                families => {
                    families.contains(&block.family) && (is_being_typed || !block.is_rule())
                }
            }
    });
}
