//! Makes a maze smaller and simpler for as long as a solver keeps failing on it in the same way.

use super::{Mark, Specimen};
use crate::convert::{Cell, Line, Plan, Refusal, in_place};
use crate::finding::Code;
use crate::ide::{Analysis, Model};
use crate::model::{Place, Site, Terrain, WallStyle};
use crate::text::{Span, apply_edits};

/// One way to make a maze smaller or simpler.
#[derive(Clone, Debug)]
enum Step {
    /// Removes so many rows or columns, from the one with this cell on. Removing two at once keeps
    /// walls and passages alternating.
    Remove(Line, Site, usize),
    MoveEnd(Site, Site),
    Set(Vec<Site>, Cell),
    /// Opens a wall, and takes out one row or column.
    OpenAndRemove(Site, Line, Site),
}

#[derive(Clone, Copy)]
enum Kind {
    Removal,
    Filling,
    MoveOfAnEnd,
    Opening,
}

/// `try_on` runs the solver, and gives `None` when there is no more time for that.
pub fn shrink(
    mut specimen: Specimen,
    mut mark: Mark,
    mut try_on: impl FnMut(&Specimen) -> Option<Mark>,
) -> (Specimen, Mark) {
    // Each kind of step is tried only when those before it are used up, and each makes some count smaller.
    let kinds = [Kind::Removal, Kind::Filling, Kind::MoveOfAnEnd, Kind::Opening];
    let (mut kind, mut next, mut has_changed, mut tried) =
        (0, 0, false, std::collections::BTreeSet::new());
    while let (Some(&current), Some(variants)) = (kinds.get(kind), Variants::of(&specimen)) {
        let mut smaller = None;
        for (index, step) in variants.steps(current, &mark).into_iter().enumerate().skip(next) {
            let Some(variant) =
                variants.after(&step).filter(|variant| tried.insert(variant.text.clone()))
            else {
                continue;
            };
            let Some(new) = try_on(&variant) else { return (specimen, mark) };
            if new.outcome == mark.outcome {
                (smaller, next) = (Some((variant, new)), index);
                break;
            }
        }
        match smaller {
            Some(found) => ((specimen, mark), has_changed) = (found, true),
            None => (kind, next, has_changed) = (if has_changed { 0 } else { kind + 1 }, 0, false),
        }
    }
    (specimen, mark)
}

/// The valid mazes that one change makes of a given maze.
pub struct Variants<'a> {
    specimen: &'a Specimen,
    analysis: Analysis,
    is_read_unaided: bool,
    has_no_goal: bool,
}

impl<'a> Variants<'a> {
    pub fn of(specimen: &'a Specimen) -> Option<Self> {
        let analysis = Analysis::new(specimen.text.clone(), &specimen.options);
        analysis.mazes.first()?.trusted()?;
        let has_no_goal = specimen.analyse().1.mazes.first()?.trusted()?.maze().goals.is_empty();
        Some(Self { specimen, analysis, is_read_unaided: specimen.is_read_unaided(), has_no_goal })
    }

    /// The same maze with its goal next to its start.
    pub fn with_adjacent_ends(&self) -> Option<Specimen> {
        let model = self.model()?;
        let (&[goal], Some(&beside)) = (
            &model.maze().goals[..],
            model.solution.route_sites().iter().skip(1).find(|&&site| model.grid().is_cell(site)),
        ) else {
            return None;
        };
        self.after(&Step::MoveEnd(goal, beside))
    }

    fn model(&self) -> Option<&Model> {
        self.analysis.mazes[0].trusted()
    }

    fn after(&self, step: &Step) -> Option<Specimen> {
        let (text, options, own) =
            (&self.specimen.text, &self.specimen.options, &self.analysis.mazes[0]);
        let mut plan = Plan::of(text, own).ok()?;
        apply(step, &mut plan).ok()?;
        let edit = in_place(&self.analysis, 0, options, &plan, None).ok()?;
        let variant = Specimen {
            text: apply_edits(text, Span::new(0, text.len()), [edit]),
            options: options.clone(),
        };
        let (_, analysis) = variant.analyse();
        let [new] = &analysis.mazes[..] else { return None };
        let is_harmless = |code: Code| {
            matches!(
                code,
                Code::UnreachableExit
                    | Code::SealedRegion
                    | Code::AmbiguousPath
                    | Code::AssumedReading
            ) || own.findings.iter().any(|finding| finding.code == code)
        };
        // A solver reads neither a settings line nor markers that its mazes did not have.
        let is_valid = new.region.settings.is_none()
            && new.trusted()?.overlay.symbols.len() <= self.model()?.overlay.symbols.len()
            && !new.trusted()?.maze().starts.is_empty()
            && (!new.trusted()?.maze().goals.is_empty() || self.has_no_goal)
            && new.findings.iter().all(|finding| is_harmless(finding.code))
            && (!self.is_read_unaided || variant.is_read_unaided());
        is_valid.then_some(variant)
    }

    fn steps(&self, kind: Kind, mark: &Mark) -> Vec<Step> {
        match kind {
            Kind::Removal => self.removals(),
            Kind::Filling => self.fillings(mark),
            Kind::MoveOfAnEnd => self.moves_of_ends(),
            Kind::Opening => self.openings(),
        }
    }

    /// The outer wall stays.
    fn removals(&self) -> Vec<Step> {
        let Some(grid) = self.model().map(Model::grid) else { return Vec::new() };
        let (size, margin) = (grid.size(), usize::from(grid.style == WallStyle::Bordered));
        let mut steps = Vec::new();
        for count in [8, 4, 2, 1].into_iter().filter(|&count| count == 1 || !grid.has_thin_walls())
        {
            for (line, length) in [(Line::Row, size.rows), (Line::Column, size.columns)] {
                let place = |at: usize| {
                    if line == Line::Row {
                        Place { row: at, column: 0 }
                    } else {
                        Place { row: 0, column: at }
                    }
                };
                let cells = (margin..(length + 1).saturating_sub(margin + count))
                    .filter_map(|at| grid.cell_at(place(at)));
                steps.extend(cells.map(|cell| Step::Remove(line, cell, count)));
            }
        }
        steps
    }

    /// Walls in the place of floor: on all that neither route takes, and then on each cell. Tiles become floor.
    fn fillings(&self, mark: &Mark) -> Vec<Step> {
        let Some(model) = self.model() else { return Vec::new() };
        let (maze, grid) = (model.maze(), model.grid());
        let is_free = |&site: &Site| {
            maze.terrain(site) != Terrain::Solid && grid.is_paintable(site) && !maze.is_end(site)
        };
        let (tiles, free): (Vec<Site>, Vec<Site>) =
            grid.shape.sites().filter(is_free).partition(|&site| maze.tile_at(site).is_some());
        let is_taken = |site: Site| {
            model.solution.route_set().contains(site) || mark.route.contains(&grid.place_of(site))
        };
        let mut steps = vec![Step::Set(
            free.iter().copied().filter(|&site| !is_taken(site)).collect(),
            Cell::Wall,
        )];
        steps.extend(tiles.into_iter().map(|site| Step::Set(vec![site], Cell::Floor)));
        steps.extend(free.into_iter().map(|site| Step::Set(vec![site], Cell::Wall)));
        steps
    }

    /// A row with an end in it cannot be taken out, so the ends move towards each other. One in the outer wall stays in it.
    fn moves_of_ends(&self) -> Vec<Step> {
        let Some((maze, grid)) = self.model().map(|model| (model.maze(), model.grid())) else {
            return Vec::new();
        };
        let (&[start], &[goal]) = (&maze.starts[..], &maze.goals[..]) else { return Vec::new() };
        let distance = |one: Site, other: Site| {
            let (one, other) = (grid.place_of(one), grid.place_of(other));
            one.row.abs_diff(other.row) + one.column.abs_diff(other.column)
        };
        let mut steps = Vec::new();
        for (end, other) in [(start, goal), (goal, start)] {
            let is_closer = |&site: &Site| {
                grid.is_cell(site)
                    && distance(site, end) <= 2
                    && distance(site, other) < distance(end, other)
                    && grid.shape.is_edge(site) == grid.shape.is_edge(end)
            };
            steps.extend(grid.shape.sites().filter(is_closer).map(|site| Step::MoveEnd(end, site)));
        }
        steps
    }

    /// Where no line can go as it is, one may once a wall in the next is open. Each of these does both.
    fn openings(&self) -> Vec<Step> {
        let Some(grid) = self.model().map(Model::grid) else { return Vec::new() };
        let mut steps = Vec::new();
        for removal in self.removals() {
            let Step::Remove(line, cell, 1) = removal else { continue };
            let along = |site: Site| {
                if line == Line::Row {
                    grid.shape.place(site).row
                } else {
                    grid.shape.place(site).column
                }
            };
            let is_beside = |&site: &Site| {
                along(site).abs_diff(along(cell)) == 1
                    && !grid.is_open(site)
                    && grid.may_breach(site)
            };
            steps.extend(
                grid.shape
                    .sites()
                    .filter(is_beside)
                    .map(|wall| Step::OpenAndRemove(wall, line, cell)),
            );
        }
        steps
    }
}

fn apply(step: &Step, plan: &mut Plan) -> Result<(), Refusal> {
    match *step {
        Step::Remove(line, cell, count) => (0..count).try_for_each(|_| plan.remove(line, cell)),
        Step::MoveEnd(from, to) => plan.move_end(from, to),
        Step::Set(ref sites, cell) => {
            sites.iter().for_each(|&site| plan.set(site, cell));
            Ok(())
        }
        Step::OpenAndRemove(wall, line, cell) => {
            plan.set(wall, Cell::Floor);
            plan.remove(line, cell)
        }
    }
}
