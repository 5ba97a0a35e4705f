//! The mazes that a solver is tried on, from tiny to large, with each kind that catches solvers out.

use super::Specimen;
use super::shrink::Variants;
use crate::generate::{Algorithm, Case, Order, Sizes, generate};
use crate::options::{Dialect, End, Options};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Perfect,
    Loops,
    NoRoute,
    Tie,
    AdjacentEnds,
}

/// In turn. Most mistakes show only where there are loops, so that kind comes twice.
const KINDS: [Kind; 6] =
    [Kind::Perfect, Kind::Loops, Kind::NoRoute, Kind::AdjacentEnds, Kind::Tie, Kind::Loops];
const ALGORITHMS: [&str; 5] = ["backtracker", "kruskal", "prim", "hunt-and-kill", "eller"];

/// `options` may name the symbols to write them in. The same seed gives the same mazes.
pub fn cases(
    dialect: Dialect,
    count: usize,
    seed: u64,
    options: &Options,
) -> Result<impl Iterator<Item = Result<Specimen, String>> + use<>, String> {
    let symbols = symbols(dialect, options)?;
    let options = Options { dialect: Some(dialect), flags: None, ..options.clone() };
    let case = move |index: usize| {
        // Small mazes are the most use to a student, so the sizes rise slowly at first.
        let (step, steps) = (index * index, (count - 1).pow(2) + 1);
        let kind = KINDS[index % KINDS.len()];
        let algorithm: Algorithm = ALGORITHMS[index % ALGORITHMS.len()].parse()?;
        let order =
            Order::new(dialect, algorithm, seed.wrapping_mul(1_000_003).wrapping_add(index as u64));
        let text = of_kind(kind, order, Sizes::for_trials(dialect).at(step, steps).into())?;
        let in_own_symbols = |symbol: char| {
            symbols.iter().find(|(usual, _)| *usual == symbol).map_or(symbol, |&(_, own)| own)
        };
        let specimen =
            Specimen { text: text.chars().map(in_own_symbols).collect(), options: options.clone() };
        let adjacent = if kind == Kind::AdjacentEnds {
            Variants::of(&specimen).and_then(|variants| variants.with_adjacent_ends())
        } else {
            None
        };
        Ok(adjacent.unwrap_or(specimen))
    };
    Ok((0..count).map(case))
}

/// A maze that is too small for its kind, or whose dialect has no such kind, has loops instead.
fn of_kind(kind: Kind, order: Order, sizes: Sizes) -> Result<String, String> {
    let order =
        Order { sizes: Some(sizes), braid: if kind == Kind::Loops { 1.0 } else { 0.0 }, ..order };
    let case = match kind {
        Kind::NoRoute => Some(Case::NoRoute),
        Kind::Tie => Some(Case::Tie),
        _ => None,
    };
    let made = generate(&Order { case, ..order.clone() }, &mut |_| {});
    made.or_else(|_| generate(&Order { braid: 1.0, ..order }, &mut |_| {}))
        .map_err(|error| error.to_string())
}

/// Each usual symbol of the dialect that the options replace, with its replacement.
fn symbols(dialect: Dialect, options: &Options) -> Result<Vec<(char, char)>, String> {
    if [options.start, options.goal].iter().flatten().any(|end| end.place().is_some()) {
        return Err(
            "new mazes have ends of their own; give --start and --goal as symbols, or use --mazes"
                .to_owned(),
        );
    }
    let first =
        |symbols: &Option<String>| symbols.as_ref().and_then(|symbols| symbols.chars().next());
    let own = [
        first(&options.wall),
        first(&options.floor),
        options.start.and_then(End::symbol),
        options.goal.and_then(End::symbol),
    ];
    let usual = match dialect {
        Dialect::Grid => [Some('#'), Some(' '), Some('S'), Some('E')],
        Dialect::Lattice | Dialect::Underscore => [None, None, Some('S'), Some('G')],
        _ => [None; 4],
    };
    let pairs = usual.into_iter().zip(own).filter_map(|(usual, own)| Some((usual, own?)));
    let replaced =
        pairs.map(|(usual, own)| usual.map(|usual| (usual, own))).collect::<Option<Vec<_>>>();
    replaced.ok_or(format!(
        "the {dialect} dialect has symbols of its own; use --dialect grid for others"
    ))
}
