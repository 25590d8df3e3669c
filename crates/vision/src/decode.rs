//! Picture files, told apart by their content and decoded within limits.

use std::borrow::Cow;
use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageFormat, ImageReader};

use crate::PictureError;

/// Pixels in the largest picture read; a few kilobytes of PNG can claim any size.
const MOST_PIXELS: u64 = 1 << 27;

/// A picture file's pixels.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Decoded {
    /// The picture, turned upright.
    pub image: DynamicImage,
    /// The coordinates in which users name places in it.
    pub units: Units,
    /// Pixels to the inch, across and down, if the file says.
    pub dpi: Option<[f64; 2]>,
}

impl Decoded {
    /// The colours of a few thousand pixels from all over the picture, without the transparent ones.
    pub fn sample(&self) -> Vec<[u8; 3]> {
        let points = crate::picture::sample_points(
            self.image.width() as usize,
            self.image.height() as usize,
        );
        let pixels = points.map(|at| self.image.get_pixel(at.x as u32, at.y as u32).0);
        pixels
            .filter(|pixel| pixel[3] > 0)
            .map(|[red, green, blue, _]| [red, green, blue])
            .collect()
    }
}

/// A picture's own coordinates: its pixels, or for SVG the user units of its root element.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Units {
    /// The coordinates of the top left corner.
    pub origin: [f64; 2],
    /// The pixels in one unit.
    pub pixels: f64,
}

impl Units {
    /// The coordinates of every picture but SVG.
    pub const PIXELS: Self = Self { origin: [0.0; 2], pixels: 1.0 };

    /// Converts the picture's own coordinates to pixels.
    pub fn to_pixels(self, place: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| (place[axis] - self.origin[axis]) * self.pixels)
    }

    /// Converts pixels to the picture's own coordinates.
    pub fn to_place(self, pixel: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| pixel[axis] / self.pixels + self.origin[axis])
    }
}

enum Format {
    Raster(ImageFormat),
    Svg,
    /// A format that people keep pictures in, but that is not read.
    Unsupported(&'static str),
}

impl Format {
    fn of(head: &[u8]) -> Option<Self> {
        if head.starts_with(b"%PDF-") {
            return Some(Self::Unsupported("a PDF"));
        }
        match head.get(4..12) {
            Some(b"ftypheic" | b"ftypheix" | b"ftypmif1") => {
                return Some(Self::Unsupported("an HEIC picture"));
            }
            Some(b"ftypavif") => return Some(Self::Unsupported("an AVIF picture")),
            _ => {}
        }
        let Ok(format) = image::guess_format(head) else {
            return is_svg(head).then_some(Self::Svg);
        };
        let is_picture = match format {
            // Text may begin with `BM` or `P1` too.
            ImageFormat::Bmp => head.iter().take(18).any(|&byte| byte == 0),
            ImageFormat::Pnm => has_netpbm_header(head),
            _ => format.reading_enabled(),
        };
        is_picture.then_some(Self::Raster(format))
    }
}

/// Whether white space and then a size or a comment follow the two bytes that name the format.
fn has_netpbm_header(head: &[u8]) -> bool {
    let rest = &head[2..];
    let is_expected = |byte: &u8| byte.is_ascii_digit() || *byte == b'#' || head[1] == b'7';
    rest.first().is_some_and(u8::is_ascii_whitespace)
        && rest.trim_ascii_start().first().is_some_and(is_expected)
}

/// Decodes XML in UTF-8 or UTF-16. Shapes are written in ASCII, so other encodings do as well.
fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = rest.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units).into()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest),
    }
}

/// Whether the first element of an XML file is `svg`.
fn is_svg(head: &[u8]) -> bool {
    let text = text_of(&head[..head.len().min(1 << 16)]);
    let mut rest = text.trim_start();
    loop {
        let end = match rest.as_bytes() {
            [b'<', b'!', b'-', b'-', ..] => "-->",
            [b'<', b'?', ..] => "?>",
            _ => return ["<svg", "<!DOCTYPE svg"].iter().any(|start| rest.starts_with(start)),
        };
        let Some((_, after)) = rest.split_once(end) else { return false };
        rest = after.trim_start();
    }
}

/// Whether a file that begins with `head` is a picture: PNG, GIF, BMP, JPEG, WebP, TIFF, PBM, PGM,
/// PPM or SVG. So are PDF, HEIC and AVIF, which reading refuses by name.
pub fn is_picture(head: &[u8]) -> bool {
    Format::of(head).is_some()
}

/// Decodes a picture and turns it upright, refusing one that is too large before taking memory for it.
pub fn decode(bytes: &[u8]) -> Result<Decoded, PictureError> {
    match Format::of(bytes).ok_or(PictureError::NotAPicture)? {
        Format::Raster(format) => decode_raster(bytes, format),
        #[cfg(feature = "svg")]
        Format::Svg => crate::svg::render(&text_of(bytes)),
        #[cfg(not(feature = "svg"))]
        Format::Svg => Err(PictureError::Unsupported("an SVG drawing")),
        Format::Unsupported(name) => Err(PictureError::Unsupported(name)),
    }
}

/// The pixels of [`decode`] alone.
pub fn decode_picture(bytes: &[u8]) -> Result<DynamicImage, PictureError> {
    Ok(decode(bytes)?.image)
}

fn decode_raster(bytes: &[u8], format: ImageFormat) -> Result<Decoded, PictureError> {
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(PictureError::TooLarge { width, height, limit: MOST_PIXELS });
    }
    daedal_grid::check_size(width as usize, height as usize)?;
    image::Limits::default().reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let exif = decoder.exif_metadata().ok().flatten();
    let mut dpi = crate::dpi::of(bytes, format, exif.as_deref());
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    if image.width() != width {
        dpi = dpi.map(|[across, down]| [down, across]);
    }
    Ok(Decoded { image, units: Units::PIXELS, dpi })
}
