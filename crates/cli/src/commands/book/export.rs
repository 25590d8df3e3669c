//! `daedal book --export`.

use std::path::Path;

use daedal::{Control, Error, Result, files};
use daedal_book::{Book, ExportOptions, Files};
use rayon::prelude::*;

/// Writes `puzzle-01.svg`, `answer-01.svg` and so on. None may replace one of `inputs`.
pub fn write_all(
    book: &Book,
    folder: &Path,
    options: &ExportOptions,
    inputs: &Files,
    control: &Control,
) -> Result<()> {
    let count = book.puzzle_count();
    let digits = count.to_string().len();
    let picture = |number: usize, is_answer: bool| {
        let kind = if is_answer { "answer" } else { "puzzle" };
        (number, is_answer, folder.join(format!("{kind}-{number:0digits$}.{}", options.export_as)))
    };
    let pictures: Vec<_> =
        (1..=count).flat_map(|number| [picture(number, false), picture(number, true)]).collect();
    for (.., path) in pictures.iter().filter(|(.., path)| path.is_file()) {
        if inputs.keys().any(|input| same_file::is_same_file(input, path).unwrap_or(false)) {
            let cause =
                "`export` would replace a file that this command reads; choose another folder";
            return Err(Error::option(cause).in_file(path));
        }
    }
    std::fs::create_dir_all(folder).map_err(|error| Error::from(error).in_file(folder))?;
    pictures.par_iter().try_for_each(|(number, is_answer, path)| {
        control.check()?;
        files::write(path, |out| book.export(*number, *is_answer, options, out, &control.muted()))
    })
}
