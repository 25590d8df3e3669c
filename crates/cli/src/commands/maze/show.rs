//! A maze on standard output: drawn in colour on a terminal, and plain anywhere else.

use std::io::{self, IsTerminal, Write};

use daedal::draw::Frame;
use daedal::draw::terminal::Window;
use daedal::maze::{Layout, PackedRoute, RoutePuzzle};
use daedal::{Grid, Point, Result, formats};

use crate::context::{Context, put};

/// Rows drawn at a time, so that a large maze is never in memory as characters.
const BAND: usize = 256;

/// Prints the maze, with `route` marked. Off a terminal, `banner` comes first, as in py_maze.
pub fn print(
    maze: &RoutePuzzle,
    route: Option<&PackedRoute>,
    banner: &str,
    context: &Context,
) -> Result<()> {
    let frame = || {
        let mut frame = Frame::maze(maze);
        route.inspect(|route| frame.route(maze.points(route)));
        frame
    };
    if io::stdout().is_terminal() {
        let frame = frame();
        let in_colour = crate::context::prints_in_colour();
        if let Some(window) = fitting_window(&frame, in_colour) {
            return put(None, |out| Ok(draw(&frame, window, in_colour, out)?));
        }
        context.note("daedal: the maze is wider than this terminal; try -o maze.png");
    }
    put(None, |out| {
        if !context.quiet {
            writeln!(out, "{banner}\n")?;
        }
        Ok(match &maze.layout {
            Layout::Grid(grid) => write_picture(maze, grid, route, out),
            Layout::Cells(_) if route.is_none() && formats::has_text_form(maze) => {
                formats::write_text(maze, None, out)
            }
            Layout::Cells(_) => draw(&frame(), Window::new(0, 0), false, out),
        }?)
    })
}

/// Prints a frame whole: in colour on a terminal, and smaller if that makes it fit.
pub fn print_frame(frame: &Frame) -> Result<()> {
    let in_colour = crate::context::prints_in_colour();
    let window = fitting_window(frame, in_colour).filter(|_| io::stdout().is_terminal());
    put(None, |out| Ok(draw(frame, window.unwrap_or(Window::new(0, 0)), in_colour, out)?))
}

/// The roomiest drawing that the terminal is wide enough for.
fn fitting_window(frame: &Frame, in_colour: bool) -> Option<Window> {
    let size = ratatui::crossterm::terminal::size().ok();
    let columns = size.map(|size| usize::from(size.0)).filter(|&columns| columns > 0).unwrap_or(80);
    let windows = [false, in_colour].map(|compact| {
        let mut window = Window::new(0, 0);
        window.compact = compact;
        window
    });
    windows.into_iter().find(|window| window.board_size(frame).0 <= columns)
}

fn draw(frame: &Frame, mut window: Window, in_colour: bool, out: &mut dyn Write) -> io::Result<()> {
    let (columns, rows) = window.board_size(frame);
    for top in (0..rows).step_by(BAND) {
        window.resize(columns, BAND.min(rows - top));
        let screen = window.show(frame);
        out.write_all(if in_colour { screen.ansi() } else { screen.to_string() }.as_bytes())?;
        window.scroll(0, BAND as isize);
    }
    Ok(())
}

/// py_maze's picture, between the lines `start` and `end`.
fn write_picture(
    maze: &RoutePuzzle,
    grid: &Grid,
    route: Option<&PackedRoute>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut on_route = grid.blank();
    route.iter().flat_map(|route| route.nodes(grid)).for_each(|node| on_route.set(node, true));
    let mut marks = marks(maze, grid).into_iter().peekable();
    let mut line = vec![0; grid.pitch()];
    let mut dots = vec![0; grid.pitch()];
    writeln!(out, "start")?;
    for y in 0..grid.height() {
        grid.spell_row(y, *b"* ", &mut line);
        if route.is_some() {
            on_route.spell_row(y, [0, b'.'], &mut dots);
            line.iter_mut().zip(&dots).for_each(|(symbol, &dot)| *symbol = dot.max(*symbol));
        }
        while let Some((at, mark)) = marks.next_if(|(at, _)| at.y == y) {
            line[at.x] = mark;
        }
        line[grid.width()] = b'\n';
        out.write_all(&line[..=grid.width()])?;
    }
    writeln!(out, "end")
}

/// The ends and items in reading order. Of two in one place, the one that shows comes last.
fn marks(maze: &RoutePuzzle, grid: &Grid) -> Vec<(Point, u8)> {
    let mut marks = Vec::new();
    if let Some(quest) = &maze.quest {
        marks.extend(quest.guide.map(|at| (at, b'@')));
        marks.extend(quest.boxes.iter().map(|item| (item.at, b'&')));
        marks.extend(quest.doors.iter().map(|item| (item.at, b'+')));
    }
    marks.extend(maze.collectibles.iter().map(|&at| (at, b'$')));
    // A picture with no marks is read back with py_maze's ends, so any others must be shown.
    let (entrance, exit) = RoutePuzzle::picture_ends(grid);
    if maze.start != Some(entrance) || maze.goals != [exit] {
        marks.extend(maze.goals.iter().map(|&at| (at, b'G')));
        marks.extend(maze.start.map(|at| (at, b'S')));
    }
    marks.sort_by_key(|&(at, _)| at);
    marks
}
