//! A frame as coloured characters. Every mark has a symbol too, so colour may be left out.

mod explained;
mod squares;
mod tiles;

use std::fmt::{self, Write};

use daedal_grid::Point;

pub use self::explained::explain;
use crate::frame::{Floor, Palette, Tone};
use crate::{Frame, Shade, Style};

/// One character. Its colours are among xterm's 256; `None` is the terminal's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// The character.
    pub symbol: char,
    /// Its own colour.
    pub ink: Option<u8>,
    /// The colour behind it.
    pub paper: Option<u8>,
}

impl Glyph {
    const BLANK: Self = Self::plain(' ');

    const fn plain(symbol: char) -> Self {
        Self { symbol, ink: None, paper: None }
    }
}

/// A rectangle of characters. It prints as plain text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    columns: usize,
    glyphs: Vec<Glyph>,
}

impl Screen {
    /// The whole board.
    pub fn of(frame: &Frame) -> Self {
        Window::new(usize::MAX, usize::MAX).show(frame)
    }

    /// The columns and rows that the whole board takes.
    pub fn size(frame: &Frame) -> (usize, usize) {
        Window::new(0, 0).board_size(frame)
    }

    /// The characters of each row, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Glyph]> {
        self.glyphs.chunks(self.columns.max(1))
    }

    /// The text with ANSI colour codes.
    pub fn ansi(&self) -> String {
        let mut text = String::new();
        for row in self.rows() {
            for run in trimmed(row).chunk_by(|a, b| (a.ink, a.paper) == (b.ink, b.paper)) {
                let layers = [(38, run[0].ink), (48, run[0].paper)];
                let codes = layers.iter().filter_map(|&(layer, colour)| Some((layer, colour?)));
                text.extend(codes.clone().map(|(layer, n)| format!("\x1b[{layer};5;{n}m")));
                text.extend(run.iter().map(|glyph| glyph.symbol));
                text.extend(codes.take(1).map(|_| "\x1b[0m"));
            }
            text.push('\n');
        }
        text
    }
}

impl fmt::Display for Screen {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.rows().try_for_each(|row| {
            f.write_str(&trimmed(row).iter().map(|glyph| glyph.symbol).collect::<String>())?;
            f.write_char('\n')
        })
    }
}

fn trimmed(row: &[Glyph]) -> &[Glyph] {
    &row[..row.iter().rposition(|&glyph| glyph != Glyph::BLANK).map_or(0, |last| last + 1)]
}

/// The part of a board that a terminal has room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// Shows squares as coloured half blocks, in a quarter of the room. Other shapes and weaves ignore it.
    pub compact: bool,
    size: [usize; 2],
    corner: [usize; 2],
}

impl Window {
    /// A window of so many characters, at the board's top left.
    pub fn new(columns: usize, rows: usize) -> Self {
        Self { compact: false, size: [columns, rows], corner: [0, 0] }
    }

    /// Changes how many characters it has room for.
    pub fn resize(&mut self, columns: usize, rows: usize) {
        self.size = [columns, rows];
    }

    /// Moves by some characters. Showing or following brings it back within the board.
    pub fn scroll(&mut self, columns: isize, rows: isize) {
        let [left, top] = self.corner;
        self.corner = [left.saturating_add_signed(columns), top.saturating_add_signed(rows)];
    }

    /// Scrolls as little as keeps `point` a quarter of the window from each edge.
    pub fn follow(&mut self, frame: &Frame, point: Point) {
        let Some(place) = self.place(frame, point) else { return };
        for (axis, place) in place.into_iter().enumerate() {
            let size = self.size[axis].max(1);
            let gap = self.size[axis] / 4;
            let least = (place + gap + 1).saturating_sub(size);
            self.corner[axis] = self.corner[axis].min(place.saturating_sub(gap)).max(least);
        }
        self.clamp(frame);
    }

    /// The columns and rows that the whole board would take in this window.
    pub fn board_size(&self, frame: &Frame) -> (usize, usize) {
        match &frame.floor {
            Floor::Squares(floor) => squares::size(floor, self.is_compact(frame)),
            Floor::Tiles(cells) => tiles::size(cells),
        }
    }

    /// What is in view: the window's size, or less where the board is smaller.
    pub fn show(&mut self, frame: &Frame) -> Screen {
        let [columns, rows] = self.clamp(frame);
        let mut canvas = Canvas {
            frame,
            palette: Palette::new(&Style::default(), frame.ramp),
            corner: self.corner,
            size: [columns, rows],
            glyphs: vec![Glyph::BLANK; columns * rows],
        };
        match &frame.floor {
            Floor::Squares(floor) if self.is_compact(frame) => canvas.half_blocks(floor),
            Floor::Squares(floor) => canvas.squares(floor),
            Floor::Tiles(cells) => canvas.tiles(cells),
        }
        if !self.is_compact(frame) || matches!(frame.floor, Floor::Tiles(_)) {
            for &(point, token) in &frame.tokens {
                let Some(place) = self.place(frame, point) else { continue };
                let glyph = Glyph {
                    paper: canvas.colour(token.tone()),
                    ink: Some(WHITE),
                    symbol: token.symbol(),
                };
                canvas.put(place, glyph);
            }
        }
        Screen { columns, glyphs: canvas.glyphs }
    }

    /// Half blocks cannot show which passage lies over which.
    fn is_compact(&self, frame: &Frame) -> bool {
        self.compact && !frame.is_woven()
    }

    /// Moves back within the board, and gives the size of what is in view.
    fn clamp(&mut self, frame: &Frame) -> [usize; 2] {
        let board: [usize; 2] = self.board_size(frame).into();
        let shown = [0, 1].map(|axis| self.size[axis].min(board[axis]));
        self.corner = [0, 1].map(|axis| self.corner[axis].min(board[axis] - shown[axis]));
        shown
    }

    /// The column and row of a point, counted from the board's corner.
    fn place(&self, frame: &Frame, point: Point) -> Option<[usize; 2]> {
        match &frame.floor {
            Floor::Squares(floor) => squares::place(floor, point, self.is_compact(frame)),
            Floor::Tiles(cells) => tiles::place(cells, point),
        }
    }
}

const BLACK: u8 = 16;
const WHITE: u8 = 231;
const GREY: u8 = 244;

/// A screen in the making. Places are counted from the board's corner.
struct Canvas<'a> {
    frame: &'a Frame<'a>,
    palette: Palette,
    corner: [usize; 2],
    size: [usize; 2],
    glyphs: Vec<Glyph>,
}

impl Canvas<'_> {
    /// The columns (axis 0) or rows (axis 1) in view.
    fn span(&self, axis: usize) -> std::ops::Range<usize> {
        self.corner[axis]..self.corner[axis] + self.size[axis]
    }

    fn at(&mut self, place: [usize; 2]) -> Option<&mut Glyph> {
        let [x, y] = [0, 1].map(|axis| place[axis].wrapping_sub(self.corner[axis]));
        (x < self.size[0] && y < self.size[1]).then(|| &mut self.glyphs[y * self.size[0] + x])
    }

    fn put(&mut self, place: [usize; 2], glyph: Glyph) {
        self.at(place).into_iter().for_each(|old| *old = glyph);
    }

    /// Draws the route over whatever colour lies there.
    fn put_route(&mut self, place: [usize; 2], symbol: char) {
        let red = self.colour(Tone::ROUTE);
        if let Some(old) = self.at(place) {
            *old = Glyph { symbol, ink: old.paper.map_or(red, |_| Some(BLACK)), paper: old.paper };
        }
    }

    /// Walls and paper are left to the terminal, whether it is light or dark.
    fn colour(&self, tone: Tone) -> Option<u8> {
        (tone > Tone::WALL).then(|| self.palette.colour(tone).xterm())
    }

    /// The floor of a cell.
    fn shading(&self, tone: Tone) -> Glyph {
        let symbol = match tone.shade() {
            None => return Glyph { paper: self.colour(tone), ..Glyph::BLANK },
            Some(Shade::Visited) => '░',
            Some(Shade::Frontier) => '▓',
            Some(Shade::Filled) => '▒',
            Some(Shade::Once) => '1',
            Some(Shade::Twice) => '2',
        };
        let ink = match tone.shade() {
            Some(Shade::Visited) => Some(33),
            Some(Shade::Once) => Some(172),
            Some(Shade::Twice | Shade::Filled) => Some(GREY),
            _ => self.colour(tone),
        };
        Glyph { symbol, ink, paper: None }
    }
}
