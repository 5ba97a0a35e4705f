//! The connected areas within one sector.

use super::{DOWN, LEFT, RIGHT, Sector, UP};
use crate::model::SiteSet;
use crate::solve::flood::Area;

/// Open sites that stand side by side. Its columns count from the sector's first.
#[derive(Clone, Copy)]
pub struct Run {
    pub start: u16,
    pub end: u16,
    /// An index into [`Areas::list`].
    pub area: u16,
}

#[derive(Default)]
pub struct Areas {
    /// In reading order.
    pub list: Vec<Area>,
    /// Along each edge of the sector, the area of each site that is open.
    pub edges: [Vec<Option<u16>>; 4],
    runs: Vec<Run>,
    /// Where each row's runs begin, and where the last one's end.
    row_starts: Vec<usize>,
}

/// Numbered things that are joined into groups, each of which goes by its lowest number.
pub struct Groups(Vec<u32>);

impl Areas {
    pub fn of(sector: &Sector, open: &SiteSet) -> Self {
        let mut areas = Self { row_starts: vec![0], ..Self::default() };
        for row in sector.rows.clone() {
            let range = sector.row_range(row);
            let column = |index: usize| (index - range.start) as u16;
            for run in open.runs_within(range.clone()) {
                areas.runs.push(Run { start: column(run.start), end: column(run.end), area: 0 });
            }
            areas.row_starts.push(areas.runs.len());
        }
        areas.runs.shrink_to_fit();
        areas.number(sector, areas.join_rows());
        let (rows, columns) = (sector.rows.len(), sector.columns.len());
        for (way, row) in [(UP, 0), (DOWN, rows - 1)] {
            let mut edge = vec![None; columns];
            for run in areas.runs_of(row) {
                edge[usize::from(run.start)..usize::from(run.end)].fill(Some(run.area));
            }
            areas.edges[way] = edge;
        }
        for row in 0..rows {
            let runs = areas.runs_of(row);
            let left = runs.first().filter(|run| run.start == 0).map(|run| run.area);
            let right =
                runs.last().filter(|run| usize::from(run.end) == columns).map(|run| run.area);
            areas.edges[LEFT].push(left);
            areas.edges[RIGHT].push(right);
        }
        areas
    }

    /// The runs of open sites in a row, which is counted from the sector's first row.
    pub fn runs_of(&self, row: usize) -> &[Run] {
        &self.runs[self.row_starts[row]..self.row_starts[row + 1]]
    }

    /// `None` for a wall.
    pub fn area_at(&self, row: usize, column: usize) -> Option<u16> {
        let runs = self.runs_of(row);
        let run = runs.get(runs.partition_point(|run| usize::from(run.end) <= column))?;
        if usize::from(run.start) <= column { Some(run.area) } else { None }
    }

    /// Groups the runs that touch from row to row.
    fn join_rows(&self) -> Groups {
        let mut groups = Groups::new(self.runs.len());
        for starts in self.row_starts.windows(3) {
            let (mut above, mut below) = (starts[0], starts[1]);
            while above < starts[1] && below < starts[2] {
                let (upper, lower) = (self.runs[above], self.runs[below]);
                if upper.start < lower.end && lower.start < upper.end {
                    groups.join(above, below);
                }
                above += usize::from(upper.end <= lower.end);
                below += usize::from(lower.end <= upper.end);
            }
        }
        groups
    }

    /// Makes an area of each group.
    fn number(&mut self, sector: &Sector, mut groups: Groups) {
        for (row, starts) in sector.rows.clone().zip(self.row_starts.windows(2)) {
            for index in starts[0]..starts[1] {
                let (Run { start, end, .. }, leader) = (self.runs[index], groups.leader(index));
                if leader == index {
                    self.runs[index].area = self.list.len() as u16;
                    let first = sector.shape.site(row, sector.columns.start + usize::from(start));
                    self.list.push(Area { first, sites: 0 });
                }
                let area = self.runs[leader].area;
                self.runs[index].area = area;
                self.list[usize::from(area)].sites += usize::from(end - start);
            }
        }
    }
}

impl Groups {
    pub fn new(count: usize) -> Self {
        Self((0..count as u32).collect())
    }

    /// The lowest number in a thing's group.
    pub fn leader(&mut self, mut number: usize) -> usize {
        while self.0[number] as usize != number {
            // Each is pointed two links on, which keeps the chains short.
            self.0[number] = self.0[self.0[number] as usize];
            number = self.0[number] as usize;
        }
        number
    }

    pub fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.leader(one), self.leader(other));
        self.0[one.max(other)] = one.min(other) as u32;
    }
}
