//! The random streams of the two orders of work.

use daedal_grid::{FastRandom, Random};

pub enum TweakRandom {
    Classic(Box<Subtractive>),
    Fast(FastRandom),
}

impl TweakRandom {
    pub fn classic(seed: i32) -> Self {
        Self::Classic(Box::new(Subtractive::new(seed)))
    }
}

impl Random for TweakRandom {
    #[inline]
    fn below(&mut self, bound: usize) -> usize {
        match self {
            Self::Classic(stream) => (stream.unit() * bound as f64) as usize,
            Self::Fast(stream) => stream.below(bound),
        }
    }
}

/// Knuth's subtractive generator, seeded as .NET seeds it.
pub struct Subtractive {
    /// Entry 0 is unused.
    table: [i32; 56],
    cursor: usize,
}

impl Subtractive {
    fn new(seed: i32) -> Self {
        let mut table = [0; 56];
        let mut older = 161_803_398 - seed;
        let mut newer = 1;
        table[55] = older;
        for index in 1..55 {
            table[21 * index % 55] = newer;
            let next = subtract(older, newer);
            older = newer;
            newer = next;
        }
        for index in (0..4).flat_map(|_| 1..56) {
            table[index] = subtract(table[index], table[1 + (index + 30) % 55]);
        }
        Self { table, cursor: 0 }
    }

    fn unit(&mut self) -> f64 {
        self.cursor = self.cursor % 55 + 1;
        let value = subtract(self.table[self.cursor], self.table[(self.cursor + 20) % 55 + 1]);
        self.table[self.cursor] = value;
        f64::from(value) * (1.0 / f64::from(i32::MAX))
    }
}

/// Subtraction modulo 2³¹ − 1. Large seeds overflow in .NET, and so they do here.
fn subtract(from: i32, amount: i32) -> i32 {
    match from.wrapping_sub(amount) {
        i32::MAX => i32::MAX - 1,
        negative @ ..0 => negative + i32::MAX,
        difference => difference,
    }
}
