//! Turns a body into a message that tower-lsp takes, or into the error to answer it with.

use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, Id, Request, Response};

#[derive(Debug)]
pub enum Incoming {
    /// A request or a notification.
    Request(Request),
    Response(Response),
    Invalid(Id, Error),
    /// A malformed response, which must not be answered.
    Ignored,
    /// The framing is lost, so nothing more can be read.
    Lost(Error),
    End,
}

pub fn parse(mut body: Vec<u8>) -> Incoming {
    let parsed = serde_json::from_slice(&body).or_else(|_| {
        replace_lone_surrogates(&mut body);
        serde_json::from_slice(&body)
    });
    let mut message = match parsed {
        Ok(Value::Object(message)) => message,
        Ok(_) => return Incoming::Invalid(Id::Null, Error::invalid_request()),
        Err(error) => {
            return Incoming::Invalid(
                Id::Null,
                Error { message: format!("Parse error: {error}").into(), ..Error::parse_error() },
            );
        }
    };
    if !message.contains_key("method")
        && (message.contains_key("result") || message.contains_key("error"))
    {
        return serde_json::from_value(message.into())
            .map_or(Incoming::Ignored, Incoming::Response);
    }
    let Ok(id) = message.remove("id").map(serde_json::from_value::<Id>).transpose() else {
        return Incoming::Invalid(Id::Null, Error::invalid_request());
    };
    let Some(Value::String(method)) = message.remove("method") else {
        return Incoming::Invalid(id.unwrap_or(Id::Null), Error::invalid_request());
    };
    // Clients send `null` or `{}` with `shutdown`, and tower-lsp wants nothing at all.
    let mut params =
        message.remove("params").filter(|params| !params.is_null() && method != "shutdown");
    if method == "textDocument/didChange" {
        params.iter_mut().for_each(clamp_positions);
    }
    if method == "initialize" {
        params = params.map(wrap_capabilities);
    }
    params.iter_mut().for_each(super::uris::disguise_unparsed);
    Incoming::Request(request(method, id, params))
}

pub fn request(method: String, id: Option<Id>, params: Option<Value>) -> Request {
    let mut request = Request::build(method);
    if let Some(id) = id {
        request = request.id(id);
    }
    if let Some(params) = params {
        request = request.params(params);
    }
    request.finish()
}

/// tower-lsp refuses an `initialize` with a value that is newer than it is, or with a root that it
/// cannot parse. So it is given only what we use, with the capabilities in a field that it does not
/// look into.
fn wrap_capabilities(params: Value) -> Value {
    if !params["capabilities"].is_object() {
        return params;
    }
    json!({
        "processId": params["processId"].as_u64().and_then(|id| u32::try_from(id).ok()),
        "capabilities": { "experimental": params["capabilities"] },
        "initializationOptions": params["initializationOptions"],
    })
}

/// Half an emoji becomes U+FFFD, which has the same length in UTF-16.
fn replace_lone_surrogates(body: &mut [u8]) {
    const ESCAPE: usize = 6;
    let unit_at = |body: &[u8], at: usize| {
        let digits = body.get(at..at + ESCAPE)?.strip_prefix(b"\\u")?;
        u16::from_str_radix(std::str::from_utf8(digits).ok()?, 16).ok()
    };
    let mut at = 0;
    while let Some(skipped) = body.get(at..).and_then(|rest| memchr::memchr(b'\\', rest)) {
        at += skipped;
        at += match (unit_at(body, at), unit_at(body, at + ESCAPE)) {
            (Some(0xd800..0xdc00), Some(0xdc00..0xe000)) => 2 * ESCAPE,
            (Some(0xd800..0xe000), _) => {
                body[at..at + ESCAPE].copy_from_slice(b"\\ufffd");
                ESCAPE
            }
            _ => 2,
        };
    }
}

/// Some clients say "the end" with a number past 32 bits. Dropping such a change would leave our
/// text different from theirs.
fn clamp_positions(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(clamp_positions),
        Value::Object(fields) => {
            for (name, field) in fields {
                match field.as_f64().filter(|_| name == "line" || name == "character") {
                    Some(number) => *field = (number as u32).into(),
                    None => clamp_positions(field),
                }
            }
        }
        _ => {}
    }
}
