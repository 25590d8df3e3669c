//! Text as numbered lines, without the titles and captions around a maze.

use std::borrow::Cow;

use daedal_grid::{MAX_SIDE, SizeError};

use super::ReadError;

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

    /// Columns up to the last that is not blank.
    pub fn inked_width(&self) -> usize {
        self.text.trim_end().chars().count()
    }

    /// What lies between separators, as a spreadsheet or a program may write them.
    pub fn fields(&self) -> impl Iterator<Item = &str> {
        let is_separator = |symbol: char| symbol.is_whitespace() || ",;\"".contains(symbol);
        self.text.split(is_separator).filter(|field| !field.is_empty())
    }

    /// Whether the line is mostly words, which no row of a maze is.
    fn is_prose(&self, wall: Option<char>) -> bool {
        let is_letter = |symbol: char| symbol.is_alphabetic() && Some(symbol) != wall;
        let is_word = |word: &str| {
            // Walls and marks are letters too, but a row of them has little variety.
            let mut letters: Vec<char> = word.to_lowercase().chars().take(40).collect();
            letters.retain(|&letter| letter != 'x');
            letters.sort_unstable();
            letters.dedup();
            let is_value = ["true", "false"].iter().any(|value| word.eq_ignore_ascii_case(value));
            !is_value && letters.len() > if word.is_ascii() { 2 } else { 1 }
        };
        let in_words: usize =
            self.text.split(|symbol| !is_letter(symbol)).filter(|w| is_word(w)).map(str::len).sum();
        let is_drawn = |symbol| "#*%|█.X".contains(symbol) || Some(symbol) == wall;
        let drawn = self.text.chars().filter(|&symbol| is_drawn(symbol)).count();
        // A stray word in a table is a fault to report, and no reason to drop its row.
        let is_table = || self.fields().filter(|field| ["0", "1"].contains(field)).count() > 2;
        in_words > drawn && !is_table() || self.text.starts_with("```")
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
    let ending = if text.trim_end().contains('\n') { '\n' } else { '\r' };
    let lines = text.split(ending).map(|line| line.trim_end_matches(['\r', '\n'])).zip(1..);
    let lines = lines.filter(|(text, _)| !text.is_empty()).take(MOST);
    let lines: Vec<_> = lines.map(|(text, number)| Line { number, text: text.into() }).collect();
    if lines.len() == MOST {
        return Err(SizeError::TooLarge { width: lines[0].inked_width(), height: MOST }.into());
    }
    Ok(lines)
}

/// Drops the words above and below a maze, and blank lines that are not a row of its floor.
pub fn without_captions(
    mut lines: Vec<Line<'_>>,
    wall: Option<char>,
) -> Result<Vec<Line<'_>>, ReadError> {
    let is_row = |line: &Line| !line.is_blank() && !line.is_prose(wall);
    let mut first = lines.iter().position(is_row).ok_or(ReadError::NoRows)?;
    let last = lines.iter().rposition(is_row).unwrap_or(first);
    if has_short_title(&lines[first..=last]) {
        first += 1;
    }
    let width = lines[first..=last].iter().map(Line::inked_width).max().unwrap_or(0);
    let is_floor = |line: &Line| line.text.len() == width && line.text.bytes().all(|b| b == b' ');
    let touches = |above: &Line, below: &Line| above.number + 1 == below.number;
    let before = lines[..=first].windows(2).rev();
    let first = first - before.take_while(|l| is_floor(&l[0]) && touches(&l[0], &l[1])).count();
    let after = lines[last..].windows(2);
    let last = last + after.take_while(|l| is_floor(&l[1]) && touches(&l[0], &l[1])).count();
    lines.truncate(last + 1);
    lines.drain(..first);
    lines.retain(|line| !line.is_blank() || is_floor(line));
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
    title.inked_width() != row.inked_width()
        && (is_size || is_apart && title.text.contains(char::is_alphanumeric))
}
