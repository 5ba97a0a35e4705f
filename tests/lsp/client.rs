//! A small editor that talks to `maze lsp`.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use serde_json::{Value, json};
use tower_lsp::lsp_types::Url;

use crate::common::MAZE;
use crate::text;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn full_capabilities() -> Value {
    json!({
        "workspace": { "applyEdit": true, "workspaceEdit": { "documentChanges": true } },
        "window": { "showMessage": {} },
        "textDocument": {
            "codeAction": {
                "codeActionLiteralSupport": { "codeActionKind": { "valueSet": [] } },
                "resolveSupport": { "properties": ["edit"] },
                "isPreferredSupport": true,
            },
            "publishDiagnostics": { "relatedInformation": true },
            "hover": { "contentFormat": ["markdown"] },
            "documentSymbol": { "hierarchicalDocumentSymbolSupport": true },
        },
    })
}

/// `MAZE_WEB_SERVER` names a script that runs the WebAssembly server in place of the native one.
fn server_command() -> Command {
    let (program, arguments) = match std::env::var("MAZE_WEB_SERVER") {
        Ok(script) => ("node", vec![script]),
        Err(_) => (MAZE, vec!["lsp".to_owned(), "--stdio".to_owned()]),
    };
    let mut command = Command::new(program);
    command.args(arguments);
    command
}

pub struct Client {
    child: Child,
    pub stdin: Option<ChildStdin>,
    /// Each message, or what was on the stream in the place of one.
    incoming: Receiver<Result<Value, String>>,
    pub unread: VecDeque<Value>,
    last_id: u64,
    pub offered: Value,
    /// The document that the helpers below act on.
    pub uri: String,
    pub text: String,
    pub version: u64,
}

impl Client {
    pub fn spawn() -> Self {
        let mut child = server_command()
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let (sender, incoming) = channel();
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        std::thread::spawn(move || {
            let mut header = String::new();
            while stdout.read_line(&mut header).unwrap() > 0
                && stdout.read_line(&mut header).is_ok()
            {
                let length = header
                    .strip_prefix("Content-Length: ")
                    .and_then(|rest| rest.strip_suffix("\r\n\r\n")?.parse().ok());
                let mut body = vec![0; length.unwrap_or(0)];
                let message = stdout
                    .read_exact(&mut body)
                    .ok()
                    .and_then(|()| serde_json::from_slice(&body).ok());
                let _ = sender.send(message.ok_or(std::mem::take(&mut header)));
            }
        });
        let (stdin, uri) = (child.stdin.take(), "untitled:one.maze".to_owned());
        Self {
            child,
            stdin,
            incoming,
            unread: VecDeque::new(),
            last_id: 0,
            offered: Value::Null,
            uri,
            text: String::new(),
            version: 0,
        }
    }

    pub fn initialized_with(params: Value) -> Self {
        let mut client = Self::spawn();
        client.offered = client.result("initialize", params)["capabilities"].take();
        client.notify("initialized", json!({}));
        client
    }

    pub fn with(capabilities: Value) -> Self {
        Self::initialized_with(json!({ "capabilities": capabilities }))
    }

    pub fn new() -> Self {
        Self::with(full_capabilities())
    }

    pub fn editing(text: &str) -> Self {
        let mut client = Self::new();
        client.open(text);
        client
    }

    pub fn editing_file(mut self, path: &std::path::Path) -> Self {
        self.uri = Url::from_file_path(path).unwrap().into();
        self.open(&std::fs::read_to_string(path).unwrap());
        self
    }

    pub fn encoding(&self) -> &str {
        self.offered["positionEncoding"].as_str().unwrap()
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn send_body(&mut self, body: &[u8]) {
        self.write(&[format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat());
    }

    pub fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = json!("2.0");
        self.send_body(message.to_string().as_bytes());
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(json!({ "method": method, "params": params }));
    }

    pub fn begin(&mut self, method: &str, params: Value) -> u64 {
        self.last_id += 1;
        self.send(json!({ "id": self.last_id, "method": method, "params": params }));
        self.last_id
    }

    /// The first message, old or new, that `matches`.
    pub fn wait_for(&mut self, matches: impl Fn(&Value) -> bool) -> Value {
        if let Some(at) = self.unread.iter().position(&matches) {
            return self.unread.remove(at).unwrap();
        }
        loop {
            let message = self
                .incoming
                .recv_timeout(PATIENCE)
                .expect("the server is silent")
                .expect("the stream is corrupt");
            if matches(&message) {
                return message;
            }
            self.unread.push_back(message);
        }
    }

    pub fn response(&mut self, id: u64) -> Value {
        self.wait_for(|message| message["id"] == id && message.get("method").is_none())
    }

    pub fn next(&mut self, method: &str) -> Value {
        self.wait_for(|message| message["method"] == method)
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let id = self.begin(method, params);
        self.response(id)
    }

    #[track_caller]
    pub fn result(&mut self, method: &str, params: Value) -> Value {
        let mut response = self.request(method, params);
        assert_eq!(response.get("error"), None, "{method}");
        response["result"].take()
    }

    pub fn on_document(&self, mut params: Value) -> Value {
        params["textDocument"] = json!({ "uri": self.uri });
        params
    }

    /// A request about the document.
    #[track_caller]
    pub fn ask(&mut self, method: &str, params: Value) -> Value {
        self.result(method, self.on_document(params))
    }

    pub fn open(&mut self, text: &str) {
        (self.text, self.version) = (text.to_owned(), self.version + 1);
        self.unread.clear();
        let document =
            json!({ "uri": self.uri, "languageId": "maze", "version": self.version, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
    }

    pub fn close(&mut self) {
        self.notify("textDocument/didClose", self.on_document(json!({})));
    }

    pub fn change(&mut self, range: Value, new_text: &str) {
        let [start, end] =
            ["start", "end"].map(|side| text::offset(&self.text, &range[side], self.encoding()).0);
        self.text.replace_range(start.min(end)..start.max(end), new_text);
        self.send_changes(json!([{ "range": range, "text": new_text }]));
    }

    pub fn overwrite(&mut self, (line, character): (usize, usize), symbol: &str) {
        self.change(text::range((line, character), (line, character + 1)), symbol);
    }

    pub fn send_changes(&mut self, changes: Value) {
        self.version += 1;
        let document = json!({ "uri": self.uri, "version": self.version });
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": changes }),
        );
    }

    /// Those of the newest version.
    pub fn diagnostics(&mut self) -> Vec<Value> {
        let (uri, version) = (self.uri.clone(), self.version);
        let published = self.wait_for(|message| {
            message["params"]["uri"] == uri && message["params"]["version"] == version
        });
        published["params"]["diagnostics"].as_array().unwrap().clone()
    }

    pub fn codes(&mut self) -> Vec<String> {
        self.diagnostics()
            .iter()
            .map(|diagnostic| diagnostic["code"].as_str().unwrap().to_owned())
            .collect()
    }

    pub fn actions(&mut self, range: Value, only: &str) -> Vec<Value> {
        let context = json!({ "diagnostics": [], "only": (!only.is_empty()).then_some([only]) });
        self.ask("textDocument/codeAction", json!({ "range": range, "context": context }))
            .as_array()
            .unwrap()
            .clone()
    }

    /// Does what an editor does when the user chooses an action.
    pub fn choose(&mut self, action: &Value) {
        if action["command"].is_string() {
            return self.run_edit_command(action);
        }
        let action = if action["edit"].is_null() {
            self.result("codeAction/resolve", action.clone())
        } else {
            action.clone()
        };
        self.apply_workspace_edit(&action["edit"]);
    }

    pub fn lens(&mut self, index: usize) -> Value {
        self.ask("textDocument/codeLens", json!({}))[index]["command"].take()
    }

    pub fn run_edit_command(&mut self, command: &Value) {
        self.result("workspace/executeCommand", command.clone());
        let request = self.next("workspace/applyEdit");
        self.apply_workspace_edit(&request["params"]["edit"]);
        self.send(json!({ "id": request["id"], "result": { "applied": true } }));
    }

    fn apply_workspace_edit(&mut self, edit: &Value) {
        match edit.get("documentChanges") {
            Some(changes) => {
                assert_eq!(
                    changes[0]["textDocument"],
                    json!({ "uri": self.uri, "version": self.version })
                );
                self.apply(&changes[0]["edits"]);
            }
            None => self.apply(&edit["changes"][&self.uri]),
        }
    }

    pub fn apply(&mut self, edits: &Value) {
        self.text = text::apply(&self.text, edits, self.encoding());
        let changes = edits
            .as_array()
            .unwrap()
            .iter()
            .rev()
            .map(|edit| json!({ "range": edit["range"], "text": edit["newText"] }));
        self.send_changes(changes.collect());
    }

    /// Waits for the server to end by itself.
    pub fn exit_status(&mut self) -> i32 {
        loop {
            match self.incoming.recv_timeout(PATIENCE) {
                Ok(message) => self.unread.push_back(message.expect("the stream is corrupt")),
                Err(RecvTimeoutError::Timeout) => panic!("the server is still running"),
                Err(RecvTimeoutError::Disconnected) => {
                    return self.child.wait().unwrap().code().unwrap();
                }
            }
        }
    }

    pub fn shut_down(&mut self) {
        self.result("shutdown", Value::Null);
        self.notify("exit", Value::Null);
        assert_eq!(self.exit_status(), 0);
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn titles(actions: &[Value]) -> Vec<&str> {
    actions.iter().map(|action| action["title"].as_str().unwrap()).collect()
}
