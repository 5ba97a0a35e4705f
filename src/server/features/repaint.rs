//! What changed between two pictures of the preview, so that an edit need not send a whole one.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};

/// The tints that were last sent, a byte for each cell.
pub struct SentTints {
    /// It counts the pictures, from 1.
    pub serial: u64,
    pub tints: Vec<u8>,
}

/// A tint, a first cell, and in base64 a bit for each cell from there on, the lowest first. The cells
/// with a bit now have that tint.
pub type Repaint = (u8, usize, String);

/// What turns `old` into `new`, unless that is no shorter than `new` itself.
///
/// Cutting the path of a large maze changes half its floor, in runs of a cell or two. So a list of
/// cells would be longer than the picture, where a bit for each is an eighth of it.
pub fn between(old: &[u8], new: &[u8]) -> Option<Vec<Repaint>> {
    if old.len() != new.len() {
        return None;
    }
    // For each tint, the first group of 64 cells in which it is new, and the bits from there on.
    let mut masks: BTreeMap<u8, (usize, Vec<u8>)> = BTreeMap::new();
    for (group, (old, new)) in old.chunks(64).zip(new.chunks(64)).enumerate() {
        if old == new {
            continue;
        }
        let mut changed = bits(old.iter().zip(new).map(|(old, new)| old != new));
        while changed != 0 {
            let tint = new[changed.trailing_zeros() as usize];
            let with_tint = changed & bits(new.iter().map(|&new| new == tint));
            let (first, mask) = masks.entry(tint).or_insert((group, Vec::new()));
            mask.resize(8 * (group - *first), 0);
            mask.extend(with_tint.to_le_bytes());
            changed &= !with_tint;
        }
    }
    if masks.values().map(|(_, mask)| mask.len()).sum::<usize>() >= new.len() {
        return None;
    }
    let encode = |(tint, (first, mask))| (tint, 64 * first, BASE64_STANDARD.encode(mask));
    Some(masks.into_iter().map(encode).collect())
}

fn bits(flags: impl Iterator<Item = bool>) -> u64 {
    flags.enumerate().fold(0, |bits, (at, flag)| bits | u64::from(flag) << at)
}
