//! The sizes past which input is refused as `too-large`, before its memory is taken.

/// Bytes in one file or one protocol message. Text offsets fit in 32 bits because of this.
pub const BYTES: usize = 256 << 20;
/// Cells in one maze. Site indexes fit in 32 bits because of this.
pub const CELLS_IN_MAZE: u64 = 200_000_000;
/// What the mazes of one text may take, in bytes. It leaves room within the 4 GiB that WebAssembly has.
pub const MEMORY: u64 = 3 << 30;
/// The cells that short rows may lack. More are allowed only where the rows hold an eighth as many.
pub const MISSING_CELLS: u64 = 16_000_000;
/// Sites in a maze to convert, at some tens of bytes each. A larger demolition problem is built
/// without its empty lines.
pub const SITES_TO_CONVERT: u64 = 1 << 25;
/// An editor keeps this many mazes of a file whole, each with its lens and its line in the outline.
pub const WHOLE_MAZES_IN_AN_EDITOR: usize = 10_000;
pub const MAZES_IN_PDF: u64 = 10_000;
/// Sites in all the mazes of a PDF. No page could show the cells of one maze of this size.
pub const SITES_IN_PDF: u64 = 20_000_000;
/// Pixels in a picture to read, at up to a dozen bytes each.
pub const PIXELS_TO_READ: u64 = 100_000_000;
