//! A search as a lesson shows it: a panel with a title, g, h and f on the squares, and the queue.

use daedal_grid::Point;
use daedal_maze::search::{NodeState, SearchMethod, SearchState};

use crate::frame::{Floor, Tone};
use crate::sketch::Scale;
use crate::{
    Align, Colour, DrawError, Drawing, Face, Font, Frame, Paint, Path, Style, Token, Xy, xy,
};

/// The most squares along a side of a board that has numbers written on it.
const MOST_EXPLAINED: f64 = 64.0;
/// The size of a square that has numbers written on it, in pixels.
const EXPLAINED_CELL: u32 = 56;
/// The room for a board without numbers, unless a pixel a square needs more.
const ROOM: Xy = xy(900.0, 900.0);
const HEADING: f64 = 56.0;
const MARGIN: f64 = 16.0;
const QUEUE_LINE: f64 = 20.0;
const QUEUE_COLUMN: f64 = 62.0;
const GREY: Colour = Colour::hex(0x4b5563);

/// One search at one moment.
#[derive(Clone, Copy, Debug)]
pub struct SearchPanel<'a> {
    /// The board, with the expanded squares, the frontier and any route marked.
    pub frame: &'a Frame<'a>,
    /// The first line of the heading.
    pub title: &'a str,
    /// The second line.
    pub note: &'a str,
    /// What to write on the squares and in the queue; `None` to write nothing.
    pub state: Option<&'a SearchState>,
}

/// A cost as a lesson writes it: with at most two decimals, unless it is tiny or huge.
pub fn short_number(value: f64) -> String {
    match value {
        0.0 | 0.01..1e6 => ((value * 100.0).round() / 100.0).to_string(),
        _ => format!("{value:.1e}"),
    }
}

/// The headings of the queue's columns, and then a row for each of the first `most` nodes.
/// A last row says how many more there are.
pub(crate) fn queue_table(state: &SearchState, most: usize) -> Vec<Vec<String>> {
    let columns = if state.method().is_guided() { 4 } else { 2 };
    let queue = state.queue();
    let shown = if queue.len() > most { most.saturating_sub(1) } else { most };
    let row = |node: &NodeState| {
        let [g, h, f] = [node.g, node.h, node.f].map(short_number);
        [node.at.to_string(), g, h, f][..columns].to_vec()
    };
    let mut table = vec![["queue", "g", "h", "f"].map(String::from)[..columns].to_vec()];
    table.extend(queue.iter().take(shown).map(row));
    if queue.len() > shown {
        table.push(vec![format!("{} more", queue.len() - shown)]);
    }
    table
}

impl Frame<'_> {
    /// Refuses a board or a method that g, h and f cannot be shown for.
    pub fn check_explainable(&self, method: SearchMethod) -> Result<(), DrawError> {
        let extent = self.extent();
        if !method.keeps_queue() {
            Err(DrawError::NoQueue(method))
        } else if extent.x.max(extent.y) > MOST_EXPLAINED {
            Err(DrawError::TooLargeToExplain { most: MOST_EXPLAINED as usize })
        } else {
            Ok(())
        }
    }
}

impl SearchPanel<'_> {
    /// The panel as paths and text, measured in pixels.
    pub fn drawing(&self) -> Drawing {
        let style = Style::default();
        let board = match self.state {
            Some(state) => self.explained_board(state),
            None => self.frame.sketch(&style, Scale::within(self.frame, &style, ROOM)),
        };
        let lines = (board.size.y / QUEUE_LINE).max(8.0) as usize - 2;
        let queue = self.state.map(|state| queue_table(state, lines)).unwrap_or_default();
        let title = Font { face: Face::Bold, size: 20.0, colour: style.wall_colour };
        let note = Font { face: Face::Regular, size: 14.0, colour: GREY };
        let queue_width = queue.first().map_or(0.0, |row| row.len() as f64 * QUEUE_COLUMN + MARGIN);
        let heading_width = title.width(self.title).max(note.width(self.note)) + 2.0 * MARGIN;
        let size = xy(
            (board.size.x + queue_width).max(heading_width).ceil(),
            HEADING
                + board.size.y.max(if queue.is_empty() {
                    0.0
                } else {
                    (lines + 2) as f64 * QUEUE_LINE
                }),
        );

        let mut panel = Drawing::new(size, style.background);
        panel.write(title.text(self.title, xy(MARGIN, 30.0), Align::Left));
        panel.write(note.text(self.note, xy(MARGIN, 51.0), Align::Left));
        for (row, line) in queue.into_iter().zip(0..) {
            let font = Font {
                size: 14.0,
                face: if line == 0 { Face::Bold } else { Face::Regular },
                ..title
            };
            for (words, column) in row.into_iter().zip(0..) {
                let x = board.size.x + (f64::from(column) + 0.5) * QUEUE_COLUMN;
                let y = HEADING + (f64::from(line) + 2.0) * QUEUE_LINE;
                panel.write(font.fitted(&words, QUEUE_COLUMN - 4.0).text(
                    words,
                    xy(x, y),
                    Align::Centre,
                ));
            }
        }
        panel.inset(board, xy(0.0, HEADING), 1.0);
        panel
    }

    /// The board with numbers on each square reached. Tokens would hide them, so the ends are
    /// lettered, the latest square is ringed and the route is thin.
    fn explained_board(&self, state: &SearchState) -> Drawing {
        let spacing = self.frame.point_spacing();
        let cell_size = Some((f64::from(EXPLAINED_CELL) / spacing) as u32);
        let mut style = Style { cell_size, wall_width: Some(4), ..Style::default() };
        style.route_colour = Some(Colour([0xe1, 0x1d, 0x48, 0x50]));
        let mut bare = self.frame.clone();
        let tokens = std::mem::take(&mut bare.tokens);
        bare.writes_costs = false;
        let scale = Scale::within(&bare, &style, ROOM);
        let mut board = bare.sketch(&style, scale);
        let side = f64::from(EXPLAINED_CELL);
        let font = |face, share: f64, colour| Font { face, size: side * share, colour };
        let mut write = |at: Point, words: String, font: Font, offset: Xy, width: f64| {
            if let Some(centre) = bare.centre(at) {
                let place = scale.place(centre) + offset * side;
                board.write(font.fitted(&words, width * side).text(words, place, Align::Centre));
            }
        };

        for at in bare.points() {
            if let Some(cost) = bare.marked_cost(at) {
                write(
                    at,
                    format!("×{}", short_number(cost)),
                    font(Face::Regular, 0.17, Colour::hex(0x111827)),
                    xy(0.22, 0.37),
                    0.4,
                );
            }
            let Some(node) = state.get(at) else { continue };
            let large = font(Face::Bold, 0.3, style.wall_colour);
            if state.method().is_guided() {
                let small = font(Face::Regular, 0.19, style.wall_colour);
                write(at, short_number(node.g), small, xy(-0.2, -0.21), 0.38);
                write(at, short_number(node.h), small, xy(0.2, -0.21), 0.38);
                write(at, short_number(node.f), large, xy(0.0, 0.15), 0.76);
            } else {
                write(at, short_number(node.g), large, xy(0.0, 0.11), 0.76);
            }
        }
        let palette = crate::frame::Palette::new(&style, None);
        for &(at, token) in tokens.iter().filter(|it| matches!(it.1, Token::Start | Token::Goal)) {
            let letter = font(Face::Bold, 0.26, palette.colour(token.tone()));
            write(at, token.symbol().to_string(), letter, xy(-0.29, 0.38), 0.4);
        }
        if let Some(centre) = state.current().and_then(|at| bare.centre(at)) {
            let corner = xy(side, side) * 0.47;
            let ring = match bare.floor {
                Floor::Squares(_) => {
                    Path::rectangle(scale.place(centre) - corner, scale.place(centre) + corner)
                }
                Floor::Tiles(_) => Path::circle(scale.place(centre), corner.x),
            };
            board.paint(ring, Paint::Round(3.0), palette.colour(Tone::PLAYER));
        }
        board
    }
}

impl Drawing {
    /// Several drawings on one sheet, in rows from the top left, so that it is about as wide as a screen.
    pub fn side_by_side(panels: Vec<Self>) -> Self {
        const WIDEST_ROW: f64 = 2000.0;
        let slot = panels
            .iter()
            .fold(xy(1.0, 1.0), |slot, it| xy(slot.x.max(it.size.x), slot.y.max(it.size.y)));
        let rows = panels.len().div_ceil((WIDEST_ROW / slot.x).max(1.0) as usize).max(1);
        let columns = panels.len().div_ceil(rows).max(1);
        let mut sheet = Self::new(xy(slot.x * columns as f64, slot.y * rows as f64), Colour::WHITE);
        for (index, panel) in panels.into_iter().enumerate() {
            let corner = xy((index % columns) as f64 * slot.x, (index / columns) as f64 * slot.y);
            sheet.inset(panel, corner, 1.0);
        }
        sheet
    }
}
