//! Ends, items and players.

use super::Sketch;
use crate::frame::Gate;
use crate::{Align, Colour, Face, Font, Paint, Path, Token, Xy, xy};

/// The least radius of a token, in pixels, so that an end can be found on a large board.
const LEAST_RADIUS: f64 = 2.5;

impl Sketch<'_> {
    pub fn tokens(&mut self, arrows: bool) {
        for &(point, token) in &self.frame.tokens {
            let centre = self.frame.centre(point).filter(|at| self.heights.contains(&at.y));
            match (centre, self.frame.gate_of(point, token)) {
                (Some(_), Some(gate)) if arrows => self.arrow(gate, token),
                (Some(centre), None) => self.token(self.scale.place(centre), token),
                _ => {}
            }
        }
    }

    /// An arrow outside a gate: in at the start, out at a goal.
    fn arrow(&mut self, gate: &Gate, token: Token) {
        let [near, far] = [0.2, 1.05].map(|out| self.scale.place(gate.at + gate.outward * out));
        let (tail, tip) = if token == Token::Start { (far, near) } else { (near, far) };
        let along = tip - tail;
        let across = (tip - tail).turned();
        let half = [(0.0, 0.12), (0.45, 0.12), (0.45, 0.36)];
        let side = |sign| half.map(|(ahead, out)| tail + along * ahead + across * (out * sign));
        let corners = side(1.0).into_iter().chain([tip]).chain(side(-1.0).into_iter().rev());
        self.paint(Path::polygon(corners), Paint::Fill, token.tone());
    }

    fn token(&mut self, at: Xy, token: Token) {
        let radius = (self.scale.corridor * 0.36).max(LEAST_RADIUS);
        let square = || Path::rectangle(at - xy(radius, radius), at + xy(radius, radius));
        let corners = [xy(0.0, -1.0), xy(0.8, 0.0), xy(0.0, 1.0), xy(-0.8, 0.0)];
        let (shape, letter) = match token {
            Token::Start | Token::Player => (Path::circle(at, radius * 0.9), None),
            Token::Goal => (Path::star(at, radius * 1.3), None),
            Token::Collectible => (Path::polygon(corners.map(|to| at + to * radius)), None),
            Token::Door(item) | Token::Box(item) => (square(), Some(item.to_string())),
            Token::Chaser | Token::Hint | Token::Guide => {
                (Path::circle(at, radius), Some(token.symbol().to_string()))
            }
        };
        if self.frame.has_tones() || self.frame.has_route() {
            self.drawing.paint(shape.clone(), Paint::Round(radius * 0.3), Colour::WHITE);
        }
        self.paint(shape, Paint::Fill, token.tone());
        if let Some(letter) = letter {
            let font = Font { face: Face::Bold, size: radius * 1.5, colour: Colour::WHITE };
            let font = font.fitted(&letter, radius * 1.7);
            self.drawing.write(font.text(letter, at + xy(0.0, font.size * 0.36), Align::Centre));
        }
    }
}
