//! A varied collection, for whoever has none of their own yet.

use daedal::{Recipe, Result};
use daedal_coil::generate::{SURVEY_SEEDS, survey};
use daedal_maze::carve::Algorithm;

use super::find::{Find, Origin};
use crate::script::short_hash;

/// Recipes of the survey that look unlike each other, from each of its families.
const STYLES: &[&str] = &[
    "tweak-rnd99",
    "tweak-first",
    "tweak-last",
    "tweak-len23",
    "tweak-sz1-23",
    "tweak-sz2-3",
    "tweak-equal23short",
    "seg-last-First",
    "seg-2lim10-Last",
    "seg-first-Longest",
    "control-last-unlimited",
    "control-rnd99-wanderfull",
];
const STYLE_SIDE: usize = 100;

pub fn finds() -> Result<Vec<Find>> {
    let mut finds = Vec::new();
    let mut add = |source: &str, title: String, recipe: Recipe| {
        let collection = "demonstration".to_owned();
        finds.push(Find {
            id: short_hash(&format!("{collection}: {title}")),
            first_name: Find::first_name(source, &collection, &title),
            path: title.clone().into(),
            title,
            source: source.to_owned(),
            collection,
            configuration: None,
            seed: None,
            origin: Origin::Recipe(recipe.into()),
        });
    };
    let coil = |width, height| Recipe::coil().size(width, height).seed(1);
    let maze = |width, height| Recipe::maze().size(width, height).seed(1);

    add("Coil puzzles", "A first Coil board".into(), coil(110, 110).with("picker", "len23")?);
    for side in [6, 10, 16, 24] {
        add("Coil puzzles", format!("Coil to play, {side}×{side}"), coil(side, side));
    }
    for (method, side) in [("backward", 12), ("uniform", 4), ("edit", 48)] {
        add(
            "Coil puzzles",
            format!("Coil by the {method} method"),
            coil(side, side).with("method", method)?,
        );
    }
    add("large boards", "Coil, a million cells".into(), coil(1000, 1000).with("picker", "2lim10")?);
    add("large boards", "Coil, a wide one".into(), coil(2400, 900));
    add("large boards", "Maze, a large one".into(), maze(400, 400).with("algorithm", "wilson")?);

    for (name, recipe) in survey().into_iter().filter(|(name, _)| STYLES.contains(&name.as_str())) {
        for seed in SURVEY_SEEDS {
            let recipe = Recipe::Coil(recipe.clone()).size(STYLE_SIDE, STYLE_SIDE).seed(seed);
            add("style survey", format!("{name} · seed {seed}"), recipe);
        }
    }
    for carver in Algorithm::ALL {
        add("mazes", format!("Maze by {carver}"), maze(20, 20).with("algorithm", carver)?);
    }
    add("mazes", "Braided maze".into(), maze(20, 20).with("braid", 0.6)?);
    add("mazes", "A maze of hexagons".into(), maze(16, 18).with("shape", "hex")?);
    add("mazes", "A maze of triangles".into(), maze(29, 17).with("shape", "triangle")?);
    add(
        "mazes",
        "A maze in rings".into(),
        Recipe::maze().seed(1).with("shape", "circle")?.with("height", 12)?,
    );
    for density in [20, 30, 38] {
        let field = Recipe::field().size(40, 40).seed(1).with("density", density)?;
        add("fields", format!("Field, {density}% blocked"), field.with("solvable", true)?);
    }
    Ok(finds)
}
