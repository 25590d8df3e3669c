//! The wrap-around cover: the back, the spine and the front, with a bleed round them all.

use daedal::picture::Picture;
use daedal::{Recipe, Result};
use daedal_draw::{Colour, Corridors, Drawing, INCH, Style, Xy, xy};

use super::canvas::{Canvas, MIDDLE, Theme, blend, bold, refusal, regular};
use super::words::{lines, one_line};
use crate::Book;
use crate::kdp::SMALLEST_TYPE;
use crate::look::{Figure, Purpose};
use crate::sheet::Area;

const BLEED: f64 = 0.125 * INCH;
/// Nothing but the background lies nearer than this to a fold or a trimmed edge.
const SAFE_MARGIN: f64 = 0.45 * INCH;
const LEAST_PAGES_FOR_SPINE_TEXT: usize = 80;
/// Between the spine's text and each fold.
const SPINE_MARGIN: f64 = 0.0625 * INCH;
/// KDP prints a barcode of this size on the back, this far from the spine and from the bottom.
const BARCODE: Xy = xy(2.0 * INCH, 1.2 * INCH);
const BARCODE_MARGIN: f64 = 0.25 * INCH;
/// The size of a cell of the maze in the background.
const PATTERN_CELL: f64 = 0.42 * INCH;
const GOLD: Colour = Colour::hex(0xffcf3f);

impl Book {
    pub(crate) fn draw_cover(&self) -> Result<Drawing> {
        let book = &self.plan.book;
        let trim = self.sheet.size;
        let spine = book.stock.spine(self.pages.len());
        let size = xy(2.0 * trim.x + spine, trim.y) + xy(2.0, 2.0) * BLEED;
        let back = Area { corner: xy(BLEED, BLEED), size: trim };
        let front = Area { corner: back.at(1.0, 0.0) + xy(spine, 0.0), size: trim };

        let ground =
            blend(Colour::WHITE, book.cover_colour, f64::from(book.cover_colour.0[3]) / 255.0);
        let [red, green, blue, _] = ground.0.map(f64::from);
        let is_dark = 0.299 * red + 0.587 * green + 0.114 * blue < 150.0;
        let ink = if is_dark { Colour::WHITE } else { Colour::BLACK };
        let strong = if is_dark { GOLD } else { Colour::BLACK };
        let mut canvas = self.canvas(size, Theme { strong, tint: ground });
        canvas.drawing = Drawing::new(size, ground);
        self.pattern(&mut canvas, blend(ground, Colour::WHITE, if is_dark { 0.09 } else { 0.3 }))?;
        self.front(&mut canvas, front.inset(SAFE_MARGIN), ink)?;
        self.back(&mut canvas, back, ink)?;
        self.spine(&mut canvas, Area::around(size * 0.5, xy(spine, trim.y)), ink)?;
        self.prepare_for_press(&mut canvas.drawing, false);
        Ok(canvas.drawing)
    }

    /// A faint maze that runs off every edge.
    fn pattern(&self, canvas: &mut Canvas, colour: Colour) -> Result<()> {
        const CELL: u32 = 40;
        let size = canvas.drawing.size;
        let [columns, rows] = [size.x, size.y].map(|side| (side / PATTERN_CELL) as usize + 3);
        let maze = Recipe::maze().size(columns, rows).seed(self.plan.book.seed.clone()).make()?;
        let style =
            Style::default().cell_size(CELL).corridors(Corridors::Thick).wall_colour(colour);
        let walls = Picture::new(&maze, None).frame()?.drawing(&style);
        let scale = PATTERN_CELL / f64::from(CELL);
        let corner = (size - walls.size * scale) * 0.5;
        canvas.drawing.inset(walls, corner, scale);
        Ok(())
    }

    fn front(&self, canvas: &mut Canvas, face: Area, ink: Colour) -> Result<()> {
        let book = &self.plan.book;
        let height = face.size.y;
        let size = face.size.x.min(height) / 6.8;
        let text = |words: &Option<String>| one_line(words.as_deref().unwrap_or_default());

        let mut room = face.band(0.0, if book.author.is_some() { 0.92 } else { 1.0 });
        room = canvas.stack(&one_line(self.plan.title()), bold(size, ink), room, height * 0.27)?;
        room = canvas.stack(
            &text(&book.subtitle),
            bold(size * 0.33, canvas.theme.strong),
            room,
            height * 0.1,
        )?;
        canvas.write(&text(&book.author), bold(size * 0.33, ink), face.band(0.94, 1.0), MIDDLE)?;

        let room = room.trimmed(size * 0.2, 0.0);
        let side = room.size.x.min(room.size.y);
        let card = Area::around(
            room.centre(),
            xy(room.size.x.min(side * 1.3), room.size.y.min(side * 1.1)),
        );
        canvas.panel(card, size * 0.5, canvas.theme.strong);
        canvas.panel(card.inset(size * 0.1), size * 0.4, Colour::WHITE);
        let example = Figure { is_black: false, ..self.example(&self.cover_example, 0) };
        example.place(&mut canvas.drawing, card.inset(size * 0.25)).map(drop)
    }

    /// The blurb, four of the book's puzzles, and a clear place for the barcode.
    fn back(&self, canvas: &mut Canvas, back: Area, ink: Colour) -> Result<()> {
        const SAMPLES: usize = 4;
        let mut room = back.inset(SAFE_MARGIN);
        if self.plan.book.print.is_some() {
            let corner = back.at(1.0, 1.0) - xy(BARCODE_MARGIN, BARCODE_MARGIN) - BARCODE;
            canvas.panel(Area { corner, size: BARCODE }, 0.0, Colour::WHITE);
            room = room.trimmed(0.0, BARCODE.y);
        }
        let size = room.size.x.min(room.size.y) / 17.0;
        let height = room.size.y;
        let blurb = lines(self.plan.book.blurb.as_deref().unwrap_or_default());
        room = canvas.stack(
            &one_line(self.plan.title()),
            bold(size, canvas.theme.strong),
            room,
            height * 0.13,
        )?;
        room = canvas.stack(&blurb, regular(size * 0.56, ink), room, height * 0.4)?;

        let room = room.trimmed(size * 0.5, 0.0);
        let side = room.size.x.min(room.size.y);
        let cards = Area::around(room.centre(), xy(side, room.size.y.min(side * 1.25)))
            .split(SAMPLES, false);
        let count = self.entries.len();
        for (index, card) in cards.take(count).enumerate() {
            let entry = &self.entries[(2 * index + 1) * count / (2 * SAMPLES.min(count))];
            canvas.panel(card, size * 0.5, Colour::WHITE);
            let sample = Figure { is_black: false, ..self.figure(entry, Purpose::Puzzle) };
            sample.place(&mut canvas.drawing, card.inset(5.0))?;
        }
        Ok(())
    }

    /// The title and the author, if the spine is wide enough for legible letters.
    fn spine(&self, canvas: &mut Canvas, spine: Area, ink: Colour) -> Result<()> {
        const LARGEST_TYPE: f64 = 16.0;
        let author = self.plan.book.author.as_deref().filter(|author| !author.trim().is_empty());
        let words = [self.plan.title()].into_iter().chain(author).map(one_line);
        let words = words.collect::<Vec<_>>().join("  ·  ");
        let set =
            |size| self.typesetter.set(&words, bold(size, ink), f64::INFINITY).map_err(refusal);
        let large = set(LARGEST_TYPE)?;
        let room =
            spine.trimmed(SAFE_MARGIN, SAFE_MARGIN).narrowed(SPINE_MARGIN, SPINE_MARGIN).size;
        let size =
            LARGEST_TYPE * (room.x / large.ink_height()).min(room.y / large.size().x).min(1.0);
        if self.pages.len() >= LEAST_PAGES_FOR_SPINE_TEXT && size >= SMALLEST_TYPE {
            set(size)?.draw_downwards(&mut canvas.drawing, spine.centre());
        }
        Ok(())
    }
}
