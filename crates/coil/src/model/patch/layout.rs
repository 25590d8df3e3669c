//! Cutting the undecided part of a window out of the board.

use daedal_grid::{Dir, Limit, Node, Point};

use super::faces::{Faces, Seat};
use super::trail::{CONSTANTS, Claim, Var};
use crate::model::cell_rule::ROLE;
use crate::model::edge::{ANY, Edge, MIDDLE, States, edge, is_undecided, outward, verdict_on};
use crate::model::effort::Effort;
use crate::model::ends::Candidate;
use crate::model::facts::Facts;
use crate::model::window::Window;

/// No cell, or no face.
pub const NONE: u32 = u32::MAX;

/// The most edges in one patch: about 10 GiB, and few enough to number its changes in 32 bits.
const MOST_EDGES: usize = 1 << 25;

/// The rules that an unknown takes part in.
#[derive(Clone, Copy)]
pub struct Links {
    pub cells: [u32; 2],
    pub seats: [Seat; 2],
}

const UNLINKED: Links = Links { cells: [NONE; 2], seats: [Seat { face: NONE, slot: NONE }; 2] };

/// The unknowns of a patch: the constants, then the edges, then the roles of the candidates.
///
/// Edges that leave the window are among them, but the cells beyond impose nothing. So whatever
/// holds in a patch holds on the whole board.
pub struct Layout {
    /// The unknowns of each cell: its four sides, then its role.
    pub cells: Vec<[Var; 5]>,
    pub nodes: Vec<Node>,
    pub links: Vec<Links>,
    pub edges: Vec<Edge>,
    pub candidates: Vec<Candidate>,
}

impl Layout {
    pub fn first_role(&self) -> Var {
        (CONSTANTS + self.edges.len()) as Var
    }

    /// The candidates, each with the unknown for its role.
    pub fn roles(&self) -> impl Iterator<Item = (Var, &Candidate)> + Clone {
        (self.first_role()..).zip(&self.candidates)
    }

    /// A cell at which an unknown lies.
    pub fn node_of(&self, var: Var) -> Node {
        let [first, second] = self.links[var as usize].cells;
        self.nodes[first.min(second) as usize]
    }
}

/// The layout of a window, the states of its unknowns and its faces.
pub fn cut(
    facts: &Facts,
    window: &Window,
    candidates: Vec<Candidate>,
    effort: &Effort,
) -> Result<(Layout, Vec<States>, Faces), Limit> {
    let links = vec![UNLINKED; CONSTANTS];
    let layout = Layout { cells: vec![], nodes: vec![], links, edges: vec![], candidates };
    let (states, cell_numbers) = ((0..=ANY).collect(), vec![0; window.area()]);
    let mut cutter = Cutter { facts, window, layout, states, cell_numbers };
    cutter.add_cells(effort)?;
    let faces = cutter.trace_faces(effort)?;
    Ok((cutter.layout, cutter.states, faces))
}

struct Cutter<'a> {
    facts: &'a Facts<'a>,
    window: &'a Window,
    layout: Layout,
    states: Vec<States>,
    /// For each point of the window, its cell's number plus one, or 0 if it needs no cell.
    cell_numbers: Vec<u32>,
}

impl Cutter<'_> {
    fn add_cells(&mut self, effort: &Effort) -> Result<(), Limit> {
        let mut ends_seen = 0;
        for y in self.window.rows.clone() {
            if self.layout.edges.len() > MOST_EDGES {
                return Err(Limit::Memory);
            }
            for at in self.window.columns.clone().map(|x| Point::new(x, y)) {
                effort.pulse(self.window.index(at))?;
                let node = self.facts.board.node(at);
                let is_end = self.layout.candidates.get(ends_seen).is_some_and(|end| end.at == at);
                ends_seen += usize::from(is_end);
                let sides = Dir::ALL.map(|side| self.facts.side(node, side));
                if is_end || sides.iter().fold(false, |any, &states| any | is_undecided(states)) {
                    self.add_cell(at, node, sides);
                }
            }
        }
        for index in 0..self.layout.candidates.len() {
            let Candidate { at, roles, .. } = self.layout.candidates[index];
            let cell = self.cell_at(at).expect("every candidate has a cell");
            let var = self.add_var(roles);
            self.layout.links[var as usize].cells[0] = cell as u32;
            self.layout.cells[cell][ROLE] = var;
        }
        Ok(())
    }

    fn add_cell(&mut self, at: Point, node: Node, sides: [States; 4]) {
        let cell = self.layout.cells.len() as u32;
        let mut vars = [sides[0], sides[1], sides[2], sides[3], MIDDLE].map(Var::from);
        for side in Dir::ALL.into_iter().filter(|&side| is_undecided(sides[side as usize])) {
            let var = match self.cell_at(at.beside(side)) {
                Some(neighbour) => self.layout.cells[neighbour][side.reverse() as usize],
                None => {
                    self.layout.edges.push(edge(self.facts.board, node, side));
                    self.add_var(sides[side as usize])
                }
            };
            self.layout.links[var as usize].cells[hand(side)] = cell;
            vars[side as usize] = var;
        }
        self.layout.cells.push(vars);
        self.layout.nodes.push(node);
        self.cell_numbers[self.window.index(at)] = cell + 1;
    }

    fn add_var(&mut self, states: States) -> Var {
        self.states.push(states);
        self.layout.links.push(UNLINKED);
        self.states.len() as Var - 1
    }

    #[inline]
    fn cell_at(&self, at: Point) -> Option<usize> {
        let number = self.window.contains(at).then(|| self.cell_numbers[self.window.index(at)])?;
        (number as usize).checked_sub(1)
    }

    /// Every face with an edge of unknown direction, or as much of it as stays in the window.
    fn trace_faces(&mut self, effort: &Effort) -> Result<Faces, Limit> {
        let (mut faces, mut along) = (Faces::default(), Vec::new());
        for cell in 0..self.layout.cells.len() {
            effort.pulse(cell)?;
            for side in Dir::ALL {
                let var = self.layout.cells[cell][side as usize] as usize;
                let is_free =
                    var >= CONSTANTS && verdict_on(self.states[var], outward(side)).is_none();
                if is_free && self.layout.links[var].seats[hand(side)].face == NONE {
                    let at = self.facts.board.point(self.layout.nodes[cell]);
                    let is_closed = self.trace_face(at, side, &mut along);
                    for (seat, claim) in faces.add(&along, is_closed).zip(&along) {
                        let hand = usize::from(claim.states != outward(Dir::East));
                        self.layout.links[claim.var as usize].seats[hand] = seat;
                    }
                }
            }
        }
        Ok(faces)
    }

    /// Lists the face to the right of a step, and tells whether it closes inside the window.
    fn trace_face(&self, at: Point, side: Dir, along: &mut Vec<Claim>) -> bool {
        along.clear();
        along.push(self.slot(at, side));
        let is_closed = self.follow_wall(at, side, Dir::right, |claim| along.push(claim));
        if !is_closed {
            let (ahead, back) = (along.len(), side.reverse());
            self.follow_wall(at.beside(side), back, Dir::left, |claim| along.push(claim.denied()));
            along[ahead..].reverse();
        }
        // A stretch of decided edges that point one way says no more than one of them.
        let way = |claim: &Claim| claim.var as States & claim.states != 0;
        along.dedup_by(|a, b| (a.var.max(b.var) as usize) < CONSTANTS && way(a) == way(b));
        is_closed
    }

    /// Walks on from a step, always taking the sharpest `turn`; true if it comes back to that step.
    #[inline]
    fn follow_wall(
        &self,
        from: Point,
        first: Dir,
        turn: impl Fn(Dir) -> Dir,
        mut visit: impl FnMut(Claim),
    ) -> bool {
        let (mut at, mut heading) = (from.beside(first), first);
        while self.window.contains(at) {
            let open = self.facts.board.open_sides(self.facts.board.node(at));
            let choices = [turn(heading), heading, turn(heading).reverse()];
            let is_open = |side: &Dir| open >> *side as u8 & 1 != 0;
            heading = choices.into_iter().find(is_open).unwrap_or(heading.reverse());
            if (at, heading) == (from, first) {
                return true;
            }
            visit(self.slot(at, heading));
            at = at.beside(heading);
        }
        false
    }

    /// The claim that a cell comes before its neighbour.
    #[inline]
    fn slot(&self, at: Point, side: Dir) -> Claim {
        let var = match self.cell_at(at) {
            Some(cell) => self.layout.cells[cell][side as usize],
            None => self.facts.side(self.facts.board.node(at), side).into(),
        };
        Claim { var, states: outward(side) }
    }
}

/// Which of an edge's two cells, and of its two seats, goes with leaving a cell by `side`.
#[inline]
fn hand(side: Dir) -> usize {
    usize::from(outward(side) != outward(Dir::East))
}
