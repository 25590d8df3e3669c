//! The shape that a picture shows, for a maze to fill.

use daedal_grid::Grid;
use image::DynamicImage;

use crate::lattice::Shades;
use crate::picture::Picture;
use crate::{PictureError, colour, decode_picture};

/// A picture is a cut-out if its opaque pixels cover less than this share of it.
const MOST_OPAQUE: f64 = 0.9;
/// A cut-out is a dark figure with a few light details if this share of it is dark.
const MOSTLY_DARK: f64 = 0.85;

/// Reads a mask, as the open squares of a grid: the dark pixels of a picture, or the whole of a
/// figure on a transparent ground, whatever its colours.
pub fn read_mask(bytes: &[u8]) -> Result<Grid, PictureError> {
    let image = decode_picture(bytes)?;
    let Some(figure) = cut_out(&image)? else { return dark_pixels(image) };
    let is_most =
        |dark: &Grid| dark.count_open() as f64 >= MOSTLY_DARK * figure.count_open() as f64;
    Ok(dark_pixels(image).ok().filter(is_most).unwrap_or(figure))
}

/// The opaque pixels, if they stand on a transparent ground.
fn cut_out(image: &DynamicImage) -> Result<Option<Grid>, PictureError> {
    if !image.color().has_alpha() {
        return Ok(None);
    }
    let pixels = image.to_luma_alpha8();
    let strongest = pixels.pixels().map(|pixel| pixel[1]).max().unwrap_or(0);
    let [width, height] = [pixels.width(), pixels.height()].map(|side| side as usize);
    let figure =
        Grid::from_fn(width, height, |at| pixels[(at.x as u32, at.y as u32)][1] > strongest / 2)?;
    let share = figure.count_open() as f64 / (width * height) as f64;
    Ok((share > 0.0 && share < MOST_OPAQUE).then_some(figure))
}

fn dark_pixels(image: DynamicImage) -> Result<Grid, PictureError> {
    let levels = Picture::over(image, u8::MAX).map(colour::luma);
    let size = [levels.width, levels.height];
    let begins_dark = levels.values[0] < 128;
    match Shades::new(levels) {
        Some(shades) => Ok(shades.darker_than(0.5)),
        None if begins_dark => Ok(Grid::from_fn(size[0], size[1], |_| true)?),
        None => Err(PictureError::EmptyMask),
    }
}
