//! The layout of all the JSON that is printed.

use std::io::{self, Write};

use serde::Serialize;

/// Python's way to write JSON: one line of ASCII, with a space after each separator.
pub struct OneLine;

impl OneLine {
    /// Writes `value` and a newline.
    pub fn write(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
        let mut out = io::BufWriter::with_capacity(1 << 16, out);
        value.serialize(&mut serde_json::Serializer::with_formatter(&mut out, Self))?;
        out.write_all(b"\n")?;
        out.flush()
    }

    pub(super) fn text(value: &impl Serialize) -> serde_json::Result<String> {
        let mut text = Vec::new();
        value.serialize(&mut serde_json::Serializer::with_formatter(&mut text, Self))?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    }
}

impl serde_json::ser::Formatter for OneLine {
    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        if first { Ok(()) } else { out.write_all(b", ") }
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.begin_array_value(out, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.is_ascii() {
            return out.write_all(text.as_bytes());
        }
        text.encode_utf16().try_for_each(|unit| match unit {
            ..0x80 => out.write_all(&[unit as u8]),
            _ => write!(out, "\\u{unit:04x}"),
        })
    }
}
