//! `missing-key` and `lone-portal`: a tile whose partner the level lacks. Where that should stand is the
//! author's choice, so neither has a fix.

use std::collections::BTreeMap;

use super::Subject;
use crate::finding::{Code, Finding, Findings, Severity};
use crate::model::{Level, TileKind};

pub fn check(subject: &Subject, level: &Level, findings: &mut Findings) {
    let mut counts: BTreeMap<char, usize> = BTreeMap::new();
    for &(_, symbol) in &level.tiles {
        *counts.entry(symbol).or_default() += 1;
    }
    for (&symbol, &count) in &counts {
        let keys = Vec::from_iter(level.rules.keys_of(symbol));
        let (code, message) = match level.rules.kind_of(symbol) {
            Some(TileKind::Door) if !keys.iter().any(|key| counts.contains_key(key)) => (
                Code::MissingKey,
                format!(
                    "this door never opens; put its key {} in the level",
                    level.rules.describe(keys[0])
                ),
            ),
            Some(TileKind::Portal) if count == 1 => (
                Code::LonePortal,
                format!(
                    "this portal leads nowhere; put a second {} in the level",
                    level.rules.describe(symbol)
                ),
            ),
            _ => continue,
        };
        for site in level.sites_of(symbol) {
            findings.push_with(code, Severity::Warning, || {
                Finding::warning(code, subject.span(site), &message)
            });
        }
    }
}
