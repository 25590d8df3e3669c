//! `daedal play`.

mod coil;
mod game;
mod maze;

use std::path::PathBuf;

use daedal::{Error, Puzzle, Recipe, Result};

use self::coil::CoilGame;
use self::game::Game;
use self::maze::MazeGame;
use super::maze::game::Mode;
use crate::context::{Context, put};
use crate::flags::Reading;
use crate::status::Exit;
use crate::terminal::Terminal;

/// The side of a new Coil board, unless one is given.
const COIL_SIDE: usize = 8;

/// Play a maze or a Coil board in the terminal
#[derive(clap::Args)]
#[command(after_help = "\
Keys:
  arrows or w a s d   move; in hexagons, triangles and circles 7 9 1 3 move on the slant
  Enter or space      start a Coil path here
  u undo   r restart   h hint   n ask a quest's guide   q quit

Examples:
  daedal play
  daedal play -d hard --collectibles 5 --mode chase
  daedal play --shape hex --mode quest
  daedal play --coil -w 10 -H 10
  daedal play maze.png")]
pub struct Args {
    /// The puzzle, in any format [default: a new maze]
    #[arg(conflicts_with = "coil")]
    file: Option<PathBuf>,
    /// Play a new Coil board; -w, -H and -s choose it
    #[arg(long, conflicts_with = "mode")]
    coil: bool,
    #[command(flatten, next_help_heading = "The maze")]
    recipe: super::maze::recipe::Args,
    #[command(flatten)]
    game: super::maze::game::Args,
    #[command(flatten)]
    reading: Reading,
}

impl Args {
    fn puzzle(&self, context: &Context) -> Result<Puzzle> {
        if let Some(path) = &self.file {
            let mut puzzle = self.reading.open(path, context)?;
            if puzzle.board().is_err() {
                puzzle.maze()?.ends().map_err(|error| Error::from(error).in_file(path))?;
            }
            self.game.add_quest(&mut puzzle, self.recipe.seed.as_ref())?;
            return Ok(puzzle);
        }
        let maze = self.recipe.recipe(self.game.stages()?)?;
        let recipe = if self.coil {
            let width = maze.width.or(maze.height).unwrap_or(COIL_SIDE);
            Recipe::coil().size(width, maze.height.unwrap_or(width)).seed(maze.seed)
        } else {
            Recipe::Maze(maze)
        };
        let puzzle = context.with_progress(None, |control| recipe.make_with(control))?;
        puzzle.with_places(self.reading.from, &self.reading.to)
    }
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let chase = args.game.chase(context);
    let puzzle = args.puzzle(context)?;
    let mut maze;
    let game: Option<Box<dyn Game>> = match puzzle.board() {
        Ok(board) => {
            CoilGame::new(board, puzzle.known_solution().cloned()).map(|game| Box::new(game) as _)
        }
        Err(_) => {
            maze = puzzle.maze()?.clone();
            if matches!(args.game.mode, Some(Mode::Plain | Mode::Chase)) {
                maze.quest = None;
            }
            MazeGame::new(&maze, chase)?.map(|game| Box::new(game) as _)
        }
    };
    let Some(mut game) = game else {
        context.say("daedal: this puzzle has no way through, so it cannot be won");
        return Ok(Exit::Unsolvable);
    };
    if let Some(obstacle) = Terminal::obstacle() {
        return Err(Error::option(format!("play needs a terminal to draw on, but {obstacle}")));
    }
    let status = game::play(&mut *game, &context.control)?;
    put(None, |out| Ok(writeln!(out, "{}\n{status}", game.ending().unwrap_or("You gave up."))?))?;
    if let Some(recipe) = puzzle.recipe().filter(|_| args.file.is_none()) {
        context.note(format_args!("recipe: {recipe}"));
    }
    Ok(Exit::Done)
}
