//! What printing and photographing do to a clean picture.

use std::io::Cursor;

use daedal_grid::{FastRandom, Random};
use image::codecs::jpeg::JpegEncoder;
use image::{GrayImage, ImageFormat, RgbImage};

pub type Place = [f64; 2];

/// One way to spoil a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Distortion {
    Perspective,
    Shadow,
    Noise,
    Jpeg,
    Shrinking,
    Inversion,
    Colour,
    Text,
}

pub const DISTORTIONS: [Distortion; 8] = {
    use Distortion::*;
    [Perspective, Shadow, Noise, Jpeg, Shrinking, Inversion, Colour, Text]
};

/// A spoilt picture, and the way back from its places to those of the clean one.
pub struct Photograph {
    pub file: Vec<u8>,
    lens: Lens,
}

impl Photograph {
    pub fn to_clean(&self, place: Place) -> Place {
        self.lens.to_clean(place)
    }
}

/// A projective map between two pictures' middles.
struct Lens {
    middle: Place,
    clean_middle: Place,
    scale: f64,
    angle: f64,
    tilt: [f64; 2],
}

impl Lens {
    fn to_clean(&self, place: Place) -> Place {
        let [x, y] = [0, 1].map(|axis| (place[axis] - self.middle[axis]) / self.scale);
        let depth = 1.0 + self.tilt[0] * x + self.tilt[1] * y;
        let (sin, cos) = self.angle.sin_cos();
        let turned = [x * cos - y * sin, x * sin + y * cos];
        [0, 1].map(|axis| turned[axis] / depth + self.clean_middle[axis])
    }
}

fn between(random: &mut FastRandom, low: f64, high: f64) -> f64 {
    low + (high - low) * random.unit()
}

/// Photographs a clean picture of dark walls on white, whose corridors are `corridor` pixels wide.
pub fn photograph(
    clean: &RgbImage,
    corridor: f64,
    distortions: &[Distortion],
    random: &mut FastRandom,
) -> Photograph {
    let has = |distortion| distortions.contains(&distortion);
    let size = [f64::from(clean.width()), f64::from(clean.height())];
    let scale = if has(Distortion::Shrinking) {
        between(random, 6.5, 9.0)
    } else {
        between(random, 12.0, 18.0)
    } / corridor;
    let room = if has(Distortion::Perspective) {
        1.65
    } else if has(Distortion::Text) {
        1.4
    } else {
        1.0
    };
    let side = size[0].max(size[1]);
    let [width, height] = size.map(|it| ((it + (room - 1.0) * side) * scale).round() as u32);
    let slant = f64::from(u8::from(has(Distortion::Perspective)));
    let lens = Lens {
        middle: [f64::from(width) / 2.0, f64::from(height) / 2.0],
        clean_middle: size.map(|it| it / 2.0),
        scale,
        angle: slant * between(random, -0.35, 0.35),
        tilt: [(); 2].map(|()| slant * between(random, -0.2, 0.2) / side),
    };

    let mut paper = [255.0; 3];
    let mut inks = [[17.0, 24.0, 39.0]; 2];
    if has(Distortion::Colour) {
        paper = random.pick(&[[255.0; 3], [255.0, 244.0, 200.0], [215.0, 235.0, 255.0]]);
        let palette = [
            [200.0, 30.0, 30.0],
            [20.0, 130.0, 60.0],
            [40.0, 90.0, 220.0],
            [230.0, 140.0, 20.0],
            [130.0; 3],
            [0.0; 3],
        ];
        inks = [(); 2].map(|()| random.pick(&palette));
    }
    if has(Distortion::Inversion) {
        paper = paper.map(|it| 275.0 - it);
        inks = inks.map(|ink| ink.map(|it| 255.0 - it));
    }
    let text = has(Distortion::Text).then(|| page_of_text(size, corridor, random));
    // The clean picture's own colours are its marks, which keep them.
    let printed = |[x, y]: Place| {
        let on_maze =
            (x >= 0.0 && y >= 0.0).then(|| clean.get_pixel_checked(x as u32, y as u32)).flatten();
        let on_page =
            || text.as_ref()?.get_pixel_checked((x + size[0]) as u32, (y + size[1]) as u32);
        let grey = match on_maze {
            Some(pixel) if pixel[0].abs_diff(pixel[1]) > 24 => return pixel.0.map(f64::from),
            Some(pixel) => pixel[0],
            None => on_page().map_or(255, |pixel| pixel[0]),
        };
        let cover = (f64::from(255 - grey) / 238.0).min(1.0);
        let ink = inks[usize::from(x + 0.3 * y > 0.6 * size[0])];
        [0, 1, 2].map(|channel| paper[channel] + (ink[channel] - paper[channel]) * cover)
    };

    let (sin, cos) = between(random, 0.0, std::f64::consts::TAU).sin_cos();
    let darkness = if has(Distortion::Shadow) { between(random, 0.3, 0.55) } else { 0.0 };
    let softness = between(random, 3.0, 60.0);
    let noise = if has(Distortion::Noise) { between(random, 6.0, 16.0) } else { 0.0 };
    let samples = (1.0 / scale).ceil().max(2.0) as u32;
    let picture = RgbImage::from_fn(width, height, |x, y| {
        let mut sum = [0.0; 3];
        for sample in 0..samples * samples {
            let within = [sample % samples, sample / samples]
                .map(|it| (f64::from(it) + 0.5) / f64::from(samples));
            let colour =
                printed(lens.to_clean([f64::from(x) + within[0], f64::from(y) + within[1]]));
            sum = [0, 1, 2].map(|channel| sum[channel] + colour[channel]);
        }
        let along = (f64::from(x) - lens.middle[0]) * cos + (f64::from(y) - lens.middle[1]) * sin;
        let shadow = darkness * (0.5 + along / softness).clamp(0.0, 1.0);
        let light = (1.0 - shadow) * (1.0 - 0.4 * darkness * f64::from(y) / f64::from(height));
        let grain = noise * (random.unit() + random.unit() - 1.0) * 1.7;
        image::Rgb(sum.map(|it| (it / f64::from(samples * samples) * light + grain) as u8))
    });

    let mut file = Cursor::new(Vec::new());
    if has(Distortion::Jpeg) {
        let quality = 30 + random.below(45) as u8;
        picture.write_with_encoder(JpegEncoder::new_with_quality(&mut file, quality)).unwrap();
    } else {
        picture.write_to(&mut file, ImageFormat::Bmp).unwrap();
    }
    Photograph { file: file.into_inner(), lens }
}

/// Lines of made-up letters, on a page three times the size of the maze that lies in its middle.
fn page_of_text(size: [f64; 2], corridor: f64, random: &mut FastRandom) -> GrayImage {
    let dot = (corridor * between(random, 0.08, 0.16)).max(2.0) as u32;
    let [width, height] = size.map(|it| 3 * it as u32);
    let mut page = GrayImage::from_pixel(width, height, image::Luma([255]));
    let clear =
        size.map(|it| it - 7.0 * f64::from(dot) - corridor / 2.0..2.0 * it + corridor / 2.0);
    for top in (0..height - 7 * dot).step_by(11 * dot as usize) {
        for left in (0..width - 5 * dot).step_by(6 * dot as usize) {
            let segments = random.below(128);
            if segments < 20
                || clear[0].contains(&f64::from(left)) && clear[1].contains(&f64::from(top))
            {
                continue;
            }
            // The seven segments of a calculator's digit, as left, top, width and height.
            let digit = [
                [0, 0, 4, 1],
                [0, 3, 4, 1],
                [0, 6, 4, 1],
                [0, 0, 1, 4],
                [3, 0, 1, 4],
                [0, 3, 1, 4],
                [3, 3, 1, 4],
            ];
            for (_, part) in digit.iter().enumerate().filter(|(bit, _)| segments >> bit & 1 == 1) {
                let [x, y, across, down] = part.map(|it| it * dot);
                for pixel in 0..across * down {
                    page.put_pixel(
                        left + x + pixel % across,
                        top + y + pixel / across,
                        image::Luma([17]),
                    );
                }
            }
        }
    }
    page
}
