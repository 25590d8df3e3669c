//! The rules of Amazon's Kindle Direct Publishing (KDP) for paperbacks.

use daedal::Result;
use daedal_draw::{INCH, Xy};
use daedal_grid::named;
use serde::{Deserialize, Serialize};

use crate::BookRecipe;
use crate::plan::require;

/// In points.
pub const THINNEST_LINE: f64 = 0.75;
/// In points.
pub const SMALLEST_TYPE: f64 = 7.0;
/// KDP asks for a quarter of an inch, and page numbers hang below the margin.
const LEAST_MARGIN: f64 = 0.375 * INCH;

/// A print-on-demand service.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
#[non_exhaustive]
pub enum Printer {
    /// Amazon's Kindle Direct Publishing.
    Kdp,
}

named!(Printer, "printer", [Kdp = "kdp"]);

/// The paper and the ink of a book's pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", try_from = "String")]
#[non_exhaustive]
pub enum Stock {
    /// Black ink on white paper.
    White,
    /// Black ink on cream paper.
    Cream,
    /// KDP's cheaper colour printing.
    StandardColour,
    /// KDP's better colour printing, on thicker paper.
    PremiumColour,
}

named!(
    Stock,
    "stock",
    [
        White = "white",
        Cream = "cream",
        StandardColour = "standard-colour" | "standard-color",
        PremiumColour = "premium-colour" | "premium-color"
    ]
);

impl Stock {
    pub(crate) fn has_colour(self) -> bool {
        matches!(self, Self::StandardColour | Self::PremiumColour)
    }

    /// The width of the spine, in points. A leaf has two pages.
    pub(crate) fn spine(self, pages: usize) -> f64 {
        let inches = [0.002252, 0.0025, 0.002252, 0.002347][self as usize];
        pages.next_multiple_of(2) as f64 * inches * INCH
    }

    /// A trim size that KDP does not list gets the limit of the first listed one that holds it.
    fn most_pages(self, trim: Xy) -> usize {
        let limits = [
            (8.0, 10.0, [828, 776, 600, 828]),
            (8.25, 8.25, [800, 750, 600, 800]),
            (8.5, 11.0, [590, 550, 600, 590]),
        ];
        let a4 = [780, 730, 0, 590];
        let holds = |width: f64, height: f64| trim.x <= width * INCH && trim.y <= height * INCH;
        limits.iter().find(|row| holds(row.0, row.1)).map_or(a4, |row| row.2)[self as usize]
    }
}

/// The least margin at the spine, in points.
pub fn gutter(pages: usize) -> f64 {
    let steps = [150, 300, 500, 700].iter().filter(|&&most| pages > most).count();
    (0.375 + 0.125 * steps as f64) * INCH
}

/// Refuses a book that KDP would not print.
pub fn check(book: &BookRecipe, pages: usize) -> Result<()> {
    let trim = book.page_size();
    let inches = trim * INCH.recip();
    require(
        (3.995..8.505).contains(&inches.x) && (5.995..11.695).contains(&inches.y),
        &format!(
            "KDP prints pages 4 to 8.5 inches wide and 6 to 11.69 high, but `paper` is {:.2} by {:.2}",
            inches.x, inches.y
        ),
    )?;
    require(!book.single_sided, "KDP prints on both sides; leave out `single_sided`")?;
    let is_wide = book.margin.is_none_or(|margin| margin.points() >= LEAST_MARGIN);
    require(is_wide, "for KDP, `margin` must be at least 0.375in")?;
    let stock = book.stock;
    let least = if stock == Stock::StandardColour { 72 } else { 24 };
    let most = stock.most_pages(trim);
    require(most > 0, &format!("KDP does not print this size on the `stock` {stock}"))?;
    require(
        (least..=most).contains(&pages),
        &format!(
            "at this size and on {stock} stock, KDP prints {least} to {most} pages, but the book \
             has {pages}; change `count` or `pages`"
        ),
    )
}
