//! Judges a route that is given as coordinates or as moves.

use super::listing::{Items, Listing, Pair, Step};
use super::{Fault, fault};
use crate::model::{Maze, Place};
use crate::solve::level::{self, Misstep};
use crate::text::Span;

/// A route that is legal, and leads from a start to the end.
pub struct Walk {
    pub steps: usize,
    pub length: f64,
    /// How its items were understood.
    pub reading: String,
}

/// One way to understand the items. A place is `None` where it lies above or left of the maze.
struct Reading {
    name: String,
    places: Vec<(Option<Place>, Span)>,
}

/// Takes the reading that is a legal route. Where none is, the fault is that of the one that gets furthest.
pub fn follow(maze: &Maze, listing: &Listing) -> Result<Walk, Fault> {
    let readings = match &listing.items {
        Items::Coordinates(pairs) => of_coordinates(pairs),
        Items::Moves(moves) => of_moves(maze, moves),
    };
    let (mut best, mut furthest) = (None::<Walk>, None::<(usize, Span, String)>);
    for Reading { name, places } in readings {
        let cells = Vec::from_iter(places.iter().map(|&(place, _)| maze.grid.cell_at(place?)));
        match level::length_of_walk(maze, &cells) {
            Ok(length) if best.as_ref().is_none_or(|best| length < best.length) => {
                best = Some(Walk { steps: cells.len() - 1, length, reading: name });
            }
            Err((index, misstep)) if furthest.as_ref().is_none_or(|&(other, ..)| index > other) => {
                let (place, span) = places[index.min(places.len() - 1)];
                let message = match index {
                    0 => "the path does not begin at the entrance, counted from 0 or from 1"
                        .to_owned(),
                    _ => format!("{}, read as {name}", complaint(misstep, place)),
                };
                furthest = Some((index, span, message));
            }
            _ => {}
        }
    }
    match (best, furthest) {
        (Some(walk), _) => Ok(walk),
        (None, Some((_, span, message))) => fault(span, message),
        (None, None) => fault(listing.span, "this maze has no entrance"),
    }
}

fn complaint(misstep: Misstep, place: Option<Place>) -> String {
    let Some(place) = place.filter(|_| misstep != Misstep::Outside) else {
        return "the path leaves the maze".to_owned();
    };
    match misstep {
        Misstep::Wall => format!("the path runs through a wall to {place}"),
        Misstep::Locked => format!("the path passes a door without its key at {place}"),
        Misstep::Unfinished => format!("gap in the path: it breaks off at {place}"),
        Misstep::Gap | Misstep::Outside => format!("gap in the path: no move leads to {place}"),
    }
}

fn of_coordinates(pairs: &[(Pair, Span)]) -> Vec<Reading> {
    let mut readings = Vec::new();
    for is_backwards in [false, true] {
        for (order, [row, column]) in [("rows and columns", [0, 1]), ("x and y", [1, 0])] {
            for first in [0, 1] {
                let place = |pair: Pair| {
                    Some(Place {
                        row: pair[row].checked_sub(first)?,
                        column: pair[column].checked_sub(first)?,
                    })
                };
                let mut places =
                    Vec::from_iter(pairs.iter().map(|&(pair, span)| (place(pair), span)));
                let mut name = format!("{order} from {first}");
                if is_backwards {
                    places.reverse();
                    name += ", the exit first";
                }
                readings.push(Reading { name, places });
            }
        }
    }
    readings
}

/// A reading for each start.
fn of_moves(maze: &Maze, moves: &[(Step, Span)]) -> Vec<Reading> {
    let from = |start: Place| {
        let mut places = vec![(Some(start), moves[0].1)];
        for &([down, right], span) in moves {
            let next = places[places.len() - 1].0.and_then(|Place { row, column }| {
                Some(Place {
                    row: row.checked_add_signed(down)?,
                    column: column.checked_add_signed(right)?,
                })
            });
            places.push((next, span));
        }
        Reading { name: "moves".to_owned(), places }
    };
    maze.starts.iter().map(|&start| from(maze.grid.place_of(start))).collect()
}
