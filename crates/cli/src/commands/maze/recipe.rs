//! The flags that decide which maze is made.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};
use daedal::{Error, Result, Seed, open_mask};
use daedal_maze::carve::Carver;
use daedal_maze::make::{EndRule, MazeRecipe, Preset};
use daedal_maze::tiling::{Mask, Shape};

#[derive(clap::Args)]
#[command(next_help_heading = "The maze")]
#[group(id = "recipe")]
pub struct Args {
    /// A size by name: easy (6×6), normal (9×11) or hard (16×20) [default: normal]
    #[arg(short, long, value_name = "PRESET", hide_possible_values = true)]
    #[arg(value_parser = Listed(Preset::ALL.map(|one| one.name().into()).into(), Preset::from_str))]
    difficulty: Option<Preset>,
    /// Cells in a row
    #[arg(short, long, value_name = "N", allow_negative_numbers = true)]
    width: Option<usize>,
    /// Rows of cells; in a circle, rings, counting the centre
    #[arg(short = 'H', long, visible_alias = "rings", value_name = "N")]
    #[arg(allow_negative_numbers = true)]
    height: Option<usize>,
    /// How the passages are carved [default: backtracker]
    #[arg(short = 'A', long, value_name = "NAME", value_parser = Listed(carvers(), Carver::named))]
    algorithm: Option<&'static Carver>,
    /// A number or any text; the same seed gives the same maze [default: a new one, shown]
    #[arg(short, long, allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// The shape of the cells
    #[arg(long, default_value_t)]
    #[arg(value_parser = Listed(Shape::ALL.map(|one| one.name().into()).into(), Shape::from_str))]
    shape: Shape,
    /// An outline to fill: a picture (dark is inside), a text file, or rows such as '#.#/###'
    #[arg(long, value_name = "FILE")]
    mask: Option<PathBuf>,
    /// Where the start and the goal go [default: corners; in a circle, centre]
    #[arg(long)]
    #[arg(value_parser = Listed(EndRule::ALL.map(|one| one.name().into()).into(), EndRule::from_str))]
    ends: Option<EndRule>,
    /// Open this share of the dead ends, from 0 to 1; alone, all of them
    #[arg(short, long, value_name = "SHARE", num_args = 0..=1, default_missing_value = "1")]
    #[arg(allow_negative_numbers = true)]
    braid: Option<f64>,
    /// Remove this many inner walls at random
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    remove_walls: Option<usize>,
    /// Scatter this many things to pick up
    #[arg(short, long, value_name = "N", allow_negative_numbers = true)]
    collectibles: Option<usize>,
    /// Search for a maze of this difficulty score, from 0 to 100; most lie between 30 and 65
    #[arg(long, value_name = "SCORE", allow_negative_numbers = true)]
    pub target_difficulty: Option<u8>,
}

impl Args {
    pub fn recipe(&self, quest_stages: usize) -> Result<MazeRecipe> {
        Ok(MazeRecipe {
            difficulty: self.difficulty,
            width: self.width,
            height: self.height,
            algorithm: self.algorithm.map(|carver| carver.name.to_owned()),
            seed: self.seed.clone().unwrap_or_else(Seed::fresh),
            braid: self.braid.unwrap_or(0.0),
            remove_walls: self.remove_walls.unwrap_or(0),
            collectibles: self.collectibles.unwrap_or(0),
            quest_stages,
            shape: self.shape,
            mask: self.mask.as_deref().map(mask).transpose()?,
            ends: self.ends,
            target_difficulty: self.target_difficulty,
        })
    }
}

/// The mask in a file, or in the argument itself, where a printed recipe puts it.
pub fn mask(path: &Path) -> Result<Mask> {
    let is_rows = |text: &&str| text.contains('#') && text.chars().all(|c| "#./".contains(c));
    if let Some(rows) = path.to_str().filter(is_rows).filter(|_| !path.exists()) {
        let rows: Vec<String> = rows.split('/').map(str::to_owned).collect();
        return rows.try_into().map_err(Error::option);
    }
    open_mask(path)
}

fn carvers() -> Vec<PossibleValue> {
    Carver::ALL.iter().map(|carver| PossibleValue::new(carver.name).help(carver.summary)).collect()
}

/// A parser of the library's, with the names that help and completions should list.
#[derive(Clone)]
struct Listed<Parser>(Vec<PossibleValue>, Parser);

impl<Parser: TypedValueParser> TypedValueParser for Listed<Parser> {
    type Value = Parser::Value;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<Self::Value, clap::Error> {
        self.1.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().cloned()))
    }
}
