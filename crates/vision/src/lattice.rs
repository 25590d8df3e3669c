//! Finding the frame, the pitch and the wall width of a maze among dark pixels (set bits).

use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::ops::Range;

use daedal_grid::{Grid, Point};

use daedal_maze::format::perimeter;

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
            let at = Point::new(left + at.x, top + at.y);
            ink.is_open(at) || width.min(height) > 32 && ink.is_open(at.beside(dir.reverse()))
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

    /// The cell that holds all of these pixels, give or take its walls.
    pub fn cell_of(&self, (first, last): (usize, usize)) -> Option<usize> {
        let cell = ((first + last + 1) as f64 / 2.0 - self.middle(0)) / self.pitch;
        let fits =
            (last - first) as f64 <= 1.2 * self.pitch && cell > -1.0 && cell < self.count as f64;
        fits.then(|| (cell.round().max(0.0) as usize).min(self.count - 1))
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
        // The far end counts as an edge, so that a side with no inner walls fits too.
        let total = (edges.values().sum::<u64>() + 1) as f64;
        let scored = |count: usize| {
            let pitch = span / count as f64;
            let agreement = |(&at, &weight): (&usize, &u64)| {
                weight as f64 * libm::cos(TAU * (at as f64 - origin) / pitch)
            };
            (
                Self { count, pitch, origin, wall },
                (1.0 + edges.iter().map(agreement).sum::<f64>()) / total,
            )
        };
        let likely = (span / rough).round().max(1.0) as usize;
        let reach = (likely / 8 + 1).min(400);
        let others = likely.saturating_sub(reach).max(1)..=likely + reach;
        others
            .map(scored)
            .fold(scored(likely), |best, next| if next.1 > best.1 + 0.05 { next } else { best })
    }
}

/// What the runs along one axis of an area tell of its lattice.
pub struct Strokes {
    range: Range<usize>,
    /// The usual widths of a corridor, of a wall and of the outer wall.
    corridor: f64,
    wall: f64,
    border: f64,
    /// How many inner dark runs begin at each place.
    edges: BTreeMap<usize, u64>,
}

impl Strokes {
    /// The strokes across, then down.
    pub fn of(ink: &Grid, area: Area) -> [Self; 2] {
        let mut strokes = [0, 1].map(|axis| {
            let range = area.range(axis);
            let [mut lights, mut darks, mut borders, mut edges] =
                [(); 4].map(|()| vec![0u64; range.end + 1]);
            area.for_each_run(ink, axis, |dark, _, run| {
                (if dark { &mut darks } else { &mut lights })[run.len()] += 1;
                if dark && run.start == range.start {
                    borders[run.len()] += 1;
                } else if dark {
                    edges[run.start] += 1;
                }
            });
            let [corridor, wall, border] = [lights, darks, borders].map(|counts| thinnest(&counts));
            let edges = edges.into_iter().enumerate().filter(|&(_, count)| count > 0).collect();
            Self { range, corridor, wall, border, edges }
        });
        // A small maze may show too few walls one way; then its cells are taken to be square.
        for (axis, other) in [(0, 1), (1, 0)] {
            let Self { corridor, wall, border, .. } = strokes[other];
            let this = &mut strokes[axis];
            if this.edges.len() < 5 && this.corridor + this.wall > 1.5 * (corridor + wall) {
                (this.corridor, this.wall, this.border) = (corridor, wall, border);
            }
        }
        strokes
    }

    fn are_even(&self) -> bool {
        let (thin, thick) = (self.corridor.min(self.wall), self.corridor.max(self.wall));
        thick - thin < 1.0 || thick < 1.3 * thin
    }

    /// The lattice of a maze drawn in lines, if the strokes are those of one.
    pub fn lines(&self) -> Option<Axis> {
        if self.corridor < 2.0 || self.are_even() {
            return None;
        }
        // The outer wall may be drawn heavier than the rest.
        let extra = (self.border - self.wall).max(0.0);
        let span = self.range.len() as f64 - self.wall - 2.0 * extra;
        let origin = self.range.start as f64 + extra;
        let (axis, fit) =
            Axis::fit(&self.edges, origin, span, self.wall, self.corridor + self.wall);
        (fit > 0.5 && axis.pitch >= 2.5).then_some(axis)
    }

    /// The lattice of a picture made of equal squares of several pixels, if this is one.
    pub fn squares(&self) -> Option<Axis> {
        let (corridor, wall) = (self.corridor, self.wall);
        let rough = if self.are_even() { (corridor + wall) / 2.0 } else { corridor.min(wall) };
        let (origin, span) = (self.range.start as f64, self.range.len() as f64);
        let fitted = (rough >= 2.0).then(|| Axis::fit(&self.edges, origin, span, 0.0, rough));
        fitted.filter(|&(_, fit)| fit > 0.6).map(|(axis, _)| axis)
    }

    pub fn pixels(&self) -> Axis {
        Axis { count: self.range.len(), pitch: 1.0, origin: self.range.start as f64, wall: 0.0 }
    }

    /// Whether corridors are many pixels wide, so that a pixel is hardly meant as a square.
    pub fn is_coarse(&self) -> bool {
        self.corridor > 3.0
    }
}

/// The mean length of the shortest runs that are common; smoothing spreads them over two lengths.
fn thinnest(counts: &[u64]) -> f64 {
    let most = counts.iter().copied().max().unwrap_or(0);
    let Some(least) = counts.iter().position(|&count| count > 0 && 4 * count >= most) else {
        return 1.0;
    };
    let next = counts.get(least + 1).copied().unwrap_or(0);
    least as f64 + next as f64 / (counts[least] + next) as f64
}
