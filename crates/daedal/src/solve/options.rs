//! The settings of one solver's run.

#![allow(missing_docs)]

use daedal_coil::search::{DirectionOrder, StartOrder};
use daedal_grid::names;
use daedal_maze::search::{self, Finder, Heuristic};
use serde::{Deserialize, Serialize};

use super::CoilSolver;
use crate::{Error, Kind, Result};

/// The keys are the long flags of `daedal solve`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub with: Option<String>,
    /// In seconds.
    pub time_limit: Option<f64>,
    pub node_limit: Option<u64>,
    pub diagonal: bool,
    pub heuristic: Option<Heuristic>,
    pub weight: Option<f64>,
    pub depth_limit: Option<usize>,
    pub count: bool,
    /// Counting stops at this many.
    pub max_solutions: Option<u64>,
    pub direction_order: Option<DirectionOrder>,
    pub start_order: Option<StartOrder>,
    pub no_prune: bool,
}

impl Options {
    /// Reads an object of settings, suggesting the nearest name for a typo.
    pub fn from_json(keys: serde_json::Value) -> Result<Self> {
        serde_json::from_value(keys)
            .map_err(|error| Error::option(names::suggest(&error.to_string())))
    }

    /// Refuses an unknown solver, and a setting that would change nothing for this kind of puzzle.
    pub fn validate(&self, kind: Kind) -> Result<()> {
        self.search_settings().validate().map_err(Error::option)?;
        let for_mazes = [
            ("diagonal", self.diagonal),
            ("heuristic", self.heuristic.is_some()),
            ("weight", self.weight.is_some()),
        ];
        let for_coil = [
            ("depth-limit", self.depth_limit.is_some()),
            ("count", self.count),
            ("max-solutions", self.max_solutions.is_some()),
            ("direction-order", self.direction_order.is_some()),
            ("start-order", self.start_order.is_some()),
            ("no-prune", self.no_prune),
        ];
        let (foreign, noun) = match kind {
            Kind::Coil => (&for_mazes[..], "Coil board"),
            Kind::Maze | Kind::Field => (&for_coil[..], "maze or field"),
        };
        if let Some((flag, _)) = foreign.iter().find(|(_, is_set)| *is_set) {
            return Err(Error::option(format!("--{flag} has no meaning for a {noun}")));
        }
        if self.max_solutions == Some(0) {
            return Err(Error::option("--max-solutions must be at least 1"));
        }
        self.solver_name(kind).map(drop)
    }

    /// The solver that these settings choose, as its table spells it.
    pub fn solver_name(&self, kind: Kind) -> Result<&'static str> {
        Ok(match kind {
            Kind::Coil => self.coil_solver()?.name,
            Kind::Maze | Kind::Field => Finder::named(self.finder()).map_err(Error::option)?.name,
        })
    }

    /// The name of the route finder: by default, one that finds the cheapest route.
    pub fn finder(&self) -> &str {
        let is_guided = self.diagonal || self.heuristic.is_some() || self.weight.is_some();
        self.with.as_deref().unwrap_or(if is_guided { "astar" } else { "bfs" })
    }

    pub fn search_settings(&self) -> search::Settings {
        let Self { diagonal, heuristic, node_limit, time_limit, .. } = *self;
        search::Settings {
            diagonal,
            heuristic,
            weight: self.weight.unwrap_or(1.0),
            node_limit,
            time_limit,
        }
    }

    /// The Coil solver. The settings of path search imply it.
    pub(super) fn coil_solver(&self) -> Result<&'static CoilSolver> {
        let tunes_dfs =
            self.direction_order.is_some() || self.start_order.is_some() || self.no_prune;
        let name = self.with.as_deref().unwrap_or(if tunes_dfs { "dfs" } else { "model" });
        names::find("Coil solver", name, super::COIL_SOLVERS, |row| row.name).map_err(Error::option)
    }
}
