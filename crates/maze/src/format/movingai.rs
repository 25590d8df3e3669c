//! Moving AI's benchmark maps, and the scenarios that hold their queries.

use daedal_grid::{Grid, Point};

use super::lines::{self, Line};
use super::source::{Notes, Source};
use super::{Hints, ReadError};
use crate::{Layout, RoutePuzzle, WallOrigin};

/// One row of a scenario.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    /// The row's line in the file, from 1.
    pub line: usize,
    /// The group of queries of about the same length that the row belongs to.
    pub bucket: u64,
    /// The map's path as the file gives it.
    pub map: String,
    /// The width and height of the map that the row was made for.
    pub size: (usize, usize),
    /// Where the route begins.
    pub start: Point,
    /// Where it ends.
    pub goal: Point,
    /// The published length of the best route with diagonal moves.
    pub optimal: f64,
    /// Half a unit of the last digit that the file gives of `optimal`.
    pub rounding: f64,
}

/// The rest of a header line that begins with `key`.
fn value<'a>(line: &'a Line, key: &str) -> Option<&'a str> {
    let text = line.text.trim();
    let (first, rest) = text.split_once([' ', '\t']).unwrap_or((text, ""));
    first.eq_ignore_ascii_case(key).then(|| rest.trim())
}

pub fn detect(source: &Source) -> bool {
    let is_type = |line| value(line, "type").is_some_and(|t| t.eq_ignore_ascii_case("octile"));
    source.head().iter().any(is_type)
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let lines = &source.lines;
    let last = lines.last().map_or(1, |line| line.number);
    let cut_short = |what: String| ReadError::CutShort { line: last, what };
    let top = lines.iter().position(|line| value(line, "map") == Some(""));
    let top = top.ok_or_else(|| cut_short("the header has no line `map`".into()))?;
    let side = |key| {
        let found = lines[..top].iter().find_map(|line| Some((line.number, value(line, key)?)));
        let (line, text) = found.ok_or(ReadError::Key { key, what: "is missing".into() })?;
        text.parse::<usize>().map_err(|_| ReadError::expected(line, "a whole number", text))
    };
    let width = side("width")?;
    let height = side("height")?;
    daedal_grid::check_size(width, height)?;
    let rows: Vec<_> = lines[top + 1..].iter().filter(|line| !line.is_blank()).collect();
    if let Some(row) = rows.iter().take(height).find(|row| row.text.trim().len() != width) {
        let found = row.text.trim().len();
        return Err(ReadError::ragged(row.number, found, width, last));
    }
    if rows.len() < height {
        return Err(cut_short(format!("the map has {} of its {height} rows", rows.len())));
    }
    if let Some(extra) = rows.get(height) {
        return Err(ReadError::expected(extra.number, "the end of the map", &extra.text));
    }
    let is_header = |line: &&Line| {
        ["type", "height", "width", "map"].iter().any(|key| value(line, key).is_some())
    };
    let used: Vec<Line> =
        lines[..=top].iter().filter(is_header).chain(rows.iter().copied()).cloned().collect();
    source.report_skipped(&used, notes);

    let letters: Vec<&[u8]> = rows.iter().map(|row| row.text.trim().as_bytes()).collect();
    let mut is_present = [false; 256];
    letters.iter().copied().flatten().for_each(|&letter| is_present[usize::from(letter)] = true);
    let present = || (0..=u8::MAX).filter(|&letter| is_present[usize::from(letter)]);
    let is_weighted = present().any(|letter| b"ABCDFHIJKLMNP".contains(&letter));
    let mut costs = [f64::INFINITY; 256];
    for letter in present() {
        let Some(cost) = cost_of(letter, is_weighted, source.hints) else {
            let place =
                |(y, row): (usize, &&[u8])| Some((row.iter().position(|&it| it == letter)?, y));
            let (x, y) = letters.iter().enumerate().find_map(place).unwrap_or_default();
            let advice = if is_weighted && letter.is_ascii_uppercase() {
                "a map of weighted terrain does not hold its costs; give each letter's with `cost`, as in A=1.5"
            } else {
                "a map has only . G S E (open) and @ O T W (blocked)"
            };
            let found = char::from(letter);
            return Err(ReadError::Symbol {
                line: rows[y].number,
                column: x + 1,
                found,
                advice: advice.into(),
            });
        };
        costs[usize::from(letter)] = cost;
    }
    let is_priced = |letter| source.hints.symbol_costs.iter().any(|it| it.0 == char::from(letter));
    if present().any(|letter| letter.eq_ignore_ascii_case(&b'W') && !is_priced(letter)) {
        notes.push("took water (W) as blocked, as it is from land".into());
    }
    let cost = |at: Point| costs[usize::from(letters[at.y][at.x])];
    if !source.hints.symbol_costs.is_empty() {
        return Ok(RoutePuzzle::from_costs(width, height, cost)?);
    }
    let grid = Grid::from_fn(width, height, |at| cost(at).is_finite())?;
    Ok(RoutePuzzle::new(WallOrigin::Field, Layout::Grid(grid), None, Vec::new()))
}

/// The cost of entering a square of this letter, if the map's format or the user tells it.
///
/// In a map of weighted terrain, every letter from A to P is passable at a cost of its own.
fn cost_of(letter: u8, is_weighted: bool, hints: &Hints) -> Option<f64> {
    let stated = hints.symbol_costs.iter().rev().find(|it| it.0 == char::from(letter));
    stated.map(|&(_, cost)| cost).or(match letter.to_ascii_uppercase() {
        b'A'..=b'P' if is_weighted => None,
        // E and S are a warehouse's places of delivery and pick-up.
        b'.' | b'G' | b'S' | b'E' => Some(1.0),
        b'@' | b'O' | b'T' | b'W' => Some(f64::INFINITY),
        _ => None,
    })
}

/// Reads every query of a `.scen` file.
pub fn read_scenario(bytes: &[u8]) -> Result<Vec<Query>, ReadError> {
    let text = lines::decode(bytes)?;
    let mut lines = lines::split(&text)?;
    lines.retain(|line| line.fields().next().is_some_and(|first| !first.starts_with('#')));
    let is_query = |line: &Line| line.fields().next().is_some_and(|f| f.parse::<u64>().is_ok());
    let (header, rows) = lines.split_at(lines.iter().position(is_query).unwrap_or(lines.len()));
    match header.iter().find_map(|line| value(line, "version")) {
        Some(found) if found.parse() != Ok(1.0) => {
            Err(ReadError::Version { format: "scenario", found: found.into() })
        }
        None if rows.is_empty() => {
            Err(ReadError::Key { key: "version", what: "is missing".into() })
        }
        _ => rows.iter().map(query).collect(),
    }
}

fn query(line: &Line) -> Result<Query, ReadError> {
    let wrong = |expected, found| ReadError::expected(line.number, expected, found);
    let fields: Vec<&str> = line.fields().collect();
    // A map's path may hold spaces, so count from the end.
    let [bucket, ref map @ .., width, height, start_x, start_y, goal_x, goal_y, length] =
        fields[..]
    else {
        return Err(wrong("nine fields", &line.text));
    };
    if map.iter().all(|part| part.parse::<u64>().is_ok()) {
        return Err(wrong("nine fields, the second a map", &line.text));
    }
    let whole = |field| str::parse(field).map_err(|_| wrong("a whole number", field));
    let optimal =
        length.parse().ok().filter(|&optimal: &f64| optimal.is_finite() && optimal >= 0.0);
    let decimals = length.split_once('.').map_or(0, |(_, decimals)| decimals.len().min(12));
    Ok(Query {
        line: line.number,
        bucket: bucket.parse().map_err(|_| wrong("a whole number", bucket))?,
        map: map.join(" "),
        size: (whole(width)?, whole(height)?),
        start: Point::new(whole(start_x)?, whole(start_y)?),
        goal: Point::new(whole(goal_x)?, whole(goal_y)?),
        optimal: optimal.ok_or_else(|| wrong("a length", length))?,
        rounding: 0.5 / 10f64.powi(decimals as i32),
    })
}
