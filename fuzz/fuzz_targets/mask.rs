//! Masks as text, and the mazes cut to them.

#![no_main]

use daedal::{Recipe, Status};
use daedal_maze::tiling::{Mask, Shape};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(ink) = daedal_maze::format::read_mask(bytes) else { return };
    let mask = Mask::new(&ink).expect("a mask that is read has ink");
    let shape = Shape::ALL[bytes.len() % Shape::ALL.len()];
    let recipe = Recipe::maze().size(7, 5).with("mask", mask).and_then(|r| r.with("shape", shape));
    if let Ok(maze) = recipe.expect("the settings are known").make() {
        assert_eq!(maze.solve().expect("it has ends").status(), Status::Solved);
    }
});
