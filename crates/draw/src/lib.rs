//! Pictures of puzzles.
//!
//! A [`Frame`] is a puzzle and its marks. The [`terminal`] shows it as characters; for files it
//! is first sketched as a [`Drawing`] of paths and text, which every format can write.
//!
//! ```
//! use daedal_draw::{Frame, terminal::Screen};
//! use daedal_grid::Grid;
//! use daedal_maze::RoutePuzzle;
//!
//! let maze = RoutePuzzle::from_picture(Grid::from_rows(&["#.###", "#...#", "###.#"]));
//! assert_eq!(Screen::of(&Frame::maze(&maze)).to_string(), "╷ S ╶───┐\n│       │\n└───╴ G ╵\n");
//! ```

mod colour;
mod drawing;
mod end_picture;
mod error;
mod frame;
mod lesson;
mod output;
mod panel;
mod paper;
mod print;
mod sketch;
mod style;
pub mod terminal;
mod text;

pub use colour::Colour;
pub use drawing::{Drawing, Paint, Path, Xy, xy};
pub use end_picture::EndPicture;
pub use error::DrawError;
pub use frame::{Frame, Shade, Token, corridor_of};
pub use lesson::{SearchPanel, short_number};
pub use output::{Gif, escape, write_overlay, write_png, write_svg};
#[cfg(feature = "pdf")]
pub use output::{Pdf, write_pdf};
pub use paper::{INCH, Length, MM, Paper};
pub use sketch::{ARROW_MARGIN, trail_drawing};
pub use style::{Corridors, Style};
pub use text::{Align, Face, Font, Text};
#[cfg(feature = "typesetting")]
pub use text::{LEADING, Paragraph, TextError, Typesetter};
