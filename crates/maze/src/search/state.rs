//! A search as a textbook shows it: g, h and f on each node, and the queue.

use std::cmp::Ordering;
use std::collections::HashMap;

use daedal_grid::{Control, Point};

use super::grids::summable;
use super::{Event, SearchError, SearchMethod, SearchSettings, watch};
use crate::RoutePuzzle;

/// What a search knows so far, rebuilt from its [events](Event).
#[derive(Clone, Debug)]
pub struct SearchState {
    method: SearchMethod,
    weight: f64,
    diagonal: bool,
    nodes: HashMap<Point, NodeState>,
    arrivals: u64,
    expansions: u64,
    current: Option<Point>,
}

/// What a search knows of one node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NodeState {
    /// The node.
    pub at: Point,
    /// The cost of the best way to it so far; for `dfs` and `bfs`, the moves.
    pub g: f64,
    /// The estimate from it to a goal; 0 for a method that uses none.
    pub h: f64,
    /// g plus h times the weight.
    pub f: f64,
    /// Whether it has left the queue.
    pub is_expanded: bool,
    /// How many nodes had joined the queue, and how many had left it, when this one last joined.
    arrival: u64,
    expansions_before: u64,
}

impl SearchState {
    /// The state before the first event of a search by `method`.
    pub fn new(method: SearchMethod, settings: &SearchSettings) -> Self {
        Self {
            method,
            weight: summable(settings.weight),
            diagonal: settings.diagonal,
            nodes: HashMap::new(),
            arrivals: 0,
            expansions: 0,
            current: None,
        }
    }

    /// Takes in the next event.
    pub fn apply(&mut self, event: Event) {
        self.current = event.step_at().or(self.current);
        let (Event::Reach { at, g, h } | Event::Expand { at, g, h }) = event else { return };
        let is_expanded = matches!(event, Event::Expand { .. });
        let node = NodeState {
            at,
            g,
            h,
            f: h * self.weight + g,
            is_expanded,
            arrival: self.arrivals,
            expansions_before: self.expansions,
        };
        *(if is_expanded { &mut self.expansions } else { &mut self.arrivals }) += 1;
        // Depth-first search keeps the latest way to a node, and the others the cheapest.
        let keeps_latest = self.method == SearchMethod::DepthFirst;
        let known = self.nodes.entry(at).or_insert(node);
        if is_expanded || !known.is_expanded && (keeps_latest || g < known.g) {
            *known = node;
        }
    }

    /// The method that is searching.
    pub fn method(&self) -> SearchMethod {
        self.method
    }

    /// The node of the latest step.
    pub fn current(&self) -> Option<Point> {
        self.current
    }

    /// What is known of a node, if it has been reached.
    pub fn get(&self, at: Point) -> Option<&NodeState> {
        self.nodes.get(&at)
    }

    /// The nodes that are waiting, the next to be expanded first.
    ///
    /// The two queues of a search from both ends are listed as one.
    pub fn queue(&self) -> Vec<NodeState> {
        let mut waiting: Vec<_> =
            self.nodes.values().filter(|it| !it.is_expanded).copied().collect();
        waiting.sort_by(|a, b| self.compare_keys(a, b).then_with(|| self.break_tie(a, b)));
        waiting
    }

    fn compare_keys(&self, a: &NodeState, b: &NodeState) -> Ordering {
        match self.method {
            SearchMethod::DepthFirst => b.expansions_before.cmp(&a.expansions_before),
            SearchMethod::Greedy => a.h.total_cmp(&b.h),
            _ => a.f.total_cmp(&b.f),
        }
    }

    fn break_tie(&self, a: &NodeState, b: &NodeState) -> Ordering {
        match self.is_best_first() {
            false => a.arrival.cmp(&b.arrival),
            true if self.diagonal => b.arrival.cmp(&a.arrival),
            true => a.at.cmp(&b.at),
        }
    }

    fn is_best_first(&self) -> bool {
        self.method.honours_costs() || self.method == SearchMethod::JumpPoint
    }

    /// Why `found` is not the next node, which is `expected`.
    fn why_not(&self, found: Point, expected: Point) -> String {
        match (self.get(found), self.get(expected)) {
            _ if !self.method.keeps_queue() => String::new(),
            (None, _) => ", which is not in the queue".into(),
            (Some(found), _) if found.is_expanded => ", which was expanded before".into(),
            (Some(found), Some(expected)) if self.is_best_first() => {
                let is_tie = self.compare_keys(found, expected).is_eq();
                let (name, [best, other]) = match self.method {
                    SearchMethod::Greedy => ("h", [expected.h, found.h]),
                    _ if self.method.is_guided() => ("f", [expected.f, found.f]),
                    _ => ("g", [expected.g, found.g]),
                };
                let [best, other] = [best, other].map(|key| (key * 1000.0).round() / 1000.0);
                match (is_tie, self.diagonal) {
                    (false, _) => format!(", whose {name} is {other} against {best}"),
                    (true, false) => {
                        format!(
                            ": both have {name} = {best}, and ties go to the upper row, then the left"
                        )
                    }
                    (true, true) => {
                        format!(": both have {name} = {best}, and ties go to the newest")
                    }
                }
            }
            _ => ", which is later in the queue".into(),
        }
    }
}

/// Compares a list of points with the order in which `method` takes its steps, from the puzzle's
/// start to its goal. Gives the first difference in words, or `None` if they agree.
pub fn check_order(
    puzzle: &RoutePuzzle,
    method: SearchMethod,
    settings: &SearchSettings,
    control: &Control,
    order: &[Point],
) -> Result<Option<String>, SearchError> {
    // One step more than the list has shows whether it stops too soon.
    let settings = SearchSettings { node_limit: Some(order.len() as u64 + 1), ..*settings };
    let mut state = SearchState::new(method, &settings);
    let mut steps = 0;
    let mut difference = None;
    watch(puzzle, method, &settings, control, &mut |event| {
        if let (Some(expected), None) = (event.step_at(), &difference) {
            steps += 1;
            difference = match order.get(steps - 1) {
                Some(&found) if found == expected => None,
                Some(&found) => {
                    let reason = state.why_not(found, expected);
                    Some(format!(
                        "at step {steps}, {method} takes {expected} and not {found}{reason}"
                    ))
                }
                None => Some(format!(
                    "the list ends too soon: at step {steps}, {method} takes {expected}"
                )),
            };
        }
        state.apply(event);
    })?;
    control.check()?;
    let goes_on = || format!("the list goes on after {method} has ended, at step {steps}");
    Ok(difference.or_else(|| (steps < order.len()).then(goes_on)))
}
