//! Reads a whole text: finds its regions, lets the dialects claim each, and has the winner parse it.

use std::sync::Arc;

use super::options::FileKind;
use super::syntax::Confidence;
use super::{
    Alternative, Block, Dialect, End, FreshReader, Likeness, Mazes, Options, Parsed, Reader,
    Standing, guess, misfit, oversize, settings_line,
};
use crate::finding::{Code, Finding};
use crate::limits;
use crate::model::Size;
use crate::source::{self, Host, Language, Region};
use crate::text::{self, Span};

/// A block with the dialect that won it.
struct Claimed<'t> {
    block: Block<'t>,
    dialect: Dialect,
    confidence: Confidence,
    /// With those of its settings line.
    options: Arc<Options>,
    /// What is wrong with that line.
    fault: Option<Box<Finding>>,
}

/// The mazes in `text`, at least one, or the finding that refuses the whole of it.
pub fn read(text: &str, options: &Options) -> Result<Vec<Parsed>, Finding> {
    let mut mazes = Vec::new();
    read_each(text, options, &mut FreshReader(text), |maze| mazes.push(maze))?;
    Ok(mazes)
}

/// The same as [`read`], for a caller that needs one maze at a time, or has its own reader.
pub fn read_each(
    text: &str,
    options: &Options,
    reader: &mut dyn Reader,
    mut visit: impl FnMut(Parsed),
) -> Result<(), Finding> {
    if text.len() > limits::BYTES {
        return Err(oversize::too_many_bytes());
    }
    let shared = Arc::new(options.clone());
    let mut hints = options.hints();
    hints.symbols.extend(settings_line::tile_symbols(text));
    let found =
        source::find(text, options.host(), &hints, |list| claim(list.clone(), &shared).is_some());
    let mut claimed: Vec<Claimed> =
        found.regions.into_iter().filter_map(|region| claim(region, &shared)).collect();
    drop_decoration(&mut claimed, found.other_lines);
    oversize::check_total(
        text,
        claimed.iter().map(|one| (one.dialect.syntax().cells_needed)(&one.block)).sum(),
    )?;

    let is_mostly_mazes = is_mostly_mazes(&claimed, found.other_lines, options);

    // Far-fetched mazes count only where the text has nothing better, so they wait until that is known.
    let mut far_fetched = Some(Vec::new());
    let (mut count, mut taken) = (0, 0);
    for one in claimed {
        crate::cancel::check();
        // A dialect may take in lines beside its block, such as the entry and exit below a hex maze.
        if one.block.rows.first().unwrap_or(&one.block.span).start() < taken {
            continue;
        }
        reader.begin_maze(count);
        one.parse_and_guess(reader, &mut |mut maze| {
            if maze.span.end() <= taken {
                return;
            }
            maze.begin_at(text, taken);
            (count, taken) = (count + 1, maze.span.end());
            let is_hosted = options.host() != Host::Plain || maze.literal.is_some();
            if is_hosted && maze.settings_line.is_none() {
                let size = maze.body.as_ref().map_or(Size::new(0, 0), |body| body.maze.grid.size());
                let is_evident = maze.likeness != Likeness::Faint
                    && Size::new(3, 3).fits_in(size)
                    && !maze.is_far_fetched;
                maze.is_far_fetched |= !is_evident && maze.literal.is_some();
                maze.standing = match (is_evident, is_mostly_mazes) {
                    (true, true) => Standing::Own,
                    (true, false) => Standing::Guest,
                    (false, _) => Standing::Doubtful,
                };
            }
            if maze.settings_line.is_some() {
                maze.likeness = Likeness::Plain;
            } else if !is_mostly_mazes || maze.is_far_fetched {
                maze.likeness = Likeness::Faint;
            }
            if !maze.is_far_fetched {
                far_fetched = None;
                visit(maze);
            } else if let Some(waiting) = &mut far_fetched {
                waiting.push(maze);
            }
        });
    }
    far_fetched.into_iter().flatten().for_each(visit);
    if count == 0 { Err(not_a_maze(text, options)) } else { Ok(()) }
}

/// Other ways to read the maze at `span`, which was read under `current`, that agree with `options`.
pub fn alternatives(
    text: &str,
    span: Span,
    current: &Options,
    options: &Options,
) -> Vec<Alternative> {
    // The part takes in any indentation and brackets, and the few lines below that may give the ends.
    const BYTES_BELOW: usize = 64;
    let start = text[..span.start()].trim_end_matches([' ', '\t', '[', '{']).len();
    let part = &text[start..text::boundary_from(text, span.end() + BYTES_BELOW)];
    let hints = current.hints();
    // A part of a program or of a quotation cannot be read by itself.
    let is_hosted = current.host() != Host::Plain || text[..start].ends_with(['"', '\'']);
    let mut regions =
        source::find(if is_hosted { text } else { part }, current.host(), &hints, |_| false)
            .regions;
    regions.retain(|region| !is_hosted || region.span.touches(span));
    let Some(claimed) =
        regions.into_iter().find_map(|region| claim(region, &Arc::new(current.clone())))
    else {
        return Vec::new();
    };
    let block = Block::new(claimed.block.region.clone(), options);
    claimed.first_maze().map_or(Vec::new(), |parsed| {
        guess::alternatives(&block, &block.in_own_symbols(options), &parsed)
    })
}

/// Reads a region under exactly these options, with no guess.
pub(super) fn parse_block(
    region: Region,
    options: &Options,
    reader: &mut dyn Reader,
) -> Option<Parsed> {
    let claimed = claim(Region { settings: None, ..region }, &Arc::new(options.clone()))?;
    let options = claimed.block.in_own_symbols(options);
    claimed.parse(&options, reader).next()
}

/// Whether these options settle a region's reading, so that nothing about it is guessed.
pub(super) fn is_settled_by(region: Region, options: &Options) -> bool {
    let claimed = claim(Region { settings: None, ..region }, &Arc::new(options.clone()));
    claimed.and_then(|claimed| claimed.first_maze()).is_some_and(|maze| maze.guess.is_none())
}

fn claim<'t>(region: Region<'t>, shared: &Arc<Options>) -> Option<Claimed<'t>> {
    let (mut options, mut fault) = (shared.clone(), None);
    if let Some([start, goal]) =
        region.literal.map(|literal| literal.ends).filter(|ends| *ends != [None; 2])
    {
        let options = Arc::make_mut(&mut options);
        options.start = options.start.or(start.map(End::At));
        options.goal = options.goal.or(goal.map(End::At));
    }
    match region.settings.map(|line| settings_line::parse(region.text, line)) {
        Some(Ok(own)) => {
            let options = Arc::make_mut(&mut options);
            options.override_with(&own);
            shared.flags.iter().for_each(|flags| options.override_with(flags));
        }
        Some(Err(finding)) => fault = Some(Box::new(finding)),
        None => {}
    }
    let block = Block::new(region, &options);
    let (dialect, confidence) = best_claim(&block, &options)?;
    Some(Claimed { block, dialect, confidence, options, fault })
}

impl Claimed<'_> {
    fn parse<'a>(&'a self, options: &'a Options, reader: &mut dyn Reader) -> Mazes<'a> {
        (self.dialect.syntax().parse)(&self.block, options, reader)
    }

    fn parse_and_guess(&self, reader: &mut dyn Reader, visit: &mut dyn FnMut(Parsed)) {
        let options = self.block.in_own_symbols(&self.options);
        for usual in self.parse(&options, reader) {
            let Some(mut maze) = guess::settle(&self.block, &options, usual, reader) else {
                continue;
            };
            misfit::name_the_cause(&self.block, &options, &mut maze);
            maze.refuse_if_empty();
            (maze.options, maze.settings_line) = (self.options.clone(), self.block.settings);
            maze.literal = self.block.literal;
            if let Some(fault) = &self.fault {
                maze.findings.push(Finding::clone(fault));
            }
            visit(maze);
        }
    }

    fn first_maze(&self) -> Option<Parsed> {
        let mut first = None;
        self.parse_and_guess(&mut FreshReader(self.block.text), &mut |maze| {
            first.get_or_insert(maze);
        });
        first
    }
}

/// Beside a proper maze, a block that is narrow or full of odd symbols is only decoration.
fn drop_decoration(claimed: &mut Vec<Claimed>, other_lines: usize) {
    let is_proper = |one: &Claimed| {
        one.confidence >= Confidence::Certain
            || one.block.rows.is_empty()
            || one.block.is_sturdy()
            || one.block.has_two_main_symbols()
    };
    let has_a_proper_one = claimed.iter().any(is_proper);
    claimed.retain(|one| {
        if has_a_proper_one {
            is_proper(one)
                || one.block.settings.is_some()
                || (one.block.rows.len() == 1 && one.block.is_mostly_maze())
        } else {
            one.options.dialect.is_some()
                || (one.block.is_mostly_maze() && other_lines <= source::LINES_AROUND_A_SKETCH)
        }
    });
}

/// Whether the file is there for its mazes, and does not merely hold something that reads as one.
fn is_mostly_mazes(claimed: &[Claimed], other_lines: usize, options: &Options) -> bool {
    const BYTES_IN_A_LISTED_LINE: usize = 6;
    let lines_of = |block: &Block| match block.rows.len() {
        0 => block.span.len() / BYTES_IN_A_LISTED_LINE,
        rows => rows,
    };
    let maze_lines: usize = claimed.iter().map(|one| lines_of(&one.block)).sum();
    match options.file_kind {
        FileKind::Settings => false,
        FileKind::Program(language) if language != Language::Json => maze_lines >= 5 * other_lines,
        _ => 2 * maze_lines >= other_lines,
    }
}

/// A dialect that the user has chosen takes every block that it could read at all.
pub(super) fn best_claim(block: &Block, options: &Options) -> Option<(Dialect, Confidence)> {
    let can_read = |dialect: &Dialect| !(dialect.syntax().needs_rows && block.rows.is_empty());
    if let Some(chosen) = options.dialect {
        let claim =
            if can_read(&chosen) { (chosen.syntax().claim)(block, options) } else { return None };
        return match claim {
            Some(claim) => Some((chosen, claim.confidence)),
            None if chosen.syntax().needs_rows => Some((chosen, Confidence::Possible)),
            None => None,
        };
    }
    let mut best: Option<(Dialect, Confidence)> = None;
    for dialect in Dialect::all().filter(can_read) {
        let Some(claim) = (dialect.syntax().claim)(block, options) else { continue };
        tracing::debug!(
            at = block.span.start(),
            "{:?} a {dialect}: {}",
            claim.confidence,
            claim.reason
        );
        if best.is_none_or(|(_, confidence)| claim.confidence > confidence) {
            best = Some((dialect, claim.confidence));
        }
    }
    best
}

fn not_a_maze(text: &str, options: &Options) -> Finding {
    let message = match options.dialect {
        Some(dialect) => format!("no maze in the {dialect} dialect was found"),
        None => {
            "no maze was found: expected rows of walls (such as *, # or +--+), rows of 0 and 1, \
                 or a demolition problem's numbers; for other symbols, give --wall or `wall` in \
                 maze.toml"
                .to_owned()
        }
    };
    Finding::error(Code::NotAMaze, text::first_line(text), message)
}
