//! Room signatures: the ways in which a solution can pass through each small region.
//!
//! The regions are the rooms and the footprints of the 3-chambers. A port is an edge that leaves
//! one. This is a local search that obeys the sliding rule, so its findings are reported apart
//! from the deductions.

mod outline;
mod traversals;

use std::collections::HashMap;

use daedal_grid::{Control, Direction, Grid, Limit, Point};
use serde::Serialize;

use outline::Outline;
use traversals::Signature;

use super::{Conclusion, Structure, poll};
use crate::bits::{Edges, dirs};
use crate::ratio;

/// The largest region that is enumerated.
const MOST_CELLS: usize = 16;
const MOST_PORTS: usize = 8;

/// What follows from the ways in which a solution can pass through each small region.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Signatures {
    /// `Unsolvable` if a region has no traversal, or two disagree about a port.
    pub status: Conclusion,
    /// The number of regions.
    pub regions: u64,
    /// The regions whose traversals were listed.
    pub enumerated: u64,
    /// Regions of over 16 cells or 8 ports, about which nothing is said.
    pub too_large: u64,
    /// The different shapes among the enumerated regions.
    pub distinct_shapes: usize,
    /// The share of open cells in an enumerated region.
    pub covered_fraction: Option<f64>,
    /// The steps of the local searches, one search for each shape.
    pub states: u64,
    /// Ports that every traversal of some region uses.
    pub forced_ports: u64,
    /// Ports that none does.
    pub excluded_ports: u64,
    /// The commonest first.
    pub shapes: Vec<Shape>,
    /// The two cells of each forced port, if asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forced: Option<Vec<[Point; 2]>>,
    /// The two cells of each excluded port, if asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub excluded: Option<Vec<[Point; 2]>>,
}

/// The regions that are alike but for rotation and reflection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Shape {
    /// Rows joined by `/`: `.` is a cell, `o` the outer end of a port, `X` anything else.
    pub shape: String,
    /// How many regions have the shape.
    pub count: u64,
    /// The first cell of one of them.
    pub at: Point,
    /// Its cells.
    pub cells: usize,
    /// Its ports.
    pub ports: usize,
    /// The distinct sets of entry and exit pairs that cover it.
    pub alternatives: usize,
    /// The steps of its local search.
    pub states: u64,
}

impl Structure<'_> {
    /// Enumerates the small regions. With `locate`, the ports that they decide are listed.
    pub fn signatures(&self, locate: bool, control: &Control) -> Result<Signatures, Limit> {
        let mut census = RegionCensus::new(self.board, control);
        for at in self.rooms.corridors.open_points() {
            census.add([at].into_iter())?;
        }
        for hall in 0..self.rooms.hall_figures.len() {
            census.add(self.rooms.halls.cells(hall))?;
        }
        // A 3-chamber's squares are centred on the cells of a core of radius 2.
        let cores = &self.cores[0].members;
        for core in 0..cores.regions().count() {
            let square =
                |at: Point| (0..9).map(move |i| Point::new(at.x + i % 3 - 1, at.y + i / 3 - 1));
            let mut footprint: Vec<_> =
                cores.cells(core).take(MOST_CELLS).flat_map(square).collect();
            footprint.sort_unstable();
            footprint.dedup();
            census.add(footprint.into_iter())?;
        }
        Ok(census.finish(locate))
    }
}

/// A region in one orientation: each cell's place from the corner of the outline, and its open sides.
type Placement = Vec<[u8; 3]>;

/// What follows from a region in one orientation.
struct PortFindings {
    shape: usize,
    /// The ports that it decides: the number of the inner cell, the way out, and whether it is used.
    ports: Vec<(usize, Direction, bool)>,
}

struct RegionCensus<'a> {
    board: &'a Grid,
    control: &'a Control,
    /// `None` for a region with too many ports.
    findings: HashMap<Placement, Option<PortFindings>>,
    shapes: Vec<Shape>,
    /// By drawing: the shape's number, its outline as drawn, and its signature.
    known: HashMap<String, (usize, Outline, Signature)>,
    regions: u64,
    covered: Grid,
    /// The ports excluded, and those forced.
    decided: [Edges; 2],
    /// The current region.
    cells: Vec<Point>,
    placement: Placement,
}

impl<'a> RegionCensus<'a> {
    fn new(board: &'a Grid, control: &'a Control) -> Self {
        Self {
            board,
            control,
            findings: HashMap::new(),
            shapes: Vec::new(),
            known: HashMap::new(),
            regions: 0,
            covered: board.blank(),
            decided: [Edges::none(board), Edges::none(board)],
            cells: Vec::new(),
            placement: Placement::new(),
        }
    }

    /// Takes in a region, whose cells come in reading order.
    fn add(&mut self, cells: impl Iterator<Item = Point>) -> Result<(), Limit> {
        poll(self.regions as usize, self.control)?;
        self.regions += 1;
        self.cells.clear();
        self.cells.extend(cells.take(MOST_CELLS + 1));
        if self.cells.len() > MOST_CELLS {
            return Ok(());
        }
        let board = self.board;
        let left = self.cells.iter().fold(usize::MAX, |x, at| x.min(at.x));
        let top = self.cells[0].y;
        self.placement.clear();
        self.placement.extend(self.cells.iter().map(|&at| {
            [(at.x + 1 - left) as u8, (at.y + 1 - top) as u8, board.open_sides(board.node(at))]
        }));
        let findings = match self.findings.get(&self.placement) {
            Some(findings) => findings,
            None => {
                self.control.check()?;
                let findings = self.analyse_region();
                self.findings.entry(self.placement.clone()).or_insert(findings)
            }
        };
        if let Some(PortFindings { shape, ports }) = findings {
            self.shapes[*shape].count += 1;
            self.cells.iter().for_each(|&at| self.covered.set(board.node(at), true));
            for &(cell, dir, used) in ports {
                self.decided[usize::from(used)].set(board.node(self.cells[cell]), dir, true);
            }
        }
        Ok(())
    }

    /// The findings of the current region. Its shape is searched if it has not been seen before.
    fn analyse_region(&mut self) -> Option<PortFindings> {
        let cells: Vec<_> =
            self.placement.iter().map(|&[x, y, _]| Point::new(x.into(), y.into())).collect();
        let sides = self
            .placement
            .iter()
            .enumerate()
            .flat_map(|(cell, placement)| dirs(placement[2]).map(move |dir| (cell, dir)));
        let exits: Vec<_> =
            sides.filter(|&(cell, dir)| !cells.contains(&cells[cell].beside(dir))).collect();
        if exits.len() > MOST_PORTS {
            return None;
        }
        let ports =
            exits.iter().map(|&(cell, dir)| [cells[cell], cells[cell].beside(dir)]).collect();
        let outline = Outline { cells, ports };
        let drawn = (0..8).map(|symmetry| (outline.oriented(symmetry).drawing(), symmetry));
        let (drawing, symmetry) = drawn.min().expect("there are eight");
        let (shape, model, signature) = self.known.entry(drawing).or_insert_with_key(|drawing| {
            let model = outline.oriented(symmetry);
            let signature = Signature::of(&model);
            self.shapes.push(Shape {
                shape: drawing.clone(),
                count: 0,
                at: self.cells[0],
                cells: model.cells.len(),
                ports: model.ports.len(),
                alternatives: signature.alternatives,
                states: signature.states,
            });
            (self.shapes.len() - 1, model, signature)
        });
        let verdict = |((cell, dir), port): ((usize, Direction), [Point; 2])| {
            let number = model.ports.iter().position(|&other| other == port)?;
            let [always, ever] =
                [signature.always_used, signature.ever_used].map(|mask| mask >> number & 1 == 1);
            (always == ever && signature.alternatives > 0).then_some((cell, dir, always))
        };
        let ports = exits.into_iter().zip(outline.oriented(symmetry).ports).filter_map(verdict);
        Some(PortFindings { shape: *shape, ports: ports.collect() })
    }

    fn finish(mut self, locate: bool) -> Signatures {
        self.shapes.sort_by(|a, b| b.count.cmp(&a.count).then_with(|| a.shape.cmp(&b.shape)));
        let [excluded, forced] = &self.decided;
        let board = self.board;
        let is_refuted = self.shapes.iter().any(|shape| shape.alternatives == 0)
            || excluded.iter().any(|(at, dir)| forced.contains(board.node(at), dir));
        let enumerated = self.shapes.iter().map(|shape| shape.count).sum();
        Signatures {
            status: if is_refuted { Conclusion::Unsolvable } else { Conclusion::Unresolved },
            regions: self.regions,
            enumerated,
            too_large: self.regions - enumerated,
            distinct_shapes: self.shapes.len(),
            covered_fraction: ratio(self.covered.count_open() as u64, board.count_open() as u64),
            states: self.shapes.iter().map(|shape| shape.states).sum(),
            forced_ports: forced.count(),
            excluded_ports: excluded.count(),
            shapes: self.shapes,
            forced: locate.then(|| forced.pairs()),
            excluded: locate.then(|| excluded.pairs()),
        }
    }
}
