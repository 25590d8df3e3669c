use daedal_coil::generate::{CoilRecipe, GenerateError, Lim, Picker};
use daedal_coil::hardness::{
    Decisions, Difficulty, Effort, PickError, Picked, Rank, Request, pick,
};
use daedal_coil::model::Grade;
use daedal_coil::structure::{Conclusion, Place, Structure};
use daedal_grid::{Control, Limit, Point};

use crate::{board, oracle, structure::assert_sound};

fn classic(side: usize, seed: u64) -> CoilRecipe {
    CoilRecipe { classic: true, ..CoilRecipe::new(side, side, seed) }
}

fn picked(recipe: &CoilRecipe, difficulty: Option<Difficulty>, unique: bool) -> Picked {
    pick(recipe, Request { difficulty, unique }, &Control::default()).unwrap()
}

#[test]
fn effort_is_flagged_when_it_is_a_lower_bound() {
    let effort = |limit| Effort::of(&board(".../.../..."), limit, &Control::default());
    let whole = effort(u64::MAX);
    assert_eq!((whole.nodes, whole.solutions, whole.nodes_all_complete), (5, 16, true));
    let cut = effort(whole.nodes_all - 1);
    assert_eq!(
        (cut.nodes_complete, cut.nodes_all_complete, cut.limit),
        (true, false, Some(Limit::Nodes))
    );
    assert!(!effort(4).nodes_complete && effort(whole.nodes_all).nodes_all_complete);
}

#[test]
fn a_board_of_coil_levels_gives_its_published_figures() {
    let recipe =
        CoilRecipe { picker: Picker::named("last").unwrap(), lim: Lim(None), ..classic(19, 62) };
    let control = Control::default();
    let board = recipe.make(&control).unwrap().board;
    let effort = Effort::of(&board, u64::MAX, &control);
    assert_eq!((effort.solutions, effort.nodes, effort.nodes_all), (1, 25_462, 216_944));
    let deductions = Structure::of(&board, &control).unwrap().deduce(false, &control).unwrap();
    assert_eq!((deductions.status, deductions.forced_edges), (Conclusion::Unresolved, 94));
}

#[test]
fn decisions_equal_a_count_from_the_order_of_visits() {
    let mut totals = [0; 2];
    for board in oracle::random_boards(7, 16).take(400) {
        for oracle::Route { solution, cells } in oracle::routes(&board).into_iter().take(4) {
            let mut expected = [0; 2];
            for (number, window) in cells.windows(3).enumerate() {
                let &[before, head, after] = <&[Point; 3]>::try_from(window).unwrap();
                let later = &cells[number + 2..];
                let beside = |at: Point| {
                    later.iter().filter(move |it| it.x.abs_diff(at.x) + it.y.abs_diff(at.y) == 1)
                };
                let turns = before.x != after.x && before.y != after.y;
                if turns && beside(head).filter(|&it| Some(it) != cells.last()).count() == 2 {
                    expected[usize::from(beside(head).all(|&side| beside(side).count() != 1))] += 1;
                }
            }
            let found = Decisions::along(&board, &solution).unwrap();
            assert_eq!(
                [found.easy_decisions, found.hard_decisions],
                expected,
                "{solution} {board:?}"
            );
            totals = [totals[0] + expected[0], totals[1] + expected[1]];
        }
    }
    assert!(totals[0] > 0 && totals[1] > 0);
}

#[test]
fn the_proxy_weighs_percentages() {
    let ring = board(".../.X./...");
    let decisions = Decisions::along(&ring, &oracle::routes(&ring)[0].solution).unwrap();
    // The one wall is isolated, every cell has degree two, and eight of nine are open.
    assert!((decisions.proxy - (10.04 + 4.12 - 0.95 + 0.93 * 8.0 / 9.0)).abs() < 1e-9);
}

#[test]
fn no_claim_contradicts_a_solution_of_a_generated_board() {
    for seed in 0..1500 {
        let recipe =
            CoilRecipe { keep_deadends: seed % 2 == 0, ..classic(3 + seed as usize % 6, seed) };
        assert_ne!(
            assert_sound(&recipe.make(&Control::default()).unwrap().board),
            Conclusion::Unsolvable
        );
    }
}

#[test]
fn no_claim_contradicts_the_solution_of_a_large_generated_board() {
    let control = Control::default();
    for seed in 0..4 {
        let made = classic(150, seed).make(&control).unwrap();
        let mut visits = vec![0usize; made.board.node_count()];
        let mut clock = 0..;
        made.solution.visit(&made.board, |node| visits[node] = clock.next().unwrap()).unwrap();
        let visit = |at| visits[made.board.node(at)];
        let structure = Structure::of(&made.board, &control).unwrap();
        for assignment in structure.deduce(true, &control).unwrap().assignments.unwrap() {
            let holds = match assignment.place {
                Place::Edge([a, b]) => visit(a).abs_diff(visit(b)) == 1,
                Place::End(at) => [0, clock.start - 1].contains(&visit(at)),
            };
            assert_eq!(holds, assignment.value, "{assignment:?}");
        }
        assert_eq!(structure.signatures(false, &control).unwrap().status, Conclusion::Unresolved);
    }
}

#[test]
fn difficulties_rise_and_reach_their_grades() {
    for (side, grades) in
        [(6, None), (18, Some([Grade::Propagation, Grade::Probing, Grade::Search]))]
    {
        let ranks = Difficulty::ALL.map(|difficulty| {
            let Picked { recipe, generated } = picked(&classic(side, 1), Some(difficulty), false);
            assert_eq!(recipe.make(&Control::default()).unwrap(), generated);
            assert!(2 * generated.board.count_open() >= side * side);
            Rank::of(&generated, &Control::default()).unwrap()
        });
        assert!(ranks[0] < ranks[1] && ranks[1] <= ranks[2], "{ranks:?}");
        assert!(grades.is_none_or(|grades| ranks.map(|rank| rank.grade) == grades.map(Some)));
    }
}

/// Grading one would take far too long, and picking ranks boards by the dozen.
#[test]
fn a_wide_open_board_is_ranked_without_a_grade() {
    let board = daedal_grid::Grid::from_fn(60, 60, |_| true).unwrap();
    let verdict = daedal_coil::Board::from(board.clone()).solve();
    let daedal_coil::Verdict::Solved(solution) = verdict else { panic!("{verdict:?}") };
    let made = daedal_coil::generate::Generated { board, solution };
    assert_eq!(Rank::of(&made, &Control::default()).unwrap().grade, None);
}

#[test]
fn a_unique_board_has_one_solution() {
    for (side, difficulty) in [(6, None), (7, Some(Difficulty::Easy)), (9, None), (18, None)] {
        let board = picked(&classic(side, 2), difficulty, true).generated.board;
        let effort = Effort::of(&board, u64::MAX, &Control::default());
        assert_eq!(if side < 10 { oracle::count(&board) } else { effort.solutions }, 1);
    }
}

#[test]
fn a_pick_is_the_same_on_any_threads_and_in_any_release() {
    for threads in [1, 3] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let seed = |difficulty| picked(&classic(12, 3), difficulty, true).recipe.seed.to_string();
        assert_eq!(pool.install(|| [None, Some(Difficulty::Normal)].map(seed)), ["3", "124572431"]);
    }
    assert_eq!(picked(&classic(12, 3), None, false).recipe, classic(12, 3));
}

#[test]
fn a_request_that_cannot_be_met_ends_with_an_error() {
    // A corridor can be played from either end.
    let unique = Request { difficulty: None, unique: true };
    let control = Control::default();
    let corridor = CoilRecipe { height: 1, keep_deadends: true, ..classic(4, 0) };
    assert!(matches!(pick(&corridor, unique, &control), Err(PickError::NoneUnique { .. })));
    control.interrupt();
    let stopped = pick(&classic(20, 0), unique, &control);
    assert_eq!(stopped, Err(GenerateError::Stopped(Limit::Interrupt).into()));
}
