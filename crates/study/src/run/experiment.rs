//! Running a study.

use std::ops::ControlFlow;

use daedal::{Control, Result};

use super::output::Output;
use super::recorder::Recorder;
use crate::design::Done;
use crate::findings::Findings;
use crate::shard::Shard;
use crate::study::Study;

impl Study {
    /// Runs a shard on all cores. An output folder that holds part of it is carried on.
    ///
    /// Rows come in one order, and but for times have the same values, however the work is split.
    pub fn run(&self, shard: Shard, output: Output, control: &Control) -> Result<Findings> {
        self.check_can_run()?;
        if let Some(dataset) = &self.dataset {
            return self.run_dataset(dataset, shard, Vec::new(), output, control);
        }
        let design = &self.design;
        let mut recorder = Recorder::new(self, shard, output, control)?;
        let next = recorder.resume()?;
        let collection = recorder.collection();
        let keep = |mut done: Done| {
            let rows = std::mem::take(&mut done.rows);
            if let Some(collection) = &collection {
                done.save(design, collection, control)?;
            }
            Ok(rows)
        };
        design.work(
            next..design.puzzle_count(),
            shard,
            control,
            |_| None,
            keep,
            |batch| {
                batch.iter().flatten().try_for_each(|row| recorder.add(row))?;
                recorder.flush().map(ControlFlow::Continue)
            },
        )?;
        recorder.finish()
    }
}
