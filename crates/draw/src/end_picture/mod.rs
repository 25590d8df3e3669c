//! The picture at the start or the goal of a maze.

mod icons;

use std::str::FromStr;
use std::sync::Arc;

use daedal_grid::names;
use image::{Pixel, Rgba, RgbaImage, imageops};
use serde::{Deserialize, Serialize};

use self::icons::{FLAG, ICONS, Icon};
use crate::drawing::Figure;
use crate::{Colour, Drawing, Paint, Style, Xy, xy};

/// A larger picture is reduced to this many pixels a side: two inches at 300 dots an inch.
const MOST_PIXELS: u32 = 600;

/// A picture to stand at one end of a maze: a built-in one, or the user's own.
///
/// As text it is the name of a built-in picture, or a file name, which has a dot or a slash. This
/// crate opens no files, so such a picture must be replaced by [`EndPicture::from_pixels`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct EndPicture(Source);

#[derive(Clone, Debug, PartialEq)]
enum Source {
    Icon(&'static Icon),
    Unread(String),
    Pixels(String, Arc<RgbaImage>),
}

impl EndPicture {
    /// The names of the built-in pictures.
    pub fn names() -> impl Iterator<Item = &'static str> {
        ICONS.iter().map(|icon| icon.name)
    }

    /// The user's own picture, without its transparent margin. `None` if it is wholly transparent.
    pub fn from_pixels(name: &str, pixels: &RgbaImage) -> Option<Self> {
        let inked = pixels.enumerate_pixels().filter(|(_, _, pixel)| pixel[3] > 0);
        let [left, top, right, bottom] = inked
            .map(|(x, y, _)| [x, y, x, y])
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])?;
        let cropped = imageops::crop_imm(pixels, left, top, right + 1 - left, bottom + 1 - top);
        Some(Self(Source::Pixels(name.to_owned(), Arc::new(reduced(cropped.to_image())))))
    }

    /// The file that it names, if that has yet to be read.
    pub fn unread_file(&self) -> Option<&str> {
        match &self.0 {
            Source::Unread(file) => Some(file),
            _ => None,
        }
    }

    /// The picture alone, on a clear square of this side.
    pub fn drawing(&self, side: f64, style: &Style) -> Drawing {
        let mut drawing = Drawing::new(xy(side, side), Colour::CLEAR);
        self.draw(&mut drawing, xy(side, side) * 0.5, side, style, Colour::CLEAR);
        drawing
    }

    pub(crate) fn flag() -> Self {
        Self(Source::Icon(&FLAG))
    }

    /// Draws it within a square, on a `ground` of one colour.
    pub(crate) fn draw(
        &self,
        on: &mut Drawing,
        centre: Xy,
        side: f64,
        style: &Style,
        ground: Colour,
    ) {
        match &self.0 {
            Source::Unread(_) => {}
            Source::Icon(icon) => {
                let [body, lines] = icon.paths();
                let ink = if style.black_ink { Colour::BLACK } else { Colour::hex(0x111827) };
                let fill = match (icon.colour, style.black_ink) {
                    (Colour::BLACK, _) => ink,
                    (_, true) => Colour::hex(0xdddddd),
                    (colour, false) => colour,
                };
                let mut drawing = Drawing::new(xy(Icon::SIDE, Icon::SIDE), Colour::CLEAR);
                drawing.paint(body, Paint::Fill, fill);
                drawing.paint(lines, Paint::Fill, ink);
                on.inset(drawing, centre - xy(side, side) * 0.5, side / Icon::SIDE);
            }
            Source::Pixels(_, pixels) => {
                let size = xy(pixels.width().into(), pixels.height().into());
                let size = size * (side / size.x.max(size.y));
                let mut pixels = RgbaImage::clone(pixels);
                for pixel in pixels.pixels_mut() {
                    let colour = style.ink(Colour(pixel.0));
                    // Printers ask for files without transparency.
                    *pixel = Rgba(if ground.is_opaque() { colour.over(ground) } else { colour }.0);
                }
                on.figures.push(Figure::Image { at: centre - size * 0.5, size, pixels });
            }
        }
    }
}

/// The picture at no more than [`MOST_PIXELS`] a side.
fn reduced(mut pixels: RgbaImage) -> RgbaImage {
    let longer = pixels.width().max(pixels.height());
    if longer <= MOST_PIXELS {
        return pixels;
    }
    let scaled = |side: u32| (u64::from(side) * u64::from(MOST_PIXELS) / u64::from(longer)).max(1);
    // Colours are averaged by their opacity, or hidden ones would show as a fringe.
    for pixel in pixels.pixels_mut() {
        let alpha = u32::from(pixel[3]);
        pixel.apply_without_alpha(|value| (u32::from(value) * alpha / 255) as u8);
    }
    let [width, height] = [pixels.width(), pixels.height()].map(|side| scaled(side) as u32);
    let mut small = imageops::thumbnail(&pixels, width, height);
    for pixel in small.pixels_mut() {
        let alpha = u32::from(pixel[3]).max(1);
        pixel.apply_without_alpha(|value| (u32::from(value) * 255 / alpha).min(255) as u8);
    }
    small
}

impl FromStr for EndPicture {
    type Err = names::UnknownName;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.contains(['.', '/', '\\']) {
            return Ok(Self(Source::Unread(text.to_owned())));
        }
        names::find("picture", text, ICONS, |icon| icon.name).map(|icon| Self(Source::Icon(icon)))
    }
}

impl TryFrom<String> for EndPicture {
    type Error = names::UnknownName;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<EndPicture> for String {
    fn from(picture: EndPicture) -> Self {
        match picture.0 {
            Source::Icon(icon) => icon.name.to_owned(),
            Source::Unread(name) | Source::Pixels(name, _) => name,
        }
    }
}
