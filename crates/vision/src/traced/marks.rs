//! Dots, arrows and other marks that may show the ends.

use daedal_grid::Point;

use super::ink::Ink;
use super::strokes::{STROKE_LEVEL, Strokes};
use super::view::Channels;
use crate::colour::Rgb;
use crate::raster::{Bounds, Connectivity, Regions, quantile};

/// The tint of a mark's fringe, and the tint that some pixel of the mark must reach.
const FRINGE_TINT: u8 = 18;
const CLEAR_TINT: u8 = 48;
/// A patch of this tint is a mark even if it is pale or touches a wall.
const VIVID_TINT: usize = 60;
/// More blobs in the walls' colour than this are pillars or lettering.
const MOST_PLAIN_MARKS: usize = 4;

/// Something small that is no wall.
#[derive(Clone, Debug)]
pub struct Mark {
    pub at: Point,
    /// `None` if it has the colour of the walls.
    pub colour: Option<Rgb>,
    pub pixels: Vec<Point>,
}

/// The marks on and about the maze.
pub fn find(strokes: &Strokes, ink: &Ink, channels: &Channels) -> Vec<Mark> {
    let tint = ink.tint();
    let widths = strokes.widths;
    let maze = strokes.regions.list[strokes.main].bounds.grown(3 * widths.pitch() as usize);
    let patches = Regions::of(&tint.map(|it| it >= FRINGE_TINT), Connectivity::SidesAndCorners);
    let mut blobs = Vec::new();
    let mut dashes = Vec::new();
    let mut coloured_walls = 0;
    for (patch, region) in patches.list.iter().enumerate() {
        let length = region.bounds.longer_side() as f64;
        if length < (0.15 * widths.corridor).max(3.0) {
            continue;
        }
        let strongest = patches.points(patch).max_by_key(|&at| tint[at]);
        let Some(strongest) = strongest.filter(|&at| tint[at] >= CLEAR_TINT) else { continue };
        if length > 3.0 * widths.pitch() {
            coloured_walls += usize::from(maze.contains(&region.bounds));
            continue;
        }
        let colour = Some(channels.each_ref().map(|channel| channel[strongest]));
        let mark =
            Mark { at: region.bounds.middle(), colour, pixels: patches.points(patch).collect() };
        let thickness = patches.thickness(patch);
        let is_blob = thickness >= 0.4 * length || thickness >= 2.0 * widths.wall + 2.0;
        if is_blob { &mut blobs } else { &mut dashes }.push(mark);
    }

    // Compression smears the colour of walls, which leaves patches on them and beside them.
    let is_long = |stroke: usize| {
        strokes.regions.list[stroke].bounds.longer_side() as f64 > 1.6 * widths.pitch()
    };
    let peak = |mark: &Mark| mark.pixels.iter().map(|&at| tint[at]).max().unwrap_or(0);
    let touches_wall = |mark: &Mark| {
        let least = peak(mark) / 2;
        let core = mark.pixels.iter().filter(|&&at| tint[at] >= least);
        let near = core.flat_map(|&at| Bounds::around(at, 1).intersection(&tint.bounds()).points());
        near.filter_map(|at| strokes.regions.at(at)).any(is_long)
    };
    let is_inked = |mark: &Mark| mark.pixels.iter().any(|&at| ink.level[at] >= STROKE_LEVEL);
    let mut marks = blobs;
    if coloured_walls == 0 && marks.is_empty() && dashes.len() == 2 {
        marks = dashes;
    } else if coloured_walls > 0 || dashes.len() > 2 {
        marks.retain(|mark| is_inked(mark) && !touches_wall(mark));
    }
    let mut wall_tints = [0; 256];
    for at in strokes.regions.points(strokes.main) {
        wall_tints[usize::from(tint[at])] += 1;
    }
    let least_tint = (3 * quantile(&wall_tints, 0.95)).max(VIVID_TINT);
    marks.retain(|mark| {
        usize::from(peak(mark)) >= least_tint || is_inked(mark) && !touches_wall(mark)
    });

    // The colour of a mark bleeds onto the walls beside it, which must not be erased with it.
    for mark in &mut marks {
        let least = peak(mark) / 3;
        mark.pixels.retain(|&at| tint[at] >= least || !strokes.regions.at(at).is_some_and(is_long));
    }

    let mut plain = Vec::new();
    for (stroke, region) in strokes.regions.list.iter().enumerate() {
        let at = region.bounds.middle();
        let length = region.bounds.longer_side() as f64;
        let least = (1.8 * widths.wall + 1.0).max(0.15 * widths.corridor);
        if (least..2.2 * widths.pitch()).contains(&length)
            && maze.contains(&region.bounds)
            && !strokes.regions.points(stroke).any(|at| tint[at] >= CLEAR_TINT)
            && strokes.regions.thickness(stroke) >= least
        {
            plain.push(Mark { at, colour: None, pixels: strokes.regions.points(stroke).collect() });
        }
    }
    if plain.len() <= MOST_PLAIN_MARKS {
        marks.append(&mut plain);
    }
    marks
}
