//! Drives tower-lsp's service from standard input and output.
//!
//! tower-lsp's own loop exits on one bad message, outlives `exit`, and lets handlers overtake each
//! other. This one calls the service with each message in turn, and starts each handler before it
//! reads the next, so a request sees exactly the edits that came before it.

mod editor_process;
mod filter;
mod framing;
mod output;
mod uris;

use std::io::{self, BufReader};
use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures::{FutureExt, SinkExt, StreamExt};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tower_lsp::jsonrpc::{Error, Id, Request, Response};
use tower_lsp::{ClientSocket, LanguageServer, LspService};
use tower_service::Service;

use super::log;
use filter::Incoming;
pub use output::{Encoded, Output};

/// How long the last answers may take once the client has gone.
const FAREWELL: Duration = Duration::from_secs(1);
const QUEUED_MESSAGES: usize = 64;

/// Returns whether the client said `shutdown` before the end.
pub async fn run<S: LanguageServer>(
    build: impl FnOnce(Output) -> (LspService<S>, ClientSocket),
) -> bool {
    let (incoming_sender, mut incoming) = mpsc::channel(QUEUED_MESSAGES);
    let output = Output::start(incoming_sender.clone());
    let (mut service, socket) = build(output.clone());
    read_in_background(incoming_sender.clone());
    let (mut to_client, mut from_client) = socket.split();
    let forwarded = output.clone();
    tokio::spawn(async move {
        while let Some(message) = to_client.next().await {
            forwarded.send_request(message);
        }
    });

    let (mut running, mut was_shut_down) = (JoinSet::new(), false);
    while let Some(message) = incoming.recv().await {
        while running.try_join_next().is_some() {}
        match message {
            Incoming::End => break,
            Incoming::Ignored => {}
            Incoming::Invalid(id, error) => output.send_response(Response::from_error(id, error)),
            Incoming::Lost(error) => {
                log(format_args!("{}", error.message));
                output.send_response(Response::from_error(Id::Null, error));
                was_shut_down = false;
                break;
            }
            Incoming::Response(response) => drop(from_client.send(response).await),
            Incoming::Request(request) if request.method() == "exit" => break,
            Incoming::Request(request) => {
                output.spellings.learn(&request);
                let method = request.method().to_owned();
                let editor = request.params().and_then(|params| params["processId"].as_i64());
                let is_inline =
                    request.id().is_none() || matches!(method.as_str(), "initialize" | "shutdown");
                let mut answer = Box::pin(call(&mut service, request, output.clone()));
                let succeeded = if is_inline {
                    Some((&mut answer).await)
                } else {
                    (&mut answer).now_or_never()
                };
                match (succeeded, method.as_str(), editor) {
                    (None, ..) => drop(running.spawn(answer)),
                    (Some(true), "shutdown", _) => was_shut_down = true,
                    (Some(true), "initialize", Some(editor)) => {
                        let ending = incoming_sender.clone();
                        tokio::spawn(
                            editor_process::ended(editor)
                                .then(async move |()| ending.send(Incoming::End).await),
                        );
                    }
                    _ => {}
                }
            }
        }
    }
    let _ = tokio::time::timeout(FAREWELL, running.join_all()).await;
    let _ = tokio::time::timeout(FAREWELL, output.close()).await;
    was_shut_down
}

/// Answers every request, even one whose handler panics. Returns whether it succeeded.
fn call<S: LanguageServer>(
    service: &mut LspService<S>,
    request: Request,
    output: Output,
) -> impl Future<Output = bool> + use<S> {
    let id = request.id().cloned();
    // The service is busy only during `initialize`, which is awaited, so it is always ready here.
    let handler = AssertUnwindSafe(service.call(request)).catch_unwind();
    async move {
        let response = match (handler.await, id) {
            (_, None) => return false,
            (Ok(Ok(Some(response))), _) => response,
            (Ok(Ok(None)), Some(id)) => Response::from_error(id, Error::method_not_found()),
            (_, Some(id)) => Response::from_error(id, Error::internal_error()),
        };
        let succeeded = response.is_ok();
        output.send_response(response);
        succeeded
    }
}

fn read_in_background(incoming: mpsc::Sender<Incoming>) {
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
            Ok(body) => Some(filter::parse(body)),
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
