//! PDF: vector pages, with only the letters used embedded.

use std::collections::HashMap;
use std::io::{self, Write};

use daedal_grid::Control;
use krilla::destination::XyzDestination;
use krilla::geom::{PathBuilder, Point, Size, Transform};
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use krilla::{Document, SerializeSettings};

use crate::drawing::{Figure, Step};
use crate::text::Typeface;
use crate::{Colour, DrawError, Drawing, Frame, Paint, Path, Style, Text, Xy, xy};

/// A pixel is 1/96 of an inch, and a point 1/72.
const POINTS_PER_PIXEL: f64 = 0.75;
/// The longest side of a page that every reader opens, in points.
const LONGEST_SIDE: f64 = 14_400.0;

/// One page: the style's paper, or else the size of the picture.
pub fn write_pdf(
    frame: &Frame,
    style: &Style,
    out: &mut dyn Write,
    control: &Control,
) -> Result<(), DrawError> {
    Ok(super::vectors(frame, style, "PDF", control)?.write_pdf(style, out)?)
}

/// A document of pages measured in points. It holds no date, so equal pages give equal bytes.
pub struct Pdf {
    document: Document,
    fonts: Fonts,
    outline: Option<Outline>,
    pages: usize,
}

impl Pdf {
    /// A document with no pages yet.
    pub fn new(title: Option<&str>) -> Self {
        let mut metadata = Metadata::new().creator("daedal".to_owned());
        if let Some(title) = title {
            metadata = metadata.title(title.to_owned());
        }
        let mut pdf = Self::without_metadata();
        pdf.document.set_metadata(metadata);
        pdf
    }

    /// A document that names neither its title nor the program, as some printers ask.
    pub fn without_metadata() -> Self {
        let settings =
            SerializeSettings { xmp_metadata: false, enable_tagging: false, ..Default::default() };
        let document = Document::new_with(settings);
        Self { document, fonts: Fonts::default(), outline: None, pages: 0 }
    }

    /// Lists the next page under `name` in the reader's table of contents.
    pub fn bookmark(&mut self, name: &str) {
        let top = XyzDestination::new(self.pages, Point::from_xy(0.0, 0.0));
        self.outline
            .get_or_insert_with(Outline::new)
            .push_child(OutlineNode::new(name.to_owned(), top));
    }

    /// Adds a page the size of a drawing that is measured in pixels, or as large as a page may be.
    pub fn add_picture(&mut self, picture: Drawing) {
        let scale = POINTS_PER_PIXEL.min(LONGEST_SIDE / picture.size.x.max(picture.size.y));
        let size = picture.size * scale;
        let mut page = Drawing::new(xy(size.x.max(3.0), size.y.max(3.0)), picture.background);
        page.inset(picture, Xy::default(), scale);
        self.add_page(&page);
    }

    /// Adds a page that is measured in points.
    pub fn add_page(&mut self, drawing: &Drawing) {
        let settings = PageSettings::from_wh(drawing.size.x as f32, drawing.size.y as f32);
        let mut page = self.document.start_page_with(settings.expect("a page has an area"));
        let mut surface = page.surface();
        if drawing.background.opacity() > 0.0 {
            let sheet = Path::rectangle(Xy::default(), drawing.size);
            draw_path(&mut surface, &sheet, Paint::Fill, drawing.background);
        }
        draw(&mut surface, drawing, &mut self.fonts);
        self.pages += 1;
    }

    /// Writes the document.
    pub fn finish(mut self, out: &mut dyn Write) -> io::Result<()> {
        if let Some(outline) = self.outline {
            self.document.set_outline(outline);
        }
        let bytes = self.document.finish().map_err(|error| io::Error::other(error.to_string()))?;
        out.write_all(&bytes)
    }
}

/// The fonts in use, by the address of their bytes, their index and their weight. Each font keeps
/// its bytes alive, so no address comes twice.
#[derive(Default)]
struct Fonts(HashMap<(usize, u32, u32), Option<Font>>);

impl Fonts {
    fn get(&mut self, typeface: &Typeface) -> Option<Font> {
        let &Typeface { ref data, index, weight } = typeface;
        let key = (typeface.bytes().as_ptr().addr(), index, weight as u32);
        let load =
            || Font::new_variable(data.clone().into(), index, &[(Tag::new(b"wght"), weight)]);
        self.0.entry(key).or_insert_with(load).clone()
    }
}

fn draw_text(surface: &mut Surface, text: &Text, fonts: &mut Fonts) {
    let run = text.run();
    let Some(font) = fonts.get(&run.typeface) else {
        return draw_path(surface, &text.outline(), Paint::Fill, text.font.colour);
    };
    let mut pen = 0.0;
    let glyphs = run.glyphs.iter().map(|glyph| {
        let offset = glyph.at - xy(pen, 0.0);
        pen += glyph.advance;
        // An offset that is only a rounding error would be written out.
        let [right, up] = [offset.x, -offset.y].map(|ems| ((ems * 1e3).round() / 1e3) as f32);
        let id = GlyphId::new(glyph.id);
        KrillaGlyph::new(id, glyph.advance as f32, right, up, 0.0, glyph.source.clone(), None)
    });
    let glyphs: Vec<_> = glyphs.collect();
    let start = rounded(text.start());
    let start = Point::from_xy(start.x as f32, start.y as f32);
    set_paint(surface, Paint::Fill, text.font.colour);
    surface.draw_glyphs(start, &glyphs, font, &text.words, text.font.size as f32, false);
}

fn draw(surface: &mut Surface, drawing: &Drawing, fonts: &mut Fonts) {
    for figure in &drawing.figures {
        match figure {
            Figure::Path(path, paint, colour) => draw_path(surface, path, *paint, *colour),
            Figure::Text(text) => draw_text(surface, text, fonts),
            Figure::Image { at, size, pixels } => {
                let image = Image::from_rgba8(pixels.to_vec(), pixels.width(), pixels.height());
                let Some(size) = Size::from_wh(size.x as f32, size.y as f32) else { continue };
                surface.push_transform(&Transform::from_translate(at.x as f32, at.y as f32));
                surface.draw_image(image, size);
                surface.pop();
            }
            Figure::Inset { at, scale, drawing } => {
                let scale = *scale as f32;
                let x = at.x as f32;
                let y = at.y as f32;
                surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
                draw(surface, drawing, fonts);
                surface.pop();
            }
        }
    }
}

/// Digits finer than any printer would be most of the file.
fn rounded(at: Xy) -> Xy {
    xy((at.x * 10.0).round() / 10.0, (at.y * 10.0).round() / 10.0)
}

fn draw_path(surface: &mut Surface, path: &Path, paint: Paint, colour: Colour) {
    let mut builder = PathBuilder::new();
    super::replay!(path, builder, rounded);
    if let Some(path) = builder.finish() {
        set_paint(surface, paint, colour);
        surface.draw_path(&path);
    }
}

fn set_paint(surface: &mut Surface, paint: Paint, colour: Colour) {
    /// Readers smooth each fill's edge, and the paper shows through unless tiles overlap.
    const OVERLAP: f64 = 0.6;
    let [red, green, blue, _] = colour.0;
    // A press prints a grey with black ink alone, but may mix its inks for a colour that looks grey.
    let ink = || match red == green && green == blue {
        true => krilla::color::luma::Color::new(red).into(),
        false => krilla::color::rgb::Color::new(red, green, blue).into(),
    };
    let opacity = NormalizedF32::new(colour.opacity()).unwrap_or(NormalizedF32::ONE);
    let fill = || Some(Fill { paint: ink(), opacity, ..Fill::default() });
    let stroke = |width: f64, line_cap, line_join| {
        let width = width as f32;
        Some(Stroke { paint: ink(), width, line_cap, line_join, opacity, ..Stroke::default() })
    };
    let (fill, stroke) = match paint {
        Paint::Fill => (fill(), None),
        Paint::Tile => (fill(), stroke(OVERLAP, LineCap::Butt, LineJoin::Miter)),
        Paint::Sharp(width) => (None, stroke(width, LineCap::Square, LineJoin::Miter)),
        Paint::Round(width) => (None, stroke(width, LineCap::Round, LineJoin::Round)),
    };
    surface.set_fill(fill);
    surface.set_stroke(stroke);
}
