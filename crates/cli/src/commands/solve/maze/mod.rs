//! `daedal solve` on a maze or a field.

mod lesson;
mod scenario;
mod sheet;
mod summary;
mod trace;

use std::path::{Path, PathBuf};

use daedal::save::{self, Extras};
use daedal::solve::Options;
use daedal::{Error, Puzzle, Result, Solution, Status};

use crate::context::{Context, Format};
use crate::show::{self, Race, Search};
use crate::status::Exit;

#[derive(clap::Args)]
#[command(next_help_heading = "Mazes and fields")]
#[group(id = "maze")]
pub struct Args {
    /// Print the board after every expansion; as JSON, one line for each; with -o FILE.pdf, a page
    /// for each
    #[arg(long)]
    trace: bool,
    /// Write g, h and f on the squares and the queue beside them, in text or in a picture
    #[arg(long, conflicts_with = "watch")]
    explain: bool,
    /// Animate the solvers side by side in the terminal; -o FILE.gif saves the same race
    #[arg(long)]
    watch: bool,
    /// Run every query of a Moving AI scenario, with diagonal moves, and compare the lengths
    /// [default solver: jps; astar with terrain costs]
    #[arg(long, value_name = "FILE", conflicts_with_all = ["trace", "explain", "watch", "from", "to"])]
    scenario: Option<PathBuf>,
    /// Save the walls and ends that were found in a picture, under a grid of pixels
    #[arg(long, value_name = "FILE.png")]
    walls: Option<PathBuf>,
    /// Give a row for each query of the scenario, in place of the totals
    #[arg(long, requires = "scenario")]
    rows: bool,
}

impl Args {
    /// The map that the scenario names, for when no file is named.
    pub fn scenario_map(&self) -> Result<Option<PathBuf>> {
        self.scenario.as_deref().map(scenario::find_map).transpose()
    }

    /// One of the flags that only a single maze or field can honour, if any was given.
    pub fn flag_in_use(&self) -> Option<&'static str> {
        let flags = [
            ("trace", self.trace),
            ("explain", self.explain),
            ("watch", self.watch),
            ("scenario", self.scenario.is_some()),
            ("walls", self.walls.is_some()),
        ];
        flags.into_iter().find_map(|(flag, is_set)| is_set.then_some(flag))
    }
}

pub fn run(
    puzzle: &Puzzle,
    path: &Path,
    runs: &[Options],
    args: &super::Args,
    context: &Context,
) -> Result<Exit> {
    let flags = &args.maze;
    let output = args.output.as_deref();
    let gif = output.filter(|path| show::is_gif(path));
    let is_table = |path: &&Path| daedal::files::extension(path) == "csv";
    let named = output.filter(|path| gif.is_none() && !is_table(path)).map(save::Format::of);
    let picture = named.transpose()?.flatten().filter(|format| format.is_picture()).and(output);
    if let Some(scenario) = &flags.scenario {
        if gif.or(picture).is_some() {
            return Err(Error::option("a scenario gives a table: save it as .txt, .json or .csv"));
        }
        return scenario::run(puzzle, path, scenario, runs, args, context);
    }
    if let Some(walls) = &flags.walls {
        daedal::files::write(walls, |out| puzzle.write_walls(out))?;
    }
    if let Err(error) = puzzle.check_ends() {
        if puzzle.has_picture() && flags.walls.is_none() {
            offer_walls(puzzle, picture, context)?;
        }
        return Err(error.in_file(path));
    }
    if flags.watch || gif.is_some() {
        show::check_size(puzzle.size())?;
    }

    let search = |run| context.with_progress(None, |control| Search::run(puzzle, run, control));
    let mut searches = runs.iter().map(search).collect::<Result<Vec<_>>>()?;
    if flags.explain {
        let is_data = picture.is_none() && context.format_for(output) != Format::Text;
        if is_data || gif.is_some() {
            return Err(Error::option(
                "--explain is for text, .svg, .png and .pdf; --trace -f json gives g and h",
            ));
        }
        searches.iter().try_for_each(Search::check_explainable)?;
    }
    // Showing a search takes it again, within the same limit.
    let limited = || context.within(runs[0].duration());
    if flags.watch || gif.is_some() {
        let mut race = Race::new(&searches, &context.control)?;
        show::present(&mut race, gif.as_slice(), flags.watch, &limited())?;
    }
    let has_page_for_each_step =
        flags.trace && picture.is_some_and(|it| daedal::files::extension(it) == "pdf");
    match picture {
        Some(path) if has_page_for_each_step => {
            lesson::save_steps(&searches, path, &limited().control)?
        }
        Some(path) => save_picture(puzzle, &searches, flags.explain, path, context)?,
        None => {}
    }

    // A picture takes the file, and leaves standard output to the figures.
    let with_board = output.is_none() && !context.quiet;
    let output = output.filter(|_| gif.or(picture).is_none());
    if flags.explain && picture.is_none() {
        crate::context::put(output, |out| {
            lesson::write_explained(&searches, flags.trace, &limited().control, out)?;
            summary::write_totals(&searches, out)
        })?;
    } else if flags.trace && !has_page_for_each_step {
        trace::put(&searches, output, &limited())?;
    } else {
        if context.format_for(output) == Format::Json {
            searches.iter_mut().for_each(|search| puzzle.place_in_picture(&mut search.report));
        }
        summary::put(&searches, with_board, output, context)?;
    }
    let exits = searches.iter().map(|search| Status::from(search.report.status).into());
    Ok(exits.min().unwrap_or(Exit::Undecided))
}

/// Shows what was understood of a picture beside the `output` that was asked for, or says how to.
fn offer_walls(puzzle: &Puzzle, output: Option<&Path>, context: &Context) -> Result<()> {
    let saved = output.map(|path| puzzle.save_walls_beside(path)).transpose()?.flatten();
    let name = saved.map_or("--walls walls.png".into(), |path| path.display().to_string());
    context.note(format_args!(
        "daedal: {name} shows the walls that were found, under a grid of pixels"
    ));
    Ok(())
}

/// Draws the route of a lone search that found one. Otherwise what matters is where each search
/// looked, so each gets a panel.
fn save_picture(
    puzzle: &Puzzle,
    searches: &[Search],
    explain: bool,
    path: &Path,
    context: &Context,
) -> Result<()> {
    let route = searches.iter().find_map(|search| search.report.route.as_ref());
    if explain || searches.len() > 1 || route.is_none() {
        if show::check_size(puzzle.size()).is_ok() {
            return lesson::save_panels(searches, explain, path, &context.control);
        }
        context.note("daedal: the board is too large for panels, so the picture has only the first route found");
    }
    let solution = route.cloned().map(Solution::from);
    context.put_puzzle(Some(path), puzzle, Extras { solution: solution.as_ref(), stats: None })
}

/// Whether what is written to `output` may have colour.
fn has_colour(output: Option<&Path>) -> bool {
    output.is_none() && crate::context::prints_in_colour()
}
