//! One case of the search: a small file, what is run on it, and how it grows.

use std::fmt;
use std::ops::Range;
use std::path::Path;

use crate::support::Random;

/// A case grows by about this many bytes at its smaller size.
const BYTES: usize = 60_000;
const SYMBOLS: &str = "  ..##**++SEGP$TkKjJ~<>^vw019-|_,\"'[]=\té█\n";
const FLAGS: [&str; 19] = [
    "--collect $",
    "--collect .",
    "--door k=K",
    "--door k=K --door j=J",
    "--door k=K --spent-keys k",
    "--portal T",
    "--cost w=9",
    "--one-way <>^v",
    "--ice ~",
    "--moves 8",
    "--wall #",
    "--floor .",
    "--start S --goal E",
    "--goal .",
    "--start 2,2",
    "--path o",
    "--dialect grid",
    "--dialect matrix",
    "--dialect lattice",
];
/// `FILE` stands for the grown file.
const COMMANDS: [&str; 12] = [
    "solve FILE",
    "solve --format json FILE",
    "solve --stats FILE",
    "solve --write FILE",
    "check FILE",
    "verify FILE FILE",
    "convert FILE --to grid",
    "convert FILE --rotate 90",
    "render FILE --heat-map --output out.pdf",
    "lsp",
    "lsp",
    "lsp",
];

/// The name and the text of a small file.
pub type Original = (String, String);

pub struct Case {
    pub name: String,
    pub command: &'static str,
    pub flags: Vec<&'static str>,
    lines: Vec<Vec<char>>,
    growth: Growth,
}

/// What is repeated.
#[derive(Debug)]
enum Growth {
    File,
    Lines(Range<usize>),
    Columns(Range<usize>),
    LinesAndColumns(Range<usize>, Range<usize>),
    PartOfALine(usize, Range<usize>),
    /// Nothing is: each number is multiplied.
    Numbers,
}

/// The fixtures, the examples, and the mazes and programs in the manual.
pub fn originals() -> Vec<Original> {
    let mut originals = Vec::new();
    for folder in ["tests/fixtures", "examples", "docs"] {
        let entries =
            std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
        let mut paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
        paths.sort();
        for path in paths {
            let Ok(text) = std::fs::read_to_string(&path) else { continue };
            let name = path.file_name().unwrap().to_string_lossy().into_owned();
            if name.ends_with(".md") {
                originals.extend(text.split("```").skip(1).step_by(2).flat_map(of_fence));
            } else if !name.ends_with(".snap") && !name.ends_with(".rs") && !name.ends_with(".toml")
            {
                originals.push((name, text.split("\n>>>").next().unwrap().to_owned()));
            }
        }
    }
    originals
}

fn of_fence(fence: &str) -> Vec<Original> {
    let ending = match fence.split_once('\n') {
        Some(("python", _)) => "py",
        Some((label @ ("c" | "java" | "js" | "json" | "maze"), _)) => label,
        _ => return Vec::new(),
    };
    let content = fence.split_once('\n').unwrap().1.to_owned();
    vec![
        (format!("manual.{ending}"), content),
        ("manual.md".to_owned(), format!("```{fence}```\n")),
    ]
}

impl Case {
    pub fn new(seed: u64, originals: &[Original]) -> Self {
        let random = &mut Random::new(seed);
        let (name, text) = pick(random, originals);
        let mut characters = Vec::from_iter(text.chars());
        let symbols = Vec::from_iter(SYMBOLS.chars());
        for _ in 0..random.below(4) {
            let at = random.below(characters.len());
            characters[at] = *pick(random, &symbols);
        }
        let flags =
            Vec::from_iter((0..random.below(4)).flat_map(|_| pick(random, &FLAGS).split(' ')));
        scatter_tiles(random, &flags, &mut characters);
        let lines =
            Vec::from_iter(characters.split(|&symbol| symbol == '\n').map(<[char]>::to_vec));
        let line = random.below(lines.len());
        let (rows, columns) = (part(random, lines.len()), part(random, lines[line].len()));
        let growth = match random.below(10) {
            0 | 1 => Growth::File,
            2 | 3 => Growth::Lines(rows),
            4 | 5 => Growth::Columns(columns),
            6 | 7 => Growth::LinesAndColumns(rows, columns),
            8 => Growth::PartOfALine(line, columns),
            _ => Growth::Numbers,
        };
        let command = pick(random, &COMMANDS);
        Self { name: name.clone(), command, flags, lines, growth }
    }

    /// The file at 1 or at 10 times its smaller size.
    pub fn text(&self, scale: usize) -> String {
        let (height, bytes) = (self.lines.len(), scale * BYTES);
        let length = |lines: &[Vec<char>]| lines.iter().map(|line| line.len() + 1).sum::<usize>();
        let side = bytes.isqrt();
        let mut lines = self.lines.clone();
        match &self.growth {
            Growth::File => lines = repeated(&lines, &(0..height), bytes / length(&lines)),
            Growth::Lines(rows) => {
                lines = repeated(&lines, rows, bytes / length(&lines[rows.clone()]))
            }
            Growth::Columns(columns) => {
                let times = bytes / (height * columns.len());
                lines.iter_mut().for_each(|line| *line = repeated(line, columns, times));
            }
            Growth::LinesAndColumns(rows, columns) => {
                lines
                    .iter_mut()
                    .for_each(|line| *line = repeated(line, columns, side / columns.len()));
                lines = repeated(&lines, rows, side / rows.len());
            }
            Growth::PartOfALine(line, columns) => {
                lines[*line] = repeated(&lines[*line], columns, bytes / columns.len());
            }
            Growth::Numbers => return with_numbers_times(&joined(&lines), side as u64),
        }
        joined(&lines)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "maze {} {}, growing {:?}", self.command, self.flags.join(" "), self.growth)
    }
}

/// Puts the tiles that the flags name on some cells of floor.
fn scatter_tiles(random: &mut Random, flags: &[&str], characters: &mut [char]) {
    let values =
        flags.iter().filter(|flag| !flag.starts_with("--")).flat_map(|value| value.chars());
    let tiles = Vec::from_iter(values.filter(|&symbol| "$kKjJTw<>^v~".contains(symbol)));
    let rarity = 2 + random.below(10);
    for symbol in characters.iter_mut().filter(|symbol| " .".contains(**symbol)) {
        if !tiles.is_empty() && random.below(rarity) == 0 {
            *symbol = *pick(random, &tiles);
        }
    }
}

fn pick<'a, T>(random: &mut Random, among: &'a [T]) -> &'a T {
    &among[random.below(among.len())]
}

/// A short range, which is not empty, that begins below `length`.
fn part(random: &mut Random, length: usize) -> Range<usize> {
    let start = random.below(length.max(1));
    start..start + 1 + random.below(length.saturating_sub(start).clamp(1, 6))
}

fn repeated<T: Clone>(items: &[T], part: &Range<usize>, times: usize) -> Vec<T> {
    let Some(piece) = items.get(part.clone()) else { return items.to_vec() };
    let copies = piece.iter().cycle().take(piece.len() * times);
    Vec::from_iter(items[..part.start].iter().chain(copies).chain(&items[part.start..]).cloned())
}

fn joined(lines: &[Vec<char>]) -> String {
    Vec::from_iter(lines.iter().map(String::from_iter)).join("\n")
}

fn with_numbers_times(text: &str, factor: u64) -> String {
    let grown = |word: &str| {
        let digits = word.trim_end_matches(|symbol: char| !symbol.is_ascii_digit());
        match digits.parse::<u64>() {
            Ok(number @ 2..) => {
                format!("{}{}", number.saturating_mul(factor), &word[digits.len()..])
            }
            _ => word.to_owned(),
        }
    };
    text.split_inclusive(|symbol: char| !symbol.is_ascii_digit()).map(grown).collect()
}
