//! `daedal check`.

use std::path::{Path, PathBuf};

use daedal::files::{self, Input};
use daedal::router::{Heuristic, SearchMethod};
use daedal::solve::Options;
use daedal::{Error, ErrorKind, Mark, Puzzle, Result};
use daedal_study::table::{self, Row};
use serde_json::json;

use crate::context::{Context, Format, put, put_json};
use crate::flags::Reading;
use crate::status::Exit;

/// Check a solution, or mark a folder of solutions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  daedal check board.coil solution.txt
  daedal solve maze.txt -f json | daedal check maze.txt -
  daedal check field.txt RRDD
  daedal check field.txt submissions/ -o marks.csv
  daedal check field.txt expanded.txt --order astar")]
pub struct Args {
    /// The puzzle
    file: PathBuf,
    /// A file with a Coil solution, a route's points or moves, or the output of `solve -f json`; or
    /// a folder of such files. You may also type the solution here, as in RRDD
    solution: PathBuf,
    /// Allow diagonal moves, where both squares beside the move are open
    #[arg(long)]
    diagonal: bool,
    /// Check that the points are the squares that this search (such as astar) expands, in order
    #[arg(long, value_name = "NAME")]
    order: Option<SearchMethod>,
    /// With --order, the heuristic of the search
    #[arg(long, value_name = "NAME", requires = "order")]
    heuristic: Option<Heuristic>,
    /// With --order, what the heuristic is multiplied by
    #[arg(long, value_name = "W", requires = "order", value_parser = number)]
    weight: Option<f64>,
    /// Write the verdict to a file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    if files::is_standard(&args.file) && files::is_standard(&args.solution) {
        return Err(Error::option("only one of the puzzle and the solution can be standard input"));
    }
    let puzzle = args.reading.open(&args.file, context)?;
    if args.order.is_some() {
        let maze =
            puzzle.maze().map_err(|_| Error::option("--order has no meaning for a Coil board"))?;
        maze.ends().map_err(|error| Error::from(error).in_file(&args.file))?;
    }
    if args.solution.is_dir() {
        return mark_folder(&puzzle, &args, context);
    }
    let mark = match mark_file(&puzzle, &args.solution, &args, context) {
        Err(fault) if fault.kind() == ErrorKind::WrongSolution => Mark::wrong(fault),
        marked => marked.map_err(|error| error.in_file(&args.solution))?,
    };
    let output = args.output.as_deref();
    match context.format_for(output) {
        Format::Json => put_json(output, &mark)?,
        Format::Csv => context.put_table(output, &[table::flatten(&json!(mark))])?,
        Format::Text if !mark.valid || context.quiet && output.is_none() => {}
        Format::Text => put(output, |out| Ok(writeln!(out, "{}", describe(&mark, args.order))?))?,
    }
    match mark.reason {
        Some(reason) => Err(Error::wrong(reason).in_file(&args.solution)),
        None => Ok(Exit::Done),
    }
}

fn number(text: &str) -> std::result::Result<f64, &'static str> {
    text.trim().parse().map_err(|_| "expected a number, such as 1.5")
}

/// A valid mark in words.
fn describe(mark: &Mark, order: Option<SearchMethod>) -> String {
    let moves = mark.moves.unwrap_or_default();
    let plural = if moves == 1 { "" } else { "s" };
    if let Some(method) = order {
        return format!("valid: the {moves} step{plural} of {method}, in order");
    }
    let rounded = |cost: f64| (cost * 1e6).round() / 1e6;
    let verdict = match (mark.optimal, mark.cost.map(rounded), mark.optimal_cost.map(rounded)) {
        (Some(true), Some(cost), _) => format!("\noptimal: no route costs less than {cost}"),
        (Some(false), Some(cost), Some(least)) => {
            format!("\nnot optimal: it costs {cost}, and the best route {least}")
        }
        _ => String::new(),
    };
    format!("valid: {moves} move{plural}{verdict}")
}

/// Whether an argument looks like a solution, not like the name of a file.
fn is_solution(text: &str) -> bool {
    let has_only = |symbols: &str| text.chars().all(|symbol| symbols.contains(symbol));
    let is_points = text.contains(',') && has_only("0123456789,()[] ");
    text.contains("path=")
        || is_points
        || !text.is_empty() && (has_only("UDLR") || has_only("NESW"))
}

fn mark_file(puzzle: &Puzzle, path: &Path, args: &Args, context: &Context) -> Result<Mark> {
    let input = match path.to_str().filter(|text| is_solution(text) && !path.exists()) {
        Some(text) => Input::new(text.as_bytes())?,
        None => Input::open(path)?,
    };
    let Some(method) = args.order else {
        return puzzle.mark_input(input, args.diagonal, &context.control).map_err(|error| {
            if Mark::blames_puzzle(&error) { error.in_file(&args.file) } else { error }
        });
    };
    let Args { diagonal, heuristic, weight, .. } = *args;
    let options = Options {
        with: Some(method.to_string()),
        diagonal,
        heuristic,
        weight,
        ..Options::default()
    };
    puzzle.mark_order(input, &options, &context.control)
}

/// Marks every file in a folder and the folders within it. One that cannot be read is not valid.
fn mark_folder(puzzle: &Puzzle, args: &Args, context: &Context) -> Result<Exit> {
    let mut paths = Vec::new();
    list_files(&args.solution, &mut paths)?;
    let puzzle_file = args.file.canonicalize().ok();
    paths.retain(|path| path.canonicalize().ok() != puzzle_file);
    paths.sort();
    if paths.is_empty() {
        return Err(Error::content("this folder holds no submission").in_file(&args.solution));
    }
    let mut rows = Vec::new();
    let mut valid = 0;
    for path in &paths {
        context.guard.spare(path)?;
        let mark = match mark_file(puzzle, path, args, context) {
            Ok(mark) => mark,
            Err(error) if Mark::blames_puzzle(&error) => return Err(error),
            Err(error) if matches!(error.kind(), ErrorKind::Stopped(_) | ErrorKind::BadOption) => {
                return Err(error);
            }
            Err(fault) => Mark::wrong(fault),
        };
        valid += usize::from(mark.valid);
        rows.push(row(path.strip_prefix(&args.solution).unwrap_or(path), &mark));
    }
    // A column that is empty throughout, such as `optimal` for Coil, says nothing.
    let is_used = |key: &String| rows.iter().any(|row| !row[key].is_null());
    let used: Vec<String> = rows[0].keys().filter(|key| is_used(key)).cloned().collect();
    rows.iter_mut().for_each(|row| row.retain(|key, _| used.contains(key)));
    context.put_table(args.output.as_deref(), &rows)?;
    match paths.len() - valid {
        0 => Ok(Exit::Done),
        wrong => {
            Err(Error::wrong(format!("not valid: {wrong} of {}", paths.len()))
                .in_file(&args.solution))
        }
    }
}

fn row(file: &Path, mark: &Mark) -> Row {
    table::flatten(&json!({
        "file": file.to_string_lossy(),
        "valid": mark.valid,
        "optimal": mark.optimal,
        "moves": mark.moves,
        "cost": mark.cost,
        "optimal_cost": mark.optimal_cost,
        "reason": mark.reason,
    }))
}

/// Adds the files under `folder`, without hidden ones, those that a system leaves, or links to folders.
fn list_files(folder: &Path, paths: &mut Vec<PathBuf>) -> Result<()> {
    const LEFT_BY_SYSTEMS: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];
    for entry in std::fs::read_dir(folder).map_err(|error| Error::from(error).in_file(folder))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || LEFT_BY_SYSTEMS.contains(&name.as_str()) {
            continue;
        }
        if entry.file_type()?.is_dir() {
            list_files(&entry.path(), paths)?;
        } else if entry.path().is_file() {
            paths.push(entry.path());
        }
    }
    Ok(())
}
