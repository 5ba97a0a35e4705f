//! What every quick fix promises.

use proptest::collection::vec;

use super::{analyse, edited, for_all, mazes};
use crate::finding::{Code, Finding, Severity};
use crate::ide::{Analysis, actions};
use crate::text::{Span, line_start};

/// These are about the ends and the route, which are looked at only once the cells are certain.
const FOUND_LAST: [Code; 4] =
    [Code::UnreachableExit, Code::NoEntrance, Code::NoExit, Code::AmbiguousReading];

/// The number of its line among those that are not blank, which no fix changes.
fn line_of(analysis: &Analysis, finding: &Finding) -> usize {
    let above = &analysis.text[..line_start(&analysis.text, finding.span.start())];
    above.lines().filter(|line| !line.trim().is_empty()).count()
}

#[test]
fn each_fix_removes_its_finding_and_adds_no_error_that_it_was_not_hiding() {
    for_all(
        3000,
        (mazes::drawn(), vec(mazes::typo("**  ++01P.-|q\t"), 0..3)),
        |(mut case, typos)| {
            for typo in typos {
                typo.apply(&mut case.rows);
            }
            let text = case.text();
            let (before, whole) = (analyse(&text), Span::new(0, text.len()));
            for (fixed, action) in actions::fixes(&before, whole, whole).into_iter().take(6) {
                let after = analyse(&edited(&text, action.id.edits(&before)));
                let context = format!(
                    "{} made\n{}of\n{text}and left {:#?}",
                    action.title,
                    after.text,
                    Vec::from_iter(after.findings().map(|found| &found.message))
                );
                let count = |analysis: &Analysis| {
                    analysis.findings().filter(|found| found.code == fixed.code).count()
                };
                assert!(count(&after) < count(&before), "{context}");

                // The one allowance: while a row or an end is in doubt, no search can say whether there is
                // a route. Fixing that may show that there is none, which is no new fault.
                let was_in_doubt = before.findings().any(|found| {
                    matches!(
                        found.code,
                        Code::RaggedRow
                            | Code::StrayCharacter
                            | Code::BadSize
                            | Code::NoEntrance
                            | Code::NoExit
                            | Code::AmbiguousReading
                    )
                });
                for error in after.findings().filter(|found| found.severity == Severity::Error) {
                    let is_old = before.findings().any(|old| {
                        old.code == error.code && line_of(&before, old) == line_of(&after, error)
                    });
                    assert!(
                        is_old || (was_in_doubt && FOUND_LAST.contains(&error.code)),
                        "{context}"
                    );
                }
            }
        },
    );
}
