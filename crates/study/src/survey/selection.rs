//! Choosing recipes that cover a survey, each as far as it can be from those chosen before.

use super::plan::{Observations, Survey};
use crate::design::{Design, Seeds};
use crate::findings::{Table, TableColumn};

/// A value for each of the survey's features.
pub(super) type Features = Vec<f64>;

/// The least and the greatest value of each feature, between which it is scaled to run from 0 to 1.
pub(super) struct Scale {
    pub minima: Features,
    pub maxima: Features,
}

impl Scale {
    pub fn of(all: &[Features]) -> Self {
        Self { minima: combine(all, f64::min), maxima: combine(all, f64::max) }
    }

    /// The difference in each scaled feature. It is 0 for a feature that never varies.
    pub fn differences(&self, a: &Features, b: &Features) -> impl Iterator<Item = f64> {
        (0..a.len()).map(move |n| match self.maxima[n] - self.minima[n] {
            0.0 => 0.0,
            range => (a[n] - b[n]) / range,
        })
    }

    pub fn distance(&self, a: &Features, b: &Features) -> f64 {
        self.differences(a, b).map(|difference| difference.powi(2)).sum::<f64>().sqrt()
    }
}

pub(super) fn mean(all: &[Features]) -> Features {
    combine(all, |a, b| a + b).iter().map(|total| total / all.len() as f64).collect()
}

/// Folds vectors into one, feature by feature.
fn combine(all: &[Features], join: fn(f64, f64) -> f64) -> Features {
    let join = |a: Features, b: Features| a.into_iter().zip(b).map(|(a, b)| join(a, b)).collect();
    all.iter().cloned().reduce(join).unwrap_or_default()
}

pub(super) struct Selection {
    pub scale: Scale,
    /// The recipes that lack a seed, and so could not be chosen.
    pub left_out: Vec<usize>,
    pub picks: Vec<Pick>,
}

pub(super) struct Pick {
    pub recipe: usize,
    /// To the nearest chosen before it; `None` for an anchor or the first.
    distance: Option<f64>,
    /// The two trials that differ most; just one, if there is only one.
    pub trials: Vec<usize>,
}

/// A recipe that made a puzzle in every trial.
struct Candidate {
    recipe: usize,
    trials: Vec<Features>,
    mean: Features,
}

impl Candidate {
    fn pick(&self, distance: Option<f64>, scale: &Scale) -> Pick {
        let count = self.trials.len();
        let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b]));
        let apart = |[a, b]: [usize; 2]| scale.distance(&self.trials[a], &self.trials[b]);
        let farthest = first_greatest(pairs.map(|pair| (pair, apart(pair))));
        Pick {
            recipe: self.recipe,
            distance,
            trials: farthest.map_or(vec![0], |(pair, _)| pair.into()),
        }
    }
}

impl Selection {
    pub fn make(survey: &Survey, observations: &Observations) -> Self {
        let mut candidates = Vec::new();
        let mut left_out = Vec::new();
        for (recipe, rows) in
            observations.0.iter().enumerate().filter(|_| !survey.features.is_empty())
        {
            let trials = rows.iter().map(|row| Some(survey.features_of(row.as_ref()?)));
            match trials.collect::<Option<Vec<_>>>() {
                Some(trials) => candidates.push(Candidate { recipe, mean: mean(&trials), trials }),
                None => left_out.push(recipe),
            }
        }
        let scale = Scale::of(&Vec::from_iter(candidates.iter().map(|it| it.mean.clone())));

        let mut chosen: Vec<Candidate> = Vec::new();
        let mut picks = Vec::new();
        for &anchor in &survey.anchors {
            if let Some(index) = candidates.iter().position(|it| it.recipe == anchor) {
                picks.push(candidates[index].pick(None, &scale));
                chosen.push(candidates.remove(index));
            }
        }
        for _ in 0..survey.additions {
            let to_nearest = |candidate: &Candidate| {
                let distances =
                    chosen.iter().map(|other| scale.distance(&candidate.mean, &other.mean));
                distances.fold(f64::INFINITY, f64::min)
            };
            let Some((index, distance)) =
                first_greatest(candidates.iter().map(to_nearest).enumerate())
            else {
                break;
            };
            picks.push(candidates[index].pick(distance.is_finite().then_some(distance), &scale));
            chosen.push(candidates.remove(index));
        }
        Self { scale, left_out, picks }
    }

    pub fn table(&self, design: &Design) -> Table {
        let picks = &self.picks;
        let seed = |index: usize| {
            move |pick: &Pick| {
                pick.trials.get(index).map(|&trial| Seeds::cell(&design.seeds.of(trial as u64)))
            }
        };
        let about_distance = "how far the recipe is from the nearest one chosen before it, with \
                              each feature scaled to run from 0 to 1";
        let columns = vec![
            TableColumn::key("order", &Vec::from_iter(1..=picks.len()), |&order| order),
            TableColumn::key("recipe", picks, |pick| design.variants[pick.recipe].name.clone()),
            TableColumn::of("distance", about_distance, picks, |pick| pick.distance),
            TableColumn::of("first_seed", "", picks, seed(0)),
            TableColumn::of("second_seed", "", picks, seed(1)),
        ];
        let caption = "Representatives: the anchors, then each recipe farthest from those before, \
                       with the two seeds that differ most. They cover the survey; they are no ranking.";
        Table::new("representatives", caption, columns)
    }
}

fn first_greatest<T>(scored: impl Iterator<Item = (T, f64)>) -> Option<(T, f64)> {
    scored.reduce(|best, next| if next.1 > best.1 { next } else { best })
}
