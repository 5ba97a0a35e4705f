//! Runs someone else's program on a maze, within a time limit and a limit on its output.
//!
//! This is no sandbox. The program has the user's rights, and a process that leaves its group is not followed.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::text::decode;
use crate::trial::{Ending, Run, Specimen};

const MOST_OUTPUT: usize = 16 << 20;
/// Of standard error, only so many bytes at the end are kept.
const MOST_ERRORS: usize = 16 << 10;
/// How often a program that is silent is looked at, and one that has closed its output.
const POLL: Duration = Duration::from_millis(10);
const POLL_WHILE_EXITING: Duration = Duration::from_micros(200);
/// How long a process outside the group may hold the output open.
const GRACE: Duration = Duration::from_secs(1);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Where a program runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Folder {
    Current,
    /// A new folder that holds only the maze's file. It is removed afterwards.
    Fresh,
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// From now on, Ctrl+C or a request to terminate ends the programs, and makes [`run`] fail as interrupted.
pub fn end_programs_on_interrupt() -> io::Result<()> {
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

/// `words` gives the program and its arguments, for the path of the maze's file. No shell reads them.
pub fn run(
    words: impl FnOnce(&Path) -> Vec<OsString>,
    specimen: &Specimen,
    folder: Folder,
    limit: Duration,
) -> io::Result<Run> {
    stop_if_interrupted()?;
    let scratch = tempfile::Builder::new().prefix("maze-").tempdir()?;
    let file = scratch.path().join(specimen.file_name());
    fs::write(&file, &specimen.text)?;
    let words = words(&file);
    let (program, arguments) =
        words.split_first().ok_or(io::Error::other("the command is empty"))?;
    let mut command = Command::new(program);
    command.args(arguments).stdin(File::open(&file)?).stdout(Stdio::piped()).stderr(Stdio::piped());
    if folder == Folder::Fresh {
        command.current_dir(scratch.path());
    }
    let mut child = in_a_group(command).spawn().map_err(|error| {
        io::Error::new(error.kind(), format!("cannot start {}: {error}", program.display()))
    })?;
    let (sender, chunks) = mpsc::sync_channel(4);
    forward(child.stdout().take(), Chunk::Output, sender.clone());
    forward(child.stderr().take(), Chunk::Errors, sender);
    let mut printed = Printed::default();
    let ending = printed.collect_until_the_end(&mut *child, &chunks, limit);
    // This also ends what a program that has exited left behind. It fails where nothing is left.
    let _ = child.start_kill();
    child.wait()?;
    let ending = ending?;
    let deadline = Instant::now() + GRACE;
    while let (Ending::Exited(_) | Ending::Killed(_), Ok(chunk)) =
        (&ending, chunks.recv_timeout(deadline.saturating_duration_since(Instant::now())))
        && printed.output.len() <= MOST_OUTPUT
        && Instant::now() < deadline
    {
        printed.add(chunk);
    }
    // A program for demolition problems may write its answer beside them.
    let solution_file = file.with_extension("sol");
    if solution_file.is_file() {
        printed.output.clear();
        File::open(solution_file)?.take(MOST_OUTPUT as u64).read_to_end(&mut printed.output)?;
    }
    Ok(Run {
        output: decode(&printed.output).into_owned(),
        errors: decode(&printed.errors).into_owned(),
        ending,
    })
}

fn stop_if_interrupted() -> io::Result<()> {
    if IS_INTERRUPTED.load(Ordering::Relaxed) {
        Err(io::Error::new(io::ErrorKind::Interrupted, "interrupted"))
    } else {
        Ok(())
    }
}

/// A process group, or on Windows a job object.
fn in_a_group(command: Command) -> CommandWrap {
    let mut wrapped = CommandWrap::from(command);
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    wrapped
}

/// Reads a pipe on a thread of its own, until it is closed or nobody listens.
fn forward(
    pipe: Option<impl Read + Send + 'static>,
    chunk: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) {
    let Some(mut pipe) = pipe else { return };
    std::thread::spawn(move || {
        let mut buffer = [0; 32 << 10];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send(chunk(buffer[..length].to_vec())).is_ok()
        {}
    });
}

#[derive(Default)]
struct Printed {
    output: Vec<u8>,
    errors: Vec<u8>,
}

impl Printed {
    fn collect_until_the_end(
        &mut self,
        child: &mut dyn ChildWrapper,
        chunks: &Receiver<Chunk>,
        limit: Duration,
    ) -> io::Result<Ending> {
        let begun = Instant::now();
        loop {
            match chunks.recv_timeout(POLL) {
                Ok(chunk) => self.add(chunk),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => std::thread::sleep(POLL_WHILE_EXITING),
            }
            stop_if_interrupted()?;
            if self.output.len() > MOST_OUTPUT {
                return Ok(Ending::Flooded(MOST_OUTPUT));
            }
            if let Some(status) = child.try_wait()? {
                return Ok(ending_of(status));
            }
            if begun.elapsed() > limit {
                return Ok(Ending::TimedOut(limit.as_secs_f64()));
            }
        }
    }

    fn add(&mut self, chunk: Chunk) {
        match chunk {
            Chunk::Output(bytes) => self.output.extend(bytes),
            Chunk::Errors(bytes) => {
                self.errors.extend(bytes);
                self.errors.drain(..self.errors.len().saturating_sub(MOST_ERRORS));
            }
        }
    }
}

/// Windows reports a crash as a status with its top bit set.
fn ending_of(status: ExitStatus) -> Ending {
    match status.code() {
        Some(code @ 0..) => Ending::Exited(code),
        _ => Ending::Killed(status.to_string()),
    }
}
