//! New mazes.
//!
//! A seed gives the same maze on every platform and in every later release. So nothing here may
//! change the order or the number of draws from [`Dice`]; golden tests pin them.

mod algorithms;
mod case;
mod dice;
mod error;
mod fill;
mod maker;
mod order;
mod outline;
mod rooms;
mod shaped;
mod template;

pub use algorithms::Algorithm;
pub use case::Case;
pub use error::GenerateError;
pub use fill::fill;
pub use order::{Grade, Order, Sizes};
pub use outline::{Figure, Outline};

use crate::limits;
use crate::model::Size;
use crate::options::Dialect;
use crate::text::counted;
use maker::{Made, Maker};
use template::Template;

/// `progress` hears the share of the work that is done, from 0 to 1.
pub fn generate(order: &Order, progress: &mut dyn FnMut(f64)) -> Result<String, GenerateError> {
    let usual =
        order.outline.as_ref().map_or(Template::of(order.dialect).usual, Outline::usual_size);
    let sizes = order.sizes.unwrap_or(usual.into());
    let count = order.count.unwrap_or(1);
    check(order, sizes, count)?;

    let mut maker = Maker::new(order);
    let (mut mazes, mut bytes) = (Vec::new(), 0);
    for index in 0..count {
        let mut listener = |share: f64| progress((index as f64 + share) / count as f64);
        let size = sizes.at(index, count);
        let made = maker.next(size, canvas(order, size)?, &mut listener)?;
        if bytes + made.text.len() > limits::BYTES {
            return Err(GenerateError::too_many_bytes());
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
    if order.outline.is_some() && order.dialect != Dialect::Grid {
        return Err(GenerateError::DialectHasNoShapes(order.dialect));
    }
    if order.outline.is_some() && !order.algorithm.fits_any_shape {
        return Err(GenerateError::AlgorithmHasNoShapes(order.algorithm.name));
    }
    canvas(order, sizes.first)?;
    canvas(order, sizes.last)?;
    if sizes.first.cells().saturating_mul(count as u64) > limits::BYTES as u64 {
        return Err(GenerateError::too_many_bytes());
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

fn canvas(order: &Order, size: Size) -> Result<Size, GenerateError> {
    let template = Template::of(order.dialect);
    if !template.smallest.fits_in(size) {
        return Err(GenerateError::TooSmall(order.dialect, template.smallest));
    }
    if size.cells() > limits::CELLS_IN_MAZE {
        return Err(GenerateError::too_many_cells());
    }
    let canvas = (template.canvas)(size);
    if canvas.cells() > limits::BYTES as u64 {
        return Err(GenerateError::too_many_bytes());
    }
    if (order.algorithm != Algorithm::BLANK || order.outline.is_some())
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
