//! Where a study's rows go: into its summary, to the caller, and to a folder.

mod collection;
mod digest;
mod folder;
mod report;
mod rows;

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::Path;

use daedal_grid::Control;

pub(crate) use self::collection::Collection;
pub(crate) use self::digest::Digest;
pub(crate) use self::folder::{Draft, Folder, Stored};
pub(crate) use self::rows::{RowReader, write_line};
use super::design::{Ends, OUTCOMES, Seeds};
use super::{Cell, Findings, Shard, Study, survey};
use crate::{Error, Recipe, Result};

pub(super) const STUDY_FILE: &str = "study.toml";
const ROWS_FILE: &str = "rows.jsonl";
/// Written last, this says that the study is complete.
const SUMMARY_FILE: &str = "summary.json";
const CSV_FILE: &str = "rows.csv";
const COLLECTION: &str = "puzzles";

fn plot_file(number: usize) -> String {
    format!("plot-{}.svg", number + 1)
}

/// What is wanted of a study besides its findings. The default is nothing.
#[derive(Default)]
pub struct Output<'a> {
    pub folder: Option<&'a Path>,
    /// Replace what the folder holds, rather than carry on with it.
    pub restart: bool,
    /// Is shown every row, in order.
    pub each: Option<Each<'a>>,
}

type Each<'a> = &'a mut dyn FnMut(&[Cell]);

impl Study {
    /// All that it may write in an output folder.
    fn files(&self) -> Vec<String> {
        let mut files = vec![STUDY_FILE, SUMMARY_FILE, "summary.csv", "report.html"];
        files.extend(self.keeps_puzzles.then_some(COLLECTION));
        files.extend(if self.is_dataset() {
            &["candidates.csv"][..]
        } else {
            &[ROWS_FILE, CSV_FILE]
        });
        if self.survey.is_some() {
            files.extend(["sensitivity.csv", "changes.csv", "representatives.csv", "larger.csv"]);
            files.extend(["selection.json", survey::FOLDER]);
        }
        let plots = (0..self.plots.len() + usize::from(self.survey.is_some())).map(plot_file);
        let data = self.dataset.iter().flat_map(|dataset| dataset.files());
        files.into_iter().map(String::from).chain(plots).chain(data).collect()
    }

    pub(crate) fn collection(&self, folder: Option<&Folder>) -> Option<Collection> {
        let folder = folder.filter(|_| self.keeps_puzzles)?;
        Some(Collection::new(folder.path.join(COLLECTION)))
    }
}

/// The name and the recipe of each puzzle that the study in an output folder has made so far,
/// but for those that no recipe makes alone.
pub fn puzzles_in(folder: &Path) -> Result<Vec<(String, Recipe)>> {
    let study = Study::open(folder)?;
    if study.is_dataset() {
        return Ok(Vec::new());
    }
    let (stored, design) = (Stored::open(folder)?, &study.design);
    let (mut rows, mut puzzles) = (RowReader::new(&study, stored.rows()), Vec::new());
    for number in stored.shard.numbers(design) {
        let Some(runs) = rows.next(number)? else { break };
        let (trial, variant) = design.locate(number);
        let recipe = match (variant.recipe.clone().seed(design.seeds.of(trial)), &design.seeds) {
            _ if variant.ends != Ends::UNMOVED
                || runs[0][design.outcome()] != OUTCOMES[0].into() =>
            {
                continue;
            }
            (recipe, Seeds::Own { .. }) => recipe,
            (Recipe::Field(field), _) if !field.solvable => {
                Recipe::Field(field).with("trial", trial)?
            }
            _ => continue,
        };
        puzzles.push((variant.name.clone(), recipe));
    }
    Ok(puzzles)
}

/// Takes a shard's rows in order.
pub(super) struct Recorder<'a, 'b> {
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
