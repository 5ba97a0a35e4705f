//! What an editor says of a level's tiles, and where it leads from one.

use super::Analysis;
use crate::model::{Level, Route, Site, TileKind};
use crate::solve::Solution;
use crate::solve::level::{Fate, Game};
use crate::text::{Span, capitalised, counted};

/// More partners than this would make a list that nobody reads.
const MOST_PARTNERS: usize = 100;

/// From a door to its keys, from a key to its doors, and from a portal to its twins.
pub fn definitions(analysis: &Analysis, offset: usize) -> Vec<Span> {
    let found = analysis.mazes_touching(Span::empty(offset)).last().and_then(|(_, maze)| {
        let model = maze.model()?;
        let site = model.layout.slot_at(&analysis.text, offset)?.site;
        let partners = model.maze().level()?.partners_of(site).into_iter().take(MOST_PARTNERS);
        Some(partners.map(|partner| model.layout.span(&analysis.text, partner)).collect())
    });
    found.unwrap_or_default()
}

pub fn name_of(kind: TileKind) -> String {
    capitalised(kind.noun())
}

/// Describes what the tile on a site does. Related tiles are named by their place, so that none of
/// the user's text gets into the hover.
pub fn describe(solution: &Solution, level: &Level, site: Site, kind: TileKind) -> Vec<String> {
    let grid = &solution.maze.grid;
    let partners = level.partners_of(site);
    let place = match partners[..] {
        [] => None,
        [only] => Some(grid.describe(only)),
        [first, ..] => Some(format!("{}, and {} more", grid.describe(first), partners.len() - 1)),
    };
    let is_spent = |site: &Site| {
        level.symbol_at(*site).is_some_and(|key| level.rules.spent_keys.contains(&key))
    };
    let purpose = match (kind, place) {
        (TileKind::Ground(ground), _) => match ground.direction {
            Some(direction) => format!("{} {}", ground.rule().effect, direction.name()),
            None => ground.rule().effect.to_owned(),
        },
        (TileKind::Key, Some(place)) if is_spent(&site) => {
            format!("It is used up on one door. It fits the one at {place}")
        }
        (TileKind::Door, Some(place)) if partners.iter().all(is_spent) => {
            format!("Opening it uses up a key. There is one at {place}")
        }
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

/// Says at which steps the route comes to an open site.
pub fn explain(solution: &Solution, site: Site) -> String {
    const MOST_VISITS: usize = 5;
    let Some(route) = solution.route() else {
        if solution.is_undecided() {
            return "No route is proven".to_owned();
        }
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
        let is_a_trap =
            solution.outlook.as_ref().is_some_and(|outlook| outlook.traps.sites.contains(site));
        return if is_a_trap {
            "A player can get stuck here"
        } else {
            "Off the route. A level has no detours to measure"
        }
        .to_owned();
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

/// Such as "12 steps (best 20) · keys: k k · 2 items left".
pub fn progress(solution: &Solution, level: &Level, game: &Game) -> String {
    let best = solution.steps().map_or(String::new(), |best| format!(" (best {best})"));
    let keys = Vec::from_iter(game.keys().into_iter().map(|key| level.rules.spell(key)));
    let outcome = match game.fate() {
        _ if game.has_won() => Some("You have won"),
        Fate::Lost if solution.has_route() => Some("Stuck: the level can no longer be won"),
        Fate::Lost => Some("The level cannot be won"),
        Fate::NotProven => Some("Not proven that it can be won"),
        Fate::CanWin => None,
    };
    let parts = [
        outcome.map(str::to_owned),
        Some(counted(game.steps(), "step") + &best),
        (!keys.is_empty()).then(|| format!("keys: {}", keys.join(" "))),
        (game.items_left() > 0).then(|| counted(game.items_left(), "item") + " left"),
        game.is_on_a_portal().then(|| "Enter jumps".to_owned()),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

pub fn rounded(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}
