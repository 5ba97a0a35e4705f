//! A lasting key opens all its doors. A spent key opens one cell of one, which then stays open.

use super::Holdings;
use crate::model::Site;
use crate::solve::level::board::{Board, Move};

/// A key in hand opens the door that is entered, but none that a diagonal move only passes.
pub fn may_pass(board: &Board, holdings: &Holdings, from: Site, attempt: Move) -> bool {
    if attempt.needs & !holdings.open == 0 {
        return true;
    }
    let is_passed_locked = |&site: &Site| site != attempt.to && is_locked(board, holdings, site);
    (!is_locked(board, holdings, attempt.to) || key_for(board, holdings, attempt.to).is_some())
        && !board.corners_between(from, attempt.to).iter().any(is_passed_locked)
}

/// `None` where the cell holds no new key, and no door to spend one on.
pub fn on_entering(board: &Board, holdings: &Holdings, site: Site) -> Option<Holdings> {
    let square = board.square(site);
    if is_locked(board, holdings, site) {
        let mut after = holdings.clone();
        after.spent_keys.remove(key_for(board, holdings, site)?);
        after.mark_as_used(site);
        return Some(after);
    }
    match square.spent_key {
        Some(symbol) if !holdings.has_used(site) => {
            let mut after = holdings.clone();
            after.spent_keys.push((symbol, square.opens));
            after.spent_keys.sort_unstable();
            after.mark_as_used(site);
            Some(after)
        }
        None if square.opens & !holdings.open != 0 => {
            Some(Holdings { open: holdings.open | square.opens, ..holdings.clone() })
        }
        _ => None,
    }
}

fn is_locked(board: &Board, holdings: &Holdings, site: Site) -> bool {
    board.square(site).lock & !holdings.open != 0 && !holdings.has_used(site)
}

/// Of several kinds that fit, the first in the order of their symbols.
fn key_for(board: &Board, holdings: &Holdings, door: Site) -> Option<usize> {
    holdings.spent_keys.iter().position(|&(_, fits)| fits & board.square(door).lock != 0)
}
