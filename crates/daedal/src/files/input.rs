//! A file's content, unpacked and in UTF-8, whichever way it was saved.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::names::is_standard;
use crate::error::{Error, Result};

/// How much of a file tells its format.
const HEAD: u64 = 1 << 13;
/// Past this size, content that is held whole must be no more compressible than a puzzle is.
const TRUSTED_BYTES: usize = 1 << 27;
const MOST_COMPRESSION: u64 = 150;

/// The whole content of a file. Errors name it.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    Input::open(path).and_then(Input::into_bytes).map_err(|error| error.in_file(path))
}

/// A stream whose beginning can be looked at before it is read.
pub struct Input<'a> {
    head: Vec<u8>,
    rest: Box<dyn Read + 'a>,
    /// The bytes taken so far from a compressed file.
    packed: Option<Arc<AtomicU64>>,
}

impl<'a> Input<'a> {
    /// Opens a file, or standard input for `-`. Errors name it.
    pub fn open(path: &Path) -> Result<Self> {
        let open = || {
            if is_standard(path) { Self::new(io::stdin()) } else { Self::new(File::open(path)?) }
        };
        open().map_err(|error| error.in_file(path))
    }

    /// Begins to read any stream, unpacking gzip and decoding UTF-16.
    pub fn new(source: impl Read + 'a) -> Result<Self> {
        let mut input = Self::peek(source, None)?;
        #[cfg(feature = "files")]
        if input.head.starts_with(&[0x1f, 0x8b]) {
            let packed = Arc::default();
            let source = super::gzip::unpack(input.into_reader(), Arc::clone(&packed));
            input = Self::peek(source, Some(packed))?;
        }
        if let Some(unit) = utf16_order(&input.head) {
            let bytes = input.into_bytes()?;
            let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
            let text = char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER));
            input = Self::peek(Cursor::new(text.collect::<String>()), None)?;
        }
        while input.head.starts_with("\u{feff}".as_bytes()) {
            input.head.drain(..3);
        }
        Ok(input)
    }

    fn peek(mut source: impl Read + 'a, packed: Option<Arc<AtomicU64>>) -> Result<Self> {
        let mut head = Vec::new();
        let ended = (source.by_ref().take(HEAD).read_to_end(&mut head)? as u64) < HEAD;
        // A terminal would wait for a second end of file.
        let rest = Box::new(source.take(if ended { 0 } else { u64::MAX }));
        Ok(Self { head, rest, packed })
    }

    /// The first few thousand bytes of the content.
    pub fn head(&self) -> &[u8] {
        &self.head
    }

    /// The whole content, as a stream.
    pub fn into_reader(self) -> impl BufRead + 'a {
        BufReader::with_capacity(1 << 16, Cursor::new(self.head).chain(self.rest))
    }

    /// The whole content, in memory.
    pub fn into_bytes(self) -> Result<Vec<u8>> {
        const STEP: usize = 1 << 22;
        let Self { head: mut bytes, mut rest, packed } = self;
        loop {
            if rest.by_ref().take(STEP as u64).read_to_end(&mut bytes)? < STEP {
                return Ok(bytes);
            }
            let ratio =
                packed.as_ref().map_or(1, |packed| bytes.len() as u64 / packed.load(Relaxed));
            if bytes.len() > TRUSTED_BYTES && ratio > MOST_COMPRESSION {
                return Err(Error::content(format!(
                    "it unpacks to over {} MiB at {ratio} to 1, far past any usual puzzle; \
                     if it is one, unpack it first",
                    TRUSTED_BYTES >> 20
                )));
            }
            if bytes.try_reserve(STEP).is_err() {
                return Err(Error::content("it is too large for the memory available"));
            }
        }
    }
}

/// How to read a pair of bytes, if the text is UTF-16, with or without its mark.
fn utf16_order(head: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let is_text = |low: usize| {
        let is_plain = |pair: &[u8]| pair[1 - low] == 0 && (9..127).contains(&pair[low]);
        head.len() >= 4 && head.chunks_exact(2).take(32).all(is_plain)
    };
    match head {
        _ if head.starts_with(&[0xff, 0xfe]) || is_text(0) => Some(u16::from_le_bytes),
        _ if head.starts_with(&[0xfe, 0xff]) || is_text(1) => Some(u16::from_be_bytes),
        _ => None,
    }
}
