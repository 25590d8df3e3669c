//! Where things go on the paper, measured in points.

use daedal_draw::{Colour, Face, Font, INCH, LEADING, Length, MM, Xy, xy};

use crate::{BookRecipe, kdp};

const USUAL_MARGIN: f64 = 14.0 * MM;
const KDP_MARGIN: f64 = 0.45 * INCH;
/// A pencil needs more room at the spine than the least that KDP allows.
const GUTTER_COMFORT: f64 = 0.25 * INCH;
const GAP: f64 = 6.0 * MM;

// These heights decide which sizes of puzzle fit, and so which puzzles a seed gives.
/// The heading and the rule under it.
pub const HEADER: f64 = 26.0;
/// The space above and below the instructions.
pub const PADDING: f64 = 12.0;
/// A puzzle's number and stars.
pub const LABEL: f64 = 24.0;
/// The page number.
const FOOTER: f64 = 12.0;
pub const INSTRUCTIONS: Font = Font { face: Face::Regular, size: 10.0, colour: Colour::hex(0) };

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub corner: Xy,
    pub size: Xy,
}

impl Area {
    /// The point that is these shares of the way across and down.
    pub fn at(self, across: f64, down: f64) -> Xy {
        self.corner + xy(self.size.x * across, self.size.y * down)
    }

    pub fn centre(self) -> Xy {
        self.at(0.5, 0.5)
    }

    pub fn around(centre: Xy, size: Xy) -> Self {
        Self { corner: centre - size * 0.5, size }
    }

    /// What is left without a strip at the top and one at the bottom.
    pub fn trimmed(self, top: f64, bottom: f64) -> Self {
        Self { corner: self.corner + xy(0.0, top), size: self.size - xy(0.0, top + bottom) }
    }

    /// What is left without a strip at the left and one at the right.
    pub fn narrowed(self, left: f64, right: f64) -> Self {
        Self { corner: self.corner + xy(left, 0.0), size: self.size - xy(left + right, 0.0) }
    }

    /// What is left without a strip on every side.
    pub fn inset(self, width: f64) -> Self {
        self.trimmed(width, width).narrowed(width, width)
    }

    /// The strip of this height at the top.
    pub fn top(self, height: f64) -> Self {
        Self { size: xy(self.size.x, height), ..self }
    }

    /// The strip between these shares of the way down.
    pub fn band(self, from: f64, to: f64) -> Self {
        self.trimmed(self.size.y * from, self.size.y * (1.0 - to))
    }

    /// `count` equal parts in reading order, with gaps between them. The longer side has more.
    pub fn split(self, count: usize, is_wide: bool) -> impl Iterator<Item = Self> {
        let fewer = count.isqrt();
        let columns = if is_wide { count / fewer } else { fewer };
        let rows = count / columns;
        let step = xy((self.size.x + GAP) / columns as f64, (self.size.y + GAP) / rows as f64);
        (0..count).map(move |index| Self {
            corner: self.corner
                + xy((index % columns) as f64 * step.x, (index / columns) as f64 * step.y),
            size: step - xy(GAP, GAP),
        })
    }
}

impl BookRecipe {
    pub(crate) fn page_size(&self) -> Xy {
        let size = self.paper.size();
        if self.landscape { xy(size.x.max(size.y), size.x.min(size.y)) } else { size }
    }
}

/// The size and the margins of a book's pages.
#[derive(Clone, Copy, Debug)]
pub struct Sheet {
    pub size: Xy,
    margin: f64,
    /// How much wider the margin is at the spine.
    binding: f64,
    is_single_sided: bool,
    per_page: usize,
}

impl Sheet {
    pub fn new(book: &BookRecipe, pages: usize) -> Self {
        let usual = if book.print.is_some() { KDP_MARGIN } else { USUAL_MARGIN };
        let margin = book.margin.map_or(usual, Length::points);
        let gutter = book.print.map_or(0.0, |_| kdp::gutter(pages) + GUTTER_COMFORT);
        Self {
            size: book.page_size(),
            margin,
            binding: book.binding_margin.points() + (gutter - margin).max(0.0),
            is_single_sided: book.single_sided,
            per_page: book.per_page,
        }
    }

    pub fn is_wide(&self) -> bool {
        self.size.x > self.size.y
    }

    /// Pages are numbered from 1.
    pub fn is_bound_at_left(&self, page: usize) -> bool {
        self.is_single_sided || page % 2 == 1
    }

    /// The part of a page within its margins.
    pub fn printable(&self, page: usize) -> Area {
        let left = self.margin + if self.is_bound_at_left(page) { self.binding } else { 0.0 };
        let size = self.size - xy(2.0 * self.margin + self.binding, 2.0 * self.margin);
        Area { corner: xy(left, self.margin), size }
    }

    /// The part of a page above its number.
    pub fn body(&self, page: usize) -> Area {
        self.printable(page).trimmed(0.0, FOOTER)
    }

    /// The height that is kept for instructions. It is measured in the built-in font, so that the
    /// choice of font changes no puzzle.
    pub fn height_for(&self, instructions: &str) -> f64 {
        let width = self.printable(1).size.x;
        let lines = match INSTRUCTIONS.face.missing(&instructions.replace(char::is_whitespace, ""))
        {
            None => INSTRUCTIONS.wrap(instructions.split_whitespace(), width).len() as f64,
            Some(_) => (instructions.chars().count() as f64 * INSTRUCTIONS.size / width).ceil(),
        };
        lines * INSTRUCTIONS.size * LEADING
    }

    /// The places for puzzles under instructions of this height, each with its label.
    pub fn slots(&self, page: usize, instructions: f64) -> impl Iterator<Item = Area> + use<> {
        let body = self.body(page).trimmed(HEADER + instructions + PADDING, 0.0);
        body.split(self.per_page, self.is_wide())
    }

    /// The room that one puzzle has under these instructions.
    pub fn room(&self, instructions: &str) -> Xy {
        let first = self.slots(1, self.height_for(instructions)).next();
        first.map_or(Xy::default(), |slot| slot.trimmed(LABEL, 0.0).size)
    }
}
