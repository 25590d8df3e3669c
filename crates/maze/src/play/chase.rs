//! The chaser, who sets out from the start once the player is well on the way.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::time::Duration;

use daedal_grid::Node;

use crate::search::shortest_route;
use crate::{Ends, PackedRoute, RoutePuzzle, with_graph};

/// After a stall the chaser makes up no more steps than this, so that it cannot leap.
const MOST_AT_ONCE: u32 = 2;

/// The settings of a chase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chase {
    /// How far along the shortest route the player is when the chaser appears, in percent.
    pub point: u8,
    /// The chaser takes one more step than this each second.
    pub speed: u8,
}

impl Chase {
    /// The points that make a fair game.
    pub const POINTS: RangeInclusive<u8> = 20..=90;
    /// The speeds that make a fair game.
    pub const SPEEDS: RangeInclusive<u8> = 0..=5;
}

impl Default for Chase {
    fn default() -> Self {
        Self { point: 55, speed: 2 }
    }
}

pub(super) struct Chaser {
    /// The far part of the shortest route.
    triggers: HashSet<Node>,
    pace: Duration,
    is_out: bool,
    node: Node,
    /// When it last stepped or, before it is out, the latest time known.
    stepped: Duration,
}

impl Chaser {
    pub fn new(chase: Chase, maze: &RoutePuzzle, route: &PackedRoute) -> Self {
        let first = (route.steps() * usize::from(chase.point)).div_ceil(100).max(1);
        let triggers = with_graph!(&maze.layout, graph => route.nodes(graph).skip(first).collect());
        let pace = Duration::from_secs(1) / (u32::from(chase.speed) + 1);
        Self { triggers, pace, is_out: false, node: route.start, stepped: Duration::ZERO }
    }

    pub fn node(&self) -> Option<Node> {
        self.is_out.then_some(self.node)
    }

    pub fn notice(&mut self, player: Node) {
        self.is_out |= self.triggers.contains(&player);
    }

    pub fn call_off(&mut self, start: Node) {
        (self.is_out, self.node) = (false, start);
    }

    pub fn tick(&mut self, maze: &RoutePuzzle, player: Node, now: Duration) {
        if !self.is_out {
            self.stepped = now;
        }
        let due = now.saturating_sub(self.stepped).div_duration_f64(self.pace) as u32;
        self.stepped += self.pace * due;
        if due > 0 {
            let ends = Ends { start: self.node, goals: vec![player] };
            let steps = due.min(MOST_AT_ONCE) as usize;
            let reached = with_graph!(&maze.layout, graph => {
                shortest_route(graph, &ends).and_then(|route| route.nodes(graph).take(steps + 1).last())
            });
            self.node = reached.unwrap_or(self.node);
        }
    }
}
