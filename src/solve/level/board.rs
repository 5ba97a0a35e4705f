//! A level as the searches see it: a byte for each site, and the moves between sites.

use std::collections::BTreeMap;

use crate::model::{Level, Maze, Place, Site, tile};

/// A bit for each symbol of door.
pub type Locks = u64;

/// The lengths of the two moves. Their ratio is √2 to twelve digits, and whole numbers let equally
/// long routes compare as equal on every machine.
pub const STRAIGHT: u64 = 470_832;
pub const DIAGONAL: u64 = 665_857;

const WALL: u8 = 0;
const FLOOR: u8 = 1;
/// Floor that the route may not enter, though a diagonal move may pass beside it.
const BARRED: u8 = 2;

/// What all the sites with one symbol do.
#[derive(Clone, Copy, Default)]
pub struct Square {
    /// What entering costs, or 0 where it cannot be entered.
    pub cost: u16,
    pub is_item: bool,
    pub is_portal: bool,
    /// The bit of a door.
    pub lock: Locks,
    /// The doors of a key. Those that the level does not hold are left out.
    pub opens: Locks,
}

#[derive(Clone, Copy)]
pub struct Move {
    pub to: Site,
    pub length: u64,
    /// The doors that must be open: the one that it enters, and those that it passes diagonally.
    pub needs: Locks,
}

pub struct Board<'a> {
    pub maze: &'a Maze,
    pub level: &'a Level,
    /// For each site, an index into `squares`.
    kinds: Vec<u8>,
    squares: Box<[Square; 256]>,
    /// The portals of each kind.
    portals: BTreeMap<u8, Vec<Site>>,
}

impl<'a> Board<'a> {
    pub fn new(maze: &'a Maze, level: &'a Level) -> Self {
        let plain = |&held: &u8| if held == tile::OPEN { FLOOR } else { WALL };
        let mut kinds = Vec::from_iter(maze.grid.padded_tiles().iter().map(plain));
        let (rules, mut portals) = (&level.rules, BTreeMap::<u8, Vec<Site>>::new());
        let mut kind_of_symbol = BTreeMap::new();
        for &(site, symbol) in &level.tiles {
            let unused = BARRED + 1 + kind_of_symbol.len() as u8;
            let kind = *kind_of_symbol.entry(symbol).or_insert(unused);
            kinds[site.index()] = kind;
            if rules.portals.contains(&symbol) {
                portals.entry(kind).or_default().push(site);
            }
        }

        let doors = Vec::from_iter(
            rules.door_symbols().into_iter().filter(|door| kind_of_symbol.contains_key(door)),
        );
        let lock_of = |symbol: char| doors.binary_search(&symbol).map_or(0, |bit| 1 << bit);
        let mut squares = Box::new([Square::default(); 256]);
        squares[usize::from(FLOOR)].cost = 1;
        for (&symbol, &kind) in &kind_of_symbol {
            squares[usize::from(kind)] = Square {
                cost: rules.costs.get(&symbol).copied().unwrap_or(1),
                is_item: rules.items.contains(&symbol),
                is_portal: rules.portals.contains(&symbol),
                lock: lock_of(symbol),
                opens: rules.doors_of(symbol).map(lock_of).fold(0, |all, lock| all | lock),
            };
        }
        Self { maze, level, kinds, squares, portals }
    }

    /// Keeps routes off the open sites that `is_barred` picks.
    pub fn bar(&mut self, is_barred: impl Fn(Site) -> bool) {
        for (index, kind) in self.kinds.iter_mut().enumerate() {
            if *kind != WALL && is_barred(Site::from_index(index)) {
                *kind = BARRED;
            }
        }
    }

    pub fn sites(&self) -> usize {
        self.kinds.len()
    }

    #[inline]
    pub fn square(&self, site: Site) -> &Square {
        &self.squares[usize::from(self.kinds[site.index()])]
    }

    pub fn has_portals(&self) -> bool {
        !self.portals.is_empty()
    }

    /// The length of the way if there were no walls, costs or portals.
    #[inline]
    pub fn length_in_the_open(&self, from: Site, to: Place) -> u64 {
        let from = self.maze.grid.shape.place(from);
        let (down, across) =
            (from.row.abs_diff(to.row) as u64, from.column.abs_diff(to.column) as u64);
        let saved =
            if self.level.has_diagonals { down.min(across) * (2 * STRAIGHT - DIAGONAL) } else { 0 };
        (down + across) * STRAIGHT - saved
    }

    /// No way to any of `goals` is shorter. Among very many goals, measuring would cost more than it saves.
    pub fn least_length(&self, from: Site, goals: &[Site]) -> u64 {
        const MOST_GOALS: usize = 64;
        if self.has_portals() || goals.len() > MOST_GOALS {
            return 0;
        }
        let lengths = goals
            .iter()
            .map(|&goal| self.length_in_the_open(from, self.maze.grid.shape.place(goal)));
        lengths.min().unwrap_or(0)
    }

    /// The moves to the neighbours of a site. A jump through a portal is not among them.
    #[inline]
    pub fn for_each_move(&self, from: Site, mut visit: impl FnMut(Move)) {
        let [up, left, right, down] = self.maze.grid.shape.offsets();
        let mut enter = |offset: i32, length: u64, beside: Locks| {
            let to = from.offset_by(offset);
            let square = self.square(to);
            if square.cost > 0 {
                visit(Move {
                    to,
                    length: length * u64::from(square.cost),
                    needs: square.lock | beside,
                });
            }
        };
        for offset in [up, left, right, down] {
            enter(offset, STRAIGHT, 0);
        }
        if !self.level.has_diagonals {
            return;
        }
        for (vertical, horizontal) in [(up, left), (up, right), (down, left), (down, right)] {
            let (one, other) = (from.offset_by(vertical), from.offset_by(horizontal));
            if self.kinds[one.index()] != WALL && self.kinds[other.index()] != WALL {
                enter(
                    vertical + horizontal,
                    DIAGONAL,
                    self.square(one).lock | self.square(other).lock,
                );
            }
        }
    }
}

/// The kinds of portal that a search has jumped through. The first jump of a kind reaches all its
/// portals, so a second could add nothing.
#[derive(Default)]
pub struct Jumps(Vec<u8>);

impl Jumps {
    /// Where a jump from this site leads, unless it is no portal or its kind has been used.
    #[inline]
    pub fn take<'b>(&mut self, board: &'b Board, from: Site) -> &'b [Site] {
        let kind = board.kinds[from.index()];
        if !board.square(from).is_portal || self.0.contains(&kind) {
            return &[];
        }
        self.0.push(kind);
        &board.portals[&kind]
    }
}
