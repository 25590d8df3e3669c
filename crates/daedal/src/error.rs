//! The one error of the library.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use daedal_grid::settings::SettingError;
use daedal_grid::{Limit, json};

/// A result with daedal's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Any error, or a message.
type Cause = Box<dyn std::error::Error + Send + Sync>;

/// What went wrong, in words fit for a user: the file, the place and the cause.
///
/// [`Error::kind`] sorts errors broadly. For the details, its `source()` is the typed error that
/// arose, with the facts as fields:
///
/// ```
/// use std::error::Error;
/// use daedal::maze::RecipeError;
///
/// let error = daedal::Recipe::maze().with("braid", 7)?.make().unwrap_err();
/// assert_eq!(error.kind(), daedal::ErrorKind::BadOption);
/// let cause = error.source().and_then(|cause| cause.downcast_ref());
/// assert_eq!(cause, Some(&RecipeError::Braid(7.0)));
/// # Ok::<(), daedal::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    path: Option<PathBuf>,
    cause: Arc<dyn std::error::Error + Send + Sync>,
}

// A cause is only ever read, so a panic cannot leave it half changed.
impl UnwindSafe for Error {}
impl RefUnwindSafe for Error {}

/// The kinds of [`Error`]. The program has an exit status for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A solution does not solve its puzzle.
    WrongSolution,
    /// A recipe or a setting is not valid.
    BadOption,
    /// A file's content was refused.
    BadContent,
    /// A file could not be read or written.
    Io(io::ErrorKind),
    /// No puzzle was found that meets the request.
    NotFound,
    /// Work was stopped before it was done.
    Stopped(Limit),
}

impl Error {
    /// An error of any kind. The cause is another error, or a message.
    pub fn new(kind: ErrorKind, cause: impl Into<Cause>) -> Self {
        Self { kind, path: None, cause: cause.into().into() }
    }

    /// An error of the kind [`ErrorKind::BadOption`].
    pub fn option(cause: impl Into<Cause>) -> Self {
        Self::new(ErrorKind::BadOption, cause)
    }

    /// An error of the kind [`ErrorKind::BadContent`].
    pub fn content(cause: impl Into<Cause>) -> Self {
        Self::new(ErrorKind::BadContent, cause)
    }

    /// An error of the kind [`ErrorKind::WrongSolution`].
    pub fn wrong(cause: impl Into<Cause>) -> Self {
        Self::new(ErrorKind::WrongSolution, cause)
    }

    /// An error of the kind [`ErrorKind::NotFound`].
    pub fn not_found(cause: impl Into<Cause>) -> Self {
        Self::new(ErrorKind::NotFound, cause)
    }

    /// The refusal of something stored, such as a `specimen`, that a later release wrote.
    pub fn version(what: &str, found: impl fmt::Display, known: u64) -> Self {
        Self::content(format!(
            "this {what} is of version {found}, but this release reads version {known}"
        ))
    }

    /// The refusal of work that needs a Cargo feature which is off.
    pub(crate) fn missing_feature(feature: &str) -> Self {
        Self::option(format!("this needs daedal's Cargo feature \"{feature}\", which is off"))
    }

    /// This error with the file at fault named, unless one is named already.
    pub fn in_file(mut self, path: impl AsRef<Path>) -> Self {
        self.path.get_or_insert_with(|| path.as_ref().to_owned());
        self
    }

    /// Which kind of fault this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The file at fault, if one is.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.path() {
            Some(path) if path == Path::new("-") => f.write_str("standard input: ")?,
            Some(path) => write!(f, "{}: ", path.display())?,
            None => {}
        }
        let message =
            self.cause.downcast_ref().map_or_else(|| self.cause.to_string(), json::explain);
        // The number of an operating system's error means nothing to a user.
        f.write_str(message.split(" (os error").next().unwrap_or_default())
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(&*self.cause)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        // A reader that refuses what it unpacks can only say so through an `io::Error`.
        error.downcast().unwrap_or_else(|error| Self::new(ErrorKind::Io(error.kind()), error))
    }
}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Self {
        Self::new(ErrorKind::Stopped(limit), limit)
    }
}

impl From<SettingError> for Error {
    fn from(error: SettingError) -> Self {
        Self::option(error)
    }
}

impl From<daedal_grid::SizeError> for Error {
    fn from(error: daedal_grid::SizeError) -> Self {
        Self::option(error)
    }
}

/// Rewrites the names of settings in a message or a note the way a front end spells them.
///
/// The library writes a setting as its key between backticks. `spell` is asked about every word
/// so written, and answers `None` for one that should stay as it is.
///
/// ```
/// let as_flag = |key: &str| (key == "wall_char").then(|| "--wall-char".to_owned());
/// let message = daedal::spell_settings("is `#` a wall? Say so with `wall_char`", as_flag);
/// assert_eq!(message, "is `#` a wall? Say so with --wall-char");
/// ```
pub fn spell_settings(message: &str, spell: impl Fn(&str) -> Option<String>) -> String {
    let mut spelt = String::new();
    let mut rest = message;
    while let Some((before, after)) = rest.split_once('`') {
        spelt += before;
        match after.split_once('`').and_then(|(key, after)| Some((spell(key)?, after))) {
            Some((name, after)) => {
                spelt += &name;
                rest = after;
            }
            None => {
                spelt.push('`');
                rest = after;
            }
        }
    }
    spelt + rest
}
