//! The bank rule against a slow and obvious version, and guesses against known solutions.

use daedal_grid::Control;

use super::tally::Tally;
use super::*;
use crate::Limits;
use crate::generate::CoilRecipe;
use crate::model::edge::{ANY, BACKWARD, FORWARD, cells_of};

/// Whether a closed face whose edges each have one state obeys the bank rule.
fn has_one_arch(darts: [Dart; 4], states: [States; 4]) -> bool {
    [0, ANY].into_iter().any(|flip| {
        let against: Vec<_> =
            (0..4).filter(|&i| states[i] & (darts[i].along() ^ flip) == 0).collect();
        matches!(against[..], [arch] if states[arch] & USED == 0)
    })
}

#[test]
fn once_a_bank_is_known_the_rule_keeps_exactly_the_states_of_legal_faces() {
    let darts = [0, 1, 2, 3].map(|side| Dart::new(0, side));
    let digits =
        |code: u16, bits: u16| [0, 1, 2, 3].map(|i| (code >> (bits * i)) as u8 % (1 << bits));
    let faces = (0..1 << 8).map(|code| digits(code, 2).map(|state| 1 << state));
    let legal: Vec<_> = faces.filter(|&face| has_one_arch(darts, face)).collect();
    let mut checked = 0;
    for sets in (0..=u16::MAX).map(|code| digits(code, 4)).filter(|sets| !sets.contains(&WALL)) {
        let mut tally = Tally::new(4, true);
        (0..4).for_each(|i| tally.update(darts[i], ANY, sets[i]));
        if tally.stage() == Tally::new(4, true).stage() {
            continue;
        }
        let fitting = legal.iter().filter(|face| (0..4).all(|i| face[i] & sets[i] != 0));
        let expected = fitting.fold([0; 4], |all, face| [0, 1, 2, 3].map(|i| all[i] | face[i]));
        let kept =
            tally.rule().map_or([0; 4], |rule| [0, 1, 2, 3].map(|i| rule(darts[i], sets[i])));
        assert_eq!(kept, expected, "{sets:?}");
        checked += 1;
    }
    assert!(checked > 10_000);
}

#[test]
fn most_tiles_are_guessed_and_agree_with_the_solution_but_never_one_with_an_end() {
    let control = Control::default();
    let made = CoilRecipe::new(384, 384, 1).make(&control).unwrap();
    let board = &made.board;
    let mut path = Vec::new();
    made.solution.visit(board, |node| path.push(node)).unwrap();
    let mut times = vec![0; board.node_count()];
    path.iter().enumerate().for_each(|(time, &node)| times[node] = time);
    let ends = [path[0], path[path.len() - 1]].map(|node| board.point(node));

    let mut budget = Budget::new(&Limits::default(), &control);
    let mut guessed = 0;
    for tile in Window::tiles(board, 96, 0) {
        let Some(findings) = guess(board, &tile, &mut budget).unwrap() else { continue };
        assert!(!ends.iter().any(|&end| tile.contains(end)));
        guessed += 1;
        for (edge, states) in findings {
            let [first, second] = cells_of(board, edge).map(|node| times[node]);
            let order = if first < second { FORWARD } else { BACKWARD };
            let used = if first.abs_diff(second) == 1 { USED } else { !USED };
            assert_ne!(states & order & used, 0);
        }
    }
    assert!(guessed > 8, "{guessed} of 16");
}
