//! The two ways to count a maze of squares: in cells, or in the positions of its picture.
//!
//! In the picture, walls are a position thick, so cell `x,y` lies at `2x+1,2y+1`.

use daedal::Recipe;
use daedal_grid::Point;
use daedal_maze::make::EndRule;
use daedal_maze::tiling::Shape;
use daedal_maze::{Layout, Maze, RoutePuzzle, Unit};

pub(super) fn of_recipe(recipe: &Recipe) -> Unit {
    let Recipe::Maze(recipe) = recipe else { return Unit::Grid };
    let has_usual_ends = matches!(recipe.ends, None | Some(EndRule::Corners | EndRule::Random));
    let is_picture = recipe.shape == Shape::Square
        && !recipe.has_figure()
        && recipe.weave == 0.0
        && has_usual_ends;
    if is_picture { Unit::Grid } else { Unit::Cells }
}

fn position_of(cell: Point) -> Point {
    Point::new(2 * cell.x + 1, 2 * cell.y + 1)
}

/// A maze of square cells as its picture, with its ends and items in the same cells.
pub(super) fn as_picture(maze: &RoutePuzzle) -> Option<RoutePuzzle> {
    let Layout::Cells(cells) = &maze.layout else { return None };
    let start = maze.start.map(position_of);
    let goals = maze.goals.iter().copied().map(position_of).collect();
    let mut picture = RoutePuzzle::new(maze.kind, Layout::Grid(cells.picture()?), start, goals);
    picture.collectibles = maze.collectibles.iter().copied().map(position_of).collect();
    picture.quest = maze.quest.clone().map(|mut quest| {
        for item in quest.doors.iter_mut().chain(&mut quest.boxes) {
            item.at = position_of(item.at);
        }
        quest.guide = quest.guide.map(position_of);
        quest
    });
    Some(picture)
}

/// The picture of a maze as cells. An end in a gate moves to the cell behind it, and items are left
/// out. `None` if an end lies between two cells.
pub(super) fn as_cells(maze: &RoutePuzzle) -> Option<RoutePuzzle> {
    let in_cells = Maze::try_from(maze.is_picture().then(|| maze.clone())?).ok()?;
    Some(in_cells.as_ref().clone())
}
