//! Collects one maze's findings, with the user's severities and the cap on each code.

use std::collections::BTreeMap;

use super::{Code, Finding, Severities, Severity};

/// How many findings of one code a maze lists.
pub const MOST_OF_A_CODE: usize = 100;

#[derive(Clone, Debug)]
pub struct Findings {
    severities: Severities,
    listed: Vec<Finding>,
    counts: BTreeMap<Code, usize>,
    refuses: bool,
}

impl Findings {
    pub fn new(severities: &Severities) -> Self {
        Self {
            severities: severities.clone(),
            listed: Vec::new(),
            counts: BTreeMap::new(),
            refuses: false,
        }
    }

    pub fn push(&mut self, finding: Finding) {
        self.push_with(finding.code, finding.severity, || finding);
    }

    /// For an error that leaves nothing to solve, whatever the user's severities.
    pub fn insist(&mut self, finding: Finding) {
        self.severities.remove(&finding.code);
        self.push(finding);
    }

    /// For faults that can come by the million: past the cap, `make` is not called.
    pub fn push_with(&mut self, code: Code, severity: Severity, make: impl FnOnce() -> Finding) {
        let Some(severity) = self.severities.get(&code).copied().unwrap_or(Some(severity)) else {
            return;
        };
        let refuses = severity == Severity::Error && code.doubts_reading();
        let count = self.counts.entry(code).or_default();
        *count += 1;
        if *count <= MOST_OF_A_CODE {
            self.listed.push(Finding { severity, ..make() });
        } else if refuses && !self.refuses {
            // The reason for a refusal must be seen, even after a hundred warnings of its code.
            self.listed.remove(self.last_of(code));
            self.listed.push(Finding { severity, ..make() });
        }
        self.refuses |= refuses;
    }

    /// Whether an error makes the maze as read a guess, on which no answer or edit may rest.
    pub fn refuses(&self) -> bool {
        self.refuses
    }

    pub fn count(&self, code: Code) -> usize {
        self.counts.get(&code).copied().unwrap_or(0)
    }

    pub fn has(&self, code: Code) -> bool {
        self.count(code) > 0
    }

    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    /// The findings in the order of the text.
    pub fn into_list(mut self) -> Vec<Finding> {
        self.listed.sort_by_key(|finding| (finding.span, finding.code));
        for (&code, count) in self.counts.iter().filter(|(_, count)| **count > MOST_OF_A_CODE) {
            let last = self.last_of(code);
            self.listed[last].message += &format!(" ({} more like this)", count - MOST_OF_A_CODE);
        }

        self.listed
    }

    fn last_of(&self, code: Code) -> usize {
        self.listed.iter().rposition(|finding| finding.code == code).unwrap_or_default()
    }
}
