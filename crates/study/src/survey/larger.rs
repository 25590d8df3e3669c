//! Making a survey's representatives again at other sizes, each within a budget of time.

use std::time::Instant;

use daedal::{Control, Result, Seed};

use super::plan::Survey;
use super::selection::Selection;
use crate::collection::{About, Collection, REPRESENTATIVES, specimen_name};
use crate::design::{Design, Outcome, Seeds};
use crate::findings::{Table, TableColumn};

/// One representative at one size.
struct Attempt<'a> {
    recipe: &'a str,
    seed: Seed,
    size: usize,
    outcome: Outcome,
    /// `None` if an earlier run made it.
    seconds: Option<f64>,
    /// The name of its specimen.
    name: String,
}

/// Makes them one at a time, since one may need much of the machine's memory. Those that an
/// earlier run finished are kept.
pub(super) fn make(
    survey: &Survey,
    design: &Design,
    selection: &Selection,
    collection: Option<Collection>,
    control: &Control,
) -> Result<Table> {
    let trials = || {
        let picks = selection.picks.iter();
        picks.flat_map(|pick| pick.trials.iter().map(|&trial| (pick.recipe, trial as u64)))
    };
    let total = survey.sizes.len() * trials().count();
    let mut attempts = Vec::new();
    for &size in &survey.sizes {
        for (index, trial) in trials() {
            control.report("representatives", attempts.len() as u64, total as u64);
            let variant = &design.variants[index];
            let Some(recipe) = variant.recipe() else { continue };
            let seed = design.seeds.of(trial);
            let recipe = recipe.clone().size(size, size).seed(seed.clone());
            let name = specimen_name(&format!("{index}-{size}-s{seed}"), &variant.name);
            let mut attempt = Attempt {
                recipe: &variant.name,
                seed,
                size,
                outcome: Outcome::Made,
                seconds: None,
                name,
            };
            if !collection.as_ref().is_some_and(|collection| collection.has(&attempt.name)) {
                let began = Instant::now();
                let made = recipe.make_with(&control.muted().with_time_limit(Some(survey.budget)));
                let seconds = began.elapsed().as_secs_f64();
                attempt.seconds = Some(seconds);
                match (made, &collection) {
                    (Ok(puzzle), Some(collection)) => {
                        let about = About { configuration: &variant.name, seconds };
                        collection.write(&attempt.name, puzzle, &about, control)?;
                    }
                    (Ok(_), None) => {}
                    (Err(error), _) => attempt.outcome = Outcome::of_failure(error, control)?,
                }
            }
            attempts.push(attempt);
        }
    }
    let specimen = |attempt: &Attempt| {
        let is_saved = attempt.outcome == Outcome::Made && collection.is_some();
        is_saved.then(|| format!("{REPRESENTATIVES}/{}", attempt.name))
    };
    let seconds =
        TableColumn::of("seconds", "the time taken to make it", &attempts, |it| it.seconds);
    let columns = vec![
        TableColumn::key("recipe", &attempts, |it| it.recipe.to_owned()),
        TableColumn::key("seed", &attempts, |it| Seeds::cell(&it.seed)),
        TableColumn::key("size", &attempts, |it| it.size),
        TableColumn::of("outcome", "", &attempts, |it| it.outcome.name()),
        TableColumn { is_time: true, ..seconds },
        TableColumn::of("specimen", "the folder that holds it", &attempts, specimen),
    ];
    let caption = format!("The representatives at other sizes, with {:?} for each.", survey.budget);
    Ok(Table::new("larger", &caption, columns))
}
