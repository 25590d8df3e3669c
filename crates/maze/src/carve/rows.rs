//! Carvers that work a row at a time; in a circle, a ring at a time from the centre.

use daedal_grid::{Limit, Random};

use super::sets::Sets;
use super::site::Site;
use crate::Graph;

/// Joins each cell to one of the neighbours that come before it.
pub(super) fn binary_tree(site: &mut Site) -> Result<(), Limit> {
    for node in 0..site.cells().node_count() {
        site.tick()?;
        let earlier = site.ways_to(node, |next| next < node);
        if !earlier.is_empty() {
            let way = site.pick(earlier);
            site.open(node, way);
        }
    }
    Ok(())
}

/// Carves each row in runs of random length, and gives each run one way up.
pub(super) fn sidewinder(site: &mut Site) -> Result<(), Limit> {
    let mut ways_up = Vec::new();
    for row in 0..site.tiling().height() {
        let row = site.tiling().row(row);
        for node in row.clone() {
            site.tick()?;
            ways_up.extend(site.ways_to(node, |next| next < row.start).map(|way| (node, way)));
            let onward = site.ways_to(node, |next| next == node + 1).next();
            if let Some(way) = onward.filter(|_| ways_up.is_empty() || site.random.below(2) == 0) {
                site.open(node, way);
            } else if !ways_up.is_empty() {
                let (node, way) = site.random.pick(&ways_up);
                site.open(node, way);
                ways_up.clear();
            }
        }
    }
    Ok(())
}

/// Joins some pieces along each row, then leads every piece down into the next.
pub(super) fn eller(site: &mut Site) -> Result<(), Limit> {
    let rows = site.tiling().height();
    // The pieces of this row and the next, numbered from the start of this one.
    let span = 2 * site.tiling().width() + 4;
    let mut pieces = Sets::new(span);
    for index in 0..rows {
        let (row, is_last) = (site.tiling().row(index), index + 1 == rows);
        let mut ways_down = Vec::new();
        for node in row.clone() {
            site.tick()?;
            for way in site.ways_to(node, |next| next > node) {
                let next = site.cells().step(node, way);
                if next >= row.end {
                    ways_down.push((node, way));
                } else if (is_last || site.random.below(2) == 0)
                    && pieces.join(node - row.start, next - row.start)
                {
                    site.open(node, way);
                }
            }
        }
        if is_last {
            break;
        }
        site.random.shuffle(&mut ways_down);
        let mut leads_down = vec![false; span];
        for (node, way) in ways_down {
            let (here, below) = (node - row.start, site.cells().step(node, way) - row.start);
            if (!leads_down[pieces.head(here)] || site.random.below(3) == 0)
                && pieces.join(here, below)
            {
                site.open(node, way);
            }
            leads_down[pieces.head(here)] = true;
        }
        let (mut next_pieces, mut first_member) = (Sets::new(span), vec![None; span]);
        for (place, node) in site.tiling().row(index + 1).enumerate() {
            let first = first_member[pieces.head(node - row.start)].get_or_insert(place);
            next_pieces.join(*first, place);
        }
        pieces = next_pieces;
    }
    Ok(())
}
