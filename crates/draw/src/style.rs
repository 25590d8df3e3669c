//! The choices that change how a picture looks, and not what it shows.

use daedal_grid::{named, settings};
use serde::{Deserialize, Serialize};

use crate::{Colour, DrawError, EndPicture, Paper};

settings! {
    /// How a picture looks. Sizes are pixels in PNG, GIF and SVG. A PDF is scaled from the same
    /// picture.
    pub struct Style {
        /// How the corridors of a maze are drawn
        #[setting(Choice(Corridors::described), placeholder = "LOOK")]
        corridors: Corridors = Corridors::Plain,
        /// Draw the outer wall more heavily, so that the maze's shape stands out
        #[setting(Switch)]
        bold_outline: bool = false,
        /// Use only black and greys, for a printer with no colour
        #[setting(Switch)]
        black_ink: bool = false,
        /// Draw an arrow at the entrance and at the exit
        #[setting(Switch)]
        arrows: bool = false,
        /// Draw the arrows, and a chequered flag at the goal
        #[setting(Switch)]
        marks: bool = false,
        /// A picture at the start: a name such as rabbit, dog or rocket, or an SVG or PNG file
        #[setting(Text, placeholder = "PICTURE")]
        #[serde(skip_serializing_if = "Option::is_none")]
        start_picture: Option<EndPicture> = None,
        /// A picture at the goal: a name such as carrot, bone or planet, or an SVG or PNG file
        #[setting(Text, placeholder = "PICTURE")]
        #[serde(skip_serializing_if = "Option::is_none")]
        goal_picture: Option<EndPicture> = None,
        /// The sheet that a PDF fills: a4, letter, or a size such as 6x9in
        #[setting(Text, placeholder = "SIZE")]
        #[serde(skip_serializing_if = "Option::is_none")]
        paper: Option<Paper> = None,
        /// The size of a cell, with one wall. The default depends on the size of the board
        #[setting(Whole, placeholder = "PIXELS")]
        #[serde(skip_serializing_if = "Option::is_none")]
        cell_size: Option<u32> = None,
        /// The thickness of a maze's walls. The default depends on the cell size and the corridors
        #[setting(Whole, placeholder = "PIXELS")]
        #[serde(skip_serializing_if = "Option::is_none")]
        wall_width: Option<u32> = None,
        /// The colour of walls and obstacles, as in CSS: navy, #1a73e8, rgb(0 90 0)
        #[setting(Text, placeholder = "COLOUR", alias = "wall_color")]
        #[serde(alias = "wall_color")]
        wall_colour: Colour = Colour::hex(0x111827),
        /// The colour of a maze's corridors. The default is the background, or cream if they are rounded
        #[setting(Text, placeholder = "COLOUR", alias = "floor_color")]
        #[serde(skip_serializing_if = "Option::is_none", alias = "floor_color")]
        floor_colour: Option<Colour> = None,
        /// The colour of the solution. The default is red, or that of the walls on a Coil board
        #[setting(Text, placeholder = "COLOUR", alias = "route_color")]
        #[serde(skip_serializing_if = "Option::is_none", alias = "route_color")]
        route_colour: Option<Colour> = None,
        /// The colour of the paper, or transparent
        #[setting(Text, placeholder = "COLOUR")]
        background: Colour = Colour::WHITE,
    }
}

/// How the corridors of a maze are drawn. Boards whose walls fill squares ignore it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
#[non_exhaustive]
pub enum Corridors {
    /// Between thin walls.
    #[default]
    Plain,
    /// Between thick walls with round ends.
    Thick,
    /// Winding paths, each with its own outline.
    Rounded,
    /// Winding paths cut out of a solid shape, like those of a hedge maze.
    Solid,
}

named!(
    Corridors,
    "corridors",
    [Plain = "plain", Thick = "thick", Rounded = "rounded", Solid = "solid"]
);

impl Corridors {
    fn described() -> Vec<(&'static str, &'static str)> {
        let summary = |corridors| match corridors {
            Self::Plain => "between thin walls",
            Self::Thick => "between thick walls with round ends",
            Self::Rounded => "winding paths, each with its own outline",
            Self::Solid => "winding paths cut out of a solid shape, like a hedge maze",
        };
        Self::ALL.map(|corridors| (corridors.name(), summary(corridors))).into()
    }

    /// Whether the paths are drawn, rather than the walls between them.
    pub(crate) fn are_paths(self) -> bool {
        matches!(self, Self::Rounded | Self::Solid)
    }
}

impl Style {
    /// The largest cell size.
    pub const MAX_CELL_SIZE: u32 = 1000;

    /// Refuses sizes that would leave no corridor to see, and a picture whose file was not read.
    pub fn validate(&self) -> Result<(), DrawError> {
        let cell = self.cell_size.unwrap_or(Self::MAX_CELL_SIZE);
        if !(1..=Self::MAX_CELL_SIZE).contains(&cell) {
            return Err(DrawError::CellSize { cell });
        }
        let mut pictures = self.start_picture.iter().chain(&self.goal_picture);
        if let Some(file) = pictures.find_map(EndPicture::unread_file) {
            return Err(DrawError::UnreadPicture(file.to_owned()));
        }
        match self.wall_width {
            Some(wall) if !(1..cell).contains(&wall) => Err(DrawError::WallWidth { wall, cell }),
            _ => Ok(()),
        }
    }

    pub(crate) fn has_arrows(&self) -> bool {
        self.arrows || self.marks || self.start_picture.is_some() || self.goal_picture.is_some()
    }

    /// The pictures at the start and at the goal.
    pub(crate) fn end_pictures(&self) -> [Option<EndPicture>; 2] {
        let flag = || self.marks.then(EndPicture::flag);
        [self.start_picture.clone(), self.goal_picture.clone().or_else(flag)]
    }

    /// Whether it asks for more than flat squares of colour can show.
    pub(crate) fn is_decorated(&self) -> bool {
        self.corridors != Corridors::Plain
            || self.bold_outline
            || self.floor_colour.is_some()
            || self.end_pictures().iter().any(Option::is_some)
    }

    /// A colour as it is printed.
    pub(crate) fn ink(&self, colour: Colour) -> Colour {
        if self.black_ink { colour.grey() } else { colour }
    }
}
