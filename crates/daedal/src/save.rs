//! Writing a puzzle.

use std::io::Write;

use daedal_maze::format::{write_csv, write_npy};

use crate::error::{Error, Result};
pub use crate::file_format::Format;
use crate::kinds::{About, Measures};
use crate::puzzle::Puzzle;
use crate::solution::Solution;

/// What is written with a puzzle, where the format has room: text has none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras<'a> {
    /// A solution to store in JSON, or to draw in a picture.
    pub solution: Option<&'a Solution>,
    /// Measures to store in JSON.
    pub stats: Option<&'a Measures>,
}

impl Puzzle {
    /// Saves it in the format that the extension names: `.json`, `.csv`, `.npy`, `.svg`, `.png`,
    /// `.pdf`, or else text; with `.gz` after that, compressed. Only JSON holds every puzzle whole.
    ///
    /// A file that was there is replaced only once the new one is complete.
    #[cfg(feature = "files")]
    pub fn save(&self, path: impl AsRef<std::path::Path>) -> Result<()> {
        let path = path.as_ref();
        let format = Format::of(path)?.unwrap_or(Format::Text);
        let solution = self.solution.as_ref().filter(|_| format == Format::Json);
        crate::files::write(path, |out| self.write(format, Extras { solution, stats: None }, out))
    }

    /// What [`Puzzle::save`] writes to a `.txt` file. Only squares without a mask have a text form.
    pub fn to_text(&self) -> Result<String> {
        self.written(Format::Text, Extras::default())
    }

    /// What [`Puzzle::save`] writes to a `.json` file.
    pub fn to_json(&self) -> String {
        let extras = Extras { solution: self.solution.as_ref(), stats: None };
        self.written(Format::Json, extras).expect("every puzzle has a document")
    }

    /// What [`Puzzle::save`] writes to an `.svg` file, with a solution drawn in if one is given.
    pub fn to_svg(&self, solution: Option<&Solution>) -> Result<String> {
        self.written(Format::Svg, Extras { solution, stats: None })
    }

    fn written(&self, format: Format, extras: Extras) -> Result<String> {
        let mut text = Vec::new();
        self.write(format, extras, &mut text)?;
        String::from_utf8(text).map_err(Error::content)
    }

    /// Writes it to a stream.
    pub fn write(&self, format: Format, extras: Extras, out: &mut dyn Write) -> Result<()> {
        let squares = || {
            let message =
                "only square cells without crossings fit in a table; save this maze as .json";
            self.squares().ok_or_else(|| Error::option(message))
        };
        match format {
            Format::Text => self.body.rules().write_text(self.seed(), out),
            Format::Json => {
                let Extras { solution, stats } = extras;
                let about = About { seed: self.seed(), recipe: self.recipe(), solution, stats };
                self.body.rules().write_document(&about, out)
            }
            Format::Csv => Ok(write_csv(squares()?.as_ref(), out)?),
            Format::Npy => Ok(write_npy(squares()?.as_ref(), out)?),
            #[cfg(feature = "pictures")]
            Format::Svg | Format::Png | Format::Pdf => {
                crate::picture::write(self, extras.solution, format, out)
            }
            #[cfg(not(feature = "pictures"))]
            Format::Svg | Format::Png | Format::Pdf => Err(Error::missing_feature("pictures")),
        }
    }
}
