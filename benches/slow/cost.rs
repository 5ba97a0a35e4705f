//! Runs the real program on one file, and measures it.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::case::Case;
use crate::support::{MAZE, framed, memory_of, view_requests};

/// A process that ends before it is looked at counts with this much memory, which any run takes.
pub const LEAST_MEMORY: f64 = 8e6;

pub struct Cost {
    pub time: Duration,
    /// The peak in bytes, on Linux.
    pub memory: f64,
}

impl Cost {
    /// Fails with what went wrong, where the program dies or is still at work after `patience`.
    pub fn of(case: &Case, text: &str, patience: Duration) -> Result<Self, String> {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new(MAZE);
        command.current_dir(&folder).stderr(Stdio::null());
        command.args(case.command.split(' ').map(|word| word.replace("FILE", &case.name)));
        let file = folder.path().join(&case.name);
        let mut process = if case.command == "lsp" {
            let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
            act_as_an_editor(&mut server, &file, format!("{}{text}", settings_line(&case.flags)));
            server
        } else {
            std::fs::write(file, text).unwrap();
            command.args(&case.flags).stdout(Stdio::null()).spawn().unwrap()
        };
        let (started, mut memory) = (Instant::now(), 0.0);
        while started.elapsed() < patience {
            memory = memory_of(&process, "VmHWM").unwrap_or(memory);
            match process.try_wait().unwrap() {
                Some(status) if matches!(status.code(), Some(0..=2)) => {
                    return Ok(Self { time: started.elapsed(), memory });
                }
                Some(status) => return Err(format!("ended with {status}")),
                None => std::thread::sleep(Duration::from_millis(1)),
            }
        }
        process.kill().and_then(|()| process.wait()).unwrap();
        Err(format!("took over {patience:.0?}"))
    }
}

/// What says the same as these flags in a file.
fn settings_line(flags: &[&str]) -> String {
    let settings = flags.chunks(2).map(|flag| format!(" {}={}", &flag[0][2..], flag[1]));
    if flags.is_empty() {
        String::new()
    } else {
        format!("# maze:{}\n", String::from_iter(settings))
    }
}

/// Opens the text, asks what an editor would, and ends the server's input once all is answered.
fn act_as_an_editor(server: &mut Child, file: &Path, text: String) {
    let (mut input, output) = (server.stdin.take().unwrap(), server.stdout.take().unwrap());
    let uri = format!("file://{}", file.display());
    let document = json!({ "uri": uri, "languageId": "maze", "version": 1, "text": text });
    let mut requests = Vec::from(view_requests(&uri, 2));
    let others = [
        "textDocument/hover",
        "textDocument/documentSymbol",
        "textDocument/semanticTokens/full",
        "maze/preview",
    ];
    requests.extend(others.map(|method| {
        let position = json!({ "line": 2, "character": 1 });
        let params = json!({ "textDocument": { "uri": uri }, "position": position, "livePath": true, "heatMap": true });
        json!({ "id": method, "method": method, "params": params })
    }));
    let opening = [
        json!({ "id": 1, "method": "initialize", "params": { "capabilities": capabilities() } }),
        json!({ "method": "textDocument/didOpen", "params": { "textDocument": document } }),
    ];
    std::thread::spawn(move || {
        let messages = String::from_iter(opening.iter().chain(&requests).map(framed));
        // A server that is killed takes no more, and its time tells of that.
        if input.write_all(messages.as_bytes()).is_ok() {
            let parts = BufReader::new(output).split(b'}').map_while(Result::ok);
            let mut answers =
                parts.filter(|part| memchr::memmem::find(part, br#""id":""#).is_some());
            answers.nth(requests.len() - 1);
        }
    });
}

fn capabilities() -> Value {
    let actions = json!({ "codeActionLiteralSupport": { "codeActionKind": { "valueSet": [] } }, "resolveSupport": { "properties": ["edit"] } });
    json!({ "textDocument": { "codeAction": actions, "publishDiagnostics": { "relatedInformation": true } } })
}
