//! The receipt in a board's folder, which tells a later build whether it can keep the board.
//!
//! It is written last, so a folder without one is unfinished.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::index::Entry;

const FILE: &str = "entry.json";
/// Raise it when the files of a board change, so that older ones are built again.
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Receipt {
    version: u32,
    /// A digest of all that the board was built from.
    stamp: String,
    entry: Entry,
    /// The length in bytes of every other file in the folder.
    files: BTreeMap<String, u64>,
}

/// Records that the board in `folder` is complete, and gives its entry back.
pub fn write(folder: &Path, stamp: &str, entry: Entry) -> io::Result<Entry> {
    let mut files = BTreeMap::new();
    for file in fs::read_dir(folder)? {
        let file = file?;
        files.insert(file.file_name().to_string_lossy().into_owned(), file.metadata()?.len());
    }
    let receipt = Receipt { version: VERSION, stamp: stamp.to_owned(), entry, files };
    fs::write(folder.join(FILE), serde_json::to_vec(&receipt)?)?;
    Ok(receipt.entry)
}

/// The entry of the board in `folder`, if it has this `stamp` and no file is missing or cut short.
pub fn verify(folder: &Path, stamp: &str) -> Option<Entry> {
    let receipt: Receipt = serde_json::from_slice(&fs::read(folder.join(FILE)).ok()?).ok()?;
    let is_whole = |(name, &length): (&String, &u64)| {
        fs::metadata(folder.join(name)).is_ok_and(|file| file.len() == length)
    };
    let is_current = receipt.version == VERSION && receipt.stamp == stamp;
    (is_current && receipt.files.iter().all(is_whole)).then_some(receipt.entry)
}
