//! The one error of the library.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use daedal_grid::Limit;

/// A result with daedal's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, in words fit for a user: the file, the place and the cause.
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    path: Option<PathBuf>,
    message: String,
}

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
    /// Which kind of fault this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The file at fault, if one is.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }
}

#[doc(hidden)]
impl Error {
    pub fn new(kind: ErrorKind, cause: impl ToString) -> Self {
        Self { kind, path: None, message: cause.to_string() }
    }

    pub fn option(cause: impl ToString) -> Self {
        Self::new(ErrorKind::BadOption, cause)
    }

    pub fn content(cause: impl ToString) -> Self {
        Self::new(ErrorKind::BadContent, cause)
    }

    /// A stored thing of another release.
    pub fn version(what: &str, found: &serde_json::Value, known: u64) -> Self {
        Self::content(format!(
            "this {what} is of version {found}, but this release reads version {known}"
        ))
    }

    pub fn wrong(cause: impl ToString) -> Self {
        Self::new(ErrorKind::WrongSolution, cause)
    }

    pub fn not_found(cause: impl ToString) -> Self {
        Self::new(ErrorKind::NotFound, cause)
    }

    /// Names the file, unless one is named already.
    pub fn in_file(mut self, path: impl AsRef<Path>) -> Self {
        self.path.get_or_insert_with(|| path.as_ref().to_owned());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.path() {
            Some(path) if path == Path::new("-") => write!(f, "standard input: {}", self.message),
            Some(path) => write!(f, "{}: {}", path.display(), self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        // A reader that refuses what it unpacks can only say so through an `io::Error`.
        error.downcast().unwrap_or_else(|error| {
            let message = error.to_string();
            let cause = message.split(" (os error").next().unwrap_or_default();
            Self::new(ErrorKind::Io(error.kind()), cause)
        })
    }
}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Self {
        Self::new(ErrorKind::Stopped(limit), limit)
    }
}

#[doc(hidden)]
impl From<daedal_maze::format::ReadError> for Error {
    fn from(error: daedal_maze::format::ReadError) -> Self {
        Self::content(error)
    }
}

#[doc(hidden)]
impl From<daedal_coil::format::ReadError> for Error {
    fn from(error: daedal_coil::format::ReadError) -> Self {
        use daedal_coil::format::ReadError;
        match error {
            ReadError::Io(error) => error.into(),
            ReadError::Wrong(fault) => Self::wrong(fault),
            other => Self::content(other),
        }
    }
}

#[doc(hidden)]
impl From<daedal_maze::EndError> for Error {
    fn from(error: daedal_maze::EndError) -> Self {
        Self::content(error)
    }
}
