//! Telling the explorer what is known of a puzzle: its names, how it was made, and its files.

use std::io::{self, Write};
use std::sync::LazyLock;

use crate::{Download, Exhibit, Filing, Subject};
use daedal_coil::generate::{CoilRecipe, survey};
use daedal_maze::tiling::Shape;
use daedal_maze::{Layout, RoutePuzzle};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Map, Value, json};

use super::Settings;
use super::find::{Find, Opened, Origin};
use daedal::{Body, Kind, Puzzle, Recipe, Solution};

/// The files of a puzzle with more positions than this are compressed.
const MOST_UNPACKED: usize = 1 << 20;

pub fn exhibit<'a>(find: &Find, opened: &'a Opened, settings: Settings) -> Exhibit<'a> {
    let Opened { puzzle, record, notes, problems } = opened;
    let keys: Value =
        record.as_ref().and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default();
    let creation = creation(puzzle, &keys);
    let filing = filing(find, puzzle, &keys, &creation);
    let subject = match (&puzzle.body, &puzzle.solution) {
        (Body::Maze(maze), solution) => {
            Subject::Maze { maze, route: solution.as_ref().and_then(Solution::route) }
        }
        (Body::Coil(board), solution) => Subject::Coil {
            board,
            solution: solution.as_ref().and_then(Solution::slides),
            analyze: (board.width() * board.height()) as u64 <= settings.analyze_up_to,
        },
    };
    Exhibit {
        subject,
        creation,
        command: puzzle.recipe().map(Recipe::to_string),
        saved_record: record.clone(),
        notes: notes.clone(),
        problems: problems.iter().map(|problem| format!("{}: {problem}", filing.title)).collect(),
        downloads: downloads(puzzle),
        filing,
    }
}

fn filing(find: &Find, puzzle: &Puzzle, keys: &Value, creation: &Map<String, Value>) -> Filing {
    let method = text(&creation["method"]);
    let named = match &find.origin {
        Origin::Recipe(_, name) => name.clone(),
        _ => text(&keys["configuration"]),
    };
    let style = puzzle.recipe().and_then(survey_name);
    let family = style.and_then(|name| name.split('-').next()).map(str::to_owned);
    let configuration = (named.filter(|name| !name.is_empty()))
        .or(style.map(str::to_owned))
        .or_else(|| puzzle.recipe().map(flags))
        .or_else(|| text(&keys["options"]));
    let trial = creation.get("trial").filter(|&trial| *trial != 0);
    let seed = text(&creation["seed"])
        .map(|seed| trial.map_or(seed.clone(), |trial| format!("{seed}, trial {trial}")));
    Filing {
        title: text(&keys["title"]).unwrap_or_else(|| find.title.clone()),
        kind: puzzle.kind().to_string(),
        size: size(puzzle),
        source: text(&keys["source"]).unwrap_or_else(|| find.source.clone()),
        collection: text(&keys["collection"]).unwrap_or_else(|| find.collection.clone()),
        family: family.or(method.clone()),
        method,
        configuration,
        seed,
    }
}

/// How a puzzle was made: from its recipe, or from the record of coil-levels.
fn creation(puzzle: &Puzzle, keys: &Value) -> Map<String, Value> {
    let either = |ours: &str, theirs: &str| keys.get(ours).unwrap_or(&keys[theirs]).clone();
    let mut settings = match puzzle.recipe() {
        Some(recipe) => json!(recipe),
        None if keys["options"].is_object() => keys["options"].clone(),
        None => json!({"settings": keys["options"]}),
    };
    let settings = settings.as_object_mut().expect("each arm gives an object");
    settings.shift_remove("kind");
    let method =
        (settings.shift_remove("method").or(settings.shift_remove("algorithm"))).or(puzzle
            .recipe()
            .filter(|recipe| recipe.kind() == Kind::Field)
            .map(|_| "scatter".into()));
    let seed = settings.shift_remove("seed").or(puzzle.seed().map(|seed| json!(seed)));
    let validation = match &puzzle.solution {
        Some(solution) => format!(
            "a solution of {} moves was replayed when this page was built",
            solution.moves()
        ),
        None => "no solution is saved, so none was replayed".to_owned(),
    };

    let mut creation = Map::new();
    let mut add = |key: &str, value: Value| creation.insert(key.to_owned(), value);
    add("method", method.unwrap_or(keys["generator"].clone()));
    settings.iter().for_each(|(key, value)| drop(add(key, value.clone())));
    // As text, since the page would round a long number.
    add("seed", text(&seed.unwrap_or(either("seed", "seedHex"))).into());
    add("seconds_to_make", either("seconds", "generationSeconds"));
    add("validation", validation.into());
    for (key, theirs) in [("recorded_validation", "validation"), ("policy", "generationPolicy")] {
        if keys[theirs].is_string() {
            add(key, keys[theirs].clone());
        }
    }
    creation
}

/// The name that the survey of styles has for a recipe, whatever its size and seed.
fn survey_name(recipe: &Recipe) -> Option<&'static str> {
    static SURVEY: LazyLock<Vec<(String, CoilRecipe)>> = LazyLock::new(survey);
    let Recipe::Coil(recipe) = recipe else { return None };
    let CoilRecipe { width, height, seed, .. } = SURVEY[0].1.clone();
    let style = CoilRecipe { width, height, seed, ..recipe.clone() };
    SURVEY.iter().find(|(_, surveyed)| *surveyed == style).map(|(name, _)| name.as_str())
}

/// A recipe's command, without what differs between runs of one configuration.
fn flags(recipe: &Recipe) -> String {
    let recipe = recipe.clone().size(0, 0).seed(0);
    let command = recipe.clone().with("trial", 0).unwrap_or(recipe).to_string();
    let noise = ["daedal ", " -w 0", " -H 0", " -s 0"];
    noise.iter().fold(command, |command, part| command.replacen(part, "", 1))
}

/// The tiling of a maze whose walls lie between its cells.
fn shape(puzzle: &Puzzle) -> Option<Shape> {
    match &puzzle.body {
        Body::Maze(RoutePuzzle { layout: Layout::Cells(cells), .. }) => {
            Some(cells.tiling().shape())
        }
        _ => None,
    }
}

fn size(puzzle: &Puzzle) -> String {
    match (shape(puzzle), puzzle.size()) {
        (Some(Shape::Circle), (_, rings)) => format!("{rings} rings"),
        (_, (width, height)) => format!("{width}×{height}"),
    }
}

fn text(value: &Value) -> Option<String> {
    (!value.is_null()).then(|| value.as_str().map_or_else(|| value.to_string(), str::to_owned))
}

fn downloads(puzzle: &Puzzle) -> Vec<Download<'_>> {
    let (width, height) = puzzle.size();
    let is_packed = width * height > MOST_UNPACKED;
    let board = match &puzzle.body {
        Body::Coil(board) => download("Board", "board.coil", is_packed, |out| {
            daedal_coil::format::write_board(board, out)
        }),
        Body::Maze(_) => download("Board", "maze.json", is_packed, |out| {
            out.write_all(puzzle.to_json().as_bytes())
        }),
    };
    let solution = puzzle.solution.as_ref().map(|solution| {
        download("Solution", "solution.txt", is_packed, move |out| writeln!(out, "{solution}"))
    });
    [board].into_iter().chain(solution).collect()
}

fn download<'a>(
    label: &'static str,
    name: &str,
    is_packed: bool,
    fill: impl Fn(&mut dyn Write) -> io::Result<()> + 'a,
) -> Download<'a> {
    if !is_packed {
        return Download { label, name: name.to_owned(), write: Box::new(fill) };
    }
    let write = move |out: &mut dyn Write| {
        let mut packer = io::BufWriter::new(GzEncoder::new(out, Compression::new(2)));
        fill(&mut packer)?;
        packer.into_inner()?.finish().map(drop)
    };
    Download { label, name: format!("{name}.gz"), write: Box::new(write) }
}
