//! Findings as rustc prints them, with the lines that they point at.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::config::BrokenConfig;
use crate::finding::{Finding, Severity};
use crate::ide::{Choice, MazeAnalysis};
use crate::system::name_from_here;
use crate::text::{Locator, Span, Unit, printable};

/// How many characters of a long line show on each side of the place, and of the place itself.
const CONTEXT: usize = 50;
const LONGEST_PLACE: usize = 110;
const RELATED_SHOWN: usize = 8;

/// The name that messages use for standard input.
pub const STANDARD_INPUT: &str = "<stdin>";

/// Prints findings that point into one text.
pub struct Snippets<'a> {
    name: &'a str,
    text: &'a str,
    locator: Locator<'a>,
    renderer: Renderer,
}

/// The part of a line that is shown, made safe for a terminal.
struct Excerpt {
    line: usize,
    column: usize,
    source: String,
    place: std::ops::Range<usize>,
}

impl<'a> Snippets<'a> {
    pub fn new(name: &'a str, text: &'a str, has_colour: bool) -> Self {
        let renderer = if has_colour { Renderer::styled() } else { Renderer::plain() };
        // The lines are clipped already.
        Self {
            name,
            text,
            locator: Locator::new(text, Unit::Char),
            renderer: renderer.term_width(1000),
        }
    }

    pub fn of_broken_config(broken: &BrokenConfig, has_colour: bool) -> String {
        Snippets::new(&name_from_here(&broken.path), &broken.text, has_colour)
            .all([&broken.finding])
    }

    pub fn all<'f>(&mut self, findings: impl IntoIterator<Item = &'f Finding>) -> String {
        let one = |finding: &Finding| {
            self.render(
                finding.severity,
                finding.code.name(),
                &finding.message,
                finding.span,
                &finding.related,
            )
        };
        findings.into_iter().map(one).collect()
    }

    /// Each choice of the maze's question, if it has one, as a command that can be pasted.
    pub fn choices(&self, maze: &MazeAnalysis) -> String {
        let choices =
            if maze.question().is_some() { maze.choices(self.text) } else { return String::new() };
        let command = |choice: &Choice| {
            let mut flags = maze.options.flags.as_deref().cloned().unwrap_or_default();
            flags.override_with(&choice.settings);
            let mut words = Vec::from_iter(
                flags.settings().into_iter().flat_map(|(name, value)| [format!("--{name}"), value]),
            );
            if self.name != STANDARD_INPUT {
                words.push(if self.name.starts_with('-') {
                    format!("./{}", self.name)
                } else {
                    self.name.to_owned()
                });
            }
            let words = Vec::from_iter(words.iter().map(|word| for_a_shell(word)));
            format!("  {}\n    maze solve {}\n", choice.title(), printable(&words.join(" ")))
        };
        let advice = "say how to read it with --wall, --start and --goal, or in maze.toml";
        match choices {
            [] => format!("help: {advice}\n\n"),
            _ => format!(
                "help: run one of these, or {advice}\n{}\n",
                String::from_iter(choices.iter().map(command))
            ),
        }
    }

    pub fn render(
        &mut self,
        severity: Severity,
        code: &str,
        message: &str,
        span: Span,
        related: &[(Span, String)],
    ) -> String {
        let level = match severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Information => Level::INFO,
        };
        let main = self.excerpt(span);
        let origin = Origin::path(printable(self.name)).line(main.line).char_column(main.column);
        let mut group = Group::with_title(level.primary_title(printable(message)).id(code))
            .element(origin)
            .element(main.snippet(AnnotationKind::Primary, None));
        for (span, label) in related.iter().take(RELATED_SHOWN) {
            group =
                group.element(self.excerpt(*span).snippet(AnnotationKind::Context, Some(label)));
        }
        // The renderer would count the column in the clipped line, so the snippets name no file.
        // Each then comes with an empty heading, which is dropped.
        let is_empty_heading =
            |line: &&str| anstream::adapter::strip_str(line).to_string().trim() == ":::";
        let rendered = self.renderer.render(&[group]);
        rendered
            .split_inclusive('\n')
            .filter(|line| !is_empty_heading(line))
            .chain(["\n\n"])
            .collect()
    }

    fn excerpt(&mut self, span: Span) -> Excerpt {
        let is_in_line = |symbol: &char| !matches!(symbol, '\n' | '\r');
        let clip = |symbols: &mut dyn Iterator<Item = char>, most: usize| {
            let mut kept: Vec<char> = symbols.take_while(is_in_line).take(most + 1).collect();
            if let Some(last) = kept.get_mut(most) {
                *last = '…';
            }
            kept
        };
        let before = String::from_iter(
            clip(&mut self.text[..span.start()].chars().rev(), CONTEXT).iter().rev(),
        );
        let place = String::from_iter(clip(&mut span.of(self.text).chars(), LONGEST_PLACE));
        let is_whole = place.len() == span.len();
        let rest = if is_whole { &self.text[span.end()..] } else { "" };
        let after = String::from_iter(clip(&mut rest.chars(), CONTEXT));
        let [before, place, after] = [&before, &place, &after].map(|part| printable(part));
        let location = self.locator.locate(span.start());
        Excerpt {
            line: location.line + 1,
            column: location.column + 1,
            place: before.len()..before.len() + place.len(),
            source: format!("{before}{place}{after}"),
        }
    }
}

impl Excerpt {
    fn snippet(
        self,
        kind: AnnotationKind,
        label: Option<&str>,
    ) -> Snippet<'_, annotate_snippets::Annotation<'_>> {
        Snippet::source(self.source)
            .line_start(self.line)
            .annotation(kind.span(self.place).label(label))
    }
}

fn for_a_shell(word: &str) -> String {
    let is_plain = word.chars().all(|symbol| symbol.is_alphanumeric() || "-,._+/".contains(symbol));
    if is_plain { word.to_owned() } else { format!("'{}'", word.replace('\'', "'\\''")) }
}
