//! The connected parts of a set of cells.

use daedal_grid::{Control, Limit, Point};

use super::Runs;
use super::runs::Run;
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
    pub fn row(&self, y: usize) -> impl Iterator<Item = (Run, usize)> + '_ {
        self.runs.indices(y).map(|index| (self.runs.all()[index], self.labels[index] as usize))
    }

    /// Writes each cell's region into its column of `line`, and leaves the other columns alone.
    pub fn paint(&self, y: usize, line: &mut [u32]) {
        self.row(y).for_each(|(run, region)| line[run.columns()].fill(region as u32));
    }
}
