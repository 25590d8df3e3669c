//! A page in the making, and the things that every kind of page is made of.

use daedal::{Error, Result};
use daedal_draw::{
    Colour, Drawing, Face, Font, Paint, Paragraph, Path, TextError, Typesetter, Xy, xy,
};

use crate::kdp::SMALLEST_TYPE;
use crate::sheet::Area;
use crate::{Level, Levels};

pub const INK: Colour = Colour::BLACK;
pub const GREY: Colour = Colour::hex(0x555555);
pub const RULE: Colour = Colour::hex(0xb4b4b4);
/// The width of a thin line. It is more than any printer's least.
pub const HAIRLINE: f64 = 0.8;
/// From one star to the next, in radii.
const STAR_STEP: f64 = 2.35;

/// Where text lies across its area. In a language that is read from the right, the start is there.
pub const START: f64 = 0.0;
pub const MIDDLE: f64 = 0.5;
pub const END: f64 = 1.0;

pub const fn bold(size: f64, colour: Colour) -> Font {
    Font { face: Face::Bold, size, colour }
}

pub const fn regular(size: f64, colour: Colour) -> Font {
    Font { face: Face::Regular, size, colour }
}

/// The colours of a chapter.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// Dark enough for white letters.
    pub strong: Colour,
    /// Pale enough for black letters.
    pub tint: Colour,
}

impl Theme {
    /// Printers may lose a grey that is lighter than a tenth of black.
    pub const BLACK: Self = Self { strong: INK, tint: Colour::hex(0xe4e4e4) };

    pub fn of_chapter(index: usize) -> Self {
        const COLOURS: [[u32; 2]; 5] = [
            [0x14508c, 0xdbeafa],
            [0x0f766e, 0xd6f1ea],
            [0xb4490f, 0xfde8d3],
            [0x6b35a8, 0xebe0f8],
            [0xb01e4b, 0xfcdfe7],
        ];
        let [strong, tint] = COLOURS[index % COLOURS.len()].map(Colour::hex);
        Self { strong, tint }
    }
}

pub struct Canvas<'a> {
    pub drawing: Drawing,
    pub typesetter: &'a Typesetter,
    pub theme: Theme,
    pub is_right_to_left: bool,
}

impl Canvas<'_> {
    /// Sets words as large as `font`, or as much smaller as they need to fit in `room`. At the
    /// smallest size of type they may still be too tall.
    pub fn shrink(&self, words: &str, font: Font, room: Xy) -> Result<Paragraph> {
        const STEP: f64 = 0.94;
        let mut size = font.size * (0.999 * room.x / self.widest_word(words, font)?).min(1.0);
        loop {
            let font = Font { size: size.max(SMALLEST_TYPE), ..font };
            let paragraph = self.typesetter.set(words, font, room.x).map_err(refusal)?;
            if paragraph.size().y <= room.y + 0.01 || size <= SMALLEST_TYPE {
                return Ok(paragraph);
            }
            size *= STEP;
        }
    }

    /// The paragraph with as many lines, but of more even length, so that no word is left alone.
    pub fn balance(&self, words: &str, mut paragraph: Paragraph) -> Result<Paragraph> {
        let size = paragraph.size();
        let font = paragraph.font();
        if paragraph.line_count() == words.lines().count() {
            return Ok(paragraph);
        }
        for tenths in (5..10).rev() {
            let width = size.x * f64::from(tenths) / 10.0;
            let narrower = self.typesetter.set(words, font, width).map_err(refusal)?;
            if narrower.size().y > size.y || self.widest_word(words, font)? > width {
                break;
            }
            paragraph = narrower;
        }
        Ok(paragraph)
    }

    /// A word is not broken while there is another way. Some scripts have no spaces to go by.
    fn widest_word(&self, words: &str, font: Font) -> Result<f64> {
        let is_spaced = |word: &&str| word.chars().all(|letter| letter < '\u{e00}');
        words.split_whitespace().filter(is_spaced).try_fold(0.0, |widest, word| {
            let line = self.typesetter.set(word, font, f64::INFINITY).map_err(refusal)?;
            Ok(line.size().x.max(widest))
        })
    }

    /// As [`Canvas::shrink`], but words that do not fit are refused.
    pub fn fit(&self, words: &str, font: Font, room: Xy) -> Result<Paragraph> {
        let paragraph = self.shrink(words, font, room)?;
        if paragraph.size().y > room.y + 0.01 {
            let start: String = words.chars().take(30).collect();
            return Err(Error::option(format!(
                "the text that begins {start:?} is too long for its place on the page; shorten it"
            )));
        }
        Ok(paragraph)
    }

    /// Writes words in `area`, halfway down it, and gives their size.
    pub fn write(&mut self, words: &str, font: Font, area: Area, across: f64) -> Result<Xy> {
        let paragraph = self.fit(words, font, area.size)?;
        let across = if self.is_right_to_left { 1.0 - across } else { across };
        let top = area.at(across, 0.5) - xy(0.0, paragraph.size().y / 2.0);
        paragraph.draw(&mut self.drawing, top, across);
        Ok(paragraph.size())
    }

    /// Writes centred words from the top of `area`, in at most `height`, and gives what is left.
    pub fn stack(&mut self, words: &str, font: Font, area: Area, height: f64) -> Result<Area> {
        let paragraph = self.balance(words, self.fit(words, font, xy(area.size.x, height))?)?;
        paragraph.draw(&mut self.drawing, area.at(0.5, 0.0), 0.5);
        let gap = if words.is_empty() { 0.0 } else { 6.0 };
        Ok(area.trimmed(paragraph.size().y + gap, 0.0))
    }

    /// What is left of `area` without strips of these widths at its start and at its end.
    pub fn between(&self, area: Area, start: f64, end: f64) -> Area {
        if self.is_right_to_left { area.narrowed(end, start) } else { area.narrowed(start, end) }
    }

    /// `part` of a page's `body`, moved to the other side if reading begins at the right.
    pub fn in_reading_order(&self, part: Area, body: Area) -> Area {
        let before = part.corner.x - body.corner.x;
        let row =
            Area { corner: xy(body.corner.x, part.corner.y), size: xy(body.size.x, part.size.y) };
        self.between(row, before, body.size.x - before - part.size.x)
    }

    pub fn panel(&mut self, area: Area, radius: f64, colour: Colour) {
        self.drawing.paint(Path::panel(area.corner, area.size, radius), Paint::Fill, colour);
    }

    /// A line along the bottom of `area`.
    pub fn underline(&mut self, area: Area, colour: Colour) {
        let line = area.narrowed(HAIRLINE, HAIRLINE);
        let ends = [line.at(0.0, 1.0), line.at(1.0, 1.0)];
        self.drawing.paint(Path::line(ends), Paint::Round(HAIRLINE), colour);
    }

    /// A white number on a disc as high as `row`, at its start or in its middle. Gives its width.
    pub fn badge(&mut self, number: usize, row: Area, across: f64) -> Result<f64> {
        let height = row.size.y;
        let font = bold((height * 0.52).max(SMALLEST_TYPE), Colour::WHITE);
        let digits =
            self.typesetter.set(&number.to_string(), font, f64::INFINITY).map_err(refusal)?;
        let width = (digits.size().x + height * 0.27).max(height);
        let spare = row.size.x - width;
        let disc = self.between(row, spare * across, spare * (1.0 - across));
        self.panel(disc, height / 2.0, self.theme.strong);
        digits.draw(&mut self.drawing, disc.centre() - xy(0.0, digits.size().y / 2.0), 0.5);
        Ok(width)
    }

    /// Five stars in `row`. Those up to the first level are solid, and the rest up to the last are
    /// pale. Gives their width.
    pub fn stars(&mut self, levels: Levels, radius: f64, row: Area, across: f64) -> f64 {
        let step = radius * STAR_STEP;
        let width = step * f64::from(Level::COUNT);
        let colour = self.theme.strong;
        for number in 1..=Level::COUNT {
            let before = (row.size.x - width) * across + step * f64::from(number - 1);
            let place = self.between(row, before, row.size.x - before - step);
            let centre = place.centre() + xy(0.0, radius * 0.08);
            let star = Path::star(centre, radius);
            let fill = if number <= levels.first.get() {
                colour
            } else if number <= levels.last.get() {
                blend(colour, Colour::WHITE, 0.55)
            } else {
                Colour::WHITE
            };
            self.drawing.paint(star.clone(), Paint::Fill, fill);
            self.drawing.paint(star, Paint::Round(HAIRLINE.max(radius * 0.11)), colour);
        }
        width
    }
}

pub fn refusal(error: TextError) -> Error {
    Error::option(format!("{error}; give a `font` that has it"))
}

/// The opaque colour that is `share` of the way from one to the other.
pub fn blend(from: Colour, to: Colour, share: f64) -> Colour {
    let channel = |index: usize| {
        let [from, to] = [from, to].map(|colour| f64::from(colour.0[index]));
        (from + (to - from) * share).round() as u8
    };
    Colour([channel(0), channel(1), channel(2), u8::MAX])
}
