//! Timing, and Markdown tables that mark each missed target.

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
    let (started, mut best, mut runs) = (Instant::now(), Duration::MAX, 0);
    loop {
        let run = Instant::now();
        let result = black_box(work());
        (best, runs) = (best.min(run.elapsed()), runs + 1);
        if runs >= 2 && started.elapsed() > Duration::from_millis(500) {
            return (best, result);
        }
    }
}

pub fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort_unstable();
    times[(times.len() * percent).div_ceil(100) - 1]
}
