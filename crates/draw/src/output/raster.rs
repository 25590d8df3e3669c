//! Drawings as smooth pixels.

use image::{Rgba, RgbaImage};
use tiny_skia::{FillRule, LineCap, LineJoin, PathBuilder, Pixmap, PixmapPaint, Stroke};

use crate::drawing::{Figure, Step};
use crate::{Colour, Drawing, Paint, Path, Xy, xy};

/// The `rows` rows of pixels from `top` down.
pub fn band(drawing: &Drawing, top: u32, rows: u32) -> Pixmap {
    let mut pixels = Pixmap::new(drawing.size.x as u32, rows).expect("the size was checked");
    let [red, green, blue, alpha] = drawing.background.0;
    pixels.fill(tiny_skia::Color::from_rgba8(red, green, blue, alpha));
    paint(&mut pixels, drawing, xy(0.0, -f64::from(top)), 1.0);
    pixels
}

/// Paints a drawing's figures, magnified by `scale`, with its top left corner at `origin`.
pub fn paint(pixels: &mut Pixmap, drawing: &Drawing, origin: Xy, scale: f64) {
    for figure in &drawing.figures {
        match figure {
            Figure::Path(path, how, colour) => {
                paint_path(pixels, placed(path, origin, scale), *how, *colour, scale);
            }
            Figure::Text(text) => {
                let letters = placed(&text.outline(), origin, scale);
                paint_path(pixels, letters, Paint::Fill, text.font.colour, scale);
            }
            Figure::Inset { at, scale: inner, drawing } => {
                paint(pixels, drawing, origin + *at * scale, scale * inner);
            }
            Figure::Image { at, size, pixels: image } => {
                paint_image(pixels, image, origin + *at * scale, size.x * scale);
            }
        }
    }
}

fn paint_image(pixels: &mut Pixmap, image: &RgbaImage, corner: Xy, width: f64) {
    // Sampling skips pixels when it shrinks a picture, so they are averaged first.
    let shrink = (width / f64::from(image.width())).min(1.0);
    let sides = [image.width(), image.height()];
    let [columns, rows] = sides.map(|side| (f64::from(side) * shrink).ceil() as u32);
    let image = image::imageops::thumbnail(image, columns, rows);
    let Some(mut source) = Pixmap::new(columns, rows) else { return };
    for (to, &Rgba([red, green, blue, alpha])) in source.pixels_mut().iter_mut().zip(image.pixels())
    {
        *to = tiny_skia::ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    let zoom = (width / f64::from(columns)) as f32;
    let place =
        tiny_skia::Transform::from_row(zoom, 0.0, 0.0, zoom, corner.x as f32, corner.y as f32);
    let paint = PixmapPaint { quality: tiny_skia::FilterQuality::Bicubic, ..Default::default() };
    pixels.draw_pixmap(0, 0, source.as_ref(), &paint, place, None);
}

fn placed(path: &Path, origin: Xy, scale: f64) -> PathBuilder {
    let mut builder = PathBuilder::new();
    super::replay!(path, builder, |at: Xy| origin + at * scale);
    builder
}

fn paint_path(pixels: &mut Pixmap, path: PathBuilder, how: Paint, colour: Colour, scale: f64) {
    let Some(path) = path.finish() else { return };
    let mut paint = tiny_skia::Paint { anti_alias: how != Paint::Tile, ..Default::default() };
    let [red, green, blue, alpha] = colour.0;
    paint.set_color_rgba8(red, green, blue, alpha);
    let in_place = tiny_skia::Transform::identity();
    let (width, line_cap, line_join) = match how {
        Paint::Fill | Paint::Tile => {
            return pixels.fill_path(&path, &paint, FillRule::Winding, in_place, None);
        }
        Paint::Sharp(width) => (width, LineCap::Square, LineJoin::Miter),
        Paint::Round(width) => (width, LineCap::Round, LineJoin::Round),
    };
    let stroke = Stroke { width: (width * scale) as f32, line_cap, line_join, ..Stroke::default() };
    // Filling the outline keeps a line of one pixel crisp, which stroking it would not.
    if let Some(outline) = path.stroke(&stroke, 1.0) {
        pixels.fill_path(&outline, &paint, FillRule::Winding, in_place, None);
    }
}
