//! Keeping a command's outputs from replacing its inputs, or each other.
//!
//! The guard reads the parsed command line, so it covers every command before any work begins.
//! Each argument that names a file is an input, unless its flag is one of [`OUTPUT_FLAGS`].

use std::path::{self, Path, PathBuf};

use clap::{Arg, ArgMatches, Command};
use daedal::{Error, Result, files};
use daedal_study::specimen;
use same_file::Handle;

/// The long flags that name a file to write.
const OUTPUT_FLAGS: &[&str] =
    &["cover", "export", "output", "save", "save-plan", "solution-out", "walls"];

/// What a file holds. An output may replace an input only if it is a new version of the same thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Content {
    Puzzle,
    Solution,
    /// The plan of a book.
    Plan,
    /// A report, a mask, a puzzle that is only looked at: nothing that the command writes back.
    Other,
}

impl Content {
    /// `argument` is a long flag, or `None` for a positional argument.
    fn of(command: &str, argument: Option<&str>) -> Self {
        match (command, argument) {
            ("maze", Some("load" | "output" | "save")) => Self::Puzzle,
            ("draw" | "edit", None | Some("output")) => Self::Puzzle,
            ("book", None | Some("save-plan")) => Self::Plan,
            (_, Some("solution" | "solution-out")) => Self::Solution,
            _ => Self::Other,
        }
    }

    fn may_replace(self, old: Self) -> bool {
        self == old && self != Self::Other
    }
}

#[derive(Clone, Debug)]
struct Output {
    flag: String,
    path: PathBuf,
    content: Content,
}

impl Output {
    fn refusal(&self, cause: &str) -> Error {
        Error::option(format!("--{} {cause}; choose another name", self.flag)).in_file(&self.path)
    }

    fn is(&self, input: &Handle) -> bool {
        !files::is_standard(&self.path) && identity(&self.path).as_ref() == Some(input)
    }
}

/// The files that a command will write.
#[derive(Clone, Debug, Default)]
pub struct Guard {
    outputs: Vec<Output>,
    /// The outputs that are also the puzzle being read.
    rewritten: Vec<PathBuf>,
}

impl Guard {
    /// Refuses the arguments of a subcommand if running it would lose a file.
    pub fn new(command: &Command, matches: &ArgMatches) -> Result<Self> {
        let mut guard = Self::default();
        let mut inputs = Vec::new();
        for argument in command.get_arguments().filter(|argument| names_files(argument)) {
            let content = Content::of(command.get_name(), argument.get_long());
            let values = matches.get_raw(argument.get_id().as_str());
            for path in values.into_iter().flatten().map(PathBuf::from) {
                match argument.get_long().filter(|flag| OUTPUT_FLAGS.contains(flag)) {
                    Some(flag) => guard.add(Output { flag: flag.to_owned(), path, content })?,
                    None => inputs.push((path, content)),
                }
            }
        }
        if !inputs.iter().any(|(path, _)| files::is_standard(path)) {
            // A command may read standard input without being given `-`.
            inputs.push(("-".into(), Content::Other));
        }
        // Only a file that is there already can be lost, and there may be thousands of inputs.
        if guard.outputs.iter().any(|output| output.path.is_file()) {
            for (path, content) in inputs {
                guard.protect(&path, content)?;
            }
        }
        Ok(guard)
    }

    /// Refuses to go on if an output would replace `input`, a file that no argument names.
    pub fn spare(&self, input: &Path) -> Result<()> {
        self.clone().protect(input, Content::Other)
    }

    /// Whether writing a puzzle to `output` replaces the file that it was read from.
    pub fn rewrites(&self, output: &Path) -> bool {
        self.rewritten.iter().any(|path| path == output)
    }

    /// Refuses to replace a puzzle's file if reading it took guesses, which `notes` tell of.
    /// Whatever was skipped or misread would be gone for good.
    pub fn refuse_guesses(&self, notes: &[String]) -> Result<()> {
        let (Some(path), Some(note)) = (self.rewritten.first(), notes.first()) else {
            return Ok(());
        };
        let cause = format!(
            "it is not replaced, because reading it took a guess ({note}); choose another name"
        );
        Err(Error::option(cause).in_file(path))
    }

    fn add(&mut self, output: Output) -> Result<()> {
        let clashes = |other: &&Output| {
            !output.content.may_replace(other.content) && is_one_file(&output.path, &other.path)
        };
        if let Some(other) = self.outputs.iter().find(clashes) {
            return Err(output.refusal(&format!("and --{} name the same file", other.flag)));
        }
        self.outputs.push(output);
        Ok(())
    }

    fn protect(&mut self, input: &Path, content: Content) -> Result<()> {
        if input.is_dir() {
            // A folder that is read stands for the parts of a specimen, which belong together.
            let parts = [specimen::BOARD, specimen::MAZE, specimen::SOLUTION, specimen::RECORD];
            let mut files = parts.iter().map(|name| input.join(name)).filter(|it| it.is_file());
            return files.try_for_each(|file| self.protect(&file, Content::Other));
        }
        let Some(file) = identity(input) else { return Ok(()) };
        for output in self.outputs.iter().filter(|output| output.is(&file)) {
            // A drawing is no copy of a puzzle's file, and a puzzle is no copy of a photograph.
            let involves_picture = is_picture(&output.path) || is_picture(input);
            if involves_picture || !output.content.may_replace(content) {
                return Err(output.refusal("would replace a file that this command reads"));
            }
            if content == Content::Puzzle {
                self.rewritten.push(output.path.clone());
            }
        }
        Ok(())
    }
}

fn names_files(argument: &Arg) -> bool {
    let mut value_names = argument.get_value_names().into_iter().flatten();
    argument.get_value_parser().type_id() == std::any::TypeId::of::<PathBuf>()
        || value_names.any(|name| name.contains("FILE"))
}

fn is_picture(path: &Path) -> bool {
    const PICTURES: &[&str] = &[
        "svg", "png", "pdf", "gif", "jpg", "jpeg", "bmp", "webp", "tif", "tiff", "pbm", "pgm",
        "ppm",
    ];
    let names = [path.to_owned(), files::link_target(path)];
    names.iter().any(|name| PICTURES.contains(&files::extension(name).as_str()))
}

/// The file that `path` leads to through any links. Opening a pipe could block, and loses nothing.
fn identity(path: &Path) -> Option<Handle> {
    if files::is_standard(path) {
        return Handle::stdin().ok();
    }
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}

/// Whether two outputs would be written to one file, which need not exist yet.
fn is_one_file(one: &Path, other: &Path) -> bool {
    let place = |path: &Path| {
        let is_stream = files::is_standard(path) || path.exists() && !path.is_file();
        let target = path::absolute(files::link_target(path)).ok().filter(|_| !is_stream)?;
        let name = target.file_name()?;
        // These systems usually take names that differ only in case for one file.
        let ignores_case = cfg!(any(windows, target_os = "macos"));
        let name = if ignores_case {
            name.to_string_lossy().to_lowercase().into()
        } else {
            name.to_owned()
        };
        Some(target.parent()?.canonicalize().ok()?.join(name))
    };
    place(one).is_some_and(|one| Some(one) == place(other))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_flag_that_writes_a_file_is_known_to_be_an_output() {
        let program = crate::Program::command();
        let arguments = program.get_subcommands().flat_map(Command::get_arguments);
        for argument in arguments.filter(|argument| names_files(argument)) {
            let help = argument.get_help().map(ToString::to_string).unwrap_or_default();
            if ["Write", "Save"].iter().any(|verb| help.starts_with(verb)) {
                let flag = argument.get_long().unwrap();
                assert!(OUTPUT_FLAGS.contains(&flag), "add --{flag} to OUTPUT_FLAGS");
            }
        }
    }
}
