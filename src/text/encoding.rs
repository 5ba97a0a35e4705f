//! Bytes on disk to text and back, so that a rewritten file keeps its encoding.

use super::BYTE_ORDER_MARK;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8 {
        marked: bool,
    },
    Utf16 {
        big_endian: bool,
    },
    /// Any legacy encoding of one byte a character. Read as Latin-1, every byte survives.
    SingleByte,
    /// Some bytes were invalid and became U+FFFD, so the text cannot be written back.
    Damaged,
}

#[derive(Debug)]
pub struct Decoded {
    /// Without the byte order mark.
    pub text: String,
    pub encoding: Encoding,
}

impl Decoded {
    pub fn new(bytes: Vec<u8>) -> Self {
        match bytes.as_slice() {
            [0xff, 0xfe, rest @ ..] => Self::from_utf16(rest, false),
            [0xfe, 0xff, rest @ ..] => Self::from_utf16(rest, true),
            _ => Self::from_utf8(bytes),
        }
    }

    fn from_utf8(bytes: Vec<u8>) -> Self {
        let (mut text, encoding) = match String::from_utf8(bytes) {
            Ok(text) => {
                let marked = text.starts_with(BYTE_ORDER_MARK);
                (text, Encoding::Utf8 { marked })
            }
            Err(error) if error.as_bytes().utf8_chunks().all(|chunk| chunk.valid().is_ascii()) => {
                (error.as_bytes().iter().copied().map(char::from).collect(), Encoding::SingleByte)
            }
            Err(error) => {
                (String::from_utf8_lossy(error.as_bytes()).into_owned(), Encoding::Damaged)
            }
        };
        text.drain(..super::content_start(&text));
        Self { text, encoding }
    }

    fn from_utf16(bytes: &[u8], big_endian: bool) -> Self {
        let (pairs, odd_byte) = bytes.as_chunks::<2>();
        let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let mut is_damaged = !odd_byte.is_empty();
        let text = char::decode_utf16(pairs.iter().copied().map(unit))
            .map(|decoded| {
                is_damaged |= decoded.is_err();
                decoded.unwrap_or(char::REPLACEMENT_CHARACTER)
            })
            .collect();
        Self {
            text,
            encoding: if is_damaged { Encoding::Damaged } else { Encoding::Utf16 { big_endian } },
        }
    }
}

impl Encoding {
    /// `None` where the bytes would not say what the text does.
    pub fn encode(self, mut text: String) -> Option<Vec<u8>> {
        if matches!(self, Self::Utf8 { marked: true } | Self::Utf16 { .. }) {
            text.insert(0, BYTE_ORDER_MARK);
        }
        match self {
            Self::Utf8 { .. } => Some(text.into_bytes()),
            Self::Utf16 { big_endian } => {
                let bytes = if big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
                Some(text.encode_utf16().flat_map(bytes).collect())
            }
            Self::SingleByte => text.chars().map(|symbol| u8::try_from(symbol).ok()).collect(),
            Self::Damaged => None,
        }
    }
}
