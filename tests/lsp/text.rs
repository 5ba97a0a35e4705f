//! A document as an editor holds it: the protocol's positions, worked out the slow and plain way.

use serde_json::{Value, json};

pub fn range(from: (usize, usize), to: (usize, usize)) -> Value {
    json!({ "start": position(from), "end": position(to) })
}

pub fn position((line, character): (usize, usize)) -> Value {
    json!({ "line": line, "character": character })
}

pub fn everything() -> Value {
    range((0, 0), (1_000_000, 0))
}

pub fn number(value: &Value) -> usize {
    value.as_u64().unwrap_or_else(|| panic!("{value} is no number")) as usize
}

pub fn width(symbol: char, encoding: &str) -> usize {
    match encoding {
        "utf-8" => symbol.len_utf8(),
        "utf-16" => symbol.len_utf16(),
        _ => 1,
    }
}

/// Each line's offset and content.
pub fn lines(text: &str) -> Vec<(usize, &str)> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for (at, end) in text.match_indices(['\r', '\n']) {
        if at >= start {
            lines.push((start, &text[start..at]));
            start = at + if end == "\r" && text[at..].starts_with("\r\n") { 2 } else { 1 };
        }
    }
    lines.push((start, &text[start..]));
    lines
}

/// The offset of a position, and whether the position names it exactly.
pub fn offset(text: &str, position: &Value, encoding: &str) -> (usize, bool) {
    let Some(&(start, line)) = lines(text).get(number(&position["line"])) else {
        return (text.len(), false);
    };
    let mut left = number(&position["character"]);
    for (at, symbol) in line.char_indices() {
        if left < width(symbol, encoding) {
            return (start + at, left == 0);
        }
        left -= width(symbol, encoding);
    }
    (start + line.len(), left == 0)
}

/// Applies the server's edits, which must name exact positions and not overlap.
pub fn apply(text: &str, edits: &Value, encoding: &str) -> String {
    let (mut result, mut copied) = (String::new(), 0);
    for edit in edits.as_array().unwrap() {
        let [(start, true), (end, true)] =
            ["start", "end"].map(|side| offset(text, &edit["range"][side], encoding))
        else {
            panic!("{edit} does not fit the text");
        };
        result += &text[copied..start];
        result += edit["newText"].as_str().unwrap();
        copied = end;
    }
    result + &text[copied..]
}
