//! Any drawing as a PNG.

use std::io::Write;

use daedal_grid::Control;

use super::png::{encoder, write_bands};
use super::raster;
use crate::{DrawError, Drawing, INCH, Xy, xy};

/// Every band paints the whole drawing, so bands are large.
const PIXELS_IN_A_BAND: f64 = 16e6;

impl Drawing {
    /// Writes the drawing with a pixel for each of its units.
    pub fn write_png(&self, out: &mut dyn Write, control: &Control) -> Result<(), DrawError> {
        self.write_pixels(None, out, control)
    }

    /// Writes a drawing that is measured in points, with `dpi` pixels to an inch.
    pub fn write_png_page(
        self,
        dpi: u32,
        out: &mut dyn Write,
        control: &Control,
    ) -> Result<(), DrawError> {
        let scale = f64::from(dpi) / INCH;
        let size = self.size * scale;
        let mut pixels = Self::new(xy(size.x.round(), size.y.round()), self.background);
        pixels.inset(self, Xy::default(), scale);
        pixels.write_pixels(Some(dpi), out, control)
    }

    fn write_pixels(
        &self,
        dpi: Option<u32>,
        out: &mut dyn Write,
        control: &Control,
    ) -> Result<(), DrawError> {
        let mut encoder = encoder(out, self.size.x as u64, self.size.y as u64)?;
        encoder.set_pixel_dims(dpi.map(|dpi| {
            let in_a_metre = (f64::from(dpi) / 0.0254).round() as u32;
            png::PixelDimensions { xppu: in_a_metre, yppu: in_a_metre, unit: png::Unit::Meter }
        }));
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_filter(png::Filter::Up);
        let height = self.size.y as u32;
        let band = (PIXELS_IN_A_BAND / self.size.x).max(1.0) as u32;
        write_bands(encoder, height.div_ceil(band) as usize, control, |index| {
            let top = index as u32 * band;
            (raster::band(self, top, band.min(height - top)).take_demultiplied(), 1)
        })
    }
}
