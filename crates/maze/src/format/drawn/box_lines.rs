//! Square cells in box-drawing characters. Heavy lines among light ones are a route, not walls.

use daedal_grid::{Direction, Grid, Point};

use super::outline::Page;
use super::{Canvas, is_item};
use crate::format::ReadError;
use crate::format::source::{Notes, Source};
use crate::tiling::Tiling;
use crate::{Graph, RoutePuzzle};

/// Each is indexed by the sides that a character's lines run to, with bit `dir as u8` for each.
const LIGHT: [char; 16] =
    [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
const ROUNDED: [char; 16] =
    [' ', ' ', ' ', '╰', ' ', ' ', '╭', ' ', ' ', '╯', ' ', ' ', '╮', ' ', ' ', ' '];
const DOUBLE: [char; 16] =
    [' ', ' ', ' ', '╚', ' ', '║', '╔', '╠', ' ', '╝', '═', '╩', '╗', '╣', '╦', '╬'];
const HEAVY: [char; 16] =
    [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];

const VERTICAL: u8 = 0b0101;
const HORIZONTAL: u8 = 0b1010;

fn arms_in(styles: &[[char; 16]], symbol: char) -> u8 {
    let arms = |style: &[char; 16]| style.iter().position(|&known| known == symbol);
    if symbol.is_ascii() { 0 } else { styles.iter().find_map(arms).unwrap_or(0) as u8 }
}

fn is_line(symbol: char) -> bool {
    arms_in(&[LIGHT, ROUNDED, DOUBLE, HEAVY], symbol) != 0
}

/// Whether a character is a wall, and not part of a route.
pub fn is_light_line(symbol: char) -> bool {
    arms_in(&[LIGHT, ROUNDED, DOUBLE], symbol) != 0
}

/// Whether a character is part of a route, in a drawing whose walls are not heavy lines.
pub fn is_heavy_line(symbol: char) -> bool {
    arms_in(&[HEAVY], symbol) != 0
}

pub fn detect(source: &Source) -> bool {
    // A rule under a title is no maze.
    let is_upright = |symbol| arms_in(&[LIGHT, ROUNDED, DOUBLE, HEAVY], symbol) & VERTICAL != 0;
    let is_wall = |symbol| is_upright(symbol) || symbol == '╶';
    source.hints.wall.is_none() && super::begins_with(source, is_wall)
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let has_light = source.lines.iter().any(|line| line.text.contains(is_light_line));
    let styles: &[_] = if has_light { &[LIGHT, ROUNDED, DOUBLE] } else { &[HEAVY] };
    let canvas = Canvas::new(source.take_block(|line| line.text.contains(is_line), notes)?)?;
    let arms = |at| arms_in(styles, canvas.symbol(at));

    // Walls stand at multiples of a cell's size, though not at every multiple.
    let places = |kind| canvas.symbols().map(|(at, _)| at).filter(move |&at| arms(at) & kind != 0);
    let across = places(VERTICAL).map(|at| at.x).fold(canvas.width - 1, greatest_common_divisor);
    let down = places(HORIZONTAL).map(|at| at.y).fold(canvas.height() - 1, greatest_common_divisor);
    let cell_width = [4, 3].into_iter().find(|size| across % size == 0).unwrap_or(across);
    let cell_height = if down % 2 == 0 { 2 } else { 1 };
    if cell_height == 1 && places(HORIZONTAL).all(|at| at.y % 2 == 0) && canvas.height() > 2 {
        return Err(canvas.broken());
    }
    let width = (canvas.width - 1) / cell_width;
    let height = (canvas.height() - 1) / cell_height;
    let tiling = Tiling::square(width, height)?;

    // A letter in a gap of the outer wall marks the cell behind it.
    let is_between_cells = |at: Point| {
        let is_between = |place: usize, size: usize, cells: usize| {
            place.is_multiple_of(size) && (1..cells).contains(&(place / size))
        };
        is_between(at.x, 4, width) || is_between(at.y, 2, height)
    };
    let items = || canvas.symbols().filter(|&(_, symbol)| is_item(symbol));
    if (cell_width, cell_height) == (4, 2) && items().all(|(at, _)| at.x % 2 == 0) {
        let between_cells = || items().filter(|&(at, _)| is_between_cells(at));
        if between_cells().any(|(_, symbol)| symbol != '$') {
            return read_as_squares(&canvas, |at| arms(at) != 0);
        }
        if between_cells().next().is_some() {
            notes.push("moved each $ that lies between two cells into one of them".into());
        }
    }
    let page = Page::new(tiling, |tiling, node, way| {
        let dir = Direction::from_index(way.into());
        let cell = tiling.point(node);
        let x = (cell.x + usize::from(dir == Direction::East)) * cell_width;
        let y = (cell.y + usize::from(dir == Direction::South)) * cell_height;
        // In a cell one character wide or high, this is the arm of the post.
        match dir {
            Direction::North | Direction::South => {
                arms(Point::new(x + cell_width / 2, y)) & 1 << Direction::East as u8 != 0
            }
            Direction::East | Direction::West => {
                arms(Point::new(x, y + cell_height / 2)) & 1 << Direction::South as u8 != 0
            }
        }
    });
    let cell_at = |at: Point| {
        Some(Point::new((at.x / cell_width).min(width - 1), (at.y / cell_height).min(height - 1)))
    };
    page.maze(canvas.items(cell_at)?).ok_or_else(|| canvas.broken())
}

/// Reads a maze whose walls fill squares, each square two characters wide.
fn read_as_squares(
    canvas: &Canvas,
    is_wall: impl Fn(Point) -> bool,
) -> Result<RoutePuzzle, ReadError> {
    let is_open = |at: Point| {
        let is_post = at.x.is_multiple_of(2) && at.y.is_multiple_of(2);
        !is_post && !is_wall(Point::new(2 * at.x, at.y))
    };
    let grid = Grid::from_fn(canvas.width.div_ceil(2), canvas.height(), is_open)?;
    let bottom = (0..grid.width()).map(|x| Point::new(x, grid.height() - 1));
    if bottom.filter(|&at| grid.is_open(at)).count() > 2 {
        return Err(canvas.broken());
    }
    let items =
        canvas.items(|at| Some(Point::new(at.x / 2, at.y)).filter(|&at| grid.is_open(at)))?;
    Ok(RoutePuzzle { collectibles: items.collectibles, ..items.marks.in_grid(grid) })
}
