//! The text save: a header, a seed and the picture.

use std::io::{self, Write};

use daedal_grid::{Grid, Seed};

use crate::RoutePuzzle;
use crate::format::legend::Legend;
use crate::format::lines::Line;
use crate::format::reading::Reading;
use crate::format::source::{Notes, Source};
use crate::format::{ReadError, squares};

/// What follows `key` in a comment that begins with it.
fn comment<'a>(line: &'a Line, key: &str) -> Option<&'a str> {
    let (start, rest) = line.text.strip_prefix('#')?.trim_start().split_at_checked(key.len())?;
    start.eq_ignore_ascii_case(key).then(|| rest.trim())
}

fn version<'a>(line: &'a Line) -> Option<&'a str> {
    let is_number = |text: &&str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    comment(line, "py_maze save").filter(is_number)
}

pub fn has_header(source: &Source) -> bool {
    source.lines.iter().any(|line| version(line).is_some())
}

/// The seed that the last `# seed:` comment names.
pub fn seed_comment(lines: &[Line]) -> Option<Seed> {
    let named = lines.iter().rev().find_map(|line| comment(line, "seed:"));
    named.filter(|seed| !seed.is_empty()).map(Seed::from)
}

pub fn read_text(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let mut rows = Vec::<Line>::new();
    let mut used = Vec::new();
    let mut past_header = !has_header(source);
    for line in &source.lines {
        let is_comment = line.text.starts_with('#');
        if let Some(found) = version(line) {
            if found.trim_start_matches('0') != "1" {
                return Err(ReadError::Version { format: "py_maze", found: found.into() });
            }
            if !rows.is_empty() {
                return Err(ReadError::expected(line.number, "a row, not a header", &line.text));
            }
            past_header = true;
        } else if !is_comment && !past_header && line.text.contains(char::is_alphanumeric) {
            continue;
        } else if !is_comment && !line.is_blank() {
            // Comments and blank lines may stand anywhere in a save, so they part no rows.
            rows.push(line.clone());
        }
        used.push(line.clone());
    }
    source.report_skipped(&used, notes);
    Reading::likeliest(&rows, Legend::PY_MAZE).read(&rows, &mut Notes::new())
}

pub fn write_text(
    maze: &RoutePuzzle,
    picture: &Grid,
    seed: Option<&Seed>,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "# py_maze save 1")?;
    if let Some(seed) = seed {
        // A line break in a text seed would begin a row.
        writeln!(out, "# seed: {}", seed.to_string().replace(['\n', '\r'], " "))?;
    }
    let collectibles = maze.collectibles.iter().map(|&at| (at, b'$'));
    squares::write_rows(picture, *b"* ", collectibles.collect(), out)
}
