//! Reads a new version of a document by updating the grids of the previous version, and not from
//! scratch.

use std::sync::Arc;

use super::MazeAnalysis;
use crate::dialect::{CellGrid, CellList, Holding, ListFormat, ListRecord, Reader, RowFormat};
use crate::limits;
use crate::model::{Maze, Overlay};
use crate::solve::Solution;
use crate::text::{Skim, Span, Splice};

/// How the mazes of one version were read.
#[derive(Default)]
pub struct Records {
    skim: Skim,
    /// For each maze that was read row by row.
    cell_grids: Vec<Option<CellGridRecord>>,
    /// Where the text is one demolition problem.
    list: Option<ListRecord>,
}

/// The grids that were read from the current version, before it is known which maze each belongs
/// to.
#[derive(Default)]
pub struct NewRecords {
    skim: Skim,
    cell_grids: Vec<CellGridRecord>,
    lists: Vec<Option<ListRecord>>,
}

/// A maze's cell grid without its walls, which live on in the maze's solution.
struct CellGridRecord {
    format: RowFormat,
    rows: Vec<Span>,
    overlay: Overlay,
    rows_with_symbols: Vec<usize>,
}

pub struct PatchingReader<'a> {
    text: &'a str,
    splice: Splice,
    earlier: Records,
    /// Those of the earlier version, for each maze.
    solutions: &'a mut [Option<Arc<Solution>>],
    /// The maze that is being read.
    index: usize,
    records: NewRecords,
}

impl Reader for PatchingReader<'_> {
    fn holding(&self) -> Holding {
        Holding::AllMazes
    }

    fn skim(&mut self) -> Skim {
        self.records.skim = std::mem::take(&mut self.earlier.skim).after(self.splice, self.text);
        self.records.skim.clone()
    }

    fn begin_maze(&mut self, index: usize) {
        self.index = index;
    }

    fn cell_grid(&mut self, rows: &[Span], format: &RowFormat) -> CellGrid {
        if self.index >= limits::WHOLE_MAZES_IN_AN_EDITOR {
            return CellGrid::read(self.text, rows, format);
        }
        let cell_grid = self
            .patch_cell_grid(rows, format)
            .unwrap_or_else(|| CellGrid::read(self.text, rows, format));
        self.records.cell_grids.push(CellGridRecord {
            format: format.clone(),
            rows: rows.to_vec(),
            overlay: cell_grid.overlay.clone(),
            rows_with_symbols: cell_grid.rows_with_symbols.clone(),
        });
        cell_grid
    }

    fn cell_list(&mut self, format: &ListFormat) -> CellList {
        let (text, splice) = (self.text, self.splice);
        let patched = match self.earlier.list.take() {
            Some(record) if self.index == 0 => {
                record.patch(text, splice, format, || self.earlier_maze(true))
            }
            _ => None,
        };
        let list = patched.unwrap_or_else(|| CellList::read(text, format));
        self.records.lists.push(ListRecord::of(&list));
        list
    }
}

impl<'a> PatchingReader<'a> {
    pub fn new(
        text: &'a str,
        splice: Splice,
        earlier: Records,
        solutions: &'a mut [Option<Arc<Solution>>],
    ) -> Self {
        Self { text, splice, earlier, solutions, index: 0, records: NewRecords::default() }
    }

    pub fn into_records(self) -> NewRecords {
        self.records
    }

    /// The earlier cell grid with the changed rows read again, if it has this format.
    fn patch_cell_grid(&mut self, rows: &[Span], format: &RowFormat) -> Option<CellGrid> {
        let earlier = self.earlier.cell_grids.get_mut(self.index)?.take()?;
        if earlier.format != *format {
            return None;
        }
        let is_changed = |&row: &usize| self.splice.carry(earlier.rows[row]) != Some(rows[row]);
        let changed: Vec<usize> = (0..rows.len()).filter(is_changed).collect();
        let mut grid = self.earlier_maze(!changed.is_empty())?.grid;
        grid.style = format.style;
        let mut cell_grid = CellGrid {
            grid,
            overlay: earlier.overlay,
            rows_with_symbols: earlier.rows_with_symbols,
        };
        for row in changed {
            cell_grid.replace_row(row, rows[row].of(self.text), format);
        }
        Some(cell_grid)
    }

    fn earlier_maze(&mut self, is_edited: bool) -> Option<Maze> {
        let is_alone = self.solutions.len() == 1;
        let solution = self.solutions.get_mut(self.index)?;
        let maze = solution.as_ref()?.maze.clone();
        // The solution of a lone, edited maze is of no more use, and its grid can then be moved.
        if is_alone && is_edited {
            *solution = None;
        }
        Some(Arc::unwrap_or_clone(maze))
    }
}

impl NewRecords {
    pub fn assign_to(mut self, mazes: &[MazeAnalysis]) -> Records {
        // Not every maze has a cell grid, and one whose wall is unknown does not keep its grid.
        let mut cell_grids = self.cell_grids.into_iter().peekable();
        let cell_grid_of = |maze: &MazeAnalysis| {
            let up_to_its_end = std::iter::from_fn(|| {
                cell_grids.next_if(|record| record.rows[0].start() <= maze.span.end())
            });
            let record = up_to_its_end.last()?;
            let is_its_own = record.rows[0].start() >= maze.span.start()
                && record.format.shape == maze.drawable()?.grid().shape;
            if is_its_own { Some(record) } else { None }
        };
        let list = match (mazes, &mut self.lists[..]) {
            ([maze], [list]) => list.take().filter(|list| list.lies_in(maze.span)),
            _ => None,
        };
        Records { skim: self.skim, cell_grids: mazes.iter().map(cell_grid_of).collect(), list }
    }
}
