//! GIF: labelled frames side by side, changing on one clock.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::Write;
use std::iter::repeat_n;
use std::ops::Range;
use std::time::Duration;

use tiny_skia::{ColorU8, Pixmap, PremultipliedColorU8};

use super::raster;
use crate::frame::flat::Flat;
use crate::frame::squares::{Look, Squares};
use crate::frame::{Floor, Palette, Tone};
use crate::sketch::{SMOOTH_CELL, Scale};
use crate::{Align, Colour, DrawError, Drawing, Face, Font, Frame, Style, Xy, xy};

/// The size that the panels share when the style names no cell size: that of a slide.
const SLIDE: [f64; 2] = [1200.0, 800.0];
const MOST_IN_A_ROW: usize = 4;
const MOST_PIXELS: f64 = 64e6;
const LEAST_PANEL_WIDTH: f64 = 190.0;
const LINE_HEIGHT: f64 = 20.0;
const PADDING: f64 = 8.0;
/// The place in every palette that stands for no change.
const CLEAR: u8 = 0;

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
        Self {
            out: Some(out),
            style: Style { arrows: true, background, ..style.clone() },
            film: None,
        }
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
            let width = size.x as u64;
            let height = size.y as u64;
            return Err(DrawError::TooManyPixels { format: "GIF", width, height });
        }
        let mut sheet = Drawing::new(size, self.style.background);
        let mut fine_boards = Vec::new();
        for (index, &(frame, label)) in panels.iter().enumerate() {
            let column = (index % columns) as f64;
            let row = (index / columns) as f64;
            let top = xy(PADDING + panel.x * (column + 0.5), PADDING + panel.y * row);
            let fonts = [(Face::Bold, 17.0), (Face::Regular, 13.0)];
            for (number, (line, (face, size))) in label.lines().zip(fonts).enumerate() {
                let font = Font { face, size, colour: self.style.wall_colour };
                let at = top + xy(0.0, LINE_HEIGHT * (number + 1) as f64);
                sheet.write(font.fitted(line, panel.x - PADDING).text(line, at, Align::Centre));
            }
            let scale = scale(frame);
            let corner = xy((top.x - scale.size.x / 2.0).floor(), top.y + heading);
            match &frame.floor {
                Floor::Squares(squares) if scale.cell < SMOOTH_CELL && !frame.is_woven() => {
                    fine_boards.push((frame, squares, scale, corner));
                }
                _ => sheet.inset(frame.sketch(&self.style, scale), corner, 1.0),
            }
        }
        let mut pixels = raster::band(&sheet, 0, size.y as u32);
        for (frame, squares, scale, corner) in fine_boards {
            self.paint_flat(&mut pixels, frame, squares, scale, corner);
        }
        Ok(pixels)
    }

    /// Paints each position of a board as a block of one colour. Squares of a few pixels gain
    /// nothing from smooth paths, and there are very many of them.
    fn paint_flat(
        &self,
        pixels: &mut Pixmap,
        frame: &Frame,
        squares: &Squares,
        scale: Scale,
        corner: Xy,
    ) {
        let palette = Palette::new(&self.style, frame.ramp);
        let colours: [_; 256] = std::array::from_fn(|tone| {
            let [red, green, blue, _] = palette.colour(Tone(tone as u8)).0;
            ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply()
        });
        // The pixels across a position at an even place, and at an odd one.
        let even = if squares.look == Look::Lines { scale.wall } else { scale.corridor };
        let spans = [even as usize, scale.corridor as usize];
        let overhang = if squares.look == Look::Lines { scale.wall / 2.0 } else { 0.0 };
        let origin = corner + scale.place(xy(0.0, 0.0)) - xy(overhang, overhang);

        let flat = Flat::new(frame, squares, false);
        let sheet_width = pixels.width() as usize;
        let mut sheet_rows = pixels.pixels_mut().chunks_mut(sheet_width).skip(origin.y as usize);
        let columns = 0..squares.grid.width();
        // The column of the board that each pixel of a row shows.
        let shown: Vec<_> = columns.clone().flat_map(|x| repeat_n(x, spans[x % 2])).collect();
        for y in 0..squares.grid.height() {
            let tones = flat.row(y, columns.clone());
            for row in sheet_rows.by_ref().take(spans[y % 2]) {
                for (pixel, &x) in row.iter_mut().skip(origin.x as usize).zip(&shown) {
                    *pixel = colours[usize::from(tones[x].0)];
                }
            }
        }
    }
}

/// A pixel of a picture; `None` where it stays as it was.
type Change = Option<[u8; 3]>;

/// The least rectangle that holds every change, clear wherever a pixel stays as it was.
fn changes(pixels: &Pixmap, last: Option<&Pixmap>) -> gif::Frame<'static> {
    let (columns, rows) = match last {
        Some(last) => changed_area(pixels, last),
        None => (0..pixels.width() as usize, 0..pixels.height() as usize),
    };
    let colour = |pixel: &PremultipliedColorU8| [pixel.red(), pixel.green(), pixel.blue()];
    let mut area: Vec<Change> = Vec::with_capacity(columns.len() * rows.len());
    for y in rows.clone() {
        let new = row(pixels, y)[columns.clone()].iter();
        match last {
            Some(last) => {
                let pairs = new.zip(&row(last, y)[columns.clone()]);
                area.extend(pairs.map(|(new, old)| (new != old).then(|| colour(new))));
            }
            None => area.extend(new.map(|new| Some(colour(new)))),
        }
    }
    let (palette, indices) = index_colours(&area);
    gif::Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        width: columns.len() as u16,
        height: rows.len() as u16,
        dispose: gif::DisposalMethod::Keep,
        transparent: Some(CLEAR),
        palette: Some(palette),
        buffer: indices.into(),
        ..gif::Frame::default()
    }
}

fn row(pixels: &Pixmap, y: usize) -> &[PremultipliedColorU8] {
    let width = pixels.width() as usize;
    &pixels.pixels()[y * width..][..width]
}

/// The columns and rows in which two pictures differ; one pixel if they are the same.
fn changed_area(new: &Pixmap, old: &Pixmap) -> (Range<usize>, Range<usize>) {
    let changed_columns = |y| {
        let mut differs = row(new, y).iter().zip(row(old, y)).map(|(new, old)| new != old);
        let left = differs.clone().position(|is_changed| is_changed)?;
        let right = differs.rposition(|is_changed| is_changed)?;
        Some((left..right + 1, y..y + 1))
    };
    let cover = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
    let rows = (0..new.height() as usize).filter_map(changed_columns);
    rows.reduce(|a, b| (cover(a.0, b.0), cover(a.1, b.1))).unwrap_or((0..1, 0..1))
}

/// A palette of the commonest colours, and each pixel's place in it.
///
/// A picture is a few flat colours and the blends at their edges, so the flat ones stay exact and
/// only the rarest blends are replaced, each by the nearest colour that was kept.
fn index_colours(area: &[Change]) -> (Vec<u8>, Vec<u8>) {
    let runs = || area.chunk_by(Change::eq);
    let mut counts = HashMap::new();
    for run in runs() {
        if let Some(colour) = run[0] {
            *counts.entry(colour).or_insert(0) += run.len();
        }
    }
    let mut colours: Vec<[u8; 3]> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| (Reverse(counts[colour]), *colour));
    let kept = &colours[..colours.len().min(u8::MAX.into())];
    let nearest = |colour: [u8; 3]| {
        let distance = |other: [u8; 3]| -> u32 {
            colour.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        let numbered = (CLEAR + 1..=u8::MAX).zip(kept);
        numbered.min_by_key(|&(_, &other)| distance(other)).map_or(CLEAR, |(index, _)| index)
    };
    let places: HashMap<_, _> = colours.iter().map(|&colour| (colour, nearest(colour))).collect();

    let mut indices = Vec::with_capacity(area.len());
    for run in runs() {
        let index = run[0].map_or(CLEAR, |colour| places[&colour]);
        indices.resize(indices.len() + run.len(), index);
    }
    ([&[[0; 3]], kept].concat().into_flattened(), indices)
}
