use std::io::BufReader;

use daedal_coil::format::{self, ReadError};
use daedal_coil::{Fault, Solution};
use daedal_grid::{Direction, Grid, Point};

use crate::{board, oracle};

fn read(text: &str) -> Result<Grid, ReadError> {
    format::read_board(&mut text.as_bytes())
}

fn check(solution: &str) -> Result<u64, String> {
    format::check_solution(&board("X../.../..X"), &mut solution.as_bytes())
        .map_err(|error| error.to_string())
}

#[test]
fn boards_survive_writing_and_reading_in_pieces() {
    for (number, board) in oracle::random_boards(140, 3).take(40).enumerate() {
        let text = format::board_text(&board);
        assert!(format::is_board(text.as_bytes()));
        let mut input = BufReader::with_capacity(1 + number * 7, text.as_bytes());
        assert_eq!(format::read_board(&mut input).unwrap(), board);
    }
}

#[test]
fn a_board_has_several_spellings() {
    for text in [
        "x=3&y=2&board=X....X",
        "\u{feff} x=3&y=2&board=X....X\r\n",
        "x=3&y=2&board=X..\n..X\n",
        "3x2 seed=0\nX..\n..X\n2x1\n..\n",
    ] {
        assert_eq!(read(text).unwrap(), board("X../..X"), "{text}");
    }
}

#[test]
fn a_bad_board_is_refused_with_its_cause() {
    assert!(matches!(read(""), Err(ReadError::NoHeader { .. })));
    assert!(matches!(read("x=two&y=1&board=.."), Err(ReadError::BadNumber { name: "x", .. })));
    assert!(matches!(read("x=0&y=1&board="), Err(ReadError::Size(_))));
    assert!(matches!(read("x=999999&y=999999&board=."), Err(ReadError::Size(_))));
    assert!(matches!(read("x=2&y=2&board=..."), Err(ReadError::TooShort { found: 3, .. })));
    assert!(matches!(read("x=2&y=1&board=..."), Err(ReadError::TooLong { expected: 2 })));
    let bad_cell = read("x=2&y=2&board=...?");
    assert!(matches!(bad_cell, Err(ReadError::BadCell { at: Point { x: 1, y: 1 }, .. })));
}

#[test]
fn every_board_of_a_file_is_read_whatever_the_buffer_size() {
    for text in [
        "x=2&y=2&board=....\nx=3&y=1&board=.X.\n",
        "x=2&y=2&board=....x=3&y=1&board=.X.",
        "2x2 seed=0\r\n..\r\n..\r\n\r\n3x1 seed=1\r\n.X.\r\n\r\n",
        "x=2&y=2&board=....\nx=0&y=0&path=R\nDL\n3x1\n.X.\nx=0&y=0&qpath=\n",
        "\u{feff}x=2&y=2&board=....\n\u{feff}x=3&y=1&board=.X.\n",
    ] {
        for capacity in 1..=text.len() {
            let mut boards =
                format::read_boards(BufReader::with_capacity(capacity, text.as_bytes()));
            assert_eq!(boards.next().unwrap().unwrap(), board("../.."), "{text}");
            assert!(boards.has_more());
            assert_eq!(boards.next().unwrap().unwrap(), board(".X."), "{text}");
            assert!(!boards.has_more() && boards.next().is_none());
        }
    }
}

#[test]
fn a_bad_later_board_is_named_and_ends_the_reading() {
    let text = "x=1&y=1&board=.\nx=2&y=1&board=.?\nx=1&y=1&board=.";
    let boards: Vec<_> = format::read_boards(text.as_bytes()).collect();
    let [Ok(_), Err(error)] = &boards[..] else { panic!("{boards:?}") };
    assert!(error.to_string().starts_with("board 2: cell 1,0 is `?`"), "{error}");
    assert!(read(text).is_ok());
}

#[test]
fn the_hash_is_of_the_board_line() {
    assert_eq!(
        format::board_sha256(&board("X../.../..X")),
        "38fab800ce417e594aeef8df7b47c8d6bfe3959bdb45b2f451667fc98e2ab174"
    );
}

#[test]
fn a_wrong_solution_names_the_move_and_the_cause() {
    assert_eq!(check("x=1&y=0&path=RDLDR"), Ok(5));
    assert_eq!(check("x=1&y=0&qpath=R\n"), Ok(5));
    for (solution, message) in [
        ("x=3&y=0&path=R", "the start 3,0 is off the 3×3 board"),
        ("x=0&y=0&path=R", "the start 0,0 is a wall"),
        ("x=1&y=0&path=U", "move 1 (U) from 1,0 is blocked by the border"),
        ("x=1&y=0&path=RDD", "move 3 (D) from 2,1 is blocked by a wall"),
        ("x=1&y=0&path=RL", "move 2 (L) from 2,0 is blocked by a visited cell"),
        ("x=1&y=0&path=RDLD", "the path ends at 0,2 with 1 cell left, the first at 1,2"),
        ("x=1&y=0&path=RN", "letter 2 of the path is `N`; moves are U, D, L and R"),
    ] {
        assert_eq!(check(solution), Err(message.to_owned()));
    }
}

#[test]
fn both_forms_of_every_solution_read_back() {
    for board in oracle::random_boards(6, 4).take(300) {
        for oracle::Route { solution, cells } in oracle::routes(&board) {
            for text in [solution.to_string(), solution.short_form(&board).unwrap()] {
                assert_eq!(format::read_solution(&board, &mut text.as_bytes()).unwrap(), solution);
            }
            let mut visited = Vec::new();
            solution.visit(&board, |node| visited.push(board.point(node))).unwrap();
            assert_eq!(visited, cells);
        }
    }
}

#[test]
fn the_replay_accepts_only_what_the_oracle_finds() {
    for board in oracle::all_boards(3, 2) {
        let routes = oracle::routes(&board);
        for (start, length) in board.open_points().flat_map(|at| (0..5).map(move |n| (at, n))) {
            for code in 0..1 << (2 * length) {
                let slides = (0..length).map(|i| Direction::from_index(code >> (2 * i))).collect();
                let attempt = Solution { start, slides };
                let verdict: Result<(), Fault> = attempt.check(&board);
                assert_eq!(verdict.is_ok(), routes.iter().any(|route| route.solution == attempt));
            }
        }
    }
}
