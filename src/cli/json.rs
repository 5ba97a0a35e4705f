//! The JSON that scripts depend on: one object a line, and a field with no value left out.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use crate::api;
use crate::config::BrokenConfig;
use crate::finding::{Code, Finding};
use crate::ide::reading::Reading;
use crate::ide::{Choice, MazeAnalysis};
use crate::model::{Level, Place};
use crate::solve::Solution;
use crate::system::name_from_here;
use crate::text::{Locator, Unit};

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct FindingLine {
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub end_line: usize,
    pub end_column: usize,
    pub severity: &'static str,
    pub code: &'static str,
    pub message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    related: Vec<Related>,
    /// The choices, if the finding is a question.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<ChoiceFields>,
}

#[derive(Clone, Serialize)]
pub struct ChoiceFields {
    pub flags: Vec<String>,
    pub result: String,
}

#[derive(Clone, Serialize)]
struct Related {
    line: usize,
    column: usize,
    message: String,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct MazeLine<'a> {
    file: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    dialect: Option<&'static str>,
    #[serde(flatten)]
    size: Option<SizeFields>,
    solved: bool,
    #[serde(flatten)]
    path: Option<PathFields<'a>>,
    #[serde(flatten)]
    walls: Option<WallFields>,
    #[serde(flatten)]
    stats: Option<StatsFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<ReadingFields>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    alternatives: Vec<Vec<String>>,
    findings: Vec<FindingLine>,
}

#[derive(Serialize)]
struct ReadingFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    wall: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    floor: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<String>,
}

#[derive(Serialize)]
struct SizeFields {
    rows: usize,
    columns: usize,
}

#[derive(Serialize)]
struct PathFields<'a> {
    steps: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    unique: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal: Option<bool>,
    #[serde(skip_serializing_if = "<[usize]>::is_empty")]
    stops: &'a [usize],
    #[serde(serialize_with = "stream_path")]
    path: &'a Solution,
}

#[derive(Serialize)]
struct WallFields {
    cost: u64,
    walls: Vec<(usize, usize, u32)>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StatsFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<usize>,
    dead_ends: usize,
    junctions: usize,
    loops: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exact_difficulty: Option<bool>,
}

impl FindingLine {
    pub fn all<'f>(
        file: &str,
        locator: &mut Locator,
        findings: impl IntoIterator<Item = &'f Finding>,
    ) -> Vec<Self> {
        let one = |finding: &Finding| {
            let api::Finding {
                code,
                severity,
                message,
                start: (line, column),
                end: (end_line, end_column),
            } = api::Finding::locate(finding, locator);
            let related = finding.related.iter().map(|(span, message)| {
                let location = locator.locate(span.start());
                Related {
                    line: location.line + 1,
                    column: location.column + 1,
                    message: message.clone(),
                }
            });
            let (file, severity, related) = (file.to_owned(), severity.name(), related.collect());
            Self {
                file,
                line,
                column,
                end_line,
                end_column,
                severity,
                code,
                message,
                related,
                choices: Vec::new(),
            }
        };
        findings.into_iter().map(one).collect()
    }

    /// Adds the maze's choices to the line that holds its question, if there is one.
    pub fn add_choices(lines: &mut [Self], text: &str, maze: &MazeAnalysis) {
        for line in lines.iter_mut().filter(|line| line.code == Code::AmbiguousReading.name()) {
            let fields = |choice: &Choice| ChoiceFields {
                flags: choice.settings.flags(),
                result: choice.result.clone(),
            };
            line.choices = maze.choices(text).iter().map(fields).collect();
        }
    }

    pub fn of_broken_config(broken: &BrokenConfig) -> Vec<Self> {
        Self::all(
            &name_from_here(&broken.path),
            &mut Locator::new(&broken.text, Unit::Char),
            [&broken.finding],
        )
    }
}

impl<'a> MazeLine<'a> {
    pub fn no_maze(file: &'a str, findings: Vec<FindingLine>) -> Self {
        Self { file, findings, ..Self::default() }
    }

    pub fn new(
        file: &'a str,
        text: &str,
        maze: &'a MazeAnalysis,
        with_stats: bool,
        mut findings: Vec<FindingLine>,
    ) -> Self {
        FindingLine::add_choices(&mut findings, text, maze);
        let mut line = Self {
            dialect: Some(maze.dialect.name()),
            size: maze.size().map(|size| SizeFields { rows: size.rows, columns: size.columns }),
            solved: maze.is_solved(),
            reading: maze.reading(text).map(|Reading { wall, floor, start, goal }| ReadingFields {
                wall,
                floor,
                start,
                goal,
            }),
            alternatives: maze.choices(text).iter().map(|other| other.settings.flags()).collect(),
            ..Self::no_maze(file, findings)
        };
        let Some(solution) = maze.trusted().map(|model| &*model.solution) else { return line };
        if let Some(cost) = solution.cost() {
            let walls = solution.walls_in_the_way.iter().map(|&wall| {
                let (row, column) = solution.maze.grid.place_of(wall).numbered();
                (row, column, solution.maze.price(wall))
            });
            line.walls = Some(WallFields { cost, walls: walls.collect() });
        } else if let Some(route) = solution.route() {
            let (tour, has_lengths) =
                (route.tour.as_ref(), solution.maze.level().is_some_and(Level::has_lengths));
            line.path = Some(PathFields {
                steps: route.steps,
                unique: route.is_unique(),
                length: tour.filter(|_| has_lengths).map(|tour| tour.length),
                optimal: tour.map(|tour| tour.is_proven_shortest),
                stops: route.stops(),
                path: solution,
            });
        }
        if with_stats && let Some(stats) = solution.stats() {
            let turns = if line.solved { Some(stats.turns) } else { None };
            let difficulty = solution.difficulty();
            line.stats = Some(StatsFields {
                turns,
                dead_ends: stats.dead_ends,
                junctions: stats.junctions,
                loops: stats.loops,
                difficulty: difficulty.map(|difficulty| difficulty.steps),
                exact_difficulty: difficulty.map(|difficulty| difficulty.is_exact),
            });
        }
        line
    }
}

/// A path may have millions of cells, so it is never collected.
fn stream_path<S: Serializer>(solution: &&Solution, serializer: S) -> Result<S::Ok, S::Error> {
    serializer
        .collect_seq(solution.maze.grid.places_along(solution.route_sites()).map(Place::numbered))
}

pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, TerminalSafe))?;
    out.write_all(b"\n")
}

/// JSON lets the second block of control characters stand raw, and terminals obey them.
struct TerminalSafe;

impl Formatter for TerminalSafe {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        fragment.chars().try_for_each(|symbol| match symbol.is_control() {
            true => write!(out, "\\u{:04x}", u32::from(symbol)),
            false => out.write_all(symbol.encode_utf8(&mut [0; 4]).as_bytes()),
        })
    }
}
