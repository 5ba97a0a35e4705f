//! What some characters mean wherever they stand: blanks, separators and escapes.

pub const NO_BREAK_SPACE: char = '\u{a0}';

/// The variation selector that follows a character to show it as an emoji. It is part of that
/// character's cell.
pub const AS_EMOJI: char = '\u{fe0f}';

pub fn is_space(symbol: char) -> bool {
    symbol == ' ' || symbol == NO_BREAK_SPACE
}

/// What may stand between separated cells. The quotes and line ends are those of a list literal.
pub fn is_separator(symbol: char) -> bool {
    const SET: u64 = 1 << b' '
        | 1 << b'\t'
        | 1 << b'\n'
        | 1 << b'\r'
        | 1 << b','
        | 1 << b';'
        | 1 << b'\''
        | 1 << b'"';
    // A set, since a branch on a maze's symbols cannot be predicted.
    (SET.unbounded_shr(symbol.into()) & 1 != 0) | (symbol == NO_BREAK_SPACE)
}

/// What stands between the separators of a line.
pub fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|field| !field.is_empty())
}

/// The character that an escape stands for, and its length, from what follows its backslash.
pub fn decode_escape(rest: &str) -> Option<(char, usize)> {
    let of_digits = |digits: &str| char::from_u32(u32::from_str_radix(digits, 16).ok()?);
    let of_length = |length: usize| Some((of_digits(rest.get(1..length)?)?, length));
    match rest.chars().next()? {
        'u' if rest.starts_with("u{") => {
            let end = rest.bytes().take(10).position(|byte| byte == b'}')?;
            Some((of_digits(&rest[2..end])?, end + 1))
        }
        'u' => of_length(5).or_else(|| {
            // JSON writes a character past the first plane as two escapes.
            let [high, low] =
                [rest.get(1..5)?, rest.get(7..11)?].map(|unit| u16::from_str_radix(unit, 16).ok());
            Some((char::decode_utf16([high?, low?]).next()?.ok()?, 11))
        }),
        'U' => of_length(9),
        'x' => of_length(3),
        '0'..='7' => {
            let length =
                rest.bytes().take(3).take_while(|byte| matches!(byte, b'0'..=b'7')).count();
            Some((char::from_u32(u32::from_str_radix(&rest[..length], 8).ok()?)?, length))
        }
        'n' => Some(('\n', 1)),
        'r' => Some(('\r', 1)),
        't' => Some(('\t', 1)),
        symbol => Some((symbol, symbol.len_utf8())),
    }
}
