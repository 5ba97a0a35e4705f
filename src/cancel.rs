//! Stops work whose result nobody wants any more.
//!
//! Long loops call [`check`], which unwinds to the enclosing [`Token::run`]. That keeps `Result`
//! out of every signature in the engine. Outside `run` it does nothing.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Debug, Default)]
pub struct Token(Arc<AtomicBool>);

/// Why work ended without a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupted {
    Cancelled,
    Panicked,
}

thread_local! {
    static ACTIVE: RefCell<Vec<Token>> = const { RefCell::new(Vec::new()) };
}

impl Token {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Runs `work` until it ends, panics, or this token or an enclosing one is cancelled.
    pub fn run<T>(&self, work: impl FnOnce() -> T) -> Result<T, Interrupted> {
        ACTIVE.with_borrow_mut(|tokens| tokens.push(self.clone()));
        let result = panic::catch_unwind(AssertUnwindSafe(work));
        ACTIVE.with_borrow_mut(Vec::pop);
        result.map_err(|cause| *cause.downcast_ref().unwrap_or(&Interrupted::Panicked))
    }
}

pub fn check() {
    if ACTIVE.with_borrow(|tokens| tokens.iter().any(Token::is_cancelled)) {
        panic::resume_unwind(Box::new(Interrupted::Cancelled));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_a_result_from_a_cancellation_and_a_panic() {
        let token = Token::default();
        assert_eq!(token.run(check), Ok(()));
        assert_eq!(token.run(|| panic!("a bug")), Err::<(), _>(Interrupted::Panicked));
        token.cancel();
        assert_eq!(token.run(check), Err(Interrupted::Cancelled));
        assert_eq!(token.run(|| Token::default().run(check)), Ok(Err(Interrupted::Cancelled)));
    }
}
