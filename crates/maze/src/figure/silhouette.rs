//! The built-in outlines.

use std::sync::OnceLock;

use daedal_grid::{Grid, Point, named};
use serde::{Deserialize, Serialize};

use super::part::Part::{self, Bar, Oval, Polygon};
use crate::tiling::Mask;

/// The width and height of the square that a silhouette is drawn in.
const SIDE: usize = 100;
/// The squares of its mask to each unit of that.
const DETAIL: usize = 2;

/// A built-in outline for a maze to fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
#[non_exhaustive]
pub enum Silhouette {
    /// A heart.
    Heart,
    /// A star with five points.
    Star,
    /// A crescent moon.
    Moon,
    /// An egg.
    Egg,
    /// An apple with a leaf.
    Apple,
    /// A carrot, lying on a slant.
    Carrot,
    /// A flower with six petals.
    Flower,
    /// A fir tree.
    Tree,
    /// A house with a chimney.
    House,
    /// A castle with two towers.
    Castle,
    /// A crown.
    Crown,
    /// A rocket with a window.
    Rocket,
    /// A car, from the side.
    Car,
    /// A sailing boat.
    Boat,
    /// A sitting cat.
    Cat,
    /// A standing dog.
    Dog,
    /// A sitting rabbit.
    Rabbit,
    /// The head of a teddy bear.
    Bear,
    /// A swimming duck.
    Duck,
    /// A fish.
    Fish,
    /// A butterfly.
    Butterfly,
    /// A dinosaur with a long neck.
    Dinosaur,
    /// A ghost.
    Ghost,
}

named!(
    Silhouette,
    "outline",
    [
        Heart = "heart",
        Star = "star",
        Moon = "moon",
        Egg = "egg",
        Apple = "apple",
        Carrot = "carrot",
        Flower = "flower",
        Tree = "tree",
        House = "house",
        Castle = "castle",
        Crown = "crown",
        Rocket = "rocket",
        Car = "car",
        Boat = "boat",
        Cat = "cat",
        Dog = "dog",
        Rabbit = "rabbit",
        Bear = "bear",
        Duck = "duck",
        Fish = "fish",
        Butterfly = "butterfly",
        Dinosaur = "dinosaur",
        Ghost = "ghost"
    ]
);

impl Silhouette {
    /// Its shape.
    pub fn mask(self) -> &'static Mask {
        static MASKS: [OnceLock<Mask>; Silhouette::ALL.len()] =
            [const { OnceLock::new() }; Silhouette::ALL.len()];
        MASKS[self as usize].get_or_init(|| {
            let is_inside = |at: Point| {
                let middle = |place: usize| (place as f64 + 0.5) / DETAIL as f64;
                let covers = |part: &Part| part.covers((middle(at.x), middle(at.y)));
                parts(self).iter().any(covers) && !holes(self).iter().any(covers)
            };
            let inside = Grid::from_fn(SIDE * DETAIL, SIDE * DETAIL, is_inside);
            Mask::new(&inside.expect("the size is small")).expect("a silhouette has parts")
        })
    }

    /// The fewest cells along its longer side at which it can still be recognised.
    pub(crate) fn least_side(self) -> usize {
        match self {
            Self::Heart | Self::Egg => 12,
            Self::House => 16,
            Self::Star | Self::Moon | Self::Apple => 18,
            Self::Flower | Self::Tree | Self::Crown | Self::Bear | Self::Ghost => 20,
            Self::Castle | Self::Boat | Self::Duck | Self::Fish => 22,
            Self::Carrot | Self::Butterfly => 24,
            Self::Rocket | Self::Car => 26,
            Self::Cat | Self::Dog | Self::Rabbit => 28,
            Self::Dinosaur => 30,
        }
    }
}

#[rustfmt::skip]
fn parts(silhouette: Silhouette) -> &'static [Part] {
    match silhouette {
        Silhouette::Heart => &[
            Oval((27.0, 27.0), 27.0, 27.0), Oval((73.0, 27.0), 27.0, 27.0),
            Polygon(&[(6, 44), (50, 20), (94, 44), (50, 94)]),
        ],
        Silhouette::Star => &[
            Polygon(&[(50, 0), (65, 31), (100, 36), (75, 60), (81, 95), (50, 78), (19, 95),
            (25, 60), (0, 36), (35, 31)]), Bar((50.0, 4.0), 3.0, (50.0, 50.0), 16.0),
            Bar((3.0, 37.0), 3.0, (50.0, 52.0), 16.0), Bar((97.0, 37.0), 3.0, (50.0, 52.0), 16.0),
            Bar((21.0, 92.0), 3.0, (50.0, 52.0), 16.0),
            Bar((79.0, 92.0), 3.0, (50.0, 52.0), 16.0),
        ],
        Silhouette::Moon => &[
            Oval((50.0, 50.0), 50.0, 50.0),
        ],
        Silhouette::Egg => &[
            Oval((50.0, 62.0), 38.0, 38.0), Oval((50.0, 50.0), 35.0, 50.0),
        ],
        Silhouette::Apple => &[
            Oval((32.0, 58.0), 28.0, 34.0), Oval((68.0, 58.0), 28.0, 34.0),
            Oval((37.0, 80.0), 19.0, 20.0), Oval((63.0, 80.0), 19.0, 20.0),
            Bar((50.0, 32.0), 5.0, (47.0, 6.0), 4.0), Bar((52.0, 16.0), 4.0, (72.0, 6.0), 8.0),
        ],
        Silhouette::Carrot => &[
            Bar((5.0, 95.0), 5.0, (58.0, 42.0), 20.0), Bar((62.0, 38.0), 6.0, (66.0, 7.0), 7.0),
            Bar((62.0, 38.0), 6.0, (88.0, 12.0), 7.0), Bar((62.0, 38.0), 6.0, (93.0, 34.0), 7.0),
        ],
        Silhouette::Flower => &[
            Oval((50.0, 18.0), 16.0, 18.0), Oval((50.0, 82.0), 16.0, 18.0),
            Oval((22.0, 34.0), 17.0, 16.0), Oval((78.0, 34.0), 17.0, 16.0),
            Oval((22.0, 66.0), 17.0, 16.0), Oval((78.0, 66.0), 17.0, 16.0),
            Oval((50.0, 50.0), 28.0, 28.0),
        ],
        Silhouette::Tree => &[
            Polygon(&[(50, 0), (76, 30), (64, 30), (86, 57), (72, 57), (96, 85), (60, 85),
            (60, 100), (40, 100), (40, 85), (4, 85), (28, 57), (14, 57), (36, 30), (24, 30)]),
        ],
        Silhouette::House => &[
            Polygon(&[(50, 0), (68, 17), (68, 6), (82, 6), (82, 30), (100, 47), (88, 47),
            (88, 96), (12, 96), (12, 47), (0, 47)]),
        ],
        Silhouette::Castle => &[
            Polygon(&[(0, 0), (10, 0), (10, 10), (20, 10), (20, 0), (30, 0), (30, 36), (45, 36),
            (45, 26), (55, 26), (55, 36), (70, 36), (70, 0), (80, 0), (80, 10), (90, 10),
            (90, 0), (100, 0), (100, 86), (0, 86)]),
        ],
        Silhouette::Crown => &[
            Polygon(&[(6, 18), (29, 42), (50, 10), (71, 42), (94, 18), (86, 80), (14, 80)]),
            Oval((7.0, 19.0), 7.0, 7.0), Oval((50.0, 10.0), 8.0, 8.0),
            Oval((93.0, 19.0), 7.0, 7.0),
        ],
        Silhouette::Rocket => &[
            Oval((50.0, 50.0), 21.0, 46.0), Polygon(&[(50, 0), (64, 16), (36, 16)]),
            Polygon(&[(33, 56), (15, 78), (15, 100), (36, 84)]),
            Polygon(&[(67, 56), (85, 78), (85, 100), (64, 84)]),
            Polygon(&[(40, 84), (60, 84), (57, 99), (43, 99)]),
        ],
        Silhouette::Car => &[
            Bar((12.0, 42.0), 12.0, (88.0, 42.0), 12.0),
            Polygon(&[(14, 34), (27, 4), (64, 4), (80, 34)]), Oval((24.0, 56.0), 13.0, 13.0),
            Oval((76.0, 56.0), 13.0, 13.0),
        ],
        Silhouette::Boat => &[
            Polygon(&[(0, 72), (100, 72), (84, 98), (16, 98)]),
            Polygon(&[(46, 0), (56, 0), (94, 62), (56, 62), (56, 74), (46, 74), (46, 62),
            (12, 62), (46, 14)]),
        ],
        Silhouette::Cat => &[
            Oval((36.0, 29.0), 22.0, 19.0), Polygon(&[(14, 28), (15, 0), (34, 13)]),
            Polygon(&[(58, 28), (57, 0), (38, 13)]), Oval((40.0, 72.0), 25.0, 28.0),
            Bar((36.0, 44.0), 14.0, (38.0, 60.0), 18.0),
            Bar((22.0, 93.0), 7.0, (66.0, 93.0), 7.0), Bar((66.0, 93.0), 6.0, (83.0, 82.0), 6.0),
            Bar((83.0, 82.0), 6.0, (84.0, 54.0), 6.0),
        ],
        Silhouette::Dog => &[
            Bar((34.0, 48.0), 15.0, (72.0, 48.0), 15.0), Oval((25.0, 22.0), 15.0, 14.0),
            Bar((6.0, 27.0), 7.0, (22.0, 25.0), 9.0), Polygon(&[(25, 12), (36, 0), (40, 24)]),
            Bar((28.0, 28.0), 11.0, (34.0, 46.0), 13.0),
            Bar((30.0, 52.0), 8.0, (28.0, 81.0), 7.0), Bar((77.0, 52.0), 9.0, (80.0, 81.0), 7.0),
            Bar((82.0, 42.0), 6.0, (95.0, 20.0), 5.0),
        ],
        Silhouette::Rabbit => &[
            Oval((58.0, 73.0), 29.0, 26.0), Oval((27.0, 47.0), 20.0, 16.0),
            Bar((28.0, 36.0), 6.0, (25.0, 8.0), 7.0), Bar((36.0, 38.0), 6.0, (52.0, 12.0), 7.0),
            Bar((34.0, 56.0), 13.0, (38.0, 76.0), 12.0),
            Bar((26.0, 93.0), 7.0, (72.0, 93.0), 7.0), Oval((90.0, 80.0), 10.0, 10.0),
        ],
        Silhouette::Bear => &[
            Oval((50.0, 52.0), 44.0, 40.0), Oval((17.0, 17.0), 17.0, 17.0),
            Oval((83.0, 17.0), 17.0, 17.0),
        ],
        Silhouette::Duck => &[
            Oval((56.0, 62.0), 38.0, 25.0), Oval((33.0, 20.0), 19.0, 19.0),
            Bar((4.0, 25.0), 4.0, (20.0, 23.0), 7.0), Bar((34.0, 30.0), 12.0, (36.0, 52.0), 15.0),
            Polygon(&[(70, 44), (100, 30), (93, 66)]),
        ],
        Silhouette::Fish => &[
            Oval((40.0, 38.0), 40.0, 27.0), Polygon(&[(68, 38), (100, 10), (93, 38), (100, 66)]),
            Polygon(&[(30, 14), (54, 0), (58, 18)]), Polygon(&[(38, 60), (56, 74), (58, 56)]),
        ],
        Silhouette::Butterfly => &[
            Bar((19.0, 19.0), 19.0, (44.0, 42.0), 12.0),
            Bar((81.0, 19.0), 19.0, (56.0, 42.0), 12.0),
            Bar((25.0, 70.0), 16.0, (45.0, 50.0), 9.0),
            Bar((75.0, 70.0), 16.0, (55.0, 50.0), 9.0), Bar((50.0, 22.0), 6.0, (50.0, 74.0), 6.0),
        ],
        Silhouette::Dinosaur => &[
            Oval((52.0, 54.0), 27.0, 19.0), Bar((7.0, 9.0), 7.0, (18.0, 8.0), 8.0),
            Bar((19.0, 10.0), 7.0, (32.0, 48.0), 11.0),
            Bar((70.0, 56.0), 12.0, (97.0, 66.0), 4.0), Bar((37.0, 62.0), 8.0, (36.0, 86.0), 7.0),
            Bar((65.0, 62.0), 8.0, (66.0, 86.0), 7.0),
        ],
        Silhouette::Ghost => &[
            Oval((50.0, 40.0), 40.0, 40.0),
            Polygon(&[(10, 40), (90, 40), (90, 100), (76, 86), (63, 100), (50, 86), (37, 100),
            (24, 86), (10, 100)]),
        ],
    }
}

/// What is cut out of the parts.
fn holes(silhouette: Silhouette) -> &'static [Part] {
    match silhouette {
        Silhouette::Moon => &[Oval((78.0, 36.0), 38.0, 38.0)],
        Silhouette::House => &[Polygon(&[(40, 68), (60, 68), (60, 100), (40, 100)])],
        Silhouette::Castle => &[Bar((50.0, 68.0), 11.0, (50.0, 100.0), 11.0)],
        Silhouette::Rocket => &[Oval((50.0, 36.0), 7.0, 7.0)],
        Silhouette::Bear => &[
            Oval((34.0, 46.0), 5.0, 6.0),
            Oval((66.0, 46.0), 5.0, 6.0),
            Oval((50.0, 66.0), 9.0, 6.0),
        ],
        Silhouette::Duck => &[Oval((31.0, 16.0), 3.5, 3.5)],
        Silhouette::Fish => &[Oval((18.0, 32.0), 4.5, 4.5)],
        Silhouette::Ghost => &[Oval((35.0, 38.0), 6.0, 9.0), Oval((65.0, 38.0), 6.0, 9.0)],
        _ => &[],
    }
}
