//! Ways to join all rooms with no loop. None of them recurses.

use super::dice::Dice;
use super::rooms::{Room, Rooms};
use crate::model::{Groups, tile};

/// The longest side for Wilson's algorithm. Its random walk along a side takes the square of that
/// length.
pub const LONGEST_WALKED_SIDE: usize = 40_001;

/// A way to carve the passages of a maze.
#[derive(Clone, Copy, Debug)]
pub struct Algorithm {
    pub name: &'static str,
    /// What its mazes are like.
    pub description: &'static str,
    /// Whether it can carve a shape. Those that work by whole rows or rectangles cannot.
    pub fits_any_shape: bool,
    carve: fn(&mut Rooms, &mut Dice, &mut Progress),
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
    pub const ALL: [Self; 9] = [
        Self::new("backtracker", "Long winding corridors, and a long path", backtracker),
        Self::new("prim", "Many short dead ends, and a direct path", prim),
        Self::new("kruskal", "An even mix of short passages", kruskal),
        Self::WILSON,
        Self::new("division", "Recursive division: long straight walls", division).for_rectangles(),
        Self::new("hunt-and-kill", "Winding corridors with few dead ends", hunt_and_kill),
        Self::new("sidewinder", "An open top row, and an easy way up to it", sidewinder)
            .for_rectangles(),
        Self::new("eller", "Made row by row, with many short passages", eller).for_rectangles(),
        Self::BLANK,
    ];
    pub const WILSON: Self =
        Self::new("wilson", "Unbiased: every possible maze is equally likely", wilson);
    pub const BLANK: Self = Self::new("blank", "An empty room to draw in", blank);

    const fn new(
        name: &'static str,
        description: &'static str,
        carve: fn(&mut Rooms, &mut Dice, &mut Progress),
    ) -> Self {
        Self { name, description, fits_any_shape: true, carve }
    }

    const fn for_rectangles(self) -> Self {
        Self { fits_any_shape: false, ..self }
    }

    pub(super) fn carve(self, rooms: &mut Rooms, dice: &mut Dice, listener: &mut dyn FnMut(f64)) {
        let total = rooms.all().count() - 1;
        (self.carve)(rooms, dice, &mut Progress { listener, done: 0, total });
    }
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::str::FromStr for Algorithm {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|algorithm| algorithm.name == name);
        found.ok_or_else(|| format!("{} is no algorithm", crate::text::quoted(name)))
    }
}

fn backtracker(rooms: &mut Rooms, dice: &mut Dice, progress: &mut Progress) {
    let mut stack = vec![rooms.random(dice)];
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
    let mut frontier = vec![rooms.random(dice)];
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
    for room in rooms.all() {
        rooms.carve(room);
        walls.extend(rooms.neighbours(room).filter(|&next| next > room).map(|next| (room, next)));
    }
    let mut groups = Groups::new(rooms.count());
    while !walls.is_empty() {
        let (a, b) = walls.swap_remove(dice.index(walls.len()));
        if groups.merge(a, b) {
            rooms.join(a, b);
            progress.advance();
        }
    }
}

/// Keeping only the last way out of each room erases the loops of a walk.
fn wilson(rooms: &mut Rooms, dice: &mut Dice, progress: &mut Progress) {
    let mut way_out: Vec<Room> = vec![0; rooms.count() as usize];
    rooms.carve(rooms.random(dice));
    for start in rooms.all() {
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

/// Cuts the area in two with one door between the halves, and those in turn, down to single rooms.
fn division(rooms: &mut Rooms, dice: &mut Dice, progress: &mut Progress) {
    let mut areas = vec![(0..rooms.rows, 0..rooms.columns)];
    while let Some((rows, columns)) = areas.pop() {
        let (height, width) = (rows.end - rows.start, columns.end - columns.start);
        if height == 1 && width == 1 {
            rooms.carve(rooms.at(rows.start, columns.start));
            continue;
        }
        if height > width || (height == width && dice.below(2) == 0) {
            let (cut, door) =
                (rows.start + 1 + dice.below(height - 1), columns.start + dice.below(width));
            rooms.join(rooms.at(cut - 1, door), rooms.at(cut, door));
            areas.extend([(rows.start..cut, columns.clone()), (cut..rows.end, columns)]);
        } else {
            let (cut, door) =
                (columns.start + 1 + dice.below(width - 1), rows.start + dice.below(height));
            rooms.join(rooms.at(door, cut - 1), rooms.at(door, cut));
            areas.extend([(rows.clone(), columns.start..cut), (rows, cut..columns.end)]);
        }
        progress.advance();
    }
}

/// The hunt goes in an order in which the room that it finds always has a carved one beside it.
fn hunt_and_kill(rooms: &mut Rooms, dice: &mut Dice, progress: &mut Progress) {
    for hunted in rooms.in_connected_order() {
        if rooms.is_carved(hunted) {
            continue;
        }
        if let Some(inside) =
            dice.choose(rooms.neighbours(hunted).filter(|&next| rooms.is_carved(next)))
        {
            rooms.join(hunted, inside);
            progress.advance();
        }
        rooms.carve(hunted);
        let mut room = hunted;
        while let Some(next) =
            dice.choose(rooms.neighbours(room).filter(|&next| !rooms.is_carved(next)))
        {
            rooms.carve(next);
            rooms.join(room, next);
            room = next;
            progress.advance();
        }
    }
}

/// Cuts each row into corridors, and gives each corridor one way up.
fn sidewinder(rooms: &mut Rooms, dice: &mut Dice, progress: &mut Progress) {
    let mut corridor_start = 0;
    for room in 0..rooms.count() {
        rooms.carve(room);
        let (is_in_top_row, ends_row) = (room < rooms.columns, (room + 1) % rooms.columns == 0);
        if !ends_row && (is_in_top_row || dice.below(2) == 0) {
            rooms.join(room, room + 1);
            progress.advance();
            continue;
        }
        if !is_in_top_row {
            let way_up = corridor_start + dice.below(room + 1 - corridor_start);
            rooms.join(way_up, way_up - rooms.columns);
            progress.advance();
        }
        corridor_start = room + 1;
    }
}

/// In each row, joins some neighbours that are not yet connected, and then gives each connected group
/// at least one way down. The last row joins all that is left.
fn eller(rooms: &mut Rooms, dice: &mut Dice, progress: &mut Progress) {
    let mut groups = Groups::new(rooms.count());
    for row in 0..rooms.rows {
        let (in_row, is_last) = (rooms.at(row, 0)..rooms.at(row + 1, 0), row + 1 == rooms.rows);
        in_row.clone().for_each(|room| rooms.carve(room));
        for room in in_row.start + 1..in_row.end {
            if groups.root(room - 1) != groups.root(room) && (is_last || dice.below(2) == 0) {
                groups.merge(room - 1, room);
                rooms.join(room - 1, room);
                progress.advance();
            }
        }
        if is_last {
            break;
        }
        let mut by_group = Vec::from_iter(in_row.map(|room| (groups.root(room), room)));
        by_group.sort_unstable();
        for members in by_group.chunk_by(|a, b| a.0 == b.0) {
            let certain = dice.index(members.len());
            for (index, &(group, room)) in members.iter().enumerate() {
                if index == certain || dice.below(3) == 0 {
                    groups.merge(group, room + rooms.columns);
                    rooms.join(room, room + rooms.columns);
                    progress.advance();
                }
            }
        }
    }
}

fn blank(rooms: &mut Rooms, _: &mut Dice, _: &mut Progress) {
    let shape = rooms.grid.shape;
    for row in 1..shape.rows - 1 {
        rooms.grid.row_mut(row)[1..shape.columns - 1].fill(tile::OPEN);
    }
    for room in 0..rooms.count() {
        if !rooms.is_inside(room) {
            rooms.wall_up(room);
        }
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
    for room in rooms.all() {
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
