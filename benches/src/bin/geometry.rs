//! Coil geometry beside the obvious cell-by-cell version. Takes a side; 10,000 by default.

#[path = "../../../crates/coil/tests/measures/plain_geometry.rs"]
mod plain_geometry;

use daedal_benches::{best_of, in_child, peak_mib, print_ratio, timed};
use daedal_coil::geometry::Geometry;
use daedal_grid::{FastRandom, Grid, Random};

/// Boards by the walls in a thousand cells: as dense as real levels, halls, and one vast room.
const BOARDS: [(&str, usize); 3] = [("33% walls", 330), ("0.1% walls", 1), ("no walls", 0)];

fn board(side: usize, walls: usize) -> Grid {
    let mut random = FastRandom::new(&1.into());
    Grid::from_fn(side, side, |_| random.below(1000) >= walls).expect("the side is allowed")
}

fn main() {
    let number = |arg: String| arg.parse().expect("arguments are numbers");
    match std::env::args().skip(1).map(number).collect::<Vec<usize>>()[..] {
        [side, walls] => time_alone(&board(side, walls)),
        [side] => compare(side),
        _ => compare(10_000),
    }
}

fn time_alone(board: &Grid) {
    let seconds = best_of(3, || Geometry::of(board));
    let peak = peak_mib();
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread");
    println!("{seconds} {} {peak}", one_thread.install(|| best_of(3, || Geometry::of(board))));
}

fn compare(side: usize) {
    for (name, walls) in BOARDS {
        let [seconds, on_one_thread, peak] = in_child(&[&side.to_string(), &walls.to_string()])[..]
        else {
            panic!("a case prints three numbers");
        };
        let board = board(side, walls);
        let (expected, plain_seconds) = timed(|| plain_geometry::geometry(&board));
        plain_geometry::assert_agree(&serde_json::json!(Geometry::of(&board)), &expected, name);
        let job = format!("geometry of {side}×{side}, {name}");
        print_ratio(&job, seconds, "cell by cell", plain_seconds);
        print_ratio("  on one thread", on_one_thread, "cell by cell", plain_seconds);
        println!("  peak memory, board included: {peak:.0} MiB");
    }
}
