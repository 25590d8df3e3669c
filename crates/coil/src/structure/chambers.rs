//! Chambers at every scale: where a k×k square can be pushed about, for each k.

use std::ops::Range;

use daedal_grid::{Control, Grid, Limit};
use serde::Serialize;

use crate::bits::{Regions, RowRun, Runs};

/// The chambers of one side: the connected groups of positions of an open square of that side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct ChamberLevel {
    /// The side of the square.
    pub side: usize,
    /// The number of chambers.
    pub chambers: usize,
    /// The share of open cells that placement in some such square.
    pub covered_fraction: f64,
    /// Chambers that hold several chambers of the next side.
    pub splits: usize,
    /// Chambers that hold none.
    pub peaks: usize,
}

/// The levels from side 1, which are the components, to the largest open square.
pub fn chambers(board: &Grid, control: &Control) -> Result<Vec<ChamberLevel>, Limit> {
    let open = board.count_open() as f64;
    let mut levels = Vec::new();
    let mut level = Regions::of(Runs::of(board), control)?;
    while level.count() > 0 {
        let side = levels.len() + 1;
        let next = Regions::of(level.runs().eroded(), control)?;
        let mut children = vec![0u8; level.count()];
        for parent in next.firsts().filter_map(|at| level.at(at)) {
            children[parent] = children[parent].saturating_add(1);
        }
        control.check()?;
        levels.push(ChamberLevel {
            side,
            chambers: level.count(),
            covered_fraction: covered(level.runs(), side as u32, board.width()) as f64 / open,
            splits: children.iter().filter(|&&children| children > 1).count(),
            peaks: children.iter().filter(|&&children| children == 0).count(),
        });
        level = next;
    }
    Ok(levels)
}

/// The cells in the squares of this `side` whose top-left cells are `corners`.
///
/// The squares' top rows are counted run by run. Only where a column's stretch of top rows ends
/// or begins is there more to do: the squares hang on below it, perhaps into the next stretch.
fn covered(corners: &Runs, side: u32, width: usize) -> u64 {
    let mut area = 0;
    let overhang = side - 1;
    if overhang == 0 {
        return corners.area();
    }
    let mut covered_until = vec![0u32; width];
    let mut above = Vec::new();
    let mut tops = Vec::<RowRun>::new();
    for y in 0..=corners.height() {
        std::mem::swap(&mut above, &mut tops);
        tops.clear();
        for run in if y < corners.height() { corners.row(y) } else { &[] } {
            match tops.last_mut().filter(|last| last.end >= run.start) {
                Some(last) => last.end = run.end + overhang,
                None => tops.push(RowRun { end: run.end + overhang, ..*run }),
            }
        }
        area += tops.iter().map(|run| run.columns().len() as u64).sum::<u64>();
        for_each_outside(&above, &tops, |ended| {
            area += ended.len() as u64 * u64::from(overhang);
            covered_until[ended].fill(y as u32 + overhang);
        });
        for_each_outside(&tops, &above, |begun| {
            let twice = |until: &u32| u64::from(until.saturating_sub(y as u32));
            area -= covered_until[begun].iter().map(twice).sum::<u64>();
        });
    }
    area
}

/// Gives `take` the stretches of `runs` that are in none of `others`.
fn for_each_outside(runs: &[RowRun], mut others: &[RowRun], mut take: impl FnMut(Range<usize>)) {
    for &(mut rest) in runs {
        while let Some(other) = others.first().filter(|other| other.start < rest.end) {
            if rest.start < other.start {
                take(RowRun { end: other.start, ..rest }.columns());
            }
            rest.start = rest.start.max(other.end);
            if other.end > rest.end {
                break;
            }
            others = &others[1..];
        }
        if rest.start < rest.end {
            take(rest.columns());
        }
    }
}
