//! Reading a puzzle of any kind and format, told by its content.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use daedal_maze::format::{self, Hints, Pixels, ReadError};
use daedal_maze::tiling::Mask;

use crate::error::{Error, Result};
use crate::files::{self, Input};
use crate::kinds::Body;
use crate::puzzle::Puzzle;
use crate::{document, json_text};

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
        open(path, &hints, Take::First).map(|mut puzzles| puzzles.remove(0))
    }

    /// Every puzzle of a file, in order. A file of Coil boards may hold many; any other holds one.
    pub fn open_all(path: &Path, hints: Hints) -> Result<Vec<Self>> {
        open(path, &hints, Take::All)
    }

    /// Reads a puzzle from a stream, with what the user knows of it.
    pub fn read(input: Input, hints: Hints) -> Result<Self> {
        read(input, &hints, None, Take::First).map(|mut puzzles| puzzles.remove(0))
    }
}

/// Which of a file's puzzles are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Take {
    First,
    All,
}

fn open(path: &Path, hints: &Hints, take: Take) -> Result<Vec<Puzzle>> {
    let path = &puzzle_file(path).unwrap_or_else(|| path.to_owned());
    let folder = path.parent().filter(|_| !files::is_standard(path));
    read(Input::open(path)?, hints, folder, take).map_err(|error| error.in_file(path))
}

/// Reads one puzzle at least. A picture that the input names is looked for from `folder`.
fn read(input: Input, hints: &Hints, folder: Option<&Path>, take: Take) -> Result<Vec<Puzzle>> {
    let shares_a_tile = hints.wall_tiles.iter().any(|tile| hints.open_tiles.contains(tile));
    if hints.wall.is_some() && hints.wall == hints.open || shares_a_tile {
        return Err(Error::option("`wall_char` and `open_char` must differ"));
    }
    let head = input.head();
    let is_unnamed = hints.format.is_none();
    let draws_braces = [hints.wall, hints.open].contains(&Some('{'));
    let puzzles = if is_unnamed && pictures::is_picture(head) {
        vec![pictures::read(input.into_bytes()?)?]
    } else if is_unnamed && !draws_braces && input.is_json() && !is_tiled_json(head) {
        vec![document::read(json_text::unwrapped(&input.into_bytes()?))?]
    } else if is_unnamed && daedal_coil::format::is_board(head) {
        read_boards(input, take)?
    } else {
        vec![read_maze(input, hints, folder)?]
    };
    if hints.has_costs() && !puzzles[0].maze().is_ok_and(|maze| maze.costs.is_some()) {
        return Err(Error::option("`costs` and `cost` are for text, tables, arrays and maps"));
    }
    Ok(puzzles)
}

fn is_tiled_json(head: &[u8]) -> bool {
    let head = String::from_utf8_lossy(head);
    head.contains("\"layers\"") && !head.contains("\"daedal\"") && !head.contains("\"py_maze\"")
}

fn read_boards(input: Input, take: Take) -> Result<Vec<Puzzle>> {
    let mut boards = daedal_coil::format::read_boards(input.into_reader());
    let wanted = if take == Take::All { usize::MAX } else { 1 };
    let read = boards.by_ref().take(wanted).map(|board| Ok(Puzzle::new(Body::Coil(board?))));
    let mut puzzles: Vec<Puzzle> = read.collect::<Result<_>>()?;
    let others = boards.count();
    if others > 0 {
        puzzles[0].notes.push(format!("took the first of {} boards", others + 1));
    }
    Ok(puzzles)
}

fn read_maze(input: Input, hints: &Hints, folder: Option<&Path>) -> Result<Puzzle> {
    // Only an array or a short `.maz` file may hold a zero, so an endless stream of them is not read.
    let head = input.head();
    if head.len() > 1024 && head.contains(&0) && !format::is_npy(head) {
        return Err(ReadError::Binary.into());
    }
    let open_picture = folder.map(|folder| {
        move |name: &str| {
            let unreadable =
                |error| ReadError::Invalid(format!("its picture is unreadable: {error}"));
            open_pixels(&folder.join(name)).map_err(unreadable)
        }
    });
    let open_picture = open_picture.as_ref().map(|open| open as format::OpenPicture);
    Ok(Puzzle::from_loaded(format::read_linked(&input.into_bytes()?, hints, open_picture)?))
}

/// The picture that a map names. A device or a pipe might never end, so it must be a plain file.
fn open_pixels(path: &Path) -> Result<Pixels> {
    let open = || {
        if !std::fs::metadata(path)?.is_file() {
            return Err(Error::content("it is not a plain file"));
        }
        pictures::decode(&std::fs::read(path)?)
    };
    open().map_err(|error| error.in_file(path))
}

/// Reads the mask in a text or picture file. Errors name the file.
pub fn open_mask(path: &Path) -> Result<Mask> {
    files::read(path).and_then(|file| read_mask(&file)).map_err(|error| error.in_file(path))
}

/// The mask in the bytes of a picture or a text file.
pub fn read_mask(file: &[u8]) -> Result<Mask> {
    let inside = if pictures::is_picture(file) {
        pictures::read_mask(file)?
    } else {
        format::read_mask(file)?
    };
    Mask::new(&inside).map_err(Error::content)
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_bytes(text.as_bytes())
    }
}

/// What reading needs to know of pictures.
#[cfg(feature = "pictures")]
mod pictures {
    use daedal_grid::Grid;
    use daedal_maze::format::Pixels;
    pub use daedal_vision::is_picture;

    use crate::error::Result;
    pub(super) use crate::photo::read;

    pub fn read_mask(file: &[u8]) -> Result<Grid> {
        Ok(daedal_vision::read_mask(file)?)
    }

    pub fn decode(file: &[u8]) -> Result<Pixels> {
        let picture = daedal_vision::decode_picture(file)?.into_rgba8();
        let width = picture.width() as usize;
        let height = picture.height() as usize;
        Ok(Pixels { width, height, rgba: picture.into_raw() })
    }
}

/// Without the feature no file is taken for a picture, and one that a map names is refused.
#[cfg(not(feature = "pictures"))]
mod pictures {
    use crate::error::{Error, Result};

    pub fn is_picture(_head: &[u8]) -> bool {
        false
    }

    pub fn read<T>(_file: impl AsRef<[u8]>) -> Result<T> {
        Err(Error::missing_feature("pictures"))
    }

    pub use {read as decode, read as read_mask};
}
