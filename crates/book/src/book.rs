//! A book whose puzzles have been picked.

use daedal::{Error, Puzzle, Result};
use daedal_draw::{MM, Style, TextError, Typesetter};
use daedal_grid::Control;
use serde::Serialize;

use crate::chapters::Section;
use crate::content::Content;
use crate::entries::{Entry, Picker, no_such_puzzle};
use crate::pagination::Page;
use crate::plan::file;
use crate::sheet::Sheet;
use crate::{Files, Level, Plan, Subject, kdp, look};

/// The puzzles of a plan, and the pages that they fill.
#[derive(Debug)]
pub struct Book {
    pub(crate) plan: Plan,
    pub(crate) sheet: Sheet,
    pub(crate) sections: Vec<Section>,
    /// The look of each section.
    pub(crate) styles: Vec<Style>,
    pub(crate) pages: Vec<Page>,
    pub(crate) entries: Vec<Entry>,
    /// For the cover and the title page.
    pub(crate) cover_example: Content,
    /// One for each chapter's opening page, if there are such pages.
    pub(crate) examples: Vec<Content>,
    pub(crate) typesetter: Typesetter,
    notes: Vec<String>,
}

/// What a book says of one of its puzzles.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ContentsRow {
    /// The number printed beside the puzzle.
    pub number: usize,
    /// The page that it is on, counting the title page as page 1.
    pub page: usize,
    /// The shape of its cells, or its kind.
    pub shape: Subject,
    /// From 1 to 5, by its place in its chapter. The page shows `level`.
    pub stars: usize,
    /// For a maze, the mean steps of a walker with no map; for Coil, the slides that could be tried.
    pub effort: f64,
    /// The clear width between two walls as printed, in millimetres.
    pub corridor_mm: f64,
    /// The command that makes the puzzle again.
    pub command: String,
    /// How hard it is, on the scale of all books.
    pub level: Level,
    /// The moves from cell to cell on the shortest route, or the slides of a Coil solution.
    pub steps: usize,
    /// The pupil whose puzzle it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

impl Plan {
    /// Picks the puzzles. `files` has the content of each file that the plan names.
    pub fn make(&self, files: &Files, control: &Control) -> Result<Book> {
        self.book.validate()?;
        let (sections, pages) = self.sections_and_pages()?;
        if self.book.print.is_some() {
            kdp::check(&self.book, pages.len())?;
        }
        let typesetter = self.typesetter(files)?;
        self.check_words(&typesetter)?;

        let sheet = Sheet::new(&self.book, pages.len());
        let picker = Picker::new(self, sheet, files, control)?;
        let styles = sections.iter().map(|section| look::style(&section.options, files));
        let styles: Vec<_> = styles.collect::<Result<_>>()?;
        let entries = picker.entries(&sections, &styles)?;
        let cover_example = picker.example(&sections[0], true, &entries)?;
        let opened = sections.iter().filter(|_| self.book.chapter_pages);
        let examples = opened.map(|section| picker.example(section, false, &entries));
        let examples = examples.collect::<Result<_>>()?;
        let plan = self.clone();
        let notes = Vec::new();
        let book = Book {
            plan,
            sheet,
            sections,
            styles,
            pages,
            entries,
            cover_example,
            examples,
            typesetter,
            notes,
        };
        Ok(Book { notes: book.warnings()?, ..book })
    }

    fn typesetter(&self, files: &Files) -> Result<Typesetter> {
        let names = &self.book.font.0;
        let fonts = names.iter().map(|name| Ok(file(files, name)?.to_vec()));
        let typesetter = Typesetter::new(fonts.collect::<Result<_>>()?, self.book.language.name());
        typesetter.map_err(|error| match error {
            TextError::NotAFont(place) => Error::content(error).in_file(&names[place]),
            _ => Error::option(error),
        })
    }
}

impl Book {
    /// The plan that makes this book again, with the puzzles that were redone.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The number of pages, the title page included.
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// The number of puzzles.
    pub fn puzzle_count(&self) -> usize {
        self.entries.len()
    }

    /// What the user should know before printing.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// One row for each puzzle.
    pub fn contents(&self) -> Result<Vec<ContentsRow>> {
        let mut rows = Vec::with_capacity(self.entries.len());
        for (page, number) in self.pages.iter().zip(1..) {
            let Page::Puzzles(places) = page else { continue };
            let entries = &self.entries[places.clone()];
            for (entry, corridor) in entries.iter().zip(self.corridors(entries, number)?) {
                rows.push(ContentsRow {
                    number: entry.number,
                    page: number,
                    shape: entry.content.subject(),
                    stars: entry.stars,
                    effort: entry.content.effort(),
                    corridor_mm: (corridor / MM * 100.0).round() / 100.0,
                    command: entry.content.command(&entry.options),
                    level: entry.content.level(),
                    steps: entry.content.steps(),
                    name: self.sections[entry.section].pupil.clone(),
                });
            }
        }
        Ok(rows)
    }

    /// Replaces one puzzle with another of its size and level, and records that in the plan.
    pub fn redo(&mut self, number: usize, control: &Control) -> Result<()> {
        let index = number.wrapping_sub(1);
        let old =
            self.entries.get(index).ok_or_else(|| no_such_puzzle(number, self.entries.len()))?;
        let shown = self.entries.iter().map(|entry| &entry.content).chain(&self.examples);
        let shown: Vec<_> =
            shown.chain([&self.cover_example]).filter_map(Content::puzzle).collect();
        let is_new = |new: &Puzzle| !shown.contains(&new);
        let seed = old.content.another_seed(is_new, &control.muted())?;
        self.entries[index].content = old.content.with_seed(&seed, &control.muted())?;
        self.plan.changes.entry(number).or_default().seed = Some(seed);
        self.notes = self.warnings()?;
        Ok(())
    }

    /// A page, counted from 1, at its true size. Its text is drawn as outlines.
    pub fn page_svg(&self, number: usize) -> Result<String> {
        let count = self.pages.len();
        if !(1..=count).contains(&number) {
            return Err(Error::option(format!("there is no page {number}; the book has {count}")));
        }
        let mut svg = Vec::new();
        self.draw(number)?.write_svg_page(&mut svg)?;
        String::from_utf8(svg).map_err(Error::content)
    }

    /// Writes the pages as a PDF. One plan, with the same fonts, always gives the same bytes.
    #[cfg(feature = "pdf")]
    pub fn write_pdf(&self, out: &mut dyn std::io::Write, control: &Control) -> Result<()> {
        const PAGES_AT_ONCE: usize = 32;
        let numbers: Vec<_> = (1..=self.pages.len()).collect();
        let mut pdf = self.empty_pdf();
        let mut listed = None;
        for batch in numbers.chunks(PAGES_AT_ONCE) {
            control.check()?;
            control.report("pages", batch[0] as u64, numbers.len() as u64);
            let drawings = crate::parallel::try_map(batch, |&number| self.draw(number))?;
            for (drawing, number) in drawings.iter().zip(batch) {
                let name = self.bookmark(&self.pages[number - 1]);
                if let Some(name) = name.filter(|&name| listed != Some(name)) {
                    pdf.bookmark(name);
                    listed = Some(name);
                }
                pdf.add_page(drawing);
            }
        }
        Ok(pdf.finish(out)?)
    }

    /// Writes the wrap-around cover as a PDF of one page: the back, the spine and the front.
    #[cfg(feature = "pdf")]
    pub fn write_cover(&self, out: &mut dyn std::io::Write) -> Result<()> {
        let mut pdf = self.empty_pdf();
        pdf.add_page(&self.draw_cover()?);
        Ok(pdf.finish(out)?)
    }

    /// The wrap-around cover at its true size.
    pub fn cover_svg(&self) -> Result<String> {
        let mut svg = Vec::new();
        self.draw_cover()?.write_svg_page(&mut svg)?;
        String::from_utf8(svg).map_err(Error::content)
    }

    #[cfg(feature = "pdf")]
    fn empty_pdf(&self) -> daedal_draw::Pdf {
        match self.plan.book.print {
            Some(_) => daedal_draw::Pdf::without_metadata(),
            None => daedal_draw::Pdf::new(Some(self.plan.title())),
        }
    }

    /// The name under which a PDF reader lists a page.
    #[cfg(feature = "pdf")]
    fn bookmark(&self, page: &Page) -> Option<&str> {
        let title = |section: usize| match self.sections.len() {
            1 => self.plan.title(),
            _ => &self.sections[section].title,
        };
        match page {
            _ if self.plan.book.print.is_some() => None,
            Page::Title => Some(self.plan.title()),
            Page::Chapter(section) => Some(title(*section)),
            Page::Puzzles(places) => Some(title(self.entries[places.start].section)),
            Page::Answers(_) => Some(self.plan.answers_title()),
            _ => None,
        }
    }

    fn warnings(&self) -> Result<Vec<String>> {
        let is_trivial =
            |entry: &&Entry| matches!(&entry.content, Content::Graded(it) if it.is_trivial);
        let trivial = self.entries.iter().filter(is_trivial).map(|entry| entry.number);
        let least = self.plan.book.min_corridor.points() / MM - 0.05;
        let rows = self.contents()?;
        let narrow = rows.iter().filter(|row| row.corridor_mm < least).map(|row| row.number);
        let warnings = [
            list(trivial.collect(), "the route is nearly straight, or has no long wrong turn"),
            list(narrow.collect(), "corridors are narrower than `min_corridor`, for lack of room"),
        ];
        Ok(warnings.into_iter().flatten().collect())
    }
}

/// What is true of some puzzles, if there are any.
fn list(numbers: Vec<usize>, fact: &str) -> Option<String> {
    const MOST_LISTED: usize = 8;
    let listed: Vec<_> = numbers.iter().take(MOST_LISTED).map(usize::to_string).collect();
    let puzzles = match numbers.len() {
        0 => return None,
        1 => format!("puzzle {}", listed[0]),
        2..=MOST_LISTED => format!("puzzles {}", listed.join(", ")),
        all => format!("puzzles {} and {} more", listed.join(", "), all - MOST_LISTED),
    };
    Some(format!("in {puzzles}, {fact}"))
}
