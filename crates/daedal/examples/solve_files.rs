//! Solves the puzzles in the files named, of whatever kind, and draws each solution beside its file.

use daedal::Puzzle;

fn main() -> daedal::Result<()> {
    for path in std::env::args().skip(1) {
        let puzzle = Puzzle::open(&path)?;
        let answer = puzzle.solve()?;
        println!("{path}: a {} puzzle, {:?}", puzzle.kind(), answer.status());
        std::fs::write(format!("{path}.svg"), puzzle.to_svg(answer.into_solution().as_ref())?)?;
    }
    Ok(())
}
