//! Every way that a solution could cover one region, in one pass or several.

use std::collections::HashSet;

use daedal_grid::Dir;

use super::MOST_PORTS;
use super::outline::{Beyond, Outline};

/// In place of a port's number: a pass that is the path's start, or its finish.
const TIP: usize = MOST_PORTS;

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
struct Walk {
    entry: usize,
    cell: usize,
    /// `None` at the path's start.
    heading: Option<Dir>,
    visited: u32,
}

impl Signature {
    pub fn of(outline: &Outline) -> Self {
        let around = |&at| Dir::ALL.map(|dir| outline.beyond(at, dir));
        let map: Vec<[Beyond; 4]> = outline.cells.iter().map(around).collect();
        let everything = (1 << map.len()) - 1;
        // Between passes only the cells visited and the pairs so far matter, not their order.
        let (mut waiting, mut seen) = (vec![(0, 0)], HashSet::new());
        let (mut members, mut states) = (Vec::new(), 0);
        while let Some((visited, passes)) = waiting.pop() {
            if visited == everything {
                members.push(passes);
                continue;
            }
            let mut walks = beginnings(&map, visited);
            while let Some(walk) = walks.pop() {
                states += 1;
                let mut end = |exit: usize| {
                    let state = (walk.visited, passes | (exit as Passes + 1) << (4 * walk.entry));
                    waiting.extend(seen.insert(state).then_some(state));
                };
                // A path that never leaves the region cannot reach what lies beyond a port.
                if walk.visited == everything && (walk.entry != TIP || outline.ports.is_empty()) {
                    end(TIP);
                }
                let is_free =
                    |beyond| matches!(beyond, Beyond::Cell(cell) if walk.visited >> cell & 1 == 0);
                // Facing a port, the path may turn: the cell out there may have been visited.
                let straight = walk.heading.filter(|&dir| is_free(map[walk.cell][dir as usize]));
                for dir in Dir::ALL.into_iter().filter(|&dir| straight.is_none_or(|on| on == dir)) {
                    match map[walk.cell][dir as usize] {
                        Beyond::Port(port) if port != walk.entry => end(port),
                        ahead @ Beyond::Cell(cell) if is_free(ahead) => {
                            let visited = walk.visited | 1 << cell;
                            walks.push(Walk { cell, heading: Some(dir), visited, ..walk });
                        }
                        _ => {}
                    }
                }
            }
        }
        let used = || members.iter().map(|&passes| ports_of(passes));
        Self {
            alternatives: members.len(),
            always_used: used().reduce(|all, ports| all & ports).unwrap_or(0),
            ever_used: used().fold(0, |any, ports| any | ports),
            states,
        }
    }
}

/// Every way to begin the next pass.
fn beginnings(map: &[[Beyond; 4]], visited: u32) -> Vec<Walk> {
    let mut walks = Vec::new();
    for (cell, around) in map.iter().enumerate().filter(|(cell, _)| visited >> cell & 1 == 0) {
        let start = Walk { entry: TIP, cell, heading: None, visited: visited | 1 << cell };
        walks.extend((visited == 0).then_some(start));
        for (dir, beyond) in Dir::ALL.into_iter().zip(around) {
            if let &Beyond::Port(entry) = beyond {
                walks.push(Walk { entry, heading: Some(dir.reverse()), ..start });
            }
        }
    }
    walks
}

fn ports_of(passes: Passes) -> u16 {
    let exits =
        (0..=TIP).filter_map(|entry| Some((entry, (passes >> (4 * entry) & 15).checked_sub(1)?)));
    exits.fold(0, |ports, (entry, exit)| ports | 1 << entry | 1 << exit)
}
