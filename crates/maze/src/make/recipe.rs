//! The settings of a maze, and their checks.

use std::borrow::Cow;

use daedal_grid::{Seed, SizeError, settings};

use super::{EndRule, MAX_QUEST_STAGES, Preset, RecipeError};
use crate::carve::Algorithm;
use crate::figure::word_mask;
use crate::tiling::{Mask, Shape, Tiling, TilingError};
use crate::{Silhouette, is_default};

settings! {
    /// Everything that decides a maze. Settings left at their defaults are not written out.
    pub struct MazeRecipe {
        /// A size by name: easy (6×6), normal (9×11) or hard (16×20). The default is normal
        #[setting(Choice(Preset::choices), short = 'd', placeholder = "PRESET")]
        #[serde(skip_serializing_if = "is_default")]
        difficulty: Option<Preset> = None,
        /// Cells in a row
        #[setting(Whole, short = 'w')]
        #[serde(skip_serializing_if = "is_default")]
        width: Option<usize> = None,
        /// Rows of cells; in a circle, the number of rings, counting the centre
        #[setting(Whole, short = 'H', alias = "rings")]
        #[serde(skip_serializing_if = "is_default", alias = "rings")]
        height: Option<usize> = None,
        /// The algorithm that lays out the passages. The default is backtracker
        #[setting(Choice(algorithms), short = 'A')]
        #[serde(skip_serializing_if = "is_default")]
        algorithm: Option<Algorithm> = None,
        /// A number or any text; the same seed gives the same maze
        #[setting(Seed, short = 's')]
        seed: Seed = 0.into(),
        /// Add loops by removing this fraction of the dead ends (0 to 1)
        #[setting(Number, short = 'b', placeholder = "FRACTION", bare_value = "1")]
        #[serde(skip_serializing_if = "is_default")]
        braid: f64 = 0.0,
        /// Add loops by removing this many inner walls at random
        #[setting(Whole)]
        #[serde(skip_serializing_if = "is_default")]
        remove_walls: usize = 0,
        /// Add bridges and tunnels at this fraction of the places that have room (0 to 1)
        #[setting(Number, placeholder = "FRACTION", bare_value = "0.5")]
        #[serde(skip_serializing_if = "is_default")]
        weave: f64 = 0.0,
        /// Scatter this many things to pick up in `daedal play`
        #[setting(Whole, short = 'c')]
        #[serde(skip_serializing_if = "is_default")]
        collectibles: usize = 0,
        /// How many doors a quest has, up to 9; with 0 there is no quest
        #[setting(Whole, needs_flags = "--mode quest")]
        #[serde(skip_serializing_if = "is_default")]
        quest_stages: usize = 0,
        /// The shape of each cell; circle gives a round maze
        #[setting(Choice(Shape::choices), placeholder = "SHAPE")]
        #[serde(skip_serializing_if = "is_default")]
        shape: Shape = Shape::Square,
        /// Fill your own outline: the dark part of a picture, a text file, or rows like '#.#/###'
        #[setting(Mask)]
        #[serde(skip_serializing_if = "is_default")]
        mask: Option<Mask> = None,
        /// Give the whole maze this outline
        #[setting(Choice(Silhouette::choices))]
        #[serde(skip_serializing_if = "is_default")]
        outline: Option<Silhouette> = None,
        /// Make the maze in the shape of this word; a space starts a new line
        #[setting(Text, placeholder = "WORD")]
        #[serde(skip_serializing_if = "is_default")]
        mask_text: Option<String> = None,
        /// Where the start and the goal go. The default is the corners, or the centre of a circle
        #[setting(Choice(EndRule::choices), placeholder = "ENDS")]
        #[serde(skip_serializing_if = "is_default")]
        ends: Option<EndRule> = None,
        /// Choose random ends whose shortest route has at least this many steps
        #[setting(Whole, placeholder = "STEPS")]
        #[serde(skip_serializing_if = "is_default")]
        min_distance: usize = 0,
        /// Search for a maze of this difficulty score, from 0 to 100; most lie between 30 and 65
        #[setting(Whole, placeholder = "SCORE")]
        #[serde(skip_serializing_if = "is_default")]
        target_difficulty: Option<u8> = None,
    }
}

fn algorithms() -> Vec<(&'static str, &'static str)> {
    Algorithm::ALL.iter().map(|algorithm| (algorithm.name(), algorithm.summary())).collect()
}

/// A recipe that has passed its checks.
pub(super) struct Plan {
    pub tiling: Tiling,
    pub algorithm: Algorithm,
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
        let algorithm = self.algorithm.unwrap_or(Algorithm::Backtracker);
        if !algorithm.serves(self.shape) {
            return Err(RecipeError::Shape { algorithm, shape: self.shape });
        } else if !(0.0..=1.0).contains(&self.braid) {
            return Err(RecipeError::Braid(self.braid));
        } else if !(0.0..=1.0).contains(&self.weave) {
            return Err(RecipeError::Weave(self.weave));
        } else if self.weave > 0.0 && self.shape != Shape::Square {
            return Err(RecipeError::WeaveShape(self.shape));
        } else if self.quest_stages > MAX_QUEST_STAGES {
            return Err(RecipeError::Stages(self.quest_stages));
        } else if let Some(score @ 101..) = self.target_difficulty {
            return Err(RecipeError::Target(score));
        }
        let figure = self.figure()?;
        let (width, height) = self.size_for(figure.as_deref());
        let mut tiling = Tiling::new(self.shape, width, height).map_err(|error| match error {
            SizeError::TooLarge { .. } => RecipeError::TooLarge { width, height },
            empty => TilingError::from(empty).into(),
        })?;
        let mask = figure.map(|mask| mask.reduced_for(&tiling));
        let bridged = mask.as_ref().map_or(Ok(0), |mask| tiling.cut_to(mask))?;
        // A built-in shape is recorded by its name, and its bridges are no news to anyone.
        let (mask, bridged) = if self.mask.is_some() { (mask, bridged) } else { (None, 0) };
        if tiling.is_masked() && tiling.cell_count() < 2 {
            return Err(RecipeError::OneCellInMask);
        }
        if self.remove_walls > 0 && self.remove_walls > tiling.spare_walls() {
            let standing = tiling.spare_walls();
            return Err(RecipeError::Walls { asked: self.remove_walls, standing });
        }
        if self.ends == Some(EndRule::Random) && tiling.cell_count() < 2 {
            return Err(RecipeError::OneCell);
        } else if self.min_distance > 0 && self.end_rule() != EndRule::Random {
            return Err(RecipeError::FixedEnds);
        }
        Ok(Plan { tiling, algorithm, mask, bridged })
    }

    /// Whether the maze fills a mask, a built-in outline or a word.
    pub fn has_figure(&self) -> bool {
        self.mask.is_some() || self.outline.is_some() || self.mask_text.is_some()
    }

    /// The shape that the maze fills, however it was given.
    pub(super) fn figure(&self) -> Result<Option<Cow<'_, Mask>>, RecipeError> {
        match (&self.mask, self.outline, &self.mask_text) {
            (None, None, None) => Ok(None),
            (Some(mask), None, None) => Ok(Some(Cow::Borrowed(mask))),
            (None, Some(outline), None) => Ok(Some(Cow::Borrowed(outline.mask()))),
            (None, None, Some(text)) => Ok(Some(Cow::Owned(word_mask(text)?))),
            _ => Err(RecipeError::SeveralShapes),
        }
    }

    pub(super) fn end_rule(&self) -> EndRule {
        let usual = if self.min_distance > 0 {
            EndRule::Random
        } else if self.outline.is_some() || self.mask_text.is_some() {
            EndRule::Corners
        } else {
            EndRule::usual_for(self.shape)
        };
        self.ends.unwrap_or(usual)
    }

    /// This recipe with nothing left to work out.
    pub(super) fn plain(&self, plan: &Plan) -> Self {
        Self {
            difficulty: None,
            width: (self.shape != Shape::Circle).then(|| plan.tiling.width()),
            height: Some(plan.tiling.height()),
            algorithm: Some(plan.algorithm),
            seed: self.seed.clone(),
            mask: plan.mask.clone(),
            mask_text: self.mask_text.clone(),
            target_difficulty: None,
            ..*self
        }
    }
}
