//! Patches of mud and water on a field.

use daedal_grid::{FastRandom, Grid, Point, Seed};

use crate::{Layout, RoutePuzzle};

/// The cost of entering a square of mud. Plain ground costs 1.
pub const MUD_COST: f64 = 3.0;
/// The cost of entering a square of water.
pub const WATER_COST: f64 = 9.0;

/// Covers `mud` and `water` percent of a field's open squares with patches of each.
///
/// The field is given a smooth random landscape. Its lowest squares become water and the next
/// lowest mud, so ponds have muddy shores. The walls and the ends stay where they are, and the same
/// `seed` and `trial` always give the same patches. If the two shares pass 100, mud gets what water
/// leaves. Where both are 0, and in a maze of cells, nothing changes.
pub fn add_patches(field: &mut RoutePuzzle, mud: u32, water: u32, seed: &Seed, trial: u64) {
    let Layout::Grid(grid) = &field.layout else { return };
    if mud == 0 && water == 0 {
        return;
    }
    let landscape = Landscape::new(grid, &mut FastRandom::stream(seed, trial));
    let mut heights: Vec<f64> = grid.open_points().map(|at| landscape.height(at)).collect();
    let water_line = height_above(&mut heights, water);
    let mud_line = height_above(&mut heights, water.saturating_add(mud));
    let cost_of = |at| match landscape.height(at) {
        height if height < water_line => WATER_COST,
        height if height < mud_line => MUD_COST,
        _ => 1.0,
    };
    field.set_costs(cost_of).expect("the field is a grid, and these costs are sound");
}

/// The height that `percent` of the heights are below.
fn height_above(heights: &mut [f64], percent: u32) -> f64 {
    let rank = (heights.len() as u64 * u64::from(percent) / 100) as usize;
    if rank < heights.len() {
        *heights.select_nth_unstable_by(rank, f64::total_cmp).1
    } else {
        f64::INFINITY
    }
}

/// Value noise: random heights on a coarse lattice, and smooth slopes between them.
struct Landscape {
    /// Squares from one lattice point to the next.
    spacing: usize,
    columns: usize,
    heights: Vec<f64>,
}

impl Landscape {
    fn new(grid: &Grid, random: &mut FastRandom) -> Self {
        let spacing = (grid.width().min(grid.height()) / 5).clamp(3, 24);
        let columns = grid.width() / spacing + 2;
        let rows = grid.height() / spacing + 2;
        Self { spacing, columns, heights: (0..columns * rows).map(|_| random.unit()).collect() }
    }

    fn height(&self, at: Point) -> f64 {
        let blend = |from: f64, to: f64, place: usize| {
            let share = ((place % self.spacing) as f64 + 0.5) / self.spacing as f64;
            from + (to - from) * share * share * (3.0 - 2.0 * share)
        };
        let along_row = |row: usize| {
            let left = row * self.columns + at.x / self.spacing;
            blend(self.heights[left], self.heights[left + 1], at.x)
        };
        let row_above = at.y / self.spacing;
        blend(along_row(row_above), along_row(row_above + 1), at.y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn patched(mud: u32, water: u32, seed: u64) -> Vec<f64> {
        let mut field = RoutePuzzle::from_costs(40, 25, |_| 1.0).unwrap();
        add_patches(&mut field, mud, water, &seed.into(), 0);
        field.costs.unwrap().rows().flatten().copied().collect()
    }

    #[test]
    fn each_ground_covers_its_share_in_patches() {
        let costs = patched(30, 10, 7);
        let count = |wanted| costs.iter().filter(|&&cost| cost == wanted).count();
        assert_eq!([count(1.0), count(MUD_COST), count(WATER_COST)], [600, 300, 100]);
        let changes = costs.windows(2).filter(|pair| pair[0] != pair[1]).count();
        assert!(changes < 250, "scattered squares would change about 540 times, not {changes}");
        assert_ne!(costs, patched(30, 10, 8));
        assert!(patched(100, 100, 7).iter().all(|&cost| cost == WATER_COST));
    }
}
