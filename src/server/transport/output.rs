//! The one writer of standard output.

use std::io;
use std::sync::{Arc, mpsc as blocking};

use serde::Serialize;
use tokio::sync::{mpsc, oneshot};
use tower_lsp::jsonrpc::{Request, Response};

use super::filter::{self, Incoming};
use super::framing;
use super::uris::Spellings;

/// Writes on a thread of its own, so that a client that is slow to read never holds up an edit.
#[derive(Clone)]
pub struct Output {
    queue: blocking::Sender<Outgoing>,
    pub spellings: Arc<Spellings>,
}

enum Outgoing {
    Body(Vec<u8>),
    /// The last message. Dropping the sender says that all before it is written.
    Close {
        _done: oneshot::Sender<()>,
    },
}

impl Output {
    pub fn start(incoming: mpsc::Sender<Incoming>) -> Self {
        let (queue, outgoing) = blocking::channel();
        std::thread::spawn(move || {
            let mut stdout = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
            while let Ok(Outgoing::Body(body)) = outgoing.recv() {
                if framing::write(&mut stdout, &body).is_err() {
                    drop(outgoing);
                    let _ = incoming.blocking_send(Incoming::End);
                    return;
                }
            }
        });
        Self { queue, spellings: Arc::default() }
    }

    pub fn send_to_client(&self, message: Request) {
        let (method, id, params) = message.into_parts();
        self.send(&filter::request(
            method.into_owned(),
            id,
            params.map(|params| self.spellings.restore(params)),
        ));
    }

    pub fn send_response(&self, response: Response) {
        let (id, result) = response.into_parts();
        self.send(&Response::from_parts(id, result.map(|result| self.spellings.restore(result))));
    }

    pub fn send(&self, message: &impl Serialize) {
        if let Ok(body) = serde_json::to_vec(message) {
            let _ = self.queue.send(Outgoing::Body(body));
        }
    }

    /// Writes what is queued and nothing later, so that the process never ends inside a message.
    pub async fn close(&self) {
        let (done, closed) = oneshot::channel();
        let _ = self.queue.send(Outgoing::Close { _done: done });
        let _ = closed.await;
    }
}
