//! Scores where a maze's way could begin and end: at symbols that stand once, else at openings in the
//! border, else at coordinates above or below, else in opposite corners.

use super::survey::Survey;
use super::walls::Wall;
use crate::dialect::cells::openings::openings;
use crate::dialect::{Block, End, Options};
use crate::model::{Grid, Place};
use crate::source::{GOAL_MARKERS, START_MARKERS, coordinates};
use crate::text;

/// What a choice of ends rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Named,
    Markers,
    Singles,
    SymbolAndOpening,
    Openings,
    Coordinates,
    Corners,
    Missing,
}

pub struct Ends {
    /// `None` leaves an end to the dialect, which then takes an opening.
    pub start: Option<End>,
    pub goal: Option<End>,
    pub basis: Basis,
    pub score: f64,
    /// There is reason enough to answer on it unasked. Others are only offered.
    pub is_grounded: bool,
}

impl Basis {
    fn score(self) -> f64 {
        match self {
            Self::Named | Self::Markers => 5.0,
            Self::Singles => 4.0,
            Self::SymbolAndOpening => 3.5,
            Self::Openings => 3.0,
            Self::Coordinates => 2.5,
            Self::Corners => 1.5,
            Self::Missing => 0.0,
        }
    }

    /// Completes "the way leads there, since".
    pub fn reason(self) -> &'static str {
        match self {
            Self::Markers => "those are usual markers",
            Self::Singles => "each of them stands once",
            Self::SymbolAndOpening => "the border has one opening",
            Self::Openings => "the border has two",
            Self::Coordinates => "the numbers beside the maze name those cells",
            Self::Corners | Self::Named | Self::Missing => "nothing marks the ends",
        }
    }

    pub fn is_conventional(self) -> bool {
        matches!(self, Self::Named | Self::Markers | Self::Openings | Self::Missing)
    }

    pub fn is_marked(self) -> bool {
        matches!(self, Self::Markers | Self::Singles)
    }
}

impl Ends {
    pub fn describe(&self) -> String {
        let name = |end: Option<End>| end.map_or("the opening".to_owned(), |end| end.to_string());
        match (self.start, self.goal) {
            (None, None) => "between the openings".to_owned(),
            (start, goal) => format!("from {} to {}", name(start), name(goal)),
        }
    }
}

/// Collects the choices for one wall, with the ends that the user has named in place of its own.
struct Choices<'a> {
    options: &'a Options,
    list: Vec<Ends>,
}

impl Choices<'_> {
    /// Of the choices on one basis, the earlier is the likelier.
    fn add(&mut self, start: Option<End>, goal: Option<End>, basis: Basis, is_grounded: bool) {
        let (start, goal) = (self.options.start.or(start), self.options.goal.or(goal));
        if (start.is_none() || start != goal)
            && !self.list.iter().any(|known| (known.start, known.goal) == (start, goal))
        {
            let earlier = self.list.iter().filter(|known| known.basis == basis).count();
            self.list.push(Ends {
                start,
                goal,
                basis,
                score: basis.score() - 0.1 * earlier as f64,
                is_grounded,
            });
        }
    }
}

pub fn candidates(block: &Block, survey: &Survey, wall: &Wall, options: &Options) -> Vec<Ends> {
    let mut choices = Choices { options, list: Vec::new() };
    if options.start.is_some() && options.goal.is_some() {
        choices.add(None, None, Basis::Named, true);
        return choices.list;
    }
    let is_main = |symbol: char| {
        survey.groups.iter().take(2).any(|(symbols, count)| symbols.contains(symbol) && *count > 2)
    };
    let usual = |markers: &[char], named: Option<End>| -> Vec<End> {
        let present = |markers: Vec<char>| {
            Vec::from_iter(markers.into_iter().filter(|&symbol| {
                survey.counts.contains_key(&symbol)
                    && !is_main(symbol)
                    && !wall.symbols.contains(symbol)
            }))
        };
        let capitals = present(markers.to_vec());
        let mut found = if capitals.is_empty() {
            present(markers.iter().map(char::to_ascii_lowercase).collect())
        } else {
            capitals
        };
        found.sort_by_key(|symbol| survey.counts[symbol] > 1);
        named.map_or(found.into_iter().map(End::Symbol).collect(), |named| vec![named])
    };
    let (start_markers, goal_markers) = if survey.is_lattice {
        (&['S'][..], &['G', 'E'][..])
    } else {
        (&START_MARKERS[..], &GOAL_MARKERS[..])
    };
    let (starts, goals) = (usual(start_markers, options.start), usual(goal_markers, options.goal));
    let stands_once =
        |end: &End| end.symbol().is_none_or(|symbol| survey.counts.get(&symbol) == Some(&1));
    let has_one_start = starts.len() == 1 && stands_once(&starts[0]);
    for &start in starts.iter().filter(|start| stands_once(start)) {
        for &goal in &goals {
            choices.add(Some(start), Some(goal), Basis::Markers, has_one_start);
        }
    }

    // A word cannot be named as a marker, so it is named by its place. `1.` can, as `1`.
    let as_end = |&(symbol, place): &(char, Place)| {
        if block.is_word(symbol) && !symbol.is_ascii() {
            End::At(place)
        } else {
            End::Symbol(symbol)
        }
    };
    let mut singles: Vec<End> = survey
        .singles
        .iter()
        .filter(|(symbol, _)| !wall.symbols.contains(*symbol))
        .map(as_end)
        .collect();
    singles.sort_by_key(|end| (!starts.contains(end), goals.contains(end)));
    let is_open_question =
        (starts.is_empty() || goals.is_empty()) && starts.iter().all(stands_once);
    let are_few =
        singles.len() + usize::from(options.start.is_some() || options.goal.is_some()) <= 3;
    for (at, &start) in singles.iter().enumerate() {
        for &goal in singles[at + 1..].iter().rev() {
            choices.add(
                Some(start),
                Some(goal),
                Basis::Singles,
                is_open_question
                    && are_few
                    && (singles.len() == 2 || starts.len() + goals.len() == 1),
            );
        }
        if options.start.is_some() || options.goal.is_some() {
            choices.add(
                Some(start),
                Some(start),
                Basis::Singles,
                is_open_question && singles.len() <= 2,
            );
        }
    }
    let is_unmarked = starts.is_empty() && goals.is_empty() && !survey.is_cut_short;
    if let Some(grid) = &wall.grid
        && (starts.is_empty() || goals.is_empty())
    {
        add_places(&mut choices, block, survey, (grid, wall.makes_border), &singles, is_unmarked);
    }
    choices.add(None, None, Basis::Missing, false);
    choices.list
}

fn add_places(
    choices: &mut Choices,
    block: &Block,
    survey: &Survey,
    (grid, has_border): (&Grid, bool),
    singles: &[End],
    is_unmarked: bool,
) {
    let at = |site| Some(End::At(grid.place_of(site)));
    let is_single = |site| survey.singles.iter().any(|&(_, place)| grid.place_of(site) == place);
    let all_openings = openings(grid, &grid.shape.perimeter());
    let unmarked = Vec::from_iter(
        all_openings.iter().filter(|opening| !opening.iter().any(|&site| is_single(site))),
    );
    let is_closed = has_border && !survey.is_cut_short;
    if let (&[single], [opening]) = (singles, &unmarked[..]) {
        let is_start = single
            .symbol()
            .is_some_and(|symbol| START_MARKERS.contains(&symbol.to_ascii_uppercase()));
        let (start, goal) =
            if is_start { (Some(single), at(opening[0])) } else { (at(opening[0]), Some(single)) };
        choices.add(start, goal, Basis::SymbolAndOpening, is_closed && opening.len() == 1);
    }
    let corners = [
        grid.shape.sites().find(|&site| grid.is_open(site)),
        (0..grid.shape.rows).rev().find_map(|row| grid.open_in_row(row).last()),
    ];
    let are_true_corners = corners
        == [
            grid.shape.checked_site(0, 0),
            grid.shape.checked_site(grid.shape.rows - 1, grid.shape.columns.saturating_sub(1)),
        ];
    if all_openings.len() == 2 && (has_border || !are_true_corners) {
        choices.add(None, None, Basis::Openings, is_unmarked);
    } else if has_border {
        for other in all_openings.iter().skip(1).rev().take(3) {
            choices.add(at(all_openings[0][0]), at(other[0]), Basis::Corners, false);
        }
    }
    if let Some(pairs) = coordinates_beside(block) {
        // From 0 or from 1, and the row first or the column: whichever names two open cells.
        for (origin, is_row_first) in [(0, true), (1, true), (0, false), (1, false)] {
            let site = |(a, b): (usize, usize)| {
                let (row, column) = if is_row_first { (a, b) } else { (b, a) };
                grid.shape
                    .checked_site(row.checked_sub(origin)?, column.checked_sub(origin)?)
                    .filter(|&site| grid.is_open(site))
            };
            if let [Some(start), Some(goal)] = pairs.map(site) {
                choices.add(at(start), at(goal), Basis::Coordinates, is_unmarked);
            }
        }
    }
    if let [Some(first), Some(last)] = corners
        && (singles.len() != 2 || !has_border)
    {
        choices.add(
            at(first),
            at(last),
            Basis::Corners,
            is_unmarked && are_true_corners && grid.shape.rows > 2,
        );
    }
}

/// Two lines of two numbers, directly below the rows or else above them.
fn coordinates_beside(block: &Block) -> Option<[(usize, usize); 2]> {
    let below = text::lines_from(block.text, text::line_end(block.text, block.span.end()))
        .map(|line| line.of(block.text));
    let below: Vec<_> =
        below.take(4).filter(|line| !line.trim().is_empty()).map_while(coordinates).collect();
    let above = &block.text[block.span.start()
        ..text::line_start(block.text, block.rows[0].start()).max(block.span.start())];
    let above: Vec<_> = above.lines().filter_map(coordinates).collect();
    below.first_chunk().or(above.last_chunk()).copied()
}
