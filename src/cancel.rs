//! Stops work whose result nobody wants any more.
//!
//! Long loops call [`check`], which unwinds to the enclosing [`CancellationToken::run`]. That keeps `Result`
//! out of every signature in the engine. Outside `run` it does nothing.
//!
//! WebAssembly cannot unwind, so there work is refused before it starts, or runs to its end.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

const CAN_UNWIND: bool = cfg!(panic = "unwind");

#[derive(Clone, Debug, Default)]
pub struct CancellationToken(Arc<AtomicBool>);

/// Why work ended without a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupted {
    Cancelled,
    Panicked,
}

thread_local! {
    static ACTIVE: RefCell<Vec<CancellationToken>> = const { RefCell::new(Vec::new()) };
}

impl CancellationToken {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Runs `work` until it ends, panics, or this token or an enclosing one is cancelled.
    pub fn run<T>(&self, work: impl FnOnce() -> T) -> Result<T, Interrupted> {
        if !CAN_UNWIND && self.is_cancelled() {
            return Err(Interrupted::Cancelled);
        }
        ACTIVE.with_borrow_mut(|tokens| tokens.push(self.clone()));
        let result = panic::catch_unwind(AssertUnwindSafe(work));
        ACTIVE.with_borrow_mut(Vec::pop);
        result.map_err(|cause| *cause.downcast_ref().unwrap_or(&Interrupted::Panicked))
    }
}

pub fn check() {
    #[cfg(test)]
    tests::count_down();
    if CAN_UNWIND && ACTIVE.with_borrow(|tokens| tokens.iter().any(CancellationToken::is_cancelled))
    {
        panic::resume_unwind(Box::new(Interrupted::Cancelled));
    }
}

#[cfg(test)]
pub mod tests {
    use std::cell::Cell;

    use super::*;

    thread_local! {
        static CHECKS_LEFT: Cell<Option<usize>> = const { Cell::new(None) };
    }

    /// Runs `work`, and cancels it once it has passed so many checks.
    pub fn cancelled_after<T>(checks: usize, work: impl FnOnce() -> T) -> Result<T, Interrupted> {
        CHECKS_LEFT.set(Some(checks));
        let result = CancellationToken::default().run(work);
        CHECKS_LEFT.set(None);
        result
    }

    pub(super) fn count_down() {
        match CHECKS_LEFT.get() {
            Some(0) => {
                ACTIVE.with_borrow(|tokens| tokens.iter().for_each(CancellationToken::cancel))
            }
            left => CHECKS_LEFT.set(left.map(|left| left - 1)),
        }
    }

    #[test]
    fn tells_a_result_from_a_cancellation_and_a_panic() {
        let token = CancellationToken::default();
        assert_eq!(token.run(check), Ok(()));
        assert_eq!(token.run(|| panic!("a bug")), Err::<(), _>(Interrupted::Panicked));
        token.cancel();
        assert_eq!(token.run(check), Err(Interrupted::Cancelled));
        assert_eq!(
            token.run(|| CancellationToken::default().run(check)),
            Ok(Err(Interrupted::Cancelled))
        );
    }
}
