//! The 110 recipes with which coil-levels surveyed the tweak generator's styles.

use super::{CoilRecipe, Lim, PICKERS, Picker, SEGMENT_PICKERS};

/// The seeds that each recipe of the survey was made with.
pub const SURVEY_SEEDS: [u64; 3] = [101, 202, 303];

type Variation = (&'static str, fn(&mut CoilRecipe));

const CONTROLS: [Variation; 7] = [
    ("unlimited", |recipe| recipe.lim = Lim(None)),
    ("lim5", |recipe| recipe.lim = Lim(Some(5))),
    ("onepass", |recipe| recipe.loops = 1),
    ("keepends", |recipe| recipe.keep_deadends = true),
    ("wander5", |recipe| recipe.wander_max = Some(5)),
    ("wanderfull", |recipe| recipe.wander_full = true),
    ("wander8steps", |recipe| recipe.wander_steps = Some(8)),
];

/// Each name, such as `seg-last-First`, with its recipe: 300×300, the first seed, default order.
pub fn survey() -> Vec<(String, CoilRecipe)> {
    let usual = CoilRecipe::new(300, 300, SURVEY_SEEDS[0]);
    let with = |name| usual.clone().picker(Picker::named(name).expect("the picker exists"));
    let mut recipes = Vec::new();
    for picker in PICKERS.iter().map(|row| row.name).filter(|&name| name != "len23-10th-exact") {
        recipes.push((format!("tweak-{picker}"), with(picker)));
    }
    let mut others: Vec<_> = SEGMENT_PICKERS.iter().collect();
    others.retain(|&row| row != usual.segpicker);
    others.sort_unstable_by_key(|row| row.name);
    for picker in ["rnd99", "last", "first", "2lim10", "equal23short", "sz2-3"] {
        for &segpicker in &others {
            let recipe = CoilRecipe { segpicker, ..with(picker) };
            recipes.push((format!("seg-{picker}-{}", segpicker.name), recipe));
        }
    }
    for picker in ["rnd99", "last", "2lim10"] {
        for (name, vary) in CONTROLS {
            let mut recipe = with(picker);
            vary(&mut recipe);
            recipes.push((format!("control-{picker}-{name}"), recipe));
        }
    }
    recipes
}
