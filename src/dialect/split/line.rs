//! Tells the rows of a maze from the lines around it.

use super::census::{Census, has_round_posts, sample};
use crate::dialect::Options;
use crate::dialect::symbols::{Class, classify, is_separator};
use crate::text::{self, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Row,
    /// A damaged row or a short title. Its neighbours decide.
    Doubtful,
    /// A stated size, or other numbers above a maze.
    Numbers,
    Prose,
    /// The opening of a list literal, which parts it from the one before.
    Opening,
}

/// A line that is not blank, or one inner list of a list literal.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub span: Span,
    pub kind: Kind,
    pub blanks_before: u16,
    pub is_list: bool,
}

pub fn classify_all(text: &str, options: &Options) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    let mut blanks_before: u16 = 0;
    for span in text::lines(text) {
        let content = span.of(text);
        if content.trim_start().is_empty() {
            blanks_before = blanks_before.saturating_add(1);
            continue;
        }
        let line = Line { span, kind: Kind::Row, blanks_before, is_list: false };
        let above = lines.last().filter(|above| above.kind == Kind::Row && !above.is_list);
        if blanks_before == 0
            && above.is_some_and(|above| is_framed_alike(above.span.of(text), content))
        {
            lines.push(line);
        } else if !push_lists(text, line, options, &mut lines) {
            lines.push(Line { kind: kind_of(content, options), ..line });
        }
        blanks_before = 0;
    }
    lines
}

/// The usual case, settled without a look inside: as long as the row above, between the same walls.
fn is_framed_alike(above: &str, line: &str) -> bool {
    let (above, line) = (above.as_bytes(), line.as_bytes());
    above.len() == line.len()
        && matches!(line[0], b'*' | b'#' | b'%')
        && (above[0], above.last(), line.last()) == (line[0], Some(&line[0]), Some(&line[0]))
}

fn kind_of(line: &str, options: &Options) -> Kind {
    let sample = sample(line);
    let is_underline = sample.len() >= 3 && sample.bytes().all(|byte| byte == b'-');
    if (is_underline && !options.is_wall('-'))
        || sample.starts_with("```")
        || sample.starts_with("~~~")
    {
        return Kind::Prose;
    }
    let mut census = Census::default();
    census.add(sample, options);
    let (native, alien) = (census.native(), census.alien());
    let letters = Letters::of(sample, options);
    if letters.spell_a_word {
        let enough = if sample.starts_with(char::is_alphanumeric) { 3 } else { 1 };
        let is_a_slip = letters.longest_run <= 2 && native >= alien.max(enough);
        return if is_a_slip { Kind::Doubtful } else { Kind::Prose };
    }
    let is_table_heading =
        sample.contains([',', ';']) && (alien > 0 || sample.contains(char::is_lowercase));
    match native {
        1.. if 4 * alien <= native && letters.longest_run <= 2 => Kind::Row,
        1.. => Kind::Doubtful,
        0 if letters.longest_run <= 1 && census.markers >= alien && !is_table_heading => {
            Kind::Doubtful
        }
        0 => Kind::Prose,
    }
}

/// The runs of letters in a line, walls and paths aside.
struct Letters {
    longest_run: usize,
    spell_a_word: bool,
}

impl Letters {
    fn of(sample: &str, options: &Options) -> Self {
        let mut letters = Self { longest_run: 0, spell_a_word: false };
        let has_round_posts = has_round_posts(sample);
        let is_letter =
            |symbol: char| symbol.is_alphabetic() && !(has_round_posts && symbol == 'o');
        for run in sample.split(|symbol: char| !is_letter(symbol)).filter(|run| run.len() > 1) {
            let classes = || run.chars().map(|symbol| classify(symbol, options));
            let foreign = classes().filter(|&class| class == Class::Foreign).count();
            let markers = classes().filter(|&class| class == Class::Marker).count();
            let length = run.chars().count();
            let is_capitalised = run.starts_with(char::is_uppercase)
                && run.chars().skip(1).all(char::is_lowercase)
                && foreign + markers > 0;
            let is_drawing = 2 * (foreign + markers) < length;
            letters.spell_a_word |=
                !is_drawing && length > 1 && (is_capitalised || (length >= 3 && foreign >= 2));
            letters.longest_run = letters.longest_run.max(foreign + markers);
        }
        letters
    }
}

/// Pushes each innermost list of a line such as `maze = [[1, 0], [1, 1]]` or `{1, 0},` as a row.
fn push_lists(text: &str, line: Line, options: &Options, lines: &mut Vec<Line>) -> bool {
    let content = line.span.of(text);
    let Some(first) = memchr::memchr2(b'[', b'{', content.as_bytes()) else { return false };
    let opens_outer_list = content[first + 1..].trim_start().starts_with(['[', '{']);
    if !opens_outer_list && !content[..first].trim().is_empty() {
        return false;
    }
    let before = lines.len();
    if opens_outer_list {
        lines.push(Line { span: Span::empty(line.span.start()), kind: Kind::Opening, ..line });
    }
    let (mut opened, mut has_row) = (None, false);
    for (at, bracket) in content.match_indices(['[', '{', ']', '}']) {
        let at = line.span.start() + at;
        if matches!(bracket, "[" | "{") {
            opened = Some(at + 1);
        } else if let Some(start) = opened.take() {
            let span = Span::new(start, at);
            let kind = kind_of(span.of(text), options);
            has_row |= kind != Kind::Prose && span.of(text).trim().contains(is_separator);
            let blanks_before = if lines.len() == before { line.blanks_before } else { 0 };
            let kind = if kind == Kind::Prose { Kind::Doubtful } else { kind };
            lines.push(Line { span, kind, blanks_before, is_list: true });
        }
    }
    if !has_row {
        lines.truncate(before);
    }
    has_row
}
