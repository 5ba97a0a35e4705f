//! Lays a scene out on a page.

use super::Scene;
use super::canvas::{Canvas, Ink, Rect};
use super::geometry::Geometry;
use crate::grid::{Cell, Terrain, turns};
use crate::report::Tint;

/// More labels than this would make a file too large to open, and none could be read on a page.
const MOST_LABELLED_CELLS: usize = 256 * 256;

pub fn draw(scene: &Scene, geometry: &Geometry, canvas: &mut dyn Canvas) {
    let mut highlights = Vec::new();
    for row in 0..scene.shape.rows {
        crate::cancel::check();
        let (tints, heat) = (scene.tints(row), scene.heat(row));
        let ground =
            |(column, tint): (usize, &Tint)| match (tint, heat.map_or(0, |heat| heat[column])) {
                (Tint::Grey | Tint::Breach, _) if scene.costs.is_some() => Ink::Grey,
                (Tint::Wall | Tint::Breach, _) => Ink::Black,
                (_, 0) => Ink::Paper,
                (_, level) => Ink::Heat(level),
            };
        let inks: Vec<Ink> = tints.iter().enumerate().map(ground).collect();
        let mut column = 0;
        for run in inks.chunk_by(|a, b| a == b) {
            if run[0] != Ink::Paper {
                canvas.fill(geometry.run(row, column, run.len()), run[0]);
            }
            column += run.len();
        }
        let is_highlight = |tint: Tint| {
            matches!(tint, Tint::Entrance | Tint::Exit)
                || (tint == Tint::Breach && scene.costs.is_some())
        };
        highlights
            .extend(scene.shape.row_cells(row).zip(tints).filter(|&(_, tint)| is_highlight(tint)));
    }
    if !scene.has_outer_wall {
        draw_outline(geometry, canvas);
    }
    draw_route(scene.route, geometry, canvas);
    for &(cell, tint) in &highlights {
        let rect = geometry.rect(cell);
        let rect = if scene.is_thin { rect.core((3 * rect.width).div_ceil(4)) } else { rect };
        canvas.fill(rect, if tint == Tint::Breach { Ink::Demolished } else { Ink::End });
        if tint != Tint::Breach {
            canvas.label(rect, if tint == Tint::Entrance { "S" } else { "E" }, Ink::Paper);
        }
    }
    draw_costs(scene, &highlights, geometry, canvas);
}

/// Without it, the open cells at the edge would run out into the paper.
fn draw_outline(geometry: &Geometry, canvas: &mut dyn Canvas) {
    let line = geometry.margin / 8 + 1;
    let corner = geometry.margin - line;
    let (width, height) = (geometry.width() - 2 * corner, geometry.height() - 2 * corner);
    for (x, y) in [(corner, corner), (corner, corner + height - line)] {
        canvas.fill(Rect { x, y, width, height: line }, Ink::Black);
    }
    for (x, y) in [(corner, corner), (corner + width - line, corner)] {
        canvas.fill(Rect { x, y, width: line, height }, Ink::Black);
    }
}

/// One bar for each straight stretch, through the middles of its cells.
fn draw_route(route: &[Cell], geometry: &Geometry, canvas: &mut dyn Canvas) {
    let thickness = (geometry.cell * if geometry.wall.is_some() { 2 } else { 4 } / 10).max(1);
    let corners: Vec<Cell> = route
        .first()
        .copied()
        .into_iter()
        .chain(turns(route))
        .chain(route.last().copied())
        .collect();
    for pair in corners.windows(2) {
        let [from, to] = [pair[0], pair[1]].map(|corner| geometry.rect(corner).core(thickness));
        canvas.fill(from.cover(to), Ink::Path);
    }
}

fn draw_costs(
    scene: &Scene,
    highlights: &[(Cell, Tint)],
    geometry: &Geometry,
    canvas: &mut dyn Canvas,
) {
    let Some(costs) = scene.costs else { return };
    let is_small = scene.shape.rows * scene.shape.columns <= MOST_LABELLED_CELLS;
    for cell in scene.shape.cells() {
        let Terrain::Grey(cost) = costs.terrain(cell) else { continue };
        match highlights.binary_search_by_key(&cell, |&(cell, _)| cell).map(|at| highlights[at].1) {
            Ok(Tint::Breach) => canvas.label(geometry.rect(cell), &cost.to_string(), Ink::Paper),
            Err(_) if is_small => canvas.label(geometry.rect(cell), &cost.to_string(), Ink::Black),
            _ => {}
        }
    }
}
