//! `daedal book`.

mod export;
mod plan;

use std::path::{Path, PathBuf};

use daedal::{Error, Result, files};
use daedal_book::{Book, BookRecipe, ExportOptions, PuzzleOptions};
use daedal_study::table;
use serde_json::json;

use super::setting_flags::SettingFlags;
use crate::context::{Context, Format, put, put_json};
use crate::flags::whole;
use crate::status::Exit;

/// Make a puzzle book or a class set, from easy to hard, with an answer key
#[derive(clap::Args)]
#[command(
    mut_args = repeat_lists,
    after_help = "\
A length is a number with mm, cm, in or pt; a bare number is millimetres.
With -f json or -f csv, the contents are printed: each puzzle's page, level and command.

Examples:
  daedal book --count 30 -o book.pdf
  daedal book --count 24 --shape circle,hex,coil --per-page 2 --paper letter -o club.pdf
  daedal book --names class.csv --level 2 --language es -o class.pdf
  daedal book --pages 100 --paper 6x9in --print kdp -o book.pdf --cover cover.pdf
  daedal book --count 50 --level 2-4 --save-plan plan.toml
  daedal book plan.toml --redo 36 --save-plan plan.toml -o book.pdf"
)]
pub struct Args {
    /// A plan: a TOML file of the book's settings and chapters. Flags override its top-level settings
    #[arg(value_name = "PLAN")]
    plan: Option<PathBuf>,
    /// Write the pages to this PDF; - is standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write the wrap-around cover, with its spine, to this PDF
    #[arg(long, value_name = "FILE")]
    cover: Option<PathBuf>,
    /// Save the settings as a plan, which makes the same book again
    #[arg(long, value_name = "FILE")]
    save_plan: Option<PathBuf>,
    /// Write each puzzle and each answer as a picture in this folder
    #[arg(long, value_name = "FOLDER")]
    export: Option<PathBuf>,
    /// Replace puzzle number N with another like it, and keep the rest; list several with commas
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = whole::<usize>)]
    redo: Vec<usize>,
    /// Make a class set from this list of pupils (text or CSV): a different puzzle for each
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    #[command(flatten)]
    book: SettingFlags<BookRecipe>,
    #[command(flatten)]
    puzzles: SettingFlags<PuzzleOptions>,
    #[command(flatten)]
    pictures: SettingFlags<ExportOptions>,
}

/// Lets the flags that take a list be given more than once.
fn repeat_lists(flag: clap::Arg) -> clap::Arg {
    let is_list = ["shape", "font"].contains(&flag.get_id().as_str());
    if is_list { flag.action(clap::ArgAction::Append) } else { flag }
}

impl Args {
    fn check_outputs(&self, context: &Context) -> Result<()> {
        if [&self.output, &self.cover, &self.save_plan, &self.export].iter().all(|it| it.is_none())
        {
            return Err(Error::option("say where to save the book, as in `output` book.pdf"));
        }
        for path in self.output.iter().chain(&self.cover) {
            if !["pdf", ""].contains(&files::extension(path).as_str()) {
                let cause = "a book is a PDF; end its name with .pdf, or use `export` for pictures";
                return Err(Error::option(cause).in_file(path));
            }
        }
        let outputs = [&self.output, &self.cover, &self.save_plan].into_iter().flatten();
        let printed = outputs.filter(|path| files::is_standard(path)).count();
        if printed + usize::from(context.format != Format::Text) > 1 {
            return Err(Error::option(
                "only one of the PDF, its cover, its plan and its contents can go to standard output",
            ));
        }
        let is_for_export =
            ["export_as", "export_size", "dpi"].iter().any(|key| self.pictures.has(key));
        if is_for_export && self.export.is_none() {
            return Err(Error::option("`export_as`, `export_size` and `dpi` need `export`"));
        }
        self.pictures.settings()?.validate()
    }
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    args.check_outputs(context)?;
    let mut source = plan::Source::open(&args, context)?;
    let files = source.read_files(context)?;
    let saved =
        |path: &Path, what: &str| context.note(format_args!("saved: {} ({what})", path.display()));

    let book = context.with_progress(None, |control| {
        let mut book = source.plan.make(&files, control)?;
        args.redo.iter().try_for_each(|&number| book.redo(number, control))?;
        // The cover is drawn first, so that words that do not fit it leave no new pages behind.
        let mut cover = Vec::new();
        args.cover.iter().try_for_each(|_| book.write_cover(&mut cover))?;
        if let Some(path) = &args.output {
            put(Some(path), |out| book.write_pdf(out, control))?;
        }
        if let Some(path) = &args.cover {
            put(Some(path), |out| Ok(out.write_all(&cover)?))?;
        }
        if let Some(folder) = &args.export {
            export::write_all(&book, folder, &args.pictures.settings()?, &files, control)?;
        }
        Ok::<_, Error>(book)
    })?;
    if let Some(path) = &args.save_plan {
        source.save(book.plan(), path)?;
    }
    print_contents(&book, context)?;

    book.notes().iter().for_each(|note| context.note(note));
    if args.plan.is_none() && args.book.seed.is_none() {
        context.note(format_args!("seed: {}", book.plan().book.seed));
    }
    if !args.redo.is_empty() && args.save_plan.is_none() {
        context.note("to keep the new puzzles next time, add `save_plan`");
    }
    let puzzles = book.puzzle_count();
    let pages = book.page_count();
    args.output.iter().for_each(|path| saved(path, &format!("puzzles: {puzzles}, pages: {pages}")));
    args.cover.iter().for_each(|path| saved(path, &format!("the cover for {pages} pages")));
    args.export.iter().for_each(|path| saved(path, &format!("{} pictures", 2 * puzzles)));
    args.save_plan.iter().for_each(|path| saved(path, "the plan"));
    Ok(Exit::Done)
}

fn print_contents(book: &Book, context: &Context) -> Result<()> {
    match context.format {
        Format::Json => {
            let seed = &book.plan().book.seed;
            put_json(
                None,
                &json!({"seed": seed, "pages": book.page_count(), "puzzles": book.contents()?}),
            )
        }
        Format::Csv => {
            let rows: Vec<_> =
                book.contents()?.iter().map(|row| table::flatten(&json!(row))).collect();
            context.put_table(None, &rows)
        }
        Format::Text => Ok(()),
    }
}
