//! A study's output folder: whose it is, and what in it may be replaced.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{ROWS_FILE, STUDY_FILE, SUMMARY_FILE};
use crate::{KEYS, Shard, Study, survey};
use daedal::{Error, Result, files};

const MANIFEST_FILE: &str = "run.json";
/// The version of the folder's format.
const VERSION: u64 = 1;

/// The keys of a study file that change no row, and so may change between two runs in a folder.
const FREE_KEYS: [&str; 7] =
    ["version", "title", "description", "runs", "summary", "plot", "survey"];

/// What was run in a folder.
#[derive(Serialize, Deserialize)]
struct Manifest {
    daedal_study: u64,
    /// The release that ran it. Another's solvers may do their work differently.
    daedal: String,
    shard: String,
    runs: u64,
    design: Vec<(String, Value)>,
    /// What the study wrote there, or will.
    files: Vec<String>,
}

impl Manifest {
    fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(MANIFEST_FILE);
        let unread =
            |error| Error::content(format!("this is no record of a study: {error}")).in_file(&path);
        let keys: Value = serde_json::from_slice(&files::read(&path)?).map_err(unread)?;
        match keys.get("daedal_study") {
            Some(version) if *version != VERSION => {
                Err(Error::version("study", version, VERSION).in_file(&path))
            }
            _ => serde_json::from_value(keys).map_err(unread),
        }
    }

    /// In what way rows of the two would not belong together.
    fn difference(&self, other: &Self) -> Option<String> {
        // The order of keys counts, as it decides the order of recipes and columns.
        let text = |manifest: &Self| serde_json::json!(manifest.design).to_string();
        if text(self) != text(other) {
            Some("a study with other settings".into())
        } else {
            (self.daedal != other.daedal).then(|| format!("rows made by daedal {}", self.daedal))
        }
    }
}

/// An output folder that this process has to itself.
pub(crate) struct Folder {
    pub path: PathBuf,
    /// Locked for as long as it is open.
    _lock: File,
}

impl Folder {
    /// Takes a folder for a study, keeping the rows of an earlier run of it, unless `restart`.
    pub fn claim(path: &Path, study: &Study, shard: Shard, restart: bool) -> Result<Self> {
        Self::prepare(path, study, shard, restart).map_err(|error| error.in_file(path))
    }

    fn prepare(path: &Path, study: &Study, shard: Shard, restart: bool) -> Result<Self> {
        if files::is_standard(path) || path.is_file() {
            return Err(Error::option("a study's output is a folder, not a file"));
        }
        fs::create_dir_all(path)?;
        let lock = File::options().create(true).append(true).open(path.join(".lock"))?;
        // A file system without locks is no reason to refuse.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(Error::option("another study is running in this folder"));
        }
        let deciding = |key: &&str| Some((key.to_string(), study.keys.get(key)?.clone()));
        let new = Manifest {
            daedal_study: VERSION,
            daedal: env!("CARGO_PKG_VERSION").into(),
            shard: shard.to_string(),
            runs: study.design.trials,
            design: KEYS
                .iter()
                .filter(|key| !FREE_KEYS.contains(key))
                .filter_map(deciding)
                .collect(),
            files: study.files(),
        };
        let old = path.join(MANIFEST_FILE).exists().then(|| Manifest::read(path)).transpose()?;
        let ours = old.as_ref().map_or(&[][..], |old| &old.files);
        let is_same =
            |name: &str| fs::read(path.join(name)).is_ok_and(|text| text == study.text.as_bytes());
        let is_foreign =
            |name: &&String| !ours.contains(name) && path.join(name).exists() && !is_same(name);
        if let Some(name) = new.files.iter().find(is_foreign) {
            return Err(Error::option(format!(
                "the study would replace `{name}`; choose another folder"
            )));
        }
        let conflict = old.as_ref().filter(|_| !restart).and_then(|old| {
            let shard =
                (old.shard != new.shard).then(|| format!("shard {} of this study", old.shard));
            let longer =
                (old.runs > new.runs).then(|| format!("this study with {} runs", old.runs));
            old.difference(&new).or(shard).or(longer)
        });
        if let Some(conflict) = conflict {
            let advice = "choose another folder, or replace it with --restart";
            return Err(Error::option(format!("this folder holds {conflict}; {advice}")));
        }
        // What will be written again stays until then, so that a failed run loses nothing.
        let is_kept = |name: &String| match name.as_str() {
            STUDY_FILE => true,
            SUMMARY_FILE => false,
            name => !restart && (name == survey::FOLDER || new.files.iter().any(|new| new == name)),
        };
        for entry in fs::read_dir(path)? {
            let entry = entry?;
            if ours.iter().any(|name| entry.file_name() == **name && !is_kept(name)) {
                let remove =
                    if entry.file_type()?.is_dir() { fs::remove_dir_all } else { fs::remove_file };
                remove(entry.path())?;
            }
        }
        let folder = Self { path: path.into(), _lock: lock };
        folder.write_json(MANIFEST_FILE, &new)?;
        folder.write(STUDY_FILE, |out| out.write_all(study.text.as_bytes()))?;
        Ok(folder)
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
    pub fn draft(&self, name: &str) -> Result<Draft> {
        let (path, target) = (self.path.join(format!("{name}.part")), self.path.join(name));
        let file = File::create(&path).map_err(|error| Error::from(error).in_file(&path))?;
        Ok(Draft { out: BufWriter::with_capacity(1 << 18, file), path, target })
    }
}

pub(crate) struct Draft {
    out: BufWriter<File>,
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    pub fn finish(mut self) -> io::Result<()> {
        self.out.flush()?;
        self.out.get_ref().sync_all()?;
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

/// An output folder, opened to read its rows.
pub(crate) struct Stored {
    pub folder: PathBuf,
    pub shard: Shard,
    manifest: Manifest,
    rows: File,
}

impl Stored {
    pub fn open(folder: &Path) -> Result<Self> {
        let (manifest, rows) = (Manifest::read(folder)?, folder.join(ROWS_FILE));
        let shard =
            manifest.shard.parse().map_err(|error| Error::content(error).in_file(folder))?;
        let rows = File::open(&rows).map_err(|error| Error::from(error).in_file(rows))?;
        Ok(Self { folder: folder.into(), shard, manifest, rows })
    }

    pub fn rows(&self) -> BufReader<&File> {
        BufReader::new(&self.rows)
    }

    pub fn check_is_part_of(&self, first: &Self) -> Result<()> {
        let runs = (self.manifest.runs != first.manifest.runs)
            .then(|| format!("{} runs", self.manifest.runs));
        let shard =
            (self.shard.count() != first.shard.count()).then(|| format!("shard {}", self.shard));
        let Some(difference) = self.manifest.difference(&first.manifest).or(runs).or(shard) else {
            return Ok(());
        };
        let cause = format!("this holds {difference}, unlike {}", first.folder.display());
        Err(Error::option(cause).in_file(&self.folder))
    }

    pub fn check_is_apart_from(&self, output: Option<&Path>) -> Result<()> {
        match output.and_then(|output| output.canonicalize().ok()) {
            Some(output) if output == self.folder.canonicalize()? => {
                Err(Error::option("shards cannot be merged into one of themselves")
                    .in_file(&self.folder))
            }
            _ => Ok(()),
        }
    }
}
