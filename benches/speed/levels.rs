//! Levels: a keystroke's findings, the order of many keys, and many routes with eight moves.

use std::process::Command;
use std::time::{Duration, Instant};

use maze_lsp::Options;
use pathfinding::prelude::{astar, dijkstra};

use crate::keystrokes::URI;
use crate::support::{MAZE, Random, Server, generated};
use crate::table::{at_least, at_most, heading, ms, percentile, race, row};

type Spot = (usize, usize);

pub fn run() {
    keystrokes();
    traps();
    keys();
    scenarios();
}

fn keystrokes() {
    heading("Keystroke in a 101×101 level, median", &["Items", "Level", "Plain maze", "Ratio"]);
    let plain = format!(
        "# maze: collect=$\n{}",
        generated("--dialect grid --size 101x101 --braid --seed 1")
    );
    let first_row = plain.find('\n').unwrap() + 1;
    for items in [12, 300] {
        let (mut level, mut random) = (plain.clone(), Random::new(1));
        while level.matches('$').count() <= items {
            let at = first_row + (1 + 2 * random.below(50)) * 102 + 1 + 2 * random.below(50);
            level.replace_range(at..=at, "$");
        }
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..5 {
            for (text, times) in [&level, &plain].into_iter().zip(&mut times) {
                let mut server = Server::start();
                server.open(URI, text);
                for _ in 0..100 {
                    let (line, column) = (2 + 2 * random.below(50), 2 + 2 * random.below(49));
                    let old = &text[first_row + (line - 1) * 102 + column..][..1];
                    let new = if old == "#" { " " } else { "#" };
                    times.extend(
                        [new, old].map(|symbol| server.edit(URI, (line, column), 1, symbol)),
                    );
                }
            }
        }
        let [level, plain] = times.map(|mut times| percentile(&mut times, 50));
        row(&[items.to_string(), ms(level), ms(plain), at_most(level, plain, 10.0)]);
    }
}

/// Each figure is the median over several levels, of the median keystroke.
fn traps() {
    heading(
        "Keystroke at 41×41, with 6 spent keys, 8 doors and 20 one-way tiles",
        &["Dead ends opened", "Level", "Plain maze", "Ratio", "Worst level"],
    );
    const SETTINGS: &str = "# maze: door=k=D spent-keys=k one-way=<>^v\n";
    for braid in [0.1, 0.5, 1.0] {
        let plain = SETTINGS.to_owned()
            + &generated(&format!("--dialect grid --size 41x41 --braid {braid} --seed 1"));
        let mut random = Random::new(1);
        let levels = std::iter::repeat_with(|| {
            let mut level = plain.clone();
            for tile in "kkkkkkDDDDDDDD<>^v<>^v<>^v<>^v<>^v".chars() {
                let mut places =
                    std::iter::repeat_with(|| SETTINGS.len() + 42 + random.below(39 * 42));
                let at = places.find(|&at| level.as_bytes()[at] == b' ').unwrap();
                level.replace_range(at..=at, &tile.to_string());
            }
            level
        });
        let can_be_finished =
            |level: &String| maze_lsp::read(level, &Options::default()).unwrap()[0].solve().is_ok();
        let levels = Vec::from_iter(levels.filter(can_be_finished).take(9));
        let mut median_keystroke = |text: &String| {
            let (mut server, mut times) = (Server::start(), Vec::new());
            server.open(URI, text);
            for _ in 0..50 {
                let (line, column) = (2 + 2 * random.below(20), 2 + 2 * random.below(19));
                let old = &text[SETTINGS.len() + (line - 1) * 42 + column..][..1];
                times.extend(
                    [if old == "#" { " " } else { "#" }, old]
                        .map(|symbol| server.edit(URI, (line, column), 1, symbol)),
                );
            }
            percentile(&mut times, 50)
        };
        let (mut of_levels, mut of_plain): (Vec<_>, Vec<_>) =
            levels.iter().map(|level| (median_keystroke(level), median_keystroke(&plain))).unzip();
        let (level, worst, plain) = (
            percentile(&mut of_levels, 50),
            percentile(&mut of_levels, 100),
            percentile(&mut of_plain, 50),
        );
        row(&[
            braid.to_string(),
            ms(level),
            ms(plain),
            at_most(level, plain, 50.0),
            at_most(worst, plain, 50.0),
        ]);
    }
}

/// Eight corridors off one hall, each with a key, a door and another key behind it.
fn vault() -> String {
    let mut text = format!("{}\n", "#".repeat(17));
    for (index, corridors) in
        ["#m.C..a...e..F.i#", "#n.H..b...f..A.j#", "#o.B..c...g..D.k#", "#p.E..d...h..G.l#"]
            .iter()
            .enumerate()
    {
        text += &format!("{corridors}\n{0}{1}{0}\n", "#".repeat(8), ['.', '@', '.', '#'][index]);
    }
    text
}

fn keys() {
    heading(
        "Sixteen keys, from text to route",
        &["Ours", "`pathfinding`'s Dijkstra over cells and keys held", "Ratio"],
    );
    let text = vault();
    let ours =
        |text: &str| maze_lsp::read(text, &Options::default()).unwrap()[0].solve().unwrap().steps();
    let ([ours, theirs], _) =
        race([ours as fn(&str) -> usize, keys_by_dijkstra], |solve| solve(&text));
    row(&[ms(ours), ms(theirs), at_least(theirs, ours, 3.0)]);
}

fn keys_by_dijkstra(text: &str) -> usize {
    let (cells, stride) = (text.as_bytes(), text.find('\n').unwrap() + 1);
    let bit = |letter: u8| 1_u32 << (letter.to_ascii_lowercase() - b'a');
    let all: u32 = cells.iter().filter(|cell| cell.is_ascii_lowercase()).map(|&key| bit(key)).sum();
    let moves = |&(at, held): &(usize, u32)| {
        [at - stride, at - 1, at + 1, at + stride].into_iter().filter_map(move |next| {
            match cells[next] {
                b'#' => None,
                door @ b'A'..=b'Z' if held & bit(door) == 0 => None,
                key @ b'a'..=b'z' => Some(((next, held | bit(key)), 1)),
                _ => Some(((next, held), 1)),
            }
        })
    };
    dijkstra(&(text.find('@').unwrap(), 0), moves, |&(_, held)| held == all).unwrap().1
}

fn scenarios() {
    heading(
        "Eight moves, 100 scenarios",
        &["Map", "`maze verify`, whole process", "`pathfinding`'s A*", "Ratio"],
    );
    for side in [512, 1024] {
        for (name, largest_block) in [("scattered walls", 1), ("buildings", 24)] {
            let (ours, theirs) = time_scenarios(&map(side, largest_block));
            row(&[format!("{name}, {side}²"), ms(ours), ms(theirs), at_least(theirs, ours, 3.0)]);
        }
    }
}

/// Whether each cell is open. Blocks cover about a quarter of it.
fn map(side: usize, largest_block: usize) -> Vec<Vec<bool>> {
    let (mut open, mut random, mut covered) = (vec![vec![true; side]; side], Random::new(2), 0);
    while covered < side * side / 4 {
        let (height, width) = (1 + random.below(largest_block), 1 + random.below(largest_block));
        let (top, left) = (random.below(side - height), random.below(side - width));
        for row in &mut open[top..top + height] {
            row[left..left + width].fill(false);
        }
        covered += height * width;
    }
    open
}

/// The peer's lengths are the scenarios' own, so a run that ends well has found equal ones.
fn time_scenarios(open: &[Vec<bool>]) -> (Duration, Duration) {
    let (side, mut random) = (open.len(), Random::new(3));
    let (mut scenarios, mut theirs) = (vec!["version 1".to_owned()], Duration::ZERO);
    while scenarios.len() <= 100 {
        let [start, goal] = [(); 2].map(|()| (random.below(side), random.below(side)));
        let started = Instant::now();
        if open[start.0][start.1]
            && open[goal.0][goal.1]
            && let Some(length) = length_by_astar(open, start, goal)
        {
            theirs += started.elapsed();
            scenarios.push(format!(
                "0 a {side} {side} {} {} {} {} {length:.8}",
                start.1, start.0, goal.1, goal.0
            ));
        }
    }
    let rows = open.iter().map(|row| {
        String::from_iter(row.iter().map(|&is_open| if is_open { '.' } else { '@' })) + "\n"
    });
    let folder = tempfile::tempdir().unwrap();
    let map = format!("type octile\nheight {side}\nwidth {side}\nmap\n{}", String::from_iter(rows));
    std::fs::write(folder.path().join("a.map"), map).unwrap();
    std::fs::write(folder.path().join("a.scen"), scenarios.join("\n")).unwrap();
    let started = Instant::now();
    let ran = Command::new(MAZE)
        .args(["verify", "a.map", "a.scen"])
        .current_dir(folder.path())
        .output()
        .unwrap();
    assert!(ran.status.success(), "the solvers disagree");
    (started.elapsed(), theirs)
}

fn length_by_astar(open: &[Vec<bool>], start: Spot, goal: Spot) -> Option<f64> {
    const STRAIGHT: u64 = 470_832;
    const DIAGONAL: u64 = 665_857;
    const MOVES: [(isize, isize); 8] =
        [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];
    let is_open =
        |row: usize, column: usize| open.get(row).and_then(|row| row.get(column)) == Some(&true);
    let moves = |&(row, column): &Spot| {
        MOVES.into_iter().filter_map(move |(down, right)| {
            let to = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            let is_allowed = is_open(to.0, to.1) && is_open(row, to.1) && is_open(to.0, column);
            is_allowed.then_some((to, if down * right == 0 { STRAIGHT } else { DIAGONAL }))
        })
    };
    let at_least = |&(row, column): &Spot| {
        let (down, across) = (row.abs_diff(goal.0) as u64, column.abs_diff(goal.1) as u64);
        down.min(across) * DIAGONAL + down.abs_diff(across) * STRAIGHT
    };
    astar(&start, moves, at_least, |&spot| spot == goal)
        .map(|(_, length)| length as f64 / STRAIGHT as f64)
}
