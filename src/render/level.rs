//! A level's tiles, and its route with its direction, its jumps and the order of its stops.

use super::Scene;
use super::canvas::{Canvas, Ink, Rect};
use super::geometry::Geometry;
use super::print::MOST_LABELLED_CELLS;
use crate::model::{Level, TileKind, Tint};

/// An arrow stands on every so many moves.
const MOVES_PER_ARROW: usize = 3;

type Point = (f64, f64);

pub fn draw(scene: &Scene, level: &Level, geometry: &Geometry, canvas: &mut dyn Canvas) {
    let is_small = scene.shape.rows * scene.shape.columns <= MOST_LABELLED_CELLS;
    let ink_of = |symbol: char| match level.rules.kind_of(symbol) {
        Some(TileKind::Ground(ground)) if ground.rule().tint == Tint::Ice => Ink::Ice,
        Some(TileKind::Costly(_) | TileKind::Ground(_)) => Ink::Grey,
        Some(TileKind::Portal) => Ink::Portal,
        Some(TileKind::Key | TileKind::Door) => Ink::pair(level.rules.pair_of(symbol).unwrap_or(0)),
        Some(TileKind::Item) | None => Ink::Item,
    };
    let is_ground = |ink: Ink| matches!(ink, Ink::Grey | Ink::Ice);
    for &(site, symbol) in level.tiles.iter().filter(|&&(_, symbol)| is_ground(ink_of(symbol))) {
        canvas.fill(geometry.rect(site), ink_of(symbol));
    }
    draw_route(scene, geometry, canvas);
    for &(site, symbol) in level.tiles.iter().filter(|&&(site, _)| !scene.maze.is_end(site)) {
        let (cell, ink) = (geometry.rect(site), ink_of(symbol));
        // A door fills its cell, as a wall does. What can be picked up is smaller.
        let is_door = level.rules.kind_of(symbol) == Some(TileKind::Door);
        let rect = if is_door { cell } else { cell.core((3 * cell.width).div_ceil(4)) };
        if !is_ground(ink) {
            canvas.fill(rect, ink);
        }
        if is_small && ink != Ink::Ice {
            canvas.label(rect, &level.rules.label(symbol), Ink::Black);
        }
    }
    for (number, &stop) in (1..).zip(scene.stops).filter(|_| is_small) {
        let (cell, text) = (geometry.rect(scene.route[stop]), format!("{number}"));
        let (width, height) = (cell.width * (2 + text.len() as u64).min(8) / 8, cell.height / 2);
        let badge = Rect {
            x: cell.x + cell.width - width,
            y: cell.y.saturating_sub(height / 3),
            width,
            height,
        };
        canvas.fill(badge, Ink::Badge);
        canvas.label(badge, &text, Ink::Paper);
    }
}

/// Each move keeps to its right, so that a way there and back shows as two lines.
fn draw_route(scene: &Scene, geometry: &Geometry, canvas: &mut dyn Canvas) {
    let cell = geometry.cell as f64;
    let thickness = (geometry.cell / 10).max(1);
    let mut last_end = None;
    for (index, pair) in scene.route.windows(2).enumerate() {
        let [from, to] = [pair[0], pair[1]].map(|site| geometry.rect(site).middle());
        let length = (to.0 - from.0).hypot(to.1 - from.1);
        let ahead = ((to.0 - from.0) / length * cell, (to.1 - from.1) / length * cell);
        let shifted = |(x, y): Point, forwards: f64, right: f64| {
            (x + forwards * ahead.0 - right * ahead.1, y + forwards * ahead.1 + right * ahead.0)
        };
        let (start, end) = (shifted(from, 0.15, 0.15), shifted(to, -0.15, 0.15));
        let is_jump = scene.maze.is_jump(pair[0], pair[1]);
        let ink = if is_jump { Ink::Jump } else { Ink::Path };
        canvas.line(last_end.unwrap_or(from), start, thickness, Ink::Path);
        canvas.line(start, end, thickness, ink);
        if is_jump || index % MOVES_PER_ARROW == 1 {
            let tip = shifted(to, -0.45, 0.15);
            for side in [-0.16, 0.16] {
                canvas.line(shifted(tip, -0.2, side), tip, thickness, ink);
            }
        }
        last_end = Some(end);
    }
}
