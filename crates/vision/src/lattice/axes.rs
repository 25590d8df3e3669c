//! Finding the pitch and the wall width of a maze among dark pixels (set bits).

use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::ops::Range;

use daedal_grid::{Grid, Point};

use super::runs::for_each_run;
use crate::Placement;
use crate::raster::Bounds;

/// Where the cells or squares of a maze lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice {
    /// Across, then down.
    pub axes: [Axis; 2],
}

impl Lattice {
    /// Columns and rows.
    pub fn size(&self) -> (usize, usize) {
        (self.axes[0].count, self.axes[1].count)
    }

    pub fn placement(&self) -> Placement {
        Placement {
            origin: self.axes.map(|axis| axis.middle(0)),
            pitch: self.axes.map(|axis| axis.pitch),
        }
    }

    /// The pixel in the middle of a cell.
    #[inline]
    pub fn middle(&self, cell: Point) -> Point {
        self.pixel(cell, [0.0; 2])
    }

    /// The pixel that lies `offset` pitches from the middle of a cell.
    #[inline]
    pub fn pixel(&self, cell: Point, offset: [f64; 2]) -> Point {
        let [across, down] = &self.axes;
        let x = across.middle(cell.x) + offset[0] * across.pitch;
        let y = down.middle(cell.y) + offset[1] * down.pitch;
        Point::new(x as usize, y as usize)
    }

    /// The grid whose squares are open where their middle pixels are.
    pub fn sampled(&self, is_open: impl Fn(Point) -> bool) -> Option<Grid> {
        let [columns, rows] = self
            .axes
            .map(|axis| (0..axis.count).map(|cell| axis.middle(cell) as usize).collect::<Vec<_>>());
        Grid::from_fn(columns.len(), rows.len(), |at| {
            is_open(Point::new(columns[at.x], rows[at.y]))
        })
        .ok()
    }

    /// Whether these pixels are no larger than a cell, give or take its walls.
    pub fn fits_cell(&self, bounds: &Bounds) -> bool {
        let fits = |span: &Range<usize>, axis: &Axis| (span.len() - 1) as f64 <= 1.2 * axis.pitch;
        fits(&bounds.columns, &self.axes[0]) && fits(&bounds.rows, &self.axes[1])
    }

    /// The cell that holds the middle of these pixels, or that they lie just outside.
    pub fn cell_of(&self, bounds: &Bounds) -> Option<Point> {
        Some(Point::new(
            self.axes[0].cell_of(&bounds.columns)?,
            self.axes[1].cell_of(&bounds.rows)?,
        ))
    }
}

/// Evenly spaced cells along one side of a picture, each after a wall that may have no width.
#[derive(Clone, Copy, Debug, PartialEq)]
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

    /// The clear width between two walls.
    pub fn corridor(&self) -> f64 {
        self.pitch - self.wall
    }

    fn cell_of(&self, pixels: &Range<usize>) -> Option<usize> {
        let cell = ((pixels.start + pixels.end) as f64 / 2.0 - self.middle(0)) / self.pitch;
        let is_near = cell > -1.0 && cell < self.count as f64;
        is_near.then(|| (cell.round().max(0.0) as usize).min(self.count - 1))
    }

    /// The pixels in which the wall before `cell` must show, if it stands.
    pub fn line(&self, cell: usize) -> Range<usize> {
        let start = self.origin + self.pitch * cell as f64;
        let slack = ((self.pitch - self.wall) / 8.0).floor();
        // A wall that falls between two pixels shows in both.
        (start - slack + 0.2) as usize..(start + self.wall + slack - 0.2).ceil() as usize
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

/// What the runs of dark and light pixels tell of a picture's lattice.
pub struct Spacing {
    /// Across, then down.
    axes: [AxisSpacing; 2],
}

impl Spacing {
    pub fn of(ink: &Grid, bounds: &Bounds) -> Self {
        let mut axes = [0, 1].map(|axis| AxisSpacing::of(ink, bounds, axis));
        // A small maze may show too few walls one way; then its cells are taken to be square.
        for (axis, other) in [(0, 1), (1, 0)] {
            if axes[axis].edges.len() < 5 && axes[axis].pitch() > 1.5 * axes[other].pitch() {
                axes[axis] = axes[axis].with_widths_of(&axes[other]);
            }
        }
        Self { axes }
    }

    /// The lattices that a maze drawn in lines may have, the likeliest first. A long, narrow maze
    /// shows its pitch only one way.
    pub fn lines(&self) -> impl Iterator<Item = Lattice> {
        let mut tried = Vec::new();
        [[0, 1], [0, 0], [1, 1]].into_iter().filter_map(move |models| {
            let [across, down] =
                [0, 1].map(|axis| self.axes[axis].with_widths_of(&self.axes[models[axis]]));
            let lattice = Lattice { axes: [across.lines()?, down.lines()?] };
            let is_new = !tried.contains(&lattice);
            tried.push(lattice);
            is_new.then_some(lattice)
        })
    }

    /// The lattice of a picture made of equal squares of several pixels, if this is one.
    pub fn squares(&self) -> Option<Lattice> {
        Some(Lattice { axes: [self.axes[0].squares()?, self.axes[1].squares()?] })
    }

    /// The lattice in which each pixel is a square.
    pub fn pixels(&self) -> Lattice {
        Lattice { axes: self.axes.each_ref().map(AxisSpacing::pixels) }
    }

    /// The usual width of a corridor.
    pub fn corridor(&self) -> f64 {
        self.axes[0].corridor.min(self.axes[1].corridor)
    }

    /// Whether corridors are so many squares wide that those are hardly meant as squares.
    pub fn is_wider_than(&self, lattice: &Lattice) -> bool {
        self.corridor() > 3.0 * lattice.axes[0].pitch
    }
}

#[derive(Clone)]
struct AxisSpacing {
    range: Range<usize>,
    /// The usual widths of a corridor, of a wall and of the outer wall.
    corridor: f64,
    wall: f64,
    border: f64,
    /// How many inner dark runs begin at each place.
    edges: BTreeMap<usize, u64>,
}

impl AxisSpacing {
    fn of(ink: &Grid, bounds: &Bounds, axis: usize) -> Self {
        let range = if axis == 0 { bounds.columns.clone() } else { bounds.rows.clone() };
        let [mut lights, mut darks, mut borders, mut edges] =
            [(); 4].map(|()| vec![0u64; range.end + 1]);
        for_each_run(ink, bounds, axis, |run| {
            (if run.is_dark { &mut darks } else { &mut lights })[run.span.len()] += 1;
            if run.span.start == range.start {
                borders[run.span.len()] += u64::from(run.is_dark);
            } else {
                edges[run.span.start] += u64::from(run.is_dark);
            }
        });
        let [corridor, wall, border] = [lights, darks, borders].map(|counts| thinnest(&counts));
        let edges = edges.into_iter().enumerate().filter(|&(_, count)| count > 0).collect();
        Self { range, corridor, wall, border, edges }
    }

    fn with_widths_of(&self, other: &Self) -> Self {
        Self { corridor: other.corridor, wall: other.wall, border: other.border, ..self.clone() }
    }

    fn pitch(&self) -> f64 {
        self.corridor + self.wall
    }

    fn are_even(&self) -> bool {
        let (thin, thick) = (self.corridor.min(self.wall), self.corridor.max(self.wall));
        thick - thin < 1.0 || thick < 1.3 * thin
    }

    /// The lattice of a maze drawn in lines, if the strokes are those of one.
    fn lines(&self) -> Option<Axis> {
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
    fn squares(&self) -> Option<Axis> {
        let (corridor, wall) = (self.corridor, self.wall);
        let rough = if self.are_even() { (corridor + wall) / 2.0 } else { corridor.min(wall) };
        let (origin, span) = (self.range.start as f64, self.range.len() as f64);
        let fitted = (rough >= 2.0).then(|| Axis::fit(&self.edges, origin, span, 0.0, rough));
        fitted.filter(|&(_, fit)| fit > 0.6).map(|(axis, _)| axis)
    }

    fn pixels(&self) -> Axis {
        Axis { count: self.range.len(), pitch: 1.0, origin: self.range.start as f64, wall: 0.0 }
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
