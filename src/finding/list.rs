//! Collects one maze's findings. Readers and lints give each its usual severity, and the user's own
//! severities are applied last, so that they can never change how a text is read.

use std::collections::BTreeMap;

use super::{Code, Finding, Severities, Severity};

/// How many findings of one code a maze lists.
pub const MOST_OF_A_CODE: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// In the order in which they were found.
    listed: Vec<Finding>,
    /// How many were found, listed or not.
    counts: BTreeMap<(Code, Severity), usize>,
}

impl Findings {
    pub fn push(&mut self, finding: Finding) {
        self.push_with(finding.code, finding.severity, || finding);
    }

    /// Adds a finding that is made only if its code is still below the cap. It is for faults that
    /// can occur millions of times.
    pub fn push_with(&mut self, code: Code, severity: Severity, make: impl FnOnce() -> Finding) {
        let count = self.counts.entry((code, severity)).or_default();
        *count += 1;
        if *count <= MOST_OF_A_CODE {
            self.listed.push(make());
        }
    }

    pub fn retain(&mut self, is_kept: impl Fn(Code) -> bool) {
        self.listed.retain(|finding| is_kept(finding.code));
        self.counts.retain(|&(code, _), _| is_kept(code));
    }

    /// Whether the maze is invalid under these severities: some error means that it may have been
    /// misread. No answer or edit may rest on an invalid maze.
    pub fn invalidate(&self, severities: &Severities) -> bool {
        self.listed.iter().any(|finding| finding.invalidates(severities))
    }

    /// Whether the maze is invalid under the default severities.
    pub fn doubt_the_reading(&self) -> bool {
        self.first_doubt().is_some()
    }

    /// The first error that makes the maze invalid under the default severities.
    pub fn first_doubt(&self) -> Option<&Finding> {
        self.listed.iter().find(|finding| finding.invalidates(&Severities::new()))
    }

    pub fn count(&self, code: Code) -> usize {
        self.counts
            .iter()
            .filter(|((counted, _), _)| *counted == code)
            .map(|(_, count)| count)
            .sum()
    }

    pub fn has(&self, code: Code) -> bool {
        self.count(code) > 0
    }

    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    /// The final list for a user with these severities, in the order of the text.
    pub fn settle(mut self, severities: &Severities) -> Vec<Finding> {
        let mut list = Vec::new();
        let mut is_invalid = false;
        for mut finding in std::mem::take(&mut self.listed) {
            let is_hidden = is_invalid && finding.needs_sound_text;
            is_invalid |= finding.invalidates(severities);
            if !is_hidden && let Some(severity) = finding.severity_under(severities) {
                finding.severity = severity;
                list.push(finding);
            }
        }
        // Until a question is settled, nothing that depends on the reading is known.
        if list.iter().any(|finding| finding.code == Code::AmbiguousReading) {
            list.retain(|finding| {
                matches!(finding.code, Code::AmbiguousReading | Code::BlankRow | Code::BadConfig)
            });
        }
        // Errors come first, so that the reason why a maze is invalid is seen after a hundred warnings too.
        list.sort_by_key(|finding| {
            (finding.code, std::cmp::Reverse(finding.severity), finding.span)
        });
        let mut capped = Vec::new();
        for of_one_code in list.chunk_by_mut(|a, b| a.code == b.code) {
            let found = self.count(of_one_code[0].code);
            if found > MOST_OF_A_CODE && of_one_code.len() >= MOST_OF_A_CODE {
                let shown = &mut of_one_code[..MOST_OF_A_CODE];
                shown.sort_by_key(|finding| finding.span);
                shown[MOST_OF_A_CODE - 1].message +=
                    &format!(" ({} more like this)", found - MOST_OF_A_CODE);
            }
            capped.extend(of_one_code.iter().take(MOST_OF_A_CODE).cloned());
        }
        capped.sort_by_key(|finding| (finding.span, finding.code));
        capped
    }
}
