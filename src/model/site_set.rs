//! A set of the sites of one grid.

use std::ops::Range;

use super::Site;

/// One bit for each site up to the last that was inserted, so an empty set costs nothing.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct SiteSet(Vec<u64>);

impl SiteSet {
    /// The sites whose byte in a padded grid passes `test`.
    pub fn of_bytes(bytes: &[u8], test: impl Fn(u8) -> bool) -> Self {
        let word = |passed: [u8; 64]| {
            // The multiplication gathers the low bits of eight bytes into the top one.
            let gather = |eight: &[u8; 8]| {
                u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56
            };
            passed.as_chunks().0.iter().rev().fold(0, |word, eight| word << 8 | gather(eight))
        };
        let (whole, rest) = bytes.as_chunks::<64>();
        let last = std::array::from_fn(|at| u8::from(rest.get(at).is_some_and(|&byte| test(byte))));
        let words =
            whole.iter().map(|bytes| word(std::array::from_fn(|at| u8::from(test(bytes[at])))));
        Self(words.chain([word(last)]).collect())
    }

    /// Returns whether the site is new to the set.
    #[inline]
    pub fn insert(&mut self, site: Site) -> bool {
        let (word, bit) = (site.index() / 64, 1 << (site.index() % 64));
        if word >= self.0.len() {
            self.0.resize(word + 1, 0);
        }
        let is_new = self.0[word] & bit == 0;
        self.0[word] |= bit;
        is_new
    }

    pub fn remove(&mut self, site: Site) {
        if let Some(word) = self.0.get_mut(site.index() / 64) {
            *word &= !(1 << (site.index() % 64));
        }
    }

    #[inline]
    pub fn contains(&self, site: Site) -> bool {
        self.0.get(site.index() / 64).is_some_and(|word| word >> (site.index() % 64) & 1 != 0)
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = Site> {
        self.within(0..64 * self.0.len())
    }

    /// Those whose index is in `range`, in reading order.
    pub fn within(&self, range: Range<usize>) -> impl Iterator<Item = Site> {
        let words = range.start / 64..range.end.div_ceil(64).min(self.0.len());
        let indexes = words.flat_map(|word| {
            let mut bits = self.0[word];
            std::iter::from_fn(move || {
                if bits == 0 {
                    return None;
                }
                let lowest = bits.trailing_zeros() as usize;
                bits &= bits - 1;
                Some(64 * word + lowest)
            })
        });
        indexes.filter(move |index| range.contains(index)).map(Site::from_index)
    }

    /// The indexes in `range` of those that stand side by side, run by run.
    pub fn runs_within(&self, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        // The first index from `from` on that is in the set, or that is not. It stops at the range's end.
        let next = move |mut from: usize, is_in: bool| {
            while from < range.end {
                let word = self.0.get(from / 64).copied().unwrap_or(0);
                let bits = (if is_in { word } else { !word }) >> (from % 64);
                if bits != 0 {
                    return range.end.min(from + bits.trailing_zeros() as usize);
                }
                from += 64 - from % 64;
            }
            range.end
        };
        let mut from = range.start;
        std::iter::from_fn(move || {
            let start = next(from, true);
            from = next(start, false);
            if start < from { Some(start..from) } else { None }
        })
    }

    /// The sites that are in just one of two sets that were made of grids of one shape.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = Site> {
        let words = self.0.iter().zip(&other.0).map(|(one, other)| one ^ other).enumerate();
        words.filter(|&(_, bits)| bits != 0).flat_map(|(word, bits)| {
            let set = (0..64).filter(move |bit| bits >> bit & 1 != 0);
            set.map(move |bit| Site::from_index(64 * word + bit))
        })
    }
}

impl From<&[Site]> for SiteSet {
    fn from(sites: &[Site]) -> Self {
        let mut set = Self::default();
        for &site in sites {
            set.insert(site);
        }
        set
    }
}

impl std::fmt::Debug for SiteSet {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
