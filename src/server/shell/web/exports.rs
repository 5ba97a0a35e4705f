//! The functions that the host calls, from `editors/vscode/wasm/engine.ts`. It copies a packet into
//! or out of one buffer, so the module imports nothing and never follows a pointer of the host's.

#![allow(unsafe_code, reason = "`no_mangle` counts as unsafe, since names could clash")]

use std::cell::RefCell;
use std::sync::Arc;

use tokio::runtime::{Builder, Runtime};
use tokio::sync::{Notify, Semaphore, mpsc};

use super::host::{self, FromHost, ToHost};
use crate::server::transport::{self, Incoming, Output};

/// What a process ends with after a panic.
const PANIC_STATUS: u8 = 101;

struct Server {
    runtime: Runtime,
    /// Notified when no task can go on.
    idle: Arc<Notify>,
    incoming: mpsc::Sender<Incoming>,
}

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static SERVER: Server = Server::start();
}

impl Server {
    fn start() -> Self {
        let idle = Arc::new(Notify::new());
        let when_idle = idle.clone();
        let runtime = Builder::new_current_thread()
            .on_thread_park(move || when_idle.notify_one())
            .build()
            .expect("a runtime with no drivers needs nothing of the system");
        // The host cannot wait for room, so there is room for all that it has.
        let (incoming, messages) = mpsc::channel(Semaphore::MAX_PERMITS);
        let output = Output::new(|body| host::send(&ToHost::Message, &body));
        let serving = transport::run(incoming.clone(), messages, output);
        runtime.spawn(async {
            let was_shut_down = serving.await;
            host::send(&ToHost::End { status: u8::from(!was_shut_down) }, &[]);
        });
        Self { runtime, idle, incoming }
    }
}

/// Makes the buffer this long, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn maze_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Takes the packet in the buffer. Nothing comes of it until [`maze_run`].
#[unsafe(no_mangle)]
extern "C" fn maze_accept() {
    match host::open(BUFFER.take()) {
        (FromHost::Start { seed }, _) => {
            super::SEED.set(seed.into());
            std::panic::set_hook(Box::new(|panic| {
                host::send(&ToHost::End { status: PANIC_STATUS }, panic.to_string().as_bytes());
            }));
        }
        // This fails only once the server has ended.
        (FromHost::Message, body) => {
            drop(SERVER.with(|server| server.incoming.try_send(transport::parse(body))))
        }
        (FromHost::Reply { id, error: Some(reason), .. }, _) => host::take_reply(id, Err(reason)),
        (FromHost::Reply { id, found, .. }, bytes) => {
            host::take_reply(id, Ok(found.then_some(bytes)))
        }
    }
}

/// Works until nothing more can be done without another packet.
#[unsafe(no_mangle)]
extern "C" fn maze_run() {
    SERVER.with(|server| server.runtime.block_on(server.idle.notified()));
}

/// Puts the next packet for the host into the buffer, and returns its length, or 0 if there is none.
#[unsafe(no_mangle)]
extern "C" fn maze_next() -> usize {
    BUFFER.set(host::next_to_send().unwrap_or_default());
    BUFFER.with_borrow(Vec::len)
}
