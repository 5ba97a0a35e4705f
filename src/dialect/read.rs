//! Reads a whole text: has its mazes detected, and each parsed once by its dialect.

use std::borrow::Cow;
use std::sync::Arc;

use super::budget::{self, Demand, Holding, SearchBudget};
use super::{FreshReader, MARKS, Parsed, Reader, oversize};
use crate::detect::{
    self, Decision, Detected, Placement, Profile, Question, Reading, Region, Survey,
};
use crate::finding::{Code, Finding, Findings, Severity};
use crate::limits;
use crate::options::{Dialect, Options};
use crate::text::{self, Skim, printable};

/// The mazes in `text`, at least one, or the finding that says why it has none.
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
    let skim = reader.skim();
    if reader.holding() == Holding::AllMazes {
        budget::check_paragraphs(text, &skim)?;
    }
    let survey = survey(text, &skim, options)?;
    budget::check_mazes(text, &survey, reader.holding())?;
    let (mut count, mut taken, mut searches) = (0, 0, SearchBudget::default());
    survey.visit_mazes(|detected| {
        // A hex maze takes in the lines below its rows.
        if detected.profile.rows.first().is_some_and(|row| row.start() < taken) {
            return;
        }
        reader.begin_maze(count);
        parse(&detected, reader, &mut |mut maze| {
            maze.span = text::Span::new(maze.span.start().max(taken), maze.span.end());
            (count, taken) = (count + 1, maze.span.end());
            if let Some(body) = &mut maze.body {
                searches.allot(&mut body.maze);
            }
            visit(maze);
        });
    });
    if count == 0 { Err(not_a_maze(text, options)) } else { Ok(()) }
}

/// What [`read_each`] would take, for a caller that has a smaller budget of its own.
pub fn demand_of(text: &str, options: &Options) -> Result<Demand, Finding> {
    let demand = Demand::of(survey(text, &Skim::of(text), options)?);
    demand.check(text, Holding::OneMaze)?;
    Ok(demand)
}

fn survey<'a>(text: &'a str, skim: &'a Skim, options: &'a Options) -> Result<Survey<'a>, Finding> {
    if text.len() > limits::BYTES {
        return Err(oversize::too_many_bytes());
    }
    budget::check_lines(text, skim)?;
    Ok(Survey::of(text, skim, options, &MARKS))
}

/// Reads the maze of one region under other options.
pub fn read_again(text: &str, region: &Region, options: Options) -> Option<Parsed> {
    let profile = Profile::new(text, region.clone());
    let decision = detect::decide(&profile, &options, &MARKS)?;
    let detected = Detected {
        profile,
        decision,
        placement: Placement::Own,
        options: Arc::new(options),
        bad_settings: None,
    };
    let mut first = None;
    parse(&detected, &mut FreshReader(text), &mut |maze| first = first.take().or(Some(maze)));
    first
}

fn parse(detected: &Detected, reader: &mut dyn Reader, visit: &mut dyn FnMut(Parsed)) {
    let Detected { profile, decision, options, .. } = detected;
    let Decision { reading, .. } = decision;
    let (in_force, region) = (with_reading(options, reading), Arc::new(profile.region.clone()));
    for mut maze in (reading.dialect.syntax().parse)(profile, &in_force, reader) {
        name_a_wrong_dialect(profile, options, &mut maze);
        if let Some(question) = &decision.question {
            ask(question, decision.is_wall_known, &mut maze.findings);
        }
        maze.refuse_if_empty();
        if decision.is_inferred && !maze.findings.has(Code::AmbiguousReading) {
            let settings = reading.settings(profile);
            maze.findings.push(how_it_was_read(profile, &settings));
            maze.inferred = Some(settings);
        }
        detected.bad_settings.iter().for_each(|finding| maze.findings.push(finding.clone()));
        visit(Parsed {
            likeness: maze.likeness.min(decision.likeness),
            options: options.clone(),
            region: region.clone(),
            placement: detected.placement,
            rivals: decision.rivals.iter().map(|rival| rival.settings(profile)).collect(),
            is_wall_known: decision.is_wall_known,
            ..maze
        });
    }
}

/// The options as they would be if the user had given the reading, each word as its symbol.
fn with_reading<'a>(options: &'a Options, reading: &Reading) -> Cow<'a, Options> {
    if *reading == Reading::of(reading.dialect) {
        return Cow::Borrowed(options);
    }
    let mut all = options.clone();
    [all.start, all.goal] = reading.ends;
    (all.floor, all.path) = (Some(reading.floor.clone()), options.path.or(reading.path));
    if reading.dialect == Dialect::Grid {
        all.wall = Some(reading.wall.clone());
    }
    Cow::Owned(all)
}

/// Until the wall is known, whatever else seems wrong may only follow from taking the wrong one.
fn ask(question: &Question, is_wall_known: bool, findings: &mut Findings) {
    findings.retain(|code| {
        code.is_always_an_error()
            || code == Code::BlankRow
            || (is_wall_known && code != Code::AmbiguousReading)
    });
    findings.push(Finding::question(question.span, &question.sentence));
}

fn how_it_was_read(profile: &Profile, settings: &Options) -> Finding {
    let mut parts = Vec::new();
    parts.extend(settings.wall.iter().map(|wall| format!("{wall} as the wall")));
    parts.extend(settings.floor.iter().map(|floor| format!("{floor} as floor")));
    let [start, goal] = [settings.start, settings.goal]
        .map(|end| end.map_or("a gap".to_owned(), |end| end.to_string()));
    parts.push(format!("the way from {start} to {goal}"));
    let message = format!("this maze is read with {}", printable(&parts.join(", ")));
    Finding::new(Code::AssumedReading, Severity::Information, profile.rows[0], message)
        .unless_invalid()
}

/// Where the user chose a dialect that does not fit, one finding says so in the place of all that follow from it.
fn name_a_wrong_dialect(profile: &Profile, options: &Options, maze: &mut Parsed) {
    /// With fewer faults than this, they may well be typos in a maze of the chosen dialect.
    const FEWEST_FAULTS: usize = 4;
    let codes = [Code::StrayCharacter, Code::RaggedRow, Code::BadCell, Code::WallMismatch];
    let faults: usize = codes.iter().map(|&code| maze.findings.count(code)).sum();
    let Some(chosen) = options.dialect.filter(|_| faults >= FEWEST_FAULTS) else { return };
    let likelier = detect::decide(profile, &Options { dialect: None, ..options.clone() }, &MARKS)
        .map(|other| other.reading.dialect);
    let (Some(likelier), Some(first)) =
        (likelier.filter(|&other| other != chosen), maze.findings.first_doubt())
    else {
        return;
    };
    let message = format!(
        "this maze has {faults} faults in the {chosen} dialect, and looks like the {likelier} dialect; \
         to read it so, give --dialect {likelier}"
    );
    let finding = Finding::error(first.code, first.span, message);
    maze.findings = Findings::default();
    maze.findings.push(finding);
    if let Some(body) = &mut maze.body {
        body.flawed_rows = (0..body.maze.grid.shape.rows).collect();
    }
}

fn not_a_maze(text: &str, options: &Options) -> Finding {
    let message = match options.dialect {
        Some(dialect) => format!("no maze in the {dialect} dialect was found"),
        None => {
            "no maze was found: expected rows of walls (such as *, # or +--+), rows of 0 and 1, \
                 or a demolition problem's numbers; for other symbols, give --wall"
                .to_owned()
        }
    };
    Finding::error(Code::NotAMaze, text::first_line(text), message)
}
