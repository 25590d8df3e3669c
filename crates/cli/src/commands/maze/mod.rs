//! `daedal maze`.

pub mod recipe;
pub mod show;

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use daedal::save::{self, Extras};
use daedal::{Body, Error, Puzzle, Result, Seed, Solution, files};
use daedal_grid::PythonRandom;
use daedal_maze::format::Hints;
use daedal_maze::make::{MAX_QUEST_STAGES, RecipeError, place_quest};
use daedal_maze::measure::Stats;
use daedal_maze::search::shortest_route;
use daedal_maze::{EndError, Graph, Maze, Route, with_graph};
use serde_json::json;

use crate::context::{Context, Format, put, put_json};
use crate::status::Exit;

/// Make a maze
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  daedal maze -d easy --seed 2024 --solve --stats
  daedal maze -w 30 -H 40 -A wilson -o maze.pdf
  daedal maze --shape circle --rings 12 -o circle.svg
  daedal maze --shape hex --mask heart.png -w 30 -o valentine.png
  daedal maze --target-difficulty 55 --save maze.txt
  daedal maze --load maze.txt --solve")]
pub struct Args {
    /// Write to a file instead of printing: .txt, .json, .svg, .png or .pdf
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write to a file as well as printing; - prints only the file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Mark the shortest route
    #[arg(short = 'S', long)]
    solve: bool,
    /// Show the search for the route; off a terminal, the same as --solve
    #[arg(short, long)]
    animate: bool,
    /// Print the measures
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    recipe: recipe::Args,
    #[command(flatten)]
    game: Game,
    #[command(flatten)]
    loading: Loading,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Games")]
struct Game {
    /// The game that the maze is for; a quest adds doors, boxes and a guide
    #[arg(short, long, default_value = "plain", ignore_case = true)]
    mode: Mode,
    /// How many doors a quest has, from 1 to 9
    #[arg(long, value_name = "N", default_value_t = 3)]
    quest_stages: usize,
    /// Accepted as py_maze does; it matters only to `daedal play`
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    chase_point: Option<String>,
    /// Accepted as py_maze does; it matters only to `daedal play`
    #[arg(long, value_name = "SPEED", allow_negative_numbers = true)]
    chase_speed: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Mode {
    Plain,
    Chase,
    Quest,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Loading")]
struct Loading {
    /// Read a maze instead of making one; - is standard input
    #[arg(short, long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// The symbol that is wall in a loaded file with no header
    #[arg(long, value_name = "CHAR", allow_hyphen_values = true)]
    wall_char: Option<char>,
    /// The symbol that is floor in such a file
    #[arg(long, value_name = "CHAR", allow_hyphen_values = true)]
    open_char: Option<char>,
}

impl Game {
    /// The stages of the quest, or 0 in another mode.
    fn stages(&self) -> Result<usize> {
        match (self.mode, self.quest_stages) {
            (Mode::Quest, stages @ 1..=MAX_QUEST_STAGES) => Ok(stages),
            (Mode::Quest, stages) => Err(Error::option(RecipeError::Stages(stages))),
            _ => Ok(0),
        }
    }

    fn warn_of_bad_numbers(&self, context: &Context) {
        let values = [("--chase-point", &self.chase_point), ("--chase-speed", &self.chase_speed)];
        for (flag, value) in values.into_iter().filter(|_| self.mode == Mode::Chase) {
            if let Some(text) = value.as_ref().filter(|text| text.trim().parse::<f64>().is_err()) {
                context.say(format_args!("daedal: {flag} `{text}` is not a number; ignoring it"));
            }
        }
    }
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let files: Vec<&Path> =
        [&args.output, &args.save].into_iter().flatten().map(AsRef::as_ref).collect();
    let prints = args.output.is_none() && !files.iter().any(|path| files::is_standard(path));
    // A name that asks for an unknown format should not cost a long carve first.
    let targets = files.iter().map(|&path| Some(path)).chain(prints.then_some(None));
    let formats = targets.map(|path| context.puzzle_format(path)).collect::<Result<Vec<_>>>()?;
    args.game.warn_of_bad_numbers(context);

    let puzzle = args.puzzle(context)?;
    let (maze, solves) = (puzzle.maze()?, args.solve || args.animate);
    let route = if solves { args.route(maze)? } else { None };
    let stats = args.stats.then(|| Stats {
        dead_ends_opened: puzzle.dead_ends_opened,
        ..if solves { Stats::with_route(maze, route.as_ref()) } else { Stats::of(maze) }
    });
    // Text holds no route, and a long one is large as a list of points.
    let is_listed = formats.iter().any(|&format| format != save::Format::Text);
    let solution =
        route.as_ref().filter(|_| is_listed).map(|route| Solution::Route(maze.points(route)));
    let measures = stats.map(|stats| json!(stats));
    let extras = Extras { solution: solution.as_ref(), stats: measures.as_ref() };

    for &path in &files {
        context.put_puzzle(Some(path), &puzzle, extras)?;
    }
    if prints && context.format == Format::Json {
        context.put_puzzle(None, &puzzle, extras)?;
    } else if prints {
        let banner =
            if args.loading.load.is_some() { "Loading maze..." } else { "Generating maze..." };
        show::print(maze, route.as_ref(), banner, context)?;
    }
    args.report(&puzzle, stats, &files, prints, context)?;
    if solves && route.is_none() {
        context.say("daedal: there is no route from the start to the goal");
        return Ok(Exit::Unsolvable);
    }
    Ok(Exit::Done)
}

impl Args {
    fn puzzle(&self, context: &Context) -> Result<Puzzle> {
        let Loading { load, wall_char: wall, open_char: open } = &self.loading;
        if wall.is_some() && wall == open {
            return Err(Error::option("--wall-char and --open-char must differ"));
        }
        let stages = self.game.stages()?;
        let puzzle = match load {
            Some(path) => {
                self.load(path, Hints { wall: *wall, open: *open, py_maze_ends: true }, stages)?
            }
            None => {
                let recipe = self.recipe.recipe(stages)?;
                context.with_progress(None, |control| recipe.make(control))?.into()
            }
        };
        puzzle.notes().iter().for_each(|note| context.note(format_args!("daedal: {note}")));
        Ok(puzzle)
    }

    fn load(&self, path: &Path, hints: Hints, stages: usize) -> Result<Puzzle> {
        let mut puzzle = Puzzle::open_with(path, hints)?;
        let lacks_quest = puzzle.maze().map_err(|error| error.in_file(path))?.quest.is_none();
        let label = puzzle.seed().cloned();
        if let Body::Maze(maze) = &mut puzzle.body
            && lacks_quest
            && stages > 0
        {
            let seed = self.recipe.seed.clone().unwrap_or_else(Seed::fresh);
            place_quest(maze, stages, &mut PythonRandom::new(&seed));
            (puzzle.recipe, puzzle.label) = (None, label);
        }
        Ok(puzzle)
    }

    /// The shortest route, replayed. As in py_maze, a walled-up entrance just has none.
    fn route(&self, maze: &Maze) -> Result<Option<Route>> {
        let ends = match (maze.ends(), &self.loading.load) {
            (Ok(ends), _) => ends,
            (Err(error), Some(path)) if !matches!(error, EndError::InWall { .. }) => {
                return Err(Error::from(error).in_file(path));
            }
            _ => return Ok(None),
        };
        let replayed = with_graph!(&maze.layout, graph => shortest_route(graph, &ends).map(|route| {
            Route::replay(graph, graph.point(ends.start), &maze.goals, route.points(graph))
        }));
        replayed.transpose().map_err(|fault| Error::new(daedal::ErrorKind::WrongSolution, fault))
    }

    /// Prints the measures, the seed and the files, leaving a document alone on standard output.
    fn report(
        &self,
        puzzle: &Puzzle,
        stats: Option<Stats>,
        files: &[&Path],
        prints: bool,
        context: &Context,
    ) -> Result<()> {
        let (is_json, is_piped) =
            (context.format == Format::Json, files.iter().any(|path| files::is_standard(path)));
        match stats {
            Some(_) if is_json && (prints || is_piped) => {}
            Some(stats) if is_json => put_json(None, &stats)?,
            Some(stats) if is_piped => context.say(stats),
            Some(stats) => put(None, |out| Ok(writeln!(out, "{stats}")?))?,
            None => {}
        }
        if context.quiet || is_piped || is_json && prints {
            return Ok(());
        }
        // A search may have changed the algorithm as well as the seed.
        let searched = puzzle.recipe().filter(|_| self.recipe.target_difficulty.is_some());
        let mut lines = (puzzle.seed().map(|seed| format!("seed: {seed}")).into_iter())
            .chain(searched.map(|recipe| format!("recipe: {recipe}")))
            .chain(files.iter().map(|path| format!("saved: {}", path.display())));
        if prints {
            return put(None, |out| Ok(lines.try_for_each(|line| writeln!(out, "{line}"))?));
        }
        lines.for_each(|line| context.note(line));
        Ok(())
    }
}
