//! The rules of walking a maze by hand: collectibles, quests and the chase.

mod chase;
mod errand;

use std::time::Duration;

use daedal_grid::{Node, Point};

pub use self::chase::Chase;
use self::chase::Chaser;
pub use self::errand::{Errand, Need};
use crate::search::shortest_route;
use crate::{EndError, Ends, Graph, Item, PackedRoute, RoutePuzzle, with_graph};

/// A key takes a passage that is less than about 70° from its direction.
const LEAST_COSINE: f64 = 0.35;
/// Enough to settle a tie between two passages, and no more.
const TURNING_BACK_PENALTY: f64 = 1e-6;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The player reached a goal.
    Escaped,
    /// The player and the chaser met.
    Caught,
}

/// What came of trying to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The player moved, and found nothing.
    Moved,
    /// The player moved, and picked up a collectible.
    Collected,
    /// The player moved, and took this item from its box.
    Found(usize),
    /// A door that needs this item is in the way.
    Locked(usize),
    /// No passage leads there, or the game is over.
    Blocked,
}

/// A game in progress. It has no clock of its own: see [`Game::tick`].
pub struct Game<'a> {
    maze: &'a RoutePuzzle,
    ends: Ends,
    shortest: Option<PackedRoute>,
    /// Every place stood on, the start first, and what was picked up on arriving.
    trail: Vec<(Node, Step)>,
    collected: Vec<Point>,
    /// The boxes emptied.
    held: Vec<Item>,
    chaser: Option<Chaser>,
}

impl<'a> Game<'a> {
    /// Stands the player on the start. The maze's quest, if it has one, is in force.
    pub fn new(maze: &'a RoutePuzzle, chase: Option<Chase>) -> Result<Self, EndError> {
        let ends = maze.ends()?;
        let shortest = with_graph!(&maze.layout, graph => shortest_route(graph, &ends));
        let chaser =
            chase.zip(shortest.as_ref()).map(|(chase, route)| Chaser::new(chase, maze, route));
        let (trail, collected, held) = Default::default();
        let mut game = Self { maze, ends, shortest, trail, collected, held, chaser };
        game.arrive(game.ends.start);
        Ok(game)
    }

    /// Where the player stands.
    pub fn player(&self) -> Point {
        self.point(self.node())
    }

    /// The places stood on, in order.
    pub fn trail(&self) -> impl DoubleEndedIterator<Item = Point> {
        self.trail.iter().map(|&(node, _)| self.point(node))
    }

    /// The steps taken and not undone.
    pub fn moves(&self) -> usize {
        self.trail.len() - 1
    }

    /// The places that open passages lead to from the player, whatever doors stand there.
    pub fn neighbours(&self) -> Vec<Point> {
        let node = self.node();
        with_graph!(&self.maze.layout, graph => {
            graph.exits(node).map(|way| graph.point(graph.step(node, way))).collect()
        })
    }

    /// The neighbour that a key or a swipe means, on any tiling: the one that lies most nearly
    /// along `heading` in a picture that has each point at its `position`. Of two that lie equally
    /// near, it is the one not just left. `None` if no passage leads roughly that way.
    pub fn neighbour_towards(
        &self,
        heading: [f64; 2],
        position: impl Fn(Point) -> [f64; 2],
    ) -> Option<Point> {
        let dot = |a: [f64; 2], b: [f64; 2]| a[0] * b[0] + a[1] * b[1];
        let from = position(self.player());
        let behind = self.trail().rev().nth(1);
        let fit = |neighbour: Point| {
            let to = position(neighbour);
            let way = [to[0] - from[0], to[1] - from[1]];
            let cosine = dot(way, heading) / (dot(way, way) * dot(heading, heading)).sqrt();
            if Some(neighbour) == behind { cosine - TURNING_BACK_PENALTY } else { cosine }
        };
        let ahead = self.neighbours().into_iter().filter(|&to| fit(to) > LEAST_COSINE);
        ahead.max_by(|&a, &b| fit(a).total_cmp(&fit(b)))
    }

    /// The collectibles picked up.
    pub fn collected(&self) -> &[Point] {
        &self.collected
    }

    /// The boxes emptied, with the items that they held.
    pub fn held(&self) -> &[Item] {
        &self.held
    }

    /// Whether the player has the item that opens the doors of this number.
    pub fn holds(&self, number: usize) -> bool {
        has_item(&self.held, number)
    }

    /// Where the chaser is, once it has appeared.
    pub fn chaser(&self) -> Option<Point> {
        Some(self.point(self.chaser.as_ref()?.node()?))
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        if self.chaser.as_ref().and_then(Chaser::node) == Some(self.node()) {
            Some(Ending::Caught)
        } else {
            self.ends.goals.contains(&self.node()).then_some(Ending::Escaped)
        }
    }

    /// Steps to one of the [`Game::neighbours`].
    pub fn step(&mut self, to: Point) -> Step {
        // Two nodes share the point of a crossing, so the passages say which is meant.
        let here = self.node();
        let node = with_graph!(&self.maze.layout, graph => {
            graph.exits(here).map(|way| graph.step(here, way)).find(|&next| graph.point(next) == to)
        });
        let node = node.filter(|_| self.ending().is_none());
        let door = shut_doors(self.maze, &self.held).find(|door| door.at == to);
        match (node, door) {
            (None, _) => Step::Blocked,
            (Some(_), Some(door)) => Step::Locked(door.number),
            (Some(node), None) => self.arrive(node),
        }
    }

    /// Takes back the last step, and puts back what it picked up. The chaser takes nothing back.
    pub fn undo(&mut self) {
        if self.moves() > 0 && self.ending().is_none() {
            let at = self.player();
            match self.trail.pop() {
                Some((_, Step::Collected)) => self.collected.retain(|&taken| taken != at),
                Some((_, Step::Found(_))) => self.held.retain(|item| item.at != at),
                _ => {}
            }
        }
    }

    /// Begins again from the start, with everything put back and the chaser called off.
    pub fn restart(&mut self) {
        if self.ending().is_none() {
            (self.trail, self.collected, self.held) = Default::default();
            self.chaser.iter_mut().for_each(|chaser| chaser.call_off(self.ends.start));
            self.arrive(self.ends.start);
        }
    }

    /// Lets the chaser move. `now` is the time since the game began.
    pub fn tick(&mut self, now: Duration) {
        let player = self.node();
        let is_on = self.ending().is_none();
        if let Some(chaser) = self.chaser.as_mut().filter(|_| is_on) {
            chaser.tick(self.maze, player, now);
        }
    }

    /// What to head for next; `None` if no goal can be reached.
    pub fn errand(&self) -> Option<Errand> {
        errand::next(self.maze, self.node(), &self.ends.goals, &self.held)
    }

    /// The steps of the shortest route or, in a quest, of running each [`Errand`] in turn.
    /// `None` if the game cannot be won.
    pub fn par(&self) -> Option<usize> {
        match self.maze.quest {
            None => self.shortest.as_ref().map(PackedRoute::steps),
            Some(_) => errand::steps_of_all(self.maze, &self.ends),
        }
    }

    fn arrive(&mut self, node: Node) -> Step {
        let at = self.point(node);
        let full_box = full_boxes(self.maze, &self.held).find(|item| item.at == at);
        let step = if let Some(item) = full_box {
            self.held.push(item);
            Step::Found(item.number)
        } else if self.maze.collectibles.contains(&at) && !self.collected.contains(&at) {
            self.collected.push(at);
            Step::Collected
        } else {
            Step::Moved
        };
        self.trail.push((node, step));
        self.chaser.iter_mut().for_each(|chaser| chaser.notice(node));
        step
    }

    fn node(&self) -> Node {
        self.trail.last().map_or(self.ends.start, |&(node, _)| node)
    }

    fn point(&self, node: Node) -> Point {
        with_graph!(&self.maze.layout, graph => graph.point(node))
    }
}

fn has_item(held: &[Item], number: usize) -> bool {
    held.iter().any(|item| item.number == number)
}

fn shut_doors<'a>(maze: &'a RoutePuzzle, held: &'a [Item]) -> impl Iterator<Item = Item> + 'a {
    let doors = maze.quest.iter().flat_map(|quest| &quest.doors);
    doors.copied().filter(|door| !has_item(held, door.number))
}

fn full_boxes<'a>(maze: &'a RoutePuzzle, held: &'a [Item]) -> impl Iterator<Item = Item> + 'a {
    let boxes = maze.quest.iter().flat_map(|quest| &quest.boxes);
    boxes.copied().filter(|item| !held.contains(item))
}
