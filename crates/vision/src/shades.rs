//! A picture file as shades of grey, laid over white.

use std::io::Cursor;

use daedal_grid::Grid;
use image::{DynamicImage, ImageFormat, ImageReader};

use crate::PictureError;

/// Pixels in the largest picture read; a few kilobytes of PNG can claim any size.
const MOST_PIXELS: u64 = 1 << 27;

/// Whether a file that begins with `head` is a PNG, GIF, BMP or JPEG picture.
pub fn is_picture(head: &[u8]) -> bool {
    match image::guess_format(head) {
        // Text may begin with `BM` too, but holds no zero byte.
        Ok(ImageFormat::Bmp) => head.iter().take(18).any(|&byte| byte == 0),
        Ok(format) => format.reading_enabled(),
        Err(_) => false,
    }
}

/// Decodes a picture, refusing one that is too large before taking memory for it.
pub fn decode_picture(bytes: &[u8]) -> Result<DynamicImage, PictureError> {
    let format = image::guess_format(bytes)?;
    let reader = || ImageReader::with_format(Cursor::new(bytes), format);
    let (width, height) = reader().into_dimensions()?;
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(PictureError::TooLarge { width, height, limit: MOST_PIXELS });
    }
    Ok(reader().decode()?)
}

pub struct Shades {
    width: usize,
    height: usize,
    levels: Vec<u8>,
    darkest: u8,
    lightest: u8,
}

impl Shades {
    /// The shades of a maze. Where walls are black or grey, what is drawn in colour is floor.
    pub fn of(picture: &DynamicImage) -> Result<Self, PictureError> {
        let is_vivid = |[r, g, b]: [u8; 3]| r.max(g).max(b) - r.min(g).min(b) > 64;
        let mut dark = [0u64; 2];
        if picture.color().has_color() {
            for_each_pixel(picture, |rgb| {
                dark[usize::from(is_vivid(rgb))] += u64::from(luma(rgb) < 128);
            });
        }
        let walls_are_grey = dark[0] * 3 > dark[1];
        Self::by(picture, |rgb| if walls_are_grey && is_vivid(rgb) { 255 } else { luma(rgb) })
    }

    pub fn in_any_colour(picture: &DynamicImage) -> Result<Self, PictureError> {
        Self::by(picture, luma)
    }

    /// Whether the first pixel is dark, and so all of a picture of one shade.
    pub fn begins_dark(picture: &DynamicImage) -> bool {
        let mut is_dark = false;
        for_each_pixel(&picture.crop_imm(0, 0, 1, 1), |rgb| is_dark = luma(rgb) < 128);
        is_dark
    }

    fn by(picture: &DynamicImage, level: impl Fn([u8; 3]) -> u8) -> Result<Self, PictureError> {
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        let stride = usize::from(picture.color().bytes_per_pixel());
        let bytes = picture.as_bytes();
        if bytes.get(stride..).is_none_or(|rest| bytes.starts_with(rest)) {
            return Err(PictureError::Blank);
        }
        let mut levels = Vec::with_capacity(width * height);
        for_each_pixel(picture, |rgb| levels.push(level(rgb)));
        let (darkest, lightest) =
            levels.iter().fold((255, 0), |(low, high), &level| (level.min(low), level.max(high)));
        if lightest - darkest < 32 {
            return Err(PictureError::Blank);
        }
        Ok(Self { width, height, levels, darkest, lightest })
    }

    /// The pixels under `share` of the way from the darkest shade to the lightest, as set bits.
    pub fn darker_than(&self, share: f64) -> Result<Grid, PictureError> {
        let bar = self.darkest + (f64::from(self.lightest - self.darkest) * share) as u8;
        Ok(Grid::from_fn(self.width, self.height, |at| {
            self.levels[at.y * self.width + at.x] <= bar
        })?)
    }
}

/// The first and last column, and the first and last row, of all the pixels of one colour.
pub type Blot = [(usize, usize); 2];

/// Where a picture is green and where it is red: the colours of a start and a goal.
pub fn green_and_red(picture: &DynamicImage) -> [Option<Blot>; 2] {
    let (mut blots, mut index, width) = ([None; 2], 0, picture.width() as usize);
    if picture.color().has_color() {
        for_each_pixel(picture, |[red, green, blue]| {
            let leads = |first: u8, second: u8| first.saturating_sub(second.max(blue)) > 64;
            if leads(green, red) || leads(red, green) {
                let at = [index % width, index / width];
                let blot = blots[usize::from(red > green)].get_or_insert(at.map(|at| (at, at)));
                *blot = [0, 1].map(|axis| (blot[axis].0.min(at[axis]), blot[axis].1.max(at[axis])));
            }
            index += 1;
        });
    }
    blots
}

fn luma([red, green, blue]: [u8; 3]) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

/// Visits each pixel's colour over white, without making a copy of the picture.
fn for_each_pixel(picture: &DynamicImage, mut visit: impl FnMut([u8; 3])) {
    let colour = picture.color();
    let channels = usize::from(colour.channel_count());
    let depth = usize::from(colour.bytes_per_pixel()) / channels;
    let high_byte = if cfg!(target_endian = "little") { depth - 1 } else { 0 };
    let rgb = if colour.has_color() { [0, 1, 2] } else { [0; 3] };
    for pixel in picture.as_bytes().chunks_exact(channels * depth) {
        let sample = |channel: usize| u32::from(pixel[channel * depth + high_byte]);
        let alpha = if colour.has_alpha() { sample(channels - 1) } else { 255 };
        visit(rgb.map(|channel| 255 - ((255 - sample(channel)) * alpha / 255) as u8));
    }
}
