//! Telling a drawn maze from the blank space around it and inside it, which a mask leaves.
//!
//! The outside is flooded from the edge of the page. A gate would let the flood in, so it stops at
//! the marked ends or, where a gate has no mark, at every opening between two ends of wall.

use std::collections::HashSet;

use daedal_grid::{Node, Point};

use super::Items;
use crate::tiling::{Mask, Outline, Shape, Tiling};
use crate::{Cells, Graph, Layout, RoutePuzzle, WallOrigin, Way, Ways};

/// A drawing with more gates than this, besides those of its marks, has lost its outer wall.
const UNMARKED_GATES: usize = 4;

/// A tiling that covers a drawing, and the walls seen on the sides of its cells.
pub struct Page {
    tiling: Tiling,
    /// Indexed by node.
    walls: Vec<Ways>,
}

impl Page {
    pub fn new(tiling: Tiling, has_wall: impl Fn(&Tiling, Node, Way) -> bool) -> Self {
        let mut walls = vec![Ways::default(); tiling.node_count()];
        for node in tiling.nodes() {
            walls[node] = tiling.sides(node).filter(|&way| has_wall(&tiling, node, way)).collect();
        }
        Self { tiling, walls }
    }

    /// The maze on the page. `None` if its outer wall does not close.
    pub fn maze(&self, Items { mut marks, mut collectibles }: Items) -> Option<RoutePuzzle> {
        let ends = marks.start.iter().chain(&marks.goals);
        let marked: HashSet<Node> = ends.filter_map(|&at| self.tiling.node_at(at)).collect();
        let mut outside = self.outside(&marked, |_, _| true).or_else(|| {
            let posts = self.posts();
            let is_wide = |node, way| self.corners(node, way).iter().any(|c| !posts.contains(c));
            self.outside(&marked, is_wide)
        })?;
        self.add_holes(&mut outside, &marked);
        let cells = self.cells(&outside)?;
        if cells.gates().len() > UNMARKED_GATES + marked.len() {
            return None;
        }
        let mut gates: Vec<Point> =
            cells.gates().iter().map(|gate| cells.point(gate.node)).collect();
        gates.dedup();
        marks.complete(gates);
        collectibles.retain(|&at| cells.node_at(at).is_some());
        let maze =
            RoutePuzzle::new(WallOrigin::Maze, Layout::Cells(cells), marks.start, marks.goals);
        Some(RoutePuzzle { collectibles, ..maze })
    }

    fn openings(&self, node: Node) -> Ways {
        Ways(self.tiling.sides(node).0 & !self.walls[node].0)
    }

    /// The cell beyond a side, unless that side is on the edge of the page.
    fn beyond(&self, node: Node, way: Way) -> Option<Node> {
        self.tiling.exits(node).has(way).then(|| self.tiling.step(node, way))
    }

    /// The two ends of a side, rounded so that those of neighbouring sides are equal.
    fn corners(&self, node: Node, way: Way) -> [[i64; 2]; 2] {
        let edge = self.tiling.edge(node, way);
        [edge.at(0.0), edge.at(1.0)].map(|spot| [spot.x, spot.y].map(|v| (v * 64.0).round() as i64))
    }

    /// The corners that a wall touches.
    fn posts(&self) -> HashSet<[i64; 2]> {
        let corners = |node: Node| self.walls[node].flat_map(move |way| self.corners(node, way));
        self.tiling.nodes().flat_map(corners).collect()
    }

    /// Marks in `seen` all that can be reached from `region` by steps that `may_step`, and gives it.
    fn flood(
        &self,
        mut region: Vec<Node>,
        seen: &mut [bool],
        may_step: impl Fn(Node, Way, Node) -> bool,
    ) -> Vec<Node> {
        region.iter().for_each(|&node| seen[node] = true);
        let mut done = 0;
        while let Some(&node) = region.get(done) {
            done += 1;
            for way in self.openings(node) {
                let Some(next) = self.beyond(node, way) else { continue };
                if !seen[next] && may_step(node, way, next) {
                    seen[next] = true;
                    region.push(next);
                }
            }
        }
        region
    }

    /// For each node, whether it is outside the maze. `None` if the flood got into the maze.
    fn outside(
        &self,
        marked: &HashSet<Node>,
        may_cross: impl Fn(Node, Way) -> bool,
    ) -> Option<Vec<bool>> {
        let is_open_to_edge = |&node: &Node| {
            let is_way_in = |way| self.beyond(node, way).is_none() && may_cross(node, way);
            self.openings(node).any(is_way_in) && !marked.contains(&node)
        };
        let edge = self.tiling.nodes().filter(is_open_to_edge).collect();
        let mut outside = vec![false; self.tiling.node_count()];
        let may_step = |node, way, next| may_cross(node, way) && !marked.contains(&next);
        let region = self.flood(edge, &mut outside, may_step);
        // Every wall has the maze on one side at least.
        let has_stray_wall = |&node: &Node| {
            let mut walls = self.walls[node];
            walls.any(|way| self.beyond(node, way).is_none_or(|next| outside[next]))
        };
        (!region.iter().any(has_stray_wall)).then_some(outside)
    }

    /// Adds to `outside` each region that is walled off and holds neither a wall nor an end.
    fn add_holes(&self, outside: &mut [bool], marked: &HashSet<Node>) {
        let mut seen = outside.to_vec();
        let mut holes = Vec::new();
        let mut is_all_holes = true;
        for first in self.tiling.nodes() {
            if seen[first] {
                continue;
            }
            let region: HashSet<Node> =
                self.flood(vec![first], &mut seen, |_, _, _| true).into_iter().collect();
            let is_bare = |&node: &Node| {
                let is_within = |way| self.beyond(node, way).is_some_and(|n| region.contains(&n));
                let is_inner = |way| is_within(way) != self.walls[node].has(way);
                !marked.contains(&node) && self.tiling.sides(node).all(is_inner)
            };
            // A single sealed square is usual in mazes that have no mask.
            let may_be_hole = region.len() > 1 || self.tiling.shape() != Shape::Square;
            if may_be_hole && region.iter().all(is_bare) {
                holes.extend(region);
            } else {
                is_all_holes = false;
            }
        }
        if !is_all_holes {
            holes.into_iter().for_each(|node| outside[node] = true);
        }
    }

    /// The cells that are not outside, on a tiling just large enough for them.
    fn cells(&self, outside: &[bool]) -> Option<Cells> {
        let page = &self.tiling;
        let inside = || page.nodes().filter(|&node| !outside[node]).map(|node| page.place(node));
        let shape = page.shape();
        let height = match shape {
            Shape::Circle => page.height(),
            _ => inside().map(|place| place.y + 1).max()?,
        };
        let width =
            Tiling::checked_width(shape, inside().map(|place| place.x + 1).max()?, height).ok()?;
        let mut rows = vec![vec!['.'; width]; height];
        inside().for_each(|place| rows[place.y][place.x] = '#');
        let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
        let tiling = Outline { shape, width, height, mask: Some(Mask::try_from(rows).ok()?) };
        let tiling = tiling.build().ok()?;

        let mut cells = Cells::closed(tiling.clone());
        for node in tiling.nodes() {
            // Building joins the pieces of a mask with cells that the drawing does not have.
            let drawn = page.node_at(tiling.point(node)).filter(|&drawn| !outside[drawn]);
            let Some(drawn) = drawn else { continue };
            for way in self.openings(drawn) {
                if !tiling.exits(node).has(way) {
                    cells.open_gate(node, way);
                } else if self.beyond(drawn, way).is_some_and(|next| !outside[next]) {
                    cells.open(node, way);
                }
            }
        }
        Some(cells)
    }
}
