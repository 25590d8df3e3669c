//! Where the path may start and finish.
//!
//! While any cell may be an end, the rules decide almost nothing. So only *candidates* may be, and
//! every other cell is assumed to lie in the middle of the path. When that assumption is refuted,
//! the cells whose assumption the proof used form a *core*, which must hold an end. After two cores
//! nothing is assumed any more, for a path has only two ends.

use daedal_grid::{Grid, Node, Point};

use super::edge::{FINISH, MIDDLE, START, States};
use super::window::Window;

const ANY_ROLE: States = MIDDLE | START | FINISH;

/// A cell that may be an end.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub at: Point,
    pub roles: States,
    /// The number of the core that it belongs to.
    pub core: Option<usize>,
}

#[derive(Clone)]
pub struct Endpoints<'a> {
    board: &'a Grid,
    /// The chessboard colour of both ends; with equal counts of the colours there is one of each.
    colour: Option<bool>,
    /// In reading order.
    candidates: Vec<Candidate>,
    core_sizes: Vec<usize>,
    /// Whether every cell that is not a candidate is proved not to be an end.
    certain: bool,
    /// Whether only one of the candidates may be an end.
    only_one: bool,
}

fn is_dark(at: Point) -> bool {
    (at.x + at.y).is_multiple_of(2)
}

impl<'a> Endpoints<'a> {
    /// No candidates yet. `None` if the colours' counts rule out a path, whose colours alternate.
    pub fn assume_none(board: &'a Grid) -> Option<Self> {
        const EVEN_COLUMNS: u64 = 0x5555_5555_5555_5555;
        let dark_in_row = |y: usize| {
            let dark = EVEN_COLUMNS << (y % 2);
            board.row(y).iter().map(move |word| (word & dark).count_ones() as usize)
        };
        let dark: usize = (0..board.height()).flat_map(dark_in_row).sum();
        let light = board.count_open() - dark;
        let colour = (dark != light).then_some(dark > light);
        let candidates = Vec::new();
        let core_sizes = Vec::new();
        let endpoints =
            Self { board, colour, candidates, core_sizes, certain: false, only_one: false };
        (dark.abs_diff(light) <= 1).then_some(endpoints)
    }

    /// Whether both ends are proved to be among the candidates, so that nothing is assumed.
    pub fn are_certain(&self) -> bool {
        self.certain
    }

    pub fn board(&self) -> &'a Grid {
        self.board
    }

    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    pub fn core_sizes(&self) -> &[usize] {
        &self.core_sizes
    }

    /// Whether the colours let a cell be an end.
    pub fn suits_colour(&self, node: Node) -> bool {
        self.colour.is_none_or(|colour| colour == is_dark(self.board.point(node)))
    }

    /// Makes candidates of cells of which one is proved to be an end.
    pub fn add_core(&mut self, cells: &[Node]) {
        self.add(cells, Some(self.core_sizes.len()));
        self.core_sizes.push(cells.len());
        if self.core_sizes.len() == 2 {
            self.candidates.retain(|candidate| candidate.core.is_some());
            self.certain = true;
        }
    }

    /// Makes candidates of cells among which an end is only suspected.
    pub fn add_suspects(&mut self, cells: &[Node]) {
        self.add(cells, None);
    }

    /// Makes candidates of the last cells that may be ends, so that nothing is assumed any more.
    pub fn add_the_rest(&mut self, cells: &[Node]) {
        self.add(cells, None);
        self.certain = true;
    }

    /// The cells that are assumed not to be ends.
    pub fn assumed(&self) -> Vec<Node> {
        self.board.open_nodes().filter(|&node| self.is_assumed(node)).collect()
    }

    /// Whether an open cell is assumed not to be an end, though its colour would let it be one.
    pub fn is_assumed(&self, node: Node) -> bool {
        let at = self.board.point(node);
        self.suits_colour(node) && self.candidates.binary_search_by_key(&at, |one| one.at).is_err()
    }

    /// These candidates, of which only one may be an end.
    pub fn with_only_one(&self) -> Self {
        Self { only_one: true, ..self.clone() }
    }

    /// These ends, with the start and the finish given.
    pub fn given(&self, [start, finish]: [Node; 2]) -> Self {
        let fixed = |node, roles| Candidate { at: self.board.point(node), roles, core: None };
        let mut candidates = vec![fixed(start, START), fixed(finish, FINISH)];
        candidates.sort_by_key(|candidate| candidate.at);
        Self { candidates, core_sizes: Vec::new(), certain: true, ..*self }
    }

    /// None of `cells` may be a candidate already.
    fn add(&mut self, cells: &[Node], core: Option<usize>) {
        let new = |&node: &Node| Candidate { at: self.board.point(node), roles: ANY_ROLE, core };
        self.candidates.extend(cells.iter().map(new));
        self.candidates.sort_by_key(|candidate| candidate.at);
    }

    /// The candidates in a window, in reading order.
    pub fn within(&self, window: &Window) -> Vec<Candidate> {
        let first_from = |x, y| self.candidates.partition_point(|one| one.at < Point::new(x, y));
        let in_row = |y| first_from(window.columns.start, y)..first_from(window.columns.end, y);
        window.rows.clone().flat_map(|y| &self.candidates[in_row(y)]).copied().collect()
    }

    /// The roles left to `other` when `end` is an end with one of `roles`.
    pub fn roles_beside(&self, end: &Candidate, roles: States, other: &Candidate) -> States {
        let same_colour = self.colour.is_none() && is_dark(end.at) == is_dark(other.at);
        let same_core = self.core_sizes.len() == 2 && end.core == other.core;
        match roles {
            _ if self.only_one || same_colour || same_core => MIDDLE,
            START | FINISH => ANY_ROLE ^ roles,
            _ => ANY_ROLE,
        }
    }
}
