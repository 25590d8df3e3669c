//! A part of a picture, resampled to the size that the work needs.

use daedal_grid::Point;
use image::RgbImage;
use image::imageops::{self, FilterType};

use crate::raster::{Bounds, Plane};

/// Red, green and blue.
pub type Channels = [Plane<u8>; 3];

/// A change of size by a whole factor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Zoom {
    Shrink(usize),
    Enlarge(usize),
}

impl Zoom {
    /// The width of one resampled pixel, in pixels of the picture.
    pub fn pixel_size(self) -> f64 {
        match self {
            Self::Shrink(factor) => factor as f64,
            Self::Enlarge(factor) => 1.0 / factor as f64,
        }
    }
}

/// Resamples the pixels within `bounds`. Shrinking averages, so that thin walls fade but stay.
pub fn resample(picture: &RgbImage, bounds: &Bounds, zoom: Zoom) -> Channels {
    match zoom {
        Zoom::Shrink(factor) => shrink(picture, bounds, factor),
        Zoom::Enlarge(factor) => {
            let Bounds { columns, rows } = bounds;
            let [x, y, width, height] =
                [columns.start, rows.start, columns.len(), rows.len()].map(|value| value as u32);
            let part = imageops::crop_imm(picture, x, y, width, height).to_image();
            let factor = factor as u32;
            let large =
                imageops::resize(&part, width * factor, height * factor, FilterType::CatmullRom);
            shrink(&large, &bounds_of(&large), 1)
        }
    }
}

pub fn bounds_of(picture: &RgbImage) -> Bounds {
    Bounds { columns: 0..picture.width() as usize, rows: 0..picture.height() as usize }
}

fn shrink(picture: &RgbImage, bounds: &Bounds, factor: usize) -> Channels {
    let width = bounds.columns.len().div_ceil(factor);
    let height = bounds.rows.len().div_ceil(factor);
    let mut channels = [(); 3].map(|()| Plane::filled(width, height, 0));
    let mut column_sums = vec![0u32; 3 * bounds.columns.len()];
    for (y, top) in bounds.rows.clone().step_by(factor).enumerate() {
        let rows = top..bounds.rows.end.min(top + factor);
        column_sums.fill(0);
        for row in rows.clone() {
            let first = 3 * (row * picture.width() as usize + bounds.columns.start);
            for (sum, &sample) in column_sums.iter_mut().zip(&picture.as_raw()[first..]) {
                *sum += u32::from(sample);
            }
        }
        for (x, block) in column_sums.as_chunks::<3>().0.chunks(factor).enumerate() {
            let share = 1.0 / (block.len() * rows.len()) as f32;
            let total = block
                .iter()
                .fold([0; 3], |sum, rgb| [sum[0] + rgb[0], sum[1] + rgb[1], sum[2] + rgb[2]]);
            for (channel, sum) in channels.iter_mut().zip(total) {
                channel[Point::new(x, y)] = (sum as f32 * share + 0.5) as u8;
            }
        }
    }
    channels
}
