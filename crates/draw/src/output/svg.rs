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
            let [x, y] = pen.map(|value| value as f64 / 100.0);
            write!(out, "\"/>\n<path {painting} d=\"m{x} {y}")?;
            steps = 0;
        }
        steps += 1;
        let from = pen;
        let mut reach = |to: Xy| {
            pen = hundredths(to);
            [pen[0] - from[0], pen[1] - from[1]].map(|value| value as f64 / 100.0)
        };
        match *step {
            Step::Move(to) => {
                let [x, y] = reach(to);
                start = pen;
                write!(out, "m{x} {y}")?;
            }
            Step::Line(to) => match reach(to) {
                [x, 0.0] => write!(out, "h{x}")?,
                [0.0, y] => write!(out, "v{y}")?,
                [x, y] => write!(out, "l{x} {y}")?,
            },
            Step::Curve(points) => {
                let [[x0, y0], [x1, y1], [x, y]] = points.map(reach);
                write!(out, "c{x0} {y0} {x1} {y1} {x} {y}")?;
            }
            Step::Close => {
                pen = start;
                write!(out, "z")?;
            }
        }
    }
    writeln!(out, r#""/>"#)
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
