//! Finding the start and the goal as a person would.

use daedal_grid::Point;

use super::floor::Floor;
use super::marks::Mark;
use crate::Doubt;
use crate::colour::{difference, is_green, is_red};
use crate::raster::separation;

/// More marks than this are lettering or decoration, and those outside the maze point at nothing.
const MOST_POINTERS: usize = 6;

/// How a picture shows its ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shown {
    Gaps,
    Marks,
    GapAndMark,
    GapAndCentre,
}

impl Shown {
    pub fn description(self) -> &'static str {
        match self {
            Self::Gaps => "the two gaps in the outer wall",
            Self::Marks => "two marks",
            Self::GapAndMark => "the gap in the outer wall and a mark",
            Self::GapAndCentre => "the gap in the outer wall and the centre",
        }
    }
}

/// A start and a goal on the floor.
#[derive(Clone, Copy, Debug)]
pub struct FoundEnds {
    pub start: Point,
    pub goal: Point,
    pub shown: Shown,
}

/// A mark, and the place on the floor that it stands for.
struct Marked<'a> {
    mark: &'a Mark,
    at: Point,
    is_at_gap: bool,
}

/// The ends that a floor shows. They need not be connected.
pub fn find(floor: &Floor) -> Result<FoundEnds, Doubt> {
    let gaps = floor.gaps();
    let marked = marked_places(floor, &gaps);
    let coloured: Vec<&Marked> = marked.iter().filter(|it| it.mark.colour.is_some()).collect();
    let at_gaps: Vec<&Marked> = marked.iter().filter(|it| it.is_at_gap).collect();
    let only = |is_wanted: fn([u8; 3]) -> bool| {
        let mut found = coloured.iter().filter(|it| it.mark.colour.is_some_and(is_wanted));
        found.next().filter(|_| found.next().is_none())
    };
    let ends = |start, goal, shown| Ok(FoundEnds { start, goal, shown });
    if let (Some(green), Some(red)) = (only(is_green), only(is_red))
        && (coloured.len() == 2 || gaps.len() != 2)
    {
        let are_at_gaps = gaps.len() == 2 && green.is_at_gap && red.is_at_gap;
        return ends(green.at, red.at, if are_at_gaps { Shown::Gaps } else { Shown::Marks });
    }
    match (&gaps[..], &coloured[..], &marked[..], &at_gaps[..]) {
        // One of two gaps is marked, so the other mark may be an end or lie on the way.
        ([_, _], [a, b], ..) if a.is_at_gap != b.is_at_gap => {
            Err(Doubt::Ends { gaps: 2, marks: 2 })
        }
        ([_, _], [a, b], ..) if differ_in_colour(a.mark, b.mark) => ends(a.at, b.at, Shown::Marks),
        // A lone coloured mark deep inside may be an end, with either gap as the other.
        ([_, _], [one], _, []) if !one.is_at_gap => Err(Doubt::Ends { gaps: 2, marks: 1 }),
        (&[start, goal], ..) => ends(start, goal, Shown::Gaps),
        (_, [a, b], ..) => ends(a.at, b.at, Shown::Marks),
        (_, _, [a, b], _) | (_, _, _, &[a, b]) => ends(a.at, b.at, Shown::Marks),
        (&[gap], _, [one], []) if one.mark.colour.is_some_and(is_green) => {
            ends(one.at, gap, Shown::GapAndMark)
        }
        (&[gap], _, [one], []) => ends(gap, one.at, Shown::GapAndMark),
        (&[gap], ..) if marked.len() == at_gaps.len() => match floor.centre() {
            Some(centre) => ends(gap, centre, Shown::GapAndCentre),
            None => Err(Doubt::Ends { gaps: 1, marks: marked.len() }),
        },
        _ => Err(Doubt::Ends { gaps: gaps.len(), marks: marked.len() }),
    }
}

/// The end that the picture shows, when the user has given the other.
pub fn other_end(floor: &Floor, given: Point) -> Result<Point, Doubt> {
    let gaps = floor.gaps();
    let marks: Vec<Point> = marked_places(floor, &gaps).iter().map(|it| it.at).collect();
    let doubt = Doubt::Ends { gaps: gaps.len(), marks: marks.len() };
    let shown = match find(floor) {
        Ok(ends)
            if ends.shown != Shown::GapAndCentre
                || separation(ends.start, given) < 1.5 * floor.sheet.widths.pitch() =>
        {
            vec![ends.start, ends.goal]
        }
        _ if marks.is_empty() => gaps,
        _ => marks,
    };
    let is_elsewhere = |at: &Point| separation(*at, given) > 1.5 * floor.sheet.widths.pitch();
    match shown.into_iter().filter(is_elsewhere).collect::<Vec<_>>()[..] {
        [other] => Ok(other),
        _ => Err(doubt),
    }
}

fn differ_in_colour(a: &Mark, b: &Mark) -> bool {
    a.colour.zip(b.colour).is_some_and(|(a, b)| difference(a, b) > 80)
}

/// The marks that lie in the maze or point at a gap, one for each place, in reading order.
fn marked_places<'a>(floor: &Floor<'a>, gaps: &[Point]) -> Vec<Marked<'a>> {
    let pitch = floor.sheet.widths.pitch();
    let mut places: Vec<Marked> = Vec::new();
    for mark in &floor.sheet.marks {
        let distance = |gap: &Point| separation(*gap, mark.at);
        let gap = gaps.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let place = if floor.sheet.inside[mark.at] {
            let is_at_gap = gap.is_some_and(|gap| distance(&gap) < 0.8 * pitch);
            floor.nearest_open(mark.at, pitch).map(|at| Marked { mark, at, is_at_gap })
        } else if floor.sheet.marks.len() > MOST_POINTERS {
            None
        } else {
            gap.filter(|gap| distance(gap) < 2.5 * pitch).map(|at| Marked {
                mark,
                at,
                is_at_gap: true,
            })
        };
        let is_new =
            |new: &Marked| places.iter().all(|old| separation(old.at, new.at) > 0.6 * pitch);
        places.extend(place.filter(is_new));
    }
    places.sort_by_key(|place| place.at);
    places
}
