//! What a study file can say. `docs/studies.md` and `docs/datasets.md` explain each key.

use std::path::PathBuf;

use daedal::Seed;
use serde::Deserialize;

use super::deserialize::TableOr;
use super::value::{At, Table, Value};

/// The version of the study file's format.
pub(crate) const VERSION: i64 = 1;

#[derive(Deserialize)]
pub(crate) struct StudyFile {
    /// Checked before the rest is read.
    #[serde(default, rename = "version")]
    _version: i64,
    pub title: Option<String>,
    #[serde(default)]
    pub description: String,
    /// The folder that relative paths start from.
    pub base: Option<PathBuf>,
    pub seed: Option<At<Seed>>,
    pub seeds: Option<At<Vec<At<u64>>>>,
    pub runs: Option<At<u64>>,
    pub stream: Option<At<Stream>>,
    #[serde(default)]
    pub extra_measures: Vec<At<String>>,
    /// Whether an output folder gets the puzzles too.
    #[serde(default)]
    pub puzzles: bool,
    pub puzzle: At<Vec<Table>>,
    #[serde(default)]
    pub variant: Vec<Table>,
    /// Each is a table of settings, or just a name.
    #[serde(default)]
    pub solver: Vec<TableOr<At<Table>, At<String>>>,
    /// Whether the solvers are compared puzzle by puzzle.
    pub compare: Option<At<bool>>,
    #[serde(default)]
    pub summary: SummaryTable,
    pub plot: Option<Vec<PlotTable>>,
    pub survey: Option<At<SurveyTable>>,
    pub dataset: Option<At<DatasetTable>>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stream {
    Own,
    Shared,
}

/// A `[[solver]]` that is not one of daedal's.
#[derive(Deserialize)]
pub(crate) struct OutsideSolverTable {
    pub name: Option<String>,
    /// A program and its arguments.
    pub command: Option<At<Vec<String>>>,
    /// The name of a function that the caller supplies.
    pub function: Option<String>,
    pub time_limit: Option<At<f64>>,
}

#[derive(Default, Deserialize)]
pub(crate) struct SummaryTable {
    /// Columns under new names, or under their own.
    pub by: Option<TableOr<Table<String>, Vec<At<String>>>>,
    pub columns: Option<Table<FigureTable>>,
}

/// One column of the summary. It has exactly one statistic.
#[derive(Deserialize)]
pub(crate) struct FigureTable {
    pub count: Option<ConditionTable>,
    pub share: Option<ConditionTable>,
    pub mean: Option<At<String>>,
    pub median: Option<At<String>>,
    pub min: Option<At<String>>,
    pub max: Option<At<String>>,
    pub total: Option<At<String>>,
    pub sd: Option<At<String>>,
    #[serde(default, rename = "where")]
    pub among: ConditionTable,
}

/// For each of some columns, a range or the values allowed.
pub(crate) type ConditionTable = Table<TableOr<RangeTable, Vec<At<Value>>>>;

#[derive(Deserialize)]
pub(crate) struct RangeTable {
    pub min: Option<f64>,
    pub max: Option<f64>,
}

#[derive(Deserialize)]
pub(crate) struct PlotTable {
    pub title: Option<String>,
    pub x: At<String>,
    pub y: At<Vec<At<String>>>,
    #[serde(default)]
    pub series: Vec<At<String>>,
    pub x_label: Option<String>,
    pub y_label: Option<String>,
    #[serde(default)]
    pub log: bool,
    pub intervals: Option<bool>,
}

#[derive(Deserialize)]
pub(crate) struct SurveyTable {
    #[serde(default)]
    pub sensitivity: Vec<At<String>>,
    pub baseline: Option<At<String>>,
    pub changes: Option<Vec<At<String>>>,
    pub features: Option<Vec<At<String>>>,
    pub anchors: Option<Vec<At<String>>>,
    pub additions: Option<At<u64>>,
    pub sizes: Option<Vec<At<u64>>>,
    pub budget: Option<At<f64>>,
    /// Puzzle files to rank the recipes by.
    pub like: Option<At<Vec<At<String>>>>,
}

#[derive(Deserialize)]
pub(crate) struct DatasetTable {
    pub count: Option<At<u64>>,
    #[serde(default)]
    pub distinct: Distinct,
    #[serde(default, rename = "where")]
    pub filter: ConditionTable,
    pub stratify: Option<At<Stratify>>,
    /// Each split's share or count.
    pub splits: Option<At<Table>>,
    #[serde(default)]
    pub formats: Vec<At<Format>>,
    pub patience: Option<At<u64>>,
    /// The order in which directions are tried, which decides among shortest routes.
    pub ties: Option<At<String>>,
    pub trace: Option<At<Trace>>,
}

/// Columns with their bins, or settings whose values are the bins.
pub(crate) type Stratify = TableOr<Table<Vec<At<Value>>>, Vec<At<String>>>;

/// What may not come twice in a dataset.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Distinct {
    #[serde(alias = "false")]
    None,
    #[default]
    #[serde(alias = "true")]
    Layout,
    Symmetry,
}

/// A layout of a dataset's files.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Format {
    Parquet,
    Npy,
    Hrm,
    Searchformer,
    MazeDataset,
}

/// How the A* whose steps a dataset records chooses among equally good squares.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Trace {
    Deterministic,
    Random,
}
