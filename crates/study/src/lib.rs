//! Experiments on puzzles, and datasets of them.
//!
//! A [`Study`] runs recipes or files × seeds × solvers. Each [`Run`] gives a row, and the rows give
//! [`Findings`]: tables, plots and a report. A dataset is a study that goes on until it has exactly
//! the puzzles that were asked for.
//!
//! ```
//! use daedal_study::{Cell, Output, Setting, Shard, Study};
//!
//! let study = Study::open("harris")?.with([Setting::new("runs", 10)?])?;
//! let findings = study.run(Shard::WHOLE, Output::default(), &Default::default())?;
//! assert_eq!(findings.summary().get(0, "right_hand"), Some(&Cell::Int(10)));
//! # Ok::<(), daedal::Error>(())
//! ```

#![warn(missing_docs)]
// Some of what is gathered for plots and Parquet files has no other reader.
#![cfg_attr(not(all(feature = "parquet", feature = "plots")), allow(dead_code))]

// Each module uses only those above it.

// Values, and the study file.
mod cell;
mod file;
pub mod table;

// Rows, and views of them.
mod row;

mod findings;

mod chart;

// What is particular to a kind of puzzle.
mod kinds;

// Files and processes.
mod pipeline;
mod process_group;
mod program;
mod shard;
pub mod specimen;

mod collection;

mod folder;

mod inputs;

// Tools for machine learning that need no study.
pub mod environment;
pub mod score;

// What a study runs.
mod design;

// What it makes of the rows.
mod query;

mod summary;

mod comparison;
mod dataset;
mod plot;
mod survey;

// The whole.
mod built_in;

mod study;

mod report;

mod run;

pub use self::built_in::{BUILT_IN, BuiltIn};
pub use self::cell::Cell;
pub use self::file::Setting;
pub use self::findings::{Findings, Table};
pub use self::inputs::puzzle_files;
pub use self::kinds::stats_text;
pub use self::row::Run;
pub use self::run::{Collected, Output, Remade, RemadeFrom, remake_puzzles};
pub use self::shard::Shard;
pub use self::study::Study;

/// The refusal of work that needs a Cargo feature which is off.
#[cfg(not(all(feature = "parquet", feature = "plots")))]
fn missing_feature(feature: &str) -> daedal::Error {
    daedal::Error::option(format!("this needs daedal-study's Cargo feature \"{feature}\""))
}
