//! The outline that a maze fills, drawn in text.

use daedal_grid::Grid;

use super::lines::{self, Line};
use super::{ReadError, table};

const OUTSIDE: &str = ".·0_-";

/// Reads a mask, in which ink is inside: any symbol but a space, `.`, `0`, `_`, `-`.
pub fn read_mask(bytes: &[u8]) -> Result<Grid, ReadError> {
    let mask = read_text(bytes)?;
    if mask.count_open() == 0 { Err(ReadError::EmptyMask) } else { Ok(mask) }
}

fn read_text(bytes: &[u8]) -> Result<Grid, ReadError> {
    let text = lines::decode(bytes)?;
    let mut rows = lines::without_captions(lines::split(&text)?, None)?;
    let is_outside = |symbol| OUTSIDE.contains(symbol);
    let marks_outside =
        |row: &Line| row.text.contains(is_outside) || row.text.contains([',', ';', '\t']);
    let places: Vec<usize> = if rows.iter().any(marks_outside) {
        rows = table::close_up(rows)?;
        (0..rows.len()).collect()
    } else {
        // Only blank space is outside, so all of it counts, unless the file is double-spaced.
        let pitch = rows.windows(2).map(|pair| pair[1].number - pair[0].number).min().unwrap_or(1);
        rows.iter().map(|row| (row.number - rows[0].number) / pitch).collect()
    };
    let width = rows.iter().map(Line::inked_width).max().unwrap_or(0);
    let mut mask = Grid::new(width, places.last().map_or(0, |last| last + 1))?;
    for (row, y) in rows.iter().zip(places) {
        for (x, symbol) in row.text.trim_end().chars().enumerate() {
            mask.set_open([x, y].into(), !symbol.is_whitespace() && !is_outside(symbol));
        }
    }
    Ok(mask)
}
