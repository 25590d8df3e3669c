//! A route drawn over the picture that its maze was read from.

use std::io::Write;

use image::RgbaImage;
use tiny_skia::{ColorU8, IntSize, Pixmap};

use super::{png::encoder, raster};
use crate::{Colour, DrawError, Drawing, Paint, Path, Xy};

/// Writes `original` as a PNG of the same size, with a line `width` pixels wide along `route`.
pub fn write_overlay(
    mut original: RgbaImage,
    route: &[Xy],
    width: f64,
    out: &mut dyn Write,
) -> Result<(), DrawError> {
    /// A path costs its length times its height to fill, so a long one is drawn in pieces.
    const PIECE: usize = 64;
    let (across, down) = original.dimensions();
    let mut encoder = encoder(out, across.into(), down.into())?;
    encoder.set_color(png::ColorType::Rgba);

    let paint = if width < 3.0 { Paint::Sharp(width) } else { Paint::Round(width) };
    let mut line = Drawing::new(Xy::default(), Colour::CLEAR);
    for first in (0..route.len()).step_by(PIECE) {
        let piece = route[first..].iter().take(PIECE + 1).copied();
        line.paint(Path::line(piece), paint, Colour::ROUTE);
    }
    for image::Rgba([red, green, blue, alpha]) in original.pixels_mut() {
        let colour = ColorU8::from_rgba(*red, *green, *blue, *alpha).premultiply();
        (*red, *green, *blue) = (colour.red(), colour.green(), colour.blue());
    }
    let mut pixels = IntSize::from_wh(across, down)
        .and_then(|size| Pixmap::from_vec(original.into_raw(), size))
        .expect("a picture that held a maze has pixels");
    raster::paint(&mut pixels, &line, Xy::default(), 1.0);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels.take_demultiplied())?;
    Ok(writer.finish()?)
}
