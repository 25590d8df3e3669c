//! Makes a maze with each of three carvers, and prints its measures and its command.

use daedal::Recipe;

fn main() -> daedal::Result<()> {
    for algorithm in ["backtracker", "prim", "wilson"] {
        let recipe = Recipe::maze().size(16, 20).seed(7).with("algorithm", algorithm)?;
        let stats = recipe.make()?.stats();
        println!("route {}, difficulty {}: {recipe}", stats["solution"], stats["difficulty"]);
    }
    Ok(())
}
