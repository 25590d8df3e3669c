//! Searches side by side, each taking one step a tick.

use std::borrow::Cow;

use daedal::draw::{Frame, Token};
use daedal::maze::RoutePuzzle;
use daedal::router::{self, Event, Report, SearchMethod, SearchSettings, SearchState};
use daedal::solve::Options;
use daedal::{Answer, Control, Puzzle, Result};

use super::{Marker, Show};
use crate::terminal::Panel;

/// A search that has been run, and can be run again for an observer.
pub struct Search<'a> {
    pub maze: &'a RoutePuzzle,
    pub report: Report,
    method: SearchMethod,
    settings: SearchSettings,
}

impl<'a> Search<'a> {
    pub fn run(puzzle: &'a Puzzle, options: &Options, control: &Control) -> Result<Self> {
        let maze = puzzle.maze()?;
        let Answer::Route(report) = puzzle.solve_as(options, control)? else {
            unreachable!("the answer to a maze is a route");
        };
        let method = options.search_method(maze)?;
        Ok(Self { maze, report, method, settings: options.search_settings() })
    }

    /// Takes the same steps again. Watching is slow, so the report's time is not taken from this.
    pub fn repeat(&self, control: &Control, observer: &mut dyn FnMut(Event)) -> Result<()> {
        let settings =
            SearchSettings { node_limit: Some(self.length()), time_limit: None, ..self.settings };
        router::watch(self.maze, self.method, &settings, control, observer)?;
        Ok(())
    }

    /// A state to follow its events with.
    pub fn new_state(&self) -> SearchState {
        SearchState::new(self.method, &self.settings)
    }

    /// Refuses a search whose g, h and f cannot be shown.
    pub fn check_explainable(&self) -> Result<()> {
        Ok(Frame::maze(self.maze).check_explainable(self.method)?)
    }

    /// Whether it would take the same steps whatever the squares cost.
    pub fn ignores_costs(&self) -> bool {
        !self.method.honours_costs() && !self.method.finds_cheapest(&SearchSettings::default())
    }

    /// The steps that it took.
    pub fn length(&self) -> u64 {
        self.report.walked.unwrap_or(self.report.expanded)
    }
}

pub struct Race<'a> {
    lanes: Vec<Lane<'a>>,
}

struct Lane<'a> {
    search: &'a Search<'a>,
    events: Vec<Event>,
    marker: Marker<'a>,
    /// The events marked so far, and the steps among them.
    marked: usize,
    steps: usize,
}

impl<'a> Race<'a> {
    /// `searches` must not be empty.
    pub fn new(searches: &'a [Search<'a>], control: &Control) -> Result<Self> {
        let lane = |search: &'a Search| {
            let mut events = Vec::new();
            search.repeat(control, &mut |event| events.push(event))?;
            Ok(Lane::new(search, events))
        };
        Ok(Self { lanes: searches.iter().map(lane).collect::<Result<_>>()? })
    }
}

impl Show for Race<'_> {
    fn length(&self) -> usize {
        self.lanes.iter().map(Lane::length).max().unwrap_or(0)
    }

    fn seek(&mut self, step: usize) {
        self.lanes.iter_mut().for_each(|lane| lane.seek(step.min(lane.length())));
    }

    fn panels(&self) -> Vec<Panel<'_>> {
        self.lanes.iter().map(Lane::panel).collect()
    }
}

impl<'a> Lane<'a> {
    fn new(search: &'a Search, events: Vec<Event>) -> Self {
        Self {
            search,
            events,
            marker: Marker::new(search.maze, &search.report),
            marked: 0,
            steps: 0,
        }
    }

    fn length(&self) -> usize {
        self.search.length() as usize
    }

    fn seek(&mut self, step: usize) {
        if step < self.steps {
            *self = Self::new(self.search, std::mem::take(&mut self.events));
        }
        let steps_before = self.steps;
        let is_over = step == self.length();
        for &event in &self.events[self.marked..] {
            if event.step_at().is_some() {
                if self.steps == step {
                    break;
                }
                self.steps += 1;
            }
            self.marker.mark(event);
            self.marked += 1;
        }
        let Marker { frame, head, .. } = &mut self.marker;
        frame.tokens.retain(|&(_, token)| token != Token::Player);
        frame.tokens.extend(head.filter(|_| step > 0 && !is_over).map(|at| (at, Token::Player)));
        if is_over && step > steps_before {
            frame.route(self.search.report.route.iter().flatten().copied());
        }
    }

    fn panel(&self) -> Panel<'_> {
        let report = &self.search.report;
        let verb = if report.walked.is_some() { "walked" } else { "expanded" };
        let verdict = match report.steps {
            _ if self.steps < self.length() => String::new(),
            Some(steps) => match report.cost.filter(|_| self.search.maze.costs.is_some()) {
                Some(cost) => format!(", cost {}", daedal::draw::short_number(cost)),
                None => format!(", route {steps}"),
            },
            None => format!(", {}", report.status),
        };
        Panel {
            frame: Cow::Borrowed(&self.marker.frame),
            title: report.solver,
            note: format!("{} {verb}{verdict}", self.steps),
            focus: self.marker.head,
        }
    }
}
