//! Levels that mix all the tiles, against a search that knows nothing but cells and things held.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::f64::consts::SQRT_2;

use proptest::prelude::*;

use super::{analyse, edited, for_all, path_edits};
use crate::finding::{Change, Code, Severity};
use crate::ide::Analysis;
use crate::verify::Verdict;

type Spot = (usize, usize);

#[derive(Clone, Debug)]
struct Case {
    rows: Vec<Vec<char>>,
    has_diagonals: bool,
}

fn case() -> impl Strategy<Value = Case> {
    let ground = prop::sample::select(Vec::from_iter("........####~".chars()));
    let field = (3..7_usize, 4..9_usize).prop_flat_map(move |(rows, columns)| {
        prop::collection::vec(prop::collection::vec(ground.clone(), columns), rows)
    });
    let tile = (
        prop::sample::select(Vec::from_iter("$$kkmDDDNNTTTUU".chars())),
        any::<prop::sample::Index>(),
    );
    (
        field,
        prop::collection::vec(tile, 0..14),
        any::<[prop::sample::Index; 2]>(),
        any::<[bool; 2]>(),
    )
        .prop_map(|(rows, tiles, [start, goal], [has_diagonals, has_goal])| Case {
            rows: furnished(rows, tiles, [start, goal], has_goal),
            has_diagonals,
        })
}

/// The field with its tiles and ends in their places, inside a wall. With no goal, an item stands there.
pub fn furnished(
    mut rows: Vec<Vec<char>>,
    tiles: Vec<(char, prop::sample::Index)>,
    [start, goal]: [prop::sample::Index; 2],
    has_goal: bool,
) -> Vec<Vec<char>> {
    let (width, cells) = (rows[0].len(), rows.len() * rows[0].len());
    let start = start.index(cells);
    let ends = [
        ('S', start),
        (if has_goal { 'E' } else { '$' }, (start + 1 + goal.index(cells - 1)) % cells),
    ];
    for (symbol, at) in tiles.into_iter().map(|(symbol, at)| (symbol, at.index(cells))).chain(ends)
    {
        rows[at / width][at % width] = symbol;
    }
    let mut rows = Vec::from_iter(rows.into_iter().map(|row| [vec!['#'], row, vec!['#']].concat()));
    rows.insert(0, vec!['#'; width + 2]);
    rows.push(vec!['#'; width + 2]);
    rows
}

impl Case {
    fn text(&self) -> String {
        let moves = if self.has_diagonals { 8 } else { 4 };
        let rows = String::from_iter(self.rows.iter().map(|row| String::from_iter(row) + "\n"));
        format!("# maze: collect=$m door=k=D door=m=N portal=TU cost=~=3 moves={moves}\n{rows}")
    }

    fn at(&self, (row, column): Spot) -> char {
        self.rows[row][column]
    }

    fn spots(&self, symbols: &str) -> Vec<Spot> {
        let all = (0..self.rows.len())
            .flat_map(|row| (0..self.rows[0].len()).map(move |column| (row, column)));
        all.filter(|&spot| symbols.contains(self.at(spot))).collect()
    }

    /// The length of one move, if the rules allow it.
    fn step(&self, from: Spot, to: Spot, held: &BTreeSet<Spot>) -> Option<f64> {
        let is_open = |spot: Spot| match self.at(spot) {
            '#' => false,
            'D' => held.iter().any(|&key| self.at(key) == 'k'),
            'N' => held.iter().any(|&key| self.at(key) == 'm'),
            _ => true,
        };
        let cost = if self.at(to) == '~' { 3.0 } else { 1.0 };
        match (from.0.abs_diff(to.0), from.1.abs_diff(to.1)) {
            _ if from == to || !is_open(to) => None,
            _ if "TU".contains(self.at(from)) && self.at(from) == self.at(to) => Some(1.0),
            (0, 1) | (1, 0) => Some(cost),
            (1, 1) if self.has_diagonals && is_open((from.0, to.1)) && is_open((to.0, from.1)) => {
                Some(cost * SQRT_2)
            }
            _ => None,
        }
    }

    fn is_done(&self, spot: Spot, held: &BTreeSet<Spot>) -> bool {
        self.spots("$m").iter().all(|item| held.contains(item))
            && (self.at(spot) == 'E' || self.spots("E").is_empty())
    }

    fn best_length(&self) -> Option<f64> {
        let (cells, mut seen) = (self.spots(".~SE$kmDNTU"), BTreeSet::new());
        let mut heap = BinaryHeap::from([Reverse((0, self.spots("S")[0], BTreeSet::new()))]);
        while let Some(Reverse((bits, spot, held))) = heap.pop() {
            if !seen.insert((spot, held.clone())) {
                continue;
            }
            if self.is_done(spot, &held) {
                return Some(f64::from_bits(bits));
            }
            for &next in &cells {
                if let Some(length) = self.step(spot, next, &held) {
                    let mut held = held.clone();
                    held.extend("$km".contains(self.at(next)).then_some(next));
                    heap.push(Reverse(((f64::from_bits(bits) + length).to_bits(), next, held)));
                }
            }
        }
        None
    }

    /// The length of our route, walked by the rules.
    fn walk(&self, analysis: &Analysis) -> Option<f64> {
        let model = analysis.mazes[0].trusted().unwrap();
        let route = model.solution.route()?;
        let spots = Vec::from_iter(
            model.grid().places_along(&route.sites).map(|place| (place.row, place.column)),
        );
        let (mut held, mut length) = (BTreeSet::new(), 0.0);
        assert_eq!(self.at(spots[0]), 'S');
        for pair in spots.windows(2) {
            length += self.step(pair[0], pair[1], &held).expect("an illegal move");
            held.extend("$km".contains(self.at(pair[1])).then_some(pair[1]));
        }
        assert!(self.is_done(spots[spots.len() - 1], &held));
        assert!((length - route.length()).abs() < 1e-6);
        Some(length)
    }
}

#[test]
fn the_verdict_and_the_route_are_those_of_a_naive_search() {
    for_all(1500, case(), |case| {
        let (analysis, best) = (analyse(&case.text()), case.best_length());
        let has_error = analysis.findings().any(|finding| finding.severity == Severity::Error);
        assert_eq!(
            (analysis.mazes[0].is_solved(), has_error),
            (best.is_some(), best.is_none()),
            "{}",
            case.text()
        );
        let rounded = |length: Option<f64>| length.map(|length| (length * 1e6).round());
        assert_eq!(rounded(case.walk(&analysis)), rounded(best), "{}", case.text());
    });
}

#[test]
fn a_drawn_path_keeps_every_tile_and_is_accepted() {
    for_all(500, case(), |case| {
        let text = case.text();
        let analysis = analyse(&text);
        let drawn = edited(&text, path_edits(&analysis));
        assert_eq!(drawn.replace('+', "."), text);
        let again = analyse(&drawn);
        assert_eq!(again.mazes[0].verdict(), analysis.mazes[0].verdict(), "{drawn}");
        assert!(
            path_edits(&again).is_empty()
                && again.findings().all(|finding| finding.code != Code::StalePath),
            "{drawn}"
        );
        assert_eq!(super::judge(&analysis, &drawn).verdict, Verdict::Correct, "{drawn}");
    });
}

#[test]
fn a_fix_opens_walls_alone_and_at_least_one() {
    for_all(500, case(), |case| {
        let text = case.text();
        let analysis = analyse(&text);
        let fixes = analysis.findings().flat_map(|finding| &finding.fixes);
        for fix in fixes.filter(|fix| matches!(fix.change, Change::Connect(_) | Change::Paint(_))) {
            let fixed = edited(&text, analysis.mazes[0].edits(&text, &fix.change));
            assert_ne!(fixed, text);
            assert!(
                text.chars().zip(fixed.chars()).all(|(old, new)| old == new || old == '#'),
                "{fixed}"
            );
        }
    });
}

#[test]
fn past_the_budget_the_route_is_legal_and_said_to_be_unproven() {
    let mut rows = vec![Vec::from_iter(format!("#{}#", ".$~".repeat(10)).chars()); 12];
    (rows[0], rows[11]) = (vec!['#'; 32], vec!['#'; 32]);
    rows[5][1..31].fill('D');
    (rows[1][1], rows[3][28], rows[10][1]) = ('S', 'k', 'E');
    let case = Case { rows, has_diagonals: true };
    let analysis = analyse(&case.text());
    assert!(analysis.has_route_due() && analysis.mazes[0].is_solved());
    assert!(case.walk(&analysis).is_some());
    assert!(analysis.mazes[0].verdict().ends_with("not proven shortest"));
}

#[test]
fn sixteen_stops_in_an_open_room_of_the_largest_size_are_proven() {
    let mut rows = vec![vec!['.'; 101]; 101];
    let keys = "abcdhijlmnoqrtuv";
    for (index, key) in keys.chars().enumerate() {
        rows[3 + 6 * index][1 + index * 37 % 97] = key;
        rows[5 + 6 * index][2 + index * 53 % 97] = key.to_ascii_uppercase();
    }
    rows[50][0] = '@';
    let rows = String::from_iter(rows.iter().map(|row| String::from_iter(row) + "\n"));
    let verdict = analyse(&format!("# maze: dialect=keys\n{rows}")).mazes[0].verdict();
    assert!(verdict.ends_with("16 stops"), "{verdict}");
}

#[test]
fn leaping_across_a_map_gives_the_lengths_of_the_general_search() {
    let map = (2..14_usize, 2..14_usize, 0.0..0.4).prop_flat_map(|(rows, columns, share)| {
        prop::collection::vec(prop::collection::vec(prop::bool::weighted(share), columns), rows)
    });
    for_all(300, map, |walls| {
        let rows = walls.iter().map(|row| {
            String::from_iter(row.iter().map(|&is_wall| if is_wall { '@' } else { '.' })) + "\n"
        });
        let text = format!(
            "type octile\nheight {}\nwidth {}\nmap\n{}",
            walls.len(),
            walls[0].len(),
            String::from_iter(rows)
        );
        let analysis = analyse(&text);
        let maze = analysis.mazes[0].trusted().unwrap().maze();
        let mut surveyor = crate::solve::level::Surveyor::new(maze, maze.level().unwrap());
        let open = Vec::from_iter(maze.grid.shape.sites().filter(|&site| maze.grid.is_open(site)));
        for (&start, &goal) in open.iter().zip(open.iter().cycle().step_by(7)) {
            let between =
                crate::model::Maze { starts: vec![start], goals: vec![goal], ..maze.clone() };
            let lengths = [
                surveyor.length_between(start, goal),
                crate::solve::best_route(&between).map(|route| route.length()),
            ];
            let [leapt, searched] =
                lengths.map(|length| length.map(|length| (length * 1e4).round()));
            assert_eq!(leapt, searched, "{text}");
        }
    });
}
