//! The mazes to time. Labyrinths are entered at a quarter of their width and left at three quarters.

use std::fmt::Write;

use crate::peers;
use crate::support::{Random, generated};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Made by a depth-first backtracker.
    Perfect,
    /// The same, with a tenth of its walls removed.
    Braided,
    /// 30% walls at random, and solvable.
    Random,
    /// One empty room.
    Open,
}

pub const WALLED: [Family; 3] = [Family::Perfect, Family::Braided, Family::Random];

pub fn name(family: Family, side: usize) -> String {
    format!("{family:?} {side}²").to_lowercase()
}

pub fn labyrinth(family: Family, side: usize, seed: u64) -> String {
    let mut random = Random::new(seed);
    let carved = generated(&format!("--size {side}x{side} --seed {seed}")).into_bytes();
    let (entrance, exit) = ((0, (side / 4) | 1), (side - 1, (3 * side / 4 - 1) | 1));
    loop {
        let mut text = String::with_capacity(carved.len());
        for row in 0..side {
            for column in 0..side {
                let is_carved = carved[row * (side + 1) + column] == b' ';
                let is_open = match family {
                    _ if row % (side - 1) == 0 || column % (side - 1) == 0 => {
                        [entrance, exit].contains(&(row, column))
                    }
                    Family::Perfect => is_carved,
                    Family::Braided => {
                        is_carved || ((row + column) % 2 == 1 && random.below(10) == 0)
                    }
                    Family::Random => random.below(10) >= 3,
                    Family::Open => true,
                };
                text.push(if is_open { ' ' } else { '*' });
            }
            text.push('\n');
        }
        if peers::textbook(&text).is_some() {
            return text;
        }
    }
}

/// A demolition problem, as text and as a grid of 0 for white, -1 for black and else a cost.
pub struct Problem {
    pub text: String,
    pub side: usize,
    pub values: Vec<i32>,
    pub target: usize,
}

/// With `room`, square rooms of that side between grey walls. Without, half the cells grey at random.
pub fn problem(side: usize, room: Option<usize>) -> Problem {
    let last = room.map_or(side - 1, |room| (side - 1) / (room + 1) * (room + 1));
    let mut random = Random::new(1);
    loop {
        let value = |index: usize| {
            let is_wall = room.map_or_else(
                || random.below(2) == 0,
                |room| index / side % (room + 1) == room || index % side % (room + 1) == room,
            );
            if is_wall && index != 0 && index != last * (side + 1) {
                1 + random.below(999) as i32
            } else {
                0
            }
        };
        let values: Vec<i32> = (0..side * side).map(value).collect();
        let mut text = format!(
            "{side} {side}\n{0} {0}\n{1}\n",
            last + 1,
            values.iter().filter(|&&value| value != 0).count()
        );
        for (index, value) in values.iter().enumerate().filter(|(_, value)| **value != 0) {
            writeln!(text, "{} {} {value}", index / side + 1, index % side + 1).unwrap();
        }
        if maze_lsp::read(&text, &Default::default()).unwrap()[0].solve().is_ok() {
            return Problem { text, side, values, target: last * (side + 1) };
        }
    }
}
