//! Turning a search's events into marks on a frame.

use std::collections::HashSet;

use daedal::Point;
use daedal::draw::{Frame, Shade};
use daedal::maze::RoutePuzzle;
use daedal::router::{Event, Report};

/// A maze as far as one search has got.
pub struct Marker<'a> {
    pub frame: Frame<'a>,
    /// Where the search last did something.
    pub head: Option<Point>,
    /// Present for Trémaux's method.
    chalk: Option<Chalk>,
    /// After dead-end filling, the search of what is left is not marked: the gaps tell the story.
    is_filling: bool,
}

/// The way back to the start, and whether each place on it was new when it was entered.
#[derive(Default)]
struct Chalk {
    trail: Vec<(Point, bool)>,
    visited: HashSet<Point>,
}

impl<'a> Marker<'a> {
    /// A marker for the search that gave `report`.
    pub fn new(maze: &'a RoutePuzzle, report: &Report) -> Self {
        let chalk = report.marked_twice.map(|_| Chalk::default());
        let is_filling = report.filled.is_some();
        let mut marker = Self { frame: Frame::maze(maze), head: maze.start, chalk, is_filling };
        maze.start
            .filter(|_| report.walked.is_some())
            .into_iter()
            .for_each(|start| marker.walk(start));
        marker
    }

    pub fn mark(&mut self, event: Event) {
        match event {
            Event::Reach { .. } | Event::Expand { .. } if self.is_filling => {}
            Event::Reach { at, .. } => self.frame.shade(at, Shade::Frontier),
            Event::Expand { at, .. } => self.frame.shade(at, Shade::Visited),
            Event::Walk { to, .. } => self.walk(to),
            Event::Fill(at) => self.frame.shade(at, Shade::Filled),
        }
        self.head = event.step_at().or(self.head);
    }

    fn walk(&mut self, to: Point) {
        let Some(Chalk { trail, visited }) = &mut self.chalk else {
            return self.frame.shade(to, Shade::Visited);
        };
        if !matches!(trail[..], [.., (behind, _), _] if behind == to) {
            trail.push((to, visited.insert(to)));
            self.frame.shade(to, Shade::Once);
        } else if let Some((left, true)) = trail.pop() {
            self.frame.shade(left, Shade::Twice);
        }
    }
}
