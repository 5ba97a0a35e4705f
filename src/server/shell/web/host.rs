//! The packets between the module and its host. Each is a line of JSON, and then any bytes.
//! `editors/vscode/wasm/connection.ts` is the other side.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};

use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;
use tower_lsp::lsp_types::Url;

use crate::system::files::Fetched;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum FromHost {
    /// The first packet.
    Start { seed: u32 },
    /// The bytes are a message of the protocol.
    Message,
    /// The bytes are the content of a file, if one was found.
    Reply { id: u32, found: bool, error: Option<String> },
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ToHost {
    Message,
    Question {
        id: u32,
        #[serde(flatten)]
        question: Question,
    },
    /// The last packet. After a panic, the bytes are its text.
    End {
        status: u8,
    },
}

#[derive(Serialize)]
#[serde(tag = "action", rename_all = "camelCase")]
pub enum Question {
    Read { uri: Url },
    Write { uri: Url },
    Sleep { milliseconds: u64 },
}

#[derive(Default)]
struct OpenQuestions {
    last_id: u32,
    waiting: HashMap<u32, oneshot::Sender<Fetched>>,
}

thread_local! {
    static OUTBOX: RefCell<VecDeque<Vec<u8>>> = RefCell::default();
    static QUESTIONS: RefCell<OpenQuestions> = RefCell::default();
}

pub fn send(head: &ToHost, bytes: &[u8]) {
    let mut packet = serde_json::to_vec(head).expect("a head has only string keys");
    packet.push(b'\n');
    packet.extend_from_slice(bytes);
    OUTBOX.with_borrow_mut(|outbox| outbox.push_back(packet));
}

pub fn next_to_send() -> Option<Vec<u8>> {
    OUTBOX.with_borrow_mut(VecDeque::pop_front)
}

/// The head and the bytes of a packet.
pub fn open(mut packet: Vec<u8>) -> (FromHost, Vec<u8>) {
    let line_end = memchr::memchr(b'\n', &packet).expect("a packet starts with a line");
    let head = serde_json::from_slice(&packet[..line_end]).expect("the host sends known packets");
    packet.drain(..=line_end);
    (head, packet)
}

pub async fn ask(question: Question, bytes: &[u8]) -> Fetched {
    let (sender, reply) = oneshot::channel();
    let id = QUESTIONS.with_borrow_mut(|questions| {
        questions.last_id = questions.last_id.wrapping_add(1);
        questions.waiting.insert(questions.last_id, sender);
        questions.last_id
    });
    send(&ToHost::Question { id, question }, bytes);
    reply.await.unwrap_or_else(|_| Err("the editor did not answer".to_owned()))
}

pub fn take_reply(id: u32, reply: Fetched) {
    if let Some(sender) = QUESTIONS.with_borrow_mut(|questions| questions.waiting.remove(&id)) {
        let _ = sender.send(reply);
    }
}
