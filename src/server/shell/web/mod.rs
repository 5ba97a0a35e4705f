//! The server as a WebAssembly module, in a browser or in Node.js.
//!
//! It has one thread, so running work cannot be cancelled. In its place the host hands over all the
//! messages that are waiting before it lets the server run, and only the newest text is analysed.

mod exports;
mod host;
mod paths;

use std::cell::Cell;
use std::path::Path;
use std::pin::pin;
use std::time::Duration;

use futures::future::{Either, join_all, select};
use tower_lsp::jsonrpc::Result;

use crate::server::features::failure;
use crate::server::publisher::Follower;
use crate::system::files::{Fetched, Mirror};
use host::Question;
pub use paths::{local_path, uri_of};

/// Preparing for the next keystroke would hold it up, so it waits until typing has rested this long.
const REST: Duration = Duration::from_millis(150);

thread_local! {
    /// The host gives the first.
    static SEED: Cell<u64> = const { Cell::new(0) };
}

pub fn fresh_seed() -> u64 {
    SEED.replace(SEED.get() + 1) % 1_000_000_000
}

pub async fn sleep(time: Duration) {
    let _ = host::ask(Question::Sleep { milliseconds: time.as_millis() as u64 }, &[]).await;
}

/// The module ends with its host, so there is no process to watch.
pub async fn editor_ended(_: i64) {
    std::future::pending().await
}

/// Runs `work` after the messages that are waiting. A panic ends the module, and the host starts another.
pub async fn run_aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    tokio::task::yield_now().await;
    Some(work())
}

pub fn follow(mut follower: Follower) {
    tokio::spawn(async move {
        loop {
            let pause = follower.publish_newest();
            let is_open = match select(pin!(follower.next_version()), pin!(sleep(REST))).await {
                Either::Left((is_open, _)) => is_open,
                Either::Right(((), next_version)) => {
                    pause.prepare();
                    next_version.await
                }
            };
            if !is_open {
                return;
            }
        }
    });
}

/// Runs `work` until it asks for no file that has not been fetched, and then writes what it wrote.
pub async fn with_files<T: Send + 'static>(work: impl Fn() -> T + Send + 'static) -> Result<T> {
    let mut mirror = Mirror::default();
    let outcome = loop {
        let outcome = mirror.run(&work);
        let unknown = std::mem::take(&mut mirror.unknown);
        if unknown.is_empty() {
            break outcome;
        }
        let fetched = join_all(unknown.iter().map(|path| fetch(path))).await;
        mirror.fetched.extend(unknown.into_iter().zip(fetched));
    };
    for (path, content) in mirror.writes {
        let written = match uri_of(&path) {
            Some(uri) => host::ask(Question::Write { uri }, &content).await,
            None => Err("the editor knows no such place".to_owned()),
        };
        written.map_err(|reason| failure(format!("cannot write {}: {reason}", path.display())))?;
    }
    Ok(outcome)
}

async fn fetch(path: &Path) -> Fetched {
    match uri_of(path) {
        Some(uri) => host::ask(Question::Read { uri }, &[]).await,
        None => Ok(None),
    }
}
