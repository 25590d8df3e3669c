//! Making, solving and measuring mazes, from a hundred cells to a hundred million.
//!
//! Name parts to run only those: `small`, `carvers`, `knossos`, `large`. The peer's part needs
//! `--features knossos`.

use daedal_benches::{best_of, in_child, peak_mib, timed};
use daedal_grid::{Control, PythonRandom, Seed};
use daedal_maze::carve::Algorithm;
use daedal_maze::make::MazeRecipe;
use daedal_maze::measure::Stats;
use daedal_maze::search::shortest_route;
use daedal_maze::{PackedRoute, RoutePuzzle, with_graph};

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    if let [case, side] = &args[..]
        && case == "--side"
    {
        return whole_job(side.parse().expect("a side is a number"));
    }
    let parts: [(&str, fn()); 4] =
        [("small", small), ("carvers", carvers), ("knossos", beside_knossos), ("large", large)];
    for (name, part) in parts {
        if args.is_empty() || args.iter().any(|arg| arg == name) {
            part();
        }
    }
}

fn recipe(side: usize) -> MazeRecipe {
    MazeRecipe { width: Some(side), height: Some(side), seed: 1.into(), ..MazeRecipe::default() }
}

fn make(recipe: &MazeRecipe) -> RoutePuzzle {
    recipe.make(&Control::default()).expect("the recipe is sound").maze
}

fn solve(maze: &RoutePuzzle) -> PackedRoute {
    let ends = maze.ends().expect("a carved maze has ends");
    with_graph!(&maze.layout, graph => shortest_route(graph, &ends)).expect("and a route")
}

/// Mazes of 10×10, each from its own seed, on one core.
fn small() {
    let seeds: Vec<Seed> = (0..1000).map(Seed::from).collect();
    let plain = recipe(10);
    let control = Control::default();
    let steps = |mut random: PythonRandom| {
        solve(&plain.make_from(&mut random, &control).expect("the recipe is sound").maze).steps()
    };
    let singly = best_of(100, || seeds.iter().map(PythonRandom::new).map(steps).sum::<usize>());
    let batched = best_of(100, || PythonRandom::many(&seeds).map(steps).sum::<usize>());
    for (how, seconds) in [("one at a time", singly), ("in batches", batched)] {
        let rate = seeds.len() as f64 / seconds;
        println!("10×10, seeded {how}, made and solved: {rate:.0} a second");
    }
}

fn carvers() {
    let mut baseline = None;
    for carver in Algorithm::ALL {
        let recipe = MazeRecipe { algorithm: Some(carver), ..recipe(1000) };
        let seconds = best_of(3, || make(&recipe));
        let ratio = seconds / *baseline.get_or_insert(seconds);
        let name = carver.name();
        let each = seconds * 1e3;
        println!("1000×1000 {name}: {each:.1} ns a cell, {ratio:.1} times the backtracker's time");
    }
}

#[cfg(feature = "knossos")]
fn beside_knossos() {
    let compare = || {
        for (side, runs) in [(100, 1000), (1000, 40)] {
            let theirs = || {
                let builder = knossos::maze::OrthogonalMazeBuilder::new();
                builder.width(side).height(side).seed(Some(1)).build()
            };
            // By turns, so that a busy spell slows both.
            let turns = (0..runs).map(|_| (timed(|| make(&recipe(side))).1, timed(theirs).1));
            let (ours, theirs) = turns.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))).expect("a run");
            daedal_benches::print_ratio(
                &format!("{side}×{side} backtracker"),
                ours,
                "knossos",
                theirs,
            );
        }
    };
    // The peer recurses once for each cell of its path.
    let thread = std::thread::Builder::new().stack_size(1 << 30).spawn(compare);
    thread.expect("a thread starts").join().expect("the peer finishes");
}

#[cfg(not(feature = "knossos"))]
fn beside_knossos() {
    println!("knossos: not built; add --features knossos");
}

fn large() {
    let mut baseline = None;
    for side in [1000, 10_000] {
        let [carved, solved, measured, mib] = in_child(&["--side", &side.to_string()])[..] else {
            panic!("the case prints four numbers");
        };
        let each = (carved + solved + measured) * 1e9 / f64::from(side * side);
        let ratio = each / *baseline.get_or_insert(each);
        println!(
            "{side}×{side}: carved in {carved:.3} s, solved in {solved:.3} s, measured in \
             {measured:.3} s; {mib:.0} MiB; {each:.1} ns a cell, {ratio:.2} times the smaller's"
        );
    }
}

fn whole_job(side: usize) {
    let (maze, carved) = timed(|| make(&recipe(side)));
    let (route, solved) = timed(|| solve(&maze));
    let (stats, measured) = timed(|| Stats::with_route(&maze, Some(&route)));
    assert_eq!(stats.open, 2 * side * side + 1, "a perfect maze");
    println!("{carved} {solved} {measured} {}", peak_mib());
}
