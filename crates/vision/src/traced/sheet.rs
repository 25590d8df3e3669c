//! The maze cut out of its picture: its ink, its outline and its marks, at a size fit for routing.

use daedal_grid::Point;
use image::RgbImage;

use super::floor::{Floor, MODERATE};
use super::ink::{Ink, Polarity};
use super::marks::{self, Mark};
use super::strokes::{Strokes, Widths};
use super::view::{Channels, Zoom, bounds_of, resample};
use crate::Placement;
use crate::raster::{Bounds, Connectivity, DISTANCE_UNIT, Mask, Plane, Regions, distance_to};

/// Pixels in the first look at a picture, which finds the maze and measures it.
const SURVEY_PIXELS: f64 = 1.5e6;
/// The most pixels in a sheet.
const MOST_PIXELS: f64 = 16e6;
/// A picture is enlarged only up to this many pixels.
const MOST_ENLARGED_PIXELS: f64 = 5e6;
/// A picture this small is quick to trace as it is, and keeps the detail of its marks.
const SMALL_PIXELS: f64 = 0.15e6;
/// The radius, in pitches, of the disc that is rolled round the maze to find its outline.
const OUTLINE_RADIUS: f64 = 1.5;

/// A small copy of a whole picture.
pub struct Survey<'a> {
    picture: &'a RgbImage,
    factor: usize,
    channels: Channels,
}

impl<'a> Survey<'a> {
    pub fn of(picture: &'a RgbImage) -> Self {
        Self::shrunk(picture, least_factor(&bounds_of(picture), SURVEY_PIXELS))
    }

    fn shrunk(picture: &'a RgbImage, factor: usize) -> Self {
        let channels = resample(picture, &bounds_of(picture), Zoom::Shrink(factor));
        Self { picture, factor, channels }
    }

    pub fn polarities(&self) -> &'static [Polarity] {
        Polarity::candidates(&self.channels)
    }

    /// Cuts out the maze, if there is anything like one.
    pub fn sheet(&self, polarity: Polarity) -> Option<Sheet> {
        let size = self.channels[0].bounds().longer_side();
        let ink = Ink::of(
            &self.channels,
            polarity,
            size / 14 + 1,
            size / 60 + 1,
            Zoom::Shrink(self.factor),
        );
        let strokes = Strokes::of(&ink.level)?;
        let whole = bounds_of(self.picture);
        let finer = (self.factor / 2).max(least_factor(&whole, MOST_PIXELS));
        if strokes.widths.corridor < 3.0 && finer < self.factor {
            return Self::shrunk(self.picture, finer).sheet(polarity);
        }

        let walls = strokes.walls();
        let regions = strokes.regions.list.iter().zip(&walls).filter(|(_, is_wall)| **is_wall);
        let maze = regions.map(|(region, _)| region.bounds.clone()).reduce(|a, b| a.union(&b))?;
        let Bounds { columns, rows } =
            maze.grown(3 * strokes.widths.pitch() as usize + maze.longer_side() / 16);
        let [columns, rows] =
            [columns, rows].map(|it| it.start * self.factor..it.end * self.factor);
        let bounds = Bounds { columns, rows }.intersection(&whole);
        let zoom = zoom_for(scaled(strokes.widths, self.factor as f64), &bounds);
        let widths = scaled(strokes.widths, self.factor as f64 / zoom.pixel_size());
        let sheet = Sheet::cut(self.picture, &bounds, zoom, polarity, widths)?;
        Some(Sheet { has_rival: strokes.has_rival(&walls), ..sheet })
    }
}

fn scaled(widths: Widths, factor: f64) -> Widths {
    Widths { wall: widths.wall * factor, corridor: widths.corridor * factor }
}

/// The least factor that shrinks `bounds` to `pixels`.
fn least_factor(bounds: &Bounds, pixels: f64) -> usize {
    (bounds.columns.len() as f64 * bounds.rows.len() as f64 / pixels).sqrt().ceil() as usize
}

/// The zoom that makes corridors about ten pixels wide, and keeps walls more than one wide.
fn zoom_for(widths: Widths, bounds: &Bounds) -> Zoom {
    let area = bounds.columns.len() as f64 * bounds.rows.len() as f64;
    let enlargement = (7.0 / widths.corridor).ceil().min((MOST_ENLARGED_PIXELS / area).sqrt());
    if enlargement >= 2.0 {
        return Zoom::Enlarge(enlargement.min(4.0) as usize);
    }
    let factor = (widths.corridor / 10.0).min(widths.wall / 1.5) as usize;
    let factor = factor.min(least_factor(bounds, SMALL_PIXELS));
    Zoom::Shrink(factor.max(least_factor(bounds, MOST_PIXELS)))
}

/// A maze's ink, with blank paper round it.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// The level of ink, without the marks and without what lies outside the maze.
    pub level: Plane<u8>,
    /// The pixels within the maze's outline.
    pub inside: Mask,
    pub marks: Vec<Mark>,
    pub widths: Widths,
    pub placement: Placement,
    pub polarity: Polarity,
    /// Whether the picture seems to hold another maze too.
    pub has_rival: bool,
}

impl Sheet {
    fn cut(
        picture: &RgbImage,
        bounds: &Bounds,
        zoom: Zoom,
        polarity: Polarity,
        rough: Widths,
    ) -> Option<Self> {
        let channels = resample(picture, bounds, zoom);
        let pitch = rough.pitch();
        let ink = Ink::of(
            &channels,
            polarity,
            (1.2 * pitch) as usize + 1,
            (0.6 * pitch) as usize + 1,
            zoom,
        );
        let strokes = Strokes::of(&ink.level)?;
        let mut marks = marks::find(&strokes, &ink, &channels);
        let level = ink.without(marks.iter_mut().flat_map(|it| std::mem::take(&mut it.pixels)));

        let strokes = if marks.is_empty() { strokes } else { Strokes::of(&level)? };
        let widths = strokes.widths;
        let radius = (OUTLINE_RADIUS * widths.pitch()).min(level.width.min(level.height) as f64);
        let margin = radius as usize + 3;
        for mark in &mut marks {
            mark.at = Point::new(mark.at.x + margin, mark.at.y + margin);
        }
        let size = zoom.pixel_size();
        let origin = [bounds.columns.start, bounds.rows.start]
            .map(|first| first as f64 + (0.5 - margin as f64) * size);
        let level = level.padded(margin, 0);
        let within = |is_wall: &dyn Fn(usize) -> bool| {
            let walls = strokes.regions.mask(is_wall).padded(margin, false);
            let (inside, surroundings) = outline(&walls, radius, widths.wall);
            let level =
                level.zip(&surroundings, |level, is_beyond| if is_beyond { 0 } else { level });
            let placement = Placement { origin, pitch: [size; 2] };
            Self {
                level,
                inside,
                marks: marks.clone(),
                widths,
                placement,
                polarity,
                has_rival: false,
            }
        };

        let walls = strokes.walls();
        let sheet = within(&|stroke| walls[stroke]);
        // Drawings beside the maze can hide its gaps, and a border round the page would let the
        // route go round the outside.
        let is_wall = |stroke: usize| walls[stroke];
        let all = 0..walls.len();
        let is_drawing: Vec<bool> =
            all.clone().map(|it| is_wall(it) && strokes.may_be_drawing(it)).collect();
        let is_border: Vec<bool> = all.map(|it| is_wall(it) && strokes.may_be_border(it)).collect();
        if !is_drawing.contains(&true) && !is_border.contains(&true) {
            return Some(sheet);
        }
        let count_gaps = |sheet: &Self| Floor::of(sheet, MODERATE).gaps().len();
        let gaps = count_gaps(&sheet);
        if gaps == 2 {
            return Some(sheet);
        }
        let bare = within(&|it| is_wall(it) && !is_drawing[it] && !(gaps == 0 && is_border[it]));
        let bare_gaps = count_gaps(&bare);
        Some(if bare_gaps == 2 || bare_gaps == 1 && gaps > 2 { bare } else { sheet })
    }

    /// Whether a pixel is floor, wall, or (`None`) outside the maze.
    pub fn is_floor(&self, at: Point) -> Option<bool> {
        if self.level[at] >= MODERATE.level { Some(false) } else { self.inside[at].then_some(true) }
    }
}

/// Rolls a disc round the walls. Gives the pixels that lie well within what it cannot reach, and
/// then the pixels that it reaches.
fn outline(walls: &Mask, radius: f64, wall_width: f64) -> (Mask, Mask) {
    let in_units = |pixels: f64| (pixels * f64::from(DISTANCE_UNIT)) as u16;
    let reach = in_units(radius);
    let centres = Regions::of(&distance_to(walls).map(|it| it > reach), Connectivity::Sides);
    // The first region is the one that holds the corner of the blank margin.
    let distances = distance_to(&centres.mask(|region| region == 0));
    // The outline runs along the middle of the outer wall, so that no floor is left outside that.
    let depth = in_units(radius + 0.6 + wall_width / 2.0);
    (distances.map(|it| it > depth), distances.map(|it| it <= reach.saturating_sub(DISTANCE_UNIT)))
}
