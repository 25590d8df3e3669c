//! Joining shards into what the unsplit study would have given.

use std::io::BufRead;
use std::path::PathBuf;

use daedal_grid::Control;

use super::Shard;
use crate::output::{Output, Recorder, RowReader, Stored, write_line};
use crate::{Cell, Findings, Study};
use daedal::{Error, Result};

impl Study {
    /// Runs a shard in memory and gives its rows as JSON Lines, for [`Study::merge_lines`].
    pub fn run_to_lines(&self, shard: Shard, control: &Control) -> Result<Vec<u8>> {
        let mut lines = Vec::new();
        let mut each = |run: &[Cell]| write_line(self.columns(), run, &mut lines);
        self.run(shard, Output { each: Some(&mut each), ..Output::default() }, control)?;
        Ok(lines)
    }

    /// Merges the lines of shards `1/N` to `N/N`, given in that order.
    pub fn merge_lines(
        &self,
        shards: &[&[u8]],
        output: Output,
        control: &Control,
    ) -> Result<Findings> {
        let readers = shards.iter().map(|&lines| RowReader::new(self, lines));
        self.merge(readers.collect(), &[], output, control)
    }

    /// Merges the output folders of all of a study's shards, given in any order.
    pub fn merge_folders(
        folders: &[PathBuf],
        output: Output,
        control: &Control,
    ) -> Result<Findings> {
        let mut shards =
            folders.iter().map(|folder| Stored::open(folder)).collect::<Result<Vec<_>>>()?;
        let first = shards.first().ok_or_else(|| Error::option("there are no shards to merge"))?;
        let (study, count) = (Self::open(&first.folder)?, first.shard.count());
        let mut ordered = Vec::new();
        for stored in &shards {
            stored.check_is_part_of(first)?;
            stored.check_is_apart_from(output.folder)?;
        }
        for part in 1..=count {
            let wanted = Shard::new(part, count)?;
            let found = shards.iter().position(|stored| stored.shard == wanted);
            let missing = || Error::option(format!("shard {wanted} is not among these folders"));
            ordered.push(shards.swap_remove(found.ok_or_else(missing)?));
        }
        if let Some(extra) = shards.first() {
            let cause = format!("shard {} is given twice", extra.shard);
            return Err(Error::option(cause).in_file(&extra.folder));
        }
        let readers = ordered.iter().map(|stored| RowReader::new(&study, stored.rows()));
        study.merge(readers.collect(), &ordered, output, control)
    }

    fn merge(
        &self,
        mut shards: Vec<RowReader<impl BufRead>>,
        stored: &[Stored],
        output: Output,
        control: &Control,
    ) -> Result<Findings> {
        let (design, count) = (&self.design, shards.len() as u64);
        Shard::new(count, count)?;
        let mut recorder = Recorder::new(self, Shard::WHOLE, output, control)?;
        let (next, collection) = (recorder.resume()?, recorder.collection());
        for number in 0..design.puzzle_count() {
            control.check()?;
            let shard = Shard::holding(number, design, count);
            let source = stored.get(shard.index());
            let runs = shards[shard.index()].next(number)?.ok_or_else(|| {
                let first = number * design.rows_each();
                let error =
                    Error::content(format!("shard {shard} lacks run {first}; run it again"));
                source.iter().fold(error, |error, source| error.in_file(&source.folder))
            })?;
            if number >= next {
                if let Some((collection, source)) = collection.as_ref().zip(source) {
                    collection.copy(design, number, &source.folder)?;
                }
                runs.iter().try_for_each(|run| recorder.add(run))?;
            }
        }
        recorder.finish()
    }
}
