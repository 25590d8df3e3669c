//! Lettering, in a font that is built in so that no system font is needed.
//!
//! A [`Text`] is a label of our own, with a glyph for each character. Users' words may be in any
//! script, so they go through a `Typesetter`, which the feature `typesetting` adds.
//!
//! The font is DejaVu Sans. Its licence, in `FONT-LICENSE`, must go wherever the font goes.

mod glyphs;
#[cfg(feature = "typesetting")]
mod paragraph;
#[cfg(feature = "typesetting")]
mod typesetter;

use std::sync::{Arc, OnceLock};

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use self::glyphs::Glyph;
pub(crate) use self::glyphs::{Run, Typeface};
#[cfg(feature = "typesetting")]
pub use self::paragraph::{LEADING, Paragraph};
#[cfg(feature = "typesetting")]
pub use self::typesetter::{TextError, Typesetter};
use crate::{Colour, Path, Xy, xy};

/// The built-in font measures its glyphs in these.
const UNITS_IN_AN_EM: f64 = 2048.0;

/// A weight of the built-in font.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    /// A character's glyph, and its width in ems. Those of ASCII are looked up only once.
    fn glyph(self, character: char) -> (GlyphId, f64) {
        static ASCII: [[OnceLock<(GlyphId, f64)>; 128]; 2] =
            [const { [const { OnceLock::new() }; 128] }; 2];
        let look_up = || {
            let font = self.font();
            let glyph = font.charmap().map(character).unwrap_or_default();
            let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
            let units = metrics.advance_width(glyph).unwrap_or_default();
            (glyph, f64::from(units) / UNITS_IN_AN_EM)
        };
        match ASCII[self as usize].get(character as usize) {
            Some(known) => *known.get_or_init(look_up),
            None => look_up(),
        }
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
        words.chars().map(move |character| {
            let (glyph, ems) = self.face.glyph(character);
            (glyph, ems * self.size)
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
        Text { font: self, words: words.into(), at, align, shaped: None }
    }
}

/// A line of words with its font and its place; see [`Font::text`].
#[derive(Clone, Debug)]
pub struct Text {
    pub(crate) font: Font,
    pub(crate) words: String,
    pub(crate) at: Xy,
    pub(crate) align: Align,
    /// The part of the words that is shown, if a typesetter chose its glyphs.
    pub(crate) shaped: Option<Arc<Run>>,
}

impl Text {
    /// The left end of the baseline.
    pub(crate) fn start(&self) -> Xy {
        match self.align {
            Align::Left => self.at,
            Align::Centre => self.at - xy(self.font.width(&self.words) / 2.0, 0.0),
        }
    }

    /// The glyphs: those that were shaped, or else one of the built-in font for each character.
    pub(crate) fn run(&self) -> Arc<Run> {
        if let Some(run) = &self.shaped {
            return Arc::clone(run);
        }
        let Font { face, size, .. } = self.font;
        let mut x = 0.0;
        let glyphs = self.words.char_indices().zip(self.font.glyphs(&self.words));
        let glyphs = glyphs.map(|((byte, character), (id, width))| {
            let at = xy(x, 0.0);
            let advance = width / size;
            x += advance;
            Glyph { id: id.to_u32(), at, advance, source: byte..byte + character.len_utf8() }
        });
        let weight = if face == Face::Bold { 700.0 } else { 400.0 };
        let typeface = Typeface { data: Arc::new(face.data()), index: 0, weight };
        Arc::new(Run::new(typeface, glyphs.collect()))
    }

    /// The letters as shapes to fill.
    pub(crate) fn outline(&self) -> Path {
        self.run().outline(self.start(), self.font.size)
    }
}
