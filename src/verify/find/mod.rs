//! Reads a program's output as what it states about mazes. All else in it is passed over.
//!
//! A route is found by its shape: a picture that can be laid over the puzzle, cells that lead from neighbour
//! to neighbour, or a string of moves. Words only say what such a thing is called, and that there is no route.

pub mod listing;
mod moves;
mod output;
pub mod phrases;
pub mod picture;
pub mod sections;
mod tracing;
mod words;

use std::collections::VecDeque;
use std::rc::Rc;

pub use output::Output;

use super::puzzle::Question;
use super::{Conventions, Puzzle};
use crate::detect::Likeness;
use crate::dialect::{self, Parsed};
use crate::finding::{Code, Severity};
use crate::options::{Host, Options};
use crate::text::{self, Span};
use listing::{Items, Listing};
use phrases::Distance;
use picture::Picture;
use tracing::{Template, Tracing};
use words::{ROUTE, WORKINGS, words_of};

/// One thing that an output says.
pub struct Statement {
    pub claim: Claim,
    pub span: Span,
    /// The words that it is said with. A program says each thing in the same words for every maze of a set.
    pub wording: Vec<String>,
}

pub enum Claim {
    Picture(Box<Picture>),
    /// It was meant as a picture, and cannot be read as one for this reason.
    Damaged(String),
    Listed(Listing),
    /// Whether there is a route, in words.
    HasRoute(bool),
    Distance(Distance),
}

/// A picture is compared with this many mazes, since those before it may have been answered in words.
pub const MAZES_AHEAD: usize = 16;

/// The statements of an output. They are read one at a time, so that the pictures of a long answer
/// are never all in memory.
pub struct Statements<'a> {
    puzzle: &'a Puzzle<'a>,
    output: &'a Output,
    lines: Vec<Span>,
    /// How many of them have been read.
    read: usize,
    /// The lines are the answers to more than one maze.
    is_of_a_set: bool,
    /// From the maze that was last traced on.
    templates: VecDeque<Template<'a>>,
    /// The number of the last maze that was expected.
    last_expected: usize,
    /// What the last label, such as "(row, col)", said.
    pub conventions: Conventions,
    /// Read, and not yet taken.
    ready: VecDeque<Statement>,
}

impl<'a> Statements<'a> {
    /// Starts to read the statements in one part of the output.
    pub fn new(puzzle: &'a Puzzle, output: &'a Output, part: Span, is_of_a_set: bool) -> Self {
        let start = part.start().max(text::content_start(&output.text));
        let lines = text::lines_from(&output.text[..part.end()], start).collect();
        let (templates, ready) = Default::default();
        Self {
            puzzle,
            output,
            lines,
            read: 0,
            is_of_a_set,
            templates,
            last_expected: 0,
            conventions: Conventions::ALL,
            ready,
        }
    }

    /// Says which mazes the statements that follow may be about.
    pub fn expect<'q>(&mut self, questions: impl Iterator<Item = &'q Rc<Question>>) {
        let mut questions = questions.peekable();
        let first = questions.peek().map_or(0, |first| first.number);
        self.templates.retain(|template| template.question.number >= first);
        for question in questions {
            if question.number > self.last_expected {
                self.last_expected = question.number;
                self.templates.extend(Template::of(self.puzzle.text, question.clone()));
            }
        }
    }

    pub fn put_back(&mut self, statement: Statement) {
        self.ready.push_front(statement);
    }

    /// Reads all that is left, where no picture follows.
    fn read_through_next_picture(&mut self) {
        let from = self.read;
        for at in from..self.lines.len() {
            let Some((index, tracing)) = self.trace(at) else { continue };
            // A rule of the maze's width may stand right above it. A match that needs more lines has
            // run across a blank line into the next picture.
            let is_better = |(_, other): (usize, Tracing)| {
                other.differences < tracing.differences && other.lines <= tracing.lines
            };
            if tracing.differences > 0 && self.trace(at + 1).is_some_and(is_better) {
                continue;
            }
            self.read_between_pictures(from, at);
            self.templates.drain(..index);
            let above = self.lines[from..at].last().map_or("", |line| line.of(&self.output.text));
            let heading = words_of(&above[..text::boundary_from(above, 200)]);
            if !(WORKINGS.has_any(&heading) && above.trim_end().ends_with(':'))
                || ROUTE.has_any(&heading)
            {
                self.push_picture(tracing.picture);
            }
            self.read = at + tracing.lines;
            return;
        }
        self.read_between_pictures(from, self.lines.len());
        self.read = self.lines.len();
    }

    fn push_picture(&mut self, picture: Picture) {
        let span = picture.first_row;
        self.ready.push_back(Statement {
            claim: Claim::Picture(Box::new(picture)),
            span,
            wording: Vec::new(),
        });
    }

    /// The closest of the next few mazes to the lines from `at` on, with its index.
    fn trace(&self, at: usize) -> Option<(usize, Tracing)> {
        let mut closest: Option<(usize, Tracing)> = None;
        for (index, template) in self.templates.iter().enumerate() {
            if closest.as_ref().is_some_and(|(_, closest)| closest.differences == 0) {
                break;
            }
            if let Some(tracing) = template.trace(self.output, &self.lines[at..])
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
    fn read_between_pictures(&mut self, mut from: usize, to: usize) {
        let text = &self.output.text;
        let Some(part) = self.lines[from..to].iter().copied().reduce(Span::cover) else { return };
        let has_room_for_a_maze =
            self.lines[from..to].iter().filter(|line| !line.is_empty()).nth(1).is_some();
        let mazes = has_room_for_a_maze.then(|| {
            dialect::read(part.of(text), &options_for_answers(self.puzzle, part.of(text))).ok()
        });
        for maze in mazes.flatten().unwrap_or_default() {
            let span = maze.span.within(part);
            if let Some(statement) = self.statement_of(maze, part) {
                self.read_words(
                    from,
                    from + self.lines[from..to].partition_point(|line| line.end() <= span.start()),
                );
                from += self.lines[from..to].partition_point(|line| line.start() < span.end());
                self.ready.push_back(statement);
            }
        }
        self.read_words(from, to);
    }

    /// `None` where it is more likely a banner or a list.
    fn statement_of(&self, maze: Parsed, part: Span) -> Option<Statement> {
        let (text, span) = (&self.output.text, maze.span.within(part));
        let body = maze.body.filter(|body| !body.maze.has_prices())?;
        let shape = body.maze.grid.shape;
        let is_of_their_size = self.puzzle.has_shape_near(shape, 0);
        let is_listing =
            Listing::of_line(text, text::first_line(span.of(text)).within(span), "").is_some();
        let is_plain = maze.likeness == Likeness::Maze
            || (is_of_their_size && maze.findings.count(Code::StrayCharacter) <= shape.rows);
        // A pair on each line can have the very size of a small maze.
        let is_only_a_maze =
            is_of_their_size && !maze.findings.has(Code::StrayCharacter) && maze.inferred.is_none();
        if !is_plain || !self.puzzle.has_shape_near(shape, 2) || (is_listing && !is_only_a_maze) {
            return None;
        }
        let is_damage = |code: Code| {
            matches!(code, Code::RaggedRow | Code::StrayCharacter | Code::WallMismatch)
        };
        let mut findings = maze.findings.settle(&Default::default()).into_iter();
        let (claim, span) = match findings
            .find(|finding| finding.severity == Severity::Error && is_damage(finding.code))
        {
            Some(damage) => (Claim::Damaged(damage.message), damage.span.within(part)),
            None => {
                let picture = Picture::read(body, maze.dialect, text, part);
                let first_row = picture.first_row;
                (Claim::Picture(Box::new(picture)), first_row)
            }
        };
        Some(Statement { claim, span, wording: Vec::new() })
    }

    fn read_words(&mut self, from: usize, to: usize) {
        let text = &self.output.text;
        let (mut open, mut above) = (None::<Listing>, "");
        for at in from..to {
            let line = self.lines[at].trimmed(text);
            let (content, heading) = (line.of(text), std::mem::replace(&mut above, line.of(text)));
            // A title that is printed again is no answer.
            let is_echo = self.puzzle.has_line(content);
            self.conventions = phrases::conventions_in(content).unwrap_or(self.conventions);
            let has_route = phrases::says_there_is_a_route(content).filter(|_| !is_echo);
            let mut listing =
                Listing::of_line(text, line, heading).filter(|_| has_route != Some(false));
            if let Some(open) = &mut open
                && let Some(next) = listing.take()
            {
                listing = open.extend(text, next, self.is_of_a_set);
                if listing.is_none() {
                    continue;
                }
            }
            self.push_listing(open.take());
            // The figures of a line with a list stand before it and after it.
            let items = listing.as_ref().filter(|listing| {
                listing.items.len() > 2 || matches!(listing.items, Items::Moves(_))
            });
            let words = match items.map(Listing::span_of_items) {
                Some(items) => format!(
                    "{}; {}",
                    &text[line.start()..items.start()],
                    &text[items.end().min(line.end())..line.end()]
                ),
                None => content.to_owned(),
            };
            let is_a_run = items.is_some_and(|listing| matches!(listing.items, Items::Moves(_)))
                && !words.contains(':');
            let distances = if is_echo || is_a_run || has_route == Some(false) {
                Vec::new()
            } else {
                phrases::distances_in(words.trim_end_matches([';', ' ']))
            };
            let claims = has_route
                .map(Claim::HasRoute)
                .into_iter()
                .chain(distances.into_iter().map(Claim::Distance));
            for claim in claims {
                self.ready.push_back(Statement { claim, span: line, wording: words_of(&words) });
            }
            open = listing.map(|mut listing| {
                listing.conventions = self.conventions;
                listing
            });
        }
        self.push_listing(open);
    }

    fn push_listing(&mut self, listing: Option<Listing>) {
        if let Some(listing) = listing.filter(Listing::is_a_route) {
            self.ready.push_back(Statement {
                span: listing.span,
                wording: listing.name.clone(),
                claim: Claim::Listed(listing),
            });
        }
    }
}

impl Iterator for Statements<'_> {
    type Item = Statement;

    fn next(&mut self) -> Option<Statement> {
        while self.ready.is_empty() && self.read < self.lines.len() {
            self.read_through_next_picture();
        }
        self.ready.pop_front()
    }
}

/// Those under which a dialect reads the mazes that cannot be traced.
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
