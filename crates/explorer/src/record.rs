//! A board's folder: the record that the page loads first, and the files that it links to.

use std::fs;
use std::path::Path;

use daedal_grid::Control;
use serde_json::json;

use crate::exhibit::HEADLINES;
use crate::layers::{Layers, MAP};
use crate::overview::EXACT_SIDE;
use crate::parts::{self, Parts, create};
use crate::{Entry, Exhibit, SiteError, plane};

const STATS: &str = "stats.json";

pub fn write(
    folder: &Path,
    id: &str,
    exhibit: Exhibit,
    control: &Control,
) -> Result<Entry, SiteError> {
    let mut parts = Parts::new(folder);
    let layers = Layers::write(exhibit.subject, &mut parts, control)?;

    let mut files = Vec::new();
    for download in &exhibit.downloads {
        create(&folder.join(&download.name), &download.write)?;
        files.push([download.label, &download.name]);
    }
    files.extend([["Full-size PNG", MAP], ["Stats", STATS]]);
    let measured = || layers.maze.map_or_else(|| json!(layers.geometry), |maze| json!(maze));
    let stats = exhibit.saved_record.unwrap_or_else(|| format!("{:#}\n", measured()));
    fs::write(folder.join(STATS), &stats)?;

    let notes = Vec::from_iter(exhibit.notes.iter().chain(&layers.notes));
    let record = json!({
        "layers": layers,
        "tileSide": plane::TILE_SIDE,
        "exactSide": EXACT_SIDE,
        "creation": exhibit.creation,
        "command": exhibit.command,
        "notes": notes,
        "problems": exhibit.problems,
        "files": files,
        "stats": stats,
        "parts": parts.inline,
    });
    fs::write(folder.join("record.js"), parts::script(&record))?;

    let (geometry, maze) = (layers.geometry.as_ref(), layers.maze.as_ref());
    Ok(Entry {
        id: id.to_owned(),
        filing: exhibit.filing,
        cells: maze.map_or(layers.width * layers.height, |maze| maze.cells),
        solved: layers.route.is_some(),
        values: HEADLINES.iter().map(|(_, headline)| headline.value(geometry, maze)).collect(),
    })
}
