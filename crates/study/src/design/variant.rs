//! Where a study's puzzles come from: its recipes and its files.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use daedal::{Error, Kind, Point, Puzzle, Recipe, Result};
use daedal_grid::names;

use super::sweep;
use crate::cell::Cell;
use crate::file::schema::StudyFile;
use crate::file::{At, Place, Table, Value};
use crate::inputs;
use crate::kinds::{self, Support};
use crate::row::{Column, ColumnId, Columns, Role};

/// The settings that a study adds to those of a recipe.
const STUDY_KEYS: [&str; 7] = ["kind", "size", "name", "time_limit", "from", "to", "files"];
/// The settings that can go with `files`.
const FILE_KEYS: [&str; 4] = ["files", "kind", "from", "to"];
/// The column that names a puzzle's file.
pub(crate) const FILE_COLUMN: &str = "file";

/// One recipe of a study, lacking only a seed, or one file.
pub(crate) struct Variant {
    pub name: String,
    pub source: Source,
    pub ends: MovedEnds,
    /// The time allowed for making one puzzle.
    pub time_limit: Option<Duration>,
    /// Its values in the columns of settings.
    pub cells: Vec<(ColumnId, Cell)>,
    /// The settings that get columns, as the study file gives them.
    given: Table,
    /// Its `name`, in which `{key}` stands for a setting.
    template: Option<At<String>>,
}

pub(crate) enum Source {
    Recipe(Box<Recipe>),
    File(PathBuf),
}

/// A start and a goal in place of the puzzle's own.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct MovedEnds {
    pub from: Option<Point>,
    pub to: Option<Point>,
}

impl MovedEnds {
    fn read(choice: &Table, kind: Kind) -> Result<Self> {
        if let Some(moved) = choice.get("from").or(choice.get("to")) {
            if !kinds::of(kind)?.has_ends() {
                return Err(moved.error(format!("a {} has no start or goal to move", kind.noun())));
            } else if choice.get("ends").is_some_and(|ends| ends.as_text() == Some("random")) {
                return Err(moved.error("random `ends` leave no use for `from` and `to`"));
            }
        }
        let point = |key| {
            let read = |value: &At<Value>| match value.as_text() {
                Some(text) => text.parse().map_err(|error| value.error(error)),
                None => value.read().map_err(|_| value.must("be a point, as in [3, 5]")),
            };
            choice.get(key).map(read).transpose()
        };
        Ok(Self { from: point("from")?, to: point("to")? })
    }
}

/// A study's variants, before they have names and columns.
pub(super) struct Variants {
    pub kind: Kind,
    all: Vec<Variant>,
    /// Where the study file lists its puzzles.
    place: Place,
}

impl Variants {
    /// Reads every `[[variant]]` laid over every `[puzzle]`.
    pub fn read(file: &StudyFile, base: &Path) -> Result<Self> {
        let place = &file.puzzle.place;
        let no_overlay = [Table::default()];
        let overlays = if file.variant.is_empty() { &no_overlay[..] } else { &file.variant };
        let mut all = Vec::new();
        let mut kinds = Vec::new();
        for puzzle in file.puzzle.iter() {
            for overlay in overlays {
                let settings = sweep::overlay(&[puzzle, overlay]);
                for choice in sweep::choices(&settings, kinds.len())? {
                    let kind = choice.get("kind").map(read_kind).transpose()?;
                    kinds.push(match (choice.get("files"), kind) {
                        (Some(files), _) => add_files(&choice, files, kind, base, &mut all)?,
                        (None, Some(kind)) => {
                            check_recipe_keys(&settings, kind)?;
                            all.push(Variant::of_recipe(&choice, kind)?);
                            kind
                        }
                        (None, None) => return Err(missing_kind(&settings, place)),
                    });
                }
            }
        }
        let &kind = kinds.first().ok_or_else(|| file.puzzle.must("be a table"))?;
        if kinds.iter().any(|&other| other != kind) {
            return Err(place.error("the puzzles of one study must be of one `kind`"));
        }
        Ok(Self { kind, all, place: place.clone() })
    }

    pub fn has_files(&self) -> bool {
        self.all.iter().any(|variant| variant.recipe().is_none())
    }

    /// Adds the column of their names, which is returned, and those of their settings.
    pub fn add_columns(
        mut self,
        support: &dyn Support,
        columns: &mut Columns,
    ) -> Result<(ColumnId, Vec<Variant>)> {
        // The column of names comes first, though its values are made from the others.
        let name_column = columns.add(Column::listing("recipe", Role::Label, "", [""]));
        let given: Vec<_> = self.all.iter().map(|variant| variant.given.clone()).collect();
        let given: Vec<_> = given.iter().collect();
        let keys = sweep::keys(&given);
        let default = |index: usize, key: &str| {
            self.all[index].settings().get(key).map_or(Cell::Null, |value| value.to_cell())
        };
        let rename: &dyn Fn(&str) -> &str = &|key| support.setting_column(key);
        let cells = sweep::add_columns(&given, default, rename, Role::RecipeSetting, columns);

        let mut names = HashSet::new();
        for (variant, cells) in self.all.iter_mut().zip(cells) {
            variant.cells = cells;
            if variant.recipe().is_some() {
                variant.name = match &variant.template {
                    Some(template) => variant.fill(template)?,
                    None => {
                        variant.describe(&keys, columns).unwrap_or_else(|| self.kind.to_string())
                    }
                };
            }
            if !names.insert(variant.name.clone()) {
                let place = variant.template.as_ref().map_or(&self.place, |name| &name.place);
                return Err(place.error(format!("the recipe `{}` is there twice", variant.name)));
            }
        }
        let names = self.all.iter().map(|variant| variant.name.clone());
        columns[name_column] = Column::listing("recipe", Role::Label, "", names);
        Ok((name_column, self.all))
    }
}

impl Variant {
    fn of_recipe(choice: &Table, kind: Kind) -> Result<Self> {
        let ends = MovedEnds::read(choice, kind)?;
        let recipe = read_recipe(choice, kind)?;
        if let Err(error) = recipe.validate() {
            return Err(sweep::blame(choice, error, |rest| read_recipe(rest, kind)?.validate()));
        }
        let time_limit = choice.get("time_limit").map(|limit| limit.read::<At<f64>>()?.seconds());
        let mut given = choice.clone();
        given.0.retain(|entry| !["kind", "name", "time_limit"].contains(&entry.key()));
        Ok(Self {
            name: String::new(),
            source: Source::Recipe(Box::new(recipe)),
            ends,
            time_limit: time_limit.transpose()?,
            cells: Vec::new(),
            given,
            template: choice.get("name").map(At::read).transpose()?,
        })
    }

    pub fn recipe(&self) -> Option<&Recipe> {
        match &self.source {
            Source::Recipe(recipe) => Some(recipe),
            Source::File(_) => None,
        }
    }

    /// The recipe's settings, defaults included, with those of the study file laid over them.
    fn settings(&self) -> Table {
        let of_recipe = self.recipe().and_then(|recipe| Value::of(recipe).ok());
        let of_recipe = of_recipe.as_ref().and_then(Value::as_table).cloned().unwrap_or_default();
        sweep::overlay(&[&of_recipe, &self.given])
    }

    /// The text of `template`, with this recipe's setting for each `{key}`.
    pub fn fill(&self, template: &At<String>) -> Result<String> {
        let settings = self.settings();
        let mut parts = template.split('{');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (key, rest) =
                part.split_once('}').ok_or_else(|| template.must("close each `{`"))?;
            let found = template.place.find("setting", key, settings.iter().map(At::key))?;
            filled += &format!("{}{rest}", settings[found].to_cell());
        }
        Ok(filled)
    }

    /// A name made of the settings that set this recipe apart, if any do.
    fn describe(&self, keys: &[&str], columns: &Columns) -> Option<String> {
        let settings = keys.iter().zip(&self.cells);
        let varied =
            settings.filter(|(key, (id, _))| columns[*id].varies() && **key != FILE_COLUMN);
        let parts: Vec<_> = varied.map(|(key, (_, cell))| format!("{key}={cell}")).collect();
        (!parts.is_empty()).then(|| parts.join(" "))
    }
}

fn read_kind(kind: &At<Value>) -> Result<Kind> {
    kind.read::<String>()?.parse().map_err(|unknown| kind.error(unknown))
}

fn missing_kind(settings: &Table, place: &Place) -> Error {
    let typo =
        settings.iter().find(|entry| names::nearest(entry.key(), ["kind", "files"]).is_some());
    let kinds = Vec::from_iter(Kind::ALL.iter().map(|kind| format!("\"{kind}\""))).join(", ");
    let cause = format!("`puzzle` needs `files`, or a `kind`: one of {kinds}");
    typo.map_or(place, |entry| &entry.place).error(cause)
}

fn check_recipe_keys(settings: &Table, kind: Kind) -> Result<()> {
    if let Some(seed) = settings.get("seed").or(settings.get("trial")) {
        return Err(seed.error("a study seeds its puzzles; put `seed` above every table"));
    }
    let of_recipe = Recipe::new(kind).settings().iter();
    let keys = of_recipe.flat_map(|setting| [setting.key].into_iter().chain(setting.alias));
    sweep::check_keys(settings, &Vec::from_iter(keys.chain(STUDY_KEYS)))
}

fn read_recipe(choice: &Table, kind: Kind) -> Result<Recipe> {
    let mut recipe = Recipe::new(kind);
    for setting in choice.iter() {
        let keys = match setting.key() {
            "size" => ["width", "height"].into_iter().filter(|side| !choice.has(side)).collect(),
            key if STUDY_KEYS.contains(&key) => continue,
            key => vec![key],
        };
        for key in keys {
            recipe.set(key, setting).map_err(|error| sweep::about_setting(setting, error))?;
        }
    }
    Ok(recipe)
}

/// Adds a variant for each file that a choice names, and gives their kind: the one asked for, or
/// else that of the first that can be read.
fn add_files(
    choice: &Table,
    patterns: &At<Value>,
    kind: Option<Kind>,
    base: &Path,
    variants: &mut Vec<Variant>,
) -> Result<Kind> {
    if let Some(other) = choice.iter().find(|entry| !FILE_KEYS.contains(&entry.key())) {
        return Err(other.error(format!("puzzles from `files` have no use for `{}`", other.key())));
    }
    let files = inputs::expand(base, &patterns.read::<Vec<At<String>>>()?)?;
    let first = files.first().ok_or_else(|| patterns.must("name at least one puzzle file"))?;
    let found = || files.iter().find_map(|file| Puzzle::open(&file.path).ok());
    let kind = match kind.or_else(|| found().map(|puzzle| puzzle.kind())) {
        Some(kind) => kind,
        None => Puzzle::open(&first.path)?.kind(),
    };
    let ends = MovedEnds::read(choice, kind)?;
    for file in files {
        let mut given = Table(vec![At::unplaced(FILE_COLUMN, Value::Text(file.name.clone()))]);
        given.0.extend(["from", "to"].into_iter().filter_map(|key| choice.get(key)).cloned());
        variants.push(Variant {
            name: file.name,
            source: Source::File(file.path),
            ends,
            time_limit: None,
            cells: Vec::new(),
            given,
            template: None,
        });
    }
    Ok(kind)
}
