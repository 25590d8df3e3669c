//! Splitting a patch into components that share no rule, so that each can be searched on its own.

use daedal_grid::Node;

use super::Patch;
use super::trail::{Literal, Var};
use crate::model::cell_rule::ROLE;
use crate::model::edge::{FORWARD, MIDDLE, truth_of};
use crate::partition::Partition;

impl Patch<'_> {
    /// The undecided variables, grouped by the cells, faces, ends and `clauses` that connect them.
    pub fn components(&self, clauses: &[Vec<Literal>]) -> Vec<Vec<Var>> {
        let mut partition = Partition::new(self.vars().end as usize);
        let mut connect = |vars: &mut dyn Iterator<Item = Var>| {
            let mut vars = vars.filter(|&var| self.is_undecided(var));
            if let Some(first) = vars.next() {
                vars.for_each(|var| partition.join(first as usize, var as usize));
            }
        };
        for vars in &self.graph.cells {
            connect(&mut vars.iter().copied());
        }
        for vars in &self.graph.squares {
            connect(&mut vars.iter().copied());
        }
        for face in 0..self.faces.count() {
            let vars = self.faces.slots(face).map(|slot| self.faces.along(slot).var);
            connect(&mut vars.filter(|&var| truth_of(self.states(var), FORWARD).is_none()));
        }
        connect(&mut self.graph.roles().map(|(var, _)| var));
        for clause in clauses {
            connect(&mut clause.iter().map(|literal| literal.var));
        }
        let (labels, _) = partition.into_labels();
        let mut vars: Vec<_> = self.vars().filter(|&var| self.is_undecided(var)).collect();
        vars.sort_by_key(|&var| labels[var as usize]);
        vars.chunk_by(|&a, &b| labels[a as usize] == labels[b as usize]).map(Vec::from).collect()
    }

    /// The cells of a component that are assumed, but not proved, not to be ends.
    pub fn assumed_cells(&self, component: &[Var]) -> Vec<Node> {
        if self.endpoints.are_certain() {
            return Vec::new();
        }
        let cells = component.iter().flat_map(|&var| self.graph.cells_of(var));
        let mut nodes: Vec<_> = cells.filter_map(|cell| self.assumed_node(cell)).collect();
        nodes.sort_unstable();
        nodes.dedup();
        nodes
    }

    /// The node of a cell, if its colour would let it be an end but it is not a candidate.
    pub(super) fn assumed_node(&self, cell: u32) -> Option<Node> {
        let is_candidate = self.graph.cells[cell as usize][ROLE] != Var::from(MIDDLE);
        let node = self.graph.nodes[cell as usize];
        (!is_candidate && self.endpoints.suits_colour(node)).then_some(node)
    }
}
