//! Studies and datasets.

use std::path::PathBuf;

use daedal_study::table::Row;
use daedal_study::{Cell, Findings, Output, Shard};
use pyo3::prelude::*;

use crate::calls::{call_long, raise, settings, to_json};

#[pyclass(frozen, module = "daedal._daedal")]
pub struct Study(daedal_study::Study);

#[pymethods]
impl Study {
    /// A built-in study, a study file or no study at all, with settings changed.
    #[staticmethod]
    fn open(name: Option<PathBuf>, changes: &str) -> PyResult<Self> {
        let changes: Row = settings(changes)?;
        let study = match name {
            Some(name) => daedal_study::Study::open(name).and_then(|study| study.with(changes)),
            None => daedal_study::Study::from_settings(changes),
        };
        study.map(Self).map_err(raise)
    }

    #[staticmethod]
    fn parse(text: &str) -> PyResult<Self> {
        daedal_study::Study::parse(text).map(Self).map_err(raise)
    }

    fn text(&self) -> &str {
        self.0.text()
    }

    fn is_dataset(&self) -> bool {
        self.0.is_dataset()
    }

    /// Runs a shard, or merges the `lines` of all the shards.
    fn run(
        &self,
        py: Python,
        shard: &str,
        lines: Option<Vec<Vec<u8>>>,
        folder: Option<PathBuf>,
        restart: bool,
        keeps_rows: bool,
    ) -> PyResult<String> {
        let shard: Shard = shard.parse().map_err(raise)?;
        call_long(py, None, |control| {
            let mut rows = Vec::new();
            let mut keep = |run: &[Cell]| rows.extend(keeps_rows.then(|| run.to_vec()));
            let output = Output { folder: folder.as_deref(), restart, each: Some(&mut keep) };
            let findings = match &lines {
                Some(lines) => {
                    let shards: Vec<_> = lines.iter().map(Vec::as_slice).collect();
                    self.0.merge_lines(&shards, output, control)?
                }
                None => self.0.run(shard, output, control)?,
            };
            Ok(self.results(&findings, &rows))
        })
    }

    /// The rows of one shard, for [`Self::run`] to merge.
    fn run_to_lines(&self, py: Python, part: u64, of: u64) -> PyResult<Vec<u8>> {
        call_long(py, None, |control| self.0.run_to_lines(Shard::new(part, of)?, control))
    }

    /// A dataset in memory: its results, the shape of its arrays, its puzzles and its solutions.
    #[allow(clippy::type_complexity)]
    fn collect(&self, py: Python) -> PyResult<(String, Vec<usize>, Vec<u8>, Vec<u8>)> {
        call_long(py, None, |control| {
            let mut rows = Vec::new();
            let all = self.0.collect(&mut |run: &[Cell]| rows.push(run.to_vec()), control)?;
            Ok((self.results(&all.findings, &rows), all.shape.to_vec(), all.puzzles, all.solutions))
        })
    }
}

impl Study {
    fn results(&self, findings: &Findings, rows: &[Vec<Cell>]) -> String {
        let columns: Vec<_> = self.0.columns().iter().map(|column| &column.name).collect();
        to_json(&(columns, rows, findings.to_json(), &findings.notes))
    }
}
