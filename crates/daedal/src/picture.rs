//! A puzzle as SVG, PNG or PDF.

use std::io::Write;

use daedal_draw::{DrawError, EndPicture, Frame, Style, write_png, write_svg};
use daedal_grid::Control;
use daedal_maze::trail::Trail;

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
        check_paper(style, format)?;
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

/// Writes a number or word maze as SVG, PNG or PDF, under a caption that may be empty.
pub fn write_trail(
    trail: &Trail,
    solved: bool,
    caption: &str,
    style: &Style,
    format: Format,
    out: &mut dyn Write,
) -> Result<()> {
    style.validate()?;
    check_paper(style, format)?;
    let drawing = daedal_draw::trail_drawing(trail, solved, style).captioned(caption, style);
    match format {
        Format::Svg => Ok(drawing.write_svg(out)?),
        Format::Png => Ok(drawing.write_png(out, &Control::default())?),
        #[cfg(feature = "pdf")]
        Format::Pdf => Ok(drawing.write_pdf(style, out)?),
        #[cfg(not(feature = "pdf"))]
        Format::Pdf => Err(Error::missing_feature("pdf")),
        _ => Err(Error::option("a picture is .svg, .png or .pdf")),
    }
}

fn check_paper(style: &Style, format: Format) -> Result<()> {
    match style.paper {
        Some(_) if format != Format::Pdf => Err(Error::option("`paper` is only for a PDF")),
        _ => Ok(()),
    }
}

/// An end picture from the bytes of an SVG, a PNG or any other picture that daedal reads.
///
/// An SVG is painted to pixels, so none of its text reaches a drawing, and nothing that it names
/// is loaded.
pub fn read_end_picture(name: &str, file: &[u8]) -> Result<EndPicture> {
    let pixels = daedal_vision::decode_picture(file)?.into_rgba8();
    EndPicture::from_pixels(name, &pixels).ok_or_else(|| Error::content("the picture is blank"))
}

/// Reads the files that a style names as its end pictures. Names are relative to `folder`.
#[cfg(feature = "files")]
pub fn open_end_pictures(style: &mut Style, folder: &std::path::Path) -> Result<()> {
    for picture in style.start_picture.iter_mut().chain(&mut style.goal_picture) {
        if let Some(name) = picture.unread_file() {
            let path = folder.join(name);
            let read = crate::files::read(&path).and_then(|file| read_end_picture(name, &file));
            *picture = read.map_err(|error| error.in_file(&path))?;
        }
    }
    Ok(())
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
