//! The two output streams, and the exit status so far.

use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};

use anstream::{AutoStream, ColorChoice};

use crate::text::printable;

/// The worst one wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success,
    /// The command ran, and the answer is no.
    Negative,
    Trouble,
}

pub struct Console {
    pub out: BufWriter<Stdout>,
    pub out_has_colour: bool,
    pub err_has_colour: bool,
    status: Status,
}

impl Console {
    pub fn new() -> Self {
        let has_colour = |choice: ColorChoice| choice != ColorChoice::Never;
        Self {
            out: BufWriter::with_capacity(1 << 16, io::stdout()),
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

    /// Writes text that is safe already to standard error, after what is waiting to be printed.
    /// Where that stream is closed there is nobody to tell.
    pub fn write_err(&mut self, text: &str) {
        if !text.is_empty() {
            let _ = self.out.flush();
            let _ = io::stderr().write_all(text.as_bytes());
        }
    }

    pub fn note(&mut self, message: impl Display) {
        self.write_err(&format!("{}\n", printable(&message.to_string())));
    }

    /// The value, or `None` after the error is printed.
    pub fn accept<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|error| self.fail(error)).ok()
    }

    pub fn fail(&mut self, message: impl Display) {
        self.note(format_args!("error: {message}"));
        self.raise(Status::Trouble);
    }
}
