//! What all test binaries share.

#![allow(dead_code, reason = "each test binary uses its own part of this")]

pub mod mazes;
mod property;
pub mod reference;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[allow(unused_imports, reason = "each test binary uses its own part of this")]
pub use property::for_all;
use serde_json::Value;

pub const MAZE: &str = env!("CARGO_BIN_EXE_maze");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub const SMALL: &str = "*** *****\n*     * *\n* ***** *\n*       *\n***** ***\n";
pub const SMALL_SOLVED: &str = "***+*****\n*+++  * *\n*+***** *\n*+++++  *\n*****+***\n";
pub const BLOCKED: &str = "* ***\n* * *\n*** *\n";
pub const DEMOLITION: &str = "3 5\n3 5\n3\n1 3 7\n2 3 4\n3 3 -1\n";

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    let ran = Ran {
        status: output.status.code().unwrap_or(-1),
        out: text(output.stdout),
        err: text(output.stderr),
    };
    assert!(!ran.err.contains("panicked"), "{}", ran.err);
    ran
}

/// Runs `maze` with the words of `arguments`, and `input` on standard input.
pub fn maze(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    run(Command::new(MAZE).args(arguments.split_whitespace()), input)
}

/// A scratch folder to run commands in.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn named(prefix: &str) -> Self {
        Self(tempfile::Builder::new().prefix(prefix).tempdir().unwrap())
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self::named("maze [é] ");
        files.iter().for_each(|(name, content)| folder.write(name, content));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn maze(&self, arguments: &str) -> Ran {
        run(Command::new(MAZE).args(arguments.split_whitespace()).current_dir(self.0.path()), "")
    }

    /// Runs `command` after `setup`, as a user whom permissions bind: root is not one.
    #[cfg(unix)]
    pub fn shell_as_nobody(&self, setup: &str, command: &str) -> Ran {
        use std::os::unix::process::CommandExt;
        // The checkout may lie where only its owner can reach.
        let tools = Self::with(&[]);
        tools.shell("cp \"$(command -v maze)\" .; chmod -R 755 .");
        self.shell(&format!("chmod -R a+rX .; {setup}"));
        let mut words = command.split(' ');
        let mut program = Command::new(tools.path(words.next().unwrap()));
        if self.shell("id -u").out == "0\n" {
            program.uid(65534).gid(65534);
        }
        let ran = run(program.args(words).current_dir(self.0.path()), "");
        self.shell("chmod -R u+rwX .");
        ran
    }

    /// Runs a shell script in which `maze` is the program under test.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Ran {
        let path = format!(
            "{}:{}",
            Path::new(MAZE).parent().unwrap().display(),
            std::env::var("PATH").unwrap()
        );
        run(
            Command::new("bash").args(["-c", script]).env("PATH", path).current_dir(self.0.path()),
            "",
        )
    }
}

/// Says that a test did not run, past the harness's capture. Under CI that is a failure.
pub fn skip(reason: &str) {
    assert!(std::env::var_os("CI").is_none(), "{reason}");
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    std::io::stderr().write_all(format!("SKIPPED {test}: {reason}\n").as_bytes()).unwrap();
}

/// Other people's files, which are read in place beside the checkout.
pub fn shared(name: &str) -> Option<PathBuf> {
    let path = std::path::absolute(Path::new(ROOT).join("../shared").join(name)).unwrap();
    if !path.exists() {
        skip("the shared folder is missing");
    }
    path.exists().then_some(path)
}
