//! The table of route finders.

use daedal_grid::names::{self, UnknownName};

use super::wall::Hand;

/// One way of finding a route.
#[derive(Debug, PartialEq, Eq)]
pub struct Finder {
    /// What `--with` calls it.
    pub name: &'static str,
    /// One line for help.
    pub summary: &'static str,
    /// Whether its route is a shortest one, unless a heuristic or weight misleads it.
    /// With diagonal moves, `bfs` makes the fewest moves and the others have the least cost.
    pub optimal: bool,
    pub(super) method: Method,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    DepthFirst,
    BreadthFirst,
    AStar,
    Greedy,
    Dijkstra,
    Bidirectional,
    Jump,
    Wall(Hand),
    Tremaux,
    DeadEnd,
}

/// Every route finder.
pub static FINDERS: &[Finder] = &[
    Finder {
        name: "dfs",
        summary: "depth-first: press on from the newest cell, back up when blocked",
        optimal: false,
        method: Method::DepthFirst,
    },
    Finder {
        name: "bfs",
        summary: "breadth-first: spread in rings; the fewest moves",
        optimal: true,
        method: Method::BreadthFirst,
    },
    Finder {
        name: "astar",
        summary: "A*: least cost so far plus estimate to the goal; the least cost",
        optimal: true,
        method: Method::AStar,
    },
    Finder {
        name: "greedy",
        summary: "greedy best-first: whatever looks nearest to the goal",
        optimal: false,
        method: Method::Greedy,
    },
    Finder {
        name: "dijkstra",
        summary: "Dijkstra: least cost so far; the least cost",
        optimal: true,
        method: Method::Dijkstra,
    },
    Finder {
        name: "bidirectional",
        summary: "Dijkstra from both ends by turns; the least cost",
        optimal: true,
        method: Method::Bidirectional,
    },
    Finder {
        name: "jps",
        summary: "jump point search: A* that leaps along straight lines; the least cost",
        optimal: true,
        method: Method::Jump,
    },
    Finder {
        name: "right-hand",
        summary: "walk with the right hand on the wall; loops can defeat it",
        optimal: false,
        method: Method::Wall(Hand::Right),
    },
    Finder {
        name: "left-hand",
        summary: "walk with the left hand on the wall; loops can defeat it",
        optimal: false,
        method: Method::Wall(Hand::Left),
    },
    Finder {
        name: "tremaux",
        summary: "Trémaux: walk and mark each corridor, never more than twice",
        optimal: false,
        method: Method::Tremaux,
    },
    Finder {
        name: "dead-end",
        summary: "shade dead ends until only the route and any loops are left",
        optimal: false,
        method: Method::DeadEnd,
    },
];

impl Finder {
    /// The row of [`FINDERS`] called `name`.
    pub fn named(name: &str) -> Result<&'static Self, UnknownName> {
        names::find("solver", name, FINDERS, |finder| finder.name)
    }

    /// Whether it moves as a person would, so that its effort is the steps that it walks.
    pub fn walks(&self) -> bool {
        matches!(self.method, Method::Wall(_) | Method::Tremaux)
    }

    /// Whether a heuristic steers it.
    pub fn is_guided(&self) -> bool {
        matches!(self.method, Method::AStar | Method::Greedy | Method::Jump)
    }
}
