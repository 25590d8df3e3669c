//! Solves ever larger Coil boards until one takes more than a second.

use std::time::Duration;

use daedal::{Control, Recipe};

fn main() -> daedal::Result<()> {
    for side in (3..).map(|power| 1 << power) {
        let board = Recipe::coil().size(side, side).seed(1).make()?;
        let control = Control::default().with_time_limit(Some(Duration::from_secs(1)));
        let Some(solution) = board.solve_with("model", &control)?.into_solution() else { break };
        board.check(&solution)?;
        println!("{side}×{side}: {} slides", solution.moves());
    }
    Ok(())
}
