//! Mazes of hexagons, triangles and rings.

use daedal_maze::Cells;

use super::{Segment, Shading, Sketch};
use crate::Paint;
use crate::drawing::Step;
use crate::frame::{Tone, tiles};

impl Sketch<'_> {
    /// Draws the shading and the walls, and gives the edges of the route.
    pub fn tiles(&mut self, cells: &Cells) -> Vec<Segment> {
        let mut shading = Shading::default();
        let mut walls = Vec::new();
        let mut route = Vec::new();
        let place = |at| self.scale.place(at);
        let is_near = |&node: &_| self.heights.contains(&tiles::centre(cells, node).y);
        for node in
            cells.tiling().nodes_between(self.heights.start, self.heights.end).filter(is_near)
        {
            walls.extend(tiles::own_walls(cells, node));
            route.extend(tiles::route_across(cells, node, self.frame.links(node)));
            let tone = self.frame.tone(node);
            if tone != Tone::PAPER {
                let area = shading.area(tone);
                for (index, way) in cells.tiling().sides(node).enumerate() {
                    let side = tiles::side(cells, node, way);
                    area.0.extend((index == 0).then(|| Step::Move(place(side.from))));
                    side.extend(area, place);
                }
                area.0.push(Step::Close);
                shading.mark(tone, place(tiles::centre(cells, node)), &self.scale);
            }
        }
        self.shade(shading);
        self.stroke(&walls, Paint::Round(self.scale.wall), Tone::WALL);
        route
    }
}
