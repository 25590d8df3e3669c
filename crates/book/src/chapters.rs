//! A plan's chapters with nothing left out, and the pages that they fill.

use daedal::{Error, Result};

use crate::pagination::Page;
use crate::plan::{MOST_PUZZLES, require};
use crate::{Chapter, Level, Plan, PuzzleOptions, Subject};

const USUAL_COUNT: usize = 12;
const USUAL_CLASS_LEVEL: u8 = 2;
/// More pages to draw on than this would cheat the buyer.
const MOST_SPARE_PAGES: usize = 10;

/// A chapter of a book, or the puzzles of one pupil.
#[derive(Clone, Debug)]
pub struct Section {
    pub title: String,
    pub text: Option<String>,
    pub pupil: Option<String>,
    pub count: usize,
    /// The name of its random stream.
    pub stream: String,
    /// With those of the book.
    pub options: PuzzleOptions,
}

impl Plan {
    /// The book's title, or the usual one for its shapes.
    pub(crate) fn title(&self) -> &str {
        let chapters = self.chapters.iter().map(|chapter| chapter.options.within(&self.options));
        let mut subjects: Vec<_> = chapters.flat_map(|it| it.subjects().to_vec()).collect();
        if subjects.is_empty() {
            subjects.extend(self.options.subjects());
        }
        self.book.title.as_deref().unwrap_or(self.book.language.wording().heading(&subjects))
    }

    pub(crate) fn sections_and_pages(&self) -> Result<(Vec<Section>, Vec<Page>)> {
        let chapters = self.chapters_in_full()?;
        let counts = self.counts(&chapters)?;
        let total: usize = counts.iter().sum();
        require(total <= MOST_PUZZLES, &format!("a book holds at most {MOST_PUZZLES} puzzles"))?;

        let needed = self.pages(&counts, 0).len();
        let even = if self.book.print.is_some() { needed.next_multiple_of(2) } else { needed };
        let wanted = self.book.pages.unwrap_or(even);
        require(
            self.book.print.is_none() || wanted.is_multiple_of(2),
            "for KDP, `pages` must be even",
        )?;
        require(
            (needed..=needed + MOST_SPARE_PAGES).contains(&wanted),
            &format!(
                "`pages` is {wanted}, but the {total} puzzles take {needed}; change it, or leave \
                 out a `count` so that the puzzles fill the pages"
            ),
        )?;
        let pages = self.pages(&counts, wanted - needed);

        let mut streams: Vec<String> = Vec::new();
        let mut sections = Vec::new();
        for (index, (chapter, count)) in chapters.into_iter().zip(counts).enumerate() {
            let Chapter { title, text, seed, options, .. } = chapter;
            let pupil = self.names.get(index).cloned();
            // A pupil keeps their maze when another joins the class.
            let name = pupil.as_deref().unwrap_or(options.subjects()[0].name());
            let first = format!("{} {name}", seed.as_ref().unwrap_or(&self.book.seed));
            let stream = match streams.iter().filter(|&stream| *stream == first).count() {
                0 => first.clone(),
                repeats => format!("{first} repeat {repeats}"),
            };
            streams.push(first);
            let usual = self.book.language.wording().heading(options.subjects());
            let title = title.or(pupil.clone()).unwrap_or_else(|| usual.to_owned());
            sections.push(Section { title, text, pupil, count, stream, options });
        }
        Ok((sections, pages))
    }

    /// The plan's own chapters, or one for each pupil or each shape, with the book's options.
    fn chapters_in_full(&self) -> Result<Vec<Chapter>> {
        let subjects = self.options.subjects();
        if !self.names.is_empty() {
            require(self.chapters.is_empty(), "a plan with `names` cannot have chapters")?;
            let mut options = self.options.clone();
            options.level.get_or_insert(Level::new(USUAL_CLASS_LEVEL)?.into());
            let count = self.book.count.or(Some(self.book.per_page.max(subjects.len())));
            return Ok(vec![Chapter { count, options, ..Chapter::default() }; self.names.len()]);
        }
        let own = |chapter: &Chapter| Chapter {
            options: chapter.options.within(&self.options),
            ..chapter.clone()
        };
        let of_shape = |&subject: &Subject| Chapter {
            options: self.options.clone().shape(Some(subject.into())),
            ..Chapter::default()
        };
        Ok(match self.chapters.is_empty() {
            true => subjects.iter().map(of_shape).collect(),
            false => self.chapters.iter().map(own).collect(),
        })
    }

    /// The puzzles of each chapter. Those without a count share what the others leave.
    fn counts(&self, chapters: &[Chapter]) -> Result<Vec<usize>> {
        let given = chapters.iter().filter_map(|chapter| chapter.count);
        let rule = format!("a chapter's `count` must be from 1 to {MOST_PUZZLES}");
        require(given.clone().all(|count| (1..=MOST_PUZZLES).contains(&count)), &rule)?;
        let fixed: usize = given.clone().sum();
        let open = chapters.len() - given.count();
        let sharing = |mut left: usize| -> Vec<usize> {
            let mut sharers = open;
            let mut share = || {
                let share = left.div_ceil(sharers);
                left -= share;
                sharers -= 1;
                share
            };
            chapters.iter().map(|chapter| chapter.count.unwrap_or_else(&mut share)).collect()
        };
        let shared = match (self.book.count.filter(|_| self.names.is_empty()), self.book.pages) {
            (Some(count), _) if open == 0 && count != fixed => {
                let cause = format!("`count` is {count}, but the chapters have {fixed} puzzles");
                return Err(Error::option(cause));
            }
            (Some(count), _) => {
                require(count >= fixed + open, "`count` must allow a puzzle for each chapter")?;
                count - fixed
            }
            (None, Some(pages)) if open > 0 => {
                let tried: Vec<_> = (open..=pages * self.book.per_page).collect();
                let fitting =
                    tried.partition_point(|&it| self.pages(&sharing(it), 0).len() <= pages);
                open + fitting.saturating_sub(1)
            }
            _ if self.chapters.is_empty() => USUAL_COUNT,
            _ => USUAL_COUNT * open,
        };
        Ok(sharing(shared))
    }
}
