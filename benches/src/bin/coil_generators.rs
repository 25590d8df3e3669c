//! The tweak generator at scale: time per cell, peak memory, and the styles that strain it.
//!
//! Each board is made and replayed in a process of its own. With `--quick`, sides are a fifth.

use daedal_benches::{in_child, peak_mib, print_ratio, timed};
use daedal_coil::generate::CoilRecipe;
use daedal_grid::Control;
use serde_json::{Value, json};

const ORDERING_HEAVY: [(&str, &str); 4] =
    [("2lim10", "Last"), ("equal23short", "Longest"), ("first", "Last"), ("last", "First")];

/// Seconds and peak MiB of the recipe with these keys at this side.
fn measure(side: usize, mut keys: Value) -> (f64, f64) {
    keys["width"] = json!(side);
    keys["height"] = json!(side);
    keys["seed"] = json!(101);
    let numbers = in_child(&["--case", &keys.to_string()]);
    (numbers[0], numbers[1])
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, keys] = &args[..]
        && flag == "--case"
    {
        let recipe: CoilRecipe = serde_json::from_str(keys).expect("a case is a recipe");
        let (_, seconds) = timed(|| recipe.make(&Control::default()).expect("the board is made"));
        return println!("{seconds} {}", peak_mib());
    }
    let scale = if args.iter().any(|arg| arg == "--quick") { 5 } else { 1 };
    let [small, medium, large] = [1000, 5000, 10_000].map(|side| side / scale);

    let usual = [small, medium, large].map(|side| (side, measure(side, json!({}))));
    let per_cell = |(side, (seconds, _)): (usize, (f64, f64))| seconds * 1e9 / (side * side) as f64;
    for run @ (side, (seconds, mib)) in usual {
        let cost = per_cell(run);
        let growth = per_cell(run) / per_cell(usual[0]);
        println!(
            "rnd99 {side}²: {seconds:.2} s, {mib:.0} MiB, {cost:.0} ns a cell, {growth:.2} times that of {small}²"
        );
    }
    let [(_, (small_seconds, _)), (_, (medium_seconds, _)), _] = usual;
    for (picker, segpicker) in ORDERING_HEAVY {
        let (seconds, mib) = measure(medium, json!({"picker": picker, "segpicker": segpicker}));
        let ratio = seconds / medium_seconds;
        println!(
            "{picker}/{segpicker} {medium}²: {seconds:.2} s, {mib:.0} MiB, {ratio:.1} times rnd99"
        );
    }
    let (seconds, _) = measure(small / 2, json!({"picker": "last", "lim": "none"}));
    println!("last --lim none {}²: {seconds:.2} s", small / 2);
    let (classic, _) = measure(small, json!({"classic": true}));
    print_ratio(&format!("rnd99 {small}²"), small_seconds, "the classic order", classic);
}
