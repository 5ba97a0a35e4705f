//! Reads a program's output as a list of what it says about mazes. All else in it is passed over.

use std::collections::{BTreeSet, VecDeque};

use super::listing::Listing;
use super::picture::Picture;
use super::tracing::{Template, Tracing};
use super::{Fault, phrases};
use crate::dialect::{self, Likeness, Options, Parsed};
use crate::finding::{Code, Severity};
use crate::ide::Analysis;
use crate::source::Host;
use crate::text::{self, Span};

/// One thing that an answer says.
pub enum Statement {
    Picture(Box<Picture>),
    /// It was meant as a picture, and cannot be read as one.
    Damaged(Fault),
    Listed(Listing),
    NoRoute(Span),
    Distance(Span, f64),
}

struct Reader<'a> {
    puzzle: &'a Analysis,
    output: &'a str,
    /// Those under which a dialect reads the mazes that cannot be traced.
    options: Options,
    /// From the maze that was last traced on.
    templates: VecDeque<Template<'a>>,
    /// The short lines of the puzzle's file. A title that is printed again is no answer.
    echoes: BTreeSet<&'a str>,
    statements: VecDeque<Statement>,
}

pub fn statements(puzzle: &Analysis, output: &str, options: &Options) -> VecDeque<Statement> {
    // A stack trace quotes the program, which may say anything.
    let end = phrases::crash_in(output).map_or(output.len(), Span::start);
    let lines = Vec::from_iter(text::lines(&output[..end]));
    let puzzle_lines = text::lines(&puzzle.text).map(|line| line.of(&puzzle.text).trim());
    let mut reader = Reader {
        puzzle,
        output,
        options: options_for_answers(puzzle, output, options),
        templates: puzzle
            .mazes
            .iter()
            .filter_map(|maze| Template::of(&puzzle.text, maze))
            .collect(),
        echoes: puzzle_lines.filter(|line| line.len() < 200).collect(),
        statements: VecDeque::new(),
    };
    let (mut at, mut unread) = (0, 0);
    while at < lines.len() {
        let Some((index, tracing)) = reader.trace(&lines[at..]) else {
            at += 1;
            continue;
        };
        // A rule of the maze's width may stand right above it.
        let is_better = |(_, other): (usize, Tracing)| other.differences < tracing.differences;
        if tracing.differences > 0 && reader.trace(&lines[at + 1..]).is_some_and(is_better) {
            at += 1;
            continue;
        }
        reader.read_between_pictures(&lines[unread..at]);
        reader.templates.drain(..index);
        reader.statements.push_back(Statement::Picture(Box::new(tracing.picture)));
        at += tracing.lines;
        unread = at;
    }
    reader.read_between_pictures(&lines[unread..]);
    reader.statements
}

impl Reader<'_> {
    /// The closest of the next few mazes, with its index. Some mazes may have been answered in words.
    fn trace(&self, lines: &[Span]) -> Option<(usize, Tracing)> {
        const MAZES_AHEAD: usize = 16;
        let mut closest: Option<(usize, Tracing)> = None;
        for (index, template) in self.templates.iter().take(MAZES_AHEAD).enumerate() {
            if closest.as_ref().is_some_and(|(_, closest)| closest.differences == 0) {
                break;
            }
            if let Some(tracing) = template.trace(self.output, lines)
                && closest
                    .as_ref()
                    .is_none_or(|(_, closest)| tracing.differences < closest.differences)
            {
                closest = Some((index, tracing));
            }
        }
        closest
    }

    /// These lines may still hold mazes: wrong ones, and those of a dialect that cannot be traced.
    fn read_between_pictures(&mut self, mut lines: &[Span]) {
        let (Some(first), Some(&last)) = (lines.first(), lines.last()) else { return };
        let part = first.cover(last);
        for maze in dialect::read(part.of(self.output), &self.options).unwrap_or_default() {
            let span = maze.span.within(part);
            if let Some(statement) = self.statement_of(maze, part) {
                self.read_words(&lines[..lines.partition_point(|line| line.end() <= span.start())]);
                lines = &lines[lines.partition_point(|line| line.start() < span.end())..];
                self.statements.push_back(statement);
            }
        }
        self.read_words(lines);
    }

    /// `None` where it is more likely a banner or a list.
    fn statement_of(&self, maze: Parsed, part: Span) -> Option<Statement> {
        let body = maze.body.filter(|body| !body.maze.has_prices())?;
        let shapes = self
            .puzzle
            .mazes
            .iter()
            .filter_map(|maze| maze.trusted())
            .map(|model| model.grid().shape);
        let (rows, columns) = (body.maze.grid.shape.rows, body.maze.grid.shape.columns);
        let is_of_their_size = shapes.clone().any(|shape| shape == body.maze.grid.shape);
        let is_near_their_size = shapes
            .into_iter()
            .any(|shape| shape.rows.abs_diff(rows) < 3 && shape.columns.abs_diff(columns) < 3);
        let is_listing = Listing::of_line(
            self.output,
            text::first_line(maze.span.within(part).of(self.output)).within(maze.span.within(part)),
            "",
        )
        .is_some();
        let is_plain = maze.likeness == Likeness::Plain
            || (is_of_their_size && maze.findings.count(Code::StrayCharacter) <= rows);
        // A pair on each line can have the very size of a small maze.
        let is_only_a_maze = is_of_their_size && !maze.findings.has(Code::StrayCharacter);
        if !is_plain || !is_near_their_size || (is_listing && !is_only_a_maze) {
            return None;
        }
        let is_damage = |code: Code| {
            matches!(code, Code::RaggedRow | Code::StrayCharacter | Code::WallMismatch)
        };
        let mut findings = maze.findings.settle(&self.options.severities).into_iter();
        Some(
            match findings
                .find(|finding| finding.severity == Severity::Error && is_damage(finding.code))
            {
                Some(damage) => Statement::Damaged(Fault {
                    span: damage.span.within(part),
                    message: damage.message,
                    is_unreadable: false,
                }),
                None => Statement::Picture(Box::new(Picture::read(
                    body,
                    maze.dialect,
                    self.output,
                    part,
                ))),
            },
        )
    }

    fn read_words(&mut self, lines: &[Span]) {
        let (mut open, mut above) = (None::<Listing>, "");
        for line in lines.iter().map(|line| line.trimmed(self.output)) {
            let content = line.of(self.output);
            let is_echo = self.echoes.contains(content);
            let is_denial = !is_echo && phrases::denies_a_route(content);
            let listing = if is_denial { None } else { Listing::of_line(self.output, line, above) };
            above = content;
            let listing = match (&mut open, listing) {
                (Some(open), Some(next)) => match open.extend(next) {
                    None => continue,
                    next => next,
                },
                (_, listing) => listing,
            };
            let closed = std::mem::replace(&mut open, listing);
            self.statements.extend(closed.filter(Listing::is_a_route).map(Statement::Listed));
            if is_denial {
                self.statements.push_back(Statement::NoRoute(line));
            } else if !is_echo {
                let distances = phrases::distances_in(content).into_iter();
                self.statements
                    .extend(distances.map(|distance| Statement::Distance(line, distance)));
            }
        }
        self.statements.extend(open.filter(Listing::is_a_route).map(Statement::Listed));
    }
}

fn options_for_answers(puzzle: &Analysis, output: &str, options: &Options) -> Options {
    let mut options = Options { largest: None, severities: Default::default(), ..options.clone() };
    // The answer is a program's output, whatever kind of file the puzzle stands in.
    if options.host() != Host::Plain {
        options.set_file_name("");
    }
    if let [only] = &puzzle.mazes[..] {
        options.override_with(&only.options.reading_alone());
        options.tiles.override_with(only.options.tiles.clone());
        only.guess.iter().for_each(|guess| options.override_with(guess));
        let is_new = |symbol: &char| output.contains(*symbol) && !puzzle.text.contains(*symbol);
        options.path = options.path.or(['+', '*', '~'].into_iter().find(is_new));
    }
    let first_dialect = puzzle.mazes.first().map(|maze| maze.dialect);
    options.dialect =
        first_dialect.filter(|&first| puzzle.mazes.iter().all(|maze| maze.dialect == first));
    options
}
