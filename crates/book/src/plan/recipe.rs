//! The settings of a whole book.

use daedal::{Error, Result};
use daedal_draw::{Colour, Length, MM, Paper};
use daedal_grid::{Seed, settings};

use super::FontFiles;
use crate::{Language, Printer, Stock};

pub const MOST_PUZZLES: usize = 10_000;

const PAGES: &str = "The pages";
const WORDS: &str = "The words";
const PRINTING: &str = "For a printer";

settings! {
    /// What holds for a whole book: its length, its pages and its words.
    #[non_exhaustive]
    pub struct BookRecipe {
        /// How many puzzles (default 12); in a class set, how many for each pupil (default: a page)
        #[setting(Whole, short = 'n')]
        count: Option<usize> = None,
        /// How many pages; the book gets as many puzzles as they hold
        #[setting(Whole)]
        pages: Option<usize> = None,
        /// A number or any text; the same seed gives the same book
        #[setting(Seed, short = 's')]
        seed: Seed = 0.into(),
        /// a3, a4, a5, letter, legal, or a size such as 6x9in or 148x210mm
        #[setting(Text, placeholder = "SIZE", heading = PAGES)]
        paper: Paper = Paper::default(),
        /// Turn the paper so that its long side is across
        #[setting(Switch, heading = PAGES)]
        landscape: bool = false,
        /// Puzzles on a page: 1, 2, 4 or 6
        #[setting(Whole, heading = PAGES)]
        per_page: usize = 1,
        /// Answers on a page: 1, 2, 4, 6, 9 or 12. The default is 6, or 12 for small puzzles
        #[setting(Whole, heading = PAGES)]
        answers_per_page: Option<usize> = None,
        /// The narrowest that a path may be; young children need 10mm or more
        #[setting(Text, placeholder = "LENGTH", heading = PAGES)]
        min_corridor: Length = Length::mm(4.0),
        /// The space round each page. The default is 14mm, or 0.45in for KDP
        #[setting(Text, placeholder = "LENGTH", heading = PAGES)]
        margin: Option<Length> = None,
        /// Extra room at the spine: on the left of odd pages and the right of even ones
        #[setting(Text, placeholder = "LENGTH", heading = PAGES)]
        binding_margin: Length = Length::mm(0.0),
        /// Keep the binding margin on the left of every page
        #[setting(Switch, heading = PAGES)]
        single_sided: bool = false,
        /// Use only black and greys
        #[setting(Switch, heading = PAGES)]
        black_ink: bool = false,
        /// Add a table of contents
        #[setting(Switch, heading = PAGES)]
        contents: bool = false,
        /// Open each chapter with a page that shows a solved example
        #[setting(Switch, heading = PAGES)]
        chapter_pages: bool = false,
        /// Leave out the title page, and ask for a name on every page
        #[setting(Switch, heading = PAGES)]
        no_cover: bool = false,
        /// Leave out the answer key
        #[setting(Switch, heading = PAGES)]
        no_answers: bool = false,
        /// Leave out the small print under each answer: the command that makes that puzzle
        #[setting(Switch, heading = PAGES)]
        no_recipes: bool = false,
        /// The language of the headings and instructions. All but English are model-translated
        #[setting(Choice(Language::described), placeholder = "CODE", heading = WORDS)]
        language: Language = Language::English,
        /// The title, on the cover and on each page. The default depends on the shapes
        #[setting(Text, placeholder = "TEXT", heading = WORDS)]
        title: Option<String> = None,
        /// A line under the title
        #[setting(Text, placeholder = "TEXT", heading = WORDS)]
        subtitle: Option<String> = None,
        /// The author's name, on the cover, its spine and the title page
        #[setting(Text, placeholder = "TEXT", heading = WORDS)]
        author: Option<String> = None,
        /// The text of a copyright page
        #[setting(Text, placeholder = "TEXT", heading = WORDS)]
        copyright: Option<String> = None,
        /// The text on the back of the wrap-around cover
        #[setting(Text, placeholder = "TEXT", heading = WORDS)]
        blurb: Option<String> = None,
        /// The word before the line for a pupil's name; '' leaves the line out
        #[setting(Text, placeholder = "TEXT", heading = WORDS)]
        name_label: Option<String> = None,
        /// The heading of the answer key
        #[setting(Text, placeholder = "TEXT", heading = WORDS)]
        answers_title: Option<String> = None,
        /// A .ttf, .otf or .ttc font for the words; repeat it to add a bold face or another script
        #[setting(Text, placeholder = "FILE", heading = WORDS)]
        font: FontFiles = FontFiles::default(),
        /// Keep to the rules of a print-on-demand service: kdp is Amazon's Kindle Direct Publishing
        #[setting(Choice(Printer::choices), heading = PRINTING)]
        print: Option<Printer> = None,
        /// The paper and ink, which decide the width of the spine
        #[setting(Choice(Stock::choices), heading = PRINTING)]
        stock: Stock = Stock::White,
        /// The colour of the wrap-around cover, as in CSS: navy, #0f766e
        #[setting(Text, placeholder = "COLOUR", alias = "cover_color", heading = PRINTING)]
        cover_colour: Colour = Colour::hex(0x14508c),
    }
}

/// Refuses a setting that breaks `rule`.
pub fn require(holds: bool, rule: &str) -> Result<()> {
    holds.then_some(()).ok_or_else(|| Error::option(rule))
}

impl BookRecipe {
    pub(crate) fn validate(&self) -> Result<()> {
        for (key, number) in [("count", self.count), ("pages", self.pages)] {
            let is_allowed = number.is_none_or(|number| (1..=MOST_PUZZLES).contains(&number));
            require(is_allowed, &format!("`{key}` must be from 1 to {MOST_PUZZLES}"))?;
        }
        require([1, 2, 4, 6].contains(&self.per_page), "`per_page` must be 1, 2, 4 or 6")?;
        require(
            self.answers_per_page.is_none_or(|count| [1, 2, 4, 6, 9, 12].contains(&count)),
            "`answers_per_page` must be 1, 2, 4, 6, 9 or 12",
        )?;
        let lengths = [
            ("min_corridor", Some(self.min_corridor), 1.0, 100.0),
            ("binding_margin", Some(self.binding_margin), 0.0, 50.0),
            ("margin", self.margin, 5.0, 50.0),
        ];
        for (key, length, least, most) in lengths {
            let is_allowed = |length: Length| (least * MM..=most * MM).contains(&length.points());
            let rule = format!("`{key}` must be from {least} to {most} mm");
            require(length.is_none_or(is_allowed), &rule)?;
        }
        let room = self.page_size();
        require(room.x.min(room.y) >= 70.0 * MM, "each side of `paper` must be at least 70 mm")
    }

    /// Whether the pages have only black and greys.
    pub(crate) fn is_black(&self) -> bool {
        self.black_ink || self.print.is_some() && !self.stock.has_colour()
    }
}
