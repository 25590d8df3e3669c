//! What each symbol means in a maze whose walls fill squares.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::lines::Line;
use super::openings::Marks;
use super::{Hints, ReadError};

/// Symbols that are walls wherever they are the commonest of these.
const WALLS: &str = "#*%Xx█▓■⬛@";
/// Floor, and what a printed trace leaves on it.
const FLOOR: &str = " .·_oO-|\u{a0}";
/// Symbols that other programs draw a route with.
const TRAILS: &str = "Xx*+";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Wall,
    Floor,
    Start,
    Goal,
    Collectible,
    Unknown,
}

/// The family of files that the symbols point to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Walls, floor and `$` alone; the ends follow from the picture.
    PyMaze,
    /// py_maze's picture as printed, with a route or a quest drawn on it.
    Printed,
    /// `P` seeks the one `.`, and all but `%` is floor.
    PacMan,
    /// `A` seeks `B`, and all but `#` is floor.
    Cs50,
    /// `0` and `1`, with `2` and `3` or letters as ends.
    Digits,
    /// Any walls and floor, with letters as ends.
    Marked,
}

#[derive(Clone, Debug)]
pub struct Legend {
    pub style: Style,
    pub wall: char,
    pub floor: char,
    /// Whether the rows have no floor but spaces, which editors add and strip at will.
    is_blank_floor: bool,
    /// Whether daedal printed the rows, with every space and perhaps the items of a quest.
    pub is_printed: bool,
    /// A symbol that draws a route, and so is floor.
    pub trail: Option<char>,
    /// The symbols that have a cost. Of two entries for a symbol, the later counts.
    pub costs: Vec<(char, f64)>,
    /// What this legend assumes, as sentences for the user.
    pub notes: Vec<String>,
    /// What to ask if this legend has a route and the likeliest has none. Without a question,
    /// this legend is then taken.
    pub question: Option<String>,
}

impl Legend {
    pub const PY_MAZE: Self = Self {
        style: Style::PyMaze,
        wall: '*',
        floor: ' ',
        is_blank_floor: false,
        is_printed: false,
        trail: None,
        costs: Vec::new(),
        notes: Vec::new(),
        question: None,
    };

    /// The likeliest legend of `rows`, and any others that the rows and the hints leave possible.
    pub fn of(rows: &[Line], hints: &Hints, printed: bool) -> Result<(Self, Vec<Self>), ReadError> {
        let costs = hints.costs_of_symbols();
        let all = Counts::of(rows);
        let mut counts = all.clone();
        counts.0.retain(|symbol, _| costs.iter().all(|(priced, _)| priced != symbol));

        // In a printed quest, @ is the guide.
        counts.0.retain(|&symbol, _| !printed || !"+&@".contains(symbol));

        let known = counts.commonest(|symbol| WALLS.contains(symbol) && Some(symbol) != hints.open);
        let digits = counts.get('0') + counts.get('1') > known.map_or(0, |wall| counts.get(wall));
        let mut digit_note = None;
        let wall = match (hints.wall, known) {
            (Some(wall), _) => wall,
            _ if digits => wall_digit(rows, &counts, hints.open, &mut digit_note),
            (_, Some(wall)) => wall,
            _ if counts.commonest(|s| !is_mark(s) && !FLOOR.contains(s) && s != '$').is_none() => {
                'X'
            }
            _ => return Err(no_wall(&counts)),
        };
        let is_floor = |symbol| symbol != wall && symbol != '$' && !is_mark(symbol);
        let plain = all.commonest(|symbol| is_floor(symbol) && FLOOR.contains(symbol));
        // The dots of a printed route may outnumber the spaces.
        let plain = plain.filter(|&symbol| !printed || symbol != '.');
        let other = counts.commonest(|symbol| is_floor(symbol) && hints.wall.is_some());
        let floor = hints.open.or(plain).or(other).unwrap_or(' ');
        let marked =
            counts.commonest(|symbol| is_mark(symbol) && symbol != wall && symbol != floor);
        let style = match wall {
            '*' if printed && marked.is_none() => Style::Printed,
            _ if marked.is_none() && (wall == '*' || hints.py_maze_ends) => Style::PyMaze,
            '%' if counts.has("Pp") && !counts.has("Ss") => Style::PacMan,
            '#' if counts.has("Aa") && counts.has("Bb") => Style::Cs50,
            '0' | '1' if digits => Style::Digits,
            _ => Style::Marked,
        };
        let is_blank_floor = floor == ' '
            && !matches!(style, Style::PyMaze | Style::Printed)
            && (printed || all.has(" ") || all.commonest(is_floor).is_none());
        let mut legend = Self {
            style,
            wall,
            floor,
            is_blank_floor,
            is_printed: printed,
            costs,
            ..Self::PY_MAZE
        };
        if style == Style::Digits {
            legend.notes.extend(digit_marks(&counts)?);
        }
        let mut others = Vec::new();
        if style == Style::Marked && hints.wall.is_none() {
            let trails = TRAILS.chars().filter(|&trail| trail != wall && counts.get(trail) > 0);
            others.extend(trails.map(|trail| legend.with_trail(trail)));
        }
        if let Some(note) = digit_note {
            others.extend((style == Style::Digits).then(|| legend.with_other_digit()));
            legend.notes.push(note);
        }
        Ok((legend, others))
    }

    fn with_trail(&self, trail: char) -> Self {
        let mut legend = Self { trail: Some(trail), ..self.clone() };
        legend.notes.push(format!("took {trail:?} as a route drawn on the floor"));
        legend.question = Some(format!(
            "there is a route only if {trail:?} is floor; say so with `open_char` {trail}, \
             or that it is an obstacle too with `wall_char` {:?}",
            self.wall
        ));
        legend
    }

    fn with_other_digit(&self) -> Self {
        let wall = if self.wall == '1' { '0' } else { '1' };
        let mut legend = Self { wall, ..self.clone() };
        legend.notes.push(format!(
            "took {wall} as wall, since only then is there a route; if not, give `wall_char` {}",
            self.wall
        ));
        // 1 is the usual wall, so a route alone is no reason to take 0.
        legend.question = (wall == '0').then(|| {
            "there is no route if 1 is wall, but there is one if 0 is; \
             say which with `wall_char` 1 or `wall_char` 0"
                .to_owned()
        });
        legend
    }

    pub fn has_blank_floor(&self) -> bool {
        self.is_blank_floor
    }

    fn stated_cost(&self, symbol: char) -> Option<f64> {
        self.costs.iter().rev().find(|&&(priced, _)| priced == symbol).map(|&(_, cost)| cost)
    }

    /// The cost of entering an open square.
    pub fn cost(&self, symbol: char) -> f64 {
        self.stated_cost(symbol).unwrap_or(1.0)
    }

    pub fn square(&self, symbol: char) -> Square {
        let is_obstacle = |symbol| "Xx#".contains(symbol);
        match (self.style, symbol) {
            _ if symbol == self.wall && self.stated_cost(symbol).is_none() => Square::Wall,
            (Style::PacMan, 'P' | 'p') | (Style::Cs50, 'A' | 'a') => Square::Start,
            (Style::PacMan, '.') | (Style::Cs50, 'B' | 'b') => Square::Goal,
            (Style::PacMan | Style::Cs50, _) => Square::Floor,
            _ if symbol == self.floor || Some(symbol) == self.trail => Square::Floor,
            _ if self.stated_cost(symbol).is_some() => Square::Floor,
            (_, '$') => Square::Collectible,
            (_, ' ' | '.' | '+' | '&' | '@') if self.is_printed => Square::Floor,
            (Style::PyMaze | Style::Printed, _) => Square::Unknown,
            (Style::Digits, '0' | '1') => Square::Floor,
            (Style::Digits, '2') => Square::Start,
            (Style::Digits, '3') => Square::Goal,
            _ if Marks::is_start(symbol) => Square::Start,
            _ if Marks::is_goal(symbol) => Square::Goal,
            _ if FLOOR.contains(symbol) => Square::Floor,
            _ if self.floor == '.' && is_obstacle(self.wall) && is_obstacle(symbol) => Square::Wall,
            _ => Square::Unknown,
        }
    }

    /// What to tell the reader of a file with an unknown symbol.
    pub fn advice(&self, found: char) -> String {
        let Self { wall, floor, .. } = self;
        match self.style {
            Style::PyMaze | Style::Printed => {
                format!("this picture has only {wall:?} (wall), {floor:?} (open) and '$'")
            }
            _ if found.is_ascii_digit() => "if the digits are costs, give `costs`".to_owned(),
            _ => format!(
                "{wall:?} is read as wall, S as start and G as goal; \
                 name other symbols with `wall_char`, `open_char` or `cost`"
            ),
        }
    }
}

fn is_mark(symbol: char) -> bool {
    Marks::is_start(symbol) || Marks::is_goal(symbol)
}

/// Whether rows that have a symbol at every other column at most are a maze whose floor is blank,
/// and not a table set apart by spaces. Fields, whose walls are `X`, never have a blank floor.
pub fn is_walls_and_spaces(rows: &[Line], hints: &Hints) -> bool {
    let is_wall =
        |symbol| Some(symbol) == hints.wall || WALLS.contains(symbol) && !"Xx".contains(symbol);
    let symbols = || rows.iter().flat_map(|row| row.text.chars());
    symbols().all(|symbol| is_wall(symbol) || is_mark(symbol) || " $".contains(symbol))
        && symbols().any(|symbol| is_wall(symbol) && !symbol.is_ascii_digit())
}

/// Whether a file that could not be read is at least drawn in the usual symbols, or in a few.
pub fn looks_like_squares(lines: &[Line]) -> bool {
    let mut counts = Counts::of(lines);
    counts.0.retain(|&symbol, _| !symbol.is_whitespace() && !",;\"[]".contains(symbol));
    let total: usize = counts.0.values().sum();
    let is_usual =
        |symbol| WALLS.contains(symbol) || FLOOR.contains(symbol) || "01SG".contains(symbol);
    let usual: usize =
        counts.0.iter().filter(|&(&symbol, _)| is_usual(symbol)).map(|(_, n)| n).sum();
    let commonest: usize = counts.ranked().iter().take(3).map(|&symbol| counts.get(symbol)).sum();
    let is_rectangle = lines.len() > 1 && lines.iter().all(|row| row.width() == lines[0].width());
    5 * usual.max(commonest) >= 3 * total || is_rectangle && counts.0.len() <= 12
}

/// How often each symbol occurs, not counting blank space at the ends of rows.
#[derive(Clone)]
struct Counts(BTreeMap<char, usize>);

impl Counts {
    fn of(rows: &[Line]) -> Self {
        let mut ascii = [0; 128];
        let mut counts = BTreeMap::new();
        for symbol in rows.iter().flat_map(|row| row.text.trim_end().chars()) {
            match ascii.get_mut(symbol as usize) {
                Some(count) => *count += 1,
                None => *counts.entry(symbol).or_default() += 1,
            }
        }
        counts.extend(('\0'..).zip(ascii).filter(|&(_, count)| count > 0));
        Self(counts)
    }

    fn get(&self, symbol: char) -> usize {
        self.0.get(&symbol).copied().unwrap_or(0)
    }

    /// Whether any of these symbols occurs.
    fn has(&self, symbols: &str) -> bool {
        symbols.chars().any(|symbol| self.get(symbol) > 0)
    }

    fn commonest(&self, is_allowed: impl Fn(char) -> bool) -> Option<char> {
        let allowed = self.0.keys().copied().filter(|&symbol| is_allowed(symbol));
        allowed.max_by_key(|&symbol| self.get(symbol))
    }

    /// The symbols, the commonest first.
    fn ranked(&self) -> Vec<char> {
        let mut symbols: Vec<char> = self.0.keys().copied().collect();
        symbols.sort_by_key(|&symbol| Reverse(self.get(symbol)));
        symbols
    }
}

fn no_wall(counts: &Counts) -> ReadError {
    let ranked = counts.ranked();
    if ranked.iter().all(|&symbol| symbol.is_ascii_digit() || is_mark(symbol)) {
        let question =
            "if the digits are costs, give `costs`; if not, name the wall with `wall_char`";
        return ReadError::Ambiguous(question.into());
    }
    let symbols: Vec<_> = ranked.iter().take(4).map(|symbol| format!("{symbol:?}")).collect();
    ReadError::NoWall { symbols: symbols.join(", ") }
}

/// Says that 2 and 3 were taken as the ends, or refuses them where they look more like costs.
fn digit_marks(counts: &Counts) -> Result<Option<String>, ReadError> {
    let starts = counts.get('2') + usize::from(counts.commonest(Marks::is_start).is_some());
    let has_lettered_goal = counts.commonest(Marks::is_goal).is_some();
    let goals = counts.get('3');
    if counts.has("2") && starts > 1 || goals > 1 && starts == 0 || goals > 0 && has_lettered_goal {
        return Err(ReadError::Ambiguous(
            "among 0 and 1, a single 2 marks the start and 3 the goal, which does not fit these \
             rows; if the digits are costs, give `costs`"
                .into(),
        ));
    }
    let taken = [('2', "2 as the start"), ('3', "3 as the goal")];
    let taken: Vec<_> =
        taken.iter().filter(|(digit, _)| counts.get(*digit) > 0).map(|it| it.1).collect();
    Ok((!taken.is_empty())
        .then(|| format!("took {}; if the digits are costs, give `costs`", taken.join(" and "))))
}

/// The digit that closes the border, but for an entrance and an exit; failing that, 1.
///
/// Unless the rows leave no doubt, `note` is set to what was assumed.
fn wall_digit(
    rows: &[Line],
    counts: &Counts,
    open: Option<char>,
    note: &mut Option<String>,
) -> char {
    if let Some(open) = open {
        return if open == '1' { '0' } else { '1' };
    }
    if counts.has(" ") && counts.has("0") != counts.has("1") {
        return if counts.has("0") { '0' } else { '1' };
    }
    let mut border = String::new();
    for (index, row) in rows.iter().enumerate() {
        let mut symbols = row.text.trim().chars();
        if index == 0 || index == rows.len() - 1 {
            border.extend(symbols);
        } else {
            border.extend(symbols.next().into_iter().chain(symbols.next_back()));
        }
    }
    let zeros = border.matches('0').count();
    let ones = border.matches('1').count();
    // A few 1s in an open field are obstacles. The floor of a maze is a good part of its inside.
    let is_floor_enough = 3 * counts.get('1') >= counts.get('0').saturating_sub(zeros);
    if ones <= 2 && zeros > 3 * ones && counts.has("1") && is_floor_enough {
        *note =
            Some("took 0 as wall, since it closes the border; if not, give `wall_char` 1".into());
        return '0';
    }
    if zeros > 2 || ones <= zeros {
        *note = Some("took 1 as wall, as no border tells; if not, give `wall_char` 0".into());
    }
    '1'
}
