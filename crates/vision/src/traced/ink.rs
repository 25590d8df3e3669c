//! Telling ink from paper, under any light and in any colour.

use daedal_grid::Point;

use super::view::{Channels, Zoom};
use crate::colour::{Rgb, luma};
use crate::raster::{Plane, quantile};

/// Ink is compared with the strongest ink nearby, but never with less than this share of the usual
/// ink, or than this many times the paper's grain. Otherwise blank paper would have strong ink too.
const FAINTEST_INK: f32 = 0.25;
const FAINTEST_INK_IN_GRAINS: f32 = 4.0;
/// Nor is it compared with more than this many times the usual ink.
const STRONGEST_INK: f32 = 1.4;

/// Whether walls are darker or lighter than the floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Polarity {
    DarkWalls,
    LightWalls,
}

impl Polarity {
    /// The polarities worth trying, the likelier first.
    ///
    /// Walls are mostly thinner than corridors. Thin dark lines lie far below the mean of their
    /// surroundings while the floor lies a little above it, so the differences skew negative.
    pub fn candidates(channels: &Channels) -> &'static [Self] {
        let Plane { width, height, .. } = channels[0];
        let tile = (width.max(height) / 8).max(16);
        let mut histograms = vec![[0u32; 256]; width.div_ceil(tile) * height.div_ceil(tile)];
        // Every third row is sample enough.
        for y in (0..height).step_by(3) {
            let [red, green, blue] = channels.each_ref().map(|channel| channel.row(y));
            let tiles = &mut histograms[y / tile * width.div_ceil(tile)..];
            for (histogram, left) in tiles.iter_mut().zip((0..width).step_by(tile)) {
                for x in left..width.min(left + tile) {
                    histogram[usize::from(luma([red[x], green[x], blue[x]]))] += 1;
                }
            }
        }
        let mut squares = 0.0;
        let mut skewness = 0.0;
        for histogram in &histograms {
            let shades = || (0..).map(f64::from).zip(histogram.map(f64::from));
            let count = shades().map(|(_, count)| count).sum::<f64>().max(1.0);
            let mean = shades().map(|(shade, count)| shade * count).sum::<f64>() / count;
            let moment = |power| {
                shades().map(|(shade, count)| (shade - mean).powi(power) * count).sum::<f64>()
            };
            let deviation = (moment(2) / count).sqrt().max(1.0);
            squares += moment(2);
            // A tile that is nearly blank is very skewed, and must not outvote the maze.
            skewness += (moment(3) / deviation).clamp(-2.0 * moment(2), 2.0 * moment(2));
        }
        match skewness / squares.max(1.0) {
            ..-1.2 => &[Self::DarkWalls],
            ..0.25 => &[Self::DarkWalls, Self::LightWalls],
            _ => &[Self::LightWalls, Self::DarkWalls],
        }
    }
}

/// What is drawn on the paper.
pub struct Ink {
    /// From 0 for paper to 255 for the strongest ink nearby.
    pub level: Plane<u8>,
    /// The ink before it is graded.
    strength: Plane<u8>,
    grading: Grading,
    /// How far each channel lies below the paper's.
    depth: Channels,
    /// The mean depth of strong ink, which is the colour of the walls.
    wall_depth: [f32; 3],
}

impl Ink {
    /// Finds ink up to twice `paper_radius` wide. What is wider is shadow or tinted paper, unless
    /// it has the colour of the walls. Ink is graded against the strongest within `ink_radius`.
    pub fn of(
        channels: &Channels,
        polarity: Polarity,
        paper_radius: usize,
        ink_radius: usize,
        zoom: Zoom,
    ) -> Self {
        let mut channels = match polarity {
            Polarity::DarkWalls => channels.clone(),
            Polarity::LightWalls => channels.each_ref().map(|plane| plane.map(|value| !value)),
        };
        let mut contrast = Contrast::of(&channels, paper_radius, zoom);
        if contrast.is_grainy() {
            channels = channels.each_ref().map(|channel| channel.blurred(1));
            contrast = Contrast::of(&channels, paper_radius, zoom);
        }
        let Contrast { strength, paper, grain, usual } = contrast;
        // Grain and ringing lift the paper, and so lay a haze on the floor, thicker in shadow.
        let haze = strength.blurred(1).opened(ink_radius);
        let strength = strength.zip(&haze, |value, haze| {
            value.saturating_sub(haze.saturating_add(grain / 2).min(usual / 3).max(grain))
        });
        let usual = usual.saturating_sub(grain);
        let faintest =
            (f32::from(usual) * FAINTEST_INK).max(f32::from(grain) * FAINTEST_INK_IN_GRAINS);
        let faintest = faintest.min(0.4 * f32::from(usual)).max(12.0);
        let strongest = (STRONGEST_INK * f32::from(usual)).max(faintest);
        let grading = Grading { radius: ink_radius, faintest, strongest };
        let mut level = grading.level(&strength);

        let samples = (0..strength.values.len()).step_by(3);
        let strong: Vec<usize> = samples.filter(|&at| strength.values[at] >= usual).collect();
        let mean = |planes: &Channels| {
            planes.each_ref().map(|plane| {
                let sum: u64 = strong.iter().map(|&at| u64::from(plane.values[at])).sum();
                (sum / strong.len().max(1) as u64) as u8
            })
        };
        let wall = mean(&channels);
        let floor = mean(&paper);
        fill_solid_walls(&mut level, &paper, wall, floor);
        let depth = [0, 1, 2].map(|index| paper[index].zip(&channels[index], u8::saturating_sub));
        let wall_depth = [0, 1, 2].map(|index| f32::from(floor[index].saturating_sub(wall[index])));
        Self { level, strength, grading, depth, wall_depth }
    }

    /// The level of ink once these pixels are erased. A bold mark makes the walls beside it look
    /// faint, so those are graded anew.
    pub fn without(mut self, pixels: impl Iterator<Item = Point>) -> Plane<u8> {
        let mut is_changed = false;
        for at in pixels {
            self.level[at] = 0;
            self.strength[at] = 0;
            is_changed = true;
        }
        if is_changed {
            self.level.zip(&self.grading.level(&self.strength), u8::max)
        } else {
            self.level
        }
    }

    /// How far each pixel's colour is from any blend of the paper's and the walls', out of 255.
    /// It is 0 where the difference is slight beside the depth of the ink.
    pub fn tint(&self) -> Plane<u8> {
        /// The square of the sine of the least angle between two colours that are told apart.
        const LEAST_ANGLE: f32 = 0.05;
        let length = self.wall_depth.iter().map(|depth| depth * depth).sum::<f32>().sqrt().max(1.0);
        let wall = self.wall_depth.map(|depth| depth / length);
        let values = pixels(&self.depth).map(|depth| {
            let [red, green, blue] = [depth[0] as f32, depth[1] as f32, depth[2] as f32];
            let along = red * wall[0] + green * wall[1] + blue * wall[2];
            let whole = red * red + green * green + blue * blue;
            let across = whole - along * along;
            to_byte(if across > LEAST_ANGLE * whole { across } else { 0.0 }.sqrt())
        });
        Plane { values: values.collect(), ..self.level }
    }
}

/// How ink is compared with the strongest ink nearby.
struct Grading {
    radius: usize,
    /// The bounds on what counts as the strongest ink nearby.
    faintest: f32,
    strongest: f32,
}

impl Grading {
    fn level(&self, strength: &Plane<u8>) -> Plane<u8> {
        // A faint wall that meets a bold one has only faint ink on its other side. Eroding finds
        // that side, and the bold wall then counts for less.
        let nearby = strength.dilated(self.radius);
        let nearby = nearby.zip(&nearby.eroded(self.radius), |any_side, every_side| {
            every_side.max(any_side - any_side / 4 - any_side / 16)
        });
        strength.zip(&nearby, |value, nearby| {
            let nearby = f32::from(nearby).max(self.faintest).min(self.strongest);
            to_byte(255.0 * f32::from(value) / nearby)
        })
    }
}

/// How much darker than the paper each pixel is, as a share of the paper's brightness.
struct Contrast {
    strength: Plane<u8>,
    paper: Channels,
    /// The median strength of blank paper.
    grain: u8,
    /// The strength of well-printed ink.
    usual: u8,
}

impl Contrast {
    fn of(channels: &Channels, paper_radius: usize, zoom: Zoom) -> Self {
        let paper = channels.each_ref().map(|channel| paper_of(channel, paper_radius, zoom));
        let values = pixels(&paper).zip(pixels(channels)).map(|(paper, pixel)| {
            let red = paper[0].saturating_sub(pixel[0]);
            let green = paper[1].saturating_sub(pixel[1]);
            let blue = paper[2].saturating_sub(pixel[2]);
            // Luma is sharp even in a JPEG, and the deepest channel shows yellow on white.
            let depth = 1.3 * f32::from(luma([red, green, blue]))
                + 0.7 * f32::from(red.max(green).max(blue));
            let brightness = paper[0].max(paper[1]).max(paper[2]).max(64);
            to_byte(127.5 * depth / f32::from(brightness))
        });
        let strength = Plane { values: values.collect(), ..channels[0] };
        let mut counts = [0; 256];
        strength.values.iter().step_by(3).for_each(|&value| counts[usize::from(value)] += 1);
        let split = otsu_threshold(&counts);
        let grain = quantile(&counts[..split], 0.5) as u8;
        let usual = (split + quantile(&counts[split..], 0.7)) as u8;
        Self { strength, paper, grain, usual }
    }

    fn is_grainy(&self) -> bool {
        self.grain > self.usual / 10
    }
}

/// One channel as it would be without the ink.
///
/// Closing fills a line up to its darker side. On the edge of a shadow that side may be as dark as
/// a thin wall, so there the paper is what its slope on both sides leads to. A plain step in the
/// light is not filled, since its dark side leads to nothing brighter.
fn paper_of(channel: &Plane<u8>, radius: usize, zoom: Zoom) -> Plane<u8> {
    let step = match zoom {
        Zoom::Shrink(_) => 2,
        Zoom::Enlarge(factor) => factor + 1,
    };
    let sloping = channel.along_axes(step, |values| {
        let [far_before, before, _, after, far_after] = values;
        let continued = |far: u8, near: u8| 2 * i16::from(near) - i16::from(far);
        let mean = (i16::from(before) + i16::from(after)) >> 1;
        mean.min(continued(far_before, before)).min(continued(far_after, after)).max(0) as u8
    });
    channel.closed(radius).zip(&sloping, u8::max)
}

/// Marks as wall the wide areas that were taken for paper but have the walls' colour.
fn fill_solid_walls(level: &mut Plane<u8>, paper: &Channels, wall: Rgb, floor: Rgb) {
    use crate::colour::{chroma, difference};
    // Paper in shadow can look just like a grey wall.
    if luma(wall) > luma(floor) / 3 && chroma(wall) < 64 {
        return;
    }
    let tolerance = difference(wall, floor) / 6;
    for (level, paper) in level.values.iter_mut().zip(pixels(paper)) {
        *level = if difference(paper, wall) < tolerance { u8::MAX } else { *level };
    }
}

/// The least value of the upper class, where Otsu's method splits a histogram in two.
fn otsu_threshold(counts: &[u64; 256]) -> usize {
    let weighted = |value: usize| (value as u64 * counts[value]) as f64;
    let total = counts.iter().sum::<u64>() as f64;
    let total_sum: f64 = (0..256).map(weighted).sum();
    let mut below = 0.0;
    let mut below_sum = 0.0;
    let mut best = (0.0, 1);
    for split in 1..256 {
        below += counts[split - 1] as f64;
        below_sum += weighted(split - 1);
        let gap = (total_sum - below_sum) / (total - below) - below_sum / below;
        let variance = below * (total - below) * gap * gap;
        if variance > best.0 {
            best = (variance, split);
        }
    }
    best.1
}

fn pixels([red, green, blue]: &Channels) -> impl Iterator<Item = Rgb> {
    let pairs = red.values.iter().zip(&green.values);
    pairs.zip(&blue.values).map(|((&red, &green), &blue)| [red, green, blue])
}

/// Rounds a number from 0 up to a byte. Adding 2²³ leaves the whole part in the low bits of the
/// float, which vectorises where the saturating `as u8` does not.
#[inline]
fn to_byte(value: f32) -> u8 {
    let value = if value < 255.0 { value } else { 255.0 };
    (value + 8_388_608.0).to_bits() as u8
}
