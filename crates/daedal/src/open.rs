//! Reading a puzzle of any kind and format, told by its content.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use daedal_maze::format::{self, Hints};
use daedal_maze::tiling::Mask;

use crate::error::{Error, Result};
use crate::files::{self, Input};
use crate::kinds::Body;
use crate::puzzle::Puzzle;
use crate::{document, json_text, photo};

/// The file in a specimen's folder that holds a Coil board, under the name that coil-levels gives it.
pub const BOARD_FILE: &str = "level.board.gz";
/// The file in a specimen's folder that holds any other puzzle, as JSON.
pub const JSON_FILE: &str = "level.json.gz";

/// The file that holds the puzzle, if `folder` is a specimen's.
pub fn puzzle_file(folder: &Path) -> Option<PathBuf> {
    [BOARD_FILE, JSON_FILE].into_iter().map(|name| folder.join(name)).find(|file| file.is_file())
}

impl Puzzle {
    /// Reads a maze, a field, a game map, a picture of a maze or a Coil board, gzipped or not.
    ///
    /// The path `-` is standard input, and a specimen's folder stands for its puzzle.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::open_with(path.as_ref(), Hints::default())
    }

    /// Reads what [`Puzzle::open`] reads, from memory. So does `str::parse`.
    ///
    /// ```
    /// let field: daedal::Puzzle = "S.X\n..G".parse()?;
    /// assert_eq!(field, daedal::Puzzle::from_bytes(b"S . X\r\n. . G\r\n")?);
    /// # Ok::<(), daedal::Error>(())
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::read(Input::new(bytes)?, Hints::default())
    }

    /// [`Puzzle::open`], with what the user knows of the file.
    pub fn open_with(path: &Path, hints: Hints) -> Result<Self> {
        let path = &puzzle_file(path).unwrap_or_else(|| path.to_owned());
        Self::read(Input::open(path)?, hints).map_err(|error| error.in_file(path))
    }

    /// Reads a puzzle from a stream, with what the user knows of it.
    pub fn read(input: Input, hints: Hints) -> Result<Self> {
        if hints.wall.is_some() && hints.wall == hints.open {
            return Err(Error::option("`wall_char` and `open_char` must differ"));
        }
        let head = input.head();
        if daedal_vision::is_picture(head) {
            return photo::read(input.into_bytes()?);
        }
        let draws_braces = [hints.wall, hints.open].contains(&Some('{'));
        if !draws_braces && input.is_json() {
            return document::read(json_text::unwrapped(&input.into_bytes()?));
        }
        if daedal_coil::format::is_board(head) {
            let board = daedal_coil::format::read_board(&mut input.into_reader())?;
            return Ok(Body::Coil(board).into());
        }
        // Only a short `.maz` file may hold a zero, so an endless stream of them is not read.
        if head.len() > 1024 && head.contains(&0) {
            return Err(format::ReadError::Binary.into());
        }
        Ok(Self::from_loaded(format::read(&input.into_bytes()?, hints)?))
    }
}

/// Reads the mask in a text or picture file. Errors name the file.
pub fn open_mask(path: &Path) -> Result<Mask> {
    let read = || {
        let bytes = files::read(path)?;
        let inside = if daedal_vision::is_picture(&bytes) {
            daedal_vision::read_mask(&bytes)?
        } else {
            format::read_mask(&bytes)?
        };
        Mask::new(&inside).map_err(Error::content)
    };
    read().map_err(|error| error.in_file(path))
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_bytes(text.as_bytes())
    }
}
