//! The settings of one solver's run.

use std::time::Duration;

use daedal_coil::search::{DirectionOrder, StartOrder};
use daedal_grid::settings;
use daedal_grid::settings::Settings;
use daedal_maze::RoutePuzzle;
use daedal_maze::search::{self, Heuristic, SearchMethod};
use serde_json::Value;

use crate::error::{Error, Result};

/// The description of one solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solver {
    /// The name that the setting `with` takes.
    pub name: &'static str,
    /// How it works, in a line.
    pub summary: &'static str,
    /// Whether the settings `heuristic` and `weight` steer it.
    pub uses_heuristic: bool,
}

impl Solver {
    pub(crate) const fn new(name: &'static str, summary: &'static str) -> Self {
        Self { name, summary, uses_heuristic: false }
    }
}

const ROUTES: &str = "Mazes and fields";
const COIL: &str = "Coil boards";

settings! {
    /// The settings of one solver's run. The keys are the long flags of `daedal solve`.
    pub struct Options {
        /// The solver. The default is bfs; astar with terrain costs, diagonal moves, a heuristic or
        /// a weight; and model for Coil
        #[setting(Text)]
        with: Option<String> = None,
        /// Stop each solver after this many seconds
        #[setting(Number, placeholder = "SECONDS")]
        time_limit: Option<f64> = None,
        /// Stop each solver after this many nodes: squares expanded, or in Coil, choices tried
        #[setting(Whole)]
        node_limit: Option<u64> = None,
        /// Also move diagonally, at a cost of √2, where both squares beside the move are open
        #[setting(Switch, heading = ROUTES)]
        diagonal: bool = false,
        /// The estimate that steers astar, greedy and jps. The default is manhattan, or octile
        /// with diagonal moves
        #[setting(Choice(Heuristic::choices), heading = ROUTES)]
        heuristic: Option<Heuristic> = None,
        /// Multiply the heuristic of astar and jps; above 1, the route may be that many times
        /// too long
        #[setting(Number, heading = ROUTES, placeholder = "W")]
        weight: Option<f64> = None,
        /// Search no deeper than this many slides (dfs) or decisions (model)
        #[setting(Whole, heading = COIL)]
        depth_limit: Option<usize> = None,
        /// Count the solutions; a path that can be played from either end counts twice
        #[setting(Switch, heading = COIL)]
        count: bool = false,
        /// Stop counting at this many; 2 tells whether a solution is the only one
        #[setting(Whole, heading = COIL)]
        max_solutions: Option<u64> = None,
        /// For dfs, the order in which slides are tried. The default is URDL
        #[setting(Text, heading = COIL, placeholder = "LETTERS")]
        direction_order: Option<DirectionOrder> = None,
        /// For dfs, the order of the starting cells. The default is natural
        #[setting(Choice(StartOrder::choices), heading = COIL)]
        start_order: Option<StartOrder> = None,
        /// For dfs, do not abandon a path that has cut some cells off
        #[setting(Switch, heading = COIL)]
        no_prune: bool = false,
    }
}

impl Options {
    /// Reads a JSON object of settings, suggesting the nearest name for a typo.
    pub fn from_json(object: Value) -> Result<Self> {
        let mut options = Self::default();
        for (key, value) in object.as_object().into_iter().flatten() {
            options.set(key, value)?;
        }
        Ok(options)
    }

    /// The search that these options choose for `puzzle`: by default, one that finds a cheapest route.
    pub fn search_method(&self, puzzle: &RoutePuzzle) -> Result<SearchMethod> {
        match (&self.with, &puzzle.costs) {
            (None, Some(_)) => Ok(SearchMethod::AStar),
            _ => self.search_method_without_costs(),
        }
    }

    pub(crate) fn search_method_without_costs(&self) -> Result<SearchMethod> {
        let needs_a_star = self.diagonal || self.heuristic.is_some() || self.weight.is_some();
        match &self.with {
            Some(name) => name.parse().map_err(Error::option),
            None if needs_a_star => Ok(SearchMethod::AStar),
            None => Ok(SearchMethod::BreadthFirst),
        }
    }

    /// The time limit, unless there is none or it is too long to measure.
    pub fn duration(&self) -> Option<Duration> {
        Duration::try_from_secs_f64(self.time_limit?).ok()
    }

    /// The settings of a search for a route.
    pub fn search_settings(&self) -> search::SearchSettings {
        let Self { diagonal, heuristic, node_limit, time_limit, .. } = *self;
        search::SearchSettings {
            diagonal,
            heuristic,
            weight: self.weight.unwrap_or(1.0),
            node_limit,
            time_limit,
        }
    }
}
