//! The words by which programs name a maze, its ends and its symbols. Each list is parted by spaces.

use crate::detect::literal::{Meaning, Naming};

const MAZES: &str =
    "maze mazes labyrinth labyrinthe labirinto laberinto labirint labirent labirynt migong";
const GRIDS: &str =
    "grid grids level levels map maps mapa board layout world tilemap dungeon tiles";
const TABLES: &str = "sol solution solved visited expected result answer direction directions dir dirs moves \
    motion offsets deltas adjacency adj graph font fonts glyph glyphs banner logo sprite icon kernel";

const MEANINGS: [(Meaning, &str); 4] = [
    (
        Meaning::Start,
        "start starting source src begin entrance entry origin initial init player inicio início \
         inicial entrada origem origen depart départ",
    ),
    (
        Meaning::Goal,
        "end ending goal destination dest dst target exit finish final fim fin saida saída salida \
         destino objetivo meta ziel sortie arrivee",
    ),
    (
        Meaning::Wall,
        "wall walls obstacle obstacles blocked block blocks barrier impassable parede paredes pared \
         muro muros mur murs wand obstaculo obstáculo obstáculos",
    ),
    (
        Meaning::Floor,
        "floor open free empty path paths passage passable walkable space corridor road caminho \
         livre camino libre chemin vide frei weg",
    ),
];

/// What may stand beside the word for an end or a symbol in a name, and adds nothing.
const FILLERS: &str = "pos position point pt node cell loc location coord coords coordinate coordinates \
    state maze grid default my the char symbol tile value val ponto posicao estado";

/// The words and signs that may stand between a symbol and its meaning in a comment, as `=` does in
/// `1 = wall`.
pub const LINKS: &str = "= : - – > ( is are s means mean represents represent representing indicates \
    indicate denotes denote marks stands for to as a an the representa representam representan indica é \
    es son uma um una un est sont ist";
/// The words that may come before the symbol in such a comment. After any other word it is just a
/// number, as in "step 1: start".
pub const OPENERS: &str = "where and with use uses value here while e y et und onde donde";

const ROWS: &str = "row r i linha fila ligne";
const COLUMNS: &str = "column col c j coluna columna colonne";
const WIDTHS: &str = "width w cols columns ncols size n";
const HEIGHTS: &str = "height h rows nrows";

/// Which number of a pair a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
    X,
    Y,
}

/// What a name such as `start`, `goalRow`, `end2` or `WALL` says.
#[derive(Clone, Debug)]
pub struct Named {
    pub meaning: Meaning,
    pub axis: Option<Axis>,
    /// The digits in the name, which say to which of several mazes it belongs.
    pub number: String,
}

pub fn is_among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|known| known == word)
}

/// The words of a name in small letters. Digits, signs and a capital after a small letter part them.
pub fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for symbol in name.chars().take(64) {
        if !symbol.is_alphabetic() || (symbol.is_uppercase() && last.is_lowercase()) {
            spaced.push(' ');
        }
        spaced.extend(symbol.to_lowercase().filter(|_| symbol.is_alphabetic()));
        last = symbol;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

pub fn digits(name: &str) -> String {
    name.matches(char::is_numeric).collect()
}

pub fn naming(name: &str) -> Naming {
    let words = words(name);
    let has = |list: &str| words.iter().any(|word| is_among(word, list));
    if has(TABLES) {
        Naming::Table
    } else if has(MAZES) || words.iter().any(|word| word.contains("maze")) {
        Naming::Maze
    } else if has(GRIDS) {
        Naming::Grid
    } else {
        Naming::Neutral
    }
}

pub fn meaning(word: &str) -> Option<Meaning> {
    MEANINGS.iter().find(|(_, list)| is_among(word, list)).map(|&(meaning, _)| meaning)
}

pub fn axis(word: &str) -> Option<Axis> {
    match word {
        "x" => Some(Axis::X),
        "y" => Some(Axis::Y),
        _ if is_among(word, ROWS) => Some(Axis::Row),
        _ if is_among(word, COLUMNS) => Some(Axis::Column),
        _ => None,
    }
}

/// Reads a name such as `goalRow`. It gives `None` if the name has an unrelated word, as
/// `start_time` has.
pub fn named(name: &str) -> Option<Named> {
    let mut words = words(name);
    words.retain(|word| !is_among(word, FILLERS));
    let (meaning, axis) = match &words[..] {
        [word] => match meaning(word) {
            Some(meaning) => (meaning, None),
            None => run_together(word)?,
        },
        [first, second] => match meaning(first) {
            Some(meaning) => (meaning, Some(axis(second)?)),
            None => (meaning(second)?, Some(axis(first)?)),
        },
        _ => return None,
    };
    Some(Named { meaning, axis, number: digits(name) })
}

/// A word such as `startx`, `endpos` or `sr`.
fn run_together(word: &str) -> Option<(Meaning, Option<Axis>)> {
    word.char_indices().skip(1).find_map(|(at, _)| {
        let (head, tail) = word.split_at(at);
        match head {
            "s" if "xyrc".contains(tail) => Some((Meaning::Start, Some(axis(tail)?))),
            "e" | "g" if "xyrc".contains(tail) => Some((Meaning::Goal, Some(axis(tail)?))),
            _ if is_among(tail, FILLERS) => Some((meaning(head)?, None)),
            _ => Some((meaning(head)?, Some(axis(tail)?))),
        }
    })
}

/// Tells a name for a maze's width, such as `MAP_WIDTH`, from one for its height.
pub fn is_width(name: &str) -> Option<bool> {
    let mut words = words(name);
    words.retain(|word| !is_among(word, MAZES) && !is_among(word, GRIDS) && word != "num");
    match &words[..] {
        [word] if is_among(word, WIDTHS) => Some(true),
        [word] if is_among(word, HEIGHTS) => Some(false),
        _ => None,
    }
}
