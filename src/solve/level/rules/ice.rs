//! Whoever steps on ice slides on, until the next cell is blocked or they are off the ice.

use super::{Holdings, Misstep, Step, keys};
use crate::solve::level::board::Board;

pub fn slide(board: &Board, holdings: &Holdings, mut step: Step) -> Result<Step, Misstep> {
    let mut before = step.from;
    while board.square(step.last).is_ice && !holdings.has_won_at(board, step.last) {
        let onward = board.onward(before, step.last);
        let Some(onward) =
            onward.filter(|&onward| keys::may_pass(board, holdings, step.last, onward))
        else {
            break;
        };
        // Floor that a route must keep off stops no slide.
        if board.square(onward.to).cost == 0 {
            return Err(Misstep::Slides);
        }
        before = step.last;
        step = Step { last: onward.to, length: step.length + onward.length, ..step };
    }
    Ok(step)
}
