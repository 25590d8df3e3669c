//! The rules, the formats, the reference search and the measures of a board.

mod formats;
mod geometry;
mod hardness;
#[path = "../oracle/mod.rs"]
mod oracle;
mod patterns;
mod plain_geometry;
mod plain_structure;
mod search;
mod structure;

use daedal_coil::format::read_board;
use daedal_grid::Grid;

/// A board from its rows, joined by `/`.
fn board(rows: &str) -> Grid {
    Grid::from_rows(&rows.split('/').collect::<Vec<_>>())
}

/// A level of Mortal Coil, from the folder that `DAEDAL_DATA` names.
fn level(number: usize) -> Grid {
    let folder = std::env::var("DAEDAL_DATA").expect("DAEDAL_DATA names the data folder");
    let text = std::fs::read(format!("{folder}/coil/levels/{number:04}.txt")).unwrap();
    read_board(&mut &text[..]).unwrap()
}
