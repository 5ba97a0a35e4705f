//! The server as a process. Messages are handled on one thread, so edits keep their order, and
//! analysis runs on others.

mod editor_process;
mod framing;
mod stdio;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use tokio::runtime::Handle;
use tokio::sync::mpsc;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::Url;

use crate::server::background::in_background;
use crate::server::publisher::Follower;
use crate::server::transport::{self, FAREWELL};

pub use crate::system::fresh_seed;
pub use editor_process::ended as editor_ended;
#[cfg(fuzzing)]
pub use stdio::filter_stream;
pub use tokio::time::sleep;

const QUEUED_MESSAGES: usize = 64;

/// Serves on standard input and output. The status is 0 only after `shutdown`.
pub fn serve() -> ExitCode {
    let runtime = match tokio::runtime::Builder::new_current_thread().enable_time().build() {
        Ok(runtime) => runtime,
        Err(error) => {
            tracing::error!("cannot start: {error}");
            return ExitCode::FAILURE;
        }
    };
    let was_shut_down = runtime.block_on(async {
        let (sender, incoming) = mpsc::channel(QUEUED_MESSAGES);
        let writer = stdio::Writer::start(sender.clone());
        stdio::start_reading(sender.clone());
        let was_shut_down = transport::run(sender, incoming, writer.output()).await;
        let _ = tokio::time::timeout(FAREWELL, writer.close()).await;
        was_shut_down
    });
    // A solve that is still running has no one left to answer.
    runtime.shutdown_background();
    if was_shut_down { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Runs `work` where it holds up no message. `None` if it panics.
pub async fn run_aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    tokio::task::spawn_blocking(work).await.ok()
}

/// Runs work that reads or writes files. The web shell may have to run it more than once.
pub async fn with_files<T: Send + 'static>(work: impl Fn() -> T + Send + 'static) -> Result<T> {
    in_background(work).await
}

/// Each document has a thread, which ends with it. The allocator keeps freed memory by thread, so
/// in a pool every thread would come to hold buffers the size of the largest maze.
pub fn follow(mut follower: Follower) {
    let runtime = Handle::current();
    let started = std::thread::Builder::new().spawn(move || {
        loop {
            // The next keystroke cancels the preparation, which goes on from there afterwards.
            follower.publish_newest().prepare();
            if !runtime.block_on(follower.next_version()) {
                return;
            }
        }
    });
    if let Err(error) = started {
        tracing::error!("cannot analyse another document: {error}");
    }
}

/// `None` for a document that is unsaved or lives elsewhere.
pub fn local_path(uri: &Url) -> Option<PathBuf> {
    if uri.scheme() == "file" { uri.to_file_path().ok() } else { None }
}

pub fn uri_of(path: &Path) -> Option<Url> {
    Url::from_file_path(path).ok()
}
