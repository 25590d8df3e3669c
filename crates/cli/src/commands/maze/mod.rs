//! `daedal maze`.

pub mod game;
pub mod recipe;
pub mod show;

use std::path::{Path, PathBuf};

use daedal::draw::Style;
use daedal::formats::Hints;
use daedal::maze::{EndError, PackedRoute, RoutePuzzle, Stats, shortest_route, with_graph};
use daedal::picture::Picture;
use daedal::save::{self, Extras};
use daedal::{Error, Measures, Puzzle, Recipe, Result, Solution, files};

use super::look;
use crate::context::{Context, Format, put, put_json};
use crate::flags::symbol;
use crate::show::{self as animation, Carving, Race, Search};
use crate::status::Exit;
use crate::terminal::Terminal;

/// Make a maze
#[derive(clap::Args)]
// As in py_maze, the last of a repeated flag counts, and a long flag may be abbreviated.
#[command(args_override_self = true, infer_long_args = true, mut_args = keep_abbreviations)]
#[command(after_help = "\
Examples:
  daedal maze -d easy --seed 2024 --solve --stats
  daedal maze -w 30 -H 40 -A wilson -o maze.pdf
  daedal maze --shape circle --rings 12 -o circle.svg
  daedal maze --shape hex --mask heart.png -w 30 -o valentine.png
  daedal maze --outline cat --corridors thick --bold-outline --marks --paper a4 -o cat.pdf
  daedal maze --weave 0.6 --start-picture rabbit --goal-picture carrot -o weave.png
  daedal maze --mask-text EMMA -o emma.svg
  daedal maze --target-difficulty 55 --save maze.txt
  daedal maze -A wilson --watch
  daedal maze --load maze.txt --solve")]
pub struct Args {
    /// Write to a file instead of printing: .txt, .json, .svg, .png or .pdf
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write to a file as well as printing; with -, print only the file's contents
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Mark the shortest route
    #[arg(short = 'S', long)]
    solve: bool,
    /// Animate the search for the route; without a terminal, the same as --solve
    #[arg(short, long)]
    animate: bool,
    /// Animate the making of the maze in the terminal; -o FILE.gif saves the animation
    #[arg(long, conflicts_with = "load")]
    watch: bool,
    /// Print the maze's measures: dead ends, junctions, length of the route, difficulty
    #[arg(long)]
    stats: bool,
    #[command(flatten, next_help_heading = "The maze")]
    recipe: recipe::Args,
    #[command(flatten, next_help_heading = look::HEADING)]
    look: look::Args,
    #[command(flatten)]
    game: game::Args,
    #[command(flatten)]
    loading: Loading,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Loading")]
struct Loading {
    /// Read a maze instead of making one; - is standard input
    #[arg(short, long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// The character that stands for a wall, in a loaded file with no header
    #[arg(long, value_name = "CHAR", allow_hyphen_values = true, value_parser = symbol)]
    wall_char: Option<char>,
    /// The character that stands for open floor in such a file
    #[arg(long, value_name = "CHAR", allow_hyphen_values = true, value_parser = symbol)]
    open_char: Option<char>,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let named: Vec<&Path> =
        [&args.output, &args.save].into_iter().flatten().map(AsRef::as_ref).collect();
    let (gifs, files): (Vec<&Path>, Vec<_>) =
        named.iter().partition(|path| animation::is_gif(path));
    let prints = args.output.is_none() && !files.iter().any(|path| files::is_standard(path));
    // A name that asks for an unknown format should not cost a long carve first.
    let targets = files.iter().map(|&path| Some(path)).chain(prints.then_some(None));
    let formats = targets.map(|path| context.puzzle_format(path)).collect::<Result<Vec<_>>>()?;
    let style = args.look.style(context)?;
    let is_styled = style != Style::default();
    if is_styled && !formats.iter().any(|format| format.is_picture()) {
        return Err(Error::option(look::NEEDS_PICTURE));
    }
    // Only `play` has a chase, but a slip in its flags is worth a warning here too.
    args.game.chase(context);

    let puzzle = args.puzzle(context)?;
    let maze = puzzle.maze()?;
    let solves = args.solve || args.animate;
    let route = if solves { args.route(maze)? } else { None };
    args.animate(&puzzle, &gifs, context)?;
    let stats = args.stats.then(|| Stats {
        dead_ends_opened: puzzle.dead_ends_opened(),
        ..if solves { Stats::with_route(maze, route.as_ref()) } else { Stats::of(maze) }
    });
    // Text holds no route, and a long one is large as a list of points.
    let is_listed = formats.iter().any(|&format| format != save::Format::Text);
    let solution =
        route.as_ref().filter(|_| is_listed).map(|route| Solution::Route(maze.points(route)));
    let measures = stats.map(Measures::Route);
    let extras = Extras { solution: solution.as_ref(), stats: measures.as_ref() };

    let picture = Picture { style, ..Picture::new(&puzzle, solution.as_ref()) };
    for (&path, &format) in files.iter().zip(&formats) {
        if is_styled && format.is_picture() {
            put(Some(path), |out| picture.write(format, out, &context.control))?;
        } else {
            context.put_puzzle(Some(path), &puzzle, extras)?;
        }
    }
    if prints && context.format == Format::Json {
        context.put_puzzle(None, &puzzle, extras)?;
    } else if prints {
        let banner =
            if args.loading.load.is_some() { "Loading maze..." } else { "Generating maze..." };
        show::print(maze, route.as_ref(), banner, context)?;
    }
    args.report(&puzzle, stats, &named, prints, context)?;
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
                let hints =
                    Hints { wall: *wall, open: *open, py_maze_ends: true, ..Hints::default() };
                self.load(path, hints)?
            }
            None => {
                let recipe = Recipe::Maze(self.recipe.recipe(stages)?);
                context.with_progress(None, |control| recipe.make_with(control))?
            }
        };
        puzzle.notes().iter().for_each(|note| context.note(format_args!("daedal: {note}")));
        Ok(puzzle)
    }

    fn load(&self, path: &Path, hints: Hints) -> Result<Puzzle> {
        let mut puzzle = Puzzle::open_with(path, hints)?;
        puzzle.maze().map_err(|error| error.in_file(path))?;
        self.game.add_quest(&mut puzzle, self.recipe.seed.as_ref())?;
        Ok(puzzle)
    }

    /// Shows or films the carving, and then shows the search, as far as each was asked for.
    fn animate(&self, puzzle: &Puzzle, gifs: &[&Path], context: &Context) -> Result<()> {
        if self.watch || !gifs.is_empty() {
            let (Some(Recipe::Maze(recipe)), None) = (puzzle.recipe(), &self.loading.load) else {
                return Err(Error::option("a GIF shows the carving, and a loaded maze has none"));
            };
            animation::check_size(puzzle.size())?;
            let algorithm = recipe.algorithm.map(|it| it.to_string()).unwrap_or_default();
            let mut carving = Carving::new(algorithm, recipe.record(&context.control)?);
            animation::present(&mut carving, gifs, self.watch, context)?;
        }
        let maze = puzzle.maze()?;
        if self.animate && Terminal::obstacle().is_none() && maze.ends().is_ok() {
            animation::check_size(puzzle.size())?;
            let searches = [Search::run(puzzle, &<_>::default(), &context.control)?];
            animation::present(&mut Race::new(&searches, &context.control)?, &[], true, context)?;
        }
        Ok(())
    }

    /// The shortest route, replayed. As in py_maze, a walled-up entrance just has none.
    fn route(&self, maze: &RoutePuzzle) -> Result<Option<PackedRoute>> {
        let ends = match (maze.ends(), &self.loading.load) {
            (Ok(ends), _) => ends,
            (Err(error), Some(path)) if !matches!(error, EndError::InWall { .. }) => {
                return Err(Error::from(error).in_file(path));
            }
            _ => return Ok(None),
        };
        let route = with_graph!(&maze.layout, graph => shortest_route(graph, &ends));
        if let Some(route) = &route {
            let replayed =
                with_graph!(&maze.layout, graph => maze.replay(route.points(graph), false));
            replayed.map_err(Error::wrong)?;
        }
        Ok(route)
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
        let is_json = context.format == Format::Json;
        let is_piped = files.iter().any(|path| files::is_standard(path));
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
        let searched = puzzle.recipe().filter(|_| self.recipe.has("target_difficulty"));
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

/// Keeps the abbreviations that worked before newer flags began with the same letters.
fn keep_abbreviations(flag: clap::Arg) -> clap::Arg {
    let abbreviations: &[&str] = match flag.get_long() {
        Some("braid") => &["b"],
        Some("collectibles") => &["co"],
        Some("mask") => &["ma", "mas"],
        Some("output") => &["ou", "out"],
        Some("stats") => &["st", "sta"],
        Some("wall-char") => &["wal", "wall", "wall-", "wall-c"],
        _ => &[],
    };
    flag.aliases(abbreviations)
}
