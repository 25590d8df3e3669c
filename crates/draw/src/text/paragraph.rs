//! Text that has been shaped and broken into lines.

use std::sync::Arc;

use super::{Align, Font, Run, Text};
use crate::drawing::Step;
use crate::{Drawing, Paint, Xy, xy};

/// From one baseline to the next, in ems.
pub const LEADING: f64 = 1.35;
/// From the top of a line to its baseline, in ems. It puts capital letters in the middle.
const BASELINE: f64 = 1.04;

/// Text that is ready to be drawn. A [`Typesetter`](super::Typesetter) makes one.
#[derive(Clone, Debug)]
pub struct Paragraph {
    pub(super) font: Font,
    pub(super) lines: Arc<[Line]>,
}

#[derive(Debug)]
pub struct Line {
    /// The whole text that the line is part of, up to a line feed.
    pub source: String,
    pub runs: Vec<Arc<Run>>,
    /// In ems.
    pub width: f64,
    pub is_right_to_left: bool,
}

impl Paragraph {
    /// The width of the longest line, and the height of all.
    pub fn size(&self) -> Xy {
        let width = self.lines.iter().map(|line| line.width).fold(0.0, f64::max);
        xy(width, self.lines.len() as f64 * LEADING) * self.font.size
    }

    /// The font that it is set in.
    pub fn font(&self) -> Font {
        self.font
    }

    /// How many lines it was broken into.
    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    /// Whether it begins in a script that is read from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.lines.first().is_some_and(|line| line.is_right_to_left)
    }

    /// Writes the lines downwards from `top`. Each has the share `across` of its width to the
    /// left of that point: 0 aligns their left ends, 0.5 their middles and 1 their right ends.
    pub fn draw(&self, sheet: &mut Drawing, top: Xy, across: f64) {
        self.texts(top, across).for_each(|text| sheet.write(text));
    }

    /// Draws it to be read downwards, as on a spine, with the middle of its ink at `centre`.
    pub fn draw_downwards(&self, sheet: &mut Drawing, centre: Xy) {
        let (top, bottom) = self.ink_extent();
        for text in self.texts(xy(0.0, -(top + bottom) / 2.0), 0.5) {
            let mut letters = text.outline();
            for point in letters.0.iter_mut().flat_map(points) {
                *point = centre + point.turned();
            }
            sheet.paint(letters, Paint::Fill, self.font.colour);
        }
    }

    /// From the top of the tallest letter to the foot of the lowest.
    pub fn ink_height(&self) -> f64 {
        let (top, bottom) = self.ink_extent();
        bottom - top
    }

    fn ink_extent(&self) -> (f64, f64) {
        let mut steps: Vec<_> =
            self.texts(Xy::default(), 0.0).flat_map(|text| text.outline().0).collect();
        let heights = steps.iter_mut().flat_map(points).map(|point| (point.y, point.y));
        heights.reduce(|all, next| (all.0.min(next.0), all.1.max(next.1))).unwrap_or_default()
    }

    fn texts(&self, top: Xy, across: f64) -> impl Iterator<Item = Text> {
        let font = self.font;
        self.lines.iter().enumerate().flat_map(move |(index, line)| {
            let at = top + xy(-line.width * across, BASELINE + index as f64 * LEADING) * font.size;
            line.runs.iter().map(move |run| Text {
                shaped: Some(Arc::clone(run)),
                ..font.text(&line.source, at, Align::Left)
            })
        })
    }
}

fn points(step: &mut Step) -> &mut [Xy] {
    match step {
        Step::Move(to) | Step::Line(to) => std::slice::from_mut(to),
        Step::Curve(points) => points,
        Step::Close => &mut [],
    }
}
