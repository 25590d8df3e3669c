use std::time::Duration;

use daedal_coil::{Limits, Verdict, model};
use daedal_grid::{Control, Grid, Limit, Point};

use crate::{edited, flipped, generated, solve};

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

#[test]
fn the_outcome_does_not_depend_on_the_threads() {
    let board = generated(200, 4).board;
    for nodes in [None, Some(1000), Some(5000)] {
        let run = || model::solve(&board, &Limits { nodes, ..<_>::default() }, &<_>::default());
        assert_eq!(on_threads(1, run), on_threads(5, run));
    }
}

#[test]
fn the_node_limit_is_met_exactly() {
    let open = Grid::from_fn(24, 24, |_| true).unwrap();
    let open = flipped(&flipped(&open, Point::new(7, 9)), Point::new(15, 12));
    for board in [generated(100, 5).board, open] {
        let needed = solve(&board).nodes;
        let within = |nodes| {
            model::solve(&board, &Limits { nodes: Some(nodes), ..<_>::default() }, &<_>::default())
        };
        for nodes in [0, 1, needed / 2, needed - 1] {
            let outcome = within(nodes);
            assert_eq!(
                (outcome.verdict, outcome.nodes),
                (Verdict::Unresolved(Limit::Nodes), nodes)
            );
        }
        assert_eq!(within(needed), solve(&board));
    }
}

#[test]
fn time_interrupts_and_depth_are_named() {
    let board = edited(40, 6).board;
    let interrupted = Control::default();
    interrupted.interrupt();
    let cases = [
        (Limit::Time, None, Control::default().with_time_limit(Some(Duration::ZERO))),
        (Limit::Interrupt, None, interrupted),
        (Limit::Depth, Some(0), Control::default()),
    ];
    for (limit, depth, control) in cases {
        let limits = Limits { depth, ..Limits::default() };
        assert_eq!(model::solve(&board, &limits, &control).verdict, Verdict::Unresolved(limit));
        let count = model::count(&board, &limits, &control).count.unwrap();
        assert_eq!((count.complete, count.limit), (false, Some(limit)));
    }
}

#[test]
fn a_count_cut_short_keeps_its_solution() {
    let board = edited(40, 6).board;
    let limits = Limits { nodes: Some(solve(&board).nodes + 1), ..Limits::default() };
    let outcome = model::count(&board, &limits, &Control::default());
    let count = outcome.count.unwrap();
    assert!(matches!(outcome.verdict, Verdict::Solved(_)));
    assert_eq!((count.solutions, count.complete, count.limit), (1, false, Some(Limit::Nodes)));
}

#[test]
fn progress_is_the_share_of_edges_decided() {
    let board = generated(100, 5).board;
    let control = Control::default();
    model::solve(&board, &Limits::default(), &control);
    let edges = model::decide(&board, None, &Control::default()).unwrap().summary.edges;
    let progress = control.progress();
    assert_eq!((progress.stage, progress.total), ("edges decided", edges));
    assert!((edges * 9 / 10..=edges).contains(&progress.done), "{progress:?}");
}
