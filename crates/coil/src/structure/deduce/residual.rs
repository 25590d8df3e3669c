//! What the deductions leave open, in groups that share no equation.

use daedal_grid::{Control, Grid, Limit, Point};
use serde::Serialize;

use super::rounds::Rounds;
use crate::bits::{Regions, Runs, select};
use crate::partition::Partition;
use crate::structure::poll;

/// A group of free unknowns that equations tie together, however far apart they placement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Residual {
    /// Its undecided edges.
    pub edges: u64,
    /// Its cells that may or may not be ends.
    pub ends: u64,
}

/// The cells at an edge that is still free.
pub fn undecided_cells(board: &Grid, rounds: &Rounds) -> Grid {
    select(board, |index| rounds.free.edges.word_sides(index).into_iter().fold(0, |a, b| a | b))
}

/// The groups, largest first.
pub fn groups(board: &Grid, rounds: &Rounds, control: &Control) -> Result<Vec<Residual>, Limit> {
    // The degrees tie together whatever free edges connect: a patch.
    let free = &rounds.free;
    let undecided = undecided_cells(board, rounds);
    let cells = select(board, |index| undecided.words()[index] | free.ends.words()[index]);
    let runs = Runs::cut(&cells, &select(board, |index| !free.edges.east.words()[index]));
    let patches = Regions::join(runs, 0, control, |above| free.edges.south.is_open(above))?;
    let mut sizes = vec![Residual::default(); patches.count()];
    for y in 0..board.height() {
        control.check()?;
        for (run, patch) in patches.row(y) {
            let first = board.node(Point::new(run.start as usize, y));
            let length = run.columns().len();
            let count = |set: &Grid| (first..first + length).filter(|&node| set.get(node)).count();
            sizes[patch].edges += (length - 1 + count(&free.edges.south)) as u64;
            sizes[patch].ends += count(&free.ends) as u64;
        }
    }

    // All ends share one equation, so of the others only those with edges can tie more.
    let mut partition = Partition::new(patches.count());
    let mut first = None;
    for patch in (0..sizes.len()).filter(|&patch| sizes[patch].ends > 0) {
        partition.join(*first.get_or_insert(patch), patch);
    }
    for family in rounds.families.iter().filter(|family| family.has_doors() && patches.count() > 1)
    {
        for region in (0..family.slacks.len()).filter(|&region| family.slacks[region].margin() > 0)
        {
            let mut first = None;
            for (number, (unknown, _)) in family.terms(region).enumerate() {
                poll(number, control)?;
                if let Some(patch) =
                    free.contains(unknown).then(|| patches.at(unknown.at())).flatten()
                {
                    partition.join(*first.get_or_insert(patch), patch);
                }
            }
        }
    }
    let (labels, count) = partition.into_labels();
    let mut groups = vec![Residual::default(); count];
    for (size, group) in sizes.into_iter().zip(labels) {
        groups[group as usize].edges += size.edges;
        groups[group as usize].ends += size.ends;
    }
    groups.sort_unstable_by(|a, b| b.cmp(a));
    Ok(groups)
}
