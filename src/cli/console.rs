//! The two output streams, and the exit status so far.

use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};

use anstream::{AutoStream, ColorChoice};

use crate::text::printable;

/// The exit status. The worst one of a run is the one that is returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success,
    /// The command ran, and the answer is no.
    Negative,
    Trouble,
}

pub struct Console {
    pub out: BufWriter<Output>,
    pub out_has_colour: bool,
    pub err_has_colour: bool,
    status: Status,
}

/// Standard output, whose reader may leave early, as `head` does.
pub struct Output {
    stream: Stdout,
    /// The work goes on with nobody reading, so that the status speaks for all of it.
    outlasts_reader: bool,
}

impl Output {
    fn unless_unread<T>(&self, result: io::Result<T>, if_unread: T) -> io::Result<T> {
        match result {
            Err(error) if self.outlasts_reader && error.kind() == io::ErrorKind::BrokenPipe => {
                Ok(if_unread)
            }
            result => result,
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let result = self.stream.write(bytes);
        self.unless_unread(result, bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let result = self.stream.flush();
        self.unless_unread(result, ())
    }
}

impl Console {
    pub fn new(outlasts_reader: bool) -> Self {
        let has_colour = |choice: ColorChoice| choice != ColorChoice::Never;
        Self {
            out: BufWriter::with_capacity(
                1 << 16,
                Output { stream: io::stdout(), outlasts_reader },
            ),
            // Making the stream also switches on escape sequences in a Windows console.
            out_has_colour: has_colour(AutoStream::auto(io::stdout()).current_choice()),
            err_has_colour: has_colour(AutoStream::auto(io::stderr()).current_choice()),
            status: Status::Success,
        }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Writes text to standard error, after flushing standard output. The text must already be safe
    /// for a terminal. If the stream is closed, the error is ignored.
    pub fn write_err(&mut self, text: &str) {
        if !text.is_empty() {
            let _ = self.out.flush();
            let _ = io::stderr().write_all(text.as_bytes());
        }
    }

    pub fn note(&mut self, message: impl Display) {
        self.write_err(&format!("{}\n", printable(&message.to_string())));
    }

    /// Gives the value of a result, or prints its error and gives `None`.
    pub fn accept<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|error| self.fail(error)).ok()
    }

    pub fn fail(&mut self, message: impl Display) {
        self.note(format_args!("error: {message}"));
        self.raise(Status::Trouble);
    }
}
