//! Each puzzle and each answer as a picture of its own, for a layout program.

use std::io::Write;

use daedal::{Error, Result};
use daedal_draw::{Colour, Drawing, INCH, Paper, Xy};
use daedal_grid::{Control, named, settings};
use serde::{Deserialize, Serialize};

use crate::Book;
use crate::entries::no_such_puzzle;
use crate::look::{Figure, Purpose};
use crate::plan::require;
use crate::sheet::Area;

const EXPORT: &str = "Each puzzle as a picture";
const MOST_PIXELS: f64 = 4e8;

/// The kind of file that a puzzle is exported as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
#[non_exhaustive]
pub enum ExportFormat {
    /// Sharp at any size, on a clear ground.
    Svg,
    /// Pixels, on a white ground.
    Png,
}

named!(ExportFormat, "format", [Svg = "svg", Png = "png"]);

settings! {
    /// How puzzles are exported.
    #[non_exhaustive]
    pub struct ExportOptions {
        /// The kind of file
        #[setting(Choice(ExportFormat::choices), placeholder = "FORMAT", heading = EXPORT)]
        export_as: ExportFormat = ExportFormat::Svg,
        /// The size of each picture, such as 5x7in. The default is a puzzle's room on its page
        #[setting(Text, placeholder = "SIZE", heading = EXPORT)]
        export_size: Option<Paper> = None,
        /// The pixels to an inch of a PNG
        #[setting(Whole, heading = EXPORT)]
        dpi: u32 = 300,
    }
}

impl ExportOptions {
    /// Refuses a resolution that is out of range.
    pub fn validate(&self) -> Result<()> {
        require((30..=2400).contains(&self.dpi), "`dpi` must be from 30 to 2400")
    }
}

impl Book {
    /// Writes the puzzle with this number, or its answer. Both have the same size and place.
    pub fn export(
        &self,
        number: usize,
        is_answer: bool,
        options: &ExportOptions,
        out: &mut dyn Write,
        control: &Control,
    ) -> Result<()> {
        options.validate()?;
        let entry = self.entries.get(number.wrapping_sub(1));
        let entry = entry.ok_or_else(|| no_such_puzzle(number, self.entries.len()))?;
        let on_page =
            || self.sheet.room(entry.options.measured_instructions(entry.content.subject()));
        let size = options.export_size.as_ref().map_or_else(on_page, Paper::size);
        let is_png = options.export_as == ExportFormat::Png;
        let pixels = size.x * size.y * (f64::from(options.dpi) / INCH).powi(2);
        if is_png && pixels > MOST_PIXELS {
            return Err(Error::option("the picture is too large; lower `export_size` or `dpi`"));
        }

        let mut picture = Drawing::new(size, if is_png { Colour::WHITE } else { Colour::CLEAR });
        let purpose = if is_answer { Purpose::Example } else { Purpose::Puzzle };
        let is_unbounded = options.export_size.is_some();
        let figure = Figure { is_unbounded, ..self.figure(entry, purpose) };
        figure.place(&mut picture, Area { corner: Xy::default(), size })?;
        self.prepare_for_press(&mut picture, self.plan.book.is_black());
        match options.export_as {
            ExportFormat::Svg => Ok(picture.write_svg_page(out)?),
            ExportFormat::Png => Ok(picture.write_png_page(options.dpi, out, control)?),
        }
    }
}
