//! Text as numbered lines, without the titles and captions around a maze.

use std::borrow::Cow;

use daedal_grid::{MAX_SIDE, SizeError};

use super::ReadError;
use super::error::excerpt;
use super::openings::Marks;
use super::source::Notes;

#[derive(Clone, Debug)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: Cow<'a, str>,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether the line only opens or closes a list.
    pub fn is_only_brackets(&self) -> bool {
        let is_bracket = |symbol| "[]{}()".contains(symbol);
        self.text.chars().all(|symbol| is_bracket(symbol) || ",; \t".contains(symbol))
            && self.text.contains(is_bracket)
    }

    pub fn width(&self) -> usize {
        self.text.chars().count()
    }

    /// Columns up to the last that is not blank.
    pub fn inked_width(&self) -> usize {
        self.text.trim_end().chars().count()
    }

    /// What lies between separators, as a spreadsheet or a program may write them.
    pub fn fields(&self) -> impl Iterator<Item = &str> {
        let is_separator = |symbol: char| symbol.is_whitespace() || ",;\"".contains(symbol);
        self.text.split(is_separator).filter(|field| !field.is_empty())
    }

    /// The fields, if there are any and all are whole numbers.
    pub fn whole_numbers(&self) -> Option<Vec<usize>> {
        let numbers: Vec<_> =
            self.fields().map(|field| field.parse().ok()).collect::<Option<_>>()?;
        (!numbers.is_empty()).then_some(numbers)
    }

    /// The fields, if they are two whole numbers.
    pub fn number_pair(&self) -> Option<[usize; 2]> {
        // A row may be very long, and need not be looked through.
        let is_short = self.text.trim().len() <= 200;
        is_short.then(|| self.whole_numbers()?.try_into().ok())?
    }

    /// Whether the line is one that daedal prints above or below a maze, or a code fence.
    pub fn is_own_caption(&self) -> bool {
        const OPENINGS: [&str; 9] = [
            "Generating maze",
            "Loading maze",
            "seed:",
            "# seed:",
            "recipe:",
            "saved:",
            "cells ",
            "longest corridor",
            "```",
        ];
        let text = self.text.trim();
        ["start", "end"].contains(&text) || OPENINGS.iter().any(|words| text.starts_with(words))
    }

    /// Whether the line is mostly words, which no row of a maze is.
    fn is_prose(&self, squares: &[char]) -> bool {
        let is_letter = |symbol: char| symbol.is_alphabetic() && !squares.contains(&symbol);
        let is_word = |word: &str| {
            // Walls and marks are letters too, but a row of them has little variety.
            let mut letters: Vec<char> = word.to_lowercase().chars().take(40).collect();
            letters.retain(|&letter| letter != 'x');
            letters.sort_unstable();
            letters.dedup();
            let is_value = ["true", "false", "inf", "infinity", "nan"]
                .iter()
                .any(|value| word.eq_ignore_ascii_case(value));
            !is_value && letters.len() > if word.is_ascii() { 2 } else { 1 }
        };
        let in_words: usize =
            self.text.split(|symbol| !is_letter(symbol)).filter(|w| is_word(w)).map(str::len).sum();
        let is_drawn = |symbol| "#*%|█.X".contains(symbol) || squares.contains(&symbol);
        let drawn = self.text.chars().filter(|&symbol| is_drawn(symbol)).count();
        // A stray word in a table is a fault to report, and no reason to drop its row.
        let is_table = || self.fields().filter(|field| ["0", "1"].contains(field)).count() > 2;
        let is_summary =
            || self.text.starts_with("cells ") || self.text.starts_with("longest corridor");
        in_words > drawn && (!is_table() || is_summary()) || self.text.starts_with("```")
    }
}

/// The text of a file. A title in another encoding does no harm, so bad bytes are replaced.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.contains(&0) {
        return Err(ReadError::Binary);
    }
    // DOS editors end a file with Ctrl-Z.
    let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    Ok(str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from))
}

/// The lines that hold anything, even spaces, whichever way they end.
pub fn split(text: &str) -> Result<Vec<Line<'_>>, ReadError> {
    const MOST: usize = 4 * MAX_SIDE;
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    let inner = text.trim_end();
    let ending = if inner.contains('\n') || !inner.contains('\r') { '\n' } else { '\r' };
    let lines = text.split(ending).map(|line| line.trim_end_matches(['\r', '\n'])).zip(1..);
    let lines = lines.filter(|(text, _)| !text.is_empty()).take(MOST);
    let lines: Vec<_> = lines.map(|(text, number)| Line { number, text: text.into() }).collect();
    if lines.len() == MOST {
        return Err(SizeError::TooLarge { width: lines[0].inked_width(), height: MOST }.into());
    }
    Ok(lines)
}

/// Drops the words above and below a maze, and blank lines that are not a row of its floor.
///
/// `squares` are symbols that the user has named, which are no part of any word.
pub fn without_captions(
    mut lines: Vec<Line<'_>>,
    squares: impl IntoIterator<Item = char>,
) -> Result<Vec<Line<'_>>, ReadError> {
    let squares: Vec<char> = squares.into_iter().collect();
    let is_row = |line: &Line| !line.is_blank() && !line.is_prose(&squares);
    let mut first = lines.iter().position(is_row).ok_or(ReadError::NoRows)?;
    let last = lines.iter().rposition(is_row).unwrap_or(first);
    if has_short_title(&lines[first..=last]) {
        first += 1;
    }
    let width = lines[first..=last].iter().map(Line::inked_width).max().unwrap_or(0);
    let widths = [width, lines[first].width()];
    let is_floor = |line: &Line| {
        widths.contains(&line.text.len())
            && line.text.len() >= width
            && line.text.bytes().all(|b| b == b' ')
    };
    let touches = |above: &Line, below: &Line| above.number + 1 == below.number;
    let before = lines[..=first].windows(2).rev();
    let first = first - before.take_while(|l| is_floor(&l[0]) && touches(&l[0], &l[1])).count();
    let after = lines[last..].windows(2);
    let last = last + after.take_while(|l| is_floor(&l[1]) && touches(&l[0], &l[1])).count();
    lines.truncate(last + 1);
    lines.drain(..first);
    // Where tabs set cells apart, a line of tabs is a row of empty cells.
    let has_tabs = lines.iter().take(20).any(|line| line.text.trim().contains('\t'));
    lines.retain(|line| !line.is_blank() || is_floor(line) || has_tabs && line.text.contains('\t'));
    Ok(lines)
}

/// Whether the first line is a title without words: a size such as `7 x 6`, or a number set apart.
fn has_short_title(lines: &[Line]) -> bool {
    let mut rows = lines.iter().filter(|line| !line.is_blank());
    let (Some(title), Some(row), Some(next)) = (rows.next(), rows.next(), rows.next()) else {
        return false;
    };
    let numbers = title.text.split([' ', '\t', ',', 'x', 'X', '×']).filter(|part| !part.is_empty());
    let numbers: Result<Vec<usize>, _> = numbers.map(str::parse).collect();
    let height = 2 + rows.count();
    let is_size = numbers.is_ok_and(|sides| sides.len() <= 2 && sides.contains(&height));
    let is_apart = row.number - title.number > next.number - row.number;
    let is_square =
        |symbol| Marks::is_start(symbol) || Marks::is_goal(symbol) || "Xx".contains(symbol);
    let has_words =
        title.text.contains(|symbol: char| symbol.is_alphanumeric() && !is_square(symbol));
    // The cells of a table differ in length, so its rows are compared by their number of cells.
    let is_like_row = title.inked_width() == row.inked_width()
        || title.fields().count() == row.fields().count()
            && row.fields().count() > 1
            && row.text.contains(char::is_numeric);
    !is_like_row && (is_size || is_apart && has_words)
}

/// Rows that are not lines of a file, numbered from 1.
pub fn numbered(rows: Vec<String>) -> Vec<Line<'static>> {
    rows.into_iter().zip(1..).map(|(text, number)| Line { number, text: text.into() }).collect()
}

/// The lines with the empty ones between them put back, unless those are far the greater part.
pub fn with_empty_lines<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let numbers = lines.first()?.number..lines.last()?.number + 1;
    if numbers.len() > 100 * lines.len() {
        return None;
    }
    let mut rest = lines.iter().peekable();
    let line = |number| {
        let written = rest.next_if(|line| line.number == number);
        written.cloned().unwrap_or(Line { number, text: "".into() })
    };
    Some(numbers.map(line).collect())
}

/// Names some lines for a message, as in `line 3` or `lines 1, 2 and 9`.
pub fn name_lines(numbers: impl Iterator<Item = usize>) -> String {
    const SHOWN: usize = 5;
    let mut names: Vec<String> = numbers.take(SHOWN + 1).map(|number| number.to_string()).collect();
    if names.len() > SHOWN {
        names[SHOWN] = "more".into();
    }
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("lines {} and {last}", others.join(", ")),
        _ => format!("line {}", names.concat()),
    }
}

/// Reports the lines of `all` that hold something and are not among `used`. Both are in order.
pub fn report_skipped(all: &[Line], used: &[Line], notes: &mut Notes) {
    let is_used = |line: &Line| used.binary_search_by_key(&line.number, |used| used.number).is_ok();
    let is_skipped = |line: &&Line| !is_used(line) && !line.is_blank() && !line.is_own_caption();
    if let Some(first) = all.iter().find(is_skipped) {
        let lines = name_lines(all.iter().filter(is_skipped).map(|line| line.number));
        notes
            .push(format!("left out {lines} as no part of the maze: \"{}\"", excerpt(&first.text)));
    }
}
