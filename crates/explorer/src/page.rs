//! The page itself, which is part of the program.

use daedal_coil::generate::{CoilRecipe, METHODS, PICKERS, SEGMENT_PICKERS};
use serde_json::{Value, json};

macro_rules! joined {
    ($folder:literal, $($file:literal),+) => {
        concat!($(include_str!(concat!("../page/", $folder, "/", $file)), "\n"),+)
    };
}

pub const HTML: &str = include_str!("../page/index.html");

pub const STYLE: &str = joined!("style", "base.css", "layout.css", "viewer.css", "tabs.css");

/// Each script defines one name, and comes after those that it needs while loading.
pub const SCRIPT: &str = joined!(
    "script",
    "dom.js",
    "numbers.js",
    "data.js",
    "palette.js",
    "measures.js",
    "state.js",
    "inputs.js",
    "catalogue.js",
    "board.js",
    "facts.js",
    "marks.js",
    "overlays.js",
    "scene.js",
    "pane.js",
    "placing.js",
    "explanation.js",
    "viewer.js",
    "finder.js",
    "shelf.js",
    "charts.js",
    "tabs/about.js",
    "tabs/full-stats.js",
    "tabs/compare.js",
    "tabs/sensitivity.js",
    "tabs/builder.js",
    "tabs/guide.js",
    "tabs.js",
    "play/coil-game.js",
    "play/maze-game.js",
    "play.js",
    "main.js"
);

/// What the command builder and the guide offer, from the tables that `daedal coil` reads.
pub fn generators() -> Value {
    macro_rules! rows {
        ($table:expr) => {
            Value::from_iter($table.iter().map(|row| json!([row.name, row.summary])))
        };
    }
    json!({
        "method": rows!(METHODS),
        "picker": rows!(PICKERS),
        "segpicker": rows!(SEGMENT_PICKERS),
        "defaults": CoilRecipe::default(),
    })
}
