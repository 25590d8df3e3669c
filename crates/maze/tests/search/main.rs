//! Searches, routers and obstacle fields.

mod examples;
mod fields;
mod plain;
mod play;
mod properties;
mod routers;
mod scenarios;

use daedal_grid::{Control, Grid, Point};
use daedal_maze::search::{self, Event, Report, SearchMethod, SearchSettings};
use daedal_maze::{Layout, RoutePuzzle, WallOrigin};

const DIAGONAL: SearchSettings = SearchSettings {
    diagonal: true,
    heuristic: None,
    weight: 1.0,
    node_limit: None,
    time_limit: None,
};

/// A field from rows joined by `/`, with `S` and one or more `G`.
fn field(picture: &str) -> RoutePuzzle {
    let rows: Vec<&str> = picture.split('/').collect();
    let grid = Grid::from_rows(&rows);
    let marked = |mark| {
        grid.open_points().filter(|at| rows[at.y].as_bytes()[at.x] == mark).collect::<Vec<_>>()
    };
    RoutePuzzle::new(
        WallOrigin::Field,
        Layout::Grid(grid.clone()),
        Some(marked(b'S')[0]),
        marked(b'G'),
    )
}

fn solve_with(maze: &RoutePuzzle, name: &str, settings: SearchSettings) -> Report {
    search::solve(maze, name.parse::<SearchMethod>().unwrap(), &settings, &Control::default())
        .unwrap()
}

fn solve(maze: &RoutePuzzle, name: &str) -> Report {
    solve_with(maze, name, SearchSettings::default())
}

fn events(maze: &RoutePuzzle, name: &str, settings: SearchSettings) -> (Report, Vec<Event>) {
    let (method, mut events) = (name.parse::<SearchMethod>().unwrap(), Vec::new());
    let report = search::watch(maze, method, &settings, &Control::default(), &mut |event| {
        events.push(event);
    });
    (report.unwrap(), events)
}

fn expansions(maze: &RoutePuzzle, name: &str) -> Vec<Point> {
    let expanded = |event| if let Event::Expand { at, .. } = event { Some(at) } else { None };
    events(maze, name, SearchSettings::default()).1.into_iter().filter_map(expanded).collect()
}
