//! Runs the work of a request where it holds up no message.

use tower_lsp::jsonrpc::{Error, Result};

use super::shell;
use crate::cancel::{CancellationToken, Interrupted};

/// Runs `work` after the messages that are waiting, and on another thread if the shell has any.
/// A panic fails only this request, and dropping the future,
/// as `$/cancelRequest` does, stops the work.
pub async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    struct CancelOnDrop(CancellationToken);
    impl Drop for CancelOnDrop {
        fn drop(&mut self) {
            self.0.cancel();
        }
    }
    let guard = CancelOnDrop(CancellationToken::default());
    let token = guard.0.clone();
    shell::run_aside(move || token.run(work))
        .await
        .unwrap_or(Err(Interrupted::Panicked))
        .map_err(error_for)
}

pub fn error_for(interruption: Interrupted) -> Error {
    match interruption {
        Interrupted::Cancelled => Error::content_modified(),
        Interrupted::Panicked => Error::internal_error(),
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    fn runtime() -> tokio::runtime::Runtime {
        tokio::runtime::Builder::new_current_thread().build().unwrap()
    }

    #[test]
    fn a_panic_fails_only_its_request() {
        runtime().block_on(async {
            assert_eq!(
                in_background(|| panic!("a bug")).await,
                Err::<(), _>(Error::internal_error())
            );
            assert_eq!(in_background(|| 7).await, Ok(7));
        });
    }

    #[test]
    fn dropping_a_request_stops_its_work() {
        let (alive, ended) = std::sync::mpsc::channel::<()>();
        let runtime = runtime();
        let _entered = runtime.enter();
        let endless = in_background(move || {
            let _held = alive;
            loop {
                crate::cancel::check();
            }
        });
        assert!(endless.now_or_never().is_none());
        assert!(ended.recv().is_err());
    }
}
