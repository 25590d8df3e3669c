//! Hints for someone who is playing a board.

use daedal_grid::{Control, Direction, Grid, Point};

use crate::{Limits, Solution, Verdict, model, search};

/// What a player should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Start on this cell.
    Start(Point),
    /// Slide this way.
    Slide(Direction),
    /// Nothing: every cell has been visited.
    Won,
    /// It is proved that the path cannot be finished or, before a start, that the board cannot.
    Unsolvable,
    /// The search was stopped before it could tell.
    Unresolved,
}

/// Gives the hints for one board. It keeps the last solution that it found, so a player who follows
/// its hints never waits for a second search.
///
/// ```
/// use daedal_coil::{Hint, Hinter, Solution};
/// use daedal_grid::{Control, Direction, Grid, Point};
///
/// let board = Grid::from_rows(&["X..", "..."]);
/// let mut hinter = Hinter::new(&board, None);
/// let mut path = Solution { start: Point::new(1, 0), slides: Vec::new() };
/// assert_eq!(hinter.hint(Some(&path), &Control::default()), Hint::Slide(Direction::East));
/// path.slides.push(Direction::South);
/// assert_eq!(hinter.hint(Some(&path), &Control::default()), Hint::Unsolvable);
/// ```
#[derive(Clone, Debug)]
pub struct Hinter<'a> {
    board: &'a Grid,
    known: Option<Solution>,
}

impl<'a> Hinter<'a> {
    /// A `known` solution spares the first search. One that breaks the rules is ignored.
    pub fn new(board: &'a Grid, known: Option<Solution>) -> Self {
        Self { board, known: known.filter(|known| known.check(board).is_ok()) }
    }

    /// What to do after the path `so_far`, which is `None` until a start has been chosen.
    pub fn hint(&mut self, so_far: Option<&Solution>, control: &Control) -> Hint {
        let continues = |known: &&Solution| {
            so_far.is_none_or(|it| known.start == it.start && known.slides.starts_with(&it.slides))
        };
        if let Some(known) = self.known.as_ref().filter(continues) {
            return next_in(known, so_far);
        }
        let verdict = match so_far {
            Some(path) => search::finish(self.board, path, control),
            None => model::solve(self.board, &Limits::default(), control).verdict,
        };
        match verdict {
            Verdict::Solved(solution) => next_in(self.known.insert(solution), so_far),
            Verdict::Unsolvable => Hint::Unsolvable,
            Verdict::Unresolved(_) => Hint::Unresolved,
        }
    }
}

/// The move of `solution` that follows its beginning, `so_far`.
fn next_in(solution: &Solution, so_far: Option<&Solution>) -> Hint {
    match so_far {
        None => Hint::Start(solution.start),
        Some(path) => {
            solution.slides.get(path.slides.len()).copied().map_or(Hint::Won, Hint::Slide)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn following_the_hints_wins_even_if_the_known_solution_is_wrong() {
        let board = Grid::from_rows(&["X..", "...", "..X"]);
        let wrong = Solution { start: Point::new(1, 1), slides: vec![Direction::North] };
        let mut hinter = Hinter::new(&board, Some(wrong));
        let control = Control::default();
        let Hint::Start(start) = hinter.hint(None, &control) else { panic!("no start") };
        let mut path = Solution { start, slides: Vec::new() };
        while let Hint::Slide(slide) = hinter.hint(Some(&path), &control) {
            path.slides.push(slide);
        }
        assert!(path.check(&board).is_ok());
        assert_eq!(hinter.hint(Some(&path), &control), Hint::Won);
    }

    #[test]
    fn a_board_without_a_solution_has_no_start() {
        let board = Grid::from_rows(&["...", "X.X"]);
        assert_eq!(Hinter::new(&board, None).hint(None, &Control::default()), Hint::Unsolvable);
    }
}
