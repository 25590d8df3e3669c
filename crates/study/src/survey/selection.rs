//! Choosing recipes that cover a survey, each as far as it can be from those chosen before.

use serde_json::{Value, json};

use super::{Boards, Survey};
use crate::design::{Design, Seeds};
use crate::{Cell, Table};

type Features = Vec<f64>;

pub(super) struct Selection {
    /// The least and the greatest of the recipes' means of each feature.
    minima: Features,
    maxima: Features,
    /// The recipes that lack a seed, and so could not be chosen.
    left_out: Vec<usize>,
    pub picks: Vec<Pick>,
}

pub(super) struct Pick {
    pub recipe: usize,
    /// To the nearest chosen before it; `None` for an anchor or the first.
    distance: Option<f64>,
    /// The two trials that differ most; just one, if there is only one.
    pub trials: Vec<usize>,
}

impl Selection {
    pub fn make(survey: &Survey, boards: &Boards) -> Self {
        let features = |run: &Option<Vec<Cell>>| {
            let run = run.as_ref()?;
            Some(
                survey.features.iter().map(|(_, feature)| feature.of(run).unwrap_or(0.0)).collect(),
            )
        };
        let by_trial: Vec<Option<Vec<Features>>> =
            boards.0.iter().map(|runs| runs.iter().map(features).collect()).collect();
        let left_out = (0..by_trial.len()).filter(|&recipe| by_trial[recipe].is_none()).collect();
        let whole = by_trial.iter().enumerate().filter(|_| !survey.features.is_empty());
        let whole: Vec<_> =
            whole.filter_map(|(recipe, runs)| Some((recipe, runs.as_ref()?))).collect();

        let mean = |runs: &[Features]| {
            combine(runs, |a, b| a + b).iter().map(|total| total / runs.len() as f64).collect()
        };
        let means: Vec<Features> = whole.iter().map(|(_, runs)| mean(runs)).collect();
        let (minima, maxima) = (combine(&means, f64::min), combine(&means, f64::max));
        let apart = |a: &Features, b: &Features| {
            let scaled = (0..a.len()).filter(|&n| maxima[n] > minima[n]);
            scaled.map(|n| ((a[n] - b[n]) / (maxima[n] - minima[n])).powi(2)).sum::<f64>().sqrt()
        };

        let mut chosen: Vec<(usize, Option<f64>)> = Vec::new();
        let is_new = |chosen: &[(usize, _)], n: usize| chosen.iter().all(|pick| pick.0 != n);
        for anchor in &survey.anchors {
            let found = whole.iter().position(|(recipe, _)| recipe == anchor);
            chosen.extend(found.filter(|&n| is_new(&chosen, n)).map(|n| (n, None)));
        }
        for _ in 0..survey.additions.min(whole.len()) {
            let nearest = |n: usize| {
                chosen
                    .iter()
                    .map(|pick| apart(&means[n], &means[pick.0]))
                    .fold(f64::INFINITY, f64::min)
            };
            let others = (0..whole.len()).filter(|&n| is_new(&chosen, n));
            let farthest = first_greatest(others.map(|n| (n, nearest(n))));
            chosen.extend(farthest.map(|(n, far)| (n, far.is_finite().then_some(far))));
        }
        let pick = |(n, distance): (usize, _)| {
            let (recipe, runs) = whole[n];
            let pairs = (0..runs.len()).flat_map(|a| (a + 1..runs.len()).map(move |b| [a, b]));
            let pair = first_greatest(pairs.map(|[a, b]| ([a, b], apart(&runs[a], &runs[b]))));
            Pick { recipe, distance, trials: pair.map_or(vec![0], |(pair, _)| pair.into()) }
        };
        let picks = chosen.into_iter().map(pick).collect();
        Self { minima, maxima, left_out, picks }
    }

    pub fn table(&self, design: &Design) -> Table {
        let row = |(pick, order): (&Pick, u64)| {
            let seed = |n: usize| {
                pick.trials.get(n).map(|&trial| Seeds::cell(&design.seeds.of(trial as u64)))
            };
            let name = design.variants[pick.recipe].name.clone();
            vec![order.into(), name.into(), pick.distance.into(), seed(0).into(), seed(1).into()]
        };
        Table::plain(
            "representatives",
            "Representatives: the anchors, then each recipe farthest from those before, with the \
             two seeds that differ most. They cover the survey; they are no ranking.",
            &["order", "recipe", "distance", "first_seed", "second_seed"],
            self.picks.iter().zip(1..).map(row).collect(),
        )
    }

    /// All that is needed to check the choice.
    pub fn record(&self, survey: &Survey, design: &Design, larger: &Table) -> Value {
        json!({
            "features": Vec::from_iter(survey.features.iter().map(|(name, _)| name)),
            "minima": self.minima,
            "maxima": self.maxima,
            "left_out": Vec::from_iter(self.left_out.iter().map(|&n| &design.variants[n].name)),
            "representatives": self.table(design).rows(),
            "budget": survey.budget.as_secs_f64(),
            "larger": larger.rows(),
        })
    }
}

/// Folds vectors into one, feature by feature.
fn combine(all: &[Features], join: fn(f64, f64) -> f64) -> Features {
    let join = |a: Features, b: Features| a.into_iter().zip(b).map(|(a, b)| join(a, b)).collect();
    all.iter().cloned().reduce(join).unwrap_or_default()
}

fn first_greatest<T>(scored: impl Iterator<Item = (T, f64)>) -> Option<(T, f64)> {
    scored.reduce(|best, next| if next.1 > best.1 { next } else { best })
}
