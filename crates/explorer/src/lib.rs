//! The offline explorer: a page, and the data that it shows.
//!
//! A site is `index.html` and a folder `explorer`, which holds the page's script and style, an
//! index, and a folder for each board. A page opened from a file can fetch nothing, so all data
//! travels as scripts that call `daedal(value)`, added when they are needed.

pub mod collection;
mod deductions;
mod error;
mod exhibit;
mod figure;
mod layers;
mod overview;
mod page;
mod parts;
mod pictures;
mod plane;
mod record;
mod route;
mod site;

pub use error::SiteError;
pub use exhibit::{Download, Entry, Exhibit, Filing, Subject};
pub use site::Site;
