//! The pages of puzzles.

use daedal::Result;
use daedal_draw::{Paragraph, xy};

use super::canvas::{Canvas, END, GREY, INK, START, bold, regular};
use super::words::one_line;
use crate::Book;
use crate::entries::Entry;
use crate::look::Purpose;
use crate::sheet::{Area, HEADER, INSTRUCTIONS, LABEL, PADDING};

/// The height of the bar at the top of a page that has one puzzle and asks for no name.
const BANNER: f64 = 36.0;

/// Where the parts of a page of puzzles go.
struct PageLayout {
    instructions: Paragraph,
    /// The place of the instructions' first line.
    instructions_row: Area,
    /// For each puzzle, the row of its number and the room of its board.
    slots: Vec<(Area, Area)>,
}

impl Book {
    /// Loose sheets have no title page to write a name on.
    fn has_name_on_each_page(&self) -> bool {
        let is_asked = !self.plan.has_title_page() && !self.plan.name_label().trim().is_empty();
        is_asked || !self.plan.names.is_empty()
    }

    fn has_banner(&self) -> bool {
        self.plan.book.per_page == 1 && self.plan.has_title_page()
    }

    fn page_layout(&self, canvas: &Canvas, entries: &[Entry], number: usize) -> Result<PageLayout> {
        let body = self.sheet.body(number);
        let heights = entries.iter().map(|entry| {
            self.sheet.height_for(entry.options.measured_instructions(entry.content.subject()))
        });
        let kept = heights.fold(0.0, f64::max);
        // Under a banner there is a line to spare.
        let spare = if self.has_banner() { HEADER + LABEL - BANNER } else { 0.0 };
        let room = xy(body.size.x, kept + spare);
        let words = self.plan.instructions(entries);
        let instructions = canvas.shrink(&words, INSTRUCTIONS, room)?;
        let height = instructions.size().y;
        if self.has_banner() {
            let instructions = canvas.balance(&words, instructions)?;
            let board = body.trimmed(BANNER + PADDING + height, 0.0);
            let instructions_row = body.trimmed(BANNER + PADDING * 0.6, 0.0);
            return Ok(PageLayout {
                instructions,
                instructions_row,
                slots: vec![(body.top(BANNER), board)],
            });
        }
        let slots = self.sheet.slots(number, height.max(kept));
        let slots = slots.map(|slot| canvas.in_reading_order(slot, body));
        let slots = slots.map(|slot| (slot.top(LABEL - 3.0), slot.trimmed(LABEL, 0.0))).collect();
        Ok(PageLayout { instructions, instructions_row: body.trimmed(HEADER + 4.0, 0.0), slots })
    }

    /// The clear width of the corridors of each puzzle on a page, in points.
    pub(crate) fn corridors(&self, entries: &[Entry], number: usize) -> Result<Vec<f64>> {
        let layout =
            self.page_layout(&self.canvas(self.sheet.size, self.theme(0)), entries, number)?;
        let placed = entries.iter().zip(layout.slots);
        placed
            .map(|(entry, (_, room))| self.figure(entry, Purpose::Puzzle).corridor(room.size))
            .collect()
    }

    pub(super) fn puzzle_page(
        &self,
        canvas: &mut Canvas,
        entries: &[Entry],
        number: usize,
    ) -> Result<()> {
        let PageLayout { instructions, instructions_row, slots } =
            self.page_layout(canvas, entries, number)?;
        let section = &self.sections[entries[0].section];
        let is_chapter =
            section.pupil.is_none() && (self.sections.len() > 1 || !self.plan.chapters.is_empty());
        let names_chapter =
            is_chapter && (self.plan.has_title_page() || self.plan.book.title.is_none());
        let heading = one_line(if names_chapter { &section.title } else { self.plan.title() });
        let across = match self.has_banner() {
            true => 0.5,
            false => f64::from(u8::from(instructions.is_right_to_left())),
        };
        instructions.draw(&mut canvas.drawing, instructions_row.at(across, 0.0), across);
        if !self.has_banner() {
            self.header(canvas, &heading, section.pupil.as_deref(), number)?;
        }
        for (entry, (mut label, room)) in entries.iter().zip(slots) {
            self.figure(entry, Purpose::Puzzle).place(&mut canvas.drawing, room)?;
            let mut caption = entry.options.caption.as_deref().map(one_line);
            if self.has_banner() {
                canvas.panel(label, BANNER / 2.0, canvas.theme.tint);
                label = canvas.between(label, 0.0, 12.0);
                caption.get_or_insert_with(|| heading.clone());
            }
            let height = label.size.y;
            let badge = canvas.badge(entry.number, label, START)?;
            let stars = canvas.stars(entry.content.level().into(), 3.0 + height / 9.0, label, END);
            let place = canvas.between(label, badge + height / 4.0, stars + 6.0);
            canvas.write(
                &caption.unwrap_or_default(),
                bold(4.0 + height / 3.3, INK),
                place,
                START,
            )?;
        }
        Ok(())
    }

    /// The heading and a rule. A loose sheet also has its pupil's name, or a line to write one on.
    fn header(
        &self,
        canvas: &mut Canvas,
        heading: &str,
        pupil: Option<&str>,
        number: usize,
    ) -> Result<()> {
        let row = self.sheet.body(number).top(HEADER - 3.0);
        let width = row.size.x;
        let name_width = match pupil {
            Some(name) => {
                let place = canvas.between(row, width * 0.4, 0.0);
                canvas.write(&one_line(name), bold(16.0, INK), place, END)?.x + 12.0
            }
            None if self.has_name_on_each_page() => {
                self.name_line(
                    canvas,
                    canvas.between(row, width * 0.56, 0.0).trimmed(2.0, 3.0),
                    10.0,
                )?;
                width * 0.47
            }
            None => 0.0,
        };
        let place = canvas.between(row, 0.0, name_width);
        canvas.write(heading, bold(14.0, canvas.theme.strong), place, START)?;
        canvas.underline(row.top(HEADER - 1.0), canvas.theme.strong);
        Ok(())
    }

    /// The word for a name, and a line to write one on.
    pub(super) fn name_line(&self, canvas: &mut Canvas, row: Area, size: f64) -> Result<()> {
        let label = one_line(self.plan.name_label());
        if !label.is_empty() {
            let place = canvas.between(row, 0.0, row.size.x * 0.3);
            let width = canvas.write(&label, regular(size, GREY), place, START)?.x;
            let line = canvas.between(row, width + 6.0, 0.0).top(row.size.y / 2.0 + size * 0.45);
            canvas.underline(line, GREY);
        }
        Ok(())
    }
}
