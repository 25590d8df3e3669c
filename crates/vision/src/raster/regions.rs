//! Connected components, found by joining runs of pixels with union-find.

use std::ops::Range;

use daedal_grid::Point;

use super::{Bounds, DISTANCE_UNIT, Mask, distance_to};

/// Which pixels count as neighbours.
#[derive(Clone, Copy, PartialEq)]
pub enum Connectivity {
    Sides,
    SidesAndCorners,
}

/// Neighbouring pixels of one row, all in one region.
#[derive(Clone, Debug)]
pub struct Run {
    pub columns: Range<usize>,
    pub region: usize,
}

/// A connected set of pixels.
#[derive(Clone, Debug)]
pub struct Region {
    pub bounds: Bounds,
    pub area: usize,
}

/// The connected parts of a mask, numbered in reading order.
#[derive(Clone, Debug)]
pub struct Regions {
    pub list: Vec<Region>,
    width: usize,
    runs: Vec<Run>,
    /// Where each row's runs begin in `runs`, and where the last row's end.
    row_starts: Vec<usize>,
}

impl Regions {
    pub fn of(mask: &Mask, connectivity: Connectivity) -> Self {
        let slack = usize::from(connectivity == Connectivity::SidesAndCorners);
        // Until they are numbered, a run's `region` is its parent in the union-find forest.
        let mut runs: Vec<Run> = Vec::new();
        let mut row_starts = vec![0];
        for y in 0..mask.height {
            let mut above = row_starts[y.saturating_sub(1)];
            let row_start = row_starts[y];
            for columns in runs_of(mask.row(y)) {
                let index = runs.len();
                runs.push(Run { columns: columns.clone(), region: index });
                while above < row_start && runs[above].columns.end + slack <= columns.start {
                    above += 1;
                }
                let mut touching = above;
                while touching < row_start && runs[touching].columns.start < columns.end + slack {
                    let roots = [root(&mut runs, touching), root(&mut runs, index)];
                    runs[roots[0].max(roots[1])].region = roots[0].min(roots[1]);
                    touching += 1;
                }
            }
            row_starts.push(runs.len());
        }

        let mut list: Vec<Region> = Vec::new();
        for y in 0..mask.height {
            for index in row_starts[y]..row_starts[y + 1] {
                let Run { columns, region: parent } = runs[index].clone();
                let area = columns.len();
                let bounds = Bounds { columns, rows: y..y + 1 };
                if parent == index {
                    runs[index].region = list.len();
                    list.push(Region { bounds, area });
                } else {
                    // A parent comes before its children, so it has its number already.
                    runs[index].region = runs[parent].region;
                    let region = &mut list[runs[index].region];
                    region.bounds = region.bounds.union(&bounds);
                    region.area += area;
                }
            }
        }
        Self { list, width: mask.width, runs, row_starts }
    }

    /// The runs of each row, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Run]> {
        self.row_starts.windows(2).map(|ends| &self.runs[ends[0]..ends[1]])
    }

    fn row(&self, y: usize) -> &[Run] {
        &self.runs[self.row_starts[y]..self.row_starts[y + 1]]
    }

    /// The number of the region that holds a pixel of the mask.
    pub fn at(&self, at: Point) -> Option<usize> {
        let row = self.row(at.y);
        let run = row.get(row.partition_point(|run| run.columns.end <= at.x))?;
        run.columns.contains(&at.x).then_some(run.region)
    }

    /// The pixels of one region, in reading order.
    pub fn points(&self, region: usize) -> impl Iterator<Item = Point> {
        self.list[region].bounds.rows.clone().flat_map(move |y| {
            let runs = self.row(y).iter().filter(move |run| run.region == region);
            runs.flat_map(move |run| run.columns.clone().map(move |x| Point::new(x, y)))
        })
    }

    /// The diameter of the largest disc that fits in a region.
    pub fn thickness(&self, region: usize) -> f64 {
        let bounds = &self.list[region].bounds;
        let mut around = Mask::filled(bounds.columns.len() + 2, bounds.rows.len() + 2, true);
        for at in self.points(region) {
            around[Point::new(at.x - bounds.columns.start + 1, at.y - bounds.rows.start + 1)] =
                false;
        }
        let deepest = distance_to(&around).values.into_iter().max().unwrap_or(0);
        2.0 * f64::from(deepest) / f64::from(DISTANCE_UNIT) - 0.5
    }

    /// The pixels of the regions whose numbers are wanted.
    pub fn mask(&self, is_wanted: impl Fn(usize) -> bool) -> Mask {
        let mut mask = Mask::filled(self.width, self.row_starts.len() - 1, false);
        for (y, row) in self.rows().enumerate() {
            for run in row.iter().filter(|run| is_wanted(run.region)) {
                mask.row_mut(y)[run.columns.clone()].fill(true);
            }
        }
        mask
    }
}

fn runs_of(row: &[bool]) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + leading(&row[end..], false);
        end = start + leading(&row[start..], true);
        (start < end).then_some(start..end)
    })
}

/// How many pixels at the start of `row` equal `value`. Compares eight at a time.
fn leading(row: &[bool], value: bool) -> usize {
    let whole = 8 * row.as_chunks::<8>().0.iter().take_while(|&&eight| eight == [value; 8]).count();
    whole + row[whole..].iter().take_while(|&&pixel| pixel == value).count()
}

fn root(runs: &mut [Run], mut index: usize) -> usize {
    while runs[index].region != index {
        runs[index].region = runs[runs[index].region].region;
        index = runs[index].region;
    }
    index
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn corners_join_regions_only_when_asked() {
        let values = ["#.#.#", "###..", "...##"].concat().chars().map(|it| it == '#').collect();
        let mask = Mask { width: 5, height: 3, values };
        let areas = |connectivity| -> Vec<usize> {
            Regions::of(&mask, connectivity).list.iter().map(|region| region.area).collect()
        };
        assert_eq!(areas(Connectivity::Sides), [5, 1, 2]);
        assert_eq!(areas(Connectivity::SidesAndCorners), [7, 1]);
    }
}
