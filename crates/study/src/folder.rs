//! A study's output folder: whose it is, and what in it may be replaced.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::{Component, Path, PathBuf};

use daedal::{Error, Result, files};
use serde::{Deserialize, Serialize};

use crate::collection::{Collection, PUZZLES, REPRESENTATIVES};
use crate::file::Value;
use crate::shard::Shard;

pub(crate) const STUDY_FILE: &str = "study.toml";
/// Written last, this says that the study is complete.
pub(crate) const SUMMARY_FILE: &str = "summary.json";
/// A dataset's card. It is left out if the user has a file of this name there.
pub(crate) const CARD_FILE: &str = "README.md";
const MANIFEST_FILE: &str = "run.json";
/// The version of the folder's format.
const VERSION: u64 = 1;

pub(crate) fn is_study_folder(path: &Path) -> bool {
    [MANIFEST_FILE, STUDY_FILE].iter().all(|name| path.join(name).is_file())
}

/// What was run in a folder.
#[derive(Serialize, Deserialize)]
pub(crate) struct Manifest {
    daedal_study: u64,
    /// The release that ran it. Another's solvers may do their work differently.
    daedal: String,
    #[serde(with = "shard_as_text")]
    pub shard: Shard,
    pub runs: u64,
    /// The keys of the study file that decide its rows. Their order counts, inside tables too,
    /// since it decides the order of recipes and columns.
    design: Vec<(String, Value)>,
    /// A hash of the names and contents of the puzzle files that the study reads, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    inputs: Option<String>,
    /// What the study wrote there, or will.
    files: Vec<String>,
}

mod shard_as_text {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::shard::Shard;

    pub fn serialize<S: Serializer>(shard: &Shard, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(shard)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Shard, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

impl Manifest {
    pub fn new(
        shard: Shard,
        runs: u64,
        design: Vec<(String, Value)>,
        inputs: Option<String>,
        files: Vec<String>,
    ) -> Self {
        let daedal = env!("CARGO_PKG_VERSION").into();
        Self { daedal_study: VERSION, daedal, shard, runs, design, inputs, files }
    }

    pub fn read(folder: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Version {
            daedal_study: serde_json::Value,
        }
        let path = folder.join(MANIFEST_FILE);
        let bytes = files::read(&path)?;
        let unread = |error| {
            let cause = daedal_grid::json::explain(&error);
            Error::content(format!("this is no record of a study: {cause}")).in_file(&path)
        };
        let Version { daedal_study: version } = serde_json::from_slice(&bytes).map_err(unread)?;
        if version != VERSION {
            return Err(Error::version("study", &version, VERSION).in_file(&path));
        }
        serde_json::from_slice(&bytes).map_err(unread)
    }

    /// In what way the rows of this run would not belong with those of `other`.
    pub fn difference(&self, other: &Self) -> Option<String> {
        let design = |manifest: &Self| serde_json::to_string(&manifest.design).ok();
        if design(self) != design(other) {
            Some("a study with other settings".into())
        } else if !self.has_inputs_of(other) {
            Some("a study of puzzle files that have since changed".into())
        } else {
            (self.daedal != other.daedal).then(|| format!("rows made by daedal {}", self.daedal))
        }
    }

    /// Whether the two read the same puzzle files.
    pub fn has_inputs_of(&self, other: &Self) -> bool {
        self.inputs == other.inputs
    }

    /// Why `new` cannot carry on from this run.
    fn conflict_with(&self, new: &Self) -> Option<String> {
        let shard =
            (self.shard != new.shard).then(|| format!("shard {} of this study", self.shard));
        let longer = (self.runs > new.runs).then(|| format!("this study with {} runs", self.runs));
        self.difference(new).or(shard).or(longer)
    }
}

/// An output folder that this process has to itself.
pub(crate) struct Folder {
    pub path: PathBuf,
    /// The files that the study may write.
    files: Vec<String>,
    /// Locked for as long as it is open.
    _lock: File,
}

impl Folder {
    /// Takes a folder for the study whose file is `text`. What an earlier run of the same study
    /// left is kept, unless `restart`.
    pub fn claim(path: &Path, text: &str, manifest: Manifest, restart: bool) -> Result<Self> {
        Self::prepare(path, text, manifest, restart).map_err(|error| error.in_file(path))
    }

    fn prepare(path: &Path, text: &str, mut new: Manifest, restart: bool) -> Result<Self> {
        if files::is_standard(path) || path.is_file() {
            return Err(Error::option("a study's output is a folder, not a file"));
        }
        fs::create_dir_all(path)?;
        let lock = open_or_create(&path.join(".lock"))?;
        // A file system without locks is no reason to refuse.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(Error::option("another study is running in this folder"));
        }
        let old = path.join(MANIFEST_FILE).exists().then(|| Manifest::read(path)).transpose()?;
        let old_files = old.as_ref().map_or(&[][..], |old| &old.files);
        let is_foreign = |name: &String| !old_files.contains(name) && is_taken(path, name, text);
        new.files.retain(|name| name != CARD_FILE || !is_foreign(name));
        if let Some(name) = new.files.iter().find(|name| is_foreign(name)) {
            let cause = format!("the study would replace `{name}`; choose another folder");
            return Err(Error::option(cause));
        }
        if let Some(conflict) = old.as_ref().and_then(|old| old.conflict_with(&new))
            && !restart
        {
            let advice = "choose another folder, or replace it with --restart";
            return Err(Error::option(format!("this folder holds {conflict}; {advice}")));
        }

        // What will be written again stays until then, so that a failed run loses nothing.
        let is_kept = |name: &String| match name.as_str() {
            STUDY_FILE => true,
            SUMMARY_FILE => false,
            _ => !restart && (name == REPRESENTATIVES || new.files.contains(name)),
        };
        for name in old_files.iter().filter(|name| is_inside(name)) {
            remove_file(&path.join(draft_name(name)))?;
            if !is_kept(name) {
                remove(path, name)?;
            }
        }
        for inner in ["", PUZZLES, REPRESENTATIVES].map(|name| path.join(name)) {
            if inner.is_dir() {
                files::clear_drafts(&inner)?;
            }
        }
        let folder = Self { path: path.into(), files: new.files.clone(), _lock: lock };
        folder.write_json(MANIFEST_FILE, &new)?;
        folder.write(STUDY_FILE, |out| out.write_all(text.as_bytes()))?;
        Ok(folder)
    }

    pub fn may_write(&self, name: &str) -> bool {
        self.files.iter().any(|file| file == name)
    }

    pub fn collection(&self, name: &str) -> Collection {
        Collection(self.path.join(name))
    }

    pub fn write(
        &self,
        name: &str,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        files::write(&self.path.join(name), |out| Ok(fill(out)?))
    }

    pub fn write_json(&self, name: &str, value: &impl Serialize) -> Result<()> {
        self.write(name, |out| {
            serde_json::to_writer_pretty(&mut *out, value)?;
            writeln!(out)
        })
    }

    /// Begins a file that is written bit by bit, and has its name only once it is whole.
    pub fn draft(&self, name: &str) -> io::Result<Draft> {
        let path = self.path.join(draft_name(name));
        if let Some(parent) = path.parent() {
            fs::create_dir_all(parent)?;
        }
        let out = BufWriter::with_capacity(1 << 18, File::create(&path)?);
        Ok(Draft { out, path, target: self.path.join(name) })
    }

    /// Opens a file that is added to as work goes on, and read back after a stop. It is read
    /// first; [`carry_on_after`] then makes it ready for writing.
    pub fn journal(&self, name: &str) -> io::Result<File> {
        open_or_create(&self.path.join(name))
    }

    /// Names this folder in an error.
    pub fn locate(&self, error: impl Into<Error>) -> Error {
        error.into().in_file(&self.path)
    }
}

/// Not in append mode, since Windows can neither lock nor shorten a file that is opened so.
fn open_or_create(path: &Path) -> io::Result<File> {
    File::options().create(true).truncate(false).read(true).write(true).open(path)
}

/// Cuts a journal down to its first `length` bytes, and makes the next write follow them.
pub(crate) fn carry_on_after(mut journal: &File, length: u64) -> io::Result<()> {
    journal.set_len(length)?;
    journal.seek(SeekFrom::Start(length)).map(drop)
}

fn draft_name(name: &str) -> String {
    format!("{name}.part")
}

fn is_collection(name: &str) -> bool {
    [PUZZLES, REPRESENTATIVES].contains(&name)
}

/// Whether writing `name` would replace something. A study shares a collection's folder with
/// anything but another study's specimens.
fn is_taken(folder: &Path, name: &str, study_text: &str) -> bool {
    let path = folder.join(name);
    if is_collection(name) && path.is_dir() {
        return !Collection(path).specimens().is_ok_and(|specimens| specimens.is_empty());
    }
    let is_this_study = || fs::read(&path).is_ok_and(|text| text == study_text.as_bytes());
    path.symlink_metadata().is_ok() && !(name == STUDY_FILE && is_this_study())
}

/// Whether a name from a manifest stays inside the folder.
fn is_inside(name: &str) -> bool {
    !name.is_empty()
        && Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
}

/// Removes what a study wrote under this name, and nothing else.
fn remove(folder: &Path, name: &str) -> Result<()> {
    let path = folder.join(name);
    if is_collection(name) {
        return if path.is_dir() { Collection(path).clear() } else { Ok(()) };
    }
    remove_file(&path)?;
    if let Some((inner, _)) = name.split_once('/') {
        fs::remove_dir(folder.join(inner)).ok();
    }
    Ok(())
}

fn remove_file(path: &Path) -> io::Result<()> {
    let is_file = path.symlink_metadata().is_ok_and(|metadata| !metadata.is_dir());
    if is_file { fs::remove_file(path) } else { Ok(()) }
}

/// A file that is being written. Unless it is finished, it is removed.
pub(crate) struct Draft {
    out: BufWriter<File>,
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    pub fn finish(mut self) -> io::Result<()> {
        self.out.flush()?;
        files::sync(self.out.get_ref())?;
        fs::rename(&self.path, &self.target)
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}
