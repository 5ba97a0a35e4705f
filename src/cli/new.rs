//! `maze new`: prints a new maze, or a set of them.

use std::error::Error;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::console::Console;
use super::flags::dialect_parser;
use super::input::Source;
use super::progress::Progress;
use crate::generate::{Algorithm, Case, Figure, Grade, Order, Outline, Sizes, generate};
use crate::options::Dialect;
use crate::picture;
use crate::system::fresh_seed;
use crate::text;

/// Print a new maze, or a graded set of them
#[derive(Args)]
pub struct New {
    /// Such as 21x41, or 11x11..31x41 for a set that grows; by default, one that fits a screen
    #[arg(long, value_name = "ROWSxCOLUMNS")]
    size: Option<Sizes>,
    /// The same seed always gives the same maze; without one, it is printed on standard error
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The dialect to write it in [default: labyrinth, or grid for a shape]
    #[arg(long, value_name = "NAME", value_parser = dialect_parser())]
    dialect: Option<Dialect>,
    /// Carve inside this shape
    #[arg(long, value_name = "NAME", group = "outline", value_parser = figure_parser())]
    shape: Option<Figure>,
    /// Carve inside the dark part of a picture, or inside the characters of a text other than spaces and dots
    #[arg(long, value_name = "FILE", group = "outline")]
    mask: Option<PathBuf>,
    /// Carve inside these letters
    #[arg(long, value_name = "WORD", group = "outline")]
    text: Option<String>,
    /// How the passages are carved
    #[arg(long, value_name = "NAME", default_value = "backtracker", value_parser = algorithm_parser())]
    algorithm: Algorithm,
    /// An empty room to draw in: short for --algorithm blank
    #[arg(long, conflicts_with_all = ["algorithm", "braid"])]
    blank: bool,
    /// Open this share of the dead ends, from 0 to 1, to make loops [default when given: 0.5]
    #[arg(long, value_name = "SHARE", num_args = 0..=1, default_missing_value = "0.5", value_parser = parse_share)]
    braid: Option<f64>,
    /// Make this many titled mazes, the shortest path first
    #[arg(long, value_name = "N")]
    count: Option<NonZeroUsize>,
    /// Keep only mazes whose path has at least this many steps
    #[arg(long, value_name = "N")]
    min_steps: Option<u64>,
    /// Keep only mazes whose path has at most this many steps
    #[arg(long, value_name = "N")]
    max_steps: Option<u64>,
    /// Keep only demolition problems that cost at least this, and sort a set by cost
    #[arg(long, value_name = "N", conflicts_with_all = ["min_steps", "max_steps"])]
    min_cost: Option<u64>,
    /// Keep only demolition problems that cost at most this, and sort a set by cost
    #[arg(long, value_name = "N", conflicts_with_all = ["min_steps", "max_steps"])]
    max_cost: Option<u64>,
    /// Keep the most difficult of this many tries for each maze
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    hardest_of: u16,
    /// Leave the titles out of a set, for a program that reads only mazes
    #[arg(long)]
    no_titles: bool,
    /// Make mazes that catch a solver out: with no route, with two best answers, or with nothing to demolish
    #[arg(long, value_name = "CASE", value_parser = case_parser())]
    case: Option<Case>,
}

impl New {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let (grade, measure, least, most) = match self.min_cost.or(self.max_cost) {
            Some(_) => (Grade::Cost, "cost", self.min_cost, self.max_cost),
            None => (Grade::Steps, "steps", self.min_steps, self.max_steps),
        };
        let Some(outline) = console.accept(self.outline()) else { return Ok(()) };
        let usual_dialect = if outline.is_some() { Dialect::Grid } else { Dialect::Labyrinth };
        let order = Order {
            dialect: self.dialect.unwrap_or(usual_dialect),
            outline,
            sizes: self.size,
            algorithm: if self.blank { Algorithm::BLANK } else { self.algorithm },
            braid: self.braid.unwrap_or(0.0),
            seed: self.seed.unwrap_or_else(fresh_seed),
            count: self.count.map(NonZeroUsize::get),
            has_titles: !self.no_titles,
            grade,
            range: least.unwrap_or(0)..=most.unwrap_or(u64::MAX),
            case: self.case,
            hardest_of: self.hardest_of.into(),
        };
        if order.range.is_empty() {
            console.fail(format_args!("--min-{measure} is above --max-{measure}"));
            return Ok(());
        }
        if order.case == Some(Case::NoRoute) && least.or(most).is_some() {
            console.fail(format_args!("a maze with no route has no {measure} to be graded by"));
            return Ok(());
        }
        let progress = Progress::new("carving");
        let made = generate(&order, &mut |share| progress.set(share));
        drop(progress);
        let Some(text) = console.accept(made) else { return Ok(()) };
        if self.seed.is_none() && order.algorithm != Algorithm::BLANK {
            console.note(format_args!("seed: {}", order.seed));
        }
        console.out.write_all(text.as_bytes())
    }

    fn outline(&self) -> Result<Option<Outline>, Box<dyn Error>> {
        Ok(match (self.shape, &self.mask, &self.text) {
            (Some(figure), ..) => Some(Outline::Figure(figure)),
            (_, Some(file), _) => Some(read_mask(file)?),
            (.., Some(word)) => Some(Outline::of_word(word)?),
            _ => None,
        })
    }
}

fn read_mask(file: &Path) -> Result<Outline, Box<dyn Error>> {
    let source = Source::new(file);
    let bytes = source.read().map_err(|error| source.unreadable(&error))?;
    if picture::is_picture(&bytes) {
        return Ok(Outline::drawn(picture::read_mask(&bytes)?)?);
    }
    Ok(Outline::of_text(&text::decode(&bytes))?)
}

fn figure_parser() -> impl TypedValueParser<Value = Figure> {
    PossibleValuesParser::new(Figure::ALL.map(|figure| figure.name))
        .try_map(|name| name.parse::<Figure>())
}

fn algorithm_parser() -> impl TypedValueParser<Value = Algorithm> {
    let values = Algorithm::ALL
        .map(|algorithm| PossibleValue::new(algorithm.name).help(algorithm.description));
    PossibleValuesParser::new(values).try_map(|name| name.parse::<Algorithm>())
}

fn case_parser() -> impl TypedValueParser<Value = Case> {
    PossibleValuesParser::new(Case::ALL.map(Case::name)).try_map(|name| {
        Case::ALL.into_iter().find(|case| case.name() == name).ok_or("no such case")
    })
}

fn parse_share(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or("give a number from 0 to 1")
}
