//! What a line says in words: that there is a route or none, how long it is, how its cells are counted, or
//! that the program has failed.

use super::words::*;
use crate::text::{self, Span};
use crate::verify::Conventions;

/// A longer line is no sentence of these kinds.
const LONGEST_LINE: usize = 200;

/// A number that a line gives as the length of the route.
#[derive(Clone, Copy, Debug)]
pub struct Distance {
    pub value: f64,
    /// A number alone on its line may as well count something else.
    pub is_labelled: bool,
}

/// What follows the last prompt or label of a line, or else all of it.
pub fn after_label(line: &str) -> &str {
    line.rsplit([':', '?']).next().unwrap_or(line).trim()
}

/// A prompt gets no line end when its reply is piped in, so the answer may follow on its line.
fn without_prompts(line: &str) -> &str {
    let mut rest = line;
    while let Some((prompt, after)) = rest.split_once([':', '?'])
        && PROMPT.has_any(&words_of(prompt))
    {
        rest = after;
    }
    rest.trim()
}

/// `Some(true)` where the line says that there is a route, and `Some(false)` where it says that there is none.
pub fn says_there_is_a_route(line: &str) -> Option<bool> {
    if line.len() > LONGEST_LINE {
        return None;
    }
    let (line, pairs) = without_coordinates(without_prompts(line));
    let all = words_of(&line);
    // One cell in a sentence is where the search stands, unless the sentence names the route.
    let is_about_a_cell = pairs == 1 && !ROUTE.has_any(&all);
    if line.ends_with('?') || line.contains("/n") || is_about_a_cell {
        return None;
    }
    let said = line.split([';', '.', '!', ',']).filter_map(with_or_without_aside).min()?;
    let is_chatter = |word: &String| {
        OTHER_TOPIC.has(word) || (pairs > 0 && WORKINGS.has(word)) || word == "dead"
    };
    Some(said).filter(|_| !all.iter().any(is_chatter))
}

/// The figures in "No solution (explored 61 nodes)" do not take back what stands before them.
fn with_or_without_aside(clause: &str) -> Option<bool> {
    clause_says_there_is_a_route(clause)
        .or_else(|| clause_says_there_is_a_route(clause.split_once(" (")?.0))
}

fn clause_says_there_is_a_route(clause: &str) -> Option<bool> {
    let words = words_of(clause);
    let value = plain(clause.trim().rsplit([':', '=', ' ', '?']).next()?);
    let is_alone = value.chars().count() == after_heading(clause).trim().chars().count();
    let is_about_it =
        [ROUTE, REACHING, LENGTH, ANSWER, FOUND].iter().any(|list| list.has_any(&words));
    let is_of_workings = WORKINGS.has_any(&words) && !ROUTE.has_any(&words);
    let is_negation = |(at, word): (usize, &String)| {
        NEGATION.has(word) && !words.get(at + 1).is_some_and(|next| word == "no" && PLACE.has(next))
    };
    let is_negated = words.iter().enumerate().any(is_negation);
    if is_of_workings {
        None
    } else if NOTHING.has(&value) && (is_alone || is_about_it) || IMPOSSIBLE.has_any(&words) {
        Some(false)
    } else if !numbers_in(after_heading(clause)).is_empty() {
        // "No. of steps in the path: 12" denies nothing, and a count of paths may be 0.
        None
    } else if is_negated {
        (ROUTE.has_any(&words) || REACHING.has_any(&words)).then_some(false)
    } else {
        let is_found = (ROUTE.has_any(&words) && FOUND.has_any(&words)) || SOLVED.has_any(&words);
        let is_reached = words.iter().any(|word| word == "reached") && END.has_any(&words);
        (is_found || is_reached || (YES.has(&value) && (is_alone || is_about_it))).then_some(true)
    }
}

/// Whether a line's label speaks of the search, as "Time:" does.
pub fn is_of_workings(line: &str) -> bool {
    line.len() <= LONGEST_LINE
        && WORKINGS.has_any(&words_of(line))
        && !words_of(line).iter().any(|word| word == "walls")
}

/// The number of the maze that a line such as "Maze 2:" or "Case #2" heads, and where the rest of the line begins.
pub fn heading(line: &str) -> Option<(usize, usize)> {
    let word = line.trim_start_matches(|symbol: char| !symbol.is_alphanumeric());
    let after_word = word.trim_start_matches(char::is_alphabetic);
    let number = after_word.trim_start_matches([' ', '#']);
    let rest = number.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let is_a_heading = HEADING.has(&plain(&word[..word.len() - after_word.len()]))
        && !rest.starts_with(['x', '×']);
    let value = number[..number.len() - rest.len()].parse().ok().filter(|_| is_a_heading)?;
    Some((value, line.len() - rest.trim_start_matches([':', '.', ')', ' ']).len()))
}

fn after_heading(line: &str) -> &str {
    &line[heading(line).map_or(0, |(_, rest)| rest)..]
}

/// Each length that a line gives for the route, as in "Distance: 3 steps (4 cells)".
pub fn distances_in(line: &str) -> Vec<Distance> {
    if line.len() > LONGEST_LINE {
        return Vec::new();
    }
    let (line, pairs) = without_coordinates(after_heading(without_prompts(line)));
    let all = words_of(&line);
    if let ([only], true) =
        (&numbers_in(&line)[..], all.iter().all(|word| ANSWER.has(word)) && pairs == 0)
    {
        let is_bare = after_label(&line).bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        return Vec::from_iter(
            is_bare.then_some(Distance { value: *only, is_labelled: !all.is_empty() }),
        );
    }
    let names_the_route = ROUTE.has_any(&all);
    let distance_in = |clause: &str| {
        let words = words_of(clause);
        let is_only_the_route = words.iter().any(|word| word == "shortest")
            && !words.iter().any(|word| word == "paths");
        let is_a_measure = LENGTH.has_any(&words)
            || (names_the_route && UNIT.has_any(&words))
            || is_only_the_route;
        let is_of_the_maze =
            HEADING.has_any(&words) && !ROUTE.has_any(&words) && !SOLVED.has_any(&words);
        if !is_a_measure
            || WORKINGS.has_any(&words)
            || OTHER_TOPIC.has_any(&words)
            || is_of_the_maze
        {
            return None;
        }
        match (&numbers_in(clause)[..], &numbers_in(after_label(clause))[..]) {
            (_, &[value]) | (&[value], []) => Some(Distance { value, is_labelled: true }),
            _ => None,
        }
    };
    // With one cell, it is the distance of that cell, as a search prints it on its way.
    let clauses = line.split([',', ';', '(', ')', '|']).filter(|_| pairs != 1 || names_the_route);
    clauses.filter_map(distance_in).collect()
}

/// The conventions that a label such as "(row, col)" or "1-based" leaves open, if the line has one. Many
/// programs call the row `x`, so "(x, y)" says nothing.
pub fn conventions_in(line: &str) -> Option<Conventions> {
    let head = &line[..text::boundary_from(line, LONGEST_LINE)];
    let words = words_of(head);
    let is_a_size =
        words.iter().any(|word| ["rows", "columns", "cols", "size"].contains(&word.as_str()));
    let is_column_first = words.windows(2).filter(|_| !is_a_size).find_map(|pair| match pair {
        [first, second] if ROW.has(first) && COLUMN.has(second) => Some(false),
        [first, second] if COLUMN.has(first) && ROW.has(second) => Some(true),
        _ => None,
    });
    let names_origin = |origin: &usize| {
        ["-based", "-indexed"].iter().any(|ending| head.contains(&format!("{origin}{ending}")))
    };
    let origin = [0, 1].into_iter().find(names_origin);
    (is_column_first.is_some() || origin.is_some()).then(|| {
        Conventions::those(|one| {
            is_column_first.is_none_or(|said| said == one.is_column_first)
                && origin.is_none_or(|said| said == one.origin)
        })
    })
}

/// The line without each pair of numbers in brackets, which would cut a sentence in two, and how many it had.
fn without_coordinates(line: &str) -> (String, usize) {
    let (mut kept, mut pairs) = (String::new(), 0);
    for piece in line.split_inclusive(['(', '[']) {
        match piece.split_once([')', ']']) {
            Some((inner, after))
                if kept.ends_with(['(', '['])
                    && numbers_in(inner).len() == 2
                    && words_of(inner).is_empty() =>
            {
                kept.pop();
                kept += after;
                pairs += 1;
            }
            _ => kept += piece,
        }
    }
    (kept, pairs)
}

fn numbers_in(text: &str) -> Vec<f64> {
    let pieces = text.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.');
    pieces.filter_map(|piece| piece.trim_matches('.').parse().ok()).collect()
}

/// The first line of a stack trace, or of a message with which a program is stopped.
pub fn crash_in(output: &str) -> Option<Span> {
    const SIGNS: [&str; 10] = [
        "Traceback (most recent call last)",
        "Exception in thread",
        "Unhandled exception",
        "panicked at",
        "panic: ",
        "Segmentation fault",
        "core dumped",
        "terminate called",
        "AddressSanitizer",
        "KeyboardInterrupt",
    ];
    let is_crash = |line: &str| {
        let name = line.split(':').next().unwrap_or_default();
        let is_exception = ["Error", "Exception"].iter().any(|ending| {
            name.strip_suffix(ending).is_some_and(|kind| !kind.is_empty() && !kind.contains(' '))
        });
        is_exception
            || ["Killed", "Aborted", "Terminated"].contains(&line.trim())
            || (line.starts_with("    at ") && line.ends_with(')'))
            || SIGNS.iter().any(|sign| line.contains(sign))
    };
    text::lines(output).find(|line| is_crash(line.of(output)))
}

/// Whether the output stops inside a bracket or a tag that it has opened.
pub fn is_cut_off(output: &str) -> bool {
    let last = output.trim_end().rsplit("\n\n").next().unwrap_or_default();
    let is_open = |opening: &str, closing: &str| {
        last.matches(opening).count() > last.matches(closing).count()
    };
    let is_in_a_list =
        (is_open("[", "]") || is_open("(", ")")) && !last.ends_with(":(") && !last.ends_with(":-(");
    is_in_a_list || output.matches("<answer>").count() > output.matches("</answer>").count()
}
