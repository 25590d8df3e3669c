//! All that a survey adds to a study's findings.

use daedal::{Control, Result};

use super::plan::{Observations, Survey};
use super::selection::Selection;
use super::{larger, likeness, sensitivity};
use crate::cell::Cell;
use crate::chart::Chart;
use crate::collection::Collection;
use crate::design::Design;
use crate::findings::{SelectionRecord, Table};

#[derive(Default)]
pub(crate) struct Conclusion {
    pub tables: Vec<Table>,
    pub record: Option<SelectionRecord>,
    pub chart: Option<Chart>,
    /// The names of the representatives.
    pub chosen: Vec<Cell>,
    pub notes: Vec<String>,
}

/// Representatives that are made again at other sizes go to `collection`.
pub(crate) fn conclude(
    survey: &Survey,
    design: &Design,
    observations: &Observations,
    collection: Option<Collection>,
    control: &Control,
) -> Result<Conclusion> {
    let name = |recipe: usize| design.variants[recipe].name.clone();
    let spreads = sensitivity::spreads(survey, design, observations);
    let selection = Selection::make(survey, observations);
    let representatives = selection.table(design);
    let larger = larger::make(survey, design, &selection, collection, control)?;
    let mut notes = Vec::new();
    let mut tables = vec![
        sensitivity::table(&spreads, design),
        sensitivity::changes(survey, design, observations),
        representatives.clone(),
        larger.clone(),
    ];
    if survey.reads_files() {
        tables.push(likeness::rank(survey, design, observations, &mut notes, control)?);
    }
    tables.retain(|table| !table.is_empty());
    let chosen = selection.picks.iter().map(|pick| name(pick.recipe).into()).collect();
    let record = (!survey.features.is_empty()).then(|| SelectionRecord {
        features: survey.features.iter().map(|feature| feature.name.clone()).collect(),
        left_out: selection.left_out.iter().copied().map(name).collect(),
        minima: selection.scale.minima,
        maxima: selection.scale.maxima,
        representatives,
        budget: survey.budget.as_secs_f64(),
        larger,
    });
    Ok(Conclusion { tables, record, chart: sensitivity::chart(&spreads), chosen, notes })
}
