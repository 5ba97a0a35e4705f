//! Puts a user's text into our messages so that it stays text.

use std::borrow::Cow;

/// A number with its noun, such as "1 wall" or "2 walls".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A phrase of ours with its first letter as a capital.
pub fn capitalised(phrase: &str) -> String {
    phrase[..1].to_uppercase() + &phrase[1..]
}

/// Names a character, also one that cannot be seen or looks like another.
pub fn describe_char(symbol: char) -> String {
    let name = match symbol {
        ' ' => return "a space".to_owned(),
        _ if symbol.is_ascii_graphic() => return format!("'{symbol}'"),
        '\t' => "a tab",
        '\u{a0}' => "a non-breaking space",
        '\u{200b}' => "a zero-width space",
        '\u{feff}' => "a byte order mark",
        '\u{fffd}' => "a byte that is not valid text",
        _ if symbol.is_control() => "a control character",
        _ if symbol.is_whitespace() => "an unusual space",
        _ if is_invisible(symbol) => "an invisible character",
        _ => &format!("'{symbol}'"),
    };
    format!("{name} (U+{:04X})", u32::from(symbol))
}

/// A short excerpt in quotes.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("'{}…'", printable(&text[..cut])),
        None => format!("'{}'", printable(text)),
    }
}

/// Splits a title that ends as `maze new` writes it, such as "Maze 1 (14 steps)", into its name and its answer.
pub fn name_and_answer(title: &str) -> Option<(&str, &str)> {
    let (name, answer) = title.strip_suffix(')')?.rsplit_once(" (")?;
    let is_ours = match answer.split_once(' ')? {
        ("no", "route") => true,
        ("cost", count) | (count, "step" | "steps") => count.parse::<u64>().is_ok(),
        _ => false,
    };
    is_ours.then_some((name, answer))
}

/// A title without the answer that `maze new` put at its end.
pub fn without_answer(title: &str) -> &str {
    name_and_answer(title).map_or(title, |(name, _)| name)
}

/// Replaces each character that could steer a terminal, break a line or reorder text.
pub fn printable(text: &str) -> Cow<'_, str> {
    const CONTROL_PICTURES: u32 = 0x2400;
    if !text.chars().any(is_unsafe) {
        return Cow::Borrowed(text);
    }
    let replace = |symbol: char| match symbol {
        '\0'..' ' => char::from_u32(CONTROL_PICTURES + u32::from(symbol)).unwrap_or('?'),
        _ if is_unsafe(symbol) => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    };
    Cow::Owned(text.chars().map(replace).collect())
}

fn is_unsafe(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

pub fn is_invisible(symbol: char) -> bool {
    is_unsafe(symbol)
        || matches!(symbol, '\u{ad}' | '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}')
        || matches!(symbol, '\u{2060}'..='\u{2064}' | '\u{fe00}'..='\u{fe0f}')
}
