//! A route as people write it: its points, or its moves as letters.

use daedal_grid::{Direction, Point};
use daedal_maze::tiling::Shape;
use daedal_maze::{Layout, RoutePuzzle};

use crate::error::{Error, Result};

/// Reads the points on each line, or its moves; lines with other words are titles.
pub fn read_route(maze: &RoutePuzzle, text: &str) -> Result<Vec<Point>> {
    match read_list(text)? {
        List::Points(points) => Ok(points),
        List::Moves(moves) => walk(maze, &moves),
        List::Empty => {
            Err(Error::content("found no route: write its points as x,y or its moves as UDLR"))
        }
    }
}

/// Reads an order of expansion: points, or lines of JSON that each have a `node`.
pub fn read_order(text: &str) -> Result<Vec<Point>> {
    #[derive(serde::Deserialize)]
    struct Step {
        node: Point,
    }
    if text.trim_start().starts_with('{') {
        let steps = serde_json::Deserializer::from_str(text).into_iter::<Step>();
        return steps.map(|step| Ok(step.map_err(Error::content)?.node)).collect();
    }
    match read_list(text)? {
        List::Points(points) => Ok(points),
        _ => Err(Error::content("found no order of expansion: write its points as x,y")),
    }
}

enum List {
    Empty,
    Points(Vec<Point>),
    Moves(Vec<Direction>),
}

fn read_list(text: &str) -> Result<List> {
    let is_separator = |symbol: char| symbol.is_whitespace() || ",;[]()\"->".contains(symbol);
    let mut numbers = Vec::new();
    let mut moves = Vec::new();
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
        (0, 0) => Ok(List::Empty),
        (0, _) => Ok(List::Moves(moves)),
        (count, 0) if count % 2 == 0 => {
            Ok(List::Points(numbers.chunks(2).map(|pair| Point::new(pair[0], pair[1])).collect()))
        }
        _ => Err(Error::content("a route is whole points x,y or moves, and not both")),
    }
}

fn direction(letter: u8) -> Option<Direction> {
    let compass = b"NESW".iter().position(|name| name.eq_ignore_ascii_case(&letter));
    Direction::from_letter(letter).or(compass.map(Direction::from_index))
}

/// The points that moves lead through, from the start.
fn walk(maze: &RoutePuzzle, moves: &[Direction]) -> Result<Vec<Point>> {
    if matches!(&maze.layout, Layout::Cells(cells) if cells.tiling().shape() != Shape::Square) {
        return Err(Error::content("letters name moves only between squares; list the points"));
    }
    maze.ends()?;
    let mut points = Vec::from_iter(maze.start);
    for (dir, number) in moves.iter().zip(1..) {
        let at = points[number - 1];
        let (dx, dy) = dir.delta();
        let next = at.x.checked_add_signed(dx).zip(at.y.checked_add_signed(dy));
        let (x, y) =
            next.ok_or_else(|| Error::wrong(format!("step {number} leaves the board at {at}")))?;
        points.push(Point::new(x, y));
    }
    Ok(points)
}
