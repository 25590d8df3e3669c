//! The methods of search.

use daedal_grid::named;
use serde::{Deserialize, Serialize};

use super::{Heuristic, SearchSettings};

/// A way of finding a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "&'static str", try_from = "String")]
#[non_exhaustive]
pub enum SearchMethod {
    /// `dfs`: presses on from the newest cell, and backs up when blocked.
    DepthFirst,
    /// `bfs`: spreads in rings. Its route has the fewest moves, whatever they cost.
    BreadthFirst,
    /// `astar`: takes the least cost so far plus the estimate to the goal.
    AStar,
    /// `greedy`: takes whatever looks nearest to the goal.
    Greedy,
    /// `dijkstra`: takes the least cost so far.
    Dijkstra,
    /// `bidirectional`: Dijkstra's method from both ends by turns.
    Bidirectional,
    /// `jps`: A* that leaps along straight lines. It needs squares that all cost the same.
    JumpPoint,
    /// `right-hand`: walks with the right hand on the wall.
    RightHand,
    /// `left-hand`: walks with the left hand on the wall.
    LeftHand,
    /// `tremaux`: walks and marks each corridor, never more than twice.
    Tremaux,
    /// `dead-end`: shades dead ends until only the route and any loops are left.
    DeadEnd,
    /// `prepared`: studies the map once, and then looks routes up. It needs a grid whose open
    /// squares all cost the same.
    Prepared,
}

named!(
    SearchMethod,
    "solver",
    [
        DepthFirst = "dfs",
        BreadthFirst = "bfs",
        AStar = "astar",
        Greedy = "greedy",
        Dijkstra = "dijkstra",
        Bidirectional = "bidirectional",
        JumpPoint = "jps",
        RightHand = "right-hand",
        LeftHand = "left-hand",
        Tremaux = "tremaux",
        DeadEnd = "dead-end",
        Prepared = "prepared"
    ]
);

impl From<SearchMethod> for &'static str {
    fn from(method: SearchMethod) -> Self {
        method.name()
    }
}

impl SearchMethod {
    /// One line for help.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::DepthFirst => "depth-first: press on from the newest cell, back up when blocked",
            Self::BreadthFirst => "breadth-first: spread in rings; the fewest moves",
            Self::AStar => "A*: least cost so far plus estimate to the goal; the least cost",
            Self::Greedy => "greedy best-first: whatever looks nearest to the goal",
            Self::Dijkstra => "Dijkstra: least cost so far; the least cost",
            Self::Bidirectional => "Dijkstra from both ends by turns; the least cost",
            Self::JumpPoint => {
                "jump point search: A* that leaps along straight lines; the least cost"
            }
            Self::RightHand => "walk with the right hand on the wall; loops can defeat it",
            Self::LeftHand => "walk with the left hand on the wall; loops can defeat it",
            Self::Tremaux => "Trémaux: walk and mark each corridor, never more than twice",
            Self::DeadEnd => "shade dead ends until only the route and any loops are left",
            Self::Prepared => "prepare the map once, then look routes up; the least cost",
        }
    }

    /// Whether its route is a cheapest one with these settings, whatever the map.
    ///
    /// Breadth-first search is not among them: its route is cheapest only if all moves cost the same.
    pub fn finds_cheapest(self, settings: &SearchSettings) -> bool {
        let overestimates = settings.weight > 1.0
            || settings.diagonal && settings.heuristic == Some(Heuristic::Manhattan);
        match self {
            Self::AStar | Self::JumpPoint => !overestimates,
            Self::Dijkstra | Self::Bidirectional | Self::Prepared => true,
            _ => false,
        }
    }

    /// Whether terrain costs play a part in its choices.
    pub fn honours_costs(self) -> bool {
        matches!(self, Self::AStar | Self::Greedy | Self::Dijkstra | Self::Bidirectional)
    }

    /// Whether it moves as a person would, so that its effort is the steps that it walks.
    pub fn walks(self) -> bool {
        self.follows_wall() || self == Self::Tremaux
    }

    /// Whether it works through a queue of nodes that it has reached, as a textbook search does.
    pub fn keeps_queue(self) -> bool {
        !self.walks() && !matches!(self, Self::DeadEnd | Self::Prepared)
    }

    /// Whether a heuristic steers it.
    pub fn is_guided(self) -> bool {
        matches!(self, Self::AStar | Self::Greedy | Self::JumpPoint)
    }

    pub(super) fn follows_wall(self) -> bool {
        matches!(self, Self::RightHand | Self::LeftHand)
    }
}
