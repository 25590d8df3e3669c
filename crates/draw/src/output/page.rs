//! A drawing as a page of its own.

use crate::frame::{Palette, Tone};
use crate::{Align, Drawing, Face, Font, Style, xy};

impl Drawing {
    /// This drawing under a line of words, unless there are none.
    pub fn captioned(self, caption: &str, style: &Style) -> Self {
        if caption.trim().is_empty() {
            return self;
        }
        let colour = Palette::new(style, None).colour(Tone::WALL);
        let font = Font { face: Face::Bold, size: self.size.x * 0.05, colour };
        let heading = xy(0.0, (font.size * 2.0).round());
        let baseline = xy(self.size.x / 2.0, font.size * 1.5);
        let mut page = Self::new(self.size + heading, self.background);
        page.write(font.fitted(caption, self.size.x * 0.92).text(caption, baseline, Align::Centre));
        page.inset(self, heading, 1.0);
        page
    }

    /// Writes a PDF of one page: the style's paper, or else the size of the drawing.
    #[cfg(feature = "pdf")]
    pub fn write_pdf(self, style: &Style, out: &mut dyn std::io::Write) -> std::io::Result<()> {
        let mut pdf = super::Pdf::new(None);
        match &style.paper {
            Some(paper) => pdf.add_page(&self.on_sheet(paper.size())),
            None => pdf.add_picture(self),
        }
        pdf.finish(out)
    }

    /// This drawing in the middle of a sheet, as large as a margin allows. Sizes are in points.
    #[cfg(feature = "pdf")]
    fn on_sheet(self, size: crate::Xy) -> Self {
        let margin = (crate::INCH / 2.0).min(size.x.min(size.y) / 10.0);
        let room = size - xy(margin, margin) * 2.0;
        let scale = (room.x / self.size.x).min(room.y / self.size.y);
        let corner = (size - self.size * scale) * 0.5;
        let mut sheet = Self::new(size, self.background);
        sheet.inset(self, corner, scale);
        sheet
    }
}
