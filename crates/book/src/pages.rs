//! Drawing the cover, the puzzles and the answers.

use daedal_draw::{Align, Colour, Drawing, Face, Font, Frame, Paint, Path, Style, Xy, xy};

use super::sheet::{Area, GREY, HEADER, INK, INSTRUCTIONS, LABEL, LEADING, MM};
use super::sizes::WALL_SHARE;
use super::words::one_line;
use super::{Book, Entry, STARS, Subject};
use daedal::picture::Picture;
use daedal::{Kind, Puzzle, Result};

/// Puzzles are drawn with cells of this size, and then scaled. Whole numbers keep the file small.
const CELL: f64 = 40.0;
/// The easiest puzzles do not grow past this, nor their walls, unless corridors must be wider.
const LARGEST_CELL: f64 = 24.0 * MM;
const THICKEST_WALL: f64 = 1.2 * MM;
/// Coil's blocks are grey, to spare ink.
const BLOCK: Colour = Colour::hex(0x4b5563);
/// The walls of an answer are pale, so that its route stands out in a photocopy too.
const PALE_WALL: Colour = Colour::hex(0x8b93a1);
const ANSWER: Colour = Colour::hex(0xbe123c);
const RULE: Colour = Colour::hex(0xb8bec8);
const SMALL_PRINT: Font = Font { face: Face::Regular, size: 6.0, colour: GREY };

#[derive(Clone, Copy)]
pub enum Page<'a> {
    Cover(&'a Puzzle),
    Puzzles(&'a [Entry]),
    Answers(&'a [Entry]),
}

impl Book {
    pub(super) fn pages(&self) -> Vec<Page<'_>> {
        let (columns, rows) = self.recipe.answer_grid();
        let chapters = self.entries.chunk_by(|a, b| a.subject == b.subject);
        let puzzles = chapters.flat_map(|chapter| chapter.chunks(self.recipe.per_page));
        let answers = self.entries.chunks(columns * rows).filter(|_| !self.recipe.no_answers);
        let cover = self.cover.iter().map(Page::Cover);
        cover.chain(puzzles.map(Page::Puzzles)).chain(answers.map(Page::Answers)).collect()
    }

    pub(super) fn draw(&self, page: Page, number: usize) -> Result<Drawing> {
        let mut sheet = Drawing::new(self.recipe.paper_size(), Colour::CLEAR);
        match page {
            Page::Cover(example) => self.cover(&mut sheet, example)?,
            Page::Puzzles(entries) => self.puzzles(&mut sheet, entries, number)?,
            Page::Answers(entries) => self.answers(&mut sheet, entries, number)?,
        }
        Ok(sheet)
    }

    /// The clear width of a puzzle's corridors as printed.
    pub(super) fn corridor(&self, entry: &Entry) -> Result<f64> {
        let frame = Picture::new(&entry.puzzle, None).frame()?;
        let (style, scale) = self.fit(&frame, self.recipe.room(entry.subject));
        let wall = style.wall_width.filter(|_| entry.subject != Subject::Coil).unwrap_or(0);
        Ok((CELL * frame.corridor() - f64::from(wall)) * scale)
    }

    fn cover(&self, sheet: &mut Drawing, example: &Puzzle) -> Result<()> {
        let page = self.recipe.printable(1);
        let recipe = &self.recipe;
        let size = if recipe.title().chars().count() > 40 { 26.0 } else { 38.0 };
        let headings = [
            (recipe.title(), Font { face: Face::Bold, size, colour: INK }),
            (&recipe.subtitle, Font { face: Face::Regular, size: 16.0, colour: GREY }),
        ];
        let mut at = page.at(0.5, 0.05);
        for (words, font) in headings {
            let lines = font.wrap(words.split_whitespace(), page.size.x * 0.92);
            at = paragraph(sheet, &lines, font, at, Align::Centre, page.size.x) + xy(0.0, 6.0);
        }
        let heat = example.kind() == Kind::Maze;
        let picture = Picture { heat, ..Picture::new(example, example.known_solution()) };
        self.place(sheet, &picture, page.trimmed(at.y - page.corner.y + 16.0, page.size.y * 0.14))?;
        let name = Area { corner: page.at(0.15, 0.94), size: xy(page.size.x * 0.7, 0.0) };
        self.name_line(sheet, name, 13.0);
        Ok(())
    }

    fn puzzles(&self, sheet: &mut Drawing, entries: &[Entry], number: usize) -> Result<()> {
        let subject = entries[0].subject;
        let body = self.recipe.body(number);
        // Loose sheets have no cover to write a name on.
        self.frame_page(sheet, self.recipe.title(), number, self.cover.is_none());
        let lines = self.recipe.instruction_lines(subject);
        paragraph(sheet, &lines, INSTRUCTIONS, body.corner, Align::Left, body.size.x);
        for (entry, slot) in entries.iter().zip(self.recipe.slots(subject, number)) {
            let board =
                self.place(sheet, &Picture::new(&entry.puzzle, None), slot.trimmed(LABEL, 0.0))?;
            let baseline = slot.corner.y + 17.0;
            let font = Font { face: Face::Bold, size: 17.0, colour: INK };
            sheet.write(font.text(
                entry.number.to_string(),
                xy(board.corner.x, baseline),
                Align::Left,
            ));
            stars(sheet, entry.stars, xy(board.at(1.0, 0.0).x, baseline - 6.0));
        }
        Ok(())
    }

    fn answers(&self, sheet: &mut Drawing, entries: &[Entry], number: usize) -> Result<()> {
        self.frame_page(sheet, &self.recipe.answers_title, number, false);
        let slots = self.recipe.body(number).split(self.recipe.answer_grid());
        for (entry, slot) in entries.iter().zip(slots) {
            // A flag stays on one line with its value.
            let command = one_line(&self.command(entry)).replace(" -", "\n-");
            let lines = SMALL_PRINT.wrap(command.lines(), slot.size.x);
            let caption = lines.len().max(2) as f64 * SMALL_PRINT.size * LEADING;
            let picture = Picture::new(&entry.puzzle, entry.puzzle.known_solution());
            let board = self.place(sheet, &picture, slot.trimmed(13.0, caption))?;
            let font = Font { face: Face::Bold, size: 11.0, colour: INK };
            let at = xy(board.corner.x, slot.corner.y + 12.0);
            sheet.write(font.text(entry.number.to_string(), at, Align::Left));
            let at = slot.at(0.5, 1.0) - xy(0.0, caption);
            paragraph(sheet, &lines, SMALL_PRINT, at, Align::Centre, slot.size.x);
        }
        Ok(())
    }

    /// The style and the scale at which a puzzle fills `room`.
    fn fit(&self, frame: &Frame, room: Xy) -> (Style, f64) {
        let style = Style { cell_size: Some(CELL as u32), arrows: true, ..<_>::default() };
        let span = frame.extent() + xy(2.0, 2.0) * frame.margin(&style);
        let largest = LARGEST_CELL.max(self.recipe.least_cell(frame.corridor()));
        let scale = (room.x / span.x).min(room.y / span.y).min(largest) / CELL;
        let wall = (CELL * frame.corridor() * WALL_SHARE).min(THICKEST_WALL / scale);
        (Style { wall_width: Some((wall as u32).max(1)), ..style }, scale)
    }

    /// Draws a picture in the middle of `room`, and gives the area of the board itself.
    fn place(&self, sheet: &mut Drawing, picture: &Picture, room: Area) -> Result<Area> {
        let frame = picture.frame()?;
        let (mut style, scale) = self.fit(&frame, room.size);
        (style.wall_colour, style.route_colour) = match picture.puzzle.kind() {
            Kind::Coil => (BLOCK, Some(INK)),
            _ if picture.solution.is_some() && !picture.heat => (PALE_WALL, Some(ANSWER)),
            _ => (INK, None),
        };
        let drawing = frame.drawing(&style);
        let size = frame.extent() * (CELL * scale);
        let corner = room.at(0.5, 0.5) - drawing.size * (scale / 2.0);
        sheet.inset(drawing, corner, scale);
        Ok(Area { corner: room.at(0.5, 0.5) - size * 0.5, size })
    }

    /// The heading with a rule under it, and the page number.
    fn frame_page(&self, sheet: &mut Drawing, heading: &str, number: usize, asks_name: bool) {
        let page = self.recipe.printable(number);
        let heading = one_line(heading);
        let baseline = page.trimmed(12.0, 0.0);
        let share = if asks_name { 0.56 } else { 1.0 };
        let font = Font { face: Face::Bold, size: 13.0, colour: INK };
        let font = font.fitted(&heading, page.size.x * share);
        sheet.write(font.text(heading, baseline.corner, Align::Left));
        if asks_name {
            let line = Area { corner: baseline.at(0.6, 0.0), size: xy(page.size.x * 0.4, 0.0) };
            self.name_line(sheet, line, 10.0);
        }
        let rule = page.trimmed(HEADER - 6.0, 0.0);
        sheet.paint(Path::line([rule.at(0.0, 0.0), rule.at(1.0, 0.0)]), Paint::Round(0.8), RULE);
        let font = Font { face: Face::Regular, size: 9.0, colour: GREY };
        sheet.write(font.text(number.to_string(), page.at(0.5, 1.0) + xy(0.0, 6.0), Align::Centre));
    }

    fn name_line(&self, sheet: &mut Drawing, line: Area, size: f64) {
        let label = one_line(&self.recipe.name_label);
        if !label.is_empty() {
            let font = Font { face: Face::Regular, size, colour: GREY };
            let font = font.fitted(&label, line.size.x / 2.0);
            let blank = [line.corner + xy(font.width(&label) + 6.0, 0.0), line.at(1.0, 0.0)];
            sheet.paint(Path::line(blank), Paint::Round(0.6), GREY);
            sheet.write(font.text(label, line.corner, Align::Left));
        }
    }
}

/// Writes lines downwards from `top`, none wider than `width`, and gives where the next would go.
fn paragraph(
    sheet: &mut Drawing,
    lines: &[String],
    font: Font,
    top: Xy,
    align: Align,
    width: f64,
) -> Xy {
    lines.iter().fold(top, |above, line| {
        let baseline = above + xy(0.0, font.size * LEADING);
        sheet.write(font.fitted(line, width).text(line, baseline, align));
        baseline
    })
}

/// A row of stars that ends at `right`, the first `filled` of them solid.
fn stars(sheet: &mut Drawing, filled: usize, right: Xy) {
    const RADIUS: f64 = 5.5;
    for index in 0..STARS {
        let centre = right - xy(RADIUS + (STARS - 1 - index) as f64 * RADIUS * 2.4, 0.0);
        let (paint, colour) =
            if index < filled { (Paint::Fill, INK) } else { (Paint::Round(0.6), RULE) };
        sheet.paint(Path::star(centre, RADIUS), paint, colour);
    }
}
