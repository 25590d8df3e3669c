//! SVG, painted to pixels and then read like any other picture.
//!
//! Only shapes are painted. Nothing that a file names is opened: no picture, font or style sheet.

mod limits;

use image::RgbaImage;
use tiny_skia::{Pixmap, Rect, Transform};
use usvg::{Group, Node, Paint, Path, roxmltree};

use crate::{Decoded, PictureError, Units};

/// A drawing is enlarged until its longer side has this many pixels and its strokes are plain.
const LEAST_SIDE: f32 = 1000.0;
const LEAST_STROKE: f32 = 2.0;
const MOST_SIDE: f32 = 6000.0;
/// The most pixels that all the shapes together may cover.
const MOST_PAINT: f32 = 2e9;
/// How far from the page's corner a shape may reach, in pixels. Much farther out, rounding makes
/// the rasteriser fail.
const MOST_REACH: f32 = 500_000.0;

fn refusal(reason: impl ToString) -> PictureError {
    PictureError::Svg(reason.to_string())
}

pub fn render(text: &str) -> Result<Decoded, PictureError> {
    limits::check_text(text)?;
    // These elements show no walls, and can multiply the work without limit. Under another name
    // they mean nothing.
    let ignored = ["marker", "clipPath", "filter"];
    let mut text = ignored
        .iter()
        .fold(text.trim_start().to_owned(), |text, name| text.replace(name, &format!("{name}_")));
    // A drawing that was copied out of a web page names no namespace.
    if !text.contains("http://www.w3.org/2000/svg") {
        text = text.replacen("<svg", r#"<svg xmlns="http://www.w3.org/2000/svg""#, 1);
    }
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(&text, options).map_err(refusal)?;
    limits::check_document(&document)?;
    let image_href_resolver = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, _, _| None),
        resolve_string: Box::new(|_, _| None),
    };
    let options = usvg::Options { image_href_resolver, ..Default::default() };
    let tree = usvg::Tree::from_xmltree(&document, &options).map_err(refusal)?;

    let mut shapes = Vec::new();
    collect_shapes(tree.root(), Transform::identity(), 1.0, &mut shapes);
    if shapes.is_empty() {
        return Err(refusal("it has no shapes; text and pictures within it are not read"));
    }
    let size = [tree.size().width(), tree.size().height()];
    let zoom = zoom_for(size, &shapes);
    let [width, height] = size.map(|side| (side * zoom).ceil().max(1.0) as u32);
    let mut pixels = Pixmap::new(width, height).ok_or_else(|| refusal("its size is unusable"))?;
    if !shapes.iter().all(|shape| shape.is_within_reach(zoom)) {
        return Err(refusal(format!(
            "a shape reaches more than {MOST_REACH} pixels from the page"
        )));
    }
    let area = (width * height) as f32;
    if shapes.iter().map(|shape| (shape.area() * zoom * zoom).min(area)).sum::<f32>() > MOST_PAINT {
        return Err(refusal(format!("its shapes cover more than {MOST_PAINT} pixels in all")));
    }
    shapes.iter().for_each(|shape| shape.paint(&mut pixels, zoom));
    let image =
        RgbaImage::from_raw(width, height, pixels.take_demultiplied()).expect("the sizes agree");
    let units = user_units(document.root_element().attribute("viewBox"), size, zoom);
    Ok(Decoded { image: image.into(), units, dpi: Some([96.0 * f64::from(zoom); 2]) })
}

/// A path, placed on the page.
struct Shape<'a> {
    path: &'a Path,
    transform: Transform,
    opacity: f32,
}

fn collect_shapes<'a>(
    group: &'a Group,
    outer: Transform,
    opacity: f32,
    shapes: &mut Vec<Shape<'a>>,
) {
    let transform = outer.pre_concat(group.transform());
    let opacity = opacity * group.opacity().get();
    for child in group.children() {
        match child {
            Node::Group(group) => collect_shapes(group, transform, opacity, shapes),
            Node::Path(path) if path.is_visible() => {
                shapes.push(Shape { path, transform, opacity })
            }
            _ => {}
        }
    }
}

/// A whole factor where that is possible, so that lines on whole coordinates stay sharp.
fn zoom_for(size: [f32; 2], shapes: &[Shape]) -> f32 {
    let side = size[0].max(size[1]);
    let mut strokes: Vec<f32> = shapes.iter().filter_map(Shape::stroke_width).collect();
    strokes.sort_by(f32::total_cmp);
    let for_strokes = strokes.get(strokes.len() / 2).map_or(0.0, |width| LEAST_STROKE / width);
    (LEAST_SIDE / side).max(for_strokes).ceil().min(MOST_SIDE / side)
}

/// The coordinates of the root element, whose view box is centred on the page.
fn user_units(view_box: Option<&str>, size: [f32; 2], zoom: f32) -> Units {
    let numbers = view_box.unwrap_or_default().split([' ', ',', '\t', '\n']);
    let numbers: Vec<f64> = numbers.filter_map(|number| number.parse().ok()).collect();
    let size = size.map(f64::from);
    match numbers[..] {
        [left, top, width, height]
            if width > 0.0 && height > 0.0 && numbers.iter().all(|it| it.is_finite()) =>
        {
            let scale = (size[0] / width).min(size[1] / height);
            let origin =
                [left - (size[0] / scale - width) / 2.0, top - (size[1] / scale - height) / 2.0];
            Units { origin, pixels: scale * f64::from(zoom) }
        }
        _ => Units { origin: [0.0; 2], pixels: f64::from(zoom) },
    }
}

impl Shape<'_> {
    fn stroke_width(&self) -> Option<f32> {
        Some(self.path.stroke()?.width().get() * self.transform.get_scale().0)
    }

    fn is_within_reach(&self, zoom: f32) -> bool {
        let is_near = |bounds: Rect| {
            let Some(bounds) = bounds.transform(self.transform.post_scale(zoom, zoom)) else {
                return false;
            };
            let edges = [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()];
            edges.iter().all(|edge| edge.abs() <= MOST_REACH)
        };
        // The first holds the control points of curves, and the second the corners of a stroke.
        is_near(self.path.data().bounds()) && is_near(self.path.stroke_bounding_box())
    }

    /// About how much of the page painting it touches.
    fn area(&self) -> f32 {
        let Some(bounds) = self.path.data().bounds().transform(self.transform) else { return 0.0 };
        let stroke = self.stroke_width().unwrap_or(0.0);
        let filled =
            if self.path.fill().is_some() { bounds.width() * bounds.height() } else { 0.0 };
        filled + stroke * (bounds.width() + bounds.height() + stroke)
    }

    fn paint(&self, pixels: &mut Pixmap, zoom: f32) {
        let transform = self.transform.post_scale(zoom, zoom);
        if let Some(fill) = self.path.fill() {
            let rule = match fill.rule() {
                usvg::FillRule::NonZero => tiny_skia::FillRule::Winding,
                usvg::FillRule::EvenOdd => tiny_skia::FillRule::EvenOdd,
            };
            let paint = self.flat(fill.paint(), fill.opacity());
            pixels.fill_path(self.path.data(), &paint, rule, transform, None);
        }
        if let Some(stroke) = self.path.stroke() {
            // A dashed wall is a wall.
            let solid = tiny_skia::Stroke { dash: None, ..stroke.to_tiny_skia() };
            let paint = self.flat(stroke.paint(), stroke.opacity());
            pixels.stroke_path(self.path.data(), &paint, &solid, transform, None);
        }
    }

    /// One colour for any paint: a gradient is painted in the colour of its middle stop.
    fn flat(&self, paint: &Paint, opacity: usvg::Opacity) -> tiny_skia::Paint<'static> {
        let middle = |stops: &[usvg::Stop]| stops.get(stops.len() / 2).map(usvg::Stop::color);
        let colour = match paint {
            Paint::Color(colour) => Some(*colour),
            Paint::LinearGradient(gradient) => middle(gradient.stops()),
            Paint::RadialGradient(gradient) => middle(gradient.stops()),
            Paint::Pattern(_) => None,
        };
        let usvg::Color { red, green, blue } = colour.unwrap_or(usvg::Color::black());
        let mut flat = tiny_skia::Paint::default();
        flat.set_color_rgba8(
            red,
            green,
            blue,
            (255.0 * self.opacity * opacity.get()).round() as u8,
        );
        flat
    }
}
