//! A study that has been read and has passed every check.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use daedal::{Control, Error, Result, files};
use daedal_grid::names;
use sha2::{Digest, Sha256};

use crate::built_in::BUILT_IN;
use crate::collection::PUZZLES;
use crate::comparison::{CACTUS_FILE, DISAGREEMENTS, TIME_BY_SIZE_FILE};
use crate::dataset::{Dataset, JOURNAL_FILE};
use crate::design::{Design, Method, Source};
use crate::file::{self, Document, Setting};
use crate::folder::{CARD_FILE, Folder, Manifest, STUDY_FILE, SUMMARY_FILE};
use crate::plot::Plot;
use crate::shard::Shard;
use crate::summary::Summary;
use crate::survey::Survey;

pub(crate) const ROWS_FILE: &str = "rows.jsonl";
pub(crate) const CSV_FILE: &str = "rows.csv";
pub(crate) const REPORT_FILE: &str = "report.html";

/// The keys of a study file that decide its rows. The others may change between runs in a folder.
const DECIDING_KEYS: [&str; 9] = [
    "seed",
    "seeds",
    "stream",
    "extra_measures",
    "puzzles",
    "puzzle",
    "variant",
    "solver",
    "dataset",
];

pub(crate) fn plot_file(index: usize) -> String {
    format!("plot-{}.svg", index + 1)
}

/// An experiment or a dataset, ready to run.
pub struct Study {
    text: String,
    document: Document,
    /// The study file, for errors to name.
    path: Option<PathBuf>,
    /// The folder of the study file, or else the current one.
    home: PathBuf,
    allows_commands: bool,
    pub(crate) title: String,
    pub(crate) description: String,
    /// Whether an output folder gets the puzzles too.
    pub(crate) keeps_puzzles: bool,
    /// Whether its solvers are compared puzzle by puzzle.
    pub(crate) compares: bool,
    pub(crate) design: Design,
    pub(crate) summary: Summary,
    pub(crate) plots: Vec<Plot>,
    pub(crate) survey: Option<Survey>,
    pub(crate) dataset: Option<Dataset>,
}

impl Study {
    /// Opens a built-in study by name, a study file, or the study of an output folder.
    pub fn open(name: impl AsRef<Path>) -> Result<Self> {
        let path = name.as_ref();
        let name = path.to_string_lossy();
        let is_bare = !name.contains(['.', '/', '\\']) && !files::is_standard(path);
        match names::find("study", &name, BUILT_IN, |study| study.name) {
            Ok(study) => Self::parse(study.text),
            Err(unknown) if is_bare && !path.exists() => Err(Error::option(unknown)),
            Err(_) if path.is_dir() => Self::open_folder(path),
            Err(_) => Self::open_file(path),
        }
    }

    /// The study of an output folder, even one that has the name of a built-in study.
    pub(crate) fn open_folder(folder: &Path) -> Result<Self> {
        Self::open_file(&folder.join(STUDY_FILE))
    }

    fn open_file(path: &Path) -> Result<Self> {
        let open = || {
            let text = String::from_utf8(files::read(path)?)
                .map_err(|_| Error::content("a study file is TOML text, in UTF-8"))?;
            Self::read(Document::parse(&text)?, text, path.parent().unwrap_or(Path::new("")))
        };
        let study = open().map_err(|error| error.in_file(path))?;
        Ok(Self { path: Some(path.into()), ..study })
    }

    /// Reads the text of a study file. Relative paths in it start from the current folder.
    pub fn parse(text: &str) -> Result<Self> {
        Self::read(Document::parse(text)?, text.into(), Path::new(""))
    }

    /// A study of nothing but these settings.
    pub fn from_settings(settings: impl IntoIterator<Item = Setting>) -> Result<Self> {
        Self::changed(Document::empty(), settings.into_iter().collect(), Path::new(""))
    }

    /// This study with settings changed. Call it before [`Study::allow_commands`] and
    /// [`Study::supply_function`], which a changed study forgets.
    pub fn with(self, settings: impl IntoIterator<Item = Setting>) -> Result<Self> {
        let settings: Vec<_> = settings.into_iter().collect();
        if settings.is_empty() {
            Ok(self)
        } else {
            Self::changed(self.document, settings, &self.home)
        }
    }

    fn changed(mut document: Document, settings: Vec<Setting>, home: &Path) -> Result<Self> {
        file::apply(&mut document, settings)?;
        let text = document.to_toml()?;
        Self::read(document, text, home)
    }

    fn read(document: Document, text: String, home: &Path) -> Result<Self> {
        let file = document.read()?;
        let base = Path::new(".").join(home).join(file.base.as_deref().unwrap_or(Path::new("")));
        // A study that names no file needs no current folder.
        // On Windows the standard library's canonical form cannot begin a pattern.
        let base = dunce::canonicalize(&base).unwrap_or(base);
        let mut design = Design::read(&file, &base)?;
        let dataset = file.dataset.as_ref().map(|table| Dataset::read(table, &file, &mut design));
        let dataset = dataset.transpose()?;
        let summary = Summary::read(&file.summary, &design)?;
        let plots = match &file.plot {
            None => Plot::usual(&summary),
            Some(tables) => {
                let plots = tables.iter().map(|table| Plot::read(table, &summary, &design.columns));
                plots.collect::<Result<_>>()?
            }
        };
        let survey = file.survey.as_ref().map(|table| Survey::read(table, &design)).transpose()?;
        let can_compare = !design.solvers.is_empty() && dataset.is_none();
        let compares = match &file.compare {
            Some(compare) if compare.value && !can_compare => {
                return Err(compare.error("`compare` needs a `solver`, and no `dataset`"));
            }
            Some(compare) => compare.value,
            None => can_compare && (design.has_files() || design.has_outside_solvers()),
        };
        Ok(Self {
            text,
            document,
            path: None,
            home: home.into(),
            allows_commands: false,
            title: file.title.unwrap_or_else(|| "A study".into()),
            description: file.description,
            keeps_puzzles: file.puzzles,
            compares,
            design,
            summary,
            plots,
            survey,
            dataset,
        })
    }

    /// Lets the study run the programs that its solvers name. Without this, it refuses to start.
    pub fn allow_commands(&mut self) {
        self.allows_commands = true;
    }

    /// Gives the command that runs the solver with `function = name`.
    ///
    /// The program must print a line once it has started up. It then gets the puzzle on its
    /// standard input, and only from then on is it timed.
    pub fn supply_function(&mut self, name: &str, command: Vec<String>) {
        self.design.functions.insert(name.into(), command);
    }

    /// The study file, with any changes.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The study file in a form that [`Study::parse`] reads as this study from any folder.
    pub fn portable_text(&self) -> Result<Cow<'_, str>> {
        let reads_files =
            self.design.has_files() || self.survey.as_ref().is_some_and(Survey::reads_files);
        if !reads_files && !self.design.has_outside_solvers() {
            return Ok(self.text().into());
        }
        let mut document = self.document.clone();
        file::apply(&mut document, vec![Setting::new("base", &self.design.base)?])?;
        Ok(document.to_toml()?.into())
    }

    /// The names of the columns that each [`Run`](crate::Run) has.
    pub fn columns(&self) -> impl Iterator<Item = &str> {
        self.design.columns.iter().map(|(_, column)| column.name.as_str())
    }

    /// Whether it makes a dataset.
    pub fn is_dataset(&self) -> bool {
        self.dataset.is_some()
    }

    /// Refuses what stops a study from running, but not its rows from being read or merged.
    pub(crate) fn check_can_run(&self) -> Result<()> {
        let mut objection = self.design.objection.clone();
        for solver in &self.design.solvers {
            objection = objection.or_else(|| match &solver.method {
                Method::Command { command, .. } if !self.allows_commands => Some(Error::option(format!(
                    "this study runs the program {:?}; if you trust it, give `allow_commands`",
                    command.value
                ))),
                Method::Function { function, .. } if !self.design.functions.contains_key(function) => {
                    Some(Error::option(format!(
                        "the solver {function:?} is a function; run this study from Python, and pass it in"
                    )))
                }
                _ => None,
            });
        }
        objection.map_or(Ok(()), |error| Err(self.path.iter().fold(error, Error::in_file)))
    }

    /// Takes an output folder for one shard of this study.
    pub(crate) fn claim(
        &self,
        path: &Path,
        shard: Shard,
        restart: bool,
        control: &Control,
    ) -> Result<Folder> {
        // Next to its puzzles, the file can stay as the user wrote it.
        let home = Path::new(".").join(&self.home).canonicalize().ok();
        let is_at_home = home.is_some() && path.canonicalize().ok() == home;
        let text = if is_at_home { self.text().into() } else { self.portable_text()? };
        Folder::claim(path, &text, self.manifest(shard, control)?, restart)
    }

    pub(crate) fn manifest(&self, shard: Shard, control: &Control) -> Result<Manifest> {
        let entry = |key: &str| Some((key.to_owned(), self.document.table.get(key)?.value.clone()));
        let design = DECIDING_KEYS.into_iter().filter_map(entry).collect();
        let inputs = self.design.has_files().then(|| self.hash_of_inputs(control)).transpose()?;
        Ok(Manifest::new(shard, self.design.trials, design, inputs, self.files(shard)))
    }

    fn hash_of_inputs(&self, control: &Control) -> Result<String> {
        let mut hash = Sha256::new();
        let mut piece = Vec::new();
        for variant in &self.design.variants {
            let Source::File(path) = &variant.source else { continue };
            hash.update([b"\0", variant.name.as_bytes(), b"\0"].concat());
            let file = File::open(daedal::puzzle_file(path).as_ref().unwrap_or(path));
            // A file that cannot be read will be a row that says so.
            let Ok(mut file) = file else { continue };
            let mut read = |piece: &mut Vec<u8>| -> io::Result<usize> {
                piece.clear();
                file.by_ref().take(1 << 20).read_to_end(piece)
            };
            while read(&mut piece).is_ok_and(|count| count > 0) {
                control.check()?;
                hash.update(&piece);
            }
        }
        Ok(hex::encode(hash.finalize()))
    }

    /// All that a shard may write in its output folder.
    fn files(&self, shard: Shard) -> Vec<String> {
        let mut names = vec![STUDY_FILE, SUMMARY_FILE, "summary.csv", REPORT_FILE];
        names.extend(self.keeps_puzzles.then_some(PUZZLES));
        match self.dataset {
            Some(_) => names.extend(["candidates.csv", JOURNAL_FILE]),
            None => names.extend([ROWS_FILE, CSV_FILE]),
        }
        names.extend(self.survey.iter().flat_map(Survey::files));
        let mut files: Vec<String> = names.into_iter().map(String::from).collect();
        if self.compares {
            files.extend([
                CACTUS_FILE.into(),
                TIME_BY_SIZE_FILE.into(),
                format!("{DISAGREEMENTS}.csv"),
            ]);
        }
        files.extend((0..self.plots.len() + usize::from(self.survey.is_some())).map(plot_file));
        if let Some(dataset) = self.dataset.as_ref().filter(|_| shard == Shard::WHOLE) {
            files.push(CARD_FILE.into());
            files.extend(dataset.files());
        }
        files
    }
}
