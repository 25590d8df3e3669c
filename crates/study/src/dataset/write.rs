//! Where a dataset's records go: to files for each split, or into memory.

use std::io::{self, Write};

use daedal_grid::Control;

use super::encode::{Arrays, Texts};
use super::{Dataset, Formats, Record, npy, parquet};
use crate::output::{Digest, Draft, Folder};
use crate::{Cell, Column, Findings, Output, Shard, Study, Type};
use daedal::{Error, Result};

const ARRAYS: [&str; 3] = ["puzzles", "solutions", "measures"];

/// A whole dataset in memory, with the records of all its splits in the order they were made.
pub struct Collected {
    pub findings: Findings,
    /// Records, rows and columns.
    pub shape: [usize; 3],
    pub puzzles: Vec<u8>,
    pub solutions: Vec<u8>,
}

impl Study {
    /// Makes a dataset's arrays in memory, and shows `each` row as it comes.
    pub fn collect(&self, each: &mut dyn FnMut(&[Cell]), control: &Control) -> Result<Collected> {
        let dataset =
            self.dataset.as_ref().ok_or_else(|| Error::option("this study has no `dataset`"))?;
        let shape = [dataset.splits.total() as usize, dataset.shape.rows, dataset.shape.columns];
        let (mut puzzles, mut solutions) = (Vec::new(), Vec::new());
        for array in [&mut puzzles, &mut solutions] {
            let refusal =
                |_| Error::option("this dataset is too large for memory; write it to a folder");
            array
                .try_reserve_exact(shape[0].saturating_mul(dataset.shape.area()))
                .map_err(refusal)?;
        }
        let mut digest = Digest::new(self, Shard::WHOLE, false);
        let wanted = (Formats { parquet: false, npy: true }, false);
        let candidates = dataset.fill(&self.design, wanted, control, |record| {
            digest.add(&record.run);
            each(&record.run);
            if let Some(Arrays { puzzle, solution }) = &record.arrays {
                puzzles.extend_from_slice(puzzle);
                solutions.extend_from_slice(solution);
            }
            Ok(())
        })?;
        Ok(Collected {
            findings: digest.finish(vec![candidates], None, control)?,
            shape,
            puzzles,
            solutions,
        })
    }
}

impl Dataset {
    pub(crate) fn files(&self) -> Vec<String> {
        let of_split = |split: &String| {
            let arrays = ARRAYS
                .map(|array| array_file(split, array))
                .into_iter()
                .filter(|_| self.formats.npy);
            self.formats.parquet.then(|| table_file(split)).into_iter().chain(arrays)
        };
        self.splits.names.iter().flat_map(of_split).collect()
    }

    pub(crate) fn write(
        &self,
        study: &Study,
        mut output: Output,
        control: &Control,
    ) -> Result<Findings> {
        let claim = |path| Folder::claim(path, study, Shard::WHOLE, output.restart);
        let folder = output.folder.map(claim).transpose()?;
        let locate =
            |error: io::Error| output.folder.iter().fold(Error::from(error), Error::in_file);
        let mut splits = Vec::new();
        if let Some(folder) = &folder {
            for split in 0..self.splits.names.len() {
                splits.push(
                    Files::new(self, study, split, folder)
                        .map_err(|error| error.in_file(&folder.path))?,
                );
            }
        }
        let collection = study.collection(folder.as_ref());
        let formats =
            if folder.is_some() { self.formats } else { Formats { parquet: false, npy: false } };
        let mut digest = Digest::new(study, Shard::WHOLE, folder.is_some());
        let candidates =
            self.fill(&study.design, (formats, collection.is_some()), control, |record| {
                digest.add(&record.run);
                output.each.iter_mut().for_each(|each| each(&record.run));
                if let Some((collection, done)) = collection.as_ref().zip(record.done.take()) {
                    collection.add(&study.design, *done, control)?;
                }
                splits
                    .get_mut(record.split)
                    .map_or(Ok(()), |files| files.add(record).map_err(locate))
            })?;
        splits.into_iter().try_for_each(Files::finish).map_err(locate)?;
        digest.finish(vec![candidates], folder.as_ref(), control)
    }
}

fn table_file(split: &str) -> String {
    format!("{split}.parquet")
}

fn array_file(split: &str, array: &str) -> String {
    format!("{split}-{array}.npy")
}

/// The files of one split.
struct Files {
    table: Option<parquet::Writer>,
    /// In the order of [`ARRAYS`], or none.
    arrays: Vec<Draft>,
    fields: npy::Fields,
    measures: Vec<u8>,
}

impl Files {
    fn new(dataset: &Dataset, study: &Study, split: usize, folder: &Folder) -> Result<Self> {
        let (name, count) = (&dataset.splits.names[split], dataset.splits.counts[split]);
        let fields = npy::Fields::new(study.columns());
        let mut files = Self { table: None, arrays: Vec::new(), fields, measures: Vec::new() };
        if dataset.formats.parquet {
            let texts = ["puzzle", "moves"].map(|name| Column::new(name, Type::Text));
            let (draft, columns) =
                (folder.draft(&table_file(name))?, [study.columns(), &texts].concat());
            files.table = Some(parquet::Writer::new(draft, &columns, study.text())?);
        }
        if dataset.formats.npy {
            let bytes = npy::header(
                "'|u1'",
                &[count, dataset.shape.rows as u64, dataset.shape.columns as u64],
            );
            for (array, header) in
                ARRAYS.iter().zip([&bytes, &bytes, &npy::header(&files.fields.kind, &[count])])
            {
                let mut draft = folder.draft(&array_file(name, array))?;
                draft.write_all(header)?;
                files.arrays.push(draft);
            }
        }
        Ok(files)
    }

    fn add(&mut self, Record { run, texts, arrays, .. }: &mut Record) -> io::Result<()> {
        if let Some(Arrays { puzzle, solution }) = &*arrays {
            self.measures.clear();
            self.fields.encode(run, &mut self.measures);
            for (file, bytes) in self.arrays.iter_mut().zip([puzzle, solution, &self.measures]) {
                file.write_all(bytes)?;
            }
        }
        let Some((table, Texts { puzzle, moves })) = self.table.as_mut().zip(texts.take()) else {
            return Ok(());
        };
        run.extend([puzzle.into(), moves.into()]);
        table.add(run)
    }

    fn finish(self) -> io::Result<()> {
        self.table.map(parquet::Writer::finish).transpose()?;
        self.arrays.into_iter().try_for_each(Draft::finish)
    }
}
