//! Everything that is known of one board: its structure, what the order model decides, its hardness.

use daedal_grid::{Control, Direction, Grid, Limit, Point, named};
use serde::{Deserialize, Serialize};

use crate::bits::Edges;
use crate::hardness::{Decisions, Effort};
use crate::model::{self, Grade};
use crate::structure::{
    self, ChamberLevel, Deductions, Motifs, Room, Signatures, Structure, Summary,
};
use crate::{Limits, Solution, Verdict, format, search};

/// The most rooms that are listed one by one unless the analysis is to be full.
const MOST_ROOMS_LISTED: u64 = 100_000;
/// The nodes that a search may use unless told otherwise.
const USUAL_NODES: u64 = 10_000_000;
/// Grading needs few nodes on a dense board, and endless slow ones on a wide-open board.
const USUAL_GRADING_NODES: u64 = 200_000;

/// A part of the analysis that can be asked for alone. They are run in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
pub enum Part {
    /// Components, bridges, articulation cells and blocks.
    Structure,
    /// The list of rooms.
    Rooms,
    /// What follows from counting alone.
    Deductions,
    /// The ways through each small region.
    Signatures,
    /// The open spaces at every scale.
    Chambers,
    /// The variety of small windows.
    Motifs,
    /// The work of the reference search.
    Effort,
    /// The choices along one solution.
    Decisions,
    /// What the order model proves without search.
    Model,
    /// The weakest reasoning that solves the board.
    Grade,
}

named!(
    Part,
    "part",
    [
        Structure = "structure",
        Rooms = "rooms",
        Deductions = "deductions",
        Signatures = "signatures",
        Chambers = "chambers",
        Motifs = "motifs",
        Effort = "effort",
        Decisions = "decisions",
        Model = "model",
        Grade = "grade"
    ]
);

/// What to analyse, and how far to go. Time is limited through the `Control`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// The parts wanted; none means all.
    pub only: Vec<Part>,
    /// Run the searching parts, and list the rooms, whatever the board's size.
    pub full: bool,
    /// List where each cut and deduction lies.
    pub locate: bool,
    /// The nodes that each search may use, in place of its usual number.
    pub node_limit: Option<u64>,
}

/// A board's analysis. A part that is missing was either not asked for, or is in `skipped`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Analysis {
    /// The columns.
    pub width: usize,
    /// The rows.
    pub height: usize,
    /// The open cells.
    pub open: u64,
    /// The hash of the board's line, as [`format::board_sha256`] gives it.
    pub board_sha256: String,
    /// The result of [`Part::Structure`].
    #[serde(flatten)]
    pub structure: Option<Summary>,
    /// The result of [`Part::Rooms`].
    pub rooms: Option<Vec<Room>>,
    /// Where the structure's cuts lie, if [`Options::locate`] is set.
    #[serde(flatten)]
    pub cuts: Option<CutPlaces>,
    /// The result of [`Part::Deductions`].
    #[serde(flatten)]
    pub deductions: Option<Deductions>,
    /// The result of [`Part::Signatures`].
    pub signatures: Option<Signatures>,
    /// The result of [`Part::Chambers`].
    pub chambers: Option<Vec<ChamberLevel>>,
    /// The result of [`Part::Motifs`], for windows of side 3 and 5.
    pub motifs: Option<[Motifs; 2]>,
    /// The result of [`Part::Model`].
    pub model: Option<ModelFindings>,
    /// The results of the three parts that measure hardness.
    pub hardness: Hardness,
    /// The parts that were asked for but have no result.
    pub skipped: Vec<Skipped>,
}

/// The edges and cells whose removal would disconnect the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct CutPlaces {
    /// The two cells of each bridge.
    pub bridge_edges: Vec<[Point; 2]>,
    /// The articulation cells, in reading order.
    pub articulation_points: Vec<Point>,
}

/// What the order model proves without search.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ModelFindings {
    /// How much it decides.
    #[serde(flatten)]
    pub summary: model::DecidedSummary,
    /// Where, if [`Options::locate`] is set.
    #[serde(flatten)]
    pub places: Option<ModelPlaces>,
}

/// The edges and ends that the order model decides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ModelPlaces {
    /// The two cells of each edge that every solution uses.
    pub forced: Vec<[Point; 2]>,
    /// The two cells of each edge that no solution uses.
    pub excluded: Vec<[Point; 2]>,
    /// The cells that may be the start or the finish.
    pub candidates: Vec<Point>,
}

/// How hard a board is, by three measures.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Hardness {
    /// The result of [`Part::Grade`].
    pub grade: Option<Grade>,
    /// The result of [`Part::Effort`].
    #[serde(flatten)]
    pub effort: Option<Effort>,
    /// The result of [`Part::Decisions`].
    #[serde(flatten)]
    pub decisions: Option<Decisions>,
}

/// A part that was asked for, but has no result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Skipped {
    /// The part.
    pub part: Part,
    /// Why it has no result.
    #[serde(flatten)]
    pub cause: Cause,
    /// The cause in words.
    pub reason: String,
}

/// Why a part has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "cause", rename_all = "lowercase")]
pub enum Cause {
    /// The board is too large for the part, unless [`Options::full`] is set.
    #[error("the board has over {most} {of}")]
    Size {
        /// The most that the part allows.
        most: u64,
        /// What is counted, in words.
        of: &'static str,
    },
    /// The part was stopped.
    #[error("{limit}")]
    Limit {
        /// What stopped it.
        limit: Limit,
    },
    /// The part needs a solution, and there is none.
    #[error("the board has no solution")]
    Unsolvable,
}

impl Cause {
    /// Whether [`Options::full`] would have run the part.
    pub fn is_size(self) -> bool {
        matches!(self, Self::Size { .. })
    }
}

impl From<Limit> for Cause {
    fn from(limit: Limit) -> Self {
        Self::Limit { limit }
    }
}

impl Analysis {
    /// Runs each part that `options` wants. Decisions are counted along `known` if that solves the
    /// board, and otherwise along the first solution found.
    pub fn of(
        board: &Grid,
        known: Option<&Solution>,
        options: &Options,
        control: &Control,
    ) -> Self {
        let mut analyst = Analyst { board, options, control, skipped: Vec::new() };
        let mut analysis = Self {
            width: board.width(),
            height: board.height(),
            open: board.count_open() as u64,
            board_sha256: format::board_sha256(board),
            ..Self::default()
        };
        analyst.add_structure(&mut analysis);
        analysis.chambers =
            analyst.run(Part::Chambers, |_| Ok(structure::chambers(board, control)?));
        analysis.motifs = analyst.run(Part::Motifs, |_| Ok(Motifs::of(board, control)?));
        analyst.add_searches(&mut analysis, known);
        Self { skipped: analyst.skipped, ..analysis }
    }
}

struct Analyst<'a> {
    board: &'a Grid,
    options: &'a Options,
    control: &'a Control,
    skipped: Vec<Skipped>,
}

impl Analyst<'_> {
    /// The result of a part, if it is wanted and has one.
    fn run<T>(&mut self, part: Part, work: impl FnOnce(&Self) -> Result<T, Cause>) -> Option<T> {
        if !self.options.only.is_empty() && !self.options.only.contains(&part) {
            return None;
        }
        self.control.report(part.name(), part as u64, Part::ALL.len() as u64);
        let result = self.control.check().map_err(Cause::from).and_then(|()| work(self));
        let skip =
            |cause: Cause| self.skipped.push(Skipped { part, cause, reason: cause.to_string() });
        result.map_err(skip).ok()
    }

    fn allow(&self, found: u64, most: u64, of: &'static str) -> Result<(), Cause> {
        if self.options.full || found <= most { Ok(()) } else { Err(Cause::Size { most, of }) }
    }

    fn add_structure(&mut self, analysis: &mut Analysis) {
        let board = self.board;
        let control = self.control;
        let locate = self.options.locate;
        let built = std::cell::LazyCell::new(|| Structure::of(board, control));
        let structure = || built.as_ref().map_err(|&limit| limit);
        analysis.structure = self.run(Part::Structure, |_| Ok(structure()?.summary().clone()));
        if locate && analysis.structure.is_some() {
            analysis.cuts = structure().ok().map(|structure| CutPlaces {
                bridge_edges: structure.bridges(),
                articulation_points: structure.articulation_cells().open_points().collect(),
            });
        }
        analysis.rooms = self.run(Part::Rooms, |analyst| {
            analyst.allow(structure()?.summary().room_count, MOST_ROOMS_LISTED, "rooms to list")?;
            Ok(structure()?.rooms())
        });
        analysis.deductions =
            self.run(Part::Deductions, |_| Ok(structure()?.deduce(locate, control)?));
        analysis.signatures =
            self.run(Part::Signatures, |_| Ok(structure()?.signatures(locate, control)?));
    }

    /// The parts whose cost is not linear, each up to the size at which it takes seconds.
    fn add_searches(&mut self, analysis: &mut Analysis, known: Option<&Solution>) {
        let board = self.board;
        let control = self.control;
        let open = analysis.open;
        let node_limit = self.options.node_limit;
        let limits = |usual| Limits { nodes: node_limit.or(Some(usual)), ..Limits::default() };
        let hardness = &mut analysis.hardness;
        let may_search = self.allow(open, 10_000, "open cells");
        hardness.effort = self.run(Part::Effort, |_| {
            may_search.map(|()| Effort::of(board, node_limit.unwrap_or(USUAL_NODES), control))
        });
        hardness.decisions = self.run(Part::Decisions, |analyst| {
            // The same solution, whether or not the effort was asked for.
            let searched = || match &hardness.effort {
                Some(effort) => effort.first_solution.clone(),
                None if may_search.is_err() => None,
                None => {
                    let report =
                        search::solve(board, &<_>::default(), &limits(USUAL_NODES), control);
                    report.outcome.verdict.into_solution()
                }
            };
            let along = |solution: &Solution| Decisions::along(board, solution).ok();
            if let Some(decisions) = known.and_then(along).or_else(|| along(&searched()?)) {
                return Ok(decisions);
            }
            analyst.allow(open, 100_000, "open cells and no solution was given")?;
            match model::solve(board, &limits(USUAL_NODES), control).verdict {
                Verdict::Solved(found) => Ok(Decisions::along(board, &found).expect("it replays")),
                Verdict::Unsolvable => Err(Cause::Unsolvable),
                Verdict::Unresolved(limit) => Err(limit.into()),
            }
        });
        analysis.model = self.run(Part::Model, |analyst| {
            analyst.allow(open, 100_000, "open cells")?;
            let decided = model::decide(board, node_limit, control)?;
            let places = analyst.options.locate.then(|| ModelPlaces::of(board, &decided));
            Ok(ModelFindings { summary: decided.summary, places })
        });
        hardness.grade = self.run(Part::Grade, |analyst| {
            analyst.allow(open, 10_000, "open cells")?;
            model::grade(board, &limits(USUAL_GRADING_NODES), control)?.ok_or(Cause::Unsolvable)
        });
    }
}

impl ModelPlaces {
    fn of(board: &Grid, decided: &model::Decided) -> Self {
        let edges = Edges::all(board);
        let [excluded, forced] = [false, true].map(|used| {
            let is_meant = |&(at, dir): &(Point, Direction)| decided.used(at, dir) == Some(used);
            edges.iter().filter(is_meant).map(|(at, dir)| [at, at.beside(dir)]).collect()
        });
        Self { forced, excluded, candidates: decided.endpoint_candidates().to_vec() }
    }
}
