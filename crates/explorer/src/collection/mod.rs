//! Finding puzzles in files, folders and studies, opening them, and saying what is known of each.

pub mod demonstration;
pub mod describe;
pub mod find;
pub mod gather;
mod names;
mod provenance;
