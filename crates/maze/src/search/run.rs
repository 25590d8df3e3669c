//! What every method is handed: the graph, the ends, a budget, and whoever is watching.

use daedal_grid::{Control, Limit, Node, Point};

use super::goals::Goals;
use super::{SearchMethod, SearchSettings};
use crate::{Graph, PackedRoute};

/// Expansions between looks at the clock.
const CHECK_EVERY: u64 = 4096;

/// One thing that a search did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A node joined the frontier, or was reached again while it waited there.
    Reach {
        /// The node.
        at: Point,
        /// The cost of reaching it this way; for `dfs`, `bfs` and `dead-end`, the moves.
        g: f64,
        /// The estimate from it to a goal, before any weight; 0 for a method that uses none.
        h: f64,
    },
    /// A node was taken off the frontier.
    Expand {
        /// The node.
        at: Point,
        /// The cost of reaching it; for `dfs`, `bfs` and `dead-end`, the moves.
        g: f64,
        /// The estimate from it to a goal, before any weight; 0 for a method that uses none.
        h: f64,
    },
    /// A walker took a step.
    Walk {
        /// Where it stood.
        from: Point,
        /// Where it stands.
        to: Point,
    },
    /// A dead end was shaded.
    Fill(Point),
}

impl Event {
    /// The place of an event that counts as a step of the search, as all but [`Event::Reach`] do.
    pub fn step_at(self) -> Option<Point> {
        match self {
            Self::Reach { .. } => None,
            Self::Expand { at, .. } | Self::Walk { to: at, .. } | Self::Fill(at) => Some(at),
        }
    }
}

/// Whoever follows a search. Events are made on demand, so `()` compiles to nothing.
pub(super) trait Observer {
    const IS_WATCHING: bool = true;

    fn see(&mut self, event: impl FnOnce() -> Event);
}

impl Observer for () {
    const IS_WATCHING: bool = false;

    #[inline]
    fn see(&mut self, _: impl FnOnce() -> Event) {}
}

impl Observer for &mut dyn FnMut(Event) {
    fn see(&mut self, event: impl FnOnce() -> Event) {
        self(event());
    }
}

/// A route, or none if the method ran out of things to try.
pub(super) type Found = Result<Option<PackedRoute>, Limit>;

/// A search's effort so far. The fields are those of [`super::Report`].
#[derive(Clone, Copy, Default)]
pub(super) struct Counts {
    pub expanded: u64,
    pub walked: u64,
    pub marked_twice: u64,
    pub filled: u64,
    pub left_over: Option<u64>,
}

/// The work that a search may still do.
pub(super) struct Budget<'a> {
    /// Units that may be spent before the next look at the limits.
    in_hand: u64,
    /// Units after those.
    in_reserve: u64,
    control: &'a Control,
}

impl<'a> Budget<'a> {
    pub fn new(node_limit: Option<u64>, control: &'a Control) -> Self {
        Self { in_hand: 0, in_reserve: node_limit.unwrap_or(u64::MAX), control }
    }

    #[inline]
    fn spend(&mut self, units: u64) -> Result<(), Limit> {
        if self.in_hand < units {
            self.refill(units - self.in_hand)?;
        }
        self.in_hand -= units;
        Ok(())
    }

    /// Takes at least `units` more in hand, if the limits allow.
    #[cold]
    fn refill(&mut self, units: u64) -> Result<(), Limit> {
        self.control.check()?;
        let more = self.in_reserve.min(units.max(CHECK_EVERY));
        self.in_hand += more;
        self.in_reserve -= more;
        if more < units { Err(Limit::Nodes) } else { Ok(()) }
    }
}

/// What is asked of one search.
pub(super) struct Request<'a> {
    pub method: SearchMethod,
    pub start: Node,
    pub goals: Goals<'a>,
    pub settings: &'a SearchSettings,
    /// Already holds the time limit of the settings.
    pub control: &'a Control,
    /// About what a move costs, which tunes the priority queue and changes no answer.
    pub typical_cost: f64,
}

/// One search under way.
pub(super) struct SearchRun<'a, G, O> {
    pub graph: &'a G,
    pub start: Node,
    pub goals: Goals<'a>,
    pub observer: O,
    pub budget: Budget<'a>,
    pub counts: Counts,
}

impl<'a, G: Graph, O: Observer> SearchRun<'a, G, O> {
    pub fn new(graph: &'a G, request: &Request<'a>, observer: O) -> Self {
        let Request { start, goals, settings, control, .. } = *request;
        let budget = Budget::new(settings.node_limit, control);
        Self { graph, start, goals, observer, budget, counts: Counts::default() }
    }

    /// `costs` gives g and h, if anyone is watching.
    #[inline]
    pub fn reach(&mut self, node: Node, costs: impl FnOnce() -> (f64, f64)) {
        self.observer.see(|| {
            let (g, h) = costs();
            Event::Reach { at: self.graph.point(node), g, h }
        });
    }

    /// `costs` gives g and h, if anyone is watching.
    #[inline]
    pub fn expand(&mut self, node: Node, costs: impl FnOnce() -> (f64, f64)) -> Result<(), Limit> {
        self.budget.spend(1)?;
        self.counts.expanded += 1;
        let graph = self.graph;
        self.observer.see(|| {
            let (g, h) = costs();
            Event::Expand { at: graph.point(node), g, h }
        });
        Ok(())
    }

    /// Counts expansions that nobody watched, if the limits allow them all.
    #[inline]
    pub fn expand_many(&mut self, count: u64) -> bool {
        self.budget.spend(count).inspect(|()| self.counts.expanded += count).is_ok()
    }

    #[inline]
    pub fn walk(&mut self, from: Node, to: Node) -> Result<(), Limit> {
        self.budget.spend(1)?;
        self.counts.walked += 1;
        let graph = self.graph;
        self.observer.see(|| Event::Walk { from: graph.point(from), to: graph.point(to) });
        Ok(())
    }

    #[inline]
    pub fn fill(&mut self, node: Node) -> Result<(), Limit> {
        self.budget.spend(1)?;
        self.counts.expanded += 1;
        self.counts.filled += 1;
        self.observer.see(|| Event::Fill(self.graph.point(node)));
        Ok(())
    }
}
