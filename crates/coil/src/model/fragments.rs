//! The stretches of path that are known, and what is known of their order.
//!
//! A fragment is visited in one go. So if one of its cells precedes a cell of another fragment,
//! all of them do, and questions of order need look only at fragments, which are few.

use daedal_grid::{Direction, Node};

use super::budget::{Budget, Stop};
use super::edge::{EdgeId, States, WALL, edge, inward, is_undecided, truth_of};
use super::facts::Facts;

pub struct Fragments {
    /// For each node, the number of its fragment plus one.
    labels: Vec<u32>,
    /// The first cell of each fragment.
    pub firsts: Vec<Node>,
    /// Pairs of fragments that a decided edge puts in order.
    pub known_order: Vec<[u32; 2]>,
    /// The undecided edges within a fragment, sorted, each with the states that agree with it.
    pub shortcuts: Vec<(EdgeId, States)>,
}

impl Fragments {
    pub fn trace(facts: &Facts, budget: &Budget) -> Result<Self, Stop> {
        let labels = vec![0; facts.board.node_count()];
        let mut fragments = Self { labels, firsts: vec![], known_order: vec![], shortcuts: vec![] };
        let mut walked = 0;
        for (count, first) in facts.board.open_nodes().enumerate() {
            budget.poll(count)?;
            if facts.is_entered(first) {
                continue;
            }
            fragments.firsts.push(first);
            let next = |&node: &Node| Some(facts.board.neighbour(node, facts.exit(node)?));
            for node in std::iter::successors(Some(first), next) {
                walked += 1;
                budget.poll(walked)?;
                fragments.extend(facts, node)?;
            }
        }
        if walked < facts.board.count_open() {
            let in_loop = facts.board.open_nodes().find(|&node| fragments.labels[node] == 0);
            return Err(Stop::Refuted(in_loop.expect("a cell was not walked")));
        }
        fragments.known_order.sort_unstable();
        fragments.known_order.dedup();
        fragments.shortcuts.sort_unstable();
        Ok(fragments)
    }

    pub fn containing(&self, node: Node) -> u32 {
        self.labels[node] - 1
    }

    /// Adds a cell to the last fragment, and looks at its edges to the cells walked before it.
    #[inline]
    fn extend(&mut self, facts: &Facts, node: Node) -> Result<(), Stop> {
        let label = self.firsts.len() as u32;
        self.labels[node] = label;
        for side in Direction::ALL {
            let states = facts.side(node, side);
            let other = facts.board.neighbour(node, side);
            let other = self.labels[other];
            let is_later = truth_of(states, inward(side));
            if other == label && states != WALL {
                match is_later {
                    Some(true) => {}
                    Some(false) => return Err(Stop::Refuted(node)),
                    None => self.shortcuts.push((edge(facts.board, node, side), inward(side))),
                }
            } else if other != 0 && !is_undecided(states) {
                let pair = if is_later == Some(true) { [other, label] } else { [label, other] };
                let pair = pair.map(|label| label - 1);
                if self.known_order.last() != Some(&pair) {
                    self.known_order.push(pair);
                }
            }
        }
        Ok(())
    }
}
