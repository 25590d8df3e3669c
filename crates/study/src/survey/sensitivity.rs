//! How much each measure depends on the recipe, and how much on the seed.

use super::plan::{NamedQuantity, Observations, Pair, Survey};
use crate::chart::{Chart, Form, Mark, Series};
use crate::design::Design;
use crate::findings::{Table, TableColumn};
use crate::summary::{Sample, Statistic};

/// How one measure varies.
pub(super) struct Spread<'a> {
    measure: &'a NamedQuantity,
    /// Each recipe's mean.
    means: Vec<f64>,
    /// Each recipe's name, and its range over its seeds.
    seed_ranges: Vec<(&'a str, f64)>,
}

impl Spread<'_> {
    fn median_seed_range(&self) -> Option<f64> {
        statistic(Statistic::Median, self.seed_ranges.iter().map(|(_, range)| *range))
    }

    /// The first of the recipes with the widest range.
    fn widest(&self) -> Option<(&str, f64)> {
        self.seed_ranges.iter().rev().copied().max_by(|a, b| a.1.total_cmp(&b.1))
    }
}

fn statistic(statistic: Statistic, values: impl IntoIterator<Item = f64>) -> Option<f64> {
    Sample::of(statistic, values).value.number()
}

fn range(values: &[f64]) -> Option<f64> {
    let extreme = |which| statistic(which, values.iter().copied());
    Some(extreme(Statistic::Max)? - extreme(Statistic::Min)?)
}

pub(super) fn spreads<'a>(
    survey: &'a Survey,
    design: &'a Design,
    observations: &Observations,
) -> Vec<Spread<'a>> {
    let spread = |measure: &'a NamedQuantity| {
        let mut spread = Spread { measure, means: Vec::new(), seed_ranges: Vec::new() };
        for (recipe, variant) in design.variants.iter().enumerate() {
            let values: Vec<f64> =
                observations.values(recipe, measure.quantity).flatten().collect();
            spread.means.extend(statistic(Statistic::Mean, values.iter().copied()));
            if values.len() > 1 {
                spread
                    .seed_ranges
                    .extend(range(&values).map(|range| (variant.name.as_str(), range)));
            }
        }
        spread
    };
    survey.sensitivity.iter().map(spread).collect()
}

pub(super) fn table(spreads: &[Spread], design: &Design) -> Table {
    let of_means = |which| move |spread: &Spread| statistic(which, spread.means.iter().copied());
    let definition = |Spread { measure, .. }: &Spread| {
        format!("{} is {}", measure.name, measure.quantity.meaning(&design.columns))
    };
    let definitions = spreads.iter().map(definition).collect::<Vec<_>>().join("; ");
    let measure = TableColumn::key("measure", spreads, |spread| spread.measure.name.clone());
    let columns = vec![
        TableColumn { meaning: format!("what is measured: {definitions}"), ..measure },
        TableColumn::of(
            "least_mean",
            "the least of the recipes' means",
            spreads,
            of_means(Statistic::Min),
        ),
        TableColumn::of(
            "greatest_mean",
            "the greatest of the recipes' means",
            spreads,
            of_means(Statistic::Max),
        ),
        TableColumn::of("range_of_means", "the greatest mean minus the least", spreads, |it| {
            range(&it.means)
        }),
        TableColumn::of(
            "median_seed_range",
            "how far apart one recipe's highest and lowest values are, for the median recipe",
            spreads,
            Spread::median_seed_range,
        ),
        TableColumn::of(
            "widest_seed_range",
            "the same for the recipe that varies most",
            spreads,
            |it| it.widest().map(|(_, range)| range),
        ),
        TableColumn::of("widest_in", "the recipe that varies most", spreads, |it| {
            it.widest().map(|(name, _)| name.to_owned())
        }),
    ];
    let caption = format!(
        "Sensitivity: the range of the recipes' means, and of one recipe over its {} seeds. \
         It holds for this size only.",
        design.trials
    );
    Table::new("sensitivity", &caption, columns)
}

pub(super) fn chart(spreads: &[Spread]) -> Option<Chart> {
    let mut names = Vec::new();
    let mut marks = Vec::new();
    for spread in spreads {
        let across_recipes = range(&spread.means).filter(|&range| range > 0.0);
        if let Some((within, across)) = spread.median_seed_range().zip(across_recipes) {
            marks.push(Mark { x: names.len() as f64, y: within / across, interval: None });
            names.push(spread.measure.name.replace(['_', '.'], " "));
        }
    }
    (!marks.is_empty()).then(|| Chart {
        title: "How much the seed matters, beside the recipe".into(),
        x_label: "measure".into(),
        y_label: "median seed range / range of the recipes' means".into(),
        form: Form::Categories(names),
        series: vec![Series { name: String::new(), marks }],
        ..Chart::default()
    })
}

/// Each recipe's mean difference from its baseline, seed for seed.
pub(super) fn changes(survey: &Survey, design: &Design, observations: &Observations) -> Table {
    let name = |recipe: usize| design.variants[recipe].name.clone();
    let mut columns = vec![
        TableColumn::key("recipe", &survey.pairs, |pair| name(pair.recipe)),
        TableColumn::key("baseline", &survey.pairs, |pair| name(pair.baseline)),
    ];
    for NamedQuantity { name, quantity } in &survey.changes {
        let change = |pair: &Pair| {
            let values = |recipe| observations.values(recipe, *quantity);
            let pairs = values(pair.recipe).zip(values(pair.baseline));
            Sample::of(Statistic::Mean, pairs.filter_map(|(new, old)| Some(new? - old?)))
        };
        let meaning = format!("the mean change in {}", quantity.meaning(&design.columns));
        let column = TableColumn::of(name, &meaning, &survey.pairs, change);
        columns.push(TableColumn { has_intervals: true, ..column });
    }
    let caption = "Changes: the mean difference from the baseline recipe, seed for seed.";
    Table::new("changes", caption, columns)
}
