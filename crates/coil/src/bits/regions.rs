//! The connected parts of a set of cells.

use daedal_grid::{Control, Limit, Point};

use super::{RowRun, Runs};
use crate::partition::Partition;

/// Runs, each with the number of its region. Regions are numbered from 0 in reading order.
pub struct Regions {
    runs: Runs,
    labels: Vec<u32>,
    count: usize,
}

impl Regions {
    /// Joins cells that share a side.
    pub fn of(runs: Runs, control: &Control) -> Result<Self, Limit> {
        Self::join(runs, 0, control, |_| true)
    }

    /// The islands of wall between the `open` runs, in the coordinates of [`Runs::framed_gaps`].
    ///
    /// Walls that share a corner are one island, since no path passes between them. Island 0 is
    /// the frame.
    pub fn islands(open: &Runs, width: usize, control: &Control) -> Result<Self, Limit> {
        Self::join(open.framed_gaps(width), 1, control, |_| true)
    }

    /// Joins each run to those below it, if `passes` accepts the first cell above their contact.
    pub fn join(
        runs: Runs,
        reach: u32,
        control: &Control,
        passes: impl Fn(Point) -> bool,
    ) -> Result<Self, Limit> {
        let mut partition = Partition::new(runs.all().len());
        for y in 0..runs.height().saturating_sub(1) {
            control.check()?;
            runs.for_each_contact(y, reach, |upper, lower| {
                let x = runs.all()[upper].start.max(runs.all()[lower].start);
                if passes(Point::new(x as usize, y)) {
                    partition.join(upper, lower);
                }
            });
        }
        let (labels, count) = partition.into_labels();
        Ok(Self { runs, labels, count })
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn runs(&self) -> &Runs {
        &self.runs
    }

    /// The runs of row `y`, each with its region.
    pub fn row(&self, y: usize) -> impl Iterator<Item = (RowRun, usize)> + '_ {
        self.runs.indices(y).map(|index| (self.runs.all()[index], self.labels[index] as usize))
    }

    /// Writes each cell's region into its column of `line`, and leaves the other columns alone.
    pub fn paint(&self, y: usize, line: &mut [u32]) {
        self.row(y).for_each(|(run, region)| line[run.columns()].fill(region as u32));
    }

    /// The region of a cell, if it is in any.
    #[inline]
    pub fn at(&self, at: Point) -> Option<usize> {
        let row = self.runs.row(at.y);
        let place = row.partition_point(|run| run.end as usize <= at.x);
        let is_inside = row.get(place)?.start as usize <= at.x;
        is_inside.then(|| self.labels[self.runs.indices(at.y).start + place] as usize)
    }

    pub fn areas(&self) -> Vec<u64> {
        let mut areas = vec![0; self.count];
        for (run, &region) in self.runs.all().iter().zip(&self.labels) {
            areas[region as usize] += run.columns().len() as u64;
        }
        areas
    }

    /// The first cell of each region.
    pub fn firsts(&self) -> impl Iterator<Item = Point> + '_ {
        let mut seen = 0;
        let runs = (0..self.runs.height()).flat_map(|y| self.row(y).map(move |run| (run, y)));
        runs.filter_map(move |((run, region), y)| {
            let is_new = region == seen;
            seen += usize::from(is_new);
            is_new.then(|| Point::new(run.start as usize, y))
        })
    }
}

/// Regions that can also list their cells.
pub struct Members {
    regions: Regions,
    /// The indices of the runs, region by region.
    sorted: Vec<u32>,
    /// Where each region begins in `sorted`, and where the last one ends.
    bounds: Vec<u32>,
}

impl From<Regions> for Members {
    fn from(regions: Regions) -> Self {
        let mut bounds = vec![0; regions.count + 1];
        regions.labels.iter().for_each(|&region| bounds[region as usize] += 1);
        (1..bounds.len()).for_each(|region| bounds[region] += bounds[region - 1]);
        let mut sorted = vec![0; regions.labels.len()];
        for (index, &region) in regions.labels.iter().enumerate().rev() {
            bounds[region as usize] -= 1;
            sorted[bounds[region as usize] as usize] = index as u32;
        }
        Self { regions, sorted, bounds }
    }
}

impl Members {
    pub fn regions(&self) -> &Regions {
        &self.regions
    }

    /// The cells of a region, in reading order.
    pub fn cells(&self, region: usize) -> impl Iterator<Item = Point> + '_ {
        let indices = &self.sorted[self.bounds[region] as usize..self.bounds[region + 1] as usize];
        let runs = &self.regions.runs;
        let mut y = self.regions.runs.row_of(indices[0] as usize);
        indices.iter().flat_map(move |&index| {
            // A region is connected, so it misses no row.
            y += usize::from(index as usize >= runs.indices(y).end);
            runs.all()[index as usize].columns().map(move |x| Point::new(x, y))
        })
    }
}
