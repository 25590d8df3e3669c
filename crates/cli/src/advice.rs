//! Advice that clap's own messages lack.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{ArgMatches, Command};

/// Suggests quotation marks if the word that clap did not expect follows a flag's value, as
/// `Class` does in `--title My Class`.
pub fn suggest_quotes(mut error: clap::Error, args: &[OsString]) -> clap::Error {
    if error.kind() == ErrorKind::UnknownArgument
        && let Some(ContextValue::String(stray)) = error.get(ContextKind::InvalidArg)
        && let Some(quoted) = quoted_phrase(args, stray)
    {
        let tip = StyledStr::from(format!("put a value that has spaces in quotes: {quoted}"));
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip]));
    }
    error
}

/// Refuses the second word of an unquoted text, which clap takes for the name of a book's plan.
pub fn refuse_stray_word(
    command: &Command,
    arguments: &ArgMatches,
    args: &[OsString],
) -> Result<(), clap::Error> {
    let Ok(Some(plan)) = arguments.try_get_one::<PathBuf>("plan") else { return Ok(()) };
    let is_word = plan.extension().is_none() && !plan.exists() && !daedal::files::is_standard(plan);
    let mut flags_before = args.windows(3).filter(|words| words[2] == *plan).map(|words| &words[0]);
    if !is_word || !flags_before.any(|flag| takes_text(command, flag)) {
        return Ok(());
    }
    let mut error = clap::Error::new(ErrorKind::UnknownArgument).with_cmd(command);
    error.insert(ContextKind::InvalidArg, ContextValue::String(plan.display().to_string()));
    Err(error)
}

fn takes_text(command: &Command, typed: &OsStr) -> bool {
    let long = typed.to_str().and_then(|typed| typed.strip_prefix("--"));
    let flag = command.get_arguments().find(|flag| long.is_some() && flag.get_long() == long);
    let placeholders = flag.and_then(clap::Arg::get_value_names).unwrap_or_default();
    placeholders.iter().any(|placeholder| placeholder == "TEXT" || placeholder == "WORD")
}

/// The flag that `stray` trails after, with all of its words in quotation marks.
fn quoted_phrase(args: &[OsString], stray: &str) -> Option<String> {
    let args: Vec<_> = args.iter().map(|arg| arg.to_string_lossy()).collect();
    args.chunk_by(|_, next| !next.starts_with('-')).skip(1).find_map(|group| {
        let [flag, first, rest @ ..] = group else { return None };
        let is_phrase = first.parse::<f64>().is_err() && rest.iter().any(|word| word == stray);
        is_phrase.then(|| format!("{flag} \"{first} {}\"", rest.join(" ")))
    })
}
