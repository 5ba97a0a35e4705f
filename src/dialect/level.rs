//! Makes a level of a maze's symbols, under the settings that name its tiles.

use super::Body;
use crate::detect::Profile;
use crate::finding::{Code, Finding, Findings};
use crate::model::{Level, Movement, TileKind};
use crate::options::{Options, tiles};
use crate::text::word_symbol;

/// Makes the maze a level if it holds a tile or has diagonal moves. Any other maze stays plain, and
/// gets the faster search.
pub fn make_level(profile: &Profile, options: &Options, body: &mut Body, findings: &mut Findings) {
    let has_diagonals = options.has_diagonals == Some(true);
    if options.tiles.is_empty() && !has_diagonals {
        return;
    }
    let mut refuse =
        |message: String| findings.push(Finding::error(Code::BadConfig, profile.rows[0], message));
    if let Some(wall) = options.tiles.symbols().into_iter().find(|&symbol| options.is_wall(symbol))
    {
        return refuse(format!(
            "{} is the wall, and is given as a tile too; to name another wall, give --wall",
            options.tiles.describe(wall)
        ));
    }
    // The flags, a settings line and `maze.toml` may each be sound, and not agree.
    if let Some(conflict) = tiles::conflict(options) {
        return refuse(conflict);
    }
    if let Some(&key) =
        options.tiles.spent_keys.iter().find(|&&key| options.tiles.doors_of(key).next().is_none())
    {
        return refuse(format!(
            "{} is given as a spent key, and opens no door; to name its door, give --door",
            options.tiles.describe(key)
        ));
    }
    let has_words = profile.has_words();
    let (symbols, mut tiles) = (options.tiles.symbols(), Vec::new());
    let slots = body.layout.slots_touching(profile.text, profile.span);
    for slot in slots.filter(|slot| body.overlay.symbols.contains(slot.site)) {
        let cell = slot.span.of(profile.text).trim();
        let escaped = cell.strip_prefix('\\').and_then(crate::text::decode_escape);
        let word = has_words.then(|| word_symbol(cell));
        let symbol = escaped.map(|(symbol, _)| symbol).or(word).or(cell.chars().next());
        tiles.extend(
            symbol.filter(|symbol| symbols.contains(symbol)).map(|symbol| (slot.site, symbol)),
        );
    }
    // A door under the start is open from the outset.
    tiles.retain(|&(site, symbol)| {
        !body.maze.is_start(site) || options.tiles.kind_of(symbol) != Some(TileKind::Door)
    });
    if tiles.is_empty() && !has_diagonals {
        return;
    }
    if body.maze.grid.has_thin_walls() {
        return refuse(
            "tiles and diagonal moves need a maze whose walls are whole cells; convert it to a grid".to_owned(),
        );
    }
    body.maze.movement = Movement::Level(Box::new(Level {
        rules: options.tiles.clone(),
        has_diagonals,
        tiles,
        halvings: 0,
    }));
}
