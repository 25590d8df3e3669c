//! Micromouse wall tables: `.num` text and `.maz` bytes. Both count rows from the bottom.

use daedal_grid::{Dir, Point, check_size};

use super::lines::Line;
use super::openings::Marks;
use super::{Loaded, ReadError, posts};

/// Gives the contest's ends to a maze that marks none, and says so.
pub fn contest_ends(marks: &mut Marks, width: usize, height: usize) -> Option<String> {
    let mut taken = Vec::new();
    if marks.start.is_none() {
        marks.start = Some(Point::new(0, height - 1));
        taken.push("the bottom-left cell as start");
    }
    if marks.goals.is_empty() {
        let middle = |side: usize| (side - 1) / 2..=side / 2;
        let row = |y| middle(width).map(move |x| Point::new(x, y));
        marks.goals = middle(height).flat_map(row).collect();
        taken.push("the centre as goal");
    }
    let taken = (!taken.is_empty()).then(|| taken.join(" and "))?;
    Some(format!("took {taken}, as in a micromouse contest; --from and --to move them"))
}

/// Whether this is a byte for each cell of a full-size or half-size maze.
pub fn is_maz(bytes: &[u8]) -> bool {
    // The first column of cells lies along the west wall. In text, such bytes are never all there is.
    matches!(bytes.len(), 256 | 1024)
        && bytes[..16].iter().all(|byte| byte & 8 != 0)
        && bytes.iter().any(|&byte| byte < b'\t')
}

pub fn read_maz(bytes: &[u8]) -> Result<Loaded, ReadError> {
    let side = bytes.len().isqrt();
    from_walls(side, side, bytes)
}

/// A line's `x y N E S W`.
fn numbers(line: &Line) -> Option<[usize; 6]> {
    let numbers = line.fields().take(7).map(|field| field.parse().ok());
    let numbers: [usize; 6] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    numbers[2..].iter().all(|&wall| wall <= 1).then_some(numbers)
}

/// Whether the lines list cells, and are not a table of squares that happens to be six wide.
pub fn is_num(lines: &[Line]) -> bool {
    let mut places: Vec<_> =
        lines.iter().take(9).map_while(numbers).map(|n| (n[0], n[1])).collect();
    let listed = places.len();
    places.sort_unstable();
    places.dedup();
    places.len() == listed && (listed > 5 || places.iter().any(|&(x, y)| x.max(y) > 3))
}

pub fn read_num(lines: &[Line]) -> Result<Loaded, ReadError> {
    let read = |line: &Line| {
        let wrong =
            || ReadError::expected(line.number, "`x y N E S W`, walls as 0 or 1", &line.text);
        numbers(line).ok_or_else(wrong)
    };
    let lines: Vec<_> = lines.iter().filter(|line| line.fields().next().is_some()).collect();
    let cells: Vec<_> = lines.iter().copied().map(read).collect::<Result<_, _>>()?;
    let side =
        |axis: usize| cells.iter().map(|cell| cell[axis].saturating_add(1)).max().unwrap_or(0);
    let (width, height) = (side(0), side(1));
    check_size(width, height)?;
    let cut_short = |what| ReadError::CutShort { line: lines[lines.len() - 1].number, what };
    if cells.len() < width * height {
        return Err(cut_short(format!(
            "only {} of {width}×{height} cells are listed",
            cells.len()
        )));
    }
    let mut walls = vec![None; width * height];
    for (&[x, y, north, east, south, west], line) in cells.iter().zip(&lines) {
        let bits = (north | east << 1 | south << 2 | west << 3) as u8;
        if walls[x * height + y].replace(bits).is_some() {
            return Err(ReadError::expected(line.number, "a cell not yet listed", &line.text));
        }
    }
    let walls: Vec<u8> = walls.into_iter().flatten().collect();
    if walls[walls.len() - 1] & 3 != 3 || walls[walls.len() - height] & 2 == 0 {
        return Err(cut_short("the outer wall is open".into()));
    }
    from_walls(width, height, &walls)
}

/// `walls` lists the columns from the left, each from the bottom, with bit `dir` set for a wall.
fn from_walls(width: usize, height: usize, walls: &[u8]) -> Result<Loaded, ReadError> {
    let has_wall =
        |Point { x, y }, dir: Dir| walls[x * height + height - 1 - y] >> dir as u8 & 1 != 0;
    // Each inner wall is stated twice; it stands if either side says so.
    let is_open =
        |at: Point, dir: Dir| !has_wall(at, dir) && !has_wall(at.beside(dir), dir.reverse());
    let mut marks = Marks::default();
    let guesses = contest_ends(&mut marks, width, height).into_iter().collect();
    Ok(Loaded { guesses, ..posts::assemble(width, height, is_open, marks, &[])?.into() })
}
