//! What a study runs: recipes, seeds and solvers, and the columns of the rows that they give.

pub(super) mod measures;
mod seeds;
mod solver;
mod sweep;
mod variant;

use std::ops::Range;

use measures::Extra;
pub(crate) use seeds::Seeds;
use solver::Solver;
pub(crate) use variant::{Ends, Variant};

use super::document::Place;
use super::{Column, Type};
use daedal::{Kind, Recipe, Result};

/// With the most recipes and solvers, the number of a run must still fit 63 bits.
pub(crate) const MOST_RUNS: u64 = 900_000_000;
const USUAL_RUNS: u64 = 100;

/// What became of the attempt to make a run's puzzle.
pub(crate) const OUTCOMES: [&str; 3] = ["made", "refused", "timed-out"];

/// The column that numbers the rows.
pub(crate) const RUN: usize = 0;

pub(crate) struct Design {
    pub kind: Kind,
    pub variants: Vec<Variant>,
    pub solvers: Vec<Solver>,
    pub seeds: Seeds,
    /// How many puzzles each recipe makes.
    pub trials: u64,
    /// Whether recipes use the same seeds, so that their runs can be compared in pairs.
    pub is_matched: bool,
    pub records_ends: bool,
    pub extras: Vec<&'static Extra>,
    pub columns: Vec<Column>,
    /// Where the groups of columns lie. `outcome` is the one between the first two.
    pub settings: Range<usize>,
    pub measures: Range<usize>,
    pub solver_settings: Range<usize>,
}

impl Design {
    pub fn read(root: &Place) -> Result<Self> {
        let (variants, settings) = Variant::read_all(root)?;
        let kind = variants[0].recipe.kind();
        let (solvers, solver_settings) = Solver::read_all(root, kind)?;
        let seeds = Seeds::read(root)?;
        let trials = match (root.get("runs"), root.get("seeds")) {
            (Some(runs), _) => runs.count(MOST_RUNS)?,
            (None, Some(seeds)) => seeds.items().len() as u64,
            (None, None) => USUAL_RUNS,
        };
        check_seeds(root, &variants, &seeds, trials)?;
        let extras = read_extras(root, kind)?;
        let is_dataset = root.get("dataset").is_some();
        let records_ends =
            kind != Kind::Coil && (is_dataset || variants.iter().any(|v| v.ends == Ends::Random));

        let mut columns = vec![
            Column::new("run", Type::Int),
            Column::new("trial", Type::Int),
            seeds.column(),
            Column::of("recipe", variants.iter().map(|variant| variant.name.clone())),
        ];
        let mut add = |more: Vec<Column>| {
            let start = columns.len();
            columns.extend(more);
            start..columns.len()
        };
        let settings = add(settings);
        add(vec![Column::of("outcome", OUTCOMES)]);
        let (taken, place, effort): (Vec<_>, Vec<_>, Vec<_>) = match kind {
            Kind::Coil => (
                measures::columns(measures::COIL).collect(),
                measures::columns(measures::BOARD).collect(),
                measures::columns(measures::COIL_SOLVER).collect(),
            ),
            _ => (
                measures::columns(measures::MAZE).collect(),
                measures::columns(measures::ENDS).filter(|_| records_ends).collect(),
                measures::columns(measures::FINDER).collect(),
            ),
        };
        let asked = extras.iter().map(|extra| Column::new(extra.name, extra.holds));
        let measures = add(taken.into_iter().chain(asked).collect());
        add(place);
        let solver_settings = add(solver_settings);
        match (solvers.is_empty(), is_dataset) {
            (false, _) => drop(add(effort)),
            (true, false) => drop(add(vec![Column::new("seconds", Type::Float)])),
            (true, true) => {}
        }
        Ok(Self {
            kind,
            variants,
            solvers,
            seeds,
            trials,
            is_matched: !is_dataset,
            records_ends,
            extras,
            columns,
            settings,
            measures,
            solver_settings,
        })
    }

    pub fn outcome(&self) -> usize {
        self.settings.end
    }

    /// How many rows one puzzle gives.
    pub fn rows_each(&self) -> u64 {
        self.solvers.len().max(1) as u64
    }

    pub fn puzzle_count(&self) -> u64 {
        self.trials * self.variants.len() as u64
    }
}

fn check_seeds(root: &Place, variants: &[Variant], seeds: &Seeds, trials: u64) -> Result<()> {
    let place = ["stream", "seeds", "seed"].into_iter().find_map(|key| root.get(key));
    let place = place.unwrap_or(root.clone());
    for Variant { recipe, time_limit, .. } in variants {
        let needs_own = time_limit.is_some()
            || match recipe {
                Recipe::Maze(maze) => maze.target_difficulty.is_some(),
                other => other.kind() == Kind::Coil,
            };
        let last = match seeds {
            Seeds::Shared(_) if needs_own => {
                return Err(place.error(
                    "a shared stream serves mazes and fields with no `target_difficulty` and no \
                     `time_limit`",
                ));
            }
            Seeds::Own { largest, listed } if trials <= listed.len() as u64 => (*largest).into(),
            _ => seeds.of(trials - 1),
        };
        recipe.clone().seed(last).validate().map_err(|error| place.error(error))?;
    }
    Ok(())
}

fn read_extras(root: &Place, kind: Kind) -> Result<Vec<&'static Extra>> {
    let known = measures::EXTRAS.iter().filter(|extra| extra.for_coil == (kind == Kind::Coil));
    let known: Vec<_> = known.collect();
    let find = |item: &Place| item.find("extra measure", item.text()?, &known, |extra| extra.name);
    let asked = root.list("extra_measures").iter().map(find).collect::<Result<Vec<_>>>()?;
    Ok((0..known.len()).filter(|n| asked.contains(n)).map(|n| known[n]).collect())
}
