//! Coloured spots in the cells of a lattice, which may be its ends.

use daedal_grid::Point;
use daedal_maze::format::Marks;

use super::axes::Lattice;
use crate::colour::{Rgb, difference, is_green, is_red, is_vivid};
use crate::picture::Picture;
use crate::raster::{Bounds, Connectivity, Regions};

/// Patches of colour that each fit in one cell.
#[derive(Default)]
pub struct Spots {
    green: Option<Point>,
    red: Option<Point>,
    /// Every spot, in reading order. Empty if there is more colour than a few spots.
    all: Vec<(Point, Rgb)>,
}

impl Spots {
    pub fn find(picture: &Picture, lattice: &Lattice, floor: Rgb) -> Self {
        if !picture.has_colour() {
            return Self::default();
        }
        let vivid = picture.map(|it| is_vivid(it) & (difference(it, floor) > 64));
        let patches = Regions::of(&vivid, Connectivity::SidesAndCorners);
        let only_cell = |is_wanted: fn(Rgb) -> bool| {
            let pixels = patches.rows().enumerate().flat_map(|(y, runs)| {
                runs.iter().flat_map(move |run| run.columns.clone().map(move |x| Point::new(x, y)))
            });
            let mut bounds: Option<Bounds> = None;
            for at in pixels.filter(|&at| is_wanted(picture.colour(at))) {
                let pixel = Bounds::around(at, 0);
                // More of the colour than fits in a cell is decoration.
                let bounds = bounds.insert(bounds.as_ref().unwrap_or(&pixel).union(&pixel));
                lattice.fits_cell(bounds).then_some(())?;
            }
            lattice.cell_of(&bounds?)
        };
        let mut all: Vec<(Point, Rgb)> = Vec::new();
        for (patch, region) in patches.list.iter().enumerate() {
            if !lattice.fits_cell(&region.bounds) || all.len() > 2 {
                all.clear();
                break;
            }
            let is_speck = 10.0 * (region.bounds.longer_side() as f64) < lattice.axes[0].pitch;
            let cell = lattice.cell_of(&region.bounds).filter(|_| !is_speck);
            let cell = cell.filter(|&cell| all.iter().all(|&(other, _)| other != cell));
            let middle = patches.points(patch).nth(region.area / 2);
            all.extend(cell.zip(middle.map(|at| picture.colour(at))));
        }
        all.sort_by_key(|&(cell, _)| cell);
        Self { green: only_cell(is_green), red: only_cell(is_red), all }
    }

    pub fn contains(&self, cell: Point) -> bool {
        [self.green, self.red].contains(&Some(cell)) || self.all.iter().any(|spot| spot.0 == cell)
    }

    /// The ends that the spots show in a maze with this many gaps. Green is a start, red a goal.
    pub fn marks(&self, gaps: usize) -> Marks {
        let mut start = self.green;
        let mut goal = self.red;
        match self.all[..] {
            // Two spots of one colour may be things to collect on the way between two gaps.
            [(a, first), (b, second)] if gaps != 2 || difference(first, second) > 80 => {
                let other = |cell: Point| Some(if cell == a { b } else { a });
                start = start.or(goal.and_then(other)).or(Some(a));
                goal = goal.or(start.and_then(other));
            }
            [(only, _)] if gaps == 1 && start.is_none() => goal = Some(only),
            _ => {}
        }
        Marks { start, goals: goal.filter(|_| goal != start).into_iter().collect() }
    }
}
