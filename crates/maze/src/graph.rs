//! The one trait that generators and routers are written over.

use daedal_grid::{Direction, Grid, Node, Point};

use crate::search::Heuristic;

/// One of a node's exits, from 0 to 7. The sides of a cell are numbered clockwise; on squares they
/// are north, east, south and west.
pub type Way = u8;

/// A set of ways, with bit `n` for way `n`. Iterating gives them in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ways(pub u8);

impl Ways {
    /// The ways from 0 up to `count`: the exits of a node that has `count` neighbours.
    ///
    /// # Panics
    /// If `count` is more than 8.
    #[inline]
    pub fn first(count: usize) -> Self {
        assert!(count <= 8, "a node has at most 8 exits, not {count}");
        Self(((1u16 << count) - 1) as u8)
    }

    /// Whether `way` is in the set.
    #[inline]
    pub fn has(self, way: Way) -> bool {
        self.0 >> way & 1 != 0
    }

    /// How many ways it holds.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Ways {
    type Item = Way;

    #[inline]
    fn next(&mut self) -> Option<Way> {
        let way = (self.0 != 0).then(|| self.0.trailing_zeros() as Way);
        self.0 &= self.0.wrapping_sub(1);
        way
    }
}

impl FromIterator<Way> for Ways {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Way>>(ways: I) -> Self {
        Self(ways.into_iter().fold(0, |set, way| set | 1 << way))
    }
}

/// Places, and the passages between them: what routers search and generators carve.
///
/// Nodes are numbered from 0, so that a search can keep arrays. Each has up to eight exits, also
/// numbered from 0. Every passage can be walked both ways, though the two may differ in cost.
///
/// Only [`node_count`](Self::node_count), [`exits`](Self::exits) and [`step`](Self::step) are
/// required. Add [`cost`](Self::cost) if moves differ in cost, and
/// [`least_cost`](Self::least_cost) to steer A*.
///
/// ```
/// use daedal_maze::search::GraphRouter;
/// use daedal_maze::{Graph, Way, Ways};
///
/// /// For each town, the towns that its roads lead to and how long each road is.
/// struct Roads(Vec<Vec<(usize, f64)>>);
///
/// impl Graph for Roads {
///     fn node_count(&self) -> usize {
///         self.0.len()
///     }
///     fn exits(&self, town: usize) -> Ways {
///         Ways::first(self.0[town].len())
///     }
///     fn step(&self, town: usize, road: Way) -> usize {
///         self.0[town][usize::from(road)].0
///     }
///     fn cost(&self, town: usize, road: Way) -> f64 {
///         self.0[town][usize::from(road)].1
///     }
/// }
///
/// let roads = Roads(vec![
///     vec![(1, 2.0), (2, 9.0)],
///     vec![(0, 2.0), (2, 3.5)],
///     vec![(0, 9.0), (1, 3.5)],
/// ]);
/// let route = GraphRouter::new(roads).route(0, 2)?.expect("the towns are joined");
/// assert_eq!(route.nodes, [0, 1, 2]);
/// assert_eq!(route.cost, 5.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Graph {
    /// The length of an array indexed by node.
    fn node_count(&self) -> usize;

    /// The ways that lead out of `node`.
    fn exits(&self, node: Node) -> Ways;

    /// The node that one of `node`'s exits leads to.
    fn step(&self, node: Node, way: Way) -> Node;

    /// The cost of leaving `node` by one of its exits: finite, and not negative. By default, 1.
    #[inline]
    fn cost(&self, node: Node, way: Way) -> f64 {
        let _ = (node, way);
        1.0
    }

    /// A cost that no route from `node` to `goal` can beat, which steers A*.
    ///
    /// For A* to find a cheapest route, no move may lower it by more than the move costs. A
    /// straight-line distance passes that test. By default it is 0, which makes A* Dijkstra's method.
    #[inline]
    fn least_cost(&self, node: Node, goal: Node) -> f64 {
        self.heuristic().map_or(0.0, |heuristic| {
            heuristic.distance(self.point(node), self.point(goal)) * self.cheapest_step()
        })
    }

    /// The nodes that can be stood on, in rising order. By default, all of them.
    fn nodes(&self) -> impl Iterator<Item = Node> {
        0..self.node_count()
    }

    /// The way back to `node` from the node that `way` leads to.
    ///
    /// The default looks through that node's exits. Replace it for speed, or if two passages may
    /// join the same two nodes.
    ///
    /// # Panics
    /// The default panics if there is no way back.
    fn reverse(&self, node: Node, way: Way) -> Way {
        let next = self.step(node, way);
        let back = self.exits(next).find(|&back| self.step(next, back) == node);
        back.unwrap_or_else(|| panic!("node {node} leads to node {next}, which has no way back"))
    }

    /// Where a node is. By default the nodes stand in one row.
    fn point(&self, node: Node) -> Point {
        Point::new(node, 0)
    }

    /// The node at a point that can be stood on. The default looks through all the nodes.
    fn node_at(&self, point: Point) -> Option<Node> {
        self.nodes().find(|&node| self.point(node) == point)
    }

    /// For a graph whose points are columns and rows, the distance between points that steers A*
    /// in place of [`least_cost`](Self::least_cost).
    #[inline]
    fn heuristic(&self) -> Option<Heuristic> {
        None
    }

    /// The least cost of crossing one column or row. Every [`Heuristic`] is multiplied by it.
    #[inline]
    fn cheapest_step(&self) -> f64 {
        1.0
    }

    /// The exits that are worth trying after arriving from the exit `back`.
    ///
    /// By default they are all the others. A graph may also leave out those to nodes that the
    /// previous node reaches more cheaply by a move of its own.
    #[inline(always)]
    fn onward_exits(&self, node: Node, back: Way) -> Ways {
        Ways(self.exits(node).0 & !(1 << back))
    }
}

/// Implements [`Graph`]'s questions about nodes and places by asking the graph `self.$field`.
macro_rules! forward_places {
    ($field:tt) => {
        #[inline]
        fn node_count(&self) -> usize {
            self.$field.node_count()
        }

        #[inline(always)]
        fn step(&self, node: daedal_grid::Node, way: $crate::Way) -> daedal_grid::Node {
            self.$field.step(node, way)
        }

        #[inline(always)]
        fn reverse(&self, node: daedal_grid::Node, way: $crate::Way) -> $crate::Way {
            self.$field.reverse(node, way)
        }

        #[inline]
        fn point(&self, node: daedal_grid::Node) -> daedal_grid::Point {
            self.$field.point(node)
        }

        fn node_at(&self, point: daedal_grid::Point) -> Option<daedal_grid::Node> {
            self.$field.node_at(point)
        }

        fn nodes(&self) -> impl Iterator<Item = daedal_grid::Node> {
            self.$field.nodes()
        }

        #[inline]
        fn heuristic(&self) -> Option<$crate::search::Heuristic> {
            self.$field.heuristic()
        }
    };
}
pub(crate) use forward_places;

impl Graph for Grid {
    #[inline]
    fn node_count(&self) -> usize {
        Grid::node_count(self)
    }

    fn nodes(&self) -> impl Iterator<Item = Node> {
        self.open_nodes()
    }

    #[inline(always)]
    fn exits(&self, node: Node) -> Ways {
        Ways(self.open_sides(node))
    }

    #[inline]
    fn step(&self, node: Node, way: Way) -> Node {
        self.neighbour(node, Direction::from_index(way.into()))
    }

    #[inline]
    fn reverse(&self, _: Node, way: Way) -> Way {
        way ^ 2
    }

    #[inline]
    fn point(&self, node: Node) -> Point {
        Grid::point(self, node)
    }

    fn node_at(&self, point: Point) -> Option<Node> {
        self.is_open(point).then(|| self.node(point))
    }

    #[inline]
    fn heuristic(&self) -> Option<Heuristic> {
        Some(Heuristic::Manhattan)
    }
}
