//! The settings of a maze, and their checks.

use daedal_grid::{Seed, SizeError};
use serde::{Deserialize, Serialize};

use super::{EndRule, MAX_QUEST_STAGES, Preset, RecipeError};
use crate::carve::Carver;
use crate::is_default;
use crate::tiling::{Mask, Shape, Tiling, TilingError};

/// Everything that decides a maze. Settings left at their defaults are not written out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MazeRecipe {
    /// A size by name; `width` and `height` override its sides.
    #[serde(skip_serializing_if = "is_default")]
    pub difficulty: Option<Preset>,
    /// Cells in a row. A circle takes it for its rings if it has no `height`.
    #[serde(skip_serializing_if = "is_default")]
    pub width: Option<usize>,
    /// Rows; in a circle, rings, counting the centre.
    #[serde(skip_serializing_if = "is_default", alias = "rings")]
    pub height: Option<usize>,
    /// The name of a carver. Without one, the backtracker, or any that meets `target_difficulty`.
    #[serde(skip_serializing_if = "is_default")]
    pub algorithm: Option<String>,
    /// Where the random numbers start.
    pub seed: Seed,
    /// The share of dead ends to open, from 0 to 1.
    #[serde(skip_serializing_if = "is_default")]
    pub braid: f64,
    /// How many inner walls to remove at random.
    #[serde(skip_serializing_if = "is_default")]
    pub remove_walls: usize,
    /// How many things to scatter for a player to pick up.
    #[serde(skip_serializing_if = "is_default")]
    pub collectibles: usize,
    /// How many doors a quest has; 0 for no quest.
    #[serde(skip_serializing_if = "is_default")]
    pub quest_stages: usize,
    /// The shape of the cells.
    #[serde(skip_serializing_if = "is_default")]
    pub shape: Shape,
    /// The outline of the whole maze.
    #[serde(skip_serializing_if = "is_default")]
    pub mask: Option<Mask>,
    /// Where the start and goal go. Without it, the corners, or the centre of a circle.
    #[serde(skip_serializing_if = "is_default")]
    pub ends: Option<EndRule>,
    /// A difficulty score from 0 to 100 to search for, starting at `seed`.
    #[serde(skip_serializing_if = "is_default")]
    pub target_difficulty: Option<u8>,
}

impl Default for MazeRecipe {
    fn default() -> Self {
        Self {
            difficulty: None,
            width: None,
            height: None,
            algorithm: None,
            seed: 0.into(),
            braid: 0.0,
            remove_walls: 0,
            collectibles: 0,
            quest_stages: 0,
            shape: Shape::Square,
            mask: None,
            ends: None,
            target_difficulty: None,
        }
    }
}

/// A recipe that has passed its checks.
pub(super) struct Plan {
    pub tiling: Tiling,
    pub carver: &'static Carver,
    /// The recipe's mask, reduced to the size of the tiling.
    pub mask: Option<Mask>,
    pub bridged: usize,
}

impl MazeRecipe {
    /// Finds whatever would make [`MazeRecipe::make`] refuse these settings.
    pub fn validate(&self) -> Result<(), RecipeError> {
        self.plan().map(drop)
    }

    pub(super) fn plan(&self) -> Result<Plan, RecipeError> {
        let carver = self.algorithm.as_deref().map_or(Ok(&Carver::ALL[0]), Carver::named)?;
        if !carver.serves(self.shape) {
            return Err(RecipeError::Shape { algorithm: carver.name, shape: self.shape });
        } else if !(0.0..=1.0).contains(&self.braid) {
            return Err(RecipeError::Braid(self.braid));
        } else if self.quest_stages > MAX_QUEST_STAGES {
            return Err(RecipeError::Stages(self.quest_stages));
        } else if let Some(score @ 101..) = self.target_difficulty {
            return Err(RecipeError::Target(score));
        }
        let (width, height) = self.size();
        let mut tiling = Tiling::new(self.shape, width, height).map_err(|error| match error {
            SizeError::TooLarge { .. } => RecipeError::TooLarge { width, height },
            empty => TilingError::from(empty).into(),
        })?;
        let mask = self.mask.as_ref().map(|mask| mask.reduced_for(&tiling));
        let bridged = mask.as_ref().map_or(Ok(0), |mask| tiling.cut_to(mask))?;
        if self.remove_walls > 0 && self.remove_walls > tiling.spare_walls() {
            let standing = tiling.spare_walls();
            return Err(RecipeError::Walls { asked: self.remove_walls, standing });
        }
        Ok(Plan { tiling, carver, mask, bridged })
    }

    pub(super) fn end_rule(&self) -> EndRule {
        self.ends.unwrap_or(match self.shape {
            Shape::Circle => EndRule::Centre,
            _ => EndRule::Corners,
        })
    }

    /// This recipe with nothing left to work out.
    pub(super) fn plain(&self, plan: &Plan) -> Self {
        Self {
            difficulty: None,
            width: (self.shape != Shape::Circle).then(|| plan.tiling.width()),
            height: Some(plan.tiling.height()),
            algorithm: Some(plan.carver.name.to_owned()),
            seed: self.seed.clone(),
            mask: plan.mask.clone(),
            target_difficulty: None,
            ..*self
        }
    }
}
