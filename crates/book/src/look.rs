//! How a puzzle is drawn on a page, and how much room its look takes.

use daedal::picture::{Picture, read_end_picture};
use daedal::{Error, Grid, Result, Settings, Solution};
use daedal_draw::{
    Colour, Corridors, Drawing, Frame, MM, Style, Token, Xy, corridor_of, trail_drawing, xy,
};
use daedal_maze::tiling::Shape;

use crate::content::Content;
use crate::plan::{file, is_picture_file};
use crate::sheet::Area;
use crate::{Files, PuzzleOptions, Subject};

/// Puzzles are drawn with cells of this size, and then scaled. Whole numbers keep the file small.
const CELL: u32 = 40;
/// The easiest puzzles do not grow past this, nor their walls, unless corridors must be wider.
const LARGEST_CELL: f64 = 24.0 * MM;
const THICKEST_WALL: f64 = 2.2 * MM;
/// The share of a corridor's width that walls take: at least, and where there is room.
const THIN_WALL: f64 = 0.12;
const USUAL_WALL: f64 = 0.17;
/// What a bold outline takes from the corridor beside it, in cells.
const BOLD_OUTLINE: f64 = 0.08;
/// The side of an end picture, as a share of that of a square as large as the puzzle's room.
const PICTURE_SHARE: f64 = 0.16;

/// Coil's blocks are grey, to spare ink.
const BLOCK: Colour = Colour::hex(0x555555);
/// The walls of an answer are pale, so that its route stands out in a photocopy too.
const PALE_WALL: Colour = Colour::hex(0x909090);
const ANSWER: Colour = Colour::hex(0xbe123c);

/// The style that `options` ask for, with its pictures read.
pub fn style(options: &PuzzleOptions, files: &Files) -> Result<Style> {
    let mut style = Style::default()
        .arrows(true)
        .cell_size(CELL)
        .corridors(options.corridors.unwrap_or(Corridors::Thick))
        .bold_outline(options.bold_outline == Some(true))
        .marks(options.marks == Some(true))
        .wall_colour(options.wall_colour.unwrap_or(Colour::BLACK))
        .floor_colour(options.floor_colour);
    let read =
        |name: &str| read_end_picture(name, file(files, name)?).map_err(|it| it.in_file(name));
    match options.start_picture.as_deref() {
        Some(name) if is_picture_file(name) => style.start_picture = Some(read(name)?),
        name => style.set("start_picture", &name.into())?,
    }
    match options.goal_picture.as_deref() {
        Some(name) if is_picture_file(name) => style.goal_picture = Some(read(name)?),
        name => style.set("goal_picture", &name.into())?,
    }
    Ok(style)
}

/// The clear width of a corridor, as a share of the distance between the middles of its walls.
pub fn clear_share(options: &PuzzleOptions, subject: Subject) -> f64 {
    let Subject::Maze(shape) = subject else { return 1.0 - THIN_WALL };
    let is_woven = options.weave.is_some_and(|weave| weave > 0.0);
    let pitch = corridor_of(shape);
    let outline = if options.bold_outline == Some(true) { BOLD_OUTLINE / pitch } else { 0.0 };
    match options.corridors {
        _ if is_woven => Corridors::Rounded.clear_width(shape, true, CELL) / pitch,
        None | Some(Corridors::Plain) => 1.0 - THIN_WALL - outline,
        Some(Corridors::Thick) => {
            Corridors::Thick.clear_width(shape, false, CELL) / pitch - outline
        }
        Some(paths) => paths.clear_width(shape, false, CELL) / pitch,
    }
}

/// What is left of `slot` beside the pictures at a maze's ends.
pub fn room_for_board(options: &PuzzleOptions, subject: Subject, slot: Xy) -> Xy {
    let has_goal_picture = options.goal_picture.is_some() || options.marks == Some(true);
    let pictures = match subject {
        Subject::Maze(Shape::Circle) => u8::from(options.start_picture.is_some()),
        Subject::Maze(_) => u8::from(options.start_picture.is_some()) + u8::from(has_goal_picture),
        _ => 0,
    };
    slot - xy(0.0, f64::from(pictures) * PICTURE_SHARE * (slot.x * slot.y).max(0.0).sqrt())
}

/// What a drawing of a puzzle is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Puzzle,
    /// Small and plain, with the route.
    Answer,
    /// The puzzle's own look, with the route.
    Example,
}

/// A puzzle and its look.
#[derive(Clone, Copy, Debug)]
pub struct Figure<'a> {
    pub content: &'a Content,
    pub options: &'a PuzzleOptions,
    pub style: &'a Style,
    pub purpose: Purpose,
    pub is_black: bool,
    /// In points.
    pub min_corridor: f64,
    /// Whether it fills its room, however large its cells become.
    pub is_unbounded: bool,
}

impl Figure<'_> {
    /// Draws it as large as fits in the middle of `room`, and gives the area that it takes.
    pub fn place(&self, sheet: &mut Drawing, room: Area) -> Result<Area> {
        let (drawing, scale) = match self.content {
            Content::Trail(trail, _) => {
                let drawing = trail_drawing(trail, self.purpose != Purpose::Puzzle, &self.inked());
                let scale = self.scale(drawing.size * f64::from(CELL).recip(), 1.0, room.size);
                (drawing, scale)
            }
            Content::Graded(graded) => {
                let solution =
                    graded.puzzle.known_solution().filter(|_| self.purpose != Purpose::Puzzle);
                let frame = match solution.and_then(Solution::slides) {
                    Some(slides) if self.is_black => unshaded(graded.puzzle.board()?, slides)?,
                    _ => Picture::new(&graded.puzzle, solution).frame()?,
                };
                let (style, scale) = self.fit(&frame, room.size);
                (frame.drawing(&style), scale)
            }
        };
        let area = Area::around(room.centre(), drawing.size * scale);
        sheet.inset(drawing, area.corner, scale);
        Ok(area)
    }

    /// The clear width of its corridors when it is placed in `room`, in points.
    pub fn corridor(&self, room: Xy) -> Result<f64> {
        let frame = match self.content {
            Content::Graded(graded) => Picture::new(&graded.puzzle, None).frame()?,
            Content::Trail(trail, _) => {
                let span = trail_drawing(trail, false, self.style).size * f64::from(CELL).recip();
                return Ok(self.scale(span, 1.0, room) * f64::from(CELL));
            }
        };
        let (style, scale) = self.fit(&frame, room);
        Ok(frame.clear_width(&style) * f64::from(CELL) * scale)
    }

    /// The points to a pixel at which a picture of `span` cells fills `room`.
    fn scale(&self, span: Xy, corridor: f64, room: Xy) -> f64 {
        let clear = corridor * clear_share(self.options, self.content.subject());
        let usual = LARGEST_CELL.max(self.min_corridor / clear);
        let largest = if self.is_unbounded { f64::MAX } else { usual };
        (room.x / span.x).min(room.y / span.y).min(largest).max(1e-3) / f64::from(CELL)
    }

    fn inked(&self) -> Style {
        let style = match self.purpose {
            Purpose::Answer => Style::default().arrows(true).cell_size(CELL),
            _ => self.style.clone(),
        };
        style.black_ink(self.is_black)
    }

    /// The style and the scale at which a maze or a board fills `room`.
    fn fit(&self, frame: &Frame, room: Xy) -> (Style, f64) {
        let is_coil = self.content.subject() == Subject::Coil;
        let mut style = self.inked();
        if is_coil {
            style = Style::default().cell_size(CELL).wall_colour(BLOCK).route_colour(Colour::BLACK);
        } else if self.purpose == Purpose::Answer {
            // The page is turned to grey afterwards; `black_ink` would blacken the walls.
            let route = if self.is_black { Colour::BLACK } else { ANSWER };
            style = style.black_ink(false).wall_colour(PALE_WALL).route_colour(route);
        }
        let scale = self.scale(frame.span(&style), frame.corridor(), room);

        let pitch = f64::from(CELL) * frame.corridor();
        let outline = if style.bold_outline { BOLD_OUTLINE * f64::from(CELL) } else { 0.0 };
        let spare = pitch - outline - self.min_corridor / scale;
        let wall = match self.options.corridors {
            _ if frame.is_woven() => None,
            _ if is_coil || self.purpose == Purpose::Answer => Some(pitch * THIN_WALL),
            None => Some(spare.clamp(pitch * THIN_WALL, pitch * USUAL_WALL)),
            Some(Corridors::Plain) => Some((pitch * THIN_WALL).min(THICKEST_WALL / 2.0 / scale)),
            Some(_) => None,
        };
        let wall = wall.map(|wall| (wall.min(THICKEST_WALL / scale) as u32).max(1));
        (style.wall_width(wall), scale)
    }
}

/// A solved Coil board without the colours of its order, which in grey would look like blocks.
fn unshaded<'a>(board: &'a Grid, slides: &daedal_coil::Solution) -> Result<Frame<'a>> {
    let mut path = Vec::new();
    slides.visit(board, |node| path.push(board.point(node))).map_err(Error::wrong)?;
    let mut frame = Frame::coil(board);
    frame.route(path.iter().copied());
    frame.tokens = vec![(slides.start, Token::Start)];
    frame.tokens.extend(path.last().map(|&end| (end, Token::Goal)));
    Ok(frame)
}
