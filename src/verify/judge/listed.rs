//! Judges a route that is given as coordinates or as moves, under every plausible way to read it.

use super::route::{Outcome, of_legal_route};
use crate::ide::Model;
use crate::model::{Maze, Place, Site};
use crate::solve::level::{self, Misstep};
use crate::text::Span;
use crate::verify::find::listing::{Items, Listing, Pair};
use crate::verify::{Convention, Conventions, Judgement, Mistake};

/// One way to understand the items.
#[derive(Clone)]
struct Reading {
    /// `None` for moves.
    convention: Option<Convention>,
    is_backwards: bool,
    /// A place is `None` where it lies above or left of the maze.
    places: Vec<(Option<Place>, Span)>,
}

/// Judges the route under each way to read it, and takes the best that is legal. If none is, it
/// reports the fault of the reading that gets furthest.
pub fn judge(model: &Model, listing: &Listing) -> Outcome {
    let maze = model.maze();
    let readings = readings(maze, listing, listing.conventions);
    let walks = Vec::from_iter(readings.iter().map(|reading| (reading, reading.walk(maze))));
    let legal = walks.iter().filter_map(|&(reading, walk)| Some((reading, walk.ok()?)));
    if let Some((best, length)) = legal.clone().min_by(|a, b| a.1.total_cmp(&b.1)) {
        let mut outcome = of_legal_route(model, listing.span, best.places.len() - 1, length);
        let judgement = &mut outcome.judgement;
        if judgement.is_correct() {
            judgement.message += &format!(", read as {}", best.name());
            let is_as_good = |one| {
                legal.clone().any(|(other, its_length)| {
                    its_length == length && other.convention.is_none_or(|own| own == one)
                })
            };
            judgement.conventions = Conventions::those(is_as_good);
        } else {
            judgement.route = best.cells();
        }
        return outcome;
    }
    let missteps = walks.iter().filter_map(|&(reading, walk)| Some((reading, walk.err()?)));
    let Some((reading, (index, misstep))) = missteps.rev().max_by_key(|&(reading, (index, _))| {
        index - usize::from(index > 0 && reading.lacks_its_start())
    }) else {
        return Judgement::unreadable(listing.span, "this maze has no entrance").into();
    };
    let (place, span) = reading.places[index.min(reading.places.len() - 1)];
    let (mistake, proof) = complaint(misstep, place);
    let proof = format!("{proof}, read as {}", reading.name());
    let judgement = if index == 0 {
        // It may count in a way that is not known here, unless a label says how it counts.
        let message = format!(
            "the path does not begin at the entrance, read as {}",
            Vec::from_iter(listing.conventions.iter().map(|one| one.to_string())).join(" or ")
        );
        let fits_another_way = self::readings(maze, listing, Conventions::ALL)
            .iter()
            .any(|other| other.walk(maze).is_ok());
        if fits_another_way {
            Judgement::wrong(Mistake::Gap, span, message)
        } else {
            Judgement::unreadable(span, message)
        }
    } else if let Some(doubt) = readings.iter().find_map(|reading| reading.doubt(model)) {
        Judgement::unreadable(span, format!("{proof}; {doubt}"))
    } else {
        Judgement::wrong(mistake, span, proof)
    };
    Judgement { route: reading.cells(), ..judgement }.into()
}

fn complaint(misstep: Misstep, place: Option<Place>) -> (Mistake, String) {
    let Some(place) = place.filter(|_| misstep != Misstep::Outside) else {
        return (Mistake::Wall, "the path leaves the maze".to_owned());
    };
    match misstep {
        Misstep::Wall => (Mistake::Wall, format!("the path runs through a wall to {place}")),
        Misstep::Locked => {
            (Mistake::Wall, format!("the path passes a door without its key at {place}"))
        }
        Misstep::WrongWay(noun) => {
            (Mistake::Wall, format!("the path leaves a {noun} the wrong way, to {place}"))
        }
        Misstep::Slides => (Mistake::Gap, format!("the path turns on ice, to {place}")),
        Misstep::Unfinished => (Mistake::Gap, format!("gap in the path: it breaks off at {place}")),
        Misstep::Gap | Misstep::Outside => {
            (Mistake::Gap, format!("gap in the path: no move leads to {place}"))
        }
    }
}

fn readings(maze: &Maze, listing: &Listing, conventions: Conventions) -> Vec<Reading> {
    let starts = || maze.starts.iter().map(|&start| maze.grid.place_of(start));
    let pairs = match &listing.items {
        Items::Coordinates(pairs) => pairs,
        Items::Moves(runs) => {
            let from = |start: Place| {
                let mut places = vec![(Some(start), runs[0].span)];
                for run in runs.iter().flat_map(|run| std::iter::repeat_n(run, run.count)) {
                    let Some(Place { row, column }) = places[places.len() - 1]
                        .0
                        .filter(|&last| maze.grid.cell_at(last).is_some())
                    else {
                        break;
                    };
                    let next = row
                        .checked_add_signed(run.step[0])
                        .zip(column.checked_add_signed(run.step[1]));
                    places.push((next.map(|(row, column)| Place { row, column }), run.span));
                }
                Reading { convention: None, is_backwards: false, places }
            };
            return starts().map(from).collect();
        }
    };
    let (mut readings, mut begins_at_a_start) = (Vec::new(), false);
    for is_backwards in [false, true] {
        for convention in conventions.iter() {
            let mut places = Vec::from_iter(
                pairs.iter().map(|&(pair, span)| (place_of(pair, convention), span)),
            );
            if is_backwards {
                places.reverse();
            }
            // Many programs leave out the cell that they start on.
            let is_beside =
                |start: &Place| places[0].0.is_some_and(|first| are_beside(first, *start));
            let start = starts()
                .find(is_beside)
                .filter(|_| !starts().any(|start| Some(start) == places[0].0));
            // A list that begins at the start is not also read as one that ends short of it.
            let start = start.filter(|_| !(is_backwards && begins_at_a_start));
            begins_at_a_start |= !is_backwards && starts().any(|start| Some(start) == places[0].0);
            readings.push(Reading {
                convention: Some(convention),
                is_backwards,
                places: places.clone(),
            });
            if let Some(start) = start {
                places.insert(0, (Some(start), Span::empty(places[0].1.start())));
                readings.push(Reading { convention: Some(convention), is_backwards, places });
            }
        }
    }
    readings
}

fn place_of(pair: Pair, Convention { is_column_first, origin }: Convention) -> Option<Place> {
    let [row, column] = if is_column_first { [pair[1], pair[0]] } else { pair };
    Some(Place { row: row.checked_sub(origin)?, column: column.checked_sub(origin)? })
}

fn are_beside(one: Place, other: Place) -> bool {
    one.row.abs_diff(other.row).max(one.column.abs_diff(other.column)) == 1
}

impl Reading {
    fn name(&self) -> String {
        match self.convention {
            Some(convention) if self.is_backwards => format!("{convention}, the exit first"),
            Some(convention) => convention.to_string(),
            None => "moves".to_owned(),
        }
    }

    fn lacks_its_start(&self) -> bool {
        self.places[0].1.is_empty()
    }

    fn cells(&self) -> Vec<Place> {
        self.places.iter().filter_map(|&(place, _)| place).collect()
    }

    /// Its length, or else its first misstep. Where the start was added, no move has been shown until the second.
    fn walk(&self, maze: &Maze) -> Result<f64, (usize, Misstep)> {
        match walk(maze, self.places.iter().map(|&(place, _)| place)) {
            Err((1, misstep)) if self.lacks_its_start() => Err((0, misstep)),
            outcome => outcome,
        }
    }

    /// Why a route that fails as it stands may yet be right, and only written in a way that is not understood.
    fn doubt(&self, model: &Model) -> Option<&'static str> {
        let (maze, cells) = (model.maze(), self.cells());
        let is_best = |cells: &[Place]| {
            let length = walk(maze, cells.iter().copied().map(Some));
            length.is_ok_and(|length| {
                model.solution.route().is_some_and(|best| length <= best.length())
            })
        };
        let with_goal = |&goal: &Site| [&cells[..], &[maze.grid.place_of(goal)]].concat();
        let (&(last, _), inner) = self.places.split_last()?;
        let is_outside =
            |place: Option<Place>| place.and_then(|place| maze.grid.cell_at(place)).is_none();
        match self.convention {
            Some(_) if maze.goals.iter().any(|goal| is_best(&with_goal(goal))) => {
                Some("it may only leave out the goal")
            }
            Some(_) if between_corners(&cells).is_some_and(|all| is_best(&all)) => {
                Some("it may list only the corners")
            }
            Some(_)
                if maze.grid.has_thin_walls()
                    && self.walk(maze).is_err_and(|(index, _)| index > 0)
                    && self.places.iter().filter(|(place, _)| is_outside(*place)).count() > 1 =>
            {
                Some("it may count characters and not rooms")
            }
            None if is_outside(last) && is_best(&cells[..inner.len().min(cells.len())]) => {
                Some("its last move may only step out of the exit")
            }
            _ if maze.level().is_some_and(|level| level.rules.has_slippery_ground())
                && (self.convention.is_none()
                    || self.walk(maze).is_err_and(|(_, misstep)| misstep == Misstep::Gap)) =>
            {
                Some("it may give a whole slide as one move")
            }
            None if maze.level().is_some_and(|level| level.has_diagonals) => {
                Some("its moves may be diagonal")
            }
            _ => None,
        }
    }
}

fn walk(maze: &Maze, places: impl Iterator<Item = Option<Place>>) -> Result<f64, (usize, Misstep)> {
    level::length_of_walk(maze, &Vec::from_iter(places.map(|place| maze.grid.cell_at(place?))))
}

/// The cells on straight lines between these, if the route turns at each of them.
fn between_corners(corners: &[Place]) -> Option<Vec<Place>> {
    const LONGEST_LINE: usize = 20_000;
    let is_straight =
        |three: &[Place]| three[0].row == three[2].row || three[0].column == three[2].column;
    let mut cells = vec![*corners.first().filter(|_| !corners.windows(3).any(is_straight))?];
    for &corner in corners {
        let mut at = cells[cells.len() - 1];
        let distance = at.row.abs_diff(corner.row) + at.column.abs_diff(corner.column);
        if (at.row != corner.row && at.column != corner.column)
            || distance + cells.len() > LONGEST_LINE
        {
            return None;
        }
        let towards =
            |from: usize, to: usize| from + usize::from(from < to) - usize::from(from > to);
        for _ in 0..distance {
            at = Place {
                row: towards(at.row, corner.row),
                column: towards(at.column, corner.column),
            };
            cells.push(at);
        }
    }
    Some(cells)
}
