//! Cuts a stream into message bodies by their `Content-Length`.

use std::io::{self, BufRead, Read, Write};

use crate::limits;

const LONGEST_HEADER: u64 = 8192;

/// An error after which the start of the next message cannot be found.
#[derive(Debug, thiserror::Error)]
pub enum Lost {
    #[error("too-large: a message is larger than {} MiB", limits::BYTES >> 20)]
    TooLarge,
    #[error("a message has no valid Content-Length header")]
    NoLength,
    #[error("the input ends inside a message")]
    CutShort,
    #[error("cannot read the input: {0}")]
    Unreadable(#[from] io::Error),
}

/// `None` at the end of the input.
pub fn read(input: &mut impl BufRead) -> Result<Option<Vec<u8>>, Lost> {
    let Some(length) = read_header(input)? else { return Ok(None) };
    // The length is only a claim, so memory is taken as the body arrives.
    let mut body = Vec::with_capacity(length.min(1 << 20));
    input.take(length as u64).read_to_end(&mut body)?;
    if body.len() == length { Ok(Some(body)) } else { Err(Lost::CutShort) }
}

fn read_header(input: &mut impl BufRead) -> Result<Option<usize>, Lost> {
    let mut header = input.take(LONGEST_HEADER);
    let (mut length, mut has_begun) = (None, false);
    loop {
        let mut line = Vec::new();
        if header.read_until(b'\n', &mut line)? == 0 {
            return if has_begun || header.limit() == 0 { Err(Lost::NoLength) } else { Ok(None) };
        }
        let line = String::from_utf8_lossy(&line);
        match line.split_once(':') {
            None if line.trim().is_empty() && has_begun => {
                return length.ok_or(Lost::NoLength).map(Some);
            }
            None if line.trim().is_empty() => continue,
            None => return Err(Lost::NoLength),
            Some((name, value)) if name.trim().eq_ignore_ascii_case("content-length") => {
                length = Some(parse_length(value.trim())?)
            }
            Some(_) => {}
        }
        has_begun = true;
    }
}

fn parse_length(value: &str) -> Result<usize, Lost> {
    if value.is_empty() || !value.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Lost::NoLength);
    }
    value.parse().ok().filter(|&length| length <= limits::BYTES).ok_or(Lost::TooLarge)
}

pub fn write(output: &mut impl Write, body: &[u8]) -> io::Result<()> {
    write!(output, "Content-Length: {}\r\n\r\n", body.len())?;
    output.write_all(body)?;
    output.flush()
}
