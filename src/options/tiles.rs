//! The settings that make a maze a level.

use std::collections::BTreeMap;

use super::Options;
use crate::model::{Direction, GROUND_RULES, Ground, TileRules};
use crate::text::{could_be_a_word, quoted, word_symbol};

/// The names of these settings, as flags and settings lines have them.
pub fn names() -> impl Iterator<Item = &'static str> {
    let ground = GROUND_RULES.iter().map(|rule| rule.name);
    ["collect", "door", "portal", "cost"].into_iter().chain(ground).chain(["spent-keys"])
}

pub fn is_a_name(name: &str) -> bool {
    names().any(|known| known == name)
}

/// What the cells of a maze are, and so whether `17` in a setting is one of them or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cells {
    Characters,
    /// Each cell is a word or a number, and a setting separates several by commas.
    Words,
}

impl Cells {
    /// The symbols that a text names. The rules remember how a word is spelled.
    pub fn symbols(self, text: &str, rules: &mut TileRules) -> Vec<char> {
        if self == Self::Characters {
            return text.chars().collect();
        }
        let symbol_for = |word: &str| {
            let symbol = word_symbol(word);
            if word.chars().nth(1).is_some() {
                rules.spellings.insert(symbol, word.to_owned());
            }
            symbol
        };
        text.split(',').filter(|word| !word.is_empty()).map(symbol_for).collect()
    }

    /// The one symbol before an `=`, and what follows that.
    fn pair<'a>(self, text: &'a str, rules: &mut TileRules) -> Option<(char, &'a str)> {
        let first = text.chars().next()?.len_utf8();
        let (left, right) = text.split_at(first + text[first..].find('=')?);
        match self.symbols(left, rules)[..] {
            [symbol] if right != "=" => Some((symbol, &right[1..])),
            _ => None,
        }
    }
}

/// The pieces of a setting that could each be a word.
pub fn words_in<'a>(name: &str, value: &'a str) -> impl Iterator<Item = &'a str> {
    let has_direction = Ground::named(name).is_some_and(|ground| ground.rule().has_direction);
    let cells = match name {
        _ if name == "cost" || has_direction => value.split_once('=').map_or("", |(cell, _)| cell),
        "start" | "goal" if value.contains(',') => "",
        _ => value,
    };
    cells.split([',', '=']).filter(|piece| could_be_a_word(piece))
}

/// Adds the rule of one flag or setting.
pub fn add_rule(
    rules: &mut TileRules,
    name: &str,
    value: &str,
    cells: Cells,
) -> Result<(), String> {
    if value.is_empty()
        || value.contains(|symbol: char| symbol.is_whitespace() || symbol.is_control())
    {
        return Err("give at least one symbol, and only visible ones".to_owned());
    }
    if let Some(kind) = Ground::named(name) {
        return add_ground(rules, kind, value, cells);
    }
    match name {
        "door" => {
            let (key, doors) = cells
                .pair(value, rules)
                .ok_or("give one symbol for the key and one for its door, as in k=D")?;
            let doors = cells.symbols(doors, rules);
            rules.doors.extend(doors.into_iter().map(|door| (key, door)));
        }
        "cost" => add_cost(rules, value, cells)?,
        _ => {
            let symbols = cells.symbols(value, rules);
            match name {
                "collect" => rules.items.extend(symbols),
                "portal" => rules.portals.extend(symbols),
                _ => rules.spent_keys.extend(symbols),
            }
        }
    }
    Ok(())
}

fn add_cost(rules: &mut TileRules, value: &str, cells: Cells) -> Result<(), String> {
    let (symbol, cost) =
        cells.pair(value, rules).ok_or("give one symbol and its cost, as in ~=3")?;
    let Ok(cost @ 1..) = cost.parse::<u16>() else {
        return Err(format!(
            "{} is no cost; give a whole number from 1 to {}",
            quoted(cost),
            u16::MAX
        ));
    };
    if rules.costs.insert(symbol, cost).is_some_and(|other| other != cost) {
        return Err(format!("{} is given two costs", rules.describe(symbol)));
    }
    Ok(())
}

fn add_ground(
    rules: &mut TileRules,
    kind: Ground,
    value: &str,
    cells: Cells,
) -> Result<(), String> {
    if !kind.rule().has_direction {
        let symbols = cells.symbols(value, rules);
        rules.ground.extend(symbols.into_iter().map(|symbol| (symbol, kind)));
        return Ok(());
    }
    let tiles = match cells.pair(value, rules) {
        Some((symbol, name)) => {
            let direction = Direction::named(name)
                .ok_or(format!("{} is no direction; use up, down, left or right", quoted(name)))?;
            vec![(symbol, direction)]
        }
        None => {
            let arrow = |symbol: char| Some((symbol, Direction::of_arrow(symbol)?));
            let arrows = value.chars().map(arrow).collect::<Option<_>>();
            arrows
                .ok_or("give arrows such as <>^v, or one symbol and its direction, as in r=right")?
        }
    };
    for (symbol, direction) in tiles {
        if rules.direction_of(symbol).is_some_and(|other| other != direction) {
            return Err(format!("{} is given two directions", rules.describe(symbol)));
        }
        rules.ground.insert((symbol, kind.pointing(direction)));
    }
    Ok(())
}

/// Drops all that the settings of this name gave.
pub fn forget(rules: &mut TileRules, name: &str) {
    match name {
        "collect" => rules.items.clear(),
        "door" => rules.doors.clear(),
        "portal" => rules.portals.clear(),
        "cost" => rules.costs.clear(),
        "spent-keys" => rules.spent_keys.clear(),
        _ => rules.ground.retain(|(_, ground)| ground.rule().name != name),
    }
}

/// Whether a digit costs its own value, as in `5=5`. Such a cost counts as part of a maze's
/// reading, unlike the other rules of a level.
pub fn is_its_own_cost(symbol: char, cost: u16) -> bool {
    symbol.to_digit(10) == Some(cost.into())
}

/// The inverse of [`add_rule`].
pub fn settings(rules: &TileRules) -> Vec<(&'static str, String)> {
    let mut settings = Vec::new();
    let separator = if rules.spellings.is_empty() { "" } else { "," };
    for (name, symbols) in
        [("collect", &rules.items), ("portal", &rules.portals), ("spent-keys", &rules.spent_keys)]
    {
        let names = Vec::from_iter(symbols.iter().map(|&symbol| rules.spell(symbol)));
        settings.extend((!names.is_empty()).then(|| (name, names.join(separator))));
    }
    let pair = |symbol: char, value: String| format!("{}={value}", rules.spell(symbol));
    settings.extend(rules.doors.iter().map(|&(key, door)| ("door", pair(key, rules.spell(door)))));
    settings
        .extend(rules.costs.iter().map(|(&symbol, cost)| ("cost", pair(symbol, cost.to_string()))));
    for rule in GROUND_RULES {
        // Arrows, and symbols without a direction, share one setting. Any other needs its own.
        let (mut plain, mut with_a_named_direction) = (Vec::new(), Vec::new());
        for &(symbol, ground) in
            rules.ground.iter().filter(|(_, ground)| ground.rule().name == rule.name)
        {
            match ground.direction {
                Some(direction) if Direction::of_arrow(symbol) != Some(direction) => {
                    with_a_named_direction
                        .push((rule.name, pair(symbol, direction.name().to_owned())));
                }
                _ => plain.push(rules.spell(symbol)),
            }
        }
        if !plain.is_empty() {
            settings.push((rule.name, plain.join(if rule.has_direction { "" } else { separator })));
        }
        settings.extend(with_a_named_direction);
    }
    settings
}

/// Says which tile has two roles, if one has. Only a key may be an item as well.
pub fn conflict(options: &Options) -> Option<String> {
    // The 7 of a wall `17` is no wall by itself, unless the maze turns out to have a character for each cell.
    let names = |setting: &Option<String>, symbol: char| {
        let mut pieces = setting.iter().flat_map(|symbols| symbols.split(','));
        pieces.any(|piece| piece.contains(symbol) && !could_be_a_word(piece))
    };
    let mut roles = BTreeMap::new();
    for (symbol, role) in options.tiles.roles() {
        let other = match *roles.entry(symbol).or_insert(role) {
            _ if names(&options.wall, symbol) => "wall",
            _ if names(&options.floor, symbol) && role != "cost" => "floor",
            _ if options.start_symbol() == Some(symbol) => "start",
            _ if options.goal_symbol() == Some(symbol) => "goal",
            _ if options.path == Some(symbol) => "path",
            first if first == role || (first, role) == ("key", "item") => continue,
            first => first,
        };
        return Some(format!(
            "{} is given as both {other} and {role}",
            options.tiles.describe(symbol)
        ));
    }
    let (doors, symbols) = (TileRules::MOST_DOORS, TileRules::MOST_SYMBOLS);
    if options.tiles.door_symbols().len() > doors || roles.len() > symbols {
        return Some(format!(
            "a level has at most {doors} symbols for doors, and {symbols} for all its tiles"
        ));
    }
    None
}
