//! A drawing laid over a picture, such as a route over the photograph of its maze.

use std::io::Write;

use image::DynamicImage;
use tiny_skia::{ColorU8, IntSize, Pixmap};

use super::{png::encoder, raster};
use crate::{DrawError, Drawing, Xy};

/// Past this many pixels a picture is most likely a photograph, which compresses little however
/// long that takes.
const MANY_PIXELS: u64 = 1 << 21;

/// Writes `original` as a PNG of the same size, with `drawing` over it. `dpi` is across, then down.
pub fn write_overlay(
    original: DynamicImage,
    drawing: &Drawing,
    dpi: Option<[f64; 2]>,
    out: &mut dyn Write,
) -> Result<(), DrawError> {
    let width = original.width();
    let height = original.height();
    let has_alpha = original.color().has_alpha();
    let mut encoder = encoder(out, width.into(), height.into())?;
    encoder.set_color(if has_alpha { png::ColorType::Rgba } else { png::ColorType::Rgb });
    encoder.set_pixel_dims(dpi.map(|dpi| {
        let [xppu, yppu] = dpi.map(|dots| (dots / 0.0254).round() as u32);
        png::PixelDimensions { xppu, yppu, unit: png::Unit::Meter }
    }));
    if u64::from(width) * u64::from(height) > MANY_PIXELS {
        encoder.set_compression(png::Compression::Fast);
    }

    let mut bytes = original.into_rgba8().into_raw();
    if has_alpha {
        for [red, green, blue, alpha] in bytes.as_chunks_mut().0 {
            let colour = ColorU8::from_rgba(*red, *green, *blue, *alpha).premultiply();
            [*red, *green, *blue] = [colour.red(), colour.green(), colour.blue()];
        }
    }
    let mut pixels = IntSize::from_wh(width, height)
        .and_then(|size| Pixmap::from_vec(bytes, size))
        .expect("a picture that held a maze has pixels");
    raster::paint(&mut pixels, drawing, Xy::default(), 1.0);
    let bytes = if has_alpha { pixels.take_demultiplied() } else { without_alpha(pixels.take()) };
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    Ok(writer.finish()?)
}

/// Closes up RGBA pixels to RGB, in place.
fn without_alpha(mut bytes: Vec<u8>) -> Vec<u8> {
    let count = bytes.len() / 4;
    for pixel in 0..count {
        bytes.copy_within(4 * pixel..4 * pixel + 4, 3 * pixel);
    }
    bytes.truncate(3 * count);
    bytes
}
