//! How a maze's symbols were read, and the edit that settles it in the text.

use super::{Analysis, MazeAnalysis};
use crate::dialect::{self, Body};
use crate::finding::Code;
use crate::model::Site;
use crate::options::{End, Host, Options, settings_line};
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
        let model = self.drawable().filter(|_| self.dialect.rules().has_symbols_to_choose)?;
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
        self.inferred.is_some() || self.options.names_symbols()
    }

    /// The index of the finding that choosing another reading could fix, if there is one.
    pub fn finding_about_reading(&self) -> Option<usize> {
        use Code::*;
        let codes = [AssumedReading, AmbiguousReading, NoEntrance, NoExit];
        codes
            .into_iter()
            .find_map(|code| self.findings.iter().position(|finding| finding.code == code))
    }

    /// The settings of the current reading, overridden by `chosen`. A symbol that gets a new role
    /// loses its old one.
    pub fn settings_with(&self, chosen: &Options) -> Options {
        let mut settings = self.inferred.clone().unwrap_or_else(|| self.options.reading_alone());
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

    /// The `chosen` settings with every part of their reading spelled out, or why they cannot be saved.
    pub fn in_full(&self, text: &str, chosen: &Options) -> Result<Options, String> {
        let mut all = self.options.without_reading();
        all.override_with(chosen);
        let parsed = dialect::read_again(text, &self.region, all)
            .ok_or("with these settings it is no maze")?;
        let mut full = Options { dialect: Some(parsed.dialect), ..chosen.clone() };
        let Some(Body { maze, layout, .. }) = &parsed.body else { return Ok(full) };
        for (end, sites, name) in
            [(&mut full.start, &maze.starts, "start"), (&mut full.goal, &maze.goals, "goal")]
        {
            match (*end, &sites[..]) {
                (Some(End::At(place)), _) if maze.grid.cell_at(place).is_none() => {
                    return Err(format!(
                        "the {name} at {place} is outside this {} maze",
                        maze.grid.size()
                    ));
                }
                (None, &[first, ..]) => *end = Some(End::At(maze.grid.place_of(first))),
                _ => {}
            }
        }
        let [wall, floor] =
            layout.wall_and_floor().map_or([None, None], |symbols| symbols.map(Some));
        (full.wall, full.floor) = (full.wall.or(wall), full.floor.or(floor));
        Ok(full)
    }

    /// Writes `settings` into the maze's settings line, or into a new one above it.
    pub fn settings_line_edit(&self, text: &str, settings: &Options) -> Edit {
        if let Some(line) = self.region.settings {
            let mut all = settings_line::parse(text, line).unwrap_or_default().without_reading();
            all.override_with(settings);
            return settings_line::replace(text, line, &all);
        }
        let content_start = text::content_start(text);
        let above = self
            .region
            .literal
            .as_ref()
            .map_or(text::line_start(text, self.span.start()), |literal| literal.comment_line)
            .max(content_start);
        // In code and Markdown the line keeps the indentation, or the marks of a quotation.
        let is_margin =
            |symbol: char| self.options.host() != Host::Plain && " \t>".contains(symbol);
        let margin = &text[above..text.len() - text[above..].trim_start_matches(is_margin).len()];
        let mark =
            self.region.literal.as_ref().and_then(|literal| literal.comment_mark).unwrap_or("#");
        // A new line ends the reach of an earlier one, so it repeats that one's tiles.
        let mut all = self
            .region
            .earlier_settings
            .map(|line| settings_line::tiles_of(text, line))
            .unwrap_or_default();
        all.override_with(settings);
        let (settings, end) = (settings_line::write(&all), text::line_terminator(text));
        Edit::new(Span::empty(above), format!("{margin}{mark} maze:{settings}{end}"))
    }

    /// Whether its file has a way to write a settings line. JSON has no comments, and nor has an unknown language.
    pub fn can_have_settings_line(&self) -> bool {
        match &self.region.literal {
            _ if self.region.settings.is_some() => true,
            Some(literal) => literal.comment_mark.is_some(),
            None => !self.options.is_code_or_data(),
        }
    }
}

impl Analysis {
    /// Whether this maze's reading can be saved in `maze.toml`. That file sets options for whole
    /// files, and a settings line would override it.
    pub fn is_reading_the_files(&self, maze: &MazeAnalysis) -> bool {
        let is_whole_file = self.mazes.len() == 1 && maze.options.host() == Host::Plain;
        (is_whole_file && maze.region.settings.is_none()) || !maze.can_have_settings_line()
    }
}
