//! The `x=…&y=…&key=` that opens a board or a solution.

use std::io::{BufRead, Read};

use super::ReadError;

/// How far into a file a header may lie: room for a title and comments.
const REACH: u64 = 4096;

pub struct Header {
    pub x: usize,
    pub y: usize,
    /// The key whose value follows, or `None` for a heading `WxH` with rows below it.
    pub key: Option<&'static str>,
}

/// Reads up to the first character of the value of one of `keys`, passing over lines above it.
pub fn read(input: &mut dyn BufRead, keys: &[&'static str]) -> Result<Header, ReadError> {
    let mut input = input.take(REACH);
    let mut text = String::new();
    let mut line = 1;
    let mut heading = None;
    loop {
        let Some(&byte) = input.fill_buf()?.first() else {
            return Err(ReadError::NoHeader { key: keys[0] });
        };
        if let Some((x, y)) = heading.filter(|_| text.is_empty() && starts_row(&mut input)) {
            return Ok(Header { x, y, key: None });
        }
        input.consume(1);
        if byte == b'\n' || byte == b'\r' && input.fill_buf()?.first() != Some(&b'\n') {
            if !text.trim().is_empty() {
                heading = size_heading(&text).filter(|_| keys.contains(&"board"));
            }
            text.clear();
            line += 1;
        } else if byte.is_ascii() {
            text.push(byte.to_ascii_lowercase().into());
        }
        if byte == b'='
            && let Some(header) = query(&text, keys, line)
        {
            return header;
        }
    }
}

fn starts_row(input: &mut impl BufRead) -> bool {
    let next = input.fill_buf().unwrap_or_default();
    next.first().is_some_and(|first| b".Xx".contains(first)) && next.get(1) != Some(&b'=')
}

/// The size in a line such as `200x159 seed=0`.
fn size_heading(line: &str) -> Option<(usize, usize)> {
    let (width, rest) = line.trim_start().split_once('x')?;
    let height = rest.split(|symbol: char| !symbol.is_ascii_digit()).next()?;
    Some((width.parse().ok()?, height.parse().ok()?))
}

/// The header in `text`, if it has both numbers and ends with one of `keys` and `=`.
fn query(text: &str, keys: &[&'static str], line: usize) -> Option<Result<Header, ReadError>> {
    let fields = || text.split(['&', '?']).filter_map(|field| field.rsplit_once('='));
    let is_named = |field: &str, name| field.split_whitespace().next_back() == Some(name);
    let (last, _) = fields().next_back()?;
    let key = keys.iter().copied().find(|&key| is_named(last, key))?;
    let number = |name| {
        let found = fields().find(|(field, _)| is_named(field, name))?.1.trim();
        Some(found.parse().map_err(|_| ReadError::BadNumber { line, name, found: found.into() }))
    };
    let x = number("x")?;
    let y = number("y")?;
    Some(x.and_then(|x| Ok(Header { x, y: y?, key: Some(key) })))
}
