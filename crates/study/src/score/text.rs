//! The forms in which models write a route, besides those that `daedal check` reads.

use daedal::{Direction, Point};
use daedal_maze::tiling::Shape;
use daedal_maze::{Layout, RoutePuzzle};

use super::mask;

/// What an answer says, in any letter case, when there is no solution.
const NO_SOLUTION: [&str; 3] = ["no solution", "unsolvable", "infeasible"];
const WORDS: [[&str; 2]; 4] =
    [["up", "north"], ["right", "east"], ["down", "south"], ["left", "west"]];

pub(super) enum Reading {
    /// A route, or why the text that was meant as one is none.
    Route(Result<Vec<Point>, String>),
    NoSolution,
    /// It is in none of these forms.
    Other,
}

pub(crate) fn claims_no_solution(text: &str) -> bool {
    let starts_with = |words: &&str| {
        text.trim_start().get(..words.len()).is_some_and(|start| start.eq_ignore_ascii_case(words))
    };
    NO_SOLUTION.iter().any(starts_with)
}

pub(super) fn read(text: &str, maze: &RoutePuzzle) -> Reading {
    let has_directions =
        !matches!(&maze.layout, Layout::Cells(cells) if cells.tiling().shape() != Shape::Square);
    let start = maze.start.filter(|_| has_directions);
    // Bare letters are the commonest form, and need no second look.
    if let Some(route) =
        start.and_then(|start| walk(start, text.bytes().map(Direction::from_letter)))
    {
        return Reading::Route(route);
    }
    let words =
        text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
    if let Some(route) = start.and_then(|start| walk(start, words.map(direction))) {
        Reading::Route(route)
    } else if claims_no_solution(text) {
        Reading::NoSolution
    } else if let Some((_, path)) = text.split_once("<PATH_START>") {
        Reading::Route(cells(path.split("<PATH_END>").next().unwrap_or_default(), maze))
    } else if text.split_whitespace().any(|token| token == "plan") {
        Reading::Route(plan(text))
    } else if let Some(marks) = marked_squares(text, maze) {
        Reading::Route(mask::route(maze, &marks, None))
    } else {
        Reading::Other
    }
}

fn direction(word: &str) -> Option<Direction> {
    let index =
        WORDS.iter().position(|names| names.iter().any(|name| name.eq_ignore_ascii_case(word)));
    index.map(Direction::from_index)
}

/// The points that moves lead through. `None` if there are no moves, or if something else is among
/// them.
fn walk(
    start: Point,
    moves: impl Iterator<Item = Option<Direction>>,
) -> Option<Result<Vec<Point>, String>> {
    let mut points = Vec::with_capacity(moves.size_hint().0 + 1);
    points.push(start);
    let mut at = start;
    // A step off the top or the left wraps a coordinate round, which sets its highest bit.
    let mut all_bits = 0;
    for dir in moves {
        at = at.beside(dir?);
        all_bits |= at.x | at.y;
        points.push(at);
    }
    let has_wrapped = |bits: usize| bits.cast_signed() < 0;
    if has_wrapped(all_bits) {
        let step = points.iter().position(|at| has_wrapped(at.x | at.y))?;
        return Some(Err(format!("step {step} leaves the board at {}", points[step - 1])));
    }
    (points.len() > 1).then_some(Ok(points))
}

/// Searchformer's `plan X Y plan X Y …`. What comes before it is the model's reasoning.
fn plan(text: &str) -> Result<Vec<Point>, String> {
    let tokens = text.split_whitespace().skip_while(|&token| token != "plan");
    let tokens: Vec<_> = tokens.take_while(|&token| token != "eos").collect();
    let point = |(clause, number): (&[&str], usize)| {
        let point = match clause {
            ["plan", x, y] => x.parse().ok().zip(y.parse().ok()),
            _ => None,
        };
        point
            .map(|(x, y)| Point::new(x, y))
            .ok_or_else(|| format!("clause {number} of the plan is not `plan X Y`"))
    };
    tokens.chunks(3).zip(1..).map(point).collect()
}

/// The cells of maze-dataset's path, written `(row,column)`, as points of the maze.
fn cells(path: &str, maze: &RoutePuzzle) -> Result<Vec<Point>, String> {
    let is_separator = |symbol: char| symbol.is_whitespace() || "(,)".contains(symbol);
    let numbers = path.split(is_separator).filter(|token| !token.is_empty()).map(str::parse::<u16>);
    let numbers: Result<Vec<_>, _> = numbers.collect();
    let numbers = numbers.ok().filter(|numbers| numbers.len().is_multiple_of(2));
    let numbers = numbers.ok_or("the path is not a list of cells such as (0,2)")?;
    let cells = numbers.chunks(2).map(|pair| Point::new(pair[1].into(), pair[0].into()));
    if matches!(maze.layout, Layout::Cells(_)) {
        return Ok(cells.collect());
    }
    let mut points: Vec<Point> = Vec::new();
    for cell in cells {
        let at = Point::new(2 * cell.x + 1, 2 * cell.y + 1);
        let gap = points.last().map(|last| Point::new((last.x + at.x) / 2, (last.y + at.y) / 2));
        points.extend(gap.into_iter().chain([at]));
    }
    // The path leaves out ends that lie in gates of the outer wall.
    let is_beside = |end: &Point, at: Option<&Point>| {
        at.is_some_and(|at| at.x.abs_diff(end.x) + at.y.abs_diff(end.y) == 1)
    };
    let start = maze.start.filter(|start| is_beside(start, points.first()));
    let goal = maze.goals.iter().copied().find(|goal| is_beside(goal, points.last()));
    Ok(start.into_iter().chain(points).chain(goal).collect())
}

/// The marks of an answer that spells every square, with `o` on the route, as HRM's do.
fn marked_squares(text: &str, maze: &RoutePuzzle) -> Option<Vec<u8>> {
    let Layout::Grid(grid) = &maze.layout else { return None };
    let symbols = text.bytes().filter(|symbol| !b"\r\n".contains(symbol));
    let marks =
        symbols.map(|symbol| b"#. SGo".contains(&symbol).then_some(u8::from(symbol == b'o')));
    marks.collect::<Option<Vec<u8>>>().filter(|marks| marks.len() == grid.width() * grid.height())
}
