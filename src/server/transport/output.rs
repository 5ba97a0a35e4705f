//! Sends messages to the client.

use std::sync::Arc;

use serde::Serialize;
use tower_lsp::jsonrpc::{Request, Response};
use tower_lsp::lsp_types::notification::Notification;

use super::filter;
use super::uris::Spellings;

#[derive(Clone)]
pub struct Output {
    send_body: Arc<dyn Fn(Vec<u8>) + Send + Sync>,
    pub(super) spellings: Arc<Spellings>,
}

/// The body of a message.
pub struct Encoded(Vec<u8>);

impl Encoded {
    fn of(message: &impl Serialize) -> Self {
        Self(serde_json::to_vec(message).expect("protocol types have only string keys"))
    }
}

#[derive(Serialize)]
struct Notice<Params> {
    jsonrpc: &'static str,
    method: &'static str,
    params: Params,
}

impl Output {
    /// `send_body` must not wait for the client.
    pub fn new(send_body: impl Fn(Vec<u8>) + Send + Sync + 'static) -> Self {
        Self { send_body: Arc::new(send_body), spellings: Arc::default() }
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
        (self.send_body)(body);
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
}
