//! Structure from its definitions, with sets of points and no regard for speed.

use std::collections::{BTreeMap, BTreeSet};

use daedal_coil::structure::Place;
use daedal_grid::{Grid, Point};

pub type Cells = BTreeSet<Point>;
pub type Edge = [Point; 2];

pub fn sign(at: &Point) -> i64 {
    [1, -1][(at.x + at.y) % 2]
}

pub fn edges(cells: &Cells) -> Vec<Edge> {
    let onward = |&at: &Point| [[at, Point::new(at.x + 1, at.y)], [at, Point::new(at.x, at.y + 1)]];
    cells.iter().flat_map(onward).filter(|edge| cells.contains(&edge[1])).collect()
}

/// The groups that `links` make of `items`, in order of their least items.
pub fn groups<T: Copy + Ord>(items: &BTreeSet<T>, links: &[[T; 2]]) -> Vec<BTreeSet<T>> {
    let mut leaders: BTreeMap<T, T> = items.iter().map(|&item| (item, item)).collect();
    while links.iter().any(|[a, b]| leaders[a] != leaders[b]) {
        for &[a, b] in links {
            let least = leaders[&a].min(leaders[&b]);
            leaders.extend([(a, least), (b, least)]);
        }
    }
    let mut groups = BTreeMap::<T, BTreeSet<T>>::new();
    for (item, leader) in leaders {
        groups.entry(leader).or_default().insert(item);
    }
    groups.into_values().collect()
}

pub fn components(cells: &Cells) -> Vec<Cells> {
    groups(cells, &edges(cells))
}

pub fn square(corner: Point, side: usize) -> impl Iterator<Item = Point> {
    (0..side * side).map(move |i| Point::new(corner.x + i % side, corner.y + i / side))
}

/// The top-left cells of the open squares of a side.
pub fn corners(board: &Grid, side: usize) -> Cells {
    board.open_points().filter(|&at| square(at, side).all(|at| board.is_open(at))).collect()
}

pub struct Plain {
    pub cells: Cells,
    pub edges: Vec<Edge>,
    pub bridges: Vec<Edge>,
    pub articulation: Cells,
    pub blocks: Vec<Cells>,
    pub rooms: Vec<Cells>,
    pub cores: Vec<Vec<Cells>>,
}

/// Weighted unknowns, and their sum.
type Equation = (Vec<(Place, i64)>, i64);

impl Plain {
    /// Finds the cuts by deleting each edge and each cell.
    pub fn of(board: &Grid) -> Self {
        let cells: Cells = board.open_points().collect();
        let edges = edges(&cells);
        let parts = components(&cells).len();
        let except = |gone: &[Edge]| -> Vec<Edge> {
            edges.iter().copied().filter(|edge| !gone.contains(edge)).collect()
        };
        let is_bridge = |edge: &Edge| groups(&cells, &except(&[*edge])).len() > parts;
        let bridges: Vec<Edge> = edges.iter().copied().filter(is_bridge).collect();
        let mut articulation = Cells::new();
        let mut same_block = Vec::new();
        for &at in &cells {
            let rest = components(&(&cells - &[at].into()));
            articulation.extend((rest.len() > parts).then_some(at));
            // Two edges at a cell share a block if their far cells stay connected without it.
            for part in rest {
                let leads_in =
                    |edge: &&Edge| edge.contains(&at) && edge.iter().any(|end| part.contains(end));
                let into: Vec<Edge> = edges.iter().filter(leads_in).copied().collect();
                same_block.extend(into.windows(2).map(|pair| [pair[0], pair[1]]));
            }
        }
        let blocks = groups(&edges.iter().copied().collect(), &same_block);
        let blocks =
            blocks.into_iter().map(|block| block.into_iter().flatten().collect()).collect();
        let rooms = groups(&cells, &except(&bridges));
        let cores = |reach: usize| {
            let centre = |at: Point| Point::new(at.x + reach, at.y + reach);
            components(&corners(board, 2 * reach + 1).into_iter().map(centre).collect())
        };
        Self {
            cores: (1..=3).map(cores).collect(),
            cells,
            edges,
            bridges,
            articulation,
            blocks,
            rooms,
        }
    }

    pub fn leaf_blocks(&self) -> impl Iterator<Item = &Cells> {
        self.blocks.iter().filter(|block| block.intersection(&self.articulation).count() == 1)
    }

    /// The edges out of a region, each with its inner cell.
    pub fn doors(&self, region: &Cells) -> Vec<(Edge, Point)> {
        let inner = |&[a, b]: &Edge| match (region.contains(&a), region.contains(&b)) {
            (true, false) => Some(([a, b], a)),
            (false, true) => Some(([a, b], b)),
            _ => None,
        };
        self.edges.iter().filter_map(inner).collect()
    }

    pub fn equations(&self) -> Vec<Equation> {
        let ends =
            |region: &Cells, count| (region.iter().map(|&at| (Place::End(at), 1)).collect(), count);
        let balance = |region: &Cells| {
            let doors =
                self.doors(region).into_iter().map(|(edge, at)| (Place::Edge(edge), sign(&at)));
            let terms = region.iter().map(|at| (Place::End(*at), sign(at))).chain(doors);
            (terms.collect(), 2 * region.iter().map(sign).sum::<i64>())
        };
        let imbalance: i64 = self.cells.iter().map(sign).sum();
        let colour = |wanted| self.cells.iter().copied().filter(|at| sign(at) == wanted).collect();
        let mut all: Vec<Equation> = vec![
            ends(&self.cells, 2),
            ends(&colour(1), 1 + imbalance),
            ends(&colour(-1), 1 - imbalance),
        ];
        all.extend(self.cells.iter().map(|&at| balance(&[at].into())));
        all.extend(self.rooms.iter().chain(self.cores.iter().flatten()).map(balance));
        all.extend(self.leaf_blocks().map(|block| ends(block, 1)));
        for room in &self.rooms {
            let gates = self.doors(room).len() as i64;
            all.extend((gates == 1 || gates == 2).then(|| ends(room, 2 - gates)));
        }
        all
    }

    /// Each settled unknown's value and round, unless the equations contradict each other.
    pub fn propagate(&self) -> Option<BTreeMap<Place, (bool, u64)>> {
        let bridges = self.bridges.iter().map(|&edge| (Place::Edge(edge), (true, 0)));
        let cells = self.articulation.iter().map(|&at| (Place::End(at), (false, 0)));
        let (mut known, equations): (BTreeMap<_, _>, _) =
            (bridges.chain(cells).collect(), self.equations());
        for round in 1.. {
            let before = known.clone();
            for (terms, target) in &equations {
                let extreme = |pick: fn(i64, i64) -> i64| -> i64 {
                    let term = |&(place, weight): &(Place, i64)| {
                        before
                            .get(&place)
                            .map_or(pick(weight, 0), |&(value, _)| weight * i64::from(value))
                    };
                    terms.iter().map(term).sum()
                };
                let least = extreme(i64::min);
                let greatest = extreme(i64::max);
                if !(least..=greatest).contains(target) {
                    return None;
                }
                let is_tight = [least, greatest].contains(target);
                for &(place, weight) in
                    terms.iter().filter(|term| is_tight && !before.contains_key(&term.0))
                {
                    let value = (weight > 0) == (*target == greatest);
                    if known.entry(place).or_insert((value, round)).0 != value {
                        return None;
                    }
                }
            }
            if known == before {
                break;
            }
        }
        Some(known)
    }
}
