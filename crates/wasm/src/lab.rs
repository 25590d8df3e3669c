//! The Search lab: a board that is drawn square by square, and searches recorded step by step.

use daedal::maze::{Layout, RoutePuzzle};
use daedal::router::{self, Event, MUD_COST, Report, SearchMethod, SearchState, WATER_COST};
use daedal::solve::Options;
use daedal::{Control, Error, Point, Puzzle, Result};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::bytes::Bytes;
use crate::choice::Choice;

/// The letter of each kind of ground, and the cost of entering it.
const GROUNDS: [(u8, f64); 4] =
    [(b'o', 1.0), (b'x', f64::INFINITY), (b'm', MUD_COST), (b'w', WATER_COST)];
/// The longest side of a board that the page can draw and animate.
const LONGEST_SIDE: usize = 256;

#[derive(Serialize, Deserialize)]
pub struct Board {
    width: usize,
    /// A letter of [`GROUNDS`] for each square, row after row.
    squares: String,
    start: Point,
    goal: Point,
}

impl Board {
    fn field(&self) -> Result<RoutePuzzle> {
        let height = self.squares.len() / self.width.max(1);
        let mut field = RoutePuzzle::from_costs(self.width, height, |at| {
            let letter = self.squares.as_bytes()[at.y * self.width + at.x];
            GROUNDS.iter().find(|ground| ground.0 == letter).map_or(1.0, |ground| ground.1)
        })?;
        // Some searches refuse a field that has costs.
        if !self.squares.contains(['m', 'w']) {
            field.costs = None;
        }
        field.start = Some(self.start);
        field.goals = vec![self.goal];
        Ok(field)
    }
}

/// A puzzle as a board, and what had to be assumed.
#[derive(Serialize)]
pub struct Opened {
    board: Board,
    notes: Vec<String>,
}

pub fn make(choice: Choice) -> Result<Opened> {
    board_of(choice.make()?.as_ref())
}

pub fn open(file: Bytes) -> Result<Opened> {
    board_of(&Puzzle::from_bytes(&file.0)?)
}

fn board_of(puzzle: &Puzzle) -> Result<Opened> {
    let maze = puzzle.maze()?;
    let squares =
        puzzle.squares().ok_or_else(|| Error::content("the lab takes only mazes of squares"))?;
    let width = squares.width();
    let height = squares.height();
    if width.max(height) > LONGEST_SIDE {
        return Err(Error::content(format!(
            "it is {width}×{height} squares, and the lab takes {LONGEST_SIDE} a side at most"
        )));
    }
    let mut notes = puzzle.notes().to_vec();
    let cost_at = |at| match &maze.costs {
        _ if !squares.is_open(at) => f64::INFINITY,
        Some(costs) => costs.get(at),
        None => 1.0,
    };
    let letter = |index: usize| {
        let cost = cost_at(Point::new(index % width, index / width));
        let ground = GROUNDS.iter().find(|ground| ground.1 == cost).ok_or_else(|| {
            Error::content(format!("a square costs {cost}, which is no ground of the lab's"))
        })?;
        Ok(char::from(ground.0))
    };
    let as_square = |at: &Point| match maze.layout {
        Layout::Grid(_) => *at,
        Layout::Cells(_) => Point::new(2 * at.x + 1, 2 * at.y + 1),
    };
    if maze.start.is_none() || maze.goals.is_empty() {
        notes.push("an end was not marked, so it was put in a corner".into());
    } else if maze.goals.len() > 1 {
        notes.push("only the first goal was kept".into());
    }
    let start = maze.start.as_ref().map(as_square).or_else(|| squares.open_points().next());
    let goal = maze.goals.first().map(as_square).or_else(|| squares.open_points().last());
    let (start, goal) = start.zip(goal).ok_or_else(|| Error::content("it is all wall"))?;
    let squares = (0..width * height).map(letter).collect::<Result<_>>()?;
    Ok(Opened { board: Board { width, squares, start, goal }, notes })
}

/// The board as a file that the program reads.
pub fn document(board: Board) -> Result<String> {
    Ok(Puzzle::from(board.field()?).to_json())
}

#[derive(Deserialize)]
pub struct Search {
    board: Board,
    /// The settings of `daedal solve`.
    options: Value,
}

impl Search {
    /// Runs the search, and shows `observer` each event with what is known after it.
    fn watch(
        &self,
        node_limit: Option<u64>,
        mut observer: impl FnMut(Event, &SearchState),
    ) -> Result<(Report, SearchState)> {
        let field = self.board.field()?;
        let options = Options::from_json(self.options.clone())?.node_limit(node_limit);
        let method = options.search_method(&field)?;
        let settings = options.search_settings();
        let mut state = SearchState::new(method, &settings);
        let report = router::watch(&field, method, &settings, &Control::default(), &mut |event| {
            state.apply(event);
            observer(event, &state);
        })?;
        Ok((report, state))
    }
}

/// What became of a square. `web/src/lab/recording.ts` has the same numbers.
#[derive(Clone, Copy)]
enum Mark {
    Waiting = 1,
    Expanded = 2,
    Filled = 3,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    report: Report,
    /// What the route costs, whether or not the search heeded costs.
    cost: Option<f64>,
    summary: &'static str,
    keeps_queue: bool,
    is_guided: bool,
    /// Six `f32` for each change: its step, its square's index, a [`Mark`], g, h and f.
    changes: Bytes,
}

pub fn search(search: Search) -> Result<Recording> {
    let mut changes = Vec::new();
    let mut step = 0;
    let (report, state) = search.watch(None, |event, state| {
        step += usize::from(event.step_at().is_some());
        let (at, mark) = match event {
            Event::Fill(at) => (at, Mark::Filled),
            Event::Expand { at, .. } | Event::Walk { to: at, .. } => (at, Mark::Expanded),
            Event::Reach { at, .. } if state.get(at).is_some_and(|it| it.is_expanded) => return,
            Event::Reach { at, .. } => (at, Mark::Waiting),
        };
        let [g, h, f] = state.get(at).map_or([0.0; 3], |node| [node.g, node.h, node.f]);
        let index = at.y * search.board.width + at.x;
        let change = [step as f64, index as f64, f64::from(mark as u8), g, h, f];
        changes.extend(change.into_iter().flat_map(|number| (number as f32).to_le_bytes()));
    })?;
    let method: SearchMethod = state.method();
    Ok(Recording {
        cost: report.cost.or(report.steps.map(|steps| steps as f64)),
        report,
        summary: method.summary(),
        keeps_queue: method.keeps_queue(),
        is_guided: method.is_guided(),
        changes: Bytes(changes),
    })
}

#[derive(Deserialize)]
pub struct QueueRequest {
    search: Search,
    step: u64,
    /// How many entries are wanted.
    length: usize,
}

#[derive(Serialize)]
pub struct QueueEntry {
    at: Point,
    g: f64,
    h: f64,
    f: f64,
}

/// The front of the queue after so many steps.
pub fn queue(request: QueueRequest) -> Result<Vec<QueueEntry>> {
    let (_, state) = request.search.watch(Some(request.step), |_, _| {})?;
    let front = state.queue().into_iter().take(request.length);
    Ok(front.map(|node| QueueEntry { at: node.at, g: node.g, h: node.h, f: node.f }).collect())
}
