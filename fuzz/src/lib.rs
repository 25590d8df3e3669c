//! What must hold of any bytes that are read as a puzzle.

use daedal::{Kind, Puzzle};

/// Reading never panics, and what is read can be measured, solved, saved and read again.
pub fn read_and_use(bytes: &[u8]) {
    let Ok(puzzle) = Puzzle::from_bytes(bytes) else { return };
    assert_eq!(puzzle.to_json().parse::<Puzzle>().expect("our own JSON is read"), puzzle);
    if puzzle.kind() == Kind::Coil {
        let text = puzzle.to_text().expect("a board has a line");
        return assert_eq!(text.parse::<Puzzle>().expect("our own line is read"), puzzle);
    }
    puzzle.stats();
    if let Some(route) = puzzle.solve().ok().and_then(|answer| answer.into_solution()) {
        puzzle.check(&route).expect("a route replays");
    }
}
