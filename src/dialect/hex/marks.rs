//! Recognises a hex maze by how well neighbouring digits agree about the wall between them.

use crate::detect::evidence::{self, reaches};
use crate::detect::{Profile, sample, spread};
use crate::options::Options;

/// Hexadecimal digits that agree about the walls between them, and close their border.
pub fn has_marks(profile: &Profile, options: &Options) -> bool {
    let is_high = |digit: char| digit.is_ascii_hexdigit() && digit > '7';
    // The east wall makes the last digit of a row more than 1, unlike in a grid of bits with `E` for its exit.
    let open_sides =
        spread(&profile.rows).filter(|row| row.of(profile.text).trim_end().ends_with(['0', '1']));
    if options.names_symbols()
        || profile.size.rows.min(profile.size.columns) < 2
        || profile.count_of(is_high) == 0
        || profile.count_of(|symbol| !symbol.is_ascii_hexdigit()) > profile.size.rows / 2
        || 2 * open_sides.count() >= spread(&profile.rows).count()
    {
        return false;
    }
    let (agreeing, all) = hex_agreement(profile, hex_bits(profile));
    let has_ends = profile.numbers.len() >= 4;
    reaches(
        agreeing,
        if has_ends {
            evidence::HEX_AGREEMENT_WITH_ENDS_PERCENT
        } else {
            evidence::HEX_AGREEMENT_PERCENT
        },
        all,
    )
}

/// Which bit of a hex digit stands for the wall to the north, west, east and south. Some programs
/// reverse the bits, so this picks the order in which neighbouring cells agree about their walls.
pub fn hex_bits(profile: &Profile) -> [u8; 4] {
    let (usual, reversed) = ([1, 8, 2, 4], [8, 1, 4, 2]);
    if hex_agreement(profile, reversed).0 > hex_agreement(profile, usual).0 {
        reversed
    } else {
        usual
    }
}

/// In the top left of the maze: how many walls neighbours agree about or the border has, and of how many.
/// A row of another width is left out, since its cells are out of line.
fn hex_agreement(profile: &Profile, [north, west, east, south]: [u8; 4]) -> (usize, usize) {
    const SIDE: usize = 24;
    let digits = |row: usize| {
        let symbols = sample(profile.row(row))
            .chars()
            .take(if profile.widths[row].fits(profile.size.columns) { SIDE } else { 0 });
        Vec::from_iter(symbols.map(|symbol| symbol.to_digit(16).unwrap_or(0) as u8))
    };
    let rows = Vec::from_iter((0..profile.size.rows.min(SIDE)).map(digits));
    let (mut agreeing, mut all) = (0, 0);
    for (row, cells) in rows.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            let above = row.checked_sub(1).map(|above| rows[above].get(column));
            let left = column.checked_sub(1).map(|left| cells.get(left));
            for (own, neighbour, theirs) in [(north, above, south), (west, left, east)] {
                let (has_wall, weight) = match neighbour {
                    Some(Some(other)) => (other & theirs != 0, 1),
                    Some(None) => continue,
                    // The border counts for more, or a field of zeros would pass.
                    None => (true, rows.len().div_ceil(4)),
                };
                agreeing += weight * usize::from((cell & own != 0) == has_wall);
                all += weight;
            }
        }
    }
    (agreeing, all)
}
