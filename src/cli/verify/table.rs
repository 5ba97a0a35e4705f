//! The verdicts on a class's answers, a row for each.

use std::io::{self, Write};

use clap::ValueEnum;
use serde::Serialize;

use crate::text::printable;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
}

#[derive(Serialize)]
pub struct Row {
    pub file: String,
    /// The number of the maze, from 1, if the table has a row for each maze.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub maze: Option<usize>,
    pub verdict: &'static str,
    pub message: String,
}

pub fn write(rows: &[Row], has_mazes: bool, format: Format, out: &mut dyn Write) -> io::Result<()> {
    match format {
        Format::Text => {
            let width = rows.iter().map(|row| row.file.chars().count()).max().unwrap_or(0);
            for Row { file, maze, verdict, message } in rows {
                let maze = maze.map_or(String::new(), |number| format!("maze {number:<3}  "));
                writeln!(
                    out,
                    "{:width$}  {maze}{verdict:10}  {}",
                    printable(file),
                    printable(message)
                )?;
            }
        }
        Format::Json => {
            for row in rows {
                writeln!(out, "{}", serde_json::to_string(row)?)?;
            }
        }
        Format::Csv => {
            let mut table = csv::Writer::from_writer(out);
            let mut write_row = |mut cells: Vec<String>| {
                if !has_mazes {
                    cells.remove(1);
                }
                table.write_record(cells)
            };
            write_row(["file", "maze", "verdict", "message"].map(String::from).into())?;
            for Row { file, maze, verdict, message } in rows {
                let maze = maze.map_or(String::new(), |number| number.to_string());
                write_row(vec![
                    as_text_in_a_spreadsheet(file),
                    maze,
                    (*verdict).to_owned(),
                    as_text_in_a_spreadsheet(message),
                ])?;
            }
            table.flush()?;
        }
    }
    Ok(())
}

/// A spreadsheet runs a cell that begins like a formula, and turns `007` or `1-2` into a number or a
/// date. An apostrophe before it stops both. Some spreadsheets begin a new cell at a semicolon.
pub fn as_text_in_a_spreadsheet(cell: &str) -> String {
    let guard = |piece: &str| {
        let is_formula = piece.trim_start().starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{piece}") } else { piece.to_owned() }
    };
    let cell = printable(cell);
    if cell.starts_with(|symbol: char| symbol.is_ascii_digit())
        && cell.chars().all(|symbol| "0123456789.-/:eE".contains(symbol))
    {
        return format!("'{cell}");
    }
    cell.split_inclusive(';').map(guard).collect()
}
