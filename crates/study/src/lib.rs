//! Studies: recipes × seeds × solvers give rows, of which tables, plots and datasets are views.
//!
//! ```
//! use daedal_study::{Output, Shard, Study};
//!
//! let study = Study::open("harris")?.with([("runs", 10.into())])?;
//! let findings = study.run(Shard::WHOLE, Output::default(), &Default::default())?;
//! assert_eq!(findings.to_json()["summary"][0]["right_hand"], 10);
//! # Ok::<(), daedal::Error>(())
//! ```

#![allow(missing_docs)]

mod cell;
pub mod dataset;
mod design;
mod document;
mod findings;
mod output;
mod overrides;
mod plot;
mod query;
mod run;
pub mod specimen;
mod spelling;
mod summary;
mod survey;
pub mod table;

use std::path::Path;

use daedal_grid::names;
use serde_json::{Value, json};

pub use self::cell::{Cell, Column, Run, Type};
use self::design::Design;
use self::document::Document;
pub use self::findings::{Findings, Table};
pub use self::output::{Output, puzzles_in};
pub use self::overrides::parse_setting;
use self::plot::Plot;
pub use self::run::Shard;
use self::summary::Summary;
use self::survey::Survey;
use crate::dataset::Dataset;
use daedal::{Error, Result, files};

/// The version of the study file's format.
const VERSION: u64 = 1;

const KEYS: &[&str] = &[
    "version",
    "title",
    "description",
    "seed",
    "seeds",
    "runs",
    "stream",
    "extra_measures",
    "puzzles",
    "puzzle",
    "variant",
    "solver",
    "summary",
    "plot",
    "survey",
    "dataset",
];

pub struct BuiltIn {
    pub name: &'static str,
    pub summary: &'static str,
    text: &'static str,
}

macro_rules! built_in {
    ($name:literal, $summary:literal) => {
        BuiltIn {
            name: $name,
            summary: $summary,
            text: include_str!(concat!("built_in/", $name, ".toml")),
        }
    };
}

pub static BUILT_IN: &[BuiltIn] = &[
    built_in!("harris", "does a hand on the wall reach the centre of a maze with loops?"),
    built_in!("search", "depth-first, breadth-first and A* on obstacle fields"),
    built_in!("carvers", "every maze measure for every carver"),
    built_in!("coil-solvers", "the Coil solvers under each of their settings"),
    built_in!("coil-styles", "110 styles of Coil board, and eight that stand for them"),
    built_in!("dataset", "distinct solved mazes as Parquet files and NumPy arrays"),
];

/// A study that has passed every check.
pub struct Study {
    text: String,
    keys: Value,
    title: String,
    description: String,
    /// Whether an output folder gets the puzzles too.
    keeps_puzzles: bool,
    pub(crate) design: Design,
    columns: Vec<Column>,
    summary: Summary,
    plots: Vec<Plot>,
    survey: Option<Survey>,
    pub(crate) dataset: Option<Dataset>,
}

impl Study {
    /// A built-in study by name, or a study file, or the study of an output folder.
    pub fn open(name: impl AsRef<Path>) -> Result<Self> {
        let path = name.as_ref();
        let name = path.to_string_lossy();
        let is_bare = !name.contains(['.', '/', '\\']) && !files::is_standard(path);
        match names::find("study", &name, BUILT_IN, |study| study.name) {
            Ok(study) => return Self::parse(study.text),
            Err(unknown) if is_bare && !path.exists() => return Err(Error::option(unknown)),
            Err(_) => {}
        }
        let path = if path.is_dir() { &path.join(output::STUDY_FILE) } else { path };
        let text = String::from_utf8(files::read(path)?);
        let text = text.map_err(|_| Error::content("a study file is TOML text, in UTF-8"));
        text.and_then(|text| Self::parse(&text)).map_err(|error| error.in_file(path))
    }

    /// Reads the text of a study file.
    pub fn parse(text: &str) -> Result<Self> {
        Self::read(Document::parse(text)?, text.into())
    }

    /// A study of nothing but these settings, placed as [`Study::with`] places them.
    pub fn from_settings<K: AsRef<str>>(
        settings: impl IntoIterator<Item = (K, Value)>,
    ) -> Result<Self> {
        Self::changed(json!({"version": VERSION}), settings)
    }

    /// This study with settings changed. Each key finds its own table: `runs`, `width`, `with`,
    /// `node_limit` and `splits` all serve, as does a path such as `puzzle.time_limit`.
    pub fn with<K: AsRef<str>>(
        self,
        settings: impl IntoIterator<Item = (K, Value)>,
    ) -> Result<Self> {
        let mut settings = settings.into_iter().peekable();
        if settings.peek().is_none() { Ok(self) } else { Self::changed(self.keys, settings) }
    }

    fn changed<K: AsRef<str>>(
        mut keys: Value,
        settings: impl IntoIterator<Item = (K, Value)>,
    ) -> Result<Self> {
        // Whole tables go first, since they decide where the other keys belong.
        let mut settings: Vec<_> = settings.into_iter().collect();
        let is_table =
            |key: &str| ["puzzle", "solver", "solvers", "with", "dataset", "survey"].contains(&key);
        // Each of these clears others, which must not be ones given with it.
        let is_broad = |key: &str| ["size", "seeds", "splits"].contains(&key);
        settings.sort_by_key(|(key, _)| (!is_table(key.as_ref()), !is_broad(key.as_ref())));
        for (key, value) in settings {
            overrides::set(&mut keys, key.as_ref(), value)?;
        }
        let mut study = Self::read(keys.into(), String::new())?;
        study.text = spelling::study_file(&study.keys)?;
        Ok(study)
    }

    fn read(document: Document, text: String) -> Result<Self> {
        let root = document.root();
        if let Some(version) = root.get("version").filter(|version| *version.value != VERSION) {
            return Err(version.must(format!("be {VERSION} for this release of daedal")));
        }
        root.only(KEYS)?;
        let design = Design::read(&root)?;
        let dataset = root.get("dataset").map(|_| Dataset::read(&root, &design)).transpose()?;
        let mut columns = design.columns.clone();
        columns.extend(dataset.iter().map(Dataset::split_column));
        let summary = Summary::read(root.get("summary"), &design, &columns)?;
        Ok(Self {
            text,
            title: root.optional("title")?.unwrap_or_else(|| "A study".into()),
            description: root.optional("description")?.unwrap_or_default(),
            keeps_puzzles: root.optional("puzzles")?.unwrap_or(false),
            plots: Plot::read_all(&root, &summary, &columns)?,
            survey: root.get("survey").map(|place| Survey::read(&place, &design)).transpose()?,
            design,
            columns,
            summary,
            dataset,
            keys: document.value,
        })
    }

    /// The study file, which [`Study::parse`] reads back as this study.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What each value of a [`Run`] is.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    pub fn is_dataset(&self) -> bool {
        self.dataset.is_some()
    }
}
