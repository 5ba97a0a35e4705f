//! Reads a program's output as what it says about mazes. All else in it is passed over.

use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use super::listing::Listing;
use super::picture::Picture;
use super::puzzle::Question;
use super::tracing::{Template, Tracing};
use super::{Fault, Puzzle, phrases};
use crate::detect::Likeness;
use crate::dialect::{self, Parsed};
use crate::finding::{Code, Severity};
use crate::options::{Host, Options};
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

/// A picture is compared with this many mazes, since those before it may have been answered in words.
pub const MAZES_AHEAD: usize = 16;

/// They are read as they are taken, so that the pictures of a long answer are never all held at once.
pub struct Statements<'a> {
    puzzle: &'a Puzzle<'a>,
    output: &'a str,
    /// The lines of the output that have given no statement yet.
    unread: &'a [Span],
    /// Those under which a dialect reads the mazes that cannot be traced.
    options: Options,
    /// From the maze that was last traced on.
    templates: VecDeque<Template<'a>>,
    /// The number of the last maze that was expected.
    last_expected: usize,
    /// The short lines of the puzzle's file. A title that is printed again is no answer.
    echoes: BTreeSet<&'a str>,
    /// Read, and not yet taken.
    ready: VecDeque<Statement>,
    /// Whether any statement has been taken.
    pub has_said_anything: bool,
    /// Whether one has that is more than a maze with nothing drawn.
    has_said_more_than_echoes: bool,
}

impl<'a> Statements<'a> {
    pub fn new(puzzle: &'a Puzzle, output: &'a str, lines: &'a [Span]) -> Self {
        let mut echoes = BTreeSet::new();
        let puzzle_lines = text::lines(puzzle.text).map(|line| line.of(puzzle.text).trim());
        echoes.extend(puzzle_lines.filter(|line| line.len() < 200));
        Self {
            puzzle,
            output,
            unread: lines,
            options: options_for_answers(puzzle, output),
            templates: VecDeque::new(),
            last_expected: 0,
            echoes,
            ready: VecDeque::new(),
            has_said_anything: false,
            has_said_more_than_echoes: false,
        }
    }

    /// Says which mazes the statements that follow may be about.
    pub fn expect(&mut self, questions: &VecDeque<Rc<Question>>) {
        self.templates.retain(|template| template.question.number >= questions[0].number);
        for question in questions {
            if question.number > self.last_expected {
                self.last_expected = question.number;
                self.templates.extend(Template::of(self.puzzle.text, question.clone()));
            }
        }
    }

    pub fn take(&mut self) -> Option<Statement> {
        if self.ready.is_empty() {
            self.read_through_next_picture();
        }
        let statement = self.ready.pop_front()?;
        self.has_said_anything = true;
        self.has_said_more_than_echoes |=
            !matches!(&statement, Statement::Picture(picture) if !picture.has_path());
        Some(statement)
    }

    pub fn put_back(&mut self, statement: Statement) {
        self.ready.push_front(statement);
    }

    /// Whether all statements are mazes with nothing drawn. It takes as many as it needs to tell.
    pub fn are_only_echoes(&mut self) -> bool {
        while !self.has_said_more_than_echoes {
            if self.take().is_none() {
                return true;
            }
        }
        false
    }

    /// Reads all that is left, where no picture follows.
    fn read_through_next_picture(&mut self) {
        let lines = self.unread;
        for at in 0..lines.len() {
            let Some((index, tracing)) = self.trace(&lines[at..]) else { continue };
            // A rule of the maze's width may stand right above it.
            let is_better = |(_, other): (usize, Tracing)| other.differences < tracing.differences;
            if tracing.differences > 0 && self.trace(&lines[at + 1..]).is_some_and(is_better) {
                continue;
            }
            self.read_between_pictures(&lines[..at]);
            self.templates.drain(..index);
            self.ready.push_back(Statement::Picture(Box::new(tracing.picture)));
            self.unread = &lines[at + tracing.lines..];
            return;
        }
        self.read_between_pictures(lines);
        self.unread = &[];
    }

    /// The closest of the next few mazes, with its index.
    fn trace(&self, lines: &[Span]) -> Option<(usize, Tracing)> {
        let mut closest: Option<(usize, Tracing)> = None;
        for (index, template) in self.templates.iter().enumerate() {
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
                self.ready.push_back(statement);
            }
        }
        self.read_words(lines);
    }

    /// `None` where it is more likely a banner or a list.
    fn statement_of(&self, maze: Parsed, part: Span) -> Option<Statement> {
        let body = maze.body.filter(|body| !body.maze.has_prices())?;
        let shape = body.maze.grid.shape;
        let is_of_their_size = self.puzzle.has_shape_near(shape, 0);
        let is_near_their_size = self.puzzle.has_shape_near(shape, 2);
        let is_listing = Listing::of_line(
            self.output,
            text::first_line(maze.span.within(part).of(self.output)).within(maze.span.within(part)),
            "",
        )
        .is_some();
        let is_plain = maze.likeness == Likeness::Maze
            || (is_of_their_size && maze.findings.count(Code::StrayCharacter) <= shape.rows);
        // A pair on each line can have the very size of a small maze.
        let is_only_a_maze =
            is_of_their_size && !maze.findings.has(Code::StrayCharacter) && maze.inferred.is_none();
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
            self.ready.extend(closed.filter(Listing::is_a_route).map(Statement::Listed));
            if is_denial {
                self.ready.push_back(Statement::NoRoute(line));
            } else if !is_echo {
                let distances = phrases::distances_in(content).into_iter();
                self.ready.extend(distances.map(|distance| Statement::Distance(line, distance)));
            }
        }
        self.ready.extend(open.filter(Listing::is_a_route).map(Statement::Listed));
    }
}

fn options_for_answers(puzzle: &Puzzle, output: &str) -> Options {
    let mut options =
        Options { largest: None, severities: Default::default(), ..puzzle.options.clone() };
    // The answer is a program's output, whatever kind of file the puzzle stands in.
    if options.host() != Host::Plain {
        options.set_file_name("");
    }
    if let Some(only) = puzzle.only_question() {
        options.override_with(&only.options.reading_alone());
        options.tiles.override_with(only.options.tiles.clone());
        only.inferred.iter().for_each(|inferred| options.override_with(inferred));
        let is_new = |symbol: &char| output.contains(*symbol) && !puzzle.text.contains(*symbol);
        options.path = options.path.or(['+', '*', '~'].into_iter().find(is_new));
    }
    options.dialect = if let [only] = puzzle.dialects[..] { Some(only) } else { None };
    options
}
