//! Follows someone else's list of walls through a demolition grid.

use std::collections::VecDeque;

use crate::model::{Grid, Maze, Site};

/// The index of the first wall that cannot be crossed from where the route stands, or the length of
/// the list if the target is out of reach after it.
pub fn first_illegal_wall(maze: &Maze, start: Site, target: Site, walls: &[Site]) -> Option<usize> {
    let grid = &maze.grid;
    let mut rooms = Rooms { grid, numbers: vec![0; grid.shape.padded_len()], count: 0 };
    // A wall may be crossed along either axis, so the route may stand in one of several rooms.
    let mut current = vec![rooms.of(start)];
    for (index, &wall) in walls.iter().enumerate() {
        let mut next = Vec::new();
        for (a, b) in maze.crossings(wall).into_iter().flatten() {
            let (a, b) = (rooms.of(a), rooms.of(b));
            next.extend(current.contains(&a).then_some(b));
            next.extend(current.contains(&b).then_some(a));
        }
        if next.is_empty() {
            return Some(index);
        }
        current = next;
    }
    (!current.contains(&rooms.of(target))).then_some(walls.len())
}

/// Numbers each connected white area when it is first asked for.
struct Rooms<'a> {
    grid: &'a Grid,
    numbers: Vec<u32>,
    count: u32,
}

impl Rooms<'_> {
    fn of(&mut self, white: Site) -> u32 {
        if self.numbers[white.index()] == 0 {
            self.count += 1;
            self.numbers[white.index()] = self.count;
            let mut pending = VecDeque::from([white]);
            while let Some(site) = pending.pop_front() {
                for next in self.grid.shape.neighbours(site) {
                    if self.numbers[next.index()] == 0 && self.grid.is_open(next) {
                        self.numbers[next.index()] = self.count;
                        pending.push_back(next);
                    }
                }
            }
        }
        self.numbers[white.index()]
    }
}
