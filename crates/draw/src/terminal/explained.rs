//! A search as text, with g, h and f on the squares and the queue beside them.

use daedal_grid::Point;
use daedal_maze::search::SearchState;
use daedal_maze::{Layout, RoutePuzzle};

use super::Screen;
use crate::Frame;
use crate::lesson::{queue_table, short_number};

/// The fewest nodes of the queue that are listed, however small the board.
const LEAST_LISTED: usize = 12;

/// The board and the queue, side by side.
///
/// Where walls fill squares, a square that has been reached shows `g+h` over `f`, or just `g` for a
/// method without an estimate. The number is in `( )` while the square waits, in `[ ]` if it was
/// the last to be expanded, and between `*` on the `route`. Other mazes are drawn as `frame` has them.
pub fn explain(
    puzzle: &RoutePuzzle,
    frame: &Frame,
    state: &SearchState,
    route: &[Point],
) -> String {
    let board = match &puzzle.layout {
        Layout::Grid(grid) => {
            let square = |x, y| square(puzzle, state, route, Point::new(x, y));
            let rows =
                (0..grid.height()).map(|y| (0..grid.width()).map(|x| square(x, y)).collect());
            lay_out(&rows.collect::<Vec<_>>())
        }
        Layout::Cells(_) => Screen::of(frame).to_string().lines().map(String::from).collect(),
    };
    let queue = queue_table(state, LEAST_LISTED.max(board.len() - 1));
    let board_width = board.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let column_width = queue.iter().flatten().map(String::len).max().unwrap_or(0);
    let mut text = String::new();
    for line in 0..board.len().max(queue.len()) {
        let mut words = format!("{:board_width$}  ", board.get(line).map_or("", String::as_str));
        for entry in queue.get(line).into_iter().flatten() {
            words += &format!(" {entry:>column_width$}");
        }
        text += words.trim_end();
        text.push('\n');
    }
    text
}

/// The two lines of a square, or `None` for a wall.
fn square(
    puzzle: &RoutePuzzle,
    state: &SearchState,
    route: &[Point],
    at: Point,
) -> Option<[String; 2]> {
    let cost = Some(puzzle.cost_at(at)).filter(|cost| cost.is_finite())?;
    let end = match at {
        _ if puzzle.start == Some(at) => "S",
        _ if puzzle.goals.contains(&at) => "G",
        _ => "",
    };
    let price = if cost == 1.0 { String::new() } else { format!("×{}", short_number(cost)) };
    let Some(node) = state.get(at) else {
        return Some([price, if end.is_empty() { "." } else { end }.to_owned()]);
    };
    let [g, h, f] = [node.g, node.h, node.f].map(short_number);
    let (upper, lower) =
        if state.method().is_guided() { (format!("{g}+{h}"), f) } else { (price, g) };
    let lower = match node.is_expanded {
        false => format!("{end}({lower})"),
        true if route.contains(&at) => format!("{end}*{lower}*"),
        true if state.current() == Some(at) => format!("{end}[{lower}]"),
        true => format!("{end}{lower}"),
    };
    Some([upper, lower])
}

/// The lines of a board, with its columns and rows numbered.
fn lay_out(rows: &[Vec<Option<[String; 2]>>]) -> Vec<String> {
    let all_words = rows.iter().flatten().flatten().flatten();
    let width = all_words.map(|words| words.chars().count()).max().unwrap_or(0).max(5);
    let columns = (0..rows[0].len()).map(|x| format!(" {x:^width$}"));
    let mut lines = vec![format!("  {}", columns.collect::<String>())];
    for (y, row) in rows.iter().enumerate() {
        for half in 0..2 {
            let mut line = if half == 1 { format!("{y:2}") } else { "  ".to_owned() };
            for square in row {
                line += &match square {
                    Some(words) => format!(" {:^width$}", words[half]),
                    None => format!(" {}", "█".repeat(width)),
                };
            }
            lines.push(line);
        }
    }
    lines
}
