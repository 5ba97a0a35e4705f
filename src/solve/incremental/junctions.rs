//! One sector as junctions and the corridors between them, with its dead ends left out.

use crate::model::{Maze, Site, tile};
use crate::solve::sectors::{DOWN, LEFT, RIGHT, Sector, UP, opposite};
use crate::solve::shortest::first_of;

/// In a site's byte, beside a bit for each way: it is an end or has a way out of the sector.
const FIXED: u8 = 0x10;
const WAYS: u8 = 0x0f;

/// Where one way from a junction leads.
#[derive(Clone, Copy)]
pub enum Link {
    None,
    /// One move out of the sector. The gates on the two sides of an edge pair up in their order.
    Gate(u16),
    /// Its sites, up to and with the junction that it leads to, begin at `first` in [`Junctions::sites`].
    Corridor {
        to: u16,
        moves: u16,
        first: u32,
    },
}

pub struct Junction {
    pub site: Site,
    pub is_goal: bool,
    pub links: [Link; 4],
}

#[derive(Default)]
pub struct Junctions {
    /// In reading order.
    pub list: Vec<Junction>,
    /// For each edge of the sector, the junctions that have a way out through it.
    pub gates: [Vec<u16>; 4],
    pub sites: Vec<Site>,
}

/// A byte for each site of a sector, in reading order, with its ways within the sector.
struct Ways {
    bytes: Vec<u8>,
    offsets: [isize; 4],
}

impl Junctions {
    pub fn of(sector: &Sector, maze: &Maze) -> Self {
        let (mut ways, width) = (Ways::of(sector, maze), sector.columns.len());
        ways.close_dead_ends();
        let is_junction = |byte: u8| byte & FIXED != 0 || byte.count_ones() > 2;
        let places =
            Vec::from_iter((0..ways.bytes.len()).filter(|&at| is_junction(ways.bytes[at])));
        let mut junctions = Self::default();
        for (number, &place) in places.iter().enumerate() {
            let site = sector
                .shape
                .site(sector.rows.start + place / width, sector.columns.start + place % width);
            let mut links = [Link::None; 4];
            for (way, next) in sector.shape.neighbours(site).into_iter().enumerate() {
                let leaves = match way {
                    UP => place < width,
                    LEFT => place % width == 0,
                    RIGHT => place % width == width - 1,
                    _ => place + width >= ways.bytes.len(),
                };
                if leaves && maze.grid.is_open(next) {
                    links[way] = Link::Gate(junctions.gates[way].len() as u16);
                    junctions.gates[way].push(number as u16);
                } else if ways.bytes[place] >> way & 1 != 0 {
                    let (first, mut at, mut entered, mut way_on) =
                        (junctions.sites.len(), place, site, way);
                    loop {
                        (at, entered) =
                            (ways.step(at, way_on), sector.shape.neighbours(entered)[way_on]);
                        junctions.sites.push(entered);
                        if is_junction(ways.bytes[at]) {
                            break;
                        }
                        way_on = first_of(ways.bytes[at] & !(1 << opposite(way_on)));
                    }
                    links[way] = Link::Corridor {
                        to: places.partition_point(|&other| other < at) as u16,
                        moves: (junctions.sites.len() - first) as u16,
                        first: first as u32,
                    };
                }
            }
            junctions.list.push(Junction { site, is_goal: maze.is_goal(site), links });
        }
        junctions.list.shrink_to_fit();
        junctions.sites.shrink_to_fit();
        junctions
    }
}

impl Ways {
    fn of(sector: &Sector, maze: &Maze) -> Self {
        let (tiles, width) = (maze.grid.padded_tiles(), sector.columns.len());
        let mut bytes = Vec::with_capacity(sector.rows.len() * width);
        for row in sector.rows.clone() {
            let (range, row_start) = (sector.row_range(row), bytes.len());
            let beside =
                |offset: i32| &tiles[range.start.wrapping_add_signed(offset as isize)..][..width];
            let (here, [up, left, right, down]) = (beside(0), sector.shape.offsets().map(beside));
            // An open tile has all four of these bits, and a wall none.
            bytes.extend(
                (0..width).map(|at| {
                    here[at] & (up[at] & 1 | left[at] & 2 | right[at] & 4 | down[at] & 8)
                }),
            );
            for ends in [&maze.starts, &maze.goals] {
                let from = ends.partition_point(|end| end.index() < range.start);
                for end in ends[from..].iter().take_while(|end| end.index() < range.end) {
                    bytes[row_start + end.index() - range.start] |= FIXED;
                }
            }
        }
        const { assert!(tile::OPEN & WAYS == WAYS && tile::WALL == 0) };
        let count = bytes.len();
        let edges = [
            (UP, (0..width).step_by(1)),
            (LEFT, (0..count).step_by(width)),
            (RIGHT, (width - 1..count).step_by(width)),
            (DOWN, (count - width..count).step_by(1)),
        ];
        for (way, places) in edges {
            for place in places {
                if bytes[place] >> way & 1 != 0 {
                    bytes[place] = bytes[place] & !(1 << way) | FIXED;
                }
            }
        }
        Self { bytes, offsets: [-(width as isize), -1, 1, width as isize] }
    }

    fn close_dead_ends(&mut self) {
        for mut at in 0..self.bytes.len() {
            while self.bytes[at].is_power_of_two() && self.bytes[at] != FIXED {
                let way = first_of(std::mem::take(&mut self.bytes[at]));
                at = self.step(at, way);
                self.bytes[at] &= !(1 << opposite(way));
            }
        }
    }

    fn step(&self, from: usize, way: usize) -> usize {
        from.wrapping_add_signed(self.offsets[way])
    }
}
