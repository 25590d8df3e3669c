//! Where each run's random numbers come from.

use daedal::{Result, Seed};
use daedal_grid::FastRandom;

use crate::cell::{Cell, Type};
use crate::file::Place;
use crate::file::schema::{Stream, StudyFile};
use crate::row::{Column, Role};

/// Seeds that are counted on from stay below this, so that every table format can hold them.
const SEED_LIMIT: u64 = 1 << 62;

pub(crate) enum Seeds {
    /// A seed for each trial: those listed, then the numbers after the largest.
    Own { listed: Vec<u64>, largest: u64 },
    /// One stream, from which each trial draws in turn.
    Shared(Seed),
}

impl Seeds {
    pub fn read(file: &StudyFile) -> Result<Self> {
        let is_dataset = file.dataset.is_some();
        let is_shared = file.stream.as_deref() == Some(&Stream::Shared);
        if let Some(seeds) = &file.seeds {
            if is_shared || is_dataset || file.seed.is_some() {
                return Err(
                    seeds.error("`seeds` cannot go with `seed`, a shared stream or a dataset")
                );
            }
            let listed = seeds.iter().map(|seed| seed.within(0..=SEED_LIMIT - 1));
            let listed = listed.collect::<Result<Vec<_>>>()?;
            let largest = listed.iter().copied().max().ok_or_else(|| seeds.must("list a seed"))?;
            return Ok(Self::Own { listed, largest });
        }
        let seed = file.seed.as_deref().cloned().unwrap_or(1.into());
        if is_shared {
            return Ok(Self::Shared(seed));
        }
        // Counting on from 1 and from 2 would give two datasets nearly all the same puzzles.
        // Thirty bits leave room to count on within what Coil's classic generator takes.
        let hashed = || FastRandom::new(&seed).next_u64() >> 34;
        let first = seed.as_u64().filter(|&first| first < SEED_LIMIT && !is_dataset);
        let first = first.unwrap_or_else(hashed);
        Ok(Self::Own { listed: vec![first], largest: first })
    }

    /// Where a study file chooses its seeds, if it does.
    pub fn place(file: &StudyFile) -> Option<&Place> {
        let stream = file.stream.as_ref().map(|stream| &stream.place);
        let seeds = file.seeds.as_ref().map(|seeds| &seeds.place);
        stream.or(seeds).or(file.seed.as_ref().map(|seed| &seed.place))
    }

    /// The seed that this trial starts from.
    pub fn of(&self, trial: u64) -> Seed {
        match self {
            Self::Shared(seed) => seed.clone(),
            Self::Own { listed, largest } => match trial.checked_sub(listed.len() as u64) {
                Some(past_the_list) => (largest + 1 + past_the_list).into(),
                None => listed[trial as usize].into(),
            },
        }
    }

    /// A seed that none of so many trials exceeds.
    pub fn largest(&self, trials: u64) -> Seed {
        match self {
            Self::Own { listed, largest } if trials <= listed.len() as u64 => (*largest).into(),
            _ => self.of(trials - 1),
        }
    }

    pub fn column(&self) -> Column {
        let holds = Self::cell(&self.of(0)).type_of().unwrap_or(Type::Text);
        Column { can_be_negative: true, ..Column::new("seed", holds, Role::Label, "the seed") }
    }

    pub fn cell(seed: &Seed) -> Cell {
        let number = seed.as_u64().and_then(|number| number.try_into().ok());
        number.map_or_else(|| seed.to_string().into(), Cell::Int)
    }
}
