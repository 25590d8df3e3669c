//! Writing a study's rows as they come, so that a stopped run can be carried on.

use std::fs::File;
use std::io::{self, BufReader, Write};

use daedal_grid::Control;

use super::{CSV_FILE, Collection, Digest, Draft, Each, Folder, Output, ROWS_FILE, RowReader};
use super::{rows, write_line};
use crate::{Cell, Findings, Shard, Study};
use daedal::{Error, Result};

/// Takes a shard's rows in order.
pub(crate) struct Recorder<'a, 'b> {
    study: &'a Study,
    shard: Shard,
    control: &'a Control,
    digest: Digest<'a>,
    each: Option<Each<'b>>,
    files: Option<Files>,
    done: u64,
    resumed: u64,
}

struct Files {
    folder: Folder,
    /// The JSON Lines, added to as rows come, so that a killed run loses only its last moments.
    journal: File,
    unwritten: Vec<u8>,
    csv: csv::Writer<Draft>,
    field: Vec<u8>,
}

impl<'a, 'b> Recorder<'a, 'b> {
    pub fn new(
        study: &'a Study,
        shard: Shard,
        output: Output<'b>,
        control: &'a Control,
    ) -> Result<Self> {
        let open = |path| {
            let folder = Folder::claim(path, study, shard, output.restart)?;
            let journal =
                File::options().create(true).read(true).append(true).open(path.join(ROWS_FILE))?;
            let mut csv = csv::Writer::from_writer(folder.draft(CSV_FILE)?);
            csv.write_record(study.columns.iter().map(|column| &column.name))
                .map_err(io::Error::from)?;
            Ok(Files { folder, journal, unwritten: Vec::new(), csv, field: Vec::new() })
        };
        let files =
            output.folder.map(|path| open(path).map_err(|error: Error| error.in_file(path)));
        let digest = Digest::new(study, shard, files.is_some());
        Ok(Self {
            study,
            shard,
            control,
            digest,
            each: output.each,
            files: files.transpose()?,
            done: 0,
            resumed: 0,
        })
    }

    pub fn collection(&self) -> Option<Collection> {
        self.study.collection(self.files.as_ref().map(|files| &files.folder))
    }

    /// Takes up the rows that the folder holds, and gives the number of the first puzzle it lacks.
    pub fn resume(&mut self) -> Result<u64> {
        let Some(files) = &self.files else { return Ok(0) };
        let (journal, design) = (files.journal.try_clone()?, &self.study.design);
        let mut rows = RowReader::new(self.study, BufReader::new(&journal));
        let mut next = design.puzzle_count();
        for number in self.shard.numbers(design) {
            self.control.check()?;
            let Some(runs) = rows.next(number).map_err(|error| self.locate(error))? else {
                next = number;
                break;
            };
            runs.iter().try_for_each(|run| self.take(run))?;
        }
        journal.set_len(rows.length).map_err(|error| self.locate(error))?;
        self.resumed = self.done;
        Ok(next)
    }

    pub fn add(&mut self, run: &[Cell]) -> Result<()> {
        if let Some(files) = &mut self.files {
            write_line(&self.study.columns, run, &mut files.unwritten);
            if files.unwritten.len() > 1 << 18 {
                self.flush()?;
            }
        }
        self.take(run)
    }

    /// Does with a row all but add it to the journal.
    fn take(&mut self, run: &[Cell]) -> Result<()> {
        let design = &self.study.design;
        self.digest.add(run);
        self.each.iter_mut().for_each(|each| each(run));
        self.done += 1;
        let total = design.puzzle_count() * design.rows_each() / self.shard.count();
        self.control.report("runs", self.done, total.max(self.done));
        let Some(Files { csv, field, .. }) = &mut self.files else { return Ok(()) };
        rows::write_csv(run, csv, field).map_err(|error| self.locate(error))
    }

    pub fn flush(&mut self) -> Result<()> {
        let Some(Files { journal, unwritten, .. }) = &mut self.files else { return Ok(()) };
        let written = journal.write_all(unwritten);
        unwritten.clear();
        written.map_err(|error| self.locate(error))
    }

    fn locate(&self, error: impl Into<Error>) -> Error {
        self.files.iter().fold(error.into(), |error, files| error.in_file(&files.folder.path))
    }

    pub fn finish(mut self) -> Result<Findings> {
        self.flush()?;
        let close = |Files { folder, journal, csv, .. }| {
            let csv = csv.into_inner().map_err(|error| error.into_error());
            let closed = journal.sync_all().and(csv).and_then(Draft::finish);
            closed.map_err(|error| Error::from(error).in_file(&folder.path)).map(|()| folder)
        };
        let folder = self.files.map(close).transpose()?;
        let mut findings = self.digest.finish(Vec::new(), folder.as_ref(), self.control)?;
        let resumed = self.resumed;
        findings
            .notes
            .extend((resumed > 0).then(|| format!("{resumed} runs were in the folder already")));
        Ok(findings)
    }
}
