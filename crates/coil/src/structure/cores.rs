//! Chamber cores: the connected middles of a board's open spaces.

use std::collections::BTreeMap;

use daedal_grid::{Control, Grid, Limit};
use serde::Serialize;

use crate::bits::{Edges, Members, Regions, Runs, neighbours, select};
use crate::ratio;

/// The connected groups of cells that are each the centre of an open square of side 2·radius − 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CoreSummary {
    /// The radius: 2, 3 or 4.
    pub radius: usize,
    /// The number of cores.
    pub count: u64,
    /// The cores for each thousand open cells.
    pub per_1000_open: Option<f64>,
    /// How many cores have each area that occurs.
    pub areas: BTreeMap<u64, u64>,
}

pub struct Cores {
    radius: usize,
    pub members: Members,
    /// The edges from a core to the cells round it.
    pub doors: Edges,
}

impl Cores {
    /// The cores of radius 2, 3 and 4.
    pub fn of(board: &Grid, control: &Control) -> Result<Vec<Self>, Limit> {
        let mut centres = board.clone();
        let mut shrink = |radius| {
            for [one, other] in [[0, 2], [1, 3]] {
                centres = select(&centres, |index| {
                    let beside = neighbours(&centres, index);
                    beside[one] & beside[other]
                });
            }
            let members = Regions::of(Runs::of(&centres), control)?.into();
            Ok(Self { radius, members, doors: Edges::leaving(board, &centres) })
        };
        (2..=4).map(&mut shrink).collect()
    }

    pub fn summary(&self, open: u64) -> CoreSummary {
        let count = self.members.regions().count() as u64;
        let mut areas = BTreeMap::new();
        for area in self.members.regions().areas() {
            *areas.entry(area).or_default() += 1;
        }
        CoreSummary { radius: self.radius, count, per_1000_open: ratio(1000 * count, open), areas }
    }
}
