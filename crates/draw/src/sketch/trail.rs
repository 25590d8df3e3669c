//! Number and word mazes: a tile for each symbol, within a wall that has a way in and a way out.

use daedal_grid::{Direction, Point};
use daedal_maze::tiling::Tiling;
use daedal_maze::trail::Trail;
use daedal_maze::{Cells, Graph, Layout, RoutePuzzle, WallOrigin, Way};

use super::{Scale, fitted_digits};
use crate::frame::{Palette, Tone};
use crate::{Align, Colour, Corridors, Drawing, Face, Font, Frame, Paint, Path, Style, xy};

/// The size of a square unless the style names one, in pixels.
const CELL: u32 = 64;

/// A number or word maze as paths and text, measured in pixels, with its route if it is `solved`.
///
/// It always has arrows at its ends. The tiles take the style's floor colour.
pub fn trail_drawing(trail: &Trail, solved: bool, style: &Style) -> Drawing {
    let puzzle = open_yard(trail);
    let frame = Frame::maze(&puzzle);
    let wall_style = Style {
        arrows: true,
        corridors: Corridors::Thick,
        floor_colour: None,
        cell_size: style.cell_size.or(Some(CELL)),
        wall_width: style.wall_width.or(Some((style.cell_size.unwrap_or(CELL) / 12).max(1))),
        ..style.clone()
    };
    let scale = Scale::at_least(&frame, &wall_style, 1.0);
    let mut drawing = frame.sketch(&wall_style, scale);
    let cell = scale.cell;
    let centre = |at: Point| scale.place(xy(at.x as f64 + 0.5, at.y as f64 + 0.5));
    let squares = || {
        let rows = trail.rows().iter().enumerate();
        rows.flat_map(|(y, row)| row.iter().enumerate().map(move |(x, it)| (Point::new(x, y), it)))
    };

    let [usual_tile, usual_route] =
        if style.black_ink { [0xe4e4e4, 0xa0a0a0] } else { [0xdbeefe, 0xfcd34d] }.map(Colour::hex);
    let tile_colour = style.ink(style.floor_colour.unwrap_or(usual_tile));
    let route_colour = style.ink(style.route_colour.unwrap_or(usual_route));
    // A small square with a wide, round stroke is a tile with round corners.
    let mut paint_tiles = |squares: &mut dyn Iterator<Item = Point>, colour| {
        let mut tiles = Path::default();
        let half = xy(cell, cell) * 0.2;
        squares.for_each(|at| tiles.add_rectangle(centre(at) - half, centre(at) + half));
        drawing.paint(tiles, Paint::Round(cell * 0.42), colour);
    };
    paint_tiles(&mut squares().map(|(at, _)| at), tile_colour);
    let ends = [trail.start(), trail.goal()];
    paint_tiles(&mut if solved { trail.route() } else { &ends }.iter().copied(), route_colour);
    if solved {
        let line = Path::line(trail.route().iter().map(|&at| centre(at)));
        drawing.paint(line, Paint::Round(cell * 0.42), route_colour);
    }

    let colour = Palette::new(style, None).colour(Tone::WALL);
    let longest = squares().map(|(_, symbol)| symbol).max_by_key(|symbol| symbol.chars().count());
    let font = Font { face: Face::Bold, size: cell * 0.45, colour };
    let font = longest.map_or(font, |symbol| fitted_digits(font, symbol, cell * 0.7));
    for (at, symbol) in squares() {
        drawing.write(font.text(symbol, centre(at) + xy(0.0, font.size * 0.36), Align::Centre));
    }
    drawing
}

/// A maze of the same size and ends, with no inner walls.
fn open_yard(trail: &Trail) -> RoutePuzzle {
    let tiling = Tiling::square(trail.rows()[0].len(), trail.rows().len()).expect("it is small");
    let mut cells = Cells::closed(tiling.clone());
    for node in tiling.nodes() {
        tiling.exits(node).for_each(|way| cells.open(node, way));
    }
    for (end, side) in [(trail.start(), Direction::North), (trail.goal(), Direction::South)] {
        cells.open_gate(tiling.node_at(end).expect("an end is on the board"), side as Way);
    }
    RoutePuzzle::new(
        WallOrigin::Maze,
        Layout::Cells(cells),
        Some(trail.start()),
        vec![trail.goal()],
    )
}
