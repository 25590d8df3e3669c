//! Spelling the settings that the library's messages name as the flags that set them.

use std::fmt::Display;
use std::sync::{PoisonError, RwLock};

/// The long flags of the running command. Messages come from any thread, with or without a context.
static FLAGS: RwLock<Vec<String>> = RwLock::new(Vec::new());

/// Records which command is running.
pub fn use_flags_of(command: &clap::Command) {
    *FLAGS.write().unwrap_or_else(PoisonError::into_inner) = flags_of(command);
}

/// The long flags that a command's messages may name.
pub fn flags_of(command: &clap::Command) -> Vec<String> {
    // These are keys of a study file as well, and a message about one is about the file.
    let file_keys = ["runs", "seed", "version", "puzzles"];
    let is_file_key = |flag: &str| command.get_name() == "study" && file_keys.contains(&flag);
    let flags = command.get_arguments().filter_map(clap::Arg::get_long);
    flags.filter(|flag| !is_file_key(flag)).map(str::to_owned).collect()
}

/// `message` with each setting as its flag. A key with no flag, as in a study file, stays as it is.
pub fn spelt(message: impl Display) -> String {
    spelt_for(&FLAGS.read().unwrap_or_else(PoisonError::into_inner), message)
}

/// [`spelt`] with these flags, for while the command line is still being parsed.
pub fn spelt_for(flags: &[String], message: impl Display) -> String {
    daedal::spell_settings(&message.to_string(), |key| {
        let flag = key.replace('_', "-");
        flags.contains(&flag).then(|| format!("--{flag}"))
    })
}
