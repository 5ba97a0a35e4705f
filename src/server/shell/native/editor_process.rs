//! Notices the end of the editor's process, in case something else keeps our input open.

use std::time::Duration;

const INTERVAL: Duration = Duration::from_secs(1);

/// Waits until the editor's process has ended. If that process cannot be seen at the start, as from
/// inside a container, it waits for ever.
pub async fn ended(id: i64) {
    if !is_running(id) {
        return std::future::pending().await;
    }
    while is_running(id) {
        tokio::time::sleep(INTERVAL).await;
    }
}

#[cfg(unix)]
fn is_running(id: i64) -> bool {
    use rustix::process::{Pid, test_kill_process};
    let process = i32::try_from(id).ok().filter(|&id| id > 0).and_then(Pid::from_raw);
    process.is_some_and(|process| test_kill_process(process) != Err(rustix::io::Errno::SRCH))
}

#[cfg(not(unix))]
fn is_running(_: i64) -> bool {
    false
}
