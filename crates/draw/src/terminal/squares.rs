//! Boards of squares: two characters a position, or half of one.

use daedal_grid::{Direction, Point};

use daedal_maze::Graph;

use super::{BLACK, Canvas, GREY, Glyph};
use crate::frame::Tone;
use crate::frame::flat::Flat;
use crate::frame::squares::{Look, Squares};

/// Indexed by the sides that a line runs to: bit `dir as u8` for each.
const THIN: [char; 16] =
    ['·', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
const THICK: [char; 16] =
    ['•', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];

pub fn size(squares: &Squares, compact: bool) -> (usize, usize) {
    let width = squares.grid.width();
    let height = squares.grid.height();
    match squares.look {
        _ if compact => (width, height.div_ceil(2)),
        Look::Lines => (2 * width - 1, height),
        Look::Blocks | Look::Ruled => (2 * width, height),
    }
}

pub fn place(squares: &Squares, point: Point, compact: bool) -> Option<[usize; 2]> {
    let Point { x, y } = squares.position(point)?;
    Some(if compact { [x, y / 2] } else { [2 * x, y] })
}

impl Canvas<'_> {
    pub fn squares(&mut self, squares: &Squares) {
        for y in self.span(1) {
            for column in self.span(0) {
                let at = Point::new(column / 2, y);
                let floor = match (squares.look, column % 2) {
                    (Look::Lines, 0) => self.on_line(squares, at),
                    (Look::Lines, _) => self.between(squares, at),
                    (_, half) => self.block(squares, at, half == 0),
                };
                self.put([column, y], floor);
                let links = self.frame.links(squares.grid.node(at));
                match (column % 2, links.0) {
                    (0, 1..16) => self.put_route([column, y], THICK[usize::from(links.0)]),
                    (0, 16..) => self.put_route([column, y], THICK[0]),
                    (1, _) if links.has(Direction::East as u8) => self.put_route([column, y], '━'),
                    _ => {}
                }
                if let Some(symbol) = self.crossing(column, y) {
                    let glyph = self.at([column, y]).expect("it is in view");
                    glyph.symbol = symbol;
                }
            }
        }
    }

    /// The mark of a crossing, if one lies here: a double line the way that the upper passage runs.
    fn crossing(&self, column: usize, y: usize) -> Option<char> {
        let cells = self.frame.cells.filter(|cells| cells.is_woven() && y % 2 == 1)?;
        match (cells.bridge(cells.node_at(Point::new(column / 4, y / 2))?)?, column % 4) {
            (Direction::East, 1..) => Some('═'),
            (Direction::South, 2) => Some('║'),
            _ => None,
        }
    }

    fn tone(&self, squares: &Squares, at: Point) -> Tone {
        self.frame.tone(squares.grid.node(at))
    }

    /// A square takes two characters. The second shows a terrain cost, as a digit or else as `~`.
    fn block(&self, squares: &Squares, at: Point, is_first_half: bool) -> Glyph {
        if let Some(cost) = self.frame.marked_cost(at).filter(|_| !is_first_half) {
            let is_digit = cost.fract() == 0.0 && cost < 10.0;
            let symbol = if is_digit { char::from(b'0' + cost as u8) } else { '~' };
            let paper = self.colour(self.frame.terrain_tone(squares.grid.node(at)));
            return Glyph { symbol, ink: paper.map(|_| BLACK), paper };
        }
        match self.tone(squares, at) {
            _ if squares.is_wall(at) => Glyph::plain('█'),
            Tone::PAPER if squares.look == Look::Ruled && is_first_half => {
                Glyph { ink: Some(GREY), ..Glyph::plain('·') }
            }
            tone => self.filler(tone, is_first_half),
        }
    }

    fn on_line(&self, squares: &Squares, at: Point) -> Glyph {
        if !squares.is_wall(at) {
            return self.shading(self.tone(squares, at));
        }
        let sides = Direction::ALL.into_iter().filter(|&dir| squares.is_wall(at.beside(dir)));
        Glyph::plain(THIN[sides.map(|dir| 1 << dir as u8).sum::<usize>()])
    }

    /// The character between a position and the next, which belongs to the odd one of the two.
    fn between(&self, squares: &Squares, at: Point) -> Glyph {
        match Point::new(at.x | 1, at.y) {
            odd if squares.is_wall(odd) => Glyph::plain('─'),
            odd => self.filler(self.tone(squares, odd), false),
        }
    }

    /// Shading, with a digit only at the centre of its cell.
    pub fn filler(&self, tone: Tone, is_centre: bool) -> Glyph {
        Some(self.shading(tone))
            .filter(|glyph| is_centre || !glyph.symbol.is_ascii_digit())
            .unwrap_or(Glyph::BLANK)
    }

    pub fn half_blocks(&mut self, squares: &Squares) {
        let flat = Flat::new(self.frame, squares, false);
        for row in self.span(1) {
            let [upper, lower] = [2 * row, 2 * row + 1].map(|y| match y < squares.grid.height() {
                true => flat.row(y, self.span(0)),
                false => vec![Tone::PAPER; self.size[0]],
            });
            for (column, tones) in self.span(0).zip(upper.into_iter().zip(lower)) {
                // Only ink can take the terminal's own colour for walls, and only paper for floors.
                let (symbol, ink, paper) = match tones {
                    (Tone::PAPER, Tone::PAPER) => continue,
                    (upper, lower) if upper == lower => ('█', upper, Tone::PAPER),
                    (upper @ Tone::PAPER, lower) | (upper, lower @ Tone::WALL) => {
                        ('▄', lower, upper)
                    }
                    (upper, lower) => ('▀', upper, lower),
                };
                let glyph = Glyph { symbol, ink: self.colour(ink), paper: self.colour(paper) };
                self.put([column, row], glyph);
            }
        }
    }
}
