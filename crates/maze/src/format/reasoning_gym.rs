//! reasoning-gym's `shortest_path` grids: `*` is the start, `#` the goal, `O` floor and `X` wall.

use super::lines::Line;
use super::source::{Notes, Source};
use super::{ReadError, squares};
use crate::RoutePuzzle;

fn is_row(line: &Line) -> bool {
    let mut squares = line.text.split_whitespace();
    line.text.trim().contains(' ') && squares.all(|square| ["*", "#", "O", "X"].contains(&square))
}

pub fn detect(source: &Source) -> bool {
    // The question explains the symbols before it gives the grid.
    let rows = || source.lines.iter().take(40).filter(|line| is_row(line));
    let count = |symbol| rows().map(|row| row.text.matches(symbol).count()).sum::<usize>();
    source.hints.wall.is_none() && count('O') > 0 && count('*') == 1 && count('#') == 1
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let translate = |symbol| match symbol {
        '*' => 'S',
        '#' => 'G',
        'O' => '.',
        other => other,
    };
    let close_up = |line: &Line| {
        let symbols = line.text.chars().filter(|symbol| !symbol.is_whitespace());
        Line { number: line.number, text: symbols.map(translate).collect() }
    };
    let rows = source.take_block(is_row, notes)?.iter().map(close_up).collect();
    squares::read_rows(rows, source.hints, false, notes)
}
