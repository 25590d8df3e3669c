use daedal_coil::Limits;
use daedal_coil::model::{self, Grade};
use daedal_grid::{Control, Grid, Limit};

use crate::{generated, oracle};

fn grade(board: &Grid) -> Option<Grade> {
    model::grade(board, &Limits::default(), &Control::default()).unwrap()
}

/// Recipes pick boards by grade, so these must never change.
#[test]
fn grades_are_pinned() {
    let letter = |seed| match grade(&generated(18, seed).board).unwrap() {
        Grade::Propagation => '1',
        Grade::Probing => '2',
        Grade::Search => '3',
    };
    let expected = "212222122212211213122212112222212221211121123122122112121211";
    assert_eq!((0..60).map(letter).collect::<String>(), expected);
}

#[test]
fn turning_a_board_keeps_its_grade() {
    for seed in 0..24 {
        let board = generated(18, seed).board;
        let expected = grade(&board);
        (1..8).for_each(|turn| assert_eq!(grade(&board.oriented(turn)), expected, "{board:?}"));
    }
}

#[test]
fn exactly_the_solvable_boards_have_a_grade() {
    for board in oracle::all_boards(3, 3).chain(oracle::random_boards(6, 8).take(300)) {
        assert_eq!(grade(&board).is_some(), oracle::count(&board) > 0, "{board:?}");
    }
}

#[test]
fn a_limit_gives_no_grade() {
    let limits = Limits { nodes: Some(10), ..Limits::default() };
    assert_eq!(model::grade(&generated(30, 1).board, &limits, &<_>::default()), Err(Limit::Nodes));
}
