//! Comparing many recipes on the same seeds: what moves each measure, and which stand for the rest.

mod larger;
mod selection;

use std::path::Path;
use std::time::Duration;

use daedal_draw::plot::{Chart, Form, Mark, Series};
use daedal_grid::{Control, MAX_SIDE};

pub(super) use self::larger::FOLDER;
use self::selection::Selection;
use super::design::{Design, OUTCOMES, Seeds};
use super::document::Place;
use super::query::Quantity;
use super::summary::{Estimate, Sample, Statistic};
use super::{Cell, Findings, Run, Table};
use daedal::Result;

pub(super) const KEYS: &[&str] =
    &["sensitivity", "baseline", "changes", "features", "anchors", "additions", "sizes", "budget"];

/// A survey holds a row of each puzzle in memory.
const MOST_PUZZLES: u64 = 100_000;
/// Choosing compares every pair of seeds, and every recipe with each one chosen.
const MOST_SEEDS: u64 = 1000;
const MOST_ADDITIONS: usize = 100;
const USUAL_BUDGET: Duration = Duration::from_secs(60);

pub(super) struct Survey {
    sensitivity: Vec<Named>,
    /// Each recipe that has a baseline, and that baseline.
    pairs: Vec<(usize, usize)>,
    changes: Vec<Named>,
    features: Vec<Named>,
    anchors: Vec<usize>,
    additions: usize,
    sizes: Vec<usize>,
    budget: Duration,
}

type Named = (String, Quantity);

/// For each recipe, a row of each trial that made its puzzle.
pub(super) struct Boards(Vec<Vec<Option<Run>>>);

impl Boards {
    pub fn new(design: &Design) -> Self {
        Self(vec![vec![None; design.trials as usize]; design.variants.len()])
    }

    pub fn add(&mut self, design: &Design, number: u64, run: &[Cell]) {
        let (trial, recipe) = (number as usize / self.0.len(), number as usize % self.0.len());
        if run[design.outcome()] == OUTCOMES[0].into() {
            self.0[recipe][trial].get_or_insert_with(|| run.to_vec());
        }
    }

    fn values(
        &self,
        recipe: usize,
        quantity: Quantity,
    ) -> impl Iterator<Item = Option<f64>> + Clone {
        self.0[recipe].iter().map(move |run| quantity.of(run.as_ref()?))
    }
}

impl Survey {
    pub fn read(place: &Place, design: &Design) -> Result<Self> {
        place.only(KEYS)?;
        if !design.is_matched || matches!(design.seeds, Seeds::Shared(_)) {
            return Err(place.error("a survey cannot be of a dataset or of a shared stream"));
        } else if design.puzzle_count() > MOST_PUZZLES || design.trials > MOST_SEEDS {
            return Err(place.error(format!(
                "a survey has at most {MOST_PUZZLES} puzzles and {MOST_SEEDS} seeds"
            )));
        }
        let quantities = |key| {
            let read =
                |item: &Place| Ok((item.text()?.into(), Quantity::read(item, &design.columns)?));
            place.list(key).iter().map(read).collect::<Result<Vec<Named>>>()
        };
        let variants = &design.variants;
        let recipe = |place: &Place, name: &str| place.find("recipe", name, variants, |v| &v.name);
        let mut pairs = Vec::new();
        if let Some(baseline) = place.get("changes").map(|_| place.need("baseline")).transpose()? {
            for (number, variant) in variants.iter().enumerate() {
                pairs.push((number, recipe(&baseline, &variant.fill(&baseline)?)?));
            }
            pairs.retain(|(recipe, baseline)| recipe != baseline);
        }
        if ["anchors", "additions", "sizes"].iter().any(|key| place.get(key).is_some()) {
            place.need("features")?;
        }
        let size = |item: &Place| {
            let side = item.count(MAX_SIDE as u64)? as usize;
            let fits =
                variants.iter().try_for_each(|v| v.recipe.clone().size(side, side).validate());
            fits.map(|()| side).map_err(|error| item.error(error))
        };
        let additions = place.optional("additions")?.unwrap_or(6);
        if additions > MOST_ADDITIONS {
            return Err(place.need("additions")?.must(format!("be at most {MOST_ADDITIONS}")));
        }
        let anchor = |item: &Place| recipe(item, item.text()?);
        Ok(Self {
            sensitivity: quantities("sensitivity")?,
            pairs,
            changes: quantities("changes")?,
            features: quantities("features")?,
            anchors: place.list("anchors").iter().map(anchor).collect::<Result<_>>()?,
            additions,
            sizes: place.list("sizes").iter().map(size).collect::<Result<_>>()?,
            budget: place.get("budget").map_or(Ok(USUAL_BUDGET), |budget| budget.seconds())?,
        })
    }

    /// Adds its tables to `findings`, and gives its chart and the names of the recipes that it chose.
    pub fn conclude(
        &self,
        design: &Design,
        boards: &Boards,
        findings: &mut Findings,
        folder: Option<&Path>,
        control: &Control,
    ) -> Result<(Option<Chart>, Vec<Cell>)> {
        let sensitivity = self.sensitivity(design, boards);
        let chart = sensitivity_chart(&sensitivity);
        let selection = Selection::make(self, boards);
        let larger = larger::make(self, design, &selection, folder, control)?;
        if !self.features.is_empty() {
            findings.records.insert("selection".into(), selection.record(self, design, &larger));
        }
        let tables = [sensitivity, self.changes(design, boards), selection.table(design), larger];
        findings.tables.extend(tables.into_iter().filter(|table| !table.estimates.is_empty()));
        let name = |pick: &selection::Pick| design.variants[pick.recipe].name.clone().into();
        Ok((chart, selection.picks.iter().map(name).collect()))
    }

    fn sensitivity(&self, design: &Design, boards: &Boards) -> Table {
        let row = |(name, quantity): &Named| {
            let (mut means, mut ranges) = (Vec::new(), Vec::new());
            for (recipe, variant) in design.variants.iter().enumerate() {
                let values = boards.values(recipe, *quantity).flatten();
                means.extend(figure(Statistic::Mean, values.clone()));
                if values.clone().count() > 1 {
                    ranges.extend(range(values).map(|range| (range, &variant.name)));
                }
            }
            let widest = ranges.iter().rev().max_by(|a, b| a.0.total_cmp(&b.0));
            vec![
                name.clone().into(),
                figure(Statistic::Min, means.iter().copied()).into(),
                figure(Statistic::Max, means.iter().copied()).into(),
                range(means.iter().copied()).into(),
                figure(Statistic::Median, ranges.iter().map(|range| range.0)).into(),
                widest.map(|widest| widest.0).into(),
                widest.map(|widest| widest.1.clone()).into(),
            ]
        };
        let caption = format!(
            "Sensitivity: the range of the recipes' means, and of one recipe over its {} seeds. \
             It holds for this size only.",
            design.trials
        );
        let headings = [
            "measure",
            "least_mean",
            "greatest_mean",
            "range_of_means",
            "median_seed_range",
            "widest_seed_range",
            "widest_in",
        ];
        Table::plain("sensitivity", &caption, &headings, self.sensitivity.iter().map(row).collect())
    }

    fn changes(&self, design: &Design, boards: &Boards) -> Table {
        let row = |&(recipe, baseline): &(usize, usize)| {
            let names = [recipe, baseline].map(|n| Estimate::from(design.variants[n].name.clone()));
            let change = |&(_, quantity): &Named| {
                let pairs = boards.values(recipe, quantity).zip(boards.values(baseline, quantity));
                Sample::of(Statistic::Mean, pairs.filter_map(|(new, old)| Some(new? - old?)))
            };
            names.into_iter().chain(self.changes.iter().map(change)).collect()
        };
        let names = ["recipe", "baseline"].map(|name| (name.to_owned(), false));
        let headings =
            names.into_iter().chain(self.changes.iter().map(|(name, _)| (name.clone(), true)));
        let caption = "Changes: the mean difference from the baseline recipe, seed for seed.";
        Table::new("changes", caption, headings.collect(), self.pairs.iter().map(row).collect())
    }
}

fn figure(statistic: Statistic, values: impl Iterator<Item = f64>) -> Option<f64> {
    Sample::of(statistic, values).value.number()
}

fn range(values: impl Iterator<Item = f64> + Clone) -> Option<f64> {
    Some(figure(Statistic::Max, values.clone())? - figure(Statistic::Min, values)?)
}

fn sensitivity_chart(table: &Table) -> Option<Chart> {
    let share = |row: &Vec<Estimate>| {
        let [across, within] = [3, 4].map(|column| row[column].value.number());
        Some((
            row[0].value.to_string().replace(['_', '.'], " "),
            within? / across.filter(|&n| n > 0.0)?,
        ))
    };
    let (names, shares): (Vec<_>, Vec<_>) = table.estimates.iter().filter_map(share).unzip();
    let mark = |(n, y)| Mark { x: n as f64, y, interval: None };
    let marks: Vec<_> = shares.into_iter().enumerate().map(mark).collect();
    (!marks.is_empty()).then(|| Chart {
        title: "How much the seed matters, beside the recipe".into(),
        x_label: "measure".into(),
        y_label: "median seed range / range of the recipes' means".into(),
        form: Form::Categories(names),
        series: vec![Series { name: String::new(), marks }],
        named: Vec::new(),
        log: false,
    })
}
