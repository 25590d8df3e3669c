//! What a survey asks, and the rows that it keeps to answer.

use std::time::Duration;

use daedal::Result;
use daedal_grid::MAX_SIDE;

use crate::design::{Design, Seeds};
use crate::file::At;
use crate::file::schema::SurveyTable;
use crate::inputs::{self, PuzzleFile};
use crate::query::Quantity;
use crate::row::Row;

/// A survey holds a row of each puzzle in memory.
const MOST_PUZZLES: u64 = 100_000;
/// Choosing compares every pair of seeds, and every recipe with each one chosen.
const MOST_SEEDS: u64 = 1000;
const MOST_ADDITIONS: u64 = 100;
const USUAL_ADDITIONS: u64 = 6;
const USUAL_BUDGET: Duration = Duration::from_secs(60);

/// Recipes are named by their index among the study's variants.
pub(crate) struct Survey {
    pub(super) sensitivity: Vec<NamedQuantity>,
    /// Each recipe that has a baseline other than itself.
    pub(super) pairs: Vec<Pair>,
    pub(super) changes: Vec<NamedQuantity>,
    pub(super) features: Vec<NamedQuantity>,
    pub(super) anchors: Vec<usize>,
    pub(super) additions: usize,
    pub(super) sizes: Vec<usize>,
    pub(super) budget: Duration,
    /// The puzzles to rank the recipes by.
    pub(super) like: Vec<PuzzleFile>,
}

pub(super) struct NamedQuantity {
    pub name: String,
    pub quantity: Quantity,
}

pub(super) struct Pair {
    pub recipe: usize,
    pub baseline: usize,
}

impl Survey {
    pub fn read(table: &At<SurveyTable>, design: &Design) -> Result<Self> {
        if design.is_dataset || design.has_files() || matches!(design.seeds, Seeds::Shared(_)) {
            return Err(
                table.error("a survey cannot be of a dataset, of files or of a shared stream")
            );
        } else if design.puzzle_count() > MOST_PUZZLES || design.trials > MOST_SEEDS {
            let cause =
                format!("a survey has at most {MOST_PUZZLES} puzzles and {MOST_SEEDS} seeds");
            return Err(table.error(cause));
        }
        let chooses = table.anchors.is_some() || table.additions.is_some() || table.sizes.is_some();
        if (chooses || table.like.is_some()) && table.features.is_none() {
            return Err(table.error("`survey` needs `features`"));
        }
        let quantities = |written: &[At<String>]| {
            let read = |text: &At<String>| {
                let quantity = Quantity::read(text, &design.columns)?;
                Ok(NamedQuantity { name: text.value.clone(), quantity })
            };
            written.iter().map(read).collect::<Result<Vec<_>>>()
        };
        let size = |size: &At<u64>| {
            let side = size.within(1..=MAX_SIDE as u64)? as usize;
            for recipe in design.recipes() {
                recipe.clone().size(side, side).validate().map_err(|error| size.error(error))?;
            }
            Ok(side)
        };
        let anchors = table.anchors.iter().flatten().map(|name| find_recipe(name, design));
        let additions = table.additions.as_ref().map(|count| count.within(0..=MOST_ADDITIONS));
        let like = table.like.as_ref().map(|patterns| inputs::expand(&design.base, patterns));
        Ok(Self {
            sensitivity: quantities(&table.sensitivity)?,
            pairs: read_pairs(table, design)?,
            changes: quantities(table.changes.as_deref().unwrap_or_default())?,
            features: quantities(table.features.as_deref().unwrap_or_default())?,
            anchors: anchors.collect::<Result<_>>()?,
            additions: additions.unwrap_or(Ok(USUAL_ADDITIONS))? as usize,
            sizes: table.sizes.iter().flatten().map(size).collect::<Result<_>>()?,
            budget: table.budget.as_ref().map_or(Ok(USUAL_BUDGET), At::seconds)?,
            like: like.transpose()?.unwrap_or_default(),
        })
    }

    /// The files that it may write in an output folder, besides its plot.
    pub fn files(&self) -> Vec<&'static str> {
        let mut files = vec!["sensitivity.csv", "changes.csv", "representatives.csv", "larger.csv"];
        files.extend(["selection.json", crate::collection::REPRESENTATIVES]);
        files.extend(self.reads_files().then_some("likeness.csv"));
        files
    }

    pub fn reads_files(&self) -> bool {
        !self.like.is_empty()
    }

    /// A row's value of each feature. A feature that it lacks counts as 0.
    pub(super) fn features_of(&self, row: &Row) -> Vec<f64> {
        self.features.iter().map(|feature| feature.quantity.of(row).unwrap_or(0.0)).collect()
    }
}

fn find_recipe(name: &At<String>, design: &Design) -> Result<usize> {
    name.place.find("recipe", name, design.variants.iter().map(|variant| variant.name.as_str()))
}

fn read_pairs(table: &At<SurveyTable>, design: &Design) -> Result<Vec<Pair>> {
    if table.changes.is_none() {
        return Ok(Vec::new());
    }
    let template =
        table.baseline.as_ref().ok_or_else(|| table.error("`survey` needs `baseline`"))?;
    let mut pairs = Vec::new();
    for (recipe, variant) in design.variants.iter().enumerate() {
        let baseline = find_recipe(&template.with(variant.fill(template)?), design)?;
        pairs.extend((recipe != baseline).then_some(Pair { recipe, baseline }));
    }
    Ok(pairs)
}

/// For each recipe, a row of each trial that made its puzzle.
pub(crate) struct Observations(pub(super) Vec<Vec<Option<Row>>>);

impl Observations {
    pub fn new(design: &Design) -> Self {
        Self(vec![vec![None; design.trials as usize]; design.variants.len()])
    }

    pub fn add(&mut self, design: &Design, row: &Row) {
        let puzzle = design.run_of(row) / design.rows_each();
        if design.is_made(row) {
            let trial = design.trial_of(puzzle) as usize;
            self.0[design.variant_index(puzzle)][trial].get_or_insert_with(|| row.clone());
        }
    }

    /// A recipe's value in each trial.
    pub(super) fn values(
        &self,
        recipe: usize,
        quantity: Quantity,
    ) -> impl Iterator<Item = Option<f64>> {
        self.0[recipe].iter().map(move |row| quantity.of(row.as_ref()?))
    }
}
