//! The sizes past which input is refused as `too-large`, before its memory is taken.

/// Bytes in one file or one protocol message. Text offsets fit in 32 bits because of this.
pub const BYTES: usize = 256 << 20;
/// Site indexes fit in 32 bits because of this.
pub const CELLS_IN_MAZE: u64 = 200_000_000;
/// What the mazes of one text may take, in bytes. It leaves room within the 4 GiB that WebAssembly has.
pub const MEMORY: u64 = 3 << 30;
/// Short rows may lack this many cells, or else no more than a few times those that the rows have.
pub const MISSING_CELLS: u64 = 16_000_000;
/// A conversion takes some tens of bytes for each site.
pub const SITES_TO_CONVERT: u64 = 1 << 25;
pub const MAZES_IN_PDF: u64 = 10_000;
/// A page could not show the cells of one such maze.
pub const SITES_IN_PDF: u64 = 20_000_000;
/// A picture that is read takes up to a dozen bytes for each pixel.
pub const PIXELS_TO_READ: u64 = 100_000_000;
