//! The Coil solver on a ladder of boards: size, time, memory and the replay's verdict for each.
//!
//! ```console
//! ladder [RUNG…] [--peer PROGRAM]
//! ```
//!
//! | Rung | Boards |
//! |---|---|
//! | `levels` | the real levels under `DAEDAL_DATA`; the slowest of eight orientations is shown |
//! | `generated` | the generated boards under `DAEDAL_DATA` |
//! | `fresh=SIDE` | a new board of the default recipe |
//! | `styles=SIDE` | a new board in each style of the game |
//! | `random=SIDE` | 200 random recipes, with sides from 40 up to this |
//! | `survey=SIDE` | one board of every survey recipe |
//! | `hard` | the hardest boards that we know how to make |
//! | a file | that board |
//!
//! Making a board, and solving it, are each given 30 seconds and 30 more for each million cells.
//!
//! A peer is run in an empty folder, with the board's file as its argument and on its standard
//! input. It may print its answer, or leave it in a file there.

use std::fs::{self, File};
use std::io::{BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use daedal_benches::{data_folder, in_child, peak_mib, timed};
use daedal_coil::format::{check_solution, read_board, write_board};
use daedal_coil::generate::{CoilRecipe, Lim, Method, PICKERS, SEGMENT_PICKERS, Style, survey};
use daedal_coil::{Limits, Verdict, model};
use daedal_grid::{Control, FastRandom, Grid, Random};
use serde_json::json;

const VERDICTS: [&str; 4] = ["replayed", "WRONG", "unsolvable", "unresolved"];

enum Source {
    File(PathBuf),
    Recipe(Box<CoilRecipe>),
}

fn main() {
    let mut args: Vec<String> = std::env::args().skip(1).collect();
    if let ["--case", file, orientations] = args.iter().map(String::as_str).collect::<Vec<_>>()[..]
    {
        return run_case(Path::new(file), orientations.parse().expect("a count"));
    }
    let peer = args.iter().position(|arg| arg == "--peer").map(|flag| {
        let program = args.drain(flag..).nth(1).expect("--peer comes last, with a program");
        fs::canonicalize(program).expect("the peer exists")
    });
    if args.is_empty() {
        let with_data = ["levels", "generated"].into_iter().filter(|_| data_folder().is_some());
        args = with_data
            .chain(["fresh=300", "fresh=1000", "styles=1000", "hard"])
            .map(String::from)
            .collect();
    }
    println!(
        "{:34} {:>11} {:>9} {:>7} {:>11}  verdict",
        "board", "size", "seconds", "MiB", "nodes"
    );
    for rung in args {
        let orientations = if rung == "levels" { "8" } else { "1" };
        let time =
            |(name, source): (String, Source)| climb(&name, source, orientations, peer.as_deref());
        let mut times: Vec<f64> = boards(&rung).into_iter().filter_map(time).collect();
        times.sort_by(f64::total_cmp);
        if let [_, .., most] = times[..] {
            let median = times[times.len() / 2];
            println!(
                "{rung}: median {median:.3} s, slowest {most:.3} s, {:.1} times",
                most / median
            );
        }
    }
}

fn boards(rung: &str) -> Vec<(String, Source)> {
    let made = |name: String, recipe: CoilRecipe| (name, Source::Recipe(recipe.into()));
    let saved = |path: PathBuf| {
        (path.file_name().unwrap_or_default().to_string_lossy().into_owned(), Source::File(path))
    };
    let (kind, side) = rung.split_once('=').unwrap_or((rung, "300"));
    let side = side.parse().expect("a side is a number");
    let sized = |recipe| CoilRecipe { width: side, height: side, seed: 101.into(), ..recipe };
    match kind {
        "fresh" => vec![made("rnd99".into(), sized(CoilRecipe::default()))],
        "styles" => {
            let styled =
                |style: Style| made(style.to_string(), sized(CoilRecipe::default().style(style)));
            Style::ALL.map(styled).into()
        }
        "random" => {
            let mut random = FastRandom::new(&1.into());
            let drawn = |number| made(format!("random {number}"), random_recipe(side, &mut random));
            (0..200).map(drawn).collect()
        }
        "survey" => survey().into_iter().map(|(name, recipe)| made(name, sized(recipe))).collect(),
        "hard" => {
            let hunted = saved(Path::new(env!("CARGO_MANIFEST_DIR")).join("boards/hunted.txt"));
            hard_recipes().map(|(name, recipe)| made(name.into(), recipe)).chain([hunted]).collect()
        }
        "levels" | "generated" => {
            let folder = data_folder().expect("DAEDAL_DATA is set").join("coil").join(kind);
            let entries = fs::read_dir(folder).expect("the data folder can be listed").flatten();
            let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
            paths.sort();
            paths.into_iter().map(saved).collect()
        }
        _ => vec![saved(fs::canonicalize(rung).expect("a rung is named, or is a file"))],
    }
}

/// Boards with long lanes, large rooms or regular textures, where probing has little to work on.
fn hard_recipes() -> impl Iterator<Item = (&'static str, CoilRecipe)> {
    let recipes = [
        ("long edit chain", 400, json!({"method": "edit", "activity": 8})),
        ("tall rooms", 300, json!({"picker": "2lim10", "lim": "none"})),
        ("regular textures", 500, json!({"picker": "last", "lim": "none"})),
        ("spiral round a maze", 400, json!({"wander_full": true, "wander_steps": 60})),
    ];
    recipes.into_iter().map(|(name, side, keys)| {
        let recipe = serde_json::from_value(keys).expect("a recipe");
        (name, CoilRecipe { width: side, height: side, seed: 1.into(), ..recipe })
    })
}

/// A recipe with every setting drawn at random. Small sides are as likely as large, by ratio.
fn random_recipe(largest_side: usize, random: &mut FastRandom) -> CoilRecipe {
    let side = (40.0 * (largest_side as f64 / 40.0).powf(random.unit())) as usize;
    let recipe = CoilRecipe::new(side, side, random.below(1000) as u64);
    match random.below(20) {
        0 => recipe.method(Method::BACKWARD),
        1 => recipe.method(Method::EDIT).activity(random.pick(&[1, 2, 8, 32])),
        2 => recipe.style(random.pick(&Style::ALL)),
        _ => CoilRecipe {
            picker: &PICKERS[random.below(PICKERS.len())],
            segpicker: &SEGMENT_PICKERS[random.below(SEGMENT_PICKERS.len())],
            // Without a limit, or in the classic order, large boards take too long to make.
            lim: Lim(random.pick(&[Some(1), Some(5), Some(20), (side > 150).then_some(100)])),
            classic: random.below(6) == 0 && side < 300,
            loops: 1 + random.below(4),
            wander_full: random.below(3) == 0,
            wander_max: random.pick(&[None, None, None, Some(4), Some(50)]),
            wander_steps: random.pick(&[None, None, Some(4), Some(16), Some(40), Some(60)]),
            keep_deadends: random.below(5) == 0,
            ..recipe
        },
    }
}

/// Prints one row, and gives our seconds unless the recipe made no board.
fn climb(name: &str, source: Source, orientations: &str, peer: Option<&Path>) -> Option<f64> {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let file = match source {
        Source::File(path) => path,
        Source::Recipe(recipe) => {
            let made = recipe.make(&patience(recipe.width, recipe.height));
            let made = made.inspect_err(|error| println!("{name:34} not made: {error}")).ok()?;
            let path = folder.path().join("board.txt");
            let mut out = BufWriter::new(File::create(&path).expect("a temporary file"));
            write_board(&made.board, &mut out).and_then(|()| out.flush()).expect("room on disk");
            path
        }
    };
    let figures = in_child(&["--case", &file.to_string_lossy(), orientations]);
    let [width, height, seconds, mib, nodes, verdict] = figures[..] else { panic!("six figures") };
    let size = format!("{width}×{height}");
    let verdict = VERDICTS[verdict as usize];
    println!("{name:34} {size:>11} {seconds:9.3} {mib:7.0} {nodes:11}  {verdict}");
    if let Some(peer) = peer {
        let (theirs, verdict) = run_peer(peer, &file);
        let ratio = theirs / seconds;
        println!(
            "{:34} {size:>11} {theirs:9.3} {:19}  {verdict}; {ratio:.1} times our time",
            "  peer", ""
        );
    }
    Some(seconds)
}

fn patience(width: usize, height: usize) -> Control {
    let allowed = Duration::from_micros(30 * (1_000_000 + width * height) as u64);
    Control::default().with_time_limit(Some(allowed))
}

fn open(file: &Path) -> Grid {
    let file = File::open(file).expect("the board's file opens");
    read_board(&mut BufReader::new(file)).expect("the file holds a board")
}

/// Prints the figures of the orientation with the worst verdict, or else the longest time.
fn run_case(file: &Path, orientations: u8) {
    let board = open(file);
    let solve = |board: &Grid| {
        let control = patience(board.width(), board.height());
        let (outcome, seconds) = timed(|| model::solve(board, &Limits::default(), &control));
        let verdict = match outcome.verdict {
            Verdict::Solved(solution) => usize::from(solution.check(board).is_err()),
            Verdict::Unsolvable => 2,
            Verdict::Unresolved(_) => 3,
        };
        (verdict, seconds, outcome.nodes)
    };
    let turned = (1..orientations).map(|turn| solve(&board.oriented(turn)));
    let (verdict, seconds, nodes) =
        turned.fold(solve(&board), |worst, next| if next > worst { next } else { worst });
    println!("{} {} {seconds} {} {nodes} {verdict}", board.width(), board.height(), peak_mib());
}

fn run_peer(program: &Path, file: &Path) -> (f64, &'static str) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let printed = File::create(folder.path().join("printed")).expect("a temporary file");
    let mut command = Command::new(program);
    command.arg(file).current_dir(&folder).stdout(printed).stderr(Stdio::null());
    command.stdin(File::open(file).expect("the board's file opens"));
    let (_, seconds) = timed(|| command.status().expect("the peer starts"));
    let board = open(file);
    let left = fs::read_dir(&folder).expect("the folder can be listed").flatten();
    let mut answers = left.filter_map(|entry| fs::read(entry.path()).ok());
    let is_solved = answers.any(|answer| check_solution(&board, &mut &answer[..]).is_ok());
    (seconds, if is_solved { VERDICTS[0] } else { "no solution given" })
}
