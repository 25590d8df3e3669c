//! Ranking a survey's recipes by how like some given puzzles their output is.

use daedal::{Control, Error, ErrorKind, Puzzle, Result};
use rayon::prelude::*;

use super::plan::{Observations, Survey};
use super::selection::{Features, Scale, mean};
use crate::design::Design;
use crate::findings::{Table, TableColumn};
use crate::inputs::PuzzleFile;

struct Ranked<'a> {
    name: &'a str,
    distance: f64,
    /// The feature in which it differs most.
    least_alike: &'a str,
}

/// The recipes, nearest first. A file that cannot be measured gets a note.
pub(super) fn rank(
    survey: &Survey,
    design: &Design,
    observations: &Observations,
    notes: &mut Vec<String>,
    control: &Control,
) -> Result<Table> {
    let measure = |file: &PuzzleFile| {
        control.check()?;
        let puzzle = Puzzle::open(&file.path)?;
        let unit = design.common_unit.or_else(|| design.own_unit(&design.variants[0]));
        let recounted = unit.and_then(|unit| design.support.recounted(&puzzle, unit));
        let mut row = design.columns.empty_row();
        design.measure_into(recounted.as_ref().unwrap_or(&puzzle), &mut row, &control.muted())?;
        Ok(survey.features_of(&row))
    };
    let results: Vec<Result<Features>> = survey.like.par_iter().map(measure).collect();
    let mut given = Vec::new();
    for (result, file) in results.into_iter().zip(&survey.like) {
        match result {
            Ok(features) => given.push(features),
            Err(error) if matches!(error.kind(), ErrorKind::Stopped(_)) => return Err(error),
            Err(error) => notes.push(format!("left out of `like`: {}", error.in_file(&file.path))),
        }
    }
    if given.is_empty() {
        return Err(Error::content(format!(
            "none of the files in `like` holds a {} puzzle",
            design.kind
        )));
    }
    let target = mean(&given);

    let mut recipes = Vec::new();
    for (variant, rows) in design.variants.iter().zip(&observations.0) {
        let trials: Vec<_> = rows.iter().flatten().map(|row| survey.features_of(row)).collect();
        recipes.extend((!trials.is_empty()).then(|| (variant.name.as_str(), mean(&trials))));
    }
    let all: Vec<_> = recipes.iter().map(|(_, mean)| mean).chain([&target]).cloned().collect();
    let scale = Scale::of(&all);
    let mut ranked: Vec<_> = (recipes.iter())
        .map(|(name, mean)| {
            let gaps = scale.differences(mean, &target).map(f64::abs).zip(&survey.features);
            let widest = gaps.max_by(|a, b| a.0.total_cmp(&b.0));
            let least_alike = widest.map_or("", |(_, feature)| &feature.name);
            Ranked { name, distance: scale.distance(mean, &target), least_alike }
        })
        .collect();
    ranked.sort_by(|a, b| a.distance.total_cmp(&b.distance));

    let about_distance = "how far the recipe's mean features are from those of the given puzzles, \
                          with each feature scaled to run from 0 to 1";
    let columns = vec![
        TableColumn::key("rank", &Vec::from_iter(1..=ranked.len()), |&rank| rank),
        TableColumn::key("recipe", &ranked, |it| it.name.to_owned()),
        TableColumn::of("distance", about_distance, &ranked, |it| it.distance),
        TableColumn::of("least_alike", "the feature that differs most", &ranked, |it| {
            it.least_alike.to_owned()
        }),
    ];
    let caption =
        format!("Likeness: the recipes, nearest first to the {} given puzzles.", given.len());
    Ok(Table::new("likeness", &caption, columns))
}
