//! A program written against the first release, using every call that it documented.
//!
//! It must compile and pass unchanged: if it does not, mend the library.

use std::collections::HashSet;
use std::fmt::Debug;
use std::io;
use std::path::Path;
use std::time::Duration;

use daedal::{
    Answer, Control, Error, ErrorKind, Kind, Limit, Point, Progress, Puzzle, Recipe, Result, Seed,
    Solution, Status,
};
use serde_json::{Value, json};

const BOARD: &str = "x=3&y=2&board=X.....";

fn small_maze() -> Puzzle {
    Recipe::maze().size(6, 6).seed(2024).make().unwrap()
}

#[test]
fn types_keep_their_traits() {
    fn shared<T: Clone + Debug + Send + Sync + 'static>() {}
    fn compared<T: Clone + Debug + PartialEq + Send + Sync + 'static>() {}
    fn hashed<T: Clone + Debug + Eq + std::hash::Hash + Send + Sync + 'static>() {}
    fn copied<T: Copy + Debug + Eq + Send + Sync + 'static>() {}
    fn stored<T: serde::Serialize + serde::de::DeserializeOwned>() {}
    fn error<T: std::error::Error>() {}
    shared::<(Control, Error)>();
    compared::<(Recipe, Answer)>();
    hashed::<(Puzzle, Solution, Seed, Point, Kind)>();
    copied::<(Kind, Status, ErrorKind, Limit, Point, Progress)>();
    stored::<(Recipe, Kind, Limit, Point, Seed)>();
    error::<Error>();
    error::<Limit>();
    assert_eq!(HashSet::from([small_maze(), small_maze()]).len(), 1);
}

#[test]
fn recipes() -> Result<()> {
    let recipe: Recipe = Recipe::maze().size(12, 8).seed(7).with("algorithm", "wilson")?;
    assert_eq!(recipe.to_string(), "daedal maze -w 12 -H 8 --algorithm wilson -s 7");
    let keys = json!({"kind": "maze", "width": 12, "height": 8, "algorithm": "wilson", "seed": 7});
    assert_eq!(json!(recipe), keys);
    assert_eq!(serde_json::from_value::<Recipe>(keys).unwrap(), recipe);
    let maze: Puzzle = recipe.make()?;
    assert_eq!(maze, recipe.make_with(&Control::default())?);
    assert_eq!(maze.recipe(), Some(&recipe));
    assert_eq!(maze.size(), (25, 17));
    assert_eq!(maze.notes(), &[] as &[String]);

    for (recipe, kind, name) in [
        (Recipe::maze(), Kind::Maze, "maze"),
        (Recipe::field(), Kind::Field, "field"),
        (Recipe::coil(), Kind::Coil, "coil"),
    ] {
        assert_eq!(recipe.kind(), kind);
        assert_eq!(recipe.make()?.kind(), kind);
        assert_eq!(recipe.make()?, recipe.clone().seed(0).make()?);
        assert_eq!(kind.to_string(), name);
        assert_eq!(json!(kind), name);
        assert_eq!(recipe.with("nonesuch", 1).unwrap_err().kind(), ErrorKind::BadOption);
    }
    let looped = Recipe::maze().with("remove-walls", 3)?.with("braid", 0.5)?;
    assert_eq!(looped, Recipe::maze().with("braid", 0.5)?.with("remove_walls", 3)?);
    let board = Recipe::coil().size(4, 3).seed(1).make()?;
    assert_eq!(board.to_text()?, "x=4&y=3&board=XXXX..XX..XX\n");
    Ok(())
}

#[test]
fn seeds_and_points() {
    assert_eq!(Seed::from("007"), Seed::from(7));
    assert_eq!("7".parse::<Seed>().unwrap().as_u64(), Some(7));
    assert_eq!(Seed::from("word").as_u64(), None);
    assert_eq!(Seed::from("word").to_string(), "word");
    assert!(Seed::fresh().as_u64().is_some());
    assert_eq!(Recipe::maze().seed("7"), Recipe::maze().seed(Seed::from(7)));

    let point = Point::new(3, 5);
    assert_eq!(point, Point { x: 3, y: 5 });
    assert_eq!("3,5".parse(), Ok::<_, String>(point));
    assert_eq!(point.to_string(), "3,5");
    assert_eq!(json!(point), json!([3, 5]));
    assert_eq!(Point::from([3, 5]), point);
    assert_eq!(<[usize; 2]>::from(point), [3, 5]);
    assert!(Point::default() < point && point < Point::new(0, 6));
}

#[test]
fn solving_and_checking() -> Result<()> {
    let maze = small_maze();
    let answer: Answer = maze.solve()?;
    assert_eq!(answer.status(), Status::Solved);
    assert_eq!(answer.limit(), None);
    assert_eq!(json!(answer)["steps"], 34);
    assert_eq!(json!(answer.status()), "solved");
    let solution: Solution = answer.into_solution().unwrap();
    let route: &[Point] = solution.route().unwrap();
    assert_eq!(solution.moves(), 34);
    assert_eq!(json!(solution)[0], json!([1, 0]));
    assert!(solution.to_string().starts_with("1,0 1,1 "));
    assert_eq!(maze.parse_solution(&solution.to_string())?, solution);
    maze.check(&Solution::from(route.to_vec()))?;
    let cut_short = maze.check(&route[..5].to_vec().into());
    assert_eq!(cut_short.unwrap_err().kind(), ErrorKind::WrongSolution);

    let moved = maze.clone().with_ends(Some(route[2]), &[route[10]])?;
    assert_eq!(moved.solve()?.into_solution().unwrap().moves(), 8);
    assert_eq!(maze.clone().with_ends(None, &[])?, maze);
    assert_eq!("S.X\n.XG".parse::<Puzzle>()?.solve()?.status(), Status::Unsolvable);
    let island: Puzzle = "S....\n.....\n..G..\n.....\n.....".parse()?;
    assert_eq!(island.solve_with("right-hand", &Control::default())?.status(), Status::Stuck);

    let board: Puzzle = BOARD.parse()?;
    let slides = board.parse_solution("x=1&y=0&path=RDL")?;
    assert_eq!(slides.moves(), 3);
    assert_eq!(slides.route(), None);
    assert_eq!(json!(slides), "x=1&y=0&path=RDL");
    board.check(&board.solve_with("dfs", &Control::default())?.into_solution().unwrap())
}

#[test]
fn measures() -> Result<()> {
    let stats: Value = small_maze().stats();
    assert_eq!(stats["dead_ends"], 3);
    assert_eq!(stats["difficulty"], 36);
    let board: Puzzle = BOARD.parse()?;
    assert_eq!(board.stats()["open"], 5);
    let analysis: Value = board.analyze()?;
    assert_eq!(analysis["edges"], 5);
    assert!(small_maze().analyze().is_err());
    Ok(())
}

#[test]
fn files() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let maze = small_maze();
    for name in ["m.txt", "m.json", "m.json.gz", "m.png", "m.svg", "m.pdf"] {
        maze.save(folder.path().join(name))?;
    }
    for name in ["m.txt", "m.json", "m.json.gz"] {
        assert_eq!(Puzzle::open(folder.path().join(name))?, maze);
    }
    let saved = |name| std::fs::read_to_string(folder.path().join(name));
    assert_eq!(saved("m.txt")?, maze.to_text()?);
    assert_eq!(saved("m.json")?, maze.to_json());
    assert_eq!(saved("m.svg")?, maze.to_svg(None)?);
    assert_ne!(saved("m.svg")?, maze.to_svg(maze.solve()?.into_solution().as_ref())?);
    assert_eq!(Puzzle::from_bytes(maze.to_json().as_bytes())?, maze);

    let missing: Error = Puzzle::open("no-such-file.txt").unwrap_err();
    assert_eq!(missing.kind(), ErrorKind::Io(io::ErrorKind::NotFound));
    assert_eq!(missing.path(), Some(Path::new("no-such-file.txt")));
    assert!(missing.to_string().starts_with("no-such-file.txt: "));
    assert_eq!(Puzzle::from_bytes(b"x=3&y=3&board=.").unwrap_err().kind(), ErrorKind::BadContent);
    Ok(())
}

#[test]
fn limits() -> Result<()> {
    let control = Control::default().with_time_limit(Some(Duration::from_secs(3600)));
    assert_eq!(control.check(), Ok(()));
    let Progress { stage, done, total, .. } = control.progress();
    assert_eq!((stage, done, total), ("", 0, 0));
    assert_eq!(control.progress(), Progress::default());
    assert_eq!(control.with_time_limit(Some(Duration::ZERO)).check(), Err(Limit::Time));

    control.clone().interrupt();
    let recipe = Recipe::coil().size(60, 60);
    let stopped = recipe.make_with(&control).unwrap_err();
    assert_eq!(stopped.kind(), ErrorKind::Stopped(Limit::Interrupt));
    assert_eq!(Error::from(Limit::Interrupt).kind(), stopped.kind());
    let answer = recipe.make()?.solve_with("dfs", &control)?;
    assert_eq!(answer.status(), Status::Unresolved);
    assert_eq!(answer.limit(), Some(Limit::Interrupt));

    let limits = [Limit::Time, Limit::Nodes, Limit::Depth, Limit::Interrupt, Limit::Memory];
    assert_eq!(json!(limits), json!(["time", "nodes", "depth", "interrupt", "memory"]));
    let out_of_reach = Recipe::maze().size(3, 3).with("target_difficulty", 100)?;
    assert_eq!(out_of_reach.make().unwrap_err().kind(), ErrorKind::NotFound);
    Ok(())
}
