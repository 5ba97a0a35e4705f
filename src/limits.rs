//! The sizes past which input is refused as `too-large`, before its memory is taken.

/// Bytes in one file or one protocol message. Text offsets fit in 32 bits because of this.
pub const BYTES: usize = 256 << 20;
/// Site indexes fit in 32 bits because of this.
pub const CELLS_IN_MAZE: u64 = 200_000_000;
pub const CELLS_IN_FILE: u64 = 1_000_000_000;
pub const MAZES_IN_PDF: usize = 10_000;
/// A page could not show the cells of one such maze.
pub const SITES_IN_PDF: u64 = 20_000_000;
/// A picture that is read takes up to a dozen bytes for each pixel.
pub const PIXELS_TO_READ: u64 = 100_000_000;
