//! AlphaMaze's tokens. A cell is three: `<|row-col|>`, its walls, and what stands in it.

use daedal_grid::Point;

use super::ReadError;
use super::lines::Line;
use super::openings::Marks;
use super::source::{Notes, Source};
use super::walls::{ListedCell, WallTable, Walls};
use crate::RoutePuzzle;

fn tokens<'a>(line: &'a Line) -> impl Iterator<Item = (&'a Line<'a>, &'a str)> {
    line.text.split("<|").skip(1).filter_map(move |rest| Some((line, rest.split_once("|>")?.0)))
}

fn place(token: &str) -> Option<Point> {
    let (row, column) = token.split_once('-')?;
    Some(Point::new(column.parse().ok()?, row.parse().ok()?))
}

/// Reads a token such as `up_left_wall`.
fn walls(token: &str) -> Option<Walls> {
    let side = |name| match name {
        "no" => Some(0),
        "up" => Some(1),
        "right" => Some(2),
        "down" => Some(4),
        "left" => Some(8),
        "all" => Some(15),
        _ => None,
    };
    token.strip_suffix("_wall")?.split('_').try_fold(0, |walls, name| Some(walls | side(name)?))
}

pub fn detect(source: &Source) -> bool {
    let has_wall_token = |line: &Line| line.text.contains('<') && line.text.contains("_wall|>");
    // A prompt explains the tokens before it gives the maze.
    source.lines.iter().take(100).any(has_wall_token)
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let tokens: Vec<_> = source.lines.iter().flat_map(tokens).collect();
    let mut cells: Vec<ListedCell> = Vec::new();
    let mut marks = Marks::default();
    for three in tokens.windows(3) {
        let (line, content) = three[2];
        let (Some(at), Some(walls)) = (place(three[0].1), walls(three[1].1)) else { continue };
        if !["blank", "origin", "target"].contains(&content) {
            continue;
        }
        if cells.first().is_some_and(|first| first.at == at) {
            notes.push(format!("took the first maze; another begins on line {}", line.number));
            break;
        }
        match content {
            "origin" => marks.set_start(line.number, at)?,
            "target" => marks.goals.push(at),
            _ => {}
        }
        cells.push(ListedCell { line, at, walls });
    }
    let table = WallTable::of_list(&cells)?;
    table.check_outer_wall(0, cells[cells.len() - 1].line.number)?;
    table.into_maze(marks, notes)
}
