//! Finding the frame, the pitch and the wall width of a maze among dark pixels (set bits).

use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::ops::Range;

use daedal_grid::{Grid, Point};

use super::pixel;
use crate::format::openings::perimeter;

/// A rectangle of pixels: its range across, then down.
#[derive(Clone, Copy, Debug)]
pub struct Area([(usize, usize); 2]);

impl Area {
    pub fn whole(ink: &Grid) -> Self {
        Self([(0, ink.width()), (0, ink.height())])
    }

    /// The maze's outer wall, without margins or captions, if there is one.
    pub fn framed(ink: &Grid) -> Option<Self> {
        let mut bounds = [(usize::MAX, 0); 2];
        for axis in [0, 1] {
            let mut longest = 0;
            Self::whole(ink).for_each_run(ink, axis, |dark, _, run| {
                longest = longest.max(if dark { run.len() } else { 0 });
            });
            Self::whole(ink).for_each_run(ink, axis, |dark, line, run| {
                if dark && 4 * run.len() >= longest {
                    for (axis, range) in [(axis, run), (1 - axis, line..line + 1)] {
                        let (low, high) = bounds[axis];
                        bounds[axis] = (low.min(range.start), high.max(range.end));
                    }
                }
            });
        }
        let [(left, right), (top, bottom)] = bounds;
        let (width, height) = (right.checked_sub(left)?, bottom.checked_sub(top)?);
        // Look a pixel inwards too, past the ragged fringe of a smoothed line.
        let walled = perimeter(width, height).filter(|&(at, dir)| {
            let (at, (dx, dy)) = (Point::new(left + at.x, top + at.y), dir.reverse().delta());
            let inner = Point::new(at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy));
            ink.is_open(at) || width.min(height) > 32 && ink.is_open(inner)
        });
        let is_framed = walled.count() as f64 > 1.1 * (width + height) as f64;
        (is_framed && width.min(height) >= 3).then_some(Self(bounds))
    }

    fn range(&self, axis: usize) -> Range<usize> {
        self.0[axis].0..self.0[axis].1
    }

    /// Visits each run of one colour along `axis`, with the row or column that it lies in.
    fn for_each_run(
        &self,
        ink: &Grid,
        axis: usize,
        mut visit: impl FnMut(bool, usize, Range<usize>),
    ) {
        let along = self.range(axis);
        for line in self.range(1 - axis) {
            let is_dark =
                |at| ink.get(ink.node(if axis == 0 { [at, line] } else { [line, at] }.into()));
            let (mut start, mut dark) = (along.start, is_dark(along.start));
            for at in along.start + 1..=along.end {
                if at == along.end || is_dark(at) != dark {
                    visit(dark, line, start..at);
                    (start, dark) = (at, !dark);
                }
            }
        }
    }
}

/// Evenly spaced cells along one side of a picture, each after a wall that may have no width.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub count: usize,
    pub pitch: f64,
    /// Where the first wall begins.
    origin: f64,
    wall: f64,
}

impl Axis {
    pub fn middle(&self, cell: usize) -> f64 {
        self.origin + (self.pitch + self.wall) / 2.0 + self.pitch * cell as f64
    }

    /// The pixels in which the wall before `cell` must show, if it stands.
    pub fn line(&self, cell: usize) -> Range<usize> {
        let start = self.origin + self.pitch * cell as f64;
        let slack = ((self.pitch - self.wall) / 8.0).floor();
        (start - slack).round() as usize..(start + self.wall + slack).round() as usize
    }

    /// The spacing near `rough` over `span` that lines up best with `edges`, and how well: 1 at best.
    fn fit(
        edges: &BTreeMap<usize, u64>,
        origin: f64,
        span: f64,
        wall: f64,
        rough: f64,
    ) -> (Self, f64) {
        let total = edges.values().sum::<u64>().max(1) as f64;
        let scored = |count: usize| {
            let pitch = span / count as f64;
            let agreement = |(&at, &weight): (&usize, &u64)| {
                weight as f64 * libm::cos(TAU * (at as f64 - origin) / pitch)
            };
            (Self { count, pitch, origin, wall }, edges.iter().map(agreement).sum::<f64>() / total)
        };
        let likely = (span / rough).round().max(1.0) as usize;
        let reach = (likely / 8 + 1).min(400);
        let others = likely.saturating_sub(reach).max(1)..=likely + reach;
        others
            .map(scored)
            .fold(scored(likely), |best, next| if next.1 > best.1 { next } else { best })
    }
}

/// The lengths of the dark and light runs in an area, and the places where dark ones begin.
pub struct Strokes {
    area: Area,
    /// Light, then dark: how many runs have each length.
    lengths: [BTreeMap<usize, u64>; 2],
    /// The lengths of the dark runs that open a row or column.
    borders: BTreeMap<usize, u64>,
    edges: [BTreeMap<usize, u64>; 2],
}

impl Strokes {
    pub fn of(ink: &Grid, area: Area) -> Self {
        let counters = || vec![0u64; ink.width().max(ink.height()) + 1];
        let (mut lengths, mut borders) = ([counters(), counters()], counters());
        let mut edges = [counters(), counters()];
        for (axis, edges) in edges.iter_mut().enumerate() {
            let along = area.range(axis);
            area.for_each_run(ink, axis, |dark, _, run| {
                lengths[usize::from(dark)][run.len()] += 1;
                if dark && run.start == along.start {
                    borders[run.len()] += 1;
                } else if dark {
                    edges[run.start] += 1;
                }
            });
        }
        let sparse =
            |counts: Vec<u64>| counts.into_iter().enumerate().filter(|c| c.1 > 0).collect();
        Self {
            area,
            lengths: lengths.map(sparse),
            borders: sparse(borders),
            edges: edges.map(sparse),
        }
    }

    /// The usual widths of a corridor and of a wall.
    fn widths(&self) -> [f64; 2] {
        [0, 1].map(|colour| thinnest(&self.lengths[colour]))
    }

    /// The lattice of a maze drawn in lines, if the picture is one.
    pub fn lines(&self, ink: &Grid) -> Option<[Axis; 2]> {
        let [corridor, wall] = self.widths();
        if corridor < 2.0
            || (corridor - wall).abs() < 1.0
            || corridor < 1.3 * wall && wall < 1.3 * corridor
        {
            return None;
        }
        // The outer wall may be drawn heavier than the rest.
        let extra = (thinnest(&self.borders) - wall).max(0.0);
        let [(across, fit_across), (down, fit_down)] = [0, 1].map(|axis| {
            let range = self.area.range(axis);
            let span = range.len() as f64 - wall - 2.0 * extra;
            Axis::fit(&self.edges[axis], range.start as f64 + extra, span, wall, corridor + wall)
        });
        let cells = (0..down.count).flat_map(|y| (0..across.count).map(move |x| (x, y)));
        let blotted = cells.filter(|&(x, y)| ink.is_open(pixel(across.middle(x), down.middle(y))));
        // Two cells may hold the marks of the ends.
        let is_clear = blotted.count() <= 2 + across.count * down.count / 100;
        let is_regular = fit_across.min(fit_down) > 0.5 && across.pitch.min(down.pitch) >= 2.5;
        (is_clear && is_regular).then_some([across, down])
    }

    /// The lattice of a picture made of equal squares; failing that, of its pixels.
    pub fn squares(&self) -> [Axis; 2] {
        let [corridor, wall] = self.widths();
        let rough = if corridor.max(wall) < 1.5 * corridor.min(wall) {
            (corridor + wall) / 2.0
        } else {
            corridor.min(wall)
        };
        let ranges = [0, 1].map(|axis| self.area.range(axis));
        if rough >= 2.0 {
            let [across, down] = [0, 1].map(|axis| {
                let range = &ranges[axis];
                Axis::fit(&self.edges[axis], range.start as f64, range.len() as f64, 0.0, rough)
            });
            if across.1.min(down.1) > 0.6 {
                return [across.0, down.0];
            }
        }
        ranges.map(|range| Axis {
            count: range.len(),
            pitch: 1.0,
            origin: range.start as f64,
            wall: 0.0,
        })
    }
}

/// The mean length of the shortest runs that are common; smoothing spreads them over two lengths.
fn thinnest(lengths: &BTreeMap<usize, u64>) -> f64 {
    let most = lengths.values().copied().max().unwrap_or(0);
    let Some((&least, &count)) = lengths.iter().find(|&(_, &count)| 4 * count >= most) else {
        return 1.0;
    };
    let next = lengths.get(&(least + 1)).copied().unwrap_or(0);
    least as f64 + next as f64 / (count + next) as f64
}
