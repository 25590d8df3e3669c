//! The outline that a maze fills, drawn in text or as a picture.

use daedal_grid::Grid;

use super::{ReadError, is_picture, lines, picture, table};

/// Reads a mask, in which ink is inside: dark pixels, or any symbol but a space, `.`, `0`, `_`, `-`.
pub fn read_mask(bytes: &[u8]) -> Result<Grid, ReadError> {
    let mask = if is_picture(bytes) { picture::read_ink(bytes)? } else { read_text(bytes)? };
    if mask.count_open() == 0 { Err(ReadError::EmptyMask) } else { Ok(mask) }
}

fn read_text(bytes: &[u8]) -> Result<Grid, ReadError> {
    let text = lines::decode(bytes)?;
    let rows = table::close_up(lines::without_captions(lines::split(&text)?, None)?)?;
    let width = rows.iter().map(lines::Line::inked_width).max().unwrap_or(0);
    let mut mask = Grid::new(width, rows.len())?;
    for (y, row) in rows.iter().enumerate() {
        for (x, symbol) in row.text.trim_end().chars().enumerate() {
            mask.set_open([x, y].into(), !symbol.is_whitespace() && !".·0_-".contains(symbol));
        }
    }
    Ok(mask)
}
