//! Mazes and fields in datasets. There, a maze of squares is always its picture.

use std::borrow::Cow;

use daedal::{Error, Puzzle, Recipe, Result, Solution};
use daedal_grid::{Grid, Point};
use daedal_maze::tiling::{Shape, Tiling};
use daedal_maze::{Cells, Graph, Layout, PackedRoute, RoutePuzzle, with_graph};

use crate::kinds::fingerprint::Walls;
use crate::kinds::support::{ArrayLayout, ArrayShape, Arrays, END_MARK, Encoding, Movement};

pub(super) struct RouteEncoding;

impl Encoding for RouteEncoding {
    fn layout(&self, recipe: &Recipe) -> Result<ArrayLayout> {
        let squares = |rows, columns| ArrayLayout {
            shape: ArrayShape { rows, columns },
            movement: Some(Movement::Step),
            is_lattice: false,
            has_costs: has_costs(recipe),
        };
        let maze = match recipe {
            Recipe::Field(field) => return Ok(squares(field.height, field.width)),
            Recipe::Maze(maze) => maze,
            _ => return Err(Error::option("this recipe makes no maze or field")),
        };
        if maze.weave > 0.0 {
            return Err(Error::option("a dataset's arrays cannot hold the crossings of a `weave`"));
        }
        let (width, height) = maze.size();
        if maze.shape == Shape::Square {
            return Ok(ArrayLayout {
                is_lattice: !maze.has_figure(),
                ..squares(2 * height + 1, 2 * width + 1)
            });
        }
        let tiling = Tiling::new(maze.shape, width, height).map_err(Error::option)?;
        Ok(ArrayLayout { movement: None, ..squares(tiling.height(), tiling.width()) })
    }

    fn walls<'a>(&self, puzzle: &'a Puzzle) -> Result<Walls<'a>> {
        let maze = puzzle.maze()?;
        Ok(match &maze.layout {
            Layout::Grid(grid) => {
                Walls::Squares { grid: Cow::Borrowed(grid), border: maze.is_picture().into() }
            }
            Layout::Cells(cells) => Walls::of_cells(cells),
        })
    }

    fn replay(&self, puzzle: &Puzzle, route: Option<&PackedRoute>) -> Result<()> {
        let maze = puzzle.maze()?;
        let Some(route) = route else { return Ok(()) };
        with_graph!(&maze.layout, graph => maze.replay(route.points(graph), false))
            .map_err(Error::wrong)?;
        Ok(())
    }

    fn moves(&self, puzzle: &Puzzle, route: Option<&PackedRoute>) -> Option<String> {
        let maze = puzzle.maze().ok()?;
        let route = route?;
        Some(match maze.layout {
            Layout::Grid(_) => {
                let letters = route.ways.iter().map(|&way| b"URDL"[usize::from(way % 4)]);
                String::from_utf8(letters.collect()).expect("the letters are ASCII")
            }
            Layout::Cells(_) => Solution::from(maze.points(route)).to_string(),
        })
    }

    fn arrays(
        &self,
        puzzle: &Puzzle,
        route: Option<&PackedRoute>,
        shape: ArrayShape,
    ) -> Result<Arrays> {
        let maze = puzzle.maze()?;
        let mut arrays = match &maze.layout {
            Layout::Grid(grid) => {
                let mut arrays = Arrays::of_grid(grid, shape);
                if let Some(route) = route {
                    arrays.mark_steps(grid.point(route.start), &route.ways, shape);
                }
                arrays
            }
            Layout::Cells(cells) => arrays_of_cells(maze, cells, route, shape),
        };
        arrays.costs = maze.costs.as_ref().map(|costs| {
            let points =
                (0..shape.rows).flat_map(|y| (0..shape.columns).map(move |x| Point::new(x, y)));
            points.map(|at| costs.get(at) as f32).collect()
        });
        let ends = maze.start.zip(maze.goals.first().copied());
        arrays.ends = ends.map(|(start, goal)| [start, goal].map(|at| array_point(maze, at)));
        Ok(arrays)
    }
}

pub(super) fn has_costs(recipe: &Recipe) -> bool {
    matches!(recipe, Recipe::Field(field) if field.mud > 0 || field.water > 0)
}

/// The column and row at which arrays hold a point of a maze. A circle's points are ring and
/// place, and its rings are the rows.
pub(super) fn array_point(maze: &RoutePuzzle, at: Point) -> Point {
    match &maze.layout {
        Layout::Cells(cells) if cells.tiling().shape() == Shape::Circle => Point::new(at.y, at.x),
        _ => at,
    }
}

fn arrays_of_cells(
    maze: &RoutePuzzle,
    cells: &Cells,
    route: Option<&PackedRoute>,
    shape: ArrayShape,
) -> Arrays {
    let index = |node| shape.index(array_point(maze, cells.point(node)));
    let mut puzzle = vec![0; shape.area()];
    for node in cells.nodes() {
        puzzle[index(node)] = cells.exits(node).0;
    }
    let mut solution = vec![0; shape.area()];
    if let Some(route) = route {
        let marks = route.ways.iter().map(|way| way + 1).chain([END_MARK]);
        for (node, mark) in route.nodes(cells).zip(marks) {
            solution[index(node)] = mark;
        }
    }
    let used = ArrayShape { rows: cells.tiling().height(), columns: cells.tiling().width() };
    Arrays { puzzle, solution, costs: None, used, ends: None }
}

/// Lines of `#` and `.`, with `S` at the start and `G` at each goal.
pub(super) fn rows_with_ends(grid: &Grid, start: Option<Point>, goals: &[Point]) -> String {
    let line_length = grid.width() + 1;
    let mut text = vec![b'\n'; line_length * grid.height()];
    for (y, line) in text.chunks_exact_mut(line_length).enumerate() {
        grid.spell_row(y, *b"#.", &mut line[..grid.width()]);
    }
    let marks = goals.iter().map(|&at| (at, b'G')).chain(start.map(|at| (at, b'S')));
    for (at, mark) in marks {
        text[at.y * line_length + at.x] = mark;
    }
    String::from_utf8(text).expect("the symbols are ASCII")
}
