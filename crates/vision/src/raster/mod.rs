//! Rectangles of numbers, and the few filters that reading a picture needs.

mod distance;
mod filters;
mod regions;

use std::ops::{Index, IndexMut, Range};

use daedal_grid::{Grid, Point};

pub use self::distance::{DISTANCE_UNIT, distance_to};
pub use self::regions::{Connectivity, Regions};

/// One value for each pixel, in reading order.
#[derive(Clone, Debug)]
pub struct Plane<T> {
    pub width: usize,
    pub height: usize,
    pub values: Vec<T>,
}

/// A set of pixels.
pub type Mask = Plane<bool>;

impl<T: Copy> Plane<T> {
    pub fn filled(width: usize, height: usize, value: T) -> Self {
        Self { width, height, values: vec![value; width * height] }
    }

    pub fn map<U>(&self, convert: impl Fn(T) -> U) -> Plane<U> {
        let values = self.values.iter().map(|&value| convert(value)).collect();
        Plane { width: self.width, height: self.height, values }
    }

    /// Combines two planes of the same size, pixel by pixel.
    pub fn zip<U: Copy, V>(&self, other: &Plane<U>, combine: impl Fn(T, U) -> V) -> Plane<V> {
        let values = self.values.iter().zip(&other.values).map(|(&a, &b)| combine(a, b)).collect();
        Plane { width: self.width, height: self.height, values }
    }

    pub fn row(&self, y: usize) -> &[T] {
        &self.values[y * self.width..][..self.width]
    }

    pub fn row_mut(&mut self, y: usize) -> &mut [T] {
        &mut self.values[y * self.width..][..self.width]
    }

    pub fn get(&self, at: Point) -> Option<T> {
        (at.x < self.width && at.y < self.height).then(|| self[at])
    }

    pub fn bounds(&self) -> Bounds {
        Bounds { columns: 0..self.width, rows: 0..self.height }
    }

    /// A copy with `margin` pixels of `value` on every side.
    pub fn padded(&self, margin: usize, value: T) -> Self {
        let mut padded = Self::filled(self.width + 2 * margin, self.height + 2 * margin, value);
        for y in 0..self.height {
            padded.row_mut(y + margin)[margin..][..self.width].copy_from_slice(self.row(y));
        }
        padded
    }
}

impl<T> Index<Point> for Plane<T> {
    type Output = T;

    #[inline]
    fn index(&self, at: Point) -> &T {
        &self.values[at.y * self.width + at.x]
    }
}

impl<T> IndexMut<Point> for Plane<T> {
    #[inline]
    fn index_mut(&mut self, at: Point) -> &mut T {
        &mut self.values[at.y * self.width + at.x]
    }
}

/// A rectangle of pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Bounds {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Bounds {
    /// The pixels at most `reach` columns and rows from `at`.
    pub fn around(at: Point, reach: usize) -> Self {
        Self { columns: at.x..at.x + 1, rows: at.y..at.y + 1 }.grown(reach)
    }

    pub fn grown(&self, margin: usize) -> Self {
        let grow = |range: &Range<usize>| range.start.saturating_sub(margin)..range.end + margin;
        Self { columns: grow(&self.columns), rows: grow(&self.rows) }
    }

    pub fn union(&self, other: &Self) -> Self {
        let join = |a: &Range<usize>, b: &Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self { columns: join(&self.columns, &other.columns), rows: join(&self.rows, &other.rows) }
    }

    pub fn intersection(&self, other: &Self) -> Self {
        let meet = |a: &Range<usize>, b: &Range<usize>| a.start.max(b.start)..a.end.min(b.end);
        Self { columns: meet(&self.columns, &other.columns), rows: meet(&self.rows, &other.rows) }
    }

    pub fn contains(&self, other: &Self) -> bool {
        self.union(other) == *self
    }

    pub fn longer_side(&self) -> usize {
        self.columns.len().max(self.rows.len())
    }

    pub fn middle(&self) -> Point {
        let middle = |range: &Range<usize>| (range.start + range.end) / 2;
        Point::new(middle(&self.columns), middle(&self.rows))
    }

    /// The pixels, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let columns = self.columns.clone();
        self.rows.clone().flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
    }
}

/// The length of the straight line between two pixels.
pub fn separation(a: Point, b: Point) -> f64 {
    let across = a.x.abs_diff(b.x) as f64;
    let down = a.y.abs_diff(b.y) as f64;
    (across * across + down * down).sqrt()
}

/// The first index by which `share` of a histogram's total has been counted.
pub fn quantile(counts: &[u64], share: f64) -> usize {
    let wanted = counts.iter().sum::<u64>() as f64 * share;
    let mut counted = 0;
    let reaches = |&count: &u64| {
        counted += count;
        counted as f64 > wanted
    };
    counts.iter().position(reaches).unwrap_or(0)
}

impl Mask {
    /// The grid whose open squares are these pixels.
    pub fn to_grid(&self) -> Grid {
        let mut grid = Grid::new(self.width, self.height).expect("a picture's size was checked");
        for y in 0..self.height {
            pack_bits(self.row(y), grid.row_mut(y));
        }
        grid
    }
}

/// Packs a row of pixels into a row of a grid.
pub fn pack_bits(pixels: &[bool], words: &mut [u64]) {
    /// Multiplying by this gathers the lowest bit of each byte in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    for (word, pixels) in words.iter_mut().zip(pixels.chunks(64)) {
        let (eights, rest) = pixels.as_chunks::<8>();
        let last = rest.iter().rev().fold(0, |bits, &pixel| bits << 1 | u64::from(pixel));
        *word = eights.iter().rev().fold(last, |bits, eight| {
            bits << 8 | u64::from_le_bytes(eight.map(u8::from)).wrapping_mul(GATHER) >> 56
        });
    }
}
