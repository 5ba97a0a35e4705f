//! Drives tower-lsp's service with the messages that a shell receives.
//!
//! tower-lsp's own loop exits on one bad message, outlives `exit`, and lets handlers overtake each
//! other. This one calls the service with each message in turn, and starts each handler before it
//! reads the next, so a request sees exactly the edits that came before it.

mod filter;
mod output;
mod uris;

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::Duration;

use futures::{FutureExt, SinkExt, StreamExt};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tower_lsp::jsonrpc::{Error, Id, Request, Response};
use tower_lsp::{LanguageServer, LspService};
use tower_service::Service;

use super::{backend, shell};
pub use filter::{Incoming, parse};
pub use output::{Encoded, Output};

/// How long the last answers may take once the client has gone.
pub const FAREWELL: Duration = Duration::from_secs(1);

/// Returns whether the client said `shutdown` before the end.
pub async fn run(
    incoming_sender: mpsc::Sender<Incoming>,
    mut incoming: mpsc::Receiver<Incoming>,
    output: Output,
) -> bool {
    let (mut service, socket) = backend::service(output.clone());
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
                tracing::warn!("{}", crate::text::printable(&error.message));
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
                        tokio::spawn(async move {
                            shell::editor_ended(editor).await;
                            ending.send(Incoming::End).await
                        });
                    }
                    _ => {}
                }
            }
        }
    }
    futures::future::select(pin!(running.join_all()), pin!(shell::sleep(FAREWELL))).await;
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
