//! A maze being carved.

use std::borrow::Cow;

use daedal::draw::{Frame, Shade, Token};
use daedal::maze::{Layout, Recording, RoutePuzzle, WallOrigin};
use daedal::router::Graph;

use super::Show;
use crate::terminal::Panel;

pub struct Carving {
    algorithm: String,
    recording: Recording,
    maze: RoutePuzzle,
    /// The changes made so far.
    made: usize,
}

impl Carving {
    pub fn new(algorithm: String, recording: Recording) -> Self {
        let layout = Layout::Cells(recording.start.clone());
        Self {
            algorithm,
            recording,
            maze: RoutePuzzle::new(WallOrigin::Maze, layout, None, Vec::new()),
            made: 0,
        }
    }
}

impl Show for Carving {
    fn length(&self) -> usize {
        self.recording.changes.len()
    }

    fn seek(&mut self, step: usize) {
        let Layout::Cells(cells) = &mut self.maze.layout else { return };
        if step < self.made {
            (*cells, self.made) = (self.recording.start.clone(), 0);
        }
        for change in &self.recording.changes[self.made..step] {
            match change.open {
                true => cells.open(change.node, change.way),
                false => cells.close(change.node, change.way),
            }
        }
        self.made = step;
    }

    fn panels(&self) -> Vec<Panel<'_>> {
        let Layout::Cells(cells) = &self.maze.layout else { return Vec::new() };
        let mut frame = Frame::maze(&self.maze);
        for untouched in cells.nodes().filter(|&node| cells.exits(node).is_empty()) {
            frame.shade(cells.point(untouched), Shade::Filled);
        }
        let latest = self.recording.changes[..self.made].last();
        let focus = latest.map(|change| cells.point(cells.step(change.node, change.way)));
        let head = focus.filter(|_| self.made < self.length());
        frame.tokens.extend(head.map(|at| (at, Token::Player)));
        let note = format!("{} of {} walls changed", self.made, self.length());
        vec![Panel { frame: Cow::Owned(frame), title: &self.algorithm, note, focus }]
    }
}
