//! A maze that was read in a dialect which the user chose, and which does not fit it.

use super::read::best_claim;
use super::{Block, Options, Parsed};
use crate::finding::{Code, Findings};

/// With fewer faults than this, they may well be slips in a maze of the chosen dialect.
const FEWEST_FAULTS: usize = 4;

/// Puts one finding that names the choice in the place of all those that follow from it.
pub fn name_the_cause(block: &Block, options: &Options, maze: &mut Parsed) {
    let Some(chosen) = options.dialect else { return };
    let codes = [Code::StrayCharacter, Code::RaggedRow, Code::BadCell, Code::WallMismatch];
    let faults: usize = codes.iter().map(|&code| maze.findings.count(code)).sum();
    if faults < FEWEST_FAULTS {
        return;
    }
    let Some((likelier, _)) = best_claim(block, &Options { dialect: None, ..options.clone() })
    else {
        return;
    };
    let Some(first) = maze.findings.first_doubt().filter(|_| likelier != chosen) else { return };
    let mut finding = first.clone();
    finding.fixes.clear();
    finding.message = format!(
        "this maze has {faults} faults in the {chosen} dialect, and looks like the {likelier} dialect; \
         change or drop --dialect (`dialect` in maze.toml)"
    );
    maze.findings = Findings::default();
    maze.findings.push(finding);
    if let Some(body) = &mut maze.body {
        body.flawed_rows = (0..body.maze.grid.shape.rows).collect();
    }
}
