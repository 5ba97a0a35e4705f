//! `maze prompt`: the matrix, asked for at the keyboard.

use std::io::{self, BufRead, Read, Write};
use std::ops::RangeInclusive;

use crate::ide::Analysis;
use crate::options::{Dialect, Options};
use crate::text::{BYTE_ORDER_MARK, counted, describe_char, quoted};

const SIDES: RangeInclusive<usize> = 2..=10;
/// No right reply comes near this, so the rest of a longer line is dropped unread.
const LONGEST_REPLY: u64 = 4096;

pub fn run(input: &mut dyn BufRead, out: &mut dyn Write) -> io::Result<()> {
    let mut dialogue = Dialogue { input, out };
    loop {
        match dialogue.round() {
            Ok(true) => writeln!(dialogue.out)?,
            Ok(false) => return Ok(()),
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                return writeln!(dialogue.out);
            }
            Err(error) => return Err(error),
        }
    }
}

struct Dialogue<'a> {
    input: &'a mut dyn BufRead,
    out: &'a mut dyn Write,
}

impl Dialogue<'_> {
    /// Returns whether to run again.
    fn round(&mut self) -> io::Result<bool> {
        let range = format!("{} to {}", SIDES.start(), SIDES.end());
        let rows = self.ask(&format!("Rows ({range}):"), parse_side)?;
        let columns = self.ask(&format!("Columns ({range}):"), parse_side)?;
        writeln!(self.out, "Type each row as {columns} cells: 1 is open and 0 is a wall.")?;
        let mut text = String::new();
        for row in 1..=rows {
            text += &self.ask(&format!("Row {row}:"), |reply| parse_row(reply, columns))?;
        }
        writeln!(self.out)?;
        let analysis = Analysis::new(text, &Options::default().with_dialect(Dialect::Matrix));
        analysis.mazes.iter().try_for_each(|maze| maze.write_answer(&analysis.text, self.out))?;
        writeln!(self.out)?;
        self.ask("Run again? (y/n)", parse_yes_or_no)
    }

    /// Asks until `parse` takes the reply, and gives its reason each time that it does not.
    fn ask<T>(
        &mut self,
        question: &str,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> io::Result<T> {
        loop {
            write!(self.out, "{question} ")?;
            self.out.flush()?;
            let mut reply = Vec::new();
            if self.input.take(LONGEST_REPLY).read_until(b'\n', &mut reply)? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
            if reply.len() as u64 == LONGEST_REPLY && !reply.ends_with(b"\n") {
                self.input.skip_until(b'\n')?;
            }
            match parse(String::from_utf8_lossy(&reply).trim_start_matches(BYTE_ORDER_MARK).trim())
            {
                Ok(value) => return Ok(value),
                Err(reason) => writeln!(self.out, "{reason}")?,
            }
        }
    }
}

fn parse_side(reply: &str) -> Result<usize, String> {
    let range = format!("from {} to {}", SIDES.start(), SIDES.end());
    match reply.parse::<i128>().map(usize::try_from) {
        Ok(Ok(side)) if SIDES.contains(&side) => Ok(side),
        Ok(_) => Err(format!("{reply} is out of range: give a number {range}.")),
        Err(_) => Err(format!("{} is not a whole number: give one {range}.", quoted(reply))),
    }
}

fn parse_row(reply: &str, columns: usize) -> Result<String, String> {
    let cells: String = reply
        .chars()
        .filter(|&symbol| !symbol.is_whitespace() && !",;[]".contains(symbol))
        .collect();
    if let Some(other) = cells.chars().find(|symbol| !matches!(symbol, '0' | '1')) {
        return Err(format!(
            "A row holds only 0 and 1, and this one has {}.",
            describe_char(other)
        ));
    }
    if cells.len() != columns {
        return Err(format!(
            "That row has {}, and it needs {columns}.",
            counted(cells.len(), "cell")
        ));
    }
    Ok(cells.chars().flat_map(|cell| [cell, ' ']).chain(['\n']).collect())
}

fn parse_yes_or_no(reply: &str) -> Result<bool, String> {
    match reply.to_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err("Please answer y or n.".to_owned()),
    }
}
