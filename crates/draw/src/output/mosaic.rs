//! A large board of squares as a paletted PNG with no margin, straight from its rows of bits.

use std::io::Write;

use daedal_grid::Control;

use super::png::{encoder, write_bands};
use crate::frame::flat::Flat;
use crate::frame::squares::{Look, Squares};
use crate::frame::{Palette, Tone};
use crate::sketch::Scale;
use crate::{DrawError, Frame, Style};

pub fn write(
    frame: &Frame,
    squares: &Squares,
    style: &Style,
    scale: Scale,
    out: &mut dyn Write,
    control: &Control,
) -> Result<(), DrawError> {
    let columns = squares.grid.width();
    let rows = squares.grid.height();
    // The pixels across a position at an even place, and at an odd one.
    let even = if squares.look == Look::Lines { scale.wall } else { scale.corridor };
    let spans = [even as usize, scale.corridor as usize];
    let pixels = |places: usize| places.div_ceil(2) * spans[0] + places / 2 * spans[1];
    // There is no room for arrows, so their ends are coloured instead.
    let flat = Flat::new(frame, squares, !style.arrows);
    let depth = flat.depth();

    let mut encoder = encoder(out, pixels(columns) as u64, pixels(rows) as u64)?;
    let palette = Palette::new(style, frame.ramp);
    let colours = || (0..=u8::MAX).take(1 << depth).map(|tone| palette.colour(Tone(tone)));
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::from_u8(depth as u8).expect("1, 4 and 8 are depths"));
    encoder.set_palette(colours().flat_map(|c| c.0.into_iter().take(3)).collect::<Vec<_>>());
    if !colours().all(|colour| colour.is_opaque()) {
        encoder.set_trns(colours().map(|colour| colour.0[3]).collect::<Vec<_>>());
    }
    encoder.set_filter(if spans == [1, 1] { png::Filter::NoFilter } else { png::Filter::Up });

    write_bands(encoder, rows, control, |y| {
        let mut tones = flat.row(y, 0..columns);
        if spans != [1, 1] {
            let widened = |(x, &tone)| std::iter::repeat_n(tone, spans[x % 2]);
            tones = (0usize..).zip(&tones).flat_map(widened).collect();
        }
        let line = match depth {
            1 => packed::<8>(tones),
            4 => packed::<2>(tones),
            _ => packed::<1>(tones),
        };
        (line, spans[y % 2])
    })
}

/// `N` tones to a byte, the first in the highest bits.
fn packed<const N: usize>(mut tones: Vec<Tone>) -> Vec<u8> {
    tones.resize(tones.len().next_multiple_of(N), Tone::PAPER);
    let byte =
        |tones: &[Tone; N]| (0..N).fold(0, |byte, i| byte | tones[i].0 << (8 / N * (N - 1 - i)));
    tones.as_chunks().0.iter().map(byte).collect()
}
