//! Boards of squares, with walls as lines or as blocks.

use std::ops::Range;

use daedal_grid::{Direction, Point};

use super::{SMOOTH_CELL, Segment, Shading, Sketch, fitted_digits};
use crate::frame::Tone;
use crate::frame::squares::{Look, STEPS, Squares};
use crate::{Align, Colour, Corridors, Face, Font, Paint, Path, Xy, short_number, xy};

/// The least size of a square on which its cost is written, in pixels.
const LEGIBLE_CELL: f64 = 24.0;

impl Sketch<'_> {
    /// Draws the shading and the walls, and gives the edges of the route.
    pub fn squares(&mut self, squares: &Squares) -> Vec<Segment> {
        let rows = squares.rows(&self.heights);
        if self.frame.has_tones() {
            self.shade_squares(squares, rows.clone());
        }
        match squares.look {
            Look::Lines => self.lines(squares, rows.clone()),
            Look::Blocks => self.blocks(squares, rows.clone()),
            Look::Ruled => {
                self.rule(squares, rows.clone());
                self.blocks(squares, rows.clone());
            }
        }
        let mut route = Vec::new();
        for at in positions(squares, rows).take_while(|_| self.frame.has_route()) {
            for way in self.frame.links(squares.grid.node(at)) {
                let next = at.shifted(STEPS[usize::from(way)]);
                if next > at && squares.grid.contains(next) {
                    route.push(Segment::line(squares.centre(at), squares.centre(next)));
                }
            }
        }
        let in_blocks = |_: &_| squares.look == Look::Blocks;
        let gates = self.frame.gates.iter().filter(|gate| gate.is_on_route).filter(in_blocks);
        route.extend(gates.map(|gate| Segment::line(squares.centre(gate.end), gate.at)));
        route
    }

    /// The top left corner of a position, in pixels.
    fn corner(&self, squares: &Squares, at: Point) -> Xy {
        let half = |place: usize| match squares.look {
            Look::Lines if place & 1 == 0 => self.scale.wall / 2.0,
            _ => self.scale.corridor / 2.0,
        };
        self.scale.place(squares.centre(at)) - xy(half(at.x), half(at.y))
    }

    /// Adds a rectangle for each stretch of a row that has one tone.
    fn runs(&self, squares: &Squares, rows: Range<usize>, tone: impl Fn(Point) -> Tone) -> Shading {
        let mut shading = Shading::default();
        for y in rows {
            let tones: Vec<_> = (0..squares.grid.width()).map(|x| tone(Point::new(x, y))).collect();
            let mut x = 0;
            for run in tones.chunk_by(Tone::eq) {
                let corners = [Point::new(x, y), Point::new(x + run.len(), y + 1)];
                if run[0] != Tone::PAPER {
                    let [from, to] = corners.map(|at| self.corner(squares, at));
                    shading.area(run[0]).add_rectangle(from, to);
                }
                x += run.len();
            }
        }
        shading
    }

    fn shade_squares(&mut self, squares: &Squares, rows: Range<usize>) {
        if self.frame.has_costs() {
            return self.terrain(squares, rows);
        }
        let tone = |at| self.frame.tone(squares.grid.node(at));
        let mut shading = self.runs(squares, rows.clone(), tone);
        let is_cell = |at: &Point| squares.look != Look::Lines || at.x & at.y & 1 == 1;
        for at in positions(squares, rows).filter(is_cell) {
            shading.mark(tone(at), self.scale.place(squares.centre(at)), &self.scale);
        }
        self.shade(shading);
    }

    /// Colours the squares by their costs. A search's shading leaves a rim of that colour showing.
    fn terrain(&mut self, squares: &Squares, rows: Range<usize>) {
        let frame = self.frame;
        let ground =
            self.runs(squares, rows.clone(), |at| frame.terrain_tone(squares.grid.node(at)));
        self.shade(ground);
        let cell = self.scale.cell;
        let mut shading = Shading::default();
        for at in positions(squares, rows.clone()) {
            let node = squares.grid.node(at);
            let tone = frame.tone(node);
            if tone.shade().is_some() {
                let rim = if frame.terrain_tone(node) == Tone::PAPER {
                    0.0
                } else {
                    (cell * 0.14).round()
                };
                let corner = self.corner(squares, at);
                shading
                    .area(tone)
                    .add_rectangle(corner + xy(rim, rim), corner + xy(cell - rim, cell - rim));
                shading.mark(tone, self.scale.place(squares.centre(at)), &self.scale);
            }
        }
        self.shade(shading);
        let font = Font {
            face: Face::Regular,
            size: cell * 0.4,
            colour: self.style.ink(Colour::hex(0x374151)),
        };
        for at in
            positions(squares, rows).take_while(|_| frame.writes_costs && cell >= LEGIBLE_CELL)
        {
            if let Some(cost) = frame.marked_cost(at).map(short_number) {
                let font = fitted_digits(font, &cost, cell * 0.8);
                let baseline = self.scale.place(squares.centre(at)) + xy(0.0, font.size * 0.36);
                self.drawing.write(font.text(cost, baseline, Align::Centre));
            }
        }
    }

    fn blocks(&mut self, squares: &Squares, rows: Range<usize>) {
        let tone = |at| if squares.grid.is_open(at) { Tone::PAPER } else { Tone::WALL };
        self.shade(self.runs(squares, rows, tone));
    }

    fn lines(&mut self, squares: &Squares, rows: Range<usize>) {
        let mut walls = Vec::new();
        let mut lone_posts = Path::default();
        let posts = positions(squares, rows).filter(|at| (at.x | at.y) & 1 == 0);
        for post in posts.filter(|&post| squares.is_wall(post)) {
            let stands = |dir: &Direction| squares.is_wall(post.beside(*dir));
            for dir in [Direction::East, Direction::South].into_iter().filter(stands) {
                let next = post.beside(dir).beside(dir);
                walls.push(Segment::line(squares.centre(post), squares.centre(next)));
            }
            if !Direction::ALL.iter().any(stands) {
                let [from, to] = [post, post.shifted((1, 1))].map(|at| self.corner(squares, at));
                lone_posts.add_rectangle(from, to);
            }
        }
        let paint =
            if self.scale.corridors == Corridors::Thick { Paint::Round } else { Paint::Sharp };
        self.stroke(&walls, paint(self.scale.wall), Tone::WALL);
        self.paint(lone_posts, Paint::Fill, Tone::WALL);
    }

    /// Faint lines between the squares, and a frame round them all.
    fn rule(&mut self, squares: &Squares, rows: Range<usize>) {
        let width = squares.grid.width();
        let height = squares.grid.height();
        let corner = |x, y| self.corner(squares, Point::new(x, y));
        let half = xy(self.scale.wall, self.scale.wall) * 0.5;
        let frame = Path::rectangle(corner(0, 0) - half, corner(width, height) + half);
        if self.scale.cell >= SMOOTH_CELL && (self.frame.ramp.is_none() || self.frame.has_costs()) {
            let mut lines = Path::default();
            let mut add = |ends: [Xy; 2]| lines.add_line(ends.map(|end| end - xy(0.5, 0.5)));
            (1..width).for_each(|x| add([corner(x, rows.start), corner(x, rows.end)]));
            rows.filter(|&y| y > 0).for_each(|y| add([corner(0, y), corner(width, y)]));
            let [paper, wall] = [Tone::PAPER, Tone::WALL].map(|tone| self.palette.colour(tone));
            self.drawing.paint(lines, Paint::Sharp(1.0), paper.towards(wall, 0.25));
        }
        self.paint(frame, Paint::Sharp(self.scale.wall), Tone::WALL);
    }
}

fn positions(squares: &Squares, rows: Range<usize>) -> impl Iterator<Item = Point> + use<> {
    let width = squares.grid.width();
    rows.flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
}
