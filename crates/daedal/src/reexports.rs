//! The parts of the engine crates that are public, gathered by subject.

/// Mazes and fields in detail: their settings, their geometry, their measures and their errors.
pub mod maze {
    pub use daedal_maze::carve::{CarveError, CarvedGraph, Change, Recording};
    pub use daedal_maze::field::{FieldEnds, FieldError, Fields, MadeField};
    pub use daedal_maze::make::{EndRule, MAX_QUEST_STAGES, Made, MakeError, Preset, RecipeError};
    pub use daedal_maze::measure::{Stats, dead_ends, difficulty, junctions, turns};
    pub use daedal_maze::search::shortest_route;
    pub use daedal_maze::tiling::{Edge, Mask, Shape, Side, Spot, Tiling, TilingError};
    pub use daedal_maze::{
        Cells, EndError, Ends, Item, Layout, MazeError, PackedRoute, Quest, RouteFault,
        RoutePuzzle, Silhouette, Unit, WallOrigin, with_graph,
    };
}

/// Number and word mazes: follow the multiples of 3, count in fives, or spell a word.
pub mod trail {
    pub use daedal_maze::trail::{Trail, TrailError, TrailRecipe, TrailRule};
}

/// Walking a maze or a field by hand, with collectibles, quests and a chase.
pub mod play {
    pub use daedal_maze::play::{Chase, Ending, Errand, Game, Need, Step};
}

/// Coil in detail: its rules, its generators, its measures and its solvers.
pub mod coil {
    pub use daedal_coil::format::{ReadError, board_sha256, check_solution};
    pub use daedal_coil::generate::{
        Difficulty, EDIT_SAMPLERS, EditRecipe, GenerateError, Generated, Lim, Method, Picker,
        RecipeError, Sampler, SegmentPicker, Style, UNIFORM_SAMPLERS,
    };
    pub use daedal_coil::geometry::Geometry;
    pub use daedal_coil::hardness::{Hunt, HuntReport, PickError};
    pub use daedal_coil::model::Grade;
    pub use daedal_coil::{
        Fault, Hint, Hinter, Limits, Replay, Solution, Verdict, analysis, search, structure,
    };
}

/// The text formats of mazes and fields, and what a user can tell their readers.
pub mod formats {
    pub use daedal_maze::format::py_maze::can_hold as fits_py_maze;
    pub use daedal_maze::format::{
        FORMATS, Hints, InputFormat, OneLine, ReadError, Symbols, has_text_form, write_text,
    };
}

/// Frames: a puzzle with marks on it, to show in a terminal or to write as a picture.
#[cfg(feature = "pictures")]
pub mod draw {
    #[cfg(feature = "pdf")]
    pub use daedal_draw::Pdf;
    pub use daedal_draw::{
        Colour, Corridors, DrawError, Drawing, EndPicture, Frame, Gif, SearchPanel, Shade, Style,
        Token, short_number, terminal, trail_drawing,
    };
}
