//! Rows whose squares are set apart, as in CSV or a printed trace, closed up to one symbol each.

use std::io::{self, Write};

use daedal_grid::Grid;

use super::ReadError;
use super::lines::Line;

/// Gives rows of one symbol a square, without separators or row and column indices.
pub fn close_up(mut lines: Vec<Line<'_>>) -> Result<Vec<Line<'_>>, ReadError> {
    drop_printed_indices(&mut lines);
    let Some(separator) = separator(&lines) else { return Ok(lines) };
    let mut rows: Vec<_> = lines.iter().map(|line| (line.number, cells(line, separator))).collect();
    rows.retain(|(_, cells)| !cells.is_empty());
    drop_table_indices(&mut rows);
    let close = |(number, cells): &(usize, Vec<&str>)| {
        let symbol = |cell: &&str| {
            symbol(cell)
                .ok_or_else(|| ReadError::expected(*number, "one symbol in each cell", cell))
        };
        let text: String = cells.iter().map(symbol).collect::<Result<_, _>>()?;
        Ok(Line { number: *number, text: text.into() })
    };
    rows.iter().map(close).collect()
}

/// What sets the squares apart, if anything does.
fn separator(lines: &[Line]) -> Option<char> {
    let rows = || lines.iter().filter(|line| !is_bracket(line.text.trim()));
    let parts_all = |separator| rows().all(|line| line.text.trim().contains(separator));
    let parts_most = |separator: &char| {
        2 * rows().filter(|line| line.text.trim().contains(*separator)).count() > rows().count()
    };
    let is_spaced = |line: &Line| {
        // Where spaces are floor, some row has two walls together or two spaces running.
        let inner = line.text.trim();
        let has_floor = inner.contains(|symbol: char| symbol == '.' || symbol.is_ascii_digit());
        cells(line, ' ').iter().all(|cell| symbol(cell).is_some())
            && (has_floor || !inner.contains("  "))
    };
    let spaced = || (parts_all(' ') && rows().all(is_spaced)).then_some(' ');
    [',', ';', '\t'].into_iter().find(parts_most).or_else(spaced)
}

fn is_bracket(text: &str) -> bool {
    text.chars().all(|symbol| "[]{}(), \t".contains(symbol))
}

/// A row's cells without quotes or brackets, and without the empty ones at its end.
fn cells<'a>(line: &'a Line, separator: char) -> Vec<&'a str> {
    let is_wrapping = |symbol: char| symbol.is_whitespace() || "\"'[]{}()".contains(symbol);
    let cells = line.text.split(separator).map(|cell| cell.trim_matches(is_wrapping));
    let mut cells: Vec<_> = cells.filter(|cell| separator != ' ' || !cell.is_empty()).collect();
    cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
    cells
}

/// The symbol that a cell stands for; programs also write `1` as `1.0` or `true`.
fn symbol(cell: &str) -> Option<char> {
    cell.parse().ok().or_else(|| {
        let truth = || cell.to_lowercase().parse::<bool>().ok().map(f64::from);
        let number = cell.replace(',', ".").parse::<f64>().ok().or_else(truth)?;
        (0..10).find(|&digit| f64::from(digit) == number).and_then(|d| char::from_digit(d, 10))
    })
}

/// Whether these are 0, 1, 2… or 1, 2, 3…, and too many to be walls and marks.
fn is_counting<'a>(labels: impl Iterator<Item = &'a str>, least: usize) -> bool {
    let Ok(numbers) = labels.map(str::parse).collect::<Result<Vec<usize>, _>>() else {
        return false;
    };
    numbers.len() >= least
        && numbers[0] <= 1
        && numbers.iter().zip(numbers[0]..).all(|(&number, expected)| number == expected)
}

/// Drops the heading row and index column that a data frame is saved with.
fn drop_table_indices(rows: &mut Vec<(usize, Vec<&str>)>) {
    let Some((_, top)) = rows.first() else { return };
    // An index column leaves the corner empty, which no row of squares does.
    let has_corner = top[0].is_empty() && is_counting(top[1..].iter().copied(), 2);
    if has_corner || is_counting(top.iter().copied(), 5) {
        rows.remove(0);
    }
    let has_index =
        is_counting(rows.iter().map(|(_, cells)| cells[0]), if has_corner { 1 } else { 5 });
    if has_index || rows.iter().all(|(_, cells)| cells[0].is_empty()) {
        rows.iter_mut().for_each(|(_, cells)| drop(cells.drain(..1)));
    }
}

/// Drops the numbers printed above, below and beside rows that are not themselves digits.
fn drop_printed_indices(lines: &mut Vec<Line>) {
    let is_ruler = |line: &Line| {
        !line.is_blank() && line.text.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ')
    };
    let rows = || lines.iter().filter(|line| !is_ruler(line));
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let unlabelled = |line: &Line| line.text.trim().trim_matches(is_digit).trim().to_owned();
    let labelled = is_counting(rows().map(|row| row.fields().next().unwrap_or_default()), 1);
    if labelled && rows().all(|row| !unlabelled(row).contains(is_digit)) {
        lines.retain(|line| !is_ruler(line));
        lines.iter_mut().for_each(|line| line.text = unlabelled(line).into());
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
