//! Making a drawing fit for a printing press.

use crate::drawing::Figure;
use crate::{Colour, Drawing, Paint};

impl Drawing {
    /// Widens every line that is thinner than `least`, in this drawing's units.
    pub fn thicken_lines(&mut self, least: f64) {
        for figure in &mut self.figures {
            match figure {
                Figure::Path(_, Paint::Sharp(width) | Paint::Round(width), _) => {
                    *width = width.max(least);
                }
                // A PDF hides the seams between tiles with a hairline.
                Figure::Path(_, paint @ Paint::Tile, _) => *paint = Paint::Fill,
                Figure::Inset { scale, drawing, .. } => drawing.thicken_lines(least / *scale),
                _ => {}
            }
        }
    }

    /// The size of the smallest text, in this drawing's units.
    pub fn smallest_type(&self) -> Option<f64> {
        let sizes = self.figures.iter().filter_map(|figure| match figure {
            Figure::Text(text) => Some(text.font.size),
            Figure::Inset { scale, drawing, .. } => Some(drawing.smallest_type()? * scale),
            _ => None,
        });
        sizes.min_by(f64::total_cmp)
    }

    /// Turns the colour of every path and text into the grey that is as light.
    pub fn make_grey(&mut self) {
        let grey = |Colour([red, green, blue, alpha]): Colour| {
            let level = 0.299 * f64::from(red) + 0.587 * f64::from(green) + 0.114 * f64::from(blue);
            let level = level.round() as u8;
            Colour([level, level, level, alpha])
        };
        for figure in &mut self.figures {
            if let Figure::Path(_, _, colour) = figure {
                *colour = grey(*colour);
            } else if let Figure::Text(text) = figure {
                text.font.colour = grey(text.font.colour);
            } else if let Figure::Inset { drawing, .. } = figure {
                drawing.make_grey();
            }
        }
    }
}
