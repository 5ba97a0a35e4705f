//! Levels with one-way tiles, ice and spent keys among all other tiles, against a search of every state that
//! shares nothing with the engine.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::SQRT_2;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::levels::furnished;
use super::{analyse, edited, for_all, path_edits};
use crate::finding::Code;
use crate::model::{Level, Site};
use crate::options::Options;
use crate::solve::level::{Fate, Game, length_of_walk};

type Spot = (i32, i32);

/// Where the player stands, and the keys, items and doors that they have stood on.
type State = (Spot, BTreeSet<Spot>);

const SETTINGS: &str = "wall=# start=S collect=$m door=k=D door=m=N door=j=J spent-keys=km portal=T cost=:=3 ice=~ one-way=<>^v";

#[derive(Clone, Debug)]
struct Case {
    rows: Vec<Vec<char>>,
    has_diagonals: bool,
}

fn case() -> impl Strategy<Value = Case> {
    let field = (
        2..6_usize,
        3..8_usize,
        select(vec![".....##", "......#:", "...~~~#", "~~~~~.#", "......##~"]),
    )
        .prop_flat_map(|(rows, columns, ground)| {
            prop::collection::vec(
                prop::collection::vec(select(Vec::from_iter(ground.chars())), columns),
                rows,
            )
        });
    let tiles =
        select(vec!["<>^v", "<>^v$$$", "kkDDD", "kmDDN$", "$", "jJJ~", "$$kkmjDDDNJTTT<>^v"])
            .prop_flat_map(|symbols| {
                prop::collection::vec(
                    (select(Vec::from_iter(symbols.chars())), any::<Index>()),
                    0..10,
                )
            });
    (field, tiles, any::<[Index; 2]>(), prop::bool::weighted(0.3), prop::bool::weighted(0.85))
        .prop_map(|(rows, tiles, [start, goal], has_diagonals, has_goal)| Case {
            rows: furnished(rows, tiles, [start, goal], has_goal),
            has_diagonals,
        })
}

/// Every state with its moves and their lengths, and those from which the level can be won.
struct Everything {
    moves: BTreeMap<State, Vec<(State, f64)>>,
    hopeful: BTreeSet<State>,
}

impl Case {
    fn text(&self) -> String {
        let rows = String::from_iter(self.rows.iter().map(|row| String::from_iter(row) + "\n"));
        format!("# maze: {SETTINGS} moves={}\n{rows}", if self.has_diagonals { 8 } else { 4 })
    }

    fn at(&self, (row, column): Spot) -> char {
        self.rows[row as usize][column as usize]
    }

    fn spots(&self, symbols: &str) -> Vec<Spot> {
        let all = (0..self.rows.len() as i32)
            .flat_map(|row| (0..self.rows[0].len() as i32).map(move |column| (row, column)));
        all.filter(|&spot| symbols.contains(self.at(spot))).collect()
    }

    fn start(&self) -> State {
        (self.spots("S")[0], BTreeSet::new())
    }

    fn is_won(&self, (spot, met): &State) -> bool {
        self.spots("$m").iter().all(|item| met.contains(item))
            && (self.at(*spot) == 'E' || self.spots("E").is_empty())
    }

    fn may_move(&self, from: Spot, (down, across): Spot, met: &BTreeSet<Spot>) -> bool {
        let count = |symbol: char| met.iter().filter(|&&spot| self.at(spot) == symbol).count();
        let is_open = |spot: Spot| match self.at(spot) {
            '#' => false,
            'J' => count('j') > 0,
            'D' | 'N' => met.contains(&spot),
            _ => true,
        };
        let to = (from.0 + down, from.1 + across);
        let has_key = [('k', 'D'), ('m', 'N')]
            .iter()
            .any(|&(key, door)| self.at(to) == door && count(key) > count(door));
        (is_open(to) || has_key)
            && (down * across == 0 || (is_open((from.0, to.1)) && is_open((to.0, from.1))))
    }

    fn moves(&self, (from, met): &State) -> Vec<(State, f64)> {
        let mut moves = Vec::new();
        for (down, across) in (-1..=1).flat_map(|down| (-1..=1).map(move |across| (down, across))) {
            let arrow = [('^', (-1, 0)), ('v', (1, 0)), ('<', (0, -1)), ('>', (0, 1))]
                .into_iter()
                .find(|&(arrow, _)| arrow == self.at(*from));
            if (down, across) == (0, 0)
                || (down * across != 0 && !self.has_diagonals)
                || arrow.is_some_and(|(_, way)| way != (down, across))
            {
                continue;
            }
            let (mut at, mut length) = (*from, 0.0);
            while (at == *from || self.at(at) == '~') && self.may_move(at, (down, across), met) {
                at = (at.0 + down, at.1 + across);
                length += if down * across == 0 { 1.0 } else { SQRT_2 }
                    * if self.at(at) == ':' { 3.0 } else { 1.0 };
            }
            let mut met = met.clone();
            met.extend("$kmjDN".contains(self.at(at)).then_some(at));
            moves.extend((at != *from).then_some(((at, met), length)));
        }
        let twins =
            self.spots("T").into_iter().filter(|twin| self.at(*from) == 'T' && twin != from);
        moves.extend(twins.map(|twin| ((twin, met.clone()), 1.0)));
        moves
    }

    fn everything(&self) -> Everything {
        let (mut moves, mut pending) = (BTreeMap::new(), vec![self.start()]);
        let mut before: BTreeMap<State, Vec<State>> = BTreeMap::new();
        while let Some(state) = pending.pop() {
            moves.entry(state.clone()).or_insert_with(|| {
                let own = if self.is_won(&state) { Vec::new() } else { self.moves(&state) };
                for (next, _) in &own {
                    before.entry(next.clone()).or_default().push(state.clone());
                    pending.push(next.clone());
                }
                own
            });
        }
        let (mut hopeful, mut pending) = (
            BTreeSet::new(),
            Vec::from_iter(moves.keys().filter(|state| self.is_won(state)).cloned()),
        );
        while let Some(state) = pending.pop() {
            if hopeful.insert(state.clone()) {
                pending.extend(before.remove(&state).unwrap_or_default());
            }
        }
        Everything { moves, hopeful }
    }

    fn shortest(
        &self,
        everything: &Everything,
        is_the_end: impl Fn(&State) -> bool,
    ) -> Option<f64> {
        let (mut seen, mut pending) =
            (BTreeSet::new(), BTreeSet::from([(0.0_f64.to_bits(), self.start())]));
        while let Some((bits, state)) = pending.pop_first() {
            if is_the_end(&state) {
                return Some(f64::from_bits(bits));
            }
            for (next, length) in everything.moves[&state].iter().filter(|_| !seen.contains(&state))
            {
                pending.insert(((f64::from_bits(bits) + length).to_bits(), next.clone()));
            }
            seen.insert(state);
        }
        None
    }
}

#[test]
fn the_route_and_the_traps_are_those_of_a_search_of_all_states() {
    let mut counts = BTreeMap::new();
    for_all(4000, case(), |case| {
        let (text, everything) = (case.text(), case.everything());
        let analysis = analyse(&text);
        let maze = &analysis.mazes[0];
        let solution =
            &maze.trusted().unwrap_or_else(|| panic!("{text}{:?}", maze.findings)).solution;
        let best = case.shortest(&everything, |state| case.is_won(state));
        let can_get_stuck = best.is_some() && everything.hopeful.len() < everything.moves.len();
        let has = |code: Code| maze.findings.iter().any(|finding| finding.code == code);
        assert_eq!(
            (solution.has_route(), has(Code::CanGetStuck)),
            (best.is_some(), can_get_stuck),
            "{text}"
        );
        assert_eq!(maze.has_errors(), best.is_none(), "{text}{:?}", maze.findings);
        *counts.entry((best.is_some(), can_get_stuck)).or_insert(0) += 1;
        let Some(best) = best else { return };
        for trap in solution.outlook.iter().flat_map(|outlook| &outlook.traps.moves) {
            let place = solution.maze.grid.place_of(trap.site);
            let spot = (place.row as i32, place.column as i32);
            let is_fatal_there = |from: &State, to: &State| {
                let first = (
                    from.0.0 + (to.0.0 - from.0.0).signum(),
                    from.0.1 + (to.0.1 - from.0.1).signum(),
                );
                !everything.hopeful.contains(to) && [first, to.0].contains(&spot)
            };
            assert!(
                everything.hopeful.iter().any(|from| everything.moves[from]
                    .iter()
                    .any(|(to, _)| is_fatal_there(from, to))),
                "{text}{spot:?}"
            );
        }
        let route = solution.route().unwrap();
        let walked =
            length_of_walk(&solution.maze, &Vec::from_iter(route.sites.iter().copied().map(Some)));
        assert!(
            (route.length() - best).abs() < 1e-6 && (walked.unwrap() - best).abs() < 1e-6,
            "{text}"
        );
    });
    assert!(counts.len() == 3 && counts.values().all(|&count| count > 200), "{counts:?}");
}

#[test]
fn a_player_is_told_at_once_when_the_level_is_lost() {
    for_all(1000, (case(), any::<[Index; 30]>()), |(case, choices)| {
        let (text, everything) = (case.text(), case.everything());
        let (analysis, no_tiles) = (analyse(&text), Level::default());
        let solution = &analysis.mazes[0].trusted().unwrap().solution;
        let new_game = || Game::new(solution, solution.maze.level().unwrap_or(&no_tiles)).unwrap();
        let site = |(row, column): Spot| -> Site {
            solution.maze.grid.shape.site(row as usize, column as usize)
        };
        let (mut game, mut state) = (new_game(), case.start());
        for choice in choices {
            assert_eq!(
                (game.site(), game.has_won()),
                (site(state.0), case.is_won(&state)),
                "{text}"
            );
            assert_eq!(
                game.fate(),
                if everything.hopeful.contains(&state) { Fate::CanWin } else { Fate::Lost },
                "{text}{state:?}"
            );
            let Some(moves) = Some(&everything.moves[&state]).filter(|moves| !moves.is_empty())
            else {
                break;
            };
            let next = choice.get(moves).0.clone();
            if case.at(state.0) == 'T' && case.at(next.0) == 'T' {
                game.go_to(site(next.0));
            } else {
                game.go(
                    (next.0.0 - state.0.0).signum() as isize,
                    (next.0.1 - state.0.1).signum() as isize,
                );
            }
            state = next;
        }
        while let Some(aim) = game.hint() {
            game.go_to(aim);
        }
        assert_eq!(game.has_won(), everything.hopeful.contains(&state), "{text}");

        let mut game = new_game();
        let way = game.way_into_a_trap().filter(|_| solution.has_route());
        assert_eq!(
            way.is_some(),
            solution.has_route() && everything.hopeful.len() < everything.moves.len(),
            "{text}"
        );
        for aim in way.iter().flatten() {
            assert_eq!(game.fate(), Fate::CanWin, "{text}");
            game.go_to(*aim);
        }
        assert!(way.is_none() || game.fate() == Fate::Lost, "{text}");
    });
}

#[test]
fn an_inserted_path_keeps_the_level_and_is_not_stale() {
    for_all(500, case(), |case| {
        let text = case.text();
        let before = analyse(&text);
        let drawn = edited(&text, path_edits(&before));
        let after = analyse(&drawn);
        assert_eq!(
            before.mazes[0].trusted().unwrap().maze(),
            after.mazes[0].trusted().unwrap().maze(),
            "{drawn}"
        );
        assert!(
            after.mazes[0].findings.iter().all(|finding| finding.code != Code::StalePath),
            "{drawn}"
        );
    });
}

#[test]
fn a_new_settings_line_keeps_the_tiles_that_its_maze_inherits() {
    let text = "# maze: door=k=D\n#######\n#Sk.DE#\n#######\n\n#######\n#S.DkE#\n#######\n";
    let mut settings = Options::default();
    settings.set("wall", "#").unwrap();
    let saved = edited(text, vec![analyse(text).mazes[1].settings_line_edit(text, &settings)]);
    assert!(
        saved.contains("# maze: wall=# door=k=D\n") && analyse(&saved).mazes[1].has_no_route(),
        "{saved}"
    );
}
