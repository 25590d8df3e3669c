//! Playing a maze: from keys and pointers to steps, and from the game to a drawing.

use daedal::draw::{Colour, Frame, Style};
use daedal::maze::RoutePuzzle;
use daedal::play::{Game, Step};
use daedal::{Point, Result};
use serde::{Deserialize, Serialize};

use crate::choice::Choice;
use crate::scene::{self, Placement, Position, distance};

/// How many cells of the route a hint shows.
const HINT_CELLS: usize = 4;

#[derive(Deserialize)]
pub struct Request {
    choice: Choice,
    /// The points walked so far. Any that the rules refuse, and those after it, are dropped.
    trail: Vec<Point>,
    action: Option<Action>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    /// Go one cell in this direction.
    Heading(Position),
    /// Walk for as long as each cell is nearer to this place in the drawing.
    Towards(Position),
    Undo,
    Hint,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The walls and the trail.
    svg: String,
    /// The clear width of a corridor in the drawing.
    corridor: f64,
    trail: Vec<Point>,
    player: Position,
    goals: Vec<Position>,
    /// The cells that can be stepped to.
    exits: Vec<Position>,
    hint: Vec<Position>,
    steps: usize,
    is_won: bool,
    command: String,
}

pub fn play(request: Request) -> Result<View> {
    let puzzle = request.choice.make()?;
    let maze = puzzle.maze()?;
    // The page's style sheet knows the trail by this colour.
    let style = Style { route_colour: Some(Colour::hex(0xc4b5fd)), ..Style::default() };
    let mut frame = Frame::maze(maze);
    frame.tokens.clear();
    let placement = Placement::in_svg(&frame, &style);
    let position = |point| placement.of(&frame, point).unwrap_or_default();

    let mut walker = Walker { maze, game: Game::new(maze, None)?, position: &position };
    for &point in request.trail.iter().skip(1) {
        if walker.game.step(point) == Step::Blocked {
            break;
        }
    }
    let mut hint = Vec::new();
    match request.action {
        Some(Action::Heading(heading)) => walker.head(heading),
        Some(Action::Towards(target)) => walker.approach(target),
        Some(Action::Undo) => walker.undo(),
        Some(Action::Hint) => hint = walker.hint(),
        None => {}
    }

    let trail: Vec<Point> = walker.game.trail().collect();
    let mut view = View {
        svg: String::new(),
        corridor: frame.clear_width(&style) * placement.cell,
        player: position(walker.game.player()),
        goals: maze.goals.iter().copied().map(position).collect(),
        exits: walker.exits().into_iter().map(|exit| position(exit.cell)).collect(),
        hint: hint.into_iter().map(position).collect(),
        steps: trail.iter().skip(1).filter(|&&point| walker.is_cell(point)).count(),
        is_won: walker.game.ending().is_some(),
        command: puzzle.recipe().map(ToString::to_string).unwrap_or_default(),
        trail,
    };
    frame.route(view.trail.iter().copied());
    view.svg = scene::svg(&frame, &style)?;
    Ok(view)
}

/// Moves a whole cell at a time, although a square maze has a point between each two cells too.
struct Walker<'a> {
    maze: &'a RoutePuzzle,
    game: Game<'a>,
    position: &'a dyn Fn(Point) -> Position,
}

/// A way on from the player: the neighbouring point, and the cell that it is or leads to.
#[derive(Clone, Copy)]
struct Exit {
    first: Point,
    cell: Point,
}

impl Walker<'_> {
    fn is_cell(&self, point: Point) -> bool {
        !self.maze.is_picture() || (point.x % 2 == 1 && point.y % 2 == 1)
    }

    fn exits(&self) -> Vec<Exit> {
        let from = self.game.player();
        let exit = |first: Point| {
            let beyond =
                Point::new((2 * first.x).wrapping_sub(from.x), (2 * first.y).wrapping_sub(from.y));
            let goes_on = !self.is_cell(first) && self.maze.cost_at(beyond).is_finite();
            Exit { first, cell: if goes_on { beyond } else { first } }
        };
        self.game.neighbours().into_iter().map(exit).collect()
    }

    /// Going back the way that one came takes back the step, so the trail has no detours.
    fn take(&mut self, exit: Exit) {
        if self.game.trail().rev().nth(1) == Some(exit.first) {
            return self.undo();
        }
        self.game.step(exit.first);
        if exit.cell != exit.first {
            self.game.step(exit.cell);
        }
    }

    fn undo(&mut self) {
        self.game.undo();
        if !self.is_cell(self.game.player()) {
            self.game.undo();
        }
    }

    fn head(&mut self, heading: Position) {
        let neighbour = self.game.neighbour_towards(heading, self.position);
        if let Some(exit) = self.exits().into_iter().find(|exit| Some(exit.first) == neighbour) {
            self.take(exit);
        }
    }

    fn approach(&mut self, target: Position) {
        let position = self.position;
        let gap = |point| distance(position(point), target);
        while self.game.ending().is_none() {
            let here = gap(self.game.player());
            let nearer = self.exits().into_iter().filter(|exit| gap(exit.cell) < here);
            match nearer.min_by(|a, b| gap(a.cell).total_cmp(&gap(b.cell))) {
                Some(exit) => self.take(exit),
                None => break,
            }
        }
    }

    fn hint(&self) -> Vec<Point> {
        let route = self.game.errand().map(|errand| errand.route).unwrap_or_default();
        let is_shown = |point: &Point| self.is_cell(*point) || self.maze.goals.contains(point);
        route.into_iter().skip(1).filter(is_shown).take(HINT_CELLS).collect()
    }
}
