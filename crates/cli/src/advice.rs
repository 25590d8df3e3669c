//! Advice that clap's own messages lack.

use std::ffi::OsString;

use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, ErrorKind};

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

/// The flag that `stray` trails after, with all of its words in quotation marks.
fn quoted_phrase(args: &[OsString], stray: &str) -> Option<String> {
    let args: Vec<_> = args.iter().map(|arg| arg.to_string_lossy()).collect();
    args.chunk_by(|_, next| !next.starts_with('-')).skip(1).find_map(|group| {
        let [flag, first, rest @ ..] = group else { return None };
        let is_phrase = first.parse::<f64>().is_err() && rest.iter().any(|word| word == stray);
        is_phrase.then(|| format!("{flag} \"{first} {}\"", rest.join(" ")))
    })
}
