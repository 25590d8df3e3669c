//! Studies and datasets.

use std::path::PathBuf;

use daedal_study::{Cell, Findings, Output, Run, Setting, Shard};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyByteArray;
use serde_json::{Map, Value};

use crate::calls::{call, call_long, raise, settings, to_json};

#[pyclass(module = "daedal._daedal")]
pub struct Study(daedal_study::Study);

/// A dataset in memory. Each array is its values in this machine's byte order.
#[pyclass(frozen, get_all, module = "daedal._daedal")]
pub struct Collected {
    results: String,
    shape: [usize; 3],
    puzzles: Py<PyByteArray>,
    solutions: Py<PyByteArray>,
    costs: Py<PyByteArray>,
    ends: Py<PyByteArray>,
    is_on_squares: bool,
    next: u64,
}

#[pymethods]
impl Study {
    /// A built-in study, a study file or no study at all, with settings changed.
    #[staticmethod]
    fn open(py: Python, name: Option<PathBuf>, changes: &str) -> PyResult<Self> {
        let changes: Map<String, Value> = settings(changes)?;
        let open = || {
            let changes = changes.iter().map(|(key, value)| Setting::new(key, value));
            let changes = changes.collect::<daedal::Result<Vec<_>>>()?;
            match name {
                Some(name) => daedal_study::Study::open(name)?.with(changes),
                None => daedal_study::Study::from_settings(changes),
            }
        };
        call(py, open).map(Self)
    }

    #[staticmethod]
    fn parse(py: Python, text: &str) -> PyResult<Self> {
        call(py, || daedal_study::Study::parse(text)).map(Self)
    }

    /// The study file, for a worker that may be in another folder.
    fn text(&self) -> PyResult<String> {
        Ok(self.0.portable_text().map_err(raise)?.into_owned())
    }

    fn allow_commands(&mut self) {
        self.0.allow_commands();
    }

    fn supply_function(&mut self, name: &str, command: Vec<String>) {
        self.0.supply_function(name, command);
    }

    /// Runs a shard, or merges the results of all the `shards`.
    fn run(
        &self,
        py: Python,
        shard: &str,
        shards: Option<Vec<PyBackedBytes>>,
        folder: Option<PathBuf>,
        restart: bool,
        keeps_rows: bool,
    ) -> PyResult<String> {
        let shard: Shard = shard.parse().map_err(raise)?;
        call_long(py, None, |control| {
            let mut rows = Vec::new();
            let mut keep = |run: Run| rows.extend(keeps_rows.then(|| cells_of(run)));
            let output = Output { folder: folder.as_deref(), restart, each: Some(&mut keep) };
            let findings = match &shards {
                Some(shards) => self.0.merge_bytes(&slices(shards), output, control)?,
                None => self.0.run(shard, output, control)?,
            };
            Ok(self.results(&findings, &rows))
        })
    }

    /// The results of one shard, for [`Self::run`] or [`Self::collect`] to merge.
    fn run_to_bytes(&self, py: Python, part: u64, of: u64) -> PyResult<Vec<u8>> {
        call_long(py, None, |control| self.0.run_to_bytes(Shard::new(part, of)?, control))
    }

    /// A dataset in memory, from the candidates of `shard` that start at `first`, or from the
    /// results of all the `shards`.
    fn collect(
        &self,
        py: Python,
        first: u64,
        shard: &str,
        shards: Option<Vec<PyBackedBytes>>,
    ) -> PyResult<Collected> {
        let shard: Shard = shard.parse().map_err(raise)?;
        let (results, all) = call_long(py, None, |control| {
            let mut rows = Vec::new();
            let keep = &mut |run: Run| rows.push(cells_of(run));
            let all = match &shards {
                Some(shards) => self.0.collect_merged(&slices(shards), keep, control)?,
                None => self.0.collect_from(first, shard, keep, control)?,
            };
            Ok((self.results(&all.findings, &rows), all))
        })?;
        let array = |bytes: &[u8]| PyByteArray::new(py, bytes).unbind();
        let costs: Vec<u8> = all.costs.iter().flat_map(|cost| cost.to_ne_bytes()).collect();
        let coordinates = all.ends.iter().flatten().flat_map(|at| [at.x as i64, at.y as i64]);
        let ends: Vec<u8> = coordinates.flat_map(i64::to_ne_bytes).collect();
        Ok(Collected {
            results,
            shape: all.shape,
            puzzles: array(&all.puzzles),
            solutions: array(&all.solutions),
            costs: array(&costs),
            ends: array(&ends),
            is_on_squares: all.is_on_squares,
            next: all.next,
        })
    }
}

impl Study {
    fn results(&self, findings: &Findings, rows: &[Vec<Cell>]) -> String {
        to_json(&(Vec::from_iter(self.0.columns()), rows, findings, findings.notes()))
    }
}

fn cells_of(run: Run) -> Vec<Cell> {
    run.iter().map(|(_, cell)| cell.clone()).collect()
}

fn slices(shards: &[PyBackedBytes]) -> Vec<&[u8]> {
    shards.iter().map(|bytes| &**bytes).collect()
}
