//! Judging a solver that is not daedal's. Nothing that it says is taken on trust.

use std::time::Duration;

use daedal::solve::Options;
use daedal::{Control, Puzzle, Result, Solution, Status};

use crate::program::{Ending, Finished};
use crate::score::claims_no_solution;

/// The most characters of a solver's own words that go into a row.
const LONGEST_QUOTE: usize = 200;

pub(super) enum Verdict {
    /// Its solution replays.
    Solved(Solution),
    /// It said that there is no solution, and daedal proved so too.
    Unsolvable,
    /// A time limit was reached, for this reason.
    Unresolved(&'static str),
    Wrong(String),
    Failed(String),
}

/// The most bytes that a solver may print: room for any solution of this puzzle, and some talk.
pub(super) fn output_limit(puzzle: &Puzzle) -> usize {
    let (width, height) = puzzle.size();
    (1 << 20) + 32 * width * height
}

pub(super) fn judge(
    puzzle: &Puzzle,
    finished: &Finished,
    time_limit: Duration,
    control: &Control,
) -> Result<Verdict> {
    let status = match &finished.ending {
        Ending::Exited(status) => status,
        Ending::TimedOut => return Ok(Verdict::Unresolved("it reached its time limit")),
        Ending::Flooded => {
            let limit = output_limit(puzzle);
            return Ok(Verdict::Failed(format!("it printed more than {limit} bytes")));
        }
        Ending::NotStarted(error) => {
            return Ok(Verdict::Failed(format!("it could not be started: {error}")));
        }
    };
    let output = String::from_utf8_lossy(&finished.output);
    let fault = match puzzle.parse_solution(&output) {
        Ok(solution) => return Ok(Verdict::Solved(solution)),
        Err(fault) => fault,
    };
    let last_line = output.trim().lines().last().unwrap_or_default();
    if claims_no_solution(last_line) {
        let answer =
            puzzle.solve_as(&Options::default(), &control.with_time_limit(Some(time_limit)))?;
        return Ok(match answer.status() {
            Status::Unsolvable => Verdict::Unsolvable,
            Status::Solved => {
                Verdict::Wrong("it said that there is no solution, but there is".into())
            }
            _ => Verdict::Unresolved(
                "it said that there is no solution, which was not proved in time",
            ),
        });
    }
    let complaint = match finished.last_error.as_str() {
        "" => String::new(),
        line => format!(": {}", quote(line)),
    };
    Ok(if !status.success() {
        Verdict::Failed(format!("it ended with {status}{complaint}"))
    } else if last_line.is_empty() {
        Verdict::Failed(format!("it printed nothing{complaint}"))
    } else {
        Verdict::Wrong(quote(&fault.to_string()))
    })
}

/// Text that a solver had a hand in, cut short and safe to print.
fn quote(text: &str) -> String {
    text.chars()
        .take(LONGEST_QUOTE)
        .map(|symbol| if symbol.is_control() { ' ' } else { symbol })
        .collect()
}
