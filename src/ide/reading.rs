//! How a maze's symbols were read, how else they could be, and the edit that settles it in the text.

use super::{Analysis, MazeAnalysis};
use crate::dialect::{self, Alternative, End, Options};
use crate::finding::Code;
use crate::model::Site;
use crate::source::Host;
use crate::text::{self, Edit, Span, printable};

/// What the settings would have to say to give a maze's reading.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub wall: Option<String>,
    pub floor: Option<String>,
    /// A marker, or a row and a column.
    pub start: Option<String>,
    pub goal: Option<String>,
}

impl std::fmt::Display for Reading {
    /// Such as "wall w · s → e".
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let wall = self.wall.as_ref().map_or(String::new(), |wall| format!("wall {wall} · "));
        let [start, goal] = [&self.start, &self.goal].map(|end| end.as_deref().unwrap_or("?"));
        f.write_str(&printable(&format!("{wall}{start} → {goal}")))
    }
}

impl MazeAnalysis {
    /// `None` where the dialect has no symbols to choose.
    pub fn reading(&self, text: &str) -> Option<Reading> {
        let model = self.model.as_ref().filter(|_| self.dialect.rules().guessable)?;
        let name = |end: Option<&Site>| {
            let site = *end?;
            let (row, column) = model.grid().place_of(site).numbered();
            let marker = model.layout.span(text, site).of(text).trim();
            Some(if model.overlay.symbols.contains(site) && marker.chars().count() == 1 {
                marker.to_owned()
            } else {
                format!("{row},{column}")
            })
        };
        let (route, maze) = (model.solution.route_sites(), model.maze());
        let (wall, floor) =
            model.layout.wall_and_floor().map(|[wall, floor]| (wall, floor)).unzip();
        Some(Reading {
            wall,
            floor,
            start: name(route.first().or(maze.starts.first())),
            goal: name(route.last().filter(|_| !maze.goals.is_empty()).or(maze.goals.first())),
        })
    }

    /// Whether the reading is anything but the dialect's convention.
    pub fn has_own_reading(&self) -> bool {
        self.guess.is_some() || self.options.names_symbols()
    }

    /// Other plausible readings, the likeliest first. A maze that convention settles and solves has none.
    pub fn alternatives(&self, text: &str) -> &[Alternative] {
        let rules = self.dialect.rules();
        let has_strays = self.findings.iter().any(|finding| finding.code == Code::StrayCharacter);
        let is_settled = self.guess.is_none() && self.is_solved() && !has_strays;
        if !rules.guessable || (is_settled && !rules.either_polarity) {
            return &[];
        }
        self.alternatives
            .get_or_init(|| dialect::alternatives(text, self.span, &self.options, &self.options))
    }

    /// The same, as if no setting said anything of the symbols yet.
    pub fn all_alternatives(&self, text: &str) -> Vec<Alternative> {
        let unsettled =
            Options { wall: None, floor: None, start: None, goal: None, ..(*self.options).clone() };
        dialect::alternatives(text, self.span, &self.options, &unsettled)
    }

    /// The index of the finding that another reading would answer, if there is one.
    pub fn finding_about_reading(&self) -> Option<usize> {
        use Code::*;
        let codes = [AssumedReading, AmbiguousReading, InvertedWalls, NoEntrance, NoExit];
        codes
            .into_iter()
            .find_map(|code| self.findings.iter().position(|finding| finding.code == code))
    }

    /// The settings of the reading in force, with `chosen` in their place. A symbol loses its old role.
    pub fn settings_with(&self, chosen: &Options) -> Options {
        let mut settings = self.guess.clone().unwrap_or_else(|| self.options.reading_alone());
        let markers = [chosen.start, chosen.goal].into_iter().filter_map(|end| end?.symbol());
        let taken: String =
            chosen.wall.iter().flat_map(|wall| wall.chars()).chain(markers).collect();
        if chosen.wall.is_some() {
            settings.floor = None;
        }
        for symbols in [&mut settings.wall, &mut settings.floor] {
            *symbols = symbols
                .take()
                .map(|symbols| symbols.replace(|symbol| taken.contains(symbol), ""))
                .filter(|rest| !rest.is_empty());
        }
        for end in [&mut settings.start, &mut settings.goal] {
            end.take_if(|end| matches!(end, End::Symbol(symbol) if taken.contains(*symbol)));
        }
        settings.override_with(chosen);
        settings
    }

    /// Writes `settings` into the maze's settings line, or into a new one above it.
    pub fn settings_line_edit(&self, text: &str, settings: &Options) -> Edit {
        if let Some(line) = self.settings_line {
            let mut all = dialect::parse_settings_line(text, line).unwrap_or_default();
            (all.wall, all.floor, all.start, all.goal) = (None, None, None, None);
            all.override_with(settings);
            let closing = ["*/", "-->"]
                .into_iter()
                .find(|end| line.of(text).trim_end().ends_with(&format!(" {end}")));
            return Edit::new(
                line,
                dialect::write_settings_line(&all)
                    + &closing.map_or(String::new(), |end| format!(" {end}")),
            );
        }
        let content_start = text::content_start(text);
        let above = self
            .literal
            .map_or(text::line_start(text, self.span.start()), |literal| literal.opening_line)
            .max(content_start);
        // In code and Markdown the line keeps the indentation, or the marks of a quotation.
        let is_margin =
            |symbol: char| self.options.host() != Host::Plain && " \t>".contains(symbol);
        let margin = &text[above..text.len() - text[above..].trim_start_matches(is_margin).len()];
        let mark = self.literal.and_then(|literal| literal.language.comment_mark()).unwrap_or("#");
        let (settings, end) = (dialect::write_settings_line(settings), text::line_terminator(text));
        Edit::new(Span::empty(above), format!("{margin}{mark} maze:{settings}{end}"))
    }

    /// Whether its file has a way to write a settings line. JSON has no comments.
    pub fn can_have_settings_line(&self) -> bool {
        self.options.host() == Host::Plain
            || self.settings_line.is_some()
            || self.literal.is_none_or(|literal| literal.language.comment_mark().is_some())
    }
}

impl Analysis {
    /// Whether `maze.toml` can hold this maze's reading: it speaks of whole files, and a settings line outranks it.
    pub fn is_reading_the_files(&self, maze: &MazeAnalysis) -> bool {
        let is_whole_file = self.mazes.len() == 1 && maze.options.host() == Host::Plain;
        (is_whole_file && maze.settings_line.is_none()) || !maze.can_have_settings_line()
    }
}

/// Adds to a maze's `assumed-reading` how to settle it: by the guess, or by an alternative.
pub(super) fn advise(text: &str, maze: &mut MazeAnalysis) {
    /// Alternatives are worked out on every key for this, so a larger maze lists them only on request.
    const MOST_CELLS: u64 = 20_000;
    let Some(guess) = &maze.guess else { return };
    let mut advice = format!(". To keep it, give {}", flags_for_a_shell(guess));
    if maze.size().is_some_and(|size| size.cells() <= MOST_CELLS) {
        for (index, other) in maze.alternatives(text).iter().enumerate() {
            advice += &format!(
                "{} {} ({})",
                if index == 0 { ". Or give" } else { ", or" },
                flags_for_a_shell(&other.settings),
                other.answer
            );
        }
    }
    if let Some(finding) =
        maze.findings.iter_mut().find(|finding| finding.code == Code::AssumedReading)
    {
        finding.message += &advice;
    }
}

/// The flags that give these settings, as a shell would take them.
fn flags_for_a_shell(settings: &Options) -> String {
    let quote = |word: String| {
        let is_plain =
            word.chars().all(|symbol| symbol.is_alphanumeric() || "-,._@+/".contains(symbol));
        if is_plain { word } else { format!("'{}'", word.replace('\'', "'\\''")) }
    };
    printable(&Vec::from_iter(settings.flags().into_iter().map(quote)).join(" ")).into_owned()
}
