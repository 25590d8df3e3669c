//! A decoded picture, upright and opaque.

use std::borrow::Cow;

use daedal_grid::{Point, mix};
use image::{DynamicImage, RgbImage};

use crate::colour::{Rgb, difference, luma};
use crate::raster::{Bounds, Plane};

/// About this many pixels are enough to judge a picture's colours by.
const SAMPLE_SIZE: usize = 1 << 16;

/// Pixels from all over a picture; of a small picture, every one.
pub fn sample_points(width: usize, height: usize) -> impl Iterator<Item = Point> {
    let stride = (width * height).div_ceil(SAMPLE_SIZE);
    // Irregular steps cannot fall in with the pitch of a maze.
    let index =
        move |number: usize| number * stride + (mix(number as u64) % stride as u64) as usize;
    (0..width * height / stride)
        .map(index)
        .map(move |index| Point::new(index % width, index / width))
}

/// Eight-bit pixels, either grey or red, green and blue.
pub struct Picture {
    image: DynamicImage,
}

impl Picture {
    /// Lays a picture over white, or over black if nothing in it is dark.
    pub fn new(image: DynamicImage) -> Self {
        if !image.color().has_alpha() {
            return Self::opaque(image);
        }
        let image = image.into_rgba8();
        let is_dark =
            |&[red, green, blue, alpha]: &[u8; 4]| alpha > 0 && luma([red, green, blue]) < 192;
        let ground = if image.as_chunks().0.iter().any(is_dark) { u8::MAX } else { 0 };
        Self::over(image.into(), ground)
    }

    /// Lays a picture over a grey ground.
    pub fn over(image: DynamicImage, ground: u8) -> Self {
        if !image.color().has_alpha() {
            return Self::opaque(image);
        }
        let image = image.into_rgba8();
        let mut opaque = RgbImage::new(image.width(), image.height());
        for (out, &[red, green, blue, alpha]) in
            opaque.as_chunks_mut().0.iter_mut().zip(image.as_chunks().0)
        {
            let behind = u16::from(ground) * u16::from(u8::MAX - alpha) + 254;
            *out = [red, green, blue]
                .map(|it| ((u16::from(it) * u16::from(alpha) + behind) / 255) as u8);
        }
        Self { image: opaque.into() }
    }

    fn opaque(image: DynamicImage) -> Self {
        let has_colour = image.color().has_color();
        Self {
            image: if has_colour { image.into_rgb8().into() } else { image.into_luma8().into() },
        }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds { columns: 0..self.width(), rows: 0..self.height() }
    }

    fn width(&self) -> usize {
        self.image.width() as usize
    }

    fn height(&self) -> usize {
        self.image.height() as usize
    }

    pub fn has_colour(&self) -> bool {
        matches!(self.image, DynamicImage::ImageRgb8(_))
    }

    pub fn rgb(&self) -> Cow<'_, RgbImage> {
        self.image.as_rgb8().map_or_else(|| Cow::Owned(self.image.to_rgb8()), Cow::Borrowed)
    }

    #[inline]
    pub fn get(&self, at: Point) -> Option<Rgb> {
        match &self.image {
            DynamicImage::ImageRgb8(rgb) => {
                Some(rgb.get_pixel_checked(at.x as u32, at.y as u32)?.0)
            }
            DynamicImage::ImageLuma8(grey) => {
                Some([grey.get_pixel_checked(at.x as u32, at.y as u32)?[0]; 3])
            }
            _ => None,
        }
    }

    /// The colour of a pixel; beyond the picture, white.
    #[inline]
    pub fn colour(&self, at: Point) -> Rgb {
        self.get(at).unwrap_or([u8::MAX; 3])
    }

    pub fn map<T>(&self, convert: impl Fn(Rgb) -> T) -> Plane<T> {
        let bytes = self.image.as_bytes();
        let values = if self.has_colour() {
            // Parting the channels first lets the compiler vectorise `convert`.
            let mut values = Vec::with_capacity(bytes.len() / 3);
            let mut channels = [[0; 256]; 3];
            for pixels in bytes.as_chunks::<3>().0.chunks(256) {
                let [red, green, blue] = &mut channels;
                for (index, pixel) in (0..256).zip(pixels) {
                    [red[index], green[index], blue[index]] = *pixel;
                }
                let colours = red.iter().zip(&*green).zip(&blue[..pixels.len()]);
                values.extend(colours.map(|((&red, &green), &blue)| convert([red, green, blue])));
            }
            values
        } else {
            bytes.iter().map(|&grey| convert([grey; 3])).collect()
        };
        Plane { width: self.width(), height: self.height(), values }
    }

    fn sample_points(&self) -> impl Iterator<Item = Point> + use<> {
        sample_points(self.width(), self.height())
    }

    pub fn sample(&self) -> impl Iterator<Item = Rgb> {
        self.sample_points().map(|at| self.colour(at))
    }

    /// The commonest colour among the wanted pixels, to within a few levels.
    pub fn commonest_colour(&self, is_wanted: impl Fn(Point) -> bool) -> Option<Rgb> {
        let mut bins = vec![(0, [0u32; 3]); 1 << 12];
        for colour in self.sample_points().filter(|&at| is_wanted(at)).map(|at| self.colour(at)) {
            let bin = colour.iter().fold(0, |bin, &channel| bin << 4 | usize::from(channel >> 4));
            let (count, sums) = &mut bins[bin];
            *count += 1;
            *sums = [0, 1, 2].map(|channel| sums[channel] + u32::from(colour[channel]));
        }
        let (count, sums) = bins.into_iter().max().filter(|&(count, _)| count > 0)?;
        Some(sums.map(|sum| (sum / count) as u8))
    }

    /// The colour that covers a large share of the picture evenly, if one does.
    pub fn flat_colour(&self) -> Option<Rgb> {
        let commonest = self.commonest_colour(|_| true)?;
        let alike = self.sample().filter(|&colour| difference(colour, commonest) <= 5).count();
        (4 * alike >= self.sample_points().count()).then_some(commonest)
    }
}
