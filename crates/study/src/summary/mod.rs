//! A study's main table: its rows in groups, and statistics of each group.

mod figure;
mod statistic;
mod tally;

pub(crate) use self::statistic::{Sample, Statistic};
pub(crate) use self::tally::{Key, Summary, Tally};
