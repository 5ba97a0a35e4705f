//! New mazes.
//!
//! A seed gives the same maze on every platform and in every later release. So nothing here may
//! change the order or the number of draws from [`Dice`]; golden tests pin them.

mod algorithms;
mod case;
mod dice;
mod order;
mod rooms;
mod template;

pub use algorithms::Algorithm;
pub use case::Case;
pub use order::{Grade, Order, Sizes};

use crate::limits;
use crate::model::Size;
use crate::options::Dialect;
use crate::solve::best_route;
use crate::text::counted;
use dice::Dice;
use rooms::Rooms;
use template::Template;

/// How many cells to generate in vain before giving up on an order. It counts work and not
/// time, so that the result does not depend on the machine.
const CELLS_TO_TRY: u64 = 20_000_000;
const FEWEST_TRIES: u64 = 3;
const MOST_TRIES: u64 = 20_000;

/// One maze of a set.
struct Made {
    size: Size,
    /// Its steps or its cost. It is 0 where the order does not ask for it.
    grade: u64,
    text: String,
}

#[derive(Debug, thiserror::Error)]
pub enum GenerateError {
    #[error("a {0} is at least {1}")]
    TooSmall(Dialect, Size),
    #[error("too-large: {0}")]
    TooLarge(String),
    #[error(
        "walls and passages take turns, so a {0} cannot be {1}; the nearest sizes are {2} and {3}"
    )]
    Even(Dialect, Size, Size, Size),
    #[error("wilson's random walks would take hours on so long a maze; use kruskal")]
    TooLongToWalk,
    #[error("found no maze in that range of steps in {tries} tries; the nearest has {}. Change the range, the size or the algorithm", counted(*nearest as usize, "step"))]
    StepsOutOfRange { tries: u64, nearest: u64 },
    #[error(
        "found no maze in that range of costs in {tries} tries; the nearest costs {nearest}. Change the range, the size or the algorithm"
    )]
    CostOutOfRange { tries: u64, nearest: u64 },
    #[error("found no {1} maze that allows the case {name} in {2} tries; change the size or the algorithm", name = .0.name())]
    CaseNotFound(Case, Size, u64),
    #[error("the case {name} means nothing in the dialect {1}: {2}", name = .0.name())]
    MeaninglessCase(Case, Dialect, &'static str),
    #[error("a {0} has no cost; only demolition has walls with one")]
    NoCosts(Dialect),
    #[error("rising sizes need a count of at least 2")]
    RisingWithoutSet,
}

/// `progress` hears the share of the work that is done, from 0 to 1.
pub fn generate(order: &Order, progress: &mut dyn FnMut(f64)) -> Result<String, GenerateError> {
    let sizes = order.sizes.unwrap_or(Template::of(order.dialect).usual.into());
    let count = order.count.unwrap_or(1);
    check(order, sizes, count)?;

    let mut dice = Dice::new(order.seed);
    let (mut mazes, mut bytes) = (Vec::new(), 0);
    for index in 0..count {
        let mut listener = |share: f64| progress((index as f64 + share) / count as f64);
        let made = make(order, sizes.at(index, count), &mut dice, &mut listener)?;
        if bytes + made.text.len() > limits::BYTES {
            return Err(too_many_bytes());
        }
        bytes += made.text.len() + heading(order, count, &made).len() + 1;
        mazes.push(made);
    }
    if order.count.is_none() {
        return Ok(mazes.swap_remove(0).text);
    }
    mazes.sort_by_key(|made| (made.size.cells(), made.grade));
    let headed = (1..).zip(mazes).map(|(number, made)| heading(order, number, &made) + &made.text);
    Ok(Vec::from_iter(headed).join("\n"))
}

/// Refuses an order that cannot be met, before any work is done.
fn check(order: &Order, sizes: Sizes, count: usize) -> Result<(), GenerateError> {
    canvas(order, sizes.first)?;
    canvas(order, sizes.last)?;
    if sizes.first.cells().saturating_mul(count as u64) > limits::BYTES as u64 {
        return Err(too_many_bytes());
    }
    if sizes.first != sizes.last && count < 2 {
        return Err(GenerateError::RisingWithoutSet);
    }
    if order.grade == Grade::Cost && !order.dialect.rules().solution_file {
        return Err(GenerateError::NoCosts(order.dialect));
    }
    if let Some(case) = order.case
        && let Some(obstacle) = case.obstacle_in(order.dialect)
    {
        return Err(GenerateError::MeaninglessCase(case, order.dialect, obstacle));
    }
    Ok(())
}

/// Carves mazes of one size until one has the case and the grade that were ordered.
fn make(
    order: &Order,
    size: Size,
    dice: &mut Dice,
    listener: &mut dyn FnMut(f64),
) -> Result<Made, GenerateError> {
    let (syntax, canvas) = (order.dialect.syntax(), canvas(order, size)?);
    let is_graded = order.count.is_some() || order.range != Order::ANY_GRADE;
    let (tries, mut misses) = (most_tries(order, canvas), Vec::new());
    for _ in 0..tries {
        let mut rooms = Rooms::new(canvas);
        order.algorithm.carve(&mut rooms, dice, listener);
        algorithms::braid(&mut rooms, order.braid, dice);
        let mut maze = (Template::of(order.dialect).furnish)(rooms.grid, size, dice);
        if order.case.is_some_and(|case| !case.plant(&mut maze, dice)) {
            continue;
        }
        let route = if is_graded { best_route(&maze) } else { None };
        let grade = route.map_or(0, |route| match order.grade {
            Grade::Steps => route.steps as u64,
            Grade::Cost => route.cost.unwrap_or(0),
        });
        if order.range.contains(&grade) {
            return Ok(Made { size, grade, text: (syntax.write)(&maze) });
        }
        misses.push(grade);
    }
    let distance =
        |grade: &u64| grade.abs_diff(*order.range.start()).min(grade.abs_diff(*order.range.end()));
    let nearest = misses.into_iter().min_by_key(distance);
    Err(match (nearest, order.case, order.grade) {
        (None, Some(case), _) => GenerateError::CaseNotFound(case, size, tries),
        (_, _, Grade::Steps) => {
            GenerateError::StepsOutOfRange { tries, nearest: nearest.unwrap_or(0) }
        }
        (_, _, Grade::Cost) => {
            GenerateError::CostOutOfRange { tries, nearest: nearest.unwrap_or(0) }
        }
    })
}

/// A range that no maze could meet gets just enough tries to say what is usual.
fn most_tries(order: &Order, canvas: Size) -> u64 {
    let is_hopeless = order.grade == Grade::Steps && *order.range.start() > canvas.cells();
    let cells = if is_hopeless { CELLS_TO_TRY / 500 } else { CELLS_TO_TRY };
    (cells / canvas.cells()).clamp(FEWEST_TRIES, MOST_TRIES)
}

fn canvas(order: &Order, size: Size) -> Result<Size, GenerateError> {
    let template = Template::of(order.dialect);
    if !template.smallest.fits_in(size) {
        return Err(GenerateError::TooSmall(order.dialect, template.smallest));
    }
    if size.cells() > limits::CELLS_IN_MAZE {
        return Err(GenerateError::TooLarge(format!(
            "one maze has at most {} million cells",
            limits::CELLS_IN_MAZE / 1_000_000
        )));
    }
    let canvas = (template.canvas)(size);
    if canvas.cells() > limits::BYTES as u64 {
        return Err(too_many_bytes());
    }
    if order.algorithm != Algorithm::BLANK
        && (canvas.rows.is_multiple_of(2) || canvas.columns.is_multiple_of(2))
    {
        let below = Size::new((size.rows - 1) | 1, (size.columns - 1) | 1);
        return Err(GenerateError::Even(
            order.dialect,
            size,
            below,
            Size::new(size.rows | 1, size.columns | 1),
        ));
    }
    if order.algorithm == Algorithm::WILSON
        && canvas.rows.max(canvas.columns) > algorithms::LONGEST_WALKED_SIDE
    {
        return Err(GenerateError::TooLongToWalk);
    }
    Ok(canvas)
}

fn too_many_bytes() -> GenerateError {
    GenerateError::TooLarge(format!(
        "the text would be larger than {} MiB; ask for less",
        limits::BYTES >> 20
    ))
}

/// The line above a maze of a set, if it has one.
fn heading(order: &Order, number: usize, made: &Made) -> String {
    match order.grade {
        _ if !order.has_titles && order.dialect.rules().needs_size_line => {
            format!("{} {}\n", made.size.rows, made.size.columns)
        }
        _ if !order.has_titles => String::new(),
        _ if order.case == Some(Case::NoRoute) => format!("Maze {number} (no route)\n"),
        Grade::Steps => format!("Maze {number} ({})\n", counted(made.grade as usize, "step")),
        Grade::Cost => format!("Maze {number} (cost {})\n", made.grade),
    }
}
