//! Datasets: a study that goes on making puzzles until it has exactly those that were asked for.
//!
//! Candidates are numbered, and each follows from its number alone. They are made on all cores, or
//! on many machines, but are judged in order. So the records do not depend on how the work was
//! split, and asking for more only adds to them.

mod card;
mod fill;
mod formats;
mod journal;
mod plan;
mod quota;
mod record;
mod routes;
mod sieve;

pub(crate) use self::card::write_card;
pub(crate) use self::fill::{Filled, Task};
pub(crate) use self::journal::{JOURNAL_FILE, JournalReader, JournalWriter};
pub(crate) use self::plan::Dataset;
pub(crate) use self::record::Parts;
