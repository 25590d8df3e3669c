//! Routes: one map and many queries, graphs of your own, and Moving AI scenarios.
//!
//! ```
//! use daedal::{Field, Point, Router};
//!
//! let terrain = [[1.0, 9.0, 1.0], [1.0, 1.0, 1.0]];
//! let field = Field::with_costs(3, 2, |x, y| terrain[y][x])?;
//! let mut router = Router::new(&field);
//! let route = router.route(Point::new(0, 0), Point::new(2, 0))?.expect("there is a route");
//! assert_eq!(route.cost(), 4.0);
//! # Ok::<(), daedal::Error>(())
//! ```

use std::path::{Path, PathBuf};

pub use daedal_maze::format::Query;
pub use daedal_maze::search::{
    Distances, Event, GraphRoute, GraphRouter, Heuristic, Mismatch, NodeState, QueryResult, Report,
    Route, Router, ScenarioReport, SearchError, SearchMethod, SearchSettings, SearchState,
    SearchStatus, Suboptimality, run_scenario, solve, watch,
};
pub use daedal_maze::terrain::{MUD_COST, WATER_COST};
pub use daedal_maze::{CostError, Costs, Graph, Way, Ways};

use crate::error::{Error, Result};
use crate::files;

/// How many folders above a scenario's own its maps are looked for in.
const FOLDERS_ABOVE: usize = 3;

/// The queries of a Moving AI scenario file.
#[derive(Clone, Debug)]
pub struct Scenario {
    path: PathBuf,
    maps: Vec<(String, Vec<Query>)>,
}

impl Scenario {
    /// Reads a `.scen` file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let queries = daedal_maze::format::read_scenario(&files::read(path)?);
        let mut maps: Vec<(String, Vec<Query>)> = Vec::new();
        for query in queries.map_err(|error| Error::from(error).in_file(path))? {
            match maps.iter_mut().rfind(|(name, _)| *name == query.map) {
                Some((_, queries)) => queries.push(query),
                None => maps.push((query.map.clone(), vec![query])),
            }
        }
        Ok(Self { path: path.to_owned(), maps })
    }

    /// Each map that the rows name, as they spell it, and its rows.
    pub fn maps(&self) -> impl ExactSizeIterator<Item = (&str, &[Query])> {
        self.maps.iter().map(|(name, queries)| (name.as_str(), queries.as_slice()))
    }

    /// The file of a map that the rows name.
    ///
    /// It is looked for beside the scenario, and then from each of the three folders above and any
    /// `maps` folder in them.
    pub fn find_map(&self, name: &str) -> Result<PathBuf> {
        let named = PathBuf::from(name.replace('\\', "/"));
        let file_name = named.file_name().unwrap_or_default();
        let mut places = Vec::new();
        if self.maps.len() <= 1 {
            places.extend([self.path.with_file_name(file_name), self.path.with_extension("")]);
        }
        let path = self.path.canonicalize().unwrap_or_else(|_| self.path.clone());
        let collection = path.parent().and_then(Path::file_name).unwrap_or_default();
        let folders = || path.ancestors().skip(1).take(1 + FOLDERS_ABOVE);
        places.extend(
            folders().flat_map(|folder| [folder.join(&named), folder.join("maps").join(&named)]),
        );
        places.push(self.path.with_file_name(file_name));
        places.extend(folders().map(|folder| folder.join("maps").join(collection).join(file_name)));
        places.into_iter().find(|map| *map != self.path && map.is_file()).ok_or_else(|| {
            let advice =
                if self.maps.len() > 1 { "put it beside the scenario" } else { "name the map too" };
            Error::option(format!("its map {name} is not beside it or in a folder above; {advice}"))
                .in_file(&self.path)
        })
    }
}
