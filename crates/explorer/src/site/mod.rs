//! The folder of a site, of which a later build keeps what has not changed.

pub mod links;
mod page;
mod receipt;

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;
use std::{io, thread};

use daedal_grid::Control;
use serde::Deserialize;

use crate::error::SiteError;
use crate::exhibit::Exhibit;
use crate::index::{Entry, Index};
use crate::{board, script};

const DATA_FOLDER: &str = "explorer";
const FRONT_PAGE: &str = "index.html";
const INDEX: &str = "index.js";
/// Marks the data folder as ours to write in and to delete from. A build holds a lock on it.
const MARK: &str = "built-by-daedal";
/// How often a build that waits for another tries the lock again.
const LOCK_RETRY: Duration = Duration::from_millis(50);

pub struct Site<'a> {
    root: PathBuf,
    /// The locked mark. A new site has none until its first board is added, so that a build with
    /// nothing to show leaves nothing behind.
    lock: Mutex<Option<File>>,
    control: &'a Control,
}

impl<'a> Site<'a> {
    /// The site in `root`, old or yet to be written. Refuses a folder in which building would
    /// replace someone else's work.
    pub fn open(root: &Path, control: &'a Control) -> Result<Self, SiteError> {
        let site = Self { root: root.to_owned(), lock: Mutex::new(None), control };
        let data = site.data();
        // Another build may have made the folder a moment ago, and be about to mark it.
        let is_empty = fs::read_dir(&data).is_ok_and(|mut inside| inside.next().is_none());
        if Self::owns(&data) {
            site.lock()?;
        } else if data.exists() && !is_empty {
            return Err(SiteError::Occupied { name: DATA_FOLDER });
        }
        site.check_front_page()?;
        Ok(site)
    }

    /// Whether `folder` holds the data of a site.
    pub fn owns(folder: &Path) -> bool {
        folder.join(MARK).is_file()
    }

    /// The file to open in a browser.
    pub fn front_page(&self) -> PathBuf {
        self.root.join(FRONT_PAGE)
    }

    /// The board that an earlier build added under this `id`, if it had the same `stamp` and
    /// still has all its files.
    pub fn kept(&self, id: &str, stamp: &str) -> Option<Entry> {
        // Without the lock, another build could delete the board again.
        let is_locked = self.lock.lock().is_ok_and(|lock| lock.is_some());
        is_locked.then(|| receipt::verify(&self.boards().join(id), stamp))?
    }

    /// Builds a board's folder. The `stamp` must change whenever the exhibit would.
    pub fn add(
        &self,
        id: &str,
        stamp: &str,
        exhibit: Exhibit,
        control: &Control,
    ) -> Result<Entry, SiteError> {
        self.lock()?;
        let folder = self.boards().join(id);
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir_all(&folder)?;
        let entry = board::write(&folder, id, stamp, exhibit, control)?;
        Ok(receipt::write(&folder, stamp, entry)?)
    }

    /// The boards that the site lists now, whichever release built it.
    pub fn published_entries(&self) -> Vec<Entry> {
        #[derive(Deserialize)]
        struct Published {
            entries: Vec<Entry>,
        }
        let text = fs::read_to_string(self.data().join(INDEX)).unwrap_or_default();
        script::read::<Published>(&text).map_or_else(Vec::new, |index| index.entries)
    }

    /// Writes the page and its index, and deletes the boards that are no longer listed.
    pub fn publish(&self, index: &Index) -> Result<(), SiteError> {
        // The build may have taken long enough for the page to be edited meanwhile.
        self.check_front_page()?;
        let index_script = script::write(index);
        let page_script = page::script();
        let style = page::style();
        let version = script::short_hash(&format!("{index_script}{page_script}{style}"));
        self.replace(&self.data().join(INDEX), &index_script)?;
        self.replace(&self.data().join("page.js"), &page_script)?;
        self.replace(&self.data().join("page.css"), &style)?;
        self.replace(&self.front_page(), &page::html(&version))?;
        Ok(self.delete_boards_except(&index.entries)?)
    }

    /// Marks the data folder as ours, and waits until no other build is at work in it. The
    /// system releases the lock when the process ends, even if it is killed.
    fn lock(&self) -> Result<(), SiteError> {
        let mut lock = self.lock.lock().expect("nothing panics while it takes the lock");
        if lock.is_some() {
            return Ok(());
        }
        fs::create_dir_all(self.data())?;
        let mark = File::options()
            .create(true)
            .truncate(false)
            .write(true)
            .open(self.data().join(MARK))?;
        // Any other error comes from a file system that has no locks, which is no reason to stop.
        while let Err(TryLockError::WouldBlock) = mark.try_lock() {
            self.control.check()?;
            self.control.report("waiting for another build in this folder", 0, 1);
            thread::sleep(LOCK_RETRY);
        }
        *lock = Some(mark);
        Ok(())
    }

    /// Fails unless the front page is absent, or is just as a build left it.
    fn check_front_page(&self) -> Result<(), SiteError> {
        let page = self.front_page();
        let Ok(found) = fs::symlink_metadata(&page) else { return Ok(()) };
        if found.is_file() && page::is_untouched(&String::from_utf8_lossy(&fs::read(&page)?)) {
            Ok(())
        } else if Self::owns(&self.data()) {
            Err(SiteError::PageChanged)
        } else {
            Err(SiteError::Occupied { name: FRONT_PAGE })
        }
    }

    /// Writes by way of a draft, so that a page that is open never reads half a file. The draft
    /// has one name, so the next build uses up any that a killed build left.
    fn replace(&self, path: &Path, text: &str) -> io::Result<()> {
        let draft = self.data().join("draft");
        fs::write(&draft, text)?;
        fs::rename(&draft, path)
    }

    fn delete_boards_except(&self, entries: &[Entry]) -> io::Result<()> {
        let listed: HashSet<&str> = entries.iter().map(|entry| entry.id.as_str()).collect();
        for folder in fs::read_dir(self.boards())? {
            let folder = folder?;
            let name = folder.file_name().to_string_lossy().into_owned();
            let is_id = name.len() == 12 && name.bytes().all(|byte| byte.is_ascii_hexdigit());
            if is_id && folder.file_type()?.is_dir() && !listed.contains(name.as_str()) {
                fs::remove_dir_all(folder.path())?;
            }
        }
        Ok(())
    }

    fn data(&self) -> PathBuf {
        self.root.join(DATA_FOLDER)
    }

    fn boards(&self) -> PathBuf {
        self.data().join("boards")
    }
}
