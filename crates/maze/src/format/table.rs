//! Rows whose squares are set apart, as in CSV, a printed array or a printed trace.

use std::io::{self, Write};

use daedal_grid::{Grid, Point, check_size};

use super::labels::{self, is_counting};
use super::lines::Line;
use super::numbers::Numbers;
use super::openings::Marks;
use super::source::{Notes, Source};
use super::{Hints, ReadError, legend, squares};
use crate::RoutePuzzle;

const EMPTY_ROWS: &str = "left out the rows of empty cells above or below the others";

pub fn detect(source: &Source) -> bool {
    let rows = labels::drop_from_lines(source.body().to_vec(), source.hints, &mut Notes::new());
    // What `daedal maze` prints has a blank floor, even where it has no walls.
    let is_picture = |row: &Line| row.text.chars().all(|symbol| "* .SG$+&@".contains(symbol));
    is_table(&rows, source.hints) && !(source.is_printed() && rows.iter().all(is_picture))
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let rows = labels::drop_from_lines(source.take_body(notes)?, source.hints, notes);
    squares::unless_foreign(read_rows(rows, source.hints, notes), source)
}

pub fn is_table(lines: &[Line], hints: &Hints) -> bool {
    let is_named = |separator| [hints.wall, hints.open].contains(&Some(separator));
    match separator(lines) {
        _ if [' ', ',', ';'].into_iter().any(is_named) => false,
        Some(' ') => !legend::is_walls_and_spaces(lines, hints),
        found => found.is_some(),
    }
}

pub fn read_rows(
    lines: Vec<Line>,
    hints: &Hints,
    notes: &mut Notes,
) -> Result<RoutePuzzle, ReadError> {
    let mut table = Table::split(&lines, separator(&lines).unwrap_or(' '));
    table.drop_labels(hints.costs, notes);
    if hints.costs || hints.names_tiles() || table.has_wide_numbers() {
        return table.read_numbers(hints, notes);
    }
    let rows = table.into_rows(notes)?;
    // Rows of empty cells above and below are the rest of the sheet, unless the route needs them
    // or the user's points may count them.
    let first = rows.iter().position(|row| !row.is_blank()).unwrap_or(0);
    let end = rows.iter().rposition(|row| !row.is_blank()).map_or(rows.len(), |last| last + 1);
    if end - first < rows.len() && hints.start.is_none() && hints.goals.is_empty() {
        let mut inner_notes = vec![EMPTY_ROWS.to_owned()];
        let inner = squares::read_rows(rows[first..end].to_vec(), hints, false, &mut inner_notes)?;
        if !squares::lacks_route(&inner, hints) {
            notes.append(&mut inner_notes);
            return Ok(inner);
        }
    }
    squares::read_rows(rows, hints, false, notes)
}

/// Gives rows of one symbol a square, without separators or row and column indices.
pub fn close_up(lines: Vec<Line<'_>>) -> Result<Vec<Line<'_>>, ReadError> {
    let Some(separator) = separator(&lines) else { return Ok(lines) };
    let mut table = Table::split(&lines, separator);
    table.drop_labels(false, &mut Notes::new());
    table.into_rows(&mut Notes::new())
}

/// What sets the squares apart, if anything does.
fn separator(lines: &[Line]) -> Option<char> {
    let rows = || lines.iter().filter(|line| !line.is_only_brackets() && !line.is_blank());
    let parts_most = |separator: &char| {
        let is_parted = |line: &&Line| line.text.trim_matches(' ').contains(*separator);
        let has_cells = |line: &Line| *separator != '\t' || line.text.trim().contains('\t');
        2 * rows().filter(is_parted).count() > rows().count() && rows().any(has_cells)
    };
    let is_spaced = |line: &Line| {
        // Where spaces are floor, some row has two walls together or two spaces running.
        let inner = line.text.trim();
        let has_floor = inner.contains(|symbol: char| symbol == '.' || symbol.is_ascii_digit());
        let is_square = |cell: &str| symbol(cell).is_some() || is_wide_number(cell);
        inner.contains(' ')
            && cells(line, ' ').all(is_square)
            && (has_floor || !inner.contains("  "))
    };
    // Runs of 1 with spaces between are walls and floor, not numbers.
    let is_drawn_in_ones = || {
        let is_other_digit = |symbol: char| symbol.is_ascii_digit() && symbol != '1';
        !rows().any(|row| row.text.contains(is_other_digit))
            && rows().any(|row| row.text.contains("11"))
    };
    let spaced =
        || (rows().next().is_some() && rows().all(is_spaced) && !is_drawn_in_ones()).then_some(' ');
    // Semicolons and tabs come first, since commas may then be decimal marks.
    [';', '\t', ','].into_iter().find(parts_most).or_else(spaced)
}

/// A row's cells without quotes or brackets.
fn cells<'a>(line: &'a Line, separator: char) -> impl Iterator<Item = &'a str> {
    let is_wrapping = |symbol: char| symbol.is_whitespace() || "\"'[]{}()".contains(symbol);
    let text = line.text.trim_end_matches(' ');
    // A comma after a closing bracket separates rows, not cells.
    let text = text.strip_suffix("],").or_else(|| text.strip_suffix("},")).unwrap_or(text);
    let cells = text.split(separator).map(move |cell| cell.trim_matches(is_wrapping));
    cells.filter(move |cell| separator != ' ' || !cell.is_empty())
}

/// The number in a cell. Programs also write 1 as `1.0`, `1,0` or `true`.
fn number(cell: &str) -> Option<f64> {
    let truth = || cell.to_lowercase().parse::<bool>().ok().map(f64::from);
    cell.parse()
        .ok()
        .or_else(|| cell.replace(',', ".").replace('−', "-").parse().ok())
        .or_else(truth)
}

/// The symbol that a cell stands for.
fn symbol(cell: &str) -> Option<char> {
    cell.parse().ok().or_else(|| {
        let number = number(cell)?;
        (0..10).find(|&digit| f64::from(digit) == number).and_then(|d| char::from_digit(d, 10))
    })
}

/// Whether a cell is a number that no one digit stands for.
fn is_wide_number(cell: &str) -> bool {
    cell.len() > 1 && symbol(cell).is_none() && number(cell).is_some()
}

struct Row<'a> {
    line: usize,
    cells: Vec<&'a str>,
}

impl Row<'_> {
    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// The cells up to the last that is not empty.
    fn written(&self) -> &[&str] {
        &self.cells
            [..self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)]
    }
}

pub struct Table<'a> {
    rows: Vec<Row<'a>>,
}

impl<'a> Table<'a> {
    pub fn split(lines: &'a [Line], separator: char) -> Self {
        let lines = lines.iter().filter(|line| !line.is_only_brackets());
        let rows =
            lines.map(|line| Row { line: line.number, cells: cells(line, separator).collect() });
        Self { rows: rows.filter(|row| !row.cells.is_empty()).collect() }
    }

    fn all_cells(&self) -> impl Iterator<Item = &'a str> {
        self.rows.iter().flat_map(|row| row.cells.iter().copied())
    }

    fn has_wide_numbers(&self) -> bool {
        let is_finite = |cell| number(cell).is_some_and(f64::is_finite);
        self.all_cells().any(|cell| cell.len() > 1 && symbol(cell).is_none() && is_finite(cell))
    }

    /// Whether empty cells are the floor, as they are where only walls and ends were typed in.
    fn has_blank_floor(&self) -> bool {
        let is_mark = |s: char| Marks::is_start(s) || Marks::is_goal(s) || "23$".contains(s);
        let mut others = self.all_cells().filter_map(symbol).filter(|&symbol| !is_mark(symbol));
        let wall = others.next();
        // One empty cell at the end of every row is only a trailing separator.
        let has_blanks =
            self.rows.iter().any(|row| row.filled() > 0 && row.cells.len() - row.filled() > 1)
                || self.rows.iter().any(|row| row.written().contains(&""));
        has_blanks
            && wall.is_none_or(|wall| !"0.".contains(wall))
            && others.all(|symbol| Some(symbol) == wall)
    }

    /// Drops the heading row and the index column that a data frame is saved with, and says so.
    fn drop_labels(&mut self, are_costs: bool, notes: &mut Notes) {
        let Some(first) = self.rows.iter().position(|row| row.filled() > 0) else { return };
        let top = self.rows[first].written();
        let below = || self.rows[first + 1..].iter().filter(|row| row.filled() > 0);
        if below().next().is_none() {
            return;
        }
        // 2 and 3 may be ends, and small numbers may be costs, so a short count needs more proof.
        let has_goal =
            below().any(|row| row.cells[1..].iter().any(|cell| ["2", "3"].contains(cell)));
        let is_index = |labels: &[&str]| {
            let least = match labels[0] {
                "0" if are_costs => 4,
                "0" if !has_goal => 3,
                _ if are_costs => return false,
                _ => 5,
            };
            is_counting(labels.iter().copied(), least)
        };
        // An index column leaves the corner empty.
        let has_corner = top[0].is_empty() && is_counting(top[1..].iter().copied(), 2);
        let is_name =
            |cell: &&str| cell.is_empty() || symbol(cell).is_none() && number(cell).is_none();
        if has_corner || is_index(top) || top.iter().all(is_name) {
            notes.push(format!("left out line {}, taking it for a heading", self.rows[first].line));
            self.rows.drain(..=first);
        }
        let firsts: Vec<&str> =
            self.rows.iter().filter(|row| row.filled() > 0).map(|row| row.cells[0]).collect();
        if has_corner && is_counting(firsts.iter().copied(), 1) || !are_costs && is_index(&firsts) {
            notes.push("left out the first column, taking it for the numbers of the rows".into());
            self.drop_first_columns(1);
        }
    }

    fn drop_first_columns(&mut self, count: usize) {
        for row in &mut self.rows {
            row.cells.drain(..count.min(row.cells.len()));
        }
    }

    /// Drops the empty rows and columns that are not floor, and says so.
    fn drop_empty(&mut self, has_blank_floor: bool, notes: &mut Notes) {
        let filled = || self.rows.iter().filter(|row| row.filled() > 0);
        let indent = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
        let left = filled().map(indent).min().unwrap_or(0);
        // Beyond a wall, empty cells are the rest of the sheet even where the floor is empty too.
        let is_wall = |count: usize, length: usize| 3 * count > 2 * length;
        let has_left_wall =
            is_wall(filled().filter(|row| indent(row) == left).count(), filled().count());
        let width = filled().map(|row| row.written().len() - left).max().unwrap_or(0);
        let is_walled_in =
            has_left_wall && filled().next().is_some_and(|top| is_wall(top.filled(), width));
        if has_blank_floor && !is_walled_in {
            return;
        }
        let first = filled().next().map_or(0, |row| row.line);
        let last = filled().next_back().map_or(0, |row| row.line);
        if left > 0 {
            notes.push("left out the empty cells to the left of the rows".into());
            self.drop_first_columns(left);
        }
        let is_floor = |row: &Row| has_blank_floor && (first..last).contains(&row.line);
        if self.rows.iter().any(|row| !(first..=last).contains(&row.line)) {
            notes.push(EMPTY_ROWS.into());
        }
        self.rows.retain(|row| row.filled() > 0 || is_floor(row));
    }

    /// Gives rows of one symbol a square.
    pub fn into_rows(mut self, notes: &mut Notes) -> Result<Vec<Line<'static>>, ReadError> {
        let has_blank_floor = self.has_blank_floor();
        self.drop_empty(has_blank_floor, notes);
        let close_up = |row: &Row| {
            let symbol = |cell: &&str| {
                let blank = (cell.is_empty() && has_blank_floor).then_some(' ');
                let wrong = || ReadError::expected(row.line, "one symbol in each cell", cell);
                symbol(cell).or(blank).ok_or_else(wrong)
            };
            let cells = if has_blank_floor { &row.cells } else { row.written() };
            let text: String = cells.iter().map(symbol).collect::<Result<_, _>>()?;
            Ok(Line { number: row.line, text: text.into() })
        };
        self.rows.iter().map(close_up).collect()
    }

    /// Reads the cells as costs, or as the numbers of tiles. Letters may mark the ends.
    fn read_numbers(mut self, hints: &Hints, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
        self.drop_empty(false, notes);
        let last_line = self.rows.last().ok_or(ReadError::NoRows)?.line;
        let width = self.rows[0].written().len();
        let height = self.rows.len();
        check_size(width, height)?;
        let mut marks = Marks::default();
        let mut values = Vec::new();
        for (y, row) in self.rows.iter().enumerate() {
            if row.written().len() != width {
                return Err(ReadError::ragged(row.line, row.written().len(), width, last_line));
            }
            for (x, &cell) in row.written().iter().enumerate() {
                let symbol = cell.parse::<char>().ok();
                let stated = hints.symbol_costs.iter().rev().find(|it| Some(it.0) == symbol);
                let is_wall = symbol.is_some_and(|s| "#Xx".contains(s) || Some(s) == hints.wall);
                let value = match (stated, symbol) {
                    (Some(&(_, cost)), _) if hints.costs => Some(cost),
                    _ if is_wall && hints.costs => Some(f64::INFINITY),
                    (_, Some('.')) => None,
                    (_, Some(mark)) if Marks::is_start(mark) => {
                        marks.set_start(row.line, Point::new(x, y))?;
                        None
                    }
                    (_, Some(mark)) if Marks::is_goal(mark) => {
                        marks.goals.push(Point::new(x, y));
                        None
                    }
                    _ => Some(number(cell).filter(|number| !number.is_nan()).ok_or_else(|| {
                        ReadError::NotANumber {
                            line: row.line,
                            column: x + 1,
                            found: super::error::excerpt(cell),
                        }
                    })?),
                };
                values.push(value);
            }
        }
        Numbers { width, height, value: &|at| values[at.y * width + at.x] }
            .into_maze(marks, hints, notes)
    }
}

/// Writes a line for each row, with 1 for wall and 0 for floor, and commas between.
pub fn write_csv(grid: &Grid, out: &mut dyn Write) -> io::Result<()> {
    let mut digits = vec![0; grid.pitch()];
    let mut line = vec![b','; 2 * grid.width()];
    line[2 * grid.width() - 1] = b'\n';
    for y in 0..grid.height() {
        grid.spell_row(y, *b"10", &mut digits);
        for (cell, &digit) in line.iter_mut().step_by(2).zip(&digits) {
            *cell = digit;
        }
        out.write_all(&line)?;
    }
    Ok(())
}
