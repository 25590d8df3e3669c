//! What a user can tell a reader that the file may not.

use daedal_grid::Point;

use super::InputFormat;

/// Settings for reading a file. The default leaves everything to the reader.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    /// The file's format. Without it, the format is told from the content.
    pub format: Option<&'static InputFormat>,
    /// The symbol that is wall.
    pub wall: Option<char>,
    /// The symbol that is floor.
    pub open: Option<char>,
    /// The numbers that are wall in a tile map or a table. All others are then floor.
    pub wall_tiles: Vec<i64>,
    /// The numbers that are floor in a tile map or a table. All others are then wall.
    pub open_tiles: Vec<i64>,
    /// The name of the layer of a Tiled map that holds the walls.
    pub layer: Option<String>,
    /// The start that will replace the file's own. Where a file can be read in two ways, the
    /// reader prefers the one in which the ends are joined.
    pub start: Option<Point>,
    /// The goals that will replace the file's own, used like `start`.
    pub goals: Vec<Point>,
    /// Read the file's numbers as the cost of entering each square. 0, a negative number and
    /// infinity are walls.
    pub costs: bool,
    /// The cost of entering each square that holds a symbol. Other floor costs 1.
    pub symbol_costs: Vec<(char, f64)>,
    /// Give an unmarked picture of any symbols py_maze's ends, as `maze --load` does.
    pub py_maze_ends: bool,
}

impl Hints {
    /// Names the walls as a user types them: one symbol, or tile numbers such as `17,18`.
    pub fn name_walls(&mut self, symbols: &Symbols) {
        (self.wall, self.wall_tiles) = symbols.parts();
    }

    /// Names the floor, as [`Hints::name_walls`] names the walls.
    pub fn name_floor(&mut self, symbols: &Symbols) {
        (self.open, self.open_tiles) = symbols.parts();
    }

    /// Whether costs were asked for in either way.
    pub fn has_costs(&self) -> bool {
        self.costs || !self.symbol_costs.is_empty()
    }

    /// The symbols that have a cost in rows of squares. The user's own come last, and so count.
    pub(super) fn costs_of_symbols(&self) -> Vec<(char, f64)> {
        let digits = ('0'..='9').zip((0..).map(f64::from));
        let digits = digits.filter(|&(digit, _)| self.costs && Some(digit) != self.wall);
        digits.chain(self.symbol_costs.iter().copied()).collect()
    }

    /// The symbols that the user has said are squares.
    pub(super) fn named_symbols(&self) -> impl Iterator<Item = char> {
        self.wall.into_iter().chain(self.symbol_costs.iter().map(|&(symbol, _)| symbol))
    }

    /// The numbers named as wall, a single digit included.
    pub(super) fn wall_numbers(&self) -> Vec<i64> {
        numbers(self.wall, &self.wall_tiles)
    }

    /// The numbers named as floor, a single digit included.
    pub(super) fn open_numbers(&self) -> Vec<i64> {
        numbers(self.open, &self.open_tiles)
    }

    /// Whether a table is to be read as tile numbers, even if it has only single digits.
    pub(super) fn names_tiles(&self) -> bool {
        self.wall_numbers().iter().any(|number| !(0..=1).contains(number))
            || !self.wall_tiles.is_empty()
            || !self.open_tiles.is_empty()
    }
}

fn numbers(symbol: Option<char>, tiles: &[i64]) -> Vec<i64> {
    let digit = symbol.and_then(|symbol| symbol.to_digit(10)).map(i64::from);
    tiles.iter().copied().chain(digit).collect()
}

/// What stands for wall or for floor in a file. It is parsed from text such as `#` or `17,18`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symbols {
    /// One character.
    Char(char),
    /// The numbers of tiles.
    Tiles(Vec<i64>),
}

impl Symbols {
    fn parts(&self) -> (Option<char>, Vec<i64>) {
        match self {
            Self::Char(symbol) => (Some(*symbol), Vec::new()),
            Self::Tiles(tiles) => (None, tiles.clone()),
        }
    }
}

impl std::str::FromStr for Symbols {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Ok(symbol) = text.parse() {
            return Ok(Self::Char(symbol));
        }
        let tiles: Result<_, _> = text.split(',').map(|tile| tile.trim().parse()).collect();
        tiles.map(Self::Tiles).map_err(|_| "expected one character, or tile numbers such as 17,18")
    }
}
