//! Timing, and Markdown tables that mark each missed target.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

pub fn heading(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

pub fn row(cells: &[String]) {
    println!("| {} |", cells.join(" | "));
}

pub fn ms(time: Duration) -> String {
    let ms = time.as_secs_f64() * 1e3;
    format!("{ms:.0$} ms", [0.1, 1.0, 100.0].iter().filter(|&&bound| ms < bound).count())
}

pub fn at_least(slower: Duration, faster: Duration, target: f64) -> String {
    let ratio = slower.div_duration_f64(faster);
    judged(format!("{ratio:.1}×"), ratio >= target)
}

pub fn at_most(time: Duration, yardstick: Duration, target: f64) -> String {
    let ratio = time.div_duration_f64(yardstick);
    judged(format!("{ratio:.2}×"), ratio <= target)
}

pub fn judged(figure: String, is_met: bool) -> String {
    if is_met { figure } else { format!("{figure} **missed**") }
}

/// The best of several runs: at least two, and as many as fit in half a second.
pub fn best_time<T>(mut work: impl FnMut() -> T) -> (Duration, T) {
    let (first, _) = best_within(Duration::from_millis(250), &mut work);
    let (second, result) = best_within(Duration::from_millis(250), work);
    (first.min(second), result)
}

/// The best time of each runner. They take turns, so that a slow spell of the machine hits them all.
pub fn race<Runner: Copy, T: PartialEq + Debug, const N: usize>(
    runners: [Runner; N],
    run: impl Fn(Runner) -> T,
) -> ([Duration; N], T) {
    let (started, mut best, mut rounds) = (Instant::now(), [Duration::MAX; N], 0);
    let expected = run(runners[0]);
    while rounds < 3 || started.elapsed() < Duration::from_secs(5) {
        for (best, runner) in best.iter_mut().zip(runners) {
            let (time, result) = best_within(Duration::from_millis(100), || run(runner));
            assert_eq!(result, expected, "the solvers disagree");
            *best = time.min(*best);
        }
        rounds += 1;
    }
    (best, expected)
}

/// Runs `work` at least once.
fn best_within<T>(budget: Duration, mut work: impl FnMut() -> T) -> (Duration, T) {
    let (started, mut best) = (Instant::now(), Duration::MAX);
    loop {
        let run = Instant::now();
        let result = black_box(work());
        best = best.min(run.elapsed());
        if started.elapsed() > budget {
            return (best, result);
        }
    }
}

pub fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort_unstable();
    times[(times.len() * percent).div_ceil(100) - 1]
}
