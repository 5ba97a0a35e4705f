//! A cell that is a word or a long number, such as `wall` or `139`, is handled as one symbol that stands for it.

/// The first of the characters that stand for words. They lie in a private area of Unicode.
pub const WORD_SYMBOLS: char = '\u{100000}';

/// The numbers below this each have a symbol of their own. Other words share the rest, by their hash.
const NUMBERS: u32 = 32_768;
const HASHES: u32 = 32_749;

/// The symbol that stands for a word. `1.` and `1.0` give the same symbol as `1`.
pub fn word_symbol(word: &str) -> char {
    let short = word.strip_suffix(".0").or(word.strip_suffix('.')).unwrap_or(word);
    short.parse().or(word.parse()).unwrap_or_else(|_| {
        let hash =
            || short.bytes().fold(0_u32, |hash, byte| (hash * 131 + u32::from(byte)) % HASHES);
        let number =
            short.parse().ok().filter(|&number| number < NUMBERS && !short.starts_with(['0', '+']));
        char::from_u32(u32::from(WORD_SYMBOLS) + number.unwrap_or_else(|| NUMBERS + hash()))
            .unwrap_or(char::MAX)
    })
}

/// Whether a piece of a setting could name such a cell, and not only several symbols.
pub fn could_be_a_word(piece: &str) -> bool {
    piece.chars().nth(1).is_some()
        && piece.contains(char::is_alphanumeric)
        && piece.chars().all(|symbol| symbol.is_alphanumeric() || "_-.".contains(symbol))
}
