//! The parts of the constraint solver, each against a slow and obvious version or a known answer.

use daedal_grid::{Control, Direction, FastRandom, Grid, Point, Random};

use super::search::Restarts;
use super::*;
use crate::Limits;
use crate::model::edge::{ANY, BACKWARD, MIDDLE, USED, edge};

fn forward(var: Var) -> Literal {
    Literal { var, states: FORWARD }
}

/// Runs `test` on a propagated patch of the whole board, whose ends are given or assumed absent.
fn with_patch<T>(
    rows: &[&str],
    ends: Option<[Point; 2]>,
    test: impl FnOnce(Patch, &mut Budget) -> T,
) -> T {
    let board = Grid::from_rows(rows);
    let control = Control::default();
    let mut budget = Budget::new(&Limits::default(), &control);
    let mut endpoints = Endpoints::assume_none(&board).unwrap();
    if let Some(ends) = ends {
        endpoints = endpoints.given(ends.map(|at| board.node(at)));
    }
    let facts = Facts::blank(&board, &control).unwrap();
    test(Patch::new(&facts, &endpoints, &Window::whole(&board), &budget).unwrap(), &mut budget)
}

#[test]
fn backtracking_restores_the_states_and_keeps_earlier_times() {
    let mut trail = Trail::new(vec![ANY; 2]);
    trail.assign(forward(0), Reason::Unit(0)).unwrap();
    trail.open_level();
    trail.assign(Literal { var: 0, states: USED }, Reason::Decision).unwrap();
    assert_eq!(trail.states(0), FORWARD & USED);
    assert_eq!(trail.removed_before(0, 2), BACKWARD);
    assert_eq!(trail.time_of(0, FORWARD & !USED), 2);
    assert!(trail.assign(forward(0).negated(), Reason::Decision).is_err());
    trail.backtrack_to(0);
    assert_eq!([trail.states(0), trail.states(1)], [FORWARD, ANY]);
    assert_eq!(trail.removed_before(0, trail.now()), BACKWARD);
}

/// Directs the edges of a closed face as `pattern` says, and propagates. `None` on a conflict.
fn propagate_face(pattern: &[Option<bool>]) -> Option<Vec<Option<bool>>> {
    let along: Vec<_> = (0..pattern.len() as Var).map(forward).collect();
    let mut trail = Trail::new(vec![ANY; pattern.len()]);
    let mut faces = Faces::default();
    let slots: Vec<_> = faces.add(&along, true).collect();
    for (&literal, &is_along) in along.iter().zip(pattern) {
        if let Some(is_along) = is_along {
            let literal = if is_along { literal } else { literal.negated() };
            trail.assign(literal, Reason::Decision).unwrap();
        }
    }
    let mut time = 1;
    while let Some(&change) = trail.changes.get(time) {
        faces.propagate(slots[change.var as usize], &mut trail).ok()?;
        time += 1;
    }
    Some(along.iter().map(|literal| truth_of(trail.states(literal.var), FORWARD)).collect())
}

#[test]
fn the_face_rule_directs_exactly_the_edges_that_all_legal_faces_agree_on() {
    const SIZE: usize = 6;
    let has_two_runs =
        |face: &[bool; SIZE]| (0..SIZE).filter(|&i| face[i] != face[(i + 1) % SIZE]).count() == 2;
    let all_faces = (0..1 << SIZE).map(|bits| std::array::from_fn(|i| bits >> i & 1 == 1));
    let legal: Vec<[bool; SIZE]> = all_faces.filter(has_two_runs).collect();
    for code in 0..3_usize.pow(SIZE as u32) {
        let digit = |i: usize| [None, Some(false), Some(true)][code / 3_usize.pow(i as u32) % 3];
        let pattern: Vec<_> = (0..SIZE).map(digit).collect();
        let fits =
            |face: &&[bool; SIZE]| (0..SIZE).all(|i| pattern[i].is_none_or(|it| it == face[i]));
        let fitting: Vec<_> = legal.iter().filter(fits).collect();
        let expected = fitting.first().map(|first| {
            let agreed =
                |i: usize| fitting.iter().all(|face| face[i] == first[i]).then_some(first[i]);
            (0..SIZE).map(agreed).collect()
        });
        assert_eq!(propagate_face(&pattern), expected, "{pattern:?}");
    }
}

#[test]
fn a_run_is_filled_across_words_and_round_the_end_of_a_face() {
    let mut pattern = vec![None; 200];
    pattern[10] = Some(true);
    pattern[70] = Some(false);
    pattern[130] = Some(true);
    let expected =
        (0..200).map(|slot| if slot <= 10 || slot >= 130 { Some(true) } else { pattern[slot] });
    assert_eq!(propagate_face(&pattern), Some(expected.collect()));
}

#[test]
fn a_clause_asserts_its_last_literal_whatever_the_order_of_the_others() {
    let mut random = FastRandom::new(&1.into());
    let mut trail = Trail::new(vec![ANY; 5]);
    let mut clauses = Clauses::default();
    clauses.add_given((0..5).map(forward).collect(), &mut trail).unwrap();
    for _ in 0..50 {
        let mut left: Vec<Var> = (0..5).collect();
        while left.len() > 1 {
            assert!(left.iter().all(|&var| trail.states(var) == ANY));
            let var = left.swap_remove(random.below(left.len()));
            trail.open_level();
            trail.assign(forward(var).negated(), Reason::Decision).unwrap();
            clauses.propagate(var, &mut trail).unwrap();
        }
        assert_eq!(trail.states(left[0]), FORWARD);
        trail.backtrack_to(0);
    }
}

#[test]
fn a_reduction_keeps_low_glue_and_reasons() {
    let mut trail = Trail::new(vec![ANY; 8]);
    let mut clauses = Clauses::default();
    let numbers = [(0, 9), (2, 8), (4, 5), (6, 2)]
        .map(|(var, glue)| clauses.add(vec![forward(var), forward(var + 1)], 0, glue));
    trail.assign(forward(0), Reason::Clause(numbers[0])).unwrap();
    clauses.reduce(&trail);
    assert_eq!(numbers.map(|number| clauses.get(number).literals.len()), [2, 0, 2, 2]);
}

#[test]
fn the_queue_gives_bumped_variables_first_in_their_saved_phase() {
    let mut trail = Trail::new(vec![ANY; 4]);
    let mut queue = DecisionQueue::new(4);
    queue.reset_to(&[0, 1, 2]);
    assert_eq!(queue.next(&trail), Some(Literal { var: 0, states: FORWARD & !USED }));
    let decision = Literal { var: 2, states: BACKWARD & USED };
    trail.open_level();
    trail.assign(decision, Reason::Decision).unwrap();
    for _ in 0..10 {
        queue.bump(&mut vec![3, 2, 1]);
    }
    queue.bump(&mut vec![2]);
    assert_eq!(queue.next(&trail).unwrap().var, 1);
    queue.save_phases(&trail, 0);
    trail.backtrack_to(0);
    assert_eq!(queue.next(&trail), Some(decision));
}

#[test]
fn restarts_follow_the_luby_sequence() {
    let mut restarts = Restarts::new();
    let mut interval = || {
        let is_due = |_: &u64| {
            restarts.conflicts += 1;
            restarts.take_due()
        };
        (1..).find(is_due).unwrap()
    };
    let unit = interval();
    assert_eq!([(); 14].map(|()| interval() / unit), [1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]);
}

#[test]
fn search_finds_states_that_obey_every_rule_and_rejects_bad_assumptions() {
    let ends = [Point::new(0, 0), Point::new(1, 1)];
    with_patch(&["..."; 3], Some(ends), |mut patch, budget| {
        patch.propagate_all(budget).unwrap();
        let vars: Vec<_> = patch.vars().collect();
        // The first two edges are the start's, and the path takes only one of them.
        let both = [vars[0], vars[1]].map(|var| Literal { var, states: USED });
        let result = patch.search(&vars, &both, &mut { u64::MAX }, budget).unwrap();
        assert_eq!(result, SearchResult::AssumptionsFail);

        let result = patch.search(&vars, &both[1..], &mut { u64::MAX }, budget).unwrap();
        assert_eq!(result, SearchResult::Satisfied);
        assert_eq!(patch.edges().filter(|&(var, _)| patch.chosen(var) & USED != 0).count(), 8);
        let chosen: Vec<_> =
            vars.iter().map(|&var| Literal { var, states: patch.chosen(var) }).collect();
        chosen.into_iter().for_each(|literal| patch.require(vec![literal]).unwrap());
    });
}

#[test]
fn only_the_shortcut_rule_carries_the_first_slide_across_open_space() {
    let board = Grid::from_rows(&["........."; 9]);
    let control = Control::default();
    let budget = Budget::new(&Limits::default(), &control);
    let [start, finish] = [Point::new(1, 3), Point::new(7, 7)].map(|at| board.node(at));
    let endpoints = Endpoints::assume_none(&board).unwrap().given([start, finish]);
    let facts = Facts::blank(&board, &control).unwrap();
    let reaches_far = [Rules::Basic, Rules::All].map(|rules| {
        let window = Window::whole(&board);
        let mut patch = Patch::with_rules(rules, &facts, &endpoints, &window, &budget).unwrap();
        patch.propagate_all(&budget).unwrap();
        let [first, fifth] = [start, start + 4].map(|node| {
            let east = edge(&board, node, Direction::East);
            patch.edges().find(|&(_, edge)| edge == east).unwrap().0
        });
        patch.decide(Literal { var: first, states: USED }).unwrap();
        patch.states(fifth) == FORWARD & USED
    });
    assert_eq!(reaches_far, [false, true]);
}

#[test]
fn a_dead_end_is_a_core_by_itself() {
    let rows = ["....", "....", "#.##"];
    let core = with_patch(&rows, None, |mut patch, budget| {
        assert!(patch.graph.cells.iter().all(|vars| vars[4] == Var::from(MIDDLE)));
        patch.record_proof();
        assert!(matches!(patch.propagate_all(budget), Err(Stop::Refuted(_))));
        patch.core()
    });
    assert_eq!(core, [Grid::from_rows(&rows).node(Point::new(1, 2))]);
}
