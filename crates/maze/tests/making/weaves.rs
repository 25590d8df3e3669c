//! Mazes whose passages cross over and under each other.

use daedal_grid::{Control, Direction, Point};
use daedal_maze::carve::Algorithm;
use daedal_maze::format::document::Document;
use daedal_maze::make::{EndRule, MazeRecipe};
use daedal_maze::measure::Stats;
use daedal_maze::play::{Ending, Game, Step};
use daedal_maze::search::{self, SearchMethod, UNREACHED, distances, shortest_route};
use daedal_maze::tiling::Shape;
use daedal_maze::{EndError, Graph, RoutePuzzle, WallOrigin};

use crate::{cells, make, masks, recipe};

fn woven(seed: u64) -> MazeRecipe {
    recipe(Shape::Square, 16, 15, seed).weave(1.0)
}

fn route(maze: &RoutePuzzle) -> Vec<Point> {
    maze.points(&shortest_route(cells(maze), &maze.ends().unwrap()).unwrap())
}

#[test]
fn every_carver_gives_a_perfect_weave_in_every_mask() {
    for (algorithm, seed) in Algorithm::ALL.into_iter().zip(0..) {
        for mask in masks() {
            let maze = make(&MazeRecipe { mask, ..woven(seed).algorithm(algorithm) }).maze;
            let graph = cells(&maze);
            assert!(graph.crossings().count() > 2);
            assert_eq!(graph.passage_count() + 1, graph.nodes().count(), "{algorithm}");
            let steps = distances(graph, maze.ends().unwrap().start);
            assert!(graph.nodes().all(|node| steps[node] != UNREACHED), "{algorithm}");
            assert_eq!(Stats::of(&maze).open, graph.nodes().count());
            let json = serde_json::to_string(&Document::of(&maze)).unwrap();
            let document: Document = serde_json::from_str(&json).unwrap();
            assert_eq!(document.into_maze(WallOrigin::Maze).unwrap(), maze);
        }
    }
}

#[test]
fn every_search_of_cells_finds_the_one_route() {
    for seed in 0..5 {
        let maze = make(&woven(seed)).maze;
        for method in SearchMethod::ALL.into_iter().filter(|&it| it != SearchMethod::Prepared) {
            let report = search::solve(&maze, method, &Default::default(), &Control::default());
            assert_eq!(report.unwrap().route, Some(route(&maze)), "{method}");
        }
    }
}

#[test]
fn neither_the_referee_nor_the_game_allows_a_turn_at_a_crossing() {
    let mut maze = make(&woven(1)).maze;
    for node in cells(&maze).crossings().collect::<Vec<_>>() {
        let at = cells(&maze).point(node);
        assert!(matches!(maze.end_at("start", at), Err(EndError::OnCrossing { .. })));
        for heading in Direction::ALL {
            let before = at.beside(heading.reverse());
            for leaving in [heading, heading.left(), heading.right()] {
                let after = at.beside(leaving);
                maze.start = Some(before);
                maze.goals = vec![after];
                assert_eq!(maze.replay([before, at, after], false).is_ok(), leaving == heading);
                let mut game = Game::new(&maze, None).unwrap();
                assert_eq!(game.step(at), Step::Moved);
                game.step(after);
                assert_eq!(game.ending() == Some(Ending::Escaped), leaving == heading);
            }
        }
    }
}

#[test]
fn no_end_or_item_lies_on_a_crossing() {
    for seed in 0..12 {
        for ends in EndRule::ALL {
            let recipe = woven(seed).ends(ends).braid(0.8).remove_walls(3).collectibles(40);
            let maze = make(&recipe.quest_stages(5)).maze;
            assert!(maze.replay(route(&maze), false).is_ok());
            let items = maze.quest.iter().flat_map(|quest| quest.doors.iter().chain(&quest.boxes));
            let mut places = items.map(|item| item.at).chain(maze.collectibles.iter().copied());
            assert!(!places.any(|at| maze.is_crossing(at)));
        }
    }
}
