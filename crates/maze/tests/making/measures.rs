//! The fast measures against slow, obvious ones.

use daedal_grid::{Control, Direction, FastRandom, Grid, Point, Random};
use daedal_maze::make::MazeRecipe;
use daedal_maze::measure::{self, Stats, dead_ends, junctions};
use daedal_maze::tiling::{Shape, Tiling};
use daedal_maze::{Graph, Layout, RoutePuzzle, WallOrigin};

use crate::{make, picture, recipe};

fn effort(maze: &RoutePuzzle) -> Option<f64> {
    measure::effort(maze, &Control::default()).unwrap()
}

#[test]
fn word_parallel_measures_equal_counting_square_by_square() {
    let mut random = FastRandom::new(&1.into());
    for _ in 0..400 {
        let width = random.pick(&[1, 2, 3, 9, 63, 64, 65, 127, 128, 129, 200]);
        let (height, walls) =
            (random.pick(&[1, 2, 3, 17, 70, 140]), random.pick(&[0, 1, 10, 50, 90]));
        let grid = Grid::from_fn(width, height, |_| random.below(100) >= walls).unwrap();
        let ways = |at: &Point| grid.exits(grid.node(*at)).len();
        let is_inner = |at: &Point| at.x > 0 && at.y > 0 && at.x + 1 < width && at.y + 1 < height;
        let ends: Vec<_> = grid.open_points().filter(|at| is_inner(at) && ways(at) == 1).collect();
        let forks: Vec<_> = grid.open_points().filter(|at| ways(at) >= 3).collect();
        let run = |node, dir| {
            let line = std::iter::successors(Some(node), |&node| Some(grid.neighbour(node, dir)));
            line.take_while(|&node| grid.get(node)).count()
        };
        let runs = grid
            .open_nodes()
            .map(|node| run(node, Direction::East).max(run(node, Direction::South)));
        let stats = Stats::with_path(&grid, None);
        assert_eq!(stats.longest_corridor, runs.max().unwrap_or(0), "{grid:?}");
        assert_eq!((stats.dead_ends, stats.junctions), (ends.len(), forks.len()), "{grid:?}");
        assert_eq!((dead_ends(&grid), junctions(&grid)), (ends, forks));
    }
}

#[test]
fn a_maze_measures_alike_as_cells_and_as_a_picture() {
    for seed in 0..200 {
        let (width, height) = (1 + seed as usize % 7, 1 + seed as usize % 11);
        let recipe = MazeRecipe { braid: 0.4, ..recipe(Shape::Square, width, height, seed) };
        let (drawn, recording) = (make(&recipe).maze, recipe.record(&Control::default()).unwrap());
        let mut cells = recording.start;
        recording.changes.iter().for_each(|change| cells.open(change.node, change.way));
        let goals = vec![Point::new(width - 1, height - 1)];
        let ours = Stats::of(&RoutePuzzle::new(
            WallOrigin::Maze,
            Layout::Cells(cells),
            Some([0, 0].into()),
            goals,
        ));
        let theirs = Stats::of(&drawn);
        assert_eq!(
            (
                ours.dead_ends,
                ours.junctions,
                ours.difficulty,
                ours.solution.map(|steps| 2 * steps + 2)
            ),
            (theirs.dead_ends, theirs.junctions, theirs.difficulty, theirs.solution)
        );
        // A gate lengthens a corridor of the picture by one position.
        assert!((0..=2).contains(&(theirs.longest_corridor + 1 - 2 * ours.longest_corridor)));
    }
}

#[test]
fn with_no_walls_the_longest_corridor_is_the_longest_line() {
    use Shape::{Circle, Hex, Triangle};
    for (shape, width, height, longest) in [
        (Hex, 9, 3, 9),
        (Hex, 4, 7, 7),
        (Triangle, 9, 2, 9),
        (Triangle, 7, 4, 8),
        (Circle, 1, 4, 24),
    ] {
        let remove_walls = Tiling::new(shape, width, height).unwrap().spare_walls();
        let maze = make(&MazeRecipe { remove_walls, ..recipe(shape, width, height, 0) }).maze;
        assert_eq!(Stats::of(&maze).longest_corridor, longest, "{shape} {width}×{height}");
    }
}

#[test]
fn a_path_is_believed_and_so_is_its_absence() {
    let maze = make(&recipe(Shape::Square, 6, 6, 2024)).maze;
    let path = [[1, 0], [1, 1], [2, 1]].map(Point::from);
    assert_eq!(Stats::with_path(picture(&maze), Some(&path)).solution, Some(2));
    let text = Stats::with_path(picture(&maze), None).to_string();
    assert!(text.ends_with("solution none   solution share none   difficulty none"));
}

#[test]
fn effort_is_the_length_of_a_lone_corridor_and_grows_with_size() {
    assert_eq!(effort(&make(&recipe(Shape::Hex, 8, 1, 0)).maze), Some(7.0));
    assert_eq!(effort(&RoutePuzzle::from_picture(Grid::from_rows(&["#.#", "###", "#.#"]))), None);
    for shape in Shape::ALL {
        let total = |side| -> f64 {
            (0..10).map(|seed| effort(&make(&recipe(shape, side, side, seed)).maze).unwrap()).sum()
        };
        assert!(total(6) * 2.0 < total(12) && total(12) * 2.0 < total(24), "{shape}");
    }
}
