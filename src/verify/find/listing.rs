//! Finds a route that is written out, as coordinates or as moves, on one line or on several.

use super::moves::{self, Run};
use super::phrases::after_label;
use super::words::{ANSWER, COLUMN, DIRECTIONS, END, MOVES, ROUTE, ROW, WORKINGS, words_of};
use crate::text::Span;
use crate::verify::Conventions;

/// Two numbers, in the order in which they were written.
pub type Pair = [usize; 2];

#[derive(Debug)]
pub enum Items {
    Coordinates(Vec<(Pair, Span)>),
    Moves(Vec<Run>),
}

/// The items of one line, or of several that belong together.
#[derive(Debug)]
pub struct Listing {
    pub items: Items,
    pub span: Span,
    /// The words before the items of its first line, or else those of a heading above it.
    pub name: Vec<String>,
    /// The ways to read its coordinates that the labels before it allow.
    pub conventions: Conventions,
    /// The words before the items of its last line.
    label: Vec<String>,
    /// How many items its last line has.
    on_last_line: usize,
}

impl Listing {
    /// Reads the coordinates or moves on one line. `heading` is the line above it.
    pub fn of_line(text: &str, line: Span, heading: &str) -> Option<Self> {
        let (mut label, items) = coordinates(text, line).or_else(|| moves(text, line))?;
        // In "Move down to (1, 2)", the direction is no part of what each line has in common.
        label.retain(|word| {
            !ROW.has(word)
                && !COLUMN.has(word)
                && word.len() > 1
                && !DIRECTIONS.iter().any(|names| names.has(word))
        });
        let name = if label.is_empty() && heading.trim_end().ends_with(':') {
            words_of(heading)
        } else {
            label.clone()
        };
        let on_last_line = items.len();
        Some(Self { items, span: line, name, conventions: Conventions::ALL, label, on_last_line })
    }

    /// Appends the next line's items if they continue this list, and otherwise returns that line.
    /// In a set of mazes, a line of several moves is an answer by itself.
    pub fn extend(&mut self, text: &str, mut next: Self, is_in_a_set: bool) -> Option<Self> {
        let own = self.span.of(text).trim_end();
        let is_unfinished = own.ends_with([',', '>', '→', '[']);
        let is_one_for_each_line = self.on_last_line == 1 && next.on_last_line == 1;
        let is_of_the_ends = END.has_any(&self.label) && !self.is_called_a_route();
        let has_its_label = if next.label.is_empty() {
            !is_of_the_ends
        } else {
            next.label == self.label && next.on_last_line <= 2
        };
        match (&mut self.items, &mut next.items) {
            (Items::Coordinates(own), Items::Coordinates(more)) if has_its_label => {
                let (last, first) = (own[own.len() - 1].0, more[0].0);
                // A line may give one move, from the cell where the line before ended.
                let repeats_the_last = last == first && more.len() == 2;
                let wraps = is_unfinished
                    || (are_neighbours(last, first) && !is_in_a_set && self.on_last_line > 1);
                if !(repeats_the_last || is_one_for_each_line || wraps) {
                    return Some(next);
                }
                own.extend(more.drain(usize::from(repeats_the_last)..));
            }
            (Items::Moves(own), Items::Moves(more))
                if has_its_label && (is_unfinished || is_one_for_each_line || !is_in_a_set) =>
            {
                own.append(more)
            }
            _ => return Some(next),
        }
        (self.span, self.label, self.on_last_line) =
            (self.span.cover(next.span), next.label, next.on_last_line);
        None
    }

    /// Whether its label calls it the route. "A path from (0, 1) to (2, 3)" only names the ends,
    /// and "the path so far" is not the answer yet.
    pub fn is_called_a_route(&self) -> bool {
        let names_it = [ROUTE, MOVES, ANSWER].iter().any(|list| list.has_any(&self.name));
        let is_something_else = |word: &String| {
            word == "current" || word == "far" || (word == "from" && self.items.len() <= 2)
        };
        names_it && !self.name.iter().any(is_something_else)
    }

    /// Whether its cells lead from neighbour to neighbour. Other lists, such as the two ends or the
    /// walls, do not.
    pub fn is_a_route(&self) -> bool {
        if WORKINGS.has_any(&self.name) && !(ROUTE.has_any(&self.name) && self.is_called_a_route())
        {
            return false;
        }
        let Items::Coordinates(pairs) = &self.items else { return true };
        let neighbours = pairs.windows(2).filter(|two| are_neighbours(two[0].0, two[1].0)).count();
        let is_of_the_ends =
            END.has_any(&self.name) && pairs.len() <= 2 && !self.is_called_a_route();
        let is_named = ROUTE.has_any(&self.name) && self.is_called_a_route();
        !is_of_the_ends
            && (is_named
                || (2 * neighbours + 1 >= pairs.len() && (pairs.len() > 1 || self.name.is_empty())))
    }

    /// The text of its items.
    pub fn span_of_items(&self) -> Span {
        match &self.items {
            Items::Coordinates(pairs) => pairs[0].1.cover(pairs[pairs.len() - 1].1),
            Items::Moves(runs) => runs[0].span.cover(Span::empty(self.span.end())),
        }
    }
}

impl Items {
    pub fn len(&self) -> usize {
        match self {
            Self::Coordinates(pairs) => pairs.len(),
            Self::Moves(runs) => runs.len(),
        }
    }
}

fn are_neighbours(one: Pair, other: Pair) -> bool {
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1])) == 1
}

/// What follows a label that ends in a colon, unless the colon is inside an item, as in `{x: 1, y: 2}`. Of a
/// label and a figure, as in `Path: (0, 1) (1, 1) Length: 1`, it is the label's.
fn after_the_label(text: &str, line: Span) -> Span {
    let content = line.of(text).trim_end();
    let starts_a_pair = |&(at, _): &(usize, &str)| {
        let inside = content[at + 1..].split([')', ']', '}']).next().unwrap_or_default();
        inside
            .split(|symbol: char| !symbol.is_ascii_digit())
            .filter(|number| !number.is_empty())
            .take(2)
            .count()
            == 2
    };
    let first_pair = content
        .match_indices(['(', '[', '{'])
        .take(8)
        .find(starts_a_pair)
        .map_or(content.len(), |(at, _)| at);
    // The label may name the two ends itself.
    let after_the_ends = ["):", "]:"].iter().find_map(|ending| content[first_pair..].find(ending));
    let outside = &content[..first_pair + after_the_ends.map_or(0, |at| at + 2)];
    let start = outside.trim_end().len() - after_label(outside).len();
    Span::new(line.start() + start, line.start() + content.len())
}

fn coordinates(text: &str, line: Span) -> Option<(Vec<String>, Items)> {
    let rest = after_the_label(text, line);
    let (mut numbers, mut at) = (Vec::new(), rest.start());
    for run in rest.of(text).as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        // The digits of a type's name, as in `int64(3)`, are no number.
        if run[0].is_ascii_digit() && !text[..at].ends_with("int") {
            numbers.push(Span::new(at, at + run.len()));
        }
        at += run.len();
    }
    let has_brackets = rest.of(text).contains(['(', '[', '{']);
    let is_bracketed = |first: Span, second: Span| {
        let before = text[rest.start()..first.start()]
            .trim_end_matches(|symbol: char| symbol.is_alphabetic() || " =:\"'".contains(symbol));
        before.ends_with(['(', '[', '{'])
            && text[second.end()..rest.end()].trim_start().starts_with([')', ']', '}', '\''])
    };
    let (mut pairs, mut at) = (Vec::new(), 0);
    while let [first, second, ..] = numbers[at..] {
        let between = &text[first.end()..second.start()];
        let names_an_axis = between.len() < 12
            && matches!(&words_of(between)[..], [word] if COLUMN.has(word) || word == "y");
        let is_joined = (between.contains(',')
            && (has_brackets || !between.contains(char::is_alphabetic)))
            || between.trim().is_empty()
            || between == "]["
            || names_an_axis;
        if is_joined && (!has_brackets || is_bracketed(first, second)) {
            pairs.push((
                [first.of(text).parse().ok()?, second.of(text).parse().ok()?],
                first.cover(second),
            ));
            at += 1;
        }
        at += 1;
    }
    let &(_, first) = pairs.first()?;
    // With no brackets, a line of many numbers with one separator is a row of some table.
    let separators = || numbers.windows(2).map(|two| &text[two[0].end()..two[1].start()]);
    if !has_brackets
        && numbers.len() > 2
        && separators().all(|between| Some(between) == separators().next())
    {
        return None;
    }
    Some((words_of(&text[line.start()..first.start()]), Items::Coordinates(pairs)))
}

fn moves(text: &str, line: Span) -> Option<(Vec<String>, Items)> {
    // A figure may follow the moves, as in `DDRR (4 steps)`.
    let rest = after_the_label(text, line);
    let figure = rest
        .of(text)
        .rsplit_once(" (")
        .filter(|(_, figure)| figure.contains(' ') && figure.starts_with(char::is_numeric));
    let rest =
        figure.map_or(rest, |(before, _)| Span::new(rest.start(), rest.start() + before.len()));
    let runs = moves::at_the_end_of(text, rest);
    let first = runs.first()?.span;
    let label = words_of(&text[line.start()..first.start()]);
    let follows_a_colon = rest.start() > line.start()
        && !text[rest.start()..first.start()].contains(char::is_alphabetic);
    let is_called_moves = [ROUTE, MOVES, ANSWER].iter().any(|list| list.has_any(&label));
    // Anything else might be a row of a maze, a legend, or the end of a sentence.
    let is_a_word = runs.len() > 1
        && !label.is_empty()
        && !follows_a_colon
        && first.cover(runs[runs.len() - 1].span).of(text).chars().all(char::is_lowercase);
    let is_a_list = label.is_empty()
        || is_called_moves
        || (runs.len() > 3 && follows_a_colon)
        || label.iter().all(|word| super::words::FILLER.has(word));
    (is_a_list && !is_a_word).then_some((label, Items::Moves(runs)))
}
