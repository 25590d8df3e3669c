//! Whatever daedal writes as text or JSON, it reads back.

use daedal::draw::Frame;
use daedal::draw::terminal::Screen;
use daedal::formats::Hints;
use daedal::maze::{Layout, RoutePuzzle, shortest_route, with_graph};
use daedal::{Kind, Point, Puzzle, Recipe};
use serde_json::{Value, json};

use crate::support::Desk;

/// Choices that follow from a seed alone.
struct Choices(u64);

impl Choices {
    fn below(&mut self, limit: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }

    fn of<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }
}

const MASKS: [&[&str]; 5] = [
    &["###.", "####", "####", "####"],
    &["###", "#.#", "###"],
    &[".#.", "###", ".#."],
    &["#.#", "#.#", "###"],
    &[".##.##.", "#######", ".#####.", "..###..", "...#..."],
];

fn recipe(seed: u64) -> Value {
    let mut choose = Choices(seed);
    let width = 1 + choose.below(12);
    let height = 1 + choose.below(9);
    let mut recipe = json!({"seed": seed, "width": width, "height": height});
    recipe["kind"] = choose.of(&["maze", "maze", "maze", "maze", "field", "coil"]).into();
    if recipe["kind"] == "field" {
        recipe["density"] = choose.of(&[0, 10, 30, 60]).into();
    } else if recipe["kind"] == "maze" {
        recipe["shape"] = choose.of(&["square", "square", "hex", "triangle", "circle"]).into();
        recipe["algorithm"] = choose.of(&["backtracker", "prim", "kruskal"]).into();
        recipe["ends"] = choose.of(&["corners", "corners", "centre", "farthest", "random"]).into();
        recipe["braid"] = choose.of(&[0.0, 0.0, 1.0]).into();
        recipe["collectibles"] = choose.of(&[0, 0, 2]).into();
        if recipe["shape"] == "circle" {
            recipe.as_object_mut().unwrap().remove("width");
        }
        if choose.below(3) == 0 {
            recipe["mask"] = json!(choose.of(&MASKS));
        }
    }
    recipe
}

fn puzzles() -> impl Iterator<Item = (Value, Puzzle)> {
    let count = std::env::var("DAEDAL_CASES").map_or(600, |count| count.parse().unwrap());
    // Some recipes ask for more than so small a puzzle can hold.
    let made: Vec<_> = (0..count)
        .map(recipe)
        .filter_map(|recipe| Some((recipe.clone(), Recipe::from_json(recipe).ok()?.make().ok()?)))
        .collect();
    assert!(made.len() as u64 > count * 3 / 4, "only {} recipes made a puzzle", made.len());
    made.into_iter()
}

fn route(maze: &RoutePuzzle) -> Option<Vec<Point>> {
    let ends = maze.ends().ok()?;
    Some(maze.points(&with_graph!(&maze.layout, graph => shortest_route(graph, &ends))?))
}

/// A drawing does not show the rows and columns that a mask left empty, nor tell a hole that a
/// gate opens on from a dead end. So of a masked maze, only the route's length is compared.
fn has_same_steps(read: &RoutePuzzle, maze: &RoutePuzzle) -> bool {
    route(read).map(|route| route.len()) == route(maze).map(|route| route.len())
}

/// Lines do not show whether a maze counts cells or squares, so a grid may be read back as cells.
fn is_same_maze(read: &RoutePuzzle, maze: &RoutePuzzle) -> bool {
    let (Layout::Cells(cells), Layout::Grid(grid)) = (&read.layout, &maze.layout) else {
        return read.layout == maze.layout && route(read) == route(maze);
    };
    let cell = |at: &Point| {
        Point::new((at.x / 2).min(grid.width() / 2 - 1), (at.y / 2).min(grid.height() / 2 - 1))
    };
    cells.picture().as_ref() == Some(grid)
        && read.start == maze.start.as_ref().map(cell)
        && read.goals == maze.goals.iter().map(cell).collect::<Vec<_>>()
}

#[test]
fn saved_text_and_json_are_the_same_puzzle() {
    for (recipe, puzzle) in puzzles() {
        assert_eq!(puzzle.to_json().parse::<Puzzle>().unwrap(), puzzle, "{recipe}");
        let Ok(text) = puzzle.to_text() else { continue };
        let read: Puzzle = text.parse().unwrap_or_else(|error| panic!("{recipe}\n{text}{error}"));
        assert_eq!(read.squares(), puzzle.squares(), "{recipe}\n{text}");
        if let (Ok(read), Ok(maze)) = (read.maze(), puzzle.maze()) {
            assert_eq!((read.start, &read.goals), (maze.start, &maze.goals), "{recipe}\n{text}");
        }
    }
}

#[test]
fn tables_and_arrays_hold_the_same_walls() {
    for (recipe, puzzle) in puzzles() {
        let Some(grid) = puzzle.squares() else { continue };
        for write in [daedal_maze::format::write_csv, daedal_maze::format::write_npy] {
            let mut bytes = Vec::new();
            write(&grid, &mut bytes).unwrap();
            let read = |wall| {
                daedal_maze::format::read(&bytes, Hints { wall, ..Hints::default() }).unwrap()
            };
            let walls = Layout::Grid(grid.clone().into_owned());
            assert_eq!(read(Some('1')).maze.layout, walls, "{recipe}");
            // Nothing in such a file says which digit is wall, so the wrong one must be reported.
            let guessed = read(None);
            let is_reported = guessed.guesses.iter().any(|note| note.contains("took 0 as wall"));
            assert!(guessed.maze.layout == walls || is_reported, "{recipe}");
        }
    }
}

#[test]
fn a_terminal_drawing_is_the_same_puzzle_with_or_without_its_route() {
    let mut wrong = Vec::new();
    for (recipe, puzzle) in puzzles() {
        if puzzle.kind() == Kind::Coil {
            let board = puzzle.board().unwrap();
            let text = Screen::of(&Frame::coil(board)).to_string();
            assert_eq!(text.parse::<Puzzle>().unwrap().board().unwrap(), board, "{text}");
            continue;
        }
        let maze = puzzle.maze().unwrap();
        // One letter hides the other.
        if maze.goals.contains(&maze.start.unwrap()) {
            continue;
        }
        for shown in [None, route(maze)] {
            let mut frame = Frame::maze(maze);
            frame.route(shown.unwrap_or_default());
            let text = Screen::of(&frame).to_string();
            let is_same = |read: &RoutePuzzle| {
                is_same_maze(read, maze) || !recipe["mask"].is_null() && has_same_steps(read, maze)
            };
            match text.parse::<Puzzle>() {
                Ok(read) if is_same(read.maze().unwrap()) => {}
                Ok(_) => wrong.push(format!("{recipe}\n{text}is another maze")),
                Err(error) => wrong.push(format!("{recipe}\n{text}{error}")),
            }
        }
    }
    assert!(
        wrong.is_empty(),
        "{} in all:\n{}",
        wrong.len(),
        wrong[..wrong.len().min(12)].join("\n\n")
    );
}

#[test]
fn what_a_command_prints_can_be_piped_to_solve() {
    let desk = Desk::new();
    let makers = [
        "maze -w 12 --mask '###./####/####/####'",
        "-q maze -w 1",
        "maze -w 1 -H 1 --solve --stats",
        "maze -w 2 -H 1 --stats",
        "maze -m quest -c 3 --solve",
        "maze --ends farthest",
        "maze --ends random -c 3 --solve",
        "maze --ends centre --solve --stats",
        "maze --shape hex --solve",
        "maze --shape triangle",
        "maze --shape circle --rings 5 --solve",
        "field -w 9 -H 7 --density 15",
    ];
    for maker in makers {
        desk.run(&format!("{maker} -s 1 -o made.json")).ok();
        let answer = desk.run("solve made.json -f json").json();
        let run = desk.pipe(desk.run(&format!("{maker} -s 1")).ok(), "solve -f json").exits(0);
        assert_eq!(run.json()["route"], answer["route"], "{maker}");
        assert_eq!(run.err, "", "{maker}");
        let solved = desk.pipe(desk.run("solve made.json").ok(), "solve -f json").exits(0);
        let drawn = desk.pipe(desk.run("draw made.json").ok(), "solve -f json").exits(0);
        assert_eq!(solved.json()["route"], drawn.json()["route"], "{maker}");
    }
    for field in ["S..\n...\n..G\n", "...\nSX.\n.G.\n", "S.G\n", "#####\n#G S#\n#####\n"] {
        let answer = desk.pipe(field, "solve -f json").json();
        for flags in ["", "--solve"] {
            let printed = desk.pipe(field, &format!("maze --load - {flags}")).ok();
            assert_eq!(
                desk.pipe(&printed, "solve -f json").json()["route"],
                answer["route"],
                "{printed}"
            );
        }
    }
}
