//! One puzzle of a dataset, from candidate to record.

use serde::{Deserialize, Serialize};

use crate::kinds::Arrays;
use crate::row::Row;

/// All that the files of a dataset say about one puzzle.
#[derive(Serialize, Deserialize)]
pub(crate) struct Record {
    /// The number of its candidate.
    pub number: u64,
    /// The index of its split.
    pub split: usize,
    pub row: Row,
    /// The puzzle, its solution, and the steps of a search for it, as text.
    pub puzzle: Option<String>,
    pub moves: Option<String>,
    pub trace: Option<String>,
    pub arrays: Option<Arrays>,
}

impl Record {
    /// The arrays, for a format that asked for them.
    pub fn arrays(&self) -> &Arrays {
        self.arrays.as_ref().expect("a format that writes arrays asks for them")
    }
}

/// Which forms of each record are wanted.
#[derive(Clone, Copy, Default)]
pub(crate) struct Parts {
    pub texts: bool,
    pub arrays: bool,
}

/// What is known of a candidate before it is compared with the others.
#[derive(Serialize, Deserialize)]
pub(super) enum Candidate {
    /// Its seed gave no puzzle.
    Unmade,
    /// It fails `where`, or lies in no stratum.
    Filtered,
    /// A journal leaves out the record of one that is unlikely to be kept.
    Eligible(Traits, Option<Box<Record>>),
}

/// What decides whether an eligible candidate is kept.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Traits {
    /// What may not come twice.
    pub identity: u64,
    pub split: usize,
    pub stratum: usize,
}
