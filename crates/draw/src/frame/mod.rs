//! A puzzle of any kind and the marks on it: the one thing that every picture is made from.

pub(crate) mod flat;
mod marks;
pub(crate) mod rooms;
pub(crate) mod squares;
pub(crate) mod tiles;

use daedal_coil::{Fault, Solution};
use daedal_grid::{Direction, Grid, Node, Point};
use daedal_maze::search::UNREACHED;
use daedal_maze::{Cells, Costs, Graph, Layout, RoutePuzzle, WallOrigin, Way, Ways};

pub(crate) use self::marks::{Palette, Tone};
pub use self::marks::{Shade, Token};
use self::squares::{Look, STEPS, Squares};
pub use self::tiles::corridor_of;
use crate::colour::Ramp;
use crate::{Xy, xy};

#[derive(Clone, Debug)]
pub(crate) enum Floor<'a> {
    Squares(Squares<'a>),
    Tiles(&'a Cells),
}

/// A gap in the outer wall, at the start or at a goal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gate {
    pub end: Point,
    pub way: Way,
    /// The middle of the gap.
    pub at: Xy,
    pub outward: Xy,
    pub is_on_route: bool,
}

/// A puzzle and its marks. Places are the puzzle's own points; one off the board is ignored.
///
/// Marks are kept by cell, so that a window or a band of rows costs only what it shows.
#[derive(Clone, Debug)]
pub struct Frame<'a> {
    /// What stands on the board, lowest first. A maze's ends and items are here from the start.
    pub tokens: Vec<(Point, Token)>,
    pub(crate) floor: Floor<'a>,
    /// The maze's cells, unless it is stored as a grid.
    pub(crate) cells: Option<&'a Cells>,
    pub(crate) gates: Vec<Gate>,
    pub(crate) ramp: Option<Ramp>,
    /// Terrain costs, which colour the squares that have no tone of their own.
    costs: Option<&'a Costs>,
    /// Whether a picture also writes those costs as numbers.
    pub(crate) writes_costs: bool,
    /// A [`Tone`] for each node of the floor; empty until one is set.
    tones: Vec<u8>,
    /// For each node of the floor, the ways by which the route leaves it; empty without a route.
    links: Vec<u8>,
}

impl<'a> Frame<'a> {
    /// A maze or a field with its ends, items and terrain.
    pub fn maze(maze: &'a RoutePuzzle) -> Self {
        let ends = || maze.start.iter().chain(&maze.goals);
        let (floor, gates) = match &maze.layout {
            Layout::Grid(grid) => {
                let squares = Squares::of_grid(
                    grid,
                    if maze.costs.is_some() { WallOrigin::Field } else { maze.kind },
                );
                let gates = ends().filter_map(|&end| squares.gate(end)).collect();
                (Floor::Squares(squares), gates)
            }
            Layout::Cells(cells) => (
                Squares::of_cells(cells).map_or(Floor::Tiles(cells), Floor::Squares),
                tiles::gates(cells, ends().copied()),
            ),
        };
        let costs = maze.costs.as_ref();
        let ramp = costs.map(|_| Ramp::TERRAIN);
        let cells = match &maze.layout {
            Layout::Cells(cells) => Some(cells),
            Layout::Grid(_) => None,
        };
        Self { tokens: tokens_of(maze), cells, gates, costs, ramp, ..Self::bare(floor) }
    }

    /// A Coil board.
    pub fn coil(board: &'a Grid) -> Self {
        Self::bare(Floor::Squares(Squares::of_grid(board, WallOrigin::Field)))
    }

    fn bare(floor: Floor<'a>) -> Self {
        Self {
            tokens: vec![],
            floor,
            cells: None,
            gates: vec![],
            ramp: None,
            costs: None,
            writes_costs: true,
            tones: vec![],
            links: vec![],
        }
    }

    /// Marks what a search has made of a cell.
    pub fn shade(&mut self, point: Point, shade: Shade) {
        self.tint(point, shade.into());
    }

    /// Colours each cell by its distance, as [`daedal_maze::search::distances`] gives them.
    pub fn heat(&mut self, graph: &impl Graph, distances: &[u32]) {
        let reached = || distances.iter().enumerate().filter(|&(_, &steps)| steps != UNREACHED);
        let most = reached().map(|(_, &steps)| steps).max().unwrap_or(0);
        self.ramp = Some(Ramp::HEAT);
        self.costs = None;
        for (node, &steps) in reached() {
            self.tint(graph.point(node), Tone::on_ramp(steps.into(), most.into()));
        }
    }

    /// Draws a Coil solution over colours that go from blue at its start to orange at its finish.
    /// One that breaks the rules or stops short is drawn as far as it goes.
    pub fn visit_order(&mut self, solution: &Solution) -> Result<(), Fault> {
        (self.tones, self.links) = (self.blank(), self.blank());
        self.ramp = Some(Ramp::ORDER);
        let Self { floor: Floor::Squares(Squares { grid, .. }), tones, links, .. } = self else {
            return Ok(());
        };
        let most = grid.count_open().saturating_sub(1) as u64;
        let mut visited = 0;
        let mut head = None;
        let verdict = solution.visit(grid, |node| {
            tones[node] = Tone::on_ramp(visited, most).0;
            visited += 1;
            let Some(last) = head.replace(node) else { return };
            if let Some(dir) =
                Direction::ALL.into_iter().find(|&dir| grid.neighbour(last, dir) == node)
            {
                links[last] |= 1 << dir as u8;
                links[node] |= 1 << dir.reverse() as u8;
            }
        });
        let finish = head.filter(|_| verdict.is_ok()).map(|node| (grid.point(node), Token::Goal));
        self.tokens.extend(finish.into_iter().chain([(solution.start, Token::Start)]));
        verdict
    }

    /// Replaces the route. Each point is next to the last, on a grid perhaps diagonally.
    pub fn route(&mut self, points: impl IntoIterator<Item = Point>) {
        self.links = self.blank();
        let mut points = points.into_iter();
        let first = points.next();
        let last = first.map(|first| {
            points.fold(first, |from, to| {
                self.join(from, to);
                to
            })
        });
        for index in 0..self.gates.len() {
            let Gate { end, way, .. } = self.gates[index];
            let is_on_route = [first, last].contains(&Some(end));
            self.gates[index].is_on_route = is_on_route;
            if is_on_route {
                self.link(end, way);
            }
        }
    }

    /// The centre of a cell in the picture, measured in cells with `y` growing downwards.
    pub fn position(&self, point: Point) -> Option<[f64; 2]> {
        self.centre(point).map(|at| [at.x, at.y])
    }

    /// The board's width and height, measured in cells.
    pub fn extent(&self) -> Xy {
        match &self.floor {
            Floor::Squares(squares) => squares.extent(),
            Floor::Tiles(cells) => xy(cells.tiling().bounds().0, cells.tiling().bounds().1),
        }
    }

    /// The width of the narrowest corridor: see [`corridor_of`].
    pub fn corridor(&self) -> f64 {
        match &self.floor {
            Floor::Squares(_) => 1.0,
            Floor::Tiles(cells) => corridor_of(cells.tiling().shape()),
        }
    }

    pub(crate) fn centre(&self, point: Point) -> Option<Xy> {
        match &self.floor {
            Floor::Squares(squares) => squares.position(point).map(|at| squares.centre(at)),
            Floor::Tiles(cells) => cells.node_at(point).map(|node| tiles::centre(cells, node)),
        }
    }

    #[inline]
    pub(crate) fn tone(&self, node: Node) -> Tone {
        let tone = self.tones.get(node).map_or(Tone::PAPER, |&tone| Tone(tone));
        if tone == Tone::PAPER && self.costs.is_some() { self.terrain_tone(node) } else { tone }
    }

    /// Whether passages cross over and under each other.
    pub fn is_woven(&self) -> bool {
        self.cells.is_some_and(Cells::is_woven)
    }

    pub(crate) fn has_costs(&self) -> bool {
        self.costs.is_some()
    }

    /// The colour of a square's cost: paper for the cheapest, and the end of the ramp for the dearest
    /// or for nine times the cheapest, whichever is more. The scale between is logarithmic.
    pub(crate) fn terrain_tone(&self, node: Node) -> Tone {
        const LEAST_RANGE: f64 = 9.0;
        /// Few enough for a GIF's palette.
        const SHADES: u64 = 16;
        let (Some(costs), Floor::Squares(squares)) = (self.costs, &self.floor) else {
            return Tone::PAPER;
        };
        let ratio = costs.get(squares.grid.point(node)) / costs.least();
        if ratio == 1.0 || !ratio.is_finite() {
            return Tone::PAPER;
        }
        let range = (costs.greatest() / costs.least()).max(LEAST_RANGE);
        Tone::on_ramp((libm::log(ratio) / libm::log(range) * SHADES as f64).round() as u64, SHADES)
    }

    /// The cost to write on a square: that of an open one, unless it is 1.
    pub(crate) fn marked_cost(&self, at: Point) -> Option<f64> {
        Some(self.costs?.get(at)).filter(|&cost| cost.is_finite() && cost != 1.0)
    }

    /// Every point of the puzzle, and perhaps some of its walls.
    pub(crate) fn points(&self) -> Vec<Point> {
        match &self.floor {
            Floor::Squares(squares) => {
                let step = if squares.doubled { 2 } else { 1 };
                let row = |y| (0..squares.grid.width() / step).map(move |x| Point::new(x, y));
                (0..squares.grid.height() / step).flat_map(row).collect()
            }
            Floor::Tiles(cells) => cells.nodes().map(|node| cells.point(node)).collect(),
        }
    }

    /// About how far apart the puzzle's points are, measured in cells.
    pub(crate) fn point_spacing(&self) -> f64 {
        match &self.floor {
            Floor::Squares(squares) if squares.look == Look::Lines && !squares.doubled => 0.5,
            Floor::Squares(_) => 1.0,
            Floor::Tiles(_) => 0.7,
        }
    }

    #[inline]
    pub(crate) fn links(&self, node: Node) -> Ways {
        Ways(self.links.get(node).copied().unwrap_or(0))
    }

    pub(crate) fn has_tones(&self) -> bool {
        !self.tones.is_empty() || self.costs.is_some()
    }

    pub(crate) fn has_route(&self) -> bool {
        !self.links.is_empty()
    }

    /// The gate that stands for a token in a picture, if it is an end that has one.
    pub(crate) fn gate_of(&self, point: Point, token: Token) -> Option<&Gate> {
        let is_end = matches!(token, Token::Start | Token::Goal);
        self.gates.iter().find(|gate| is_end && gate.end == point)
    }

    fn blank(&self) -> Vec<u8> {
        match &self.floor {
            Floor::Squares(squares) => vec![0; squares.grid.node_count()],
            Floor::Tiles(cells) => vec![0; cells.node_count()],
        }
    }

    fn tint(&mut self, point: Point, tone: Tone) {
        if self.tones.is_empty() {
            self.tones = self.blank();
        }
        let squares = match &self.floor {
            Floor::Squares(squares) => squares,
            Floor::Tiles(cells) => {
                return cells.node_at(point).into_iter().for_each(|node| self.tones[node] = tone.0);
            }
        };
        let (Some(at), grid) = (squares.position(point), &*squares.grid) else { return };
        self.tones[grid.node(at)] = tone.0;
        if squares.doubled {
            // The gaps and corners round a cell have no points of their own: each takes the
            // lowest tone of the cells that it touches.
            let gaps = STEPS.map(|step| at.shifted(step));
            for gap in gaps.into_iter().filter(|&gap| grid.is_open(gap)) {
                let cells = STEPS.iter().map(|&step| gap.shifted(step));
                let cells = cells.filter(|&at| at.x & at.y & 1 == 1 && grid.contains(at));
                let lowest = cells.map(|cell| self.tones[grid.node(cell)]).min();
                self.tones[grid.node(gap)] = lowest.unwrap_or(0);
            }
        }
    }

    /// Runs the route between two neighbours.
    fn join(&mut self, from: Point, to: Point) {
        let way = |from: Point, to: Point| match &self.floor {
            Floor::Squares(_) => (0..8).find(|&way| from.shifted(STEPS[usize::from(way)]) == to),
            Floor::Tiles(cells) => {
                let tiling = cells.tiling();
                let from = cells.node_at(from)?;
                let to = cells.node_at(to)?;
                tiling.exits(from).find(|&way| tiling.step(from, way) == to)
            }
        };
        if let (Some(there), Some(back)) = (way(from, to), way(to, from)) {
            self.link(from, there);
            self.link(to, back);
        }
    }

    /// Runs the route from a cell's centre to one of its sides.
    fn link(&mut self, point: Point, way: Way) {
        match &self.floor {
            Floor::Squares(squares) => {
                let Some(at) = squares.position(point) else { return };
                self.links[squares.grid.node(at)] |= 1 << way;
                if squares.doubled {
                    let gap = at.beside(Direction::from_index(way.into()));
                    self.links[squares.grid.node(gap)] |= 1 << (way ^ 2);
                }
            }
            Floor::Tiles(cells) => {
                cells.node_at(point).into_iter().for_each(|node| self.links[node] |= 1 << way);
            }
        }
    }
}

fn tokens_of(maze: &RoutePuzzle) -> Vec<(Point, Token)> {
    let mut tokens: Vec<_> = maze.goals.iter().map(|&goal| (goal, Token::Goal)).collect();
    tokens.extend(maze.start.map(|start| (start, Token::Start)));
    if let Some(quest) = &maze.quest {
        tokens.extend(quest.guide.map(|guide| (guide, Token::Guide)));
        tokens.extend(quest.boxes.iter().map(|item| (item.at, Token::Box(item.number))));
        tokens.extend(quest.doors.iter().map(|item| (item.at, Token::Door(item.number))));
    }
    tokens.extend(maze.collectibles.iter().map(|&at| (at, Token::Collectible)));
    tokens
}
