//! Puzzle books and worksheets: graded puzzles, their answers, and a cover.
//!
//! A [`Plan`] says what a book holds. [`Plan::make`] picks the puzzles and gives a [`Book`], whose
//! pages can be had as SVG or as one PDF. The crate reads and writes only bytes.
//!
//! ```
//! use daedal_book::{Files, Plan};
//!
//! let plan = Plan::from_toml("count = 4\nlevel = \"1-2\"\nper_page = 2\nseed = 7")?;
//! let book = plan.make(&Files::new(), &Default::default())?;
//! assert_eq!(book.page_count(), 4);
//! assert_eq!(book.contents()?[3].level.get(), 2);
//! assert!(book.page_svg(2)?.starts_with("<svg"));
//! # Ok::<(), daedal::Error>(())
//! ```

#![warn(missing_docs)]

mod book;
mod chapters;
mod class_list;
mod content;
mod entries;
mod export;
mod grading;
mod kdp;
mod language;
mod look;
mod pages;
mod pagination;
mod parallel;
mod plan;
mod sheet;
mod sizes;

pub use daedal_draw::{Length, Paper};

pub use self::book::{Book, ContentsRow};
pub use self::class_list::{ClassList, read_names};
pub use self::export::{ExportFormat, ExportOptions};
pub use self::grading::{Graded, Level, Levels, puzzle_of_level};
pub use self::kdp::{Printer, Stock};
pub use self::language::Language;
pub use self::plan::{
    BookRecipe, Chapter, Files, FontFiles, Plan, PuzzleChange, PuzzleOptions, Subject, Subjects,
};
