//! A maze's answer as text: what `maze solve` prints, and what a `.sol` file holds.

use std::io::{self, Write};

use super::{DrawnReport, ListedReport, MazeReport, Report, Solved};
use crate::finding::Change;
use crate::grid::Cell;
use crate::text::{Span, apply_edits, counted, printable};

impl Report {
    /// The text with a shortest path in every maze that has one. A shortest path that is there stays.
    pub fn text_with_paths(&self) -> String {
        let to_draw = self.mazes.iter().filter(|maze| maze.draw_title().is_some());
        let edits = to_draw.flat_map(|maze| maze.edits(&self.text, &Change::DrawPath));
        apply_edits(&self.text, Span::new(0, self.text.len()), edits)
    }

    /// Whether the document lists problems, and none of them is refused.
    pub fn has_solution_file(&self) -> bool {
        !self.mazes.is_empty()
            && self.mazes.iter().all(|maze| maze.listed().is_some() && !maze.is_refused)
    }

    /// The content of the `.sol` file.
    pub fn solution_file(&self) -> Option<Vec<u8>> {
        let mut content = self.has_solution_file().then(Vec::new)?;
        for maze in &self.mazes {
            content.extend((!content.is_empty()).then_some(b'\n'));
            maze.write_answer(&self.text, &mut content).ok()?;
        }
        Some(content)
    }
}

impl MazeReport {
    pub fn has_answer(&self) -> bool {
        self.is_solved() || (!self.is_refused && self.dialect.spec().rules.no_route.is_some())
    }

    /// Writes row by row, so a large answer is never held whole.
    pub fn write_answer(&self, text: &str, out: &mut dyn Write) -> io::Result<()> {
        let rules = self.dialect.spec().rules;
        match &self.solved {
            _ if self.is_refused => Ok(()),
            _ if !self.is_solved() => {
                rules.no_route.map_or(Ok(()), |verdict| writeln!(out, "{verdict}"))
            }
            Solved::Drawn(drawn) if rules.worked_answer => drawn.write_worked(out),
            Solved::Drawn(drawn) => drawn.write_picture(text, out),
            Solved::Listed(listed) => listed.write_walls(out),
            Solved::Unread => Ok(()),
        }
    }
}

impl DrawnReport {
    /// The maze alone with its path, the same however the file was saved.
    fn write_picture(&self, text: &str, out: &mut dyn Write) -> io::Result<()> {
        let mut changes = self.path_changes().peekable();
        for row in 0..self.layout.rows.len() {
            let row_end = self.layout.shape.row_range(row).end;
            let in_row: Vec<_> =
                std::iter::from_fn(|| changes.next_if(|(cell, _)| cell.index() < row_end))
                    .collect();
            let edits = self.layout.paint(text, &in_row);
            let span = edits
                .iter()
                .map(|edit| edit.span)
                .fold(self.layout.cells_of_row(text, row), Span::cover);
            let line = apply_edits(text, span, edits);
            if line.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~')) {
                writeln!(out, "{line}")?;
            } else {
                let line = line.replace('\u{a0}', " ");
                writeln!(
                    out,
                    "{}",
                    line.split('\t').map(printable).collect::<Vec<_>>().join("\t")
                )?;
            }
        }
        Ok(())
    }

    fn write_worked(&self, out: &mut dyn Write) -> io::Result<()> {
        let cells = self.outcome.route_cells().len();
        self.write_spaced(out, |_| false)?;
        writeln!(
            out,
            "\nShortest path distance: {} ({})",
            counted(cells - 1, "step"),
            counted(cells, "cell")
        )?;
        self.write_spaced(out, |cell| self.outcome.route_set().contains(cell))
    }

    fn write_spaced(&self, out: &mut dyn Write, is_path: impl Fn(Cell) -> bool) -> io::Result<()> {
        let (grid, palette) = (&self.outcome.puzzle.grid, self.layout.palette);
        for row in 0..grid.shape.rows {
            let symbols = grid.shape.row_cells(row).map(|cell| match grid.is_open(cell) {
                true if is_path(cell) => palette.path,
                true => palette.floor,
                false => palette.wall,
            });
            writeln!(
                out,
                "{}",
                String::from_iter(symbols.flat_map(|symbol| [' ', symbol]).skip(1))
            )?;
        }
        Ok(())
    }
}

impl ListedReport {
    /// The row, column and cost of each wall to demolish, in order.
    pub fn walls(&self) -> impl Iterator<Item = (usize, usize, i64)> {
        let grid = &self.outcome.problem.grid;
        self.outcome.best.iter().flat_map(|best| &best.walls).map(|&wall| {
            let (row, column) = grid.shape.place(wall).numbered();
            (row, column, grid.terrain(wall).value())
        })
    }

    fn write_walls(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(best) = &self.outcome.best else { return Ok(()) };
        writeln!(out, "{}", best.cost)?;
        if !best.walls.is_empty() {
            writeln!(out, "{}", best.walls.len())?;
        }
        self.walls().try_for_each(|(row, column, cost)| writeln!(out, "{row} {column} {cost}"))
    }
}
