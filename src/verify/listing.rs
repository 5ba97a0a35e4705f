//! Finds a route that is written out, as coordinates or as moves, on one line or on several.

use super::phrases::{WORKINGS, after_label, has_any, words_of};
use crate::text::Span;

/// Two numbers, in the order in which they were written.
pub type Pair = [usize; 2];

/// Rows down and columns to the right.
pub type Step = [isize; 2];

#[derive(Debug)]
pub enum Items {
    Coordinates(Vec<(Pair, Span)>),
    Moves(Vec<(Step, Span)>),
}

/// The items of one line, or of several that belong together.
#[derive(Debug)]
pub struct Listing {
    pub items: Items,
    pub span: Span,
    /// The words that stand before the items of its last line.
    label: Vec<String>,
    /// Its label, or a heading above it, calls it something other than a route.
    is_of_workings: bool,
}

impl Listing {
    /// `heading` is the line above.
    pub fn of_line(text: &str, line: Span, heading: &str) -> Option<Self> {
        let (label, items) = coordinates(text, line).or_else(|| moves(text, line))?;
        let is_heading = label.is_empty() && heading.trim_end().ends_with(':');
        let naming = if is_heading { &words_of(heading) } else { &label };
        let is_of_workings = has_any(naming, WORKINGS) && !has_any(naming, "path route");
        Some(Self { items, span: line, label, is_of_workings })
    }

    /// Takes the items of the next line if they go on from these, and else gives that line back.
    pub fn extend(&mut self, next: Self) -> Option<Self> {
        let goes_on = if next.label.is_empty() {
            !has_any(&self.label, "start end goal exit target")
                || has_any(&self.label, "path route")
        } else {
            next.label == self.label && next.len() == 1
        };
        match (&mut self.items, next.items) {
            (Items::Coordinates(own), Items::Coordinates(more)) if goes_on => own.extend(more),
            (Items::Moves(own), Items::Moves(more)) if goes_on => own.extend(more),
            (_, items) => return Some(Self { items, ..next }),
        }
        (self.span, self.label) = (self.span.cover(next.span), next.label);
        None
    }

    /// Other lists of cells, such as the two ends or the walls, do not lead from neighbour to neighbour.
    pub fn is_a_route(&self) -> bool {
        let Items::Coordinates(pairs) = &self.items else { return !self.is_of_workings };
        let are_neighbours = |two: &&[(Pair, Span)]| {
            (0..2).map(|at| two[0].0[at].abs_diff(two[1].0[at])).max() == Some(1)
        };
        let is_called_a_route = has_any(&self.label, "path route") && !has_any(&self.label, "from");
        let neighbours = pairs.windows(2).filter(are_neighbours).count();
        !self.is_of_workings
            && pairs.len() > 1
            && (is_called_a_route || 2 * neighbours + 1 >= pairs.len())
    }

    fn len(&self) -> usize {
        match &self.items {
            Items::Coordinates(pairs) => pairs.len(),
            Items::Moves(moves) => moves.len(),
        }
    }
}

/// The runs of characters that pass `test`.
fn runs(text: &str, part: Span, test: impl Fn(u8) -> bool) -> Vec<Span> {
    let (mut found, mut at) = (Vec::new(), part.start());
    for run in part.of(text).as_bytes().chunk_by(|&a, &b| test(a) == test(b)) {
        if test(run[0]) {
            found.push(Span::new(at, at + run.len()));
        }
        at += run.len();
    }
    found
}

/// Splits off a label that ends in a colon, unless the colon is inside an item, as in `{x: 1, y: 2}`.
fn split_label(text: &str, line: Span) -> (Span, Span) {
    let content = line.of(text).trim_end();
    let outside = content.split('{').next().unwrap_or(content);
    let start = line.start() + outside.trim_end().len() - after_label(outside).len();
    (Span::new(line.start(), start), Span::new(start, line.start() + content.len()))
}

fn coordinates(text: &str, line: Span) -> Option<(Vec<String>, Items)> {
    let (_, rest) = split_label(text, line);
    let numbers = runs(text, rest, |byte| byte.is_ascii_digit());
    let has_brackets = rest.of(text).contains(['(', '[', '{']);
    let is_bracketed = |first: Span, second: Span| {
        let before = text[rest.start()..first.start()]
            .trim_end_matches(|symbol: char| symbol.is_alphabetic() || " =:\"'".contains(symbol));
        before.ends_with(['(', '[', '{'])
            && text[second.end()..rest.end()].trim_start().starts_with([')', ']', '}'])
    };
    let (mut pairs, mut at) = (Vec::new(), 0);
    while let [first, second, ..] = numbers[at..] {
        let between = &text[first.end()..second.start()];
        let is_joined = between.contains(',') || between.trim().is_empty();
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
    let (_, rest) = split_label(text, line);
    let mut words = runs(text, rest, |byte| byte.is_ascii_alphabetic());
    let label_words =
        words.iter().rposition(|word| steps_of(word.of(text)).is_none()).map_or(0, |at| at + 1);
    words.drain(..label_words);
    let first = words.first()?;
    let mut moves = Vec::new();
    for word in &words {
        let steps = steps_of(word.of(text))?;
        let length = word.len() / steps.len();
        let span = |index: usize| Span::new(index * length, (index + 1) * length).within(*word);
        moves.extend(steps.iter().enumerate().map(|(index, &step)| (step, span(index))));
    }
    let label = words_of(&text[line.start()..first.start()]);
    let is_punctuation =
        |symbol: char| symbol.is_ascii_alphabetic() || " \t,;->→[]()'\".".contains(symbol);
    let is_called_moves =
        has_any(&label, "path route move moves solution directions go step steps actions");
    // Anything else might be a row of a maze, a legend, or the end of a sentence.
    let is_plain = text[first.start()..rest.end()].chars().all(is_punctuation);
    let is_a_word =
        words.len() == 1 && moves.len() > 1 && first.of(text)[1..].contains(char::is_lowercase);
    if !is_plain
        || !(label.is_empty() || is_called_moves || (moves.len() > 3 && label_words == 0))
        || (is_a_word && label_words > 0)
    {
        return None;
    }
    Some((label, Items::Moves(moves)))
}

/// The name of a direction, or letters that are all from `UDLR` or all from `NESW`.
fn steps_of(word: &str) -> Option<Vec<Step>> {
    const STEPS: [Step; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];
    const NAMES: [[&str; 4]; 2] =
        [["up", "down", "left", "right"], ["north", "south", "west", "east"]];
    let word = word.to_ascii_lowercase();
    NAMES.iter().find_map(|names| match names.iter().position(|&name| name == word) {
        Some(direction) => Some(vec![STEPS[direction]]),
        None => word
            .chars()
            .map(|letter| Some(STEPS[names.iter().position(|name| name.starts_with(letter))?]))
            .collect(),
    })
}
