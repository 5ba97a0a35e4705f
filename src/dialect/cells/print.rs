//! What `maze solve` prints of a maze in rows. It goes row by row, so a large answer is never held whole.

use std::io::{self, Write};

use super::CellLayout;
use crate::detect::Spacing;
use crate::dialect::{Answer, Editor};
use crate::finding::Paint;
use crate::model::{Site, tile};
use crate::text::{
    NO_BREAK_SPACE, Span, UNDECODED, WORD_SYMBOLS, apply_edits, counted, is_separator, printable,
};

impl CellLayout {
    pub(super) fn write_with_path(&self, answer: Answer, out: &mut dyn Write) -> io::Result<()> {
        let paint = self.paint_of_route(answer);
        let only_adds_ascii = !self.is_in_code
            && paint == Paint::Path
            && answer.overlay.path.is_empty()
            && self.palette.path.is_ascii_graphic();
        let mut line = Vec::new();
        for row in 0..self.rows.len() {
            match self.plain_bytes(answer.text, row) {
                Some((bytes, room_width)) if only_adds_ascii => {
                    line.clear();
                    line.extend_from_slice(bytes);
                    self.add_path(answer, row, room_width, &mut line);
                    line.push(b'\n');
                    out.write_all(&line)?;
                }
                _ => write_line(&self.row_with_path(answer, row, paint), out)?,
            }
        }
        Ok(())
    }

    /// The cells of a whole row of printable ASCII, and how many bytes every second one has. In such
    /// a row a cell's place follows from its column, so the path can go straight into the bytes.
    fn plain_bytes<'t>(&self, text: &'t str, row: usize) -> Option<(&'t [u8], usize)> {
        let room_width = match self.spacing {
            Spacing::Packed => 1,
            Spacing::Ruled(room_width) => room_width,
            _ => return None,
        };
        let length = self.shape.columns + self.shape.columns / 2 * (room_width - 1);
        let bytes = self.rows[row].of(text).as_bytes().get(..length)?;
        if is_printable_ascii(bytes) { Some((bytes, room_width)) } else { None }
    }

    fn add_path(&self, answer: Answer, row: usize, room_width: usize, line: &mut [u8]) {
        let (sites, to_middle) = (self.shape.row_range(row), room_width.div_ceil(2));
        for site in answer.route_set.within(sites.clone()) {
            if !answer.overlay.symbols.contains(site) {
                let column = site.index() - sites.start;
                line[column / 2 * (room_width + 1) + column % 2 * to_middle] =
                    self.palette.path as u8;
            }
        }
    }

    /// Any row, by way of the edits that would draw the path into it.
    fn row_with_path(&self, answer: Answer, row: usize, paint: Paint) -> String {
        let changes = Vec::from_iter(self.path_changes(answer, row..row + 1, paint));
        if self.is_in_code {
            return self.bare_row(answer.text, row, &changes);
        }
        let edits = self.paint(answer.text, &changes);
        let spans = edits.iter().map(|edit| edit.span);
        let span = spans.fold(self.cells_of_row(answer.text, row), Span::cover);
        let line = apply_edits(answer.text, span, edits);
        if self.has_undecoded_floor { line.replace(UNDECODED, " ") } else { line }
    }

    /// A row of a program after `changes`, without the quotes, commas and escapes.
    fn bare_row(&self, text: &str, row: usize, changes: &[(Site, Paint)]) -> String {
        let own = |(span, symbol): (Span, char)| {
            if self.spacing == Spacing::Words || symbol >= WORD_SYMBOLS {
                span.of(text).to_owned()
            } else {
                symbol.to_string()
            }
        };
        let mut cells = Vec::from_iter(self.symbols_of_row(text, row).map(own));
        for &(site, paint) in changes {
            let column = self.shape.place(site).column;
            cells.resize(cells.len().max(column + 1), self.palette.floor.to_string());
            cells[column] = self.glyphs(row, column, paint).collect();
            if cells[column].starts_with(|symbol| symbol >= WORD_SYMBOLS) {
                cells[column] = self.spelled(&cells[column]);
            }
        }
        cells.join(
            if matches!(
                self.spacing,
                Spacing::Separated | Spacing::Words | Spacing::Alternate | Spacing::Listed
            ) {
                " "
            } else {
                ""
            },
        )
    }

    /// The text of a row from its first cell to its last.
    fn cells_of_row(&self, text: &str, row: usize) -> Span {
        let whole = self.rows[row];
        if matches!(self.spacing, Spacing::Separated | Spacing::Words | Spacing::Quoted) {
            let content = whole.of(text);
            let is_padding = |symbol: char| is_separator(symbol) && !matches!(symbol, '\'' | '"');
            let start = whole.end() - content.trim_start_matches(is_padding).len();
            return Span::new(start, start + content.trim_matches(is_padding).len());
        }
        match self.symbols_of_row(text, row).nth(self.shape.columns.saturating_sub(1)) {
            Some((last, _)) => Span::new(whole.start(), last.end()),
            None => whole,
        }
    }

    /// The puzzle, the distance, and then the path.
    pub(super) fn write_worked_answer(
        &self,
        answer: Answer,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        self.write_spaced_cells(answer, self.palette.floor, out)?;
        let cells = answer.route.sites.len();
        let (steps, cells) = (counted(cells - 1, "step"), counted(cells, "cell"));
        writeln!(out, "\nShortest path distance: {steps} ({cells})")?;
        self.write_spaced_cells(answer, self.symbol(self.paint_of_route(answer)), out)
    }

    /// Writes the cells with a space between them, and `path` for those of the route.
    fn write_spaced_cells(
        &self,
        answer: Answer,
        path: char,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        // A row is built of a byte for each symbol. One that is not ASCII is put in afterwards.
        let symbols = [self.palette.wall, self.palette.floor, path];
        let stand_ins = [0, 1, 2]
            .map(|at| if symbols[at].is_ascii_graphic() { symbols[at] as u8 } else { at as u8 });
        let [wall, floor, path] = stand_ins;
        let mut cells = vec![[wall, b' ']; self.shape.columns];
        for row in 0..self.shape.rows {
            for (cell, &held) in cells.iter_mut().zip(answer.maze.grid.row(row)) {
                *cell = [if held == tile::OPEN { floor } else { wall }, b' '];
            }
            let sites = self.shape.row_range(row);
            for site in answer.route_set.within(sites.clone()) {
                cells[site.index() - sites.start][0] = path;
            }
            let Some((_, line)) = cells.as_flattened().split_last() else { continue };
            if is_printable_ascii(&stand_ins) {
                out.write_all(line)?;
                out.write_all(b"\n")?;
            } else {
                let symbol =
                    |&byte: &u8| symbols.get(usize::from(byte)).copied().unwrap_or(byte.into());
                write_line(&String::from_iter(line.iter().map(symbol)), out)?;
            }
        }
        Ok(())
    }
}

/// It looks at every byte, with no early exit, so that the compiler vectorises it.
fn is_printable_ascii(bytes: &[u8]) -> bool {
    bytes.iter().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~'))
}

/// Prints a row the same however the file was saved, and so that it cannot steer a terminal.
fn write_line(line: &str, out: &mut dyn Write) -> io::Result<()> {
    if is_printable_ascii(line.as_bytes()) {
        return writeln!(out, "{line}");
    }
    let line = line.replace(NO_BREAK_SPACE, " ");
    writeln!(out, "{}", line.split('\t').map(printable).collect::<Vec<_>>().join("\t"))
}
