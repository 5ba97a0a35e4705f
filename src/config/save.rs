//! Adds a file's reading to `maze.toml`, and keeps all else in it as it is, comments included.

use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, value};

use crate::options::Options;

const READING: [&str; 5] = ["dialect", "wall", "floor", "start", "goal"];

/// Returns the text of `maze.toml` with `settings` added for one file. `relative_path` has `/`
/// between its folders.
pub fn with_reading(
    config: &str,
    relative_path: &str,
    settings: &Options,
) -> Result<String, String> {
    let mut document: DocumentMut =
        config.parse().map_err(|_| "maze.toml has an error; fix that first".to_owned())?;
    let tables = document.entry("mazes").or_insert(Item::ArrayOfTables(ArrayOfTables::new()));
    let tables = tables
        .as_array_of_tables_mut()
        .ok_or("write the `mazes` of maze.toml as [[mazes]] tables first")?;
    let escaped: String = relative_path
        .chars()
        .map(
            |symbol| {
                if "*?[]{}\\ ".contains(symbol) { format!("\\{symbol}") } else { symbol.into() }
            },
        )
        .collect();
    let glob = format!("/{escaped}");
    // A later table overrides an earlier one, so only the last can be reused. The others lose their reading.
    let is_for_this_file = |table: &Table| {
        table
            .get("files")
            .and_then(Item::as_array)
            .is_some_and(|files| files.iter().map(|file| file.as_str()).eq([Some(&*glob)]))
    };
    let last = tables.len().saturating_sub(1);
    for earlier in tables.iter_mut().take(last).filter(|table| is_for_this_file(table)) {
        earlier.retain(|key, _| !READING.contains(&key));
        replace_costs(earlier, &Options::default());
    }
    if !tables.iter().last().is_some_and(is_for_this_file) {
        let mut table = Table::new();
        table["files"] = value(Array::from_iter([&glob]));
        tables.push(table);
    }
    if let Some(table) = tables.iter_mut().last() {
        let mut given = settings.settings();
        given.retain(|(name, _)| *name != "cost");
        replace_costs(table, settings);
        table
            .retain(|key, _| !READING.contains(&key) || given.iter().any(|(name, _)| *name == key));
        for (name, setting) in given {
            let decor = table.get(name).and_then(Item::as_value).map(|old| old.decor().clone());
            table[name] = value(setting);
            if let (Some(decor), Some(new)) = (decor, table[name].as_value_mut()) {
                *new.decor_mut() = decor;
            }
        }
    }
    // The library writes LF alone.
    let written = document.to_string();
    Ok(if config.contains("\r\n") {
        written.replace("\r\n", "\n").replace('\n', "\r\n")
    } else {
        written
    })
}

/// Gives the table the costs that are a part of this reading, in the place of those of an earlier one.
fn replace_costs(table: &mut Table, settings: &Options) {
    let entry = table.entry("costs").or_insert(value(InlineTable::new()));
    let Some(costs) = entry.as_table_like_mut() else { return };
    for digit in ('1'..='9').map(String::from) {
        if costs
            .get(&digit)
            .and_then(Item::as_integer)
            .is_some_and(|cost| cost.to_string() == digit)
        {
            costs.remove(&digit);
        }
    }
    for (symbol, &cost) in &settings.tiles.costs {
        costs.insert(&symbol.to_string(), value(i64::from(cost)));
    }
    if costs.is_empty() {
        table.remove("costs");
    }
}
