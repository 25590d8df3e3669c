//! Text in any script. cosmic-text orders it, shapes it, breaks it into lines and finds fonts.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use cosmic_text::fontdb::{Database, ID, Query, Source};
use cosmic_text::{Attrs, Buffer, Family, FontSystem, LayoutGlyph, Metrics, Shaping, Weight};
use skrifa::{FontRef, MetadataProvider, Tag};

use super::glyphs::{Glyph, Run, Typeface};
use super::paragraph::{Line, Paragraph};
use super::{Face, Font};
use crate::xy;

const BUILT_IN_FAMILY: &str = "DejaVu Sans";
/// Text is laid out with an em of this size, and scaled.
const EM: f32 = 100.0;

/// Why text cannot be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// The file at this place in the list holds no font with outlines.
    #[error("it is not a TrueType or OpenType font with outlines (.ttf, .otf or .ttc)")]
    NotAFont(usize),
    /// No font has this character.
    #[error("no font here has {0:?} (U+{code:04X})", code = u32::from(*.0))]
    Missing(char),
}

/// Lays out text in the fonts that it was given, then in the built-in one, and then, with the
/// feature `system-fonts`, in those of the computer.
#[derive(Debug)]
pub struct Typesetter(Mutex<State>);

#[derive(Debug)]
struct State {
    /// The family that is tried first.
    family: String,
    own: FontSystem,
    /// With the computer's fonts too. It is made only for text that needs it, so that other text
    /// is the same on every computer.
    all: Option<FontSystem>,
    /// What has been set, by its words, its face and the bits of its width in ems.
    done: HashMap<(String, Face, u64), Arc<[Line]>>,
}

impl Typesetter {
    /// `language` is a code such as `ja`, which chooses among the forms of Chinese characters.
    pub fn new(font_files: Vec<Vec<u8>>, language: &str) -> Result<Self, TextError> {
        let mut fonts = Database::new();
        for (place, file) in font_files.into_iter().enumerate() {
            let font = FontRef::from_index(&file, 0);
            let has_outlines = font.is_ok_and(|font| font.outline_glyphs().format().is_some());
            if !has_outlines || fonts.load_font_source(Source::Binary(Arc::new(file))).is_empty() {
                return Err(TextError::NotAFont(place));
            }
        }
        for face in [Face::Regular, Face::Bold] {
            fonts.load_font_source(Source::Binary(Arc::new(face.data())));
        }
        let first = fonts.faces().next().map(|face| face.id);
        let family = first.map_or(BUILT_IN_FAMILY, |id| family_of(&fonts, id)).to_owned();
        let own = FontSystem::new_with_locale_and_db(language.to_owned(), fonts);
        Ok(Self(Mutex::new(State { family, own, all: None, done: HashMap::new() })))
    }

    /// Sets `words` in lines no wider than `width`. A line feed begins a new line.
    pub fn set(&self, words: &str, font: Font, width: f64) -> Result<Paragraph, TextError> {
        let state = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let ems = width / font.size;
        let key = (words.to_owned(), font.face, ems.to_bits());
        if let Some(lines) = state.done.get(&key) {
            return Ok(Paragraph { font, lines: Arc::clone(lines) });
        }
        let mut lines = lay_out(&mut state.own, &state.family, words, font.face, ems);
        if lines.is_err() && cfg!(feature = "system-fonts") {
            let all = state.all.get_or_insert_with(|| with_system_fonts(&state.own));
            lines = lay_out(all, &state.family, words, font.face, ems);
        }
        let lines = lines?;
        state.done.insert(key, Arc::clone(&lines));
        Ok(Paragraph { font, lines })
    }
}

fn with_system_fonts(own: &FontSystem) -> FontSystem {
    let mut fonts = own.db().clone();
    #[cfg(feature = "system-fonts")]
    fonts.load_system_fonts();
    // Emoji are pictures and not outlines, and a font of last resort has a box for everything.
    let is_unfit = |name: &str| name.contains("Emoji") || name.contains("LastResort");
    let unfit = fonts.faces().filter(|face| is_unfit(&face.post_script_name));
    for id in unfit.map(|face| face.id).collect::<Vec<_>>() {
        fonts.remove_face(id);
    }
    FontSystem::new_with_locale_and_db(own.locale().to_owned(), fonts)
}

fn family_of(fonts: &Database, id: ID) -> &str {
    let family = fonts.face(id).and_then(|face| face.families.first());
    family.map_or(BUILT_IN_FAMILY, |family| &family.0)
}

/// Asks for a family at the nearest weight that it has; at any other, it would be passed over.
fn attributes<'a>(fonts: &Database, family: &'a str, face: Face) -> Attrs<'a> {
    let wanted = if face == Face::Bold { Weight::BOLD } else { Weight::NORMAL };
    let families = [Family::Name(family)];
    let nearest = fonts.query(&Query { families: &families, weight: wanted, ..Query::default() });
    let is_variable = |data: &[u8], index| {
        let font = FontRef::from_index(data, index);
        font.is_ok_and(|font| font.axes().get_by_tag(Tag::new(b"wght")).is_some())
    };
    let fixed = nearest.filter(|&id| fonts.with_face_data(id, is_variable) == Some(false));
    let weight = fixed.and_then(|id| fonts.face(id)).map_or(wanted, |face| face.weight);
    Attrs::new().family(families[0]).weight(weight)
}

fn lay_out(
    system: &mut FontSystem,
    family: &str,
    words: &str,
    face: Face,
    ems: f64,
) -> Result<Arc<[Line]>, TextError> {
    let mut lines = Vec::new();
    for text in words.lines() {
        if let Some(control) = text.chars().find(|&it| it.is_control() || it == '\u{2029}') {
            return Err(TextError::Missing(control));
        }
        let mut buffer = Buffer::new_empty(Metrics::new(EM, EM));
        buffer.set_size(ems.is_finite().then_some(ems as f32 * EM), None);
        let usual = attributes(system.db(), family, face);
        buffer.set_text(text, &usual, Shaping::Advanced, None);
        buffer.shape_until_scroll(system, false);

        // Letters from two fonts do not join, so a word that needs another font is all set in it.
        let families = families_of_words(system.db(), &buffer, text, family);
        if families.iter().any(|(_, chosen)| chosen != family) {
            let spans = families.iter();
            let spans = spans.map(|(word, family)| (*word, attributes(system.db(), family, face)));
            buffer.set_rich_text(spans, &usual, Shaping::Advanced, None);
            buffer.shape_until_scroll(system, false);
        }
        for line in buffer.layout_runs() {
            lines.push(line_of(system.db(), &line)?);
        }
    }
    Ok(lines.into())
}

/// Each word of `text`, with the family that some of its letters fell back on, or else `usual`.
fn families_of_words<'a>(
    fonts: &Database,
    shaped: &Buffer,
    text: &'a str,
    usual: &str,
) -> Vec<(&'a str, String)> {
    let glyphs: Vec<_> = shaped.layout_runs().flat_map(|line| line.glyphs).collect();
    let mut start = 0;
    let family_of_word = |word: &'a str| {
        let bytes = start..start + word.len();
        start = bytes.end;
        let own = glyphs.iter().filter(|glyph| bytes.contains(&glyph.start));
        let other = own.map(|glyph| family_of(fonts, glyph.font_id)).find(|&name| name != usual);
        (word, other.unwrap_or(usual).to_owned())
    };
    text.split_inclusive(' ').map(family_of_word).collect()
}

fn line_of(fonts: &Database, line: &cosmic_text::LayoutRun) -> Result<Line, TextError> {
    // Glyphs come in the order of reading. A mark has no width, and stays beside its letter.
    let mut clusters: Vec<_> = line.glyphs.chunk_by(|a, b| a.start == b.start).collect();
    let left_of = |glyphs: &[LayoutGlyph]| glyphs.iter().map(|it| it.x).fold(f32::MAX, f32::min);
    clusters.sort_by(|a, b| left_of(a).total_cmp(&left_of(b)));
    let glyphs = clusters.concat();
    let left = left_of(&glyphs);

    let mut runs = Vec::new();
    for run in glyphs.chunk_by(|a, b| (a.font_id, a.font_weight) == (b.font_id, b.font_weight)) {
        let missing = |glyph: &LayoutGlyph| {
            let letters = line.text.get(glyph.start..).unwrap_or_default();
            TextError::Missing(letters.chars().next().unwrap_or(char::REPLACEMENT_CHARACTER))
        };
        if let Some(glyph) = run.iter().find(|glyph| glyph.glyph_id == 0) {
            return Err(missing(glyph));
        }
        let typeface = typeface_of(fonts, &run[0]).ok_or_else(|| missing(&run[0]))?;
        let placed = run.iter().map(|glyph| Glyph {
            id: glyph.glyph_id.into(),
            at: xy(
                f64::from((glyph.x - left) / EM + glyph.x_offset),
                f64::from(glyph.y / EM - glyph.y_offset),
            ),
            advance: f64::from(glyph.w / EM),
            source: glyph.start..glyph.end,
        });
        runs.push(Arc::new(Run::new(typeface, placed.collect())));
    }
    let width = f64::from(line.line_w / EM);
    Ok(Line { source: line.text.to_owned(), runs, width, is_right_to_left: line.rtl })
}

/// The typeface of a glyph, unless it has no outlines to draw.
fn typeface_of(fonts: &Database, glyph: &LayoutGlyph) -> Option<Typeface> {
    let (Source::Binary(data) | Source::SharedFile(_, data), index) =
        fonts.face_source(glyph.font_id)?
    else {
        return None;
    };
    let typeface = Typeface { data, index, weight: glyph.font_weight.0.into() };
    typeface.font()?.outline_glyphs().format()?;
    Some(typeface)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Colour;

    const FONT: Font = Font { face: Face::Regular, size: 10.0, colour: Colour::hex(0) };

    /// The letters of each line as they stand from left to right, and their glyphs.
    fn shown(words: &str, width: f64) -> Vec<(String, Vec<u32>)> {
        let paragraph = Typesetter::new(Vec::new(), "en").unwrap().set(words, FONT, width).unwrap();
        let line = |line: &Line| {
            let glyphs: Vec<_> = line.runs.iter().flat_map(|run| &run.glyphs).collect();
            assert!(glyphs.is_sorted_by_key(|glyph| glyph.at.x));
            glyphs.iter().map(|glyph| (&line.source[glyph.source.clone()], glyph.id)).unzip()
        };
        paragraph.lines.iter().map(line).collect()
    }

    #[test]
    fn digits_and_names_keep_their_own_direction() {
        let backwards = |word: &str| word.chars().rev().collect::<String>();
        assert_eq!(shown("الصف 12", 500.0)[0].0, format!("12 {}", backwards("الصف")));
        assert_eq!(shown("Maze for فاطمة", 500.0)[0].0, format!("Maze for {}", backwards("فاطمة")));
    }

    #[test]
    fn an_arabic_letter_takes_the_form_that_its_place_needs() {
        let mut forms = [shown("ببب", 500.0)[0].1.clone(), shown("ب", 500.0)[0].1.clone()].concat();
        forms.sort();
        forms.dedup();
        assert_eq!(forms.len(), 4);
    }

    #[test]
    fn lines_break_between_words_and_at_line_feeds() {
        let lines = shown("one two three\n\nfour", 45.0);
        assert!(lines.iter().map(|line| line.0.trim()).eq(["one two", "three", "", "four"]));
    }
}
