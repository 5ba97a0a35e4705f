//! Rules that apply to all the answers of one program together.

use super::{Mark, Outcome};
use crate::verify::{Convention, Mistake, Verdict};

/// A program has one way to count its cells: the one under which most of its answers are correct. An answer
/// that is correct only under another is wrong.
pub fn hold_to_one_convention(marks: &mut [Mark]) {
    let support = |&convention: &Convention| {
        marks
            .iter()
            .filter(|mark| mark.is_correct() && mark.conventions.contains(convention))
            .count()
    };
    let Some(usual) = Convention::ALL.into_iter().rev().max_by_key(support) else { return };
    for mark in
        marks.iter_mut().filter(|mark| mark.is_correct() && !mark.conventions.contains(usual))
    {
        let own = mark
            .conventions
            .iter()
            .next()
            .map_or("in no one way".to_owned(), |own| format!("only as {own}"));
        let message = format!("the path is legal {own}, and the program's other paths are {usual}");
        *mark = Mark::new(Outcome::Judged(Verdict::Wrong(Mistake::Gap)), message);
    }
}
