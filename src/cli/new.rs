//! `maze new`.

use std::io::{self, Write};
use std::num::NonZeroUsize;

use clap::Args;

use super::console::Console;
use super::flags::dialect_parser;
use super::progress::Progress;
use crate::dialect::Dialect;
use crate::generate::{Algorithm, Order, fresh_seed, generate};
use crate::grid::Size;

/// Print a new maze, or a graded set of them
#[derive(Args)]
pub struct New {
    /// Such as 21x41; by default, one that fits a screen
    #[arg(long, value_name = "ROWSxCOLUMNS")]
    size: Option<Size>,
    /// The same seed always gives the same maze; without one, it is printed on standard error
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The dialect to write it in
    #[arg(long, value_name = "NAME", default_value = "labyrinth", value_parser = dialect_parser())]
    dialect: Dialect,
    /// How the passages are carved
    #[arg(long, value_name = "NAME", value_enum, default_value = "backtracker")]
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
    min_steps: Option<usize>,
    /// Keep only mazes whose path has at most this many steps
    #[arg(long, value_name = "N")]
    max_steps: Option<usize>,
}

impl New {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let order = Order {
            dialect: self.dialect,
            size: self.size,
            algorithm: if self.blank { Algorithm::Blank } else { self.algorithm },
            braid: self.braid.unwrap_or(0.0),
            seed: self.seed.unwrap_or_else(fresh_seed),
            count: self.count.map(NonZeroUsize::get),
            steps: self.min_steps.unwrap_or(0)..=self.max_steps.unwrap_or(usize::MAX),
        };
        if order.steps.is_empty() {
            console.fail("--min-steps is above --max-steps");
            return Ok(());
        }
        let progress = Progress::new("carving");
        let made = generate(&order, &mut |share| progress.set(share));
        drop(progress);
        let Some(text) = console.accept(made) else { return Ok(()) };
        if self.seed.is_none() && order.algorithm != Algorithm::Blank {
            console.note(format_args!("seed: {}", order.seed));
        }
        console.out.write_all(text.as_bytes())
    }
}

fn parse_share(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or("give a number from 0 to 1")
}
