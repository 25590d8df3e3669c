//! The tokens and pixels of the Python package maze-dataset.
//!
//! Its mazes are cells, named `(row,column)`, inside an outer wall with no gaps.

use std::io::{self, Write};

use daedal::{Direction, Point};
use daedal_grid::{FastRandom, Random};

use super::writer::{BYTES, Context, Writer, route_squares};
use crate::dataset::record::Record;
use crate::folder::Draft;
use crate::kinds::{ArrayShape, Arrays};

const VOCABULARY_FILE: &str = "maze-dataset-vocabulary.json";
const SPECIAL_TOKENS: &str = "<ADJLIST_START> <ADJLIST_END> <TARGET_START> <TARGET_END> \
    <ORIGIN_START> <ORIGIN_END> <PATH_START> <PATH_END> <--> ; <PADDING>";

const WALL: [u8; 3] = [0, 0, 0];
const FLOOR: [u8; 3] = [255, 255, 255];
const START: [u8; 3] = [0, 255, 0];
const GOAL: [u8; 3] = [255, 0, 0];
const PATH: [u8; 3] = [0, 0, 255];

fn tokens_file(split: &str) -> String {
    format!("{split}-tokens.txt")
}

fn pixels_file(split: &str) -> String {
    format!("{split}-pixels.npy")
}

pub(super) fn files(split: &str) -> Vec<String> {
    vec![tokens_file(split), pixels_file(split), VOCABULARY_FILE.into()]
}

/// The positions of a picture that are cells, in reading order.
fn cells(shape: ArrayShape) -> impl Iterator<Item = Point> {
    let odd = |length: usize| (1..length).step_by(2);
    odd(shape.rows).flat_map(move |y| odd(shape.columns).map(move |x| Point::new(x, y)))
}

/// The token of the cell at a position of the picture.
fn token(at: Point) -> String {
    format!("({},{})", at.y / 2, at.x / 2)
}

pub(super) struct MazeDatasetWriter {
    shape: ArrayShape,
    tokens: Draft,
    pixels: Draft,
}

impl MazeDatasetWriter {
    pub fn new(context: &Context) -> io::Result<Self> {
        let Context { split, shape, .. } = *context;
        let special = SPECIAL_TOKENS.split(' ').map(String::from);
        context
            .write_json(VOCABULARY_FILE, &Vec::from_iter(special.chain(cells(shape).map(token))))?;
        let [count, rows, columns] = context.array_shape();
        Ok(Self {
            shape,
            tokens: context.folder.draft(&tokens_file(split))?,
            pixels: context.array(&pixels_file(split), BYTES, &[count, rows, columns, 3])?,
        })
    }

    fn is_inside(&self, at: Point) -> bool {
        (1..self.shape.columns - 1).contains(&at.x) && (1..self.shape.rows - 1).contains(&at.y)
    }

    /// `route` runs from cell to cell, and `number` decides the order of the passages.
    fn write_tokens(&mut self, arrays: &Arrays, route: &[Point], number: u64) -> io::Result<()> {
        let mut passages = Vec::new();
        for cell in cells(self.shape) {
            for dir in [Direction::South, Direction::East] {
                let gap = cell.beside(dir);
                if self.is_inside(gap) && arrays.puzzle[self.shape.index(gap)] == 0 {
                    passages.push([cell, gap.beside(dir)]);
                }
            }
        }
        let mut random = FastRandom::new(&number.into());
        random.shuffle(&mut passages);
        let out = &mut self.tokens;
        write!(out, "<ADJLIST_START> ")?;
        for mut pair in passages {
            random.shuffle(&mut pair);
            write!(out, "{} <--> {} ; ", token(pair[0]), token(pair[1]))?;
        }
        let path: Vec<_> = route.iter().copied().step_by(2).map(token).collect();
        let origin = path.first().map_or("", String::as_str);
        let target = path.last().map_or("", String::as_str);
        write!(out, "<ADJLIST_END> <ORIGIN_START> {origin} <ORIGIN_END> ")?;
        writeln!(
            out,
            "<TARGET_START> {target} <TARGET_END> <PATH_START> {} <PATH_END>",
            path.join(" ")
        )
    }

    fn write_pixels(&mut self, arrays: &Arrays, route: &[Point]) -> io::Result<()> {
        let mut pixels = vec![WALL; self.shape.area()];
        for y in 1..self.shape.rows - 1 {
            for index in (1..self.shape.columns - 1).map(|x| self.shape.index(Point::new(x, y))) {
                if arrays.puzzle[index] == 0 {
                    pixels[index] = FLOOR;
                }
            }
        }
        let ends = route
            .first()
            .map(|at| (at, START))
            .into_iter()
            .chain(route.last().map(|at| (at, GOAL)));
        for (&at, colour) in route.iter().map(|at| (at, PATH)).chain(ends) {
            pixels[self.shape.index(at)] = colour;
        }
        self.pixels.write_all(pixels.as_flattened())
    }
}

impl Writer for MazeDatasetWriter {
    fn add(&mut self, record: &Record) -> io::Result<()> {
        let arrays = record.arrays();
        // An end in a gate, or between two cells, moves along the route to the nearest cell.
        let is_cell = |at: &Point| at.x % 2 == 1 && at.y % 2 == 1;
        let mut route: Vec<_> =
            route_squares(arrays, self.shape).skip_while(|at| !is_cell(at)).collect();
        route.truncate(route.iter().rposition(is_cell).map_or(0, |last| last + 1));
        self.write_tokens(arrays, &route, record.number)?;
        self.write_pixels(arrays, &route)
    }

    fn finish(self: Box<Self>) -> io::Result<()> {
        self.tokens.finish()?;
        self.pixels.finish()
    }
}
