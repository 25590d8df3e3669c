//! Ways through a maze, a field or any graph.
//!
//! A [`Router`] answers many queries about one map, and a [`GraphRouter`] about a
//! [graph](crate::Graph) of your own. [`solve`] runs one [`SearchMethod`] between a puzzle's own
//! ends, and [`watch`] also tells of its every step.
//!
//! ```
//! use daedal_grid::{Control, Grid, Point};
//! use daedal_maze::search::{SearchMethod, SearchSettings, solve};
//! use daedal_maze::{WallOrigin, Layout, RoutePuzzle};
//!
//! let layout = Layout::Grid(Grid::from_rows(&[".X...", ".....", "..XX."]));
//! let field = RoutePuzzle::new(WallOrigin::Field, layout, Some(Point::new(4, 2)), vec![Point::new(0, 0)]);
//! let report = solve(&field, SearchMethod::AStar, &SearchSettings::default(), &Control::default())?;
//! assert_eq!((report.steps, report.expanded), (Some(6), 10));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// What callers use.
mod answer;
mod flood;
mod graph_router;
mod method;
mod report;
mod router;
mod scenario;
mod settings;
mod state;

// The methods.
mod best_first;
mod bidirectional;
mod breadth_first;
mod dead_end;
mod depth_first;
mod jump;
mod levels;
mod prepared;
mod rough;
mod sweep;
mod tremaux;
mod wall;

// What they share.
mod batch;
mod engine;
mod finish;
mod frontier;
mod goals;
mod grids;
mod marks;
mod parents;
mod priority;
mod run;
mod workspace;

pub use answer::{Distances, Route};
pub use flood::{UNREACHED, distances, farthest, shortest_route};
pub use graph_router::{GraphRoute, GraphRouter};
pub use grids::CORNER_RULE;
pub use method::SearchMethod;
pub use report::{Report, SearchStatus};
pub use router::{Router, least_cost, solve, watch};
pub use run::Event;
pub use scenario::{Mismatch, QueryResult, ScenarioReport, Suboptimality, run_scenario};
pub use settings::{Heuristic, SearchError, SearchSettings};
pub use state::{NodeState, SearchState, check_order};
