//! A picture as shades of grey, in which the walls are dark.

use daedal_grid::Grid;

use crate::colour::{Rgb, difference, is_vivid, luma};
use crate::picture::Picture;
use crate::raster::{Plane, pack_bits};

/// Shades that span less than this show nothing.
const LEAST_CONTRAST: u8 = 32;

/// A guess at which colours are walls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Walls {
    Dark,
    Light,
    /// Whatever differs from this colour of the floor.
    Unlike(Rgb),
}

pub struct Shades {
    levels: Plane<u8>,
    darkest: u8,
    lightest: u8,
}

impl Shades {
    /// The shades of a maze, or `None` if there is only one. Where walls are black, grey or white,
    /// what is drawn in colour counts as floor.
    pub fn of(picture: &Picture, walls: Walls) -> Option<Self> {
        let flip = match walls {
            Walls::Dark => 0,
            Walls::Light => u8::MAX,
            Walls::Unlike(floor) => return Self::new(picture.map(|it| !difference(it, floor))),
        };
        let shade = |colour| luma(colour) ^ flip;
        let mut grey = 0;
        let mut vivid = 0;
        for colour in picture.sample().filter(|&colour| shade(colour) < 128) {
            *(if is_vivid(colour) { &mut vivid } else { &mut grey }) += 1u64;
        }
        let walls_are_grey = grey * 3 > vivid;
        Self::new(picture.map(|it| if walls_are_grey & is_vivid(it) { u8::MAX } else { shade(it) }))
    }

    pub fn new(levels: Plane<u8>) -> Option<Self> {
        let darkest = levels.values.iter().copied().min()?;
        let lightest = levels.values.iter().copied().max()?;
        (lightest - darkest >= LEAST_CONTRAST).then_some(Self { levels, darkest, lightest })
    }

    /// The pixels under `share` of the way from the darkest shade to the lightest, as set bits.
    pub fn darker_than(&self, share: f64) -> Grid {
        let bar = self.shade_at(share);
        let Plane { width, height, .. } = self.levels;
        let mut ink = Grid::new(width, height).expect("a picture's size was checked");
        let mut row = Vec::with_capacity(width);
        for y in 0..height {
            row.clear();
            row.extend(self.levels.row(y).iter().map(|&level| level <= bar));
            pack_bits(&row, ink.row_mut(y));
        }
        ink
    }

    /// Whether nearly every pixel is plainly dark or plainly light.
    pub fn are_crisp(&self) -> bool {
        let middle = self.shade_at(0.3)..self.shade_at(0.7);
        let mut dark = 0;
        let mut between = 0;
        for levels in self.levels.values.chunks(255) {
            let count_under =
                |bar| levels.iter().map(|&it| u8::from(it < bar)).sum::<u8>() as usize;
            dark += count_under(middle.start);
            between += count_under(middle.end) - count_under(middle.start);
        }
        between * 40 <= dark.min(self.levels.values.len() - dark)
    }

    fn shade_at(&self, share: f64) -> u8 {
        self.darkest + (f64::from(self.lightest - self.darkest) * share) as u8
    }
}
