//! The rules of play.

use std::time::Duration;

use daedal_grid::{Control, Point};
use daedal_maze::make::MazeRecipe;
use daedal_maze::play::{Chase, Ending, Game, Need, Step};
use daedal_maze::tiling::Shape;
use daedal_maze::{Item, Quest};

use crate::field;

fn column(x: usize) -> Point {
    Point::new(x, 0)
}

#[test]
fn blocked_steps_are_no_moves_and_undo_puts_things_back() {
    let mut maze = field("S..G/##.#");
    maze.collectibles = vec![column(1)];
    let mut game = Game::new(&maze, None).unwrap();
    assert_eq!([Point::new(0, 1), column(2)].map(|to| game.step(to)), [Step::Blocked; 2]);
    assert_eq!(
        [1, 2, 1].map(|x| game.step(column(x))),
        [Step::Collected, Step::Moved, Step::Moved]
    );
    game.undo();
    assert_eq!((game.moves(), game.collected().len()), (2, 1));
    (0..5).for_each(|_| game.undo());
    assert_eq!((game.moves(), game.collected().len(), game.player()), (0, 0, column(0)));
}

#[test]
fn a_door_blocks_until_its_item_is_held() {
    let mut maze = field(".S.G");
    let [chest, door] = [0, 2].map(|x| Item { at: column(x), number: 1 });
    maze.quest = Some(Quest { doors: vec![door], boxes: vec![chest], guide: None });
    let mut game = Game::new(&maze, None).unwrap();
    assert_eq!((game.par(), game.errand().unwrap().need), (Some(4), Need::Box(chest)));
    let steps = [2, 0, 1, 2, 3].map(|x| game.step(column(x)));
    assert_eq!(steps, [Step::Locked(1), Step::Found(1), Step::Moved, Step::Moved, Step::Moved]);
    assert_eq!(game.ending(), Some(Ending::Escaped));

    maze.quest = Some(Quest { doors: vec![door], ..Quest::default() });
    assert_eq!(Game::new(&maze, None).unwrap().par(), None);
}

#[test]
fn following_the_hints_wins_every_quest_in_par() {
    for (shape, seed) in
        Shape::ALL.into_iter().flat_map(|shape| (0..10u64).map(move |s| (shape, s)))
    {
        let braid = (seed % 3) as f64 / 4.0;
        let recipe =
            MazeRecipe { shape, braid, seed: seed.into(), quest_stages: 4, ..<_>::default() };
        let maze = recipe.make(&Control::default()).unwrap().maze;
        let mut game = Game::new(&maze, None).unwrap();
        while game.ending().is_none() {
            let step = game.step(game.errand().unwrap().route[1]);
            assert!(matches!(step, Step::Moved | Step::Found(_)), "{step:?} in {recipe:?}");
        }
        assert_eq!(Some(game.moves()), game.par(), "{recipe:?}");
    }
}

#[test]
fn the_chaser_appears_at_its_point_keeps_its_pace_and_never_leaps() {
    let maze = field("S.........G");
    let mut game = Game::new(&maze, Some(Chase { point: 55, speed: 1 })).unwrap();
    let mut after = |steps: &[usize], millis| {
        steps.iter().for_each(|&x| assert_eq!(game.step(column(x)), Step::Moved));
        game.tick(Duration::from_millis(millis));
        (game.chaser().map(|at| at.x), game.ending())
    };
    assert_eq!(after(&[1, 2, 3, 4, 5], 9000), (None, None));
    assert_eq!(after(&[6], 9499), (Some(0), None));
    assert_eq!(after(&[], 9500), (Some(1), None));
    assert_eq!(after(&[], 60_000), (Some(3), None));
    assert_eq!(after(&[5, 4], 61_000), (Some(4), Some(Ending::Caught)));
}
