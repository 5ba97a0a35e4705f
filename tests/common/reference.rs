//! Plain solvers that share no code with the product.

use pathfinding::prelude::{astar_bag, dijkstra};

use super::mazes::Problem;

pub type Spot = (usize, usize);

const MOVES: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

#[derive(Clone, Debug)]
pub struct Field {
    pub open: Vec<Vec<bool>>,
    pub starts: Vec<Spot>,
    pub goals: Vec<Spot>,
    /// 2 where walls are thin, and posts and walls are cells of `open` too.
    pub pitch: usize,
    /// Otherwise it is a matrix, whose whole right column can be an exit.
    pub is_walled: bool,
}

fn step<T>(grid: &[Vec<T>], (row, column): Spot, (down, right): (isize, isize)) -> Option<Spot> {
    let next = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
    grid.get(next.0)?.get(next.1).map(|_| next)
}

impl Field {
    fn around(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        MOVES.into_iter().filter_map(move |by| step(&self.open, spot, by))
    }

    /// The steps of a shortest path, and whether it is the only one.
    pub fn shortest(&self) -> Option<(usize, bool)> {
        let successors = |&spot: &Spot| {
            self.around(spot).filter(|&(row, column)| self.open[row][column]).map(|next| (next, 1))
        };
        let (paths, moves) =
            astar_bag(&self.starts[0], successors, |_| 0, |spot| self.goals.contains(spot))?;
        Some((moves / self.pitch, paths.take(2).count() == 1))
    }

    /// Whether `path`, in rows and columns from 1, is a walk from the start to a goal.
    pub fn is_route(&self, path: &[Spot]) -> bool {
        let spots: Vec<Spot> = path
            .iter()
            .map(|&(row, column)| (row * self.pitch - 1, column * self.pitch - 1))
            .collect();
        let is_move = |&[a, b]: &[Spot; 2]| {
            let is_open = |(row, column): Spot| self.open[row][column];
            a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == self.pitch
                && is_open(b)
                && (self.pitch == 1 || is_open(((a.0 + b.0) / 2, (a.1 + b.1) / 2)))
        };
        self.starts.contains(&spots[0])
            && self.goals.contains(spots.last().unwrap())
            && spots.windows(2).all(|pair| is_move(&[pair[0], pair[1]]))
    }

    pub fn fewest_walls(&self) -> Option<usize> {
        let (last, right) = (self.open.len() - 1, self.open[0].len() - 1);
        let may_open = |(row, column): Spot| {
            !self.is_walled
                || (row % last != 0
                    && column % right != 0
                    && (self.pitch == 1 || (row + column) % 2 == 1))
        };
        let cost = |next: Spot| {
            if self.open[next.0][next.1] {
                Some((next, 0))
            } else {
                may_open(next).then_some((next, 1))
            }
        };
        let is_goal =
            |spot: &Spot| self.goals.contains(spot) || (!self.is_walled && spot.1 == right);
        dijkstra(&self.starts[0], |&spot| self.around(spot).filter_map(cost), is_goal)
            .map(|(_, walls)| walls)
    }
}

impl Problem {
    pub fn parse(text: &str) -> Self {
        let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let mut values = vec![vec![0; numbers[1] as usize]; numbers[0] as usize];
        for cell in numbers[5..].chunks(3) {
            values[cell[0] as usize - 1][cell[1] as usize - 1] = cell[2];
        }
        Self { values, target: ((numbers[2] - 1) as usize, (numbers[3] - 1) as usize) }
    }

    /// Each white cell that one move reaches, with the wall that the move goes through.
    fn moves(&self, spot: Spot) -> impl Iterator<Item = (Spot, Option<Spot>)> {
        let value = |(row, column): Spot| self.values[row][column];
        MOVES.into_iter().filter_map(move |by| match step(&self.values, spot, by)? {
            next if value(next) == 0 => Some((next, None)),
            wall => step(&self.values, wall, by)
                .filter(|&behind| value(wall) > 0 && value(behind) == 0)
                .map(|behind| (behind, Some(wall))),
        })
    }

    pub fn cheapest(&self) -> Option<u64> {
        let cost =
            |wall: Option<Spot>| wall.map_or(0, |(row, column)| self.values[row][column] as u64);
        dijkstra(
            &(0, 0),
            |&spot| self.moves(spot).map(|(next, wall)| (next, cost(wall))),
            |&spot| spot == self.target,
        )
        .map(|(_, cost)| cost)
    }

    /// Whether crossing just these walls, each a row, a column and a cost, in order leads to the target.
    pub fn is_route(&self, walls: &[[i64; 3]]) -> bool {
        let spots: Vec<Spot> =
            walls.iter().map(|wall| (wall[0] as usize - 1, wall[1] as usize - 1)).collect();
        let successors = |&(spot, crossed): &(Spot, usize)| {
            let allowed = self
                .moves(spot)
                .filter(|(_, wall)| wall.is_none() || wall.as_ref() == spots.get(crossed));
            allowed
                .map(|(next, wall)| (next, crossed + usize::from(wall.is_some())))
                .collect::<Vec<_>>()
        };
        spots.iter().zip(walls).all(|(&(row, column), wall)| self.values[row][column] == wall[2])
            && pathfinding::prelude::bfs(&((0, 0), 0), successors, |&state| {
                state == (self.target, walls.len())
            })
            .is_some()
    }
}
