//! The language server. Only this folder knows protocol types.
//!
//! A keystroke goes one way: [`transport`] reads it, [`backend`] hands it to [`documents`], which
//! edits the rope and makes a [`snapshot`], and [`publisher`] analyses that and sends the findings.
//!
//! Messages are handled on one thread, so edits keep their order. Analysis runs on others.

mod abilities;
mod backend;
mod background;
mod capabilities;

mod documents;
mod features;
mod positions;
mod publisher;
mod snapshot;
mod state;
mod transport;
mod watch;

use std::process::ExitCode;

#[cfg(fuzzing)]
pub use transport::filter_stream;

/// Serves on standard input and output. The status is 0 only after `shutdown`.
pub fn serve() -> ExitCode {
    let runtime = match tokio::runtime::Builder::new_current_thread().enable_time().build() {
        Ok(runtime) => runtime,
        Err(error) => {
            log(format_args!("cannot start: {error}"));
            return ExitCode::FAILURE;
        }
    };
    let was_shut_down = runtime.block_on(transport::run(backend::service));
    // A solve that is still running has no one left to answer.
    runtime.shutdown_background();
    if was_shut_down { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Editors show standard error as the server's log. Unlike `eprintln`, this survives its closing.
fn log(message: std::fmt::Arguments) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "maze: {}", crate::text::printable(&message.to_string()));
}
