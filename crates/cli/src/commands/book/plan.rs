//! The plan that a file and the flags give, and the files that it names.
//!
//! In a plan's file, those names start from the file's folder. In memory they start from the
//! working folder, as the names in flags do.

use std::path::{self, Path, PathBuf};

use daedal::{Error, Result, Seed, Settings, files};
use daedal_book::{Files, Plan, read_names};
use serde_json::Value;

use super::Args;
use crate::commands::setting_flags::SettingFlags;
use crate::context::{Context, put};

pub struct Source {
    pub plan: Plan,
    /// The text of the plan's file, whose comments are kept when it is saved.
    text: Option<String>,
}

impl Source {
    pub fn open(args: &Args, context: &Context) -> Result<Self> {
        let mut source = match &args.plan {
            Some(path) => Self::read(path).map_err(|error| error.in_file(path))?,
            None => Self { plan: Plan::default(), text: None },
        };
        let plan = &mut source.plan;
        if let Some(seed) = args.book.seed.clone().or_else(|| args.plan.is_none().then(Seed::fresh))
        {
            plan.book.seed = seed;
        }
        apply(&args.book, plan)?;
        apply(&args.puzzles, plan)?;
        if let Some(path) = &args.names {
            let list = read_names(&files::read(path)?).map_err(|error| error.in_file(path))?;
            let file = path.display();
            list.notes.iter().for_each(|note| context.note(format_args!("{file}: {note}")));
            if let [first, .., last] = &list.names[..] {
                let count = list.names.len();
                context.note(format_args!("{file}: {count} names, from {first:?} to {last:?}"));
            }
            plan.names = list.names;
        }
        Ok(source)
    }

    fn read(path: &Path) -> Result<Self> {
        let not_text = |_| Error::content("a plan is a text file in UTF-8, and this is not one");
        let text = String::from_utf8(files::read(path)?).map_err(not_text)?;
        let mut plan = Plan::from_toml(&text)?;
        for name in plan.files_mut() {
            *name = folder_of(path).join(&name).to_string_lossy().into_owned();
        }
        Ok(Self { plan, text: Some(text) })
    }

    pub fn read_files(&mut self, context: &Context) -> Result<Files> {
        let mut contents = Files::new();
        for name in self.plan.files_mut() {
            if !contents.contains_key(name) {
                context.guard.spare(Path::new(name))?;
                contents.insert(name.clone(), files::read(Path::new(name))?);
            }
        }
        Ok(contents)
    }

    pub fn save(&self, plan: &Plan, path: &Path) -> Result<()> {
        let mut plan = plan.clone();
        for name in plan.files_mut() {
            *name = seen_from(folder_of(path), Path::new(name))?.to_string_lossy().into_owned();
        }
        let text =
            self.text.as_ref().map_or_else(|| Ok(plan.to_toml()), |old| plan.update_toml(old))?;
        put(Some(path), |out| Ok(out.write_all(text.as_bytes())?))
    }
}

fn apply<S: Settings + Default>(flags: &SettingFlags<S>, plan: &mut Plan) -> Result<()> {
    for key in S::default().table().iter().map(|setting| setting.key) {
        let values: Vec<_> = flags.values_of(key).cloned().collect();
        match &values[..] {
            [] => {}
            [value] => plan.set(key, value)?,
            _ => plan.set(key, &Value::Array(values))?,
        }
    }
    Ok(())
}

fn folder_of(plan: &Path) -> &Path {
    plan.parent().unwrap_or(Path::new(""))
}

/// The name by which a plan in `folder` finds `file`.
fn seen_from(folder: &Path, file: &Path) -> Result<PathBuf> {
    match file.strip_prefix(folder) {
        Ok(inside) => Ok(inside.to_owned()),
        Err(_) => Ok(path::absolute(file)?),
    }
}
