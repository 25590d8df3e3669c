//! The offline explorer: a page, and the data that it shows.
//!
//! A site is `index.html` and a folder `explorer`, which holds the page's script and style, an
//! index, and a folder for each board. A page opened from a file can fetch nothing, so all data
//! travels as scripts that call `daedal(value)`, added when they are needed.
//!
//! [`build`] does all the work, in three steps. `collection` finds and opens the puzzles, `board`
//! writes the folder of each, and `site` keeps track of those folders and writes the page.

mod board;
mod build;
mod collection;
mod error;
mod exhibit;
mod index;
mod script;
mod settings;
mod site;
#[cfg(test)]
mod typescript;

pub use build::{Built, build};
pub use settings::Settings;
