//! Drawing the pages and the cover.

mod answers;
mod canvas;
mod cover;
mod matter;
mod puzzles;
mod words;

use daedal::{Error, Result};
use daedal_draw::{Colour, Drawing, Xy};

use self::canvas::{Canvas, END, GREY, START, Theme, bold, regular};
use self::words::one_line;
use crate::content::Content;
use crate::entries::Entry;
use crate::look::{Figure, Purpose};
use crate::pagination::Page;
use crate::{Book, Levels, kdp};

impl Book {
    /// Pages are numbered from 1.
    pub(crate) fn draw(&self, number: usize) -> Result<Drawing> {
        let page = &self.pages[number - 1];
        let section = match page {
            Page::Chapter(section) => *section,
            Page::Puzzles(places) => self.entries[places.start].section,
            _ => 0,
        };
        let mut blank = self.canvas(self.sheet.size, self.theme(section));
        let canvas = &mut blank;
        match page {
            Page::Title => self.title_page(canvas, number)?,
            Page::Copyright => self.copyright_page(canvas, number)?,
            Page::Contents(lines) => self.contents_page(canvas, lines.clone(), number)?,
            Page::Blank => {}
            Page::Chapter(section) => self.chapter_page(canvas, *section, number)?,
            Page::Puzzles(places) => {
                self.puzzle_page(canvas, &self.entries[places.clone()], number)?
            }
            Page::OwnMaze => self.own_maze_page(canvas, number)?,
            Page::Answers(places) => {
                self.answer_page(canvas, &self.entries[places.clone()], number)?
            }
        }
        if matches!(page, Page::Puzzles(_) | Page::OwnMaze | Page::Answers(_)) {
            self.footer(canvas, number)?;
        }
        let mut drawing = blank.drawing;
        self.prepare_for_press(&mut drawing, self.plan.book.is_black());
        let is_tiny = |size: f64| size < kdp::SMALLEST_TYPE - 1e-6;
        if self.plan.book.print.is_some() && drawing.smallest_type().is_some_and(is_tiny) {
            return Err(Error::option(format!(
                "on page {number}, the symbols of a puzzle are smaller than the 7 points that KDP \
                 asks for; lower `answers_per_page`, `per_page` or `level`"
            )));
        }
        Ok(drawing)
    }

    pub(crate) fn prepare_for_press(&self, drawing: &mut Drawing, is_black: bool) {
        if self.plan.book.print.is_some() {
            // A little more, so that no rounding takes a line under the limit.
            drawing.thicken_lines(kdp::THINNEST_LINE * 1.01);
        }
        if is_black {
            drawing.make_grey();
        }
    }

    pub(crate) fn figure<'a>(&self, entry: &'a Entry, purpose: Purpose) -> Figure<'a> {
        Figure {
            content: &entry.content,
            options: &entry.options,
            style: &entry.style,
            purpose,
            is_black: self.plan.book.is_black(),
            min_corridor: self.plan.book.min_corridor.points(),
            is_unbounded: false,
        }
    }

    /// A solved example in the look of a chapter.
    fn example<'a>(&'a self, content: &'a Content, section: usize) -> Figure<'a> {
        let options = &self.sections[section].options;
        let figure = self.figure(&self.entries[0], Purpose::Example);
        Figure { content, options, style: &self.styles[section], ..figure }
    }

    fn canvas(&self, size: Xy, theme: Theme) -> Canvas<'_> {
        Canvas {
            drawing: Drawing::new(size, Colour::CLEAR),
            typesetter: &self.typesetter,
            theme,
            is_right_to_left: self.plan.book.language.is_right_to_left(),
        }
    }

    /// Pupils all get the same colours, so that no one has a better one.
    fn theme(&self, section: usize) -> Theme {
        match (self.plan.book.is_black(), self.plan.names.is_empty()) {
            (true, _) => Theme::BLACK,
            (false, true) => Theme::of_chapter(section),
            (false, false) => Theme::of_chapter(0),
        }
    }

    fn entries_of(&self, section: usize) -> impl Iterator<Item = &Entry> + Clone {
        self.entries.iter().filter(move |entry| entry.section == section)
    }

    /// The page number at the outer edge, and in a bound book the title at the inner one.
    fn footer(&self, canvas: &mut Canvas, number: usize) -> Result<()> {
        let page = self.sheet.printable(number);
        let row = page.trimmed(page.size.y - 6.0, -7.0);
        let is_at_end = self.sheet.is_bound_at_left(number) != canvas.is_right_to_left;
        let [outer, inner] = if is_at_end { [END, START] } else { [START, END] };
        canvas.write(&number.to_string(), bold(9.0, GREY), row, outer)?;
        let title = one_line(self.plan.title());
        let font = regular(7.5, GREY);
        let room = row.narrowed(0.0, 40.0).size;
        // A title that needs two lines is left out.
        if self.plan.has_title_page() && canvas.fit(&title, font, room).is_ok() {
            let place = canvas.between(row, 40.0 * inner, 40.0 * outer);
            canvas.write(&title, font, place, inner)?;
        }
        Ok(())
    }
}

/// From the easiest of some puzzles to the hardest.
fn levels_of<'a>(entries: impl Iterator<Item = &'a Entry> + Clone) -> Option<Levels> {
    let levels = entries.map(|entry| entry.content.level());
    Some(Levels { first: levels.clone().min()?, last: levels.max()? })
}
