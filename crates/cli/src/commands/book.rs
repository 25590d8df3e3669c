//! `daedal book`.

use std::path::PathBuf;

use daedal::{Algorithm, Error, Result, Seed, files};
use daedal_book::{BookRecipe, Paper, Subject};
use daedal_study::table;
use serde_json::json;

use super::maze::recipe::mask;
use crate::context::{Context, Format, put, put_json};
use crate::status::Exit;

/// Make a printable booklet, from easy to hard, with an answer key
#[derive(clap::Args)]
#[command(after_help = "\
With -f json or -f csv, the contents are printed: each puzzle's page, effort and recipe.

Examples:
  daedal book --count 30 -o book.pdf
  daedal book --count 24 --shape circle,hex,coil --per-page 2 --paper letter -o club.pdf
  daedal book --count 8 --min-corridor 12 --title 'Λαβύρινθοι' -s 7 -o infants.pdf
  daedal book --count 4 --per-page 4 --no-cover --no-answers -o worksheet.pdf")]
pub struct Args {
    /// The PDF to write; - is standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// How many puzzles
    #[arg(short = 'n', long, value_name = "N", default_value_t = usual().count)]
    count: usize,
    /// square, hex, triangle, circle or coil; several, with commas between, are chapters
    #[arg(long, value_name = "NAME", value_delimiter = ',', default_value = "square")]
    shape: Vec<Subject>,
    /// A number or a word; the same seed gives the same book [default: drawn and shown]
    #[arg(short, long, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Cells along the shorter side of the easiest puzzle [default: about 6]
    #[arg(long, value_name = "CELLS")]
    min_size: Option<usize>,
    /// The same for the hardest [default: all that fit; for Coil, at most 12]
    #[arg(long, value_name = "CELLS")]
    max_size: Option<usize>,
    /// The algorithm, as in `daedal maze` [default: backtracker]
    #[arg(short = 'A', long, value_name = "NAME")]
    algorithm: Option<Algorithm>,
    /// Open this share of dead ends, from 0 to 1, making loops
    #[arg(short, long, value_name = "SHARE", num_args = 0..=1, default_missing_value = "1")]
    braid: Option<f64>,
    /// A picture or text file whose outline every maze takes
    #[arg(long, value_name = "FILE")]
    mask: Option<PathBuf>,
    #[command(flatten)]
    pages: Pages,
    #[command(flatten)]
    words: Words,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The pages")]
struct Pages {
    /// a4 or letter
    #[arg(long, value_name = "NAME", default_value = "a4")]
    paper: Paper,
    /// Puzzles on a page: 1, 2, 4 or 6
    #[arg(long, value_name = "N", default_value_t = usual().per_page)]
    per_page: usize,
    /// The least clear width between walls; young children need 10 or more
    #[arg(long, value_name = "MM", default_value_t = usual().min_corridor)]
    min_corridor: f64,
    /// Extra room at the spine: on the left of odd pages and the right of even ones
    #[arg(long, value_name = "MM", default_value_t = usual().binding_margin)]
    binding_margin: f64,
    /// Keep the binding margin on the left of every page
    #[arg(long)]
    single_sided: bool,
    /// Leave out the cover, and ask for a name on every page
    #[arg(long)]
    no_cover: bool,
    /// Leave out the answer key
    #[arg(long)]
    no_answers: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The words, in Latin, Greek or Cyrillic letters")]
struct Words {
    /// On the cover and at the top of each page [default: by the shapes]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Under the title on the cover
    #[arg(long, value_name = "TEXT")]
    subtitle: Option<String>,
    /// Above the puzzles on each page [default: the rules]
    #[arg(long, value_name = "TEXT")]
    instructions: Option<String>,
    /// Before the line for a pupil's name; '' leaves the line out
    #[arg(long, value_name = "TEXT", default_value_t = usual().name_label)]
    name_label: String,
    /// At the top of the answer key
    #[arg(long, value_name = "TEXT", default_value_t = usual().answers_title)]
    answers_title: String,
}

fn usual() -> BookRecipe {
    BookRecipe::default()
}

impl Args {
    fn recipe(self) -> Result<BookRecipe> {
        let Self { pages, words, .. } = self;
        let file =
            self.mask.as_ref().filter(|path| path.exists()).and_then(|path| path.file_name());
        Ok(BookRecipe {
            count: self.count,
            shape: self.shape,
            seed: self.seed.unwrap_or_else(Seed::fresh),
            min_size: self.min_size,
            max_size: self.max_size,
            algorithm: self.algorithm,
            braid: self.braid.unwrap_or(0.0),
            mask: self.mask.as_deref().map(mask).transpose()?,
            mask_file: file.map(|name| name.to_string_lossy().into_owned()),
            paper: pages.paper,
            per_page: pages.per_page,
            min_corridor: pages.min_corridor,
            binding_margin: pages.binding_margin,
            single_sided: pages.single_sided,
            no_cover: pages.no_cover,
            no_answers: pages.no_answers,
            title: words.title,
            subtitle: words.subtitle.unwrap_or_default(),
            instructions: words.instructions,
            name_label: words.name_label,
            answers_title: words.answers_title,
        })
    }
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let path = args.output.clone();
    let is_seeded = args.seed.is_some();
    if !["pdf", ""].contains(&files::extension(&path).as_str()) {
        return Err(Error::option("a book is a PDF; end its name with .pdf").in_file(path));
    }
    if files::is_standard(&path) && context.format != Format::Text {
        return Err(Error::option("the PDF and its contents cannot both go to standard output"));
    }
    let recipe = args.recipe()?;
    let book = context.with_progress(None, |control| {
        let book = recipe.make(control)?;
        put(Some(&path), |out| book.write(out, control)).map(|()| book)
    })?;
    let pages = book.page_count();
    match context.format {
        Format::Json => {
            put_json(
                None,
                &json!({"seed": recipe.seed, "pages": pages, "puzzles": book.contents()?}),
            )?;
        }
        Format::Csv => {
            let rows: Vec<_> =
                book.contents()?.iter().map(|row| table::flatten(&json!(row))).collect();
            context.put_table(None, &rows)?;
        }
        Format::Text => {}
    }
    if !is_seeded {
        context.note(format_args!("seed: {}", recipe.seed));
    }
    context.note(format_args!(
        "saved: {} (puzzles: {}, pages: {pages})",
        path.display(),
        recipe.count
    ));
    Ok(Exit::Done)
}
