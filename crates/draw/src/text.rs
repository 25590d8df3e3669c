//! Lettering, in a font that is built in so that no system font is needed.
//!
//! The font is DejaVu Sans. Its licence, in `FONT-LICENSE`, must go wherever the font goes.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::drawing::Step;
use crate::{Colour, Path, Xy, xy};

/// A weight of the built-in font.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// The weight of ordinary text.
    Regular,
    /// The weight of headings.
    Bold,
}

impl Face {
    pub(crate) fn data(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans::regular(),
            Self::Bold => dejavu::sans::bold(),
        }
    }

    fn font(self) -> FontRef<'static> {
        FontRef::new(self.data()).expect("the built-in font is valid")
    }

    /// The first character of `words` that this face cannot show.
    pub fn missing(self, words: &str) -> Option<char> {
        let characters = self.font().charmap();
        words.chars().find(|&character| characters.map(character).is_none())
    }
}

/// Which part of a line of text lies at its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its left end.
    Left,
    /// Its middle.
    Centre,
}

/// A face, a size and a colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    /// The weight.
    pub face: Face,
    /// The height of an em, in the drawing's units.
    pub size: f64,
    /// The ink.
    pub colour: Colour,
}

impl Font {
    /// Each character's glyph and width.
    fn glyphs(self, words: &str) -> impl Iterator<Item = (GlyphId, f64)> {
        let font = self.face.font();
        let characters = font.charmap();
        let metrics = font.glyph_metrics(Size::new(self.size as f32), LocationRef::default());
        words.chars().map(move |character| {
            let glyph = characters.map(character).unwrap_or_default();
            (glyph, metrics.advance_width(glyph).unwrap_or_default().into())
        })
    }

    /// How wide `words` are on one line.
    pub fn width(self, words: &str) -> f64 {
        self.glyphs(words).map(|(_, width)| width).sum()
    }

    /// This font, made smaller if `words` would be wider than `width`.
    pub fn fitted(self, words: &str, width: f64) -> Self {
        Self { size: self.size * (width / self.width(words)).min(1.0), ..self }
    }

    /// Joins words with spaces into lines no wider than `width`, unless one word is.
    pub fn wrap<'a>(self, words: impl Iterator<Item = &'a str>, width: f64) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in words {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= width => {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    /// One line, whose baseline passes through `at`.
    pub fn text(self, words: impl Into<String>, at: Xy, align: Align) -> Text {
        Text { font: self, words: words.into(), at, align }
    }
}

/// A line of words with its font and its place; see [`Font::text`].
#[derive(Clone, Debug)]
pub struct Text {
    pub(crate) font: Font,
    pub(crate) words: String,
    pub(crate) at: Xy,
    pub(crate) align: Align,
}

impl Text {
    /// The left end of the baseline.
    pub(crate) fn start(&self) -> Xy {
        match self.align {
            Align::Left => self.at,
            Align::Centre => self.at - xy(self.font.width(&self.words) / 2.0, 0.0),
        }
    }

    /// The letters as shapes to fill.
    pub(crate) fn outline(&self) -> Path {
        let outlines = self.font.face.font().outline_glyphs();
        let mut pen = Pen { path: Path::default(), origin: self.start(), at: Xy::default() };
        for (glyph, width) in self.font.glyphs(&self.words) {
            if let Some(outline) = outlines.get(glyph) {
                let size = Size::new(self.font.size as f32);
                outline.draw(size, &mut pen).expect("the built-in font is valid");
            }
            pen.origin.x += width;
        }
        pen.path
    }
}

struct Pen {
    path: Path,
    origin: Xy,
    at: Xy,
}

impl Pen {
    fn reach(&mut self, x: f32, y: f32) -> Xy {
        self.at = self.origin + xy(x.into(), (-y).into());
        self.at
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.reach(x, y);
        self.path.0.push(Step::Move(to));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.reach(x, y);
        self.path.0.push(Step::Line(to));
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let from = self.at;
        let control = self.reach(control_x, control_y);
        let to = self.reach(x, y);
        let handle = |end: Xy| end + (control - end) * (2.0 / 3.0);
        self.path.0.push(Step::Curve([handle(from), handle(to), to]));
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        let points = [self.reach(x0, y0), self.reach(x1, y1), self.reach(x, y)];
        self.path.0.push(Step::Curve(points));
    }

    fn close(&mut self) {
        self.path.0.push(Step::Close);
    }
}
