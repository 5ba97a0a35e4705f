//! Recognises a lattice by its evenly spaced posts and walls.

use crate::detect::{Profile, is_a_table, wall_kind};
use crate::options::Options;

pub fn has_marks(profile: &Profile, options: &Options) -> bool {
    !options.is_floor('-') && room_width(profile).is_some() && !is_a_table(profile)
}

/// The width of a lattice's rooms in characters, or `None` if the rows are no lattice.
///
/// With posts, the width is the commonest distance between two of them. Without posts, walls may
/// stand only on every second line and in evenly spaced columns.
pub fn room_width(profile: &Profile) -> Option<usize> {
    const POSTS: [char; 2] = ['+', 'o'];
    let rows = || profile.rows.iter().map(|row| row.of(profile.text).trim_end());
    let bars = profile.count_of(|symbol| "-|".contains(symbol));
    if bars == 0
        || profile.count_of(|symbol| wall_kind(symbol).is_some() || symbol.is_ascii_digit())
            > bars / 2
    {
        return None;
    }
    if 3 * rows().filter(|row| row.starts_with(POSTS)).count() >= profile.size.rows {
        let between_posts =
            rows().take(9).filter_map(|row| row.strip_prefix(POSTS)?.strip_suffix(POSTS));
        let segments = between_posts.flat_map(|row| row.split(POSTS).take(32));
        let mut widths = Vec::from_iter(segments.map(|segment| segment.chars().count()));
        widths.sort_unstable_by(|a, b| b.cmp(a));
        let commonest = widths.chunk_by(|a, b| a == b).max_by_key(|same| same.len());
        let has_posts =
            profile.count_of(|symbol| POSTS.contains(&symbol)) > 4 || profile.size.rows <= 3;
        // Where most of them touch, they are walls themselves.
        if has_posts
            && let Some(&[width, ..]) = commonest
            && width > 0
        {
            return Some(width);
        }
    }
    let is_in_step = |width: &usize| {
        let is_in_place = |(row, line): (usize, &str)| {
            line.chars().enumerate().all(|(column, symbol)| match (row % 2, column % (width + 1)) {
                (0, 0) => "-|+* ".contains(symbol),
                (0, _) => "- ".contains(symbol),
                (_, 0) => symbol != '-',
                _ => {
                    !"-|".contains(symbol)
                        && (wall_kind(symbol).is_none() || symbol.is_alphabetic())
                }
            })
        };
        profile.size.columns % (width + 1) == 1 && rows().enumerate().all(is_in_place)
    };
    let has_inner_walls =
        rows().skip(2).take(profile.size.rows.saturating_sub(3)).any(|row| row.contains('-'));
    (1..=3)
        .rev()
        .filter(|_| profile.size.rows % 2 == 1 && has_inner_walls && profile.count('|') > 1)
        .find(is_in_step)
}
