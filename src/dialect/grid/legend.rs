//! Infers what each symbol of a grid means. A flag switches off the guess that it replaces.

use std::collections::BTreeMap;

use crate::dialect::Options;
use crate::dialect::drawn::Palette;
use crate::dialect::drawn::ends::how_to_say;
use crate::dialect::split::{Block, Family, Spacing};
use crate::dialect::symbols::{GOAL_MARKERS, NO_BREAK_SPACE, START_MARKERS, is_space, wall_kind};
use crate::finding::{Code, Finding, Findings};
use crate::grid::tile;
use crate::text::describe_char;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Wall,
    Floor,
    Path,
    Start,
    Goal,
    /// A marker that a flag has put out of use.
    Idle,
    Unknown,
}

impl Role {
    pub fn tile(self) -> u8 {
        match self {
            Self::Wall => tile::WALL,
            Self::Floor => tile::OPEN,
            Self::Path => tile::DRAWN,
            Self::Start | Self::Goal | Self::Idle | Self::Unknown => tile::KEPT,
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Legend {
    ascii: [Role; 128],
    others: BTreeMap<char, Role>,
    pub palette: Palette,
    /// The start and goal markers that suit this maze.
    pub markers: [char; 2],
}

/// How often each symbol occurs.
type Counts = BTreeMap<char, usize>;

impl Legend {
    pub fn role(&self, symbol: char) -> Role {
        *self
            .ascii
            .get(symbol as usize)
            .or_else(|| self.others.get(&symbol))
            .unwrap_or(&Role::Unknown)
    }

    pub fn infer(block: &Block, options: &Options, findings: &mut Findings) -> Self {
        let counts = count_symbols(block);
        let among_bits = block.family == Family::Bits;
        let mut legend = Self {
            ascii: [Role::Unknown; 128],
            others: BTreeMap::new(),
            palette: Palette { wall: '#', floor: ' ', path: '+' },
            markers: ['S', 'E'],
        };
        legend.assign(options.start_symbol(), Role::Start);
        legend.assign(options.goal_symbol(), Role::Goal);
        legend.assign(options.floor.iter().flat_map(|symbols| symbols.chars()), Role::Floor);
        match &options.wall {
            Some(symbols) => legend.assign(symbols.chars(), Role::Wall),
            None => legend.infer_walls(block, &counts, findings),
        }
        let is_free = |symbol: &char| legend.role(*symbol) == Role::Unknown;
        legend.palette.path = ['+', '*', 'o', '~', '@'].into_iter().find(is_free).unwrap_or('•');
        legend.assign([legend.palette.path], Role::Path);
        legend.assign(['P', 'p'].into_iter().filter(|_| among_bits), Role::Path);
        legend.infer_markers(&counts, options);
        legend.assign([' ', NO_BREAK_SPACE], Role::Floor);
        if options.floor.is_none() {
            legend.assign(['.', '_', '0'], Role::Floor);
            legend.assign((legend.role('0') == Role::Wall).then_some('1'), Role::Floor);
        }

        let first_of =
            |symbols: &Option<String>| symbols.as_ref().and_then(|symbols| symbols.chars().next());
        let usual_floor = match (among_bits, block.spacing) {
            (true, _) if legend.role('0') == Role::Wall => '1',
            (true, _) => '0',
            (false, Spacing::Separated) => '.',
            (false, _) => ' ',
        };
        let usual_wall = if among_bits { '1' } else { '#' };
        legend.palette.wall =
            legend.commonest(&counts, Role::Wall).or(first_of(&options.wall)).unwrap_or(usual_wall);
        legend.palette.floor = legend
            .commonest(&counts, Role::Floor)
            .or(first_of(&options.floor))
            .unwrap_or(usual_floor);
        legend
    }

    /// The first role that a symbol is given stays.
    fn assign(&mut self, symbols: impl IntoIterator<Item = char>, role: Role) {
        for symbol in symbols {
            let held = match self.ascii.get_mut(symbol as usize) {
                Some(held) => held,
                None => self.others.entry(symbol).or_insert(Role::Unknown),
            };
            if *held == Role::Unknown {
                *held = role;
            }
        }
    }

    fn commonest(&self, counts: &Counts, role: Role) -> Option<char> {
        let with_role = counts.iter().filter(|(symbol, _)| self.role(**symbol) == role);
        with_role.max_by_key(|(_, count)| **count).map(|(symbol, _)| *symbol)
    }

    fn infer_walls(&mut self, block: &Block, counts: &Counts, findings: &mut Findings) {
        if block.family == Family::Bits {
            return self
                .assign([if self.role('1') == Role::Unknown { '1' } else { '0' }], Role::Wall);
        }
        let kind_of = |symbol: char| match symbol {
            '+' | '-' | '|' if block.family == Family::Bars => Some('-'),
            _ => wall_kind(symbol),
        };
        let mut kinds = Counts::new();
        for (&symbol, count) in
            counts.iter().filter(|(symbol, _)| self.role(**symbol) == Role::Unknown)
        {
            if let Some(kind) = kind_of(symbol) {
                *kinds.entry(kind).or_default() += count;
            }
        }
        let mut kinds: Vec<(char, usize)> = kinds.into_iter().collect();
        kinds.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let most = kinds.first().map_or(0, |&(_, count)| count);
        kinds.retain(|&(_, count)| count == most || 2 * count >= most.max(5));
        if let [(first, _), (second, _), ..] = kinds[..] {
            let (first, second) = (describe_char(first), describe_char(second));
            let message = format!(
                "both {first} and {second} could be the wall; {}",
                how_to_say("wall", "SYMBOLS")
            );
            findings.push(Finding::error(Code::AmbiguousReading, block.rows[0], message));
        }
        // In doubt all are walls, so that the doubt is the only finding.
        for (wall, _) in kinds {
            self.assign(
                counts.keys().copied().filter(|&symbol| kind_of(symbol) == Some(wall)),
                Role::Wall,
            );
        }
    }

    fn infer_markers(&mut self, counts: &Counts, options: &Options) {
        let (starts, mut goals) =
            (self.present(counts, START_MARKERS), self.present(counts, GOAL_MARKERS));
        if options.floor.is_none()
            && self.role('.') == Role::Unknown
            && self.has_pellets(counts, &starts, &goals)
        {
            goals = vec!['.'];
        }
        if starts.first().is_some_and(|start| start.eq_ignore_ascii_case(&'A')) {
            self.markers[1] = 'B';
        }
        for (symbols, given, role) in
            [(starts, options.start, Role::Start), (goals, options.goal, Role::Goal)]
        {
            match given {
                None => self.assign(symbols, role),
                Some(end) if end.place().is_some() => self.assign(symbols, Role::Idle),
                Some(_) => {}
            }
        }
    }

    /// Lower-case letters are markers only where no capital is: beside one they are keys or items.
    fn present(&self, counts: &Counts, markers: [char; 4]) -> Vec<char> {
        let find = |markers: [char; 4]| -> Vec<char> {
            let is_unclaimed =
                |symbol: &char| counts.contains_key(symbol) && self.role(*symbol) == Role::Unknown;
            markers.into_iter().filter(is_unclaimed).collect()
        };
        let capitals = find(markers);
        if capitals.is_empty() {
            find(markers.map(|marker| marker.to_ascii_lowercase()))
        } else {
            capitals
        }
    }

    /// In a Pacman layout the dots are the goals, and `G` is a ghost.
    fn has_pellets(&self, counts: &Counts, starts: &[char], goals: &[char]) -> bool {
        let dots = counts.get(&'.').copied().unwrap_or(0);
        let spaces: usize =
            counts.iter().filter(|(symbol, _)| is_space(**symbol)).map(|(_, count)| count).sum();
        let is_layout = self.role('%') == Role::Wall;
        let has_pacman = starts.iter().any(|start| start.eq_ignore_ascii_case(&'P'));
        dots > 0
            && match goals {
                [] => (is_layout && (has_pacman || spaces > dots)) || (has_pacman && spaces > dots),
                ['G' | 'g'] => is_layout && has_pacman && spaces > 0,
                _ => false,
            }
    }
}

/// Blanks after a row's last symbol are padding more often than floor, so they do not count.
fn count_symbols(block: &Block) -> Counts {
    let (mut ascii, mut counts) = ([0; 128], Counts::new());
    for &row in &block.rows {
        for (symbol, count) in block.spacing.tally(row.of(block.text).trim_end()) {
            *ascii.get_mut(symbol as usize).unwrap_or_else(|| counts.entry(symbol).or_default()) +=
                count;
        }
    }
    counts.extend(('\0'..).zip(ascii).filter(|&(_, count)| count > 0));
    counts
}
