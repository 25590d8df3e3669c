//! A summary never compares two units.

use super::{column, rows, summary};
use crate::support::Desk;

#[test]
fn recipes_that_would_count_different_things_all_count_cells() {
    let desk = Desk::new();
    let study = "--set kind=maze --set size=8 --runs 10";
    let mixed = desk.run(&format!("study {study} --set ends=corners,farthest -o out -f json"));
    let lengths = column(mixed.json()["summary"].as_array().unwrap(), "solution");
    mixed.fails(0, &["counted in cells"]);
    assert!(rows(&desk, "out").iter().all(|row| row["unit"] == "cells" && row["cells"] == 64));
    assert!(lengths[1] > lengths[0], "{lengths:?}");
    // In the picture, each move is two steps, and each gate one more.
    let in_picture = column(&summary(study), "solution")[0];
    super::assert_near(2.0 * lengths[0] + 2.0, in_picture, 1e-9);
    assert_eq!(column(&summary(&format!("{study} --set ends=farthest")), "solution"), lengths[1..]);
}

#[test]
fn puzzles_that_cannot_share_a_unit_are_never_in_one_group() {
    let table = summary("dataset --runs 10 --set shape=square,hex --set summary.by=split");
    assert_eq!(Vec::from_iter(table.iter().map(|row| &row["unit"])), ["grid", "cells"]);
    assert_eq!(column(&table, "runs"), [5.0; 2]);
}
