//! Number and word mazes.

use daedal_grid::{Direction, Point};
use daedal_maze::trail::{Trail, TrailError, TrailRecipe};

/// Counts the routes that go on from `route`, by a rule written apart from the library's.
fn routes(trail: &Trail, route: &mut Vec<Point>, allows: &dyn Fn(usize, &str) -> bool) -> usize {
    let at = route[route.len() - 1];
    if !trail.symbol(at).is_some_and(|symbol| allows(route.len() - 1, symbol)) {
        return 0;
    } else if at == trail.goal() {
        assert_eq!(route, trail.route());
        return 1;
    }
    let mut count = 0;
    for next in Direction::ALL.map(|direction| at.beside(direction)) {
        if !route.contains(&next) {
            route.push(next);
            count += routes(trail, route, allows);
            route.pop();
        }
    }
    count
}

#[test]
fn each_has_exactly_one_route() {
    for seed in 0..25 {
        let side = 5 + seed as usize % 6;
        let recipe = || TrailRecipe::default().seed(seed).width(side).height(side + 1);
        let check = |recipe: TrailRecipe, allows: &dyn Fn(usize, &str) -> bool| {
            let trail = recipe.build().unwrap();
            assert_eq!(routes(&trail, &mut vec![trail.start()], allows), 1, "{recipe:?}");
            trail.route().len()
        };
        let number = |symbol: &str| symbol.parse::<usize>().unwrap();
        for step in [2, 3, 7] {
            check(recipe().multiples(step as u32), &|_, it| number(it) % step == 0);
        }
        for step in [1, 5] {
            check(recipe().count_by(step as u32), &|before, it| number(it) == step * (before + 1));
        }
        for word in ["AA", "ANNA", "BALLOON", "КОТ"] {
            let letters: Vec<String> = word.chars().map(String::from).collect();
            let allows = |before: usize, it: &str| it == letters[before % letters.len()];
            assert_eq!(check(recipe().word(word.to_lowercase()), &allows) % letters.len(), 0);
        }
    }
}

#[test]
fn a_word_too_long_for_the_grid_is_refused() {
    let recipe = TrailRecipe::default().width(3).height(3).word("hippopotamus".to_owned());
    assert_eq!(recipe.build(), Err(TrailError::NoRoom { width: 3, height: 3 }));
}
