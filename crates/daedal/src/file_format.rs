//! The format that a file's name asks for.

use std::path::Path;

use crate::error::{Error, Result};
use crate::files;

/// A format that puzzles are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Walls and ends as characters.
    Text,
    /// The whole puzzle, with its recipe.
    Json,
    /// A table of squares, 1 for wall and 0 for floor. It marks no ends.
    Csv,
    /// The same table as a NumPy array.
    Npy,
    /// A picture made of shapes.
    Svg,
    /// A picture made of pixels.
    Png,
    /// A page.
    Pdf,
}

/// The extensions of well-known formats that we do not write. Text under such a name would not
/// open in the program that the user had in mind.
const FOREIGN_EXTENSIONS: &[&str] = &[
    "jpg jpeg jfif gif bmp tif tiff webp avif heic heif jxl ico tga psd xcf apng pbm pgm ppm pnm",
    "eps ps ai emf wmf cdr svgz dxf dwg",
    "stl obj 3mf ply glb gltf fbx step stp scad gcode blend dae vox",
    "tmx tsx tmj ldtk schem schematic nbt maz",
    "html htm xml yaml yml toml tex doc docx odt rtf epub ppt pptx odp xls xlsx ods tsv",
    "npz parquet feather arrow h5 hdf5 mat pkl pickle pt safetensors sqlite db",
    "mp4 webm mov avi mkv zip tar tgz 7z rar bz2 xz zst",
];

impl Format {
    /// The format that a file's extension names; `None` for one that names none.
    ///
    /// The extension of a well-known format that is not among these is refused.
    pub fn of(path: &Path) -> Result<Option<Self>> {
        let mut foreign = FOREIGN_EXTENSIONS.iter().flat_map(|group| group.split(' '));
        Ok(Some(match files::extension(path).as_str() {
            "txt" | "coil" => Self::Text,
            "json" => Self::Json,
            "csv" => Self::Csv,
            "npy" => Self::Npy,
            "svg" => Self::Svg,
            "png" => Self::Png,
            "pdf" => Self::Pdf,
            extension if foreign.any(|known| known == extension) => {
                let advice = "use .txt, .json, .csv, .npy, .svg, .png or .pdf";
                let message = format!("a puzzle cannot be saved as .{extension}; {advice}");
                return Err(Error::option(message).in_file(path));
            }
            _ => return Ok(None),
        }))
    }

    /// Whether it is SVG, PNG or PDF.
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png | Self::Pdf)
    }
}
