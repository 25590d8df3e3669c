//! Joining shards into what the unsplit study would have given.

use std::fs::File;
use std::io::BufRead;
use std::path::{Path, PathBuf};

use daedal::{Control, Error, Result};

use super::output::Output;
use super::recorder::Recorder;
use super::rows::RowReader;
use crate::collection::{Collection, PUZZLES, numbered_name};
use crate::dataset::{JOURNAL_FILE, JournalReader};
use crate::findings::Findings;
use crate::folder::Manifest;
use crate::row::Run;
use crate::shard::Shard;
use crate::study::Study;

impl Study {
    /// Runs a shard in memory, and gives its results for [`Study::merge_bytes`].
    pub fn run_to_bytes(&self, shard: Shard, control: &Control) -> Result<Vec<u8>> {
        if let Some(dataset) = &self.dataset {
            self.check_can_run()?;
            return self.dataset_shard_to_bytes(dataset, shard, control);
        }
        let mut lines = Vec::new();
        let mut each = |run: Run| run.write_json_line(&mut lines);
        self.run(shard, Output { each: Some(&mut each), ..Output::default() }, control)?;
        Ok(lines)
    }

    /// Merges the results of shards `1/N` to `N/N`, given in that order.
    pub fn merge_bytes(
        &self,
        shards: &[&[u8]],
        output: Output,
        control: &Control,
    ) -> Result<Findings> {
        if let Some(dataset) = &self.dataset {
            self.check_can_run()?;
            let journals =
                shards.iter().map(|&bytes| JournalReader::new(bytes)).collect::<Result<_>>()?;
            return self.run_dataset(dataset, Shard::WHOLE, journals, output, control);
        }
        let readers = shards.iter().map(|&lines| RowReader::new(&self.design, lines));
        self.merge_rows(readers.collect(), &[], output, control)
    }

    /// Merges the output folders of all of this study's shards, given in any order.
    /// [`Study::of_shards`] finds the study.
    pub fn merge_folders(
        &self,
        folders: &[PathBuf],
        output: Output,
        control: &Control,
    ) -> Result<Findings> {
        let folders = in_order(folders, output.folder)?;
        let first = Manifest::read(folders[0])?;
        if !first.has_inputs_of(&self.manifest(first.shard, control)?) {
            let cause = "the puzzle files have changed since this shard was run";
            return Err(Error::option(cause).in_file(folders[0]));
        }
        if let Some(dataset) = &self.dataset {
            // Any candidates that the shards lack are made here.
            self.check_can_run()?;
            let open = |folder: &&Path| {
                let path = folder.join(JOURNAL_FILE);
                let journal = File::open(&path).map_err(Error::from).and_then(JournalReader::new);
                journal.map_err(|error| error.in_file(path))
            };
            let journals = folders.iter().map(open).collect::<Result<_>>()?;
            return self.run_dataset(dataset, Shard::WHOLE, journals, output, control);
        }
        let readers = folders.iter().map(|folder| RowReader::open(&self.design, folder));
        self.merge_rows(readers.collect::<Result<_>>()?, &folders, output, control)
    }

    /// The study whose shards are in these output folders.
    pub fn of_shards(folders: &[PathBuf]) -> Result<Self> {
        Self::open_folder(in_order(folders, None)?[0])
    }

    /// `folders` are those that `shards` read from, if they read from any.
    fn merge_rows(
        &self,
        mut shards: Vec<RowReader<impl BufRead>>,
        folders: &[&Path],
        output: Output,
        control: &Control,
    ) -> Result<Findings> {
        let design = &self.design;
        let count = Shard::new(0, shards.len() as u64)?.count();
        let mut recorder = Recorder::new(self, Shard::WHOLE, output, control)?;
        let next = recorder.resume()?;
        let collection = recorder.collection();
        for number in 0..design.puzzle_count() {
            control.check()?;
            let shard = design.shard_of(number, count);
            let folder = folders.get(shard.index());
            let rows = shards[shard.index()].next(number)?.ok_or_else(|| {
                let run = number * design.rows_each();
                let error = Error::content(format!("shard {shard} lacks run {run}; run it again"));
                folder.into_iter().fold(error, Error::in_file)
            })?;
            if number >= next {
                if let Some((collection, folder)) = collection.as_ref().zip(folder) {
                    let name = numbered_name(number, &design.variant_of(number).name);
                    collection.copy(&name, &Collection(folder.join(PUZZLES)))?;
                }
                rows.iter().try_for_each(|row| recorder.add(row))?;
            }
        }
        recorder.finish()
    }
}

/// The folders in the order of their shards. They must be all the shards of one study, and none of
/// them may be the `output`.
fn in_order<'a>(folders: &'a [PathBuf], output: Option<&Path>) -> Result<Vec<&'a Path>> {
    let read = |folder: &'a PathBuf| Ok((folder.as_path(), Manifest::read(folder)?));
    let mut shards = folders.iter().map(read).collect::<Result<Vec<_>>>()?;
    let (first_folder, first) =
        shards.first().ok_or_else(|| Error::option("there are no shards to merge"))?;
    let count = first.shard.count();
    let output = output.and_then(|output| output.canonicalize().ok());
    for (folder, manifest) in &shards {
        let runs = (manifest.runs != first.runs).then(|| format!("{} runs", manifest.runs));
        let shard = (manifest.shard.count() != count).then(|| format!("shard {}", manifest.shard));
        if let Some(difference) = manifest.difference(first).or(runs).or(shard) {
            let cause = format!("this holds {difference}, unlike {}", first_folder.display());
            return Err(Error::option(cause).in_file(folder));
        } else if output.is_some() && output == folder.canonicalize().ok() {
            return Err(
                Error::option("shards cannot be merged into one of themselves").in_file(folder)
            );
        }
    }
    let mut ordered = Vec::new();
    for part in 1..=count {
        let wanted = Shard::new(part, count)?;
        let found = shards.iter().position(|(_, manifest)| manifest.shard == wanted);
        let missing = || Error::option(format!("shard {wanted} is not among these folders"));
        ordered.push(shards.swap_remove(found.ok_or_else(missing)?).0);
    }
    match shards.first() {
        Some((folder, extra)) => {
            Err(Error::option(format!("shard {} is given twice", extra.shard)).in_file(folder))
        }
        None => Ok(ordered),
    }
}
