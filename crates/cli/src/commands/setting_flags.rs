//! Flags that are made from one of the library's tables of settings.

use std::ffi::{OsStr, OsString};
use std::marker::PhantomData;
use std::path::Path;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use daedal::maze::Mask;
use daedal::{Error, Result, Seed, Setting, Settings, ValueType, open_mask};
use serde::Serialize;
use serde_json::{Value, json};

use crate::spelling::{flags_of, spelt_for};

/// One flag for each setting of `S`, and what the user gave for them.
pub struct SettingFlags<S> {
    /// The seed, if one was given.
    pub seed: Option<Seed>,
    /// A mask may be a file, which is read only when the settings are needed.
    mask: Option<(&'static str, OsString)>,
    values: Vec<(&'static str, Value)>,
    settings: PhantomData<S>,
}

impl<S: Settings + Default> SettingFlags<S> {
    /// The settings that the flags ask for. If they have a seed and none was given, it is random.
    pub fn settings(&self) -> Result<S> {
        let mut settings = S::default();
        for (key, value) in &self.values {
            settings.set(key, value)?;
        }
        if let Some((key, argument)) = &self.mask {
            settings.set(key, &json!(mask(Path::new(argument))?))?;
        }
        if let Ok(setting) = Setting::find(settings.table(), "seed") {
            settings.set(setting.key, &json!(self.seed.clone().unwrap_or_else(Seed::fresh)))?;
        }
        Ok(settings)
    }

    /// Whether the flag of this setting was given.
    pub fn has(&self, key: &str) -> bool {
        self.values_of(key).next().is_some()
    }

    /// Each value that was given for a setting whose flag may be repeated.
    pub fn values_of(&self, key: &str) -> impl Iterator<Item = &Value> {
        self.values.iter().filter(move |(given, _)| *given == key).map(|(_, value)| value)
    }
}

/// The mask in a file, or in the argument itself, where a printed recipe puts it.
pub fn mask(path: &Path) -> Result<Mask> {
    let is_rows = |text: &&str| text.contains('#') && text.chars().all(|c| "#./".contains(c));
    if let Some(rows) = path.to_str().filter(is_rows).filter(|_| !path.exists()) {
        let rows: Vec<String> = rows.split('/').map(str::to_owned).collect();
        return rows.try_into().map_err(Error::option);
    }
    open_mask(path)
}

/// The settings that get their flags here. A command defines those that depend on other flags.
fn settings_with_flags<S: Settings + Default>() -> impl Iterator<Item = &'static Setting> {
    S::default().table().iter().filter(|setting| setting.needs_flags.is_none())
}

impl<S: Settings + Default + Serialize> clap::Args for SettingFlags<S> {
    fn augment_args(command: Command) -> Command {
        let defaults = json!(S::default());
        let check = |key: &str, value: &Value| S::default().set(key, value).map_err(Error::from);
        let flag = |setting: &'static Setting| flag(setting, &defaults[setting.key], check);
        command.args(settings_with_flags::<S>().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<S: Settings + Default> clap::FromArgMatches for SettingFlags<S> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self { seed: None, mask: None, values: Vec::new(), settings: PhantomData };
        for setting in settings_with_flags::<S>() {
            let key = setting.key;
            match setting.value_type {
                ValueType::Seed => flags.seed = matches.get_one(key).cloned(),
                ValueType::Mask => flags.mask = matches.get_one(key).cloned().map(|it| (key, it)),
                ValueType::Switch => {
                    flags.values.extend(matches.get_flag(key).then_some((key, true.into())));
                }
                _ => {
                    let values = matches.get_many::<Value>(key).into_iter().flatten();
                    flags.values.extend(values.map(|value| (key, value.clone())));
                }
            }
        }
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// Tries a value on the setting with this key.
type Check = fn(&str, &Value) -> Result<()>;

fn flag(setting: &'static Setting, default: &Value, check: Check) -> Arg {
    let help = match (setting.value_type, default) {
        (ValueType::Seed, _) => format!("{} [default: random]", setting.help),
        (_, Value::Null | Value::Bool(_) | Value::Array(_)) => setting.help.to_owned(),
        (_, Value::String(text)) => format!("{} [default: {text}]", setting.help),
        (_, number) => format!("{} [default: {number}]", setting.help),
    };
    let mut flag = Arg::new(setting.key).long(setting.flag()).short(setting.short);
    flag = flag.visible_aliases(setting.alias.map(|alias| alias.replace('_', "-"))).help(help);
    if let Some(heading) = setting.heading {
        flag = flag.help_heading(heading);
    }
    if let Some(value) = setting.bare_value {
        let help = format!("{}; with no number, {value}", setting.help);
        flag = flag.num_args(0..=1).default_missing_value(value).help(help);
    }
    let parser = SettingParser { setting, check };
    let (placeholder, flag) = match setting.value_type {
        ValueType::Switch => return flag.action(ArgAction::SetTrue),
        ValueType::Seed => ("SEED", flag.value_parser(value_parser!(Seed))),
        ValueType::Mask => ("FILE", flag.value_parser(value_parser!(OsString))),
        ValueType::Whole | ValueType::Number => ("N", flag.value_parser(parser)),
        ValueType::Percent => ("PERCENT", flag.value_parser(parser)),
        _ => ("NAME", flag.value_parser(parser)),
    };
    flag.value_name(setting.placeholder.unwrap_or(placeholder))
}

/// Has the library read the value of a flag, and lists its choices for help and completions.
#[derive(Clone)]
struct SettingParser {
    setting: &'static Setting,
    check: Check,
}

impl TypedValueParser for SettingParser {
    type Value = Value;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        text: &OsStr,
    ) -> Result<Value, clap::Error> {
        let Self { setting, check } = *self;
        let flags = flags_of(command);
        let read = move |text: String| {
            let value = setting.value_of(&text);
            check(setting.key, &value).map(|()| value).map_err(|error| {
                // Clap has named the flag already.
                let message = error.to_string();
                let cause = message.strip_prefix(&format!("`{}`: ", setting.key));
                spelt_for(&flags, cause.unwrap_or(&message))
            })
        };
        StringValueParser::new().try_map(read).parse_ref(command, flag, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let ValueType::Choice(choices) = self.setting.value_type else { return None };
        Some(Box::new(choices().into_iter().map(|(name, summary)| match summary {
            "" => PossibleValue::new(name),
            _ => PossibleValue::new(name).help(summary),
        })))
    }
}
