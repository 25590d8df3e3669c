//! `daedal draw`.

use std::path::PathBuf;
use std::time::Duration;

use daedal::draw::Style;
use daedal::picture::Picture;
use daedal::save::{Extras, Format};
use daedal::solve::Options;
use daedal::{Error, Puzzle, Result, Solution, Status, files};

use super::look;
use super::maze::show::print_frame;
use crate::context::{Context, put};
use crate::flags::{Reading, seconds};
use crate::status::Exit;

/// Draw a puzzle as a picture, or convert it to another format
#[derive(clap::Args)]
#[command(after_help = "\
Without -o, the puzzle is drawn in the terminal. `-o -` prints the puzzle's text form instead.

Examples:
  daedal draw maze.txt --solve
  daedal draw maze.json --solve --heat -o maze.svg
  daedal draw maze.txt --cell-size 40 --wall-width 6 --wall-color navy --arrows -o maze.png
  daedal draw maze.txt --corridors rounded --start-picture dog --goal-picture bone -o dog.pdf
  daedal draw board.coil --solution board.solution -o order.pdf
  daedal draw scan.png -o maze.txt")]
pub struct Args {
    /// The puzzle, in any format; - is standard input
    file: PathBuf,
    /// Write to a file: a picture as .svg, .png or .pdf, or the puzzle as .txt or .json
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Show a shortest route; on a Coil board, the visit order from blue to orange
    #[arg(short = 'S', long)]
    solve: bool,
    /// Check the solution in this file, and show it
    #[arg(long, value_name = "FILE", conflicts_with = "solve")]
    solution: Option<PathBuf>,
    /// Stop --solve after this many seconds
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "solve")]
    time_limit: Option<Duration>,
    /// Colour each cell by its distance from the start
    #[arg(long, alias = "heatmap", alias = "heat-map")]
    heat: bool,
    #[command(flatten, next_help_heading = look::HEADING)]
    look: look::Args,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let output = args.output.as_deref();
    let style = args.look.style(context)?;
    let format = context.puzzle_format(output)?;
    let is_shown = output.is_none() && format == Format::Text;
    if !format.is_picture() && (style != Style::default() || args.heat && !is_shown) {
        return Err(Error::option(
            "sizes and colours are for pictures; add -o FILE.svg, .png or .pdf",
        ));
    }
    if format == Format::Text && !is_shown && (args.solve || args.solution.is_some()) {
        let advice = "a text file has no room for a solution; use .json, .svg, .png or .pdf";
        return Err(Error::option(advice));
    }

    let puzzle = args.reading.open(&args.file, context)?;
    let (solution, exit) = solve(&args, &puzzle, context).map_err(|e| e.in_file(&args.file))?;
    let picture = Picture { heat: args.heat, style, ..Picture::new(&puzzle, solution.as_ref()) };
    if is_shown {
        print_frame(&picture.frame()?)?;
    } else if format.is_picture() {
        let write = |control: &_| put(output, |out| picture.write(format, out, control));
        context.with_progress(None, write)?;
    } else {
        let solution = solution.as_ref().or(puzzle.known_solution());
        context.put_puzzle(output, &puzzle, Extras { solution, stats: None })?;
    }
    if let Some(path) = output.filter(|path| !files::is_standard(path)) {
        context.note(format_args!("saved: {}", path.display()));
    }
    Ok(exit)
}

/// The solution asked for, if there is one. A puzzle without one is still drawn.
fn solve(args: &Args, puzzle: &Puzzle, context: &Context) -> Result<(Option<Solution>, Exit)> {
    if let Some(path) = &args.solution {
        return Ok((Some(puzzle.open_solution(path)?), Exit::Done));
    }
    let known = puzzle.known_solution().filter(|known| args.solve && known.route().is_none());
    if !args.solve || known.is_some() {
        return Ok((known.cloned(), Exit::Done));
    }
    let solve = |control: &_| puzzle.solve_as(&Options::default(), control);
    let answer = context.with_progress(args.time_limit, solve)?;
    match (answer.status(), answer.limit()) {
        (Status::Solved, _) => {}
        (_, Some(limit)) => context.say(format_args!("daedal: unresolved: {limit}")),
        _ => context.say("daedal: there is no solution to draw"),
    }
    let exit = answer.status().into();
    Ok((answer.into_solution(), exit))
}
