//! A solution as `x=…&y=…&path=…`, or as `qpath=…` with the forced moves left out.

use std::io::BufRead;

use daedal_grid::{Direction, Grid, Point};

use super::{ReadError, for_each_word, header};
use crate::{Replay, Solution};

/// Replays a solution as it is read, without keeping it, and gives the number of slides.
pub fn check_solution(board: &Grid, input: &mut dyn BufRead) -> Result<u64, ReadError> {
    let mut slides = 0;
    play(board, input, |_| slides += 1)?;
    Ok(slides)
}

/// Reads a solution of `board`, refusing one that does not solve it.
pub fn read_solution(board: &Grid, input: &mut dyn BufRead) -> Result<Solution, ReadError> {
    let mut slides = Vec::new();
    let start = play(board, input, |dir| slides.push(dir))?;
    Ok(Solution { start, slides })
}

fn play(
    board: &Grid,
    input: &mut dyn BufRead,
    mut on_slide: impl FnMut(Direction),
) -> Result<Point, ReadError> {
    let header = header::read(input, &["path", "qpath"])?;
    let start = Point::new(header.x, header.y);
    let short = header.key == Some("qpath");
    let mut replay = Replay::new(board, start)?;
    let mut number = 0;
    for_each_word(input, board.width() * board.height(), usize::MAX, |letters| {
        for &found in letters {
            number += 1;
            let mut next = Direction::from_letter(found);
            if next.is_none() {
                return Err(ReadError::BadMove { number, found });
            }
            while let Some(dir) = next {
                replay.slide(dir)?;
                on_slide(dir);
                next = if short { replay.forced_move() } else { None };
            }
        }
        Ok(())
    })?;
    replay.finish()?;
    Ok(start)
}
