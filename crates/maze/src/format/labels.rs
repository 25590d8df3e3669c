//! What stands among rows of squares without being squares: comments, headings and indices.

use super::Hints;
use super::lines::{self, Line};
use super::source::Notes;

/// Drops comments, and the numbers that a trace prints around its rows, and says so.
pub fn drop_from_lines<'a>(
    lines: Vec<Line<'a>>,
    hints: &Hints,
    notes: &mut Notes,
) -> Vec<Line<'a>> {
    let mut rows = lines.clone();
    drop_comments(&mut rows, hints);
    if drop_printed_indices(&mut rows) {
        notes.push("left out the numbers beside the rows".into());
    }
    lines::report_skipped(&lines, &rows, notes);
    rows
}

/// Drops lines that begin with `#`, unless that is a symbol of the picture.
fn drop_comments(lines: &mut Vec<Line>, hints: &Hints) {
    let is_comment = |line: &Line| line.text.starts_with('#');
    let mut rows = lines.iter().filter(|line| !is_comment(line));
    let wall = hints.wall.unwrap_or('*');
    if ![hints.wall, hints.open].contains(&Some('#'))
        && rows.clone().any(|row| row.text.starts_with(wall))
        && rows.all(|row| !row.text.contains('#'))
    {
        lines.retain(|line| !is_comment(line));
    }
}

/// Drops the numbers printed above, below and beside rows that are not themselves digits.
fn drop_printed_indices(lines: &mut Vec<Line>) -> bool {
    let is_ruler = |line: &Line| {
        !line.is_blank() && line.text.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ')
    };
    let rows = || lines.iter().filter(|line| !is_ruler(line));
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let unlabelled = |line: &Line| line.text.trim().trim_matches(is_digit).trim().to_owned();
    // Among rows of digits, a row such as `1 S G 1` only seems to be numbered.
    let is_labelled = is_counting(rows().map(|row| row.fields().next().unwrap_or_default()), 1)
        && rows().all(|row| !unlabelled(row).contains(is_digit) && !row.text.contains([',', ';']))
        && (rows().count() > 1
            || lines.iter().filter(|line| is_ruler(line)).all(|line| line.text.starts_with(' ')));
    if is_labelled {
        lines.retain(|line| !is_ruler(line));
        lines.iter_mut().for_each(|line| line.text = unlabelled(line).into());
    }
    is_labelled
}

/// Whether these are 0, 1, 2… or 1, 2, 3…, and at least `least` of them.
pub fn is_counting<'a>(labels: impl Iterator<Item = &'a str>, least: usize) -> bool {
    let Ok(numbers) = labels.map(str::parse).collect::<Result<Vec<usize>, _>>() else {
        return false;
    };
    numbers.len() >= least
        && numbers[0] <= 1
        && numbers.iter().zip(numbers[0]..).all(|(&number, expected)| number == expected)
}
