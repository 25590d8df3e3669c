//! Every reader in the table of formats. The first byte chooses the format, or detection, and the
//! second the hints.

#![no_main]

use daedal_maze::format::document::Document;
use daedal_maze::format::{self, FORMATS, Hints, Pixels};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [format, choices, file @ ..] = bytes else { return };
    let is_chosen = |bit: u8| choices >> bit & 1 != 0;
    let hints = Hints {
        format: FORMATS.get(usize::from(*format)),
        wall: is_chosen(0).then_some('0'),
        wall_tiles: if is_chosen(1) { vec![17] } else { Vec::new() },
        layer: is_chosen(2).then(|| "Walls".into()),
        start: is_chosen(3).then(|| [0, 0].into()),
        goals: if is_chosen(3) { vec![[2, 1].into()] } else { Vec::new() },
        costs: is_chosen(4),
        symbol_costs: if is_chosen(5) { vec![('T', 2.5)] } else { Vec::new() },
        py_maze_ends: is_chosen(6),
        ..Hints::default()
    };
    let picture = |_: &str| Ok(Pixels { width: 2, height: 1, rgba: vec![205; 8] });
    if let Ok(loaded) = format::read_linked(file, &hints, Some(&picture)) {
        // Whatever is read can be saved, and read again.
        let json = serde_json::to_vec(&Document::of(&loaded.maze)).expect("a maze is JSON");
        let document: Document = serde_json::from_slice(&json).expect("our own JSON is read");
        let again = document.into_maze(loaded.maze.kind).expect("our own document is read");
        assert_eq!(again.layout, loaded.maze.layout);
    }
});
