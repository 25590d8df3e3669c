//! The rules of number and word mazes, and the symbols that keep and break them.

use daedal_grid::{FastRandom, Random};

/// Multiples are drawn from a times table of this length.
const TIMES_TABLE: usize = 12;

/// What may be stepped on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TrailRule {
    /// Any multiple of this number.
    Multiples(u32),
    /// This number, then twice it, then three times it, and so on.
    CountBy(u32),
    /// The letters of this word in order, over and over. The route ends as the word does.
    Word(String),
}

impl TrailRule {
    /// Whether a route that has passed `passed` squares may step on `symbol` next.
    pub fn allows(&self, passed: usize, symbol: &str) -> bool {
        let number = symbol.parse::<usize>();
        match self {
            Self::Multiples(factor) => number.is_ok_and(|it| it.is_multiple_of(*factor as usize)),
            Self::CountBy(step) => number == Ok((passed + 1) * *step as usize),
            Self::Word(word) => symbol.chars().eq(word.chars().cycle().nth(passed)),
        }
    }

    /// The number of squares on a route is a multiple of this.
    pub(super) fn period(&self) -> usize {
        if let Self::Word(word) = self { word.chars().count() } else { 1 }
    }

    /// A symbol that may follow `passed` squares.
    pub(super) fn next_symbol(&self, passed: usize, random: &mut FastRandom) -> String {
        match self {
            Self::Multiples(factor) => {
                (*factor as usize * (1 + random.below(TIMES_TABLE))).to_string()
            }
            Self::CountBy(step) => (*step as usize * (passed + 1)).to_string(),
            Self::Word(word) => word.chars().cycle().skip(passed).take(1).collect(),
        }
    }

    /// A symbol that looks at home near the square that follows `passed` others. It may happen to
    /// keep the rule.
    pub(super) fn decoy(&self, passed: usize, random: &mut FastRandom) -> String {
        match self {
            Self::Multiples(factor) => {
                (1 + random.below(*factor as usize * TIMES_TABLE)).to_string()
            }
            Self::CountBy(step) => {
                let step = *step as usize;
                (passed.saturating_sub(4) * step + 1 + random.below(10 * step)).to_string()
            }
            Self::Word(word) => {
                let mut letters: Vec<char> = word.chars().collect();
                // A short word needs other letters, or some squares could hold no wrong one.
                let others = match letters[0] {
                    'Ά'..='Ϋ' => 'Α'..='Ρ',
                    'Ѐ'..='Я' => 'А'..='Я',
                    _ => 'A'..='Z',
                };
                if random.below(3) > 0 {
                    letters = others.collect();
                }
                random.pick(&letters).to_string()
            }
        }
    }
}
