//! The built-in pictures: Phosphor's two-tone icons, each given a colour.
//!
//! Their licence, in `ICONS-LICENSE`, must go wherever they go.

use kurbo::{BezPath, PathEl};
use phosphor_svgs::style::duotone;

use crate::drawing::Step;
use crate::{Colour, Path, xy};

/// An SVG of two paths: a body to colour in, and the lines over it.
#[derive(Debug, PartialEq)]
pub struct Icon {
    pub name: &'static str,
    svg: &'static str,
    pub colour: Colour,
}

pub const FLAG: Icon = Icon::new("flag", duotone::FLAG_CHECKERED, 0x000000);

pub const ICONS: &[Icon] = &[
    Icon::new("rabbit", duotone::RABBIT, 0xfde3d0),
    Icon::new("carrot", duotone::CARROT, 0xfb923c),
    Icon::new("cat", duotone::CAT, 0xfdba74),
    Icon::new("fish", duotone::FISH, 0x7dd3fc),
    Icon::new("dog", duotone::DOG, 0xe3b47d),
    Icon::new("bone", duotone::BONE, 0xfef3c7),
    Icon::new("bird", duotone::BIRD, 0x93c5fd),
    Icon::new("egg", duotone::EGG, 0xfef3c7),
    Icon::new("butterfly", duotone::BUTTERFLY, 0xd8b4fe),
    Icon::new("flower", duotone::FLOWER, 0xf9a8d4),
    Icon::new("horse", duotone::HORSE, 0xd9a066),
    Icon::new("barn", duotone::BARN, 0xf87171),
    Icon::new("cow", duotone::COW, 0xf9a8d4),
    Icon::new("tractor", duotone::TRACTOR, 0x86efac),
    Icon::new("beetle", duotone::BUG_BEETLE, 0xf87171),
    Icon::new("tree", duotone::TREE, 0x86efac),
    Icon::new("acorn", duotone::ACORN, 0xd9a066),
    Icon::new("cheese", duotone::CHEESE, 0xfde047),
    Icon::new("rocket", duotone::ROCKET, 0xf87171),
    Icon::new("planet", duotone::PLANET, 0xfdba74),
    Icon::new("alien", duotone::ALIEN, 0x86efac),
    Icon::new("saucer", duotone::FLYING_SAUCER, 0xa5b4fc),
    Icon::new("robot", duotone::ROBOT, 0xa5d8f3),
    Icon::new("ghost", duotone::GHOST, 0xe0e7ff),
    Icon::new("castle", duotone::CASTLE_TURRET, 0xcbd5e1),
    Icon::new("crown", duotone::CROWN, 0xfde047),
    Icon::new("key", duotone::KEY, 0xfde047),
    Icon::new("treasure", duotone::TREASURE_CHEST, 0xfbbf24),
    Icon::new("boat", duotone::SAILBOAT, 0xf87171),
    Icon::new("island", duotone::ISLAND, 0xfde047),
    Icon::new("car", duotone::CAR, 0x7dd3fc),
    Icon::new("house", duotone::HOUSE, 0xfdba74),
    Icon::new("child", duotone::BABY, 0xfcd9b6),
    Icon::new("balloon", duotone::BALLOON, 0xf87171),
    Icon::new("ice-cream", duotone::ICE_CREAM, 0xf9a8d4),
    Icon::new("cake", duotone::CAKE, 0xf9a8d4),
    Icon::new("gift", duotone::GIFT, 0x86efac),
    Icon::new("ball", duotone::SOCCER_BALL, 0x94a3b8),
    Icon::new("trophy", duotone::TROPHY, 0xfde047),
    Icon::new("heart", duotone::HEART, 0xf87171),
    Icon::new("star", duotone::STAR, 0xfde047),
    Icon::new("moon", duotone::MOON_STARS, 0xfde047),
    Icon::new("sun", duotone::SUN, 0xfde047),
    FLAG,
];

impl Icon {
    /// The width and height of every icon, in the units of its paths.
    pub const SIDE: f64 = 256.0;

    const fn new(name: &'static str, svg: &'static str, colour: u32) -> Self {
        Self { name, svg, colour: Colour::hex(colour) }
    }

    /// The body and the lines, both to be filled.
    pub fn paths(&self) -> [Path; 2] {
        let mut data = self.svg.split(" d=\"").skip(1).filter_map(|rest| rest.split('"').next());
        std::array::from_fn(|_| parse(data.next().expect("an icon has two paths")))
    }
}

fn parse(data: &str) -> Path {
    let place = |point: kurbo::Point| xy(point.x, point.y);
    let mut pen = xy(0.0, 0.0);
    let step = |element: PathEl| {
        let from = pen;
        pen = element.end_point().map_or(pen, place);
        match element {
            PathEl::MoveTo(_) => Step::Move(pen),
            PathEl::LineTo(_) => Step::Line(pen),
            PathEl::QuadTo(control, _) => {
                let [first, second] =
                    [from, pen].map(|end| end + (place(control) - end) * (2. / 3.));
                Step::Curve([first, second, pen])
            }
            PathEl::CurveTo(first, second, _) => Step::Curve([place(first), place(second), pen]),
            PathEl::ClosePath => Step::Close,
        }
    };
    Path(BezPath::from_svg(data).expect("an icon's path is valid").into_iter().map(step).collect())
}
