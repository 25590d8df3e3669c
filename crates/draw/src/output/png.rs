//! PNG, a band of rows at a time, so that no picture is ever whole in memory.

use std::io::{self, Write};
use std::ops::Range;

use daedal_grid::Control;
#[cfg(feature = "threads")]
use rayon::prelude::*;

use super::{mosaic, raster};
use crate::frame::Floor;
use crate::frame::squares::{Look, Squares};
use crate::sketch::{SMOOTH_CELL, Scale};
use crate::{DrawError, Frame, Style, Xy, xy};

/// Enough for the largest board at a pixel a position.
const MOST_PIXELS: u64 = 1 << 35;
const LONGEST_SIDE: u64 = 1 << 21;
const PIXELS_IN_A_BAND: f64 = 1e6;
/// Past this many pixels, quick compression matters more than a small file.
const MANY_PIXELS: u64 = 1 << 24;
/// Squares are flat colours, without smooth lines, under this size or over this number.
const LEAST_SMOOTH_SQUARE: f64 = 6.0;
const MOST_SMOOTH_SQUARES: f64 = 4e6;

pub fn write_png(
    frame: &Frame,
    style: &Style,
    out: &mut dyn Write,
    control: &Control,
) -> Result<(), DrawError> {
    style.validate()?;
    let scale = scale_of(frame, style);
    match flat_squares(frame, style, scale) {
        Some(squares) => mosaic::write(frame, squares, style, scale, out, control),
        None => write_smooth(frame, style, scale, out, control),
    }
}

impl Frame<'_> {
    /// Where position 0,0 lies in the PNG, and the width of a cell there, in pixels.
    pub fn png_layout(&self, style: &Style) -> (Xy, f64) {
        let scale = scale_of(self, style);
        match flat_squares(self, style, scale) {
            Some(squares) if squares.look == Look::Lines => {
                (xy(scale.wall, scale.wall) * 0.5, scale.wall + scale.corridor)
            }
            Some(_) => (Xy::default(), scale.corridor),
            None => (scale.place(Xy::default()), scale.cell),
        }
    }
}

fn scale_of(frame: &Frame, style: &Style) -> Scale {
    let extent = frame.extent();
    let least = match extent.x.max(extent.y) {
        _ if style.is_decorated() => SMOOTH_CELL,
        ..=300.0 => SMOOTH_CELL,
        ..=1000.0 => SMOOTH_CELL / 2.0,
        _ => 1.0,
    };
    Scale::at_least(frame, style, least)
}

/// The board's squares, if they are to be drawn as flat colours.
fn flat_squares<'a>(frame: &'a Frame, style: &Style, scale: Scale) -> Option<&'a Squares<'a>> {
    let extent = frame.extent();
    let is_flat = scale.cell < LEAST_SMOOTH_SQUARE || extent.x * extent.y > MOST_SMOOTH_SQUARES;
    let needs_paths = style.is_decorated() || frame.is_woven();
    match &frame.floor {
        Floor::Squares(squares) if is_flat && !needs_paths => Some(squares),
        _ => None,
    }
}

fn write_smooth(
    frame: &Frame,
    style: &Style,
    scale: Scale,
    out: &mut dyn Write,
    control: &Control,
) -> Result<(), DrawError> {
    let mut encoder = encoder(out, scale.size.x as u64, scale.size.y as u64)?;
    let channels = if style.background.is_opaque() { 3 } else { 4 };
    encoder.set_color(if channels == 3 { png::ColorType::Rgb } else { png::ColorType::Rgba });
    encoder.set_filter(png::Filter::Up);
    let height = scale.size.y as u32;
    let band = (PIXELS_IN_A_BAND / scale.size.x).max(16.0) as u32;
    write_bands(encoder, height.div_ceil(band) as usize, control, |index| {
        let top = index as u32 * band;
        let rows = band.min(height - top);
        let drawing = frame.sketch_rows(style, scale, top.into()..(top + rows).into());
        let pixels = raster::band(&drawing, top, rows);
        if channels == 4 {
            return (pixels.take_demultiplied(), 1);
        }
        let opaque = pixels.data().as_chunks().0.iter();
        let rgb: Vec<_> = opaque.map(|&[r, g, b, _]| [r, g, b]).collect();
        (rgb.into_flattened(), 1)
    })
}

pub(super) fn encoder(
    out: &mut dyn Write,
    width: u64,
    height: u64,
) -> Result<png::Encoder<'static, &mut dyn Write>, DrawError> {
    if width.max(height) > LONGEST_SIDE || width * height > MOST_PIXELS {
        return Err(DrawError::TooManyPixels { format: "PNG", width, height });
    }
    let mut encoder = png::Encoder::new(out, width as u32, height as u32);
    let level = if width * height > MANY_PIXELS { 2 } else { 6 };
    encoder.set_deflate_compression(png::DeflateCompression::Level(level));
    Ok(encoder)
}

/// Some rows of a picture: their bytes, and how often they repeat.
type Band = (Vec<u8>, usize);

/// Makes bands on all cores and writes them in order.
pub(super) fn write_bands(
    encoder: png::Encoder<&mut dyn Write>,
    bands: usize,
    control: &Control,
    band: impl Fn(usize) -> Band + Sync,
) -> Result<(), DrawError> {
    const BYTES_AT_ONCE: usize = 1 << 20;
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    let mut made = 0;
    let mut bands_for_a_thread = 1;
    let mut ready: Vec<Band> = Vec::new();
    while made < bands || !ready.is_empty() {
        control.check()?;
        control.report("bands drawn", made as u64, bands as u64);
        let write_ready = || {
            let mut copies =
                ready.iter().flat_map(|(bytes, repeats)| std::iter::repeat_n(bytes, *repeats));
            copies.try_for_each(|bytes| stream.write_all(bytes))
        };
        ready = make_while(made..bands, bands_for_a_thread, &band, write_ready)?;
        made += ready.len();
        if let Some((bytes, repeats)) = ready.last() {
            bands_for_a_thread = (BYTES_AT_ONCE / (bytes.len() * repeats)).max(1);
        }
    }
    stream.finish()?;
    Ok(writer.finish()?)
}

/// Makes the first of the `wanted` bands, `count` on each thread, while this thread does `writing`.
#[cfg(feature = "threads")]
fn make_while(
    wanted: Range<usize>,
    count: usize,
    band: &(dyn Fn(usize) -> Band + Sync),
    writing: impl FnOnce() -> io::Result<()>,
) -> io::Result<Vec<Band>> {
    let batch = wanted.into_par_iter().take(count * rayon::current_num_threads());
    let mut bands = Vec::new();
    rayon::in_place_scope(|scope| {
        scope.spawn(|_| bands = batch.map(band).collect());
        writing()
    })?;
    Ok(bands)
}

/// Does `writing`, and then makes the first `count` of the `wanted` bands.
#[cfg(not(feature = "threads"))]
fn make_while(
    wanted: Range<usize>,
    count: usize,
    band: &dyn Fn(usize) -> Band,
    writing: impl FnOnce() -> io::Result<()>,
) -> io::Result<Vec<Band>> {
    writing()?;
    Ok(wanted.take(count).map(band).collect())
}
