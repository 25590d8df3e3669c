//! SVG: a path for each colour, in short relative steps.

use std::io::{self, BufWriter, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use daedal_grid::Control;
use image::RgbaImage;

use crate::drawing::{Figure, Step};
use crate::sketch::{SMOOTH_CELL, Scale};
use crate::{Align, Colour, DrawError, Drawing, Face, Frame, Paint, Path, Style, Text, Xy};

pub fn write_svg(
    frame: &Frame,
    style: &Style,
    out: &mut dyn Write,
    control: &Control,
) -> Result<(), DrawError> {
    Ok(super::vectors(frame, style, "SVG", control)?.write_svg(out)?)
}

impl Frame<'_> {
    /// Where position 0,0 lies in the SVG, and the width of a cell there, in its units.
    pub fn svg_layout(&self, style: &Style) -> (Xy, f64) {
        let scale = Scale::at_least(self, style, SMOOTH_CELL);
        (scale.place(Xy::default()), scale.cell)
    }
}

impl Drawing {
    pub fn write_svg(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_svg_in("", out)
    }

    /// Writes a drawing that is measured in points, so that it prints at its true size.
    pub fn write_svg_page(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_svg_in("pt", out)
    }

    fn write_svg_in(&self, unit: &str, out: &mut dyn Write) -> io::Result<()> {
        let out = &mut BufWriter::new(out);
        let Xy { x: width, y: height } = self.size;
        writeln!(
            out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}{unit}\" \
             height=\"{height}{unit}\" viewBox=\"0 0 {width} {height}\">"
        )?;
        if self.background.opacity() > 0.0 {
            let fill = colouring("fill", self.background);
            writeln!(out, r#"<rect width="{width}" height="{height}" {fill}/>"#)?;
        }
        write_figures(self, out)?;
        writeln!(out, "</svg>")?;
        out.flush()
    }
}

fn write_figures(drawing: &Drawing, out: &mut impl Write) -> io::Result<()> {
    drawing.figures.iter().try_for_each(|figure| match figure {
        Figure::Path(path, paint, colour) => write_path(path, *paint, *colour, out),
        Figure::Text(text) => write_text(text, out),
        Figure::Inset { at, scale, drawing } => {
            writeln!(out, r#"<g transform="translate({} {}) scale({scale})">"#, at.x, at.y)?;
            write_figures(drawing, out)?;
            writeln!(out, "</g>")
        }
        Figure::Image { at, size, pixels } => write_image(*at, *size, pixels, out),
    })
}

/// Embeds the pixels as a new PNG, so that nothing else of the file that they came from is copied.
fn write_image(at: Xy, size: Xy, pixels: &RgbaImage, out: &mut impl Write) -> io::Result<()> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(pixels)?;
    writeln!(
        out,
        "<image xmlns:xlink=\"http://www.w3.org/1999/xlink\" x=\"{:.2}\" y=\"{:.2}\" \
         width=\"{:.2}\" height=\"{:.2}\" xlink:href=\"data:image/png;base64,{}\"/>",
        at.x,
        at.y,
        size.x,
        size.y,
        BASE64.encode(file),
    )
}

fn colouring(property: &str, colour: Colour) -> String {
    if colour.is_opaque() {
        format!(r#"{property}="{colour}""#)
    } else {
        format!(r#"{property}="{colour}" {property}-opacity="{:.3}""#, colour.opacity())
    }
}

fn painting(paint: Paint, colour: Colour) -> String {
    let (width, ends) = match paint {
        Paint::Fill => return colouring("fill", colour),
        Paint::Tile => return colouring("fill", colour) + r#" shape-rendering="crispEdges""#,
        Paint::Sharp(width) => (width, r#"stroke-linecap="square""#),
        Paint::Round(width) => (width, r#"stroke-linecap="round" stroke-linejoin="round""#),
    };
    let stroke = colouring("stroke", colour);
    format!(r#"fill="none" {stroke} stroke-width="{}" {ends}"#, width as f32)
}

fn write_path(path: &Path, paint: Paint, colour: Colour, out: &mut impl Write) -> io::Result<()> {
    /// XML readers refuse an attribute of many megabytes, so a long path is cut into several.
    const MOST_STEPS: usize = 100_000;
    // Steps are differences of rounded places, so rounding errors never add up.
    let hundredths = |at: Xy| [at.x, at.y].map(|value| (value * 100.0).round() as i64);
    let mut pen = [0; 2];
    let mut start = [0; 2];
    let mut steps = 0;
    let painting = painting(paint, colour);
    write!(out, r#"<path {painting} d=""#)?;
    for step in &path.0 {
        if steps >= MOST_STEPS && matches!(step, Step::Move(_)) {
            write!(out, "\"/>\n<path {painting} d=\"")?;
            (pen, steps) = ([0; 2], 0);
        } else if steps >= 2 * MOST_STEPS && matches!(paint, Paint::Round(_)) {
            // A solution is one stroke. Round ends hide the cut.
            write!(out, "\"/>\n<path {painting} d=\"")?;
            write_command(b'm', &pen, out)?;
            steps = 0;
        }
        steps += 1;
        let from = pen;
        let mut reach = |to: Xy| {
            pen = hundredths(to);
            [pen[0] - from[0], pen[1] - from[1]]
        };
        match *step {
            Step::Move(to) => {
                write_command(b'm', &reach(to), out)?;
                start = pen;
            }
            Step::Line(to) => match reach(to) {
                [x, 0] => write_command(b'h', &[x], out)?,
                [0, y] => write_command(b'v', &[y], out)?,
                step => write_command(b'l', &step, out)?,
            },
            Step::Curve(points) => write_command(b'c', points.map(reach).as_flattened(), out)?,
            Step::Close => {
                pen = start;
                write!(out, "z")?;
            }
        }
    }
    writeln!(out, r#""/>"#)
}

/// Writes a command of a path, whose numbers are given in hundredths. Working out the digits here
/// is several times quicker than formatting a float.
fn write_command(letter: u8, hundredths: &[i64], out: &mut impl Write) -> io::Result<()> {
    for (index, &number) in hundredths.iter().enumerate() {
        let mut text = [0; 24];
        let mut first = text.len();
        let mut prepend = |symbol: u8| {
            first -= 1;
            text[first] = symbol;
        };
        let digit = |value: u64| b'0' + (value % 10) as u8;
        let size = number.unsigned_abs();
        if !size.is_multiple_of(10) {
            prepend(digit(size));
        }
        if !size.is_multiple_of(100) {
            prepend(digit(size / 10));
            prepend(b'.');
        }
        let mut whole = size / 100;
        prepend(digit(whole));
        while whole >= 10 {
            whole /= 10;
            prepend(digit(whole));
        }
        if number < 0 {
            prepend(b'-');
        }
        prepend(if index == 0 { letter } else { b' ' });
        out.write_all(&text[first..])?;
    }
    Ok(())
}

fn write_text(text: &Text, out: &mut impl Write) -> io::Result<()> {
    let Text { font, words, at, align, shaped } = text;
    if let Some(run) = shaped {
        // The reader may not have the font.
        return write_path(&run.outline(*at, font.size), Paint::Fill, font.colour, out);
    }
    let anchor = match align {
        Align::Left => "start",
        Align::Centre => "middle",
    };
    let weight = if font.face == Face::Bold { "bold" } else { "normal" };
    writeln!(
        out,
        "<text x=\"{:.2}\" y=\"{:.2}\" font-family=\"DejaVu Sans, Verdana, sans-serif\" \
         font-size=\"{:.2}\" font-weight=\"{weight}\" text-anchor=\"{anchor}\" {}>{}</text>",
        at.x,
        at.y,
        font.size,
        colouring("fill", font.colour),
        escape(words).replace(char::is_control, " "),
    )
}

/// Text that stays text in SVG and HTML, in an attribute too.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::write_command;

    #[test]
    fn hundredths_are_written_as_floats_are() {
        for number in (-11_000..11_000).chain([123_456_789_012, -100_000_000]) {
            let mut text = Vec::new();
            write_command(b'l', &[number, 7], &mut text).unwrap();
            assert_eq!(
                String::from_utf8(text).unwrap(),
                format!("l{} 0.07", number as f64 / 100.0)
            );
        }
    }
}
