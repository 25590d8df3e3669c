//! Telling the explorer what is known of a puzzle: its names, how it was made, and its files.

use std::io::{self, Write};
use std::sync::LazyLock;

use daedal::{Kind, Puzzle, Recipe, Solution};
use daedal_coil::generate::{CoilRecipe, survey};
use daedal_maze::Layout;
use daedal_maze::tiling::Shape;
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Map, Value};

use super::find::{Find, Opened};
use super::provenance::{Provenance, text};
use crate::error::SiteError;
use crate::exhibit::{CreationDetail, Download, Exhibit, Subject};
use crate::index::Filing;
use crate::settings::Settings;

/// The files of a puzzle with more positions than this are compressed.
const MOST_UNPACKED: usize = 1 << 20;

pub fn exhibit<'a>(
    find: &Find,
    opened: &'a Opened,
    settings: Settings,
) -> Result<Exhibit<'a>, SiteError> {
    let Opened { puzzle, record, is_unsolvable, notes, problems } = opened;
    let subject = subject(puzzle, settings).ok_or(SiteError::UnknownKind(puzzle.kind()))?;
    let provenance = record.as_deref().map(Provenance::parse).unwrap_or_default();
    let mut making = Making::of(puzzle, &provenance);
    making.seed = making.seed.or(find.seed.clone());
    let filing = filing(find, puzzle, &provenance, &making);
    Ok(Exhibit {
        subject,
        creation: creation(puzzle, &provenance, making),
        command: puzzle.recipe().map(Recipe::to_string),
        saved_record: record.clone(),
        is_unsolvable: *is_unsolvable,
        notes: notes.clone(),
        problems: problems.iter().map(|problem| format!("{}: {problem}", filing.title)).collect(),
        downloads: downloads(puzzle, subject),
        filing,
    })
}

/// `None` for a kind of puzzle that the page cannot draw.
fn subject(puzzle: &Puzzle, settings: Settings) -> Option<Subject<'_>> {
    let solution = puzzle.known_solution();
    match puzzle.kind() {
        Kind::Maze | Kind::Field => {
            let route = solution.and_then(Solution::route);
            Some(Subject::Maze { maze: puzzle.maze().ok()?, route })
        }
        Kind::Coil => {
            let board = puzzle.board().ok()?;
            let analyze = (board.width() * board.height()) as u64 <= settings.analyze_up_to;
            Some(Subject::Coil { board, solution: solution.and_then(Solution::slides), analyze })
        }
        _ => None,
    }
}

/// How a puzzle was made: from its recipe, or else from the record of coil-levels.
struct Making {
    method: Option<String>,
    seed: Option<String>,
    /// The other settings, in the order of the recipe.
    settings: Vec<CreationDetail>,
}

impl Making {
    fn of(puzzle: &Puzzle, provenance: &Provenance) -> Self {
        // A recipe's serialised form is the one list of its settings.
        let recorded = match puzzle.recipe() {
            Some(recipe) => serde_json::to_value(recipe).unwrap_or_default(),
            None => provenance.options.clone(),
        };
        let mut settings = match recorded {
            Value::Object(settings) => settings,
            flags => Map::from_iter([("settings".to_owned(), flags)]),
        };
        let mut take = |key: &str| text(&settings.shift_remove(key)?);
        let is_field_recipe = take("kind").is_some_and(|kind| kind == Kind::Field.to_string());
        let method = take("method")
            .or(take("algorithm"))
            .or(is_field_recipe.then(|| "scatter".to_owned()))
            .or(provenance.generator.0.clone());
        let seed = take("seed")
            .or(puzzle.seed().map(ToString::to_string))
            .or(provenance.seed.0.clone())
            .or(provenance.seed_hex.0.clone());
        let settings = settings.iter().map(|(key, value)| detail(key, text(value))).collect();
        Self { method, seed, settings }
    }

    /// The seed, and which puzzle of that seed's stream this is unless it is the first.
    fn seed_and_trial(&self) -> Option<String> {
        let seed = self.seed.clone()?;
        let trial = self.settings.iter().find(|setting| setting.key == "trial");
        Some(match trial.and_then(|setting| setting.value.as_deref()) {
            None | Some("0") => seed,
            Some(trial) => format!("{seed}, trial {trial}"),
        })
    }
}

fn detail(key: &str, value: Option<String>) -> CreationDetail {
    CreationDetail { key: key.to_owned(), value }
}

fn filing(find: &Find, puzzle: &Puzzle, provenance: &Provenance, making: &Making) -> Filing {
    let style = puzzle.recipe().and_then(survey_name);
    let family = style.and_then(|name| name.split('-').next()).map(str::to_owned);
    let configuration = (find.configuration.clone())
        .or(provenance.configuration.0.clone())
        .filter(|name| !name.is_empty())
        .or(style.map(str::to_owned))
        .or_else(|| puzzle.recipe().map(flags))
        .or_else(|| text(&provenance.options));
    Filing {
        title: provenance.title.0.as_ref().unwrap_or(&find.title).clone(),
        kind: puzzle.kind().to_string(),
        size: size(puzzle),
        source: provenance.source.0.as_ref().unwrap_or(&find.source).clone(),
        collection: provenance.collection.0.as_ref().unwrap_or(&find.collection).clone(),
        family: family.or(making.method.clone()),
        method: making.method.clone(),
        configuration,
        seed: find.seed.clone().or(making.seed_and_trial()),
    }
}

/// The lines of the tab Creation.
fn creation(puzzle: &Puzzle, provenance: &Provenance, making: Making) -> Vec<CreationDetail> {
    let validation = match puzzle.known_solution() {
        Some(solution) => format!(
            "a solution of {} moves was replayed when this page was built",
            solution.moves()
        ),
        None => "no solution is saved, so none was replayed".to_owned(),
    };
    let seconds = provenance.seconds.0.clone().or(provenance.generation_seconds.0.clone());

    let mut details = vec![detail("method", making.method)];
    details.extend(making.settings);
    details.push(detail("seed", making.seed));
    details.push(detail("seconds_to_make", seconds));
    details.push(detail("validation", Some(validation)));
    let statements = [
        ("recorded_validation", &provenance.validation),
        ("policy", &provenance.generation_policy),
    ];
    for (key, statement) in statements {
        if statement.is_string() {
            details.push(detail(key, text(statement)));
        }
    }
    details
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
    match &puzzle.maze().ok()?.layout {
        Layout::Cells(cells) => Some(cells.tiling().shape()),
        _ => None,
    }
}

fn size(puzzle: &Puzzle) -> String {
    match (shape(puzzle), puzzle.size()) {
        (Some(Shape::Circle), (_, rings)) => format!("{rings} rings"),
        (_, (width, height)) => format!("{width}×{height}"),
    }
}

fn downloads<'a>(puzzle: &'a Puzzle, subject: Subject<'a>) -> Vec<Download<'a>> {
    let (width, height) = puzzle.size();
    let is_packed = width * height > MOST_UNPACKED;
    let board = match subject {
        Subject::Coil { board, .. } => download("Board", "board.coil", is_packed, move |out| {
            daedal_coil::format::write_board(board, out)
        }),
        Subject::Maze { .. } => download("Board", "maze.json", is_packed, |out| {
            out.write_all(puzzle.to_json().as_bytes())
        }),
    };
    let solution = puzzle.known_solution().map(|solution| {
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
