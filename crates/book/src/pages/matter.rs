//! The pages that have no puzzle to solve: title, copyright, contents and chapter openings.

use std::ops::Range;

use daedal::Result;
use daedal_draw::{Colour, MM, Paint, Path, xy};

use super::canvas::{Canvas, END, GREY, INK, MIDDLE, RULE, START, bold, regular};
use super::levels_of;
use super::words::{lines, one_line};
use crate::Book;
use crate::pagination::{CONTENTS_ROW, Page};
use crate::sheet::Area;

/// The distance between the dots of a page to draw on.
const DOT_PITCH: f64 = 9.0 * MM;

impl Book {
    pub(super) fn title_page(&self, canvas: &mut Canvas, number: usize) -> Result<()> {
        let book = &self.plan.book;
        let page = self.sheet.printable(number);
        let height = page.size.y;
        let size = page.size.x.min(height) / 9.5;
        let text = |words: &Option<String>| one_line(words.as_deref().unwrap_or_default());

        let mut room = page.band(0.04, 0.9).narrowed(size / 3.0, size / 3.0);
        room = canvas.stack(
            &one_line(self.plan.title()),
            bold(size, canvas.theme.strong),
            room,
            height * 0.22,
        )?;
        room =
            canvas.stack(&text(&book.subtitle), regular(size * 0.38, GREY), room, height * 0.12)?;
        room = canvas.stack(&text(&book.author), bold(size * 0.36, INK), room, height * 0.07)?;
        self.example(&self.cover_example, 0).place(&mut canvas.drawing, room.trimmed(8.0, 0.0))?;
        let line = page.band(0.92, 1.0).narrowed(page.size.x * 0.12, page.size.x * 0.12);
        self.name_line(canvas, line, 13.0)
    }

    pub(super) fn copyright_page(&self, canvas: &mut Canvas, number: usize) -> Result<()> {
        let page = self.sheet.body(number);
        let words = lines(self.plan.book.copyright.as_deref().unwrap_or_default());
        let notice = canvas.fit(&words, regular(8.5, INK), page.narrowed(20.0, 20.0).size)?;
        notice.draw(&mut canvas.drawing, page.at(0.5, 1.0) - xy(0.0, notice.size().y), 0.5);
        Ok(())
    }

    pub(super) fn contents_page(
        &self,
        canvas: &mut Canvas,
        lines: Range<usize>,
        number: usize,
    ) -> Result<()> {
        let page = self.sheet.printable(number);
        let heading = self.plan.book.language.wording().contents;
        canvas.write(heading, bold(28.0, canvas.theme.strong), page.band(0.04, 0.2), MIDDLE)?;
        let list = page.band(0.22, 1.0).narrowed(page.size.x * 0.03, page.size.x * 0.03);
        let step = (list.size.y / lines.len() as f64).min(CONTENTS_ROW * 1.35);
        for (place, index) in lines.enumerate() {
            let row = list.trimmed(place as f64 * step, 0.0).top(step);
            let opens_it = |page: &Page| match page {
                Page::Chapter(section) => *section == index,
                Page::Puzzles(places) => self.entries[places.start].section == index,
                Page::Answers(_) => true,
                _ => false,
            };
            let first_page = 1 + self.pages.iter().take_while(|page| !opens_it(page)).count();
            canvas.theme = self.theme(index);
            let title = self.sections.get(index).map_or(self.plan.answers_title(), |it| &it.title);
            let mut taken = 40.0;
            if let Some(levels) = levels_of(self.entries_of(index)) {
                canvas.badge(index + 1, Area::around(row.centre(), xy(row.size.x, 22.0)), START)?;
                taken += canvas.stars(levels, 5.0, canvas.between(row, 0.0, taken), END) + 6.0;
            }
            canvas.write(
                &one_line(title),
                bold(12.5, INK),
                canvas.between(row, 32.0, taken),
                START,
            )?;
            canvas.write(&first_page.to_string(), regular(12.5, INK), row, END)?;
            canvas.underline(row, RULE);
        }
        Ok(())
    }

    pub(super) fn chapter_page(
        &self,
        canvas: &mut Canvas,
        index: usize,
        number: usize,
    ) -> Result<()> {
        let section = &self.sections[index];
        let page = self.sheet.printable(number);
        let height = page.size.y;
        let size = page.size.x.min(height) / 12.0;
        canvas.panel(page, size * 0.8, canvas.theme.tint);

        let mut room = page.inset(size * 0.7).trimmed(height * 0.03, 0.0);
        canvas.badge(index + 1, room.top(size * 1.9), MIDDLE)?;
        room = room.trimmed(size * 2.3, 0.0);
        room = canvas.stack(&one_line(&section.title), bold(size, INK), room, height * 0.16)?;
        if let Some(levels) = levels_of(self.entries_of(index)) {
            canvas.stars(levels, size * 0.34, room.top(size * 0.8), MIDDLE);
        }
        let text = lines(section.text.as_deref().unwrap_or_default());
        room = canvas.stack(
            &text,
            regular(size * 0.4, INK),
            room.trimmed(size * 1.2, 0.0),
            height * 0.2,
        )?;

        let room = room.trimmed(size * 0.3, 0.0);
        let side = room.size.x.min(room.size.y);
        let card = Area::around(room.centre(), xy(room.size.x.min(side * 1.6), side));
        canvas.panel(card, size * 0.5, Colour::WHITE);
        self.example(&self.examples[index], index).place(&mut canvas.drawing, card.inset(8.0))?;
        Ok(())
    }

    pub(super) fn own_maze_page(&self, canvas: &mut Canvas, number: usize) -> Result<()> {
        let room =
            self.heading(canvas, self.plan.book.language.wording().own_maze, number)?.inset(10.0);
        let [columns, rows] = [room.size.x, room.size.y].map(|side| (side / DOT_PITCH) as u32);
        let grid = Area::around(room.centre(), xy(columns.into(), rows.into()) * DOT_PITCH);
        for row in 0..=rows {
            for column in 0..=columns {
                let dot = Area::around(
                    grid.corner + xy(column.into(), row.into()) * DOT_PITCH,
                    xy(2.4, 2.4),
                );
                canvas.drawing.paint(Path::panel(dot.corner, dot.size, 1.2), Paint::Fill, GREY);
            }
        }
        Ok(())
    }
}
