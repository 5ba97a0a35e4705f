//! What a program says that its symbols mean: in comments, in constants, and in how it tests a cell.

use super::code::Code;
use super::statements::Statements;
use super::strings::only_character;
use super::tokens::Kind;
use super::vocabulary::{self, LINKS, OPENERS, is_among};
use crate::detect::literal::{Meaning, Naming, StatedSymbol};
use crate::text::{self, Span, word_symbol};

/// A longer line of a comment is not read.
const LONGEST_LINE: usize = 240;

/// The symbols whose meaning the program states. One that it calls both wall and open is left out.
pub fn symbols(code: &Code, statements: &Statements) -> Vec<StatedSymbol> {
    let mut all = Vec::new();
    let strings = code.all().filter_map(|index| code.string(index));
    for prose in code.comments.iter().copied().chain(strings) {
        for line in text::lines_from(&code.text[..prose.end()], prose.start()) {
            all.extend(in_a_line(code.text, line));
        }
    }
    all.extend(in_constants(code, statements));
    all.extend(code.all().filter_map(|index| in_a_test(code, statements, index)));
    all.sort_by_key(|stated| (stated.symbol, stated.is_from_a_test, stated.meaning));
    all.dedup_by_key(|stated| (stated.symbol, stated.is_from_a_test, stated.meaning));
    let mut agreed = Vec::new();
    for same in all.chunk_by(|a, b| a.symbol == b.symbol) {
        // What a comment or a constant says outranks a test.
        let surest = same.iter().filter(|stated| stated.is_from_a_test == same[0].is_from_a_test);
        let walls = surest.clone().filter(|stated| stated.meaning == Meaning::Wall).count();
        if walls == 0 || walls == surest.clone().count() {
            agreed.extend(surest);
        }
    }
    agreed
}

/// Reads a line such as `1 = wall, 0 = open` or `walls are 1`.
fn in_a_line(text: &str, line: Span) -> Vec<StatedSymbol> {
    let content = line.of(text).trim_start().trim_start_matches(['#', '/', '*']);
    if line.len() > LONGEST_LINE || content.matches(char::is_alphabetic).count() < 3 {
        return Vec::new();
    }
    let words = words_and_signs(content);
    let lowered = Vec::from_iter(words.iter().map(|word| word.to_lowercase()));
    let is_no_link = |word: &&String| !is_among(word, LINKS);
    let (mut forwards, mut backwards) = (Vec::new(), Vec::new());
    for (at, word) in words.iter().enumerate() {
        let is_explained = words.get(at + 1).is_some_and(|next| matches!(*next, "=" | ":"));
        let Some(symbol) = symbol_in_prose(word, is_explained) else { continue };
        let stated = |meaning| StatedSymbol {
            symbol,
            meaning,
            span: line.trimmed(text),
            is_from_a_test: false,
        };
        let is_a_subject = lowered[..at].last().is_none_or(|before| {
            !before.contains(char::is_alphabetic)
                || is_among(before, OPENERS)
                || vocabulary::meaning(before).is_some()
        });
        forwards.extend(
            lowered[at + 1..]
                .iter()
                .find(is_no_link)
                .and_then(|word| vocabulary::meaning(word))
                .filter(|_| is_a_subject)
                .map(stated),
        );
        // After "start at" or "goal (", a number is a coordinate.
        let before =
            lowered[..at].iter().rfind(is_no_link).and_then(|word| vocabulary::meaning(word));
        backwards.extend(
            before
                .filter(|&meaning| meaning >= Meaning::Wall || !symbol.is_ascii_digit())
                .map(stated),
        );
    }
    if backwards.len() > forwards.len() { backwards } else { forwards }
}

/// Cuts prose into words, numbers, characters in quotes and single signs.
fn words_and_signs(mut rest: &str) -> Vec<&str> {
    let mut words = Vec::new();
    loop {
        rest = rest.trim_start();
        let mut symbols = rest.chars();
        let Some(first) = symbols.next() else { return words };
        let length = match (symbols.next(), symbols.next()) {
            (Some(inner), Some(last)) if "'\"`".contains(first) && last == first => {
                2 + inner.len_utf8()
            }
            (Some(digit), _) if first == '-' && digit.is_ascii_digit() => 2,
            _ if first.is_alphanumeric() => {
                rest.find(|next: char| !next.is_alphanumeric()).unwrap_or(rest.len())
            }
            _ => first.len_utf8(),
        };
        words.push(&rest[..length]);
        rest = &rest[length..];
    }
}

/// A bare letter or sign is a symbol only where `=` or `:` follows it.
fn symbol_in_prose(word: &str, is_explained: bool) -> Option<char> {
    let symbols = Vec::from_iter(word.chars().take(4));
    match symbols[..] {
        ['\'' | '"' | '`', inner, _] => Some(inner),
        [digit] | [digit, 's'] if digit.is_ascii_digit() => Some(digit),
        [only] if is_explained && !"()[]=:,".contains(only) => Some(only),
        _ if is_among(word, "-1 true false True False") => Some(word_symbol(word)),
        _ => None,
    }
}

/// Such as `WALL = 1`. A name in small letters must hold a character, since `walls = 0` is a counter.
fn in_constants(code: &Code, statements: &Statements) -> Vec<StatedSymbol> {
    let mut all = Vec::new();
    for binding in statements.bindings.iter().filter(|binding| binding.value.len() == 1) {
        let (name, value) = (code.name(binding.name), binding.value.start);
        let Some(named) = vocabulary::named(name).filter(|named| named.axis.is_none()) else {
            continue;
        };
        let is_a_key = code.string(binding.name).is_some();
        let is_passed = code.parent(binding.name).is_some_and(|call| code.opens_arguments(call));
        if is_passed
            || !(is_a_key || !name.contains(char::is_lowercase) || code.string(value).is_some())
        {
            continue;
        }
        // The cells may hold the constant's name in the place of its value.
        let span = code.span(binding.name..value + 1);
        for symbol in symbol_at(code, value).into_iter().chain([word_symbol(name)]) {
            all.push(StatedSymbol { symbol, meaning: named.meaning, span, is_from_a_test: false });
        }
    }
    all
}

fn symbol_at(code: &Code, index: usize) -> Option<char> {
    only_character(code, index).or(code.is(index, Kind::Word).then(|| word_symbol(code.at(index))))
}

/// Reads a test such as `maze[r][c] == 1`, where the code round it shows whether a cell that passes may be
/// entered: it is joined to checks of the bounds, or it ends the attempt.
fn in_a_test(code: &Code, statements: &Statements, name: usize) -> Option<StatedSymbol> {
    /// A check of the bounds stands within this many tokens.
    const REACH: usize = 12;
    let second_index = code.after(name + 1);
    if code.at(name + 1) != "[" || code.at(second_index) != "[" {
        return None;
    }
    let (operator, value) = (code.after(second_index), code.after(second_index) + 1);
    let is_equal = match code.at(operator) {
        "==" | "===" => true,
        "!=" | "!==" => false,
        _ => return None,
    };
    if !matches!(vocabulary::naming(code.at(name)), Naming::Maze | Naming::Grid) {
        return None;
    }
    let follows_bounds = (name.saturating_sub(REACH)..name)
        .any(|index| matches!(code.at(index), "<" | ">" | "<=" | ">="));
    let mut action = (value + 1..value + 6)
        .map(|index| code.at(index))
        .skip_while(|token| ":){".contains(token));
    let gives_up = matches!(
        (action.next(), action.next()),
        (Some("continue"), _) | (Some("return"), Some("false" | "False" | ";"))
    );
    let lets_through = match code.before(name) {
        "&&" | "and" if follows_bounds && !gives_up => true,
        "||" | "or" if follows_bounds => false,
        "if" | "(" if gives_up => false,
        _ => return None,
    };
    let constant = statements.lookup(code, value).filter(|binding| binding.value.len() == 1);
    Some(StatedSymbol {
        symbol: symbol_at(code, constant.map_or(value, |binding| binding.value.start))?,
        meaning: if lets_through == is_equal { Meaning::Floor } else { Meaning::Wall },
        span: code.span(name..value + 1),
        is_from_a_test: true,
    })
}
