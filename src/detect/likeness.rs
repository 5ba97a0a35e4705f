//! Whether a region was meant as a maze at all, and not as a banner, a table or a scrap of one.

use super::candidates::{self, Candidate, stated};
use super::cells::Spacing;
use super::evidence::{self, Evidence, reaches};
use super::literal::{Form, Literal, Naming};
use super::profile::Profile;
use super::symbols::{is_blank, is_border, wall_kind};
use super::words::{is_heading, is_rule};
use crate::model::Size;
use crate::options::{Dialect, Options};

/// How sure it is that a region was meant as a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// A tiny or unfinished drawing. It counts as a maze only in a text that holds little else.
    Scrap,
    /// It can be read as a maze, but so can many banners in logs and source files.
    Faint,
    /// It would serve as a table of numbers just as well.
    Table,
    /// It is detected as a maze.
    Maze,
}

/// Rates how much a region looks like a maze under its best reading. `None` means not at all.
pub fn likeness(profile: &Profile, best: &Candidate, options: &Options) -> Option<Likeness> {
    if let Some(literal) = &profile.literal {
        return of_a_literal(profile, literal, best, options);
    }
    let likeness = by_its_symbols(profile, best, options)?;
    if is_shaped_like_other_text(profile, best, options) {
        return Some(likeness.min(Likeness::Faint));
    }
    Some(likeness)
}

/// Programs are full of tables, so a literal needs a sign that it is a maze, or settings that say so.
fn of_a_literal(
    profile: &Profile,
    literal: &Literal,
    best: &Candidate,
    options: &Options,
) -> Option<Likeness> {
    let Size { rows, columns } = profile.size;
    let shortest_side = rows.min(columns);
    let looks_like_one = by_its_symbols(profile, best, options) >= Some(Likeness::Table)
        && !is_shaped_like_other_text(profile, best, options);
    let has_markers = match best.reading.dialect {
        Dialect::SoLong => true,
        Dialect::Keys => profile.count('#') > 1,
        _ => {
            let is_marked = best.for_the_ends.has(Evidence::UsualMarkers)
                || !stated::markers(profile).contains(&None);
            let has_wall = best.for_the_wall.is_enough()
                && profile.count_of(|symbol| best.reading.wall.contains(symbol)) != 1;
            is_marked
                && (has_wall || candidates::is_of_bits(profile))
                && profile.lone.len() <= evidence::MOST_LONE_SYMBOLS + rows
        }
    };
    let has_few_symbols = profile.counts.len() <= evidence::MOST_SYMBOLS_IN_A_GRID;
    let has_a_sign = match literal.naming {
        // Two columns of numbers are a list of places.
        _ if shortest_side < 2
            || (columns == 2 && literal.form == Form::Numbers && profile.counts.len() > 2) =>
        {
            false
        }
        Naming::Maze => has_few_symbols || looks_like_one,
        _ if has_markers && looks_like_one => true,
        _ if literal.unevaluated.is_some() && !looks_like_one => false,
        Naming::Table => false,
        _ if shortest_side < 3 && literal.naming == Naming::Neutral => false,
        _ if stated::has_ends(profile) && has_few_symbols => true,
        _ if shortest_side < 3 => false,
        Naming::Grid => {
            looks_like_one || (has_few_symbols && profile.counts.len() > 1 && is_of_cells(profile))
        }
        Naming::Neutral => looks_like_one && has_a_ring_round_corridors(profile, best),
    };
    let is_named =
        profile.settings.is_some() || options.dialect.is_some() || options.names_symbols();
    if has_a_sign { Some(Likeness::Maze) } else { is_named.then_some(Likeness::Scrap) }
}

/// Whether its rows have one width, and its cells are single characters or just a few words.
fn is_of_cells(profile: &Profile) -> bool {
    let symbols = if profile.has_words() { evidence::MOST_LONE_SYMBOLS } else { usize::MAX };
    profile.counts.len() <= symbols
        && 2 * profile.lone.len() < profile.size.rows + profile.size.columns
        && profile.widths.iter().all(|width| width.fits(profile.size.columns))
}

/// A frame has no wall inside it, and a glyph such as `8` no area that is most of its floor.
fn has_a_ring_round_corridors(profile: &Profile, best: &Candidate) -> bool {
    let wall = match best.reading.dialect {
        Dialect::Lattice | Dialect::Underscore | Dialect::Hex => return true,
        Dialect::Labyrinth => "*",
        _ if best.for_the_wall.has(Evidence::Ring)
            || best.for_the_wall.has(Evidence::RingWithHoles) =>
        {
            &best.reading.wall
        }
        _ => return false,
    };
    let in_the_border = profile.border().iter().filter(|&&symbol| wall.contains(symbol)).count();
    let areas = profile.areas(|symbol| !wall.contains(symbol));
    let floor = areas.iter().map(Vec::len).sum();
    profile.size.rows.min(profile.size.columns) >= evidence::SHORTEST_SIDE_OF_A_RING
        && profile.widths.iter().all(|width| width.fits(profile.size.columns))
        && profile.count_of(|symbol| wall.contains(symbol)) > in_the_border
        && areas
            .first()
            .is_none_or(|largest| reaches(largest.len(), evidence::SCATTERED_PERCENT, floor))
}

fn by_its_symbols(profile: &Profile, best: &Candidate, options: &Options) -> Option<Likeness> {
    let Candidate { reading, for_the_wall, for_the_ends } = best;
    let (size, cells) = (profile.size, profile.visible_cells());
    let is_regular =
        2 * profile.widths.iter().filter(|width| width.fits(size.columns)).count() >= size.rows;
    let unknown = match reading.dialect {
        Dialect::Grid | Dialect::Lattice | Dialect::Underscore => {
            let symbols = reading.unknown_symbols(profile, options);
            profile.count_of(|symbol| symbols.contains(symbol))
        }
        Dialect::Labyrinth => profile.count_of(|symbol| {
            !"*+".contains(symbol) && !is_blank(symbol) && !options.is_tile(symbol)
        }),
        // A dump of bytes that are all set reads as closed cells.
        Dialect::Hex if profile.counts.len() <= 3 && profile.numbers.is_empty() => {
            return Some(Likeness::Faint);
        }
        Dialect::Matrix | Dialect::Hex | Dialect::Keys => 0,
        // The other dialects have marks that ordinary text never has.
        _ => return Some(Likeness::Maze),
    };
    let is_of_bits = candidates::is_of_bits(profile)
        || reaches(profile.count('0') + profile.count('1'), evidence::MAIN_SYMBOLS_PERCENT, cells);
    let has_ring = for_the_wall.has(Evidence::Ring) || for_the_wall.has(Evidence::RingWithHoles);
    let has_main_symbols =
        reaches(cells - unknown.min(cells), evidence::MAIN_SYMBOLS_PERCENT, cells);
    let has_wall = profile.symbols().any(|symbol| reading.wall.contains(symbol));
    let has_usual_symbols = is_of_bits
        || (for_the_wall.has(Evidence::UsualWall) && has_wall)
        || for_the_wall.has(Evidence::DialectMarks)
        || for_the_ends.has(Evidence::UsualMarkers)
        || options.names_symbols()
        || options.dialect.is_some();
    let is_sizeable = Size::new(3, 3).fits_in(size);
    let is_a_table = reading.wall.contains('|') && (!has_ring || candidates::is_a_table(profile));
    // Rows that are set off against each other by half a cell draw hexagons.
    let is_staggered = size.rows > 3
        && profile.spacing != Spacing::Packed
        && (0..size.rows).all(|row| {
            profile.row(row).starts_with(' ')
                != profile.row(row.checked_sub(1).unwrap_or(1)).starts_with(' ')
        });
    if is_a_table
        || is_staggered
        || !((has_ring && 2 * unknown <= cells)
            || has_main_symbols
            || (has_usual_symbols && 3 * unknown <= cells))
    {
        return (options.dialect.is_some() || profile.settings.is_some())
            .then_some(Likeness::Scrap);
    }
    if !has_usual_symbols && !has_ring {
        let has_floor = profile.count_of(|symbol| reading.floor.contains(symbol)) > 1;
        return (is_sizeable && is_regular && has_wall && has_floor)
            .then_some(if for_the_wall.is_enough() { Likeness::Maze } else { Likeness::Scrap });
    }
    if size.rows == 1 || size.columns == 1 {
        let row = profile.row(0).trim();
        let is_a_top = is_border(row.chars().map(|symbol| wall_kind(symbol).is_some()))
            && !is_rule(row)
            && !is_heading(row)
            && unknown == 0;
        let is_begun = size.rows == 1
            && (is_a_top || (is_of_bits && size.columns > 3 && !profile.stated_sizes.is_empty()));
        return Some(if is_begun { Likeness::Faint } else { Likeness::Scrap });
    }
    let has_fields = |line: &str| line.contains([',', ';', '\t']);
    let is_bare_data = is_of_bits
        && !has_ring
        && profile.spacing == Spacing::Separated
        && has_fields(profile.row(0))
        && !profile.is_literal
        && profile.stated_sizes.is_empty()
        && profile.lone.is_empty();
    let is_flawless = unknown == 0
        && (for_the_ends.total > evidence::ENOUGH)
        && profile.widths.iter().all(|width| width.fits(size.columns));
    let is_sound = is_sizeable
        && (is_regular || has_ring || for_the_ends.has(Evidence::UsualMarkers))
        && (10 * unknown as u64 <= size.cells() || (has_ring && has_usual_symbols));
    if !is_sizeable && !is_flawless && reading.dialect == Dialect::Grid && !is_of_bits {
        return Some(Likeness::Scrap);
    }
    let has_column_names =
        is_bare_data && profile.title.is_some_and(|title| has_fields(title.of(profile.text)));
    Some(if !(is_sound || is_flawless) || has_column_names {
        Likeness::Faint
    } else if is_bare_data {
        Likeness::Table
    } else {
        Likeness::Maze
    })
}

/// Lists, comments and tables have a shape that passes for a grid's, with a margin or a frame as its wall.
fn is_shaped_like_other_text(profile: &Profile, best: &Candidate, options: &Options) -> bool {
    let Candidate { reading, for_the_wall, for_the_ends } = best;
    let is_small = profile.size.rows.min(profile.size.columns) < evidence::SHORTEST_SIDE_OF_A_RING;
    if reading.dialect == Dialect::Hex {
        return is_small && profile.numbers.is_empty() && options.dialect.is_none();
    }
    if reading.dialect != Dialect::Grid
        || for_the_wall.has(Evidence::Named)
        || for_the_wall.has(Evidence::DialectMarks)
        || candidates::is_of_bits(profile)
    {
        return false;
    }
    let unknown = reading.unknown_symbols(profile, options);
    if for_the_wall.has(Evidence::UsualWall) {
        let is_of_lines = reading.wall.chars().all(|symbol| wall_kind(symbol) == Some('─'));
        return is_of_lines
            && unknown.matches(char::is_alphanumeric).count() > evidence::MOST_LETTERS_IN_A_FRAME;
    }
    let has_markers =
        for_the_ends.has(Evidence::UsualMarkers) || for_the_ends.has(Evidence::LonePair);
    let is_settled = for_the_wall.is_enough() && has_markers && unknown.is_empty();
    reading.floor.is_empty() || (is_small && !is_settled)
}
