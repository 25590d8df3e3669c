//! Puzzles drawn one after another from one random stream, as some published experiments did.

use daedal_grid::{Control, PythonRandom, Seed};
use daedal_maze::Cells;
use daedal_maze::field::Fields;
use daedal_maze::make::MazeRecipe;

use crate::design::Variant;
use daedal::{Error, Puzzle, Recipe, Result};

/// The stream of each recipe, all from one seed.
///
/// Mazes that differ only in `remove_walls` share theirs: a trial carves once, and each of them
/// removes walls from a copy.
pub(super) struct Streams<'a> {
    variants: &'a [Variant],
    sources: Vec<Source>,
    /// For each recipe, which of the sources it draws from.
    source_of: Vec<usize>,
}

enum Source {
    Mazes { random: PythonRandom, carved: Option<(u64, Cells)> },
    Fields(Fields),
}

impl<'a> Streams<'a> {
    pub fn new(variants: &'a [Variant], seed: &Seed) -> Result<Self> {
        let (mut families, mut sources, mut source_of) = (Vec::new(), Vec::new(), Vec::new());
        for (number, variant) in variants.iter().enumerate() {
            let source = match variant.recipe.clone().seed(seed.clone()) {
                Recipe::Field(recipe) => Source::Fields(recipe.stream()?),
                Recipe::Maze(recipe) => {
                    let family = MazeRecipe { remove_walls: 0, ..recipe };
                    if let Some(&(_, first)) = families.iter().find(|(other, _)| *other == family) {
                        source_of.push(source_of[first]);
                        continue;
                    }
                    families.push((family, number));
                    Source::Mazes { random: PythonRandom::new(seed), carved: None }
                }
                _ => return Err(Error::option("only mazes and fields share a stream")),
            };
            source_of.push(sources.len());
            sources.push(source);
        }
        Ok(Self { variants, sources, source_of })
    }

    /// The puzzle with this number. Every number must be asked for, in order.
    pub fn draw(&mut self, number: u64, control: &Control) -> Result<Puzzle> {
        let recipes = self.variants.len() as u64;
        let (trial, variant) = (number / recipes, (number % recipes) as usize);
        match (&mut self.sources[self.source_of[variant]], &self.variants[variant].recipe) {
            (Source::Fields(fields), _) => Ok(fields.draw(control)?.into()),
            (Source::Mazes { random, carved }, Recipe::Maze(recipe)) => {
                let perfect = match carved.take().filter(|(carved_in, _)| *carved_in == trial) {
                    Some((_, perfect)) => perfect,
                    None => recipe.carve_from(random, control)?,
                };
                *carved = Some((trial, perfect.clone()));
                // No recipe makes this maze alone.
                let mut puzzle = Puzzle::from(recipe.finish(perfect, random, control)?);
                puzzle.recipe = None;
                Ok(puzzle)
            }
            (Source::Mazes { .. }, _) => unreachable!("only maze recipes draw mazes"),
        }
    }
}
