//! Ways to join all rooms with no loop. None of them recurses.

use super::dice::Dice;
use super::rooms::{Room, Rooms};
use crate::grid::tile;

/// A random walk along a side takes the square of its length.
pub const LONGEST_WALKED_SIDE: usize = 40_001;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Algorithm {
    /// Long winding corridors, and a long path
    Backtracker,
    /// Many short dead ends, and a direct path
    Prim,
    /// An even mix of short passages
    Kruskal,
    /// Unbiased: every possible maze is equally likely
    Wilson,
    /// An empty room to draw in
    Blank,
}

/// Tells a listener, now and then, what share of some work is done.
struct Progress<'a> {
    listener: &'a mut dyn FnMut(f64),
    done: usize,
    total: usize,
}

impl Progress<'_> {
    fn advance(&mut self) {
        self.done += 1;
        if self.done.is_multiple_of(1 << 14) || self.done == self.total {
            crate::cancel::check();
            (self.listener)(self.done as f64 / self.total as f64);
        }
    }
}

impl Algorithm {
    pub(super) fn carve(self, rooms: &mut Rooms, dice: &mut Dice, listener: &mut dyn FnMut(f64)) {
        let progress = &mut Progress { listener, done: 0, total: rooms.count() as usize - 1 };
        match self {
            Self::Backtracker => backtracker(rooms, dice, progress),
            Self::Prim => prim(rooms, dice, progress),
            Self::Kruskal => kruskal(rooms, dice, progress),
            Self::Wilson => wilson(rooms, dice, progress),
            Self::Blank => blank(rooms),
        }
    }
}

fn backtracker(rooms: &mut Rooms, dice: &mut Dice, progress: &mut Progress) {
    let mut stack = vec![dice.below(rooms.count())];
    rooms.carve(stack[0]);
    while let Some(&room) = stack.last() {
        let Some(next) = dice.choose(rooms.neighbours(room).filter(|&next| !rooms.is_carved(next)))
        else {
            stack.pop();
            continue;
        };
        rooms.carve(next);
        rooms.join(room, next);
        stack.push(next);
        progress.advance();
    }
}

fn prim(rooms: &mut Rooms, dice: &mut Dice, progress: &mut Progress) {
    let mut frontier = vec![dice.below(rooms.count())];
    let mut is_seen = vec![false; rooms.count() as usize];
    is_seen[frontier[0] as usize] = true;
    while !frontier.is_empty() {
        let room = frontier.swap_remove(dice.index(frontier.len()));
        if let Some(inside) =
            dice.choose(rooms.neighbours(room).filter(|&next| rooms.is_carved(next)))
        {
            rooms.join(room, inside);
            progress.advance();
        }
        rooms.carve(room);
        frontier.extend(
            rooms
                .neighbours(room)
                .filter(|&next| !std::mem::replace(&mut is_seen[next as usize], true)),
        );
    }
}

fn kruskal(rooms: &mut Rooms, dice: &mut Dice, progress: &mut Progress) {
    let mut walls: Vec<(Room, Room)> = Vec::new();
    for room in 0..rooms.count() {
        rooms.carve(room);
        walls.extend(rooms.neighbours(room).filter(|&next| next > room).map(|next| (room, next)));
    }
    let mut parents: Vec<Room> = (0..rooms.count()).collect();
    while !walls.is_empty() {
        let (a, b) = walls.swap_remove(dice.index(walls.len()));
        let (root_a, root_b) = (root(&mut parents, a), root(&mut parents, b));
        if root_a != root_b {
            parents[root_a.max(root_b) as usize] = root_a.min(root_b);
            rooms.join(a, b);
            progress.advance();
        }
    }
}

fn root(parents: &mut [Room], mut room: Room) -> Room {
    while parents[room as usize] != room {
        parents[room as usize] = parents[parents[room as usize] as usize];
        room = parents[room as usize];
    }
    room
}

/// Keeping only the last way out of each room erases the loops of a walk.
fn wilson(rooms: &mut Rooms, dice: &mut Dice, progress: &mut Progress) {
    let mut way_out: Vec<Room> = vec![0; rooms.count() as usize];
    rooms.carve(dice.below(rooms.count()));
    for start in 0..rooms.count() {
        let mut room = start;
        while !rooms.is_carved(room) {
            way_out[room as usize] = dice.choose(rooms.neighbours(room)).unwrap_or(room);
            room = way_out[room as usize];
        }
        room = start;
        while !rooms.is_carved(room) {
            rooms.carve(room);
            rooms.join(room, way_out[room as usize]);
            room = way_out[room as usize];
            progress.advance();
        }
    }
}

fn blank(rooms: &mut Rooms) {
    let shape = rooms.grid.shape;
    for row in 1..shape.rows - 1 {
        rooms.grid.row_mut(row)[1..shape.columns - 1].fill(tile::OPEN);
    }
}

/// Gives this share of the dead ends a second way out.
pub(super) fn braid(rooms: &mut Rooms, share: f64, dice: &mut Dice) {
    const PARTS: u32 = 1000;
    let threshold = (share * f64::from(PARTS)).round() as u32;
    let is_odd = |length: usize| length % 2 == 1;
    if threshold == 0 || !is_odd(rooms.grid.shape.rows) || !is_odd(rooms.grid.shape.columns) {
        return;
    }
    for room in 0..rooms.count() {
        let is_dead_end =
            rooms.neighbours(room).filter(|&next| rooms.are_joined(room, next)).count() == 1;
        if is_dead_end
            && dice.below(PARTS) < threshold
            && let Some(next) =
                dice.choose(rooms.neighbours(room).filter(|&next| !rooms.are_joined(room, next)))
        {
            rooms.join(room, next);
        }
    }
}
