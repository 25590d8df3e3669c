//! Finding every route of a number or word maze from its symbols alone, as a reader would.

use daedal_grid::{Direction, Point};

use super::TrailRule;

/// Every route from `start` to `goal` that keeps the rule and uses no square twice.
pub fn routes(
    rows: &[Vec<String>],
    rule: &TrailRule,
    start: Point,
    goal: Point,
) -> Vec<Vec<Point>> {
    let mut found = Vec::new();
    let mut route = Vec::new();
    // Each square to try, with the number of squares before it.
    let mut untried = vec![(start, 0)];
    while let Some((at, passed)) = untried.pop() {
        route.truncate(passed);
        let symbol = rows.get(at.y).and_then(|row| row.get(at.x));
        if !symbol.is_some_and(|symbol| rule.allows(passed, symbol)) || route.contains(&at) {
            continue;
        }
        route.push(at);
        if at == goal {
            found.push(route.clone());
        } else {
            untried.extend(Direction::ALL.map(|direction| (at.beside(direction), passed + 1)));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_is_found() {
        let count = |rows: &[&str], rule| {
            let symbols = |row: &&str| row.chars().map(String::from).collect();
            let rows: Vec<_> = rows.iter().map(symbols).collect();
            routes(&rows, &rule, Point::new(0, 0), Point::new(2, 2)).len()
        };
        // The self-avoiding walks between opposite corners of 3×3 squares number twelve.
        assert_eq!(count(&["369", "963", "336"], TrailRule::Multiples(3)), 12);
        assert_eq!(count(&["369", "943", "316"], TrailRule::Multiples(3)), 1);
        assert_eq!(count(&["123", "234", "345"], TrailRule::CountBy(1)), 6);
        assert_eq!(count(&["ABA", "XXX", "ABA"], TrailRule::Word("AB".into())), 0);
    }
}
