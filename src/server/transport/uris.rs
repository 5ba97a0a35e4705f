//! tower-lsp normalises spaces, accents and `..` in a URI. A client knows its documents only by its
//! own spelling, so that is put back on the way out.

use std::collections::HashMap;
use std::sync::Mutex;

use serde_json::Value;
use tower_lsp::jsonrpc::Request;
use tower_lsp::lsp_types::Url;

use crate::sync::lock;

/// From the normal spelling to the client's, for the few URIs where they differ.
#[derive(Default)]
pub struct Spellings(Mutex<HashMap<String, String>>);

impl Spellings {
    pub fn learn(&self, request: &Request) {
        let opened = request.params().filter(|_| request.method() == "textDocument/didOpen");
        let Some(spelt) = opened.and_then(|params| params["textDocument"]["uri"].as_str()) else {
            return;
        };
        match Url::parse(spelt).map(String::from) {
            Ok(normal) if normal == spelt => drop(lock(&self.0).remove(spelt)),
            Ok(normal) => drop(lock(&self.0).insert(normal, spelt.to_owned())),
            Err(_) => {}
        }
    }

    pub fn is_empty(&self) -> bool {
        lock(&self.0).is_empty()
    }

    pub fn restore(&self, mut message: Value) -> Value {
        let spellings = lock(&self.0);
        if !spellings.is_empty() {
            restore_in(&mut message, &spellings);
        }
        message
    }
}

fn restore_in(value: &mut Value, spellings: &HashMap<String, String>) {
    match value {
        Value::String(text) => {
            if let Some(spelt) = spellings.get(text) {
                text.clone_from(spelt);
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| restore_in(item, spellings)),
        Value::Object(fields) => {
            // A workspace edit has URIs for keys.
            let restore_field = |(key, mut field): (String, Value)| {
                restore_in(&mut field, spellings);
                (spellings.get(&key).cloned().unwrap_or(key), field)
            };
            *fields = std::mem::take(fields).into_iter().map(restore_field).collect();
        }
        _ => {}
    }
}
