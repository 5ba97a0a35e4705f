//! A progress bar. It shows only on a terminal, and only after the work has run for a while.

use std::sync::Once;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(300);
const WHOLE: f64 = 1e9;

pub struct Progress {
    bar: ProgressBar,
    shown: Once,
}

impl Progress {
    pub fn new(label: &'static str) -> Self {
        let style = ProgressStyle::with_template("{msg} {bar:40} {percent}%")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::with_draw_target(Some(WHOLE as u64), ProgressDrawTarget::hidden());
        Self { bar: bar.with_style(style).with_message(label), shown: Once::new() }
    }

    pub fn advance(&self, share: f64) {
        self.show_if_long();
        self.bar.inc((share * WHOLE) as u64);
    }

    pub fn set(&self, share: f64) {
        self.show_if_long();
        self.bar.set_position((share * WHOLE) as u64);
    }

    pub fn hidden_during<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    fn show_if_long(&self) {
        if self.bar.elapsed() > PATIENCE {
            self.shown.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
