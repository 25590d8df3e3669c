//! Writing the folder of one board: its record, its pictures, and the data that the page draws.

mod deductions;
mod figure;
mod layers;
mod overview;
mod parts;
mod pictures;
mod plane;
mod record;
mod route;

pub use self::record::write;
#[cfg(test)]
pub use self::{layers::Passages, record::Record};
