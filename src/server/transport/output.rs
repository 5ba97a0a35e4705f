//! The one writer of standard output.

use std::io;
use std::sync::{Arc, mpsc as blocking};

use serde::Serialize;
use tokio::sync::{mpsc, oneshot};
use tower_lsp::jsonrpc::{Request, Response};
use tower_lsp::lsp_types::notification::Notification;

use super::filter::{self, Incoming};
use super::framing;
use super::uris::Spellings;

/// Writes on a thread of its own, so that a client that is slow to read never holds up an edit.
#[derive(Clone)]
pub struct Output {
    queue: blocking::Sender<Outgoing>,
    pub(super) spellings: Arc<Spellings>,
}

/// The body of a message.
pub struct Encoded(Vec<u8>);

impl Encoded {
    fn of(message: &impl Serialize) -> Self {
        let mut body = serde_json::to_vec(message).expect("protocol types have only string keys");
        // Standard output writes up to its last line end, so without one a message takes two writes.
        body.push(b'\n');
        Self(body)
    }
}

#[derive(Serialize)]
struct Notice<Params> {
    jsonrpc: &'static str,
    method: &'static str,
    params: Params,
}

enum Outgoing {
    Body(Vec<u8>),
    /// The last message. Dropping the sender says that all before it is written.
    Close {
        _done: oneshot::Sender<()>,
    },
}

impl Output {
    pub(super) fn start(incoming: mpsc::Sender<Incoming>) -> Self {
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

    /// Skips the detour through `Value` that tower-lsp's client takes, which costs more than the
    /// search once a small maze has a few dozen findings.
    pub fn encode<N: Notification>(&self, params: &N::Params) -> Encoded {
        if self.spellings.is_empty() {
            return Encoded::of(&Notice { jsonrpc: "2.0", method: N::METHOD, params });
        }
        let params = self.spellings.restore(serde_json::json!(params));
        Encoded::of(&Notice { jsonrpc: "2.0", method: N::METHOD, params })
    }

    pub fn send_encoded(&self, Encoded(body): Encoded) {
        let _ = self.queue.send(Outgoing::Body(body));
    }

    pub(super) fn send_request(&self, message: Request) {
        let (method, id, params) = message.into_parts();
        let params = params.map(|params| self.spellings.restore(params));
        self.send_encoded(Encoded::of(&filter::request(method.into_owned(), id, params)));
    }

    pub(super) fn send_response(&self, response: Response) {
        let (id, result) = response.into_parts();
        let result = result.map(|result| self.spellings.restore(result));
        self.send_encoded(Encoded::of(&Response::from_parts(id, result)));
    }

    /// Writes what is queued and nothing later, so that the process never ends inside a message.
    pub(super) async fn close(&self) {
        let (done, closed) = oneshot::channel();
        let _ = self.queue.send(Outgoing::Close { _done: done });
        let _ = closed.await;
    }
}
