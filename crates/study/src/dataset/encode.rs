//! A puzzle and its solution as text that daedal reads back, and as arrays of bytes.

use std::borrow::Cow;

use daedal_coil::format::board_text;
use daedal_grid::{Dir, Grid, Point};
use daedal_maze::tiling::{self, Tiling};
use daedal_maze::{Graph, Layout, Route, RoutePuzzle, Way, with_graph};

use crate::design::Design;
use daedal::{Body, Error, Puzzle, Recipe, Result, Solution};

/// In a solution's array, where it ends. The others on it hold 1 plus the way that it leaves by.
const LAST: u8 = 9;

/// The rows and columns of a dataset's arrays: those of its largest puzzles.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub rows: usize,
    pub columns: usize,
}

impl Shape {
    pub fn of(design: &Design) -> Result<Self> {
        let mut shape = Self { rows: 1, columns: 1 };
        for variant in &design.variants {
            let (columns, rows) = match &variant.recipe {
                Recipe::Field(field) => (field.width, field.height),
                Recipe::Coil(coil) => (coil.width, coil.height),
                Recipe::Maze(maze) => match (maze.size(), maze.shape) {
                    ((width, height), tiling::Shape::Square) => (2 * width + 1, 2 * height + 1),
                    ((width, height), shape) => {
                        let tiling = Tiling::new(shape, width, height).map_err(Error::option)?;
                        (tiling.width(), tiling.height())
                    }
                },
                other => return Err(Error::option(format!("a {} has no array", other.kind()))),
            };
            shape = Self { rows: shape.rows.max(rows), columns: shape.columns.max(columns) };
        }
        Ok(shape)
    }

    pub fn area(self) -> usize {
        self.rows * self.columns
    }
}

/// Walks a route by the walls alone. A Coil board's solution was replayed when it was made.
pub(super) fn replay(puzzle: &Puzzle, route: Option<&Route>) -> Result<()> {
    let (Body::Maze(maze), Some(route)) = (&puzzle.body, route) else { return Ok(()) };
    let ends = maze.ends()?;
    if with_graph!(&maze.layout, graph => route.walks(graph, &ends, drop)) {
        return Ok(());
    }
    Err(Error::wrong("a route that was found does not replay"))
}

pub(super) struct Texts {
    pub puzzle: String,
    /// `None` where there is no way through.
    pub moves: Option<String>,
}

impl Texts {
    pub fn of(puzzle: &Puzzle, route: Option<&Route>) -> Self {
        let maze = match &puzzle.body {
            Body::Maze(maze) => maze,
            Body::Coil(board) => {
                return Self {
                    puzzle: board_text(board),
                    moves: puzzle.solution.as_ref().map(Solution::to_string),
                };
            }
        };
        let letters = |route: &Route| {
            let letters = route.ways.iter().map(|&way| b"URDL"[usize::from(way % 4)]).collect();
            String::from_utf8(letters).expect("the letters are ASCII")
        };
        let points = |route: &Route| Solution::from(maze.points(route)).to_string();
        let is_bare = maze.collectibles.is_empty() && maze.quest.is_none();
        let text = match &maze.layout {
            Layout::Grid(grid) if is_bare => rows_of(grid, maze),
            _ => puzzle.to_json(),
        };
        let is_square = !matches!(&maze.layout, Layout::Cells(c) if c.tiling().shape() != tiling::Shape::Square);
        Self { puzzle: text, moves: if is_square { route.map(letters) } else { route.map(points) } }
    }
}

/// Lines of `#` and `.`, with `S` and `G`.
fn rows_of(grid: &Grid, maze: &RoutePuzzle) -> String {
    let pitch = grid.width() + 1;
    let mut text = vec![b'\n'; pitch * grid.height()];
    for (y, line) in text.chunks_exact_mut(pitch).enumerate() {
        grid.spell_row(y, *b"#.", &mut line[..pitch - 1]);
    }
    for (at, mark) in
        maze.goals.iter().map(|at| (at, b'G')).chain(maze.start.iter().map(|at| (at, b'S')))
    {
        text[at.y * pitch + at.x] = mark;
    }
    String::from_utf8(text).expect("the symbols are ASCII")
}

/// Two arrays of a dataset's shape, with the puzzle at the top left.
pub(super) struct Arrays {
    /// On squares, 1 for a wall and 0 for a floor. On other tilings, a bit for each open way.
    pub puzzle: Vec<u8>,
    pub solution: Vec<u8>,
}

impl Arrays {
    pub fn of(puzzle: &Puzzle, route: Option<&Route>, shape: Shape) -> Result<Self> {
        let mut solution = vec![0; shape.area()];
        let place = |at: Point| at.y * shape.columns + at.x;
        let (grid, start, ways): (Cow<Grid>, _, Cow<[Way]>) = match &puzzle.body {
            Body::Coil(board) => {
                let (start, ways) = steps_of(board, puzzle.solution.as_ref())?;
                (Cow::Borrowed(board), start, ways.into())
            }
            Body::Maze(RoutePuzzle { layout: Layout::Grid(grid), start, .. }) => (
                Cow::Borrowed(grid),
                route.and(*start),
                route.map_or(&[][..], |route| &route.ways).into(),
            ),
            Body::Maze(RoutePuzzle { layout: Layout::Cells(cells), start, .. }) => match cells
                .picture()
            {
                Some(picture) => {
                    let start = route.and(*start).map(|at| Point::new(2 * at.x + 1, 2 * at.y + 1));
                    let ways = route.iter().flat_map(|route| &route.ways).flat_map(|&way| [way; 2]);
                    (Cow::Owned(picture), start, ways.collect())
                }
                None => {
                    // A circle's points are ring and place, and its rings are the rows.
                    let is_circle = cells.tiling().shape() == tiling::Shape::Circle;
                    let place = |node| match cells.point(node) {
                        at if is_circle => place(Point::new(at.y, at.x)),
                        at => place(at),
                    };
                    let mut puzzle = vec![0; shape.area()];
                    cells.nodes().for_each(|node| puzzle[place(node)] = cells.exits(node).0);
                    for route in route.iter() {
                        route
                            .nodes(cells)
                            .zip(marks(&route.ways))
                            .for_each(|(node, mark)| solution[place(node)] = mark);
                    }
                    return Ok(Self { puzzle, solution });
                }
            },
        };
        let mut puzzle = vec![1; shape.area()];
        for (y, row) in puzzle.chunks_exact_mut(shape.columns).take(grid.height()).enumerate() {
            grid.spell_row(y, [1, 0], &mut row[..grid.width()]);
        }
        if let Some(mut at) = start.map(place) {
            let offsets = Dir::ALL.map(Dir::delta).map(|(dx, dy)| dy * shape.columns as isize + dx);
            for mark in marks(&ways) {
                solution[at] = mark;
                at = at.wrapping_add_signed(offsets[usize::from(mark - 1) % 4]);
            }
        }
        Ok(Self { puzzle, solution })
    }
}

fn marks(ways: &[Way]) -> impl Iterator<Item = u8> {
    ways.iter().map(|way| way + 1).chain([LAST])
}

/// Where a Coil solution starts, and its every step.
fn steps_of(board: &Grid, solution: Option<&Solution>) -> Result<(Option<Point>, Vec<Way>)> {
    let Some(slides) = solution.and_then(Solution::slides) else { return Ok((None, Vec::new())) };
    let (mut last, mut ways) = (None, Vec::new());
    let visited = slides.visit(board, |node| {
        if let Some(last) = last.replace(node) {
            ways.extend((0..4).find(|&way| board.step(last, way) == node));
        }
    });
    visited.map_err(Error::wrong)?;
    Ok((Some(slides.start), ways))
}
