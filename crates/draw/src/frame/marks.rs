//! What can be marked on a board, and in which colour.

use crate::colour::Ramp;
use crate::{Colour, Style};

/// What a search has made of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    /// Expanded, or walked over.
    Visited,
    /// Reached, and waiting to be expanded.
    Frontier,
    /// Shut off by dead-end filling.
    Filled,
    /// Trémaux's first mark.
    Once,
    /// Trémaux's second mark.
    Twice,
}

/// Something that stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// Where a route begins.
    Start,
    /// Where a route may end.
    Goal,
    /// Also the cell being expanded, or carved.
    Player,
    /// What pursues the player.
    Chaser,
    /// A step of a hint.
    Hint,
    /// Something to pick up.
    Collectible,
    /// A door that needs this item.
    Door(usize),
    /// A box that holds this item.
    Box(usize),
    /// Someone who tells the player what to do next.
    Guide,
}

impl Token {
    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Start => 'S',
            Self::Goal => 'G',
            Self::Player => '●',
            Self::Chaser => 'X',
            Self::Hint => '?',
            Self::Collectible => '$',
            Self::Door(_) => '+',
            Self::Box(_) => '&',
            Self::Guide => '@',
        }
    }

    pub(crate) fn tone(self) -> Tone {
        match self {
            Self::Start => Tone::START,
            Self::Goal | Self::Chaser => Tone::GOAL,
            Self::Player | Self::Guide => Tone::PLAYER,
            Self::Hint | Self::Collectible | Self::Box(_) => Tone::PRIZE,
            Self::Door(_) => Tone::DOOR,
        }
    }
}

/// An index into a frame's [`Palette`]. The commonest come first, for PNGs of few bits a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tone(pub u8);

impl Tone {
    pub const PAPER: Self = Self(0);
    pub const WALL: Self = Self(1);
    pub const ROUTE: Self = Self(2);
    pub const START: Self = Self(3);
    pub const GOAL: Self = Self(4);
    pub const PLAYER: Self = Self(5);
    pub const PRIZE: Self = Self(6);
    pub const DOOR: Self = Self(7);
    const FIRST_SHADE: u8 = 8;
    const FIRST_OF_RAMP: u8 = 16;
    const RAMP_STEPS: u8 = u8::MAX - Self::FIRST_OF_RAMP;

    /// The tone `value` of the way to `most` along the ramp.
    pub fn on_ramp(value: u64, most: u64) -> Self {
        Self(Self::FIRST_OF_RAMP + (value * u64::from(Self::RAMP_STEPS) / most.max(1)) as u8)
    }

    pub fn shade(self) -> Option<Shade> {
        let all = [Shade::Visited, Shade::Frontier, Shade::Filled, Shade::Once, Shade::Twice];
        all.into_iter().find(|&shade| self == shade.into())
    }
}

impl From<Shade> for Tone {
    fn from(shade: Shade) -> Self {
        Self(Self::FIRST_SHADE + shade as u8)
    }
}

/// The colour of each [`Tone`].
#[derive(Clone, Copy)]
pub(crate) struct Palette {
    background: Colour,
    wall: Colour,
    route: Colour,
    floor: Option<Colour>,
    ramp: Ramp,
    black_ink: bool,
}

impl Palette {
    pub fn new(style: &Style, ramp: Option<Ramp>) -> Self {
        let usual = match ramp {
            Some(Ramp::ORDER) => style.wall_colour,
            _ if style.black_ink => Colour::hex(0x888888),
            _ => Colour::ROUTE,
        };
        Self {
            background: style.background,
            wall: style.wall_colour,
            route: style.route_colour.unwrap_or(usual),
            floor: style.floor_colour.map(|colour| style.ink(colour)),
            ramp: ramp.unwrap_or(Ramp::HEAT),
            black_ink: style.black_ink,
        }
    }

    /// This palette with a tinted floor, if the style chose none. It tells rounded corridors from
    /// the gaps between them.
    pub fn with_tinted_floor(self) -> Self {
        let tint = Colour::hex(if self.black_ink { 0xe5e5e5 } else { 0xfff3c4 });
        let is_light = self.opaque_paper().grey().0[0] >= 128;
        Self { floor: self.floor.or(is_light.then_some(tint)), ..self }
    }

    pub fn colour(&self, tone: Tone) -> Colour {
        match tone {
            _ if !self.black_ink => self.in_colour(tone),
            Tone::WALL | Tone::START | Tone::GOAL => Colour::BLACK,
            _ => self.in_colour(tone).grey(),
        }
    }

    /// The paper as it looks on white, for painting over a wall.
    pub fn opaque_paper(&self) -> Colour {
        self.colour(Tone::PAPER).over(Colour::WHITE)
    }

    /// The colour of a maze's corridors, which is opaque.
    pub fn floor(&self) -> Colour {
        self.floor.unwrap_or(Colour::CLEAR).over(self.opaque_paper())
    }

    fn in_colour(&self, tone: Tone) -> Colour {
        match (tone, tone.shade()) {
            (Tone::PAPER, _) => self.background,
            (Tone::WALL, _) => self.wall,
            (Tone::ROUTE, _) => self.route,
            (Tone::START, _) => Colour::hex(0x16a34a),
            (Tone::GOAL, _) => Colour::hex(0xdc2626),
            (Tone::PLAYER, _) => Colour::hex(0x7c3aed),
            (Tone::PRIZE, _) => Colour::hex(0xd99a06),
            (Tone::DOOR, _) => Colour::hex(0x92400e),
            (_, Some(Shade::Visited)) => Colour::hex(0xa9d3fb),
            (_, Some(Shade::Frontier)) => Colour::hex(0xfbbf24),
            (_, Some(Shade::Filled)) => Colour::hex(0xb4b9c2),
            (_, Some(Shade::Once)) => Colour::hex(0xfde68a),
            (_, Some(Shade::Twice)) => Colour::hex(0xd1d5db),
            (Tone(index), None) => {
                let step = index.saturating_sub(Tone::FIRST_OF_RAMP);
                self.ramp.at(f64::from(step) / f64::from(Tone::RAMP_STEPS))
            }
        }
    }
}
