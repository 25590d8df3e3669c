//! A grid as the classroom exercise prints it: a letter a square, with indices on all four sides.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::io::{self, Write};

use daedal::maze::RoutePuzzle;
use daedal::{Grid, Point};

const VISITED: u8 = b'o';
const ROUTE: &[u8] = b"-|/\\";
const RED: &str = "\x1b[31m";
const PLAIN: &str = "\x1b[0m";

pub struct Sheet {
    width: usize,
    /// In reading order.
    symbols: Vec<u8>,
    has_colour: bool,
}

impl Sheet {
    pub fn new(maze: &RoutePuzzle, grid: &Grid, has_colour: bool) -> Self {
        let width = grid.width();
        let mut symbols = vec![b'X'; width * grid.height()];
        let ground = |at| match maze.cost_at(at) {
            1.0 => b'.',
            cost if cost.fract() == 0.0 && cost < 10.0 => b'0' + cost as u8,
            _ => b'~',
        };
        let open = grid.open_points().map(|at| (at, ground(at)));
        let goals = maze.goals.iter().map(|&goal| (goal, b'G'));
        for (at, symbol) in open.chain(goals).chain(maze.start.map(|start| (start, b'S'))) {
            symbols[at.y * width + at.x] = symbol;
        }
        Self { width, symbols, has_colour }
    }

    pub fn visit(&mut self, at: Point) {
        self.put(at, VISITED);
    }

    /// Marks each square of a route with the line of the move that leaves it.
    pub fn route(&mut self, route: &[Point]) {
        for (from, to) in route.iter().zip(route.iter().skip(1)) {
            let line = match (from.x.cmp(&to.x), from.y.cmp(&to.y)) {
                (_, Equal) => b'-',
                (Equal, _) => b'|',
                (Less, Greater) | (Greater, Less) => b'/',
                _ => b'\\',
            };
            self.put(*from, line);
        }
    }

    /// The start and the goals always show.
    fn put(&mut self, at: Point, symbol: u8) {
        let old = &mut self.symbols[at.y * self.width + at.x];
        if !b"SG".contains(old) {
            *old = symbol;
        }
    }

    /// Every column is as wide as the last index, so that no two indices touch.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let digits = |count: usize| (count - 1).to_string().len();
        let cell = digits(self.width);
        let margin = digits(self.symbols.len() / self.width);
        let indices: String = (0..self.width).map(|x| format!(" {x:cell$}")).collect();
        writeln!(out, "{:margin$}{indices}", "")?;
        for (y, row) in self.symbols.chunks(self.width).enumerate() {
            write!(out, "{y:margin$}")?;
            for symbol in row {
                let is_red = self.has_colour && ROUTE.contains(symbol);
                let (before, after) = if is_red { (RED, PLAIN) } else { ("", "") };
                write!(out, "{:cell$}{before}{}{after}", "", char::from(*symbol))?;
            }
            writeln!(out, " {y}")?;
        }
        writeln!(out, "{:margin$}{indices}", "")
    }
}
