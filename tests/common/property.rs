//! Runs property tests.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// A seeded property test. `MAZE_CASES` and `MAZE_SEED` make it search longer, or elsewhere.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, strategy: S, test: impl FnMut(S::Value)) {
    let number = |name: &str| std::env::var(name).ok().map(|value| value.parse::<u32>().unwrap());
    let config = Config {
        cases: number("MAZE_CASES").unwrap_or(cases),
        rng_seed: RngSeed::Fixed(number("MAZE_SEED").unwrap_or(1).into()),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    };
    let test = std::cell::RefCell::new(test);
    let result = TestRunner::new(config).run(&strategy, |value| {
        test.borrow_mut()(value);
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
}
