//! The file formats.

mod gif;
mod mosaic;
mod overlay;
mod page;
#[cfg(feature = "pdf")]
mod pdf;
mod png;
mod raster;
mod sheet;
mod svg;

use daedal_grid::Control;

pub use self::gif::Gif;
pub use self::overlay::write_overlay;
#[cfg(feature = "pdf")]
pub use self::pdf::{Pdf, write_pdf};
pub use self::png::write_png;
pub use self::svg::{escape, write_svg};
use crate::{DrawError, Drawing, Frame, Style};

/// Past this many cells, a vector file is hundreds of megabytes and nothing opens it.
const MOST_VECTOR_CELLS: f64 = 5e6;

fn vectors(
    frame: &Frame,
    style: &Style,
    format: &'static str,
    control: &Control,
) -> Result<Drawing, DrawError> {
    style.validate()?;
    let extent = frame.extent();
    if extent.x * extent.y > MOST_VECTOR_CELLS {
        return Err(DrawError::TooManyCells { format });
    }
    let drawing = frame.drawing(style);
    control.check()?;
    Ok(drawing)
}

/// Feeds a path, each point passed through `$place`, to a builder of tiny-skia's or krilla's.
/// The two have the same methods and share no trait.
macro_rules! replay {
    ($path:expr, $builder:ident, $place:expr) => {
        let place = |at| {
            let at: Xy = $place(at);
            (at.x as f32, at.y as f32)
        };
        for step in &$path.0 {
            match *step {
                Step::Move(to) => $builder.move_to(place(to).0, place(to).1),
                Step::Line(to) => $builder.line_to(place(to).0, place(to).1),
                Step::Curve(points) => {
                    let [(x0, y0), (x1, y1), (x, y)] = points.map(place);
                    $builder.cubic_to(x0, y0, x1, y1, x, y);
                }
                Step::Close => $builder.close(),
            }
        }
    };
}
use replay;
