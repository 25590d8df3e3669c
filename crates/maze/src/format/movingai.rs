//! Moving AI's benchmark maps, and the scenarios that hold their queries.

use daedal_grid::{Grid, Point};

use super::lines::{self, Line};
use super::{Loaded, ReadError};
use crate::{Kind, Layout, RoutePuzzle};

/// One row of a scenario.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    /// The row's line in the file, from 1.
    pub line: usize,
    /// The map's path as the file gives it.
    pub map: String,
    /// The width and height of the map that the row was made for.
    pub size: (usize, usize),
    pub start: Point,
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

pub fn is_map(lines: &[Line]) -> bool {
    let is_type = |line| value(line, "type").is_some_and(|t| t.eq_ignore_ascii_case("octile"));
    lines.iter().take(12).any(is_type)
}

pub fn read_map(lines: &[Line]) -> Result<Loaded, ReadError> {
    let last = lines.last().map_or(1, |line| line.number);
    let cut_short = |what: String| ReadError::CutShort { line: last, what };
    let top = lines.iter().position(|line| value(line, "map") == Some(""));
    let top = top.ok_or_else(|| cut_short("the header has no line `map`".into()))?;
    let side = |key| {
        let found = lines[..top].iter().find_map(|line| Some((line.number, value(line, key)?)));
        let (line, text) = found.ok_or(ReadError::Key { key, what: "is missing".into() })?;
        text.parse::<usize>().map_err(|_| ReadError::expected(line, "a whole number", text))
    };
    let (width, height) = (side("width")?, side("height")?);
    daedal_grid::check_size(width, height)?;
    let rows: Vec<_> = lines[top + 1..].iter().filter(|line| !line.is_blank()).collect();
    if let Some(row) = rows.iter().take(height).find(|row| row.text.trim().len() != width) {
        let found = row.text.trim().len();
        return Err(ReadError::Ragged { line: row.number, found, expected: width });
    }
    if rows.len() < height {
        return Err(cut_short(format!("the map has {} of its {height} rows", rows.len())));
    }
    if let Some(extra) = rows.get(height) {
        return Err(ReadError::expected(extra.number, "the end of the map", &extra.text));
    }
    let (mut grid, mut has_water) = (Grid::new(width, height)?, false);
    for (y, row) in rows.iter().enumerate() {
        for (x, found) in row.text.trim().chars().enumerate() {
            match found.to_ascii_uppercase() {
                '.' | 'G' | 'S' => grid.set_open(Point::new(x, y), true),
                '@' | 'O' | 'T' => {}
                'W' => has_water = true,
                _ => {
                    let advice = "a map has only . G S (open) and @ O T W (blocked)".into();
                    return Err(ReadError::Symbol {
                        line: row.number,
                        column: x + 1,
                        found,
                        advice,
                    });
                }
            }
        }
    }
    let water = has_water.then(|| "took water (W) as blocked, as it is from land".to_owned());
    let maze = RoutePuzzle::new(Kind::Field, Layout::Grid(grid), None, Vec::new());
    Ok(Loaded { guesses: water.into_iter().collect(), ..maze.into() })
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
    let [_, ref map @ .., width, height, start_x, start_y, goal_x, goal_y, length] = fields[..]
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
        map: map.join(" "),
        size: (whole(width)?, whole(height)?),
        start: Point::new(whole(start_x)?, whole(start_y)?),
        goal: Point::new(whole(goal_x)?, whole(goal_y)?),
        optimal: optimal.ok_or_else(|| wrong("a length", length))?,
        rounding: 0.5 / 10f64.powi(decimals as i32),
    })
}
