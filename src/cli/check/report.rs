//! The findings of one file, in the format that was asked for.

use std::io::Write;

use super::{Format, github};
use crate::cli::json::{self, FindingLine};
use crate::cli::snippet::Snippets;
use crate::finding::{Finding, Severity};
use crate::ide::MazeAnalysis;
use crate::text::{Locator, Unit};

pub struct Report<'a> {
    format: Format,
    name: &'a str,
    text: &'a str,
    snippets: Snippets<'a>,
    locator: Locator<'a>,
    pub printed: Printed,
}

#[derive(Default)]
pub struct Printed {
    pub output: Vec<u8>,
    pub errors: usize,
    pub warnings: usize,
}

impl<'a> Report<'a> {
    pub fn new(format: Format, name: &'a str, text: &'a str, has_colour: bool) -> Self {
        let (snippets, locator) =
            (Snippets::new(name, text, has_colour), Locator::new(text, Unit::Char));
        Self { format, name, text, snippets, locator, printed: Printed::default() }
    }

    /// Adds findings to the report. `maze` is the maze that they are about, if there is one.
    pub fn add(&mut self, findings: &[Finding], maze: Option<&MazeAnalysis>) {
        let count = |severity: Severity| {
            findings.iter().filter(|finding| finding.severity == severity).count()
        };
        self.printed.errors += count(Severity::Error);
        self.printed.warnings += count(Severity::Warning);
        let output = &mut self.printed.output;
        if self.format == Format::Text {
            let choices = maze.map_or(String::new(), |maze| self.snippets.choices(maze));
            return output.extend((self.snippets.all(findings) + &choices).into_bytes());
        }
        let mut lines = FindingLine::all(self.name, &mut self.locator, findings);
        if let Some(maze) = maze {
            FindingLine::add_choices(&mut lines, self.text, maze);
        }
        for line in lines {
            // Writing to memory cannot fail.
            let _ = match self.format {
                Format::Github => writeln!(output, "{}", github::annotation(&line)),
                _ => json::write_line(output, &line),
            };
        }
    }
}
