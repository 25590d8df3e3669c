//! What each symbol means in a maze whose walls fill squares.

use std::collections::BTreeMap;

use super::lines::Line;
use super::openings::Marks;
use super::{Hints, ReadError};

/// Symbols that are walls wherever they are the commonest of these.
const WALLS: &str = "#*%Xx█▓■⬛@";
/// Floor, and what a printed trace leaves on it.
const FLOOR: &str = " .·_o-|\u{a0}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Wall,
    Floor,
    Start,
    Goal,
    Collectible,
    Unknown,
}

/// The family of files that the symbols point to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Walls, floor and `$` alone; the ends follow from the picture.
    PyMaze,
    /// py_maze's picture as printed, with a route or a quest drawn on it.
    Printed,
    /// `P` seeks the one `.`, and all but `%` is floor.
    PacMan,
    /// `A` seeks `B`, and all but `#` is floor.
    Cs50,
    /// `0` and `1`, with `2` and `3` or letters as ends.
    Digits,
    Marked,
}

#[derive(Clone, Copy, Debug)]
pub struct Legend {
    pub style: Style,
    pub wall: char,
    pub floor: char,
}

impl Legend {
    pub const PY_MAZE: Self = Self { style: Style::PyMaze, wall: '*', floor: ' ' };

    /// Works out the legend of `rows`, adding to `guesses` what the file does not settle.
    pub fn of(
        rows: &[Line],
        hints: Hints,
        printed: bool,
        guesses: &mut Vec<String>,
    ) -> Result<Self, ReadError> {
        let counts = count_symbols(rows);
        let count = |symbol| counts.get(&symbol).copied().unwrap_or(0);
        let is_mark = |symbol| Marks::is_start(symbol) || Marks::is_goal(symbol);
        let commonest = |allowed: &dyn Fn(char) -> bool| {
            counts.keys().copied().filter(|&symbol| allowed(symbol)).max_by_key(|&s| count(s))
        };
        let known = commonest(&|symbol| WALLS.contains(symbol) && Some(symbol) != hints.open);
        let digits = count('0') + count('1') > known.map_or(0, count);
        let wall = match (hints.wall, known) {
            (Some(wall), _) => wall,
            _ if digits => wall_digit(rows, hints.open, guesses),
            (_, Some(wall)) => wall,
            _ if commonest(&|symbol| !is_mark(symbol) && !FLOOR.contains(symbol)).is_none() => 'X',
            _ => return Err(no_wall(&counts)),
        };
        let is_floor = |symbol| symbol != wall && symbol != '$' && !is_mark(symbol);
        let plain = commonest(&|symbol| is_floor(symbol) && FLOOR.contains(symbol));
        let other = commonest(&|symbol| is_floor(symbol) && hints.wall.is_some());
        let floor = hints.open.or(plain).or(other).unwrap_or(' ');
        let has = |marks: &str| marks.chars().any(|mark| count(mark) > 0);
        let marked = commonest(&|symbol| is_mark(symbol) && symbol != wall && symbol != floor);
        let style = match wall {
            '*' if printed && marked.is_none() => Style::Printed,
            _ if marked.is_none() && (wall == '*' || hints.py_maze_ends) => Style::PyMaze,
            '%' if has("Pp") && !has("Ss") => Style::PacMan,
            '#' if has("Aa") && has("Bb") => Style::Cs50,
            '0' | '1' if digits => Style::Digits,
            _ => Style::Marked,
        };
        Ok(Self { style, wall, floor })
    }

    pub fn square(&self, symbol: char) -> Square {
        let is_obstacle = |symbol| "Xx#".contains(symbol);
        match (self.style, symbol) {
            _ if symbol == self.wall => Square::Wall,
            (Style::PacMan, 'P' | 'p') | (Style::Cs50, 'A' | 'a') => Square::Start,
            (Style::PacMan, '.') | (Style::Cs50, 'B' | 'b') => Square::Goal,
            (Style::PacMan | Style::Cs50, _) => Square::Floor,
            _ if symbol == self.floor => Square::Floor,
            (_, '$') => Square::Collectible,
            (Style::Printed, ' ' | '.' | '+' | '&' | '@') => Square::Floor,
            (Style::PyMaze | Style::Printed, _) => Square::Unknown,
            (Style::Digits, '0' | '1') => Square::Floor,
            (Style::Digits, '2') => Square::Start,
            (Style::Digits, '3') => Square::Goal,
            _ if Marks::is_start(symbol) => Square::Start,
            _ if Marks::is_goal(symbol) => Square::Goal,
            _ if FLOOR.contains(symbol) => Square::Floor,
            _ if self.floor == '.' && is_obstacle(self.wall) && is_obstacle(symbol) => Square::Wall,
            _ => Square::Unknown,
        }
    }

    /// What to tell the reader of a file with an unknown symbol.
    pub fn advice(&self) -> String {
        let Self { wall, floor, .. } = self;
        match self.style {
            Style::PyMaze | Style::Printed => {
                format!("this picture has only {wall:?} (wall), {floor:?} (open) and '$'")
            }
            _ => format!(
                "{wall:?} is read as wall, S as start and G as goal; \
                 name other symbols with --wall-char and --open-char"
            ),
        }
    }
}

fn count_symbols(rows: &[Line]) -> BTreeMap<char, usize> {
    let (mut ascii, mut counts) = ([0; 128], BTreeMap::new());
    for symbol in rows.iter().flat_map(|row| row.text.trim_end().chars()) {
        match ascii.get_mut(symbol as usize) {
            Some(count) => *count += 1,
            None => *counts.entry(symbol).or_default() += 1,
        }
    }
    counts.extend(('\0'..).zip(ascii).filter(|&(_, count)| count > 0));
    counts
}

fn no_wall(counts: &BTreeMap<char, usize>) -> ReadError {
    let mut symbols: Vec<_> = counts.iter().collect();
    symbols.sort_by_key(|&(_, &count)| std::cmp::Reverse(count));
    let symbols: Vec<_> = symbols.iter().take(4).map(|(symbol, _)| format!("{symbol:?}")).collect();
    ReadError::NoWall { symbols: symbols.join(", ") }
}

/// The digit that closes the border, but for an entrance and an exit; failing that, 1.
fn wall_digit(rows: &[Line], open: Option<char>, guesses: &mut Vec<String>) -> char {
    if let Some(open) = open {
        return if open == '1' { '0' } else { '1' };
    }
    let mut border = String::new();
    for (index, row) in rows.iter().enumerate() {
        let mut symbols = row.text.trim().chars();
        if index == 0 || index == rows.len() - 1 {
            border.extend(symbols);
        } else {
            border.extend(symbols.next().into_iter().chain(symbols.next_back()));
        }
    }
    let (zeros, ones) = (border.matches('0').count(), border.matches('1').count());
    if ones <= 2 && zeros > 3 * ones && rows.iter().any(|row| row.text.contains('1')) {
        guesses
            .push("took 0 as wall, since it closes the border; if not, give --wall-char 1".into());
        return '0';
    }
    if zeros > 2 || ones <= zeros {
        guesses.push("took 1 as wall, as no border tells; if not, give --wall-char 0".into());
    }
    '1'
}
