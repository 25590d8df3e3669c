//! `daedal solve` on a puzzle whose solution is one line of text, as a Coil board's is.

use std::fmt::Display;
use std::path::Path;

use daedal::save::{self, Extras};
use daedal::solve::{Options, SolutionCount};
use daedal::{Answer, Limit, Puzzle, Result, Solution, Status};
use daedal_study::table;
use serde::Serialize;
use serde_json::json;

use crate::context::{Context, Format, put, put_json};
use crate::status::Exit;

/// One solver's line in a comparison.
#[derive(Serialize)]
struct Row {
    solver: &'static str,
    status: Status,
    limit: Option<Limit>,
    nodes: u64,
    seconds: f64,
    #[serde(flatten)]
    count: Option<SolutionCount>,
}

impl Row {
    fn of(answer: &Answer) -> Self {
        Self {
            solver: answer.solver(),
            status: answer.status(),
            limit: answer.limit(),
            nodes: answer.nodes(),
            seconds: answer.seconds(),
            count: answer.count(),
        }
    }

    /// Says on standard error what the solution's line cannot, since that is all of standard output.
    fn tell(&self, context: &Context) {
        let limit = self.limit.map(|limit| limit.to_string());
        match (self.status, self.count) {
            (Status::Unsolvable, _) => context.say("unsolvable: the board has no solution"),
            (Status::Solved, None) => {}
            (Status::Solved, Some(SolutionCount { solutions, complete: true })) => {
                let plural = if solutions == 1 { "" } else { "s" };
                context.say(format_args!("{solutions} solution{plural}"));
            }
            (Status::Solved, Some(SolutionCount { solutions, .. })) => {
                let cause = limit.as_deref().unwrap_or("counting stopped there");
                context.say(format_args!("{solutions} or more solutions; {cause}"));
            }
            _ => context.say(format_args!("unresolved: {}", limit.unwrap_or_default())),
        }
    }
}

/// Runs each solver. With `qpath`, a Coil solution is printed in its short form.
pub fn run(
    puzzle: &Puzzle,
    runs: &[Options],
    qpath: bool,
    output: Option<&Path>,
    context: &Context,
) -> Result<Exit> {
    let format = context.format_for(output);
    let file_format = output.map(save::Format::of).transpose()?.flatten();
    let solve = |options| context.with_progress(None, |control| puzzle.solve_as(options, control));
    let answers = runs.iter().map(solve).collect::<Result<Vec<_>>>()?;
    let rows: Vec<Row> = answers.iter().map(Row::of).collect();

    if file_format.is_some_and(save::Format::is_picture) {
        let solution = answers.into_iter().find_map(Answer::into_solution);
        context.put_puzzle(output, puzzle, Extras { solution: solution.as_ref(), stats: None })?;
        rows.iter().for_each(|row| row.tell(context));
    } else if format == Format::Json {
        match &answers[..] {
            [answer] => put_json(output, answer)?,
            several => put_json(output, &several)?,
        }
    } else if let (Format::Text, [row]) = (format, &rows[..]) {
        if let Some(solution) = answers.into_iter().find_map(Answer::into_solution) {
            let line = line_of(puzzle, &solution, qpath)?;
            put(output, |out| Ok(writeln!(out, "{line}")?))?;
        }
        row.tell(context);
    } else {
        let rows: Vec<_> = rows.iter().map(|row| table::flatten(&json!(row))).collect();
        context.put_table(output, &rows)?;
    }
    Ok(rows.iter().map(|row| row.status.into()).min().unwrap_or(Exit::Undecided))
}

/// A solution as `daedal check` reads it. With `qpath`, Coil slides take their short form.
pub fn line_of<'a>(
    puzzle: &'a Puzzle,
    solution: &'a Solution,
    qpath: bool,
) -> Result<Box<dyn Display + 'a>> {
    Ok(match solution.slides().filter(|_| qpath) {
        Some(slides) => Box::new(slides.short_form(puzzle.board()?)?),
        None => Box::new(solution),
    })
}
