//! Turns a file's bytes into text, and applies edits of that text to the original bytes.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16LE};

use super::Edit;

/// What stands in the text for bytes that do not decode.
pub const UNDECODED: char = char::REPLACEMENT_CHARACTER;

/// Reads UTF-8, or the encoding that a byte order mark names. The mark is left out.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// The bytes of a file after `edits`, which refer to its decoded `text` and are in order.
///
/// The text is never encoded again as a whole. Every byte outside the edits is copied, so those that
/// did not decode survive too.
pub fn apply_edits_to_bytes(bytes: &[u8], text: &str, edits: &[Edit]) -> Vec<u8> {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let mut result = bytes[..mark_length].to_vec();
    let mut rest = &bytes[mark_length..];
    let mut offset = 0;
    for edit in edits {
        let kept = encoded_length(&text[offset..edit.span.start()], rest, encoding);
        let removed = encoded_length(edit.span.of(text), &rest[kept..], encoding);
        result.extend_from_slice(&rest[..kept]);
        if encoding == UTF_8 {
            result.extend_from_slice(edit.text.as_bytes());
        } else {
            let to_bytes = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            result.extend(edit.text.encode_utf16().flat_map(to_bytes));
        }
        rest = &rest[kept + removed..];
        offset = edit.span.end();
    }
    result.extend_from_slice(rest);
    result
}

/// How many of `bytes`, from the first on, were decoded as `part`.
fn encoded_length(part: &str, bytes: &[u8], encoding: &'static Encoding) -> usize {
    if encoding != UTF_8 {
        return (2 * part.encode_utf16().count()).min(bytes.len());
    }
    let mut length = 0;
    for symbol in part.chars() {
        length += symbol.len_utf8();
        if symbol == UNDECODED {
            // It stands for one to three invalid bytes, unless the file holds that very character.
            let source = &bytes[length - symbol.len_utf8()..bytes.len().min(length + 1)];
            if let Some(chunk) = source.utf8_chunks().next()
                && chunk.valid().is_empty()
            {
                length -= symbol.len_utf8() - chunk.invalid().len();
            }
        }
    }
    length
}
