//! The JSON that scripts depend on: one object a line, and a field with no value left out.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use crate::config::Mistake;
use crate::finding::Finding;
use crate::report::{DrawnReport, MazeReport};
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
    findings: Vec<FindingLine>,
}

#[derive(Serialize)]
struct SizeFields {
    rows: usize,
    columns: usize,
}

#[derive(Serialize)]
struct PathFields<'a> {
    steps: usize,
    unique: bool,
    #[serde(serialize_with = "stream_path")]
    path: &'a DrawnReport,
}

#[derive(Serialize)]
struct WallFields {
    cost: u64,
    walls: Vec<(usize, usize, i64)>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StatsFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<usize>,
    dead_ends: usize,
    junctions: usize,
    loops: usize,
}

impl FindingLine {
    pub fn all<'f>(
        file: &str,
        locator: &mut Locator,
        findings: impl IntoIterator<Item = &'f Finding>,
    ) -> Vec<Self> {
        let one = |finding: &Finding| {
            let crate::Finding {
                code,
                severity,
                message,
                start: (line, column),
                end: (end_line, end_column),
            } = crate::Finding::locate(finding, locator);
            let related = finding.related.iter().map(|(span, message)| {
                let location = locator.locate(span.start());
                Related {
                    line: location.line + 1,
                    column: location.column + 1,
                    message: message.clone(),
                }
            });
            let (file, severity, related) = (file.to_owned(), severity.name(), related.collect());
            Self { file, line, column, end_line, end_column, severity, code, message, related }
        };
        findings.into_iter().map(one).collect()
    }

    pub fn of_mistake(mistake: &Mistake) -> Vec<Self> {
        Self::all(
            &mistake.file_name(),
            &mut Locator::new(&mistake.text, Unit::Char),
            [&mistake.finding],
        )
    }
}

impl<'a> MazeLine<'a> {
    pub fn no_maze(file: &'a str, findings: Vec<FindingLine>) -> Self {
        Self { file, findings, ..Self::default() }
    }

    pub fn new(
        file: &'a str,
        maze: &'a MazeReport,
        with_stats: bool,
        findings: Vec<FindingLine>,
    ) -> Self {
        let drawn = maze.drawn().filter(|_| !maze.is_refused);
        let listed = maze.listed().filter(|_| !maze.is_refused);
        Self {
            file,
            dialect: Some(maze.dialect.name()),
            size: maze.size().map(|size| SizeFields { rows: size.rows, columns: size.columns }),
            solved: maze.is_solved(),
            path: drawn.and_then(|drawn| {
                let unique = drawn.outcome.route.as_ref()?.fork.is_none();
                Some(PathFields { steps: drawn.outcome.steps()?, unique, path: drawn })
            }),
            walls: listed.and_then(|listed| {
                Some(WallFields {
                    cost: listed.outcome.best.as_ref()?.cost,
                    walls: listed.walls().collect(),
                })
            }),
            stats: drawn.filter(|_| with_stats).map(|drawn| {
                let stats = drawn.outcome.stats();
                let turns = maze.is_solved().then_some(stats.turns);
                StatsFields {
                    turns,
                    dead_ends: stats.dead_ends,
                    junctions: stats.junctions,
                    loops: stats.loops,
                }
            }),
            findings,
        }
    }
}

/// A path may have millions of cells, so it is never collected.
fn stream_path<S: Serializer>(drawn: &&DrawnReport, serializer: S) -> Result<S::Ok, S::Error> {
    let grid = &drawn.outcome.puzzle.grid;
    serializer.collect_seq(
        drawn
            .outcome
            .route_cells()
            .iter()
            .step_by(grid.pitch())
            .map(|&cell| grid.room(cell).numbered()),
    )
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
