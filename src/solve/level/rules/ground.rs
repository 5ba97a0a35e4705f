//! What the ground of a cell does to a move: it may bar some ways out, or carry the player on.

use super::{Holdings, Misstep, Step, keys};
use crate::model::{Direction, Site};
use crate::solve::level::board::Board;

/// Fails where the ground of `from` may not be left towards `to`.
pub fn leave(board: &Board, from: Site, to: Site) -> Result<(), Misstep> {
    let Some(ground) = board.square(from).ground else { return Ok(()) };
    let neighbours = board.maze.grid.shape.neighbours(from);
    let heading = Direction::ALL.into_iter().find(|&heading| neighbours[heading as usize] == to);
    let rule = ground.rule();
    if (rule.may_leave)(ground.direction, heading) {
        Ok(())
    } else {
        Err(Misstep::WrongWay(rule.noun))
    }
}

/// Carries a step on over slippery ground, until the next cell is blocked or the ground ends.
pub fn slide(board: &Board, holdings: &Holdings, mut step: Step) -> Result<Step, Misstep> {
    let mut before = step.from;
    while board.square(step.last).is_slippery() && !holdings.has_won_at(board, step.last) {
        let Some(onward) = board.onward(before, step.last) else { break };
        if leave(board, step.last, onward.to).is_err()
            || !keys::may_pass(board, holdings, step.last, onward)
        {
            break;
        }
        // Floor that a route must keep off stops no slide.
        if board.square(onward.to).cost == 0 {
            return Err(Misstep::Slides);
        }
        before = step.last;
        step = Step { last: onward.to, length: step.length + onward.length, ..step };
    }
    Ok(step)
}
