//! The one reader of standard input, and the one writer of standard output.

use std::io::{self, BufReader};
use std::sync::mpsc as blocking;

use tokio::sync::{mpsc, oneshot};
use tower_lsp::jsonrpc::Error;

use super::framing;
use crate::server::transport::{self, Incoming, Output};

/// Writes on a thread of its own, so that a client that is slow to read never holds up an edit.
pub struct Writer(blocking::Sender<Outgoing>);

enum Outgoing {
    Body(Vec<u8>),
    /// The last message. Dropping the sender says that all before it is written.
    Close {
        _done: oneshot::Sender<()>,
    },
}

impl Writer {
    /// When the client stops reading, that ends `incoming` too.
    pub fn start(incoming: mpsc::Sender<Incoming>) -> Self {
        let (queue, outgoing) = blocking::channel();
        std::thread::spawn(move || {
            let mut stdout = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
            while let Ok(Outgoing::Body(mut body)) = outgoing.recv() {
                // Standard output writes up to its last line end, so without one a message takes two writes.
                body.push(b'\n');
                if framing::write(&mut stdout, &body).is_err() {
                    drop(outgoing);
                    let _ = incoming.blocking_send(Incoming::End);
                    return;
                }
            }
        });
        Self(queue)
    }

    pub fn output(&self) -> Output {
        let queue = self.0.clone();
        Output::new(move |body| drop(queue.send(Outgoing::Body(body))))
    }

    /// Writes what is queued and nothing later, so that the process never ends inside a message.
    pub async fn close(&self) {
        let (done, closed) = oneshot::channel();
        let _ = self.0.send(Outgoing::Close { _done: done });
        let _ = closed.await;
    }
}

pub fn start_reading(incoming: mpsc::Sender<Incoming>) {
    std::thread::spawn(move || {
        for message in filter_stream(BufReader::with_capacity(1 << 16, io::stdin())) {
            if incoming.blocking_send(message).is_err() {
                return;
            }
        }
        let _ = incoming.blocking_send(Incoming::End);
    });
}

/// The messages of a stream, up to its end or the loss of its framing.
pub fn filter_stream(mut input: impl io::BufRead) -> impl Iterator<Item = Incoming> {
    let mut is_lost = false;
    std::iter::from_fn(move || {
        match (!is_lost).then(|| framing::read(&mut input))?.transpose()? {
            Ok(body) => Some(transport::parse(body)),
            Err(lost) => {
                is_lost = true;
                Some(Incoming::Lost(Error {
                    message: lost.to_string().into(),
                    ..Error::parse_error()
                }))
            }
        }
    })
}
