//! A board's folder: the record that the page loads first, and the files that it links to.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use daedal_grid::Control;
use serde::Serialize;

use super::deductions::Figures;
use super::layers::{Layers, MAP};
use super::overview::EXACT_SIDE;
use super::parts::{Parts, create};
use super::plane::TILE_SIDE;
use crate::error::SiteError;
use crate::exhibit::{CreationDetail, Exhibit};
use crate::index::{Entry, HEADLINES};
use crate::script;

const STATS: &str = "stats.json";
/// A file longer than this is not copied into the part `downloads`.
const MOST_COPIED: u64 = 1 << 22;

/// What the page loads when a board is chosen.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "BoardRecord"))]
pub struct Record {
    layers: Layers,
    tile_side: usize,
    /// The longest side that is painted cell by cell.
    exact_side: usize,
    creation: Vec<CreationDetail>,
    /// The command that makes the board again.
    command: Option<String>,
    notes: Vec<String>,
    problems: Vec<String>,
    files: Vec<LinkedFile>,
    /// The text of `stats.json`.
    stats: String,
    /// The parts that are small enough to travel with the record.
    parts: BTreeMap<String, String>,
}

/// A file in the board's folder that the reader can download.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LinkedFile {
    label: &'static str,
    name: String,
    /// Where its copy begins and ends in the part `downloads`. A page opened from a file can save
    /// only bytes that it has loaded. Browsers download a `.gz` file anyway, and `stats.json` is
    /// in the record, so those have no copy.
    copy: Option<[usize; 2]>,
}

/// Lists files of the board's folder, each given by its label and name, and adds their copies.
fn link_files(named: &[(&'static str, &str)], parts: &mut Parts) -> io::Result<Vec<LinkedFile>> {
    let mut copies = Vec::new();
    let mut files = Vec::new();
    for &(label, name) in named {
        let path = parts.folder.join(name);
        let mut copy = None;
        if !name.ends_with(".gz") && name != STATS && fs::metadata(&path)?.len() <= MOST_COPIED {
            let start = copies.len();
            copies.extend(fs::read(path)?);
            copy = Some([start, copies.len()]);
        }
        files.push(LinkedFile { label, name: name.to_owned(), copy });
    }
    parts.add("downloads", &copies)?;
    Ok(files)
}

/// Fills a board's folder, and gives its line in the index.
pub fn write(
    folder: &Path,
    id: &str,
    stamp: &str,
    exhibit: Exhibit,
    control: &Control,
) -> Result<Entry, SiteError> {
    let mut parts = Parts::new(folder);
    let layers = Layers::write(exhibit.subject, &mut parts, control)?;
    let stats = match exhibit.saved_record {
        Some(record) => record,
        None => measures_as_json(&layers)?,
    };
    fs::write(folder.join(STATS), &stats)?;

    let mut named = Vec::new();
    for download in &exhibit.downloads {
        create(&folder.join(&download.name), &download.write)?;
        named.push((download.label, download.name.as_str()));
    }
    named.extend([("Full-size PNG", MAP), ("Stats", STATS)]);
    let files = link_files(&named, &mut parts)?;

    let record = Record {
        tile_side: TILE_SIDE,
        exact_side: EXACT_SIDE,
        creation: exhibit.creation,
        command: exhibit.command,
        notes: [exhibit.notes, layers.notes.clone()].concat(),
        problems: exhibit.problems,
        files,
        stats,
        parts: parts.inline,
        layers,
    };
    let record_script = script::write(&record);
    fs::write(folder.join("record.js"), &record_script)?;

    let layers = record.layers;
    let geometry = layers.geometry.as_ref();
    let maze = layers.maze.as_ref();
    let is_refuted = layers.deductions.as_ref().is_some_and(Figures::prove_no_solution);
    Ok(Entry {
        id: id.to_owned(),
        former_ids: Vec::new(),
        version: script::short_hash(&format!("{stamp}{record_script}")),
        filing: exhibit.filing,
        cells: maze.map_or(layers.width * layers.height, |maze| maze.cells),
        solved: layers.route.is_some(),
        unsolvable: exhibit.is_unsolvable || is_refuted,
        values: HEADLINES.iter().map(|(_, headline)| headline.value(geometry, maze)).collect(),
    })
}

/// What `daedal stats -f json` prints for the puzzle.
fn measures_as_json(layers: &Layers) -> io::Result<String> {
    let json = match &layers.maze {
        Some(maze) => serde_json::to_string_pretty(maze)?,
        None => serde_json::to_string_pretty(&layers.geometry)?,
    };
    Ok(json + "\n")
}
