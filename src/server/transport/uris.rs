//! tower-lsp normalises spaces, accents and `..` in a URI. A client knows its documents only by its
//! own spelling, so that is put back on the way out. So is a URI that tower-lsp cannot parse at all.

use std::collections::HashMap;
use std::sync::Mutex;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde_json::Value;
use tower_lsp::jsonrpc::Request;
use tower_lsp::lsp_types::Url;

use crate::sync::lock;

/// What an unparsed URI goes by inside the server: this, and then the URI in base64.
const DISGUISE: &str = "unparsed:";

/// Replaces each URI that tower-lsp would refuse, such as `file://server%40ssl/x`, by one that it takes.
pub fn disguise_unparsed(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(disguise_unparsed),
        Value::Object(fields) => {
            for (name, field) in fields {
                match field.as_str() {
                    Some(uri) if name == "uri" && Url::parse(uri).is_err() => {
                        *field = format!("{DISGUISE}{}", BASE64_URL_SAFE_NO_PAD.encode(uri)).into();
                    }
                    _ => disguise_unparsed(field),
                }
            }
        }
        _ => {}
    }
}

/// From the normal spelling to the client's, for the few URIs where they differ.
#[derive(Default)]
pub struct Spellings(Mutex<HashMap<String, String>>);

impl Spellings {
    pub fn learn(&self, request: &Request) {
        let opened = request.params().filter(|_| request.method() == "textDocument/didOpen");
        let Some(spelt) = opened.and_then(|params| params["textDocument"]["uri"].as_str()) else {
            return;
        };
        if let Some(Ok(original)) =
            spelt.strip_prefix(DISGUISE).map(|rest| BASE64_URL_SAFE_NO_PAD.decode(rest))
        {
            lock(&self.0).insert(spelt.to_owned(), String::from_utf8_lossy(&original).into_owned());
            return;
        }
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
