//! Making a dataset: into a folder, or into memory.

use std::fs::{self, File};
use std::io::Read;

use daedal::{Control, Error, Point, Result};

use super::digest::Digest;
use super::output::Output;
use crate::collection::PUZZLES;
use crate::dataset::{
    Dataset, Filled, JOURNAL_FILE, JournalReader, JournalWriter, Parts, Task, write_card,
};
use crate::findings::Findings;
use crate::folder::{CARD_FILE, Folder};
use crate::row::{Row, Run};
use crate::shard::Shard;
use crate::study::Study;

const ARRAYS_ONLY: Parts = Parts { texts: false, arrays: true };

/// A dataset in memory, with the records of all its splits in the order that they were made.
#[non_exhaustive]
pub struct Collected {
    /// Its summary, and what became of the candidates.
    pub findings: Findings,
    /// The records, rows and columns of each array.
    pub shape: [usize; 3],
    /// On squares, 1 for a wall and 0 for a floor.
    pub puzzles: Vec<u8>,
    /// 0 off the solution, 1 to 4 where it leaves up, right, down or left, and 9 at its end.
    pub solutions: Vec<u8>,
    /// The cost of entering each square. It is empty unless the puzzles have costs.
    pub costs: Vec<f32>,
    /// Each record's start and goal, as column and row. It is empty for puzzles without ends.
    pub ends: Vec<[Point; 2]>,
    /// Whether the entries of the arrays are squares, rather than cells of another shape.
    pub is_on_squares: bool,
    /// The first candidate that was not looked at, from which [`Study::collect_from`] can go on.
    pub next: u64,
}

impl Study {
    /// Makes a dataset's arrays in memory, and shows `each` run as it comes.
    pub fn collect(&self, each: &mut dyn FnMut(Run), control: &Control) -> Result<Collected> {
        self.collect_from(0, Shard::WHOLE, each, control)
    }

    /// Makes as many records as [`Study::collect`], from a shard's candidates starting at `first`.
    ///
    /// This gives an endless stream of batches, in which no seed is used twice, even by other
    /// shards. Only the puzzles of one batch are certain to be distinct.
    pub fn collect_from(
        &self,
        first: u64,
        shard: Shard,
        each: &mut dyn FnMut(Run),
        control: &Control,
    ) -> Result<Collected> {
        self.collect_task(Task { first, shard, ..Task::whole(ARRAYS_ONLY) }, each, control)
    }

    /// [`Study::collect`], from what [`Study::run_to_bytes`] gave for each of the dataset's shards.
    pub fn collect_merged(
        &self,
        shards: &[&[u8]],
        each: &mut dyn FnMut(Run),
        control: &Control,
    ) -> Result<Collected> {
        let saved = shards.iter().map(|&bytes| JournalReader::new(bytes)).collect::<Result<_>>()?;
        self.collect_task(Task { saved, ..Task::whole(ARRAYS_ONLY) }, each, control)
    }

    fn collect_task(
        &self,
        task: Task,
        each: &mut dyn FnMut(Run),
        control: &Control,
    ) -> Result<Collected> {
        self.check_can_run()?;
        let dataset =
            self.dataset.as_ref().ok_or_else(|| Error::option("this study has no `dataset`"))?;
        let count = dataset.count() as usize;
        let positions = count.saturating_mul(dataset.shape.area());
        let mut puzzles = reserved(positions)?;
        let mut solutions = reserved(positions)?;
        let mut costs = reserved(if dataset.has_costs { positions } else { 0 })?;
        let mut ends = Vec::new();
        let mut digest = Digest::new(self, Shard::WHOLE, false);
        let filled = dataset.fill(&self.design, task, control, |record| {
            digest.add(&record.row);
            each(self.design.columns.run(&record.row));
            let arrays = record.arrays();
            puzzles.extend_from_slice(&arrays.puzzle);
            solutions.extend_from_slice(&arrays.solution);
            if dataset.has_costs {
                costs.extend(arrays.costs());
            }
            ends.extend(arrays.ends);
            Ok(())
        })?;
        Ok(Collected {
            findings: digest.finish(vec![filled.table], None, control)?,
            shape: [count, dataset.shape.rows, dataset.shape.columns],
            puzzles,
            solutions,
            costs,
            ends,
            is_on_squares: dataset.is_on_squares,
            next: filled.next,
        })
    }

    /// Makes a shard's candidates, and gives them as a journal.
    pub(super) fn dataset_shard_to_bytes(
        &self,
        dataset: &Dataset,
        shard: Shard,
        control: &Control,
    ) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let journal = Some(JournalWriter::new(&mut bytes)?);
        // The merge may be into files or into memory.
        let parts = Parts { arrays: true, ..dataset.parts() };
        let task = Task { shard, is_share: true, journal, ..Task::whole(parts) };
        dataset.fill(&self.design, task, control, |_| Ok(()))?;
        Ok(bytes)
    }

    /// Makes a dataset, or one shard's candidates for it. `saved` are the journals of its shards.
    pub(super) fn run_dataset(
        &self,
        dataset: &Dataset,
        shard: Shard,
        saved: Vec<JournalReader>,
        mut output: Output,
        control: &Control,
    ) -> Result<Findings> {
        let claim = |path| self.claim(path, shard, output.restart, control);
        let folder = output.folder.map(claim).transpose()?;
        let is_merge = !saved.is_empty();
        let parts = if folder.is_some() { dataset.parts() } else { Parts::default() };
        let task = Task { shard, is_share: shard != Shard::WHOLE, saved, ..Task::whole(parts) };
        let mut digest = Digest::new(self, shard, folder.is_some());
        let mut take = |row: &Row| {
            digest.add(row);
            if let Some(each) = &mut output.each {
                each(self.design.columns.run(row));
            }
        };
        let filled = match &folder {
            Some(folder) => self.fill_folder(dataset, task, folder, take, control)?,
            None => dataset.fill(&self.design, task, control, |record| {
                take(&record.row);
                Ok(())
            })?,
        };
        let mut findings = digest.finish(vec![filled.table], folder.as_ref(), control)?;
        if filled.recalled > 0 {
            let source =
                if is_merge { "came from the shards" } else { "were in the folder already" };
            findings.notes.push(format!("{} candidates {source}", filled.recalled));
        }
        if folder.is_some_and(|folder| shard == Shard::WHOLE && !folder.may_write(CARD_FILE)) {
            findings
                .notes
                .push(format!("the folder has a {CARD_FILE} already, so it got no dataset card"));
        }
        Ok(findings)
    }

    /// A shard writes only its journal. A whole run keeps one only until its data files are done.
    fn fill_folder(
        &self,
        dataset: &Dataset,
        mut task: Task,
        folder: &Folder,
        mut take: impl FnMut(&Row),
        control: &Control,
    ) -> Result<Filled> {
        let locate = |error: std::io::Error| folder.locate(error);
        let journal_path = folder.path.join(JOURNAL_FILE);
        // A merge that is stopped can start again from the shards.
        if task.saved.is_empty() {
            let open = || {
                let (writer, length) = JournalWriter::resume(folder.journal(JOURNAL_FILE)?)?;
                Ok((writer, JournalReader::new(File::open(&journal_path)?.take(length))?))
            };
            let (writer, reader) = open().map_err(|error: Error| error.in_file(&journal_path))?;
            task.journal = Some(writer);
            task.saved.push(reader);
        }
        let is_whole = !task.is_share;
        task.collection = (is_whole && self.keeps_puzzles).then(|| folder.collection(PUZZLES));
        let writers = is_whole.then(|| dataset.writers(folder, &self.design.columns, self.text()));
        let mut writers = writers.transpose().map_err(locate)?;
        let filled = dataset.fill(&self.design, task, control, |record| {
            take(&record.row);
            writers.iter_mut().try_for_each(|writers| writers.add(record)).map_err(locate)
        })?;
        if let Some(writers) = writers {
            writers.finish().map_err(locate)?;
            if folder.may_write(CARD_FILE) {
                folder.write(CARD_FILE, |out| {
                    write_card(dataset, &self.title, &self.description, self.text(), out)
                })?;
            }
            fs::remove_file(journal_path).ok();
        }
        Ok(filled)
    }
}

fn reserved<T>(length: usize) -> Result<Vec<T>> {
    let mut array = Vec::new();
    match array.try_reserve_exact(length) {
        Ok(()) => Ok(array),
        Err(_) => Err(Error::option("this dataset is too large for memory; write it to a folder")),
    }
}
