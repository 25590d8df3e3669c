//! Long reads and writes that end when they are told to.

use std::io::{self, Read, Write};

use daedal_grid::Control;

use crate::error::Error;

/// A stream that fails once the control says stop, so that no draft is left behind.
pub struct Stoppable<'a, Stream>(pub Stream, pub &'a Control);

impl<Stream> Stoppable<'_, Stream> {
    fn check(&self) -> io::Result<()> {
        self.1.check().map_err(|limit| io::Error::other(Error::from(limit)))
    }
}

impl<R: Read> Read for Stoppable<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.check()?;
        self.0.read(buffer)
    }
}

impl<W: Write> Write for Stoppable<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.check()?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
