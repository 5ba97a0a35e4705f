//! The settings that make a maze a level.

use std::collections::BTreeMap;

use super::Options;
use crate::model::TileRules;
use crate::text::{describe_char, quoted};

/// Adds the rule of one flag or setting. Each has the name of its flag, or that of `maze.toml`.
pub fn add_rule(rules: &mut TileRules, name: &str, value: &str) -> Result<(), String> {
    if value.is_empty()
        || value.contains(|symbol: char| symbol.is_whitespace() || symbol.is_control())
    {
        return Err("give at least one symbol, and only visible ones".to_owned());
    }
    let mut symbols = value.chars();
    let pair =
        symbols.next().zip(symbols.as_str().strip_prefix('=')).filter(|(_, rest)| !rest.is_empty());
    match (name, pair) {
        ("collect", _) => rules.items.extend(value.chars()),
        ("portal" | "portals", _) => rules.portals.extend(value.chars()),
        ("door" | "doors", Some((key, doors))) => {
            rules.doors.extend(doors.chars().map(|door| (key, door)))
        }
        ("door" | "doors", None) => {
            return Err("give one symbol for the key and one for its door, as in k=D".to_owned());
        }
        (_, Some((symbol, cost))) => {
            let Ok(cost @ 1..) = cost.parse::<u16>() else {
                return Err(format!(
                    "{} is no cost; give a whole number from 1 to {}",
                    quoted(cost),
                    u16::MAX
                ));
            };
            if rules.costs.insert(symbol, cost).is_some_and(|other| other != cost) {
                return Err(format!("{} is given two costs", describe_char(symbol)));
            }
        }
        (_, None) => return Err("give one symbol and its cost, as in ~=3".to_owned()),
    }
    Ok(())
}

/// A digit that costs what it says. Unlike the other rules of a level, that is a part of a maze's reading.
pub fn is_its_own_cost(symbol: char, cost: u16) -> bool {
    symbol.to_digit(10) == Some(cost.into())
}

/// The inverse of [`add_rule`].
pub fn settings(rules: &TileRules) -> Vec<(&'static str, String)> {
    let mut settings = vec![
        ("collect", String::from_iter(&rules.items)),
        ("portal", String::from_iter(&rules.portals)),
    ];
    settings.retain(|(_, symbols)| !symbols.is_empty());
    settings.extend(rules.doors.iter().map(|(key, door)| ("door", format!("{key}={door}"))));
    settings.extend(rules.costs.iter().map(|(symbol, cost)| ("cost", format!("{symbol}={cost}"))));
    settings
}

/// Says which tile has two roles, if one has. Only a key may be an item as well.
pub fn conflict(options: &Options) -> Option<String> {
    let mut roles = BTreeMap::new();
    for (symbol, role) in options.tiles.roles() {
        let other = match *roles.entry(symbol).or_insert(role) {
            _ if options.is_wall(symbol) => "wall",
            _ if options.is_floor(symbol) && role != "cost" => "floor",
            _ if options.start_symbol() == Some(symbol) => "start",
            _ if options.goal_symbol() == Some(symbol) => "goal",
            _ if options.path == Some(symbol) => "path",
            first if first == role || (first, role) == ("key", "item") => continue,
            first => first,
        };
        return Some(format!("{} is given as both {other} and {role}", describe_char(symbol)));
    }
    let (doors, symbols) = (TileRules::MOST_DOORS, TileRules::MOST_SYMBOLS);
    if options.tiles.door_symbols().len() > doors || roles.len() > symbols {
        return Some(format!(
            "a level has at most {doors} symbols for doors, and {symbols} for all its tiles"
        ));
    }
    None
}
