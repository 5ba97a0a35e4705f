//! Writes a maze of blocks for a program to read.

use crate::model::{Maze, Place};
use crate::options::Dialect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Json,
    Python,
    C,
}

impl Notation {
    pub const ALL: [Self; 3] = [Self::Json, Self::Python, Self::C];

    pub fn name(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Python => "python",
            Self::C => "c",
        }
    }

    /// A file name with this language's ending, under which the result is read back.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Json => "maze.json",
            Self::Python => "maze.py",
            Self::C => "maze.c",
        }
    }

    pub(super) fn comment_mark(self) -> Option<&'static str> {
        match self {
            Self::Json => None,
            Self::Python => Some("#"),
            Self::C => Some("//"),
        }
    }

    /// Lists of 1 for a wall and 0 for floor, with the ends as a row and a column from 0.
    /// `number` tells the variables of several mazes apart.
    pub(super) fn numbers(self, maze: &Maze, number: Option<usize>) -> String {
        let (grid, suffix) = (&maze.grid, suffix(number));
        let row = |row: usize| {
            let cells = Vec::from_iter(
                grid.shape.row_sites(row).map(|site| if grid.is_open(site) { "0" } else { "1" }),
            );
            if self == Self::C {
                format!("{{{}}}", cells.join(", "))
            } else {
                format!("[{}]", cells.join(", "))
            }
        };
        let end = |(name, ends): (&str, &Vec<_>)| {
            let Place { row, column } = grid.place_of(*ends.first()?);
            Some(match self {
                Self::Json => format!(",\n  \"{name}\": [{row}, {column}]"),
                Self::Python => format!("{name}{suffix} = ({row}, {column})\n"),
                Self::C => format!("const int {name}{suffix}[2] = {{{row}, {column}}};\n"),
            })
        };
        let ends: String =
            [("start", &maze.starts), ("goal", &maze.goals)].into_iter().filter_map(end).collect();
        let declaration = format!("int maze{suffix}[{}][{}]", grid.shape.rows, grid.shape.columns);
        self.list((0..grid.shape.rows).map(row).collect(), &suffix, &declaration, &ends)
    }

    /// The rows of a grid as strings, which can hold tiles and several goals.
    pub(super) fn strings(self, maze: &Maze, number: Option<usize>) -> String {
        let (grid, suffix) = ((Dialect::Grid.syntax().write)(maze), suffix(number));
        let quote = |row: &str| format!("\"{}\"", row.replace('\\', "\\\\").replace('"', "\\\""));
        self.list(grid.lines().map(quote).collect(), &suffix, &format!("char *maze{suffix}[]"), "")
    }

    /// Joins the literals of several mazes into one valid text.
    pub(super) fn join(self, mazes: &[String]) -> String {
        if self != Self::Json || mazes.len() == 1 {
            return mazes.join("\n");
        }
        let indented =
            Vec::from_iter(mazes.iter().map(|maze| maze.trim_end().replace('\n', "\n  ")));
        format!("[\n  {}\n]\n", indented.join(",\n  "))
    }

    fn list(self, rows: Vec<String>, suffix: &str, declaration_in_c: &str, ends: &str) -> String {
        let rows = rows.join(",\n    ");
        match self {
            Self::Json => format!("{{\n  \"maze\": [\n    {rows}\n  ]{ends}\n}}\n"),
            Self::Python => format!("maze{suffix} = [\n    {rows},\n]\n{ends}"),
            Self::C => format!("const {declaration_in_c} = {{\n    {rows},\n}};\n{ends}"),
        }
    }
}

fn suffix(number: Option<usize>) -> String {
    number.map_or(String::new(), |number| format!("_{number}"))
}
