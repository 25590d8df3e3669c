//! Edits a board to raise the Coil solver's own effort, and prints the hardest that it finds.
//!
//! ```console
//! hunt SIDE SEED TRIES > board.txt
//! ```

use daedal_coil::format::board_text;
use daedal_coil::generate::{CoilRecipe, EditRecipe, Generated};
use daedal_coil::{Limits, Verdict, model};
use daedal_grid::Control;

fn main() {
    let numbers: Result<Vec<u64>, _> = std::env::args().skip(1).map(|arg| arg.parse()).collect();
    let Ok(&[side, seed, tries]) = numbers.as_deref() else { panic!("give SIDE SEED TRIES") };
    let control = Control::default();
    let effort = |made: &Generated| {
        let outcome = model::solve(&made.board, &Limits::default(), &control);
        assert!(matches!(outcome.verdict, Verdict::Solved(_)), "{}", board_text(&made.board));
        outcome.nodes
    };
    let recipe = CoilRecipe::new(side as usize, side as usize, seed);
    let mut hardest = recipe.make(&control).expect("the default recipe makes a board");
    let mut most = effort(&hardest);
    eprintln!("at first: {most} nodes");
    for number in 1..=tries {
        let steps = Some(4 * side * side);
        let edits = EditRecipe { seed: number.into(), steps, activity: 8, ..EditRecipe::default() };
        let edited = edits.apply(&hardest.board, &hardest.solution, &control).expect("edits fit");
        let nodes = effort(&edited);
        if nodes > most {
            eprintln!("try {number}: {nodes} nodes");
        }
        if nodes >= most {
            (hardest, most) = (edited, nodes);
        }
    }
    println!("{}", board_text(&hardest.board));
}
