//! From a recipe to a maze.

mod apart;
mod ends;
mod error;
mod items;
mod recipe;
mod size;
mod target;
mod weave;

use daedal_grid::{Control, Limit, Node, PythonRandom};

pub(crate) use apart::move_apart;
pub use ends::EndRule;
pub(crate) use ends::move_at_random;
pub use error::{MakeError, RecipeError};
pub use items::{MAX_QUEST_STAGES, place_quest};
pub use recipe::MazeRecipe;
pub use size::Preset;

use crate::carve::{self, Change, Recording};
use crate::tiling::{Shape, Side};
use crate::{Cells, Graph, Layout, RoutePuzzle, WallOrigin};

/// A maze, and what is known only from making it.
#[derive(Clone, Debug, PartialEq)]
pub struct Made {
    /// The walls, ends and items.
    pub maze: RoutePuzzle,
    /// The recipe to record. It names its size and algorithm, and searches for nothing.
    pub recipe: MazeRecipe,
    /// How many fewer dead ends braiding left, if it was asked for.
    pub dead_ends_opened: Option<usize>,
    /// The cells added to join the pieces of a mask.
    pub bridged: usize,
}

impl MazeRecipe {
    /// Makes the maze: the same one on every platform and in every release.
    ///
    /// ```
    /// # use daedal_maze::{make::MazeRecipe, measure::Stats};
    /// let recipe =
    ///     MazeRecipe { width: Some(6), height: Some(6), seed: 2024.into(), ..Default::default() };
    /// let made = recipe.make(&Default::default())?;
    /// assert_eq!(Stats::of(&made.maze).solution, Some(34));
    /// # Ok::<(), daedal_maze::make::MakeError>(())
    /// ```
    pub fn make(&self, control: &Control) -> Result<Made, MakeError> {
        match self.target_difficulty {
            Some(score) => target::search(self, score, control),
            None => self.make_from(&mut PythonRandom::new(&self.seed), control),
        }
    }

    /// Makes a maze from a stream that the caller has seeded, ignoring the recipe's target.
    /// Several mazes may be drawn from one stream. The recipe's seed decides only random ends.
    pub fn make_from(
        &self,
        random: &mut PythonRandom,
        control: &Control,
    ) -> Result<Made, MakeError> {
        self.check_memory()?;
        let plan = self.plan()?;
        let plain = self.plain(&plan);
        let perfect = plan.algorithm.carve(plan.tiling, random, control)?;
        plain.complete(perfect, plan.bridged, 0, random, control)
    }

    /// Refuses a maze whose tiling and passages, at a byte a cell each, cannot be held.
    fn check_memory(&self) -> Result<(), Limit> {
        let (width, height) = self.size();
        // A size that no maze may have gets its own error from `plan`.
        let cells = (width as u64).saturating_mul(height as u64);
        if cells > daedal_grid::MAX_POSITIONS / 4 {
            return Ok(());
        }
        daedal_grid::check_memory(2 * cells)
    }

    /// The first half of [`MazeRecipe::make_from`]: the perfect maze, before any wall is removed.
    pub fn carve_from(
        &self,
        random: &mut PythonRandom,
        control: &Control,
    ) -> Result<Cells, MakeError> {
        let plan = self.plan()?;
        Ok(plan.algorithm.carve(plan.tiling, random, control)?)
    }

    /// The second half, so that copies of one carving can be finished in several ways.
    /// `trial` counts the mazes of one stream, and varies their random ends.
    pub fn finish(
        &self,
        perfect: Cells,
        trial: u64,
        random: &mut PythonRandom,
        control: &Control,
    ) -> Result<Made, MakeError> {
        let plan = self.plan()?;
        self.plain(&plan).complete(perfect, plan.bridged, trial, random, control)
    }

    fn complete(
        self,
        mut cells: Cells,
        bridged: usize,
        trial: u64,
        random: &mut PythonRandom,
        control: &Control,
    ) -> Result<Made, MakeError> {
        let (ends, dead_ends_opened) = self.open_up(&mut cells, random, control)?;
        let has_random_ends = self.end_rule() == EndRule::Random;
        let is_picture = !cells.tiling().is_masked()
            && matches!(self.end_rule(), EndRule::Corners | EndRule::Random);
        let mut maze = match is_picture.then(|| cells.picture()).flatten() {
            Some(picture) => {
                drop(cells);
                RoutePuzzle::from_picture(picture)
            }
            None => {
                let start = cells.point(ends.0);
                let goal = cells.point(ends.1);
                RoutePuzzle::new(WallOrigin::Maze, Layout::Cells(cells), Some(start), vec![goal])
            }
        };
        if self.min_distance > 0 {
            if !move_apart(&mut maze, self.min_distance, &self.seed, trial, control)? {
                return Err(MakeError::NoneApart(self.min_distance));
            }
        } else if has_random_ends {
            move_at_random(&mut maze, &self.seed, trial);
        }
        control.check()?;
        items::place_collectibles(&mut maze, self.collectibles, random);
        place_quest(&mut maze, self.quest_stages, random);
        Ok(Made { maze, recipe: self, dead_ends_opened, bridged })
    }

    /// The share of a mask's length that must lie between its corners, for them to be the ends.
    fn least_span(&self) -> f64 {
        // The user's own masks keep the corners wherever those are passable, as seeds always have.
        // A circle's are its top and bottom, however wide the mask is.
        match (&self.mask, self.shape) {
            (None, _) => 0.85,
            (Some(_), Shape::Circle) => 0.2,
            (Some(_), _) => 0.6,
        }
    }

    /// Every wall opened or built in making this recipe's maze, for an animation.
    pub fn record(&self, control: &Control) -> Result<Recording, MakeError> {
        if self.target_difficulty.is_some() {
            return self.make(control)?.recipe.record(control);
        }
        if self.weave > 0.0 {
            return Err(RecipeError::WeaveAnimation.into());
        }
        let plan = self.plan()?;
        let random = &mut PythonRandom::new(&self.seed);
        let start = Cells::closed(plan.tiling.clone());
        let mut recording = Recording { start, changes: Vec::new() };
        let perfect =
            plan.algorithm.carve_watched(plan.tiling, random, control, Some(&mut recording))?;
        let mut cells = perfect.clone();
        self.open_up(&mut cells, random, control)?;
        let gone = perfect.walls().filter(|wall| cells.exits(wall.node).has(wall.way));
        recording.changes.extend(gone.map(|Side { node, way }| Change { node, way, open: true }));
        cells.gates().iter().for_each(|gate| recording.start.open_gate(gate.node, gate.way));
        Ok(recording)
    }

    /// Weaves, removes walls, places the ends and braids, in the order that py_maze draws in.
    /// Gives the start and the goal, and how many dead ends braiding opened.
    fn open_up(
        &self,
        cells: &mut Cells,
        random: &mut PythonRandom,
        control: &Control,
    ) -> Result<((Node, Node), Option<usize>), Limit> {
        if self.weave > 0.0 {
            *cells = weave::weave(cells, self.weave, random, control)?;
        }
        carve::remove_walls(cells, self.remove_walls, random);
        control.check()?;
        // Braiding spares a cell with a gate, and changes which pair is farthest apart.
        let fixed = ends::place_fixed(cells, self.end_rule(), self.least_span());
        let braided = (self.braid > 0.0).then(|| carve::braid(cells, self.braid, random, control));
        let opened = braided.transpose()?;
        if self.end_rule() == EndRule::Random {
            cells.close_gates();
        }
        Ok((fixed.unwrap_or_else(|| ends::place_farthest(cells)), opened))
    }
}
