//! The check on what a JSON file says lies about in a maze.

use daedal_grid::Point;

use super::ReadError;
use crate::{Graph, RoutePuzzle, with_graph};

/// Refuses items that are not on open floor, and puts the rest in reading order.
pub fn settle_items(maze: &mut RoutePuzzle) -> Result<(), ReadError> {
    let layout = &maze.layout;
    let check = |key, at: Point| match with_graph!(layout, graph => graph.node_at(at)) {
        Some(_) => Ok(()),
        None => Err(ReadError::Key { key, what: format!("has {at}, which is not open floor") }),
    };
    maze.collectibles.iter().try_for_each(|&at| check("collectibles", at))?;
    maze.collectibles.sort_unstable();
    maze.collectibles.dedup();
    let Some(quest) = &mut maze.quest else { return Ok(()) };
    quest.guide.map_or(Ok(()), |at| check("guide", at))?;
    for (key, items) in [("doors", &mut quest.doors), ("boxes", &mut quest.boxes)] {
        items.iter().try_for_each(|item| check(key, item.at))?;
        if items.iter().any(|item| item.number == 0) {
            return Err(ReadError::Key { key, what: "has item 0; items count from 1".into() });
        }
        items.sort_by_key(|item| item.at);
    }
    Ok(())
}
