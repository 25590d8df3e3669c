//! What a game needs, with no optional feature: a maze, its walls, and routes over its own map.
//!
//! Run it with `cargo run -p daedal --no-default-features --example lean`.

use daedal::{Algorithm, Direction, Field, Maze, Point, Router};

fn main() -> daedal::Result<()> {
    let maze = Maze::builder(12, 4).algorithm(Algorithm::Wilson).braid(0.2).seed(7).build()?;
    println!(" {}", "_".repeat(2 * maze.width() - 1));
    for y in 0..maze.height() {
        let mut row = String::from("|");
        for x in 0..maze.width() {
            let cell = Point::new(x, y);
            row.push(if maze.is_open(cell, Direction::South) { ' ' } else { '_' });
            row.push(if maze.is_open(cell, Direction::East) { '_' } else { '|' });
        }
        println!("{row}");
    }
    println!("{} dead ends", maze.stats().dead_ends);

    let map = [b"..~~..", b".#~~#.", b"......"];
    let field = Field::with_costs(6, 3, |x, y| match map[y][x] {
        b'#' => f64::INFINITY,
        b'~' => 5.0,
        _ => 1.0,
    })?;
    let mut router = Router::new(&field).diagonal(true);
    for goal in [Point::new(5, 0), Point::new(3, 1)] {
        match router.route(Point::new(0, 0), goal)? {
            Some(route) => println!("the way to {goal} costs {:.1}", route.cost()),
            None => println!("there is no way to {goal}"),
        }
    }
    Ok(())
}
