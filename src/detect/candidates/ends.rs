//! The cells that could be the start and the goal, with the evidence for each pair.

use super::stated;
use super::walls::{Ring, THIN_WALLS, Wall, are_open, coordinates_on_floor};
use crate::detect::evidence::{self, Evidence, Score};
use crate::detect::numbers::{as_places, pairs};
use crate::detect::profile::{Profile, neighbours};
use crate::detect::symbols::{GOAL_MARKERS, PACMAN_EXTRAS, PACMAN_WALL, START_MARKERS};
use crate::model::Place;
use crate::options::{End, Options};
use crate::text::is_space;

/// The start and the goal. One that is `None` is left to the gaps in the border.
type Ends = [Option<End>; 2];

/// Collects the pairs of ends for one wall.
struct Finder<'a> {
    profile: &'a Profile<'a>,
    named: Ends,
    /// The symbols that are not wall, floor, path or tile, the commonest first.
    others: Vec<char>,
    /// Those of them that stand once, in reading order.
    lone: Vec<char>,
    found: Vec<(Ends, Score)>,
}

/// Every pair of ends that the maze could have under one wall, the likeliest first. The list is
/// never empty.
pub fn all(profile: &Profile, wall: &Wall, options: &Options) -> Vec<(Ends, Score)> {
    let given = [options.start, options.goal];
    let Some(literal) = profile.literal.as_ref().filter(|_| given.contains(&None)) else {
        return beside(given, profile, wall, options);
    };
    let or_given = |ends: Ends| [0, 1].map(|side| given[side].or(ends[side]));
    let by_symbols = or_given(stated::markers(profile));
    let mut found = Vec::new();
    let marked = beside(by_symbols, profile, wall, options);
    let has_markers = marked[0].1.has(Evidence::UsualMarkers) || marked[0].1.has(Evidence::Named);
    for places in stated::ends(profile, &wall.symbols) {
        let ends = or_given([0, 1].map(|side| {
            places[side].map(|place| end_at(profile, wall, place)).or(by_symbols[side])
        }));
        if !has_markers {
            found.extend(beside(ends, profile, wall, options));
        } else if let [Some(start), Some(goal)] = places
            && are_open(profile, &wall.symbols, [start, goal])
        {
            found.push((ends, Score::of(Evidence::Named)));
        }
    }
    // Where the program has ends of its own, gaps in the border settle nothing.
    let is_outranked = !has_markers && !found.is_empty();
    let possible = Score::of(Evidence::OnePossibility);
    found.extend(
        marked.into_iter().map(|(ends, score)| (ends, if is_outranked { possible } else { score })),
    );
    let mut all: Vec<(Ends, Score)> = Vec::new();
    for (ends, mut score) in found {
        if score.has(Evidence::Named) {
            score = Score::of(Evidence::StatedEnds);
        } else if literal.unknown_end.is_some() && ends.contains(&None) {
            score = possible;
        }
        if !all.iter().any(|(known, _)| *known == ends) {
            all.push((ends, score));
        }
    }
    all.sort_by_key(|(_, score)| std::cmp::Reverse(score.total));
    all
}

/// An end on a marker is that marker, so that it is not taken for a stray.
fn end_at(profile: &Profile, wall: &Wall, place: Place) -> End {
    let is_there = |&&(symbol, at): &&(char, Place)| {
        at == place && !wall.symbols.contains(symbol) && !wall.floor.contains(symbol)
    };
    profile.lone.iter().find(is_there).map_or(End::At(place), |&(symbol, _)| End::Symbol(symbol))
}

/// What the maze's own text has for the ends that are not `named`.
fn beside(named: Ends, profile: &Profile, wall: &Wall, options: &Options) -> Vec<(Ends, Score)> {
    let has_pellets = options.floor.is_none() && has_pellets(profile, wall);
    let extras = if has_pellets && wall.symbols == PACMAN_WALL && profile.count('G') <= 1 {
        PACMAN_EXTRAS
    } else {
        ""
    };
    let mut finder =
        Finder::new(profile, &[&wall.symbols[..], &wall.floor, extras].concat(), named, options);
    let has_markers = finder.add_markers(has_pellets);
    if !has_markers {
        finder.add_coordinates(&wall.symbols);
        // Gaps say little in a game's map, whose wall is unusual and whose tiles are unknown.
        let is_usual = wall.score.has(Evidence::UsualWall) || wall.score.has(Evidence::Named);
        let is_a_tile = |&symbol: &char| {
            let in_the_border =
                || profile.border().iter().filter(|&&other| other == symbol).count();
            profile.count(symbol) > 1
                && profile.count(symbol) > in_the_border().min(2)
                && drawn_path(profile, wall, [None; 2], options) != Some(symbol)
        };
        let has_tiles = !is_usual && finder.others.iter().any(is_a_tile);
        finder.add_lone_symbols(Some(wall.ring), has_tiles);
    }
    finder.sorted()
}

/// The pairs of ends for a lattice or underscore art, where only markers and gaps can show them.
pub fn between_thin_walls(profile: &Profile, floor: &str, options: &Options) -> Vec<(Ends, Score)> {
    let named = [options.start, options.goal];
    let mut finder = Finder::new(profile, &[THIN_WALLS, floor].concat(), named, options);
    if finder.add_markers(false) {
        return finder.sorted();
    }
    // A program may count the rooms of such a maze, or its characters.
    match profile.literal.as_ref().and_then(|literal| literal.ends.first()) {
        Some(stated) => {
            finder.add(stated.places().map(|place| place.map(End::At)), Evidence::OnePossibility)
        }
        None => finder.add_lone_symbols(None, false),
    }
    finder.sorted()
}

/// In a Pacman layout the dots are the goals.
fn has_pellets(profile: &Profile, wall: &Wall) -> bool {
    let (dots, spaces) = (profile.count('.'), profile.count_of(is_space));
    let has_pacman = profile.count('P') + profile.count('p') == 1;
    let has_exit = GOAL_MARKERS
        .iter()
        .any(|&goal| profile.count(goal) > 0 && (goal != 'G' || wall.symbols != PACMAN_WALL));
    dots > 0
        && has_pacman
        && !has_exit
        && (spaces > dots
            || (wall.symbols == PACMAN_WALL && (spaces > 0 || profile.count('G') == 0)))
}

impl<'a> Finder<'a> {
    fn new(profile: &'a Profile<'a>, drawing: &str, named: Ends, options: &Options) -> Self {
        let spaces = profile.spaces();
        let is_other = |&symbol: &char| {
            !drawing.contains(symbol)
                && !spaces.contains(&symbol)
                && !options.is_tile(symbol)
                && !named.contains(&Some(End::Symbol(symbol)))
                && symbol != options.path.unwrap_or('+')
        };
        // What sticks out of a row is a typo, and marks nothing.
        let inside = profile
            .lone
            .iter()
            .filter(|(symbol, place)| place.column < profile.size.columns || symbol.is_uppercase());
        Self {
            profile,
            named,
            others: profile.symbols().filter(is_other).collect(),
            lone: inside.map(|&(symbol, _)| symbol).filter(is_other).collect(),
            found: Vec::new(),
        }
    }

    /// An end that the settings name takes the place of the one that is given here.
    fn add(&mut self, ends: Ends, evidence: Evidence) {
        let ends = [0, 1].map(|side| self.named[side].or(ends[side]));
        if (ends[0].is_none() || ends[0] != ends[1] || evidence == Evidence::Named)
            && !self.found.iter().any(|(known, _)| *known == ends)
        {
            self.found.push((ends, Score::of(evidence)));
        }
    }

    fn add_symbols(&mut self, start: char, goal: char, evidence: Evidence) {
        self.add([start, goal].map(|symbol| Some(End::Symbol(symbol))), evidence);
    }

    fn sorted(mut self) -> Vec<(Ends, Score)> {
        if !self.found.iter().any(|(_, score)| score.is_enough()) {
            self.add([None; 2], Evidence::OnePossibility);
        }
        self.found.sort_by_key(|(_, score)| std::cmp::Reverse(score.total));
        self.found
    }

    /// The usual markers for one end, the likeliest first. Small letters count only where no capital does.
    fn markers(&self, side: usize) -> Vec<char> {
        let present = |usual: [char; 4]| {
            Vec::from_iter(usual.into_iter().filter(|symbol| self.others.contains(symbol)))
        };
        let usual = [START_MARKERS, GOAL_MARKERS][side];
        let mut markers = present(usual);
        if markers.is_empty() {
            markers = present(usual.map(|marker| marker.to_ascii_lowercase()));
        }
        markers.sort_by_key(|marker| !self.lone.contains(marker));
        markers
    }

    /// Returns whether settings or usual markers account for both ends.
    fn add_markers(&mut self, has_pellets: bool) -> bool {
        if !self.named.contains(&None) {
            self.add(self.named, Evidence::Named);
            return true;
        }
        // A named end takes the place of any symbol, so a space stands in for it.
        let [starts, mut goals] = [0, 1]
            .map(|side| if self.named[side].is_some() { vec![' '] } else { self.markers(side) });
        if has_pellets && self.named[1].is_none() {
            goals.insert(0, '.');
        }
        let (Some(&start), Some(_)) = (starts.first(), goals.first()) else { return false };
        if let Some(at) = goals
            .iter()
            .position(|goal| start.eq_ignore_ascii_case(&'A') && goal.eq_ignore_ascii_case(&'B'))
        {
            goals[..=at].rotate_right(1);
        }
        let goal = goals[0];
        let may_be_ghosts = start.eq_ignore_ascii_case(&'P')
            && self.profile.count('G') > 1
            && matches!(goal, 'G' | '.');
        // Beside S and E another letter is an item. Beside less usual markers it may be an end itself.
        let pair = String::from_iter([start, goal]).to_ascii_uppercase();
        let is_plain = ["SE", "SG", "SF", "AB"].contains(&&*pair) || pair.contains(' ');
        // Among other tiles, a less usual goal that stands several times is as likely to be an enemy or an item.
        let may_be_a_tile = !is_plain
            && self.profile.count(goal) > 1
            && self.others.iter().any(|other| ![start, goal].contains(other));
        let is_certain =
            (start == ' ' || self.lone.contains(&start)) && !may_be_ghosts && !may_be_a_tile;
        self.add_symbols(
            start,
            goal,
            if is_certain { Evidence::UsualMarkers } else { Evidence::OnePossibility },
        );
        let second = if is_certain { Evidence::SecondMarker } else { Evidence::OnePossibility };
        for other in self.others.clone().into_iter().filter(|other| ![start, goal].contains(other))
        {
            let evidence =
                if self.lone.contains(&other) { second } else { Evidence::OnePossibility };
            let may_be_any_end =
                !is_plain && self.lone.contains(&other) && (other.is_alphabetic() || other == '@');
            if starts.contains(&other) || (may_be_any_end && !pair.starts_with('S')) {
                self.add_symbols(other, goal, evidence);
            } else if goals.contains(&other) || may_be_any_end {
                self.add_symbols(start, other, evidence);
            }
        }
        true
    }

    /// Takes symbols that stand once as ends, and leaves the rest to the gaps. Thin walls have no `ring`.
    fn add_lone_symbols(&mut self, ring: Option<Ring>, has_tiles: bool) {
        let [starts, goals] = [0, 1].map(|side| self.markers(side));
        let mut lone = self.lone.clone();
        lone.sort_by_key(|symbol| (!starts.contains(symbol), goals.contains(symbol)));
        let named = self.named.iter().flatten().count();
        let marked = [&starts, &goals].map(|markers| {
            markers.first().copied().filter(|marker| marker.is_uppercase() || *marker == '^')
        });
        let is_unmarked = marked == [None; 2];
        let gaps = ring.filter(|ring| ring.is_closed).map(|ring| ring.gaps);
        let has_coordinates = !self.found.is_empty();
        if gaps == Some(2)
            && !has_tiles
            && is_unmarked
            && named == 0
            && lone.len() <= 2
            && (lone.len() < 2 || self.others.len() == 2)
        {
            self.add([None; 2], Evidence::TwoGaps);
        }
        // With no floor beside it, what was taken for the wall may be the floor itself.
        let has_floor = self.profile.counts.len() > lone.len() + 1;
        let is_exact = lone.len() + named == 2 && self.others.len() == lone.len() && has_floor;
        for (at, &start) in
            lone.iter().enumerate().filter(|_| lone.len() <= evidence::MOST_LONE_SYMBOLS)
        {
            for &goal in lone[at + 1 - named..].iter().rev() {
                self.add_symbols(
                    start,
                    goal,
                    if is_exact { Evidence::LonePair } else { Evidence::OnePossibility },
                );
            }
        }
        if is_exact && gaps == Some(1) && marked.iter().flatten().count() == 1 {
            self.add(marked.map(|end| end.map(End::Symbol)), Evidence::MarkerAndGap);
        }
        let only = match lone[..] {
            [only]
                if is_unmarked
                    && named == 0
                    && gaps == Some(1)
                    && ring.is_some_and(|ring| ring.markers == 0) =>
            {
                Some(only)
            }
            _ => None,
        };
        let is_start = |symbol: &char| starts.contains(symbol);
        let ends = [
            marked[0].or(only.filter(is_start)),
            marked[1].or(only.filter(|only| !is_start(only))),
        ];
        let has_one_start = marked[0].is_none_or(|start| lone.contains(&start));
        let is_a_tile_map = has_tiles && is_unmarked;
        let is_clear = !has_coordinates
            && !is_a_tile_map
            && lone.len() + named <= 1
            && has_one_start
            && (only.is_none() || self.others.len() == 1);
        self.add(
            ends.map(|end| end.map(End::Symbol)),
            if is_clear { Evidence::LeftToTheGaps } else { Evidence::OnePossibility },
        );
        if is_unmarked && let [only] = lone[..] {
            self.add([None, Some(End::Symbol(only))], Evidence::OnePossibility);
        }
    }

    fn add_coordinates(&mut self, wall: &str) {
        let at = |places: [Place; 2]| places.map(|place| Some(End::At(place)));
        let ways = coordinates_on_floor(self.profile, wall);
        for &way in &ways {
            self.add(
                at(way),
                if ways.len() == 1 { Evidence::Coordinates } else { Evidence::OnePossibility },
            );
        }
        // Of more than two pairs, the first and the last are the likeliest ends.
        if let &[first, _, .., last] = pairs(&self.profile.numbers, self.profile.size) {
            let ways = as_places([first, last], self.profile.size);
            for way in ways.into_iter().filter(|&way| are_open(self.profile, wall, way)) {
                self.add(at(way), Evidence::OnePossibility);
            }
        }
    }
}

/// The symbol of a path that someone drew from the start to the goal, where it is not the usual
/// path symbol.
pub fn drawn_path(profile: &Profile, wall: &Wall, ends: Ends, options: &Options) -> Option<char> {
    let is_known = |symbol: char| {
        wall.symbols.contains(symbol)
            || wall.floor.contains(symbol)
            || is_space(symbol)
            || options.is_tile(symbol)
            || symbol == '+'
    };
    let mut unknown = profile.counts.iter().filter(|&&(symbol, count)| {
        count > 1 && !is_known(symbol) && !ends.contains(&Some(End::Symbol(symbol)))
    });
    let is_chain = |&&(symbol, _): &&(char, usize)| {
        let [cells] = &profile.areas(|other| other == symbol)[..] else { return false };
        let holds = |place: Place, wanted: char| profile.symbol_at(place) == Some(wanted);
        let links = |place: Place| {
            neighbours(place).into_iter().filter(|&next| holds(next, symbol)).count()
        };
        let tips = Vec::from_iter(cells.iter().copied().filter(|&place| links(place) == 1));
        let reaches = |tip: Place, end: Option<End>| match end {
            Some(End::Symbol(marker)) => {
                neighbours(tip).into_iter().any(|next| holds(next, marker))
            }
            Some(End::At(place)) => tip == place || neighbours(tip).contains(&place),
            None => neighbours(tip).into_iter().any(|next| !profile.size.contains(next)),
        };
        let [one, other] = tips[..] else { return false };
        let leads = |from: Place, to: Place| reaches(from, ends[0]) && reaches(to, ends[1]);
        leads(one, other) || leads(other, one)
    };
    if unknown.clone().count() > evidence::MOST_LONE_SYMBOLS {
        return None;
    }
    unknown.find(is_chain).map(|&(symbol, _)| symbol)
}
