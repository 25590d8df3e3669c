//! A maze or a field as the keys of daedal's own JSON document, which loses nothing.

use std::collections::HashSet;

use daedal_grid::{Direction, Grid, Point};
use serde::{Deserialize, Serialize};

use super::{ReadError, settle_items};
use crate::tiling::{Outline, Shape};
use crate::{Cells, CostError, Graph, Layout, Quest, RoutePuzzle, Unit, WallOrigin, Ways};

/// A cell's open sides as one symbol: side `n`, counted clockwise, adds `2ⁿ` to its place here.
const DIGITS: &[u8; 64] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+/";

/// The keys of a maze or a field in a puzzle document.
#[derive(Serialize, Deserialize)]
pub struct Document {
    unit: Unit,
    /// Only where the unit is cells.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tiling: Option<Outline>,
    start: Option<Point>,
    #[serde(default)]
    goals: Vec<Point>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    collectibles: Vec<Point>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    quest: Option<Quest>,
    /// Squares as `#` and `.`, or cells as [`DIGITS`], without those that a mask leaves out.
    rows: Vec<String>,
    /// The cells where a passage runs beneath the one that `rows` gives.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    crossings: Vec<Point>,
    /// The cost of entering each square, row by row, with 0 for a wall.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    costs: Option<Vec<Vec<Cost>>>,
}

/// A cost that is written without a decimal point if it is whole.
#[derive(Deserialize)]
struct Cost(f64);

impl Serialize for Cost {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            f64::INFINITY => serializer.serialize_u32(0),
            cost if f64::from(cost as u32) == cost => serializer.serialize_u32(cost as u32),
            cost => serializer.serialize_f64(cost),
        }
    }
}

impl Document {
    /// The keys that describe `maze`.
    pub fn of(maze: &RoutePuzzle) -> Self {
        let (tiling, rows) = match &maze.layout {
            Layout::Grid(grid) => (None, grid_rows(grid, *b"#.")),
            Layout::Cells(cells) => (Some(cells.tiling().outline()), cell_rows(cells)),
        };
        let crossings = match &maze.layout {
            Layout::Grid(_) => Vec::new(),
            Layout::Cells(cells) => cells.crossings().map(|node| cells.point(node)).collect(),
        };
        let cost_row = |row: &[f64]| row.iter().copied().map(Cost).collect();
        Self {
            unit: maze.unit(),
            tiling,
            start: maze.start,
            goals: maze.goals.clone(),
            collectibles: maze.collectibles.clone(),
            quest: maze.quest.clone(),
            rows,
            crossings,
            costs: maze.costs.as_ref().map(|costs| costs.rows().map(cost_row).collect()),
        }
    }

    /// The puzzle that the keys describe, if they agree with each other.
    pub fn into_maze(self, kind: WallOrigin) -> Result<RoutePuzzle, ReadError> {
        let Self { unit, tiling, start, goals, collectibles, quest, rows, crossings, costs } = self;
        let layout = match (unit, tiling) {
            (Unit::Grid, _) if !crossings.is_empty() => {
                return Err(wrong("crossings", "needs a maze whose `unit` is cells"));
            }
            (Unit::Grid, _) => Layout::Grid(read_grid_rows(&rows)?),
            (Unit::Cells, Some(outline)) => {
                Layout::Cells(read_cell_rows(&outline, &rows, &crossings)?)
            }
            (Unit::Cells, None) => return Err(wrong("tiling", "is missing")),
        };
        let mut maze = RoutePuzzle { kind, layout, start, goals, collectibles, quest, costs: None };
        if let Some(costs) = costs {
            read_costs(&mut maze, &costs)?;
        }
        settle_items(&mut maze)?;
        Ok(maze)
    }
}

/// Gives a grid its costs, which must agree with its rows about the size and the walls.
fn read_costs(maze: &mut RoutePuzzle, costs: &[Vec<Cost>]) -> Result<(), ReadError> {
    let unusable = |error| wrong("costs", format!("is unusable: {error}"));
    let Layout::Grid(grid) = &maze.layout else { return Err(unusable(CostError::NeedsGrid)) };
    if costs.len() != grid.height() || costs.iter().any(|row| row.len() != grid.width()) {
        let what = format!("must be {} rows of {} numbers", grid.height(), grid.width());
        return Err(wrong("costs", what));
    }
    for (y, row) in costs.iter().enumerate() {
        for (x, cost) in row.iter().enumerate() {
            let at = Point::new(x, y);
            if grid.is_open(at) != (cost.0 > 0.0) {
                return Err(wrong("costs", format!("and `rows` differ on whether {at} is a wall")));
            }
        }
    }
    maze.set_costs(|at| costs[at.y][at.x].0).map_err(unusable)
}

fn wrong(key: &'static str, what: impl ToString) -> ReadError {
    ReadError::Key { key, what: what.to_string() }
}

/// A grid's rows in the symbols for wall and floor.
pub fn grid_rows(grid: &Grid, symbols: [u8; 2]) -> Vec<String> {
    let mut line = vec![0; grid.pitch()];
    let row = |y| {
        grid.spell_row(y, symbols, &mut line);
        String::from_utf8_lossy(&line[..grid.width()]).into_owned()
    };
    (0..grid.height()).map(row).collect()
}

/// Reads rows of `.` and either `#` or `X`.
pub fn read_grid_rows(rows: &[String]) -> Result<Grid, ReadError> {
    let width = rows.first().map_or(0, String::len);
    for (y, row) in rows.iter().enumerate() {
        if let Some(found) = row.chars().find(|&symbol| !matches!(symbol, '.' | '#' | 'X')) {
            return Err(wrong("rows", format!("has {found:?} in row {y}")));
        }
        if row.len() != width {
            let what = format!("has {} columns in row {y}, but {width} in row 0", row.len());
            return Err(wrong("rows", what));
        }
    }
    Ok(Grid::from_fn(width, rows.len(), |at| rows[at.y].as_bytes()[at.x] == b'.')?)
}

fn cell_rows(cells: &Cells) -> Vec<String> {
    let tiling = cells.tiling();
    let symbol = |node| char::from(DIGITS[usize::from(cells.openings(node).0)]);
    let row = |y| tiling.row(y).filter(|&node| tiling.is_cell(node)).map(symbol).collect();
    (0..tiling.height()).map(row).collect()
}

fn read_cell_rows(
    outline: &Outline,
    rows: &[String],
    crossings: &[Point],
) -> Result<Cells, ReadError> {
    let unusable = |error| wrong("tiling", format!("is unusable: {error}"));
    let found = rows.iter().map(String::len).sum::<usize>();
    let expected = outline.cell_count().map_err(unusable)?;
    if expected != found {
        return Err(wrong("rows", format!("has {found} cells, but the tiling has {expected}")));
    }
    let tiling = outline.build().map_err(unusable)?;
    let mut cells = Cells::closed(tiling.clone());
    let mut sides = [u8::MAX; 256];
    (0..).zip(DIGITS).for_each(|(ways, &digit)| sides[usize::from(digit)] = ways);
    let stated = || {
        let symbols = rows.iter().flat_map(|row| row.bytes());
        tiling.nodes().zip(symbols.map(|symbol| Ways(sides[usize::from(symbol)])))
    };
    for (node, open) in stated() {
        Ways(open.0 & tiling.exits(node).0).for_each(|way| cells.open(node, way));
        Ways(open.0 & tiling.outer_sides(node).0).for_each(|way| cells.open_gate(node, way));
    }
    let crossings: HashSet<Point> = crossings.iter().copied().collect();
    for (node, open) in stated()
        .filter(|&(node, _)| !crossings.is_empty() && crossings.contains(&tiling.point(node)))
    {
        let has_room = tiling.shape() == Shape::Square && tiling.exits(node).len() == 4;
        match open.0 {
            0b1010 if has_room => cells.add_crossing(node, Direction::East),
            0b0101 if has_room => cells.add_crossing(node, Direction::South),
            _ => {
                let at = tiling.point(node);
                let what = format!("has {at}, which is no straight corridor between four squares");
                return Err(wrong("crossings", what));
            }
        }
    }
    if let Some(at) = crossings.iter().filter(|&&at| tiling.node_at(at).is_none()).min() {
        return Err(wrong("crossings", format!("has {at}, which is off the board")));
    }
    match stated().find(|&(node, open)| cells.openings(node) != open) {
        Some((node, _)) => {
            let at = tiling.point(node);
            Err(wrong("rows", format!("gives cell {at} sides that do not fit its neighbours")))
        }
        None => Ok(cells),
    }
}
