//! A puzzle as SVG, PNG or PDF.

use std::io::Write;

use daedal_draw::{DrawError, Frame, Style, write_png, write_svg};
use daedal_grid::Control;

use crate::error::{Error, Result};
use crate::file_format::Format;
use crate::photo::Stamp;
use crate::photo::stamp::Stamper;
use crate::puzzle::Puzzle;
use crate::solution::Solution;

/// A puzzle, what is marked on it, and how it looks.
#[derive(Clone, Debug)]
pub struct Picture<'a> {
    /// The puzzle.
    pub puzzle: &'a Puzzle,
    /// The solution to draw in.
    pub solution: Option<&'a Solution>,
    /// Whether each cell of a maze is coloured by its distance from the start.
    pub heat: bool,
    /// Sizes and colours.
    pub style: Style,
}

/// Writes a picture in the usual style. As a PNG, the route through a maze that was read from a
/// picture is drawn over that picture.
pub(crate) fn write(
    puzzle: &Puzzle,
    solution: Option<&Solution>,
    format: Format,
    out: &mut dyn Write,
) -> Result<()> {
    match (&puzzle.photo, solution, format) {
        (Some(photo), Some(Solution::Route(route)), Format::Png) => {
            photo.write_route(puzzle, route, out)
        }
        _ => Picture::new(puzzle, solution).write(format, out, &Control::default()),
    }
}

impl<'a> Picture<'a> {
    /// A picture in the usual style.
    pub fn new(puzzle: &'a Puzzle, solution: Option<&'a Solution>) -> Self {
        Self { puzzle, solution, heat: false, style: Style::default() }
    }

    /// The puzzle and its marks, ready for any kind of output.
    pub fn frame(&self) -> Result<Frame<'a>> {
        self.puzzle.body.rules().frame(self.solution, self.heat)
    }

    /// Writes it as SVG, PNG or PDF. The first two are stamped, to read back as the same puzzle.
    pub fn write(&self, format: Format, out: &mut dyn Write, control: &Control) -> Result<()> {
        let frame = self.frame()?;
        let style = &self.style;
        #[cfg(feature = "pdf")]
        if format == Format::Pdf {
            return Ok(daedal_draw::write_pdf(&frame, style, out, control)?);
        }
        let mut out = Stamper::new(out);
        let layout = match format {
            Format::Svg => {
                write_svg(&frame, style, &mut out, control).map(|()| frame.svg_layout(style))?
            }
            Format::Png => {
                write_png(&frame, style, &mut out, control).map(|()| frame.png_layout(style))?
            }
            Format::Pdf => return Err(Error::missing_feature("pdf")),
            _ => return Err(Error::option("a picture is .svg, .png or .pdf")),
        };
        Ok(out.finish(&Stamp::of_drawing(self.puzzle, format, layout)?.to_bytes())?)
    }
}

impl From<DrawError> for Error {
    fn from(error: DrawError) -> Self {
        match error {
            DrawError::Io(error) => error.into(),
            DrawError::Stopped(limit) => limit.into(),
            other => Self::option(other),
        }
    }
}
