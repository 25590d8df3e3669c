//! What every method is handed: the question, a budget, and whoever is watching.

use daedal_grid::{Control, Limit, Node, Point};

use super::goals::Goals;
use super::terrain::{Cost, Terrain, in_steps};
use crate::Route;

/// Expansions between looks at the clock.
const CHECK_EVERY: u64 = 4096;

/// One thing that a search did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A node joined the frontier, or was reached again while it waited there.
    Reach(Point),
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
            Self::Reach(_) => None,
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
pub(super) type Found = Result<Option<Route>, Limit>;

/// A search's effort so far. The fields are those of [`super::Report`].
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub expanded: u64,
    pub walked: u64,
    pub marked_twice: u64,
    pub filled: u64,
    pub left_over: Option<u64>,
}

/// The work that a search may still do.
pub(super) struct Budget {
    /// Units that may be spent before the next look at the limits.
    in_hand: u64,
    /// Units after those.
    in_reserve: u64,
    control: Control,
}

impl Budget {
    pub fn new(node_limit: Option<u64>, control: Control) -> Self {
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
        (self.in_hand, self.in_reserve) = (self.in_hand + more, self.in_reserve - more);
        if more < units { Err(Limit::Nodes) } else { Ok(()) }
    }
}

/// One search under way.
pub(super) struct Run<'a, G, O> {
    pub graph: &'a G,
    pub start: Node,
    pub goals: &'a Goals,
    pub observer: O,
    pub budget: Budget,
    pub tally: Tally,
}

impl<G: Terrain, O: Observer> Run<'_, G, O> {
    #[inline]
    pub fn reach(&mut self, node: Node) {
        self.observer.see(|| Event::Reach(self.graph.point(node)));
    }

    /// `costs` gives g and h, if anyone is watching.
    #[inline]
    pub fn expand(
        &mut self,
        node: Node,
        costs: impl FnOnce() -> (Cost, Cost),
    ) -> Result<(), Limit> {
        self.budget.spend(1)?;
        self.tally.expanded += 1;
        let graph = self.graph;
        self.observer.see(|| {
            let (g, h) = costs();
            Event::Expand { at: graph.point(node), g: in_steps(g), h: in_steps(h) }
        });
        Ok(())
    }

    /// Counts expansions that nobody watched, if the limits allow them all.
    #[inline]
    pub fn expand_many(&mut self, count: u64) -> bool {
        self.budget.spend(count).inspect(|()| self.tally.expanded += count).is_ok()
    }

    #[inline]
    pub fn walk(&mut self, from: Node, to: Node) -> Result<(), Limit> {
        self.budget.spend(1)?;
        self.tally.walked += 1;
        let graph = self.graph;
        self.observer.see(|| Event::Walk { from: graph.point(from), to: graph.point(to) });
        Ok(())
    }

    #[inline]
    pub fn fill(&mut self, node: Node) -> Result<(), Limit> {
        self.budget.spend(1)?;
        self.tally.expanded += 1;
        self.tally.filled += 1;
        self.observer.see(|| Event::Fill(self.graph.point(node)));
        Ok(())
    }
}
