//! Mazes of any shape, traced pixel by pixel.
//!
//! A [`Sheet`] holds the maze's ink and outline. Its floor is then taken at one tolerance after
//! another, from the strictest, until the ends are connected. So the route passes the least ink
//! that any route can, and a faint or cracked wall is never crossed while there is a way round it.
//! Last, the route itself is searched for lines that no threshold showed.

mod crossing;
mod ends;
mod floor;
mod ink;
mod line;
mod marks;
mod sheet;
mod strokes;
mod view;

use daedal_grid::Point;
use daedal_maze::{Layout, RoutePuzzle, WallOrigin};
use image::RgbImage;

use self::crossing::avoid_faint_lines;
use self::ends::{FoundEnds, Shown};
use self::floor::{Floor, MODERATE, SURE_INK, TOLERANCES, Tolerance};
use self::ink::Polarity;
pub use self::line::centre_line;
pub use self::sheet::Sheet;
use self::sheet::Survey;
use crate::Doubt;
use crate::raster::{Bounds, separation};
use crate::reading::LIGHT_WALLS;

/// A traced floor and its ends.
pub struct Traced {
    pub maze: RoutePuzzle,
    pub guesses: Vec<String>,
    /// Whether the ends are the only two gaps in the outer wall of a well-connected floor.
    pub has_two_plain_gaps: bool,
    /// Ends, each with a place to which a line runs on, such as the one outside its gap.
    pub exits: Vec<[Point; 2]>,
}

/// Cuts the maze out of a picture, and finds its ends if it can. `None` if nothing is like a maze.
pub fn trace(picture: &RgbImage) -> Option<(Sheet, Result<Traced, Doubt>)> {
    let survey = Survey::of(picture);
    let mut sheets = survey.polarities().iter().filter_map(|&polarity| survey.sheet(polarity));
    let likeliest = sheets.next()?;
    let traced = between_shown_ends(&likeliest);
    if traced.is_err()
        && let Some(other) = sheets.next()
        && other.widths.wall
            < if other.polarity == Polarity::DarkWalls { 3.0 } else { 1.4 } * other.widths.corridor
        && let Ok(traced) = between_shown_ends(&other)
        && traced.has_two_plain_gaps
    {
        return Some((other, Ok(traced)));
    }
    Some((likeliest, traced))
}

fn tolerances(sheet: &Sheet) -> impl Iterator<Item = Tolerance> {
    let has_thick_walls = sheet.widths.wall >= 5.0;
    TOLERANCES.into_iter().filter(move |it| has_thick_walls || !it.ignores_scribbles)
}

/// Watches the loops in a floor as the tolerance grows. Passing a smudge opens few, if any; walls
/// that break up open many.
#[derive(Default)]
struct LoopCount {
    /// The loops in the strictest floor that was not in fragments.
    first: Option<usize>,
}

impl LoopCount {
    const MOST_NEW_LOOPS: usize = 2;

    fn check(&mut self, floor: &Floor) -> Result<(), Doubt> {
        let loops = floor.loops();
        let first =
            self.first.unwrap_or(if floor.tolerance.level <= MODERATE.level { loops } else { 0 });
        if floor.main_part().is_some() {
            self.first = Some(first);
        }
        match loops.saturating_sub(first) {
            loops if loops > Self::MOST_NEW_LOOPS + first / 2 => Err(Doubt::BrokenWalls { loops }),
            _ => Ok(()),
        }
    }
}

fn between_shown_ends(sheet: &Sheet) -> Result<Traced, Doubt> {
    let (ends, share) = shown_ends(sheet)?;
    // The ends may show only at a tolerance that the way between them does not need.
    let mut traced = connect(sheet, Some(ends.start), &[ends.goal], 0.35 * sheet.widths.pitch())?;
    // On a stricter floor the ends may have moved. The line still goes to where they are shown.
    let moved = traced.maze.start.into_iter().chain([traced.maze.goals[0]]);
    let moves = moved.zip([ends.start, ends.goal]).filter(|(moved, shown)| moved != shown);
    traced.exits.extend(moves.map(<[Point; 2]>::from));
    traced.has_two_plain_gaps = ends.shown == Shown::Gaps && share > 0.9;
    traced.guesses.push(format!("took {} for the ends", ends.shown.description()));
    Ok(traced)
}

/// The ends that the picture shows, and the share of the floor that was connected when they showed.
fn shown_ends(sheet: &Sheet) -> Result<(FoundEnds, f64), Doubt> {
    let mut to_centre = None;
    // Ends that were found on a floor in pieces.
    let mut unconfirmed: Option<(FoundEnds, f64)> = None;
    let mut doubt = Doubt::NoRoute;
    let mut loops = LoopCount::default();
    for tolerance in tolerances(sheet) {
        let is_strict = tolerance.level <= MODERATE.level && tolerance.crack == MODERATE.crack;
        if to_centre.is_some() && !is_strict {
            break;
        }
        let floor = Floor::of(sheet, tolerance);
        let found = ends::find(&floor);
        let share = floor.share_of_main_part();
        // A piece of a floor may show two ends by chance. They must remain as the pieces join.
        if let Some((early, early_share)) = unconfirmed.take_if(|(_, early)| share > *early + 0.1) {
            let is_near = |a, b| separation(a, b) < sheet.widths.pitch();
            let is_same =
                |it: &FoundEnds| is_near(it.start, early.start) && is_near(it.goal, early.goal);
            if found.as_ref().is_ok_and(is_same) {
                return Ok((early, early_share));
            }
        }
        match (found, loops.check(&floor)) {
            (Ok(ends), _) if !floor.connects(ends.start, ends.goal) => doubt = Doubt::NoRoute,
            (Ok(ends), _) if !floor.has_maze_between(ends.start, ends.goal) => {
                doubt = Doubt::Ends { gaps: floor.gaps().len(), marks: sheet.marks.len() };
            }
            (Ok(_), Err(broken)) if doubt == Doubt::NoRoute => doubt = broken,
            (_, Err(_)) => {}
            // A second gap may yet open, and would be the better goal.
            (Ok(ends), _) if ends.shown == Shown::GapAndCentre => {
                to_centre.get_or_insert((ends, share));
            }
            (Ok(ends), _) if share < 0.8 => {
                unconfirmed.get_or_insert((ends, share));
            }
            (Ok(ends), _) => return Ok((ends, share)),
            (Err(unclear), _) => {
                // If all of the floor is connected and there is too much to choose from, more
                // tolerance can only mislead.
                let is_too_much = matches!(unclear, Doubt::Ends { gaps: 2.., .. });
                if is_too_much && share > 0.95 {
                    return to_centre.ok_or(unclear);
                } else if is_strict {
                    doubt = unclear;
                }
            }
        }
    }
    to_centre.or(unconfirmed).ok_or(doubt)
}

/// Checks a place that the user gave, which is pixel `at` of the sheet. A place just outside a gap,
/// where an arrow would be, stands for the gap.
pub fn on_floor(sheet: &Sheet, at: Point, place: [f64; 2]) -> Result<Point, Doubt> {
    let is_clear = |near: &Point| sheet.level.get(*near).is_some_and(|level| level < SURE_INK);
    let distance = |near: &Point| separation(*near, at);
    let by_distance = |a: &Point, b: &Point| distance(a).total_cmp(&distance(b));
    if !sheet.inside[at] {
        let gaps = tolerances(sheet).flat_map(|tolerance| Floor::of(sheet, tolerance).all_gaps());
        let mut near = gaps.filter(|gap| distance(gap) < 1.5 * sheet.widths.pitch());
        let far = || Floor::of(sheet, MODERATE).all_gaps().into_iter().min_by(by_distance);
        let gap =
            near.next().or_else(|| far().filter(|gap| distance(gap) < 4.0 * sheet.widths.pitch()));
        return gap.ok_or(if is_clear(&at) {
            Doubt::Outside { place }
        } else {
            Doubt::OnWall { place }
        });
    }
    // A point on a stroke far thinner than the walls is on a scribble, and moves off it.
    let slack = (sheet.widths.wall / 4.0) as usize;
    Bounds::around(at, slack)
        .points()
        .filter(is_clear)
        .min_by(by_distance)
        .ok_or(Doubt::OnWall { place })
}

/// Connects pixels of the sheet. An end that is not given is the one that the picture shows.
pub fn between(sheet: &Sheet, start: Option<Point>, goals: &[Point]) -> Result<Traced, Doubt> {
    connect(sheet, start, goals, 2.0 * sheet.widths.pitch())
}

/// The strictest floor that connects the ends, each of which may move by `reach` to get onto it.
fn connect(
    sheet: &Sheet,
    start: Option<Point>,
    goals: &[Point],
    reach: f64,
) -> Result<Traced, Doubt> {
    let mut crossed = None;
    let mut doubt = Doubt::NoRoute;
    let mut loops = LoopCount::default();
    for tolerance in tolerances(sheet) {
        let mut floor = Floor::of(sheet, tolerance);
        let is_sound = loops.check(&floor);
        let nearest = |&at: &Point| floor.nearest_open(at, reach);
        let Some(goals) = goals.iter().map(nearest).collect::<Option<Vec<_>>>() else { continue };
        let ends = match start.as_ref().map(nearest) {
            Some(None) => continue,
            Some(Some(start)) if !goals.is_empty() => Ok((start, goals)),
            Some(Some(start)) => ends::other_end(&floor, start).map(|goal| (start, vec![goal])),
            None => ends::other_end(&floor, goals[0]).map(|start| (start, goals)),
        };
        match ends {
            Ok((start, goals)) if goals.iter().any(|&goal| floor.connects(start, goal)) => {
                match is_sound.map(|()| avoid_faint_lines(&mut floor, start, &goals)) {
                    Ok(Ok(())) => return Ok(Traced::connected(&floor, start, goals)),
                    Ok(Err(at)) => crossed = crossed.or(Some(at)),
                    Err(broken) => doubt = broken,
                }
            }
            Ok(_) => doubt = Doubt::NoRoute,
            Err(found) => doubt = found,
        }
    }
    Err(crossed.map_or(doubt, |at| Doubt::FaintLine { place: sheet.placement.centre(at) }))
}

impl Traced {
    /// The floor of a sheet whose ends are unknown.
    pub fn without_ends(sheet: &Sheet) -> Self {
        Self::new(&Floor::of(sheet, MODERATE), None, Vec::new())
    }

    fn connected(floor: &Floor, start: Point, goals: Vec<Point>) -> Self {
        let mut traced = Self::new(floor, Some(start), goals);
        let tolerance = floor.tolerance;
        if tolerance.ignores_scribbles {
            traced
                .guesses
                .push("took thin strokes among the thick walls for notes, not walls".to_owned());
        } else if tolerance.level >= MODERATE.level {
            traced.guesses.push(
                "the route may pass faint marks or narrow places; check it by eye".to_owned(),
            );
        }
        traced
    }

    fn new(floor: &Floor, start: Option<Point>, goals: Vec<Point>) -> Self {
        let ends = start.iter().chain(&goals);
        let exits = ends.filter_map(|&end| Some([end, floor.beyond_gap(end)?])).collect();
        let maze = RoutePuzzle::new(WallOrigin::Field, Layout::Grid(floor.grid()), start, goals);
        let mut guesses = Vec::new();
        if floor.sheet.polarity == Polarity::LightWalls {
            guesses.push(LIGHT_WALLS.to_owned());
        }
        if floor.sheet.has_rival {
            guesses
                .push("the picture may hold several mazes; crop it to choose another".to_owned());
        }
        Self { maze, guesses, has_two_plain_gaps: false, exits }
    }
}
