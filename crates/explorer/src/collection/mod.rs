//! Building the offline explorer from files, collections and studies.

#![allow(missing_docs)]

mod demonstration;
mod describe;
mod find;
mod gather;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::{Entry, Site, SiteError};
use rayon::prelude::*;

use self::find::Find;
use daedal::{Control, Error, Result};

/// How much is worked out about each board.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// Deductions are shown for Coil boards of up to this many cells.
    pub analyze_up_to: u64,
    /// How long to spend on each Coil board that has no saved solution, if any time at all.
    pub solve: Option<Duration>,
}

/// What came of a build.
pub struct Built {
    pub page: PathBuf,
    pub boards: usize,
    /// Those of the boards that an earlier build had done.
    pub kept: usize,
    /// What could not be read, and was left out.
    pub skipped: Vec<Error>,
}

enum Outcome {
    Kept(Entry),
    Added(Entry),
    Skipped(Error),
}

/// Builds a site in `folder` from all the puzzles under `paths`; with no path, from a
/// demonstration collection. A site that is there keeps the boards that have not changed.
///
/// If no board can be read, there is no page, and the old site stays as it was.
pub fn build(
    paths: &[PathBuf],
    folder: &Path,
    settings: Settings,
    control: &Control,
) -> Result<Built> {
    let (finds, mut skipped) = match paths {
        [] => (demonstration::finds()?, Vec::new()),
        paths => gather::gather(paths, control)?,
    };
    let site = Site::at(folder).map_err(|error| Error::from(error).in_file(folder))?;
    let done = AtomicU64::new(0);
    let exhibit = |(find, id): (&Find, String)| {
        control.check()?;
        let outcome = exhibit(&site, find, &id, settings, &control.muted());
        control.report("boards", done.fetch_add(1, Relaxed) + 1, finds.len() as u64);
        outcome.map_err(|error| error.in_file(folder))
    };
    let outcomes = finds.par_iter().zip(ids(&finds)).with_max_len(1).map(exhibit);
    let outcomes: Vec<Outcome> = outcomes.collect::<Result<_>>()?;
    control.check()?;

    let kept = outcomes.iter().filter(|outcome| matches!(outcome, Outcome::Kept(_))).count();
    let mut entries = Vec::new();
    for outcome in outcomes {
        match outcome {
            Outcome::Kept(entry) | Outcome::Added(entry) => entries.push(entry),
            Outcome::Skipped(error) => skipped.push(error),
        }
    }
    if !entries.is_empty() {
        let complaints: Vec<String> = skipped.iter().map(Error::to_string).collect();
        site.publish(&entries, &complaints).map_err(|error| Error::from(error).in_file(folder))?;
    }
    Ok(Built { page: site.front_page(), boards: entries.len(), kept, skipped })
}

/// Fails only if the site cannot be written, or the work is stopped.
fn exhibit(
    site: &Site,
    find: &Find,
    id: &str,
    settings: Settings,
    control: &Control,
) -> Result<Outcome> {
    let stamp = match find.stamp(settings, control) {
        Ok(stamp) => stamp,
        Err(error) => return Ok(Outcome::Skipped(error)),
    };
    if let Some(entry) = site.kept(id, &stamp) {
        return Ok(Outcome::Kept(entry));
    }
    let opened = match find.open(settings, control) {
        Ok(opened) => opened,
        Err(error) => return Ok(Outcome::Skipped(error.in_file(&find.name))),
    };
    control.check()?;
    match site.add(id, &stamp, describe::exhibit(find, &opened, settings), control) {
        Ok(entry) => Ok(Outcome::Added(entry)),
        Err(error @ (SiteError::TooManyCells { .. } | SiteError::Draw(_))) => {
            Ok(Outcome::Skipped(Error::from(error).in_file(&find.name)))
        }
        Err(error) => Err(error.into()),
    }
}

/// An id for each find, which stays the same from one build to the next so that links keep working.
fn ids(finds: &[Find]) -> Vec<String> {
    let mut taken = HashSet::new();
    let id = |find: &Find| {
        let mut candidates = (0..).map(|repeat| find.id(repeat));
        candidates.find(|id| taken.insert(id.clone())).expect("the candidates never run out")
    };
    finds.iter().map(id).collect()
}

impl From<SiteError> for Error {
    fn from(error: SiteError) -> Self {
        match error {
            SiteError::Io(error) => error.into(),
            SiteError::Stopped(limit) => limit.into(),
            SiteError::Occupied { .. } => Self::option(error),
            SiteError::TooManyCells { .. } | SiteError::Draw(_) => Self::content(error),
        }
    }
}
