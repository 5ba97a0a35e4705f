//! Mazes of every dialect in one file, among lines that look like rows, with tiles that look like a path.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{analyse, edited, for_all, mazes};
use crate::finding::Change;
use crate::ide::actions::ActionId;
use crate::ide::{Analysis, MazeAnalysis, drawing};
use crate::options::{Dialect, Options};

/// In these, `~` is repeated and `¬` padded until the line is about as wide as the maze.
const TITLES: [&str; 17] = [
    "Level 1",
    "# seed 42",
    "## A",
    "# S to E",
    "; 1",
    "*** Level 2 ***",
    "#¬ Hall #",
    "*¬ Maze *",
    "steps:¬ 12",
    "Maze 10",
    "Hard one\n=~",
    "Hard one\n-~",
    "// maze¬ 3",
    "% 2024-12-25",
    "Этаж¬ 1",
    "+-~+\n|¬ Hall |\n+-~+\n",
    "*~\n*¬ Hall *\n*~\n",
];
const NOTES: [&str; 12] = [
    "+ a\n+ b",
    "* a\n* b",
    "+1 easy\n+2 hard",
    "steps:¬ 12",
    "Drawn on 3 May",
    "S is the start, E is the end.",
    "-~",
    "=~",
    "\n* * *",
    "\n#~",
    "+-----+-~+\n| one |¬ 1.5 |\n+-----+-~+",
    "| name | steps |\n|------|-------|\n| hall | 10 |",
];

#[derive(Clone, Debug)]
struct Section {
    maze: String,
    title: &'static str,
    note: Option<&'static str>,
    extra_width: i32,
    blank_lines: [bool; 3],
}

impl Section {
    fn stretched(&self, template: &str) -> String {
        let width =
            (self.maze.lines().next().unwrap().chars().count() as i32 + self.extra_width) as usize;
        let stretch = |line: &str| {
            let missing = (width + 1).saturating_sub(line.chars().count());
            match line.find('~') {
                Some(at) => line.replace('~', &line[at - 1..at].repeat(missing)),
                None => line.replace('¬', &" ".repeat(missing)),
            }
        };
        template.split('\n').map(|line| stretch(line) + "\n").collect()
    }

    /// The lines above the maze, and those below.
    fn surroundings(&self) -> [String; 2] {
        let [after_title, before_note, at_end] =
            self.blank_lines.map(|is_there| if is_there { "\n" } else { "" });
        let note = self
            .note
            .map_or(String::new(), |note| format!("{before_note}{}", self.stretched(note)));
        [
            self.stretched(self.title) + after_title,
            note + if self.note.is_some() { "\n" } else { at_end },
        ]
    }
}

/// A grid with up to three doors and coins on its floor, none beside another or beside an end.
fn grid_with_tiles() -> impl Strategy<Value = String> {
    (mazes::grid(), vec((any::<Index>(), select(vec!['+', '+', '$'])), 0..4)).prop_map(
        |(case, tiles)| {
            let mut rows: Vec<Vec<char>> =
                case.rows.iter().map(|row| row.chars().collect()).collect();
            let (open, stride) =
                (&case.field.open, rows[0].len().div_ceil(case.field.open[0].len()));
            let mut taken = [case.field.starts.clone(), case.field.goals.clone()].concat();
            for (at, tile) in tiles {
                let (row, column) = (
                    at.index(open.len() * open[0].len()) / open[0].len(),
                    at.index(open.len() * open[0].len()) % open[0].len(),
                );
                if open[row][column]
                    && taken
                        .iter()
                        .all(|other| other.0.abs_diff(row) + other.1.abs_diff(column) > 1)
                {
                    rows[row][column * stride] = tile;
                    taken.push((row, column));
                }
            }
            rows.iter().map(|row| String::from_iter(row) + "\n").collect()
        },
    )
}

fn sections() -> impl Strategy<Value = Vec<Section>> {
    let maze = prop_oneof![
        3 => mazes::drawn().prop_map(|case| case.text()),
        2 => grid_with_tiles(),
        1 => (mazes::lattice(), select(vec![Dialect::Hex, Dialect::Underscore]))
            .prop_map(|(case, dialect)| (dialect.syntax().write)(analyse(&case.text()).mazes[0].model().unwrap().maze())),
        1 => mazes::problem().prop_map(|problem| problem.text()),
    ];
    let note = prop::option::of(select(&NOTES[..]));
    let section = (maze, select(&TITLES[..]), note, -1..=1, any::<[bool; 3]>()).prop_map(
        |(maze, title, note, extra_width, blank_lines)| Section {
            maze,
            title,
            note,
            extra_width,
            blank_lines,
        },
    );
    vec(section, 1..4)
}

/// The file that has these mazes in the place of the sections' own.
fn file(sections: &[Section], mazes: impl IntoIterator<Item = String>) -> String {
    let with_surroundings =
        |(section, maze): (&Section, String)| section.surroundings().join(&maze);
    sections.iter().zip(mazes).map(with_surroundings).collect()
}

fn verdicts(analysis: &Analysis) -> Vec<String> {
    let verdict = |maze: &MazeAnalysis| {
        format!(
            "{} {:?}",
            maze.summary(),
            Vec::from_iter(maze.findings.iter().map(|found| found.code))
        )
    };
    analysis.mazes.iter().map(verdict).collect()
}

fn with_paths(text: &str) -> String {
    edited(text, super::path_edits(&analyse(text)))
}

fn without_paths(text: &str) -> String {
    edited(
        text,
        analyse(text).mazes.iter().flat_map(|maze| maze.edits(text, &Change::ClearPath)).collect(),
    )
}

#[track_caller]
fn assert_only_floor_and_path_differ(before: &str, after: &str) {
    let is_floor_or_path = |symbol: char| " ._01+P".contains(symbol);
    // A hex maze has its path on a line of its own.
    let [before, after] = [before, after].map(|text| {
        String::from_iter(text.split_inclusive('\n').filter(|line| {
            line.len() == 1 || !line.chars().all(|letter| "NESW\n".contains(letter))
        }))
    });
    assert_eq!(before.chars().count(), after.chars().count(), "\n{before}became\n{after}");
    for (old, new) in before.chars().zip(after.chars()) {
        assert!(
            old == new || (is_floor_or_path(old) && is_floor_or_path(new)),
            "\n{before}became\n{after}"
        );
    }
}

#[test]
fn each_maze_in_a_mixed_file_is_answered_and_edited_as_it_would_be_alone() {
    for_all(2500, sections(), |sections| {
        let alone = || sections.iter().map(|section| section.maze.clone());
        let text = file(&sections, alone());
        let expected: Vec<String> = alone().flat_map(|maze| verdicts(&analyse(&maze))).collect();
        assert_eq!(verdicts(&analyse(&text)), expected, "in\n{text}");

        let solved = with_paths(&text);
        assert_eq!(solved, file(&sections, alone().map(|maze| with_paths(&maze))));
        assert_only_floor_and_path_differ(&text, &solved);
        let cleared = without_paths(&solved);
        assert_eq!(cleared, file(&sections, alone().map(|maze| without_paths(&with_paths(&maze)))));
        assert_only_floor_and_path_differ(&text, &cleared);
        assert!(
            cleared.match_indices(['+', 'P']).eq(text.match_indices(['+', 'P'])),
            "\n{text}became\n{cleared}"
        );
        assert_eq!(without_paths(&text), text);
    });
}

#[test]
fn a_path_that_a_new_wall_has_cut_is_updated_and_no_tile_is_touched() {
    for_all(
        2500,
        (
            prop_oneof![mazes::drawn().prop_map(|case| case.text()), grid_with_tiles()],
            any::<Index>(),
        ),
        |(text, at)| {
            let has_doors = text.contains('+') && !text.contains('-');
            let options = Options { path: has_doors.then_some('~'), ..Options::default() };
            let analyse = |text: &str| Analysis::new(text.to_owned(), &options);
            let solved = edited(&text, super::path_edits(&analyse(&text)));
            let wall_across_path = |text: &str| {
                let analysis = analyse(text);
                let model = analysis.mazes[0].model().unwrap();
                let inner =
                    model.solution.route_sites().iter().filter(|&&site| {
                        !model.maze().is_end(site) && model.grid().is_paintable(site)
                    });
                let inner = Vec::from_iter(inner.copied());
                edited(
                    text,
                    drawing::stroke(
                        text,
                        &analysis.mazes[0],
                        Vec::from_iter((!inner.is_empty()).then(|| *at.get(&inner))),
                        true,
                    )
                    .edits,
                )
            };
            let (cut, bare) = (wall_across_path(&solved), wall_across_path(&text));
            let updated = edited(&cut, ActionId::UpdateStalePaths.edits(&analyse(&cut)));
            let tiles = |text: &str| {
                Vec::from_iter(
                    text.chars()
                        .enumerate()
                        .filter(|(_, symbol)| *symbol == '$' || (has_doors && *symbol == '+')),
                )
            };
            assert_eq!(tiles(&updated), tiles(&text));
            if analyse(&cut).mazes[0].has_path_to_update(&cut) {
                assert_eq!(
                    updated,
                    edited(&bare, super::path_edits(&analyse(&bare))),
                    "from\n{cut}"
                );
            } else {
                assert_eq!(updated, cut);
            }
        },
    );
}
