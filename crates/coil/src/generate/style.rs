//! Boards with the texture of the original game's levels.

use daedal_grid::{Control, named};
use serde::{Deserialize, Serialize};

use super::edit::{self, Texture};
use super::{CoilRecipe, GenerateError, Generated, Picker, tweak};

/// A texture of the original game, Mortal Coil. A board in a style has the published measures of
/// some of the game's levels. That does not prove it to be as hard as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", try_from = "String")]
pub enum Style {
    /// Like level 400 and those before it.
    GameEarly,
    /// Like levels 1035 and 1208: fewer open areas, and more walls that stand alone.
    GameLate,
}

named!(Style, "style", [GameEarly = "game-early", GameLate = "game-late"]);

impl Style {
    /// The measures that coil-levels published for level 400, and for level 1208.
    #[expect(clippy::approx_constant, reason = "0.318 is a measured share, not 1/π")]
    fn texture(self) -> Texture {
        match self {
            Self::GameEarly => Texture {
                open: 0.673,
                two_neighbours: 0.303,
                four_neighbours: 0.134,
                open_3x3: 0.049,
                isolated_walls: 0.111,
                wall_2x2: 0.096,
                wall_3x3: 0.006,
            },
            Self::GameLate => Texture {
                open: 0.665,
                two_neighbours: 0.318,
                four_neighbours: 0.075,
                open_3x3: 0.019,
                isolated_walls: 0.174,
                wall_2x2: 0.098,
                wall_3x3: 0.010,
            },
        }
    }

    /// Makes a board with the tweak generator, and then edits it towards the style's measures.
    pub(super) fn make(
        self,
        recipe: &CoilRecipe,
        control: &Control,
    ) -> Result<Generated, GenerateError> {
        // Short slides and detours of bounded size leave no long straight run.
        let picker = Picker::named("rnd100lim20")?;
        let rough = tweak::make(&recipe.clone().picker(picker).wander_max(8), control)?;
        edit::steer(&rough, self.texture(), control)
    }
}
