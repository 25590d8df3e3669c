//! What the terminal shows.

use daedal_coil::Solution;
use daedal_draw::terminal::{Screen, Window};
use daedal_draw::{Frame, Shade, Token};
use daedal_grid::{Direction, Grid, Point};
use daedal_maze::tiling::Shape;
use daedal_maze::{Graph, Layout, RoutePuzzle};

use crate::{cell_mazes, make, recipe, route, solved};

#[test]
fn a_square_maze_is_box_lines_under_its_marks() {
    let maze =
        RoutePuzzle::from_picture(Grid::from_rows(&["#.###", "#...#", "#.#.#", "#.#.#", "###.#"]));
    let mut frame = solved(&maze);
    frame.shade(Point::new(1, 3), Shade::Visited);
    frame.shade(Point::new(99, 99), Shade::Visited);
    let rows = ["╷ S ╶───┐", "│ ┗━━━┓ │", "│   ╷ ┃ │", "│░░░│ ┃ │", "└───┘ G ╵"];
    assert_eq!(Screen::of(&frame).to_string().lines().collect::<Vec<_>>(), rows);
}

#[test]
fn a_coil_solution_runs_from_blue_to_orange() {
    let board = Grid::from_rows(&["X..", "...", "..X"]);
    let slides =
        vec![Direction::East, Direction::South, Direction::West, Direction::South, Direction::East];
    let mut frame = Frame::coil(&board);
    frame.visit_order(&Solution { start: Point::new(1, 0), slides }).unwrap();
    let screen = Screen::of(&frame);
    assert_eq!(screen.to_string(), "██S━┓ \n┏━━━┛ \n┗━G ██\n");
    let paper = |x: usize, y| screen.rows().nth(y).unwrap()[2 * x + 1].paper;
    assert_eq!((paper(1, 0), paper(1, 2)), (Some(27), Some(208)));
}

#[test]
fn slashes_stand_between_neighbours_just_where_walls_do() {
    for shape in [Shape::Hex, Shape::Triangle] {
        let maze = make(&recipe(shape, 6, 1));
        let Layout::Cells(cells) = &maze.layout else { panic!("not stored as cells") };
        let screen = Screen::of(&Frame::maze(&maze));
        for node in cells.nodes() {
            for way in cells.tiling().exits(node) {
                let [a, b] =
                    [node, cells.step(node, way)].map(|node| find(&maze, cells.point(node)));
                let symbol = screen.rows().nth((a.1 + b.1) / 2).unwrap()[(a.0 + b.0) / 2].symbol;
                assert_eq!(symbol == ' ', cells.exits(node).has(way), "{screen}");
            }
        }
    }
}

/// The column and row at which a player on `point` is shown.
fn find(maze: &RoutePuzzle, point: Point) -> (usize, usize) {
    let mut frame = Frame::maze(maze);
    frame.tokens.push((point, Token::Player));
    player(&Screen::of(&frame)).unwrap()
}

fn player(screen: &Screen) -> Option<(usize, usize)> {
    let mut rows = screen.rows().enumerate();
    rows.find_map(|(y, row)| Some((row.iter().position(|glyph| glyph.symbol == '●')?, y)))
}

#[test]
fn a_window_follows_the_player_and_shows_its_part_of_the_whole() {
    for maze in cell_mazes() {
        let mut window = Window::new(13, 5);
        for point in route(&maze) {
            let mut frame = solved(&maze);
            frame.tokens.push((point, Token::Player));
            window.follow(&frame, point);
            let (part, whole) = (window.show(&frame), Screen::of(&frame));
            let (near, far) = (player(&part).unwrap(), player(&whole).unwrap());
            for (row, of_whole) in part.rows().zip(whole.rows().skip(far.1 - near.1)) {
                assert_eq!(row, &of_whole[far.0 - near.0..][..row.len()], "{part}\n{whole}");
            }
        }
    }
}

#[test]
fn half_blocks_hold_two_rows_and_no_room_shows_nothing() {
    let board = Grid::from_rows(&["X.X.", "XX..", ".X.."]);
    let mut window = Window::new(80, 24);
    window.compact = true;
    assert_eq!(window.show(&Frame::coil(&board)).to_string(), "█▄▀\n ▀\n");
    window.resize(0, 0);
    window.follow(&Frame::coil(&board), Point::new(3, 2));
    assert_eq!(window.show(&Frame::coil(&board)).to_string(), "");
}
