//! The puzzles of a study that did not save them.

use std::path::Path;

use daedal::{Control, Puzzle, Recipe, Result, Seed};

use super::rows::RowReader;
use crate::design::{Design, MovedEnds, Seeds};
use crate::folder::Manifest;
use crate::study::Study;

/// A puzzle that a study once made or read.
#[non_exhaustive]
pub struct Remade {
    /// The name of its recipe or its file.
    pub name: String,
    /// The number of its trial.
    pub trial: u64,
    /// The seed of its trial, or of the stream that it was drawn from.
    pub seed: Seed,
    /// How to get it.
    pub source: RemadeFrom,
}

/// The puzzle of a [`Remade`], or what makes it.
pub enum RemadeFrom {
    /// The recipe that makes it alone.
    Recipe(Box<Recipe>),
    /// The puzzle itself, since no recipe does.
    Puzzle(Box<Puzzle>),
}

/// The first `most` puzzles that the study in an output folder has rows for. A dataset has none.
pub fn remake_puzzles(folder: &Path, most: usize, control: &Control) -> Result<Vec<Remade>> {
    let study = Study::open_folder(folder)?;
    let design = &study.design;
    let mut streams = design.streams()?;
    let mut drawn = 0;
    let mut remade = Vec::new();
    for number in made_puzzles(&study, folder, most)? {
        control.check()?;
        let source = match recipe_alone(design, number) {
            Some(recipe) => RemadeFrom::Recipe(Box::new(recipe)),
            None => {
                // A shared stream has to draw every puzzle before this one.
                let from_stream = streams.as_mut().and_then(|draw| {
                    (drawn..=number).map(|_| draw(control)).reduce(|_, last| last)
                });
                drawn = number + 1;
                RemadeFrom::Puzzle(Box::new(design.puzzle(number, from_stream, None, control)?))
            }
        };
        remade.push(Remade {
            name: design.variant_of(number).name.clone(),
            trial: design.trial_of(number),
            seed: design.seed_of(number),
            source,
        });
    }
    Ok(remade)
}

/// The numbers of the first `most` puzzles whose rows say that they were made.
fn made_puzzles(study: &Study, folder: &Path, most: usize) -> Result<Vec<u64>> {
    let design = &study.design;
    let mut numbers = Vec::new();
    if study.is_dataset() {
        return Ok(numbers);
    }
    let shard = Manifest::read(folder)?.shard;
    let mut reader = RowReader::open(design, folder)?;
    for number in design.puzzles_of(shard) {
        let Some(rows) = reader.next(number)?.filter(|_| numbers.len() < most) else { break };
        numbers.extend(design.is_made(&rows[0]).then_some(number));
    }
    Ok(numbers)
}

fn recipe_alone(design: &Design, number: u64) -> Option<Recipe> {
    let variant = design.variant_of(number);
    let recipe = variant.recipe().filter(|_| variant.ends == MovedEnds::default())?;
    let recipe = recipe.clone().seed(design.seed_of(number));
    match design.seeds {
        Seeds::Own { .. } => Some(recipe),
        Seeds::Shared(_) => design.support.recipe_in_stream(recipe, design.trial_of(number)),
    }
}
