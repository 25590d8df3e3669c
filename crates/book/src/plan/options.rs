//! The settings that a book, a chapter or one puzzle may have.

use daedal::Settings;
use daedal_draw::{Colour, Corridors};
use daedal_grid::settings;
use daedal_maze::Silhouette;
use daedal_maze::carve::Algorithm;
use daedal_maze::make::{EndRule, MazeRecipe};
use daedal_maze::tiling::Shape;
use serde_json::json;

use super::{Subject, Subjects};
use crate::Levels;

const PUZZLES: &str = "The puzzles";
const LOOK: &str = "Their look";

settings! {
    /// What the puzzles are and how they look. A setting that a puzzle leaves out comes from its
    /// chapter, and one that the chapter leaves out comes from the book.
    #[non_exhaustive]
    pub struct PuzzleOptions {
        /// square (the default), hex, triangle, circle, coil, or trail for number and word mazes.
        /// List several with commas to get a chapter of each
        #[setting(Text, heading = PUZZLES)]
        shape: Option<Subjects> = None,
        /// How hard, from 1 to 5, or a range such as 2-4. By default the puzzles grow from small
        /// to the largest that fits
        #[setting(Text, placeholder = "LEVEL", heading = PUZZLES)]
        level: Option<Levels> = None,
        /// Cells along the shorter side of the easiest puzzle. The default is about 6
        #[setting(Whole, placeholder = "CELLS", heading = PUZZLES)]
        min_size: Option<usize> = None,
        /// Cells along the shorter side of the hardest puzzle. The default is as many as fit; for
        /// Coil, at most 12
        #[setting(Whole, placeholder = "CELLS", heading = PUZZLES)]
        max_size: Option<usize> = None,
        /// The algorithm that lays out the passages, as in `daedal maze`. The default is backtracker
        #[setting(Choice(algorithms), short = 'A', heading = PUZZLES)]
        algorithm: Option<Algorithm> = None,
        /// Add loops by removing this fraction of the dead ends (0 to 1)
        #[setting(Number, short = 'b', placeholder = "FRACTION", bare_value = "1", heading = PUZZLES)]
        braid: Option<f64> = None,
        /// Where the start and the goal go. The default is the corners, or the centre of a circle
        #[setting(Choice(EndRule::choices), placeholder = "ENDS", heading = PUZZLES)]
        ends: Option<EndRule> = None,
        /// Fill your own outline: the dark part of a picture, a text file, or rows like '#.#/###'
        #[setting(Text, placeholder = "FILE", heading = PUZZLES)]
        mask: Option<String> = None,
        /// Give the whole maze this outline
        #[setting(Choice(Silhouette::choices), heading = PUZZLES)]
        outline: Option<Silhouette> = None,
        /// Make the maze in the shape of this word; a space starts a new line
        #[setting(Text, placeholder = "WORD", heading = PUZZLES)]
        mask_text: Option<String> = None,
        /// Add bridges and tunnels at this fraction of the places that have room (0 to 1)
        #[setting(Number, placeholder = "FRACTION", bare_value = "0.5", heading = PUZZLES)]
        weave: Option<f64> = None,
        /// Number mazes: step only on the multiples of this number
        #[setting(Whole, heading = PUZZLES)]
        multiples: Option<u32> = None,
        /// Number mazes: count up in steps of this number
        #[setting(Whole, heading = PUZZLES)]
        count_by: Option<u32> = None,
        /// Word mazes: spell this word over and over
        #[setting(Text, placeholder = "WORD", heading = PUZZLES)]
        word: Option<String> = None,
        /// How corridors are drawn. By default, walls have round ends and are as thick as fits
        #[setting(Choice(Corridors::choices), placeholder = "LOOK", heading = LOOK)]
        corridors: Option<Corridors> = None,
        /// Draw the outer wall more heavily
        #[setting(Switch, heading = LOOK)]
        bold_outline: Option<bool> = None,
        /// Draw a chequered flag at the goal
        #[setting(Switch, heading = LOOK)]
        marks: Option<bool> = None,
        /// A picture at the start: a name such as rabbit, dog or rocket, or an SVG or PNG file
        #[setting(Text, placeholder = "NAME|FILE", heading = LOOK)]
        start_picture: Option<String> = None,
        /// A picture at the goal: a name such as carrot, bone or planet, or an SVG or PNG file
        #[setting(Text, placeholder = "NAME|FILE", heading = LOOK)]
        goal_picture: Option<String> = None,
        /// The colour of the walls, as in CSS: navy, #1a73e8. The default is black
        #[setting(Text, placeholder = "COLOUR", alias = "wall_color", heading = LOOK)]
        wall_colour: Option<Colour> = None,
        /// The colour of the corridors
        #[setting(Text, placeholder = "COLOUR", alias = "floor_color", heading = LOOK)]
        floor_colour: Option<Colour> = None,
        /// Text beside each puzzle's number, such as 'Help the rabbit reach the carrot'
        #[setting(Text, placeholder = "TEXT", heading = LOOK)]
        caption: Option<String> = None,
        /// Text above the puzzles on each page. The default is the rules of the puzzle
        #[setting(Text, placeholder = "TEXT", heading = LOOK)]
        instructions: Option<String> = None,
    }
}

fn algorithms() -> Vec<(&'static str, &'static str)> {
    Algorithm::ALL.iter().map(|algorithm| (algorithm.name(), "")).collect()
}

impl PuzzleOptions {
    /// These settings, with those of `outer` where they have none.
    pub(crate) fn within(&self, outer: &Self) -> Self {
        let mut merged = outer.clone();
        // An outline replaces an outline of any kind, and a rule replaces any rule.
        if self.mask.is_some() || self.outline.is_some() || self.mask_text.is_some() {
            merged = Self { mask: None, outline: None, mask_text: None, ..merged };
        }
        if self.has_trail_rule() {
            merged = Self { shape: None, multiples: None, count_by: None, word: None, ..merged };
        }
        let values = json!(self);
        for setting in self.changed() {
            merged.set(setting.key, &values[setting.key]).expect("a setting reads its own value");
        }
        merged
    }

    pub(crate) fn has_trail_rule(&self) -> bool {
        self.multiples.is_some() || self.count_by.is_some() || self.word.is_some()
    }

    pub(crate) fn subjects(&self) -> &[Subject] {
        match &self.shape {
            Some(subjects) => &subjects.0,
            None if self.has_trail_rule() => &[Subject::Trail],
            None => &[Subject::Maze(Shape::Square)],
        }
    }

    /// Whether any of them decides which puzzle is picked, and not only how it looks.
    pub(crate) fn decides_puzzle(&self) -> bool {
        self.changed().iter().any(|setting| setting.heading == Some(PUZZLES))
    }

    /// The recipe of a maze that lacks only its size, its seed and its mask.
    pub(crate) fn maze(&self, shape: Shape) -> MazeRecipe {
        MazeRecipe::default()
            .shape(shape)
            .algorithm(self.algorithm)
            .braid(self.braid.unwrap_or(0.0))
            .ends(self.ends)
            .outline(self.outline)
            .mask_text(self.mask_text.clone())
            .weave(self.weave.unwrap_or(0.0))
    }

    /// The names of the files that they need.
    pub(super) fn files_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let pictures = self.start_picture.iter_mut().chain(&mut self.goal_picture);
        let masks = self.mask.iter_mut().filter(|mask| !is_rows(mask));
        masks.chain(pictures.filter(|picture| is_picture_file(picture)))
    }
}

/// Whether a mask is given as its rows, as a printed recipe gives it, and not as a file.
pub fn is_rows(mask: &str) -> bool {
    mask.contains('#') && mask.chars().all(|symbol| "#./".contains(symbol))
}

/// Whether an end picture is a file. No built-in one has a dot in its name.
pub fn is_picture_file(picture: &str) -> bool {
    picture.contains('.')
}
