//! `daedal solve` on a Coil board.

use daedal::save::{self, Extras};
use daedal::solve::{CoilReport, Options};
use daedal::{Answer, Error, Puzzle, Result, Solution, Status};
use daedal_coil::search::{DirectionOrder, StartOrder};
use daedal_study::table;
use serde_json::json;

use crate::context::{Context, Format, put, put_json};
use crate::status::Exit;

#[derive(clap::Args)]
#[command(next_help_heading = "Coil boards")]
#[group(id = "coil")]
pub struct Args {
    /// Count the solutions; a path that can be played from either end counts twice
    #[arg(long)]
    count: bool,
    /// Stop counting at this many; 2 tells whether a solution is the only one
    #[arg(long, value_name = "N")]
    max_solutions: Option<u64>,
    /// Search no deeper than this many slides (dfs) or decisions (model)
    #[arg(long, value_name = "N")]
    depth_limit: Option<usize>,
    /// For dfs, the order in which slides are tried [default: URDL]
    #[arg(long, value_name = "LETTERS")]
    direction_order: Option<DirectionOrder>,
    /// For dfs, the order of starting cells: natural (default), reverse, low-degree or high-degree
    #[arg(long, value_name = "NAME")]
    start_order: Option<StartOrder>,
    /// For dfs, go on with branches that have cut cells off
    #[arg(long)]
    no_prune: bool,
    /// Print the solution's short form, which leaves out forced moves
    #[arg(long)]
    qpath: bool,
}

impl Args {
    pub fn apply(&self, options: Options) -> Options {
        let Self {
            count, max_solutions, depth_limit, direction_order, start_order, no_prune, ..
        } = *self;
        Options {
            count,
            max_solutions,
            depth_limit,
            direction_order,
            start_order,
            no_prune,
            ..options
        }
    }
}

pub fn run(
    puzzle: &Puzzle,
    runs: &[Options],
    args: &super::Args,
    context: &Context,
) -> Result<Exit> {
    let output = args.output.as_deref();
    let format = context.format_for(output);
    let named = output.filter(|_| format != Format::Csv).map(save::Format::of).transpose()?;
    let mut reports = Vec::new();
    for options in runs {
        if let Answer::Coil(report) =
            context.with_progress(None, |control| puzzle.solve_as(options, control))?
        {
            reports.push(report);
        }
    }
    let solution = reports.iter().find_map(|report| report.solution.as_ref());
    if named.flatten().is_some_and(save::Format::is_picture) {
        context.put_puzzle(output, puzzle, Extras { solution, stats: None })?;
        reports.iter().for_each(|report| tell(report, context));
    } else if let [report] = &reports[..]
        && format == Format::Json
    {
        put_json(output, report)?;
    } else if let [report] = &reports[..]
        && format == Format::Text
    {
        if let Some(Solution::Slides(slides)) = solution {
            let short =
                args.coil.qpath.then(|| slides.short_form(puzzle.board()?).map_err(Error::content));
            put(output, |out| match short {
                Some(line) => Ok(writeln!(out, "{}", line?)?),
                None => Ok(writeln!(out, "{slides}")?),
            })?;
        }
        tell(report, context);
    } else if format == Format::Json {
        put_json(output, &reports)?;
    } else {
        context.put_table(output, &reports.iter().map(row).collect::<Vec<_>>())?;
    }
    Ok(reports.iter().map(|report| report.status.into()).min().unwrap_or(Exit::Undecided))
}

fn row(report: &CoilReport) -> table::Row {
    let CoilReport { solver, status, limit, nodes, seconds, solutions, complete, .. } = report;
    let mut row = json!({"solver": solver, "status": status, "limit": limit, "nodes": nodes, "seconds": seconds});
    if solutions.is_some() {
        (row["solutions"], row["complete"]) = (json!(solutions), json!(complete));
    }
    table::flatten(&row)
}

/// Says on standard error what the solution line cannot, since that line is all of standard output.
fn tell(report: &CoilReport, context: &Context) {
    let limit = report.limit.map(|limit| limit.to_string());
    match (report.status, report.solutions) {
        (Status::Unsolvable, _) => context.say("unsolvable: the board has no solution"),
        (Status::Solved, None) => {}
        (Status::Solved, Some(1)) if report.complete == Some(true) => context.say("1 solution"),
        (Status::Solved, Some(count)) if report.complete == Some(true) => {
            context.say(format_args!("{count} solutions"));
        }
        (Status::Solved, Some(count)) => {
            let cause = limit.as_deref().unwrap_or("counting stopped there");
            context.say(format_args!("{count} or more solutions; {cause}"));
        }
        _ => context.say(format_args!("unresolved: {}", limit.unwrap_or_default())),
    }
}
