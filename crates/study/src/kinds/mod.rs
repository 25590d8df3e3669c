//! What a study needs to know about each kind of puzzle, beyond what [`daedal::Puzzle`] offers for all.
//!
//! To add a kind, implement [`Support`] for it in a new file and add a line to [`of`]. No other
//! part of this crate names a kind.

mod coil;
mod fingerprint;
mod route;
mod support;

use daedal::{Error, Kind, Measures, Result};

pub(crate) use self::support::{
    ArrayLayout, ArrayShape, Arrays, END_MARK, EffortRecorder, Encoding, Measurer, Movement,
    Request, Streams, Support, Work, unit_name,
};
use crate::table;

pub(crate) fn of(kind: Kind) -> Result<&'static dyn Support> {
    match kind {
        Kind::Maze | Kind::Field => Ok(&route::RouteSupport),
        Kind::Coil => Ok(&coil::CoilSupport),
        other => Err(Error::option(format!("a study cannot hold a {other} puzzle"))),
    }
}

/// The measures of a puzzle of this kind, as `daedal stats` prints them for people.
pub fn stats_text(kind: Kind, measures: &Measures) -> String {
    of(kind).ok().and_then(|support| support.stats_text(measures)).unwrap_or_else(|| {
        let mut values = table::flatten(&serde_json::json!(measures));
        values.retain(|key, _| !key.contains("histogram"));
        table::list(&values)
    })
}
