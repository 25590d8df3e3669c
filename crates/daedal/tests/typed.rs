//! The typed puzzles, their recipes and their errors, as a Rust program uses them.

use std::error::Error as _;

use daedal::maze::{EndRule, FieldEnds, MazeError, Shape};
use daedal::{
    Board, Direction, ErrorKind, Field, Kind, Maze, Point, Puzzle, Recipe, SettingError, Status,
};
use serde_json::json;

#[test]
fn a_maze_counts_cells_whatever_its_settings() {
    for ends in EndRule::ALL {
        let maze = Maze::builder(7, 5).ends(ends).seed(3).build().unwrap();
        assert_eq!((maze.width(), maze.height()), (7, 5));
        assert_eq!(maze.cells().count(), 35);
        assert_eq!(maze.stats().cells, 35);
        let route = maze.shortest_route().unwrap();
        assert_eq!(route[0], maze.start());
        assert_eq!(maze.stats().solution, Some(route.len() - 1));
        assert!(route.windows(2).all(|step| maze.neighbours(step[0]).any(|cell| cell == step[1])));
    }
}

#[test]
fn the_walls_of_a_maze_are_those_of_its_picture() {
    for seed in 0..20 {
        let recipe = Maze::builder(1 + seed as usize, 4).braid(0.5).seed(seed);
        let maze = recipe.build().unwrap();
        let puzzle = Recipe::from(recipe).make().unwrap();
        let picture = puzzle.squares().unwrap();
        for cell in maze.cells() {
            for direction in Direction::ALL {
                let gap = Point::new(2 * cell.x + 1, 2 * cell.y + 1).beside(direction);
                assert_eq!(maze.is_open(cell, direction), picture.is_open(gap));
            }
        }
    }
}

#[test]
fn typed_puzzles_become_the_puzzles_of_their_recipes_and_come_back() {
    for shape in Shape::ALL {
        let recipe = Maze::builder(6, 4).shape(shape).collectibles(2).braid(1.0).seed(9);
        let maze = recipe.build().unwrap();
        let puzzle = Puzzle::from(maze.clone());
        let made = Recipe::from(recipe).make().unwrap();
        assert_eq!(puzzle.to_json(), made.to_json());
        assert_eq!(puzzle.stats(), made.stats());
        assert_eq!(Maze::try_from(&puzzle).unwrap(), maze);
    }

    let field = Field::builder(9, 7).density(20).seed("moor").build().unwrap();
    let puzzle = Puzzle::from(field.clone());
    assert_eq!(puzzle.recipe().unwrap().make().unwrap(), puzzle);
    assert_eq!(Field::try_from(&puzzle).unwrap(), field);

    let board = Board::builder(8, 8).seed(2).build().unwrap();
    let puzzle = Puzzle::from(board.clone());
    assert!(puzzle.check(puzzle.known_solution().unwrap()).is_ok());
    assert_eq!(Board::try_from(&puzzle).unwrap(), board);
    assert_eq!(Maze::try_from(&puzzle).unwrap_err().kind(), ErrorKind::BadContent);
}

#[test]
fn squares_that_form_no_cells_are_a_field_and_no_maze() {
    let room: Puzzle = "#####\n#S  #\n#   #\n#  G#\n#####".parse().unwrap();
    let error = Maze::try_from(&room).unwrap_err();
    assert_eq!(error.source().unwrap().downcast_ref(), Some(&MazeError::NoCells));
    assert_eq!(Field::try_from(&room).unwrap().stats().solution, Some(4));
}

#[test]
fn random_ends_are_two_cells_of_a_maze_whose_outer_wall_is_whole() {
    let mut starts = std::collections::HashSet::new();
    for seed in 0..200 {
        let maze = Maze::builder(3, 3).ends(EndRule::Random).seed(seed).build().unwrap();
        assert_ne!(maze.goals(), [maze.start()]);
        // A closed 3×3 grid has 24 walls, and a perfect maze opens 8 of them.
        assert_eq!(maze.walls().count(), 16);
        starts.insert(maze.start());
    }
    assert_eq!(starts.len(), 9);
    assert!(Maze::builder(1, 1).ends(EndRule::Random).build().is_err());
}

#[test]
fn a_solvable_field_has_a_route_between_its_random_ends() {
    for seed in 0..100 {
        let recipe = Field::builder(30, 30).density(40).solvable(true).ends(FieldEnds::Random);
        let puzzle = Recipe::from(recipe.seed(seed)).make().unwrap();
        assert_eq!(puzzle.solve().unwrap().status(), Status::Solved);
        assert_eq!(puzzle.recipe().unwrap().make().unwrap(), puzzle);
    }
}

#[test]
fn a_coil_recipe_picks_and_records_the_plain_recipe_of_its_pick() {
    let recipe = Recipe::coil().size(7, 7).with("unique", true).unwrap();
    let puzzle = recipe.with("difficulty", "hard").unwrap().make().unwrap();
    let plain = puzzle.recipe().unwrap();
    assert_eq!((plain.get("unique"), plain.get("difficulty")), (json!(null), json!(null)));
    assert_eq!(plain.make().unwrap(), puzzle);
}

#[test]
fn a_bad_setting_is_named_in_a_typed_error() {
    let error = Recipe::field().with("density", 0.3).unwrap_err();
    let cause = error.source().unwrap().downcast_ref();
    assert!(matches!(cause, Some(SettingError::WrongType { key: "density", .. })), "{cause:?}");
    assert!(error.to_string().contains("percentage"), "{error}");

    let error = Recipe::maze().with("algoritm", "prim").unwrap_err();
    assert!(error.to_string().contains("did you mean `algorithm`"), "{error}");
}

#[test]
fn every_setting_of_every_kind_can_be_read_and_set_again() {
    for kind in Kind::ALL {
        let recipe = Recipe::new(kind);
        for setting in recipe.settings() {
            assert!(!setting.help.is_empty());
            let value = recipe.get(setting.key);
            if !value.is_null() {
                assert_eq!(recipe.clone().with(&setting.flag(), value).unwrap(), recipe);
            }
        }
    }
}
