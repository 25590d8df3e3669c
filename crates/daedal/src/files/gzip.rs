//! Unpacking gzip.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use flate2::read::MultiGzDecoder;

use crate::error::Error;

/// The content of a compressed stream. The bytes taken from that stream are added to `taken`.
pub(super) fn unpack(packed: impl Read, taken: Arc<AtomicU64>) -> impl Read {
    Unpacked(MultiGzDecoder::new(Counted(packed, taken)))
}

struct Counted<R>(R, Arc<AtomicU64>);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        self.1.fetch_add(length as u64, Relaxed);
        Ok(length)
    }
}

/// Reports damage to a compressed file as a fault of its content, not of the disk.
struct Unpacked<R>(R);

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| match error.raw_os_error() {
            Some(_) => error,
            None => io::Error::other(Error::content(format!(
                "the compressed data is damaged or cut short ({error})"
            ))),
        })
    }
}
