//! Puzzles drawn one after another from one random stream, as some published experiments did.

use daedal::{Control, Error, Puzzle, Recipe, Result, Seed};
use daedal_grid::PythonRandom;
use daedal_maze::Cells;
use daedal_maze::field::Fields;
use daedal_maze::make::MazeRecipe;

/// The stream of each recipe, all from one seed.
pub(super) struct SharedStreams {
    sources: Vec<Source>,
    carvers: Vec<Carver>,
    /// How many puzzles have been drawn, of all the recipes.
    drawn: u64,
}

/// Where one recipe's puzzles come from.
enum Source {
    Fields(Fields),
    /// A recipe, and the index of its carver.
    Mazes(MazeRecipe, usize),
}

/// Mazes that differ only in `remove_walls` share one of these: a trial carves once, and each of
/// them removes walls from a copy.
struct Carver {
    /// The recipe that they have in common.
    recipe: MazeRecipe,
    random: PythonRandom,
    /// The latest trial, and the perfect maze that it carved.
    latest: Option<(u64, Cells)>,
}

impl SharedStreams {
    pub fn new(recipes: &[&Recipe], seed: &Seed) -> Result<Self> {
        let mut streams = Self { sources: Vec::new(), carvers: Vec::new(), drawn: 0 };
        for &recipe in recipes {
            let source = match recipe.clone().seed(seed.clone()) {
                Recipe::Field(recipe) => Source::Fields(recipe.stream()?),
                Recipe::Maze(recipe) if recipe.target_difficulty.is_none() => {
                    let carver = streams.carver_for(&recipe);
                    Source::Mazes(recipe, carver)
                }
                _ => {
                    return Err(Error::option(
                        "a shared stream cannot serve a maze with a `target_difficulty`",
                    ));
                }
            };
            streams.sources.push(source);
        }
        Ok(streams)
    }

    fn carver_for(&mut self, recipe: &MazeRecipe) -> usize {
        let mut common = recipe.clone();
        common.remove_walls = 0;
        self.carvers.iter().position(|carver| carver.recipe == common).unwrap_or_else(|| {
            let random = PythonRandom::new(&common.seed);
            self.carvers.push(Carver { recipe: common, random, latest: None });
            self.carvers.len() - 1
        })
    }

    /// The puzzle of the next recipe.
    pub fn draw(&mut self, control: &Control) -> Result<Puzzle> {
        let recipes = self.sources.len() as u64;
        let trial = self.drawn / recipes;
        let source = &mut self.sources[(self.drawn % recipes) as usize];
        self.drawn += 1;
        let (recipe, carver) = match source {
            Source::Fields(fields) => return Ok(fields.draw(control)?.into()),
            Source::Mazes(recipe, carver) => (recipe, &mut self.carvers[*carver]),
        };
        let perfect = match carver.latest.take().filter(|(latest, _)| *latest == trial) {
            Some((_, perfect)) => perfect,
            None => recipe.carve_from(&mut carver.random, control)?,
        };
        carver.latest = Some((trial, perfect.clone()));
        let mut puzzle =
            Puzzle::from(recipe.finish(perfect, trial, &mut carver.random, control)?);
        // No recipe makes this maze alone.
        puzzle.set_recipe(None);
        Ok(puzzle)
    }
}
