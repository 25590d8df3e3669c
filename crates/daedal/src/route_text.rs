//! A route as people write it: its points, or its moves as letters.

use daedal_grid::{Dir, Point};
use daedal_maze::tiling::Shape;
use daedal_maze::{Layout, RoutePuzzle};

use crate::error::{Error, Result};

/// Reads the points on each line, or its moves; lines with other words are titles.
pub fn read_route(maze: &RoutePuzzle, text: &str) -> Result<Vec<Point>> {
    let is_separator = |symbol: char| symbol.is_whitespace() || ",;[]()\"->".contains(symbol);
    let (mut numbers, mut moves) = (Vec::new(), Vec::new());
    for (line, number) in text.split(['\n', '\r']).zip(1..) {
        let fields = || line.split(is_separator).filter(|field| !field.is_empty());
        if let Ok(row) = fields().map(str::parse).collect::<Result<Vec<usize>, _>>() {
            numbers.extend(row);
        } else if let Some(row) =
            fields().flat_map(str::bytes).map(direction).collect::<Option<Vec<_>>>()
        {
            moves.extend(row);
        } else if !numbers.is_empty() || !moves.is_empty() {
            return Err(Error::content(format!("line {number} holds neither points nor moves")));
        }
    }
    match (numbers.len(), moves.len()) {
        (0, 0) => {
            Err(Error::content("found no route: write its points as x,y or its moves as UDLR"))
        }
        (0, _) => walk(maze, &moves),
        (count, 0) if count % 2 == 0 => {
            Ok(numbers.chunks(2).map(|n| Point::new(n[0], n[1])).collect())
        }
        _ => Err(Error::content("a route is whole points x,y or moves, and not both")),
    }
}

fn direction(letter: u8) -> Option<Dir> {
    let compass = b"NESW".iter().position(|name| name.eq_ignore_ascii_case(&letter));
    Dir::from_letter(letter).or(compass.map(Dir::from_index))
}

/// The points that moves lead through, from the start.
fn walk(maze: &RoutePuzzle, moves: &[Dir]) -> Result<Vec<Point>> {
    if matches!(&maze.layout, Layout::Cells(cells) if cells.tiling().shape() != Shape::Square) {
        return Err(Error::content("letters name moves only between squares; list the points"));
    }
    maze.ends()?;
    let mut points = Vec::from_iter(maze.start);
    for (dir, number) in moves.iter().zip(1..) {
        let (at, (dx, dy)) = (points[number - 1], dir.delta());
        let next = at.x.checked_add_signed(dx).zip(at.y.checked_add_signed(dy));
        let (x, y) =
            next.ok_or_else(|| Error::wrong(format!("step {number} leaves the board at {at}")))?;
        points.push(Point::new(x, y));
    }
    Ok(points)
}
