//! Random mazes in each dialect, made without the product's generator, and ways to save them.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::reference::{Field, Spot};

#[derive(Clone, Debug)]
pub struct Case {
    pub dialect: &'static str,
    pub rows: Vec<String>,
    pub field: Field,
}

impl Case {
    pub fn text(&self) -> String {
        self.rows.iter().map(|row| format!("{row}\n")).collect()
    }
}

fn cells(sides: std::ops::Range<usize>, open: f64) -> impl Strategy<Value = Vec<Vec<bool>>> {
    (sides.clone(), sides)
        .prop_flat_map(move |(rows, columns)| vec(vec(prop::bool::weighted(open), columns), rows))
}

/// Walls all round, but for one opening at the top and one at the bottom.
fn walled() -> impl Strategy<Value = Field> {
    (cells(5..14, 0.68), any::<Index>(), any::<Index>()).prop_map(|(mut open, top, bottom)| {
        let (last, columns) = (open.len() - 1, open[0].len());
        for (row, cells) in open.iter_mut().enumerate() {
            for (column, cell) in cells.iter_mut().enumerate() {
                *cell &= row % last != 0 && column % (columns - 1) != 0;
            }
        }
        let (start, goal) =
            ((0, 1 + top.index(columns - 2)), (last, 1 + bottom.index(columns - 2)));
        open[start.0][start.1] = true;
        open[goal.0][goal.1] = true;
        Field { open, starts: vec![start], goals: vec![goal], pitch: 1, is_walled: true }
    })
}

fn draw(field: &Field, separator: &str, symbol: impl Fn(Spot, bool) -> String) -> Vec<String> {
    let draw_row = |(row, cells): (usize, &Vec<bool>)| {
        cells
            .iter()
            .enumerate()
            .map(|(column, &open)| symbol((row, column), open))
            .collect::<Vec<_>>()
            .join(separator)
    };
    field.open.iter().enumerate().map(draw_row).collect()
}

pub fn labyrinth() -> impl Strategy<Value = Case> {
    walled().prop_map(|field| Case {
        dialect: "labyrinth",
        rows: draw(&field, "", |_, open| if open { " " } else { "*" }.into()),
        field,
    })
}

pub fn grid() -> impl Strategy<Value = Case> {
    let styles = vec![
        ("#", " ", "", Some(("S", "E"))),
        ("#", " ", "", None),
        ("#", ".", "", Some(("A", "B"))),
        ("*", " ", "", Some(("S", "G"))),
        ("%", " ", "", Some(("P", "."))),
        ("█", " ", "", Some(("^", "E"))),
        ("X", "_", " ", Some(("S", "G"))),
        ("1", "0", ",", Some(("S", "F"))),
        ("1", "0", "", Some(("S", "E"))),
    ];
    (walled(), select(styles)).prop_map(|(field, (wall, floor, separator, markers))| {
        let rows = draw(&field, separator, |spot, open| match markers {
            Some((start, _)) if field.starts == [spot] => start.into(),
            Some((_, goal)) if field.goals == [spot] => goal.into(),
            _ => if open { floor } else { wall }.into(),
        });
        Case { dialect: "grid", rows, field }
    })
}

pub fn matrix(smallest: usize) -> impl Strategy<Value = Case> {
    (cells(smallest..11, 0.62), select(vec![" ", "", ",", ", ", "\t", ";"])).prop_map(
        |(mut open, separator)| {
            open[0][0] = true;
            let right = open[0].len() - 1;
            // A ring of 1 makes 1 the wall, or a question. This many zeros leave none, even after a typo.
            if open.len().min(right + 1) >= 5 {
                let last = open.len() - 1;
                let on_border = |&(row, column): &Spot| row % last == 0 || column % right == 0;
                let border = Vec::from_iter(
                    (0..=last)
                        .flat_map(|row| (0..=right).map(move |column| (row, column)))
                        .filter(on_border),
                );
                for &(row, column) in border.iter().skip(2).step_by(2) {
                    if border.iter().filter(|&&(row, column)| !open[row][column]).count() < 7 {
                        open[row][column] = false;
                    }
                }
            }
            let goals =
                (0..open.len()).filter(|&row| open[row][right]).map(|row| (row, right)).collect();
            let field = Field { open, starts: vec![(0, 0)], goals, pitch: 1, is_walled: false };
            Case {
                dialect: "matrix",
                rows: draw(&field, separator, |_, open| u8::from(open).to_string()),
                field,
            }
        },
    )
}

pub fn lattice() -> impl Strategy<Value = Case> {
    (cells(11..18, 0.6), 1..5_usize, select(vec!["+", "o"])).prop_map(|(mut open, width, post)| {
        let (last, right) = ((open.len() - 1) / 2 * 2, (open[0].len() - 1) / 2 * 2);
        open.truncate(last + 1);
        for (row, cells) in open.iter_mut().enumerate() {
            cells.truncate(right + 1);
            for (column, cell) in cells.iter_mut().enumerate() {
                let is_gap =
                    *cell && (row + column) % 2 == 1 && row % last != 0 && column % right != 0;
                *cell = is_gap || (row % 2 == 1 && column % 2 == 1);
            }
        }
        let field = Field {
            open,
            starts: vec![(last - 1, 1)],
            goals: vec![(1, right - 1)],
            pitch: 2,
            is_walled: true,
        };
        let rows = draw(&field, "", |spot, open| match (spot.0 % 2, spot.1 % 2) {
            _ if field.starts == [spot] => format!("{:^width$}", "S"),
            _ if field.goals == [spot] => format!("{:^width$}", "G"),
            (0, 0) => post.into(),
            (_, 0) => if open { " " } else { "|" }.into(),
            _ => if open { " " } else { "-" }.repeat(width),
        });
        Case { dialect: "lattice", rows, field }
    })
}

/// At least 5×5.
pub fn drawn() -> impl Strategy<Value = Case> {
    prop_oneof![labyrinth(), grid(), matrix(5), lattice()]
}

#[derive(Clone, Debug)]
pub struct Problem {
    /// 0 is white, -1 black, and anything else a cost.
    pub values: Vec<Vec<i64>>,
    pub target: Spot,
}

impl Problem {
    pub fn rows(&self) -> Vec<String> {
        let mut cells = Vec::new();
        for (row, values) in self.values.iter().enumerate() {
            let listed = values.iter().enumerate().filter(|(_, value)| **value != 0);
            cells.extend(
                listed.map(|(column, value)| format!("{} {} {value}", row + 1, column + 1)),
            );
        }
        let size = format!("{} {}", self.values.len(), self.values[0].len());
        [
            vec![
                size,
                format!("{} {}", self.target.0 + 1, self.target.1 + 1),
                cells.len().to_string(),
            ],
            cells,
        ]
        .concat()
    }

    pub fn text(&self) -> String {
        self.rows().join("\n") + "\n"
    }
}

pub fn problem() -> impl Strategy<Value = Problem> {
    let value = || prop_oneof![11 => Just(0), 1 => Just(-1), 6 => 2..10_i64, 1 => 4_000_000_000..4_000_000_009_i64];
    let values = (2..10_usize, 2..10_usize)
        .prop_flat_map(move |(rows, columns)| vec(vec(value(), columns), rows));
    (values, any::<Index>(), any::<Index>()).prop_map(|(mut values, row, column)| {
        let target = (row.index(values.len()), column.index(values[0].len()));
        (values[0][0], values[target.0][target.1]) = (0, 0);
        // A file of nothing but 0 and 1 under a size is a matrix.
        let corner = (values.len() - 1, values[0].len() - 1);
        if corner != target {
            values[corner.0][corner.1] = 5;
        }
        Problem { values, target }
    })
}

/// One way in which people save a maze.
#[derive(Clone, Debug)]
pub struct Saving {
    line_ends: Vec<&'static str>,
    has_final_line_end: bool,
    has_byte_order_mark: bool,
    trailing: Vec<usize>,
    indent: &'static str,
    above: Vec<&'static str>,
    below: Vec<&'static str>,
    is_fenced: bool,
    has_no_break_spaces: bool,
    has_small_markers: bool,
    is_double_spaced: bool,
}

pub fn saving() -> impl Strategy<Value = Saving> {
    let line_ends = select(vec![vec!["\n"], vec!["\r\n"], vec!["\r"], vec!["\n", "\r\n", "\r\n"]]);
    let above = select(vec![
        vec![],
        vec!["", "  "],
        vec!["Level 1"],
        vec!["# Maze 12", ""],
        vec!["The great maze", "=============="],
        vec!["Hard one:", "---------", ""],
    ]);
    let below = select(vec![
        vec![],
        vec!["", " ", ""],
        vec!["Drawn on 3 May"],
        vec!["", "S is the start, E is the end.", "Good luck!"],
    ]);
    let rarely = || prop::bool::weighted(0.3);
    let trailing = prop_oneof![Just(vec![0]), vec(0..4_usize, 1..4)];
    let indent = select(vec!["", "", "  ", "    ", "\t"]);
    (
        line_ends,
        any::<bool>(),
        rarely(),
        trailing,
        indent,
        above,
        below,
        rarely(),
        rarely(),
        rarely(),
        rarely(),
    )
        .prop_map(|ways| Saving {
            line_ends: ways.0,
            has_final_line_end: ways.1,
            has_byte_order_mark: ways.2,
            trailing: ways.3,
            indent: ways.4,
            above: ways.5,
            below: ways.6,
            is_fenced: ways.7,
            has_no_break_spaces: ways.8,
            has_small_markers: ways.9,
            is_double_spaced: ways.10,
        })
}

impl Saving {
    pub fn save(&self, rows: &[String]) -> String {
        let mut lines: Vec<String> = self.above.iter().map(|line| line.to_string()).collect();
        lines.extend(self.is_fenced.then(|| "```text".to_owned()));
        for (row, &trailing) in rows.iter().zip(self.trailing.iter().cycle()) {
            let mut row = format!("{}{row}{}", self.indent, " ".repeat(trailing));
            if self.has_no_break_spaces {
                row = row.replace(' ', "\u{a0}");
            }
            if self.has_small_markers {
                row = row
                    .chars()
                    .map(|symbol| {
                        if "SAPEGBF".contains(symbol) {
                            symbol.to_ascii_lowercase()
                        } else {
                            symbol
                        }
                    })
                    .collect();
            }
            lines.push(row);
            lines.extend(self.is_double_spaced.then(String::new));
        }
        lines.extend(self.is_fenced.then(|| "```".to_owned()));
        lines.extend(self.below.iter().map(|line| line.to_string()));
        let mut text = String::from(if self.has_byte_order_mark { "\u{feff}" } else { "" });
        text.extend(
            lines.iter().zip(self.line_ends.iter().cycle()).flat_map(|(line, end)| [line, *end]),
        );
        if self.has_final_line_end { text } else { text.trim_end_matches(['\r', '\n']).to_owned() }
    }
}

/// Inserts, replaces or deletes one character inside a row.
#[derive(Clone, Debug)]
pub struct Typo {
    row: Index,
    column: Index,
    removes: bool,
    inserts: Option<char>,
}

pub fn typo(symbols: &str) -> impl Strategy<Value = Typo> + use<> {
    let inserts = prop::option::weighted(0.8, select(symbols.chars().collect::<Vec<_>>()));
    (any::<Index>(), any::<Index>(), any::<bool>(), inserts)
        .prop_map(|(row, column, removes, inserts)| Typo { row, column, removes, inserts })
}

impl Typo {
    /// Returns the character that it removed.
    pub fn apply(&self, rows: &mut [String]) -> Option<char> {
        let row = &mut rows[self.row.index(rows.len())];
        let mut symbols: Vec<char> = row.chars().collect();
        let at = self.column.index(symbols.len() + 1);
        let removed = (at < symbols.len() && (self.removes || self.inserts.is_none()))
            .then(|| symbols.remove(at));
        symbols.splice(at..at, self.inserts);
        *row = symbols.into_iter().collect();
        removed
    }
}
