//! Ends, items and players.

use daedal_maze::tiling::Shape;

use super::surround::Stand;
use super::{Sketch, fitted_digits};
use crate::frame::{Gate, Tone};
use crate::{Align, Colour, EndPicture, Face, Font, Paint, Path, Token, Xy, xy};

/// The least radius of a token, in pixels, so that an end can be found on a large board.
const LEAST_RADIUS: f64 = 2.5;

impl Sketch<'_> {
    pub fn tokens(&mut self) {
        let stands = self.scale.stands;
        for &(point, token) in &self.frame.tokens {
            let centre = self.frame.centre(point).filter(|at| self.heights.contains(&at.y));
            let has_picture =
                || stands.iter().flatten().any(|it| (it.end, it.token) == (point, token));
            match (centre, self.frame.gate_of(point, token)) {
                (_, Some(gate)) if self.style.has_arrows() => self.arrow(gate, token),
                (Some(centre), None) if !has_picture() => {
                    self.token(self.scale.place(centre), token)
                }
                _ => {}
            }
        }
        for (stand, picture) in stands.into_iter().zip(self.style.end_pictures()) {
            if let Some((stand, picture)) = stand.zip(picture) {
                self.end_picture(stand, &picture);
            }
        }
    }

    fn end_picture(&mut self, stand: Stand, picture: &EndPicture) {
        let reach = stand.side.unwrap_or(0.0) / 2.0;
        if stand.centre.y + reach < self.heights.start || stand.centre.y - reach > self.heights.end
        {
            return;
        }
        let centre = self.scale.place(stand.centre);
        if let Some(side) = stand.side {
            let paper = self.palette.colour(Tone::PAPER);
            return picture.draw(
                &mut self.drawing,
                centre,
                side * self.scale.cell,
                self.style,
                paper,
            );
        }
        // The middle cell of a circle is two cells across.
        let is_hub = self.frame.shape() == Some(Shape::Circle) && stand.end.x == 0;
        let width = self.scale.corridor + if is_hub { self.scale.cell } else { 0.0 };
        let floor = self.palette.floor();
        self.drawing.paint(Path::circle(centre, width / 2.0), Paint::Fill, floor);
        picture.draw(&mut self.drawing, centre, width * 0.8, self.style, floor);
    }

    /// An arrow outside a gate: in at the start, out at a goal.
    fn arrow(&mut self, gate: &Gate, token: Token) {
        let reach = [0.2, 0.2 + 0.85 * self.scale.arrow_size];
        let [near, far] = reach.map(|out| self.scale.place(gate.at + gate.outward * out));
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
            let font = fitted_digits(font, &letter, radius * 1.7);
            self.drawing.write(font.text(letter, at + xy(0.0, font.size * 0.36), Align::Centre));
        }
    }
}
