//! A file as every format's reader is given it.

use std::cell::OnceCell;

use super::lines::{self, Line};
use super::{Hints, OpenPicture, ReadError};

/// What a reader assumed, left out or added, as sentences for the user.
pub type Notes = Vec<String>;

/// How far down a file a format's first line is looked for.
const TITLE_LINES: usize = 12;

pub struct Source<'a> {
    pub bytes: &'a [u8],
    /// The lines that hold anything. A binary file has none.
    pub lines: Vec<Line<'a>>,
    body: OnceCell<Vec<Line<'a>>>,
    pub hints: &'a Hints,
    #[cfg_attr(not(feature = "map-files"), expect(dead_code))]
    pub open_picture: Option<OpenPicture<'a>>,
}

impl<'a> Source<'a> {
    pub fn new(
        bytes: &'a [u8],
        lines: Vec<Line<'a>>,
        hints: &'a Hints,
        open_picture: Option<OpenPicture<'a>>,
    ) -> Self {
        Self { bytes, lines, body: OnceCell::new(), hints, open_picture }
    }

    /// The lines without the captions above and below. Readers call [`Source::take_body`].
    pub fn body(&self) -> &[Line<'a>] {
        self.body.get_or_init(|| {
            let squares = self.hints.named_symbols();
            lines::without_captions(self.lines.clone(), squares).unwrap_or_default()
        })
    }

    /// The lines in which a header may be found.
    pub fn head(&self) -> &[Line<'a>] {
        &self.lines[..self.lines.len().min(TITLE_LINES)]
    }

    /// The lines without the captions, which are reported. There is at least one.
    pub fn take_body(&self, notes: &mut Notes) -> Result<Vec<Line<'a>>, ReadError> {
        if self.body().is_empty() {
            return Err(ReadError::NoRows);
        }
        self.report_skipped(self.body(), notes);
        Ok(self.body().to_vec())
    }

    /// The lines from the first that `is_drawn` to the last. The others are reported.
    pub fn take_block(
        &self,
        is_drawn: impl Fn(&Line) -> bool,
        notes: &mut Notes,
    ) -> Result<&[Line<'a>], ReadError> {
        let first = self.lines.iter().position(&is_drawn).ok_or(ReadError::NoRows)?;
        let last = self.lines.iter().rposition(&is_drawn).unwrap_or(first);
        let block = &self.lines[first..=last];
        self.report_skipped(block, notes);
        Ok(block)
    }

    /// Reports the lines of the file that are not among `used`.
    pub fn report_skipped(&self, used: &[Line], notes: &mut Notes) {
        lines::report_skipped(&self.lines, used, notes);
    }

    /// Whether most of the lines are captions, other than those that daedal prints.
    pub fn is_mostly_words(&self) -> bool {
        let is_foreign = |line: &&Line| !line.is_blank() && !line.is_own_caption();
        self.lines.iter().filter(is_foreign).count() > 2 * self.body().len()
    }

    /// Whether the rows stood below the line `start`, as `daedal maze` and py_maze print them.
    pub fn is_printed(&self) -> bool {
        self.lines.iter().any(|line| line.text.trim() == "start")
    }
}
