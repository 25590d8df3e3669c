//! The flags that spell a Coil recipe.

use daedal::Seed;
use daedal_coil::generate::{CoilRecipe, Lim};

const TWEAK: &str = "The method tweak";
const OTHER: &str = "Other methods";

#[derive(clap::Args)]
pub struct Flags {
    /// Columns
    #[arg(short, long, default_value_t = CoilRecipe::default().width)]
    width: usize,
    /// Rows
    #[arg(short = 'H', long, default_value_t = CoilRecipe::default().height)]
    height: usize,
    /// A number or any text; the same seed gives the same board [default: a new one]
    #[arg(short, long, allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// tweak, backward, uniform or edit
    #[arg(long, value_name = "NAME", default_value_t = CoilRecipe::default().method)]
    method: String,

    /// How to choose among a segment's detours; see --list
    #[arg(long, value_name = "NAME", help_heading = TWEAK, default_value_t = CoilRecipe::default().picker)]
    picker: String,
    /// How to choose the next segment; see --list
    #[arg(long, value_name = "NAME", help_heading = TWEAK, default_value_t = CoilRecipe::default().segpicker)]
    segpicker: String,
    /// Give the boards of coil-levels cell for cell, more slowly
    #[arg(long, help_heading = TWEAK)]
    classic: bool,
    /// The most detours that the picker sees on each side of a segment
    #[arg(long, value_name = "N|none", help_heading = TWEAK, default_value_t = CoilRecipe::default().lim)]
    lim: Lim,
    /// The most passes over the path
    #[arg(long, value_name = "N", help_heading = TWEAK, default_value_t = CoilRecipe::default().loops)]
    loops: usize,
    /// Make the first walk slide as far as it can
    #[arg(long, help_heading = TWEAK)]
    wander_full: bool,
    /// Let the first walk see at most N cells ahead
    #[arg(long, value_name = "N", help_heading = TWEAK)]
    wander_max: Option<usize>,
    /// End the first walk after N slides [default: when trapped; 8 with --wander-full]
    #[arg(long, value_name = "N", help_heading = TWEAK)]
    wander_steps: Option<usize>,
    /// Keep the dead ends that give away where the path starts and ends
    #[arg(long, help_heading = TWEAK)]
    keep_deadends: bool,

    /// backward: a number that spells out the board, in place of a seed
    #[arg(long, value_name = "HEX", help_heading = OTHER)]
    code: Option<String>,
    /// uniform: exact, rejection or flip [default: by size]; edit: deep or edits [default: deep]
    #[arg(long, value_name = "NAME", help_heading = OTHER)]
    sampler: Option<String>,
    /// uniform: the most layouts that rejection draws [default: 2³²]
    #[arg(long, value_name = "N", help_heading = OTHER)]
    max_attempts: Option<u64>,
    /// edit, and uniform's flip: the steps to take [default: 100 a cell; 4096 flips]
    #[arg(long, value_name = "N", help_heading = OTHER)]
    steps: Option<u64>,
    /// edit: how strongly open cells are favoured [default: 2]
    #[arg(long, value_name = "N", help_heading = OTHER)]
    activity: Option<u32>,
}

impl Flags {
    pub fn into_recipe(self) -> CoilRecipe {
        CoilRecipe {
            width: self.width,
            height: self.height,
            seed: self.seed.unwrap_or_else(Seed::fresh),
            method: self.method,
            picker: self.picker,
            segpicker: self.segpicker,
            classic: self.classic,
            lim: self.lim,
            loops: self.loops,
            wander_full: self.wander_full,
            wander_max: self.wander_max,
            wander_steps: self.wander_steps,
            keep_deadends: self.keep_deadends,
            code: self.code,
            sampler: self.sampler,
            max_attempts: self.max_attempts,
            steps: self.steps,
            activity: self.activity,
        }
    }
}
