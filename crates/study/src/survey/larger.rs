//! Making a survey's representatives again at other sizes, each within a budget of time.

use std::path::Path;
use std::time::Instant;

use daedal_grid::Control;

use super::Survey;
use super::selection::Selection;
use crate::design::{Design, OUTCOMES, Seeds};
use crate::output::Collection;
use crate::run::job::outcome_of;
use crate::{Cell, Table};
use daedal::Result;

/// The collection, inside the output folder, that they go to.
pub(crate) const FOLDER: &str = "representatives";

/// Makes them one at a time, since one may need much of the machine's memory. Those that an
/// earlier run finished are kept.
pub(super) fn make(
    survey: &Survey,
    design: &Design,
    selection: &Selection,
    folder: Option<&Path>,
    control: &Control,
) -> Result<Table> {
    let seeds =
        selection.picks.iter().flat_map(|pick| pick.trials.iter().map(|&n| (pick.recipe, n)));
    let wanted: Vec<_> =
        survey.sizes.iter().flat_map(|&size| seeds.clone().map(move |seed| (size, seed))).collect();
    let collection = folder.map(|folder| Collection::new(folder.join(FOLDER)));
    let mut rows = Vec::new();
    for &(size, (recipe, trial)) in &wanted {
        control.report("representatives", rows.len() as u64, wanted.len() as u64);
        let (variant, seed) = (&design.variants[recipe], design.seeds.of(trial as u64));
        let name = Collection::name(&format!("{recipe}-{size}-s{seed}"), &variant.name);
        let (mut outcome, mut seconds) = (OUTCOMES[0], None);
        if !collection.as_ref().is_some_and(|collection| collection.has(&name)) {
            let (began, limited) =
                (Instant::now(), control.muted().with_time_limit(Some(survey.budget)));
            let made =
                variant.recipe.clone().size(size, size).seed(seed.clone()).make_with(&limited);
            let taken = began.elapsed().as_secs_f64();
            let (ended, puzzle) = outcome_of(made, control)?;
            (outcome, seconds) = (ended, Some(taken));
            if let Some((collection, puzzle)) = collection.as_ref().zip(puzzle) {
                collection.write(&name, &variant.name, puzzle, taken, control)?;
            }
        }
        let specimen =
            (outcome == OUTCOMES[0] && folder.is_some()).then(|| format!("{FOLDER}/{name}"));
        let recipe = Cell::from(variant.name.clone());
        rows.push(vec![
            recipe,
            Seeds::cell(&seed),
            size.into(),
            outcome.into(),
            seconds.into(),
            specimen.into(),
        ]);
    }
    let caption = format!("The representatives at other sizes, with {:?} for each.", survey.budget);
    let headings = ["recipe", "seed", "size", "outcome", "seconds", "specimen"];
    Ok(Table::plain("larger", &caption, &headings, rows))
}
