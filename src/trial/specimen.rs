//! One maze as a text of its own, which is what a solver is given.

use crate::convert::{Plan, Refusal, as_piece};
use crate::detect::numbers::short_numbers;
use crate::finding::Change;
use crate::ide::{Analysis, MazeAnalysis};
use crate::options::{End, FileKind, Host, Options, settings_line};
use crate::text::{self, Span, apply_edits};

#[derive(Clone, Debug)]
pub struct Specimen {
    pub text: String,
    /// The options under which the text is read. They name its dialect.
    pub options: Options,
}

impl Specimen {
    /// A maze of a file, without its title, its settings line and any path that is drawn in it.
    pub fn of(text: &str, maze: &MazeAnalysis) -> Result<Self, Refusal> {
        if maze.region.literal.is_some() || maze.options.host() != Host::Plain {
            let piece = as_piece(&Plan::of(text, maze)?, None, None)?;
            let analysis = Analysis::new(piece, &Options::default());
            return Self::of(
                &analysis.text,
                analysis.mazes.first().ok_or("it cannot be written as plain text")?,
            );
        }
        let start = text::line_start(text, maze.span.start()).max(text::content_start(text));
        let start = if text[start..maze.span.start()].trim().is_empty() {
            start
        } else {
            maze.span.start()
        };
        // The lines of numbers below its rows may give its ends.
        let below = text::lines_from(
            text,
            text::next_line_start(text, text::line_end(text, maze.span.end())),
        );
        let has_ends_below = maze.inferred.is_some() && !maze.region.numbers.is_empty();
        let footer = below
            .take_while(|line| has_ends_below && short_numbers(line.of(text)).is_some())
            .last();
        let own = Span::new(start, footer.unwrap_or(maze.span).end());
        let lines = apply_edits(text, own, maze.edits(text, &Change::ClearPath));
        let options = Options {
            dialect: Some(maze.dialect),
            file_kind: FileKind::Unknown,
            flags: None,
            ..Options::clone(&maze.options)
        };
        Ok(Self {
            text: lines.replace("\r\n", "\n").replace('\r', "\n").trim_end_matches('\n').to_owned()
                + "\n",
            options,
        })
    }

    /// Its analysis, with the options that were used. A map with no ends of its own is walked from its first
    /// open cell to its last.
    pub fn analyse(&self) -> (Options, Analysis) {
        let (mut options, analysis) =
            (self.options.clone(), Analysis::new(self.text.clone(), &self.options));
        let map = analysis.mazes.first().filter(|maze| maze.dialect.rules().has_scenarios);
        let Some(grid) = map.and_then(|map| Some(map.model()?.grid())) else {
            return (options, analysis);
        };
        let mut open = grid
            .shape
            .sites()
            .filter(|&site| grid.is_open(site))
            .map(|site| End::At(grid.place_of(site)));
        (options.start, options.goal) =
            (options.start.or(open.next()), options.goal.or(open.last()));
        let analysis = Analysis::new(self.text.clone(), &options);
        (options, analysis)
    }

    /// A name with the ending that the programs of its dialect expect.
    pub fn file_name(&self) -> &'static str {
        match self.options.dialect.map(|dialect| dialect.rules()) {
            Some(rules) if rules.solution_file => "maze.in",
            Some(rules) if rules.has_scenarios => "maze.map",
            Some(rules) if rules.is_strict => "maze.ber",
            _ => "maze.txt",
        }
    }

    /// Whether its text gives the same maze with no settings at all.
    pub fn is_read_unaided(&self) -> bool {
        let (_, own) = self.analyse();
        let unaided = Analysis::new(self.text.clone(), &Options::default());
        match (&own.mazes[..], &unaided.mazes[..]) {
            ([own], [unaided]) => {
                own.dialect == unaided.dialect
                    && own
                        .trusted()
                        .zip(unaided.trusted())
                        .is_some_and(|(a, b)| a.maze() == b.maze())
            }
            _ => false,
        }
    }

    /// The text, under a settings line if it needs one to be read as it is here.
    pub fn as_a_document(&self) -> String {
        if self.is_read_unaided() {
            return self.text.clone();
        }
        format!("# maze:{}\n{}", settings_line::write(&self.analyse().0), self.text)
    }
}
