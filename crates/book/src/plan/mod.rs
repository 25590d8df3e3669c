//! What a book holds: its settings, its chapters, and the puzzles that differ from their chapter.

mod document;
mod lists;
mod options;
mod recipe;
mod toml;

use std::collections::BTreeMap;

use daedal::{Error, Recipe, Result, Seed};

pub use self::lists::{FontFiles, Subject, Subjects};
pub use self::options::{PuzzleOptions, is_picture_file, is_rows};
pub use self::recipe::{BookRecipe, MOST_PUZZLES, require};

/// The content of each file that a plan names, by that name. See [`Plan::files_mut`].
pub type Files = BTreeMap<String, Vec<u8>>;

/// Everything that decides a book. In TOML and JSON, the settings of `book` and `options` stand
/// together at the top, beside `version`, `names`, `chapter` and `puzzle`.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Plan {
    /// What holds for the whole book.
    pub book: BookRecipe,
    /// What holds for each puzzle, unless its chapter says otherwise.
    pub options: PuzzleOptions,
    /// The pupils of a class set, who each get puzzles of their own.
    pub names: Vec<String>,
    /// Without any, each shape is a chapter.
    pub chapters: Vec<Chapter>,
    /// The puzzles that differ from their chapter, by their numbers.
    pub changes: BTreeMap<usize, PuzzleChange>,
}

/// Puzzles that belong together, and rise from easy to hard.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Chapter {
    /// Without one, the shape names the chapter.
    pub title: Option<String>,
    /// Under the title on the chapter's opening page.
    pub text: Option<String>,
    /// How many puzzles. Chapters without a count share what is left of the book.
    pub count: Option<usize>,
    /// In place of the book's seed.
    pub seed: Option<Seed>,
    /// What its puzzles are and how they look.
    pub options: PuzzleOptions,
}

/// How one puzzle differs from its chapter. No other puzzle is affected.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PuzzleChange {
    /// The seed of the puzzle's own recipe.
    pub seed: Option<Seed>,
    /// The exact recipe of a maze or a Coil board, in place of the one that would be picked.
    pub recipe: Option<Recipe>,
    /// What it is and how it looks.
    pub options: PuzzleOptions,
}

impl Plan {
    /// The name of each file that the plan needs: its fonts, masks and pictures. They can be
    /// changed, as they must be when the plan moves to another folder.
    pub fn files_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let chapters = self.chapters.iter_mut().map(|chapter| &mut chapter.options);
        let changes = self.changes.values_mut().map(|change| &mut change.options);
        let options = [&mut self.options].into_iter().chain(chapters).chain(changes);
        self.book.font.0.iter_mut().chain(options.flat_map(PuzzleOptions::files_mut))
    }
}

/// The content of a file that a plan names.
pub fn file<'a>(files: &'a Files, name: &str) -> Result<&'a [u8]> {
    let missing = || Error::option("the plan names this file, but it was not given").in_file(name);
    files.get(name).map(Vec::as_slice).ok_or_else(missing)
}

/// `error`, said of a part of the plan such as `chapter 2`.
pub fn in_part(part: &str, error: Error) -> Error {
    let is_about_plan =
        error.path().is_none() && !matches!(error.kind(), daedal::ErrorKind::Stopped(_));
    if is_about_plan { Error::new(error.kind(), format!("{part}: {error}")) } else { error }
}
