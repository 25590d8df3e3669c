//! Hexagons and triangles in slashes, and rings in braille dots.

use daedal_grid::{Node, Point};
use daedal_maze::tiling::Shape;
use daedal_maze::{Cells, Graph, Way};

use super::{Canvas, Glyph};
use crate::frame::{Tone, tiles};
use crate::sketch::Segment;
use crate::{Xy, xy};

const ROUTE: char = '•';
/// Braille dots to the depth of a ring. A character is two dots wide and four high.
const DOTS: f64 = 8.0;
const BRAILLE: u32 = 0x2800;
const DOT_BITS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

/// For each way, where the side lies from the cell's centre, and what its wall looks like.
type Sides = [([isize; 2], char); 6];
const HEXAGON: Sides =
    [([1, -1], '╲'), ([2, 0], '│'), ([1, 1], '╱'), ([-1, 1], '╲'), ([-2, 0], '│'), ([-1, -1], '╱')];
const TRIANGLE: Sides =
    [([0, -1], '─'), ([1, 0], '╲'), ([1, 0], '╱'), ([0, 1], '─'), ([-1, 0], '╲'), ([-1, 0], '╱')];

pub fn size(cells: &Cells) -> (usize, usize) {
    let tiling = cells.tiling();
    ((tiling.bounds().0 * 4.0) as usize + 1, (tiling.bounds().1 * rows_a_cell(cells)) as usize + 1)
}

fn rows_a_cell(cells: &Cells) -> f64 {
    let tiling = cells.tiling();
    match tiling.shape() {
        Shape::Hex | Shape::Triangle => (2.0 * tiling.height() as f64 + 0.5) / tiling.bounds().1,
        Shape::Square | Shape::Circle => DOTS / 4.0,
    }
}

pub fn place(cells: &Cells, point: Point) -> Option<[usize; 2]> {
    cells.node_at(point).map(|node| centre(cells, node))
}

fn centre(cells: &Cells, node: Node) -> [usize; 2] {
    let Point { x, y } = cells.point(node);
    match cells.tiling().shape() {
        Shape::Hex => [4 * x + 2 + 2 * (y % 2), 2 * y + 1],
        Shape::Triangle => [2 * x + 2, 2 * y + 1],
        Shape::Square | Shape::Circle => character(dot(tiles::centre(cells, node))),
    }
}

fn dot(at: Xy) -> [usize; 2] {
    let at = at * DOTS + xy(1.0, 2.0);
    [at.x as usize, at.y as usize]
}

fn character([x, y]: [usize; 2]) -> [usize; 2] {
    [x / 2, y / 4]
}

/// The dots along an edge.
fn dots(edge: Segment) -> impl Iterator<Item = [usize; 2]> {
    let steps = (edge.length() * DOTS * 1.1).ceil();
    (0..=steps as usize).map(move |step| dot(edge.at(step as f64 / steps)))
}

fn shifted([x, y]: [usize; 2], [right, down]: [isize; 2]) -> [usize; 2] {
    [x.wrapping_add_signed(right), y.wrapping_add_signed(down)]
}

impl Canvas<'_> {
    pub fn tiles(&mut self, cells: &Cells) {
        let [top, bottom] = [self.span(1).start, self.span(1).end].map(|row| row as f64);
        let per_cell = rows_a_cell(cells);
        let columns = self.span(0);
        let nodes = cells.tiling().nodes_between(top / per_cell - 2.0, bottom / per_cell + 2.0);
        let is_near = |column| column + 8 >= columns.start && column < columns.end + 8;
        let nodes: Vec<_> = nodes.filter(|&node| is_near(centre(cells, node)[0])).collect();
        match cells.tiling().shape() {
            Shape::Hex => nodes.iter().for_each(|&node| self.slashes(cells, node, &HEXAGON, 1)),
            Shape::Triangle => {
                nodes.iter().for_each(|&node| self.slashes(cells, node, &TRIANGLE, 0))
            }
            Shape::Square | Shape::Circle => self.braille(cells, &nodes),
        }
    }

    /// Draws a cell whose floor reaches `spread` characters to each side of its centre.
    fn slashes(&mut self, cells: &Cells, node: Node, sides: &Sides, spread: isize) {
        let centre = centre(cells, node);
        let links = self.frame.links(node);
        let side =
            |way: Way| (shifted(centre, sides[usize::from(way)].0), sides[usize::from(way)].1);
        for right in -spread..=spread {
            self.put(shifted(centre, [right, 0]), self.filler(self.frame.tone(node), right == 0));
        }
        for (middle, symbol) in tiles::walls(cells, node).map(side) {
            let reach = isize::from(symbol == '─');
            (-reach..=reach)
                .for_each(|right| self.put(shifted(middle, [right, 0]), Glyph::plain(symbol)));
        }
        // A triangle's corners lie two characters to each side of the middle of its base.
        let base = cells.tiling().sides(node).map(side).filter(|&(_, symbol)| symbol == '─');
        for (middle, _) in base {
            let apex = [centre[0], 2 * centre[1] - middle[1]];
            let corners = [shifted(middle, [-2, 0]), shifted(middle, [2, 0]), apex];
            corners.into_iter().for_each(|corner| self.put(corner, Glyph::plain('+')));
        }
        for (middle, _) in links.map(side) {
            self.put_route(middle, ROUTE);
            self.put_route(centre, ROUTE);
        }
    }

    fn braille(&mut self, cells: &Cells, nodes: &[Node]) {
        for [x, y] in nodes.iter().flat_map(|&node| tiles::own_walls(cells, node)).flat_map(dots) {
            if let Some(glyph) = self.at(character([x, y])) {
                let code = u32::from(glyph.symbol).max(BRAILLE) | DOT_BITS[y % 4][x % 2];
                glyph.symbol = char::from_u32(code).unwrap_or(glyph.symbol);
            }
        }
        for &node in nodes.iter().filter(|&&node| self.frame.tone(node) != Tone::PAPER) {
            let shading = self.shading(self.frame.tone(node));
            match self.at(centre(cells, node)) {
                Some(glyph) if glyph.symbol == ' ' => *glyph = shading,
                Some(wall) => wall.paper = shading.paper.or(shading.ink),
                None => {}
            }
        }
        let frame = self.frame;
        let route =
            nodes.iter().flat_map(|&node| tiles::route_across(cells, node, frame.links(node)));
        for place in route.flat_map(dots).map(character) {
            if self.at(place).is_some_and(|glyph| u32::from(glyph.symbol) < BRAILLE) {
                self.put_route(place, ROUTE);
            }
        }
    }
}
