//! Finds the literals of a program that could be mazes.
//!
//! A row is a string, or a list of single cells. Rows belong together where the same code stands
//! between each and the next. That one rule covers lists, sums of strings, and rows assigned one by one.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::tokens::{self, Kind, Token};
use super::{Containers, Stretch};
use crate::detect::region::{Form, Literal, Region};
use crate::detect::words::{has_words, settings_in};
use crate::model::Place;
use crate::options::Language;
use crate::text::{self, Span, decode_escape};

/// Rows with more code than this between them are not of one literal.
const LONGEST_GLUE: usize = 48;

struct Row {
    span: Span,
    form: Form,
    /// The code between the last row and this one, without blanks, comments and digits.
    glue: String,
    /// Where the literal would open, if this were its first row.
    opening: usize,
    /// Where the braces around it open.
    object: Option<usize>,
}

/// Reads the tokens of a program once, and gathers what could be rows.
struct Reader<'t> {
    text: &'t str,
    rows: Vec<Row>,
    /// The strings that span lines, which are read as plain text.
    blocks: Vec<Row>,
    /// The start and the goal that each object gives.
    ends: BTreeMap<usize, [Option<Place>; 2]>,
    brackets: Vec<usize>,
    glue: String,
}

/// Adds the literals of the program that `text` holds from `start` on. Returns whether it has any.
pub fn find(
    text: &str,
    start: usize,
    language: Language,
    named: &str,
    found: &mut Containers,
) -> bool {
    let (reader, before) = (Reader::read(text, start, language), found.regions.len());
    found
        .regions
        .extend(groups(&reader.rows).filter_map(|rows| reader.region_of(rows, language, named)));
    let is_drawn = |block: &&Row| {
        block
            .span
            .of(text)
            .lines()
            .filter(|line| line.trim().len() > 1 && !has_words(line, named))
            .count()
            > 1
    };
    let blocks = Vec::from_iter(reader.blocks.iter().filter(is_drawn));
    found.stretches.extend(blocks.iter().map(|block| Stretch {
        span: block.span,
        literal: Some(reader.literal(block, language)),
        settings: settings_above(text, block.opening),
    }));
    found.regions.len() > before || !blocks.is_empty()
}

/// The same in a text of no known kind, where only rows in quotes of their own say that it is code.
pub fn find_lists_of_strings(text: &str, named: &str, found: &mut Containers) {
    find(text, text::content_start(text), Language::Unknown, named, found);
    let is_quoted = |span: Span| {
        text[..span.start()].trim_end_matches(['\r', '\n', '\\', ' ']).ends_with(['"', '\''])
    };
    let is_list_of_strings = |region: &Region| {
        let is_text = region
            .literal
            .is_some_and(|literal| matches!(literal.form, Form::Text | Form::RawText));
        is_text && region.rows.len() > 2 && is_quoted(region.span)
    };
    if !found.regions.iter().any(is_list_of_strings)
        && !found.stretches.iter().any(|block| is_quoted(block.span))
    {
        found.regions.clear();
        found.stretches.clear();
    }
}

impl<'t> Reader<'t> {
    fn read(text: &'t str, start: usize, language: Language) -> Self {
        let mut reader = Self {
            text,
            rows: Vec::new(),
            blocks: Vec::new(),
            ends: BTreeMap::new(),
            brackets: Vec::new(),
            glue: String::new(),
        };
        let tokens = Vec::from_iter(tokens::scan(text, start, language));
        let mut at = 0;
        while let Some(&token) = tokens.get(at) {
            reader.note_end(&tokens[at..]);
            if let Some((count, form)) = reader.list_of_cells(&tokens[at..]) {
                let cells = tokens[at + 1].span.cover(tokens[at + count - 2].span);
                reader.push_row(cells, form, token);
                at += count;
                continue;
            }
            match token.kind {
                Kind::Comment => {}
                Kind::Text { content, is_raw } => reader.push_text(content, is_raw, token),
                kind => {
                    if kind == Kind::Open {
                        reader.brackets.push(token.span.start());
                    } else if kind == Kind::Close {
                        reader.brackets.pop();
                    }
                    reader.glue.extend(
                        token.span.of(text).chars().filter(|symbol| !symbol.is_ascii_digit()),
                    );
                }
            }
            at += 1;
        }
        reader
    }

    /// The number of tokens in the list that these begin with, if it is of two or more cells.
    fn list_of_cells(&self, tokens: &[Token]) -> Option<(usize, Form)> {
        let form_of = |token: &Token| match token.kind {
            Kind::Word => Some(Form::Numbers),
            Kind::Text { content, .. }
                if self.is_one_character(content) && token.span.len() == content.len() + 2 =>
            {
                Some(Form::Characters)
            }
            _ => None,
        };
        let [Token { kind: Kind::Open, .. }, inner @ ..] = tokens else { return None };
        let form = form_of(inner.first()?)?;
        let count = inner
            .iter()
            .take_while(|token| token.kind == Kind::Comma || form_of(token) == Some(form))
            .count();
        let cells = inner[..count].iter().filter(|token| token.kind != Kind::Comma).count();
        if cells > 1 && inner.get(count)?.kind == Kind::Close {
            Some((count + 2, form))
        } else {
            None
        }
    }

    fn is_one_character(&self, content: Span) -> bool {
        match content.of(self.text).strip_prefix('\\') {
            Some(escape) => decode_escape(escape).is_some_and(|(_, length)| length == escape.len()),
            None => content.of(self.text).chars().count() == 1,
        }
    }

    /// Notes `"start": [0, 0]` and the like, if the tokens begin with it.
    fn note_end(&mut self, tokens: &[Token]) {
        let &[Token { kind: Kind::Text { content, .. }, .. }, colon, _, row, _, column, close, ..] =
            tokens
        else {
            return;
        };
        let side = match content.of(self.text) {
            "start" => 0,
            "end" | "goal" => 1,
            _ => return,
        };
        let [row, column] =
            [row, column].map(|number| number.span.of(self.text).parse::<u32>().ok());
        if let (":", Kind::Close, Some(row), Some(column), Some(object)) =
            (colon.span.of(self.text), close.kind, row, column, self.object())
        {
            self.ends.entry(object).or_default()[side] =
                Some(Place { row: row as usize, column: column as usize });
        }
    }

    fn object(&self) -> Option<usize> {
        self.brackets.iter().rev().take(4).copied().find(|&at| self.text[at..].starts_with('{'))
    }

    fn push_text(&mut self, content: Span, is_raw: bool, token: Token) {
        let form = if is_raw { Form::RawText } else { Form::Text };
        let pieces = if is_raw { vec![content] } else { self.between_newline_escapes(content) };
        if let [whole] = pieces[..]
            && whole.of(self.text).contains(['\n', '\r'])
        {
            self.blocks.push(Row {
                span: whole,
                form,
                glue: String::new(),
                opening: token.span.start(),
                object: self.object(),
            });
            return self.glue.push('"');
        }
        for piece in pieces.into_iter().filter(|piece| !piece.is_empty()) {
            self.push_row(piece, form, token);
        }
    }

    /// Cuts a string at each `\n`. A backslash that only continues a line is part of no piece.
    fn between_newline_escapes(&self, content: Span) -> Vec<Span> {
        let (mut pieces, mut start, mut at) = (Vec::new(), content.start(), content.start());
        while let Some(found) = self.text.get(at..content.end()).and_then(|rest| rest.find('\\')) {
            let (backslash, escape) = (at + found, &self.text[at + found + 1..content.end()]);
            at = backslash + 1 + escape.chars().next().map_or(0, char::len_utf8);
            if escape.starts_with(['n', 'r']) {
                pieces.push(Span::new(start, backslash));
                start = at;
            } else if escape.starts_with(['\n', '\r']) && backslash == start {
                let next_line = text::next_line_start(self.text, backslash + 1);
                let is_indentation =
                    !pieces.is_empty() || self.text[at..content.end()].contains("\\n");
                start = if is_indentation {
                    content.end()
                        - self.text[next_line..content.end()].trim_start_matches([' ', '\t']).len()
                } else {
                    next_line
                };
                at = start;
            }
        }
        pieces.push(Span::new(start, content.end()));
        pieces
    }

    fn push_row(&mut self, span: Span, form: Form, token: Token) {
        let glue = std::mem::take(&mut self.glue);
        // The bracket of the outer list, where the row is the first thing in it.
        let is_first_in = |&&bracket: &&usize| glue.ends_with(&self.text[bracket..=bracket]);
        let opening =
            self.brackets.last().filter(is_first_in).copied().unwrap_or(token.span.start());
        self.rows.push(Row { span, form, glue, opening, object: self.object() });
    }

    fn literal(&self, first: &Row, language: Language) -> Literal {
        let ends =
            first.object.and_then(|object| self.ends.get(&object)).copied().unwrap_or_default();
        Literal {
            form: first.form,
            language,
            opening_line: text::line_start(self.text, first.opening),
            ends,
        }
    }

    fn width_of(&self, row: &Row) -> usize {
        let content = row.span.of(self.text);
        match row.form {
            Form::Numbers | Form::Characters => tokens::scan(content, 0, Language::Json)
                .filter(|token| token.kind != Kind::Comma)
                .count(),
            Form::RawText => content.chars().count(),
            Form::Text => {
                let escapes = content.split('\\').skip(1).filter_map(decode_escape);
                content.chars().count()
                    - escapes.map(|(_, length)| length).sum::<usize>().min(content.chars().count())
            }
        }
    }

    fn region_of(&self, rows: &[Row], language: Language, named: &str) -> Option<Region> {
        let (text, first) = (self.text, &rows[0]);
        let is_words =
            |row: &&Row| !row.span.of(text).contains('\\') && has_words(row.span.of(text), named);
        let is_text = matches!(first.form, Form::Text | Form::RawText);
        if is_text && 2 * rows.iter().filter(is_words).count() >= rows.len() {
            return None;
        }
        let settings =
            settings_above(text, first.opening).or(settings_above(text, first.span.start()));
        let mut widths = Vec::from_iter(rows.iter().map(|row| self.width_of(row)));
        widths.sort_unstable();
        let usual = widths[widths.len() / 2];
        let regular = widths.iter().filter(|width| width.abs_diff(usual) <= 1).count();
        if settings.is_none() && 2 * regular <= rows.len() {
            return None;
        }
        Some(Region {
            is_literal: true,
            literal: Some(self.literal(first, language)),
            settings,
            ..Region::of_rows(rows.iter().map(|row| row.span).collect())
        })
    }
}

/// Runs of rows with the same glue. A row between two runs goes to the longer, or to the plainer glue.
fn groups(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    let (mut runs, mut start) = (Vec::new(), 0);
    for joined in
        rows.get(1..).unwrap_or_default().chunk_by(|a, b| (a.form, &a.glue) == (b.form, &b.glue))
    {
        let first = start + usize::from(rows[start].form != joined[0].form);
        start += joined.len();
        let glue = &joined[0].glue;
        let is_plain = matches!(glue.as_str(), "" | "," | "+" | ",vec!");
        if glue.len() <= LONGEST_GLUE && (is_plain || start - first >= 2) {
            runs.push((first..start + 1, is_plain));
        }
    }
    runs.sort_by_key(|(run, is_plain)| Reverse((run.len(), *is_plain)));
    let mut is_taken = vec![false; rows.len()];
    runs.into_iter().filter_map(move |(run, _)| {
        let free = run.start + usize::from(is_taken[run.start])
            ..run.end - usize::from(is_taken[run.end - 1]);
        if free.len() < 2 {
            return None;
        }
        is_taken[free.clone()].fill(true);
        Some(&rows[free])
    })
}

/// What follows `maze:` in a comment on one of the two lines above `offset`.
fn settings_above(text: &str, offset: usize) -> Option<Span> {
    /// A longer line is no comment of ours, and a program on one line is not searched for each literal.
    const REACH: usize = 600;
    let from = text::boundary_from(text, offset.saturating_sub(REACH));
    let lines =
        Vec::from_iter(text::lines_from(&text[..offset], from).filter(|line| line.end() < offset));
    for (distance, above) in lines.iter().rev().take(2).enumerate() {
        if let Some(settings) = settings_in(text, *above) {
            return Some(settings);
        }
        // Only the head of the literal's own statement may stand between.
        if distance == 0 && !above.of(text).trim_end().ends_with(['=', '(', '[', '{', ']'])
            || above.of(text).contains(['"', ','])
        {
            break;
        }
    }
    None
}
