//! `maze explain`: prints the manual's section on one finding.

use std::io::{self, Write};

use clap::Args;
use clap::builder::PossibleValuesParser;

use crate::finding::Code;

const FINDINGS: &str = include_str!("../../docs/findings.md");

/// Say what a finding's code means, with an example and its fix
#[derive(Args)]
pub struct Explain {
    /// The code in a finding's brackets, such as ragged-row
    #[arg(value_parser = PossibleValuesParser::new(Code::ALL.iter().map(|code| code.name())))]
    code: String,
}

impl Explain {
    pub fn run(self, out: &mut dyn Write) -> io::Result<()> {
        let mut sections = FINDINGS.split("\n## ");
        let section = sections.find(|section| section.lines().next() == Some(&self.code));
        writeln!(out, "{}", section.unwrap_or_default().trim_end())
    }
}
