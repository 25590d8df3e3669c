//! What a booklet says. Every word but the recipes can be replaced, for other languages.

use daedal_draw::Face;
use daedal_maze::make::MazeRecipe;
use daedal_maze::tiling::Shape;

use super::pages::Page;
use super::{Book, BookRecipe, Entry, Subject};
use daedal::{Error, Recipe, Result};

impl BookRecipe {
    pub(super) fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(match self.shape[..] {
            [only] => only.heading(),
            _ if self.shape.contains(&Subject::Coil) => "Mazes and Coil puzzles",
            _ => "Mazes",
        })
    }

    pub(super) fn instructions(&self, subject: Subject) -> &str {
        self.instructions.as_deref().unwrap_or(match subject {
            Subject::Maze(Shape::Circle) => {
                "Go in at the arrow and find your way to the star. You may not cross a wall."
            }
            Subject::Maze(_) => {
                "Go in at one arrow and find your way out at the other. You may not cross a wall."
            }
            Subject::Coil => {
                "Start on any white square and draw one line through them all. Go straight on until \
                 a dark square, the edge or your own line stops you; only then may you turn. Each \
                 puzzle has just one answer."
            }
        })
    }

    /// Refuses words that would overflow their place or print as empty boxes.
    pub(super) fn check_words(&self) -> Result<()> {
        let fields = [
            ("title", self.title(), 120, Face::Bold),
            ("subtitle", &self.subtitle, 200, Face::Regular),
            ("instructions", self.instructions.as_deref().unwrap_or(""), 600, Face::Regular),
            ("name_label", &self.name_label, 30, Face::Regular),
            ("answers_title", &self.answers_title, 40, Face::Bold),
        ];
        for (key, words, most, face) in fields {
            if words.chars().count() > most {
                return Err(Error::option(format!("`{key}` may have at most {most} characters")));
            }
            if let Some(letter) = face.missing(&one_line(words)) {
                return Err(Error::option(format!(
                    "`{key}`: the built-in font has no {letter:?}; it covers Latin, Greek and Cyrillic"
                )));
            }
        }
        Ok(())
    }
}

/// `words` with a single space for each run of spaces, tabs and line ends.
pub fn one_line(words: &str) -> String {
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Subject {
    fn heading(self) -> &'static str {
        match self {
            Self::Maze(Shape::Square) => "Mazes",
            Self::Maze(Shape::Hex) => "Honeycomb mazes",
            Self::Maze(Shape::Triangle) => "Triangle mazes",
            Self::Maze(Shape::Circle) => "Round mazes",
            Self::Coil => "Coil puzzles",
        }
    }
}

impl Book {
    /// The name under which a PDF reader lists a page.
    pub(super) fn section(&self, page: Page) -> &str {
        match page {
            Page::Puzzles(entries) if self.recipe.shape.len() > 1 => entries[0].subject.heading(),
            Page::Cover(_) | Page::Puzzles(_) => self.recipe.title(),
            Page::Answers(_) => &self.recipe.answers_title,
        }
    }

    /// The command that makes a puzzle again.
    pub(super) fn command(&self, entry: &Entry) -> String {
        match (entry.puzzle.recipe(), &self.recipe.mask_file) {
            (Some(Recipe::Maze(recipe)), Some(file)) => {
                let unmasked = Recipe::Maze(MazeRecipe { mask: None, ..recipe.clone() });
                format!("{unmasked} --mask {}", shlex::try_quote(file).unwrap_or_default())
            }
            (recipe, _) => recipe.map(Recipe::to_string).unwrap_or_default(),
        }
    }
}
