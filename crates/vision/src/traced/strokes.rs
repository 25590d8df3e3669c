//! Which of the strokes on a page make the maze, and how wide its walls and corridors are.

use daedal_grid::Point;

use crate::raster::{
    Bounds, Connectivity, DISTANCE_UNIT, Mask, Plane, Regions, distance_to, quantile,
};

/// The level of ink from which a pixel belongs to a stroke.
pub const STROKE_LEVEL: u8 = 105;
/// Fainter ink belongs to a stroke too if it stands this far above the floor on both its sides.
const FAINT_RIDGE: u8 = 50;
/// A stroke is small print if this much more of it is crowded than of the main stroke.
const MORE_CROWDED: f64 = 0.35;

/// The usual widths in a maze, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Widths {
    pub wall: f64,
    pub corridor: f64,
}

impl Widths {
    /// From the middle of one corridor to the middle of the next.
    pub fn pitch(self) -> f64 {
        self.wall + self.corridor
    }
}

/// The connected strokes of a page.
pub struct Strokes {
    pub regions: Regions,
    /// The stroke that is most like the walls of a maze.
    pub main: usize,
    pub widths: Widths,
    /// For each stroke, how much it winds: a row of pixels crosses a maze's wall again and again.
    winding: Vec<f64>,
}

impl Strokes {
    /// `None` if no stroke has a corridor beside it.
    pub fn of(level: &Plane<u8>) -> Option<Self> {
        let ink = level.map(|level| level >= STROKE_LEVEL);
        // A thin wall fades where it falls between pixels, and must not come apart there.
        let ridges = level
            .along_axes(1, |[before, _, here, _, after]| here.saturating_sub(before.max(after)));
        let joined = ink.zip(&ridges, |is_ink, ridge| is_ink | (ridge >= FAINT_RIDGE));
        let regions = Regions::of(&joined, Connectivity::SidesAndCorners);
        let mut winding = vec![0.0; regions.list.len()];
        let mut last_rows = vec![usize::MAX; regions.list.len()];
        for (y, row) in regions.rows().enumerate() {
            for (index, run) in row.iter().enumerate() {
                if last_rows[run.region] == y {
                    // Narrow gaps count for little: they are found in letters and in texture.
                    let gap = run.columns.start - row[index - 1].columns.end;
                    winding[run.region] += gap.min(12) as f64 - 0.9;
                }
                last_rows[run.region] = y;
            }
        }
        let main = (0..winding.len()).max_by(|&a, &b| winding[a].total_cmp(&winding[b]))?;
        let widths = measure(&ink, &regions, main)?;
        Some(Self { regions, main, widths, winding })
    }

    /// For each stroke, whether it is a wall: long, not lettering, and within a corridor or so of
    /// the main stroke or of another wall.
    pub fn walls(&self) -> Vec<bool> {
        let is_long = self.long_strokes();
        let distances = distance_to(&self.regions.mask(|stroke| is_long[stroke]));
        let reach = (0.8 * self.widths.pitch() * f64::from(DISTANCE_UNIT)) as u16;
        let groups = Regions::of(&distances.map(|it| it <= reach), Connectivity::Sides);
        let group_of = |stroke| groups.at(self.regions.points(stroke).next()?);
        let maze = group_of(self.main);
        (0..is_long.len()).map(|stroke| is_long[stroke] && group_of(stroke) == maze).collect()
    }

    /// Whether a stroke near the maze may be a drawing instead of a wall: it is far thicker than
    /// the walls, or it is small beside the main stroke and lies mostly beyond it.
    pub fn may_be_drawing(&self, stroke: usize) -> bool {
        let main = &self.regions.list[self.main];
        let region = &self.regions.list[stroke];
        let area = |bounds: &Bounds| bounds.columns.len() * bounds.rows.len();
        let overlap = region.bounds.intersection(&main.bounds.grown(self.widths.pitch() as usize));
        let is_small = 5 * region.area < main.area
            && 5 * region.bounds.longer_side() < 3 * main.bounds.longer_side();
        stroke != self.main
            && (is_small && 2 * area(&overlap) < area(&region.bounds)
                || self.regions.thickness(stroke) > 3.0 * self.widths.wall + 2.0
                    && self.winding[stroke] < 0.3 * self.winding[self.main])
    }

    /// Whether a stroke goes all round the main one, as the border of a page does.
    pub fn may_be_border(&self, stroke: usize) -> bool {
        let main = self.regions.list[self.main].bounds.grown(self.widths.corridor as usize / 3);
        stroke != self.main && self.regions.list[stroke].bounds.contains(&main)
    }

    /// Whether something else on the page is nearly as much like a maze as these walls are.
    pub fn has_rival(&self, walls: &[bool]) -> bool {
        let mut others = self.winding.iter().zip(walls).filter(|(_, is_wall)| !**is_wall);
        others.any(|(&winding, _)| winding > 0.4 * self.winding[self.main])
    }

    fn long_strokes(&self) -> Vec<bool> {
        // Lettering has many gaps far narrower than a corridor, and a wall has few.
        let mut narrow_gaps = vec![0; self.regions.list.len()];
        let mut wide_gaps = narrow_gaps.clone();
        for pair in self.regions.rows().flat_map(|row| row.windows(2)) {
            let gap = (pair[1].columns.start - pair[0].columns.end) as f64;
            let gaps =
                if gap < 0.4 * self.widths.corridor { &mut narrow_gaps } else { &mut wide_gaps };
            gaps[pair[0].region] += usize::from(pair[0].region == pair[1].region);
        }
        let crowding = self.crowding();
        let main_area = self.regions.list[self.main].area;
        let strokes = self.regions.list.iter().enumerate();
        strokes
            .map(|(stroke, region)| {
                let length = region.bounds.longer_side();
                let is_lettering = 2 * narrow_gaps[stroke] > length
                    && (region.area < main_area / 8 || narrow_gaps[stroke] > wide_gaps[stroke]);
                let is_lettering =
                    is_lettering || crowding[stroke] > crowding[self.main] + MORE_CROWDED;
                stroke == self.main || length as f64 > 1.6 * self.widths.pitch() && !is_lettering
            })
            .collect()
    }

    /// For each stroke, the share of it that lies where ink is crowded: in a patch far wider than
    /// a wall, with no room for a corridor. Small print is like that even when its letters merge.
    fn crowding(&self) -> Vec<f64> {
        let Widths { wall, corridor } = self.widths;
        let ink = self.regions.mask(|_| true).map(u8::from);
        let gap = (0.22 * corridor).round() as usize;
        let patch = wall.max(0.25 * corridor).round() as usize;
        let crowded = ink.dilated(gap).eroded(gap + patch).dilated(patch);
        let mut shares = vec![0.0; self.regions.list.len()];
        for (y, row) in self.regions.rows().enumerate() {
            for run in row {
                let count =
                    crowded.row(y)[run.columns.clone()].iter().filter(|&&it| it > 0).count();
                shares[run.region] += count as f64 / self.regions.list[run.region].area as f64;
            }
        }
        shares
    }
}

/// Measures the runs of the main stroke, and of the floor beside it, along rows and columns.
fn measure(ink: &Mask, regions: &Regions, main: usize) -> Option<Widths> {
    let bounds = &regions.list[main].bounds;
    let is_main =
        regions.mask(|stroke| stroke == main).zip(ink, |is_main, is_ink| is_main & is_ink);
    let mut walls = vec![0; bounds.longer_side() + 1];
    let mut corridors = walls.clone();
    let mut scan = |line: &mut dyn Iterator<Item = Point>| {
        let mut previous: Option<Point> = None;
        let mut before_run: Option<Point> = None;
        let mut length = 0;
        for at in line {
            if let Some(last) = previous.filter(|&last| ink[last] != ink[at]) {
                if is_main[last] {
                    walls[length] += 1;
                } else if before_run.is_some_and(|it| ink[it] && (is_main[it] || is_main[at])) {
                    corridors[length] += 1;
                }
                before_run = previous;
                length = 0;
            }
            previous = Some(at);
            length += 1;
        }
    };
    let stride = (bounds.longer_side() / 200) | 1;
    for y in bounds.rows.clone().step_by(stride) {
        scan(&mut bounds.columns.clone().map(|x| Point::new(x, y)));
    }
    for x in bounds.columns.clone().step_by(stride) {
        scan(&mut bounds.rows.clone().map(|y| Point::new(x, y)));
    }
    Some(Widths { wall: usual_width(&walls, 12)?, corridor: usual_width(&corridors, 7)? })
}

/// The width of a band, from the lengths of the runs through it. Runs along the band are too long,
/// and runs through its ragged edge too short: under one `ragged`th of the typical pixel's run.
fn usual_width(counts: &[u64], ragged: usize) -> Option<f64> {
    let pixels: Vec<u64> = (0..).zip(counts).map(|(length, count)| length * count).collect();
    let shortest = quantile(&pixels, 0.25) / ragged + 1;
    let counts = counts.get(shortest..).filter(|counts| counts.iter().any(|&count| count > 0))?;
    Some((shortest + quantile(counts, 0.35)) as f64)
}
