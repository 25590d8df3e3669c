//! The folder of a site, of which a later build keeps what has not changed.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use daedal_grid::Control;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::exhibit::HEADLINES;
use crate::{Entry, Exhibit, SiteError, page, parts, record};

/// Raise it when the files of a board change, so that older ones are built again.
const DATA_VERSION: u32 = 1;
const FOLDER: &str = "explorer";
const FRONT_PAGE: &str = "index.html";
/// Marks the folder as ours to write in and to delete from.
const MARK: &str = "built-by-daedal";
/// Written last, so a board's folder without it is unfinished.
const RECEIPT: &str = "entry.json";

pub struct Site {
    root: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Receipt {
    version: u32,
    stamp: String,
    entry: Entry,
}

impl Site {
    /// The site in `root`, old or yet to be written. Nothing that is not a site's is overwritten.
    pub fn at(root: &Path) -> Result<Self, SiteError> {
        let in_the_way = [FRONT_PAGE, FOLDER].into_iter().find(|name| root.join(name).exists());
        if let Some(name) = in_the_way.filter(|_| !Self::owns(&root.join(FOLDER))) {
            return Err(SiteError::Occupied { name });
        }
        Ok(Self { root: root.to_owned() })
    }

    /// Whether `folder` holds the data of a site.
    pub fn owns(folder: &Path) -> bool {
        folder.join(MARK).is_file()
    }

    /// The file to open in a browser.
    pub fn front_page(&self) -> PathBuf {
        self.root.join(FRONT_PAGE)
    }

    /// The board that an earlier build added under this `id`, if it had the same `stamp`.
    pub fn kept(&self, id: &str, stamp: &str) -> Option<Entry> {
        let bytes = fs::read(self.boards().join(id).join(RECEIPT)).ok()?;
        let receipt: Receipt = serde_json::from_slice(&bytes).ok()?;
        (receipt.version == DATA_VERSION && receipt.stamp == stamp).then_some(receipt.entry)
    }

    /// Builds a board's folder. The `stamp` must change whenever the exhibit would.
    pub fn add(
        &self,
        id: &str,
        stamp: &str,
        exhibit: Exhibit,
        control: &Control,
    ) -> Result<Entry, SiteError> {
        let folder = self.boards().join(id);
        if folder.exists() {
            discard(&folder)?;
        }
        fs::create_dir_all(&folder)?;
        if !Self::owns(&self.root.join(FOLDER)) {
            fs::write(self.root.join(FOLDER).join(MARK), "")?;
        }
        let entry = record::write(&folder, id, exhibit, control)?;
        let receipt = Receipt { version: DATA_VERSION, stamp: stamp.to_owned(), entry };
        fs::write(folder.join(RECEIPT), json!(receipt).to_string())?;
        Ok(receipt.entry)
    }

    /// Writes the page and its index, and deletes the boards that are no longer listed.
    pub fn publish(&self, entries: &[Entry], skipped: &[String]) -> io::Result<()> {
        let folder = self.root.join(FOLDER);
        let index = json!({
            "measures": HEADLINES.iter().map(|(key, _)| key).collect::<Vec<_>>(),
            "generators": page::generators(),
            "skipped": skipped,
            "entries": entries,
        });
        // By way of a draft, so that a page that is open never reads half a file.
        let replace = |path: &Path, text: &str| {
            fs::write(folder.join("draft"), text)?;
            fs::rename(folder.join("draft"), path)
        };
        replace(&folder.join("index.js"), &parts::script(&index))?;
        replace(&folder.join("page.js"), page::SCRIPT)?;
        replace(&folder.join("page.css"), page::STYLE)?;
        replace(&self.front_page(), page::HTML)?;

        let listed: HashSet<_> = entries.iter().map(|entry| entry.id.as_ref()).collect();
        for board in fs::read_dir(self.boards())? {
            let board = board?;
            if board.file_type()?.is_dir() && !listed.contains(board.file_name().as_os_str()) {
                discard(&board.path())?;
            }
        }
        Ok(())
    }

    fn boards(&self) -> PathBuf {
        self.root.join(FOLDER).join("boards")
    }
}

/// Deletes a board's folder, the receipt first, lest a part of it be taken for the whole.
fn discard(folder: &Path) -> io::Result<()> {
    fs::remove_file(folder.join(RECEIPT)).ok();
    fs::remove_dir_all(folder)
}
