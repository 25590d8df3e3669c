//! The route that a set of marked squares stands for.

use daedal::{Direction, Grid, Point};
use daedal_maze::{Layout, RoutePuzzle};

/// Marks that touch each other can be walked in many orders. The search for one gives up after
/// this many steps, plus one for each mark.
const MOST_WASTED_STEPS: usize = 100_000;

/// A route from the start to a goal that passes each marked square once, and no other square.
pub(super) fn route(
    maze: &RoutePuzzle,
    marks: &[u8],
    columns: Option<usize>,
) -> Result<Vec<Point>, String> {
    let (Layout::Grid(grid), Some(start)) = (&maze.layout, maze.start) else {
        return Err("a mask can show a route only through squares".into());
    };
    let columns = columns.unwrap_or(grid.width());
    if columns < grid.width()
        || !marks.len().is_multiple_of(columns)
        || marks.len() / columns < grid.height()
    {
        return Err(format!(
            "the mask does not cover the puzzle's {} rows of {} squares",
            grid.height(),
            grid.width()
        ));
    }
    // The marked squares between the ends.
    let mut unvisited = grid.blank();
    let mut count = 0;
    for (index, _) in marks.iter().enumerate().filter(|(_, mark)| **mark != 0) {
        let at = Point::new(index % columns, index / columns);
        if !grid.is_open(at) {
            return Err(format!("the mask marks the wall at {at}"));
        } else if at != start && !maze.goals.contains(&at) {
            unvisited.set_open(at, true);
            count += 1;
        }
    }
    cover(start, &maze.goals, unvisited, count)
}

/// Searches depth first for a walk from `start` through all `count` unvisited squares to a goal.
fn cover(
    start: Point,
    goals: &[Point],
    mut unvisited: Grid,
    count: usize,
) -> Result<Vec<Point>, String> {
    if count == 0 && goals.contains(&start) {
        return Ok(vec![start]);
    }
    // Each square of the walk so far, and how many directions have been tried from it.
    let mut walk = vec![(start, 0)];
    for _ in 0..count + MOST_WASTED_STEPS {
        let is_complete = walk.len() == count + 1;
        let Some((at, tried)) = walk.last_mut() else {
            return Err(
                "the marked squares do not form one route from the start to the goal".into()
            );
        };
        let at = *at;
        let goal = Direction::ALL
            .map(|dir| at.beside(dir))
            .into_iter()
            .find(|next| is_complete && goals.contains(next));
        if let Some(goal) = goal {
            return Ok(walk.into_iter().map(|(at, _)| at).chain([goal]).collect());
        }
        match (*tried..4).find(|&index| unvisited.is_open(at.beside(Direction::ALL[index]))) {
            Some(index) => {
                *tried = index + 1;
                let next = at.beside(Direction::ALL[index]);
                unvisited.set_open(next, false);
                walk.push((next, 0));
            }
            None => {
                unvisited.set_open(at, true);
                walk.pop();
            }
        }
    }
    Err("the marked squares form a patch, in which no single route through them all was found"
        .into())
}
