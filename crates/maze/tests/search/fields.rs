//! Obstacle fields.

use daedal_grid::{Control, Point};
use daedal_maze::Layout;
use daedal_maze::field::{FieldError, FieldRecipe};
use daedal_maze::search::SearchStatus;

use crate::solve;

fn recipe(seed: u64) -> FieldRecipe {
    FieldRecipe { seed: seed.into(), ..FieldRecipe::default() }
}

#[test]
fn seed_1_begins_with_the_known_rows() {
    let maze = recipe(1).make(&Control::default()).unwrap().maze;
    let Layout::Grid(grid) = &maze.layout else { panic!("a field is a grid") };
    let row = |y| (0..10).map(|x| if grid.is_open(Point::new(x, y)) { '.' } else { 'X' }).collect();
    assert_eq!([0, 1].map::<_, String>(row), [".X.....XX.", "..X.XX..XX"]);
    assert_eq!(maze.start, Some(Point::new(9, 0)));
}

#[test]
fn a_thousand_fields_of_seed_1_have_the_known_totals() {
    let mut fields = recipe(1).stream().unwrap();
    let (mut unsolvable, mut totals) = (0, [(0, 0); 3]);
    for _ in 0..1000 {
        let maze = fields.draw(&Control::default()).unwrap().maze;
        let reports = ["dfs", "bfs", "astar"].map(|name| solve(&maze, name));
        if reports[0].status == SearchStatus::Unsolvable {
            unsolvable += 1;
            continue;
        }
        for (total, report) in totals.iter_mut().zip(reports) {
            *total = (total.0 + report.steps.unwrap(), total.1 + report.expanded);
        }
    }
    assert_eq!((unsolvable, totals), (215, [(15_472, 24_893), (6_844, 29_044), (6_844, 12_033)]));
}

#[test]
fn a_solvable_field_records_the_plain_recipe_that_makes_it_again() {
    let mut passed_over = 0;
    for seed in 0..20 {
        let request = FieldRecipe { density: 45, solvable: true, ..recipe(seed) };
        let field = request.make(&Control::default()).unwrap();
        assert_eq!(solve(&field.maze, "bfs").status, SearchStatus::Solved);
        assert_eq!(field.recipe.make(&Control::default()).unwrap(), field);
        assert!(!field.recipe.solvable);
        passed_over += field.recipe.trial;
    }
    assert!(passed_over > 0);
}

#[test]
fn the_smallest_and_fullest_field_has_both_ends() {
    let request = FieldRecipe { width: 1, height: 2, density: 99, ..recipe(3) };
    assert_eq!(solve(&request.make(&Control::default()).unwrap().maze, "bfs").steps, Some(1));
}

#[test]
fn a_field_without_room_is_refused() {
    assert_eq!(FieldRecipe { density: 100, ..recipe(0) }.validate(), Err(FieldError::Density(100)));
    assert_eq!(
        FieldRecipe { width: 1, height: 1, ..recipe(0) }.validate(),
        Err(FieldError::NoRoom)
    );
}
