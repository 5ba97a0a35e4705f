//! What an editor says of a level's tiles, and where it leads from one.

use super::Analysis;
use crate::model::{Level, Route, Site, TileKind};
use crate::solve::Solution;
use crate::text::{Span, counted};

/// More partners than this would make a list that nobody reads.
const MOST_PARTNERS: usize = 100;

/// From a door to its keys, from a key to its doors, and from a portal to its twins.
pub fn definitions(analysis: &Analysis, offset: usize) -> Vec<Span> {
    let found = analysis.mazes_touching(Span::empty(offset)).last().and_then(|(_, maze)| {
        let model = maze.model.as_ref()?;
        let site = model.layout.slot_at(&analysis.text, offset)?.site;
        let partners = model.maze().level()?.partners_of(site).into_iter().take(MOST_PARTNERS);
        Some(partners.map(|partner| model.layout.span(&analysis.text, partner)).collect())
    });
    found.unwrap_or_default()
}

pub fn name_of(kind: TileKind) -> &'static str {
    match kind {
        TileKind::Item => "Item",
        TileKind::Key => "Key",
        TileKind::Door => "Door",
        TileKind::Portal => "Portal",
        TileKind::Costly(_) => "Slow ground",
    }
}

/// What the tile on a site does. Partners are named by their place, since a symbol is the user's text.
pub fn describe(solution: &Solution, level: &Level, site: Site, kind: TileKind) -> Vec<String> {
    let grid = &solution.maze.grid;
    let partners = level.partners_of(site);
    let place = match partners[..] {
        [] => None,
        [only] => Some(grid.describe(only)),
        [first, ..] => Some(format!("{}, and {} more", grid.describe(first), partners.len() - 1)),
    };
    let purpose = match (kind, place) {
        (TileKind::Item, _) => "It must be collected".to_owned(),
        (TileKind::Costly(cost), _) => format!("Entering it costs {cost}"),
        (TileKind::Key, Some(place)) => format!("It opens the door at {place}"),
        (TileKind::Key, None) => "The level has no door for it".to_owned(),
        (TileKind::Door, Some(place)) => format!("Its key is at {place}"),
        (TileKind::Door, None) => "The level has no key to it".to_owned(),
        (TileKind::Portal, Some(place)) => format!("One step leads to its twin at {place}"),
        (TileKind::Portal, None) => "It has no twin".to_owned(),
    };
    vec![format!("{}, {}", name_of(kind), grid.describe(site)), purpose]
}

/// When the route comes to an open site.
pub fn explain(solution: &Solution, site: Site) -> String {
    const MOST_VISITS: usize = 5;
    let Some(route) = solution.route() else {
        let is_reached = solution.reached.as_ref().is_some_and(|reached| reached.contains(site));
        return if is_reached {
            "Reached from the entrance"
        } else {
            "Not reached from the entrance"
        }
        .to_owned();
    };
    let visits = Vec::from_iter((0..route.sites.len()).filter(|&step| route.sites[step] == site));
    let Some(&first) = visits.first() else {
        return "Off the route. A level has no detours to measure".to_owned();
    };
    let mut line = match route.stops().binary_search(&first) {
        Ok(stop) => format!(
            "Stop {} of {}, after {}",
            stop + 1,
            route.stops().len(),
            counted(first, "step")
        ),
        Err(_) => format!("On the route after {}", counted(first, "step")),
    };
    if visits.len() > 1 {
        let later = Vec::from_iter(visits[1..].iter().take(MOST_VISITS).map(usize::to_string));
        line += &format!(", and again after {}", later.join(", "));
    }
    line
}

/// Such as "24 steps · 3 stops · length 26.49".
pub fn verdict(level: &Level, route: &Route) -> String {
    let mut parts = vec![counted(route.steps, "step")];
    if !route.stops().is_empty() {
        parts.push(counted(route.stops().len(), "stop"));
    }
    if let Some(tour) = &route.tour {
        if level.has_lengths() {
            parts.push(format!("length {}", rounded(tour.length)));
        }
        if !tour.is_proven_shortest {
            parts.push("not proven shortest".to_owned());
        }
    }
    parts.join(" · ")
}

pub fn rounded(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}
