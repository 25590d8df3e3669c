//! Where each run's random numbers come from.

use daedal_grid::{FastRandom, Seed};

use crate::document::Place;
use crate::{Cell, Column, Type};
use daedal::Result;

/// Seeds that are counted on from stay below this, so that every table format can hold them.
const MOST: u64 = 1 << 62;

pub(crate) enum Seeds {
    /// A seed for each trial: these, then the numbers after the largest.
    Own { listed: Vec<u64>, largest: u64 },
    /// One stream, from which each trial draws in turn.
    Shared(Seed),
}

impl Seeds {
    pub fn read(root: &Place) -> Result<Self> {
        let is_dataset = root.get("dataset").is_some();
        let seed: Seed = root.optional("seed")?.unwrap_or(1.into());
        let is_shared = match root.get("stream") {
            Some(stream) => stream.find("stream", stream.text()?, &["own", "shared"], |n| n)? == 1,
            None => false,
        };
        if let Some(seeds) = root.get("seeds") {
            if is_shared || is_dataset || root.get("seed").is_some() {
                return Err(
                    seeds.error("`seeds` cannot go with `seed`, a shared stream or a dataset")
                );
            }
            let number = |item: &Place| {
                let number = item.value.as_u64().filter(|&number| number < MOST);
                number.ok_or_else(|| item.must(format!("be whole numbers from 0 to {MOST}")))
            };
            let listed = seeds.items().iter().map(number).collect::<Result<Vec<_>>>()?;
            let largest = listed.iter().copied().max().ok_or_else(|| seeds.must("list a seed"))?;
            return Ok(Self::Own { listed, largest });
        } else if is_shared {
            return Ok(Self::Shared(seed));
        }
        // Counting on from 1 and from 2 would give two datasets nearly all the same puzzles.
        // Thirty bits leave room to count on within what Coil's classic generator takes.
        let far = || FastRandom::new(&seed).next_u64() >> 34;
        let first = seed.as_u64().filter(|&first| first < MOST && !is_dataset).unwrap_or_else(far);
        Ok(Self::Own { listed: vec![first], largest: first })
    }

    /// The seed that the `number`th trial starts from.
    pub fn of(&self, number: u64) -> Seed {
        match self {
            Self::Shared(seed) => seed.clone(),
            Self::Own { listed, largest } => match number.checked_sub(listed.len() as u64) {
                Some(past) => (largest + 1 + past).into(),
                None => listed[number as usize].into(),
            },
        }
    }

    pub fn column(&self) -> Column {
        let is_number = matches!(Self::cell(&self.of(0)), Cell::Int(_));
        Column::new("seed", if is_number { Type::Int } else { Type::Text })
    }

    pub fn cell(seed: &Seed) -> Cell {
        let number = seed.as_u64().and_then(|number| number.try_into().ok());
        number.map_or_else(|| seed.to_string().into(), Cell::Int)
    }
}
