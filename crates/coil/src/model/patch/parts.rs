//! Splitting a patch into parts that share no rule, so that each can be searched on its own.

use daedal_grid::Node;

use super::Patch;
use super::trail::{Claim, Var};
use crate::model::cell_rule::ROLE;
use crate::model::edge::{FORWARD, MIDDLE, verdict_on};
use crate::partition::Partition;

impl Patch<'_> {
    /// The undecided unknowns, grouped by the cells, faces, ends and `clauses` that tie them.
    pub fn parts(&self, clauses: &[Vec<Claim>]) -> Vec<Vec<Var>> {
        let mut partition = Partition::new(self.vars().end as usize);
        let mut tie = |vars: &mut dyn Iterator<Item = Var>| {
            let mut vars = vars.filter(|&var| self.is_undecided(var));
            if let Some(first) = vars.next() {
                vars.for_each(|var| partition.join(first as usize, var as usize));
            }
        };
        self.layout.cells.iter().for_each(|vars| tie(&mut vars.iter().copied()));
        for face in 0..self.faces.count() {
            let vars = self.faces.slots(face).map(|slot| self.faces.along(slot).var);
            tie(&mut vars.filter(|&var| verdict_on(self.states(var), FORWARD).is_none()));
        }
        tie(&mut self.layout.roles().map(|(var, _)| var));
        clauses.iter().for_each(|claims| tie(&mut claims.iter().map(|claim| claim.var)));
        let (labels, _) = partition.into_labels();
        let mut vars: Vec<_> = self.vars().filter(|&var| self.is_undecided(var)).collect();
        vars.sort_by_key(|&var| labels[var as usize]);
        vars.chunk_by(|&a, &b| labels[a as usize] == labels[b as usize]).map(Vec::from).collect()
    }

    /// The cells of a part that are assumed, but not proved, to be no ends.
    pub fn assumed_cells(&self, part: &[Var]) -> Vec<Node> {
        if self.ends.are_certain() {
            return Vec::new();
        }
        let cells = part.iter().flat_map(|&var| self.layout.links[var as usize].cells);
        let mut nodes: Vec<_> = cells.filter_map(|cell| self.assumed_node(cell)).collect();
        nodes.sort_unstable();
        nodes.dedup();
        nodes
    }

    /// Where a cell is, if its colour lets it be an end but it is no candidate.
    pub(super) fn assumed_node(&self, cell: u32) -> Option<Node> {
        let is_plain = self.layout.cells.get(cell as usize)?[ROLE] == Var::from(MIDDLE);
        let node = self.layout.nodes[cell as usize];
        (is_plain && self.ends.suits_colour(node)).then_some(node)
    }
}
