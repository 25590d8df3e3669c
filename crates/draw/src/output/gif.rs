//! GIF: labelled frames side by side, changing on one clock.

use std::io::Write;
use std::time::Duration;

use tiny_skia::Pixmap;

use super::raster;
use crate::sketch::Scale;
use crate::{Align, Colour, DrawError, Drawing, Face, Font, Frame, Style, xy};

/// The size that the panels share when the style names no cell size: that of a slide.
const SLIDE: [f64; 2] = [1200.0, 800.0];
const MOST_IN_A_ROW: usize = 4;
const MOST_PIXELS: f64 = 64e6;
const LEAST_PANEL_WIDTH: f64 = 190.0;
const LINE_HEIGHT: f64 = 20.0;
const PADDING: f64 = 8.0;

/// An animation that is written as it is made. Each picture stores only what changed.
pub struct Gif<W: Write> {
    out: Option<W>,
    style: Style,
    /// The encoder and the last picture, from the first picture on.
    film: Option<(gif::Encoder<W>, Pixmap)>,
}

impl<W: Write> Gif<W> {
    pub fn new(out: W, style: &Style) -> Self {
        let background =
            if style.background.is_opaque() { style.background } else { Colour::WHITE };
        Self { out: Some(out), style: Style { arrows: true, background, ..*style }, film: None }
    }

    /// Shows frames side by side for `delay`, each under its label: a name and, on a second line,
    /// a note. The first call settles the size.
    pub fn add(&mut self, panels: &[(&Frame, &str)], delay: Duration) -> Result<(), DrawError> {
        let pixels = self.compose(panels)?;
        let mut picture = changes(&pixels, self.film.as_ref().map(|(_, last)| last));
        // Browsers slow down anything quicker than two hundredths of a second.
        picture.delay = (delay.as_millis() / 10).clamp(2, u16::MAX.into()) as u16;
        if let Some(out) = self.out.take() {
            let mut encoder = gif::Encoder::new(out, picture.width, picture.height, &[])?;
            encoder.set_repeat(gif::Repeat::Infinite)?;
            self.film = Some((encoder, pixels.clone()));
        }
        if let Some((encoder, last)) = &mut self.film {
            encoder.write_frame(&picture)?;
            *last = pixels;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<(), DrawError> {
        self.film.map(|(encoder, _)| encoder.into_inner()).transpose()?;
        Ok(())
    }

    fn compose(&self, panels: &[(&Frame, &str)]) -> Result<Pixmap, DrawError> {
        self.style.validate()?;
        let rows = panels.len().div_ceil(MOST_IN_A_ROW).max(1);
        let columns = panels.len().div_ceil(rows).max(1);
        let room = xy(SLIDE[0] / columns as f64, SLIDE[1] / rows as f64);
        let scale = |frame| Scale::within(frame, &self.style, room);
        let heading = 2.0 * LINE_HEIGHT + PADDING;
        let panel = panels.iter().fold(xy(LEAST_PANEL_WIDTH, 0.0), |most, (frame, _)| {
            let size = scale(frame).size;
            xy(most.x.max(size.x), most.y.max(size.y + heading))
        });
        let size = match &self.film {
            Some((_, last)) => xy(last.width().into(), last.height().into()),
            None => {
                xy(panel.x * columns as f64, panel.y * rows as f64) + xy(PADDING, PADDING) * 2.0
            }
        };
        if size.x.max(size.y) > u16::MAX.into() || size.x * size.y > MOST_PIXELS {
            let (width, height) = (size.x as u64, size.y as u64);
            return Err(DrawError::TooManyPixels { format: "GIF", width, height });
        }
        let mut sheet = Drawing::new(size, self.style.background);
        let boards: Vec<_> =
            panels.iter().map(|(frame, _)| frame.sketch(&self.style, scale(frame))).collect();
        for (index, (board, (_, label))) in boards.into_iter().zip(panels).enumerate() {
            let (column, row) = ((index % columns) as f64, (index / columns) as f64);
            let top = xy(PADDING + panel.x * (column + 0.5), PADDING + panel.y * row);
            let fonts = [(Face::Bold, 17.0), (Face::Regular, 13.0)];
            for (number, (line, (face, size))) in label.lines().zip(fonts).enumerate() {
                let font = Font { face, size, colour: self.style.wall_colour };
                let at = top + xy(0.0, LINE_HEIGHT * (number + 1) as f64);
                sheet.write(font.fitted(line, panel.x - PADDING).text(line, at, Align::Centre));
            }
            let corner = xy((top.x - board.size.x / 2.0).floor(), top.y + heading);
            sheet.inset(board, corner, 1.0);
        }
        Ok(raster::band(&sheet, 0, size.y as u32))
    }
}

/// The least rectangle that holds every change, clear wherever a pixel stays as it was.
fn changes(pixels: &Pixmap, last: Option<&Pixmap>) -> gif::Frame<'static> {
    let width = pixels.width() as usize;
    let (new, old) = (pixels.pixels(), last.map(Pixmap::pixels));
    let changed = |index: usize| old.is_none_or(|old| old[index] != new[index]);
    let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
    for (x, y) in (0..new.len()).filter(|&index| changed(index)).map(|i| (i % width, i / width)) {
        (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), y);
    }
    let (left, top) = (left.min(right), top.min(bottom));
    let indices = (top..=bottom).flat_map(|y| y * width + left..=y * width + right);
    let colour = |i: usize| [new[i].red(), new[i].green(), new[i].blue(), u8::MAX];
    let mut rgba: Vec<u8> =
        indices.flat_map(|index| if changed(index) { colour(index) } else { [0; 4] }).collect();
    let (across, down) = ((right - left + 1) as u16, (bottom - top + 1) as u16);
    let picture = gif::Frame::from_rgba_speed(across, down, &mut rgba, 10);
    gif::Frame { left: left as u16, top: top as u16, dispose: gif::DisposalMethod::Keep, ..picture }
}
