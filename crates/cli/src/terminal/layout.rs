//! Fitting labelled boards side by side on a screen.

use std::borrow::Cow;

use daedal::Point;
use daedal::draw::Frame;
use daedal::draw::terminal::{Screen, Window};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

/// The rows of a panel's title and note.
const HEADING: usize = 2;
/// The columns between panels.
const GAP: usize = 2;
/// Room for a note, however narrow the board.
const LEAST_WIDTH: usize = 24;

/// A board under its label.
pub struct Panel<'a> {
    pub frame: Cow<'a, Frame<'a>>,
    pub title: &'a str,
    pub note: String,
    /// What stays in view when the board does not fit.
    pub focus: Option<Point>,
}

/// Everything on the screen.
pub struct Scene<'a> {
    pub panels: Vec<Panel<'a>>,
    pub footer: Vec<&'a str>,
    /// Whether boards may be drawn smaller, as coloured blocks without symbols, in order to fit.
    pub may_shrink: bool,
}

/// How the panels share the screen.
struct Arrangement {
    compact: bool,
    across: usize,
    /// The columns and rows of each board that are in view.
    view: (usize, usize),
    /// The columns from one panel to the next.
    pitch: usize,
    share_in_view: f64,
}

impl Scene<'_> {
    pub(super) fn render(&self, windows: &mut [Window], buffer: &mut Buffer) {
        let columns = usize::from(buffer.area.width);
        let rows = usize::from(buffer.area.height);
        let room = (columns, rows.saturating_sub(self.footer.len()));
        let Arrangement { compact, across, view, pitch, .. } = self.arrange(room);
        let mut bottom = 0;
        for (index, (panel, window)) in self.panels.iter().zip(windows).enumerate() {
            let left = index % across * pitch;
            let top = index / across * (HEADING + view.1);
            let width = if across == 1 { columns } else { pitch.saturating_sub(1) };
            write(buffer, (left, top), width, panel.title, Style::new().bold());
            write(buffer, (left, top + 1), width, &panel.note, Style::new());
            window.compact = compact;
            window.resize(view.0, view.1);
            panel.focus.into_iter().for_each(|focus| window.follow(&panel.frame, focus));
            paint(buffer, (left, top + HEADING), &window.show(&panel.frame));
            bottom = top + HEADING + view.1;
        }
        for (line, row) in self.footer.iter().zip(bottom.min(room.1)..) {
            write(buffer, (0, row), columns, line, Style::new());
        }
    }

    /// The arrangement that shows most of each board; of equals, the largest and widest.
    fn arrange(&self, (columns, rows): (usize, usize)) -> Arrangement {
        let count = self.panels.len();
        let arranged = |compact, across: usize| {
            let mut window = Window::new(0, 0);
            window.compact = compact;
            let board = window.board_size(&self.panels[0].frame);
            let pitch = ((columns + GAP) / across).min(board.0.max(LEAST_WIDTH) + GAP);
            let height = (rows / count.div_ceil(across)).saturating_sub(HEADING);
            let view = (board.0.min(pitch.saturating_sub(GAP)), board.1.min(height));
            let share_in_view = (view.0 * view.1) as f64 / (board.0 * board.1) as f64;
            Arrangement { compact, across, view, pitch, share_in_view }
        };
        let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let most_across = count.min((columns + GAP) / (LEAST_WIDTH + GAP)).max(1);
        [self.may_shrink && has_colour, false]
            .into_iter()
            .flat_map(|compact| (1..=most_across).map(move |across| arranged(compact, across)))
            .max_by(|a, b| a.share_in_view.total_cmp(&b.share_in_view))
            .expect("there is a way to arrange one panel or more")
    }
}

/// The part of a row that is on the screen, if any is.
fn span(buffer: &Buffer, (left, top): (usize, usize), width: usize) -> Option<Rect> {
    let [left, top, width] = [left, top, width].map(|n| u16::try_from(n).unwrap_or(u16::MAX));
    Some(buffer.area.intersection(Rect::new(left, top, width, 1))).filter(|span| !span.is_empty())
}

fn write(buffer: &mut Buffer, at: (usize, usize), width: usize, text: &str, style: Style) {
    if let Some(span) = span(buffer, at, width) {
        buffer.set_stringn(span.x, span.y, text, span.width.into(), style);
    }
}

fn paint(buffer: &mut Buffer, (left, top): (usize, usize), screen: &Screen) {
    let colour = |index: Option<u8>| index.map_or(Color::Reset, Color::Indexed);
    for (glyphs, row) in screen.rows().zip(top..) {
        let Some(span) = span(buffer, (left, row), glyphs.len()) else { break };
        for (glyph, place) in glyphs.iter().zip(span.positions()) {
            buffer[place]
                .set_char(glyph.symbol)
                .set_fg(colour(glyph.ink))
                .set_bg(colour(glyph.paper));
        }
    }
}
