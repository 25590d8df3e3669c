use std::collections::{BTreeMap, BTreeSet};

use daedal_coil::structure::{Conclusion, Deductions, Place, Residual, Rule, Structure};
use daedal_grid::{Control, Grid, Limit, Point};

use crate::board;
use crate::oracle::{self, Route};
use crate::plain_structure::{Plain, components, groups, sign};

fn structure(board: &Grid) -> Structure<'_> {
    Structure::of(board, &Control::default()).unwrap()
}

fn deduce(board: &Grid) -> Deductions {
    structure(board).deduce(true, &Control::default()).unwrap()
}

fn holds(route: &Route, place: Place) -> bool {
    match place {
        Place::End(at) => route.cells[0] == at || route.cells.last() == Some(&at),
        Place::Edge([a, b]) => route.cells.windows(2).any(|pair| pair == [a, b] || pair == [b, a]),
    }
}

/// Checks every claim about a board against all its solutions.
pub fn assert_sound(board: &Grid) -> Conclusion {
    let routes = oracle::routes(board);
    let structure = structure(board);
    let deductions = structure.deduce(true, &Control::default()).unwrap();
    let signatures = structure.signatures(true, &Control::default()).unwrap();
    let is_refuted = [deductions.status, signatures.status].contains(&Conclusion::Unsolvable);
    assert!(!is_refuted || routes.is_empty(), "{board:?}");
    assert_eq!(deductions.status == Conclusion::Solved, deductions.solution.is_some());
    if let Some(solution) = &deductions.solution {
        assert!(routes.iter().any(|route| route.solution == *solution), "{board:?}");
    }
    let mut claims: Vec<_> =
        deductions.assignments.unwrap().iter().map(|a| (a.place, a.value)).collect();
    claims.extend(signatures.forced.unwrap().into_iter().map(|edge| (Place::Edge(edge), true)));
    claims.extend(signatures.excluded.unwrap().into_iter().map(|edge| (Place::Edge(edge), false)));
    for route in &routes {
        for &(place, value) in &claims {
            assert_eq!(holds(route, place), value, "{place:?} on {board:?}");
        }
    }
    deductions.status
}

#[test]
fn all_small_boards_give_the_known_verdicts_soundly() {
    for (side, expected) in [(3, [119, 341, 52]), (4, [1_644, 61_760, 2_132])] {
        let mut verdicts = [0; 3];
        oracle::all_boards(side, side)
            .for_each(|board| verdicts[assert_sound(&board) as usize] += 1);
        assert_eq!(verdicts, expected);
    }
}

#[test]
fn no_claim_contradicts_a_solution_of_a_random_board() {
    let mut verdicts = [0; 3];
    for board in oracle::random_boards(8, 8).take(4000) {
        verdicts[assert_sound(&board) as usize] += 1;
    }
    assert!(verdicts.iter().all(|&boards| boards > 100), "{verdicts:?}");
}

#[test]
fn cuts_rooms_and_cores_equal_their_definitions() {
    for board in oracle::all_boards(3, 3).chain(oracle::random_boards(10, 9).take(200)) {
        let plain = Plain::of(&board);
        let structure = structure(&board);
        let summary = structure.summary();
        let parts = components(&plain.cells).len();
        assert_eq!(
            BTreeSet::from_iter(structure.bridges()),
            plain.bridges.iter().copied().collect()
        );
        assert!(structure.articulation_cells().open_points().eq(plain.articulation.clone()));
        assert_eq!(
            [summary.components, summary.cycle_rank, summary.blocks, summary.leaf_blocks]
                .map(|n| n as usize),
            [
                parts,
                plain.edges.len() + parts - plain.cells.len(),
                plain.blocks.len(),
                plain.leaf_blocks().count()
            ],
            "{board:?}"
        );
        assert_eq!(structure.rooms().len(), plain.rooms.len());
        for (room, cells) in structure.rooms().into_iter().zip(&plain.rooms) {
            assert_eq!((Some(&room.at), room.area as usize), (cells.first(), cells.len()));
            assert_eq!(room.gates as usize, plain.doors(cells).len());
            assert_eq!(room.imbalance, cells.iter().map(sign).sum::<i64>());
        }
        for (found, cores) in summary.chamber_cores.iter().zip(&plain.cores) {
            let mut areas = BTreeMap::new();
            cores.iter().for_each(|core| *areas.entry(core.len() as u64).or_default() += 1);
            assert_eq!((found.count as usize, &found.areas), (cores.len(), &areas));
        }
    }
}

#[test]
fn rounds_and_residuals_equal_the_plain_equations() {
    let is_worth_it = |board: &Grid| {
        let structure = structure(board);
        let summary = structure.summary();
        summary.edges > 0
            && summary.components == 1
            && summary.imbalance.abs() < 2
            && summary.leaf_blocks < 3
    };
    for board in oracle::random_boards(9, 10).filter(is_worth_it).take(300) {
        let plain = Plain::of(&board);
        let deductions = deduce(&board);
        let Some(known) = plain.propagate() else {
            assert_eq!(deductions.status, Conclusion::Unsolvable, "{board:?}");
            continue;
        };
        let found =
            deductions.assignments.unwrap().into_iter().map(|a| (a.place, (a.value, a.depth)));
        assert_eq!(found.collect::<BTreeMap<_, _>>(), known, "{board:?}");

        let mut free = BTreeSet::new();
        let mut links = Vec::new();
        for (terms, _) in plain.equations() {
            let tied: Vec<_> =
                terms.iter().map(|t| t.0).filter(|t| !known.contains_key(t)).collect();
            links.extend(tied.windows(2).map(|pair| [pair[0], pair[1]]));
            free.extend(tied);
        }
        let size = |group: &BTreeSet<Place>| {
            let ends = group.iter().filter(|place| matches!(place, Place::End(_))).count() as u64;
            Residual { edges: group.len() as u64 - ends, ends }
        };
        let mut residuals: Vec<_> = groups(&free, &links).iter().map(size).collect();
        residuals.sort_by(|a, b| b.cmp(a));
        assert_eq!(deductions.residual_components, residuals, "{board:?}");
    }
}

#[test]
fn a_board_across_word_boundaries_has_the_same_structure() {
    for board in oracle::random_boards(9, 11).take(300) {
        let shifted = |at: Point| board.is_open(Point::new(at.x.wrapping_sub(60), at.y));
        let wide = Grid::from_fn(board.width() + 60, board.height(), shifted).unwrap();
        assert_eq!(structure(&board).summary(), structure(&wide).summary());
        let narrow = deduce(&board);
        let wide = deduce(&wide);
        assert_eq!(narrow.assignments_by_rule, wide.assignments_by_rule);
        assert_eq!(narrow.residual_components, wide.residual_components);
    }
}

#[test]
fn a_refutation_gives_its_reason() {
    for (rows, reason) in [
        ("XX", "no cell is open"),
        (".X.", "the open cells form 2 separate parts"),
        ("X.X/.../X.X", "one chessboard colour has 3 more cells"),
        ("..../X.XX", "each of 3 leaf blocks needs one of the two ends"),
    ] {
        let deductions = deduce(&board(rows));
        assert_eq!(
            (deductions.status, deductions.reason.as_str()),
            (Conclusion::Unsolvable, reason)
        );
    }
}

#[test]
fn assignments_name_their_rule_and_place() {
    assert_eq!(deduce(&board("../..")).assignments, Some(Vec::new()));
    let deductions = deduce(&board("..."));
    let made = [Rule::Bridge, Rule::Articulation, Rule::Degree];
    assert_eq!(made.map(|rule| deductions.assignments_by_rule[&rule]), [2, 1, 2]);
    let json = serde_json::json!(deductions);
    let first = r#"{"edge":[[0,0],[1,0]],"value":true,"rule":"bridge","depth":0}"#;
    assert_eq!(json["assignments"][0].to_string(), first);
    assert_eq!(json["solution"], "x=0&y=0&path=R");
}

#[test]
fn an_interrupt_stops_the_work() {
    let board = board(".../...");
    let control = Control::default();
    let structure = structure(&board);
    control.interrupt();
    assert_eq!(Structure::of(&board, &control).err(), Some(Limit::Interrupt));
    assert_eq!(structure.deduce(false, &control), Err(Limit::Interrupt));
    assert_eq!(structure.signatures(false, &control), Err(Limit::Interrupt));
}
