//! Writes a maze anew: in another dialect, as a literal, turned, or with a row more or less.
//!
//! A [`Plan`] says what the new maze is made of, and [`attempts`] lists the ways to write that down,
//! the plainest first. Each is read back, and the first that gives the planned maze is the result. So
//! no rule here says what a dialect can hold: its own reader does.

mod attempts;
mod comparison;
mod literal;
mod own_symbols;
mod plan;
pub mod refactorings;
mod stated_ends;
mod walls;

use std::str::FromStr;

pub use literal::Notation;
pub use plan::{Cell, Line, Motion, Plan};

use crate::finding::Change;
use crate::ide::{Analysis, MazeAnalysis};
use crate::lint::stale_title;
use crate::options::{Dialect, Host, Options, settings_line};
use crate::text::{self, Edit, Span, apply_edits};
use attempts::{Attempt, Draft, Job};

/// What a maze is to be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Dialect(Dialect),
    Literal(Notation),
}

/// Why a maze cannot be written as was asked, in words for the user.
pub type Refusal = String;

impl Target {
    pub fn all() -> impl Iterator<Item = Self> {
        Dialect::all().map(Self::Dialect).chain(Notation::ALL.map(Self::Literal))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Dialect(dialect) => dialect.name(),
            Self::Literal(notation) => notation.name(),
        }
    }
}

impl FromStr for Target {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::all()
            .find(|target| target.name() == name)
            .ok_or("no dialect or language has this name")
    }
}

/// Writes one maze as a text of its own, which can be read with no flags. With no target, it keeps
/// its dialect and its symbols. `number` is given where the maze is one of several.
pub fn as_piece(
    plan: &Plan,
    target: Option<Target>,
    number: Option<usize>,
) -> Result<String, Refusal> {
    let (source, text) = (plan.source, plan.text);
    let is_hosted = source.options.host() != Host::Plain || source.region.literal.is_some();
    let job =
        Job::new(plan, target.or(is_hosted.then_some(Target::Dialect(source.dialect))), number)?;
    let (mut options, mut comment_mark, mut title) = (Options::default(), Some("#"), String::new());
    if let Some(Target::Literal(notation)) = target {
        options.set_file_name(notation.file_name());
        comment_mark = notation.comment_mark();
    } else {
        // With other walls, the steps that a title gives are no longer true.
        let own = source.safe_title(text);
        let kept = if job.keeps_steps() {
            own.as_deref()
        } else {
            own.as_deref().map(text::without_answer)
        };
        let kept = kept.map(str::to_owned).or(number.map(|number| format!("Maze {number}")));
        title = kept.map_or(String::new(), |title| title + "\n");
    }
    let write = |attempt: &Attempt| {
        let settings_line = match &attempt.settings {
            Some(settings) => {
                format!("{} maze:{}\n", comment_mark?, settings_line::write(settings))
            }
            None => String::new(),
        };
        let maze = match &*attempt.draft {
            Draft::Whole(whole) => whole.clone(),
            Draft::Cells(edit) => {
                let start =
                    text::line_start(text, edit.span.start()).max(text::content_start(text));
                let lines = Span::new(start, text::line_end(text, edit.span.end()));
                apply_edits(text, lines, [edit.clone()]).replace(text::line_terminator(text), "\n")
                    + "\n"
            }
        };
        Some(format!("{title}{settings_line}{maze}"))
    };
    first_faithful(&job, write, &options, |analysis| (analysis.mazes.len() == 1).then_some(0))
}

/// A text of nothing but the mazes that [`as_piece`] wrote for this target.
pub fn join_pieces(pieces: &[String], target: Option<Target>) -> String {
    match target {
        Some(Target::Literal(notation)) => notation.join(pieces),
        _ => pieces.join("\n"),
    }
}

/// The edit that replaces the maze at `index` of `document` with the planned one. `options` are the
/// document's.
pub fn in_place(
    document: &Analysis,
    index: usize,
    options: &Options,
    plan: &Plan,
    target: Option<Target>,
) -> Result<Edit, Refusal> {
    let (source, text) = (plan.source, plan.text);
    let job = Job::new(plan, target, None)?;
    let is_in_code = source.region.literal.is_some() || options.is_code_or_data();
    if source.region.literal.as_ref().is_some_and(|literal| literal.is_computed()) {
        return Err("some cells of this maze are computed".to_owned());
    }
    if is_in_code && !(job.keeps_symbols() && plan.keeps_size()) {
        return Err("the program around this maze may rely on its size and its form".to_owned());
    }
    if !job.keeps_symbols() && own_symbols::has_notes(plan) {
        return Err("the words beside this maze's rows would be lost".to_owned());
    }
    let moved_ends = stated_ends::edits(&job)?;
    let has_no_comments = target == Some(Target::Literal(Notation::Json));
    let margin = &text[text::line_start(text, source.span.start()).max(text::content_start(text))
        ..source.span.start()];
    let write = |attempt: &Attempt| {
        let may_add_settings =
            !has_no_comments && (!is_in_code || source.region.settings.is_some());
        let adds_markers = !attempt.is_plain && attempt.settings.is_none();
        if (attempt.settings.is_some() && !may_add_settings) || (adds_markers && is_in_code) {
            return None;
        }
        let settings =
            attempt.settings.as_ref().map(|settings| source.settings_line_edit(text, settings));
        let maze = match &*attempt.draft {
            Draft::Cells(edit) => edit.clone(),
            Draft::Whole(whole) => {
                let line_break = format!("{}{margin}", text::line_terminator(text));
                Edit::new(source.span, whole.trim_end_matches('\n').replace('\n', &line_break))
            }
        };
        let mut edits =
            Vec::from_iter(settings.into_iter().chain([maze]).chain(moved_ends.clone()));
        edits.sort_by_key(|edit| edit.span);
        let are_apart = edits.windows(2).all(|pair| pair[0].span.end() <= pair[1].span.start());
        are_apart.then(|| apply_edits(text, Span::new(0, text.len()), edits))
    };
    let is_alike = |new: &Analysis| {
        let mut pairs =
            document.mazes.iter().zip(&new.mazes).enumerate().filter(|&(at, _)| at != index);
        new.mazes.len() == document.mazes.len()
            && pairs.all(|(_, (old, other))| {
                // Two mazes of a program may share the variables for their ends.
                let places =
                    |maze: &MazeAnalysis| maze.sources_of_ends().map(|end| Some(end?.place));
                old.span.of(text) == other.span.of(&new.text) && places(old) == places(other)
            })
    };
    let new = first_faithful(&job, write, options, |new| is_alike(new).then_some(index))?;
    Ok(changed_lines(text, &new))
}

/// The first text that reads back as the planned maze, with its path drawn if the source had one.
/// `find` gives the index of that maze in a text whose other mazes are as they should be.
fn first_faithful(
    job: &Job,
    write: impl Fn(&Attempt) -> Option<String>,
    options: &Options,
    find: impl Fn(&Analysis) -> Option<usize>,
) -> Result<String, Refusal> {
    let mut refusal = format!("as {}, it would not read back as one maze", job.name());
    for written in job.attempts()?.iter().filter_map(write) {
        let analysis = Analysis::new(written, options);
        let Some(maze) = find(&analysis).map(|index| &analysis.mazes[index]) else { continue };
        if let Err(difference) = comparison::check(job, maze) {
            refusal = difference;
            continue;
        }
        let (old, text) = (job.plan.model, &analysis.text);
        let has_lost_path = maze.clear_title().is_none() || old.staleness.is_none();
        // A literal is the puzzle for a program to solve, so it gets no path.
        let draws = !matches!(job.target, Some(Target::Literal(_)))
            && !old.overlay.path.is_empty()
            && has_lost_path
            && maze.draw_title(text).is_some();
        let title = maze.title.zip(maze.trusted());
        let mut edits = Vec::from_iter(
            title.and_then(|(title, new)| stale_title::update(text, title, &new.solution)),
        );
        if draws {
            edits.extend(maze.edits(text, &Change::DrawPath));
        }
        return Ok(apply_edits(text, Span::new(0, text.len()), edits));
    }
    Err(refusal)
}

/// One edit from the first line that differs to the last.
fn changed_lines(old: &str, new: &str) -> Edit {
    fn shared<'a>(old: impl Iterator<Item = &'a str>, new: impl Iterator<Item = &'a str>) -> usize {
        old.zip(new).take_while(|(old, new)| old == new).map(|(line, _)| line.len()).sum()
    }
    let start = shared(old.split_inclusive('\n'), new.split_inclusive('\n'));
    let tail =
        shared(old[start..].split_inclusive('\n').rev(), new[start..].split_inclusive('\n').rev());
    Edit::new(Span::new(start, old.len() - tail), &new[start..new.len() - tail])
}
