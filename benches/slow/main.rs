//! A seeded search for inputs whose cost grows faster than their size:
//! `cargo bench --bench slow -- SECONDS FIRST_SEED`.
//!
//! Each case changes a small file, picks flags and a command, and grows the file in one way to two sizes. It fails
//! where ten times the size takes over twenty times the time or the memory, or the program dies.

#![allow(clippy::print_stdout, reason = "the report is the output")]

#[path = "../support/mod.rs"]
mod support;

mod case;
mod cost;

use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use case::Case;
use cost::Cost;

const MOST_GROWTH: u32 = 20;
/// A shorter run counts as this long. It is mostly the start of a process, or a search below its allowance.
const LEAST_TIME: Duration = Duration::from_millis(50);
/// No smaller file may take longer.
const MOST_TIME: Duration = Duration::from_secs(10);

fn main() -> ExitCode {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse().ok());
    let time = Duration::from_secs(numbers.next().unwrap_or(60));
    let first_seed = numbers.next().unwrap_or(1);
    let (started, originals) = (Instant::now(), case::originals());
    let (mut seed, mut failures) = (first_seed, 0);
    while seed == first_seed || started.elapsed() < time {
        let case = Case::new(seed, &originals);
        // A slow spell of the machine does not come three times over.
        if let Some(fault) =
            fault_of(&case).and_then(|_| fault_of(&case)).and_then(|_| fault_of(&case))
        {
            let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("slow-{seed}"));
            std::fs::create_dir_all(&kept).unwrap();
            for (size, scale) in [("small", 1), ("large", 10)] {
                std::fs::write(kept.join(format!("{size}-{}", case.name)), case.text(scale))
                    .unwrap();
            }
            println!("seed {seed}: {fault}\n  {case}\n  {}", kept.display());
            failures += 1;
        }
        seed += 1;
    }
    println!("Seeds {first_seed} to {}: {failures} failed.", seed - 1);
    if failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn fault_of(case: &Case) -> Option<String> {
    let small = match Cost::of(case, &case.text(1), MOST_TIME) {
        Ok(cost) => cost,
        Err(fault) => return Some(format!("the small file {fault}")),
    };
    match Cost::of(case, &case.text(10), MOST_GROWTH * small.time.max(LEAST_TIME)) {
        Ok(large)
            if large.memory > f64::from(MOST_GROWTH) * small.memory.max(cost::LEAST_MEMORY) =>
        {
            Some(format!(
                "memory grew from {:.0} to {:.0} MB",
                small.memory / 1e6,
                large.memory / 1e6
            ))
        }
        Ok(_) => None,
        Err(fault) => {
            Some(format!("the small file took {:.0?}, and the large one {fault}", small.time))
        }
    }
}
