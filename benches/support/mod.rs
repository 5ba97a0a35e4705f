//! What the benchmarks share: the real binary, driven as an editor or a shell does.

#![allow(dead_code, reason = "each benchmark uses its own part of this")]

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

pub const MAZE: &str = env!("CARGO_BIN_EXE_maze");

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }
}

/// The output of `maze new` with these flags.
pub fn generated(flags: &str) -> String {
    let output = Command::new(MAZE).arg("new").args(flags.split(' ')).output().unwrap();
    assert!(output.status.success(), "maze new {flags}");
    String::from_utf8(output.stdout).unwrap()
}

/// A figure of Linux's `/proc/PID/status`, in bytes. `None` on other systems.
pub fn memory_of(process: &Child, field: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).ok()?;
    let kibibytes: f64 = status
        .lines()
        .find_map(|line| line.strip_prefix(field))?
        .split_whitespace()
        .nth(1)?
        .parse()
        .ok()?;
    Some(kibibytes * 1024.0)
}

/// The time and the peak memory of `maze solve FILE`.
pub fn solve_file(file: &Path) -> (Duration, Option<f64>) {
    let started = Instant::now();
    let mut command = Command::new(MAZE);
    command
        .arg("solve")
        .arg(file)
        .arg("-")
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let mut process = command.spawn().unwrap();
    // More than a pipe holds, so this returns once the file is done and the process is still there.
    process.stdin.as_mut().unwrap().write_all(&[b' '; 100_000]).unwrap();
    let measured = (started.elapsed(), memory_of(&process, "VmHWM"));
    process.wait().unwrap();
    measured
}

/// `maze lsp`, with one thread on our side, so that a round trip costs little but the server's work.
pub struct Server {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    version: u64,
    /// The last version that has had findings.
    published: Option<u64>,
}

impl Server {
    pub fn start() -> Self {
        Self::start_as(MAZE, "lsp")
    }

    pub fn start_as(program: &str, argument: &str) -> Self {
        let mut process = Command::new(program)
            .arg(argument)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (input, output) =
            (process.stdin.take().unwrap(), BufReader::new(process.stdout.take().unwrap()));
        let mut server = Self { process, input, output, version: 0, published: None };
        let actions = json!({ "codeActionLiteralSupport": { "codeActionKind": { "valueSet": [] } }, "resolveSupport": { "properties": ["edit"] } });
        let document = json!({ "codeAction": actions, "inlayHint": { "resolveSupport": { "properties": ["textEdits"] } }, "publishDiagnostics": { "relatedInformation": true } });
        server.request("initialize", json!({ "capabilities": { "textDocument": document } }));
        server
    }

    /// Each of these three waits for the diagnostics that follow, and returns how long that took.
    pub fn open(&mut self, uri: &str, text: &str) -> Duration {
        self.version += 1;
        let document =
            json!({ "uri": uri, "languageId": "maze", "version": self.version, "text": text });
        self.round_trip(
            json!({ "method": "textDocument/didOpen", "params": { "textDocument": document } }),
        )
    }

    pub fn edit(
        &mut self,
        uri: &str,
        (line, character): (usize, usize),
        removed: usize,
        text: &str,
    ) -> Duration {
        self.version += 1;
        let range = json!({ "start": { "line": line, "character": character }, "end": { "line": line, "character": character + removed } });
        let params = json!({ "textDocument": { "uri": uri, "version": self.version }, "contentChanges": [{ "range": range, "text": text }] });
        self.round_trip(json!({ "method": "textDocument/didChange", "params": params }))
    }

    pub fn close(&mut self, uri: &str) -> Duration {
        self.round_trip(json!({ "method": "textDocument/didClose", "params": { "textDocument": { "uri": uri } } }))
    }

    /// What an editor asks for after a key, with 60 lines in view. Like an editor, it sends all four
    /// before it waits.
    pub fn refresh_view(&mut self, uri: &str, line: usize) -> Duration {
        self.round_trips(&view_requests(uri, line))
    }

    pub fn request(&mut self, method: &str, params: Value) -> Duration {
        self.round_trip(json!({ "id": 1, "method": method, "params": params }))
    }

    pub fn resident_memory(&self) -> Option<f64> {
        memory_of(&self.process, "VmRSS")
    }

    fn round_trip(&mut self, message: Value) -> Duration {
        self.round_trips(&[message])
    }

    fn round_trips(&mut self, messages: &[Value]) -> Duration {
        let framed = Vec::from_iter(messages.iter().map(framed));
        let started = Instant::now();
        framed.iter().for_each(|message| self.input.write_all(message.as_bytes()).unwrap());
        framed.iter().for_each(|_| self.await_message());
        started.elapsed()
    }

    /// A version's later findings, with more details, answer no message.
    fn await_message(&mut self) {
        loop {
            let message = self.next_message();
            let version = message["params"]["version"].as_u64();
            if version.is_none() || version > self.published {
                self.published = version.or(self.published);
                return;
            }
        }
    }

    fn next_message(&mut self) -> Value {
        let mut header = String::new();
        while !header.ends_with("\r\n\r\n") {
            assert!(self.output.read_line(&mut header).unwrap() > 0, "the server ended");
        }
        let mut answer = vec![0; header["Content-Length:".len()..].trim().parse().unwrap()];
        self.output.read_exact(&mut answer).unwrap();
        assert!(
            !answer.starts_with(br#"{"jsonrpc":"2.0","error""#),
            "{}",
            String::from_utf8_lossy(&answer)
        );
        // Reading a response would count as the server's time.
        let is_findings =
            memchr::memmem::find(&answer[..answer.len().min(80)], b"publishDiagnostics").is_some();
        if is_findings { serde_json::from_slice(&answer).unwrap() } else { Value::Null }
    }
}

pub fn framed(message: &Value) -> String {
    let body = message.to_string();
    format!("Content-Length: {}\r\n\r\n{body}", body.len())
}

/// The lens, the hints, the highlights and the actions.
pub fn view_requests(uri: &str, line: usize) -> [Value; 4] {
    let lines = |first: usize, last: usize| json!({ "start": { "line": first, "character": 0 }, "end": { "line": last, "character": 0 } });
    let view = lines(line.saturating_sub(30), line.saturating_sub(30) + 60);
    let requests = [
        ("textDocument/codeLens", &view),
        ("textDocument/inlayHint", &view),
        ("maze/highlights", &view),
        ("textDocument/codeAction", &lines(line, line)),
    ];
    requests.map(|(method, range)| {
        let params = json!({ "textDocument": { "uri": uri }, "range": range, "livePath": true, "context": { "diagnostics": [] } });
        json!({ "id": method, "method": method, "params": params })
    })
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
