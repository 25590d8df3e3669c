//! The JSON save, written byte for byte as Python's `json` module writes it.

use std::io::{self, Write};

use daedal_grid::{Grid, Point, Seed};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::format::{Loaded, OneLine, ReadError};
use crate::measure::Stats;
use crate::{Layout, Quest, RoutePuzzle};

/// What a save may hold beside the maze.
#[derive(Clone, Copy, Default)]
pub struct Extras<'a> {
    pub seed: Option<&'a Seed>,
    pub solution: Option<&'a [Point]>,
    pub stats: Option<&'a Stats>,
    pub recipe: Option<&'a Value>,
}

#[derive(Serialize)]
struct Written<'a> {
    py_maze: u8,
    seed: Option<Box<RawValue>>,
    entrance: Point,
    exit: Point,
    collectibles: &'a [Point],
    solution: Option<&'a [Point]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<&'a Stats>,
    #[serde(skip_serializing_if = "Option::is_none")]
    quest: Option<&'a Quest>,
    #[serde(serialize_with = "walls")]
    grid: &'a Grid,
    #[serde(skip_serializing_if = "Option::is_none")]
    recipe: Option<&'a Value>,
}

fn walls<S: Serializer>(grid: &Grid, serializer: S) -> Result<S::Ok, S::Error> {
    let row = |y| (0..grid.width()).map(|x| !grid.is_open(Point::new(x, y))).collect::<Vec<_>>();
    serializer.collect_seq((0..grid.height()).map(row))
}

/// Writes the save of a maze that [`super::can_hold`], and a newline.
pub fn write_json(maze: &RoutePuzzle, extras: Extras, out: &mut dyn Write) -> io::Result<()> {
    let Layout::Grid(grid) = &maze.layout else {
        return Err(io::Error::other("py_maze holds only square pictures"));
    };
    let (entrance, exit) = RoutePuzzle::picture_ends(grid);
    // An integer of any size is written bare.
    let seed = extras.seed.map(|seed| match seed.is_integer() {
        true => RawValue::from_string(seed.to_string()),
        false => RawValue::from_string(OneLine::text(seed)?),
    });
    let Extras { solution, stats, recipe, .. } = extras;
    let seed = seed.transpose()?;
    let collectibles = &maze.collectibles;
    let quest = maze.quest.as_ref();
    let save = Written {
        py_maze: 1,
        seed,
        entrance,
        exit,
        collectibles,
        solution,
        stats,
        quest,
        grid,
        recipe,
    };
    OneLine::write(&save, out)
}

#[derive(Deserialize)]
struct Saved<'a> {
    #[serde(borrow)]
    seed: Option<&'a RawValue>,
    collectibles: Option<Vec<Point>>,
    quest: Option<SavedQuest>,
    grid: Vec<Vec<bool>>,
}

#[derive(Deserialize)]
struct SavedQuest {
    doors: Option<Vec<crate::Item>>,
    boxes: Option<Vec<crate::Item>>,
    guide: Option<Point>,
}

/// Reads a save whose `py_maze` key the caller has found to be 1.
pub fn read_json(bytes: &[u8]) -> Result<Loaded, ReadError> {
    let Saved { seed, collectibles, quest, grid: rows } = serde_json::from_slice(bytes)?;
    let wrong = |what| ReadError::Key { key: "grid", what };
    let width = rows.first().ok_or_else(|| wrong("has no rows".into()))?.len();
    if let Some(y) = rows.iter().position(|row| row.len() != width) {
        let found = rows[y].len();
        return Err(wrong(format!("has {found} columns in row {y}, but {width} in row 0")));
    }
    if width < 3 {
        return Err(ReadError::Narrow(width));
    }
    let mut maze =
        RoutePuzzle::from_picture(Grid::from_fn(width, rows.len(), |at| !rows[at.y][at.x])?);
    maze.collectibles = collectibles.unwrap_or_default();
    maze.quest = quest.map(|SavedQuest { doors, boxes, guide }| Quest {
        doors: doors.unwrap_or_default(),
        boxes: boxes.unwrap_or_default(),
        guide,
    });
    crate::format::settle_items(&mut maze)?;
    Ok(Loaded { seed: seed.map(read_seed).transpose()?, ..maze.into() })
}

fn read_seed(raw: &RawValue) -> Result<Seed, ReadError> {
    let integer = Some(Seed::from(raw.get())).filter(Seed::is_integer);
    let text = || serde_json::from_str::<String>(raw.get()).ok().map(|text| Seed::text(&text));
    let what = "must be an integer, a string or null".into();
    integer.or_else(text).ok_or(ReadError::Key { key: "seed", what })
}
