//! Turns rows of text into a grid, each row by itself.

use super::{Legend, Palette, Role, ruled};
use crate::detect::Spacing;
use crate::model::{Grid, Overlay, Shape, Site, WallStyle, tile};
use crate::text::Span;
use crate::text::is_separator;

/// While a row is read, this tile stands for an open site with the path symbol.
const WITH_PATH: u8 = tile::OPEN | 0x40;
/// The same for one with any other symbol.
const WITH_SYMBOL: u8 = tile::OPEN | 0x80;

/// All that the reading of a row depends on, besides its text and its number.
#[derive(Clone, Debug, PartialEq)]
pub struct RowFormat {
    pub legend: Legend,
    pub spacing: Spacing,
    pub shape: Shape,
    pub style: WallStyle,
    /// The cells that a short row lacks are read as floor up to this column, and as wall beyond it.
    pub floor_up_to: usize,
    /// From this column on, blanks at the end of a row are padding and no floor, even if another
    /// row is longer.
    pub padding_from: usize,
}

/// The rows of a maze as sites, before anything is known of its ends.
#[derive(Clone, Debug)]
pub struct CellGrid {
    pub grid: Grid,
    pub overlay: Overlay,
    /// The rows that hold a marker, a tile or a stray character, in order. Others need no second look.
    pub rows_with_symbols: Vec<usize>,
}

impl CellGrid {
    pub fn read(text: &str, rows: &[Span], format: &RowFormat) -> Self {
        let grid = Grid::solid(format.shape.rows, format.shape.columns, format.style);
        let mut cell_grid =
            Self { grid, overlay: Overlay::default(), rows_with_symbols: Vec::new() };
        for (row, span) in rows.iter().enumerate() {
            cell_grid.read_blank_row(row, span.of(text), format);
        }
        cell_grid
    }

    /// Replaces one row, as if the cell grid had been read with this line in its place.
    pub fn replace_row(&mut self, row: usize, line: &str, format: &RowFormat) {
        self.grid.row_mut(row).fill(tile::WALL);
        for site in format.shape.row_sites(row) {
            self.overlay.path.remove(site);
            self.overlay.symbols.remove(site);
        }
        if let Ok(at) = self.rows_with_symbols.binary_search(&row) {
            self.rows_with_symbols.remove(at);
        }
        self.read_blank_row(row, line, format);
    }

    pub(in crate::dialect) fn has_symbols_in(&self, row: usize) -> bool {
        self.rows_with_symbols.binary_search(&row).is_ok()
    }

    fn read_blank_row(&mut self, row: usize, line: &str, format: &RowFormat) {
        let tiles = self.grid.row_mut(row);
        let has_symbols = match format.spacing {
            Spacing::Ruled(room_width)
                if ruled::read_bare_row(format, room_width, row, line, tiles) =>
            {
                false
            }
            Spacing::Ruled(_) => ruled::read_row(format, row, line, tiles),
            _ => format.read_symbols(line, tiles),
        };
        if has_symbols {
            let at = self.rows_with_symbols.partition_point(|&other| other < row);
            self.rows_with_symbols.insert(at, row);
        }
        let (first, mut column) = (format.shape.row_range(row).start, 0);
        while let Some(skipped) = memchr::memchr2(WITH_PATH, WITH_SYMBOL, &tiles[column..]) {
            column += skipped;
            let Overlay { path, symbols } = &mut self.overlay;
            let set = if tiles[column] == WITH_PATH { path } else { symbols };
            set.insert(Site::from_index(first + column));
            tiles[column] = tile::OPEN;
        }
    }
}

impl RowFormat {
    /// Reads a row with one symbol for each cell. Returns whether any is a marker, tile or stray.
    fn read_symbols(&self, line: &str, tiles: &mut [u8]) -> bool {
        let mut cells = tiles.len();
        if self.padding_from < cells {
            cells = self.spacing.width(line).filled.max(self.padding_from);
        }
        let tiles = &mut tiles[..cells];
        tiles[..self.floor_up_to].fill(tile::OPEN);
        let is_usual = match self.spacing {
            Spacing::Packed => read_palette_bytes(self.legend.palette, line.as_bytes(), tiles),
            Spacing::Separated => read_spaced_bytes(self.legend.palette, line.as_bytes(), tiles),
            _ => false,
        };
        if is_usual {
            return false;
        }
        tiles[..self.floor_up_to].fill(tile::OPEN);
        tiles[self.floor_up_to..].fill(tile::WALL);
        for (held, symbol) in tiles.iter_mut().zip(self.spacing.symbols(line)) {
            *held = tile_of(self.legend.role(symbol));
        }
        tiles.contains(&WITH_SYMBOL)
    }
}

pub(super) fn tile_of(role: Role) -> u8 {
    match role {
        Role::Wall => tile::WALL,
        Role::Floor => tile::OPEN,
        Role::Path => WITH_PATH,
        Role::Start | Role::Goal | Role::Tile | Role::Unknown => WITH_SYMBOL,
    }
}

/// Reads the usual row, which holds the palette's symbols alone, in a loop that the compiler
/// vectorises. Returns false for any other row.
fn read_palette_bytes(palette: Palette, line: &[u8], tiles: &mut [u8]) -> bool {
    let symbols = [palette.wall, palette.floor, palette.path];
    if !symbols.iter().all(char::is_ascii) {
        return false;
    }
    let [wall, floor, path] = symbols.map(|symbol| symbol as u8);
    let mut is_usual = true;
    for (held, &byte) in tiles.iter_mut().zip(line) {
        let if_open = if byte == path { WITH_PATH } else { tile::OPEN };
        *held = if byte == wall { tile::WALL } else { if_open };
        is_usual &= (byte == wall) | (byte == floor) | (byte == path);
    }
    is_usual
}

/// The same for a row that has one space or comma after each symbol but the last.
fn read_spaced_bytes(palette: Palette, line: &[u8], tiles: &mut [u8]) -> bool {
    let (pairs, last) = line.as_chunks::<2>();
    let is_spaced = pairs
        .iter()
        .fold(true, |is_spaced, &[_, after]| is_spaced & ((after == b' ') | (after == b',')));
    let has_no_separator =
        ![palette.wall, palette.floor, palette.path].into_iter().any(is_separator);
    let mut symbols = Vec::from_iter(pairs.iter().map(|&pair| u16::from_le_bytes(pair) as u8));
    symbols.extend(last);
    is_spaced && has_no_separator && read_palette_bytes(palette, &symbols, tiles)
}
