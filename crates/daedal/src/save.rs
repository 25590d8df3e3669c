//! Writing a puzzle in the format that a file's name asks for.

#![allow(missing_docs)]

use std::io::Write;
use std::path::Path;

use serde_json::Value;

use crate::{Body, Error, Puzzle, Result, Solution, document, files, picture};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
    Svg,
    Png,
    Pdf,
}

impl Format {
    /// The format that a file's extension names; `None` for one that names none.
    pub fn of(path: &Path) -> Result<Option<Self>> {
        Ok(Some(match files::extension(path).as_str() {
            "txt" | "coil" => Self::Text,
            "json" => Self::Json,
            "svg" => Self::Svg,
            "png" => Self::Png,
            "pdf" => Self::Pdf,
            other @ ("jpg" | "jpeg" | "gif" | "bmp" | "tif" | "tiff" | "webp" | "eps" | "html"
            | "csv" | "npy" | "doc" | "docx" | "xlsx") => {
                let advice = "use .txt, .json, .svg, .png or .pdf";
                let error =
                    Error::option(format!("a puzzle cannot be saved as .{other}; {advice}"));
                return Err(error.in_file(path));
            }
            _ => return Ok(None),
        }))
    }

    pub fn is_picture(self) -> bool {
        !matches!(self, Self::Text | Self::Json)
    }
}

/// What is written with a puzzle, where the format has room: text has none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras<'a> {
    pub solution: Option<&'a Solution>,
    pub stats: Option<&'a Value>,
}

impl Puzzle {
    /// Saves it in the format that the extension names: `.json`, `.svg`, `.png`, `.pdf`, or else
    /// text; with `.gz` after that, compressed. Only JSON holds every puzzle whole.
    ///
    /// A file that was there is replaced only once the new one is complete.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let format = Format::of(path)?.unwrap_or(Format::Text);
        let solution = self.solution.as_ref().filter(|_| format == Format::Json);
        files::write(path, |out| self.write(format, Extras { solution, stats: None }, out))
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

    #[doc(hidden)]
    pub fn write(&self, format: Format, extras: Extras, out: &mut dyn Write) -> Result<()> {
        match (format, &self.body) {
            (Format::Json, _) => document::write(self, extras, out),
            (Format::Text, Body::Coil(board)) => {
                daedal_coil::format::write_board(board, out)?;
                Ok(writeln!(out)?)
            }
            (Format::Text, Body::Maze(maze)) if daedal_maze::format::has_text_form(maze) => {
                Ok(daedal_maze::format::write_text(maze, self.seed(), out)?)
            }
            (Format::Text, Body::Maze(_)) => Err(Error::option(
                "text cannot hold this maze's shape; save it as .json, .svg, .png or .pdf",
            )),
            _ => picture::write(self, extras.solution, format, out),
        }
    }
}
