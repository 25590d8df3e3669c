//! The flags that decide which maze is made.

use daedal::{MazeRecipe, Result};

use crate::commands::setting_flags::SettingFlags;

pub type Args = SettingFlags<MazeRecipe>;

impl Args {
    /// The recipe, with the stages of a quest, which the flags of games decide.
    pub fn recipe(&self, quest_stages: usize) -> Result<MazeRecipe> {
        Ok(self.settings()?.quest_stages(quest_stages))
    }
}
