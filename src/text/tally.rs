//! Counts the symbols of a row.

/// Each ASCII symbol once with its count, and then each other character with a count of one.
///
/// A row has few symbols, in an order that no branch predictor can follow. So each is counted in
/// one vectorised pass, and can be judged once and not wherever it stands.
pub fn tally(row: &str) -> impl Iterator<Item = (char, usize)> {
    let (mut bytes, mut uncounted, mut seen) = (row.bytes(), row.len(), 0_u128);
    let ascii = std::iter::from_fn(move || {
        let is_new = |&byte: &u8| byte.is_ascii() && seen >> byte & 1 == 0;
        let symbol = (uncounted > 0).then(|| bytes.find(is_new))??;
        let count = memchr::memchr_iter(symbol, row.as_bytes()).count();
        (uncounted, seen) = (uncounted - count, seen | 1 << symbol);
        Some((char::from(symbol), count))
    });
    let others = if row.is_ascii() { "" } else { row };
    ascii.chain(others.chars().filter(|symbol| !symbol.is_ascii()).map(|symbol| (symbol, 1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_every_character() {
        assert_eq!(Vec::from_iter(tally("## # S")), [('#', 3), (' ', 2), ('S', 1)]);
        assert_eq!(Vec::from_iter(tally("█ █.")), [(' ', 1), ('.', 1), ('█', 1), ('█', 1)]);
        assert_eq!(tally("").count(), 0);
    }
}
