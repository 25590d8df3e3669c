//! Building a site from files, collections and studies.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use daedal::{Control, Error, Result};
use rayon::prelude::*;

use crate::collection::find::Find;
use crate::collection::{demonstration, describe, gather};
use crate::index::{Entry, Index};
use crate::settings::Settings;
use crate::site::{Site, links};

/// What came of a build.
pub struct Built {
    /// The file to open in a browser.
    pub page: PathBuf,
    /// How many boards the site shows.
    pub boards: usize,
    /// How many of those an earlier build had done.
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
/// If another build is at work in the folder, this one waits for it. If no board can be read,
/// there is no page, and the old site stays as it was.
pub fn build(
    paths: &[PathBuf],
    folder: &Path,
    settings: Settings,
    control: &Control,
) -> Result<Built> {
    let in_folder = |error| Error::from(error).in_file(folder);
    let (finds, mut skipped) = match paths {
        [] => (demonstration::finds()?, Vec::new()),
        paths => gather::gather(paths, control)?,
    };
    let site = Site::open(folder, control).map_err(in_folder)?;
    let done = AtomicU64::new(0);
    let build_one = |find: &Find| {
        control.check()?;
        let outcome = build_board(&site, find, settings, &control.muted());
        control.report("boards", done.fetch_add(1, Relaxed) + 1, finds.len() as u64);
        outcome.map_err(|error| error.in_file(folder))
    };
    let outcomes: Vec<Outcome> =
        finds.par_iter().with_max_len(1).map(build_one).collect::<Result<_>>()?;
    control.check()?;

    let kept = outcomes.iter().filter(|outcome| matches!(outcome, Outcome::Kept(_))).count();
    let first_ids = links::first_ids(finds.iter().map(|find| find.first_name.as_str()));
    let mut boards = Vec::new();
    for (outcome, first_id) in outcomes.into_iter().zip(first_ids) {
        match outcome {
            Outcome::Kept(entry) | Outcome::Added(entry) => {
                boards.push(links::Board { entry, first_id });
            }
            Outcome::Skipped(error) => skipped.push(error),
        }
    }
    let built = Built { page: site.front_page(), boards: boards.len(), kept, skipped };
    if !boards.is_empty() {
        let entries = links::with_former_ids(boards, &site.published_entries());
        let complaints = built.skipped.iter().map(Error::to_string).collect();
        site.publish(&Index::new(entries, complaints)).map_err(in_folder)?;
    }
    Ok(built)
}

/// Fails only if the site cannot be written, or the work is stopped.
fn build_board(site: &Site, find: &Find, settings: Settings, control: &Control) -> Result<Outcome> {
    let skip = |error: Error| Ok(Outcome::Skipped(error.in_file(&find.path)));
    let stamp = match find.stamp(settings, control) {
        Ok(stamp) => stamp,
        Err(error) => return skip(error),
    };
    if let Some(entry) = site.kept(&find.id, &stamp) {
        return Ok(Outcome::Kept(entry));
    }
    let opened = match find.open(settings, control) {
        Ok(opened) => opened,
        Err(error) => return skip(error),
    };
    control.check()?;
    let exhibit = describe::exhibit(find, &opened, settings);
    match exhibit.and_then(|exhibit| site.add(&find.id, &stamp, exhibit, control)) {
        Ok(entry) => Ok(Outcome::Added(entry)),
        Err(error) if error.is_of_one_board() => skip(error.into()),
        Err(error) => Err(error.into()),
    }
}
