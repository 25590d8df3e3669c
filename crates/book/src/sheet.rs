//! Where things go on the paper, measured in points.

use daedal_draw::{Colour, Face, Font, Xy, xy};

use super::{BookRecipe, Paper, Subject};

/// A millimetre.
pub const MM: f64 = 72.0 / 25.4;
const MARGIN: f64 = 14.0 * MM;
const GAP: f64 = 6.0 * MM;
/// The title and the rule under it.
pub const HEADER: f64 = 26.0;
/// The page number.
const FOOTER: f64 = 12.0;
/// A puzzle's number and stars.
pub const LABEL: f64 = 24.0;

pub const INK: Colour = Colour::hex(0x111827);
pub const GREY: Colour = Colour::hex(0x5b6472);
pub const INSTRUCTIONS: Font = Font { face: Face::Regular, size: 10.0, colour: INK };
/// From one baseline to the next, as a share of the font's size.
pub const LEADING: f64 = 1.35;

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

    /// What is left without a strip at the top and one at the bottom.
    pub fn trimmed(self, top: f64, bottom: f64) -> Self {
        Self { corner: self.corner + xy(0.0, top), size: self.size - xy(0.0, top + bottom) }
    }

    /// Equal parts in reading order, with gaps between them.
    pub fn split(self, (columns, rows): (usize, usize)) -> impl Iterator<Item = Self> {
        let step = xy((self.size.x + GAP) / columns as f64, (self.size.y + GAP) / rows as f64);
        (0..columns * rows).map(move |index| Self {
            corner: self.corner
                + xy((index % columns) as f64 * step.x, (index / columns) as f64 * step.y),
            size: step - xy(GAP, GAP),
        })
    }
}

impl BookRecipe {
    pub(super) fn paper_size(&self) -> Xy {
        match self.paper {
            Paper::A4 => xy(210.0, 297.0) * MM,
            Paper::Letter => xy(612.0, 792.0),
        }
    }

    /// The part of a page within its margins. Pages are numbered from 1.
    pub(super) fn printable(&self, page: usize) -> Area {
        let binding = self.binding_margin * MM;
        let is_bound_left = self.single_sided || page % 2 == 1;
        Area {
            corner: xy(MARGIN + if is_bound_left { binding } else { 0.0 }, MARGIN),
            size: self.paper_size() - xy(2.0 * MARGIN + binding, 2.0 * MARGIN),
        }
    }

    /// The part of a page between its header and its number.
    pub(super) fn body(&self, page: usize) -> Area {
        self.printable(page).trimmed(HEADER, FOOTER)
    }

    pub(super) fn instruction_lines(&self, subject: Subject) -> Vec<String> {
        INSTRUCTIONS.wrap(self.instructions(subject).split_whitespace(), self.printable(1).size.x)
    }

    /// The places for puzzles on a page, each with its label.
    pub(super) fn slots(&self, subject: Subject, page: usize) -> impl Iterator<Item = Area> {
        let lines = self.instruction_lines(subject).len() as f64;
        let columns = if self.per_page > 2 { 2 } else { 1 };
        let body = self.body(page).trimmed(lines * INSTRUCTIONS.size * LEADING + 12.0, 0.0);
        body.split((columns, self.per_page / columns))
    }

    /// The room that one puzzle has.
    pub(super) fn room(&self, subject: Subject) -> Xy {
        self.slots(subject, 1).next().map_or(Xy::default(), |slot| slot.trimmed(LABEL, 0.0).size)
    }

    /// The columns and rows of a page of answers.
    pub(super) fn answer_grid(&self) -> (usize, usize) {
        if self.per_page > 2 { (3, 4) } else { (2, 3) }
    }
}
