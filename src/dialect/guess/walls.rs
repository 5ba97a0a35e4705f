//! Scores each of the two commonest symbols as the wall.

use super::survey::Survey;
use crate::dialect::cells::{Family, Legend, Palette, Role, RowFormat};
use crate::dialect::symbols::wall_kind;
use crate::dialect::{Block, Options, Sheet};
use crate::model::{Grid, Shape, Size, WallStyle};
use crate::solve;

const FOR_MAKING_THE_BORDER: f64 = 4.0;
/// In full where the floor is in one or two pieces. Two, so that cutting the route changes nothing.
const FOR_CONNECTED_FLOOR: f64 = 4.0;
const FOR_BEING_USUAL: f64 = 1.5;
const FOR_BEING_USUAL_FLOOR: f64 = -1.5;
const FOR_EACH_MARKER_WALLED_IN: f64 = -2.0;
/// Floor that is so scarce is more likely a few obstacles in an open field.
const FOR_SCARCE_FLOOR: f64 = -3.0;

#[derive(Clone)]
pub struct Wall {
    pub symbols: String,
    pub score: f64,
    /// Completes "it is the wall, since".
    pub reason: &'static str,
    pub makes_border: bool,
    /// Convention takes it for the wall.
    pub is_usual: bool,
    /// It is not a blank symbol beside a usual wall, which nobody would mean the other way round.
    pub is_plausible: bool,
    /// The maze with this wall. A lattice has none, since its walls are not in question.
    pub grid: Option<std::rc::Rc<Grid>>,
}

impl Wall {
    /// Whether `other` leaves no doubt, by being both the usual wall and the border of more than a few cells.
    pub fn is_overruled_by(&self, other: &Wall) -> bool {
        self.symbols != other.symbols
            && other.is_usual
            && other.makes_border
            && other.grid.as_ref().is_some_and(|grid| Size::new(5, 5).fits_in(grid.size()))
    }
}

pub fn candidates(block: &Block, survey: &Survey, options: &Options) -> Vec<Wall> {
    if survey.is_lattice {
        let (symbols, reason) = (String::new(), "");
        return vec![Wall {
            symbols,
            score: 0.0,
            reason,
            makes_border: true,
            is_usual: true,
            is_plausible: true,
            grid: None,
        }];
    }
    let is_free = |symbols: &&String| {
        !symbols.starts_with(char::is_whitespace)
            && !symbols.chars().any(|symbol| options.is_floor(symbol) || options.is_marker(symbol))
    };
    let main = survey.groups.iter().take(2).map(|(symbols, _)| symbols);
    let choices: Vec<&String> = match &options.wall {
        Some(named) => vec![named],
        None => main.filter(is_free).collect(),
    };
    let is_usual = |symbols: &str| {
        symbols.chars().any(|symbol| {
            wall_kind(symbol).is_some() || (symbol == '1' && block.family == Family::Bits)
        })
    };
    let usual = choices.iter().filter(|symbols| is_usual(symbols)).count();
    choices
        .iter()
        .map(|symbols| score(block, survey, symbols, usual == 1 && is_usual(symbols), usual > 0))
        .collect()
}

fn score(
    block: &Block,
    survey: &Survey,
    symbols: &str,
    is_usual: bool,
    has_usual_wall: bool,
) -> Wall {
    let grid = grid_with_walls(block, survey, symbols);
    let singles =
        Vec::from_iter(survey.singles.iter().filter_map(|&(_, place)| grid.cell_at(place)));
    let border = grid.shape.perimeter();
    let gaps =
        border.iter().filter(|&&site| grid.is_open(site) && !singles.contains(&site)).count();
    let makes_border =
        survey.size.rows > 2 && (8 * gaps <= border.len() || (gaps <= 2 && border.len() > 8));

    let mut areas = solve::area_sizes(&grid);
    areas.sort_unstable_by(|a, b| b.cmp(a));
    let floor: usize = areas.iter().sum();
    let connected = areas.iter().take(2).sum::<usize>() as f64 / floor.max(1) as f64;
    let has_scarce_floor =
        !is_usual && 8 * (floor.saturating_sub(singles.len()) as u64) < survey.size.cells();
    // A marker that is a gate in the border is shut in by one stroke, which must not change the reading.
    let is_a_gate = |site| {
        makes_border && !has_scarce_floor && border.contains(&site) && !grid.shape.is_corner(site)
    };
    let walled_in = singles
        .iter()
        .filter(|&&site| !is_a_gate(site))
        .filter(|&&site| grid.shape.neighbours(site).into_iter().all(|next| !grid.is_open(next)))
        .count();
    let is_usual_floor = matches!(symbols, "." | "_");

    let mut score =
        FOR_CONNECTED_FLOOR * connected + FOR_EACH_MARKER_WALLED_IN * walled_in.min(2) as f64;
    for (applies, points) in [
        (makes_border, FOR_MAKING_THE_BORDER),
        (is_usual, FOR_BEING_USUAL),
        (is_usual_floor, FOR_BEING_USUAL_FLOOR),
        (has_scarce_floor, FOR_SCARCE_FLOOR),
    ] {
        if applies {
            score += points;
        }
    }
    let reason = if makes_border {
        "it makes the border"
    } else if is_usual {
        "it usually is"
    } else {
        "it leaves the rest connected"
    };
    let is_plausible = !(is_usual_floor && has_usual_wall);
    // Convention settles a usual wall beside a usual floor, whatever the shape.
    let score = if is_plausible { score } else { f64::MIN };
    Wall {
        symbols: symbols.to_owned(),
        score,
        reason,
        makes_border,
        is_usual,
        is_plausible,
        grid: Some(grid.into()),
    }
}

fn grid_with_walls(block: &Block, survey: &Survey, symbols: &str) -> Grid {
    let mut legend = Legend::empty(Palette {
        wall: symbols.chars().next().unwrap_or('#'),
        floor: ' ',
        path: ' ',
    });
    legend.assign(symbols.chars(), Role::Wall);
    legend.assign(survey.counts.keys().copied(), Role::Floor);
    let shape = Shape { rows: survey.size.rows, columns: survey.size.columns };
    let format = RowFormat {
        legend,
        spacing: block.spacing,
        shape,
        style: WallStyle::Bare,
        floor_up_to: shape.columns,
    };
    Sheet::read(block.text, &block.rows, &format).grid
}
