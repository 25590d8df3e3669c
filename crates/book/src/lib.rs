//! Printable booklets: puzzles that rise from easy to hard, and their answers.
//!
//! [`BookRecipe::make`] finds the sizes that fit the paper, picks puzzles of each size by their
//! measured effort, and gives a [`Book`] that writes itself as a PDF.

#![warn(missing_docs)]

mod grading;
mod pages;
mod recipe;
mod sheet;
mod sizes;
mod words;

use std::io::Write;

use daedal_draw::Pdf;
use daedal_grid::Control;
use rayon::prelude::*;
use serde::Serialize;

use self::pages::Page;
pub use self::recipe::{BookRecipe, Paper, Subject};
use daedal::{Puzzle, Result};

/// The puzzles of a booklet, in order.
#[derive(Clone, Debug)]
pub struct Book {
    recipe: BookRecipe,
    entries: Vec<Entry>,
    /// A solved example that is none of the puzzles.
    cover: Option<Puzzle>,
}

/// One numbered puzzle. It has its recipe and its solution.
#[derive(Clone, Debug)]
struct Entry {
    number: usize,
    subject: Subject,
    puzzle: Puzzle,
    /// For a maze, the mean steps of a walker with no map; for Coil, the slides that could be tried.
    effort: f64,
    /// From 1 to [`STARS`], by its place in its chapter.
    stars: usize,
}

/// One line of a booklet's table of contents.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ContentsRow {
    /// The number printed beside the puzzle.
    pub number: usize,
    /// The page that it is on, counting the cover as page 1.
    pub page: usize,
    /// The shape of its cells, or Coil.
    pub shape: Subject,
    /// From 1 to 5, by its place in its chapter.
    pub stars: usize,
    /// For a maze, the mean steps of a walker with no map; for Coil, the slides that could be tried.
    pub effort: f64,
    /// The clear width between two walls as printed, in millimetres.
    pub corridor_mm: f64,
    /// The command that makes the puzzle again.
    pub command: String,
}

const STARS: usize = 5;

impl BookRecipe {
    /// Picks the puzzles: a chapter for each shape, each from easy to hard.
    pub fn make(&self, control: &Control) -> Result<Book> {
        self.validate()?;
        let mut entries = Vec::with_capacity(self.count);
        for (index, &subject) in self.shape.iter().enumerate() {
            let count = (self.count - entries.len()).div_ceil(self.shape.len() - index);
            let report =
                |done| control.report("puzzles", (entries.len() + done) as u64, self.count as u64);
            let chapter = grading::chapter(self, subject, count, &control.muted(), report)?;
            for (place, (effort, puzzle)) in chapter.into_iter().enumerate() {
                let stars = 1 + place * STARS / count;
                entries.push(Entry { number: entries.len() + 1, subject, puzzle, effort, stars });
            }
        }
        let is_new = |puzzle: &Puzzle| entries.iter().all(|entry| entry.puzzle != *puzzle);
        let cover = (!self.no_cover).then(|| grading::example(self, is_new, &control.muted()));
        Ok(Book { recipe: self.clone(), cover: cover.transpose()?, entries })
    }
}

impl Book {
    /// The number of pages, the cover included.
    pub fn page_count(&self) -> usize {
        self.pages().len()
    }

    /// One row for each puzzle.
    pub fn contents(&self) -> Result<Vec<ContentsRow>> {
        let pages = self.pages().into_iter().zip(1..);
        let entries = pages.flat_map(|(page, number)| match page {
            Page::Puzzles(entries) => entries.iter().map(|entry| (entry, number)).collect(),
            _ => Vec::new(),
        });
        let row = |(entry, page): (&Entry, usize)| {
            let corridor = self.corridor(entry)? / sheet::MM;
            Ok(ContentsRow {
                number: entry.number,
                page,
                shape: entry.subject,
                stars: entry.stars,
                effort: entry.effort,
                corridor_mm: (corridor * 100.0).round() / 100.0,
                command: self.command(entry),
            })
        };
        entries.map(row).collect()
    }

    /// Writes the PDF. One recipe always gives the same bytes.
    pub fn write(&self, out: &mut dyn Write, control: &Control) -> Result<()> {
        const PAGES_AT_ONCE: usize = 32;
        let pages: Vec<_> = self.pages().into_iter().zip(1..).collect();
        let mut pdf = Pdf::new(Some(self.recipe.title()));
        let mut section = None;
        for batch in pages.chunks(PAGES_AT_ONCE) {
            control.check()?;
            control.report("pages", batch[0].1 as u64, pages.len() as u64);
            let drawings = batch.par_iter().map(|&(page, number)| self.draw(page, number));
            for (drawing, (page, _)) in drawings.collect::<Result<Vec<_>>>()?.iter().zip(batch) {
                let name = self.section(*page);
                if section.replace(name) != Some(name) {
                    pdf.bookmark(name);
                }
                pdf.add_page(drawing);
            }
        }
        Ok(pdf.finish(out)?)
    }
}
