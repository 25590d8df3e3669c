//! `daedal solve` on several files or a folder: a table with a row for each puzzle and solver.

use daedal::solve::{Options, SolutionCount};
use daedal::{Answer, Error, Kind, Limit, Puzzle, Result, Solution, Status};
use daedal_study::table;
use serde::Serialize;

use super::Args;
use super::line::line_of;
use crate::commands::many_files::{ManyFiles, Named, check_table_name};
use crate::context::{Context, Format};
use crate::status::Exit;

/// One solver's work on one puzzle.
#[derive(Serialize)]
struct Row {
    kind: Kind,
    solver: &'static str,
    status: Status,
    limit: Option<Limit>,
    moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<f64>,
    nodes: u64,
    seconds: f64,
    #[serde(flatten)]
    count: Option<SolutionCount>,
    /// As `daedal check` reads it. Text has no room for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
}

impl Row {
    fn of(puzzle: &Puzzle, answer: Answer, args: &Args, format: Format) -> Result<Self> {
        let mut row = Self {
            kind: puzzle.kind(),
            solver: answer.solver(),
            status: answer.status(),
            limit: answer.limit(),
            moves: None,
            cost: if let Answer::Route(report) = &answer { report.cost } else { None },
            nodes: answer.nodes(),
            seconds: answer.seconds(),
            count: answer.count(),
            solution: None,
        };
        let solution = answer.into_solution();
        row.moves = solution.as_ref().map(Solution::moves);
        if let Some(solution) = solution.filter(|_| format != Format::Text) {
            row.solution = Some(line_of(puzzle, &solution, args.qpath)?.to_string());
        }
        Ok(row)
    }
}

pub fn run(args: &Args, context: &Context) -> Result<Exit> {
    if let Some(flag) = args.maze.flag_in_use() {
        return Err(Error::option(format!("--{flag} takes one puzzle, not several")));
    }
    let output = args.output.as_deref();
    check_table_name(output)?;
    let format = context.format_for(output);
    let runs = args.runs()?;
    let solve = |puzzle: &Puzzle| -> Result<Vec<Row>> {
        Options::validate_together(&runs, puzzle.kind())?;
        let row = |options| {
            let answer =
                context.with_progress(None, |control| puzzle.solve_as(options, control))?;
            Row::of(puzzle, answer, args, format)
        };
        runs.iter().map(row).collect()
    };
    let mut files = ManyFiles::find(&args.files, output)?;
    let solved = files
        .each(context, |path| args.reading.open_all(path, context)?.iter().map(solve).collect());

    let rows_of = |puzzle: &Named<Vec<Row>>| -> Vec<_> {
        puzzle.value.iter().map(|row| table::flatten(&puzzle.object(row))).collect()
    };
    if !solved.is_empty() {
        context.put_table(output, &solved.iter().flat_map(rows_of).collect::<Vec<_>>())?;
    }
    context.control.check()?;
    // A puzzle has the verdict of its most successful solver, and the command that of its worst puzzle.
    let verdict = |puzzle: &Named<Vec<Row>>| puzzle.value.iter().map(|row| row.status.into()).min();
    Ok(files.exit(solved.iter().filter_map(verdict).max().unwrap_or(Exit::Done)))
}
