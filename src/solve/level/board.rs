//! A level as the searches see it: a byte for each site, and the moves between sites.

use std::collections::BTreeMap;

use crate::model::{Ground, Level, Maze, Place, Site, tile};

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
    /// Its symbol, where it is a key that is used up.
    pub spent_key: Option<char>,
    pub ground: Option<Ground>,
}

impl Square {
    /// Whether it does more than cost something or hold an item.
    pub fn has_a_rule(&self) -> bool {
        self.lock | self.opens != 0
            || self.spent_key.is_some()
            || self.ground.is_some()
            || self.is_portal
    }

    pub fn is_slippery(&self) -> bool {
        self.ground.is_some_and(|ground| ground.rule().is_slippery)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub to: Site,
    pub length: u64,
    /// The doors that must be open: the one that it enters, and those that it passes diagonally.
    pub needs: Locks,
}

pub struct Board<'a> {
    pub maze: &'a Maze,
    pub level: &'a Level,
    pub item_count: usize,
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
                spent_key: rules.spent_keys.get(&symbol).copied(),
                ground: rules.ground_of(symbol),
            };
        }
        Self { maze, level, item_count: level.items().count(), kinds, squares, portals }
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

    /// This level's share of a search's budget, of which the first levels of a file get the
    /// `whole`. A later level gets less, but never less than its size earns it.
    pub fn allowance(&self, whole: u64) -> u64 {
        const SITES_FOR_THE_WHOLE: u64 = 256 * 256;
        let by_size = whole * SITES_FOR_THE_WHOLE.min(self.sites() as u64) / SITES_FOR_THE_WHOLE;
        by_size.max(whole >> self.level.halvings)
    }

    #[inline]
    pub fn square(&self, site: Site) -> &Square {
        &self.squares[usize::from(self.kinds[site.index()])]
    }

    pub fn has_portals(&self) -> bool {
        !self.portals.is_empty()
    }

    /// All the portals with the symbol of this site, itself among them.
    pub fn portals_like(&self, site: Site) -> &[Site] {
        self.portals.get(&self.kinds[site.index()]).map_or(&[], Vec::as_slice)
    }

    /// The two sites that a diagonal move passes. For a straight one, they are its own two.
    pub fn corners_between(&self, from: Site, to: Site) -> [Site; 2] {
        let shape = self.maze.grid.shape;
        let across = shape.place(to).column as i32 - shape.place(from).column as i32;
        [from.offset_by(across), to.offset_by(-across)]
    }

    /// The move that goes on as the one from `before` to `from` went, unless a wall stops it. It may lead to a barred site.
    pub fn onward(&self, before: Site, from: Site) -> Option<Move> {
        let shift = from.index() as i32 - before.index() as i32;
        let corners = self.corners_between(before, from).map(|corner| corner.offset_by(shift));
        let to = from.offset_by(shift);
        if corners.iter().chain([&to]).any(|site| self.kinds[site.index()] == WALL) {
            return None;
        }
        let length = if corners.contains(&to) { STRAIGHT } else { DIAGONAL }
            * u64::from(self.square(to).cost);
        let needs = corners
            .iter()
            .fold(self.square(to).lock, |all, &corner| all | self.square(corner).lock);
        Some(Move { to, length, needs })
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

    /// A lower bound on the length from a site to any of `goals`. With very many goals it is just
    /// 0, since measuring would cost more than it saves.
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
