//! Finds the mazes in a text, and decides how each is to be read or what to ask about it.
//!
//! A text passes through these steps once, and none revises an earlier one:
//!
//! 1. [`containers`] finds fences and stretches of plain text. [`program`] finds literals, with what their
//!    program says of them.
//! 2. [`rows`] finds the rows of each maze in a stretch. [`numbers`] reads the sizes and coordinates beside
//!    them, and finds streams of demolition problems.
//! 3. [`cells`] cuts the rows into cells, and [`profile`] counts their symbols.
//! 4. [`candidates`] lists the readings that the symbols allow, scored by the table in [`evidence`]. Each
//!    dialect describes itself to it with its [`Marks`].
//! 5. [`decide`] takes the reading that the evidence settles, or else asks. [`likeness`] says whether it is
//!    a maze at all, and [`choices`] lists what a question offers.
//!
//! Nothing here builds a maze or searches one.

mod candidates;
mod cells;
mod choices;
mod containers;
mod decide;
pub mod evidence;
mod likeness;
mod literal;
pub mod numbers;
mod profile;
mod program;
mod region;
mod rows;
mod symbols;
mod words;

use std::borrow::Cow;
use std::sync::Arc;

pub use candidates::{
    Dialects, Marks, Reading, Ring, ends_fit_the_wall, has_two_markers, is_a_table, is_of_bits,
    stated,
};
pub use cells::{Slots, Spacing, Width, common_width};
pub use choices::choices;
pub use decide::{Decision, Question, decide, where_is};
pub use likeness::Likeness;
pub use literal::{Form, Meaning, StatedEnd};
pub use profile::{Profile, neighbours};
pub use region::Region;
pub use symbols::{
    PACMAN_EXTRAS, PACMAN_WALL, SPARE_PATHS, USUAL_FLOORS, is_border, is_usual_marker, wall_kind,
};
pub use words::{sample, spread};

use crate::finding::{Code, Finding};
use crate::options::tiles::Cells;
use crate::options::{FileKind, Host, Language, Options, settings_line};
use crate::text::Skim;
use containers::Notebook;

/// One maze of a text, or one stream of demolition problems.
pub struct Detected<'t> {
    pub profile: Profile<'t>,
    pub decision: Decision,
    pub placement: Placement,
    /// The user's options, with those of its settings line.
    pub options: Arc<Options>,
    /// The mistake in its settings line, if there is one.
    pub bad_settings: Option<Finding>,
}

/// How a maze relates to its file, which decides how much an editor shows of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// The file is a file of mazes, or a label says that this is a maze.
    Own,
    /// The maze stands in code or Markdown with no label. It is shown, but its findings are
    /// reported only on request.
    Embedded,
    /// It stands in code or Markdown, and may just as well be a table or a banner. It is shown only
    /// on request.
    Doubtful,
}

/// The regions of a text. Each is looked into only when it is visited, since a text may have millions.
#[derive(Clone)]
pub struct Survey<'t> {
    text: &'t str,
    skim: &'t Skim,
    options: Arc<Options>,
    dialects: &'t Dialects,
    /// In the order of the text.
    pub regions: Vec<Region>,
    /// How many lines of words or code lie outside them.
    other_lines: usize,
}

impl<'t> Survey<'t> {
    pub fn of(text: &'t str, skim: &'t Skim, options: &Options, dialects: &'t Dialects) -> Self {
        let notebook = if options.host() == Host::Notebook { Notebook::read(text) } else { None };
        let (regions, other_lines) = match notebook {
            Some(notebook) => {
                let (regions, other_lines) =
                    regions(&notebook.program, &Skim::of(&notebook.program), options);
                (regions.iter().map(|region| notebook.place(region, text)).collect(), other_lines)
            }
            None => regions(text, skim, options),
        };
        Self { text, skim, options: Arc::new(options.clone()), dialects, regions, other_lines }
    }

    /// Calls `visit` for each maze, in the order of the text. A tiny or unfinished drawing is
    /// visited only if it has its own settings line, or if the text has no better maze and little
    /// other text.
    pub fn visit_mazes(self, mut visit: impl FnMut(Detected<'t>)) {
        let is_for_mazes = self.is_there_for_its_mazes();
        let has_little_else =
            self.other_lines <= evidence::LINES_AROUND_A_SKETCH || self.options.dialect.is_some();
        let (mut regions, mut scraps) = (self.regions.into_iter().peekable(), Some(Vec::new()));
        let mut last_settings = None;
        while let Some(mut region) = regions.next() {
            crate::cancel::check();
            let has_own_settings = region.settings.is_some()
                && regions.peek().is_none_or(|next| next.settings != region.settings);
            region.earlier_settings = last_settings.filter(|_| region.settings.is_none());
            last_settings = region.settings.or(last_settings);
            let (mut options, mut bad_settings) = options_for(self.text, &region, &self.options);
            region.has_named_words = cells::has_one_of(self.text, &region.rows, options.words());
            let profile = Profile::skimmed(self.text, self.skim, region);
            if !options.worded.is_empty() {
                let cells = if profile.has_words() { Cells::Words } else { Cells::Characters };
                let fault = Arc::make_mut(&mut options).settle_words(cells).err();
                let first_line =
                    crate::text::first_line(profile.span.of(self.text)).within(profile.span);
                bad_settings = bad_settings
                    .or(fault.map(|fault| Finding::error(Code::BadConfig, first_line, fault)));
            }
            let Some(decision) = decide(&profile, &options, self.dialects) else { continue };
            let is_scrap = decision.likeness == Likeness::Scrap;
            let mut maze =
                Detected { profile, decision, placement: Placement::Own, options, bad_settings };
            maze.place(is_for_mazes);
            if !is_scrap || has_own_settings {
                scraps = None;
                visit(maze);
            } else if let Some(scraps) = &mut scraps
                && (has_little_else || maze.profile.rows.len() > 2)
                && scraps.len() <= evidence::LINES_AROUND_A_SKETCH
            {
                scraps.push(maze);
            }
        }
        scraps.into_iter().flatten().for_each(visit);
    }

    /// Whether the file is there for its mazes, and does not merely hold something that reads as one.
    fn is_there_for_its_mazes(&self) -> bool {
        const BYTES_IN_A_LISTED_CELL: usize = 6;
        let (mut rows, mut other_lines) = (0, self.other_lines);
        for region in &self.regions {
            match region.rows.len() {
                0 => rows += region.span.len().div_ceil(BYTES_IN_A_LISTED_CELL),
                1 if region.stated_sizes.is_empty() => other_lines += 1,
                count => rows += count,
            }
        }
        match self.options.file_kind {
            FileKind::Settings => false,
            FileKind::Program(Language::Json) => {
                evidence::OTHER_LINES_PER_ROW * rows >= other_lines
            }
            FileKind::Program(_) | FileKind::Data(_) | FileKind::Notebook => {
                rows >= evidence::ROWS_PER_LINE_OF_CODE * other_lines
            }
            _ => evidence::OTHER_LINES_PER_ROW * rows >= other_lines,
        }
    }
}

impl Detected<'_> {
    /// Works out what the maze is to its file, and so how sure it is that it was meant as one.
    fn place(&mut self, is_file_for_mazes: bool) {
        let Self { profile, decision, options, .. } = self;
        if profile.settings.is_some() {
            decision.likeness = Likeness::Maze;
            return;
        }
        let is_hosted = options.host() != Host::Plain || profile.literal.is_some();
        if is_hosted && !is_evident_in_a_host(profile, decision) {
            self.placement = Placement::Doubtful;
        } else if is_hosted && !is_file_for_mazes {
            self.placement = Placement::Embedded;
        }
        let speaks_for_itself =
            decision.is_unmistakable && !is_hosted && options.file_kind != FileKind::Settings;
        if !is_file_for_mazes && !speaks_for_itself {
            decision.likeness = decision.likeness.min(Likeness::Faint);
        }
    }
}

/// The regions of a text in order, and how many lines of words or code lie outside them.
fn regions(text: &str, skim: &Skim, options: &Options) -> (Vec<Region>, usize) {
    let named = options.symbols() + &settings_line::symbols_in(text, skim);
    let found = containers::find(text, skim, options.host(), &named);
    let plain_skim = match &found.plain_text {
        Cow::Borrowed(_) => skim,
        Cow::Owned(blanked) => &Skim::of(blanked),
    };
    let (mut regions, mut other_lines) = (found.regions, 0);
    for stretch in found.stretches {
        let (mut in_stretch, others) =
            rows::find(&found.plain_text, plain_skim, stretch.span, &named, options);
        other_lines += others;
        // A list inside a string is an example, as in a function's documentation.
        in_stretch.retain(|region| {
            stretch.literal.is_none() || (region.rows.len() > 1 && !region.is_literal)
        });
        for region in &mut in_stretch {
            let fences_before = found
                .maze_fences
                .partition_point(|(fence, _)| fence.start() <= region.span.start());
            let fence = found.maze_fences[..fences_before]
                .last()
                .filter(|(fence, _)| fence.end() >= region.span.end());
            region.settings =
                region.settings.or(stretch.settings).or(fence.map(|&(_, settings)| settings));
            region.literal = stretch.literal.clone();
        }
        if regions.is_empty() { regions = in_stretch } else { regions.append(&mut in_stretch) }
    }
    // A string in a fence is found twice, and first as a literal.
    if !regions.is_sorted_by_key(|region| region.span.start()) {
        regions.sort_by_key(|region| region.span.start());
    }
    regions.dedup_by(|later, earlier| later.span.start() < earlier.span.end());
    if options.host() != Host::Markdown && regions.iter().any(|region| region.literal.is_some()) {
        let lines_of_code =
            |part: &str| part.lines().filter(|line| line.contains(char::is_alphabetic)).count();
        let in_regions: usize =
            regions.iter().map(|region| lines_of_code(region.span.of(text))).sum();
        other_lines = lines_of_code(text).saturating_sub(in_regions);
    }
    (regions, other_lines)
}

/// Flags outrank a settings line, which outranks `maze.toml`.
fn options_for(
    text: &str,
    region: &Region,
    shared: &Arc<Options>,
) -> (Arc<Options>, Option<Finding>) {
    let mut options = shared.clone();
    let own = region.settings.map(|line| settings_line::parse(text, line));
    let inherited = region.earlier_settings.map(|line| settings_line::tiles_of(text, line));
    match own.or(inherited.filter(|tiles| *tiles != Options::default()).map(Ok)) {
        Some(Ok(own)) => {
            let options = Arc::make_mut(&mut options);
            options.override_with(&own);
            shared.flags.iter().for_each(|flags| options.override_with(flags));
        }
        Some(Err(finding)) => return (options, Some(finding)),
        None => {}
    }
    (options, None)
}

fn is_evident_in_a_host(profile: &Profile, decision: &Decision) -> bool {
    decision.likeness >= Likeness::Table
        && (profile.rows.is_empty()
            || profile.literal.is_some()
            || profile.size.rows.min(profile.size.columns) >= 3)
}

#[cfg(test)]
#[path = "../../tests/detect/mod.rs"]
mod tests;
