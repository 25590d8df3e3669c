//! Running a study, whole or a shard of it, from the start or from where it was stopped.

pub(crate) mod job;
mod merge;
mod pipeline;
mod shard;
mod stream;

use std::ops::ControlFlow;

use daedal_grid::Control;

use self::job::Done;
pub use self::shard::Shard;
use super::output::{Output, Recorder};
use super::{Findings, Study};
use daedal::{Error, Result};

impl Study {
    /// Runs a shard on all cores. An output folder that holds part of it is carried on.
    ///
    /// Rows come in one order, and but for times have the same values, however the work is split.
    pub fn run(&self, shard: Shard, output: Output, control: &Control) -> Result<Findings> {
        if let Some(dataset) = &self.dataset {
            if shard != Shard::WHOLE {
                return Err(Error::option(
                    "a dataset has no shards, since each puzzle must be new to all the rest",
                ));
            }
            return dataset.write(self, output, control);
        }
        let design = &self.design;
        let mut recorder = Recorder::new(self, shard, output, control)?;
        let next = recorder.resume()?;
        let collection = recorder.collection();
        let keep = |mut done: Done| {
            let runs = std::mem::take(&mut done.runs);
            if let Some(collection) = &collection {
                collection.add(design, done, control)?;
            }
            Ok(runs)
        };
        design.work(next..design.puzzle_count(), shard, control, keep, |batch| {
            batch.iter().flatten().try_for_each(|run| recorder.add(run))?;
            recorder.flush().map(ControlFlow::Continue)
        })?;
        recorder.finish()
    }
}
