//! Writing a study's rows as they come, so that a stopped run can be carried on.

use std::fs::File;
use std::io::{self, BufReader, Write};

use daedal::{Control, Error, Result};

use super::digest::Digest;
use super::output::Output;
use super::rows::RowReader;
use crate::collection::{Collection, PUZZLES};
use crate::findings::Findings;
use crate::folder::{Draft, Folder, carry_on_after};
use crate::row::{CsvWriter, Row, Run};
use crate::shard::Shard;
use crate::study::{CSV_FILE, ROWS_FILE, Study};

/// Rows are written at least this often, however quickly they come.
const MOST_UNWRITTEN_BYTES: usize = 1 << 18;

/// Takes a shard's rows in order.
pub(super) struct Recorder<'a, 'b> {
    study: &'a Study,
    shard: Shard,
    control: &'a Control,
    digest: Digest<'a>,
    each: Option<&'b mut dyn FnMut(Run)>,
    files: Option<Files>,
    /// How many rows it has taken, and how many of them were in the folder already.
    taken: u64,
    resumed: u64,
}

struct Files {
    folder: Folder,
    /// The JSON Lines, added to as rows come, so that a killed run loses only its last moments.
    journal: File,
    unwritten: Vec<u8>,
    csv: CsvWriter<Draft>,
}

impl Files {
    fn open(folder: Folder, study: &Study) -> Result<Self> {
        let journal = folder.journal(ROWS_FILE).map_err(|error| folder.locate(error))?;
        let csv = folder.draft(CSV_FILE).and_then(|draft| CsvWriter::new(draft, study.columns()));
        let csv = csv.map_err(|error| folder.locate(error))?;
        Ok(Self { folder, journal, unwritten: Vec::new(), csv })
    }

    fn close(self) -> Result<Folder> {
        let closed =
            daedal::files::sync(&self.journal).and(self.csv.finish()).and_then(Draft::finish);
        closed.map_err(|error: io::Error| self.folder.locate(error))?;
        Ok(self.folder)
    }
}

impl<'a, 'b> Recorder<'a, 'b> {
    pub fn new(
        study: &'a Study,
        shard: Shard,
        output: Output<'b>,
        control: &'a Control,
    ) -> Result<Self> {
        let open = |path| Files::open(study.claim(path, shard, output.restart, control)?, study);
        let files = output.folder.map(open).transpose()?;
        let digest = Digest::new(study, shard, files.is_some());
        Ok(Self { study, shard, control, digest, each: output.each, files, taken: 0, resumed: 0 })
    }

    /// Where the puzzles go, if they are wanted.
    pub fn collection(&self) -> Option<Collection> {
        let files = self.files.as_ref().filter(|_| self.study.keeps_puzzles)?;
        Some(files.folder.collection(PUZZLES))
    }

    /// Takes up the rows that the folder holds, and gives the number of the first puzzle it lacks.
    pub fn resume(&mut self) -> Result<u64> {
        let Some(files) = &self.files else { return Ok(0) };
        let journal = files.journal.try_clone()?;
        let design = &self.study.design;
        let mut reader = RowReader::new(design, BufReader::new(&journal));
        let mut next = design.puzzle_count();
        for number in design.puzzles_of(self.shard) {
            self.control.check()?;
            let Some(rows) = reader.next(number).map_err(|error| self.locate(error))? else {
                next = number;
                break;
            };
            rows.iter().try_for_each(|row| self.take(row))?;
        }
        carry_on_after(&journal, reader.length).map_err(|error| self.locate(error))?;
        self.resumed = self.taken;
        Ok(next)
    }

    pub fn add(&mut self, row: &Row) -> Result<()> {
        if let Some(files) = &mut self.files {
            self.study.design.columns.run(row).write_json_line(&mut files.unwritten);
            if files.unwritten.len() > MOST_UNWRITTEN_BYTES {
                self.flush()?;
            }
        }
        self.take(row)
    }

    /// Does everything with a row except add it to the journal.
    fn take(&mut self, row: &Row) -> Result<()> {
        let design = &self.study.design;
        let run = design.columns.run(row);
        self.digest.add(row);
        if let Some(each) = &mut self.each {
            each(run);
        }
        self.taken += 1;
        let total = design.puzzle_count() * design.rows_each() / self.shard.count();
        self.control.report("runs", self.taken, total.max(self.taken));
        let Some(files) = &mut self.files else { return Ok(()) };
        files.csv.add(run.iter().map(|(_, cell)| cell)).map_err(|error| files.folder.locate(error))
    }

    pub fn flush(&mut self) -> Result<()> {
        let Some(files) = &mut self.files else { return Ok(()) };
        let written = files.journal.write_all(&files.unwritten);
        files.unwritten.clear();
        written.map_err(|error| files.folder.locate(error))
    }

    fn locate(&self, error: impl Into<Error>) -> Error {
        self.files.iter().fold(error.into(), |error, files| files.folder.locate(error))
    }

    pub fn finish(mut self) -> Result<Findings> {
        self.flush()?;
        let folder = self.files.map(Files::close).transpose()?;
        let mut findings = self.digest.finish(Vec::new(), folder.as_ref(), self.control)?;
        if self.resumed > 0 {
            findings.notes.push(format!("{} runs were in the folder already", self.resumed));
        }
        Ok(findings)
    }
}
