//! Ways through a maze.
//!
//! [`FINDERS`] lists the methods. [`solve`] runs one on a maze, [`watch`] also tells of its every
//! step, and a [`Searcher`] answers many questions about one map with the same buffers.
//!
//! ```
//! use daedal_grid::{Control, Grid, Point};
//! use daedal_maze::search::{Finder, Settings, solve};
//! use daedal_maze::{Kind, Layout, RoutePuzzle};
//!
//! let layout = Layout::Grid(Grid::from_rows(&[".X...", ".....", "..XX."]));
//! let field = RoutePuzzle::new(Kind::Field, layout, Some(Point::new(4, 2)), vec![Point::new(0, 0)]);
//! let report = solve(&field, Finder::named("astar")?, &Settings::default(), &Control::default())?;
//! assert_eq!((report.steps, report.expanded), (Some(6), 10));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod best_first;
mod bidirectional;
mod breadth_first;
mod dead_end;
mod depth_first;
mod finder;
mod flood;
mod frontier;
mod goals;
mod guide;
mod jump;
mod levels;
mod marks;
mod parents;
mod report;
mod run;
mod scenario;
mod searcher;
mod settings;
mod sweep;
mod terrain;
mod tremaux;
mod wall;

pub use finder::{FINDERS, Finder};
pub use flood::{UNREACHED, distances, farthest, shortest_route};
pub use report::{Report, Status};
pub use run::Event;
pub use scenario::{Mismatch, ScenarioReport, run_scenario};
pub use searcher::{Searcher, solve, watch};
pub use settings::{Heuristic, SearchError, Settings};
pub use terrain::{CORNER_RULE, Octile};
