//! The flags that say which game a maze is for.

use std::ops::RangeInclusive;

use clap::ValueEnum;
use daedal::maze::{MAX_QUEST_STAGES, RecipeError};
use daedal::play::Chase;
use daedal::{Error, Puzzle, Result, Seed};

use crate::context::Context;
use crate::flags::whole;

#[derive(clap::Args)]
#[command(next_help_heading = "Games")]
#[group(id = "game")]
pub struct Args {
    /// The game: a chase sends X after you; a quest adds doors, boxes and a guide
    #[arg(short, long, ignore_case = true)]
    pub mode: Option<Mode>,
    /// How many doors a quest has, from 1 to 9
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = whole::<usize>)]
    quest_stages: usize,
    /// In `daedal play`, how far along the route you are when the chase begins, 20 to 90 [default: 55]
    #[arg(long, value_name = "PERCENT")]
    chase_point: Option<String>,
    /// In `daedal play`, the chaser's speed, from 0 to 5 [default: 2]
    #[arg(long, value_name = "SPEED")]
    chase_speed: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Mode {
    Plain,
    Chase,
    Quest,
}

impl Args {
    /// The stages of the quest, or 0 in another mode.
    pub fn stages(&self) -> Result<usize> {
        match (self.mode, self.quest_stages) {
            (Some(Mode::Quest), stages @ 1..=MAX_QUEST_STAGES) => Ok(stages),
            (Some(Mode::Quest), stages) => Err(Error::option(RecipeError::Stages(stages))),
            _ => Ok(0),
        }
    }

    /// The chase, in that mode. As in py_maze, values are rounded and clamped, never refused.
    pub fn chase(&self, context: &Context) -> Option<Chase> {
        let read = |flag, text: Option<&str>, range: RangeInclusive<u8>| {
            let text = text?;
            let number = text.trim().parse().ok().filter(|number: &f64| !number.is_nan());
            if number.is_none() {
                context.say(format_args!("daedal: {flag} `{text}` is not a number; ignoring it"));
            }
            Some((number?.round() as u8).clamp(*range.start(), *range.end()))
        };
        (self.mode == Some(Mode::Chase)).then(|| {
            let point = read("--chase-point", self.chase_point.as_deref(), Chase::POINTS);
            let speed = read("--chase-speed", self.chase_speed.as_deref(), Chase::SPEEDS);
            let usual = Chase::default();
            Chase { point: point.unwrap_or(usual.point), speed: speed.unwrap_or(usual.speed) }
        })
    }

    /// In quest mode, gives a quest to a loaded maze that has none.
    pub fn add_quest(&self, puzzle: &mut Puzzle, seed: Option<&Seed>) -> Result<()> {
        puzzle.add_quest(self.stages()?, &seed.cloned().unwrap_or_else(Seed::fresh));
        Ok(())
    }
}
