//! Which page holds what. It depends only on how many puzzles each chapter has.

use std::ops::Range;

use crate::Plan;

/// The height of a line of the table of contents, in points.
pub const CONTENTS_ROW: f64 = 34.0;
/// The share of a page's height that those lines may take.
const CONTENTS_SHARE: f64 = 0.55;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    Title,
    Copyright,
    /// The lines for these chapters; the answers count as one more.
    Contents(Range<usize>),
    Blank,
    /// The opening page of a chapter.
    Chapter(usize),
    /// The puzzles at these places in the book, counted from 0.
    Puzzles(Range<usize>),
    /// A grid of dots to draw a maze on, where a page would be blank.
    OwnMaze,
    Answers(Range<usize>),
}

impl Plan {
    pub(crate) fn has_title_page(&self) -> bool {
        !self.book.no_cover && self.names.is_empty()
    }

    pub(crate) fn answers_per_page(&self) -> usize {
        let size = self.book.page_size();
        let usual = match (self.book.per_page > 2, size.x.min(size.y) < 500.0) {
            (true, false) => 12,
            (false, true) => 4,
            _ => 6,
        };
        self.book.answers_per_page.unwrap_or(usual)
    }

    /// The pages of a book whose chapters have `counts` puzzles, with `spare` more to draw on.
    pub(crate) fn pages(&self, counts: &[usize], spare: usize) -> Vec<Page> {
        let book = &self.book;
        let mut pages = Vec::from_iter(self.has_title_page().then_some(Page::Title));
        pages.extend(book.copyright.as_ref().map(|_| Page::Copyright));
        // Contents and chapters open on a right-hand page.
        let open = |pages: &mut Vec<Page>, filler| {
            if pages.len() % 2 == 1 && !book.single_sided {
                pages.push(filler);
            }
        };
        if book.contents {
            open(&mut pages, Page::Blank);
            let rows = (book.page_size().y * CONTENTS_SHARE / CONTENTS_ROW) as usize;
            let lines = counts.len() + usize::from(!book.no_answers);
            pages.extend(chunks(0..lines, rows).map(Page::Contents));
        }
        let mut total = 0;
        for (chapter, count) in counts.iter().enumerate() {
            if book.chapter_pages {
                open(&mut pages, if chapter == 0 { Page::Blank } else { Page::OwnMaze });
                pages.push(Page::Chapter(chapter));
            }
            pages.extend(chunks(total..total + count, book.per_page).map(Page::Puzzles));
            total += count;
        }
        pages.extend(std::iter::repeat_n(Page::OwnMaze, spare));
        if !book.no_answers {
            pages.extend(chunks(0..total, self.answers_per_page()).map(Page::Answers));
        }
        pages
    }
}

fn chunks(all: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    all.clone().step_by(size).map(move |start| start..all.end.min(start + size))
}
