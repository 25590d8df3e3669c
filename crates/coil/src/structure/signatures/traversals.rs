//! Every way that a solution could cover one region, in one pass or several.

use std::collections::HashMap;

use daedal_grid::Direction;

use super::MOST_PORTS;
use super::outline::{Beyond, Outline};
use crate::bits::ones;

/// In place of a port's number: a pass that is the path's start, or its finish.
const PATH_END: usize = MOST_PORTS;

/// A set of passes, as four bits for each entry: 0 if it is unused, otherwise its exit plus 1.
type Passes = u64;

/// What the traversals of a region have in common. Masks have a bit for each port.
pub struct Signature {
    /// The distinct sets of entry and exit pairs.
    pub alternatives: usize,
    pub always_used: u16,
    pub ever_used: u16,
    pub states: u64,
}

/// A pass under way.
#[derive(Clone, Copy)]
struct Pass {
    entry: usize,
    cell: usize,
    /// `None` at the path's start.
    heading: Option<Direction>,
    visited: u32,
}

impl Signature {
    pub fn of(outline: &Outline) -> Self {
        let around = |&at| Direction::ALL.map(|dir| outline.beyond(at, dir));
        let map: Vec<[Beyond; 4]> = outline.cells.iter().map(around).collect();
        let everything = (1 << map.len()) - 1;
        let is_shut = outline.ports.is_empty();
        let completions = [(everything, vec![0])].into();
        let mut search = TraversalSearch { map, everything, is_shut, completions, states: 0 };
        search.complete(0);
        let members = &search.completions[&0];
        let used = || members.iter().map(|&passes| ports_of(passes));
        Self {
            alternatives: members.len(),
            always_used: used().reduce(|all, ports| all & ports).unwrap_or(0),
            ever_used: used().fold(0, |any, ports| any | ports),
            states: search.states,
        }
    }
}

struct TraversalSearch {
    map: Vec<[Beyond; 4]>,
    everything: u32,
    /// Whether there are no ports.
    is_shut: bool,
    /// For the cells visited between two passes, the sets of passes that can cover the rest.
    completions: HashMap<u32, Vec<Passes>>,
    states: u64,
}

impl TraversalSearch {
    /// Works out the completions of `visited`. It recurses once for each pass of a traversal.
    fn complete(&mut self, visited: u32) {
        let mut found = Vec::new();
        for (after, pass) in self.next_passes(visited) {
            if !self.completions.contains_key(&after) {
                self.complete(after);
            }
            found.extend(self.completions[&after].iter().map(|rest| rest | pass));
        }
        found.sort_unstable();
        found.dedup();
        self.completions.insert(visited, found);
    }

    /// Every pass that can come next, with the cells visited after it.
    fn next_passes(&mut self, visited: u32) -> Vec<(u32, Passes)> {
        let mut walks = self.beginnings(visited);
        let mut passes = Vec::new();
        while let Some(walk) = walks.pop() {
            self.states += 1;
            let Pass { entry, visited, .. } = walk;
            let mut end = |exit| passes.push((visited, (exit as Passes + 1) << (4 * entry)));
            // A path that never leaves the region cannot reach what lies beyond a port.
            if visited == self.everything && (entry != PATH_END || self.is_shut) {
                end(PATH_END);
            }
            let around = self.map[walk.cell];
            let is_free = |beyond| matches!(beyond, Beyond::Cell(cell) if visited >> cell & 1 == 0);
            // Facing a port, the path may turn: the cell out there may have been visited.
            let straight = walk.heading.filter(|&dir| is_free(around[dir as usize]));
            for dir in Direction::ALL.into_iter().filter(|&dir| straight.is_none_or(|on| on == dir))
            {
                match around[dir as usize] {
                    Beyond::Port(port) if port != entry => end(port),
                    ahead @ Beyond::Cell(cell) if is_free(ahead) => {
                        let visited = visited | 1 << cell;
                        walks.push(Pass { entry, cell, heading: Some(dir), visited });
                    }
                    _ => {}
                }
            }
        }
        passes
    }

    fn beginnings(&self, visited: u32) -> Vec<Pass> {
        let mut walks = Vec::new();
        for cell in ones((self.everything & !visited).into()) {
            let start = Pass { entry: PATH_END, cell, heading: None, visited: visited | 1 << cell };
            walks.extend((visited == 0).then_some(start));
            for (dir, beyond) in Direction::ALL.into_iter().zip(self.map[cell]) {
                if let Beyond::Port(entry) = beyond {
                    walks.push(Pass { entry, heading: Some(dir.reverse()), ..start });
                }
            }
        }
        walks
    }
}

fn ports_of(passes: Passes) -> u16 {
    let exits = (0..=PATH_END)
        .filter_map(|entry| Some((entry, (passes >> (4 * entry) & 15).checked_sub(1)?)));
    exits.fold(0, |ports, (entry, exit)| ports | 1 << entry | 1 << exit)
}
