//! Lays a scene out on a page.

use super::Scene;
use super::canvas::{Canvas, Ink, Rect};
use super::geometry::Geometry;
use crate::model::{Site, Terrain, Tint, turns};

/// More labels than this would make a file too large to open, and none could be read on a page.
pub const MOST_LABELLED_CELLS: usize = 256 * 256;

pub fn draw(scene: &Scene, geometry: &Geometry, canvas: &mut dyn Canvas) {
    let mut highlights = Vec::new();
    for row in 0..scene.shape.rows {
        crate::cancel::check();
        let (tints, heat) = (scene.tints(row), scene.heat(row));
        let ground =
            |(column, tint): (usize, &Tint)| match (tint, heat.map_or(0, |heat| heat[column])) {
                (Tint::Breakable | Tint::Demolished, _) => Ink::Grey,
                (Tint::Wall | Tint::Breach, _) if !scene.has_lines_for_blocks() => Ink::Black,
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
        let is_highlight = |&(site, tint): &(Site, Tint)| match tint {
            Tint::Unreachable => scene.maze.is_goal(site),
            _ => matches!(tint, Tint::Entrance | Tint::Exit | Tint::Demolished),
        };
        highlights.extend(scene.shape.row_sites(row).zip(tints).filter(is_highlight));
    }
    if scene.has_lines_for_blocks() {
        super::thin::draw(&scene.maze.grid, geometry, canvas);
    }
    if !scene.maze.grid.has_outer_wall() {
        draw_outline(geometry, canvas);
    }
    match scene.maze.level() {
        Some(level) => super::level::draw(scene, level, geometry, canvas),
        None => draw_route(scene.route, geometry, canvas),
    }
    for &(site, tint) in &highlights {
        let rect = geometry.rect(site);
        let rect = if scene.maze.grid.has_thin_walls() {
            rect.core((3 * rect.width).div_ceil(4))
        } else {
            rect
        };
        let ink = match tint {
            Tint::Demolished => Ink::Demolished,
            Tint::Entrance => Ink::Start,
            _ => Ink::Goal,
        };
        canvas.fill(rect, ink);
        if tint != Tint::Demolished {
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
fn draw_route(route: &[Site], geometry: &Geometry, canvas: &mut dyn Canvas) {
    let thickness = (geometry.cell * if geometry.wall.is_some() { 2 } else { 4 } / 10).max(1);
    let corners: Vec<Site> = route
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
    highlights: &[(Site, Tint)],
    geometry: &Geometry,
    canvas: &mut dyn Canvas,
) {
    if !scene.maze.has_prices() {
        return;
    }
    let is_small = scene.shape.rows * scene.shape.columns <= MOST_LABELLED_CELLS;
    for site in scene.shape.sites() {
        let Terrain::Breakable(cost) = scene.maze.terrain(site) else { continue };
        match highlights.binary_search_by_key(&site, |&(site, _)| site).map(|at| highlights[at].1) {
            Ok(Tint::Demolished) => {
                canvas.label(geometry.rect(site), &cost.to_string(), Ink::Paper)
            }
            Err(_) if is_small => canvas.label(geometry.rect(site), &cost.to_string(), Ink::Black),
            _ => {}
        }
    }
}
