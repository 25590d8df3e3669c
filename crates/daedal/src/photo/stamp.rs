//! A note at the end of a PNG or SVG file that counts only while the rest of the file is unchanged.
//!
//! A stamp is the CRC-32 of all the bytes before it, then its content, deflated. In a PNG it is the
//! chunk before the last; in an SVG, a last `metadata` element in base 64.

use std::io::{self, Read, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};

/// The letters' cases say: optional, private, and to be dropped by an editor that changes pixels.
const PNG_CHUNK: &[u8] = b"daED";
const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n";
const PNG_END: &[u8] = b"\0\0\0\0IEND\xae\x42\x60\x82";
const SVG_OPEN: &str = "<metadata id=\"daedal\">";
const SVG_CLOSE: &str = "</metadata>\n";
const SVG_END: &[u8] = b"</svg>\n";
/// The longest content that is unpacked.
const MOST_BYTES: u64 = 1 << 24;

/// Passes a picture on, but holds back its end so that a stamp can go before that.
pub struct Stamper<'a> {
    out: &'a mut dyn Write,
    checksum: Crc,
    held: Vec<u8>,
}

impl<'a> Stamper<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self { out, checksum: Crc::new(), held: Vec::new() }
    }

    /// Writes the stamp and the end of the picture.
    pub fn finish(mut self, content: &[u8]) -> io::Result<()> {
        let is_png = self.held.ends_with(PNG_END);
        let end = if is_png { PNG_END } else { SVG_END };
        self.release(self.held.len().saturating_sub(end.len()))?;
        let mut packer =
            DeflateEncoder::new(self.checksum.sum().to_be_bytes().to_vec(), Compression::new(3));
        packer.write_all(content)?;
        let stamp = packer.finish()?;
        if is_png {
            let chunk = [PNG_CHUNK, &stamp].concat();
            self.out.write_all(&(stamp.len() as u32).to_be_bytes())?;
            self.out.write_all(&chunk)?;
            self.out.write_all(&checksum(&chunk))?;
        } else {
            write!(self.out, "{SVG_OPEN}{}{SVG_CLOSE}", BASE64.encode(stamp))?;
        }
        self.out.write_all(&self.held)
    }

    fn release(&mut self, count: usize) -> io::Result<()> {
        self.checksum.update(&self.held[..count]);
        self.out.write_all(&self.held[..count])?;
        self.held.drain(..count);
        Ok(())
    }
}

impl Write for Stamper<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken = bytes.len().min(1 << 16);
        self.held.extend_from_slice(&bytes[..taken]);
        self.release(self.held.len().saturating_sub(PNG_END.len()))?;
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut checksum = Crc::new();
    checksum.update(bytes);
    checksum.sum().to_be_bytes()
}

/// The content of a file's stamp, if it has one and has not been changed since.
pub fn find(file: &[u8]) -> Option<Vec<u8>> {
    let (start, stamp) = if file.starts_with(PNG_START) { in_png(file)? } else { in_svg(file)? };
    let packed = stamp.strip_prefix(&checksum(&file[..start]))?;
    let mut content = Vec::new();
    DeflateDecoder::new(packed).take(MOST_BYTES).read_to_end(&mut content).ok()?;
    Some(content)
}

/// Where the stamp's chunk begins, and the stamp.
fn in_png(file: &[u8]) -> Option<(usize, Vec<u8>)> {
    let mut start = PNG_START.len();
    loop {
        let (length, rest) = file.get(start..)?.split_first_chunk::<4>()?;
        let (name, rest) = rest.split_at_checked(4)?;
        let (data, rest) = rest.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        if name == PNG_CHUNK {
            let is_whole = rest.strip_suffix(PNG_END)? == checksum(&[name, data].concat());
            return is_whole.then(|| (start, data.to_vec()));
        }
        start += 12 + data.len();
    }
}

/// Where the stamp's element begins, and the stamp.
fn in_svg(file: &[u8]) -> Option<(usize, Vec<u8>)> {
    let before_close = file.strip_suffix(SVG_END)?.strip_suffix(SVG_CLOSE.as_bytes())?;
    let start = before_close.iter().rposition(|&byte| byte == b'<')?;
    let encoded = before_close[start..].strip_prefix(SVG_OPEN.as_bytes())?;
    Some((start, BASE64.decode(encoded).ok()?))
}
