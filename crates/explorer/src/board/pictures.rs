//! A board as a picture: shrunk, or at a pixel a cell.

use std::io::{self, Write};
use std::ops::Range;

use daedal_grid::Grid;
use png::{BitDepth, ColorType, Encoder};

pub const THUMBNAIL_SIDE: usize = 160;

/// The share of open cells in each square block of a grid, from 0 to 255.
pub struct Shades {
    columns: usize,
    pub pixels: Vec<u8>,
}

impl Shades {
    pub fn of(grid: &Grid, step: usize) -> Self {
        let blocks = |side: usize| (0..side).step_by(step).map(move |at| at..side.min(at + step));
        let mut pixels = Vec::new();
        for rows in blocks(grid.height()) {
            pixels.extend(blocks(grid.width()).map(|columns| {
                let open: usize = rows.clone().map(|y| ones(grid.row(y), columns.clone())).sum();
                let cells = rows.len() * columns.len();
                ((255 * open + cells / 2) / cells) as u8
            }));
        }
        Self { columns: grid.width().div_ceil(step), pixels }
    }

    pub fn thumbnail(grid: &Grid) -> Self {
        Self::of(grid, grid.width().max(grid.height()).div_ceil(THUMBNAIL_SIDE))
    }

    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        write_grey(
            self.columns,
            self.pixels.len() / self.columns,
            BitDepth::Eight,
            &self.pixels,
            out,
        )
    }
}

/// Writes a PNG with a pixel for each cell: white if open, black if wall.
pub fn write_map(grid: &Grid, out: &mut dyn Write) -> io::Result<()> {
    let row = |y| {
        let bytes = grid.row(y).iter().flat_map(|word| word.reverse_bits().to_be_bytes());
        bytes.take(grid.width().div_ceil(8))
    };
    let pixels: Vec<u8> = (0..grid.height()).flat_map(row).collect();
    write_grey(grid.width(), grid.height(), BitDepth::One, &pixels, out)
}

fn write_grey(
    width: usize,
    height: usize,
    depth: BitDepth,
    pixels: &[u8],
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut encoder = Encoder::new(out, width as u32, height as u32);
    encoder.set_color(ColorType::Grayscale);
    encoder.set_depth(depth);
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    Ok(writer.finish()?)
}

/// How many of these bits of a row are set.
fn ones(row: &[u64], bits: Range<usize>) -> usize {
    let first = bits.start / 64;
    let last = (bits.end - 1) / 64;
    let within = |index: usize| {
        let from = if index == first { u64::MAX << (bits.start % 64) } else { u64::MAX };
        let to = if index == last { u64::MAX >> (63 - (bits.end - 1) % 64) } else { u64::MAX };
        (row[index] & from & to).count_ones() as usize
    };
    (first..=last).map(within).sum()
}
