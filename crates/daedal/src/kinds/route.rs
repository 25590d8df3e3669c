//! Mazes and fields: the puzzles that are solved by a route from a start to a goal.

use std::borrow::Cow;
use std::io::Write;

use daedal_grid::{Control, Grid, Seed};
use daedal_maze::field::{FieldError, FieldRecipe, MadeField};
use daedal_maze::format::document::Document;
use daedal_maze::format::{self, ReadError, py_maze};
use daedal_maze::make::{Made, MakeError, MazeRecipe};
use daedal_maze::measure::Stats;
use daedal_maze::search::{self, SearchError, SearchMethod};
use daedal_maze::trail::TrailError;
use daedal_maze::{CostError, EndError, Field, Layout, MazeError, RoutePuzzle};

use super::{
    About, Body, FIRST_VERSION, Generated, Kind, Measures, PuzzleKind, Recipe, Rules,
    VERSION_WITH_COSTS, VERSION_WITH_CROSSINGS,
};
use crate::error::{Error, Result};
use crate::files::Input;
use crate::route_text::read_route;
use crate::solution::Solution;
use crate::solve::{Answer, Options, Solver};

const SOLVER_SETTINGS: &[&str] = &["diagonal", "heuristic", "weight"];

impl PuzzleKind for MazeRecipe {
    fn kind(&self) -> Kind {
        Kind::Maze
    }

    fn noun(&self) -> &'static str {
        "maze"
    }

    fn seed(&self) -> &Seed {
        &self.seed
    }

    fn set_seed(&mut self, seed: Seed) {
        self.seed = seed;
    }

    fn set_size(&mut self, width: usize, height: usize) {
        self.width = Some(width);
        self.height = Some(height);
    }

    fn validate(&self) -> Result<()> {
        self.validate().map_err(Error::option)
    }

    fn make(&self, control: &Control) -> Result<Generated> {
        let mut generated = Generated::from(self.make(control)?);
        generated.notes.extend(note_on_size(self));
        Ok(generated)
    }

    fn body_of_squares(&self, open: Grid) -> Body {
        Body::Route(format::unmarked_maze(open))
    }

    fn read_document(&self, json: &[u8]) -> Result<Body> {
        read_document(json, daedal_maze::WallOrigin::Maze)
    }

    fn solvers(&self) -> Vec<Solver> {
        SearchMethod::ALL.map(describe).into()
    }

    fn solver_settings(&self) -> &'static [&'static str] {
        SOLVER_SETTINGS
    }

    fn choose_solver(&self, options: &Options) -> Result<Solver> {
        choose_solver(options)
    }
}

impl PuzzleKind for FieldRecipe {
    fn kind(&self) -> Kind {
        Kind::Field
    }

    fn noun(&self) -> &'static str {
        "field"
    }

    fn seed(&self) -> &Seed {
        &self.seed
    }

    fn set_seed(&mut self, seed: Seed) {
        self.seed = seed;
    }

    fn set_size(&mut self, width: usize, height: usize) {
        self.width = width;
        self.height = height;
    }

    fn validate(&self) -> Result<()> {
        Ok(self.validate()?)
    }

    fn make(&self, control: &Control) -> Result<Generated> {
        Ok(self.make(control)?.into())
    }

    fn body_of_squares(&self, open: Grid) -> Body {
        Body::Route(Field::from(open).into())
    }

    fn read_document(&self, json: &[u8]) -> Result<Body> {
        read_document(json, daedal_maze::WallOrigin::Field)
    }

    fn solvers(&self) -> Vec<Solver> {
        SearchMethod::ALL.map(describe).into()
    }

    fn solver_settings(&self) -> &'static [&'static str] {
        SOLVER_SETTINGS
    }

    fn choose_solver(&self, options: &Options) -> Result<Solver> {
        choose_solver(options)
    }
}

impl Rules for RoutePuzzle {
    fn kind(&self) -> Kind {
        match self.kind {
            daedal_maze::WallOrigin::Maze => Kind::Maze,
            daedal_maze::WallOrigin::Field => Kind::Field,
        }
    }

    fn size(&self) -> (usize, usize) {
        match &self.layout {
            Layout::Grid(grid) => (grid.width(), grid.height()),
            Layout::Cells(cells) => (cells.tiling().width(), cells.tiling().height()),
        }
    }

    fn squares(&self) -> Option<Cow<'_, Grid>> {
        format::squares_of(self)
    }

    fn measures(&self) -> Measures {
        Measures::Route(Stats::of(self))
    }

    fn solve(&self, options: &Options, control: &Control) -> Result<Answer> {
        self.ends()?;
        let method = options.search_method(self)?;
        Ok(Answer::Route(search::solve(self, method, &options.search_settings(), control)?))
    }

    fn check(&self, solution: &Solution, diagonal: bool) -> Result<()> {
        let Some(route) = solution.route() else {
            return as_coil_board(self).map_err(Error::wrong)?.check(solution, diagonal);
        };
        self.ends()?;
        self.replay(route.iter().copied(), diagonal).map(drop).map_err(Error::wrong)
    }

    fn read_solution(&self, input: Input) -> Result<Solution> {
        match as_coil_board(self) {
            Ok(board) if input.head().contains(&b'&') => board.read_solution(input),
            _ => {
                read_route(self, &String::from_utf8_lossy(&input.into_bytes()?)).map(Solution::from)
            }
        }
    }

    #[cfg(feature = "pictures")]
    fn frame(&self, solution: Option<&Solution>, heat: bool) -> Result<daedal_draw::Frame<'_>> {
        let mut frame = daedal_draw::Frame::maze(self);
        if heat {
            let distances = heat_of(self)?;
            daedal_maze::with_graph!(&self.layout, graph => frame.heat(graph, &distances));
        }
        if let Some(route) = solution.and_then(Solution::route) {
            frame.route(route.iter().copied());
        }
        if let Some(slides) = solution.and_then(Solution::slides) {
            frame.visit_order(slides).map_err(Error::content)?;
        }
        Ok(frame)
    }

    fn write_text(&self, seed: Option<&Seed>, out: &mut dyn Write) -> Result<()> {
        if !format::has_text_form(self) {
            let what = if self.is_woven() { "crossings" } else { "shape" };
            return Err(Error::option(format!(
                "text cannot hold this maze's {what}; save it as .json, .svg, .png or .pdf"
            )));
        }
        Ok(format::write_text(self, seed, out)?)
    }

    /// A maze that py_maze's save can hold is written as one, so that py_maze can read it.
    fn write_document(&self, about: &About, out: &mut dyn Write) -> Result<()> {
        if !py_maze::can_hold(self) {
            let version = match self.costs {
                Some(_) => VERSION_WITH_COSTS,
                None if self.is_woven() => VERSION_WITH_CROSSINGS,
                None => FIRST_VERSION,
            };
            return about.write(version, self, Document::of(self), out);
        }
        let recipe = about.recipe.map(|recipe| serde_json::json!(recipe));
        let extras = py_maze::Extras {
            seed: about.seed,
            solution: about.solution.and_then(Solution::route),
            stats: about.stats.and_then(|measures| match measures {
                Measures::Route(stats) => Some(stats),
                _ => None,
            }),
            recipe: recipe.as_ref(),
        };
        Ok(py_maze::write_json(self, extras, out)?)
    }
}

/// How far each node is from the start: in steps or, with terrain costs, in millionths of the most.
#[cfg(feature = "pictures")]
fn heat_of(puzzle: &RoutePuzzle) -> Result<Vec<u32>> {
    let start = puzzle.start.ok_or(EndError::NoStart)?;
    let start_node = puzzle.end_at("start", start)?;
    let (Layout::Grid(grid), Some(_)) = (&puzzle.layout, &puzzle.costs) else {
        return Ok(
            daedal_maze::with_graph!(&puzzle.layout, graph => search::distances(graph, start_node)),
        );
    };
    let costs = search::Router::new(puzzle).distances(start)?;
    let reached = || grid.open_points().map(|at| (at, costs.get(at))).filter(|it| it.1.is_finite());
    let most = reached().map(|(_, cost)| cost).fold(0.0, f64::max);
    let mut heat = vec![search::UNREACHED; grid.node_count()];
    reached().for_each(|(at, cost)| heat[grid.node(at)] = (cost / most * 1e6) as u32);
    Ok(heat)
}

/// The squares of a puzzle as a Coil board.
///
/// Rows of `.` and `X` that mark no ends are read as a field, but may be meant as a board.
pub(crate) fn as_coil_board(puzzle: &RoutePuzzle) -> Result<&Grid> {
    match &puzzle.layout {
        Layout::Grid(grid) if puzzle.start.is_none() && puzzle.goals.is_empty() => Ok(grid),
        _ => Err(Error::content(format!("this is a {}, not a Coil board", puzzle.kind().noun()))),
    }
}

/// Says so if the shape that a maze fills needs more cells than were asked for.
fn note_on_size(recipe: &MazeRecipe) -> Option<String> {
    if !recipe.has_figure() {
        return None;
    } else if recipe.blurs_mask() {
        let (width, height) = recipe.least_size()?;
        return Some(format!(
            "the mask loses its shape at this size; it needs {width}×{height} cells"
        ));
    }
    let (width, height) = recipe.size();
    let exceeds = |size: usize, asked: Option<usize>| asked.is_some_and(|asked| size > asked);
    (recipe.mask.is_none() && (exceeds(width, recipe.width) || exceeds(height, recipe.height)))
        .then(|| format!("enlarged the maze to {width}×{height}, the least that shows its shape"))
}

fn read_document(json: &[u8], kind: daedal_maze::WallOrigin) -> Result<Body> {
    let document: Document = serde_json::from_slice(json).map_err(Error::content)?;
    Ok(Body::Route(document.into_maze(kind)?))
}

fn choose_solver(options: &Options) -> Result<Solver> {
    options.search_settings().validate()?;
    options.search_method_without_costs().map(describe)
}

fn describe(method: SearchMethod) -> Solver {
    Solver { name: method.name(), summary: method.summary(), uses_heuristic: method.is_guided() }
}

impl From<Made> for Generated {
    fn from(made: Made) -> Self {
        let mut generated = Self::new(Body::Route(made.maze), Some(Recipe::Maze(made.recipe)));
        generated.dead_ends_opened = made.dead_ends_opened;
        if made.bridged > 0 {
            let note =
                format!("the mask is in pieces; joined them with {} more cells", made.bridged);
            generated.notes.push(note);
        }
        generated
    }
}

impl From<MadeField> for Generated {
    fn from(made: MadeField) -> Self {
        Self::new(Body::Route(made.maze), Some(Recipe::Field(made.recipe)))
    }
}

impl From<MakeError> for Error {
    fn from(error: MakeError) -> Self {
        match error {
            MakeError::Recipe(error) => Self::option(error),
            MakeError::Stopped(limit) => limit.into(),
            _ => Self::not_found(error),
        }
    }
}

impl From<TrailError> for Error {
    fn from(error: TrailError) -> Self {
        match error {
            TrailError::NoRoom { .. } => Self::not_found(error),
            _ => Self::option(error),
        }
    }
}

impl From<FieldError> for Error {
    fn from(error: FieldError) -> Self {
        match error {
            FieldError::NoneSolvable { .. } => Self::not_found(error),
            FieldError::Stopped(limit) => limit.into(),
            _ => Self::option(error),
        }
    }
}

impl From<MazeError> for Error {
    fn from(error: MazeError) -> Self {
        Self::content(error)
    }
}

impl From<SearchError> for Error {
    fn from(error: SearchError) -> Self {
        match error {
            SearchError::Ends(error) => error.into(),
            SearchError::Stopped(limit) => limit.into(),
            SearchError::Stuck => Self::not_found(error),
            _ => Self::option(error),
        }
    }
}

impl From<CostError> for Error {
    fn from(error: CostError) -> Self {
        Self::content(error)
    }
}

impl From<EndError> for Error {
    fn from(error: EndError) -> Self {
        Self::content(error)
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        Self::content(error)
    }
}
