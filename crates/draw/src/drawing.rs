//! Paths and text on a sheet: what every file format is written from.

use std::f64::consts::{FRAC_PI_2, PI, TAU};
use std::ops::{Add, Mul, Sub};

use image::RgbaImage;

use crate::{Colour, Text};

/// A place on a sheet, or a step across it. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Xy {
    /// The distance from the left.
    pub x: f64,
    /// The distance from the top.
    pub y: f64,
}

/// The place `x` from the left and `y` from the top.
pub const fn xy(x: f64, y: f64) -> Xy {
    Xy { x, y }
}

impl Xy {
    /// The step of length 1 that is turned `angle` clockwise from east.
    pub(crate) fn heading(angle: f64) -> Self {
        xy(libm::cos(angle), libm::sin(angle))
    }

    pub(crate) fn angle(self) -> f64 {
        libm::atan2(self.y, self.x)
    }

    pub(crate) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub(crate) fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub(crate) fn unit(self) -> Self {
        self * self.length().recip()
    }

    /// A quarter turn clockwise.
    pub(crate) fn turned(self) -> Self {
        xy(-self.y, self.x)
    }
}

impl Add for Xy {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        xy(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Xy {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        xy(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Xy {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        xy(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    Move(Xy),
    Line(Xy),
    /// A cubic curve: two control points, then the end.
    Curve([Xy; 3]),
    Close,
}

/// Lines and curves, to be filled or stroked.
#[derive(Clone, Debug, Default)]
pub struct Path(pub(crate) Vec<Step>);

impl Path {
    /// The open line through `corners`.
    pub fn line(corners: impl IntoIterator<Item = Xy>) -> Self {
        let mut path = Self::default();
        path.add_line(corners);
        path
    }

    pub(crate) fn polygon(corners: impl IntoIterator<Item = Xy>) -> Self {
        let mut path = Self::line(corners);
        path.0.push(Step::Close);
        path
    }

    pub(crate) fn rectangle(from: Xy, to: Xy) -> Self {
        let mut path = Self::default();
        path.add_rectangle(from, to);
        path
    }

    pub(crate) fn circle(centre: Xy, radius: f64) -> Self {
        let from = centre + xy(radius, 0.0);
        let mut path = Self::line([from]);
        path.add_arc(from, centre, TAU);
        path.0.push(Step::Close);
        path
    }

    /// A five-pointed star with a point at the top.
    pub fn star(centre: Xy, radius: f64) -> Self {
        Self::polygon((0..10).map(|corner| {
            let reach = if corner % 2 == 0 { radius } else { radius * 0.45 };
            centre + Xy::heading(f64::from(corner) * PI / 5.0 - FRAC_PI_2) * reach
        }))
    }

    pub(crate) fn add_line(&mut self, corners: impl IntoIterator<Item = Xy>) {
        let mut corners = corners.into_iter();
        self.0.extend(corners.next().map(Step::Move));
        self.0.extend(corners.map(Step::Line));
    }

    pub(crate) fn add_rectangle(&mut self, from: Xy, to: Xy) {
        self.add_line([from, xy(to.x, from.y), to, xy(from.x, to.y)]);
        self.0.push(Step::Close);
    }

    /// Goes on from `from`, turning `sweep` clockwise about `centre`.
    pub(crate) fn add_arc(&mut self, from: Xy, centre: Xy, sweep: f64) {
        let radius = (from - centre).length();
        // A curve strays from its arc by about radius × angle⁶ / 55,000.
        let widest = libm::pow(2000.0 / radius, 1.0 / 6.0).min(FRAC_PI_2);
        let pieces = (sweep.abs() / widest - 1e-9).ceil();
        let turn = Xy::heading(sweep / pieces);
        let mut arm = from - centre;
        let handle = libm::tan(sweep / pieces / 4.0) * 4.0 / 3.0;
        for _ in 0..pieces as usize {
            let next = arm * turn.x + arm.turned() * turn.y;
            let points = [arm + arm.turned() * handle, next - next.turned() * handle, next];
            self.0.push(Step::Curve(points.map(|point| centre + point)));
            arm = next;
        }
    }
}

/// How a path is inked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    /// The area inside it.
    Fill,
    /// A fill that leaves no seam beside the next one.
    Tile,
    /// A line of this width, with square ends and corners.
    Sharp(f64),
    /// A line of this width, with round ends and corners.
    Round(f64),
}

#[derive(Clone, Debug)]
pub(crate) enum Figure {
    Path(Path, Paint, Colour),
    Text(Text),
    Inset { at: Xy, scale: f64, drawing: Drawing },
    Image { at: Xy, size: Xy, pixels: RgbaImage },
}

/// A sheet and the figures on it, lowest first.
#[derive(Clone, Debug)]
pub struct Drawing {
    /// The sheet's width and height.
    pub size: Xy,
    pub(crate) background: Colour,
    pub(crate) figures: Vec<Figure>,
}

impl Drawing {
    /// An empty sheet.
    pub fn new(size: Xy, background: Colour) -> Self {
        Self { size, background, figures: Vec::new() }
    }

    /// Inks a path over what is there.
    pub fn paint(&mut self, path: Path, paint: Paint, colour: Colour) {
        if !path.0.is_empty() {
            self.figures.push(Figure::Path(path, paint, colour));
        }
    }

    /// Writes text over what is there.
    pub fn write(&mut self, text: Text) {
        self.figures.push(Figure::Text(text));
    }

    /// Lays another drawing's figures, magnified by `scale`, with its top left corner `at`.
    pub fn inset(&mut self, drawing: Drawing, at: Xy, scale: f64) {
        self.figures.push(Figure::Inset { at, scale, drawing });
    }
}
