//! The constraint graph of a patch: its variables, and the cells and faces that connect them.

use daedal_grid::{Direction, Limit, Node, Point};

use super::faces::{FaceSlot, Faces};
use super::trail::{CONSTANTS, Literal, Var};
use crate::model::budget::Budget;
use crate::model::cell_rule::{PLACES, ROLE};
use crate::model::edge::{
    ANY, EdgeId, FORWARD, MIDDLE, States, edge, is_undecided, outward, truth_of,
};
use crate::model::endpoints::Candidate;
use crate::model::facts::Facts;
use crate::model::window::Window;

/// No cell, or no face.
pub const NONE: u32 = u32::MAX;

/// In place of a face: an open 2×2 square. The slot is then the number of the square.
pub const SQUARE: u32 = NONE - 1;

/// Which rules a patch applies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    /// The rules of cells and faces, by which grades are defined. A square is an ordinary face.
    Basic,
    /// Also the shortcut rule of squares.
    All,
}

/// The most edges in one patch: about 10 GiB, and few enough to number its changes in 32 bits.
const MOST_EDGES: usize = 1 << 25;

/// The cells and faces that a variable belongs to, with [`NONE`] for any that it lacks.
#[derive(Clone, Copy)]
pub struct Links {
    pub cells: [u32; 2],
    pub slots: [FaceSlot; 2],
}

const UNLINKED: Links = Links { cells: [NONE; 2], slots: [FaceSlot { face: NONE, slot: NONE }; 2] };

/// The variables of a patch: the constants, then the edges, then the roles of the candidates.
///
/// Edges that leave the window are among them, but the cells beyond impose nothing. So whatever
/// holds in a patch holds on the whole board.
pub struct ConstraintGraph {
    /// The variables of each cell: its four sides, then its role.
    pub cells: Vec<[Var; PLACES]>,
    /// The edges of each open 2×2 square: top, right, bottom and left.
    pub squares: Vec<[Var; 4]>,
    /// Where each cell is on the board.
    pub nodes: Vec<Node>,
    /// For each variable.
    pub links: Vec<Links>,
    /// The edge of each edge variable.
    pub edges: Vec<EdgeId>,
    /// The cell of each role variable.
    pub candidates: Vec<Candidate>,
}

impl ConstraintGraph {
    pub fn first_role(&self) -> Var {
        (CONSTANTS + self.edges.len()) as Var
    }

    /// The candidates, each with the variable for its role.
    pub fn roles(&self) -> impl Iterator<Item = (Var, &Candidate)> + Clone {
        (self.first_role()..).zip(&self.candidates)
    }

    /// The cells of a variable that are in the window.
    #[inline]
    pub fn cells_of(&self, var: Var) -> impl Iterator<Item = u32> + use<> {
        self.links[var as usize].cells.into_iter().filter(|&cell| cell != NONE)
    }

    /// A cell at which a variable lies.
    pub fn node_of(&self, var: Var) -> Node {
        let [first, second] = self.links[var as usize].cells;
        self.nodes[first.min(second) as usize]
    }
}

/// Builds the graph of a window, the states of its variables, and its faces.
pub fn build(
    facts: &Facts,
    window: &Window,
    candidates: Vec<Candidate>,
    rules: Rules,
    budget: &Budget,
) -> Result<(ConstraintGraph, Vec<States>, Faces), Limit> {
    let links = vec![UNLINKED; CONSTANTS];
    let graph = ConstraintGraph {
        cells: vec![],
        squares: vec![],
        nodes: vec![],
        links,
        edges: vec![],
        candidates,
    };
    let states = (0..=ANY).collect();
    let cell_numbers = vec![0; window.area()];
    let mut builder = Builder { facts, window, graph, states, cell_numbers };
    builder.add_cells(budget)?;
    if rules == Rules::All {
        builder.add_squares(budget)?;
    }
    let faces = builder.trace_faces(budget)?;
    Ok((builder.graph, builder.states, faces))
}

struct Builder<'a> {
    facts: &'a Facts<'a>,
    window: &'a Window,
    graph: ConstraintGraph,
    states: Vec<States>,
    /// For each point of the window, its cell's number plus one, or 0 if it needs no cell.
    cell_numbers: Vec<u32>,
}

impl Builder<'_> {
    /// Adds each cell that has an undecided edge or may be an end, and then the role variables.
    fn add_cells(&mut self, budget: &Budget) -> Result<(), Limit> {
        let mut candidates_seen = 0;
        for y in self.window.rows.clone() {
            if self.graph.edges.len() > MOST_EDGES {
                return Err(Limit::Memory);
            }
            for at in self.window.columns.clone().map(|x| Point::new(x, y)) {
                budget.poll(self.window.index(at))?;
                let node = self.facts.board.node(at);
                let next_candidate = self.graph.candidates.get(candidates_seen);
                let is_candidate = next_candidate.is_some_and(|candidate| candidate.at == at);
                candidates_seen += usize::from(is_candidate);
                let sides = self.facts.sides(node);
                if is_candidate
                    || sides.iter().fold(false, |any, &states| any | is_undecided(states))
                {
                    self.add_cell(at, node, sides);
                }
            }
        }
        for index in 0..self.graph.candidates.len() {
            let Candidate { at, roles, .. } = self.graph.candidates[index];
            let cell = self.cell_at(at).expect("every candidate has a cell");
            let var = self.add_var(roles);
            self.graph.links[var as usize].cells[0] = cell as u32;
            self.graph.cells[cell][ROLE] = var;
        }
        Ok(())
    }

    fn add_cell(&mut self, at: Point, node: Node, sides: [States; 4]) {
        let cell = self.graph.cells.len() as u32;
        let mut vars = [sides[0], sides[1], sides[2], sides[3], MIDDLE].map(Var::from);
        for side in Direction::ALL.into_iter().filter(|&side| is_undecided(sides[side as usize])) {
            let var = match self.cell_at(at.beside(side)) {
                Some(neighbour) => self.graph.cells[neighbour][side.reverse() as usize],
                None => {
                    self.graph.edges.push(edge(self.facts.board, node, side));
                    self.add_var(sides[side as usize])
                }
            };
            self.graph.links[var as usize].cells[end_index(side)] = cell;
            vars[side as usize] = var;
        }
        self.graph.cells.push(vars);
        self.graph.nodes.push(node);
        self.cell_numbers[self.window.index(at)] = cell + 1;
    }

    fn add_var(&mut self, states: States) -> Var {
        self.states.push(states);
        self.graph.links.push(UNLINKED);
        self.states.len() as Var - 1
    }

    #[inline]
    fn cell_at(&self, at: Point) -> Option<usize> {
        let number = self.window.contains(at).then(|| self.cell_numbers[self.window.index(at)])?;
        (number as usize).checked_sub(1)
    }

    /// Adds each open 2×2 square that lies in the window and has an undecided edge.
    fn add_squares(&mut self, budget: &Budget) -> Result<(), Limit> {
        let board = self.facts.board;
        for cell in 0..self.graph.cells.len() {
            budget.poll(cell)?;
            let at = board.point(self.graph.nodes[cell]);
            for side in Direction::ALL {
                let var = self.graph.cells[cell][side as usize] as usize;
                if var < CONSTANTS || self.graph.links[var].slots[end_index(side)].face != NONE {
                    continue;
                }
                let beside = at.beside(side.right());
                let opposite = beside.beside(side);
                if self.window.contains(opposite)
                    && board.is_open(beside)
                    && board.is_open(opposite)
                {
                    self.add_square(Point::new(at.x.min(opposite.x), at.y.min(opposite.y)));
                }
            }
        }
        Ok(())
    }

    fn add_square(&mut self, top_left: Point) {
        let square = FaceSlot { face: SQUARE, slot: self.graph.squares.len() as u32 };
        let mut vars = [0; 4];
        let mut at = top_left;
        for (var, side) in vars.iter_mut().zip([
            Direction::East,
            Direction::South,
            Direction::West,
            Direction::North,
        ]) {
            *var = self.comes_first(at, side).var;
            self.graph.links[*var as usize].slots[end_index(side)] = square;
            at = at.beside(side);
        }
        self.graph.squares.push(vars);
    }

    /// Every other face with an edge of unknown direction, or as much of it as stays in the window.
    fn trace_faces(&mut self, budget: &Budget) -> Result<Faces, Limit> {
        let mut faces = Faces::default();
        let mut along = Vec::new();
        for cell in 0..self.graph.cells.len() {
            budget.poll(cell)?;
            for side in Direction::ALL {
                let var = self.graph.cells[cell][side as usize] as usize;
                let is_undirected =
                    var >= CONSTANTS && truth_of(self.states[var], outward(side)).is_none();
                if is_undirected && self.graph.links[var].slots[end_index(side)].face == NONE {
                    let at = self.facts.board.point(self.graph.nodes[cell]);
                    let is_closed = self.trace_face(at, side, &mut along);
                    for (slot, literal) in faces.add(&along, is_closed).zip(&along) {
                        let index = usize::from(literal.states != FORWARD);
                        self.graph.links[literal.var as usize].slots[index] = slot;
                    }
                }
            }
        }
        Ok(faces)
    }

    /// Lists the face to the right of a step, and tells whether it closes inside the window.
    fn trace_face(&self, at: Point, side: Direction, along: &mut Vec<Literal>) -> bool {
        along.clear();
        along.push(self.comes_first(at, side));
        let is_closed = self.follow_wall(at, side, Direction::right, |literal| along.push(literal));
        if !is_closed {
            // The rest of the chain lies behind the first step: walk it backwards.
            let ahead = along.len();
            let back = side.reverse();
            self.follow_wall(at.beside(side), back, Direction::left, |literal| {
                along.push(literal.negated())
            });
            along[ahead..].reverse();
        }
        // A stretch of decided edges that point one way says no more than one of them.
        // The number of a constant is its set of states.
        let is_along = |literal: &Literal| literal.var as States & literal.states != 0;
        along
            .dedup_by(|a, b| (a.var.max(b.var) as usize) < CONSTANTS && is_along(a) == is_along(b));
        is_closed
    }

    /// Walks on from a step, always taking the sharpest `turn`; true if it comes back to that step.
    #[inline]
    fn follow_wall(
        &self,
        from: Point,
        first: Direction,
        turn: impl Fn(Direction) -> Direction,
        mut visit: impl FnMut(Literal),
    ) -> bool {
        let mut at = from.beside(first);
        let mut heading = first;
        while self.window.contains(at) {
            let open = self.facts.board.open_sides(self.facts.board.node(at));
            let choices = [turn(heading), heading, turn(heading).reverse()];
            let is_open = |side: &Direction| open >> *side as u8 & 1 != 0;
            heading = choices.into_iter().find(is_open).unwrap_or(heading.reverse());
            if (at, heading) == (from, first) {
                return true;
            }
            visit(self.comes_first(at, heading));
            at = at.beside(heading);
        }
        false
    }

    /// The literal that a cell comes before its neighbour.
    #[inline]
    fn comes_first(&self, at: Point, side: Direction) -> Literal {
        let var = match self.cell_at(at) {
            Some(cell) => self.graph.cells[cell][side as usize],
            None => self.facts.side(self.facts.board.node(at), side).into(),
        };
        Literal { var, states: outward(side) }
    }
}

/// The index, in an edge's [`Links`], of the cell that has the edge on `side`. The face to the
/// right of a step out of that cell has the same index.
#[inline]
fn end_index(side: Direction) -> usize {
    usize::from(outward(side) != FORWARD)
}
