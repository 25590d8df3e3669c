//! Glyphs at their places: what every text becomes before it is painted.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use skrifa::instance::Size;
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::drawing::Step;
use crate::{Path, Xy, xy};

/// One face of a font file, at one weight.
#[derive(Clone)]
pub struct Typeface {
    pub data: Arc<dyn AsRef<[u8]> + Send + Sync>,
    /// Which face of a collection it is.
    pub index: u32,
    /// The weight to draw at, if the font is variable.
    pub weight: f32,
}

impl Typeface {
    pub fn bytes(&self) -> &[u8] {
        (*self.data).as_ref()
    }

    pub fn font(&self) -> Option<FontRef<'_>> {
        FontRef::from_index(self.bytes(), self.index).ok()
    }
}

impl fmt::Debug for Typeface {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Typeface").finish_non_exhaustive()
    }
}

/// Its place and width are measured in ems.
#[derive(Clone, Debug)]
pub struct Glyph {
    pub id: u32,
    /// From the left end of the run's baseline.
    pub at: Xy,
    pub advance: f64,
    /// The bytes of the text that it shows.
    #[cfg_attr(not(feature = "pdf"), expect(dead_code))]
    pub source: Range<usize>,
}

/// Glyphs of one typeface on one line, from left to right.
#[derive(Clone, Debug)]
pub struct Run {
    pub typeface: Typeface,
    pub glyphs: Vec<Glyph>,
    /// Called through a pointer, so that a program that makes no run links no font reader.
    outline: fn(&Self, Xy, f64) -> Path,
}

impl Run {
    pub fn new(typeface: Typeface, glyphs: Vec<Glyph>) -> Self {
        Self { typeface, glyphs, outline }
    }

    /// The letters as shapes to fill, with the baseline beginning at `start`.
    pub fn outline(&self, start: Xy, size: f64) -> Path {
        (self.outline)(self, start, size)
    }
}

fn outline(run: &Run, start: Xy, size: f64) -> Path {
    let Some(font) = run.typeface.font() else { return Path::default() };
    let outlines = font.outline_glyphs();
    let location = font.axes().location([("wght", run.typeface.weight)]);
    let mut pen = Pen { path: Path::default(), origin: start, at: Xy::default() };
    for glyph in &run.glyphs {
        pen.origin = start + glyph.at * size;
        if let Some(outline) = outlines.get(GlyphId::new(glyph.id)) {
            // Of a damaged glyph, what can be read is drawn.
            outline.draw((Size::new(size as f32), &location), &mut pen).ok();
        }
    }
    pen.path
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
