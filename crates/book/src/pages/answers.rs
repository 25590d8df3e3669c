//! The answer key.

use daedal::Result;
use daedal_draw::Font;

use super::canvas::{Canvas, GREY, INK, MIDDLE, START, bold, refusal, regular};
use super::words::one_line;
use crate::Book;
use crate::entries::Entry;
use crate::kdp::SMALLEST_TYPE;
use crate::look::Purpose;
use crate::sheet::Area;

const HEADING: f64 = 26.0;
const LABEL: f64 = 19.0;
const SMALL_PRINT: Font = regular(SMALLEST_TYPE, GREY);

impl Book {
    /// A bar with a heading at the top of a page. Gives the room under it.
    pub(super) fn heading(&self, canvas: &mut Canvas, words: &str, number: usize) -> Result<Area> {
        let body = self.sheet.body(number);
        let bar = body.top(HEADING);
        canvas.panel(bar, HEADING / 2.0, canvas.theme.tint);
        canvas.write(&one_line(words), bold(14.0, INK), bar.narrowed(12.0, 12.0), MIDDLE)?;
        Ok(body.trimmed(HEADING + 10.0, 0.0))
    }

    pub(super) fn answer_page(
        &self,
        canvas: &mut Canvas,
        entries: &[Entry],
        number: usize,
    ) -> Result<()> {
        let body = self.heading(canvas, self.plan.answers_title(), number)?;
        let slots = body.split(self.plan.answers_per_page(), self.sheet.is_wide());
        let slots: Vec<_> = slots.map(|slot| canvas.in_reading_order(slot, body)).collect();
        let slot = slots[0].size;
        let recipe_of = |entry: &Entry| {
            // A flag stays on one line with its value.
            let command = one_line(&entry.content.command(&entry.options)).replace(" -", "\n-");
            let lines = SMALL_PRINT.wrap(command.lines(), slot.x).join("\n");
            let words = if self.plan.book.no_recipes { "" } else { &lines };
            let recipe = self.typesetter.set(words, SMALL_PRINT, slot.x + 0.5).map_err(refusal)?;
            // The rows of a large mask would leave no room for the answer.
            Ok((recipe.size().y <= slot.y / 2.0).then_some(recipe))
        };
        let recipes: Vec<_> = entries.iter().map(recipe_of).collect::<Result<_>>()?;
        let footing = recipes.iter().flatten().map(|recipe| recipe.size().y).fold(0.0, f64::max);

        for ((entry, slot), recipe) in entries.iter().zip(slots).zip(recipes) {
            let room = slot.trimmed(LABEL, footing);
            let board = self.figure(entry, Purpose::Answer).place(&mut canvas.drawing, room)?;
            if let Some(recipe) = recipe {
                recipe.draw(&mut canvas.drawing, board.at(0.5, 1.0), 0.5);
            }
            canvas.theme = self.theme(entry.section);
            let row = slot.trimmed(board.corner.y - room.corner.y, 0.0).top(LABEL);
            let pupil = self.sections[entry.section].pupil.as_deref().map(one_line);
            let indent = if pupil.is_some() { 0.0 } else { board.corner.x - slot.corner.x };
            let row = canvas.between(row, indent, 0.0);
            let badge = canvas.badge(entry.number, row.trimmed(1.0, 1.0), START)?;
            if let Some(name) = pupil {
                canvas.write(
                    &name,
                    bold(11.0, INK),
                    canvas.between(row, badge + 5.0, 0.0),
                    START,
                )?;
            }
        }
        Ok(())
    }
}
