//! What a line of a program's output says in words: that there is no route, how long the route is, or
//! that the program has failed.

use crate::text::{self, Span};

/// A longer line is no sentence of this kind.
const LONGEST_LINE: usize = 200;

/// Each of these lists is words with a space between them.
const NEGATIONS: &str =
    "no not cannot can't cant couldn't doesn't isn't unable failed never none false null nil";
const SUBJECTS: &str = "path paths route routes solution solutions exit way goal end target destination \
    solve solved solvable reach reached reachable escape possible distance";
const DENIALS: &str = "unreachable unsolvable unsolveable insoluble impossible trapped";
/// These make a line a question, an instruction, or a complaint about something else.
const OTHER_TOPICS: &str =
    "if whether enter file directory usage argument arguments command module invalid";
const MEASURES: &str = "distance length steps moves cost";
const UNITS: &str = "step move cell cells squares nodes tiles";
const ROUTES: &str = "path route solution shortest";
/// The figures of a search, and of the maze itself.
pub const WORKINGS: &str = "visited visiting explored exploring expanded frontier queue stack searched checked tried \
    backtrack backtracking time ms seconds memory width height size rows columns enter max maximum limit manhattan heuristic";

/// The words of a line, in small letters.
pub fn words_of(line: &str) -> Vec<String> {
    let is_in_word = |symbol: char| symbol.is_alphabetic() || symbol == '\'';
    let words = line.split(|symbol| !is_in_word(symbol)).map(|word| word.trim_matches('\''));
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

pub fn has_any(words: &[String], list: &str) -> bool {
    list.split(' ').any(|listed| words.iter().any(|word| word == listed))
}

/// What follows the last prompt or label of a line, or else all of it.
pub fn after_label(line: &str) -> &str {
    line.rsplit([':', '?']).next().unwrap_or(line).trim()
}

/// A prompt gets no line end when its reply is piped in, so the answer may follow on its line.
fn without_prompts(line: &str) -> &str {
    let mut rest = line;
    while let Some((prompt, after)) = rest.split_once([':', '?'])
        && has_any(&words_of(prompt), "enter input please name")
    {
        rest = after;
    }
    rest.trim()
}

pub fn denies_a_route(line: &str) -> bool {
    if line.len() > LONGEST_LINE {
        return false;
    }
    let line = without_prompts(line).replace('’', "'");
    let words = words_of(&line);
    if has_any(&words, OTHER_TOPICS) || line.ends_with('?') || line.contains("(y/n)") {
        return false;
    }
    let value =
        line.rsplit([':', '=', ' ']).next().unwrap_or_default().trim_end_matches(['.', '!']);
    let is_alone = value.len() == line.trim_end_matches(['.', '!']).len();
    let is_about_the_route = has_any(&words, SUBJECTS) || has_any(&words, MEASURES);
    let is_nothing = ["-1", "[]", "none", "null", "false", "no", "inf", "infinity"]
        .contains(&value.to_lowercase().as_str());
    (is_nothing && (is_alone || is_about_the_route || has_any(&words, "answer result")))
        || has_any(&words, DENIALS)
        || (has_any(&words, NEGATIONS) && has_any(&words, SUBJECTS) && !states_a_number(&line))
}

/// "No. of steps in the path: 12" denies nothing.
fn states_a_number(line: &str) -> bool {
    after_label(line).parse::<u64>().is_ok()
}

/// Each length that a line gives for the route, as in "Distance: 3 steps (4 cells)".
pub fn distances_in(line: &str) -> Vec<f64> {
    if line.len() > LONGEST_LINE {
        return Vec::new();
    }
    let line = without_prompts(line);
    if let [only] = numbers_in(line)[..]
        && line.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
    {
        return vec![only];
    }
    let is_about_the_route = has_any(&words_of(line), ROUTES);
    let distance_in = |clause: &str| {
        let words = words_of(clause);
        let is_measure =
            has_any(&words, MEASURES) || (is_about_the_route && has_any(&words, UNITS));
        if !is_measure || has_any(&words, WORKINGS) {
            return None;
        }
        // A maze's own number may come first, as in "Maze 2: 14 steps".
        match (&numbers_in(clause)[..], &numbers_in(after_label(clause))[..]) {
            (_, &[only]) => Some(only),
            (&[only], []) if !has_any(&words, "maze case test") => Some(only),
            _ => None,
        }
    };
    let line = without_coordinates(line);
    line.split([',', ';', '(', ')', '|']).filter_map(distance_in).collect()
}

/// Leaves out each pair of numbers in brackets, which would otherwise cut a sentence in two.
fn without_coordinates(line: &str) -> String {
    let mut kept = String::new();
    for (index, piece) in line.split(['(', '[']).enumerate() {
        match piece.split_once([')', ']']) {
            Some((inner, after))
                if index > 0 && numbers_in(inner).len() == 2 && words_of(inner).is_empty() =>
            {
                kept += after
            }
            _ if index > 0 => kept += &format!("({piece}"),
            _ => kept += piece,
        }
    }
    kept
}

fn numbers_in(text: &str) -> Vec<f64> {
    let pieces = text.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.');
    pieces.filter_map(|piece| piece.trim_matches('.').parse().ok()).collect()
}

/// The first line of a stack trace, or of a message with which a program is stopped.
pub fn crash_in(output: &str) -> Option<Span> {
    const SIGNS: [&str; 9] = [
        "Traceback (most recent call last)",
        "Exception in thread",
        "Unhandled exception",
        "panicked at",
        "panic: ",
        "Segmentation fault",
        "core dumped",
        "terminate called",
        "AddressSanitizer",
    ];
    let is_crash = |line: &str| {
        let name = line.split(':').next().unwrap_or_default();
        let is_exception = ["Error", "Exception"].iter().any(|ending| {
            name.strip_suffix(ending).is_some_and(|kind| !kind.is_empty() && !kind.contains(' '))
        });
        is_exception || SIGNS.iter().any(|sign| line.contains(sign))
    };
    text::lines(output).find(|line| is_crash(line.of(output)))
}
